:- module(pyrules_rule_files, [with_rule_files/2]).
:- use_module(library(lists), [member/2]).
:- autoload(library(modules), [in_temporary_module/3]).
:- autoload(library(prolog_wrap), [wrap_predicate/4]).
:- use_module('../engine/limits', [check_time/0, installed/1, is_interruption/1]).
:- use_module(leftovers, [leaving_nothing/1, trespass/2]).
:- use_module(mistakes, [mistake_words/2, refuse_at_culprit/2]).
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
    catch(Goal, user_error(Culprit, Ball), refuse_at_culprit(Culprit, Ball)).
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
    mistake_words(Ball, Message),
    assertz(complaint(Where-Message)).

defined(Declaration) :-
    (   Declaration = needs(Module:Name/Arity, File, Line),
        functor(Head, Name, Arity),
        \+ predicate_property(Module:Head, defined)
    ->  complain(source(File, Line, 1), error(existence_error(procedure, Name/Arity), _))
    ;   true
    ).
