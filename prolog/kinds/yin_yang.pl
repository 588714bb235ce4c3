:- module(pyrules_yin_yang, []).
:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [last/2]).
:- use_module(library(pyrules)).

:- kind('yin-yang', yin_yang,
        [ title("Yin-yang"), names([yinyang, 'shiromaru-kuromaru']),
          link([yinyang], [cells(packed(['.', 'W', 'B']))]),
          rules("Put a black or a white stone in each cell. The stones of each colour are all \c
                 connected through their sides, and no 2x2 block has only one colour."),
          key("W is a white stone, and B a black one."),
          tokens(['W', 'B']), sizes(8, 3..12),
          grades([easy, medium-(5..12), hard, expert-(5..12)])
        ]).

yin_yang(Puzzle) -->
    { board(Puzzle, Tokens) },
    cells(Tokens, ['W', 'B'], Rows),
    stands_for('W', "white", white),
    stands_for('B', "black", black),
    no_pools(Rows, 0),
    no_pools(Rows, 1),
    one_area("the white area", Rows, 0),
    one_area("the black area", Rows, 1),
    no_chequers(Rows),
    { rim_cells(Rows, Rim), entries(Rows, Rim, Xs), last(Xs, Last),
      foldl(change, Xs, Changes, Last, _)
    },
    % With more, a part would be cut off.
    rule("the limit of two changes of colour round the edge", count(Changes) #=< 2),
    solution(shaded(Rows)).

change(X, X #\= Before, Before, X).
