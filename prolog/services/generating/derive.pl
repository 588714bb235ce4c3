:- module(pyrules_derive, [settled_draft/6]).
:- use_module(library(apply), [maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, delete/3, member/2, nth1/3]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../../constraints/goals', [as_user/1]).
:- use_module('../../engine/chance').
:- use_module('../../engine/session').
:- use_module('../../geometry/cells', [at/3, board_of/3]).
:- use_module('../../geometry/luck', [lot/3]).
:- use_module('../../model/boards', [blank_board/3, board_in/2, board_size/3]).
:- use_module('../../model/build', [puzzle_model/3, stated_model/2]).
:- use_module('../../model/catalogue', [kind_called/4]).
:- use_module('../../model/description', [described/2]).
:- use_module('../../model/model').
:- use_module('../../model/notation', [written_facts/4]).
:- use_module('../../model/sites', [site_cells/2]).
:- use_module('../../model/statements', [refuse/3]).
:- use_module(doubt, [doubt/7]).
:- use_module(offers, [every_value/4, offers/4]).
:- use_module(sketch).

/** <module> From a drawn solution to a puzzle that has no other

A *trial* is trial(Facts, Model, Hidden, Offers, Doubt): a puzzle, one of its solutions,
all that could be added to it, and the variables that even then are not settled. Where
there is doubt, the solution is drawn again, and kept unless the doubt has grown.
*/

%!  settled_draft(+Offer, +Kind, +Facts, +Request, +Effort, -Trial) is semidet.
%
%   Trial has no doubt. Offer is `givens` or derived(Sketch, Derive), as for draft/2.

settled_draft(Offer, Kind, Facts, Request, Effort, Trial) :-
    kind_called(Kind, _, Module:_, Description),
    Build = built(Kind, Module, Description, Facts),
    (   Offer = derived(Rule, Derive)
    ->  stated_model(Rule, Sketch),
        Source = derived(Sketch, Derive, Build)
    ;   call(Build, [], _, Sketch),
        Source = fixed(Sketch, Facts)
    ),
    described(Description, density(Density)),
    _{rows: Rows, columns: Columns, dice: Dice, rung: Rung} :< Request,
    ( board_in(Facts, Board) -> true ; blank_board(Rows, Columns, Board) ),
    with_session(Sketch, auto, [], Effort, Session,
                 ( sketcher(Sketch, Session, Density, Dice, Effort, Sketcher),
                   mended(mender(Source, Sketcher, Dice, Rung, Effort), Board, Trial)
                 )).

% A derived board takes the place of a fixed one.
built(Kind, Module, Description, Fixed, More, Facts, Model) :-
    ( memberchk(board(_), More) -> delete(Fixed, board(_), Kept) ; Kept = Fixed ),
    append(Kept, More, Facts),
    written_facts(Module, Description, Facts, Written),
    puzzle_model(Kind, Written, Model).

mended(Mender, Board, Trial) :-
    Mender = mender(Source, Sketcher, Dice, _, _),
    sketched(Sketcher, Outcome),
    (   Outcome = core(_), Source = fixed(_, [size(_, _)])
    ->  refuse(puzzle, "a puzzle of this size has no solution", [])
    ;   Outcome = solution(Values)
    ),
    (   Source = fixed(_, _)
    ->  Luck = Board,
        trial(Mender, Values-Luck, none, First)
    ;   once(( between(1, 20, _),
               maplist(maplist(lot(Dice)), Board, Luck),
               trial(Mender, Values-Luck, none, First)
             ))
    ),
    board_size(Board, Rows, Columns),
    Rounds is 20 + Rows * Columns,
    mend(Rounds/Rounds, Mender, Values-Luck, First, Trial).

% It is given up after so many rounds in which the doubt has not shrunk. Meanwhile
% more and more is drawn again.
mend(_, _, _, Trial, Trial) :- arg(5, Trial, []), !.
mend(Left/Rounds, Mender, State0, Trial0, Trial) :-
    Left > 0,
    arg(5, Trial0, Doubt),
    Staleness is 4 * (Rounds - Left) // Rounds,
    redrawn(Mender, Doubt, Staleness, State0, State),
    length(Doubt, Most),
    Fewer is Left - 1,
    (   trial(Mender, State, Most, Better)
    ->  ( arg(5, Better, Same), length(Same, Most) -> Next = Fewer ; Next = Rounds ),
        mend(Next/Rounds, Mender, State, Better, Trial)
    ;   mend(Fewer/Rounds, Mender, State0, Trial0, Trial)
    ).

redrawn(mender(_, Sketcher, Dice, _, _), Doubt, Staleness, Values0-Luck0, Values-Luck) :-
    pick(Dice, Doubt, Name),
    site_cells(Name, Own),
    pick(Dice, Own, cell(R0, C0)),
    pick(Dice, [1, 1, 2, 3], Least),
    Reach is Least + Staleness,
    findall(cell(R, C), ( at(Luck0, cell(R, C), _), abs(R - R0) + abs(C - C0) =< Reach ), Cells),
    resketched(Sketcher, Cells, Values0, Values),
    findall(Cell-Number, ( member(Cell, Cells), lot(Dice, Cell, Number) ), Lots),
    board_of(Luck0, Lots, Luck).

trial(Mender, State, Most, trial(Facts, Model, Hidden, Offers, Doubt)) :-
    Mender = mender(Source, _, Dice, Rung, Effort),
    puzzle(Source, State, Effort, Facts, Model, Hidden),
    offers(Model, Hidden, Dice, Sited),
    ( Source = fixed(_, _) -> every_value(Model, Hidden, Sited, Offers) ; Offers = Sited ),
    doubt(Model, Hidden, Offers, Rung, Most, Effort, Doubt).

puzzle(fixed(Model, Facts), Values-_, _, Facts, Model, Values).
puzzle(derived(Sketch, Derive, Build), Values-Luck, Effort, Facts, Model, Hidden) :-
    filled_in(Sketch, Values, Derive, Module:Known),
    once(as_user(Module:call(Known, Luck, More))),
    call(Build, More, Facts, Model),
    as_sketched(Sketch, Values, Model, Alike),
    with_session(Model, auto, [], Effort, Session,
                 once(( member(Assumed, [Alike, []]),
                        outcome(Session, Assumed, 3000, solution(Hidden))
                      ))).

% A variable that has a namesake in the sketch is likely to mean the same.
as_sketched(Sketch, Values, Model, Assumptions) :-
    model_variables(Sketch, Sketched),
    maplist(arg(1), Sketched, Names),
    pairs_keys_values(Pairs, Names, Values),
    list_to_assoc(Pairs, Known),
    model_variables(Model, Variables),
    findall(is(Place, Value),
            ( nth1(Place, Variables, variable(Name, _, Low, High, _)),
              get_assoc(Name, Known, Value),
              between(Low, High, Value)
            ),
            Assumptions).
