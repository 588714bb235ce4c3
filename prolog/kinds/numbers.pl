:- module(pyrules_numbers, []).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(pyrules)).

/** <module> Named integers, with no rules but the puzzle's own */

:- kind(numbers, numbers,
        [ rules("Find a whole number for each name, so that all the statements hold."),
          notation([no_board]), options([])
        ]).

numbers(Puzzle) -->
    { facts(Puzzle, let(_, _, _), Lets),
      ( Lets == [] -> refuse(puzzle, "this needs a line such as `let a, b in 1..9`", []) ; true )
    },
    foldl(let, Lets).

let(let(Name, Low, High)) --> variable(Name, _, Low..High).
