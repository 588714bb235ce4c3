:- module(pyrules_rules, []).
:- use_module(library(programs/program), [program//1]).
:- use_module(library(pyrules)).

/** <module> Facts, rules and choices of the user's own */

:- kind(rules, program,
        [ rules("State facts and rules, and then ask what follows or choose what fits."),
          notation([no_board, program]), options([])
        ]).
