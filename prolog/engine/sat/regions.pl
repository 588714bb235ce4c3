:- module(pyrules_sat_regions, [regions//3]).
:- use_module(library(apply), [foldl/4, foldl/5]).
:- use_module(library(lists), [append/3, member/2, numlist/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_values/2]).
:- use_module(capped, [top_case/3]).
:- use_module(clauses).
:- use_module(connection, [exits/3, rim/7, some_of//2, true_parts/4]).
:- use_module(integers, [equals//3, value_in/3]).
:- set_prolog_flag(optimise, true).

/** <module> Parts whose nodes each know their size, by cuts

Clauses for the part round each known size would save less than they cost.
`Around` is as in connection.pl.
*/

%!  regions(+Sizes:list, +Around, +Unless)// is det.
%
%   Sizes are integers, which are equal along each link.

regions(Sizes, Around, Unless) -->
    { Row =.. [sizes|Sizes], Around =.. [_|Lists] },
    alone_or_not(Sizes, Lists, 1, Unless),
    { check_later(check(Unless, pyrules_sat_regions:wrong_sizes(Row, Around, Unless))) }.

alone_or_not([], [], _, _) --> [].
alone_or_not([Size|Sizes], [Near|Lists], Node, Unless) -->
    { findall(Link, ( member(Other-Link, Near), Other \== Node ), Links), Next is Node + 1 },
    equals(Size, 1, Alone),
    [[Unless, Alone|Links]],
    within(Unless, Alone, Inner),
    none_of(Links, Inner),
    alone_or_not(Sizes, Lists, Next, Unless).

:- public wrong_sizes//4.

wrong_sizes(Row, Around, Unless, Truths) -->
    { findall(1, arg(_, Row, _), Ones), All =.. [ins|Ones],
      true_parts(Truths, All, Around, Parts)
    },
    foldl(wrong_size(Truths, Row, Around, Unless), Parts).

wrong_size(Truths, Row, Around, Unless, Part) -->
    { Part = [First-_|Others],
      arg(First, Row, Integer),
      value_in(Truths, Integer, Size),
      length(Part, Count)
    },
    (   { Count =:= Size }
    ->  []
    ;   { Integer = capped(Front, _), top_case(Front, Top, _), Size >= Top }
    ->  not_so_large(Row, Around, Part, Top, Unless)
    ;   { Count > Size }
    ->  equals(Integer, Size, Is),
        { Beyond is max(0, Size), length(Steps, Beyond), append(Steps, _, Others),
          pairs_values(Steps, Links), negated([Is|Links], Clause)
        },
        [[Unless|Clause]]
    ;   { pairs_keys(Part, Nodes), exits(Around, Nodes, Exits), pairs_keys(Exits, Beside),
          compound_name_arity(Row, _, All), compound_name_arity(Ins, ins, All)
        },
        foldl(sized(Row, Size, Ins), Nodes, Members),
        foldl(sized(Row, Size, Ins), Beside, _),
        { rim(Truths, Ins, Around, Nodes, nothing, _, Ways) },
        some_of(Members, None),
        [[Unless, None|Ways]],
        enclosed(Row, Exits, Count, Unless, First)
    ).

% With no way out, a node's part has at most Count nodes, whatever size was tried.
enclosed(Row, Exits, Count, Unless, Node) -->
    { arg(Node, Row, Integer), numlist(1, Count, Sizes), pairs_values(Exits, Ways) },
    foldl(equals(Integer), Sizes, Small),
    { append(Small, Ways, Clause) },
    [[Unless|Clause]].

sized(Row, Size, Ins, Node, In) -->
    { arg(Node, Row, Integer) },
    equals(Integer, Size, In),
    { arg(Node, Ins, In) }.

% Large sizes are too many to rule out one at a time.
not_so_large(Row, Around, Part, Top, Unless) -->
    { Part = [First-_|Others], length(Part, Count), pairs_keys(Part, Nodes),
      exits(Around, Nodes, Exits), pairs_values(Exits, Ways)
    },
    (   { Count < Top }
    ->  { findall(Large, ( member(Node, Nodes), arg(Node, Row, capped(Front, _)),
                           top_case(Front, Top, Large) ), Members)
        },
        some_of(Members, None),
        [[Unless, None|Ways]]
    ;   { arg(First, Row, Integer), pairs_values(Others, Links), negated(Links, Offs),
          append(Offs, Ways, Changes)
        },
        equals(Integer, Count, Is),
        [[Unless, Is|Changes]]
    ).
