:- module(pyrules_rule_files, [with_rule_files/2]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- autoload(library(modules), [in_temporary_module/3]).
:- autoload(library(occurs), [sub_term/2]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).
:- use_module('../engine/limits', [check_time/0, installed/1, is_interruption/1]).
:- use_module(leftovers, [leaving_nothing/1, trespass/2]).
:- use_module(registry, [declared/1, privately/1]).

/** <module> Loading users' Prolog files for the length of one request

Each file gets a temporary module. Its mistakes are thrown as
puzzle_errors(Problems), placed at source(File, Line, Column).
*/

:- meta_predicate with_rule_files(+, 0).
:- thread_local running/0, loading/1, reloading/0, complaint/1.
:- dynamic has_been_loaded/1.

%!  with_rule_files(+Files:list, :Goal) is semidet.
%
%   Call Goal once with Files loaded, each a file(Path, Text). Loading is
%   global to the process, so such requests take turns.

with_rule_files([], Goal) :- !,
    once(Goal).
with_rule_files(Files, Goal) :-
    with_mutex(pyrules_rule_files,
               setup_call_cleanup(
                   enter(Streams),
                   leaving_nothing(privately(with_modules(Files, Goal))),
                   leave(Streams))).

% A file may print, read or halt; none of that may reach beyond its request.
enter(streams(Input, Output, Empty)) :-
    forbid_halt,
    % Expanded, a user's constraint would turn into tests that hide its purity.
    use_module(library(clpfd), []),
    create_prolog_flag(optimise_clpfd, false, []),
    % Otherwise clause/2, by which rules are traced, can lose a variable of the head.
    set_prolog_flag(optimise_unify, false),
    % A file's own predicate may have a name that library(pyrules) took later.
    set_prolog_flag(warn_override_implicit_import, false),
    stream_property(Input, alias(user_input)),
    stream_property(Output, alias(user_output)),
    open_string("", Empty),
    redirect(Empty, user_error),
    assertz(running).

leave(streams(Input, Output, Empty)) :-
    retractall(running),
    set_prolog_flag(optimise_clpfd, true),
    set_prolog_flag(optimise_unify, true),
    set_prolog_flag(warn_override_implicit_import, true),
    retractall(loading(_)),
    retractall(complaint(_)),
    redirect(Input, Output),
    close(Empty, [force(true)]).

redirect(Input, Output) :-
    set_stream(Input, alias(user_input)),
    set_stream(Output, alias(user_output)),
    set_input(user_input),
    set_output(user_output).

:- dynamic halt_is_wrapped/0.

forbid_halt :- halt_is_wrapped, !.
forbid_halt :-
    wrap_predicate(system:halt(_), pyrules, Halt,
                   ( pyrules_rule_files:running -> throw(error(halt, _)) ; Halt )),
    assertz(halt_is_wrapped).

with_modules([], Goal) :-
    forall(declared(Declaration), defined(Declaration)),
    findall(Complaint, retract(complaint(Complaint)), Complaints),
    ( Complaints == [] -> true ; throw(puzzle_errors(Complaints)) ),
    catch(Goal, user_error(Culprit, Ball), located(Culprit, Ball)).
with_modules([file(Path, Text)|Files], Goal) :-
    in_temporary_module(
        Module, true,
        setup_call_cleanup(
            true,
            ( pyrules_rule_files:load(Module, Path, Text),
              pyrules_rule_files:with_modules(Files, Goal)
            ),
            unload_file(Path))).

:- public load/3, with_modules/2.

load(Module, Path, Text) :-
    variant_sha1(Path-Text, Key),
    ( has_been_loaded(Key) -> asserta(reloading) ; assertz(has_been_loaded(Key)) ),
    setup_call_cleanup(
        ( open_string(Text, Stream), asserta(loading(Path)) ),
        catch(load_files(Module:Path, [stream(Stream), silent(true)]), Ball, escaped(Ball, Path)),
        ( retractall(loading(_)), retractall(reloading), close(Stream) )),
    check_time.

escaped(Ball, _) :- is_interruption(Ball), !, throw(Ball).
escaped(Ball, Path) :- complain(source(Path, 1, 1), Ball).

% A module header would outlive the request, and the file has a module already.
:- multifile user:term_expansion/2, user:message_hook/3.
:- dynamic user:term_expansion/2, user:message_hook/3.

user:term_expansion((:- module(_, Exports)), Operators) :-
    loading(Path),
    prolog_load_context(source, Path),
    findall((:- op(P, T, N)), member(op(P, T, N), Exports), Operators).

user:term_expansion(Term, []) :-
    loading(_),
    source_location(File, Line),
    \+ installed(File),
    trespass(Term, Predicate),
    complain(source(File, Line, 1), trespass(Predicate)).

user:message_hook(Message, Level, _) :-
    loading(Path),
    ( Level == error ; Message = goal_failed(_, _) ),
    !,
    (   Message = error(syntax_error(_), Place),
        ( Place = file(File, Line, Before, _) ; Place = stream(_, Line, Before, _), File = Path )
    ->  Column is Before + 1
    ;   source_location(File, Line)
    ->  Column = 1
    ;   File-Line-Column = Path-1-1
    ),
    (   Message = goal_failed(_, _), complaint(source(File, Line, _)-_)
    ->  true
    ;   complain(source(File, Line, Column), Message)
    ).
% Each request loads the file anew, and its warnings are worth hearing once.
user:message_hook(_, warning, _) :- reloading.

complain(Where, Ball) :-
    wording(Ball, Message),
    assertz(complaint(Where-Message)).

defined(Declaration) :-
    (   Declaration = needs(Module:Name/Arity, File, Line),
        functor(Head, Name, Arity),
        \+ predicate_property(Module:Head, defined)
    ->  complain(source(File, Line, 1), error(existence_error(procedure, Name/Arity), _))
    ;   true
    ).

located(Module:Name/Arity, Ball) :-
    (   culprit_clause(Module:Name/Arity, Ball, Clause),
        clause_property(Clause, file(File)),
        clause_property(Clause, line_count(Line))
    ->  Where = source(File, Line, 1)
    ;   Where = puzzle
    ),
    wording(Ball, Cause),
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

wording(Ball, Message) :-
    phrase(cause(Ball), Parts),
    !,
    atomic_list_concat(Parts, Message).
wording(Ball0, Message) :-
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
    { copy_term_nat(Formal, Shown), numbervars(Shown, 0, _), wording(error(Shown, _), Cause) },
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
