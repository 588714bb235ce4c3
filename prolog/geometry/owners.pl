:- module(pyrules_owners, [owners//3, owned_by/4]).
:- use_module(library(apply), [convlist/3, foldl/4, foldl/5, foldl/6, maplist/3]).
:- use_module(library(lists), [append/2, append/3, member/2, nth0/3, nth1/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys/2, pairs_keys_values/3]).
:- use_module('../constraints/vocabulary').
:- use_module('../model/boards', [each_cell//3]).
:- use_module('../model/labels', [worded/2]).
:- use_module('../model/sites', [site_name/2]).
:- use_module('../model/statements', [helper//2, rule//2, stands_for//3, variable//3]).
:- use_module(cells, [at/3, blanked/2, board_of/3, cell_entries/2]).
:- set_prolog_flag(optimise, true).

/** <module> Boards that are cut into rooms, each of which has an owner */

%!  owners(+Tokens, +Claims, -Owners)// is det.
%
%   Each cell belongs to one owner. Claims has claim(Site, Wording, Reach) for each: the
%   cell or span by which it is known, what it is called, and what it may have. That is
%   some_of(Cells), or one_of(Shapes), which is all the cells of one list and no others.
%   Owners has owner(X, Sites) for each cell, where X numbers Sites from 0.

owners(Tokens, Claims, Owners) -->
    foldl(staked, Claims, Reaches, Nested),
    { append(Nested, Stakes), sort(Stakes, Sorted), group_pairs_by_key(Sorted, Groups),
      blanked(Tokens, Blank), board_of(Blank, Groups, Rivals)
    },
    each_cell(owner, Rivals, Owners),
    { cell_entries(Owners, All), convlist(undisputed(Claims), All, Keyed), keysort(Keyed, Ordered),
      group_pairs_by_key(Ordered, Undisputed)
    },
    foldl(sole_claim, Undisputed),
    foldl(shape(Owners), Claims, Reaches).

% Stakes have Cell-(Site-Symbol) for each cell that the owner may have.
staked(claim(Site, Wording, Reach), Uses, Stakes) -->
    { site_name(Site, Symbol), worded("part of ~w"-[Wording], Words),
      uses(Reach, Uses, Cells), maplist(stake(Site-Symbol), Cells, Stakes)
    },
    stands_for(Symbol, Words, text).

stake(Owner, Cell, Cell-Owner).

% Uses pair each of Cells with the numbers of the shapes that have it.
uses(some_of(Cells), [], Cells).
uses(one_of(Shapes), Uses, Cells) :-
    findall(Cell-Index, ( nth1(Index, Shapes, Shape), member(Cell, Shape) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Uses),
    pairs_keys(Uses, Cells).

shape(_, claim(_, _, some_of(_)), _) --> !.
shape(_, claim(_, Wording, one_of([])), _) --> !, rule(Wording, 0 #= 1).
shape(Owners, claim(Site, Wording, one_of(Shapes)), Uses) -->
    { length(Shapes, Count),
      maplist(in_shape(Owners, Site, Count, Choice), Uses, Parts),
      conjunction(Parts, Constraint)
    },
    helper(Choice, 1..Count),
    rule(Wording, Constraint).

in_shape(Owners, Site, Count, Choice, Cell-Indices, Formula) :-
    owned_by(Owners, Site, Cell, Owned),
    (   length(Indices, Count)
    ->  Formula = Owned
    ;   chosen(Indices, Choice, Chosen),
        Formula = (Owned #<==> Chosen)
    ).

chosen([Index], Choice, Choice #= Index) :- !.
chosen([Index|Indices], Choice, Choice #= Index #\/ Other) :- chosen(Indices, Choice, Other).

% A cell with no choice may also be nobody's, so that a step can say why it is not.
owner(R, C, Rivals, owner(X, Sites)) -->
    { ( Rivals == '.' -> Sites-Names = []-[] ; pairs_keys_values(Rivals, Sites, Names) ),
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
