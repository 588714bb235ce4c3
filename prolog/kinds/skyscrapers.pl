:- module(pyrules_skyscrapers, []).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(pyrules)).

:- kind(skyscrapers, skyscrapers,
        [ names([towers, skyscraper]),
          link([skyscrapers, building, skyscraper], [rim([top, bottom, left, right], hex('.'))]),
          rules("Each row and column has one tower of each height. A number on the rim counts the \c
                 towers that are seen from there, where a tall one hides any lower ones behind."),
          tokens([1..sup]), directives([rim]), notation([square]), sizes(5, 3..8),
          options([rows, columns])
        ]).

skyscrapers(Puzzle) -->
    { square_board(Puzzle, Side, Tokens) },
    latin_square(Tokens, Rows),
    rim_clues(Puzzle, Rows, seen(Side)),
    solution(Rows).

seen(Side, [First|Towers], Count, Constraint) :-
    between(1, Side, Count),
    foldl(stands_out, Towers, Tests, [First], _),
    Others is Count - 1,
    Highest is Side - Others,
    foldl(leaves_room(Side), [First|Towers], Bounds, Highest, _),
    conjunction([count(Tests) #= Others|Bounds], Constraint).

stands_out(X, Test, Before, [X|Before]) :- maplist(above(X), Before, All), conjunction(All, Test).

above(X, Y, X #> Y).

leaves_room(Side, X, X #=< Highest, Highest, Next) :- Next is min(Side, Highest + 1).
