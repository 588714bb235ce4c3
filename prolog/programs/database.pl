:- module(pyrules_database, [with_database/5, with_variables/2, head_goal/4]).
:- use_module(library(apply), [foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2, numlist/3]).
:- autoload(library(modules), [in_temporary_module/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/registry', [declared/1]).
:- use_module(grounding).
:- use_module(room).
:- use_module(values).
:- set_prolog_flag(optimise, true).

/** <module> A program's sets, facts and choices as tables, with all that its rules derive

Each group of rules is run once, after the groups that it uses. A recursive one is tabled,
so left recursion and cycles end. grounding.pl says what the tables hold.
*/

:- meta_predicate with_database(+, +, -, -, 0).

%!  with_database(+Facts, +Solution, -Db, -Unknowns, :Goal) is semidet.
%
%   Call Goal once, while the module Db has the tables. Unknowns has Name-Domain for each
%   choice to be made, where Domain may be `truth`.
%   Solution is `none`, or their values, which then count as facts.

with_database(Facts, Solution, Db, Unknowns, Goal) :-
    new_room,
    in_temporary_module(Db, true, pyrules_database:filled(Db, Facts, Solution, Unknowns, Goal)).

:- meta_predicate filled(+, +, +, -, 0).

filled(Db, Facts, Solution, Unknowns, Goal) :-
    dynamic([ Db:set/3, Db:member_at/3, Db:symbol/2, Db:chosen/2, Db:place/3, Db:gap/3,
              Db:tabled/3, Db:step/1, Db:home/2, Db:orders_names/0
            ]),
    forall(member(Fact, Facts), state(Fact, Db)),
    ( Solution == none -> Values = none ; Values =.. [values|Solution] ),
    foldl(choice(Db, Values), Facts, 1-Unknowns, _-[]),
    forall(member(rules([How, Written]), Facts),
           ( maplist(with_variables, Written, Rules), derive(How, Rules, Db) )),
    once(Goal).

state(set([Name, Members]), Db) :- !, add_set(Db, Name, Members).
state(predicate([Name, Arity]), Db) :- !,
    once(declared(relation(Name, Arity, Module))),
    assertz(Db:symbol(Name, own(Module))).
state(relation([Name, Arity, Rows]), Db) :- !,
    new_table(Db, Name, Arity, known, Row, 0, Goal),
    sort(Rows, Set),
    forall(member(Row, Set), assertz(Goal)).
state(function([Name, Arity, Rows]), Db) :- !,
    new_table(Db, Name, Arity, function, Arguments, Value, Goal),
    append(Arguments, [Value], Row),
    forall(member(Row, Rows), assertz(Goal)).
state(_, _).

new_table(Db, Name, Arity, Sort, Arguments, Last, Db:Goal) :-
    length(Arguments, Arity),
    stored(Db, Name, Arguments, Last, Db:Goal),
    functor(Goal, Functor, Count),
    dynamic(Db:Functor/Count),
    assertz(Db:symbol(Name, Sort)).

choice(Db, Values, choice([Line, Name, Sets, Written]), Place0-Unknowns, Place-Tail) :- !,
    At = at(Db, Line),
    length(Sets, Arity),
    ( Written == truth -> Sort = open ; Sort = function ),
    new_table(Db, Name, Arity, Sort, _, _, _),
    assertz(Db:chosen(Name, Sets)),
    domain(Written, At, Domain, Form),
    findall(Row, maplist(a_member(Db), Sets, Row), Rows),
    foldl(unknown(At, Name, Domain, Form, Values), Rows, Place0-Unknowns, Place-Tail).
choice(_, _, _, State, State).

a_member(Db, Set, Member) :- Db:member_at(Set, _, Member).

domain(truth, _, truth, truth).
domain(range(From, To), At, Low..High, number) :-
    (   known_value(At, From, Low), known_value(At, To, High),
        integer(Low), integer(High), Low =< High
    ->  true
    ;   fault(At, "this range is empty; it needs two whole numbers, the smaller first", [])
    ).
domain(set(Set), at(Db, _), Domain, Form) :-
    findall(Member, Db:member_at(Set, _, Member), Members),
    (   Db:set(Set, Size, numbers), Members = [Low|_], last(Members, High),
        High - Low + 1 =:= Size, numlist(Low, High, Members)
    ->  Domain-Form = (Low..High)-number
    ;   Domain-Form = Members-member(Set)
    ).

unknown(At, Name, Domain, Form, Values, Row, Place-[Text-Domain|Tail], Next-Tail) :-
    At = at(Db, _),
    Next is Place + 1,
    call_text(At, Name, Row, Text),
    ends(Domain, Low, High),
    assertz(Db:place(Place, Low, High)),
    ( Values == none -> X = v(Place) ; arg(Place, Values, X) ),
    chosen_value(Form, At, X, Value),
    stored(Db, Name, Row, Value, Goal),
    assertz(Goal).

ends(truth, 0, 1) :- !.
ends(Low..High, Low, High) :- !.
ends(Members, 0, High) :- length(Members, Size), High is Size - 1.

chosen_value(truth, At, X, Formula) :-
    chosen_value(number, At, X, Value),
    compared(At, eq, Value, 1, Formula).
chosen_value(number, _, X, Value) :- ( integer(X) -> Value = X ; Value = number(X) ).
chosen_value(member(Set), At, X, Value) :- named(At, Set, X, Value).

%!  with_variables(+Written, -Term) is det.
%
%   Term has a variable for each var(Number).

with_variables(Written, Term) :- variables(Written, _, Term).

variables(Written, Known, Term) :-
    (   atomic(Written)
    ->  Term = Written
    ;   Written = var(Number)
    ->  memberchk(Number-Term, Known)
    ;   compound_name_arguments(Written, Name, Parts),
        maplist(variables_in(Known), Parts, Own),
        compound_name_arguments(Term, Name, Own)
    ).

variables_in(Known, Written, Term) :- variables(Written, Known, Term).

%!  head_goal(+At, +Terms, -Arguments, -Goal) is det.
%
%   Goal works out the Arguments of a rule's head.

head_goal(_, [], [], true).
head_goal(At, [Term|Terms], [X|Xs], Goal) :-
    head_goal(At, Terms, Xs, Rest),
    (   compound(Term)
    ->  Goal = ( pyrules_grounding:known_value(At, Term, X), Rest )
    ;   X-Goal = Term-Rest
    ).

rule_goal(Db, rule(Line, Name, Terms, Steps, _), Name, Arguments, Conditions, (Body, Head)) :-
    must_be_few(at(Db, Line), Steps),
    steps_goal(at(Db, Line), Steps, Body, Conditions, []),
    head_goal(at(Db, Line), Terms, Arguments, Head).

derive(open, Rules, Db) :- !,
    Rules = [rule(Line, Name, Terms, _, _)|_],
    length(Terms, Arity),
    length(Row, Arity),
    stored(Db, Name, Row, _, Stated),
    findall(Row-true, retract(Stated), All, Derived),
    findall(Row-If,
            ( member(Rule, Rules), rule_goal(Db, Rule, _, Row, Conditions, Goal), Db:Goal,
              all_of(Conditions, If), If \== false,
              spend(at(Db, Line), cases, 1), spend_mentions(at(Db, Line), If)
            ),
            Derived),
    keysort(All, Sorted),
    group_pairs_by_key(Sorted, Groups),
    stored(Db, Name, Row, Formula, Open),
    forall(member(Row-Ifs, Groups), ( any_of(Ifs, Formula), assertz(Open) )),
    retractall(Db:symbol(Name, _)),
    assertz(Db:symbol(Name, open)).
derive(How, Rules, Db) :-
    findall(Name-Arity, ( member(rule(_, Name, Terms, _, _), Rules), length(Terms, Arity) ), All),
    sort(All, Heads),
    setup_call_cleanup(
        trie_new(Seen),
        ( maplist(open_head(How, Db, Seen), Heads),
          maplist(add_rule(Db, Seen), Rules),
          forall(( member(Name-Arity, Heads), length(Row, Arity), key(Name, Row, Key) ),
                 ( How == recursive -> ignore(derived(Db, Key)) ; forall(Db:step(Key), true) ))
        ),
        ( abolish_table_subgoals(derived(Db, _)), trie_destroy(Seen) )),
    retractall(Db:tabled(_, _, _)),
    retractall(Db:step(_)).

key(Name, Row, Key) :- atom_concat('row of ', Name, Functor), Key =.. [Functor|Row].

:- table derived/2.

derived(Db, Key) :- Db:step(Key).

open_head(How, Db, Seen, Name-Arity) :-
    length(Row, Arity),
    key(Name, Row, Key),
    stored(Db, Name, Row, 0, Db:Stated),
    forall(Db:Stated, trie_insert(Seen, Key)),
    (   How == recursive
    ->  assertz(Db:(step(Key) :- Stated)),
        assertz(Db:tabled(Name, Row, pyrules_database:derived(Db, Key)))
    ;   true
    ).

% A row is numbered when it is first derived, so its proof needs only rows before it.
add_rule(Db, Seen, Rule) :-
    rule_goal(Db, Rule, Name, Row, _, Goal),
    arg(1, Rule, Line),
    key(Name, Row, Key),
    stored(Db, Name, Row, Number, Db:Fact),
    Note = (   trie_insert(Seen, Key)
           ->  pyrules_database:numbered(at(Db, Line), Seen, Number),
               assertz(Fact)
           ;   true
           ),
    assertz(Db:(step(Key) :- Goal, Note)).

:- public numbered/3.

numbered(At, Seen, Number) :- trie_property(Seen, value_count(Number)), must_fit(At, rows, Number).
