:- module(pyrules_owners, [owners//3, owned_by/4]).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/3]).
:- use_module(library(assoc), [get_assoc/3, list_to_assoc/2]).
:- use_module(library(lists), [append/3, member/2, nth0/3, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/boards', [each_cell//3]).
:- use_module('../model/labels', [worded/2]).
:- use_module('../model/sites', [site_name/2]).
:- use_module('../model/statements', [helper//2, rule//2, stands_for//3, variable//3]).
:- use_module(cells, [at/3, cell_entries/2]).
:- set_prolog_flag(optimise, true).

/** <module> Boards that are cut into rooms, each of which has an owner */

%!  owners(+Tokens, +Claims, -Owners)// is det.
%
%   Each cell belongs to one owner. Claims has claim(Site, Wording, Reach) for each: the
%   cell or span by which it is known, what it is called, and what it may have. That is
%   some_of(Cells), or one_of(Shapes), which is all the cells of one list and no others.
%   Owners has owner(X, Sites) for each cell, where X numbers Sites from 0.

owners(Tokens, Claims, Owners) -->
    foldl(owner_words, Claims),
    { findall(Cell-Site, ( member(claim(Site, _, Reach), Claims), within(Reach, Cell) ), Pairs),
      sort(Pairs, Sorted),
      group_pairs_by_key(Sorted, Groups),
      list_to_assoc(Groups, Rivals)
    },
    each_cell(owner(Rivals), Tokens, Owners),
    { cell_entries(Owners, All), convlist(undisputed(Claims), All, Keyed), keysort(Keyed, Ordered),
      group_pairs_by_key(Ordered, Undisputed)
    },
    foldl(sole_claim, Undisputed),
    foldl(shape(Owners), Claims).

within(some_of(Cells), Cell) :- member(Cell, Cells).
within(one_of(Shapes), Cell) :- member(Cells, Shapes), member(Cell, Cells).

shape(_, claim(_, _, some_of(_))) --> [].
shape(_, claim(_, Wording, one_of([]))) --> rule(Wording, 0 #= 1).
shape(Owners, claim(Site, Wording, one_of([First|Others]))) -->
    { length([First|Others], Count),
      findall(Cell-Index, ( nth1(Index, [First|Others], Cells), member(Cell, Cells) ), Pairs),
      keysort(Pairs, Sorted),
      group_pairs_by_key(Sorted, Uses),
      maplist(in_shape(Owners, Site, Count, Choice), Uses, Parts),
      conjunction(Parts, Constraint)
    },
    helper(Choice, 1..Count),
    rule(Wording, Constraint).

in_shape(Owners, Site, Count, Choice, Cell-Indices, Formula) :-
    owned_by(Owners, Site, Cell, Owned),
    (   length(Indices, Count)
    ->  Formula = Owned
    ;   maplist(chosen(Choice), Indices, [First|Others]),
        foldl(or, Others, First, Chosen),
        Formula = (Owned #<==> Chosen)
    ).

chosen(Choice, Index, Choice #= Index).

or(B, A, A #\/ B).

owner_words(claim(Site, Wording, _)) -->
    { site_name(Site, Symbol), worded("part of ~w"-[Wording], Words) },
    stands_for(Symbol, Words, none).

% A cell with no choice may also be nobody's, so that a step can say why it is not.
owner(Rivals, R, C, _, owner(X, Sites)) -->
    { ( get_assoc(cell(R, C), Rivals, Sites) -> true ; Sites = [] ),
      maplist(site_name, Sites, Names),
      ( is_undisputed(cell(R, C), Sites) -> append(Names, [nobody], Symbols) ; Symbols = Names )
    },
    variable(cell(R, C), X, Symbols).

is_undisputed(Cell, Sites) :- Sites \= [_, _|_], Sites \== [Cell].

undisputed(Claims, Cell-owner(X, Sites), Wording-Test) :-
    is_undisputed(Cell, Sites),
    (   Sites = [Site]
    ->  memberchk(claim(Site, Owner, _), Claims),
        Wording-Test = ("the cells that only ~w can reach"-[Owner])-(X #= 0)
    ;   Wording-Test = ("the need of ~w for an owner"-[Cell])-(X #\= 0)
    ).

sole_claim(Wording-Tests) --> { conjunction(Tests, All) }, rule(Wording, All).

%!  owned_by(+Owners, +Site, +Cell, -Formula) is semidet.
%
%   Formula says that Cell belongs to the owner at Site. Fails if it never can.

owned_by(Owners, Site, Cell, X #= Index) :-
    at(Owners, Cell, owner(X, Sites)),
    once(nth0(Index, Sites, Site)).
