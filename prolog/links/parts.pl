:- module(pyrules_link_parts,
          [is_part/1, margin/2, passages/2, passage/5, walled_rooms/3, gap_sign/4]).
:- use_module(library(assoc), [get_assoc/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, subset/2]).
:- use_module('../geometry/areas', [parts/3]).
:- use_module(codes, [is_code/1]).

/** <module> Which sites each part of a link runs through

A link holds *marks*, each a token at a site. Besides cells and the rim, the sites are:

  - wall(A, B) and gap(A, B), between two cells, for regions and for signs;
  - room(Cells): any cell of a region, and when read its first;
  - item(Name, Span) and number(Name), for the kind's own directives;
  - run(Name, Line, Place), where Name is `rows` or `columns`, and the last run has place 1.

Size is Height-Width of the board. docs/links.md describes the parts.
*/

%!  is_part(@Part) is semidet.

is_part(Part) :- memberchk(Part, [regions, totals, signs, runs]).
is_part(Part) :- member(Part, [cells(Code), corners(Code), region_numbers(Code)]), is_code(Code).
is_part(rim(Sides, Code)) :-
    is_list(Sides), subset(Sides, [top, bottom, left, right]), is_code(Code).
is_part(Part) :- member(Part, [number(Name), dots(Name), flag(Name)]), atom(Name).
is_part(sides(Sides)) :- is_list(Sides), maplist(integer, Sides).

%!  margin(+Parts, -Margin) is det.
%
%   The board has Margin more rows and columns than its link says.

margin(Parts, Margin) :-
    ( ( memberchk(corners(_), Parts) ; memberchk(totals, Parts) ) -> Margin = 1 ; Margin = 0 ).

%!  passages(+Parts, -Passages) is det.
%
%   A *passage* is spelt in one code, and starts at a new character.

passages(Parts, Passages) :- findall(Passage, ( member(Part, Parts), in(Part, Passage) ), Passages).

in(regions, walls(Way)) :- !, member(Way, [east, south]).
in(totals, Passage) :- !,
    member(Passage, [inner_totals, top_totals, left_totals, bare_margin]).
in(corners(Code), cells(Code)) :- !.
in(Part, Part) :- Part \= flag(_), Part \= sides(_).

%!  passage(+Passage, +Size, +Marks:assoc, -Code, -Sites) is det.
%
%   Passage has a token for each of Sites. Marks has at least those of earlier passages.

passage(Passage, Size, Marks, Code, Sites) :-
    code(Passage, Code),
    findall(Site, site(Passage, Size, Marks, Site), Sites).

code(cells(Code), Code).
code(rim(_, Code), Code).
code(region_numbers(Code), Code).
code(walls(_), packed(['.', wall])).
code(number(_), decimal).
code(dots(_), dots).
code(signs, signs).
code(runs, hex(?)).
code(inner_totals, totals).
code(top_totals, down).
code(left_totals, across).
code(bare_margin, implied).

site(cells(_), Size, _, Cell) :- cell(Size, Cell).
site(rim(Sides, _), Height-Width, _, rim(Side, Index)) :-
    member(Side, Sides),
    ( memberchk(Side, [top, bottom]) -> between(1, Width, Index) ; between(1, Height, Index) ).
site(region_numbers(_), Size, Marks, room(Cells)) :-
    walled_rooms(Size, Marks, Rooms),
    member(Cells, Rooms).
site(walls(Way), Size, _, wall(A, B)) :- pair(Size, Way, A, B).
site(number(Name), _, _, number(Name)).
site(dots(Name), Height-Width, _, item(Name, span(R0, C0, R, C))) :-
    halves(Height, R0, R),
    halves(Width, C0, C).
site(signs, Size, _, gap(A, B)) :- pair(Size, _, A, B).
site(runs, Height-Width, _, run(Name, Line, Place)) :-
    member(Name-Lines-Length, [columns-Width-Height, rows-Height-Width]),
    Most is (Length + 1) // 2,
    between(1, Lines, Line),
    between(1, Most, Place).
site(inner_totals, Size, _, cell(R, C)) :- cell(Size, cell(R, C)), R > 1, C > 1.
site(top_totals, _-Width, Marks, cell(1, C)) :-
    between(2, Width, C), \+ get_assoc(cell(2, C), Marks, _).
site(left_totals, Height-_, Marks, cell(R, 1)) :-
    between(2, Height, R), \+ get_assoc(cell(R, 2), Marks, _).
site(bare_margin, Size, Marks, Cell) :-
    cell(Size, Cell),
    ( Cell = cell(1, C), Inner = cell(2, C) ; Cell = cell(R, 1), R > 1, Inner = cell(R, 2) ),
    ( Cell == cell(1, 1) -> true ; get_assoc(Inner, Marks, _) ).

cell(Height-Width, cell(R, C)) :- between(1, Height, R), between(1, Width, C).

pair(Height-Width, east, cell(R, C), cell(R, Next)) :-
    cell(Height-Width, cell(R, C)), C < Width, Next is C + 1.
pair(Height-Width, south, cell(R, C), cell(Next, C)) :-
    cell(Height-Width, cell(R, C)), R < Height, Next is R + 1.

halves(Length, First, Last) :-
    between(1, Length, First),
    ( Last = First ; First < Length, Last is First + 1 ).

%!  walled_rooms(+Size, +Marks:assoc, -Rooms) is det.
%
%   Rooms are the lists of cells that the walls of Marks enclose, all in reading order.

walled_rooms(Size, Marks, Rooms) :-
    findall(Cell-1, cell(Size, Cell), Nodes),
    findall(edge(A, B), ( pair(Size, _, A, B), \+ get_assoc(wall(A, B), Marks, _) ), Edges),
    parts(Nodes, Edges, Parts),
    maplist(msort, Parts, Ordered),
    msort(Ordered, Rooms).

%!  gap_sign(+A, +B, ?Order, ?Sign) is semidet.
%
%   Sign, between the two cells, says that A is `less` or `greater` than B.

gap_sign(cell(R0, _), cell(R, _), Order, Sign) :-
    ( R0 == R -> Signs = [less-(<), greater-(>)] ; Signs = [less-(^), greater-v] ),
    memberchk(Order-Sign, Signs).
