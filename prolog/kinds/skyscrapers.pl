:- module(pyrules_skyscrapers, []).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(pyrules)).

:- kind(skyscrapers, skyscrapers,
        [ names([towers, skyscraper]),
          link([skyscrapers, building, skyscraper], [rim([top, bottom, left, right], hex('.'))]),
          rules("Fill the grid so that each row and column has towers of the heights from 1 to \c
                 N, once each. A number outside counts the towers that are seen from there. A \c
                 tower hides any lower ones behind it."),
          tokens([1..sup]), directives([rim]), notation([square]), sizes(5, 3..8),
          options([rows, columns]),
          grades([easy, medium, hard-(4..8)])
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
