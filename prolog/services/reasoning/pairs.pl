:- module(pyrules_pairs, [with_pairs/2]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2, nth1/3, numlist/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module(library(terms), [mapargs/3]).
:- use_module('../../constraints/ground', [holds/1]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../model/model').

/** <module> A logic grid with no row, as it is printed: a block for each two categories

A model ties each value to the first category alone, which is all that search needs. But people
cross off in every block, and the grade must not depend on which category is first. So each value
gets a variable for each earlier category, and the clues are stated again over those.

An *entry* is entry(Number, Rank, X, Partners): the number of its category, its rank there, its
variable in the model, and its variables for the earlier categories, of which the first is X.
*/

%!  with_pairs(+Model0, -Model) is det.
%
%   Model is Model0, unless that is such a grid. Then it has the note blocks(Names, Blocks),
%   where a block is block(Later, Earlier, Places); and under the label `tied`, what defines
%   the new variables for a search.

with_pairs(Model0, Model) :-
    model_note(Model0, solution(entities(Categories))),
    is_printable(Model0, Categories),
    !,
    Categories = [_-Anchors|_],
    length(Anchors, Size),
    foldl(entries, Categories, Nested, 1, _),
    append(Nested, Entries),
    phrase(foldl(later_blocks(Categories, Size, Nested), Nested), Statements),
    partition(subsumes_term(variable(_, _, _, _, _)), Statements, New, Rules),
    model_variables(Model0, Old),
    append(Old, New, Variables),
    model_constraints(Model0, Stated),
    foldl(restated(grid(Size, Entries), Stated), Stated, Restated, Rules),
    blocks(Categories, Nested, Variables, Blocks),
    model_helpers(Model0, Helpers),
    model_notes(Model0, Notes),
    make_model([variables(Variables), helpers(Helpers), constraints(Restated),
                notes([Blocks|Notes])],
               Model).
with_pairs(Model, Model).

is_printable(Model, Categories) :-
    forall(member(_-Pairs, Categories), is_list(Pairs)),
    Categories = [_-[_, _|_], _|_],
    model_variables(Model, [variable(_, _, 1, 1, _)|Others]),
    \+ model_note(Model, aim(_, _, _)),
    \+ model_note(Model, blocks(_, _)),
    length(Categories, Count),
    length(Others, Values),
    Count * Values =< 1000.

entries(_-Pairs, Entries, Number, Next) :-
    pairs_values(Pairs, Xs),
    foldl(entry(Number), Xs, Entries, 1, _),
    Next is Number + 1.

entry(Number, X, entry(Number, Rank, X, [X|Others]), Rank, Next) :-
    Count is max(0, Number - 2),
    length(Others, Count),
    Next is Rank + 1.

later_blocks(Categories, Size, Nested, Entries) -->
    { Entries = [entry(Number, _, _, _)|_], Last is Number - 1,
      ( Last > 1 -> numlist(2, Last, Earlier) ; Earlier = [] )
    },
    foldl(later_block(Categories, Size, Nested, Entries), Earlier).

later_block(Categories, Size, Nested, Entries, Earlier) -->
    { Entries = [entry(Number, _, _, _)|_],
      nth1(Number, Categories, Name-Pairs),
      nth1(Earlier, Categories, Other-_),
      nth1(Earlier, Nested, Theirs),
      maplist(arg(3), Theirs, Positions),
      maplist(partner(Earlier), Entries, Partners)
    },
    foldl(pair_variable(Name, Other, Size, Positions), Pairs, Partners),
    [rule(Name)-distinct(Partners)].

pair_variable(Name, Other, Size, Positions, Value-X, Partner) -->
    [variable(pair(Name, Value, Other), Partner, 1, Size, []), tied-element(Partner, Positions, X)].

partner(Earlier, entry(_, _, _, Partners), Partner) :- nth1(Earlier, Partners, Partner).

blocks(Categories, Nested, Variables, blocks(Names, Blocks)) :-
    pairs_keys(Categories, Names),
    findall(block(Later, Earlier, Places),
            ( nth1(Later, Nested, Entries), nth1(Earlier, Nested, _), Earlier < Later,
              maplist(partner(Earlier), Entries, Partners),
              maplist(variable_place(Variables), Partners, Places)
            ),
            Blocks).

% Clues

restated(_, _, rule(Name)-Group) --> !, [rule(Name)-Group].
restated(Grid, Stated, Label-Constraint) -->
    { translated(Grid, Constraint, Ticks), conjuncts(Constraint, Parts) },
    [Label-Ticks],
    foldl(follows(Grid, Stated, Label), Parts).

translated(_, Term, Term) :- \+ compound(Term), !.
translated(Grid, X #= Y, Tick) :- tick(Grid, X, Y, Tick), !.
translated(Grid, X #\= Y, Cross) :- cross(Grid, X-Y, Cross), !.
translated(Grid, distinct(Xs), Crosses) :-
    findall(I-J, ( nth1(I, Xs, _), nth1(J, Xs, _), I < J ), Indices),
    maplist(members(Xs), Indices, Pairs),
    maplist(cross(Grid), Pairs, Parts),
    !,
    conjunction(Parts, Crosses).
translated(Grid, element(Rank, Positions, X), Channel) :-
    foldl(channel(Grid, Rank, X), Positions, Parts, 1, _),
    !,
    conjunction(Parts, Channel).
translated(Grid, Term0, Term) :- mapargs(translated(Grid), Term0, Term).

members(Xs, I-J, X-Y) :- nth1(I, Xs, X), nth1(J, Xs, Y).

channel(Grid, Rank, X, Position, Rank #= Own #<==> Tick, Own, Next) :-
    tick(Grid, X, Position, Tick),
    Next is Own + 1.

entry_of(grid(_, Entries), X, Entry) :-
    var(X),
    member(Entry, Entries),
    arg(3, Entry, Y),
    X == Y,
    !.

tick(Grid, X, Y, Tick) :-
    maplist(entry_of(Grid), [X, Y], Both),
    sort(1, @=<, Both, [entry(Earlier, Rank, _, _), Later]),
    (   Later = entry(Earlier, Other, _, _)
    ->  Tick = (Rank #= Other)
    ;   partner(Earlier, Later, Partner),
        Tick = (Partner #= Rank)
    ).

cross(Grid, X-Y, A #\= B) :- tick(Grid, X, Y, A #= B).

% What anyone crosses off at once, though it takes two blocks to prove it.
follows(Grid, _, Label, distinct(Xs)) -->
    { Grid = grid(Size, Entries), length(Xs, Size), maplist(entry_of(Grid), Xs, _) },
    !,
    { maplist(is_one_of(Grid, Xs), Entries, Parts), conjunction(Parts, Each) },
    [Label-Each].
follows(Grid, _, Label, (A #= B) #\ (C #= D)) -->
    { member(P-X, [A-B, B-A]), member(Q-Y, [C-D, D-C]), P == Q, cross(Grid, X-Y, Cross) },
    !,
    [Label-Cross].
follows(Grid, Stated, Label, Part) -->
    { term_variables(Part, [A, B]),
      maplist(measured(Grid, Stated), [A, B], [Scale-X, Same-Y]),
      Scale == Same,
      arg(1, Grid, Size),
      \+ ( between(1, Size, A), B = A, holds(Part) ),
      cross(Grid, X-Y, Cross)
    },
    !,
    [Label-Cross].
follows(_, _, _, _) --> [].

% Rank is that of X on a scale: of the first category, or of the one that has those positions.
measured(Grid, _, X, first-X) :- entry_of(Grid, X, _), !.
measured(_, Stated, Rank, Positions-X) :-
    member(_-element(Own, Positions, X), Stated),
    Own == Rank,
    !.

is_one_of(Grid, [First|Others], entry(_, _, X, _), Either) :-
    tick(Grid, X, First, Tick),
    foldl(or_tick(Grid, X), Others, Tick, Either).

or_tick(Grid, X, Y, Either, Either #\/ Tick) :- tick(Grid, X, Y, Tick).
