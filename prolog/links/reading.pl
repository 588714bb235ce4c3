:- module(pyrules_link_reading, [read_link/2]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(assoc),
              [assoc_to_list/2, empty_assoc/1, get_assoc/3, list_to_assoc/2, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../geometry/cells', [board_of/3]).
:- use_module('../geometry/regions', [region_facts/2]).
:- use_module('../model/boards', [blank_board/3]).
:- use_module('../model/description', [described/2]).
:- use_module('../model/notation', [is_token/3, numeral//1, token_text/4, written_facts/4]).
:- use_module('../model/sites', [site_name/2]).
:- use_module('../model/statements', [refuse/3]).
:- use_module('../services/findings', [find/1]).
:- use_module(codes, [read_tokens//3]).
:- use_module(forms, [link_form/2, must_have_side/3]).
:- use_module(parts, [gap_sign/4, margin/2, passage/5, passages/2, walled_rooms/3]).

/** <module> From a link to the facts of its puzzle

The text after the kind's name is any flags, the width, the height and the body, with
slashes between. A place in it is at(Offset).
*/

%!  read_link(+Kind, +Text) is det.
%
%   Finds fact(Fact) for each of the puzzle's facts, as Python would have read them;
%   spelt(Where, Offset) for each token; and left_out(Offset, Message).

read_link(Kind, Text) :-
    link_form(Kind, Form),
    Form = form(_, Module, Description, _, Parts),
    atom_codes(Text, Codes),
    heading(Form, Codes, Size, Body),
    length(Codes, End),
    length(Body, Length),
    Start is End - Length,
    catch(body(Parts, Size, Start-Body, Spelt, Marks), misspelt(Why, Offset),
          misspelt(Why, Offset, Text, Kind)),
    maplist(must_be_meant(Form), Spelt),
    must_enclose(Size, Marks, Spelt),
    findall(Fact, fact(Parts, Size, Marks, Fact), Facts),
    written_facts(Module, Description, Facts, Written),
    forall(member(Fact, Written), find(fact(Fact))),
    forall(( member(mark(Site, _, At), Spelt), located(Site, Where) ), find(spelt(Where, At))),
    (   memberchk(mark(item(_, _), black, Black), Spelt)
    ->  find(left_out(Black, "the colours of the dots are no part of the rules, and are left out"))
    ;   true
    ).

heading(Form, Codes, Height-Width, Body) :-
    Form = form(_, _, _, _, Parts),
    flags(Parts, Codes, 0, Sized, Offset),
    (   phrase(( numeral(Columns), "/", numeral(Rows) ), Sized, After),
        ( After = [0'/|Body] ; After == [], Body = [] ),
        Columns * Rows > 0
    ->  true
    ;   refuse(at(Offset), "the width and the height should stand here, as in 10/10/", [])
    ),
    margin(Parts, Margin),
    Height is Rows + Margin,
    Width is Columns + Margin,
    catch(blank_board(Height, Width, _), puzzle_errors([_-Message]),
          refuse(at(Offset), "~w", [Message])),
    must_have_side(Form, Height-Width, at(Offset)).

flags(Parts, Codes, Offset0, Rest, Offset) :-
    (   Codes = [First|_], \+ code_type(First, digit), append(Word, [0'/|Others], Codes)
    ->  atom_codes(Flag, Word),
        (   ( Word == [] ; memberchk(flag(Flag), Parts) )
        ->  true
        ;   refuse(at(Offset0), "the flag \"~w\" marks a variant, whose rules pyrules does not \c
                                 know", [Flag])
        ),
        length(Word, Length),
        Offset1 is Offset0 + Length + 1,
        flags(Parts, Others, Offset1, Rest, Offset)
    ;   Rest = Codes, Offset = Offset0
    ).

body(Parts, Size, Text, Spelt, Marks) :-
    passages(Parts, Passages),
    empty_assoc(None),
    read_passages(Passages, Size, Spelt, None, Marks, Text, Offset-Rest),
    ( maplist(==(0'/), Rest) -> true ; throw(misspelt(long, Offset)) ).

read_passages([], _, [], Marks, Marks) --> [].
read_passages([Passage|Passages], Size, Spelt, Marks0, Marks) -->
    { passage(Passage, Size, Marks0, Code, Sites) },
    read_tokens(Code, Sites, Own),
    { foldl(noted, Own, Marks0, Marks1), append(Own, Others, Spelt) },
    read_passages(Passages, Size, Others, Marks1, Marks).

noted(mark(Site, Token, _), Marks0, Marks) :-
    ( Site = room([Cell|_]) -> Key = Cell ; Key = Site ),
    put_assoc(Key, Marks0, Token, Marks).

misspelt(Why, Offset, Text, Kind) :-
    (   ( Why == short ; Why == character, sub_atom(Text, Offset, _, 0, /) )
    ->  refuse(at(Offset), "the link ends before its board is full; it may have been cut short", [])
    ;   Why == long
    ->  refuse(at(Offset), "the link goes on after its board is full; check its size, and that \c
                            nothing was added", [])
    ;   sub_atom(Text, Offset, 1, _, Character),
        refuse(at(Offset), "\"~w\" starts nothing that pyrules reads in a link for ~w",
               [Character, Kind])
    ).

must_be_meant(Form, mark(room([Cell|_]), Token, Offset)) :- !,
    must_be_meant(Form, mark(Cell, Token, Offset)).
must_be_meant(form(Kind, Module, Description, _, _), mark(cell(R, C), Token, Offset)) :-
    (   Token == 0, described(Description, notation(Traits)), memberchk(digits, Traits)
    ;   \+ is_token(Module, Description, Token)
    ),
    !,
    token_text(Module, Description, Token, Text),
    refuse(at(Offset), "this is a ~w at r~wc~w, which pyrules's ~w does not have",
           [Text, R, C, Kind]).
must_be_meant(form(Kind, _, _, _, _), mark(run(_, _, _), ?, Offset)) :- !,
    refuse(at(Offset), "this is a run of unknown length, which pyrules's ~w does not have", [Kind]).
must_be_meant(_, _).

% The site lets a wall end within a region, and some of its rules count such a wall.
must_enclose(Size, Marks, Spelt) :-
    (   memberchk(mark(wall(_, _), _, _), Spelt),
        walled_rooms(Size, Marks, Rooms),
        findall(Cell-First, ( member([First|Cells], Rooms), member(Cell, [First|Cells]) ), Pairs),
        list_to_assoc(Pairs, Owners),
        member(mark(wall(A, B), _, Offset), Spelt),
        get_assoc(A, Owners, Owner),
        get_assoc(B, Owners, Owner)
    ->  maplist(site_name, [A, B], Names),
        refuse(at(Offset), "the wall between ~w and ~w is inside a region, which a map of \c
                            regions cannot show", Names)
    ;   true
    ).

located(cell(R, C), cell(R, C)).
located(room([Cell|_]), Cell).
located(rim(Side, Index), item(Side, Index)).
located(number(Name), Name).

fact(Parts, Height-Width, Marks, Fact) :-
    assoc_to_list(Marks, Pairs),
    findall(cell(R, C)-Token, member(cell(R, C)-Token, Pairs), Cells),
    (   member(Part, Parts), part_fact(Part, Height-Width, Marks, Pairs, Fact)
    ;   ( Cells \== [] ; memberchk(signs, Parts) )
    ->  blank_board(Height, Width, Blank), board_of(Blank, Cells, Tokens), Fact = board(Tokens)
    ;   \+ memberchk(regions, Parts), \+ memberchk(runs, Parts), Fact = size(Height, Width)
    ).

part_fact(regions, Size, Marks, _, Fact) :-
    walled_rooms(Size, Marks, Rooms),
    region_facts(Rooms, Facts),
    member(Fact, Facts).
part_fact(rim(Sides, Code), Size, Marks, _, Fact) :-
    member(Side, Sides),
    passage(rim([Side], Code), Size, Marks, _, Sites),
    findall(Token, ( member(Site, Sites), token_at(Marks, Site, Token) ), Tokens),
    \+ maplist(==('.'), Tokens),
    Fact =.. [Side, Tokens].
part_fact(number(Name), _, Marks, _, Fact) :- get_assoc(number(Name), Marks, N), Fact =.. [Name, N].
part_fact(dots(Name), _, _, Pairs, Fact) :-
    findall(Site, ( member(item(Name, Span)-_, Pairs), least_form(Span, Site) ), Sites),
    Sites \== [],
    Fact =.. [Name, Sites].
part_fact(signs, _, _, Pairs, signs(Signs)) :-
    findall(sign(A, B, Sign), ( member(gap(A, B)-Order, Pairs), gap_sign(A, B, Order, Sign) ),
            Signs),
    Signs \== [].
part_fact(runs, Height-Width, Marks, _, Fact) :-
    member(Name-Count-Length, [rows-Height-Width, columns-Width-Height]),
    findall(Runs, ( between(1, Count, Line), line_runs(Marks, Name, Line, Length, Runs) ), Lines),
    Fact =.. [Name, Lines].

token_at(Marks, Site, Token) :- ( get_assoc(Site, Marks, Found) -> Token = Found ; Token = '.' ).

least_form(span(R, C, R, C), cell(R, C)) :- !.
least_form(Span, Span).

line_runs(Marks, Name, Line, Length, Runs) :-
    findall(Run,
            ( between(1, Length, Place), get_assoc(run(Name, Line, Place), Marks, Run), Run > 0 ),
            Backwards),
    reverse(Backwards, Runs).
