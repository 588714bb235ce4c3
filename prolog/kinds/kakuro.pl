:- module(pyrules_kakuro, []).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/2, append/3, last/2, member/2, reverse/2, sum_list/2]).
:- use_module(library(pairs), [pairs_keys/2]).
:- use_module(library(pyrules)).

:- kind(kakuro, kakuro,
        [ names(['cross-sums', kakro]),
          link([kakuro], [totals]),
          rules("Fill the white cells with digits from 1 to 9. Each run of white cells adds up \c
                 to its clue: a number above a diagonal is the sum of the run to its right, and \c
                 one below is the sum of the run beneath. No digit repeats within a run."),
          key("X is a black cell. So is 11\\3, with the total 11 for the run below it and 3 for \c
               the run on its right; either may be missing."),
          tokens(['X', form(totals, 'totals such as 11\\3, 11\\ or \\3')]),
          sizes(8, 4..14), options([rows, columns]),
          grades([easy, hard-(5..14)])
        ]).

totals(totals(Down, Across)) --> total(Down), "\\", total(Across).

total(none) --> [].
total(N) --> { N \== none }, numeral(N).

kakuro(Puzzle) -->
    { board(Puzzle, Tokens), walled(Tokens, Walls), stretches(Walls, Runs),
      findall(Cell-(Way-N), heading(Tokens, Cell, Way, N), Headings)
    },
    bare_cells(Walls, 1..9, Rows),
    foldl(run(Tokens, Rows), Runs),
    foldl(heads_a_run(Walls), Headings),
    drawing(( squares(Rows), foldl(halved, Headings) )),
    solution(Rows).

heading(Tokens, Cell, Way, N) :-
    at(Tokens, Cell, totals(Down, Across)),
    member(Way-N, [south-Down, east-Across]),
    integer(N), N > 0.

way(east, west, across).
way(south, north, down).

run(Tokens, Rows, Way-[First|Others]) -->
    { entries(Rows, [First|Others], Xs), way(Way, Back, Word), next_cell(Back, First, Head) },
    (   { heading(Tokens, Head, Way, N) }
    ->  rule("the ~w ~w from ~w"-[N, Word, First], distinct(Xs) #/\ sum(Xs) #= N)
    ;   all_differ("the run ~w from ~w"-[Word, First], Xs)
    ).

heads_a_run(Walls, Cell-(Way-_)) --> { next_cell(Way, Cell, Next), at(Walls, Next, '.') }, !.
heads_a_run(_, Cell-(Way-N)) -->
    { way(Way, _, Word) },
    problem(Cell, "the ~w ~w has no white cells to add up; write down\\across", [N, Word]).

halved(Cell-(Way-N)) --> [total(Cell, Way, N)].

:- draft(kakuro, draft_kakuro).

draft_kakuro(Request, [], derived(digits(Blank, Rows), totalled(Rows))) :-
    blank_board(Request.rows, Request.columns, Blank).

% A 0 is a black cell. The pattern of those looks the same upside down.
digits(Blank, Rows) -->
    cells(Blank, 0..9, Rows),
    each_line(runs, Rows),
    { columns(Rows, [_|Right]), columns(Right, [_|Inner]), append(Inner, Xs), reverse(Xs, Ys),
      maplist(twins, Xs, Ys, Twins), maplist(is_black, Xs, Black), length(Xs, Size),
      conjunction([count(Black) #=< Size // 3|Twins], Pattern),
      cell_entries(Rows, Cells), maplist(white, Cells, Nodes), pairs_keys(Cells, All),
      sides_within(All, Edges)
    },
    rule("the pattern", Pattern #/\ connected(Nodes, Edges)).

twins(X, Y, X #= 0 #<==> Y #= 0).
is_black(X, X #= 0).
white(Cell-X, Cell-(X #> 0)).

runs(Line, [X|Xs]) -->
    { append([X|Xs], [0], Ended), foldl(bans([Ended]), [2, 3, 4, 5, 6], Bans, []),
      conjunction([X #= 0|Bans], All)
    },
    rule(Line, All).

% A run has from two to five cells, and they differ.
bans(Line, Length) --> { blocks(Line, 1, Length, Blocks) }, foldl(ban(Length), Blocks).

ban(Length, _-[X|Xs]) -->
    { maplist(is_black, [X|Xs], Black), last(Xs, Y) },
    ( { Xs = [Z, _] } -> [X #> 0 #\/ Z #= 0 #\/ Y #> 0] ; [] ),
    ( { Length < 6 } -> [count([X #\= Y|Black]) #> 0] ; [count(Black) #> 0] ),
    ( { append(Run, [_], Xs), Run = [_, _|_] } -> telling(X, Run, Y) ; [] ).

% A total near the least or the greatest can be made in few ways.
telling(Before, Run, After) -->
    { length(Run, N), maplist(is_black, Run, Black), Least is N * (N + 1) // 2,
      Low is Least + 3, High is 10 * N - Low
    },
    [count([Before #> 0, After #> 0, sum(Run) #=< Low, sum(Run) #>= High|Black]) #> 0].

totalled(Rows, _, [board(Tokens)]) :-
    cell_names(Rows, Cells),
    maplist(maplist(token(Rows)), Cells, Tokens).

token(Rows, Cell, Token) :-
    maplist(total_from(Rows, Cell), [south, east], [Down, Across]),
    (   \+ at(Rows, Cell, 0) -> Token = '.'
    ;   Down-Across == none-none -> Token = 'X'
    ;   Token = totals(Down, Across)
    ).

total_from(Rows, Cell, Way, Total) :-
    ray(Rows, Cell, Way, Ray),
    ( append(Run, [0|_], Ray) -> true ; Run = Ray ),
    ( Run == [] -> Total = none ; sum_list(Run, Total) ).
