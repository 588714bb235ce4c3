:- module(pyrules_plain, [plain_reason/3, plain_changes/3, plain_need/3]).
:- use_module(library(apply), [maplist/3, maplist/4]).
:- use_module('../../model/labels', [plain_label/2]).
:- use_module('../../model/sites', [site_words/2]).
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
form(law,        [label, reason]).
form(reason,     [as_is, as_is, subjects]).
form(only_place, [label, as_is, values]).
form(settled,    [as_is, values, as_is]).
form(naked,      [label, as_is, values]).
form(hidden,     [label, as_is, values]).
form(overlap,    [label, label, values]).
form(fish,       [labels, labels, values]).
form(wing,       [as_is, values, as_is, each_values, values, none]).
form(colouring,  [changes, none]).
form(chain,      [changes, none]).
form(total,      [labels, as_is, as_is, as_is, as_is, none]).
form(combination, [label, as_is]).
form(carried,    [as_is, values, as_is]).
form(parted,     [as_is, values, as_is]).
form(unmatched,  [as_is, values, as_is]).
form(refuted,    [reason]).
form(searched,   [as_is, values, none]).
form(proof,      [as_is, values, reasons, reason]).
form(event,      [reason, changes]).
form(cases,      [as_is, reasons]).
form(impossible, [reason]).
form(clash,      [label, as_is, as_is, values]).
form(crowded,    [label, as_is, values]).
form(broken,     [label, as_is]).
form(unlawful,   [label, reason]).

plain(_, as_is, Term, Term) :- !.
plain(_, label, Label, Plain) :- !, plain_label(Label, Plain).
plain(_, none, _, []) :- !.
plain(_, labels, Labels, Plain) :- !, maplist(plain_label, Labels, Plain).
plain(Desk, each_values, Masks, Values) :- !, maplist(desk_values(Desk), Masks, Values).
plain(_, subjects, Subjects, Plain) :- !, maplist(subject, Subjects, Plain).
plain(Desk, values, Mask, Values) :- !, desk_values(Desk, Mask, Values).
plain(Desk, changes, Changes, Plain) :- !, plain_changes(Desk, Changes, Plain).
plain(Desk, reason, Why, Plain) :- !, plain_reason(Desk, Why, Plain).
plain(Desk, reasons, Whys, Plain) :- maplist(plain_reason(Desk), Whys, Plain).

subject(size(Size), Size).
subject(node(Name), Text) :- node_words(Name, Text).
subject(area([Name|Others]), Text) :-
    node_words(Name, First),
    ( Others == [] -> Text = First ; atom_concat('the area at ', First, Text) ).

% Any ground term may name a node, even one that only looks like a site.
node_words(Name, Text) :-
    (   ( Name = cell(R, C) ; Name = corner(R, C) ), integer(R), integer(C)
    ->  site_words(Name, Text)
    ;   format(atom(Text), "node ~w", [Name])
    ).

%!  plain_changes(+Desk, +Changes, -Plain) is det.
%
%   Plain has [Place, Values] for each Place-Mask.

plain_changes(Desk, Changes, Plain) :- maplist(plain_change(Desk), Changes, Plain).

plain_change(Desk, Place-Mask, [Place, Values]) :- desk_values(Desk, Mask, Values).

%!  plain_need(+Desk, +Need:pair, -Plain) is det.
%
%   Plain is [Places, Values], with no Values if any removal may be needed.

plain_need(Desk, Places-Mask, [Places, Values]) :-
    ( Mask < 0 -> Values = [] ; desk_values(Desk, Mask, Values) ).
