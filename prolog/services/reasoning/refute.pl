:- module(pyrules_refute, [shortest_refutation/4, some_refuted/3, case_split/4, proof_labels/2,
                           proof_length/2, is_needed/2]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3]).
:- use_module(library(lists), [append/3, member/2]).
:- autoload(library(occurs), [sub_term/2]).
:- autoload(library(solution_sequences), [limit/2]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk).
:- set_prolog_flag(optimise, true).

/** <module> Showing that an assumption leads to a contradiction

A proof is proof(Place, Value, Events, End): assume Value at Place, and after
Events comes End, which is a failure's Why or cases(Place, Proofs).
*/

%!  shortest_refutation(+Desk, +Candidates:list(pair), +Patience, -Found) is semidet.
%
%   Found is Proof-Basis, where Basis has the places that it rests on. Proof is the shortest
%   found against one of the Place-Value Candidates, with no case
%   split. After the first, a shorter one is sought among Patience more, which may be
%   `all`. Work is bounded by counts, so all machines find the same.

shortest_refutation(Desk, Candidates, Patience, Proof) :-
    none_safe(Desk, Safe),
    member(Depth, [8, 24, 100000]),
    append(_, [Candidate|Later], Candidates),
    refuted(Desk, Safe, Depth, Candidate, First),
    !,
    ( Patience == all -> Others = Later ; findall(C, limit(Patience, member(C, Later)), Others) ),
    shorter(Others, refuted(Desk, Safe, Depth), 11, First, _-Proof).

%!  some_refuted(+Desk, +Candidates:list(pair), -Refuted:list(pair)) is det.
%
%   Refuted are the first few of Candidates that lead to a contradiction, each at its own place.

some_refuted(Desk, Candidates, Refuted) :-
    none_safe(Desk, Safe),
    findall(Candidate,
            limit(12, ( member(Candidate, Candidates), refuted(Desk, Safe, 100000, Candidate, _) )),
            Found),
    sort(1, @<, Found, Refuted).

none_safe(Desk, Safe) :-
    findall(0, mask_at(Desk, _, _), None),
    compound_name_arguments(Safe, safe, None).

:- meta_predicate shorter(+, 2, +, +, -).

shorter(Candidates, Attempt, Wanted, Least-Proof, Best) :-
    (   Least > 2, Wanted > 0,
        append(_, [Candidate|Later], Candidates),
        call(Attempt, Candidate, Length-Other)
    ->  Fewer is Wanted - 1,
        ( Length < Least -> Next = Length-Other ; Next = Least-Proof ),
        shorter(Later, Attempt, Fewer, Next, Best)
    ;   Best = Least-Proof
    ).

% Safe has for each place the values that are known to lead to no contradiction.
refuted(Desk, Safe, Depth, Place-Value, Length-(Proof-Basis)) :-
    arg(Place, Safe, Values),
    Values /\ Value =:= 0,
    findall(Found, refutation(Desk, Safe, Place, Value, Depth, Found), [Proof-Basis]),
    proof_length(Proof, Length).

refutation(Desk, Safe, Place, Value, Depth, proof(Place, Value, Kept, Why)-Basis) :-
    assume(Desk, Place, Value, Depth, Events, End),
    (   End == stuck
    ->  % Whatever this assumption has settled would lead no further than it did.
        forall(member(event(settled(Own, Its, _), _, _), Events), note_safe(Safe, Own, Its)),
        fail
    ;   End = failure(Why, Needs),
        cut_down(Events, [Needs], Kept, All),
        findall(Own, ( member(Places-_, All), member(Own, Places) ), Basis)
    ).

note_safe(Safe, Place, Value) :-
    arg(Place, Safe, Values0),
    Values is Values0 \/ Value,
    nb_setarg(Place, Safe, Values).

% Events are what follows from the assumption, the latest first. End is a failure, `stuck`
% if nothing more follows, or `too_deep`.
assume(Desk, Place, Value, Depth, Events, End) :-
    Others is \Value,
    remove(Desk, Place-Others, _),
    follow([Place], 0, Desk, Depth, [], Events, Reached),
    End = Reached.

% Breadth first: the settled variables in turn, then each unit that was due, then the next round.
follow(_, _, _, 0, Events, Events, too_deep) :- !.
follow([Place|Queue], Due, Desk, Depth, Events0, Events, End) :- !,
    (   unclaimed(Desk, Place)
    ->  claim(Desk, Place, Outcome)
    ;   Outcome = idle
    ),
    go_on(Outcome, Queue, Due, Desk, Depth, Events0, Events, End).
follow([], 0, Desk, Depth, Events0, Events, End) :- !,
    take_due(Desk, Due),
    (   Due =:= 0
    ->  Events = Events0, End = stuck
    ;   follow([], Due, Desk, Depth, Events0, Events, End)
    ).
follow([], Due, Desk, Depth, Events0, Events, End) :-
    Number is lsb(Due) + 1,
    Rest is Due /\ (Due - 1),
    desk_unit(Desk, Number, Unit),
    apply_unit(Desk, Unit, Outcome),
    go_on(Outcome, [], Rest, Desk, Depth, Events0, Events, End).

go_on(idle, Queue, Due, Desk, Depth, Events0, Events, End) :-
    follow(Queue, Due, Desk, Depth, Events0, Events, End).
go_on(failure(Why, Needs), _, _, _, _, Events, Events, failure(Why, Needs)).
go_on(event(Why, Needs, Changes), Queue0, Due, Desk, Depth0, Events0, Events, End) :-
    findall(Place, ( member(Place-_, Changes), unclaimed(Desk, Place) ), Settled),
    append(Queue0, Settled, Queue),
    ( Changes == [] -> Depth = Depth0 ; Depth is Depth0 - 1 ),
    follow(Queue, Due, Desk, Depth, [event(Why, Needs, Changes)|Events0], Events, End).

% Going backwards, keep an event only if something kept rests on one of its removals.
cut_down(Events, Needs0, Kept, Needs) :-
    foldl(keep_if_needed, Events, []-Needs0, Kept-Needs).

keep_if_needed(event(Why, Own, Changes0), Kept0-Needs0, Kept-Needs) :-
    include(is_needed(Needs0), Changes0, Changes),
    (   Changes == []
    ->  Kept-Needs = Kept0-Needs0
    ;   Kept-Needs = [event(Why, Changes)|Kept0]-[Own|Needs0]
    ).

%!  is_needed(+Needs:list, +Change:pair) is semidet.
%
%   Something that has one of those Needs may rest on Change.

is_needed(Needs, Place-Removed) :-
    member(Places-Mask, Needs),
    Mask /\ Removed =\= 0,
    memberchk(Place, Places),
    !.

%!  case_split(+Desk, +Place, +Value, -Proof) is semidet.
%
%   Proof refutes Value at Place by cases. Fails if it would need more cases
%   than a reader could follow.

case_split(Desk, Place, Value, Proof) :-
    findall(Found, cases(Desk, Place, left(12), Value, Found, [], _), [Proof]).

cases(Desk, Place, Budget, Value, proof(Place, Value, Kept, Why), Needs0, Needs) :-
    Budget = left(Left),
    Left > 0,
    Fewer is Left - 1,
    nb_setarg(1, Budget, Fewer),
    findall(Kept0-Why0-Own, case(Desk, Place, Budget, Value, Kept0, Why0, Own), [Kept-Why-Own]),
    append(Own, Needs0, Needs).

case(Desk, Place, Budget, Value, Kept, Why, Needs) :-
    assume(Desk, Place, Value, 100000, Events, End),
    (   End = failure(Why, Own)
    ->  Needs0 = [Own]
    ;   findall(Size-Open, ( mask_at(Desk, Open, M), Size is popcount(M), Size > 1 ), Sizes),
        keysort(Sizes, [_-Next|_]),
        findall(V, ( mask_at(Desk, Next, Mask), mask_bit(Mask, Bit), V is 1 << Bit ), Values),
        foldl(cases(Desk, Next, Budget), Values, Proofs, [[Next]-(-1)], Needs0),
        Why = cases(Next, Proofs)
    ),
    cut_down(Events, Needs0, Kept, Needs).

%!  proof_labels(+Proof, -Labels:ordset) is det.
%!  proof_length(+Proof, -Length) is det.
%
%   The clues that a proof uses, and its rules other than groups, with graph(Label) for
%   a graph; and its number of deductions. A value's leaving its groups is none, and
%   following a line through a node is half of one.

proof_labels(Proof, Labels) :-
    findall(Label, ( sub_term(Term, Proof), cites(Term, Label) ), All),
    sort(All, Labels).

cites(clue(Line), clue(Line)).
cites(unit(Label, _, _), Label).
cites(broken(Label, _), Label).
cites(law(Label, _), graph(Label)).
cites(unlawful(Label, _), graph(Label)).

proof_length(proof(_, _, Events, _), Length) :-
    findall(Key, ( member(event(Why, _), Events), deduction(Why, Key) ), Keys),
    sort(Keys, Distinct),
    length(Distinct, Count),
    foldl(add_halves, Events, 0, Halves),
    Length is Count + Halves // 2.

add_halves(event(Why, _), Halves0, Halves) :-
    (   Why = law(_, reason(Law, _, _))
    ->  ( Law == degree -> Halves is Halves0 + 1 ; Halves is Halves0 + 2 )
    ;   Halves = Halves0
    ).

deduction(settled(Place, _, _), Place).
deduction(only_place(_, Place, _), Place).
deduction(carried(Place, _, _), Place).
deduction(unit(Label, Places, Settled), Key) :-
    ( Settled = [Key|_] -> true ; Key = unit(Label, Places) ).
