:- module(pyrules_clauses,
          [ new_store/1, free_store/1, use_store/1, fresh/1, fresh/2, remembered//3,
            check_later/1, store_checks/2, charge/1, take_charge/2,
            declared//0, is_true/2,
            negated/2, all_of//2, any_of//2, xor_of//3, choice_of//4,
            each_of//2, none_of//2, at_most//3, at_least//3, exactly_one//2, within//3
          ]).
:- use_module(library(apply), [foldl/5]).
:- use_module('../lasting', [nb_push/3]).
:- set_prolog_flag(optimise, true).

/** <module> Literals, gates and clauses

A *literal* is a number, negative for its negation. 1 is true and -1 is false.
An encoder is a grammar rule that lists clauses. The item [0, Most|Literals]
says that at most Most of Literals are true.

What an encoder enforces is excused if the literal `Unless` is true: that is how
a clue is switched off, and how a part of a formula is stated. What it merely
defines, such as a gate, always holds.

The *store* has the last literal used, the definitions made so far, and what is
left to be checked on each model. It outlasts backtracking, as the solver does,
so an encoder must never fail after it has defined something.
*/

:- meta_predicate remembered(+, -, //, ?, ?).

%!  new_store(-Store) is det.
%!  free_store(+Store) is det.
%!  use_store(+Store) is det.
%!  store_checks(+Store, -Checks:list) is det.
%
%   Encoders write to the store that is in use, until backtracking.

new_store(store(1, Definitions, [], 0)) :- trie_new(Definitions).

free_store(store(_, Definitions, _, _)) :- trie_destroy(Definitions).

use_store(Store) :- b_setval(pyrules_store, Store).

store_checks(store(_, _, Checks, _), Checks).

%!  fresh(-Literal) is det.
%!  fresh(+Count, -First) is det.
%
%   Literal is new, and so are the Count from First on.

fresh(Count, First) :-
    b_getval(pyrules_store, Store),
    Store = store(Used, _, _, _),
    First is Used + 1,
    Last is Used + Count,
    nb_setarg(1, Store, Last).

fresh(Literal) :-
    b_getval(pyrules_store, Store),
    Store = store(Last, _, _, _),
    Literal is Last + 1,
    nb_setarg(1, Store, Literal).

%!  remembered(+Key, -Value, :Define)// is det.
%
%   Value is what Define gave the first time that the ground term Key was asked for.

remembered(Key, Value, Define, Clauses, Tail) :-
    b_getval(pyrules_store, store(_, Definitions, _, _)),
    (   trie_lookup(Definitions, Key, Known)
    ->  Value = Known,
        Clauses = Tail
    ;   call(Define, Clauses, Tail),
        trie_update(Definitions, Key, Value)
    ).

%!  check_later(+Check) is det.
%
%   Check is check(Unless, Cuts). For each model, the grammar rule call(Cuts, Truths)
%   lists clauses that it breaks and that no solution does, if there are any.

check_later(Check) :-
    b_getval(pyrules_store, Store),
    nb_push(3, Store, Check).

%!  charge(+Conflicts) is det.
%!  take_charge(+Store, -Conflicts) is det.
%
%   A cut that rules out little counts as so many conflicts, and so ends the turn sooner.

charge(Conflicts) :-
    b_getval(pyrules_store, Store),
    nb_setarg(4, Store, Conflicts).

take_charge(Store, Conflicts) :-
    arg(4, Store, Charge),
    Conflicts is Charge,
    nb_setarg(4, Store, 0).

%!  declared// is det.
%
%   The solver knows every literal, even one that is in no clause.

declared -->
    { b_getval(pyrules_store, store(Last, _, _, _)), Not is -Last },
    [[Last, Not]].

%!  is_true(+Truths, +Literal) is semidet.

is_true(Truths, Literal) :-
    Nth is abs(Literal),
    arg(Nth, Truths, Literal).

%!  negated(+Literals, -Negations) is det.

negated([], []).
negated([Literal|Literals], [Not|Nots]) :-
    Not is -Literal,
    negated(Literals, Nots).

%!  any_of(+Literals, -Gate)// is det.
%!  all_of(+Literals, -Gate)// is det.
%!  xor_of(+A, +B, -Gate)// is det.
%!  choice_of(+If, +Then, +Else, -Gate)// is det.

any_of(Literals, Gate) -->
    (   { memberchk(1, Literals) }
    ->  { Gate = 1 }
    ;   { possible(Literals, Open) },
        (   { Open == [] }
        ->  { Gate = -1 }
        ;   { Open = [Gate] }
        ->  []
        ;   { fresh(Gate), Not is -Gate },
            [[Not|Open]],
            none_of(Open, Gate)
        )
    ).

possible([], []).
possible([Literal|Literals], Open) :-
    (   Literal == -1
    ->  possible(Literals, Open)
    ;   Open = [Literal|Rest],
        possible(Literals, Rest)
    ).

all_of(Literals, Gate) -->
    { negated(Literals, Nots) },
    any_of(Nots, Some),
    { Gate is -Some }.

xor_of(A, B, Gate) -->
    (   { abs(A) =:= 1 ; abs(B) =:= 1 }
    ->  { Gate is -A * B }
    ;   { fresh(Gate), negated([A, B, Gate], [NotA, NotB, Not]) },
        [[A, B, Not], [NotA, NotB, Not], [A, NotB, Gate], [NotA, B, Gate]]
    ).

choice_of(If, Then, Else, Gate) -->
    (   { If == 1 ; Then == Else }
    ->  { Gate = Then }
    ;   { If == -1 }
    ->  { Gate = Else }
    ;   { fresh(Gate), negated([If, Then, Else, Gate], [NotIf, NotThen, NotElse, Not]) },
        [[NotIf, NotThen, Gate], [NotIf, Then, Not], [If, NotElse, Gate], [If, Else, Not]]
    ).

%!  each_of(+Literals, +Unless)// is det.
%!  none_of(+Literals, +Unless)// is det.

each_of([], _) --> [].
each_of([Literal|Literals], Unless) --> [[Unless, Literal]], each_of(Literals, Unless).

none_of([], _) --> [].
none_of([Literal|Literals], Unless) -->
    { Not is -Literal },
    [[Unless, Not]],
    none_of(Literals, Unless).

%!  within(+Unless, +Literal, -Inner)// is det.
%
%   Inner excuses what is to hold only if Literal is true.

within(Unless, Literal, Inner) --> { Not is -Literal }, any_of([Unless, Not], Inner).

%!  at_most(+Most, +Literals, +Unless)// is det.
%!  at_least(+Least, +Literals, +Unless)// is det.
%!  exactly_one(+Literals, +Unless)// is det.
%
%   No literal but a constant may be in Literals twice.

at_most(Most, Literals, Unless) -->
    { length(Literals, Count) },
    (   { Most >= Count }
    ->  []
    ;   { Most < 0 }
    ->  [[Unless]]
    ;   { Most =:= 0 }
    ->  none_of(Literals, Unless)
    ;   { Most + 1 =:= Count }
    ->  { negated(Literals, Nots) },
        [[Unless|Nots]]
    ;   { Unless == -1 }
    ->  [[0, Most|Literals]]
    ;   { Count =< 5 }
    ->  { negated(Literals, Nots), TooMany is Most + 1 },
        subsets(TooMany, Nots, [Unless])
    ;   foldl(shadow(Unless), Literals, Shadows),
        [[0, Most|Shadows]]
    ).

subsets(0, _, Clause) --> !, [Clause].
subsets(_, [], _) --> !.
subsets(Wanted, [Literal|Literals], Clause) -->
    { Fewer is Wanted - 1 },
    subsets(Fewer, Literals, [Literal|Clause]),
    subsets(Wanted, Literals, Clause).

% The solver's own at-most cannot be excused, so it counts stand-ins that can.
shadow(Unless, Literal, Shadow) -->
    { fresh(Shadow), Not is -Literal },
    [[Unless, Not, Shadow]].

at_least(Least, Literals, Unless) -->
    { negated(Literals, Nots), length(Literals, Count), Most is Count - Least },
    at_most(Most, Nots, Unless).

exactly_one(Literals, Unless) -->
    [[Unless|Literals]],
    at_most(1, Literals, Unless).
