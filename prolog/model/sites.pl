:- module(pyrules_sites,
          [site_term/2, term_site/2, site_name/2, site_words/2, site_cells/2, side/3]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).

/** <module> The sites of a board, and what they are called

  - cell(Row, Column), from 1 at the top left.
  - corner(Row, Column): the top left corner of that cell.
  - edge(A, B): between two cells, or two corners. A is above B, or to its left.
  - span(Row0, Column0, Row, Column): a rectangle of cells.
  - rim(Side, Index): beside a row or column. Side is `top`, `bottom`, `left` or `right`.
*/

%!  side(?Side, ?Cell, ?Edge) is nondet.
%
%   Edge runs along that Side of Cell. One of the two must be known. For an inner
%   edge, the cell below it or to its right comes first.

side(top,    cell(R, C), edge(corner(R, C), corner(R, C1)))   :- succ(C, C1).
side(left,   cell(R, C), edge(corner(R, C), corner(R1, C)))   :- succ(R, R1).
side(bottom, cell(R, C), edge(corner(R1, C), corner(R1, C1))) :- succ(R, R1), succ(C, C1).
side(right,  cell(R, C), edge(corner(R, C1), corner(R1, C1))) :- succ(R, R1), succ(C, C1).

% The board's size is not needed: but for the first row and column, there is a cell before.
own_side(Edge, Side, Cell) :-
    member(Side, [bottom, right, top, left]),
    side(Side, Cell, Edge),
    Cell = cell(R, C),
    R > 0, C > 0,
    !.

%!  site_term(+Site, -Term) is semidet.
%
%   Term is how a formal rule names the variable at Site.

site_term(cell(R, C), cell(R, C)).
site_term(edge(A, B), Term) :-
    (   A = cell(_, _)
    ->  Term = edge([A, B])
    ;   own_side(edge(A, B), Side, Cell),
        Term =.. [Side, [Cell]]
    ).

%!  term_site(+Term, -Edge) is semidet.
%
%   Term names Edge in a formal rule, from either end or either side.

term_site(edge([A, B]), edge(First, Last)) :- !, msort([A, B], [First, Last]).
term_site(Term, Edge) :- Term =.. [Side, [cell(R, C)]], side(Side, cell(R, C), Edge), !.

%!  site_name(+Site, -Text:atom) is semidet.
%
%   Text is short and exact: r2c3, edge(r2c3, r2c4), top(r1c3), left 2.

site_name(cell(R, C), Text) :- !, atomic_list_concat([r, R, c, C], Text).
site_name(corner(R, C), Text) :- !, site_name(cell(R, C), Text).
site_name(span(R0, C0, R, C), Text) :- !, format(atom(Text), "r~wc~w:r~wc~w", [R0, C0, R, C]).
site_name(rim(Side, Index), Text) :- !, atomic_list_concat([Side, Index], ' ', Text).
site_name(Edge, Text) :-
    site_term(Edge, Term),
    Term =.. [Name, Cells],
    maplist(site_name, Cells, Names),
    atomic_list_concat(Names, ', ', Inner),
    format(atom(Text), "~w(~w)", [Name, Inner]).

%!  site_words(+Site, -Text:atom) is semidet.
%
%   Text is a noun phrase: r2c3, r2c3-r2c4, the top of r1c3, the left of row 2.

site_words(cell(R, C), Text) :- site_name(cell(R, C), Text).
site_words(span(R0, C0, R, C), Text) :- site_name(span(R0, C0, R, C), Text).
site_words(corner(R, C), Text) :-
    ( R > 1 -> Row is R - 1, Height = bottom ; Row = 1, Height = top ),
    ( C > 1 -> Column is C - 1, Hand = right ; Column = 1, Hand = left ),
    format(atom(Text), "the ~w ~w corner of r~wc~w", [Height, Hand, Row, Column]).
site_words(rim(Side, Index), Text) :-
    ( memberchk(Side, [top, bottom]) -> Line = column ; Line = row ),
    format(atom(Text), "the ~w of ~w ~w", [Side, Line, Index]).
site_words(edge(A, B), Text) :-
    (   A = cell(_, _)
    ->  maplist(site_name, [A, B], Names),
        atomic_list_concat(Names, -, Text)
    ;   own_side(edge(A, B), Side, cell(R, C)),
        format(atom(Text), "the ~w of r~wc~w", [Side, R, C])
    ).

%!  site_cells(+Site, -Cells) is det.
%
%   Cells are those at which Site lies, or begins and ends. Any other term has none.

site_cells(cell(R, C), [cell(R, C)]) :- !.
site_cells(corner(R, C), [cell(R, C)]) :- !.
site_cells(edge(A, B), Cells) :- !, site_cells(A, As), site_cells(B, Bs), append(As, Bs, Cells).
site_cells(_, []).
