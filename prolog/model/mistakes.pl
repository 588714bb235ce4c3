:- module(pyrules_mistakes, [refuse_at_culprit/2, mistake_words/2]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- autoload(library(occurs), [sub_term/2]).

/** <module> Where a mistake in a user's Prolog is, and what to say of it */

%!  refuse_at_culprit(+Indicator, +Ball) is det.
%
%   The user's predicate Indicator raised Ball.
%
%   @throws puzzle_errors(Problems), placed at the clause that is to blame.

refuse_at_culprit(Module:Name/Arity, Ball) :-
    (   culprit_clause(Module:Name/Arity, Ball, Clause),
        clause_property(Clause, file(File)),
        clause_property(Clause, line_count(Line))
    ->  Where = source(File, Line, 1)
    ;   Where = puzzle
    ),
    mistake_words(Ball, Cause),
    format(string(Message), "in ~q: ~w", [Name/Arity, Cause]),
    throw(puzzle_errors([Where-Message])).

% The clause that calls what went wrong, if that can be told, else the rule's first.
culprit_clause(Module:_, error(Formal, Context), Clause) :-
    (   Formal == halt
    ->  Name = halt
    ;   subsumes_term(existence_error(procedure, _), Formal)
    ->  Formal = existence_error(_, Missing),
        strip_module(Missing, _, Name/_)
    ;   subsumes_term(context(_:_/_, _), Context),
        Context = context(_:Name/_, _)
    ),
    member(Within, [goal_in, sub_term]),
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    clause(Module:Head, Body, Clause),
    call(Within, Call, Body),
    callable(Call),
    functor(Call, Name, _).
culprit_clause(Module:Name/Arity, _, Clause) :-
    functor(Head, Name, Arity),
    nth_clause(Module:Head, 1, Clause).

% A constraint has the name of a goal, but is only data.
goal_in(Goal, Body) :-
    (   nonvar(Body), Body =.. [Control|Parts], memberchk(Control, [',', ;, ->, *->, \+])
    ->  member(Part, Parts), goal_in(Goal, Part)
    ;   Goal = Body
    ).

%!  mistake_words(+Ball, -Message:text) is det.

mistake_words(Ball, Message) :-
    phrase(cause(Ball), Parts),
    !,
    atomic_list_concat(Parts, Message).
mistake_words(Ball0, Message) :-
    ( Ball0 = error(Formal, _) -> Ball = error(Formal, _) ; Ball = unhandled_exception(Ball0) ),
    system_wording(Ball, Message).

system_wording(Ball, Message) :-
    phrase(prolog:translate_message(Ball), Lines),
    with_output_to(string(Text), print_message_lines(current_output, '', Lines)),
    normalize_space(string(Message), Text).

cause(error(halt, _)) --> ['halt would stop the whole program; remove it'].
cause(error(resource_error(_), _)) --> ['the stack overflowed; look for a recursion with no end'].
cause(error(existence_error(procedure, Missing), _)) -->
    { strip_module(Missing, Module, Name/Arity) },
    [Name, /, Arity, ' is not defined'],
    (   { setof(Distance-Other, namesake(Module:Name/Arity, Other, Distance), [_-Nearest|_]) }
    ->  { Excess is Arity - Nearest },
        [', but ', Name, /, Nearest, ' is'], arity_advice(Excess)
    ;   ['; define it, or import the library that has it']
    ).
cause(error(misused(Name/_, Argument, Wanted), _)) -->
    { copy_term_nat(Argument, Shown),
      term_variables(Shown, Open),
      maplist(=('$VAR'('_')), Open),
      ( compound(Shown), Shown = lines(_, _, _, _) -> Depth = 1 ; Depth = 4 ),
      format(atom(Text), "~W", [Shown, [max_depth(Depth), numbervars(true), quoted(true),
                                        module(pyrules), spacing(next_argument)]])
    },
    [Name, ' was given ', Text, ' where it takes ', Wanted].
cause(error(not_statements, _)) --> ['a kind may list only the statements of library(pyrules)'].
cause(error(not_definitions, _)) --> ['it may list only helper//2 and implied//1'].
cause(error(undeclared_variable, _)) -->
    [ 'each variable must be declared once, with variable//3 or helper//2, and left unbound; ',
      'note that findall/3 copies variables'
    ].
cause(error(posted_directly, _)) -->
    ['a kind cannot post a constraint in CLP(FD) itself; state it with rule//2'].
cause(error(given_helper, _)) --> ['given//2 needs a variable from variable//3; use rule//2'].
cause(error(bad_wording(Wording), _)) -->
    { format(atom(Text), "the wording ~q does not fit its arguments", [Wording]) },
    [Text].
cause(error(in_rule(Name, Formal), _)) -->
    { copy_term_nat(Formal, Shown), numbervars(Shown, 0, _),
      mistake_words(error(Shown, _), Cause)
    },
    ['in "', Name, '": ', Cause].
cause(error(not_in_vocabulary(Term, Wanted), _)) -->
    { format(atom(Text), "~W", [Term, [max_depth(6), numbervars(true), quoted(true)]]) },
    [Text, ' stands where ', Wanted, ' should'].
cause(trespass(Module:Name/Arity)) -->
    ['this would change ', Module, :, Name, /, Arity, ' for every later puzzle; ',
     'define your own without "', Module, ':"'].
cause(goal_failed(_, _)) --> ['this directive failed'].
cause(kind_failed) --> ['the kind failed on this puzzle; call refuse/3 to say what is wrong'].
cause(function_failed) --> ['it failed on this clue; call refuse/3 to say what is wrong'].
cause(unbounded_variable) --> ['a variable of the rule has no bounds; give it some with in/2'].

% A grammar rule has two arguments more than are written, so those two away come first.
namesake(Module:Name/Arity, Other, Distance) :-
    between(0, 12, Other),
    functor(Head, Name, Other),
    current_predicate(_, Module:Head),
    ( abs(Other - Arity) =:= 2 -> Distance = 0 ; Distance is abs(Other - Arity) ).

arity_advice(2)  --> !, ['; in a grammar rule, a plain goal goes in braces'].
arity_advice(-2) --> !, ['; a grammar rule is called outside the braces'].
arity_advice(_)  --> ['; a grammar rule is written with two arguments fewer than it has'].
