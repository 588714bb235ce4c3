:- module(pyrules_legend, [legend/2, legend_entry/5, token_words/4, token_look/4]).
:- use_module(library(apply), [foldl/4]).
:- use_module(library(assoc), [empty_assoc/1, gen_assoc/3, get_assoc/3, put_assoc/4]).
:- use_module(notation, [token_text/4]).

/** <module> What a kind's symbols and tokens stand for, in words and in the picture */

%!  legend(+Notes, -Legend) is det.

legend(Notes, legend(Module, Description, Entries)) :-
    memberchk(kind(Module, Description), Notes),
    empty_assoc(None),
    foldl(add_entry, Notes, None, Entries).

add_entry(stands_for(Symbol, Words, Sign), Entries0, Entries) :- !,
    ( Words = One/Several -> true ; One = Words, Several = Words ),
    put_assoc(Symbol, Entries0, entry(One, Several, Sign), Entries).
add_entry(_, Entries, Entries).

%!  legend_entry(+Legend, ?Symbol, -One, -Several, -Sign) is nondet.

legend_entry(legend(_, _, Entries), Symbol, One, Several, Sign) :-
    gen_assoc(Symbol, Entries, entry(One, Several, Sign)).

%!  token_words(+Legend, +Site, +Token, -Words) is det.
%!  token_look(+Legend, +Site, +Token, -Look) is det.
%
%   Look is sign(Sign) or text(Text). A token with no entry is called and drawn as it is written.

token_words(legend(Module, Description, Entries), Site, Token, Words) :-
    (   entry_at(Site, Token, Entries, entry(Words, _, _))
    ->  true
    ;   token_text(Module, Description, Token, Words)
    ).

token_look(legend(Module, Description, Entries), Site, Token, Look) :-
    (   entry_at(Site, Token, Entries, entry(_, _, Sign)), \+ memberchk(Sign, [none, text])
    ->  Look = sign(Sign)
    ;   token_text(Module, Description, Token, Text),
        Look = text(Text)
    ).

% A number on the rim counts something, whatever it stands for in a cell.
entry_at(Site, Token, Entries, Entry) :-
    \+ ( Site = rim(_, _), integer(Token) ),
    get_assoc(Token, Entries, Entry).
