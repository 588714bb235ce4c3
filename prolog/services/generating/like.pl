:- module(pyrules_like, [like_draft/5]).
:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/3, member/2, same_length/2]).
:- use_module('../../geometry/cells', [board_of/3]).
:- use_module('../../model/build', [puzzle_model/3]).
:- use_module('../../model/model').
:- use_module('../../model/notation', [written_facts/4]).

/** <module> A draft that keeps the rules of another puzzle */

:- meta_predicate like_draft(+, +, 2, -, -).

%!  like_draft(+Kind, +Model, :Draft, -Facts, -Offer) is semidet.
%
%   Facts are those of Model, without its givens and the clues on its board. But a kind
%   that derives a whole board does so anew, through call(Draft, Facts, Offer), unless Model
%   has formal rules which that might not fit.

like_draft(Kind, Model, Draft, Facts, Offer) :-
    once(model_note(Model, facts(All))),
    include(subsumes_term(clue(_, _)), All, Rules),
    (   Rules == [], call(Draft, Own, Offer), Offer \== givens
    ->  Facts = Own
    ;   emptied(Kind, Model, All, Facts)
    ->  Offer = givens
    ;   call(Draft, Own, Offer),
        append(Own, Rules, Facts)
    ).

% A number on a wall leaves the wall behind.
emptied(Kind, Model, All, Facts) :-
    findall(Site, filled_site(Model, Site), Sites),
    ( Sites = [_|_] ; model_note(Model, site(_, _, _, _)) ),
    exclude(is_spent(Sites), All, Kept),
    once(model_note(Model, kind(Module, Description))),
    member(Blank, ['.', 'X']),
    findall(Fact, ( member(Old, Kept), cleared(Sites, Blank, Old, Fact) ), Facts),
    written_facts(Module, Description, Facts, Written),
    puzzle_model(Kind, Written, Empty),
    model_variables(Model, Variables),
    model_variables(Empty, Same),
    same_length(Variables, Same),
    !.

filled_site(Model, Site) :-
    model_constraints(Model, Constraints),
    member(Label-_, Constraints),
    ( Label = given(Site) ; Label = sited(Site, _) ).

is_spent(_, question(_, _, _)).
is_spent(_, signs(_)).
is_spent(Sites, Fact) :- functor(Fact, Side, 1), memberchk(rim(Side, _), Sites).

cleared(Sites, Blank, board(Tokens), board(Cleared)) :- !,
    findall(cell(R, C)-Blank,
            ( member(Site, Sites), memberchk(Site, [cell(R, C), corner(R, C)]) ),
            Pairs),
    board_of(Tokens, Pairs, Cleared).
cleared(_, _, Fact, Fact).
