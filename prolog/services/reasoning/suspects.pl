:- module(pyrules_suspects,
          [new_inquiry/3, suspects/3, patience/3, note_refuted/3, has_refuted_on/2]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [exclude/3, partition/4]).
:- use_module(library(lists), [append/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- if(use_module(library(record), [])).
:- endif.
:- use_module('../../engine/session', [outcome/4, with_session/6]).
:- use_module('../../engine/stepping', [mask_bit/2]).
:- use_module(desk, [desk_values/3, has_graph/1, is_open/2, mask_at/3]).
:- set_prolog_flag(optimise, true).

/** <module> Which values to try to refute, and in what order

In a graph, or on a large board, tries are dear, so an *inquiry* saves them from one step to
the next. It has any one `solution`, or `none`; the place that was `last` refuted; and the
highest `rung` of a refutation so far.
*/

:- record(inquiry(model, effort, solution = unsought, last = 1, rung = 0)).

%!  new_inquiry(+Model, +Effort, -Inquiry) is det.

new_inquiry(Model, Effort, Inquiry) :- make_inquiry([model(Model), effort(Effort)], Inquiry).

%!  suspects(+Desk, +Inquiry, -Suspects:list(pair)) is det.
%
%   Place-Value for the values of open variables, those with the fewest values first. Where
%   tries are dear they go round from the last that was refuted, and none is of the solution.

suspects(Desk, Inquiry, Suspects) :-
    findall(Size-(Place-Value),
            ( mask_at(Desk, Place, Mask), Size is popcount(Mask), Size > 1,
              mask_bit(Mask, Bit), Value is 1 << Bit
            ),
            Sized),
    (   is_dear(Desk)
    ->  pairs_values(Sized, All),
        some_solution(Inquiry, Solution),
        exclude(is_in(Solution, Desk), All, Wrong),
        inquiry_last(Inquiry, Last),
        partition(is_before(Last), Wrong, Earlier, Later),
        append(Later, Earlier, Suspects)
    ;   keysort(Sized, Sorted),
        pairs_values(Sorted, Suspects)
    ).

is_dear(Desk) :- has_graph(Desk), !.
is_dear(Desk) :- aggregate_all(count, is_open(Desk, _), N), N > 81.

some_solution(Inquiry, Solution) :-
    (   inquiry_solution(Inquiry, unsought)
    ->  inquiry_model(Inquiry, Model),
        inquiry_effort(Inquiry, Effort),
        with_session(Model, auto, [], Effort, Session, outcome(Session, [], 20000, Outcome)),
        ( Outcome = solution(Values) -> Solution =.. [values|Values] ; Solution = none ),
        nb_set_solution_of_inquiry(Solution, Inquiry)
    ;   inquiry_solution(Inquiry, Solution)
    ).

is_in(Solution, Desk, Place-Mask) :-
    Solution \== none,
    arg(Place, Solution, Value),
    desk_values(Desk, Mask, [Value]).

is_before(Last, Place-_) :- Place < Last.

%!  patience(+Desk, +Inquiry, -Patience) is det.
%
%   As for shortest_refutation/4. Once a step has been on rung 3, a shorter
%   refutation cannot lower the grade.

patience(Desk, Inquiry, Patience) :-
    ( is_dear(Desk), inquiry_rung(Inquiry, 3) -> Patience = 24 ; Patience = all ).

%!  note_refuted(+Inquiry, +Place, +Rung) is det.
%!  has_refuted_on(+Inquiry, ?Rung) is semidet.
%
%   Rung is the highest of a refutation so far.

has_refuted_on(Inquiry, Rung) :- inquiry_rung(Inquiry, Rung).

note_refuted(Inquiry, Place, Rung) :-
    inquiry_rung(Inquiry, Before),
    Highest is max(Before, Rung),
    set_rung_of_inquiry(Highest, Inquiry),
    set_last_of_inquiry(Place, Inquiry).
