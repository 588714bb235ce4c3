:- module(pyrules_ripple, []).
:- use_module(library(apply), [maplist/4]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(library(pyrules)).

:- kind(ripple, ripple,
        [ title("Ripple effect"), names(['ripple-effect', hakyuu, hakyukoka]),
          link([ripple], [regions, cells(hex('.'))]),
          rules("Fill each region with the numbers from 1 to its size, once each. If a number \c
                 appears twice in a row or column, at least that many cells lie between the two."),
          key("X is no part of the board."),
          tokens([1..sup, 'X']), notation([regions]), sizes(7, 3..10), attempts(600),
          grades([easy, medium-(4..10), hard-(5..10)])
        ]).

ripple(Puzzle) -->
    { board(Puzzle, Tokens) },
    numbered_regions(Puzzle, Tokens, Rows, Sizes),
    { maplist(pairs_keys_values, Sized, Rows, Sizes) },
    each_line(spaced, Sized),
    solution(Rows).

spaced(Line, Cells) -->
    { phrase(bans(Cells), Bans), conjunction(Bans, All) },
    rule("the spacing in ~w"-[Line], All).

bans([]) --> [].
bans([Cell|Cells]) --> bans_within(Cells, 1, Cell), bans(Cells).

bans_within([Y-Other|Cells], Distance, X-Size) --> { Distance =< Size }, !,
    ( { Distance =< Other } -> [X #\= Y #\/ X #< Distance] ; [] ),
    { Next is Distance + 1 },
    bans_within(Cells, Next, X-Size).
bans_within(_, _, _) --> [].

:- draft(ripple, draft_ripple).

draft_ripple(Request, Facts, givens) :-
    luck(Request, Luck),
    lucky_regions(Luck, 4..6, Regions),
    region_facts(Regions, Facts).
