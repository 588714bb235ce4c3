:- module(pyrules_sat_runs, [line//3]).
:- use_module(library(apply), [foldl/5, maplist/5]).
:- use_module(library(lists), [reverse/2]).
:- use_module(clauses).
:- set_prolog_flag(optimise, true).

/** <module> The runs of a line, as clauses

A run is run(Length, First, Last, Later). It starts at a spot from First to Last,
counting from 0. The literal Later + N says that it starts at First + N or later.
*/

%!  line(+Filled:list, +Lengths, +Unless)// is det.
%
%   The literals Filled have runs of these Lengths.

line(Filled, Lengths, Unless) -->
    (   { runs(Filled, Lengths, Runs) }
    ->  { compound_name_arguments(Cells, cells, Filled) },
        placed(Runs, run(0, 0, 0, 0), Cells, Unless)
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
    Slack >= 0,
    fresh(Slack, Second),
    Later is Second - 1.

% Where each run can first start, given the cells that are known. Sets of spots are masks.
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

filled_for(0, Spots, _, Spots) :- !.
filled_for(Length, Spots0, MayFill, Spots) :-
    Spots1 is (Spots0 /\ MayFill) << 1,
    Shorter is Length - 1,
    filled_for(Shorter, Spots1, MayFill, Spots).

starts_from(run(_, First, Last, Later), Spot, Literal) :-
    (   Spot =< First
    ->  Literal = 1
    ;   Spot > Last
    ->  Literal = -1
    ;   Literal is Later + Spot - First
    ).

% Runs of no length stand before and after the line.
placed([], Before, Cells, Unless) -->
    { compound_name_arity(Cells, _, Size) },
    gap(Before, run(0, Size, Size, 0), Cells, Unless).
placed([Run|Runs], Before, Cells, Unless) -->
    { Run = run(Length, First, Last, _), End is Last + Length },
    gap(Before, Run, Cells, Unless),
    ( { Runs = [Next|_] } -> starts(First, Run, Next, Unless) ; starts(First, Run, none, Unless) ),
    covers(First, End, Run, Cells, Unless),
    placed(Runs, Run, Cells, Unless).

% A run that starts late pushes the next one on.
starts(Spot0, Run, Next, Unless) -->
    (   { Run = run(Length, First, Last, Later), Spot0 < Last }
    ->  { Spot is Spot0 + 1, Earlier is First - Spot - Later, After is Spot + Length + 1 },
        ( { Spot0 > First } -> { Previous is -Earlier - 1 }, [[Earlier, Previous]] ; [] ),
        (   { Next \== none, starts_from(Next, After, Pushed), Pushed \== 1 }
        ->  [[Unless, Earlier, Pushed]]
        ;   []
        ),
        starts(Spot, Run, Next, Unless)
    ;   []
    ).

covers(End, End, _, _, _) --> !.
covers(Spot, End, Run, Cells, Unless) -->
    { Next is Spot + 1, arg(Next, Cells, Cell) },
    (   { Cell == 1 }
    ->  []
    ;   { Run = run(Length, _, _, _), Back is Next - Length,
          starts_from(Run, Back, Reaches), starts_from(Run, Next, Later), Short is -Reaches
        },
        [[Unless, Short, Later, Cell]]
    ),
    covers(Next, End, Run, Cells, Unless).

% A cell is blank if one run has ended before it, and the next starts after it.
gap(Before, After, Cells, Unless) -->
    { Before = run(Length, First, _, _), After = run(_, _, End, _), Spot is First + Length },
    blanks(Spot, End, Before, After, Cells, Unless).

blanks(Spot, End, _, _, _, _) --> { Spot >= End }, !.
blanks(Spot, End, Before, After, Cells, Unless) -->
    { Next is Spot + 1, arg(Next, Cells, Cell) },
    (   { Cell == -1 }
    ->  []
    ;   { Before = run(Length, _, _, _), Back is Next - Length,
          starts_from(Before, Back, Reaches), starts_from(After, Next, Later),
          Begun is -Later, Blank is -Cell
        },
        [[Unless, Reaches, Begun, Blank]]
    ),
    blanks(Next, End, Before, After, Cells, Unless).
