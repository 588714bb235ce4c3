:- module(pyrules_cryptarithm, []).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [append/2, list_to_set/2, member/2, nth0/3, nth1/3, reverse/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [pairs_keys_values/3, pairs_values/2]).
:- autoload(library(terms), [mapargs/3]).
:- use_module(library(pyrules)).

/** <module> Cryptarithms: each letter is a different digit

The equations are clues. This kind gives their words a meaning.
*/

:- kind(cryptarithm, cryptarithm,
        [ names([alphametic]),
          rules("Replace each letter with a digit so that the arithmetic is right. A letter is \c
                 the same digit throughout, different letters are different digits, and no \c
                 number of two or more digits starts with 0."),
          key("A letter is the same digit wherever it stands."),
          notation([no_board, equations]), options([words]), attempts(9000),
          grades([easy, medium, hard, expert])
        ]).

cryptarithm(Puzzle) -->
    { facts(Puzzle, clue(_, _), Clues),
      include(has_equation, Clues, Equations),
      foldl(add_words, Equations, [], Words),
      (   Words == []
      ->  ( Clues = [clue(Line, _)|_] -> Where = line(Line) ; Where = puzzle ),
          refuse(Where, "a cryptarithm needs an equation between words of letters, such as \c
                         TO + GO = OUT", [])
      ;   true
      ),
      letters(Words, Letters),
      pairs_keys_values(Digits, Letters, Xs),
      weightiest_first(Words, Ordered),
      findall(First, member([First, _|_], Words), Firsts),
      list_to_set(Firsts, Leading)
    },
    foldl(digit(Digits), Ordered),
    rule("the letters", distinct(Xs)),
    foldl(no_leading_zero(Digits), Leading),
    meanings(meaning(Digits)),
    drawing(picture(Digits)),
    solution(named(Digits)).

picture(Digits) -->
    findall(label(0, Column, Letter), nth1(Column, Digits, Letter-_)),
    { pairs_values(Digits, Xs) },
    squares([Xs]).

has_equation(clue(_, equation(_, _))).
has_equation(clue(_, and(Parts))) :- once(sub_term(equation(_, _), Parts)).

add_words(clue(Line, Equation), Words0, Words) :-
    findall(Word, ( sub_term(name(Name), Equation), atom_chars(Name, Word) ), New),
    append([Words0, New], Words),
    letters(Words, Letters),
    length(Letters, Count),
    (   Count =< 10
    ->  true
    ;   refuse(line(Line), "this makes ~w different letters, but there are only ten digits",
               [Count])
    ).

letters(Words, Letters) :-
    append(Words, All),
    list_to_set(All, Letters).

% The search takes variables in order, and the leftmost digits decide the most.
weightiest_first(Words, Letters) :-
    findall(Place-Letter,
            ( member(Word, Words), reverse(Word, Backwards), nth0(Place, Backwards, Letter) ),
            Placed),
    sort(1, @>=, Placed, Sorted),
    pairs_values(Sorted, All),
    list_to_set(All, Letters).

digit(Digits, Letter) --> { memberchk(Letter-X, Digits) }, variable(Letter, X, 0..9).

no_leading_zero(Digits, Letter) -->
    { memberchk(Letter-X, Digits) },
    rule("the leading ~w"-[Letter], X #\= 0).

meaning(Digits, name(Name), sum(Terms)) -->
    { upcase_atom(Name, Word),
      atom_chars(Word, Letters),
      reverse(Letters, Backwards),
      foldl(place_value(Digits), Backwards, Terms, 1, _)
    }.
meaning(_, equation(Left, Right), Left #= Right) -->
    (   { sub_term(Term, Left - Right), compound(Term), Term = A * B, \+ ground(A), \+ ground(B) }
    ->  foldl(last_digits(Left - Right), [10, 100, 1000])
    ;   []
    ).

place_value(Digits, Letter, Weight * X, Weight, Next) :-
    memberchk(Letter-X, Digits),
    Next is Weight * 10.

% The size of a product says little about its last digits, so those are stated apart.
last_digits(Difference, Modulus) -->
    { reduced(Modulus, Difference, Reduced) },
    implied(Reduced mod Modulus #= 0).

reduced(_, X, X) :- var(X), !.
reduced(Modulus, N, R) :- integer(N), !, R is N mod Modulus.
reduced(Modulus, N * _, 0) :- integer(N), N mod Modulus =:= 0, !.
reduced(Modulus, sum(Es), sum(Rs)) :- !, maplist(reduced(Modulus), Es, Rs).
reduced(Modulus, E, R) :- mapargs(reduced(Modulus), E, R).

:- draft(cryptarithm, draft_sum).

draft_sum(Request, [clue(1, equation(add([name(A), name(B)]), name(Sum)))], nothing) :-
    _{words: Words, dice: Dice} :< Request,
    between(1, 1000, _),
    maplist(pick(Dice, Words), [A, B, Sum]),
    maplist(atom_chars, [A, B, Sum], Spelt),
    maplist(length, Spelt, [LengthA, LengthB, Length]),
    Carry is Length - max(LengthA, LengthB),
    between(0, 1, Carry),
    letters(Spelt, Letters),
    \+ nth0(10, Letters, _).
