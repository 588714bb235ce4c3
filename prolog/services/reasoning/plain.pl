:- module(pyrules_plain, [plain_reason/3, plain_changes/3]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module('../../model/labels', [plain_label/2]).
:- use_module(desk, [desk_values/3]).

/** <module> Reasons as Python reads them: with values for masks, and words for labels */

%!  plain_reason(+Desk, +Why, -Plain) is det.

plain_reason(_, givens, givens) :- !.
plain_reason(Desk, Why, Plain) :-
    Why =.. [Name|Arguments],
    form(Name, Sorts),
    maplist(plain(Desk), Sorts, Arguments, Plains),
    Plain =.. [Name|Plains].

form(singles,    [as_is]).
form(unit,       [label, as_is, as_is]).
form(only_place, [label, as_is, values]).
form(settled,    [as_is, values, as_is]).
form(naked,      [label, as_is, values]).
form(hidden,     [label, as_is, values]).
form(overlap,    [label, label, values]).
form(refuted,    [reason]).
form(searched,   [as_is, values]).
form(proof,      [as_is, values, reasons, reason]).
form(event,      [reason, changes]).
form(cases,      [as_is, reasons]).
form(impossible, [reason]).
form(clash,      [label, as_is, as_is, values]).
form(crowded,    [label, as_is, values]).
form(broken,     [label, as_is]).

plain(_, as_is, Term, Term) :- !.
plain(_, label, Label, Plain) :- !, plain_label(Label, Plain).
plain(Desk, values, Mask, Values) :- !, desk_values(Desk, Mask, Values).
plain(Desk, changes, Changes, Plain) :- !, plain_changes(Desk, Changes, Plain).
plain(Desk, reason, Why, Plain) :- !, plain_reason(Desk, Why, Plain).
plain(Desk, reasons, Whys, Plain) :- maplist(plain_reason(Desk), Whys, Plain).

%!  plain_changes(+Desk, +Changes, -Plain) is det.
%
%   Plain has [Place, Values] for each Place-Mask.

plain_changes(Desk, Changes, Plain) :- maplist(plain_change(Desk), Changes, Plain).

plain_change(Desk, Place-Mask, [Place, Values]) :- desk_values(Desk, Mask, Values).
