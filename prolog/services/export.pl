:- module(pyrules_export, [write_out/1]).
:- use_module(library(apply), [foldl/4, include/3, maplist/2, maplist/3]).
:- autoload(library(clpfd), [in/2]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module('../constraints/fd', [fd_goals//1]).
:- use_module('../constraints/vocabulary', [op(_, _, ..), op(_, _, #=)]).
:- use_module('../model/labels', [plain_label/2, plain_name/2]).
:- use_module('../model/objective', [model_objective/2]).
:- use_module(findings).
:- use_module('../model/model', [model_constraints/2, model_unknowns/2]).

/** <module> A model as the text of plain CLP(FD) goals */

%!  write_out(+Model) is det.
%
%   Finds: variable(Name, Prolog, Low, High, Symbols) for each variable and
%   helper, where Prolog is its name in the text; and goals(Label, Texts) for
%   each constraint. With an aim, the last goals define Cost, and it finds `has_cost`.

write_out(Model) :-
    model_unknowns(Model, All),
    model_constraints(Model, Stated),
    (   model_objective(Model, objective(Expression, _))
    ->  append(Stated, [rule("the cost, which is to be least")-(Cost #= Expression)], Constraints),
        find(has_cost)
    ;   Constraints = Stated
    ),
    maplist(bound, All),
    maplist(labelled_goals, Constraints, Labelled),
    copy_term_nat(All-Labelled-Cost, Named-Written-'$VAR'('Cost')),
    foldl(name_variable, Named, 1, _),
    term_variables(Written, Others),
    foldl(name_other, Others, 1, _),
    forall(member(Label-Goals, Written),
           ( maplist(goal_text, Goals, Texts), find(goals(Label, Texts)) )).

% The goals depend on the domains. One of a single value would bind its variable.
bound(variable(_, X, Low, High, _)) :- Above is max(High, Low + 1), in(X, Low..Above).

labelled_goals(Label-Constraint, Plain-Goals) :-
    plain_label(Label, Plain),
    phrase(fd_goals(Constraint), All),
    foldl(plain_goal, All, Goals, []).

plain_goal(choice(_)) --> !.
plain_goal(goal(_:Goal)) --> !,
    { term_variables(Goal, Variables) },
    [when(ground(Variables), once(Goal))].
plain_goal(Goal) --> [Goal].

name_variable(variable(Name, '$VAR'(Prolog), Low, High, Symbols), Number, Next) :-
    plain_name(Name, Plain),
    ( Name = _:Value -> Text = Value ; Text = Plain ),
    atom_codes(Text, Codes),
    include(is_ascii_word_code, Codes, Kept),
    (   Name == helper([])
    ->  format(atom(Prolog), "H~w", [Number])
    ;   Name = cell(Row, Column)
    ->  format(atom(Prolog), "R~wC~w", [Row, Column])
    ;   Kept = [First|Rest], \+ code_type(First, digit)
    ->  char_code(Letter, First),
        upcase_atom(Letter, Capital),
        format(atom(Prolog), "~w~s_~w", [Capital, Rest, Number])
    ;   format(atom(Prolog), "V~s_~w", [Kept, Number])
    ),
    find(variable(Plain, Prolog, Low, High, Symbols)),
    Next is Number + 1.

is_ascii_word_code(Code) :- Code < 128, code_type(Code, alnum).

name_other('$VAR'(Name), Number, Next) :-
    atom_concat('T', Number, Name),
    Next is Number + 1.

goal_text(Goal, Text) :-
    format(string(Text), "~W",
           [ Goal,
             [ quoted(true), numbervars(true), spacing(next_argument), priority(999),
               module(pyrules_vocabulary)
             ]
           ]).
