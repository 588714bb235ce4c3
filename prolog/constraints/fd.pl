:- module(pyrules_fd, [post/1, posted//1, fd_goals//1]).
:- use_module(library(apply), [foldl/4, foldl/5, maplist/2, maplist/3]).
% Loading CLP(FD) takes longer than most puzzles do, so it waits until it is needed.
:- autoload(library(clpfd),
            [ (#=)/2, (#\=)/2, (#<)/2, (#=<)/2, (#>)/2, (#>=)/2, (#\)/1, (#\)/2, (#/\)/2, (#\/)/2,
              (#==>)/2, (#<==>)/2, all_different/1, all_distinct/1, automaton/3, circuit/1,
              element/3, fd_inf/2, fd_size/2, fd_sup/2, in/2, ins/2, scalar_product/4, tuples_in/2
            ]).
:- use_module(library(lists), [append/2, member/2, nth0/3, same_length/2]).
:- autoload(library(when), [when/2]).
:- use_module(library(pairs), [pairs_keys_values/3]).
:- use_module(vocabulary).
:- use_module(fd_graphs, [spelt_out//1]).
:- use_module(graphs, [circuit_basics/2]).
:- use_module(goals, [prune_by/1]).
:- use_module(linear, [linear_form/3]).

/** <module> The meaning of the vocabulary, in CLP(FD)

Each constraint becomes a list of goals of library(clpfd). The variables that
they add are functions of the constraint's own, so they repeat no solution.
*/

%!  post(+Constraint) is semidet.
%
%   Post Constraint in CLP(FD).

post(Constraint) :-
    phrase(posted(Constraint), Left),
    maplist(check_later, Left).

check_later(choice(_)).
check_later(goal(Goal)) :- when(ground(Goal), Goal).

%!  posted(+Constraint)// is semidet.
%
%   Post Constraint, and list what is left to a search: goal(G), to be checked
%   once it is ground; and choice(X), a 0/1 variable that settles a disjunction,
%   which prunes nothing until then.

posted(Constraint) -->
    { phrase(fd_goals(Constraint), Goals) },
    foldl(post_one, Goals).

post_one(choice(X)) --> !, [choice(X)].
post_one(goal(Goal)) --> !, { prune_by(Goal) }, [goal(Goal)].
post_one(Goal) --> { once(Goal) }.

%!  fd_goals(+Constraint)// is det.
%
%   The goals that state Constraint, with choice(X) for each of its choices
%   and goal(G) for a user's goal.

fd_goals(A #/\ B) --> !, fd_goals(A), fd_goals(B).
fd_goals(A #\/ B) --> !,
    formula(A, First),
    formula(B, Second),
    [Chosen #<==> First, Chosen #\/ Second, choice(Chosen)].
fd_goals(distinct(Es)) --> !, foldl(operand, Es, Xs), all_differ(Xs).
fd_goals(table(Xs, Tuples)) --> !, tuples(Xs, Tuples).
fd_goals(element(I, Xs, X)) --> !, [element(I, Xs, X)].
fd_goals(runs(Xs, Lengths)) --> !,
    { runs_automaton(Lengths, Nodes, Arcs) },
    [ins(Xs, 0..1), automaton(Xs, Nodes, Arcs)].
fd_goals(goal(Goal)) --> !, [goal(Goal)].
fd_goals(circuit(Xs)) --> !,
    { circuit_basics(Xs, Basics) },
    foldl(fd_goals, Basics),
    ( { Xs = [_, _|_] } -> [circuit(Xs)] ; [] ).
fd_goals(Graph) --> { graph_constraint(Graph) }, !,
    { phrase(spelt_out(Graph), Parts) },
    foldl(fd_goals, Parts).
fd_goals(in(X, Range)) --> !, [in(X, Range)].
fd_goals(Formula) -->
    { comparison(Formula, _, A, B),
      linear_form(A - B, Terms, Constant),
      Terms = [_, _, _|_]
    },
    !,
    { functor(Formula, Operator, 2),
      pairs_keys_values(Terms, Xs, Coefficients),
      Total is -Constant
    },
    [scalar_product(Coefficients, Xs, Operator, Total)].
fd_goals(Formula) --> formula(Formula, Goal), [Goal].

% all_distinct/1 prunes more, at a cost that grows with the domains.
all_differ(Xs) -->
    (   { length(Xs, N), N =< 25, maplist(has_few_values, Xs) }
    ->  [all_distinct(Xs)]
    ;   [all_different(Xs)]
    ).

has_few_values(X) :- fd_size(X, Size), integer(Size), Size =< 25.

% tuples_in/2 does not see that two columns are one variable, so those are kept apart.
tuples([], Tuples) --> !, ( { memberchk([], Tuples) } -> [] ; [0 #= 1] ).
tuples(Xs, Tuples) -->
    (   { term_variables(Xs, Xs0), same_length(Xs0, Xs) }
    ->  [tuples_in([Xs], Tuples)]
    ;   { term_variables(Xs, Variables),
          copy_term_nat(Variables-Xs, Row-Pattern),
          findall(Row, member(Pattern, Tuples), Rows)
        },
        tuples(Variables, Rows)
    ).

operand(E, X) --> { var(E) ; integer(E) }, !, { X = E }.
operand(E, X) --> expression(E, Plain), [X #= Plain].

formula(#\ A0, #\ A) --> !, formula(A0, A).
formula(distinct(Es), Formula) --> !, { pairwise(Es, All) }, formula(All, Formula).
formula(Formula0, Formula) -->
    (   { comparison(Formula0, Operator, A0, B0) }
    ->  expression(A0, A), expression(B0, B),
        { once(comparison(Formula, Operator, A, B)) }
    ;   { connective(Formula0, Table, A0, B0) },
        formula(A0, A), formula(B0, B),
        { once(connective(Formula, Table, A, B)) }
    ).

expression(E, X) --> { var(E) ; integer(E) }, !, { X = E }.
expression(sum(Es0), Sum) --> !, foldl(expression, Es0, Es), { fold(+, Es, 0, Sum) }.
expression(product(Es0), Product) --> !, foldl(expression, Es0, Es), { fold(*, Es, 1, Product) }.
expression(count(Fs), Count) --> !, foldl(truth, Fs, Truths), { fold(+, Truths, 0, Count) }.
expression(nth(I, Ints), Value) --> !,
    { fd_inf(I, Low), fd_sup(I, High),
      findall([K, V], (between(Low, High, K), nth_or_zero(K, Ints, V)), Tuples)
    },
    [tuples_in([[I, Value]], Tuples)].
expression(A0 // B0, E) --> { \+ ( integer(B0), B0 > 0 ) }, !,
    % CLP(FD) 9.2 can lose solutions when it divides by a negative number.
    expression(A0, A),
    expression(B0, B),
    { E = A // abs(B) - 2 * (max(0, min(1, -B)) * (A // abs(B))) }.
expression(E0, E) -->
    { E0 =.. [Name|Arguments0] },
    foldl(expression, Arguments0, Arguments),
    { E =.. [Name|Arguments] }.

truth(Formula0, Truth) --> formula(Formula0, Formula), [Truth #<==> Formula].

nth_or_zero(K, Ints, V) :- ( entry(K, Ints, Int) -> V = Int ; V = 0 ).

fold(_, [], Unit, Unit).
fold(Operator, [E|Es], _, Folded) :- foldl(join(Operator), Es, E, Folded).

join(Operator, B, A, Joined) :- Joined =.. [Operator, A, B].

% A state is an index into the shortest line: 0, a run of 1s, 0, and so on.
runs_automaton(Lengths, [source(0), sink(Last), sink(Before)], Arcs) :-
    maplist(run_and_gap, Lengths, Pieces),
    append([[0]|Pieces], Line),
    length(Line, N),
    Last is N - 1,
    Before is max(0, Last - 1),
    findall(arc(From, Cell, To), line_arc(Line, From, Cell, To), Arcs).

run_and_gap(Length, Cells) :-
    length(Run, Length),
    maplist(=(1), Run),
    append([Run, [0]], Cells).

line_arc(Line, From, Cell, To) :-
    nth0(To, Line, Cell),
    (   Cell =:= 0, From = To
    ;   To > 0, From is To - 1
    ).
