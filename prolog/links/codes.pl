:- module(pyrules_link_codes, [is_code/1, read_tokens//3, write_tokens//2]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3]).
:- use_module('../constraints/vocabulary', [op(_, _, ..)]).

/** <module> How a link spells a sequence of tokens

A *code* is a set of *syllables*. Each is a few characters that stand for some tokens,
and for the blanks after them. One grammar rule both reads and writes them.
*/

%!  is_code(@Code) is semidet.
%
%   Code is one that a kind may name.

is_code(Code) :- memberchk(Code, [hex(_), small(_), base32, base36, arrows]).
is_code(packed(Tokens)) :- is_list(Tokens), packing(Tokens, _, _).

% Which of Tokens and Blanks are known decides the direction. The first that fits is written.
syllable(hex(_), [N], 0) -->
    figures(16, 1, N) ; "-", figures(16, 2, N) ; "+", figures(16, 3, N).
syllable(hex(Unknown), [Unknown], 0) --> ".".
syllable(hex(_), [], Blanks) --> from(g, 1..20, Blanks).

syllable(small(_), [N], 0) --> from('0', 0..4, N).
syllable(small(_), [N], 1) --> from('5', 0..4, N).
syllable(small(_), [N], 2) --> from(a, 0..4, N).
syllable(small(Unknown), [Unknown], 0) --> ".".
syllable(small(_), [], Blanks) --> from(g, 1..20, Blanks).

syllable(base32, [N], 0) --> figures(32, 1, N) ; "-", figures(32, 2, N).

syllable(base36, [N], 0) --> figures(36, 1, N) ; "-", figures(36, 2, N).
syllable(base36, [?], 0) --> "%".
syllable(base36, [], 1) --> ".".

syllable(arrows, [arrow(N, Way)], 0) -->
    { nth1(Index, [north, south, west, east], Way) },
    ( from('1', 1..4, Index), figures(16, 1, N) ; from('6', 1..4, Index), figures(16, 2, N) ).
% With no number or no way, a clue is only a wall.
syllable(arrows, [Wall], 0) --> { Wall = (?) ; Wall = 'X' }, "0.".
syllable(arrows, [?], 0) --> from('1', 1..4, _), "." ; "0", figures(16, 1, _).
syllable(arrows, [], Blanks) --> from(a, 1..26, Blanks).

syllable(packed(Choices), Tokens, 0) -->
    { packing(Choices, Count, Base), length(Tokens, Count) },
    (   { ground(Tokens) }
    ->  { packed(Tokens, Choices, 0, N) }, figures(Base, 1, N)
    ;   figures(Base, 1, N), { unpacked(Tokens, Choices, Base, N) }
    ).

syllable(totals, [Wall], 0) --> { Wall = 'X' ; Wall = totals(none, none) }, ".".
syllable(totals, [totals(Down, Across)], 0) --> total(Down), total(Across).
syllable(totals, [], Blanks) --> from(k, 1..16, Blanks).
syllable(down, [Token], 0) --> { Token = 'X', N = none ; Token = totals(N, none) }, total(N).
syllable(across, [Token], 0) --> { Token = 'X', N = none ; Token = totals(none, N) }, total(N).
syllable(implied, [Wall], 0) --> { Wall = 'X' ; Wall = totals(none, none) }.

syllable(signs, [less], 0) --> "g".
syllable(signs, [greater], 0) --> "h".
syllable(signs, [], Blanks) --> from(i, 1..18, Blanks).

syllable(dots, [Colour], Blanks) -->
    { nth0(Odd, [white, black], Colour), between(0, 7, Blanks), N is 2 * Blanks + Odd },
    figures(16, 1, N).
syllable(dots, [], Blanks) --> from(g, 1..20, Blanks).

syllable(decimal, [N], 0) --> { between(0, 99, N), format(codes(Codes), "~d/", [N]) }, word(Codes).

total(none) --> "0".
total(N) --> from('0', 0..19, N) ; from('A', 20..45, N).

packing([_, _], 5, 32).
packing([_, _, _], 3, 27).

packed([], _, N, N).
packed([Token|Tokens], Choices, N0, N) :-
    nth0(Digit, Choices, Token),
    length(Choices, Radix),
    N1 is N0 * Radix + Digit,
    packed(Tokens, Choices, N1, N).

unpacked([], _, _, _).
unpacked([Token|Tokens], Choices, Range, N) :-
    length(Choices, Radix),
    Unit is Range // Radix,
    divmod(N, Unit, Digit, Rest),
    nth0(Digit, Choices, Token),
    unpacked(Tokens, Choices, Unit, Rest).

% One character. First stands for Low, and those after it, with `a` after `9`, for the rest.
from(First, Low..High, N) -->
    [Code],
    { char_code(First, FirstCode),
      figure(Start, FirstCode),
      (   nonvar(Code)
      ->  figure(Index, Code), N is Low + Index - Start, between(Low, High, N)
      ;   integer(N), between(Low, High, N), Index is Start + N - Low, figure(Index, Code)
      )
    }.

figure(Index, Code) :-
    Figures = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    ( nonvar(Code) -> char_code(Char, Code) ; true ),
    once(sub_atom(Figures, Index, 1, _, Char)),
    char_code(Char, Code).

figures(Base, 1, N) --> !, { Most is Base - 1 }, from('0', 0..Most, N).
figures(Base, Width, N) -->
    { Fewer is Width - 1, ( var(N) -> true ; integer(N), divmod(N, Base, Front, Last) ) },
    figures(Base, Fewer, Front),
    figures(Base, 1, Last),
    { N is Front * Base + Last }.

word(Codes, Text, Rest) :- append(Codes, Rest, Text).

%!  read_tokens(+Code, +Sites, -Marks)// is det.
%
%   Marks has mark(Site, Token, Offset) for each of Sites that is not blank. The state
%   of the rule is Offset-Codes, the text that is left.
%
%   @throws misspelt(Why, Offset), where Why is `short`, `long` or `character`.

read_tokens(_, [], [], Text, Text) :- !.
read_tokens(Code, Sites0, Marks, Offset-Codes, Text) :-
    (   syllable(Code, Tokens, Blanks, Codes, Rest)
    ->  true
    ;   is_cut_short(Code, Codes)
    ->  length(Codes, Length), End is Offset + Length, throw(misspelt(short, End))
    ;   throw(misspelt(character, Offset))
    ),
    marked(Tokens, Offset, Sites0, Sites1, Marks, More),
    length(Skipped, Blanks),
    (   append(Skipped, Sites, Sites1)
    ->  true
    ;   Tokens \== []
    ->  Sites = []
    ;   throw(misspelt(long, Offset))
    ),
    advanced(Codes, Rest, Offset, Next),
    read_tokens(Code, Sites, More, Next-Rest, Text).

is_cut_short(Code, Codes) :-
    member(Ending, [`000`, `/`]),
    append(Codes, Ending, Longer),
    syllable(Code, _, _, Longer, _).
is_cut_short(_, []).

marked([Token|Tokens], Offset, [Site|Sites0], Sites, Marks, More) :- !,
    ( Token == '.' -> Marks = Others ; Marks = [mark(Site, Token, Offset)|Others] ),
    marked(Tokens, Offset, Sites0, Sites, Others, More).
marked(_, _, Sites, Sites, Marks, Marks).

advanced(Codes, Rest, Offset, Offset) :- same_term(Codes, Rest), !.
advanced([_|Codes], Rest, Offset0, Offset) :-
    Offset1 is Offset0 + 1,
    advanced(Codes, Rest, Offset1, Offset).

%!  write_tokens(+Code, +Pairs)// is det.
%
%   Lists the characters for the tokens of Pairs, which are Site-Token.
%
%   @throws unspellable(Site, Token)

write_tokens(_, []) --> !.
write_tokens(Code, Pairs) -->
    (   { opening(Code, Pairs, Tokens, After), skipped(After, 0, Tokens, Blanks, Rest) },
        syllable(Code, Tokens, Blanks)
    ->  write_tokens(Code, Rest)
    ;   { culprit(Code, Pairs, Site-Token), throw(unspellable(Site, Token)) }
    ).

opening(packed(Choices), Pairs, Tokens, After) :- !,
    packing(Choices, Count, _),
    length(Tokens, Count),
    Choices = [Padding|_],
    taken(Tokens, Padding, Pairs, After).
opening(_, [Site-Token|Pairs], Tokens, After) :-
    ( Token == '.' -> Tokens = [], After = [Site-Token|Pairs] ; Tokens = [Token], After = Pairs ).

taken([Token|Tokens], Padding, [_-Token|Pairs], After) :- !, taken(Tokens, Padding, Pairs, After).
taken(Tokens, Padding, After, After) :- maplist(=(Padding), Tokens).

% The most blanks first. As on the site, a token's blanks may run past the end.
skipped(Pairs, Count, Tokens, Blanks, Rest) :-
    Count < 26,
    ( Pairs = [_-'.'|Others] ; Pairs == [], Tokens \== [], Others = [] ),
    Next is Count + 1,
    skipped(Others, Next, Tokens, Blanks, Rest).
skipped(Rest, Blanks, _, Blanks, Rest).

culprit(packed(Choices), [_-Token|Pairs], Pair) :- memberchk(Token, Choices), !,
    culprit(packed(Choices), Pairs, Pair).
culprit(_, [Pair|_], Pair).
