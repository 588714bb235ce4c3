:- module(pyrules_link_writing, [write_link/2]).
:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(assoc), [del_assoc/4, gen_assoc/3, get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2, nth1/3, reverse/2]).
:- use_module('../geometry/cells', [next_cell/3, written/2]).
:- use_module('../model/boards', [board_in/2, board_size/3]).
:- use_module('../model/description', [directive_type/3]).
:- use_module('../model/notation', [token_text/4]).
:- use_module('../model/sites', [site_name/2]).
:- use_module('../model/statements', [refuse/3]).
:- use_module('../services/findings', [find/1]).
:- use_module(codes, [write_tokens//2]).
:- use_module(forms, [link_form/2, must_have_side/3]).
:- use_module(parts, [gap_sign/4, margin/2, passage/5, passages/2, walled_rooms/3]).

/** <module> From the facts of a puzzle to its link

Every fact becomes marks, and each passage takes those at its sites. One that is left
over is something that the link cannot carry.
*/

%!  write_link(+Kind, +Facts) is det.
%
%   Finds link(Text), which is what follows the `?` of the address.

write_link(Kind, Facts) :-
    link_form(Kind, Form),
    Form = form(_, _, Description, Name, Parts),
    must_have_no_rules(Facts),
    facts_size(Facts, Height-Width),
    must_have_side(Form, Height-Width, puzzle),
    findall(Mark, ( member(Fact, Facts), mark(Fact, Description, Mark) ), Own),
    findall(Wall-wall, wall(Facts, Wall), Listed, Own),
    sort(Listed, Pairs),
    list_to_assoc(Pairs, Marks),
    must_be_walled(Form, Facts, Height-Width, Marks),
    passages(Parts, Passages),
    catch(body(Passages, Height-Width, Marks, Body), unspellable(Site, Token),
          cannot_carry(Form, Site, Token)),
    margin(Parts, Margin),
    Columns is Width - Margin,
    Rows is Height - Margin,
    format(atom(Text), "~w/~d/~d/~s", [Name, Columns, Rows, Body]),
    find(link(Text)).

must_have_no_rules(Facts) :-
    (   findall(Line, member(clue(Line, _), Facts), [First|Others])
    ->  length(Others, Count),
        ( Count =:= 0 -> More = "" ; format(string(More), ", or the ~D more below it", [Count]) ),
        refuse(line(First), "a link cannot carry this formal rule~w", [More])
    ;   true
    ).

facts_size(Facts, Height-Width) :-
    (   board_in(Facts, Tokens)
    ->  board_size(Tokens, Height, Width)
    ;   memberchk(rows(Rows), Facts), memberchk(columns(Columns), Facts)
    ->  maplist(length, [Rows, Columns], [Height, Width])
    ;   refuse(puzzle, "a link needs the size of the board; add a line such as `size 4`", [])
    ).

mark(board(Tokens), _, Mark) :- !, written(Tokens, Marks), member(Mark, Marks).
mark(signs(Signs), _, gap(A, B)-Order) :- !,
    member(sign(A, B, Sign), Signs),
    gap_sign(A, B, Order, Sign).
mark(Fact, _, run(Name, Line, Place)-Run) :-
    Fact =.. [Name, Lines], memberchk(Name, [rows, columns]), !,
    nth1(Line, Lines, Runs),
    reverse(Runs, Backwards),
    nth1(Place, Backwards, Run).
mark(Fact, Description, Mark) :-
    Fact =.. [Name, Value], directive_type(Description, Name, Type),
    memberchk(Type, [rim, number, cells]),
    !,
    directive_mark(Type, Name, Value, Mark).
mark(Fact, _, directive(Name)-stated) :-
    functor(Fact, Name, _),
    \+ memberchk(Name, [size, regions, region]).

directive_mark(rim, Side, Tokens, rim(Side, Index)-Token) :-
    nth1(Index, Tokens, Token), Token \== '.'.
directive_mark(number, Name, N, number(Name)-N).
directive_mark(cells, Name, Sites, item(Name, Span)-white) :-
    member(Site, Sites),
    ( Site = cell(R, C) -> Span = span(R, C, R, C) ; Span = Site ).

wall(Facts, wall(A, B)) :-
    findall(Cell-Name, ( member(region(Name, Cells), Facts), member(Cell, Cells) ), Pairs),
    list_to_assoc(Pairs, Owners),
    member(A-Name, Pairs),
    member(Way, [east, south]),
    next_cell(Way, A, B),
    get_assoc(B, Owners, Other),
    Other \== Name.

must_be_walled(Form, Facts, Size, Marks) :-
    findall(Room, ( member(region(_, Cells), Facts), msort(Cells, Room) ), Regions),
    (   ( Regions == [] ; walled_rooms(Size, Marks, Rooms), msort(Regions, Rooms) )
    ->  true
    ;   Form = form(_, _, _, _, Parts), memberchk(regions, Parts)
    ->  refuse(regions, "a link cannot carry a map with holes, or a region in pieces", [])
    ;   cannot_carry(Form, directive(regions), stated)
    ).

body(Passages, Size, Marks, Body) :-
    phrase(spelt(Passages, Size, Marks, Marks, Left), Body),
    ( gen_assoc(Site, Left, Token) -> throw(unspellable(Site, Token)) ; true ).

spelt([], _, _, Left, Left) --> [].
spelt([Passage|Passages], Size, Marks, Left0, Left) -->
    { passage(Passage, Size, Marks, Code, Sites), foldl(taken, Sites, Pairs, Left0, Left1) },
    write_tokens(Code, Pairs),
    spelt(Passages, Size, Marks, Left1, Left).

taken(room(Cells), Cell-Token, Marks0, Marks) :-
    member(Cell, Cells), del_assoc(Cell, Marks0, Token, Marks), !.
taken(Site, Site-Token, Marks0, Marks) :- del_assoc(Site, Marks0, Token, Marks), !.
taken(Site, Site-'.', Marks, Marks).

cannot_carry(form(Kind, Module, Description, _, _), Site, Token) :-
    ( Token == '.' -> Text = blank ; token_text(Module, Description, Token, Text) ),
    mark_words(Site, Text, Where, Format-Arguments),
    format(string(Words), Format, Arguments),
    refuse(Where, "a link for ~w cannot carry ~w", [Kind, Words]).

mark_words(Site, Text, Site, "the ~w at ~w"-[Text, Name]) :- Site = cell(_, _), !,
    site_name(Site, Name).
mark_words(room([Cell|_]), _, Cell, "a region with no number"-[]).
mark_words(rim(Side, Index), Text, rim(Side, Index), "the ~w in `~w`"-[Text, Side]).
mark_words(run(Name, Line, _), _, Name, "the excess in entry ~w of `~w`"-[Line, Name]).
mark_words(wall(_, _), _, regions, "`regions`"-[]).
mark_words(gap(A, _), _, A, "signs between cells"-[]).
mark_words(item(Name, _), _, Name, "this `~w`"-[Name]).
mark_words(number(Name), blank, puzzle, "a puzzle with no `~w`"-[Name]) :- !.
mark_words(number(Name), Text, Name, "`~w ~w`"-[Name, Text]).
mark_words(directive(Name), _, Name, "`~w`"-[Name]).
