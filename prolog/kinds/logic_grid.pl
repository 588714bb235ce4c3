:- module(pyrules_logic_grid, []).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, nth1/3, numlist/3, reverse/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(library(pyrules)).

/** <module> Logic grids

Each value of each category is a variable: the position of the entity that has
it. Where the puzzle has no row, the order of the entities means nothing, and
the first category fixes it.

A shared category has the variable share(Category, Of) for each of those values, and in a
row for each position too. It is kept as shared(Name, Values, Shares, ByPosition), where
Shares pairs the variable of each position with that of its share.
*/

:- kind('logic-grid', logic_grid,
        [ rules("Each value goes with just one of every other category."),
          notation([no_board]), options([categories, values, level, style, theme])
        ]).

:- public logic_grid//1.

logic_grid(Puzzle) -->
    { facts(Puzzle, category(_, _), [First|Others]),
      First = category(_, Values),
      length(Values, N),
      ( fact(Puzzle, row) -> Order = free ; Order = fixed )
    },
    category(N, Order, First, Anchor),
    foldl(category(N, free), Others, Categories),
    { facts(Puzzle, shared(_), Stated), Named = [Anchor|Categories] },
    foldl(shared(N, Order, Named), Stated, Shared),
    meanings(meaning(N, Named, Shared, Order)),
    drawing(staircase(N, Order, Named, Shared)),
    { maplist(column, Shared, Columns), append(Named, Columns, All) },
    solution(entities(All)).

shared(N, Order, Named, shared([Name, Values]), shared(Name, Values, Shares, ByPosition)) -->
    foldl(category_shares(Name, Values), Named, [First|Others]),
    (   { Order == fixed }
    ->  { Placed = First, append(Others, Tied) }
    ;   { numlist(1, N, Positions), append([First|Others], Tied) },
        foldl(share(Name, Values), Positions, Positions, Placed)
    ),
    { pairs_values(Placed, ByPosition), append(Placed, Tied, Shares), downcase_atom(Name, Noun) },
    foldl(tie(Noun, ByPosition), Tied).

category_shares(Name, Values, Category-Pairs, Shares) -->
    { pairs_keys_values(Pairs, Own, Positions), findall(Category:Value, member(Value, Own), Ofs) },
    foldl(share(Name, Values), Ofs, Positions, Shares).

share(Name, Values, Of, Position, Position-X) --> variable(share(Name, Of), X, Values).

tie(Noun, ByPosition, Position-X) -->
    rule("the rule that each has one ~w"-[Noun], element(Position, ByPosition, X)).

share_of(shared(_, _, Shares, _), Position, X) :- member(Own-X, Shares), Own == Position, !.

column(shared(Name, _, _, ByPosition), Name-each(ByPosition)).

:- public staircase//4.

% Each two categories meet in one block: the first is at the left, and the rest at the top.
% Shared ones come first at the top, and meet all the others.
staircase(N, Order, Named, Shared) -->
    { findall(P-P, between(1, N, P), Positions),
      (   Order == fixed, ( Named = [_, _|_] ; Shared = [_|_] )
      ->  All = Named
      ;   All = ['Position'-Positions|Named]
      ),
      All = [First|Across],
      ( Shared == [] -> Across = [_|Later] ; Later = Across ),
      reverse(Later, Upwards),
      foldl(axis, [First|Upwards], Left, 0, _),
      append(Shared, Across, Along),
      foldl(axis, Along, Top, 0, _),
      length(Along, Blocks),
      length(Shared, Full)
    },
    [caption("")],
    findall(Item, ( member(Axis, Top), axis_item(top, Axis, Item) )),
    findall(Item, ( member(Axis, Left), axis_item(left, Axis, Item) )),
    findall(Item,
            ( nth1(I, Left, Down), nth1(J, Top, Axis), J =< max(Full, Blocks + 1 - I),
              block_item(Down, Axis, Item)
            )).

% The lines of a category, which come after those Before it.
axis(Category, axis(Category, Before, Last), Before, Last) :-
    headings(Category, _, Values),
    length(Values, Size),
    Last is Before + Size.

headings(Name-Pairs, Name, Values) :- pairs_keys(Pairs, Values).
headings(shared(Name, Values, _, _), Name, Values).

axis_item(Side, axis(Category, Before, Last), Item) :-
    headings(Category, Name, Values),
    (   First is Before + 1,
        Item = band(Side, First, Last, Name)
    ;   nth1(Index, Values, Value),
        Line is Before + Index,
        Item = heading(Side, Line, Value)
    ).

block_item(axis(_-Down, Above, _), axis(Along, Before, _), tick(Row, Column, X, Y, dot)) :-
    nth1(R, Down, _-Position),
    (   Along = shared(_, Values, _, _)
    ->  share_of(Along, Position, X), nth1(C, Values, _), Y is C - 1
    ;   Along = _-Pairs, X = Position, nth1(C, Pairs, _-Y)
    ),
    Row is Above + R,
    Column is Before + C.
block_item(axis(_, Above, Bottom), axis(_, Before, Right), frame(Top, Left, Bottom, Right)) :-
    Top is Above + 1,
    Left is Before + 1.

category(N, Order, category(Name, Values), Name-Pairs) -->
    values(Values, 1, Name, N, Order, Pairs),
    { pairs_values(Pairs, Positions) },
    rule(Name, distinct(Positions)).

values([], _, _, _, _, []) --> [].
values([Value|Values], Rank, Category, N, Order, [Value-X|Pairs]) -->
    (   { Order == fixed }
    ->  variable(Category:Value, X, Rank..Rank)
    ;   variable(Category:Value, X, 1..N)
    ),
    { Next is Rank + 1 },
    values(Values, Next, Category, N, Order, Pairs).

meaning(_, _, Shared, _, Term, Meaning) --> { sharing(Term, Shared, Meaning) }, !.
meaning(_, Categories, _, Order, measure(Category, Numbers, X), Number) --> !,
    { memberchk(Category-Pairs, Categories), pairs_values(Pairs, Positions) },
    (   { nth1(Rank, Positions, Y), X == Y }
    ->  { nth1(Rank, Numbers, Number) }
    ;   { Order == fixed, Categories = [Category-_|_] }
    ->  { Number = nth(X, Numbers) }
    ;   { length(Positions, N), Number = nth(Rank, Numbers) },
        helper(Rank, 1..N),
        implied(element(Rank, Positions, X))
    ).
meaning(N, _, _, _, Term, Meaning) --> { relation(Term, N, Meaning) }.

sharing(share(Name, Position), Shared, X) :-
    Category = shared(Name, _, _, _),
    memberchk(Category, Shared),
    share_of(Category, Position, X).
sharing(shared(Name, Value), Shared, Index) :-
    memberchk(shared(Name, Values, _, _), Shared),
    nth0(Index, Values, Value).
sharing(measure(Name, Numbers, Position), Shared, sum(Terms)) :-
    sharing(share(Name, Position), Shared, X),
    foldl(if_chosen(X), Numbers, Terms, 0, _).
sharing(tally(Values), Shared, count(Tests)) :-
    maplist(has(Shared), Values, Rows),
    columns(Rows, Columns),
    maplist(conjunction, Columns, Tests).

if_chosen(X, Number, Number * count([X #= Index]), Index, Next) :- Next is Index + 1.

has(Shared, [Name, Value], Tests) :-
    sharing(shared(Name, Value), Shared, Index),
    memberchk(shared(Name, _, _, ByPosition), Shared),
    maplist(equals(Index), ByPosition, Tests).

equals(Index, X, X #= Index).

relation(entities,                   N, N).
relation(same(A, B),                 _, A #= B).
relation(differ(A, B),               _, A #\= B).
relation(just_left(A, B),            _, A #= B - 1).
relation(just_right(A, B),           _, A #= B + 1).
relation(far_left(A),                _, A #= 1).
relation(far_right(A),               N, A #= N).
relation(middle(A),                  N, 2 * A #= N + 1).
relation(just_between(A, B, C),      _, A #= B+1 #/\ C #= A+1 #\/ A #= C+1 #/\ B #= A+1).
relation(beside(A, B),               _, abs(A - B) #= 1).
relation(at_an_end(A),               N, A #= 1 #\/ A #= N).
relation(odd(A),                     _, A mod 2 #= 1).
relation(even(A),                    _, A mod 2 #= 0).
relation(left(A, B),                 _, A #< B).
relation(right(A, B),                _, A #> B).
relation(not_left(A, B),             _, A #>= B).
relation(not_right(A, B),            _, A #=< B).
relation(somewhere_between(A, B, C), _, B #< A #/\ A #< C #\/ C #< A #/\ A #< B).
relation(other_parity(A, B),         _, A mod 2 #\= B mod 2).
relation(same_parity(A, B),          _, A mod 2 #= B mod 2).

:- draft('logic-grid', draft_grid).

:- public draft_grid/3.

% Each category is shuffled, so every solution is equally likely.
draft_grid(Request, [row|Facts], clues(Hidden, true_clue(World))) :-
    get_dict(categories, Request, Facts),
    get_dict(dice, Request, Dice),
    foldl(scatter(Dice), Facts, Placed, []),
    pairs_values(Placed, Hidden),
    Facts = [category(_, Values)|_],
    length(Values, N),
    get_dict(level, Request, Level),
    get_dict(templates, Request, Templates),
    findall(Form, ( form(From, Until, Form), From =< Level, Level < Until ), Forms, Own),
    findall(own(Template), member(Template, Templates), Own),
    compound_name_arguments(Table, placed, Placed),
    World = world(Dice, N, Table, Forms).

scatter(Dice, category(Name, Values)) -->
    { length(Values, N), numlist(1, N, Ordered), shuffle(Dice, Ordered, Positions) },
    foldl(placed(Name), Values, Positions).

placed(Category, Value, Position) --> [value(Category, Value)-Position].

% A form is drawn on from one level until another. a, b and c stand for values.
form(1,  13, same(a, b)).
form(1,  14, just_left(a, b)).
form(1,  14, just_right(a, b)).
form(1,  15, far_left(a)).
form(1,  15, far_right(a)).
form(1,  15, middle(a)).
form(2,  16, just_between(a, b, c)).
form(3,  17, beside(a, b)).
form(3,  17, at_an_end(a)).
form(4,  18, odd(a)).
form(4,  18, even(a)).
form(5,  19, left(a, b)).
form(5,  19, right(a, b)).
form(6,  20, differ(a, b)).
form(7,  21, somewhere_between(a, b, c)).
form(8,  21, not_left(a, b)).
form(8,  21, not_right(a, b)).
form(9,  21, other_parity(a, b)).
form(9,  21, same_parity(a, b)).
form(10, 21, xor(same(a, b), same(a, c))).
form(10, 21, xor(same(a, b), same(b, c))).
form(11, 21, or([same(a, b), same(a, c)])).
form(11, 21, or([same(a, b), same(b, c)])).
form(12, 21, or([differ(a, b), differ(a, c)])).
form(12, 21, or([differ(a, b), differ(b, c)])).

:- public true_clue/2.

true_clue(world(Dice, N, Table, Forms), Formula) :-
    between(1, 50, _),
    pick(Dice, Forms, Form),
    between(1, 100, _),
    length(Drawn, 3),
    maplist(draw_value(Dice, Table), Drawn),
    sort(Drawn, Sorted),
    ( Sorted = [_, _, _] -> true ; \+ sub_term(c, Form), Drawn = [A, B|_], A \== B ),
    instance(Form, Drawn, N, Formula, Constraint),
    holds(Constraint).

draw_value(Dice, Table, Placed) :-
    compound_name_arity(Table, _, Count),
    roll(Dice, Count, Index),
    Slot is Index + 1,
    arg(Slot, Table, Placed).

instance(own(Template-(Module:Name)), Drawn, _, custom(literal(Template), Values),
         goal(Module:Goal)) :- !,
    findall(_, sub_atom(Template, _, 1, _, '_'), Positions),
    pairs_keys_values(Used, Values, Positions),
    append(Used, _, Drawn),
    Goal =.. [Name|Positions].
instance(xor(A0, B0), Drawn, N, xor(A, B), P #\ Q) :- !,
    instance(A0, Drawn, N, A, P),
    instance(B0, Drawn, N, B, Q).
instance(or([A0, B0]), Drawn, N, or([A, B]), P #\/ Q) :- !,
    instance(A0, Drawn, N, A, P),
    instance(B0, Drawn, N, B, Q).
instance(Form, Drawn, N, Formula, Constraint) :-
    Form =.. [Name|Letters],
    maplist(lettered(Drawn), Letters, Values, Positions),
    % Two values of one category are never one entity, so saying either way is silly.
    \+ ( memberchk(Name, [same, differ]), Values = [value(Category, _), value(Category, _)] ),
    Formula =.. [Name|Values],
    Relation =.. [Name|Positions],
    relation(Relation, N, Constraint).

lettered([Value-Position, _, _], a, Value, Position).
lettered([_, Value-Position, _], b, Value, Position).
lettered([_, _, Value-Position], c, Value, Position).
