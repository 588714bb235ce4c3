:- module(pyrules_hitori, []).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, nth0/3, nth1/3, numlist/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module(library(pyrules)).

:- kind(hitori, hitori,
        [ names([singles]),
          link([hitori], [cells(base36)]),
          rules("Shade some cells so that no unshaded number appears twice in a row or column. \c
                 Shaded cells never share a side, and the unshaded ones are all connected \c
                 through their sides."),
          tokens([0..sup]), sizes(8, 3..14), options([rows, columns]), density(100),
          grades([medium, hard])
        ]).

hitori(Puzzle) -->
    { full_board(Puzzle, Tokens) },
    sparse_shading(Tokens, Rows),
    stands_for(#, "shaded", tint),
    { maplist(pairs_keys_values, Numbered, Tokens, Rows) },
    each_line(repeats, Numbered),
    solution(shaded(Rows)).

repeats(Line, Pairs) -->
    { keysort(Pairs, Sorted), group_pairs_by_key(Sorted, Groups) },
    foldl(once_left(Line), Groups).

once_left(Line, N-[X, Y|Xs]) --> !,
    { length([Y|Xs], Others) },
    rule("the ~ws in ~w"-[N, Line], sum([X, Y|Xs]) #>= Others).
once_left(_, _) --> [].

:- draft(hitori, draft_hitori).

% Each shaded cell of a Latin square takes a number that is left in its row or column.
draft_hitori(Request, [], derived(sparse_shading(Latin, Rows), repeated(Latin, Rows))) :-
    Side is max(Request.rows, Request.columns),
    numlist(1, Side, Ordered),
    maplist(shuffle(Request.dice), [Ordered, Ordered, Ordered], [Down, Across, Numbers]),
    blank_board(Request.rows, Request.columns, Blank),
    cell_names(Blank, Cells),
    maplist(maplist(latin(Down, Across, Numbers)), Cells, Latin).

latin(Down, Across, Numbers, cell(R, C), N) :-
    maplist(nth1, [R, C], [Down, Across], [A, B]),
    length(Numbers, Side),
    Index is (A + B) mod Side,
    nth0(Index, Numbers, N).

repeated(Latin, Rows, Luck, [board(Tokens)]) :-
    findall(Cell-N, ( at(Rows, Cell, 1), twin(Latin, Rows, Luck, Cell, N) ), Pairs),
    board_of(Latin, Pairs, Tokens).

twin(Latin, Rows, Luck, cell(R, C), Number) :-
    findall(N, ( member(Cell, [cell(R, _), cell(_, C)]), at(Rows, Cell, 0), at(Latin, Cell, N) ),
            Left),
    lucky_pick(Luck, cell(R, C), Left, Number).
