:- module(pyrules_values,
          [ add_set/3, compared/5, operated/5, as_number/3, total/3, cases/3, selected/2,
            in_domain/4, all_of/2, any_of/2, negation/2, equivalence/3, all_differ/3, fault/3,
            value_text/3, call_text/4, named/4, place_bounds/4
          ]).
:- use_module(library(apply), [exclude/3, foldl/4, maplist/2, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, max_member/2, member/2, nth0/3, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- autoload(library(terms), [mapsubterms/3]).
:- use_module('../constraints/intervals', [range/3]).
:- use_module('../constraints/vocabulary').
:- set_prolog_flag(optimise, true).

/** <module> Values and formulas that are only partly known

What is known is worked out, and the rest is left as a term of the vocabulary, in which
v(Place) stands for a variable. A *formula* is such a term, `true` or `false`. A *value* is

  - an integer, or a name, which is an atom;
  - number(Expression);
  - member(Set, Expression): the member of Set with that index, from 0. An index that is
    an integer lies outside Set, as that of the day after the last;
  - one_of(Cases): Value-Formula pairs, of which one holds.

*At* is at(Db, Line): the module that has the program's tables, and the line to blame.
*/

%!  fault(+At, +Format, +Arguments) is det.
%
%   @throws puzzle_errors(Problems)

fault(at(_, Line), Format, Arguments) :-
    format(string(Message), Format, Arguments),
    throw(puzzle_errors([line(Line)-Message])).

%!  add_set(+Db, +Name, +Members) is det.

add_set(Db, Name, Members) :-
    length(Members, Size),
    ( maplist(integer, Members) -> Sort = numbers ; Sort = names ),
    assertz(Db:set(Name, Size, Sort)),
    forall(nth0(Index, Members, Member), assertz(Db:member_at(Name, Index, Member))).

% Names take their order from the largest set that has them all.
home(at(Db, _), [Name|Names], Set) :-
    findall(Size-Own,
            ( Db:member_at(Own, _, Name),
              forall(member(Other, Names), Db:member_at(Own, _, Other)),
              Db:set(Own, Size, _)
            ),
            Sets),
    sort(1, @>=, Sets, [_-Set|_]),
    ( Db:orders_names -> true ; assertz(Db:orders_names) ).

% A choice from a smaller set, or a name that is looked up by one, counts by that set too.
at_home(At, Value, member(Home, Index)) :-
    At = at(Db, _),
    (   Value = member(Set, I)
    ->  \+ integer(I), Db:set(Set, _, names), set_home(At, Set, Home), Home \== Set
    ;   Value = one_of(_)
    ),
    cases(At, Value, Cases),
    pairs_keys(Cases, Names),
    maplist(atom, Names),
    home(At, Names, Home),
    findall(N-If, ( member(Name-If, Cases), Db:member_at(Home, N, Name) ), Indexes),
    as_number(At, one_of(Indexes), Index).

set_home(at(Db, _), Set, Home) :- Db:home(Set, Known), !, Home = Known.
set_home(At, Set, Home) :-
    At = at(Db, _),
    findall(Name, Db:member_at(Set, _, Name), Names),
    home(At, Names, Home),
    assertz(Db:home(Set, Home)).

either_at_home(At, A, B, X, Y) :-
    ( at_home(At, A, X) -> Y = B ; at_home(At, B, Y), X = A ).

%!  named(+At, +Set, +Index, -Value) is det.

named(at(Db, _), Set, Index, Value) :-
    ( integer(Index), Db:member_at(Set, Index, Name) -> Value = Name ; Value = member(Set, Index) ).

%!  all_of(+Formulas, -Formula) is det.
%!  any_of(+Formulas, -Formula) is det.
%!  negation(+Formula, -Negation) is det.
%!  equivalence(+A, +B, -Formula) is det.

all_of(Formulas, Formula) :- joined(Formulas, #/\, true, false, Formula).

any_of(Formulas, Formula) :- joined(Formulas, #\/, false, true, Formula).

joined(Formulas, Operator, Neutral, Decisive, Formula) :-
    (   memberchk(Decisive, Formulas)
    ->  Formula = Decisive
    ;   exclude(==(Neutral), Formulas, [First|Rest])
    ->  foldl(join(Operator), Rest, First, Formula)
    ;   Formula = Neutral
    ).

join(Operator, B, A, Formula) :- Formula =.. [Operator, A, B].

negation(true, false) :- !.
negation(false, true) :- !.
negation(#\ A, A) :- !.
negation(v(P) #= N, v(P) #\= N) :- integer(N), !.
negation(v(P) #\= N, v(P) #= N) :- integer(N), !.
negation(A, #\ A).

equivalence(A, B, Formula) :-
    (   atom(A)
    ->  ( A == true -> Formula = B ; negation(B, Formula) )
    ;   atom(B)
    ->  equivalence(B, A, Formula)
    ;   Formula = (A #<==> B)
    ).

%!  compared(+At, +Name, +A, +B, -Formula) is det.
%
%   Name is `eq`, `ne`, `lt`, `le`, `gt` or `ge`.

compared(_, Name, A, B, Formula) :- integer(A), integer(B), !, known(Name, A, B, Formula).
compared(_, eq, A, B, Formula) :- atomic(A), atomic(B), !, truth(A == B, Formula).
compared(_, ne, A, B, Formula) :- atomic(A), atomic(B), !, truth(A \== B, Formula).
compared(At, Name, A, B, Formula) :-
    (   memberchk(Name, [eq, ne]), A = member(Set, I), atomic(B)
    ->  At = at(Db, _),
        ( Db:member_at(Set, J, B) -> numbers(Name, I, J, Formula) ; truth(Name == ne, Formula) )
    ;   memberchk(Name, [eq, ne]), B = member(_, _), atomic(A)
    ->  compared(At, Name, B, A, Formula)
    ;   is_numeric(At, A), is_numeric(At, B)
    ->  as_number(At, A, X),
        as_number(At, B, Y),
        numbers(Name, X, Y, Formula)
    ;   \+ memberchk(Name, [eq, ne]), either_at_home(At, A, B, X, Y)
    ->  compared(At, Name, X, Y, Formula)
    ;   indexes(At, A, B, _, I, J)
    ->  numbers(Name, I, J, Formula)
    ;   has_cases(A), ( A = one_of(_) ; B \= one_of(_) )
    ->  by_cases(At, Name, A, B, Formula)
    ;   has_cases(B)
    ->  mirrored(Name, Other),
        by_cases(At, Other, B, A, Formula)
    ;   memberchk(Name, [eq, ne]), A \= number(_), B \= number(_)
    ->  truth(Name == ne, Formula)
    ;   maplist(value_text(At), [A, B], Texts),
        fault(At, "~w and ~w are not of one set, so they cannot be compared", Texts)
    ).

by_cases(At, Name, A, B, Formula) :-
    ( A = one_of(Cases) -> true ; cases(At, A, Cases) ),
    findall(F, ( member(V-If, Cases), compared(At, Name, V, B, Own), all_of([If, Own], F) ), Fs),
    any_of(Fs, Formula).

:- meta_predicate truth(0, -).

truth(Test, Formula) :- ( Test -> Formula = true ; Formula = false ).

has_cases(one_of(_)).
has_cases(member(_, Index)) :- \+ integer(Index).

is_numeric(_, N) :- integer(N), !.
is_numeric(_, number(_)) :- !.
is_numeric(at(Db, _), member(Set, _)) :- !, Db:set(Set, _, numbers).
is_numeric(At, one_of(Cases)) :- forall(member(Value-_, Cases), is_numeric(At, Value)).

indexes(At, A, B, Set, I, J) :-
    (   ( A = member(Set, _) ; B = member(Set, _) )
    ->  true
    ;   atom(A), atom(B), home(At, [A, B], Set)
    ),
    index(At, Set, A, I),
    index(At, Set, B, J).

index(_, Set, member(Set, Index), Index) :- !.
index(at(Db, _), Set, Name, Index) :- atom(Name), Db:member_at(Set, Index, Name), !.

known(eq, A, B, Formula) :- ( A =:= B -> Formula = true ; Formula = false ).
known(ne, A, B, Formula) :- ( A =\= B -> Formula = true ; Formula = false ).
known(lt, A, B, Formula) :- ( A < B -> Formula = true ; Formula = false ).
known(le, A, B, Formula) :- ( A =< B -> Formula = true ; Formula = false ).
known(gt, A, B, Formula) :- ( A > B -> Formula = true ; Formula = false ).
known(ge, A, B, Formula) :- ( A >= B -> Formula = true ; Formula = false ).

% Engines know a count best when it stands alone on the left of a number.
numbers(Name, A, B, Formula) :-
    (   integer(A), integer(B)
    ->  known(Name, A, B, Formula)
    ;   integer(A)
    ->  mirrored(Name, Other),
        numbers(Other, B, A, Formula)
    ;   integer(B), A = E + K, integer(K)
    ->  Rest is B - K,
        numbers(Name, E, Rest, Formula)
    ;   sign(Name, Operator),
        Formula =.. [Operator, A, B]
    ).

mirrored(eq, eq).
mirrored(ne, ne).
mirrored(lt, gt).
mirrored(le, ge).
mirrored(gt, lt).
mirrored(ge, le).

sign(eq, #=).
sign(ne, #\=).
sign(lt, #<).
sign(le, #=<).
sign(gt, #>).
sign(ge, #>=).

%!  operated(+At, +Name, +A, +B, -Value) is det.
%
%   Name is `add`, `sub`, `mul`, `div`, `mod`, `min` or `max`. A name and a number add up to
%   a later name of its set, and two names differ by how far apart they are.

operated(At, Name, A, B, Value) :-
    (   integer(A), integer(B)
    ->  arithmetic(At, Name, A, B, Value)
    ;   is_numeric(At, A), is_numeric(At, B)
    ->  as_number(At, A, X),
        as_number(At, B, Y),
        arithmetic(At, Name, X, Y, E),
        numbered(E, Value)
    ;   either_at_home(At, A, B, X, Y)
    ->  operated(At, Name, X, Y, Value)
    ;   Name == add, is_numeric(At, A)
    ->  operated(At, add, B, A, Value)
    ;   memberchk(Name, [add, sub]), is_numeric(At, B),
        ( A = member(Set, _) -> true ; atom(A), home(At, [A], Set) )
    ->  index(At, Set, A, I),
        as_number(At, B, Y),
        arithmetic(At, Name, I, Y, E),
        named(At, Set, E, Value)
    ;   Name == sub, indexes(At, A, B, _, I, J)
    ->  arithmetic(At, sub, I, J, E),
        numbered(E, Value)
    ;   memberchk(Name, [min, max]), indexes(At, A, B, Set, I, J)
    ->  arithmetic(At, Name, I, J, E),
        named(At, Set, E, Value)
    ;   ( is_numeric(At, A) -> as_number(At, B, _) ; as_number(At, A, _) )
    ).

numbered(E, Value) :- ( integer(E) -> Value = E ; Value = number(E) ).

arithmetic(At, Name, X, Y, E) :-
    operation(Name, X, Y, Open),
    (   Y == 0, memberchk(Name, [div, mod])
    ->  fault(At, "this divides by zero; add a test that leaves that case out", [])
    ;   integer(X), integer(Y)
    ->  E is Open
    ;   Name == sub, integer(Y)
    ->  Minus is -Y,
        E = X + Minus
    ;   Name == mul, ( X == 1 -> E = Y ; Y == 1 -> E = X )
    ->  true
    ;   Name == mul, ( bit(At, X, Bit) -> E = Y * Bit ; bit(At, Y, Bit), E = X * Bit )
    ->  true
    ;   E = Open
    ).

% A chosen relation is its own count, and with that a weighted sum is linear.
bit(at(Db, _), count([v(Place) #= 1]), v(Place)) :- Db:place(Place, 0, 1).

operation(add, X, Y, X + Y).
operation(sub, X, Y, X - Y).
operation(mul, X, Y, X * Y).
operation(div, X, Y, X // Y).
operation(mod, X, Y, X mod Y).
operation(min, X, Y, min(X, Y)).
operation(max, X, Y, max(X, Y)).

%!  as_number(+At, +Value, -Expression) is det.

as_number(_, N, N) :- integer(N), !.
as_number(_, number(E), E) :- !.
as_number(At, Value, E) :-
    is_numeric(At, Value),
    !,
    ( Value = one_of(Cases) -> true ; cases(At, Value, Cases) ),
    (   Cases = [_-(v(P) #= _)|_], maplist(lookup_entry(P), Cases, Entries)
    ->  lookup(v(P), Entries, E)
    ;   findall(X * count([If]), ( member(Own-If, Cases), as_number(At, Own, X) ), Products),
        E = sum(Products)
    ).
as_number(At, Value, _) :-
    value_text(At, Value, Text),
    fault(At, "~w is not a number; give it one with a fact such as `size(a) = 3`, or take the \c
               first of its set from it to see how far along it is", [Text]).

lookup_entry(P, N-(v(P) #= K), K-N) :- integer(N), between(0, 4096, K).

% nth/2 counts from 1, and is 0 before that.
lookup(X, Entries, E) :-
    ( memberchk(0-First, Entries) -> E = nth(X, Numbers) + First ; First = 0, E = nth(X, Numbers) ),
    max_member(Last-_, Entries),
    findall(N, ( between(1, Last, K), ( memberchk(K-Own, Entries) -> N is Own - First ; N = 0 ) ),
            Numbers).

%!  total(+At, +Values, -Value) is det.

total(At, Values, Value) :-
    maplist(as_number(At), Values, Es),
    partition(integer, Es, Known, Open),
    sum_list(Known, Constant),
    ( maplist(counted, Open, Lists) -> append(Lists, Fs), Sum = count(Fs) ; Sum = sum(Open) ),
    (   Open == []
    ->  Value = Constant
    ;   Constant =:= 0
    ->  Value = number(Sum)
    ;   Value = number(Sum + Constant)
    ).

counted(count(Formulas), Formulas).

%!  cases(+At, +Value, -Cases) is det.
%
%   Cases has Known-Formula for each thing that Value may be.

cases(_, Value, [Value-true]) :- ( atomic(Value) ; Value = member(_, I), integer(I) ), !.
cases(At, one_of(Outer), Cases) :- !,
    findall(Value-Both,
            ( member(Inner-If, Outer), cases(At, Inner, Own), member(Value-Also, Own),
              all_of([If, Also], Both)
            ),
            Cases).
cases(At, member(Set, E), Cases) :- !,
    cases(At, number(E), Indexes),
    findall(Value-If, ( member(Index-If, Indexes), named(At, Set, Index, Value) ), Cases).
cases(At, number(E), Cases) :-
    (   place_bounds(At, E, Low, High), High - Low < 100000
    ->  findall(N-If, ( between(Low, High, N), numbers(eq, E, N, If) ), Cases)
    ;   fault(At, "an argument here may divide by zero, or has over 100,000 values; narrow it", [])
    ).

%!  place_bounds(+At, +Expression, -Low, -High) is semidet.

place_bounds(at(Db, _), E, Low, High) :-
    mapsubterms(place_range(Db), E, Bounded),
    range(Bounded, Low, High).

place_range(Db, v(Place), range(Low, High)) :- Db:place(Place, Low, High).

%!  selected(+Cases, -Value) is det.

selected([Value-true], Value) :- !.
selected(Cases, one_of(Cases)).

%!  in_domain(+At, +Value, +Domain, -Formula) is det.
%
%   Domain is set(Name), or range(Low, High) with known ends.

in_domain(At, Value, range(Low, High), Formula) :-
    compared(At, ge, Value, Low, Above),
    compared(At, le, Value, High, Below),
    all_of([Above, Below], Formula).
in_domain(At, Value, set(Set), Formula) :-
    At = at(Db, _),
    (   atomic(Value)
    ->  truth(Db:member_at(Set, _, Value), Formula)
    ;   findall(If, ( Db:member_at(Set, _, Member), compared(At, eq, Value, Member, If) ), Ifs),
        any_of(Ifs, Formula)
    ).

%!  all_differ(+At, +Cases, -Formula) is det.
%
%   Those values differ whose formulas hold.

all_differ(At, Cases, Formula) :-
    pairs_keys(Cases, Values),
    pairs_values(Cases, Ifs),
    (   maplist(==(true), Ifs), maplist(atomic, Values)
    ->  sort(Values, Set),
        length(Values, Count),
        truth(length(Set, Count), Formula)
    ;   maplist(==(true), Ifs),
        (   memberchk(member(Set, _), Values), maplist(index(At, Set), Values, Es)
        ;   maplist(is_numeric(At), Values), maplist(as_number(At), Values, Es)
        )
    ->  Formula = distinct(Es)
    ;   findall(F, pair_differs(At, Cases, F), Fs),
        all_of(Fs, Formula)
    ).

pair_differs(At, [A-IfA|Later], Formula) :-
    (   member(B-IfB, Later),
        compared(At, eq, A, B, Same),
        all_of([IfA, IfB, Same], Clash),
        negation(Clash, Formula)
    ;   pair_differs(At, Later, Formula)
    ).

%!  value_text(+At, +Value, -Text) is det.
%!  call_text(+At, +Name, +Values, -Text) is det.
%
%   As they are written in a program, where they are known.

value_text(_, Value, Text) :- atomic(Value), !,
    (   atom(Value), sub_atom(Value, _, 1, _, Mark), memberchk(Mark, [',', '"'])
    ->  atomic_list_concat(Parts, '"', Value),
        atomic_list_concat(Parts, '""', Inner),
        atomic_list_concat(['"', Inner, '"'], Text)
    ;   Text = Value
    ).
value_text(at(Db, _), member(Set, Index), Text) :- integer(Index), !,
    Db:set(Set, Size, _),
    ( Index < 0 -> End = 0, Sign = (-) ; End is Size - 1, Sign = (+) ),
    Steps is abs(Index - End),
    once(Db:member_at(Set, End, Name)),
    atomic_list_concat([Name, Sign, Steps], ' ', Text).
value_text(_, member(Set, _), Text) :- !, format(atom(Text), "a choice from ~w", [Set]).
value_text(_, number(_), 'an unknown number') :- !.
value_text(_, _, 'an unknown value').

call_text(_, Name, [], Name) :- !.
call_text(At, Name, Values, Text) :-
    maplist(value_text(At), Values, Texts),
    atomic_list_concat(Texts, ', ', Inner),
    atomic_list_concat([Name, '(', Inner, ')'], Text).
