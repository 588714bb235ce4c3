:- module(pyrules_vocabulary,
          [ must_be_constraint/1,
            comparison/4,
            connective/4,
            conjuncts/2,
            conjunction/2,
            op(760, yfx, #<==>),
            op(750, xfy, #==>),
            op(740, yfx, #\/),
            op(730, yfx, #\),
            op(720, yfx, #/\),
            op(710,  fy, #\),
            op(700, xfx, #>),
            op(700, xfx, #<),
            op(700, xfx, #>=),
            op(700, xfx, #=<),
            op(700, xfx, #=),
            op(700, xfx, #\=),
            op(450, xfx, ..)
          ]).
:- use_module(library(apply), [foldl/4, maplist/2]).
:- use_module(library(error), [domain_error/2, instantiation_error/1, must_be/2]).

/** <module> The constraint vocabulary

A constraint is a term over Prolog variables. It has three readers: fd.pl,
which defines its meaning; the kernel's propagators; and ground.pl.

  | Expression | an integer, a variable, `+ - * // mod`, `abs min max`,     |
  |            | `sum(Es)`, `product(Es)`, `count(Formulas)`, `nth(X, Ints)` |
  | Formula    | a comparison, a connective of formulas, `distinct(Es)`     |
  | Constraint | a formula, `table(Xs, Tuples)`, `runs(Xs, Lengths)`,       |
  |            | `element(I, Xs, X)`, `goal(G)`, or two joined by `#/\`     |

A comparison that divides by zero is false. nth/2 counts from 1, and is 0
outside its list.
*/

%!  comparison(?Formula, ?Operator, ?Left, ?Right) is nondet.
%
%   Formula compares Left with Right, as the arithmetic Operator does.

comparison(A #=  B, =:=, A, B).
comparison(A #\= B, =\=, A, B).
comparison(A #<  B, <,   A, B).
comparison(A #=< B, =<,  A, B).
comparison(A #>  B, >,   A, B).
comparison(A #>= B, >=,  A, B).

%!  connective(?Formula, ?Table, ?Left, ?Right) is nondet.
%
%   Formula joins Left and Right. Table is its truth for 00, 01, 10 and 11.

connective(A #/\   B, truth(0, 0, 0, 1), A, B).
connective(A #\/   B, truth(0, 1, 1, 1), A, B).
connective(A #\    B, truth(0, 1, 1, 0), A, B).
connective(A #==>  B, truth(1, 1, 0, 1), A, B).
connective(A #<==> B, truth(1, 0, 0, 1), A, B).

%!  conjuncts(+Constraint, -Parts:list) is det.
%
%   Constraint holds when all of Parts do, none of which is a conjunction.

conjuncts(Constraint, Parts) :-
    phrase(conjuncts(Constraint), Parts).

conjuncts(A #/\ B) --> !, conjuncts(A), conjuncts(B).
conjuncts(Part) --> [Part].

%!  conjunction(+Parts:list, -Constraint) is det.
%
%   Constraint holds when all of Parts do.

conjunction([], 0 #= 0).
conjunction([First|Parts], Constraint) :-
    foldl(and, Parts, First, Constraint).

and(B, A, A #/\ B).

%!  must_be_constraint(@Term) is det.
%
%   @error domain_error or type_error where Term leaves the vocabulary.

must_be_constraint(Term) :- var(Term), !, instantiation_error(Term).
must_be_constraint(A #/\ B) :- !, must_be_constraint(A), must_be_constraint(B).
must_be_constraint(table(Xs, Tuples)) :- !,
    must_be_operands(Xs),
    must_be(list(list(integer)), Tuples).
must_be_constraint(runs(Xs, Lengths)) :- !,
    must_be_operands(Xs),
    must_be(list(positive_integer), Lengths).
must_be_constraint(element(I, Xs, X)) :- !, must_be_operands([I, X|Xs]).
must_be_constraint(goal(Goal)) :- !, must_be(callable, Goal).
must_be_constraint(Formula) :- must_be_formula(Formula).

must_be_formula(Term) :- var(Term), !, instantiation_error(Term).
must_be_formula(distinct(Es)) :- !, must_be_expressions(Es).
must_be_formula(#\ A) :- !, must_be_formula(A).
must_be_formula(Term) :- comparison(Term, _, A, B), !, must_be_expression(A), must_be_expression(B).
must_be_formula(Term) :- connective(Term, _, A, B), !, must_be_formula(A), must_be_formula(B).
must_be_formula(Term) :- domain_error(constraint, Term).

must_be_expressions(Es) :-
    must_be(list, Es),
    maplist(must_be_expression, Es).

must_be_expression(E) :- var(E), !.
must_be_expression(E) :- integer(E), !.
must_be_expression(sum(Es)) :- !, must_be_expressions(Es).
must_be_expression(product(Es)) :- !, must_be_expressions(Es).
must_be_expression(count(Fs)) :- !, must_be(list, Fs), maplist(must_be_formula, Fs).
must_be_expression(nth(X, Ints)) :- !, must_be_operand(X), must_be(list(integer), Ints).
must_be_expression(E) :- operation(E, Es), !, maplist(must_be_expression, Es).
must_be_expression(E) :- domain_error(expression, E).

operation(-A,        [A]).
operation(abs(A),    [A]).
operation(A + B,     [A, B]).
operation(A - B,     [A, B]).
operation(A * B,     [A, B]).
operation(A // B,    [A, B]).
operation(A mod B,   [A, B]).
operation(min(A, B), [A, B]).
operation(max(A, B), [A, B]).

must_be_operands(Xs) :-
    must_be(list, Xs),
    maplist(must_be_operand, Xs).

must_be_operand(X) :- var(X), !.
must_be_operand(X) :- must_be(integer, X).
