:- module(pyrules_leftovers, [leaving_nothing/1, trespass/2]).
:- use_module(library(apply), [maplist/2]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../engine/limits', [installed/1]).

/** <module> Keeping a user's file from changing the next puzzle

What the file does outside its own module is undone afterwards. A library's code
could not be put back, so trespass/2 finds such a change before it is made.
*/

:- meta_predicate leaving_nothing(0).
:- thread_local was_loaded/1, had_clauses/2.
:- dynamic unloaded/1.

%!  leaving_nothing(:Goal) is semidet.
%
%   Call Goal once. Then unload the files that it loaded, libraries aside, and
%   put back clauses, flags, operators, global variables and records.

leaving_nothing(Goal) :-
    setup_call_cleanup(note(Settings), once(Goal), undo(Settings)).

note(Settings) :-
    forall(( loaded(File), \+ installed(File) ), assertz(was_loaded(File))),
    % The engine must not find a user's predicate or flag in place of a library's.
    forall(( current_module(Module), sub_atom(Module, 0, _, _, pyrules), \+ is_open(Module) ),
           set_module(Module:base(system))),
    forall(shared_predicate(Predicate), watch(Predicate)),
    settings(Settings).

undo(Before) :-
    settings(After),
    forall(unmatched(After, Before, Setting), unset(Setting)),
    forall(unmatched(Before, After, Setting), set(Setting)),
    forall(( loaded(File), is_users(File) ), ( unload_file(File), assertz(unloaded(File)) )),
    forall(shared_predicate(Predicate), watch_as_absent(Predicate)),
    forall(retract(had_clauses(Predicate, Clauses)), put_back(Predicate, Clauses)),
    retractall(was_loaded(_)).

loaded(File) :- source_file(File), \+ unloaded(File).

% Prolog takes a file that was unloaded to be loaded still, and would not read it again.
:- multifile user:prolog_load_file/2.
:- dynamic user:prolog_load_file/2.

user:prolog_load_file(Module:Spec, Options) :-
    \+ \+ unloaded(_),
    (   memberchk(stream(_), Options)
    ->  retractall(unloaded(Spec)),
        fail
    ;   absolute_file_name(Spec, File, [file_type(prolog), access(read), file_errors(fail)]),
        retract(unloaded(File))
    ),
    load_files(Module:File, [if(true)|Options]).

is_users(File) :- \+ was_loaded(File), \+ installed(File).

% `user`, and the modules that users' files make, belong to nobody.
is_open(Module) :-
    module_property(Module, class(user)),
    \+ ( module_property(Module, file(File)), \+ is_users(File) ).

shared_predicate(Module:Head) :-
    current_module(Module),
    is_open(Module),
    current_predicate(_, Module:Head),
    \+ predicate_property(Module:Head, imported_from(_)),
    predicate_property(Module:Head, dynamic).

watch(Predicate) :-
    (   had_clauses(Predicate, _)
    ->  true
    ;   is_defined(Predicate)
    ->  findall(Ref-(Predicate :- Body), clause(Predicate, Body, Ref), Clauses),
        assertz(had_clauses(Predicate, Clauses))
    ;   watch_as_absent(Predicate)
    ).

watch_as_absent(Predicate) :-
    ( had_clauses(Predicate, _) -> true ; assertz(had_clauses(Predicate, absent)) ).

% Unlike predicate_property/2, this loads no library.
is_defined(Module:Head) :- functor(Head, Name, Arity), current_predicate(Module:Name/Arity).

% Even with no clauses, a new predicate in `user` would hide the library's of that name.
put_back(Module:Head, absent) :- !,
    put_back(Module:Head, []),
    (   is_defined(Module:Head),
        \+ predicate_property(Module:Head, multifile),
        \+ clause(Module:Head, _)
    ->  functor(Head, Name, Arity),
        abolish(Module:Name/Arity)
    ;   true
    ).
put_back(Module:Head, Clauses) :-
    ( member(Ref-_, Clauses), clause_property(Ref, erased) -> Kept = [] ; Kept = Clauses ),
    forall(( is_defined(Module:Head),
             clause(Module:Head, _, Clause),
             is_spare(Clause, Kept, Clauses)
           ),
           erase(Clause)),
    forall(( Kept == [], member(_-(_:Old :- Body), Clauses) ), assertz(Module:(Old :- Body))).

% A library that was loaded meanwhile keeps its hooks.
is_spare(Clause, Kept, Clauses) :-
    \+ memberchk(Clause-_, Kept),
    (   memberchk(Clause-_, Clauses)
    ->  true
    ;   \+ ( clause_property(Clause, source(File)), installed(File) )
    ).

settings(Settings) :-
    findall(Setting, setting(Setting), Found),
    sort(Found, Settings).

setting(flag(Name, Value)) :- current_prolog_flag(Name, Value), \+ is_bookkeeping(Name).
setting(syntax(Name, Value)) :-
    member(Name, [double_quotes, back_quotes, unknown, rational_syntax, var_prefix]),
    current_prolog_flag(user:Name, Value).
setting(op(Priority, Type, Name)) :- current_op(Priority, Type, user:Name).
setting(global(Key)) :- nb_current(Key, _), \+ is_bookkeeping(Key).
setting(counter(Key, Value)) :- current_flag(Key), \+ is_bookkeeping(Key), get_flag(Key, Value).
setting(record(Ref)) :- current_key(Key), \+ is_bookkeeping(Key), recorded(Key, _, Ref).
setting(folder(Folder)) :- working_directory(Folder, Folder).

is_bookkeeping(Key) :-
    atom(Key),
    member(Prefix, ['$', pyrules_]),
    sub_atom(Key, 0, _, _, Prefix).

unmatched([X|Xs], Others, Setting) :-
    (   Others = [Y|Ys], X @>= Y
    ->  ( X == Y -> unmatched(Xs, Ys, Setting) ; unmatched([X|Xs], Ys, Setting) )
    ;   ( Setting = X ; unmatched(Xs, Others, Setting) )
    ).

unset(op(_, Type, Name)) :- !, op(0, Type, user:Name).
unset(global(Key)) :- !, nb_delete(Key).
unset(counter(Key, _)) :- !, set_flag(Key, 0).
unset(record(Ref)) :- !, erase(Ref).
unset(_).

% A flag that only reports something cannot be set.
set(flag(Name, Value)) :- !, catch(set_prolog_flag(Name, Value), error(_, _), true).
set(syntax(Name, Value)) :- !, set_prolog_flag(user:Name, Value).
set(op(Priority, Type, Name)) :- !, op(Priority, Type, user:Name).
set(counter(Key, Value)) :- !, set_flag(Key, Value).
set(folder(Folder)) :- !, working_directory(_, Folder).
set(_).

%!  trespass(+Term, -Indicator) is semidet.
%
%   Term, which a user's file holds, would change the code of a library's or the
%   engine's predicate. Their dynamic predicates that it names are watched.

trespass(Term, Module:Name/Arity) :-
    changes(Term, How, Module:Name/Arity),
    functor(Head, Name, Arity),
    (   current_module(Module), \+ is_open(Module)
    ->  spoils(How, Module:Head)
    ;   % A library that is loaded later would share the predicate, and lose it with the file.
        How == adds,
        \+ module_property(Module, file(_)),
        exists_source(library(Module)),
        \+ ( is_defined(Module:Head), predicate_property(Module:Head, multifile) )
    ),
    !.

spoils(How, Predicate) :-
    (   is_defined(Predicate), \+ predicate_property(Predicate, dynamic)
    ->  \+ ( How == adds, predicate_property(Predicate, multifile) )
    ;   How == removes
    ->  is_defined(Predicate)
    ;   watch(Predicate),
        fail
    ).

changes(Term, adds, Predicate) :- clause_for(Term, none, Predicate).
changes(Term, How, Predicate) :-
    sub_term(Goal, Term),
    compound(Goal),
    (   Goal = Module:Call, compound(Call) -> true ; Module-Call = none-Goal ),
    compound_name_arguments(Call, Name, [Argument|_]),
    (   memberchk(Name, [assert, asserta, assertz, retract, retractall])
    ->  How = updates, clause_for(Argument, Module, Predicate)
    ;   memberchk(Name, [dynamic, thread_local, table])
    ->  How = updates, indicated(Argument, Module, Predicate)
    ;   Name == abolish
    ->  How = removes,
        ( Call = abolish(Named, Arity) -> Spec = Named/Arity ; Spec = Argument ),
        indicated(Spec, Module, Predicate)
    ;   Name == redefine_system_predicate
    ->  How = removes, clause_for(Argument, Module, Predicate)
    ).

% Only what is written with a module's name can reach outside the file.
clause_for(Term, _, _) :- var(Term), !, fail.
clause_for(Module:Term, _, Predicate) :- !, clause_for(Term, Module, Predicate).
clause_for((Head :- _), Module, Predicate) :- !, clause_for(Head, Module, Predicate).
clause_for((Head => _), Module, Predicate) :- !, clause_for(Head, Module, Predicate).
clause_for((Head, _), Module, Predicate) :- !, clause_for(Head, Module, Predicate).
clause_for((Head --> _), Module, Predicate) :- !,
    clause_for(Head, Module, Home:Name/Arity),
    indicated(Name//Arity, Home, Predicate).
clause_for(Head, Module, Predicate) :-
    callable(Head),
    ( atom(Head) -> Name/Arity = Head/0 ; compound_name_arity(Head, Name, Arity) ),
    indicated(Name/Arity, Module, Predicate).

indicated(Spec, _, _) :- var(Spec), !, fail.
indicated(Module:Spec, _, Predicate) :- !, indicated(Spec, Module, Predicate).
indicated(Name//Arity0, Module, Predicate) :- !,
    integer(Arity0),
    Arity is Arity0 + 2,
    indicated(Name/Arity, Module, Predicate).
indicated(Named/Arity, Module0, Module:Name/Arity) :- !,
    ( nonvar(Named), Named = Module:Name -> true ; Module:Name = Module0:Named ),
    maplist(atom, [Module, Name]),
    Module \== none,
    integer(Arity).
indicated(Several, Module, Predicate) :-
    ( Several = [A|B] ; Several = (A, B) ; Several = (A as B) ),
    ( indicated(A, Module, Predicate) ; indicated(B, Module, Predicate) ).
