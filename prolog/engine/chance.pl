:- module(pyrules_chance, [dice/2, roll/3, pick/3, shuffle/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [nth0/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- set_prolog_flag(optimise, true).

/** <module> Repeatable chance

library(random) differs between builds of SWI-Prolog. This is L'Ecuyer's
combination of two multiplicative generators, which needs only small integers
and so gives the same numbers everywhere.
*/

%!  dice(+Seed, -Dice) is det.
%
%   Dice is a source of chance, seeded by a ground term. Backtracking does
%   not rewind it.

dice(Seed, dice(A, B)) :-
    format(string(Text), "~q", [Seed]),
    string_codes(Text, Codes),
    scramble(Codes, 14695981039346656037, Hash),
    A is 1 + (Hash >> 32) mod 2147483562,
    B is 1 + (Hash /\ 0xffffffff) mod 2147483398.

scramble([], Hash, Hash).
scramble([Code|Codes], Hash0, Hash) :-
    Mixed is ((Hash0 xor Code) * 0x9e3779b97f4a7c15) /\ 0xffffffffffffffff,
    Hash1 is Mixed xor (Mixed >> 29),
    scramble(Codes, Hash1, Hash).

%!  roll(+Dice, +Sides:positive_integer, -Number) is det.
%
%   Number is drawn from 0 to Sides - 1.

roll(Dice, Sides, Number) :-
    Dice = dice(A0, B0),
    A is A0 * 40014 mod 2147483563,
    B is B0 * 40692 mod 2147483399,
    nb_setarg(1, Dice, A),
    nb_setarg(2, Dice, B),
    Number is (A - B) mod 2147483562 * Sides // 2147483562.

%!  pick(+Dice, +List, -Element) is semidet.
%
%   Element is drawn from List. Fails if that is empty.

pick(Dice, List, Element) :-
    length(List, Length),
    roll(Dice, Length, Index),
    nth0(Index, List, Element).

%!  shuffle(+Dice, +List, -Shuffled) is det.

shuffle(Dice, List, Shuffled) :-
    maplist(with_random_key(Dice), List, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Shuffled).

with_random_key(Dice, Element, Key-Element) :- roll(Dice, 2147483562, Key).
