:- module(pyrules_slitherlink, []).
:- use_module(library(pyrules)).

:- kind(slitherlink, slitherlink,
        [ names([fences, loopy, 'loop-the-loop']),
          link([slither, slitherlink], [cells(small('.'))]),
          rules("Join neighbouring dots, across and down, into one loop that never crosses or \c
                 touches itself. A number counts the sides of its cell that are on the loop."),
          key("The loop runs along the sides of the cells, from corner to corner."),
          tokens([0..4]), sizes(7, 3..20), density(60)
        ]).

slitherlink(Puzzle) -->
    { board(Puzzle, Tokens) },
    side_lines(Tokens, Lines),
    one_loop(Lines),
    board_clues(Tokens, sides_drawn(Lines)),
    solution(strokes(Lines)).

sides_drawn(Lines, Cell, Number, sum(Sides) #= Number) :- lines_round(Lines, Cell, Sides).
