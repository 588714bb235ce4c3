:- module(pyrules_masyu, []).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(pyrules)).

:- kind(masyu, masyu,
        [ names([pearl, mashu]),
          link([mashu, masyu, pearl], [cells(packed(['.', 'W', 'B']))]),
          rules("Draw one loop from cell to cell, across and down, through all the pearls. It \c
                 never visits a cell twice. It goes straight through a white pearl, and turns in \c
                 the cell before, the cell after, or both. It turns at a black pearl, and goes \c
                 straight through the cells before and after."),
          key("W is a white pearl, and B a black one. The loop joins the middles of cells along \c
               rows and columns, and never crosses itself."),
          tokens(['W', 'B']), sizes(7, 4..12), options([rows, columns]), density(70),
          grades([easy, medium-(5..12), hard-(5..12), expert-(6..12)])
        ]).

masyu(Puzzle) -->
    { board(Puzzle, Tokens) },
    cell_lines(Tokens, Lines),
    one_loop(Lines),
    stands_for('W', "white pearl", white),
    stands_for('B', "black pearl", black),
    board_clues(Tokens, pearl(Lines)),
    solution(strokes(Lines)).

pearl(Lines, Cell, Token, Constraint) :-
    maplist(arm(Lines, Cell), [north, south, east, west], Arms),
    passes(Token, Arms, Parts),
    conjunction(Parts, Constraint).

arm(Lines, Cell, Way, Near-Far) :-
    line_from(Lines, Cell, Way, Near),
    next_cell(Way, Cell, Next),
    line_from(Lines, Next, Way, Far).

passes('W', [N-NN, S-SS, E-EE, W-WW],
       [N #= S, E #= W, N #\= E, N + NN + SS #< 3, E + EE + WW #< 3]).
passes('B', [N-NN, S-SS, E-EE, W-WW],
       [N #\= S, E #\= W, N #=< NN, S #=< SS, E #=< EE, W #=< WW]).
