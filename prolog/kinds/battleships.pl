:- module(pyrules_battleships, []).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, last/2, member/2, sum_list/2, clumped/2]).
:- use_module(library(pyrules)).

:- kind(battleships, battleships,
        [ names([battleship, bimaru, 'solitaire-battleships']),
          rules("Place the fleet in the grid. Ships lie along a row or a column, and never \c
                 touch, not even at a corner. A number outside counts the cells of its line that \c
                 have a ship. Some parts of ships may be given, and waves mark open water."),
          key("`fleet` lists the lengths of the ships. ~ is water, O a ship of one cell, and M \c
               the middle of a ship. N, E, S and W are the top, right, bottom and left end of a \c
               longer ship."),
          tokens([~, 'O', 'M', 'N', 'E', 'S', 'W']), directives([rim, fleet-numbers]),
          sizes(8, 5..12), options([rows, columns]), density(20),
          grades([easy, medium-(6..12), hard, expert-(6..12)])
        ]).

battleships(Puzzle) -->
    { board(Puzzle, Tokens), blanked(Tokens, Blank),
      board_size(Tokens, Height, Width), Most is max(Height, Width),
      (   fact(Puzzle, fleet(Fleet)), maplist(between(1, Most), Fleet)
      ->  true
      ;   refuse(fleet, "give each ship's length, from 1 to ~w, with a line such as \c
                         `fleet 3 2 2 1`", [Most])
      )
    },
    sea(Blank, Fleet, Rows),
    foldl(legend, [~, 'O', 'M', 'N', 'E', 'S', 'W']),
    board_clues(Tokens, shown(Rows)),
    rim_clues(Puzzle, Rows, sum_is),
    { sort(0, @>=, Fleet, Falling), Top is Height + 1 },
    drawing(moored(Falling, Width, Top, 0)),
    solution(shaded(Rows)).

sea(Blank, Fleet, Rows) -->
    placing("part of a ship"/"parts of ships", ship, Blank, Rows),
    stands_for('.', "water", none),
    kept_apart(ships, cornering, Rows),
    { msort(Fleet, Sorted), clumped(Sorted, Classes), append(Rows, Xs), sum_list(Fleet, Total) },
    foldl(class(Rows), Classes),
    rule("the size of the fleet", sum(Xs) #= Total).

class(Rows, Length-Count) -->
    { findall(Cells-Ends, berth(Rows, Length, Cells, Ends), Berths),
      maplist(ship(Rows), Berths, Ships)
    },
    rule("the ships of length ~w"-[Length], count(Ships) #= Count).

berth(Rows, 1, [Cell], Ends) :- !, at(Rows, Cell, _), findall(End, next_cell(_, Cell, End), Ends).
berth(Rows, Length, Cells, [Before, After]) :-
    cell_names(Rows, Names),
    member(Way/Back-Height/Width, [east/west-1/Length, south/north-Length/1]),
    blocks(Names, Height, Width, Blocks), member(First-Cells, Blocks), last(Cells, Last),
    next_cell(Back, First, Before), next_cell(Way, Last, After).

ship(Rows, Cells-Ends, Ship) :-
    maplist(entries(Rows), [Cells, Ends], [Xs, Ys]),
    foldl(holding(1), Xs, Tests, Clear), foldl(holding(0), Ys, Clear, []),
    conjunction(Tests, Ship).

holding(Value, X) --> [X #= Value].

legend(Token) --> { part(Token, Words, Sign) }, stands_for(Token, Words, Sign).

part(~, "wave", water).
part('O', "ship of one cell", black).
part('M', "middle of a ship", hull).
part(Token, "end of a ship", Sign) :- bow(Token, Way, _), atom_concat(bow_, Way, Sign).

bow('N', north, south).
bow('E', east, west).
bow('S', south, north).
bow('W', west, east).

shown(Rows, Cell, ~, X #= 0) :- at(Rows, Cell, X).
shown(Rows, Cell, Token, X #= 1 #/\ sum(Xs) #= Count) :-
    member(Token-Count, ['O'-0, 'M'-2]), at(Rows, Cell, X), near(Rows, beside, Cell, Xs).
shown(Rows, Cell, Token, Ship) :-
    bow(Token, Way, Back), next_cell(Way, Cell, Ahead),
    next_cell(Back, Cell, Behind), at(Rows, Behind, _), ship(Rows, [Cell, Behind]-[Ahead], Ship).

% The fleet lies below the board at half size, with a line for each length.
moored([], _, _, _) --> [].
moored([Length|Fleet], Width, Above, Used) -->
    { ( Used > 0, Used + Length =< 2 * Width -> Start = Used ; Start = 0 ),
      ( Start > 0 -> R = Above ; R is Above + 0.55 ),
      Bow is Start / 2 + 0.75, Stern is Bow + (Length - 1) / 2,
      ( Fleet = [Length|_] -> Next is Start + Length + 1 ; Next = 0 )
    },
    [circle(at(R, Stern), [size(0.4), colour(none), fill(ink)])],
    [path([at(R, Bow), at(R, Stern)], [size(0.4), colour(ink)])],
    findall(path([at(Top, C), at(Bottom, C)], [size(0.04), colour(paper)]),
            ( between(2, Length, N), C is Bow + N / 2 - 0.75, Top is R - 0.2, Bottom is R + 0.2 )),
    moored(Fleet, Width, R, Next).

:- draft(battleships, draft_battleships).

draft_battleships(Request, [fleet(Fleet)], derived(sea(Blank, Fleet, Rows), counted(Rows))) :-
    blank_board(Request.rows, Request.columns, Blank),
    Side is min(Request.rows, Request.columns),
    ( Side < 6 -> Most = 2 ; Side < 8 -> Most = 3 ; Most = 4 ),
    findall(Length, ( between(1, Most, N), Length is Most + 1 - N, between(1, N, _) ), Usual),
    ( memberchk(fleet(Fleet), Request.like) -> true ; Fleet = Usual ).

counted(Rows, _, [size(Height, Width)|Rim]) :-
    board_size(Rows, Height, Width), rim_facts(Rows, sum_list, Rim).
