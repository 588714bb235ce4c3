:- module(pyrules_tidy, [tidy/1, plain_facts/2]).
:- use_module(library(apply), [convlist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../geometry/cells', [at/3, board_of/3]).
:- use_module('../model/model', [model_note/2, model_variables/2]).
:- use_module('../model/notation', [written_facts/4]).
:- use_module(findings, [find/1]).

/** <module> A puzzle's facts, with one spelling for each thing */

%!  tidy(+Model) is det.
%
%   Finds fact(Fact) for each of the plain facts, as it is written.

tidy(Model) :-
    plain_facts(Model, Facts),
    once(model_note(Model, kind(Module, Description))),
    written_facts(Module, Description, Facts, Written),
    forall(member(Fact, Written), find(fact(Fact))).

%!  plain_facts(+Model, -Facts) is det.
%
%   Each blank is a dot, and there is no `size` beside a board.

plain_facts(Model, Facts) :-
    once(model_note(Model, facts(Stated))),
    convlist(plain_fact(Model, Stated), Stated, Facts).

plain_fact(Model, _, board(Tokens), board(Plain)) :- !,
    model_variables(Model, Variables),
    findall(cell(R, C)-'.',
            ( member(variable(cell(R, C), _, Low, _, _), Variables), Low > 0,
              at(Tokens, cell(R, C), 0)
            ),
            Blanks),
    board_of(Tokens, Blanks, Plain).
plain_fact(_, _, signs(Signs), signs(Sorted)) :- !, msort(Signs, Sorted).
plain_fact(_, Stated, size(H, W), size(H, W)) :- !, \+ memberchk(board(_), Stated).
plain_fact(_, _, Fact, Fact).
