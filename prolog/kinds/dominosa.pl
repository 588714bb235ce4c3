:- module(pyrules_dominosa, []).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/2, member/2, nth0/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module(library(pyrules)).

:- kind(dominosa, dominosa,
        [ names([dominoes, dominos, 'domino-hunt']),
          rules("Divide the whole grid into dominoes, each of two cells that share a side. No \c
                 two dominoes have the same pair of numbers, in either order."),
          tokens([0..sup]), sizes(7, 3..9), options([rows]), density(50),
          grades([easy, medium-(4..9), hard])
        ]).

% On a chessboard each domino has one light cell, by which it is known.
dominosa(Puzzle) -->
    { full_board(Puzzle, Tokens), cell_names(Tokens, Names), must_be_even(Tokens),
      findall(claim(Cell, "the domino at ~w"-[Cell], some_of([Cell|Round])),
              ( at(Names, Cell, cell(R, C)), (R + C) mod 2 =:= 0,
                near(Names, beside, Cell, Round)
              ),
              Claims)
    },
    owners(Tokens, Claims, Owners),
    foldl(domino(Tokens, Owners), Claims, Nested),
    { append(Nested, Ways), keysort(Ways, Sorted), group_pairs_by_key(Sorted, Faces),
      length(Faces, Possible), length(Claims, Needed)
    },
    foldl(face(Possible, Needed), Faces),
    solution(rooms(Owners)).

must_be_even(Tokens) :-
    board_size(Tokens, Height, Width),
    (   Height * Width mod 2 =:= 1
    ->  refuse(row(1), "dominoes cannot cover ~wx~w cells, which is an odd number", [Height, Width])
    ;   true
    ).

domino(Tokens, Owners, claim(Cell, Name, some_of([Cell|Round])), Ways) -->
    { maplist(owned_by(Owners, Cell), Round, Tests), maplist(pips(Tokens, Cell), Round, Faces),
      pairs_keys_values(Ways, Faces, Tests)
    },
    rule(Name, count(Tests) #= 1).

pips(Tokens, A, B, Face) :- entries(Tokens, [A, B], Numbers), msort(Numbers, Face).

face(Needed, Needed, Face-Tests) --> !, rule("the need for just one ~w-~w"-Face, count(Tests) #= 1).
face(_, _, Face-Tests) --> rule("the ban on a second ~w-~w"-Face, count(Tests) #=< 1).

:- draft(dominosa, draft_dominosa).

% A whole set fills a board that is one wider than it is high.
draft_dominosa(Request, [board(Blank)], derived(tiling(Blank, Joins), dealt(Blank, Joins))) :-
    Width is Request.rows + 1,
    blank_board(Request.rows, Width, Blank).

tiling(Blank, Joins) -->
    cell_lines(Blank, Joins),
    { findall(Cell, at(Blank, Cell, _), Cells) },
    foldl(paired(Joins), Cells).

paired(Joins, Cell) --> { lines_at(Joins, Cell, Xs) }, rule("a domino", sum(Xs) #= 1).

dealt(Blank, Joins, Luck, [board(Tokens)]) :-
    line_edges(Joins, Edges),
    findall(N-Ends, ( member(edge(A, B, 1), Edges), at(Luck, A, N),
                      lucky_pick(Luck, B, [A-B, B-A], Ends)
                    ), Keyed),
    keysort(Keyed, Sorted),
    findall(M-N, ( nth0(M, Blank, _), between(0, M, N) ), Set),
    foldl(laid, Sorted, Set, Numbers, []),
    board_of(Blank, Numbers, Tokens).

laid(_-(A-B), M-N) --> [A-M, B-N].
