:- module(pyrules_link_forms, [find_linked_kind/1, link_form/2, must_have_side/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../model/catalogue', [each_kind/2, kind_called/4]).
:- use_module('../model/description', [described/2]).
:- use_module('../model/labels', [listed/3]).
:- use_module('../model/statements', [refuse/3]).
:- use_module('../services/findings', [find/1]).
:- use_module(parts, [is_part/1]).

/** <module> What a kind says of its links */

%!  find_linked_kind(+Name) is det.
%
%   Finds linked(Kind, Doubt) if links with that Name are those of Kind. Doubt says
%   how the site's rules differ, and is empty if they do not.

find_linked_kind(Name) :-
    (   each_kind(Kind, Description),
        described(Description, link(Names, _)),
        ( memberchk(Name, Names), Doubt = "" ; memberchk(Name-Doubt, Names) )
    ->  find(linked(Kind, Doubt))
    ;   true
    ).

%!  link_form(+Kind, -Form) is det.
%
%   Form is form(Kind, Module, Description, Name, Parts), with the Name that is written.
%   Refuses a kind that has no link, or that names a part which there is not.

link_form(Kind, form(Kind, Module, Description, Name, Parts)) :-
    kind_called(Kind, _, Module:_, Description),
    (   described(Description, link([Name|_], Parts))
    ->  true
    ;   refuse(puzzle, "pyrules has no link for the kind ~w", [Kind])
    ),
    (   member(Part, Parts), \+ is_part(Part)
    ->  refuse(puzzle, "the kind ~w has ~q in its link, but there is no such part", [Kind, Part])
    ;   true
    ).

%!  must_have_side(+Form, +Size, +Where) is det.

must_have_side(form(Kind, _, _, _, Parts), Height-Width, Where) :-
    (   memberchk(sides(Sides), Parts),
        member(Side, [Height, Width]),
        \+ memberchk(Side, Sides)
    ->  listed(Sides, or, Text),
        refuse(Where, "the site's ~w is that of pyrules only with a side of ~w, not ~w",
               [Kind, Text, Side])
    ;   true
    ).
