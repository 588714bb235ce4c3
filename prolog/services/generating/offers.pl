:- module(pyrules_offers, [offers/4, every_value/4, offered_items/5, written_in/3]).
:- use_module(library(apply), [foldl/5, include/3, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, subtract/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../../constraints/goals', [as_user/1]).
:- use_module('../../constraints/ground', [holds/1, value/2]).
:- use_module('../../constraints/vocabulary').
:- use_module('../../engine/chance', [pick/3]).
:- use_module('../../geometry/cells', [at/3, board_of/3]).
:- use_module('../../model/boards', [board_in/2, board_size/3]).
:- use_module('../../model/description', [described/2]).
:- use_module('../../model/model').
:- use_module('../../model/notation', [is_token/3]).
:- use_module('../../model/sites', [site_term/2]).
:- use_module('../../model/statements', [clue_meaning/3, refuse/3]).

/** <module> The givens and clues that follow from a solution

An *offer* is offer(Role, Where, Token, Constraint), where Role is `given` or `clue`. Where
is a site; or formal(Name), for a variable whose value only a formal rule can give.
*/

%!  offers(+Model, +Hidden, +Dice, -Offers) is det.
%
%   Offers has one for each blank site at which a token is true of the solution Hidden.

offers(Model, Hidden, Dice, Offers) :-
    model_notes(Model, Notes),
    include(subsumes_term(site(_, _, '.', _)), Notes, Sites),
    filled_in(Model, Hidden, Sites, Known),
    length(Hidden, Most),
    memberchk(kind(Module, Description), Notes),
    foldl(offer(Module-Description, Most, Dice), Sites, Known, Offers, []).

offer(Kind, Most, Dice, site(Role, Site, _, Rule), site(_, _, _, Solved)) -->
    { findall(Token, ( true_token(Solved, Most, Token), is_allowed(Site, Kind, Token) ), Tokens) },
    (   { Tokens = [Token] ; pick(Dice, Tokens, Token) }
    ->  { once(clue_meaning(Rule, Token, Constraint)) },
        [offer(Role, Site, Token, Constraint)]
    ;   []
    ).

is_allowed(rim(_, _), _, Token) :- integer(Token), !, Token >= 0.
is_allowed(rim(_, _), _-Description, Token) :-
    described(Description, tokens([])),
    refuse(puzzle, "the rim has the clue ~q, so the kind must list it in tokens/1", [Token]).
is_allowed(edge(_, _), _, Token) :- !, memberchk(Token, [<, >, ^, v]).
is_allowed(_, Module-Description, Token) :- is_token(Module, Description, Token).

% A rule that needs its number is given each in turn.
true_token(Module:Rule, Most, Token) :-
    (   catch(as_user(Module:call(Rule, Token, Constraint)),
              user_error(_, error(instantiation_error, _)), fail)
    *-> conjuncts(Constraint, Parts),
        maplist(work_out, Parts),
        term_variables(Token, Open),
        maplist(between(0, Most), Open)
    ;   between(0, Most, Token)
    ),
    once(as_user(clue_meaning(Module:Rule, Token, Claim))),
    ground(Claim),
    holds(Claim).

work_out(Part) :-
    (   ( Part = (Expression #= N) ; Part = (N #= Expression) ), var(N), ground(Expression)
    ->  value(Expression, N)
    ;   true
    ).

%!  every_value(+Model, +Hidden, +Sited, -Offers) is det.
%
%   If the kind has no clues at sites, Offers also has each variable that Sited lacks.

every_value(Model, _, Offers, Offers) :- model_note(Model, site(clue, _, _, _)), !.
every_value(Model, Hidden, Sited, Offers) :-
    model_variables(Model, Variables),
    maplist(arg(2), Variables, Xs),
    maplist(arg(4), Sited, Equations),
    term_variables(Equations, Covered),
    term_variables(Covered-Xs, All),
    append(Covered, Others, All),
    ( \+ model_note(Model, site(_, _, _, _)), fills_board(Model) -> Way = on_board ; Way = formal ),
    foldl(plain_offer(Way), Variables, Hidden, Others-Plain, _-[]),
    append(Sited, Plain, Offers).

% A kind that reads its givens itself is taken to have them where its variables are named.
fills_board(Model) :-
    model_note(Model, facts(Facts)),
    board_in(Facts, Tokens),
    model_variables(Model, Variables),
    findall(variable(Cell, _, _, _, _), at(Tokens, Cell, '.'), Blanks),
    subsumes_term(Blanks, Variables),
    \+ ( member(variable(_, _, _, _, Symbols), Variables), memberchk(#, Symbols) ).

plain_offer(Way, variable(Name, X, _, _, Symbols), Value,
            [Y|Others]-[Offer|Offers], Others-Offers) :-
    X == Y,
    !,
    (   Way == formal
    ->  Offer = offer(given, formal(Name), Value, X #= Value)
    ;   ( nth0(Value, Symbols, Token) -> true ; Token = Value ),
        Offer = offer(given, Name, Token, X #= Value)
    ).
plain_offer(_, _, _, State, State).

%!  offered_items(+Model, +Symmetry, +Role, +Offers, -Items) is det.
%
%   Items are as in generate.pl, for the Offers that have Role. Those at cells that
%   the Symmetry maps onto each other are one item.

offered_items(Model, Symmetry, Role, Offers, Items) :-
    once(model_note(Model, facts(Facts))),
    ( board_in(Facts, Tokens) -> board_size(Tokens, Height, Width) ; Height-Width = 0-0 ),
    include(subsumes_term(offer(Role, _, _, _)), Offers, Own),
    maplist(orbit(Symmetry, Height-Width), Own, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Orbits),
    maplist(item(Role), Orbits, Items).

orbit(Symmetry, Size, Offer, Key-Offer) :-
    arg(2, Offer, Where),
    ( image(Symmetry, Size, Where, Image), Image @< Where -> Key = Image ; Key = Where ).

image(rotate, Rows-Columns, cell(R0, C0), cell(R, C)) :- R is Rows + 1 - R0, C is Columns + 1 - C0.
image(mirror, _-Columns, cell(R, C0), cell(R, C)) :- C is Columns + 1 - C0.

item(Role, Key-Offers, item(Label, tokens(Pairs), Constraint)) :-
    ( Role == given -> Label = given(Key) ; Label = sited(Key, "a clue") ),
    maplist(offer_parts, Offers, Pairs, Parts),
    conjunction(Parts, Constraint).

offer_parts(offer(_, Where, Token, Constraint), Where-Token, Constraint).

%!  written_in(+Facts0, +Pairs, -Facts) is det.
%
%   Facts have each Where-Token of Pairs: on the rim, on the board, between its cells, or as
%   a formal rule. A kind with clues at corners has a board of those.

written_in(Facts0, Pairs, Facts) :-
    findall(cell(R, C)-Token,
            ( member(Site-Token, Pairs), memberchk(Site, [cell(R, C), corner(R, C)]) ),
            InCells),
    findall(sign(A, B, Sign), member(edge(A, B)-Sign, Pairs), Signs),
    (   board_in(Facts0, Blank)
    ->  board_size(Blank, Height, Width),
        findall(Fact, rim_fact(Pairs, Height, Width, Fact), Rim)
    ;   Rim = []
    ),
    (   InCells == [], Signs == []
    ->  Facts1 = Facts0
    ;   board_of(Blank, InCells, Tokens),
        subtract(Facts0, [board(Blank), size(Height, Width)], Others),
        ( Signs == [] -> Between = [] ; Between = [signs(Signs)] ),
        append(Others, [board(Tokens)|Between], Facts1)
    ),
    findall(clue(0, eq(Term, Value)),
            ( member(formal(Name)-Value, Pairs), formal_name(Name, Term) ),
            Unsorted),
    msort(Unsorted, Formal),
    append([Rim, Facts1, Formal], Facts).

rim_fact(Pairs, Height, Width, Fact) :-
    member(Side-Length, [top-Width, bottom-Width, left-Height, right-Height]),
    memberchk(rim(Side, _)-_, Pairs),
    findall(Token,
            ( between(1, Length, Index),
              ( memberchk(rim(Side, Index)-Token, Pairs) -> true ; Token = '.' )
            ),
            Tokens),
    Fact =.. [Side, Tokens].

formal_name(Name, Term) :- ( site_term(Name, Term) -> true ; Term = name(Name) ).
