:- module(pyrules_scene, [scene/3, is_at_sites/1]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../constraints/goals', [as_user/1]).
:- use_module('../constraints/vocabulary', [op(_, _, #=)]).
:- use_module('../geometry/cells', [at/3, corner_names/2, side_by_side/2, written/2]).
:- use_module('../model/boards', [board_in/2, board_size/3]).
:- use_module('../model/description', [described/2, directive_type/3]).
:- use_module('../model/labels', [plain_name/2]).
:- use_module('../model/legend', [legend/2, token_look/4]).
:- use_module('../model/model').
:- use_module('../model/sites', [site_term/2]).
:- use_module('../model/statements', [refuse/3]).
:- use_module(clues, [clue_items//2]).
:- use_module(items, [is_input/1, plain_item/3]).

/** <module> A puzzle's scene: the one picture behind the terminal, print and play

It has the items that the kind lists with drawing//1, and whatever those leave out:

  - if they show no variable: the board, with each variable and token at its site;
  - each sited clue, unless something is drawn at its site;
  - regions, and the clues that can be drawn;
  - the kind's rules and each directive that is a number, if there is no caption.
*/

%!  scene(+Model, -Items, -Drawn) is det.
%
%   The variables of Model are bound to unknown(Place). Items are as plain_item/3 gives
%   them. Drawn are the lines of the clues that they stand for.

scene(Model, Items, Drawn) :-
    findall(Draw, model_note(Model, drawing(Draw)), Drawings),
    foldl(own_items, Drawings, Own, []),
    ( model_note(Model, facts(Facts)), board_in(Facts, Tokens) -> true ; Tokens = [[]] ),
    phrase(( board(Model, Own, Tokens), listed(Own), marks(Model, Own, Tokens), rules(Model, Own),
             clue_items(Model, Drawn)
           ),
           Listed),
    exclude(is_caged(Own), Listed, All),
    board_size(Tokens, Height, Width),
    maplist(checked(Height-Width), All, Items).

is_caged(Own, outline(Cells)) :- memberchk(cage(Cells, _), Own).

own_items(Draw, Items, Tail) :-
    (   as_user(phrase(Draw, Items, Tail))
    ->  true
    ;   refuse(puzzle, "the kind's drawing failed on this puzzle", [])
    ).

listed(Own) --> foldl(unless_ground, Own).

unless_ground(Item) --> ( { subsumes_term(ground(_), Item) } -> [] ; [Item] ).

checked(Size, Item, Plain) :-
    (   plain_item(Size, Item, Plain)
    ->  true
    ;   refuse(puzzle, "a drawing lists ~W, which cannot be drawn; docs/prolog.md has the items",
               [Item, [quoted(true), max_depth(8), spacing(next_argument)]])
    ).

%!  is_at_sites(+Model) is semidet.
%
%   Each variable is a cell or an edge.

is_at_sites(Model) :-
    model_variables(Model, Variables),
    forall(member(variable(Name, _, _, _, _), Variables), site_term(Name, _)).

has_board(Own) :- member(Item, Own), is_input(Item), !.

board(_, Own, _) --> { has_board(Own) }, !.
board(Model, Own, Tokens) -->
    { model_variables(Model, Variables) },
    (   { is_at_sites(Model), Tokens \== [[]] }
    ->  { style(Own, Variables, Style) },
        ground(Style, Tokens)
    ;   []
    ),
    (   { model_note(Model, solution(rooms(Owners))) }
    ->  { side_by_side(Owners, Pairs) },
        foldl(wall(Owners), Pairs)
    ;   inputs(Variables, 1)
    ).

style(Own, _, Style) :- memberchk(ground(Style), Own), !.
style(_, Variables, dots) :- memberchk(variable(edge(corner(_, _), _), _, _, _, _), Variables), !.
style(_, _, squares).

ground(nothing, _) --> !.
ground(dots, Tokens) --> !,
    { corner_names(Tokens, Corners) },
    findall(sign(Corner, point), at(Corners, _, Corner)).
ground(guides, Tokens) --> !,
    { board_size(Tokens, Height, Width) },
    findall(path(Ends, [size(0.02)]),
            (   between(1, Height, R), Ends = [cell(R, 1), cell(R, Width)]
            ;   between(1, Width, C), Ends = [cell(1, C), cell(Height, C)]
            )).
ground(squares, Tokens) --> !,
    { board_size(Tokens, Height, Width) },
    findall(square(R, C, ''), at(Tokens, cell(R, C), _)),
    [frame(1, 1, Height, Width)].
ground(Style, _) --> [ground(Style)].

wall(Owners, A-B) -->
    { at(Owners, A, owner(X, _)), at(Owners, B, owner(Y, _)) }, [wall(A, B, X, Y)].

% A variable that has no site stands in a column.
inputs([], _) --> [].
inputs([variable(Name, X, _, _, _)|Variables], Row) -->
    (   { Name = cell(R, C) }
    ->  [square(R, C, X)], { Next = Row }
    ;   { Name = edge(A, B) }
    ->  [line(A, B, X)], { Next = Row }
    ;   { plain_name(Name, Text), Next is Row + 1 },
        [heading(left, Row, Text), square(Row, 1, X)]
    ),
    inputs(Variables, Next).

marks(Model, Own, Tokens) -->
    { findall(Site-Token, mark(Model, Own, Tokens, Site, Token), All),
      sort(1, @<, All, Marks),
      findall(Site-taken, ( member(Item, Own), site_of(Item, Site) ), Pairs),
      sort(1, @<, Pairs, Sorted),
      list_to_assoc(Sorted, Taken),
      exclude(is_taken(Taken), Marks, Free),
      model_notes(Model, Notes),
      legend(Notes, Legend)
    },
    foldl(token_item(Legend), Free).

mark(Model, _, _, Site, Token) :- model_note(Model, site(clue, Site, Token, _)), Token \== '.'.
mark(Model, Own, Tokens, Cell, Token) :-
    \+ has_board(Own),
    is_at_sites(Model),
    written(Tokens, Pairs),
    model_constraints(Model, Constraints),
    findall(Name-given, member(given(Name)-(_ #= _), Constraints), Given),
    findall(Site-blank, model_note(Model, site(given, Site, _, _)), All, Given),
    sort(1, @<, All, Sorted),
    list_to_assoc(Sorted, Shown),
    member(Cell-Token, Pairs),
    \+ get_assoc(Cell, Shown, _).

site_of(square(R, C, block), cell(R, C)).
site_of(cage(Cells, _), Cell) :- member(Cell, Cells).
site_of(Item, Site) :-
    compound(Item),
    compound_name_arguments(Item, Name, [Site|_]),
    memberchk(Name, [text, note, sign, circle, total]).

is_taken(Taken, Site-_) :- get_assoc(Site, Taken, _).

token_item(Legend, Site-Token) -->
    { token_look(Legend, Site, Token, Look) },
    (   { Look = sign(Sign) }
    ->  [sign(Site, Sign)]
    ;   { Site = cell(R, C), memberchk(Token, ['X', #]) }
    ->  [square(R, C, block)]
    ;   { Look = text(Text), Site = rim(_, _) }
    ->  [text(Site, Text, [size(0.48)])]
    ;   { Look = text(Text) },
        [text(Site, Text)]
    ).

rules(Model, Own) -->
    (   { \+ memberchk(caption(_), Own),
          once(model_note(Model, kind(_, Description))),
          described(Description, rules(General))
        }
    ->  { with_range(Model, General, Text) },
        [caption(Text)],
        findall(caption(Stated), stated_number(Model, Description, Stated))
    ;   []
    ).

% Where a kind's rules say "from 1 to N", a puzzle's own say how far its values go.
with_range(Model, General, Text) :-
    model_variables(Model, Variables),
    (   atomic_list_concat([Before, After], 'from 1 to N', General),
        aggregate_all(range(min(L), max(H)), member(variable(_, _, L, H, _), Variables),
                      range(Low, High))
    ->  format(string(Text), "~wfrom ~w to ~w~w", [Before, Low, High, After])
    ;   Text = General
    ).

stated_number(Model, Description, Text) :-
    directive_type(Description, Name, number),
    Fact =.. [Name, Number],
    once(model_note(Model, facts(Facts))),
    memberchk(Fact, Facts),
    format(atom(Text), "Number of ~w: ~w.", [Name, Number]).
