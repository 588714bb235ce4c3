:- module(pyrules_notation,
          [read_facts//4, written_facts/4, token_text/4, is_token/3, forms_words/2, numeral//1]).
:- use_module(library(apply), [exclude/3, foldl/4, foldl/5, maplist/3]).
:- use_module(library(lists), [append/3, member/2, nth1/3]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/vocabulary', [op(_, _, ..)]).
:- use_module(boards, [each_cell//3]).
:- use_module(description, [described/2, directive_type/3]).
:- use_module(labels, [listed/3]).
:- use_module(statements, [problem//3]).

/** <module> A kind's own tokens and directives, read and written

Python passes a board as rows of integers and words in capitals, and a kind's own
directive as Name(Items). Module is where the kind's grammar rules are.
*/

%!  read_facts(+Module, +Description, +Written, -Facts)// is det.
%
%   Lists a problem for each token or item that the kind does not know. A 0 that is no token
%   is a blank, unless the board has other blanks. The rim takes numbers, and the tokens.

read_facts(Module, Description, Written, Facts) -->
    { described(Description, tokens(Forms)), described(Description, directives(Directives)) },
    (   { Forms == [], Directives == [] }
    ->  { Facts = Written }
    ;   foldl(read_fact(Module, Description, Forms, Written), Written, Facts)
    ).

read_fact(Module, Description, Forms, Written, board(Words), board(Tokens)) --> { Forms \== [] }, !,
    { ( member(Row, Words), memberchk('.', Row) -> Blanks = ['.'] ; Blanks = ['.', 0] ),
      phrase(each_cell(read_token(Module, Forms, Blanks), Words, Tokens), Unread)
    },
    (   { Unread \== [], described(Description, notation(Traits)), memberchk(regions, Traits),
          nth1(R, Words, Letters), is_of_map(Letters, R, Unread)
        }
    ->  stray_map(Written, R)
    ;   { sort(1, @<, Unread, Different) },
        foldl(unread(Forms), Different)
    ).
read_fact(Module, Description, Forms, _, Written, Fact) -->
    { Written =.. [Name, Items], directive_type(Description, Name, Type) },
    !,
    { ( Type == rim -> maplist(rim_token(Module, Forms), Items, Read) ; Read = Items ) },
    (   { nth1(Index, Read, Item), \+ is_item(Type, Index, Item) }
    ->  { usage(Type, Forms, Usage) },
        problem(item(Name, Index), "`~w` takes ~w", [Name, Usage])
    ;   []
    ),
    { ( Type == number -> Read = [Value|_] ; Value = Read ), Fact =.. [Name, Value] }.
read_fact(_, _, _, _, Fact, Fact) --> [].

read_token(Module, Forms, Blanks, Row, Column, Word, Token) -->
    (   { Word \== '.', member(Form, Forms), reads(Form, Module, Word, Token) }
    ->  []
    ;   { memberchk(Word, Blanks) }
    ->  { Token = '.' }
    ;   [Word-cell(Row, Column)]
    ).

unread(Forms, Word-Cell) -->
    { forms_words(Forms, Words), append(Words, ['. for a blank'], All), listed(All, or, Text) },
    problem(Cell, "~w cannot stand here; write ~w", [Word, Text]).

is_of_map(Letters, R, Unread) :-
    Letters = [_, _|_],
    forall(nth1(C, Letters, Letter),
           ( memberchk(Letter-cell(R, C), Unread), atom(Letter), sub_atom(Letter, 0, 1, _, First),
             char_type(First, alnum)
           )).

stray_map(Written, R) -->
    (   { memberchk(regions(_, _), Written) }
    ->  problem(row(R), "this looks like more of the map, which ends at a blank line; \c
                         remove that line", [])
    ;   problem(row(R), "this looks like a map; write `regions` on the line above it", [])
    ).

% Token is left unbound if the item is none.
rim_token(Module, Forms, Item, Token) :-
    (   ( Item == '.' ; is_item(numbers, 1, Item) )
    ->  Token = Item
    ;   atomic(Item),
        ( atom(Item) -> upcase_atom(Item, Word) ; Word = Item ),
        member(Form, Forms),
        reads(Form, Module, Word, Token)
    ->  true
    ;   true
    ).

reads(Low..High, _, N, N) :- integer(N), N >= Low, ( High == sup -> true ; N =< High ).
reads(form(Name, _), Module, Word, Token) :-
    atom_codes(Word, Codes),
    Rule =.. [Name, Token],
    as_user(phrase(Module:Rule, Codes)).
reads(Word, _, Word, Word) :- atom(Word).
reads('X', _, #, 'X').

%!  forms_words(+Forms, -Words:list) is det.
%
%   Words say how each form of token is written.

forms_words(Forms, Words) :- exclude(==('.'), Forms, Others), maplist(form_words, Others, Words).

form_words(Low..High, Words) :- !,
    (   High == sup
    ->  format(atom(Words), "a number from ~w up", [Low])
    ;   format(atom(Words), "a number from ~w to ~w", [Low, High])
    ).
form_words(form(_, Example), Example) :- !.
form_words(Word, Word).

is_item(number,  1, N) :- is_item(numbers, 1, N).
is_item(numbers, _, N) :- integer(N), N >= 0.
is_item(rim,     _, Token) :- nonvar(Token).
is_item(cells,   _, Cells) :- Cells = cell(_, _) ; Cells = span(_, _, _, _).
is_item(words,   _, Word) :- atom(Word), Word \== '.'.

usage(number,  _, 'one whole number').
usage(numbers, _, 'whole numbers, such as 4 3 3').
usage(cells,   _, 'cells or spans, such as r1c1 r2c3:r3c4').
usage(words,   _, 'words').
usage(rim, Forms, Usage) :-
    ( member(Form, Forms), Form \= _.._, Form \== '.' -> Clue = clue ; Clue = number ),
    format(atom(Usage), "a ~w for each line, or . for none, with spaces between", [Clue]).

%!  written_facts(+Module, +Description, +Facts, -Written) is det.
%
%   The inverse of read_facts//4.

written_facts(Module, Description, Facts, Written) :-
    maplist(written_fact(Module, Description), Facts, Written).

written_fact(Module, Description, board(Tokens), board(Words)) :- !,
    maplist(maplist(token_text(Module, Description)), Tokens, Words).
written_fact(Module, Description, Fact, Written) :-
    Fact =.. [Side, Tokens],
    directive_type(Description, Side, rim),
    !,
    maplist(token_text(Module, Description), Tokens, Words),
    Written =.. [Side, Words].
written_fact(_, Description, Fact, Written) :-
    Fact =.. [Name, N],
    directive_type(Description, Name, number),
    !,
    Written =.. [Name, [N]].
written_fact(_, _, Fact, Fact).

%!  token_text(+Module, +Description, +Token, -Text:atomic) is det.

token_text(Module, Description, Token, Text) :-
    (   compound(Token),
        described(Description, tokens(Forms)),
        member(form(Name, _), Forms),
        Rule =.. [Name, Token],
        as_user(phrase(Module:Rule, Codes))
    ->  atom_codes(Text, Codes)
    ;   atomic(Token)
    ->  Text = Token
    ;   format(atom(Text), "~w", [Token])
    ).

%!  is_token(+Module, +Description, +Token) is semidet.
%
%   Token can be written on the kind's board, and reads back as itself.

is_token(Module, Description, Token) :-
    described(Description, tokens(Forms)),
    (   Forms == []
    ->  atomic(Token)
    ;   token_text(Module, Description, Token, Word),
        once(( member(Form, Forms), reads(Form, Module, Word, Read) )),
        Read == Token
    ).

%!  numeral(?Number)// is semidet.
%
%   Reads a whole number, or writes it if it is known.

numeral(N) --> { nonvar(N) }, !, { integer(N), number_codes(N, Codes) }, codes(Codes).
numeral(N) --> digit(First), digits(Rest), { number_codes(N, [First|Rest]) }.

codes(Codes, Text, Rest) :- append(Codes, Rest, Text).

digits([Digit|Digits]) --> digit(Digit), !, digits(Digits).
digits([]) --> [].

digit(Code) --> [Code], { between(0'0, 0'9, Code) }.
