:- module(pyrules_kenken, []).
:- encoding(utf8).
:- use_module(library(apply), [convlist/3, foldl/4, maplist/2, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(pyrules)).

:- kind(kenken, kenken,
        [ title("KenKen"), names([calcudoku, mathdoku, keen]),
          rules("Fill the grid so that each row and column has the numbers from 1 to N, once \c
                 each. The numbers in a cage make its target by the operation shown, or by any \c
                 if none is. Subtract from, or divide, the larger number. A number may repeat \c
                 within a cage."),
          key("The regions are the cages, and each has its target in one of its cells. 7+ is a \c
               sum, 12* a product, 3- a difference and 2/ a quotient."),
          tokens([1..sup, form(target, 'a target such as 12*, 3-, 2/, 7+')]),
          notation([square, regions]), sizes(6, 3..9), options([rows, columns]),
          grades([easy, medium, hard-(5..9), expert-(8..9)])
        ]).

target(target(N, Operation)) --> numeral(N), { sign(Operation, Signs), member(S, Signs) }, [S].

sign(+, `+`).
sign(-, `-`).
sign(*, `*×X`).
sign(/, `/÷`).

kenken(Puzzle) -->
    { square_board(Puzzle, Side, Tokens), region_map(Puzzle, Tokens, Cages),
      written(Tokens, Targets)
    },
    bare_cells(Tokens, 1..Side, Rows),
    each_line(all_differ, Rows),
    { maplist(must_fit(Cages), Targets) },
    region_clues(Tokens, Cages, reached(Rows)),
    foldl(called, Targets),
    drawing(foldl(noted, Targets)),
    solution(Rows).

must_fit(Cages, Cell-Token) :-
    (   Token = target(_, Sign), memberchk(Sign, [-, /]),
        member(Cage, Cages), memberchk(Cell, Cage), length(Cage, Size), Size =\= 2
    ->  refuse(Cell, "~w needs a cage of two cells, but this one has ~w", [Sign, Size])
    ;   true
    ).

reached(Rows, Cage, target(N, Operation), Formula) :-
    entries(Rows, Cage, Xs),
    makes(Operation, Xs, N, Formula).
reached(Rows, Cage, N, Formula) :-
    integer(N),
    convlist(any_target(Rows, Cage, N), [+, *, -, /], Any),
    ( Cage = [_] -> Any = [Formula|_] ; Formula = (count(Any) #> 0) ).

any_target(Rows, Cage, N, Operation, Formula) :- reached(Rows, Cage, target(N, Operation), Formula).

makes(+, Xs, N, sum(Xs) #= N).
makes(*, Xs, N, product(Xs) #= N).
makes(-, [X, Y], N, abs(X - Y) #= N).
makes(/, [X, Y], N, X #= N * Y #\/ Y #= N * X).

called(_-Token) -->
    { shown(Token, Text), atom_concat(Text, ' cage', Words) }, stands_for(Token, Words, none).

noted(Cell-Token) --> { shown(Token, Text) }, [note(Cell, Text)].

shown(target(N, Operation), Text) :- !,
    memberchk(Operation-Sign, [(+)-(+), (-)-'–', (*)-'×', (/)-'÷']),
    atom_concat(N, Sign, Text).
shown(N, N).

:- draft(kenken, draft_kenken).

draft_kenken(Request, [], derived(latin_square(Blank, Rows), caged(Sizes, Rows))) :-
    blank_board(Request.rows, Request.columns, Blank),
    ( Request.rung < 3 -> Sizes = 2..3 ; Sizes = 2..4 ).

caged(Sizes, Rows, Luck, [board(Tokens)|Map]) :-
    lucky_regions(Luck, Sizes, Cages),
    region_facts(Cages, Map),
    maplist(aimed(Rows, Luck), Cages, Targets),
    blanked(Rows, Blank),
    board_of(Blank, Targets, Tokens).

aimed(Rows, Luck, [First|Others], First-Token) :-
    entries(Rows, [First|Others], Numbers),
    sort(0, @>=, Numbers, Falling),
    findall(Target, result(Falling, Target), Targets),
    lucky_pick(Luck, First, Targets, Token).

result([N], N) :- !.
result([N|Ns], target(Result, Operation)) :-
    member(Operation, [+, +, +, *, *, -, -, -, -, /, /, /, /, /, /]),
    ( Operation == (/) -> Ns = [M], N mod M =:= 0 ; Operation == (-) -> Ns = [_] ; true ),
    foldl(applied(Operation), Ns, N, Result).

applied(Operation, B, A, Result) :- Term =.. [Operation, A, B], Result is integer(Term).
