:- use_module(library(pyrules)).

% One loop runs along the sides of the cells. A number counts the sides of its cell that it uses.
:- kind(fences, fences).

fences(Puzzle) -->
    { board(Puzzle, Tokens), length(Tokens, Height), Tokens = [Row|_], length(Row, Width) },
    sides(h, Height, Width, 0-1, Across),
    sides(v, Height, Width, 1-0, Down),
    { append(Across, Down, Keyed), pairs_values(Keyed, Edges), list_to_assoc(Keyed, Sides) },
    rule("the loop", loop(Edges)),
    each_cell(number(Sides), Tokens, _),
    { maplist(arg(3), Edges, Drawn) },
    solution(Drawn).

sides(Way, Height, Width, Down-Across, Keyed) -->
    { LastRow is Height - Down, LastColumn is Width - Across,
      findall(R-C, ( between(0, LastRow, R), between(0, LastColumn, C) ), Corners)
    },
    foldl(side(Way, Down-Across), Corners, Keyed).

side(Way, Down-Across, R-C, Way/R/C-edge(R-C, R1-C1, X)) -->
    { R1 is R + Down, C1 is C + Across, atomic_list_concat([Way, R, '_', C], Name) },
    variable(Name, X, 0..1).

number(_, _, _, '.', _) --> !.
number(Sides, R, C, N, _) -->
    { Up is R - 1, Left is C - 1,
      maplist(drawn(Sides), [h/Up/Left, h/R/Left, v/Up/Left, v/Up/C], Xs)
    },
    rule("the ~w at r~wc~w"-[N, R, C], sum(Xs) #= N).

drawn(Sides, Key, X) :- get_assoc(Key, Sides, edge(_, _, X)).
