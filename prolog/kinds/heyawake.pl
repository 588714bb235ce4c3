:- module(pyrules_heyawake, []).
:- use_module(library(apply), [foldl/4, maplist/4]).
:- use_module(library(lists), [append/3, last/2]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(library(pyrules)).

:- kind(heyawake, heyawake,
        [ link([heyawake], [regions, region_numbers(hex('.'))]),
          rules("Shade some cells. Shaded cells never share a side, and the unshaded ones are \c
                 all connected through their sides. A number counts the shaded cells of its \c
                 room, and may itself be shaded. No straight line of unshaded cells crosses two \c
                 walls."),
          tokens([0..sup]), notation([regions]), sizes(7, 4..12), options([rows, columns]),
          density(100),
          grades([easy, hard, expert])
        ]).

heyawake(Puzzle) -->
    { board(Puzzle, Tokens), region_map(Puzzle, Tokens, Rooms), region_owners(Tokens, Rooms, Map),
      cell_names(Tokens, Cells),
      maplist(pairs_keys_values, Placed, Map, Cells)
    },
    sparse_shading(Tokens, Rows),
    stands_for(#, "shaded", tint),
    each_line(crossings(Rows), Placed),
    region_clues(Tokens, Rooms, sum_in(Rows)),
    solution(shaded(Rows)).

crossings(Rows, _, Line) -->
    { group_pairs_by_key(Line, Groups), pairs_values(Groups, Parts),
      findall([First|Cells],
              ( append(_, [Before, Inside, [Last|_]|_], Parts),
                last(Before, First),
                append(Inside, [Last], Cells)
              ),
              Stretches)
    },
    foldl(broken(Rows), Stretches).

broken(Rows, Cells) -->
    { Cells = [First|_], last(Cells, Last), entries(Rows, Cells, Xs) },
    rule("the two walls between ~w and ~w"-[First, Last], sum(Xs) #> 0).

:- draft(heyawake, draft_heyawake).

draft_heyawake(Request, Facts, givens) :-
    luck(Request, Luck),
    lucky_regions(Luck, 4..9, is_rectangle, Rooms),
    region_facts(Rooms, Facts).

is_rectangle([cell(Top, Left)|Cells]) :-
    last(Cells, cell(Bottom, Right)),
    findall(cell(R, C), ( between(Top, Bottom, R), between(Left, Right, C) ), [_|Cells]).
