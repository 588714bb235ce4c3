:- module(pyrules_marks, [family_members/2, unmarked/5]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [member/2]).
:- autoload(library(occurs), [sub_term/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module(functions).
:- use_module(groups, [group/4, outright/4]).
:- use_module(labels, [listed/3]).
:- use_module(statements, [refuse/3]).

/** <module> `all dots are given`: what follows where there is no mark

A *mark* is a predicate of a pair that a clue states outright. Its description names its
*family*.
*/

%!  unmarked(+Family, +Names, +Facts, -Formulas, -Lines) is det.
%
%   Formulas deny all of Family for each two neighbours that have no mark of it. They
%   would change without one of the clues on Lines.

unmarked(Family, Names, Facts, Formulas, Lines) :-
    family_members(Family, Members),
    findall(Pair-Line, mark(Members, Names, Facts, Pair, Line), All),
    sort(1, @<, All, Marks),
    pairs_values(Marks, Lines),
    list_to_assoc(Marks, Marked),
    findall(not(or(Denied)),
            ( group(neighbours, Names, Facts, Pair),
              \+ get_assoc(Pair, Marked, _),
              findall(applied(literal(Name), Pair), member(Name, Members), Denied)
            ),
            Formulas).

%!  family_members(+Family, -Names) is det.
%
%   Refuses a Family that no predicate has.

family_members(Family, Members) :-
    findall(Name, in_family(Name, Family), Members),
    Members \== [],
    !.
family_members(Family, _) :-
    findall(Known, in_family(_, Known), All),
    sort(All, Families),
    listed(Families, or, Text),
    refuse(text(Family), "there are no marks called `~w`; write ~w", [Family, Text]).

in_family(Name, Family) :-
    function_called(Name, Function),
    function_property(Function, family(Own)),
    Family = Own.

% A malformed clue is reported at its own line.
mark(Members, Names, Facts, Pair, Line) :-
    member(clue(Line, Formula), Facts),
    mentions(Formula, Members, _),
    forall(sub_term(span(R0, C0, R, C), Formula),
           ( get_assoc(cell(R0, C0), Names, _), get_assoc(cell(R, C), Names, _) )),
    outright(Names, Facts, Formula, Part),
    (   Part = applied(literal(Name), Written)
    ->  memberchk(Name, Members),
        function_called(Name, Function),
        catch(function_arguments(Function, Facts, Written, [Cells]), puzzle_errors(_), fail),
        msort(Cells, Pair)
    ;   \+ is_denial(Part),
        mentions(Part, Members, Name),
        refuse(clue, "it is unclear whether the `~w` on line ~w is one of these; state it on its \c
                      own, or write that line in arithmetic", [Name, Line])
    ).

is_denial(not(applied(_, _))).
is_denial(not(or(Parts))) :- forall(member(Part, Parts), is_denial(not(Part))).

mentions(Formula, Members, Name) :-
    sub_term(applied(literal(Name), _), Formula),
    memberchk(Name, Members),
    !.
