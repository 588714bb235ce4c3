:- module(pyrules_hidato, []).
:- use_module(library(apply), [foldl/4, include/3, maplist/3]).
:- use_module(library(lists), [append/3, nth1/3, numlist/3, reverse/2]).
:- use_module(library(pyrules)).

:- kind(hidato, hidato,
        [ names([hidoku, 'number-snake']),
          rules("Fill the white cells with the numbers from 1 to N, once each, so that each \c
                 number touches the next at a side or a corner."),
          key("X is no part of the board."),
          tokens([1..sup, 'X']), sizes(7, 3..12),
          grades([easy, medium, hard-(4..12)])
        ]).

hidato(Puzzle) -->
    { board(Puzzle, Tokens),
      findall(Cell, ( at(Tokens, Cell, Token), Token \== 'X' ), Cells),
      length(Cells, Last)
    },
    holed_cells(Tokens, 1..Last, Rows),
    { entries(Rows, Cells, Xs) },
    all_differ("the need for each number once", Xs),
    foldl(in_chain(Rows, Last), Cells),
    solution(Rows).

in_chain(Rows, Last, Cell) -->
    { at(Rows, Cell, X), near(Rows, touching, Cell, Round), include(var, Round, Ys),
      maplist(follows(X), Ys, After),
      maplist(precedes(X), Ys, Before)
    },
    rule("the chain through ~w"-[Cell],
         count([X #= Last|After]) #> 0 #/\ count([X #= 1|Before]) #> 0).

follows(X, Y, Y #= X + 1).
precedes(X, Y, X #= Y + 1).

:- draft(hidato, draft_hidato).

% The chain starts as a serpent. Again and again, its head bites a cell that it touches.
draft_hidato(Request, [], derived(cells(Numbers, 1..Last, _), ends(Numbers, Last))) :-
    blank_board(Request.rows, Request.columns, Blank),
    cell_names(Blank, Names),
    foldl(serpent, Names, [], Start),
    length(Start, Last),
    Bites is 30 * Last,
    numlist(1, Bites, Turns),
    foldl(bite(Request.dice, Names), Turns, Start, Chain),
    findall(Cell-N, nth1(N, Chain, Cell), Pairs),
    board_of(Blank, Pairs, Numbers).

serpent(Row, Chain0, Chain) :-
    ( Chain0 = [cell(_, 1)|_] -> reverse(Row, Cells) ; Cells = Row ),
    append(Cells, Chain0, Chain).

bite(Dice, Names, _, Chain0, Chain) :-
    reverse(Chain0, [Head|Body]),
    near(Names, touching, Head, Round),
    pick(Dice, Round, Bitten),
    once(append(Neck, [Bitten|Tail], [Head|Body])),
    reverse(Neck, Turned),
    append(Turned, [Bitten|Tail], Chain).

ends(Numbers, Last, _, [board(Tokens)]) :- maplist(maplist(if_end(Last)), Numbers, Tokens).

if_end(Last, N, Token) :- ( memberchk(N, [1, Last]) -> Token = N ; Token = '.' ).
