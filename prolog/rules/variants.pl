:- module(pyrules_variants, []).
:- use_module(lines, []).
:- use_module(dots, []).
:- use_module(rim, []).

/** <module> The rules of variant sudoku, for any kind with cells

They use nothing but library(pyrules), as a user's file would.
*/
