:- module(pyrules_scene_formal,
          [cage_of/3, cage_items//3, inequality//1, known_rule/3, known_rule_items//2]).
:- encoding(utf8).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [maplist/2, maplist/3]).
:- use_module(library(lists),
              [append/2, flatten/2, is_set/1, last/2, member/2, nextto/3, permutation/2]).
:- autoload(library(ordsets), [ord_memberchk/2]).
:- use_module('../geometry/areas', [pieces/2]).
:- use_module('../geometry/cells', [next_cell/3]).
:- use_module('../model/groups', [group/4]).

/** <module> Formal rules that solvers know as marks on a board

These are sums and the like, which have no drawing of their own to say so.
*/

%!  cage_of(+Formula, -Cells, -Text) is semidet.
%
%   Formula says of Cells what Text does in the corner of a cage.

cage_of(Formula, Cells, Text) :-
    arithmetic(Formula, Parts, Total, Sign),
    integer(Total),
    flatten(Parts, Cells),
    maplist(subsumes_term(cell(_, _)), Cells),
    !,
    ( Sign == '' -> Text = Total ; atom_concat(Total, Sign, Text) ).

arithmetic(cage(Parts, N), Parts, N, '').
arithmetic(eq(sum(Parts), N), Parts, N, +).
arithmetic(eq(product(Parts), N), Parts, N, '×').
arithmetic(eq(abs(add([A, neg(B)])), N), [A, B], N, '–').
arithmetic(eq(add([max(Parts), neg(min(Parts))]), N), Parts, N, '–').

%!  cage_items(+Cages, -Drawn, -Outlined)// is det.
%
%   Each of Cages is cage(Line, Cells, Text). If no two overlap they are outlined. If some do,
%   as in kakuro, the sum of a whole run stands before it. Drawn are the lines of those that
%   are drawn, and Outlined their cells.

cage_items(Cages, Drawn, Outlined) -->
    { maplist(arg(2), Cages, Lists), append(Lists, All), sort(All, Used),
      ( is_set(All) -> Layout = apart ; Layout = crossing )
    },
    cages(Cages, Layout, Used, Kept),
    { maplist(arg(1), Kept, Drawn), maplist(arg(2), Kept, Outlined) }.

cages([], _, _, []) --> [].
cages([Cage|Cages], Layout, Used, Kept) -->
    ( cage(Layout, Used, Cage) -> { Kept = [Cage|Rest] } ; { Kept = Rest } ),
    cages(Cages, Layout, Used, Rest).

cage(apart, _, cage(_, Cells, Text)) -->
    { pieces(Cells, [_]), cage_rule(Text, Rule) },
    [cage(Cells, Text), caption(Rule)].
cage(_, Used, cage(_, Cells, Total)) -->
    { integer(Total),
      msort(Cells, Run),
      Run = [First, _|_],
      member(Way, [east, south]),
      forall(nextto(A, B, Run), next_cell(Way, A, B)),
      last(Run, Last),
      next_cell(Way, Last, After),
      once(( next_cell(_, First, Before), next_cell(Way, Before, First) )),
      \+ ord_memberchk(Before, Used),
      \+ ord_memberchk(After, Used)
    },
    [ total(Before, Way, Total),
      caption("A number above a diagonal is the sum of the run to its right, and one below is \c
               the sum of the run beneath. No number repeats within such a run.")
    ].

cage_rule(Total, "A cage with a plain total has different numbers, which add up to it.") :-
    integer(Total), !.
cage_rule(_, "In a cage, + marks the sum of the numbers, × their product, and – the greatest \c
              less the least.").

%!  inequality(+Formula)// is semidet.
%
%   Formula says that a cell is less or greater than one beside it.

inequality(gt(A, B)) --> inequality(lt(B, A)).
inequality(lt(A, B)) -->
    { A = cell(_, _), B = cell(_, _), once(next_cell(Way, B, A)), atom_concat(less_, Way, Sign) },
    [sign(edge(A, B), Sign), caption("A sign between two cells points at the smaller number.")].

%!  known_rule(+Formula, -Wording, -Caption) is semidet.
%!  known_rule_items(+Formula, +Names)// is semidet.
%
%   Formula is a rule for the whole board that has a name. Names are those of the variables.

known_rule(every(literal(Group), literal(Bound), Rule), Wording, Caption) :-
    (   Bound = [One]
    ->  Rule = distinct([name(One)]),
        Sense = differ
    ;   permutation(Bound, [A, B]),
        pair_sense(Rule, name(A), name(B), Sense)
    ),
    known(Group, Sense, Wording, Caption),
    !.

pair_sense(ne(A, B), A, B, differ).
pair_sense(distinct([A, B]), A, B, differ).
pair_sense(ne(abs(add([A, neg(B)])), 1), A, B, not_consecutive).

known(knight, differ, "the anti-knight rule",
      "Anti-knight: cells that are a knight's move apart differ.").
known(knight, not_consecutive, "the knight's move rule",
      "Numbers that are a knight's move apart are not consecutive.").
known(touching, differ, "the anti-king rule",
      "Anti-king: cells that share a side or a corner differ.").
known(neighbours, not_consecutive, "the non-consecutive rule",
      "Non-consecutive: numbers that share a side are not consecutive.").
known(neighbors, Sense, Wording, Caption) :- known(neighbours, Sense, Wording, Caption).
known(diagonal, differ, "a long diagonal", "Nothing repeats on a long diagonal.").

known_rule_items(Formula, Names) -->
    { known_rule(Formula, _, _) },
    (   { arg(1, Formula, literal(diagonal)) }
    ->  { aggregate_all(max(R + 1), group(cell, Names, [], [cell(R, _)]), End),
          Style = [size(0.04), colour(blue)]
        },
        [path([corner(1, 1), corner(End, End)], Style)],
        [path([corner(End, 1), corner(1, End)], Style)]
    ;   []
    ).
