:- module(pyrules_sat_runs, [line//3]).
:- use_module(library(apply), [foldl/5, maplist/5]).
:- use_module(library(lists), [reverse/2]).
:- use_module(clauses).
:- set_prolog_flag(optimise, true).

/** <module> The runs of a line, as clauses

A run is run(Length, First, Last, Later). It starts at a place from First to Last,
counting from 0, and argument N of Later says that it starts at First + N or later.
*/

%!  line(+Filled:list, +Lengths, +Unless)// is det.
%
%   The literals Filled have runs of these Lengths.

line(Filled, Lengths, Unless) -->
    (   { runs(Filled, Lengths, Runs) }
    ->  { compound_name_arguments(Cells, cells, Filled) },
        in_order(Runs, Cells, Unless),
        covered(Filled, 0, Runs, Unless)
    ;   [[Unless]]
    ).

runs(Filled, Lengths, Runs) :-
    earliest(Filled, Lengths, Firsts),
    reverse(Filled, Mirrored),
    reverse(Lengths, Backwards),
    earliest(Mirrored, Backwards, FromEnd),
    reverse(FromEnd, Gaps),
    length(Filled, Size),
    maplist(run(Size), Lengths, Firsts, Gaps, Runs).

run(Size, Length, First, Gap, run(Length, First, Last, Later)) :-
    Last is Size - Gap - Length,
    Slack is Last - First,
    findall(Literal, ( between(1, Slack, _), fresh(Literal) ), Literals),
    Slack >= 0,
    compound_name_arguments(Later, later, Literals).

% Where each run can first start, given the cells that are known. Sets of places are masks.
earliest(Filled, Lengths, Firsts) :-
    known(Filled, 1, 0, 0, MayFill, MayGap),
    foldl(first_start(MayFill, MayGap), Lengths, Firsts, 1, _).

known([], End, MayFill, MayGap0, MayFill, MayGap) :- MayGap is MayGap0 \/ End.
known([Cell|Cells], Bit, MayFill0, MayGap0, MayFill, MayGap) :-
    ( Cell == -1 -> MayFill1 = MayFill0 ; MayFill1 is MayFill0 \/ Bit ),
    ( Cell == 1 -> MayGap1 = MayGap0 ; MayGap1 is MayGap0 \/ Bit ),
    Next is Bit << 1,
    known(Cells, Next, MayFill1, MayGap1, MayFill, MayGap).

first_start(MayFill, MayGap, Length, First, From, Next) :-
    % The carry of this sum runs along each stretch of possible gaps.
    Starts is From \/ (((From /\ MayGap) + MayGap) xor MayGap),
    filled_for(Length, Starts, MayFill, Ends),
    Next is (Ends /\ MayGap) << 1,
    Next =\= 0,
    First is lsb(Next) - Length - 1.

filled_for(0, Places, _, Places) :- !.
filled_for(Length, Places0, MayFill, Places) :-
    Places1 is (Places0 /\ MayFill) << 1,
    Shorter is Length - 1,
    filled_for(Shorter, Places1, MayFill, Places).

starts_from(run(_, First, Last, Later), Place, Literal) :-
    (   Place =< First
    ->  Literal = 1
    ;   Place > Last
    ->  Literal = -1
    ;   Slot is Place - First,
        arg(Slot, Later, Literal)
    ).

in_order([], _, _) --> [].
in_order([Run|Runs], Cells, Unless) -->
    { arg(2, Run, First) },
    starts(First, 1, Run, Runs, Cells, Unless),
    in_order(Runs, Cells, Unless).

% Here says that Run starts at Place or later.
starts(Place, Here, Run, Runs, Cells, Unless) -->
    { Run = run(Length, _, Last, _), Next is Place + 1, After is Next + Length,
      starts_from(Run, Next, Later), NotHere is -Here, NotLater is -Later
    },
    some([Here, NotLater]),
    (   { Runs = [Following|_] }
    ->  { starts_from(Following, After, Pushed) },
        some([Unless, NotHere, Pushed])
    ;   []
    ),
    gap(Place, Cells, [Unless, NotHere, Later]),
    gap(After, Cells, [Unless, NotHere, Later]),
    ( { Place < Last } -> starts(Next, Later, Run, Runs, Cells, Unless) ; [] ).

gap(Slot, Cells, Otherwise) -->
    ( { arg(Slot, Cells, Cell) } -> { Blank is -Cell }, some([Blank|Otherwise]) ; [] ).

some(Literals) --> ( { memberchk(1, Literals) } -> [] ; [Literals] ).

% A cell is filled just if a run covers it.
covered([], _, _, _) --> [].
covered([Cell|Cells], Place, Runs0, Unless) -->
    { (   Runs0 = [run(Length, _, Last, _)|Runs], Last + Length =< Place
      ->  true
      ;   Runs = Runs0
      ),
      Next is Place + 1, Blank is -Cell
    },
    covers(Runs, Place, Next, Cell, Unless, Covers),
    some([Unless, Blank|Covers]),
    covered(Cells, Next, Runs, Unless).

covers([Run|Runs], Place, Next, Cell, Unless, [Cover|Covers]) -->
    { Run = run(Length, First, _, _), First =< Place },
    !,
    { Back is Next - Length, starts_from(Run, Back, Reaches), starts_from(Run, Next, Later),
      Short is -Reaches, Begun is -Later
    },
    some([Unless, Short, Later, Cell]),
    (   { Cell == -1 }
    ->  { Cover = -1 }
    ;   { Reaches == 1 }
    ->  { Cover = Begun }
    ;   { Begun == 1 }
    ->  { Cover = Reaches }
    ;   { fresh(Cover), Not is -Cover },
        [[Not, Reaches], [Not, Begun]]
    ),
    covers(Runs, Place, Next, Cell, Unless, Covers).
covers(_, _, _, _, _, []) --> [].
