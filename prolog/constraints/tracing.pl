:- module(pyrules_tracing, [failure_reason/5]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, member/2, nth1/3, reverse/2, same_length/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module('../engine/lasting', [nb_push/3]).
:- use_module('../engine/limits', [check_time/0, is_interruption/1]).
:- use_module(ground, [holds/1, value/2]).
:- use_module(vocabulary).

/** <module> Why a user's goal fails

The goal is run again, with *stand-ins* for its numbers. A stand-in acts as its
number does, and notes each test that is made of it. Any numbers that pass the
same tests take the same path through the code, cuts and all, and fail as well.

A stand-in has the attribute traced(Value, Expression, Size, Notes). Expression
says how its value comes from x(1), x(2) and so on, in Size symbols. A long one
is given a name, x(N) with a further number. Where the trace cannot follow,
a stand-in is *pinned*: its very value is noted.
*/

%!  failure_reason(+Goal, +Variables, +Values, -Definitions, -Reason) is det.
%
%   Goal fails if Variables have Values. Reason is a formula which those values satisfy,
%   and under which Goal always fails. It is over Variables, and those of Definitions:
%   Variable-Expression pairs, each of which may use the earlier ones.

failure_reason(Goal, Xs, Values, Definitions, Reason) :-
    length(Xs, Count),
    Notes = notes([], [], Count),
    (   catch(fails_briefly(Goal, Xs, Values, Notes),
              Ball,
              ( is_interruption(Ball) -> throw(Ball) ; fail ))
    ->  Notes = notes(Noted, Latest, _),
        sort(Noted, Tests),
        reverse(Latest, Named),
        same_length(Named, Names),
        append(Xs, Names, All),
        Table =.. [variables|All],
        maplist(over(Table), Tests, Parts),
        maplist(over(Table), Named, Expressions),
        pairs_keys_values(Definitions, Names, Expressions)
    ;   maplist(has_value, Xs, Values, Parts),
        Definitions = []
    ),
    conjunction(Parts, Reason).

% A long path makes a cut that is dear to encode, and that rules out little. A catch-all
% in Goal can turn either limit into a failure, so both are tested again.
fails_briefly(Goal, Xs, Values, Notes) :-
    Most = 100000,
    statistics(inferences, Before),
    \+ ( foldl(first_stand_in(Notes), Xs, Values, 1, _),
         call_with_inference_limit(opaque(user, Goal), Most, _)
       ),
    statistics(inferences, After),
    check_time,
    After - Before < Most.

has_value(X, Value, X #= Value).

first_stand_in(Notes, X, Value, Place, Next) :-
    put_attr(X, pyrules_tracing, traced(Value, x(Place), 1, Notes)),
    Next is Place + 1.

over(Table, x(Place), X) :- !, arg(Place, Table, X).
over(Table, Term0, Term) :-
    (   compound(Term0)
    ->  compound_name_arguments(Term0, Name, Parts0),
        maplist(over(Table), Parts0, Parts),
        compound_name_arguments(Term, Name, Parts)
    ;   Term = Term0
    ).

is_stand_in(X) :- get_attr(X, pyrules_tracing, _).

is_number(X) :- ( integer(X) -> true ; is_stand_in(X) ).

is_known(Term) :- term_variables(Term, Xs), maplist(is_stand_in, Xs).

attr_unify_hook(Traced, Other) :-
    is_number(Other),
    put_attr(Own, pyrules_tracing, Traced),
    tested(Own #= Other).

% Known is Term with values for its stand-ins, and Open with expressions.
views(Term, Known, Open, Size, Notes) :-
    phrase(view(Term, Known, Open, Notes), Sizes),
    foldl(plus, Sizes, 0, Size).

view(X, Value, Expression, Notes) --> { var(X) }, !,
    { get_attr(X, pyrules_tracing, traced(Value, Expression, Size, Own)),
      ( var(Notes) -> Notes = Own ; true )
    },
    [Size].
view(Term, Term, Term, _) --> { atomic(Term) }, !.
view(Term, Known, Open, Notes) -->
    { compound_name_arguments(Term, Name, Parts) },
    view_all(Parts, KnownParts, OpenParts, Notes),
    { compound_name_arguments(Known, Name, KnownParts),
      compound_name_arguments(Open, Name, OpenParts)
    },
    [1].

view_all([], [], [], _) --> [].
view_all([Term|Terms], [Known|Knowns], [Open|Opens], Notes) -->
    view(Term, Known, Open, Notes),
    view_all(Terms, Knowns, Opens, Notes).

tested(Formula) :-
    views(Formula, Known, Open, _, Notes),
    ( holds(Known) -> note(1, Notes, Open) ; note(1, Notes, #\ Open), fail ).

note(_, Notes, _) :- var(Notes), !.
note(Nth, Notes, Item) :- nb_push(Nth, Notes, Item).

pin(X) :- ( get_attr(X, pyrules_tracing, traced(Value, _, _, _)) -> X = Value ; true ).

% A cut inside Goal goes no further.
opaque(Module, Goal) :- prolog_current_choice(Cut), run(Goal, Module, Cut).

run(Goal, _, _) :- var(Goal), !, throw(untraceable).
run(Module:Goal, _, Cut) :- !, run(Goal, Module, Cut).
run(!, _, Cut) :- !, prolog_cut_to(Cut).
run((A, B), Module, Cut) :- !, run(A, Module, Cut), run(B, Module, Cut).
run((Either ; Else), Module, Cut) :- !,
    (   subsumes_term((_ -> _), Either)
    ->  Either = (If -> Then),
        ( opaque(Module, If) -> run(Then, Module, Cut) ; run(Else, Module, Cut) )
    ;   subsumes_term((_ *-> _), Either)
    ->  throw(untraceable)
    ;   ( run(Either, Module, Cut) ; run(Else, Module, Cut) )
    ).
run((If -> Then), Module, Cut) :- !, run((If -> Then ; fail), Module, Cut).
run((_ *-> _), _, _) :- !, throw(untraceable).
run(Goal, Module, _) :-
    predicate_property(Module:Goal, implementation_module(Home)),
    (   memberchk(Home, [system, '$syspreds', '$apply', '$dcg', apply, lists, yall, clpfd]),
        followed(Goal, Module, Instead)
    ->  call(Instead)
    ;   is_readable(Home, Goal)
    ->  qualified(Module, Goal, Head),
        prolog_current_choice(Cut),
        clause(Home:Head, Body),
        run(Body, Home, Cut)
    ;   term_attvars(Goal, StandIns),
        maplist(pin, StandIns),
        call_residue_vars(Module:Goal, Residue),
        % A constraint that waits could meet a stand-in later, and take it for an unknown.
        ( Residue == [] -> true ; throw(untraceable) )
    ).

is_readable(Home, Goal) :-
    (   memberchk(Home, [apply, lists])
    ->  true
    ;   module_property(Home, class(Class)), memberchk(Class, [user, temporary])
    ),
    predicate_property(Home:Goal, number_of_clauses(_)),
    \+ (   member(Property, [ssu, tabled, foreign, dynamic]),
           predicate_property(Home:Goal, Property)
       ).

qualified(Module, Goal, Head) :-
    (   predicate_property(Module:Goal, meta_predicate(Modes))
    ->  Goal =.. [Name|Arguments0],
        Modes =.. [_|Each],
        maplist(qualified_argument(Module), Each, Arguments0, Arguments),
        Head =.. [Name|Arguments]
    ;   Head = Goal
    ).

qualified_argument(Module, Mode, Argument, Qualified) :-
    (   ( integer(Mode) ; memberchk(Mode, [:, ^, //]) )
    ->  strip_module(Module:Argument, Home, Plain),
        Qualified = Home:Plain
    ;   Qualified = Argument
    ).

% A library's Goal does the same as Instead, which pins nothing that it need not.
followed(A = B, _, A = B).
followed(A \= B, _, \+ A = B).
followed(\+ Goal, Module, \+ opaque(Module, Goal)).
followed(once(Goal), Module, once(opaque(Module, Goal))).
followed(forall(If, Then), Module, \+ opaque(Module, (If, \+ Then))).
followed(phrase(Body, List), Module, opaque(Module, phrase(Body, List, []))).
followed(phrase(Body, List, Rest), Module, ( Head = parsed(List, Rest), opaque(Module, Goal) )) :-
    nonvar(Body),
    dcg_translate_rule((parsed --> Body), (Head :- Goal)).
followed(memberchk(X, List), _, once(member(X, List))) :- is_list(List).
followed(length(List, N), _, length(List, N)) :- is_list(List).
followed(is_list(List), _, is_list(List)).
followed(integer(X), _, is_number(X)).
followed(var(X), _, ( var(X), \+ is_stand_in(X) )).
followed(nonvar(X), _, ( nonvar(X) -> true ; is_stand_in(X) )).
followed(A == B, _, \+ A \= B) :- is_known(A-B).
followed(A \== B, _, A \= B) :- is_known(A-B).
followed(X is E, _, equated(X, E)) :- is_plain(E).
followed(sum_list(Xs, Sum), _, equated(Sum, sum(Xs))) :- are_numbers(Xs).
followed(sum(Xs, Operator, E), _, Instead) :-
    are_numbers(Xs),
    atom(Operator),
    Formula =.. [Operator, sum(Xs), E],
    constraint(Formula, Instead).
followed(element(I, Xs, X), _, only_place(I, Xs, X)) :- var(I), are_numbers([X|Xs]).
followed(clpfd_equal(A, B), _, Instead) :- constraint(A #= B, Instead).
followed(clpfd_geq(A, B), _, Instead) :- constraint(A #>= B, Instead).
followed(Goal, _, tested(Formula)) :-
    Goal =.. [Operator, A, B],
    comparison(Formula, Operator, A, B),
    is_plain(A - B).
followed(Goal, Module, opaque(Module, Home:Called)) :-
    Goal =.. [call, Closure|Extra],
    strip_module(Module:Closure, Home, Plain),
    callable(Plain),
    Plain =.. Parts0,
    append(Parts0, Extra, Parts),
    Called =.. Parts.
followed(Goal, Module, ( Arguments = Parameters, opaque(Module, Body) )) :-
    Goal =.. [>>, Head, Lambda|Arguments],
    is_list(Head),
    same_length(Head, Arguments),
    term_attvars(Head-Lambda, StandIns),
    copy_term_nat(StandIns-Head-Lambda, StandIns-Parameters-Body).
followed(Goal, _, Instead) :- constraint(Goal, Instead).

constraint(Formula, tested(Formula)) :- is_formula(Formula), !.
constraint(A #= B, equated(X, E)) :-
    member(X-E, [A-B, B-A]),
    var(X),
    is_formula(E #= 0),
    !.
constraint(A #<==> B, equated(X, count([Formula]))) :-
    member(X-Formula, [A-B, B-A]),
    var(X),
    is_formula(Formula),
    !.

is_formula(Formula) :-
    nonvar(Formula),
    (   comparison(Formula, _, A, B)
    ->  forall(member(E, [A, B]), ( is_plain(E) ; nonvar(E), E = sum(Xs), are_numbers(Xs) ))
    ;   connective(Formula, _, A, B)
    ->  is_formula(A), is_formula(B)
    ;   Formula = (#\ A), is_formula(A)
    ).

are_numbers(Xs) :- is_list(Xs), maplist(is_number, Xs).

% Prolog, CLP(FD) and the vocabulary agree on the value of E, and it always has one.
is_plain(E) :- is_number(E), !.
is_plain(E) :-
    compound(E),
    compound_name_arguments(E, Name, Parts),
    length(Parts, Arity),
    (   memberchk(Name/Arity, [(//)/2, (mod)/2])
    ->  Parts = [_, Divisor], integer(Divisor), Divisor =\= 0
    ;   memberchk(Name/Arity, [(+)/2, (-)/2, (-)/1, (*)/2, abs/1, min/2, max/2])
    ),
    maplist(is_plain, Parts).

equated(X, Expression) :-
    views(Expression, Known, Open, Size, Notes),
    value(Known, Value),
    (   var(Notes)
    ->  X = Value
    ;   ( Size > 16 -> named(Notes, Open, Short), Length = 1 ; Short-Length = Open-Size ),
        put_attr(Result, pyrules_tracing, traced(Value, Short, Length, Notes)),
        X = Result
    ).

named(Notes, Expression, x(Number)) :-
    note(2, Notes, Expression),
    arg(3, Notes, Last),
    Number is Last + 1,
    nb_setarg(3, Notes, Number).

% With several matches, CLP(FD) would leave the index open.
only_place(Index, Xs, Value) :-
    findall(Place, ( nth1(Place, Xs, X), tested(X #= Value) ), Places),
    ( Places = [_, _|_] -> throw(untraceable) ; Places = [Index] ).
