:- module(pyrules_grounding,
          [ formula/3, term_value/3, steps_goal/5, each_case/5, stored/5, known_value/3,
            must_be_few/2
          ]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_values/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/vocabulary').
:- use_module(room).
:- use_module(values).
:- set_prolog_flag(optimise, true).

/** <module> What a program's formulas come to, once its generators have been run

pyrules/_syntax/programs/ writes the terms. A generator is each(Names, Steps), where Names
has [Name, Variable] for each of its own. Its steps are in an order that can be run:

  - member(X, Domain), and match(Name, Arguments) for a relation, give values;
  - stated(Name, Arguments) gives those for which a function has a value;
  - let(X, Term, Text) gives one;
  - test(Formula, Text) keeps some;
  - either(Branches) has a list of steps for each way.

Db has symbol(Name, Sort) for each name. The rows of a relation end in the number of their
derivation if it is `known`, and in their formula if it is `open`. Those of a `function` end
in its value. A user's predicate is own(Module).
*/

%!  stored(+Db, +Name, +Arguments, ?Last, -Goal) is det.
%
%   Goal looks up a row. No name of the user's is that of a predicate.

stored(Db, Name, Arguments, Last, Db:Goal) :-
    atom_concat('rows of ', Name, Functor),
    append(Arguments, [Last], All),
    Goal =.. [Functor|All].

%!  must_be_few(+At, +Steps) is det.
%
%   Refuse at once what would surely try too many cases: the first steps may each run
%   over the whole of a set or a relation, with nothing to tie them.

must_be_few(At, Steps) :- \+ \+ ( sure_cases(Steps, At, 1, Count), must_fit(At, cases, Count) ).

sure_cases(Steps, At, Count0, Count) :-
    (   Steps = [Step|Later], runs_over(Step, At, Xs, Size), maplist(newly_bound, Xs)
    ->  Count1 is Count0 * Size,
        sure_cases(Later, At, Count1, Count)
    ;   Count = Count0
    ).

newly_bound(X) :- var(X), X = bound.

runs_over(member(X, set(Set)), at(Db, _), [X], Size) :- Db:set(Set, Size, _).
runs_over(member(X, range(Low, High)), _, [X], Size) :-
    integer(Low), integer(High), Size is max(0, High - Low + 1).
runs_over(match(Name, Xs), at(Db, _), Xs, Size) :-
    stored(Db, Name, Xs, _, Goal),
    \+ Db:symbol(Name, own(_)),
    predicate_property(Goal, number_of_clauses(Size)).

%!  steps_goal(+At, +Steps, -Goal, -Conditions, ?Tail) is det.
%
%   Goal, run in Db, has a proof for each case of Steps, which counts where its Conditions hold.

steps_goal(_, [], true, Tail, Tail).
steps_goal(At, [Step|Steps], (Goal, Goals), Conditions, Tail) :-
    step_goal(Step, At, Goal, Conditions, Rest),
    steps_goal(At, Steps, Goals, Rest, Tail).

step_goal(member(X, set(Set)), _, member_at(Set, _, X), Tail, Tail) :- !.
step_goal(member(X, range(Low, High)), At, pyrules_grounding:ranges(At, Low, High, X), Tail, Tail).
step_goal(stated(Name, Arguments), at(Db, _), pyrules_grounding:lookup(Db, Name, Arguments, _),
          Tail, Tail).
step_goal(let(X, Term, _), At, pyrules_grounding:known_value(At, Term, X), Tail, Tail).
step_goal(test(Test, _), At, pyrules_grounding:passes(At, Test, Conditions, Tail), Conditions,
          Tail).
step_goal(either(Branches), At, Goal, Conditions, Tail) :-
    foldl(branch(At, Conditions, Tail), Branches, fail, Goal).
step_goal(match(Name, Arguments), At, Goal, Conditions, Tail) :-
    At = at(Db, _),
    once(Db:symbol(Name, Sort)),
    (   Db:tabled(Name, Arguments, Goal)
    ->  Conditions = Tail
    ;   Sort = own(Module)
    ->  Goal-Conditions = (pyrules_grounding:own(At, Module, Name, Arguments))-Tail
    ;   stored(Db, Name, Arguments, Last, Db:Goal),
        ( Sort == open -> Conditions = [Last|Tail] ; Conditions = Tail )
    ).

branch(At, Conditions, Tail, Steps, Others, ( Others ; Goal, Conditions = Own )) :-
    steps_goal(At, Steps, Goal, Own, Tail).

:- public lookup/4, ranges/4, passes/4, own/4.

ranges(At, From, To, X) :-
    maplist(term_value(At), [From, To], [First, Last]),
    (   atom(First)
    ->  operated(At, sub, Last, First, Distance),
        between(0, Distance, Steps),
        operated(At, add, First, Steps, X)
    ;   maplist(as_number(At), [First, Last], [Low, High]),
        integer(Low), integer(High), \+ atom(X),
        ( var(X) -> Size is High - Low + 1, must_fit(At, cases, Size) ; true ),
        between(Low, High, X)
    ).

%!  known_value(+At, +Term, ?Value) is semidet.
%
%   Fails where Term steps outside its set.

known_value(At, Term, Value) :-
    term_value(At, Term, Own),
    atomic(Own),
    (   integer(Own), msb(abs(Own) + 1) > 332
    ->  fault(At, "a number has grown past 100 digits; give the rule a limit", [])
    ;   Value = Own
    ).

passes(At, Test, Conditions, Tail) :-
    formula(At, Test, Formula),
    (   Formula == false
    ->  spend(At, cases, 1), fail
    ;   Formula == true
    ->  Conditions = Tail
    ;   Conditions = [Formula|Tail]
    ).

own(At, Module, Name, Arguments) :-
    Goal =.. [Name|Arguments],
    (   ground(Goal)
    ->  findall(Arguments, once(as_user(Module:Goal)), Rows)
    ;   findall(Arguments, ( as_user(Module:Goal), spend(At, cases, 1) ), Rows)
    ),
    sort(Rows, Set),
    member(Arguments, Set),
    At = at(Db, _),
    (   member(Value, Arguments), \+ integer(Value), \+ ( atom(Value), Db:member_at(_, _, Value) )
    ->  fault(At, "the Prolog predicate ~w gave ~p, which is no declared value", [Name, Value])
    ;   true
    ).

%!  each_case(+At, +Each, :Goal, ?Result, -Cases) is det.
%
%   Cases has Result-Formula for each case of the generator, once. Goal gives Result.

:- meta_predicate each_case(+, +, 0, ?, -).

each_case(At, each(Names, Steps), Goal, Result, Cases) :-
    must_be_few(At, Steps),
    steps_goal(At, Steps, Plain, Conditions, []),
    At = at(Db, _),
    Generate = ( Db:Plain, spend(At, cases, 1) ),
    (   memberchk(either(_), Steps)
    ->  findall(Names-If, ( Generate, all_of(Conditions, If) ), All),
        keysort(All, Sorted),
        group_pairs_by_key(Sorted, Groups),
        findall(Result-If, ( member(Names-Ifs, Groups), any_of(Ifs, If), once(Goal) ), Cases)
    ;   findall(Result-If, ( Generate, condition(Conditions, If), once(Goal) ), Cases)
    ).

condition([], true) :- !.
condition(Conditions, If) :- all_of(Conditions, If).

%!  formula(+At, +Written, -Formula) is det.

formula(At, Written, Formula) :- truth(Written, At, Formula), !.

truth(compare(Name, A, B), At, Formula) :-
    term_value(At, A, X),
    term_value(At, B, Y),
    compared(At, Name, X, Y, Formula).
truth(and(Parts), At, Formula) :- until(false, Parts, At, Formulas), all_of(Formulas, Formula).
truth(or(Parts), At, Formula) :- until(true, Parts, At, Formulas), any_of(Formulas, Formula).
truth(not([Part]), At, Formula) :- formula(At, Part, Own), negation(Own, Formula).
truth(if([If, Then]), At, Formula) :- truth(or([not([If]), Then]), At, Formula).
truth(iff([A, B]), At, Formula) :- maplist(formula(At), [A, B], [P, Q]), equivalence(P, Q, Formula).
truth(xor(Parts), At, Formula) :-
    maplist(formula(At), Parts, Formulas),
    foldl(exclusion, Formulas, false, Formula).
truth(within(Term, Written), At, Formula) :-
    term_value(At, Term, Value),
    (   Written = range(From, To)
    ->  maplist(term_value(At), [From, To], [Low, High]),
        in_domain(At, Value, range(Low, High), Formula)
    ;   in_domain(At, Value, Written, Formula)
    ).
truth(every(Each, Body), At, Formula) :-
    each_case(At, Each, formula(At, Body, Own), Own, Cases),
    maplist(implication, Cases, Formulas),
    all_of(Formulas, Formula).
truth(some(Each, Body), At, Formula) :-
    each_case(At, Each, formula(At, Body, Own), Own, Cases),
    maplist(both, Cases, Formulas),
    any_of(Formulas, Formula).
truth(distinct(Gathered), At, Formula) :-
    gathered(Gathered, At, Cases),
    all_differ(At, Cases, Formula).
truth(holds(Name, Terms), At, Formula) :-
    maplist(term_value(At), Terms, Values),
    At = at(Db, _),
    once(Db:symbol(Name, Sort)),
    findall(Both, ( row(Sort, At, Name, Values, Own, If), all_of([If, Own], Both) ), Ways),
    any_of(Ways, Formula).

% A part that is known may guard those after it, as in `?d < 7 and duty(?n, ?d + 1) = off`.
until(_, [], _, []).
until(Decisive, [Part|Parts], At, [Formula|Formulas]) :-
    formula(At, Part, Formula),
    ( Formula == Decisive -> Formulas = [] ; until(Decisive, Parts, At, Formulas) ).

exclusion(B, A, Formula) :- negation(B, Not), equivalence(A, Not, Formula).

implication(Then-If, Formula) :- negation(If, Not), any_of([Not, Then], Formula).

both(A-B, Formula) :- all_of([B, A], Formula).

% The relation holds of Values if some row has them, If, and its Own formula holds.
row(own(Module), At, Name, Values, true, If) :- !,
    arguments(At, Values, Known, If),
    maplist(atomic, Known),
    own(At, Module, Name, Known).
row(_, At, Name, Values, Own, If) :-
    At = at(Db, _),
    Db:chosen(Name, _),
    !,
    looked_up(At, Name, Values, Cases),
    member(Own-If, Cases).
row(Sort, At, Name, Values, Own, If) :-
    At = at(Db, _),
    maplist(pattern, Values, Row),
    stored(Db, Name, Row, Last, Goal),
    call(Goal),
    ( Sort == open -> Own = Last ; Own = true ),
    maplist(fits(At), Values, Row, Ifs),
    all_of(Ifs, If).

pattern(Value, Pattern) :- ( atomic(Value) -> Pattern = Value ; true ).

fits(At, Value, Entry, If) :-
    ( Value = number(_), atom(Entry) -> If = false ; compared(At, eq, Value, Entry, If) ).

arguments(_, Values, Values, true) :- maplist(atomic, Values), !.
arguments(At, Values, Known, If) :-
    maplist(cases(At), Values, Lists),
    maplist(a_case, Lists, Known, Ifs),
    spend(At, cases, 1),
    all_of(Ifs, If).

a_case(Cases, Value, If) :- member(Value-If, Cases).

% Whether an unknown argument can really fall in a gap is asked once the model is whole.
looked_up(At, Name, Values, Cases) :-
    At = at(Db, Line),
    findall(Last-If,
            ( arguments(At, Values, Known, If),
              (   lookup(Db, Name, Known, Last)
              ->  true
              ;   gap(At, Name, Known, Gap),
                  (   If == true
                  ->  fault(At, "~w add a test that leaves that case out", [Gap])
                  ;   atom_concat(Gap, ' rule that choice out, on a line of its own', Message),
                      assertz(Db:gap(Line, If, Message))
                  ),
                  fail
              )
            ),
            Cases).

lookup(Db, Name, Known, Last) :-
    (   Db:symbol(Name, known)
    ->  append(Known, [Last], Row),
        stored(Db, Name, Row, _, Goal)
    ;   stored(Db, Name, Known, Last, Goal)
    ),
    call(Goal).

gap(At, Name, Known, Message) :-
    At = at(Db, _),
    call_text(At, Name, Known, Call),
    (   Db:chosen(Name, Sets)
    ->  once(( nth1(N, Known, Value), nth1(N, Sets, Set), \+ Db:member_at(Set, _, Value) )),
        value_text(At, Value, Text),
        format(string(Message), "there is no ~w, since ~w is not in ~w;", [Call, Text, Set])
    ;   format(string(Message), "no fact gives ~w; state it, or", [Call])
    ).

%!  term_value(+At, +Term, -Value) is det.

term_value(At, Term, Value) :- ( atomic(Term) -> Value = Term ; value(Term, At, Value) -> true ).

value(chain(First, Rest), At, Value) :-
    term_value(At, First, Start),
    foldl(link(At), Rest, Start, Value).
value(abs(Term), At, Value) :-
    term_value(At, Term, Own),
    as_number(At, Own, E),
    ( integer(E) -> Value is abs(E) ; Value = number(abs(E)) ).
value(truth(Written), At, Value) :- formula(At, Written, Formula), counted(Formula, Value).
value(sum(Gathered), At, Value) :-
    gathered(Gathered, At, Cases),
    maplist(share(At), Cases, Values),
    total(At, Values, Value).
value(min(Gathered), At, Value) :- extreme(min, Gathered, At, Value).
value(max(Gathered), At, Value) :- extreme(max, Gathered, At, Value).
value(apply(Name, Terms), At, Value) :-
    maplist(term_value(At), Terms, Values),
    looked_up(At, Name, Values, Cases),
    selected(Cases, Value).

link(At, [Name, Term], A, Value) :- term_value(At, Term, B), operated(At, Name, A, B, Value).

counted(true, 1) :- !.
counted(false, 0) :- !.
counted(Formula, number(count([Formula]))).

share(_, Value-true, Value) :- !.
share(_, number(count([Formula]))-If, Value) :- !, both(Formula-If, Both), counted(Both, Value).
share(At, Own-If, Value) :- counted(If, Count), operated(At, mul, Own, Count, Value).

gathered(listed(Terms), At, Cases) :-
    findall(Value-true, ( member(Term, Terms), term_value(At, Term, Value) ), Cases).
gathered(over(Each, Term), At, Cases) :-
    each_case(At, Each, term_value(At, Term, Value), Value, Cases).

extreme(Name, Gathered, At, Value) :-
    gathered(Gathered, At, Cases),
    pairs_values(Cases, Ifs),
    (   Cases == []
    ->  fault(At, "`~w` has no case to run over here; leave this one out", [Name])
    ;   maplist(==(true), Ifs)
    ->  findall(Own, member(Own-_, Cases), [First|Others]),
        foldl(operated(At, Name), Others, First, Value)
    ;   fault(At, "the cases of `~w` cannot rest on a choice; multiply by it instead", [Name])
    ).
