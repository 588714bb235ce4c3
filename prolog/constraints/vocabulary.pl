:- module(pyrules_vocabulary,
          [ comparison/4,
            connective/4,
            is_proposition/1,
            conjuncts/2,
            conjunction/2,
            pairwise/2,
            entry/3,
            graph_constraint/1,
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
:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [nth1/3]).

/** <module> The constraint vocabulary

A constraint is a term over Prolog variables. It has four readers: fd.pl, which
defines its meaning; the kernel's propagators; the SAT encoder; and ground.pl.

  | Expression | an integer, a variable, `+ - * // mod`, `abs min max`,     |
  |            | `sum(Es)`, `product(Es)`, `count(Formulas)`, `nth(X, Ints)` |
  | Formula    | a comparison, a connective of formulas, `distinct(Es)`     |
  | Constraint | a formula, `table(Xs, Tuples)`, `runs(Xs, Lengths)`,       |
  |            | `element(I, Xs, X)`, `goal(G)`, a graph constraint, or two |
  |            | joined by `#/\`                                            |

A comparison that divides by zero is false. nth/2 counts from 1, and is 0
outside its list.

In a graph, nodes are named by ground terms. A *condition* is a formula, or a
variable or number, which must be 1. An edge is edge(A, B, Condition), or
edge(A, B) if it always holds; it has no direction. `Nodes` are Name-Condition
pairs, and an edge counts only between nodes whose conditions hold.

  | connected(Nodes, Edges)      | the nodes hang together, or there are none        |
  | loop(Edges)                  | the edges make one cycle, and nothing else        |
  | paths(Edges, Ends)           | they make a path for each A-B, and nothing else   |
  | acyclic(Edges)               | they make no cycle                                |
  | circuit(Xs)                  | going from N to the Nth of Xs is one round trip   |
  | islands(Nodes, Edges, Seeds) | each part has one Name-Size of Seeds, and as many |
  |                              | nodes as that says, unless Size is `any`          |
  | regions(Sizes, Edges)        | for each Name-Size, its part has Size nodes       |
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

%!  is_proposition(+Constraint) is semidet.
%
%   Constraint is a comparison, a connective or a negation.

is_proposition(Term) :- ( comparison(Term, _, _, _) ; connective(Term, _, _, _) ), !.
is_proposition(#\ _).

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

%!  pairwise(+Expressions, -Formula) is det.
%
%   Formula says what distinct(Expressions) does, in comparisons.

pairwise(Es, Formula) :-
    phrase(unequal_pairs(Es), Pairs),
    conjunction(Pairs, Formula).

% E #= E says that E has a value, even where it is the only one.
unequal_pairs([]) --> [].
unequal_pairs([E]) --> !, [E #= E].
unequal_pairs([E|Es]) --> foldl(unequal(E), Es), unequal_pairs(Es).

unequal(A, B) --> [A #\= B].

%!  entry(+Index:integer, +List, ?Entry) is semidet.
%
%   As nth1/3, which raises an error for an Index that is negative or huge.

entry(Index, List, Entry) :- Index >= 1, Index < 1 << 60, nth1(Index, List, Entry).

%!  graph_constraint(?Constraint) is nondet.

graph_constraint(connected(_, _)).
graph_constraint(loop(_)).
graph_constraint(paths(_, _)).
graph_constraint(acyclic(_)).
graph_constraint(circuit(_)).
graph_constraint(islands(_, _, _)).
graph_constraint(regions(_, _)).
