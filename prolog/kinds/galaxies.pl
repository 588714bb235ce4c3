:- module(pyrules_galaxies, []).
:- use_module(library(apply), [foldl/4, include/3, maplist/3, maplist/4]).
:- use_module(library(lists), [member/2, reverse/2, subtract/3]).
:- use_module(library(pairs), [pairs_keys/2, pairs_keys_values/3, pairs_values/2]).
:- use_module(library(pyrules)).

:- kind(galaxies, galaxies,
        [ names(['spiral-galaxies', tentaisho, 'tentai-show']),
          link([tentaisho], [dots(centres)]),
          rules("Divide the whole grid into galaxies of cells connected through their sides. \c
                 Each has exactly one dot, at its centre, and looks the same after a half turn \c
                 about that dot."),
          key("`centres` lists the dots. r1c2 is the middle of that cell, and r1c2:r2c3 the \c
               middle of the block with those corners. Each galaxy hangs together, and includes \c
               the cells that its dot touches."),
          tokens(['.']), directives([centres-cells]), sizes(7, 3..15), options([rows, columns]),
          grades([easy])
        ]).

galaxies(Puzzle) -->
    { board(Puzzle, Blank),
      (   fact(Puzzle, centres(Centres))
      ->  true
      ;   refuse(puzzle, "list the dots, with a line such as `centres r1c1 r2c2:r3c3`", [])
      ),
      foldl(marked, Centres, Blank-1, Cores-_),
      maplist(claim(Cores), Centres, Claims)
    },
    owners(Blank, Claims, Owners),
    foldl(galaxy(Owners), Claims),
    drawing(findall(sign(Centre, pip), member(Centre, Centres))),
    solution(rooms(Owners)).

marked(Centre, Cores0-Index, Cores-Next) :-
    (   core(Centre, Cells), forall(member(Cell, Cells), at(Cores0, Cell, '.'))
    ->  findall(Cell-Centre, member(Cell, Cells), Pairs),
        board_of(Cores0, Pairs, Cores), Next is Index + 1
    ;   refuse(item(centres, Index), "a centre is a cell of the board, or a span of 1x2, 2x1 or \c
                                      2x2 cells, and shares none with another", [])
    ).

core(cell(R, C), [cell(R, C)]).
core(span(R0, C0, R1, C1), Cells) :-
    Down is R1 - R0, Across is C1 - C0, memberchk(Down-Across, [0-1, 1-0, 1-1]),
    findall(cell(R, C), ( between(R0, R1, R), between(C0, C1, C) ), Cells).

opposite(cell(R, C), Cell, Twin) :- opposite(span(R, C, R, C), Cell, Twin).
opposite(span(R0, C0, R1, C1), cell(R, C), cell(Y, X)) :- Y is R0 + R1 - R, X is C0 + C1 - C.

claim(Cores, Centre, claim(Centre, "the galaxy at ~w"-[Centre], some_of(Cells))) :-
    core(Centre, Core),
    flooded(Core, both_free(Cores, Centre), Cells).

both_free(Cores, Centre, Cell) :-
    at(Cores, Cell, '.'), opposite(Centre, Cell, Twin), at(Cores, Twin, '.').

% Cells are symmetric and in reading order, so backwards they are their twins.
galaxy(Owners, claim(Centre, Name, some_of(Cells))) -->
    { maplist(owned_by(Owners, Centre), Cells, Tests), pairs_keys_values(Nodes, Cells, Tests),
      reverse(Tests, Twins), maplist(alike, Tests, Twins, Pairs), conjunction(Pairs, Symmetry),
      sides_within(Cells, Edges)
    },
    rule("the symmetry of ~w"-[Name], Symmetry),
    rule(Name, connected(Nodes, Edges)).

alike(A, B, A #==> B).

:- draft(galaxies, draft_galaxies).

draft_galaxies(Request, [size(Request.rows, Request.columns)], derived([], seeded)).

seeded(Luck, [centres(Centres)]) :-
    findall(N-Cell, at(Luck, Cell, N), Pairs), keysort(Pairs, Sorted), pairs_values(Sorted, Cells),
    grown(Cells, Found),
    include(subsumes_term(_-[_]), Found, Specks),
    maplist(length, [Specks, Luck], [Count, Height]),
    Count =< Height // 3,
    pairs_keys(Found, Sites), sort(2, @=<, Sites, Across), sort(1, @=<, Across, Centres).

% The luckiest cell that is free starts the largest galaxy that it can, within bounds.
grown([], []).
grown([cell(R, C)|Others], [Centre-Taken|Found]) :-
    Free = [cell(R, C)|Others],
    findall(Size-(Site-Cells),
            ( site_at(R, C, Site), core(Site, Core), subtract(Core, Free, []),
              spread(Site, Free, Core, Cells), length(Cells, Size)
            ), Choices),
    sort(1, @>=, Choices, [_-(Centre-Taken)|_]),
    subtract(Free, Taken, Rest),
    grown(Rest, Found).

site_at(R, C, cell(R, C)).
site_at(R, C, span(R0, C0, R1, C1)) :-
    member(Down, [1, -1, 0]), member(Across, [1, -1, 0]),
    R0 is min(R, R + Down), R1 is max(R, R + Down),
    C0 is min(C, C + Across), C1 is max(C, C + Across).

spread(Centre, Free, Cells0, Cells) :-
    (   length(Cells0, Size), Size < 7,
        member(Cell, Free), \+ memberchk(Cell, Cells0),
        next_cell(_, Cell, Next), memberchk(Next, Cells0),
        opposite(Centre, Cell, Twin), memberchk(Twin, Free)
    ->  spread(Centre, Free, [Cell, Twin|Cells0], Cells)
    ;   Cells = Cells0
    ).
