:- module(pyrules_items, [plain_item/3, is_input/1, signs/1]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists), [member/2, subtract/3]).

/** <module> The items of a picture

Rows and columns count from 1 at the top left, and go on to 0 and below. A *spot* is a
site of model/sites.pl, or at(Row, Column) with fractions, where at(1, 1) is the middle
of r1c1. Lengths are in cells.

What a player fills in:

  - square(Row, Column, X), which may also hold a fixed text or `block`;
  - tick(Row, Column, X, Y, Sign): a box that has Sign if X equals Y;
  - line(A, B, X): X lines from one cell or corner to another;
  - wall(A, B, X, Y): a heavy side between two cells, if X and Y show different symbols.

What is printed:

  - border(A, B, X, Y): as a wall, but it only comes with the answer;
  - ground(Style): how the cells are marked out, by `squares`, `dots`, `guides` or `nothing`;
  - shade(Row, Column); frame(Top, Left, Bottom, Right): a heavy line round those cells;
  - outline(Cells): a heavy line round any cells; cage(Cells, Text): a dashed one;
  - sign(Spot, Sign), where signs/1 lists the signs;
  - text(Spot, Text, Options), with size(S) and colour(C);
  - circle(Spot, Options), with size(Diameter), colour(C) for its line and fill(C);
  - path(Spots, Options), with size(Width) and colour(C), and `arrow` for a head;
  - note(Cell, Text): small, in the top left corner;
  - total(Cell, Way, Text): in the half of Cell that looks `east` or `south`;
  - label(Row, Column, Text): as a text, but left out on a terminal;
  - heading(Side, Index, Text), band(Side, First, Last, Text): words on the
    `left` or `top`, for one line or for several;
  - caption(Text): the rules, in a sentence.

text/2, circle/1 and path/1 have no options. colour/1 lists the colours. Paths, and
circles with no line, lie under the answer. All else lies over it.
*/

%!  signs(-Signs:list(atom)) is det.

signs([ fill, tint, dot, point, pip, black, white, queen, star, bulb, tent, tree, mine, water,
        north, east, south, west, falling, rising, less_north, less_east, less_south, less_west,
        ship, hull, bow_north, bow_east, bow_south, bow_west, north_east, south_east, south_west,
        north_west
      ]).

sign(Sign) :- signs(Signs), memberchk(Sign, Signs).

colour(Colour) :-
    memberchk(Colour, [ none, ink, paper, faint, shade, grey, red, orange, green, blue, purple,
                        black, white
                      ]).

%!  is_input(+Item) is semidet.
%
%   Item shows a variable, which is written unknown(Place).

is_input(square(_, _, unknown(_))).
is_input(tick(_, _, _, _, _)).
is_input(line(_, _, _)).
is_input(wall(_, _, _, _)).

%!  plain_item(+Size, +Item, -Plain) is semidet.
%
%   Plain has [X, Y] for each spot, measured from the top left corner of a board of the
%   Size Height-Width, and a value for each option. Fails if Item is none of the above.

plain_item(Size, Item, Plain) :- ground(Item), once(plain(Item, Size, Plain)).

plain(square(R, C, X), _, square(R, C, X)) :- integers([R, C]), ( atomic(X) ; is_unknown(X) ).
plain(tick(R, C, X, Y, Sign), _, tick(R, C, X, Y, Sign)) :-
    integers([R, C]),
    maplist(is_operand, [X, Y]),
    sign(Sign).
plain(line(A, B, X), Size, line(From, To, X)) :-
    is_unknown(X),
    maplist(point(Size), [A, B], [From, To]).
plain(wall(A, B, X, Y), Size, wall(From, To, X, Y)) :-
    maplist(is_unknown, [X, Y]),
    maplist(point(Size), [A, B], [From, To]).
plain(border(A, B, X, Y), Size, border(From, To, X, Y)) :-
    plain(wall(A, B, X, Y), Size, wall(From, To, X, Y)).
plain(note(cell(R, C), Text), _, note(R, C, Text)) :- integers([R, C]), atomic(Text).
plain(shade(R, C), _, shade(R, C)) :- integers([R, C]).
plain(frame(T, L, B, R), _, frame(T, L, B, R)) :- integers([T, L, B, R]).
plain(outline(Cells), _, outline(Pairs)) :- cell_pairs(Cells, Pairs).
plain(cage(Cells, Text), _, cage(Pairs, Text)) :- cell_pairs(Cells, Pairs), atomic(Text).
plain(sign(Spot, Sign), Size, sign(Point, Sign)) :- point(Size, Spot, Point), sign(Sign).
plain(text(Spot, Text), Size, Plain) :- plain(text(Spot, Text, []), Size, Plain).
plain(text(Spot, Text, Options), Size, text(Point, Text, Height, Colour)) :-
    point(Size, Spot, Point),
    atomic(Text),
    options(Options, [size(0.58)-Height, colour(ink)-Colour]).
plain(circle(Spot), Size, Plain) :- plain(circle(Spot, []), Size, Plain).
plain(circle(Spot, Options), Size, circle(Point, Diameter, Colour, Fill)) :-
    point(Size, Spot, Point),
    options(Options, [size(0.8)-Diameter, colour(ink)-Colour, fill(none)-Fill]).
plain(path(Spots), Size, Plain) :- plain(path(Spots, []), Size, Plain).
plain(path(Spots, Options0), Size, path(Points, Width, Colour, Head)) :-
    Spots = [_|_],
    maplist(point(Size), Spots, Points),
    is_list(Options0),
    ( memberchk(arrow, Options0) -> Head = arrow ; Head = none ),
    subtract(Options0, [arrow], Options),
    options(Options, [size(0.25)-Width, colour(grey)-Colour]).
plain(total(cell(R, C), Way, Text), _, total(R, C, Way, Text)) :-
    integers([R, C]),
    memberchk(Way, [east, south]),
    atomic(Text).
plain(label(R, C, Text), _, label(R, C, Text)) :- integers([R, C]), atomic(Text).
plain(heading(Side, N, Text), _, heading(Side, N, Text)) :- integer(N), words_at(Side, Text).
plain(band(Side, M, N, Text), _, band(Side, M, N, Text)) :- integers([M, N]), words_at(Side, Text).
plain(caption(Text), _, caption(Text)) :- atomic(Text).

integers(Numbers) :- maplist(integer, Numbers).

is_unknown(unknown(_)).

is_operand(X) :- integer(X) ; is_unknown(X).

words_at(Side, Text) :- memberchk(Side, [left, top]), atomic(Text).

cell_pairs(Cells, Pairs) :- Cells = [_|_], maplist(cell_pair, Cells, Pairs).

cell_pair(cell(R, C), [R, C]) :- integers([R, C]).

options(Options, Defaults) :-
    is_list(Options),
    forall(member(Option, Options), ( member(Default-_, Defaults), is_option(Default, Option) )),
    maplist(option_value(Options), Defaults).

is_option(size(_), size(Size)) :- number(Size), Size > 0.
is_option(colour(_), colour(Colour)) :- colour(Colour).
is_option(fill(_), fill(Colour)) :- colour(Colour).

option_value(Options, Default-Value) :-
    Default =.. [Name, Usual],
    Option =.. [Name, Stated],
    ( memberchk(Option, Options) -> Value = Stated ; Value = Usual ).

point(Size, Spot, [X, Y]) :- middle(Spot, Size, Row, Column), X is Column - 0.5, Y is Row - 0.5.

middle(at(R, C), _, R, C) :- maplist(number, [R, C]).
middle(cell(R, C), _, R, C) :- integers([R, C]).
middle(corner(R, C), _, Row, Column) :- integers([R, C]), Row is R - 0.5, Column is C - 0.5.
middle(span(R0, C0, R, C), Size, Row, Column) :-
    middle(edge(cell(R0, C0), cell(R, C)), Size, Row, Column).
middle(edge(A, B), Size, Row, Column) :-
    middle(A, Size, R0, C0),
    middle(B, Size, R, C),
    Row is (R0 + R) / 2,
    Column is (C0 + C) / 2.
middle(rim(top, C), _, 0, C) :- integer(C).
middle(rim(left, R), _, R, 0) :- integer(R).
middle(rim(bottom, C), Height-_, R, C) :- integer(C), R is Height + 1.
middle(rim(right, R), _-Width, R, C) :- integer(R), C is Width + 1.
