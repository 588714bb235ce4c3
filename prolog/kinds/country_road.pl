:- module(pyrules_country_road, []).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(pyrules)).

:- kind('country-road', country_road,
        [ names([country, countryroad]),
          link([country], [regions, region_numbers(hex('.'))]),
          rules("Draw one loop from cell to cell, across and down, which never crosses itself \c
                 and visits each region exactly once. A number counts the loop's cells in its \c
                 region. Of two cells that face each other over a border, the loop visits at \c
                 least one."),
          key("The loop joins the middles of cells along rows and columns, and never crosses \c
               itself."),
          tokens([1..sup]), notation([regions]), sizes(7, 4..10), options([rows, columns]),
          density(45),
          grades([easy-(4..5), medium, hard, expert])
        ]).

country_road(Puzzle) -->
    { board(Puzzle, Tokens), region_map(Puzzle, Tokens, Regions), borders(Tokens, Regions, Pairs),
      written(Tokens, Numbers)
    },
    cell_lines(Tokens, Lines),
    one_loop(Lines),
    foldl(entered_once(Lines), Regions),
    foldl(not_both_missed(Lines), Pairs),
    region_clues(Tokens, Regions, visits(Lines)),
    drawing(findall(note(Cell, N), member(Cell-N, Numbers))),
    solution(strokes(Lines)).

entered_once(Lines, Region) -->
    { Region = [First|_],
      findall(Cell-Way, ( member(Cell, Region), next_cell(Way, Cell, Next),
                          \+ memberchk(Next, Region)
                        ), Exits),
      pairs_keys_values(Exits, Cells, Ways),
      maplist(line_from(Lines), Cells, Ways, Xs)
    },
    rule("the one visit to the region at ~w"-[First], sum(Xs) #= 2).

not_both_missed(Lines, A-B) -->
    { on_line(Lines, A, Here), on_line(Lines, B, There) },
    rule("the border at ~w"-[edge(A, B)], Here #\/ There).

visits(Lines, Region, Count, count(Tests) #= Count) :- maplist(on_line(Lines), Region, Tests).

:- draft('country-road', draft_country_road).

draft_country_road(Request, Facts, givens) :-
    luck(Request, Luck),
    lucky_regions(Luck, 2..5, Regions),
    region_facts(Regions, Facts).
