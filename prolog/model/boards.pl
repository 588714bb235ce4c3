:- module(pyrules_boards,
          [ board/2, square_board/3, full_board/2, board_in/2, board_size/3, blank_board/3,
            cells//3, cell//5, each_cell//3, each_line//2, diagonals/3, columns/2, squares//1,
            lattice//3
          ]).
:- use_module(library(apply), [foldl/5, maplist/2, maplist/4]).
:- use_module(library(lists), [nth0/3, nth1/3, reverse/2]).
:- use_module('../constraints/vocabulary', [op(_, _, ..), op(_, _, #=)]).
:- use_module(statements).
:- set_prolog_flag(optimise, true).

/** <module> Help for kinds that are played on a board

A board is a list of rows of tokens: integers, words in capitals, and '.' for a
blank.
*/

:- meta_predicate each_cell(6, +, -, ?, ?), each_line(4, +, ?, ?).

most_cells(40000).

%!  board(+Puzzle, -Tokens:list(list)) is det.
%
%   The board that Puzzle has, or a blank one of its `size` or of the size of
%   its `regions`. Refuses a puzzle with none, or whose sizes disagree.

board(Puzzle, Tokens) :-
    (   fact(Puzzle, board(Tokens))
    ->  board_size(Tokens, Height, Width)
    ;   ( fact(Puzzle, size(Height, Width)) ; fact(Puzzle, regions(Height, Width)) )
    ->  blank_board(Height, Width, Tokens)
    ;   refuse(puzzle, "this puzzle needs a board, or a line such as `size 4`", [])
    ),
    maplist(same_size(Puzzle, Height, Width), [size, regions]).

same_size(Puzzle, Height, Width, Name) :-
    Fact =.. [Name, Rows, Columns],
    (   fact(Puzzle, Fact), Rows-Columns \== Height-Width
    ->  refuse(Name, "`~w` gives ~wx~w, but the board is ~wx~w; make them agree",
               [Name, Rows, Columns, Height, Width])
    ;   true
    ).

%!  board_in(+Facts, -Tokens) is semidet.
%
%   As board/2, for facts that are known to be sound.

board_in(Facts, Tokens) :-
    (   memberchk(board(Written), Facts)
    ->  Tokens = Written
    ;   ( memberchk(size(Height, Width), Facts) ; memberchk(regions(Height, Width), Facts) )
    ->  most_cells(Most),
        Height * Width =< Most,
        blank_board(Height, Width, Tokens)
    ).

%!  board_size(+Rows, -Height, -Width) is det.

board_size([Row|Rows], Height, Width) :- length([Row|Rows], Height), length(Row, Width).

%!  blank_board(+Height, +Width, -Tokens) is det.

blank_board(Height, Width, Tokens) :-
    most_cells(Most),
    (   Height * Width =< Most
    ->  filled('.', Width, Row),
        filled(Row, Height, Tokens)
    ;   refuse(size, "a board may have at most ~D cells", [Most])
    ).

filled(Element, Length, List) :-
    length(List, Length),
    maplist(=(Element), List).

%!  square_board(+Puzzle, -Side, -Tokens) is det.
%
%   As board/2, for a board that must be square.

square_board(Puzzle, Side, Tokens) :-
    board(Puzzle, Tokens),
    board_size(Tokens, Side, Width),
    (   Width =:= Side
    ->  true
    ;   ( fact(Puzzle, board(_)) -> Where = row(Side) ; Where = size ),
        refuse(Where, "the board must be square, but it is ~w high and ~w wide", [Side, Width])
    ).

%!  full_board(+Puzzle, -Tokens) is det.
%
%   As board/2, for a board that has no blank.

full_board(Puzzle, Tokens) :-
    board(Puzzle, Tokens),
    (   nth1(R, Tokens, Row), nth1(C, Row, '.')
    ->  refuse(cell(R, C), "r~wc~w is blank, but here each cell has a number", [R, C])
    ;   true
    ).

%!  cells(+Tokens, +Domain, -Rows)// is det.
%
%   Rows has a variable over Domain for each of Tokens, which may give its value.

cells(Tokens, Domain, Rows) --> each_cell(own_cell(Domain), Tokens, Rows).

own_cell(Domain, Row, Column, Token, X) -->
    cell(cell(Row, Column), cell(Row, Column), Token, Domain, X).

%!  cell(+Where, +Name, +Token, +Domain, -X)// is det.
%
%   X is the variable Name, for which Token is written at Where. A 0 that is
%   not in Domain is a blank.

cell(Where, Name, Token, Domain, X) -->
    variable(Name, X, Domain),
    (   { Token \== '.', token_value(Domain, Token, Value) }
    ->  given(X, Value)
    ;   { Token == '.' ; Token == 0 }
    ->  given_at(Where, '.', revealed(X, Domain))
    ;   { domain_words(Domain, Words) },
        problem(Where, "~w cannot stand here; a cell holds ~w, or . for a blank", [Token, Words])
    ).

revealed(X, _.._, Value, X #= Value) :- !.
revealed(X, Symbols, Symbol, X #= Value) :- nth0(Value, Symbols, Symbol), Symbol \== '.'.

token_value(Low..High, Token, Token) :- !, integer(Token), Token >= Low, Token =< High.
token_value(Symbols, Token, Value) :- nth0(Value, Symbols, Token).

domain_words(Low..High, Words) :- !, format(string(Words), "~w to ~w", [Low, High]).
domain_words(Symbols, Words) :- atomic_list_concat(Symbols, ', ', Words).

%!  each_cell(:State, +Tokens, -Rows)// is det.
%
%   Calls the grammar rule call(State, Row, Column, Token, X) for each of
%   Tokens. Rows holds each X.

each_cell(State, Tokens, Rows) --> each_row(Tokens, 1, State, Rows).

each_row([], _, _, []) --> [].
each_row([Tokens|More], Row, State, [Xs|Rows]) -->
    each_token(Tokens, Row, 1, State, Xs),
    { Next is Row + 1 },
    each_row(More, Next, State, Rows).

each_token([], _, _, _, []) --> [].
each_token([Token|Tokens], Row, Column, State, [X|Xs]) -->
    call(State, Row, Column, Token, X),
    { Next is Column + 1 },
    each_token(Tokens, Row, Next, State, Xs).

%!  each_line(:State, +Rows)// is det.
%
%   Calls the grammar rule call(State, Wording, Cells) for each row and then
%   each column. Wording is "row ~w"-[Number] or "column ~w"-[Number].

each_line(State, Rows) -->
    { columns(Rows, Columns) },
    numbered_lines(Rows, "row ~w", 1, State),
    numbered_lines(Columns, "column ~w", 1, State).

numbered_lines([], _, _, _) --> [].
numbered_lines([Line|Lines], Format, Number, State) -->
    call(State, Format-[Number], Line),
    { Next is Number + 1 },
    numbered_lines(Lines, Format, Next, State).

%!  columns(+Rows, -Columns) is det.

columns([[]|_], []) :- !.
columns(Rows, [Column|Columns]) :-
    maplist(first_and_rest, Rows, Column, Rests),
    columns(Rests, Columns).

first_and_rest([First|Rest], First, Rest).

%!  diagonals(+Rows, -Falling, -Rising) is det.
%
%   The diagonals of a square: from the top left, and from the bottom left.

diagonals(Rows, Falling, Rising) :-
    foldl(diagonal_cell, Rows, Falling, 1, _),
    reverse(Rows, Upwards),
    foldl(diagonal_cell, Upwards, Rising, 1, _).

diagonal_cell(Row, X, Column, Next) :-
    nth1(Column, Row, X),
    Next is Column + 1.

%!  squares(+Rows)// is det.
%!  lattice(+Rows, +Height, +Width)// is det.
%
%   For a drawing: a square for each of Rows, and a frame round them all; a frame
%   round each part of that size.

squares(Rows) -->
    each_cell(square, Rows, _),
    { board_size(Rows, Height, Width) },
    [frame(1, 1, Height, Width)].

square(Row, Column, Content, _) -->
    ( { Content == @(none) } -> [square(Row, Column, block)] ; [square(Row, Column, Content)] ).

lattice(Rows, Height, Width, Frames, Rest) :-
    board_size(Rows, Bottom, Right),
    findall(frame(R0, C0, R, C),
            ( stretch(Bottom, Height, R0, R), stretch(Right, Width, C0, C) ),
            Frames, Rest).

stretch(Length, Step, First, Last) :-
    between(1, Length, First),
    (First - 1) mod Step =:= 0,
    Last is min(Length, First + Step - 1).
