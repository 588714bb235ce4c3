:- module(pyrules_star_battle, []).
:- use_module(library(pyrules)).

:- kind('star-battle', star_battle,
        [ names([starbattle, 'two-not-touch']),
          link([starbattle], [number(stars), regions]),
          rules("Place the stated number of stars in each row, column and outlined region. Stars \c
                 never touch, not even at a corner."),
          key("`stars` says how many each has."),
          tokens(['.']), directives([stars-number]), notation([square, regions]), sizes(7, 5..10),
          options([rows, columns]), density(50),
          grades([medium, hard])
        ]).

star_battle(Puzzle) -->
    { square_board(Puzzle, Side, Tokens), region_map(Puzzle, Tokens, Regions),
      (   fact(Puzzle, stars(Count))
      ->  true
      ;   refuse(puzzle, "say how many stars each row has, with a line such as `stars 2`", [])
      ),
      length(Regions, Found),
      (   Found =:= Side
      ->  true
      ;   refuse(regions, "a board with ~w rows needs as many regions, not ~w", [Side, Found])
      )
    },
    sky(Tokens, Count, Rows),
    region_sums(Rows, Regions, Count),
    solution(shaded(Rows)).

sky(Tokens, Count, Rows) -->
    placing("a star"/"stars", star, Tokens, Rows),
    each_line(starred(Count), Rows),
    kept_apart(stars, touching, Rows).

starred(Count, Line, Xs) --> rule(Line, sum(Xs) #= Count).

:- draft('star-battle', draft_star_battle).

draft_star_battle(Request, [stars(Count)], derived(sky(Blank, Count, Rows), mapped(Count, Rows))) :-
    blank_board(Request.rows, Request.columns, Blank),
    ( memberchk(stars(Count), Request.like) -> true ; Count is 1 + Request.rows // 9 ).

mapped(Count, Rows, Luck, Facts) :-
    regions_with(Luck, Rows, Count, Regions),
    \+ memberchk([_], Regions),
    region_facts(Regions, Facts).
