:- module(pyrules_region_maps,
          [ region_map/3, region_clues//3, region_sums//3, region_owners/3, borders/3,
            region_facts/2
          ]).
:- autoload(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, foldl/5, include/3, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- autoload(library(ordsets), [ord_subtract/3]).
:- use_module('../constraints/vocabulary', [op(_, _, #=)]).
:- use_module('../model/statements', [clue_at//3, facts/3, problem//3, refuse/3, rule//2]).
:- use_module(areas, [pieces/2]).
:- use_module(cells, [at/3, board_of/3, entries/3, side_by_side/2]).
:- set_prolog_flag(optimise, true).

/** <module> Boards with a map of regions

A *region* is a list of cells in reading order. Its first cell names it in explanations.
*/

:- meta_predicate region_clues(+, +, 3, ?, ?).

%!  region_map(+Puzzle, +Tokens, -Regions) is det.
%
%   Refuses a map that is missing, that leaves out a cell other than an `X`, or in which
%   a region is in pieces.

region_map(Puzzle, Tokens, Regions) :-
    facts(Puzzle, region(_, _), Named),
    (   Named == []
    ->  refuse(puzzle, "this puzzle needs its regions: write `regions`, and below it a map with \c
                        a letter for each cell", [])
    ;   true
    ),
    findall(Cell, ( at(Tokens, Cell, Token), Token \== 'X' ), Cells),
    findall(Cell, ( member(region(_, Own), Named), member(Cell, Own) ), Unsorted),
    sort(Unsorted, Mapped),
    (   ord_subtract(Cells, Mapped, [cell(R, C)|_])
    ->  refuse(map(R, C), "r~wc~w is in no region; give it a letter", [R, C])
    ;   ord_subtract(Mapped, Cells, [cell(R, C)|_])
    ->  refuse(map(R, C), "r~wc~w is no cell, so it is in no region; write . here", [R, C])
    ;   true
    ),
    maplist(must_be_whole, Named),
    maplist(arg(2), Named, Regions).

must_be_whole(region(Name, Cells)) :-
    (   pieces(Cells, [_, [cell(R, C)|_]|_])
    ->  refuse(map(R, C), "this cell is cut off from the rest of region ~w; give each region \c
                           a name of its own", [Name])
    ;   true
    ).

%!  region_clues(+Tokens, +Regions, :Rule)// is det.
%
%   Each region may have a clue in one of its cells, which means call(Rule, Region,
%   Token, Constraint). clue_at//3 says what Rule must do.

region_clues(Tokens, Regions, Rule) --> foldl(region_clue(Tokens, Rule), Regions).

region_clue(Tokens, Module:Rule, Region) -->
    { findall(Cell-Token, ( member(Cell, Region), at(Tokens, Cell, Token), Token \== '.' ), Own) },
    (   { Own = [cell(R, C)-_, Second-_|_] }
    ->  problem(Second, "this region already has a number, at r~wc~w; keep only one", [R, C])
    ;   { Own = [Site-Clue] -> true ; Region = [Site|_], Clue = '.' },
        clue_at(Site, Clue, Module:call(Rule, Region))
    ).

%!  region_sums(+Rows, +Regions, +Total)// is det.
%
%   The rule that each region adds up to Total.

region_sums(Rows, Regions, Total) --> foldl(region_sum(Rows, Total), Regions).

region_sum(Rows, Total, [First|Others]) -->
    { entries(Rows, [First|Others], Xs) },
    rule("the region at ~w"-[First], sum(Xs) #= Total).

%!  region_owners(+Rows, +Regions, -Map) is det.
%
%   Map has the first cell of each cell's region.

region_owners(Rows, Regions, Map) :-
    findall(Cell-First, ( member(Region, Regions), Region = [First|_], member(Cell, Region) ), Own),
    board_of(Rows, Own, Map).

%!  borders(+Rows, +Regions, -Pairs) is det.
%
%   Pairs are those of side_by_side/2 whose cells lie in different regions.

borders(Rows, Regions, Pairs) :-
    region_owners(Rows, Regions, Map),
    side_by_side(Rows, All),
    include(is_border(Map), All, Pairs).

is_border(Map, A-B) :- at(Map, A, First), at(Map, B, Other), First \== Other.

%!  region_facts(+Regions, -Facts) is det.
%
%   Facts are those of a puzzle with this map, for a draft.

region_facts(Regions, [regions(Height, Width)|Facts]) :-
    maplist(msort, Regions, Ordered),
    msort(Ordered, Sorted),
    length(Sorted, Count),
    foldl(named_region(Count), Sorted, Facts, 1, _),
    aggregate_all(max(R), ( member(Region, Sorted), member(cell(R, _), Region) ), Height),
    aggregate_all(max(C), ( member(Region, Sorted), member(cell(_, C), Region) ), Width).

named_region(Count, Cells, region(Name, Cells), Number, Next) :-
    Next is Number + 1,
    ( Count =< 26 -> Code is 0'@ + Number, char_code(Name, Code) ; term_to_atom(Number, Name) ).
