:- module(pyrules_variant_lines, []).
:- use_module(library(apply), [foldl/4, maplist/3, maplist/4]).
:- use_module(library(lists), [append/3, last/2, member/2, nth1/3, select/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, map_list_to_pairs/3, pairs_values/2]).
:- use_module(library(pyrules)).

/** <module> Lines through cells: thermometers, arrows and the coloured ones */

:- predicate(thermo(line),
             [ called("thermometer"), drawing(thermometer),
               rules("Numbers rise along a grey thermometer, from its bulb.")
             ]).

thermo(_, Xs, Rising) --> { along(less, Xs, Rising) }.

less(A, B, A #< B).

thermometer(_, [Bulb|Cells]) -->
    [circle(Bulb, [size(0.76), colour(none), fill(grey)]), path([Bulb|Cells], [size(0.28)])].

:- predicate(arrow(line),
             [ called("arrow"), drawing(arrow_from_circle),
               rules("The numbers along an arrow add up to the one in its circle.")
             ]).

arrow(_, [Total|Xs], sum(Xs) #= Total) --> [].

arrow_from_circle(_, [First, Second|Cells]) -->
    { leaving(First, Second, Start) },
    ring(First),
    [path([Start, Second|Cells], [size(0.05), colour(faint), arrow])].

:- predicate(whisper(line),
             [ called("whisper line"), drawing(green_line),
               rules("Whisper: neighbours on a green line differ by at least 5.")
             ]).

whisper(_, Xs, Apart) --> { along(far_apart, Xs, Apart) }.

far_apart(A, B, abs(A - B) #>= 5).

green_line(_, Cells) --> coloured(green, Cells).

:- predicate(renban(cells),
             [ called("renban line"), drawing(purple_line),
               rules("Renban: a purple line has consecutive numbers, each once, in any order.")
             ]).

renban(_, Xs, Run) --> { consecutive_set(Xs, Run) }.

% Its order means nothing, so it may branch, or be a region.
purple_line(_, [First|Cells]) --> { Cells \== [] }, branches(Cells, [First]).

branches([], _) --> !.
branches(Cells, Reached) -->
    { once(( joint(Cells, Reached, From, To), select(To, Cells, Rest) )) },
    coloured(purple, [From, To]),
    branches(Rest, [To|Reached]).

joint([To|_], [From|_], From, To) :- distance(From, To, Distance), Distance < 2.
joint(Cells, Reached, From, To) :-
    member(Most, [1, 1.5]),
    member(From, Reached),
    member(To, Cells),
    distance(From, To, Distance),
    Distance =< Most.

:- predicate(palindrome(line),
             [ called("palindrome"), drawing(grey_line),
               rules("Palindrome: a plain grey line reads the same from both ends.")
             ]).

palindrome(_, Xs, Same) -->
    { folded(Xs, Groups), foldl(mirrored, Groups, Parts, []), conjunction(Parts, Same) }.

mirrored([_]) --> !.
mirrored([A, B]) --> [A #= B].

grey_line(_, Cells) --> coloured(grey, Cells).

:- predicate(between(line),
             [ called("between line"), drawing(line_between_circles),
               rules("Between line: the numbers on a line that joins two circles lie strictly \c
                      between theirs.")
             ]).

between(_, [First|Xs], Inside) -->
    { once(append(Inner, [Last], Xs)),
      (   Inner == []
      ->  refuse(clue, "no cell lies between these two; list every cell of the line", [])
      ;   maplist(inside(First, Last), Inner, Parts),
          conjunction(Parts, Inside)
      )
    }.

inside(A, B, X, A #< X #/\ X #< B #\/ B #< X #/\ X #< A).

line_between_circles(_, [First|Cells]) -->
    { once(append(Inner, [Last], Cells)),
      Inner = [Second|_],
      last(Inner, LastButOne),
      leaving(First, Second, Start),
      leaving(Last, LastButOne, End),
      append([Start|Inner], [End], Spots)
    },
    ring(First),
    ring(Last),
    [path(Spots, [size(0.1)])].

:- predicate(zipper(line),
             [ called("zipper line"), drawing(zip),
               rules("Zipper: on an orange line, each two numbers that are equally far from its \c
                      dot have the same sum. A number on the dot is that sum.")
             ]).

zipper(_, Xs, Equal) --> { folded(Xs, Groups), same_sums(Groups, Equal) }.

zip(_, Cells) -->
    { folded(Cells, Groups),
      last(Groups, Middle),
      ( Middle = [A, B] -> Spot = edge(A, B) ; Middle = [Spot] )
    },
    coloured(orange, Cells),
    [circle(Spot, [size(0.45), colour(none), fill(orange)])].

:- predicate(region_sum(line),
             [ called("region sum line"), drawing(blue_line),
               rules("Region sum: the borders of boxes cut a blue line into stretches that have \c
                      the same sum.")
             ]).

region_sum(Puzzle, Xs, Equal) -->
    (   { fact(Puzzle, boxes(Boxes)), map_list_to_pairs(box_of(Boxes), Xs, Boxed) }
    ->  { group_pairs_by_key(Boxed, Pairs), pairs_values(Pairs, Stretches),
          same_sums(Stretches, Equal)
        }
    ;   { refuse(clue, "a cell of this line is in no box; draw the boxes under `regions`", []) }
    ).

box_of(Boxes, X, Nth) :- once(( nth1(Nth, Boxes, Box), member(Y, Box), Y == X )).

blue_line(_, Cells) --> coloured(blue, Cells).

% Formula has call(Step, A, B, Part) for each A and the B that follows it.
along(Step, [X|Xs], Formula) :-
    once(append(Earlier, [_], [X|Xs])),
    maplist(Step, Earlier, Xs, Parts),
    conjunction(Parts, Formula).

% Groups has the two ends, then the two next to those, and last any one that is left.
folded([], []).
folded([First|Rest], [Group|Groups]) :-
    (   append(Inner, [Last], Rest)
    ->  Group = [First, Last],
        folded(Inner, Groups)
    ;   Group-Groups = [First]-[]
    ).

% The shortest group bounds the sum most tightly, so each is compared with that.
same_sums(Groups, Formula) :-
    map_list_to_pairs(length, Groups, Sized),
    keysort(Sized, Sorted),
    pairs_values(Sorted, [Shortest|Others]),
    maplist(same_sum(Shortest), Others, Parts),
    conjunction(Parts, Formula).

same_sum(Xs, Ys, sum(Xs) #= sum(Ys)).

coloured(Colour, Cells) --> [path(Cells, [size(0.2), colour(Colour)])].

radius(0.4).

ring(Cell) --> { radius(Radius), Size is 2 * Radius }, [circle(Cell, [size(Size), colour(faint)])].

% A line leaves the ring round From at Spot.
leaving(From, To, at(Row, Column)) :-
    From-To = cell(R0, C0)-cell(R, C),
    radius(Radius),
    distance(From, To, Distance),
    Row is R0 + (R - R0) * Radius / Distance,
    Column is C0 + (C - C0) * Radius / Distance.

distance(cell(R0, C0), cell(R, C), Distance) :- Distance is sqrt((R - R0)^2 + (C - C0)^2).
