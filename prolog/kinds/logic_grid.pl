:- module(pyrules_logic_grid, []).
:- use_module(library(apply), [foldl/4, foldl/5]).
:- use_module(library(lists), [nth1/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(library(pyrules)).

/** <module> Logic grids

Each value of each category is a variable: the position of the entity that has
it. Where the puzzle has no row, the order of the entities means nothing, and
the first category fixes it.
*/

:- kind('logic-grid', logic_grid).

:- public logic_grid//1.

logic_grid(Puzzle) -->
    { facts(Puzzle, category(_, _), [First|Others]),
      First = category(_, Values),
      length(Values, N),
      ( fact(Puzzle, row) -> Order = free ; Order = fixed )
    },
    category(N, Order, First, Anchor),
    foldl(category(N, free), Others, Categories),
    meanings(meaning(N, [Anchor|Categories], Order)),
    solution(entities([Anchor|Categories])).

category(N, Order, category(Name, Values), Name-Pairs) -->
    values(Values, 1, Name, N, Order, Pairs),
    { pairs_values(Pairs, Positions) },
    rule(Name, distinct(Positions)).

values([], _, _, _, _, []) --> [].
values([Value|Values], Rank, Category, N, Order, [Value-X|Pairs]) -->
    (   { Order == fixed }
    ->  variable(Category:Value, X, Rank..Rank)
    ;   variable(Category:Value, X, 1..N)
    ),
    { Next is Rank + 1 },
    values(Values, Next, Category, N, Order, Pairs).

meaning(_, Categories, Order, measure(Category, Numbers, X), Number) --> !,
    { memberchk(Category-Pairs, Categories), pairs_values(Pairs, Positions) },
    (   { nth1(Rank, Positions, Y), X == Y }
    ->  { nth1(Rank, Numbers, Number) }
    ;   { Order == fixed, Categories = [Category-_|_] }
    ->  { Number = nth(X, Numbers) }
    ;   { length(Positions, N), Number = nth(Rank, Numbers) },
        helper(Rank, 1..N),
        implied(element(Rank, Positions, X))
    ).
meaning(N, _, _, Term, Meaning) --> { relation(Term, N, Meaning) }.

relation(entities,                   N, N).
relation(same(A, B),                 _, A #= B).
relation(differ(A, B),               _, A #\= B).
relation(just_left(A, B),            _, A #= B - 1).
relation(just_right(A, B),           _, A #= B + 1).
relation(far_left(A),                _, A #= 1).
relation(far_right(A),               N, A #= N).
relation(middle(A),                  N, 2 * A #= N + 1).
relation(just_between(A, B, C),      _, A #= B+1 #/\ C #= A+1 #\/ A #= C+1 #/\ B #= A+1).
relation(beside(A, B),               _, abs(A - B) #= 1).
relation(at_an_end(A),               N, A #= 1 #\/ A #= N).
relation(odd(A),                     _, A mod 2 #= 1).
relation(even(A),                    _, A mod 2 #= 0).
relation(left(A, B),                 _, A #< B).
relation(right(A, B),                _, A #> B).
relation(not_left(A, B),             _, A #>= B).
relation(not_right(A, B),            _, A #=< B).
relation(somewhere_between(A, B, C), _, B #< A #/\ A #< C #\/ C #< A #/\ A #< B).
relation(other_parity(A, B),         _, A mod 2 #\= B mod 2).
relation(same_parity(A, B),          _, A mod 2 #= B mod 2).
