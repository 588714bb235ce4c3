:- module(pyrules_logic_grid, []).
:- use_module(library(apply), [foldl/4, foldl/5, foldl/6, maplist/2, maplist/3]).
:- use_module(library(lists),
              [append/2, append/3, is_set/1, member/2, nth0/3, nth1/3, numlist/3, reverse/2]).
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
        [ rules("Use the clues to work out what goes with what. Each entry goes with exactly one \c
                 entry of every other category."),
          key("Of two ways joined by \"either ... or\", just one holds. \"Neither A nor B ...\" \c
               and \"Of A and B, ...\" speak of two different ones."),
          notation([no_board]), sizes(4, 1..15),
          options([categories, values, level, style, theme]),
          grades([easy, medium-(3..15), hard-(3..15)])
        ]).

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
    sharing_rules(Shared),
    findall(Item, ( member(Axis, Top), axis_item(top, Axis, Item) )),
    findall(Item, ( member(Axis, Left), axis_item(left, Axis, Item) )),
    findall(Item,
            ( nth1(I, Left, Down), nth1(J, Top, Axis), J =< max(Full, Blocks + 1 - I),
              block_item(Down, Axis, Item)
            )).

sharing_rules([]) --> !.
sharing_rules(Shared) -->
    { maplist(arg(1), Shared, Names),
      atomic_list_concat(Names, ' or ', Listed),
      format(string(Text),
             "Use the clues to work out what goes with what. Several may have the same ~w; \c
              any other entry is used exactly once.", [Listed])
    },
    [caption(Text)].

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

% Each category is shuffled, so every solution is equally likely.
draft_grid(Request, Facts, clues(Hidden, true_clue(world(Dice, N, Placed, Table, Choices)))) :-
    _{categories: Categories, dice: Dice, row: HasRow} :< Request,
    Categories = [category(Name, Values)|Others],
    length(Values, N),
    (   HasRow == true
    ->  Facts = [row|Categories],
        foldl(scatter(Dice), Categories, Placed, [])
    ;   Facts = Categories,
        numlist(1, N, Positions),
        foldl(placed(Name), Values, Positions, Placed, Scattered),
        foldl(scatter(Dice), Others, Scattered, [])
    ),
    pairs_keys_values(Placed, Entries, Hidden),
    compound_name_arguments(Table, values, Entries),
    findall(Forms, choice(Request, N, Forms), Choices).

scatter(Dice, category(Name, Values)) -->
    { length(Values, N), numlist(1, N, Ordered), shuffle(Dice, Ordered, Positions) },
    foldl(placed(Name), Values, Positions).

placed(Category, Value, Position) --> [value(Category, Value)-Position].

% A clue is drawn from one of the choices, which are lists of forms. A form is a formula
% with variables for its values.
choice(Request, _, [Form]) :-
    get_dict(level, Request, Level),
    form(From, Until, Form),
    From =< Level, Level < Until.
choice(Request, N, Forms) :-
    get_dict(level, Request, 0),
    magazine(Request, N, Weight, Form, Condition),
    findall(Form, Condition, Forms),
    Forms \== [],
    between(1, Weight, _).
choice(Request, _, [custom(literal(Template), Values)-Goal]) :-
    get_dict(templates, Request, Templates),
    member(Template-Goal, Templates),
    findall(_, sub_atom(Template, _, 1, _, '_'), Values).

% A form is drawn on from one level until another.
form(1,  13, same(_, _)).
form(1,  14, just_left(_, _)).
form(1,  14, just_right(_, _)).
form(1,  15, far_left(_)).
form(1,  15, far_right(_)).
form(1,  15, middle(_)).
form(2,  16, just_between(_, _, _)).
form(3,  17, beside(_, _)).
form(3,  17, at_an_end(_)).
form(4,  18, odd(_)).
form(4,  18, even(_)).
form(5,  19, left(_, _)).
form(5,  19, right(_, _)).
form(6,  20, differ(_, _)).
form(7,  21, somewhere_between(_, _, _)).
form(8,  21, not_left(_, _)).
form(8,  21, not_right(_, _)).
form(9,  21, other_parity(_, _)).
form(9,  21, same_parity(_, _)).
form(10, 21, xor(same(A, _), same(A, _))).
form(10, 21, xor(same(_, B), same(B, _))).
form(11, 21, or([same(A, _), same(A, _)])).
form(11, 21, or([same(_, B), same(B, _)])).
form(12, 21, or([differ(A, _), differ(A, _)])).
form(12, 21, or([differ(_, B), differ(B, _)])).

% The clues of a magazine: how often each is drawn, and the condition that gives its variants.
magazine(_, _, 2, same(_, _), true).
magazine(_, _, 2, differ(_, _), true).
magazine(_, N, 2, xor(same(A, _), same(A, _)), N > 2).
magazine(_, N, 1, and([differ(A, _), differ(A, _)]), N > 3).
magazine(_, N, 2, neither(_, _, _), N > 2).
magazine(_, N, 2, of_two(_, _, _, _), N > 2).
magazine(_, N, 1, distinct(Values), ( between(3, 4, Count), Count =< N, length(Values, Count) )).
magazine(Request, _, 2, Form,
         ( member([Name, Numbers, _], Scales), member(Form, [gt(A, B), lt(A, B)]),
           maplist(measure(Name, Numbers), [A, B])
         )) :-
    get_dict(scales, Request, Scales).
magazine(Request, _, 3, eq(A, add([B, Offset])),
         ( member([Name, Numbers, Gaps], Scales), member(Gap, Gaps), member(Sign, [1, -1]),
           Offset is Sign * Gap, maplist(measure(Name, Numbers), [A, B])
         )) :-
    get_dict(scales, Request, Scales).
magazine(Request, N, Weight, Form, Condition) :-
    get_dict(row, Request, true),
    in_a_row(N, Weight, Form, Condition).

measure(Name, Numbers, measure(literal(Name), Numbers, _)).

in_a_row(_, 2, Form, member(Form, [far_left(_), far_right(_), middle(_)])).
in_a_row(N, 1, at_an_end(_), N > 2).
in_a_row(_, 3, Form, member(Form, [just_left(_, _), just_right(_, _)])).
in_a_row(N, 2, Form, ( N > 2, member(Form, [left(_, _), right(_, _)]) )).
in_a_row(N, 2, beside(_, _), N > 2).
in_a_row(N, 1, just_between(_, _, _), N > 2).
in_a_row(N, 1, eq(abs(add([position(_), neg(position(_))])), Distance),
         ( between(2, 4, Distance), Distance < N - 1 )).

true_clue(World, Formula) :-
    World = world(Dice, _, _, Table, Choices),
    between(1, 50, _),
    pick(Dice, Choices, Forms),
    between(1, 200, _),
    pick(Dice, Forms, Form),
    copy_term(Form, Clue),
    term_variables(Clue, Values),
    maplist(draw_value(Dice, Table), Values),
    is_set(Values),
    \+ is_silly(Clue),
    \+ ( said_of_two(Clue, value(Category, _)), arg(1, Table, value(Category, _)) ),
    is_true(World, Clue),
    spelt_out(Clue, Formula).

draw_value(Dice, Table, Value) :-
    compound_name_arity(Table, _, Count),
    roll(Dice, Count, Index),
    Slot is Index + 1,
    arg(Slot, Table, Value).

spelt_out(neither(A, B, C), and([differ(A, C), differ(B, C), differ(A, B)])) :- !.
spelt_out(of_two(A, B, C, D), and([differ(A, B), or([This, That])])) :- !,
    This = and([same(A, C), same(B, D)]),
    That = and([same(A, D), same(B, C)]).
spelt_out(Custom-_, Custom) :- !.
spelt_out(Formula, Formula).

% Two values of one category are never one entity, so saying either way is silly.
is_silly(Clue) :-
    sub_term(Part, Clue),
    contrasts(Part, value(Category, _), value(Category, _)).
is_silly(and([differ(_, value(One, _)), differ(_, value(Other, _))])) :- One \== Other.

% The first category has the names, which are better as subjects.
said_of_two(neither(_, _, C), C).
said_of_two(of_two(_, _, C, D), Fact) :- member(Fact, [C, D]).

contrasts(same(A, B), A, B).
contrasts(differ(A, B), A, B).
contrasts(Clue, Subject, Fact) :- said_of_two(Clue, Fact), member(N, [1, 2]), arg(N, Clue, Subject).
contrasts(neither(A, B, _), A, B).
contrasts(distinct(Values), A, B) :- append(_, [A|Later], Values), member(B, Later).
contrasts(measure(literal(Category), _, A), value(Category, _), A).

is_true(World, custom(_, Values)-(Module:Name)) :- !,
    maplist(number_for(World), Values, Positions),
    Goal =.. [Name|Positions],
    holds(goal(Module:Goal)).
is_true(World, Clue) :-
    spelt_out(Clue, Formula),
    constraint(World, Formula, Constraint),
    holds(Constraint).

constraint(World, and(Parts), All) :- !,
    maplist(constraint(World), Parts, Constraints),
    conjunction(Constraints, All).
constraint(World, or([A, B]), P #\/ Q) :- !, maplist(constraint(World), [A, B], [P, Q]).
constraint(World, xor(A, B), P #\ Q) :- !, maplist(constraint(World), [A, B], [P, Q]).
constraint(World, distinct(Values), distinct(Positions)) :- !,
    maplist(number_for(World), Values, Positions).
constraint(World, Formula, Constraint) :-
    Formula =.. [Name|Parts],
    maplist(number_for(World), Parts, Numbers),
    (   memberchk(Name-Sign, [eq-(#=), gt-(#>), lt-(#<)])
    ->  Constraint =.. [Sign|Numbers]
    ;   Relation =.. [Name|Numbers],
        arg(2, World, N),
        relation(Relation, N, Constraint)
    ).

number_for(world(_, _, Placed, _, _), value(Category, Value), Position) :- !,
    memberchk(value(Category, Value)-Position, Placed).
number_for(World, measure(literal(Category), Numbers, Value), Number) :- !,
    number_for(World, Value, Position),
    arg(3, World, Placed),
    findall(Own, member(value(Category, _)-Own, Placed), Positions),
    once(nth1(Rank, Positions, Position)),
    nth1(Rank, Numbers, Number).
number_for(World, position(Value), Position) :- !, number_for(World, Value, Position).
number_for(World, add([A, B]), X + Y) :- !, maplist(number_for(World), [A, B], [X, Y]).
number_for(World, neg(A), -X) :- !, number_for(World, A, X).
number_for(World, abs(A), abs(X)) :- !, number_for(World, A, X).
number_for(_, Number, Number).
