:- module(pyrules_sited_clues,
          [board_clues//2, rim_clues//3, rim_clues//4, rim_facts/3, sum_is/3, sum_in/4]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../constraints/validation', [must_be_constraint/1]).
:- use_module('../constraints/vocabulary', [op(_, _, #=)]).
:- use_module('../model/boards', [columns/2, each_cell//3]).
:- use_module('../model/statements', [clue_at//3, clue_meaning/3, fact/2, problem//3]).
:- use_module(cells, [entries/3, seen_from/3]).

/** <module> Clues in the cells of a board, and round its rim

clue_at//3 says what a clue's rule must do.
*/

:- meta_predicate
    board_clues(+, 3, ?, ?), rim_clues(+, +, 3, ?, ?), rim_clues(+, +, +, 3, ?, ?),
    rim_facts(+, 2, -).

%!  board_clues(+Tokens, :Rule)// is det.
%
%   Each cell may hold a clue, which means call(Rule, Cell, Token, Constraint).

board_clues(Tokens, Rule) --> each_cell(cell_clue(Rule), Tokens, _).

cell_clue(Module:Rule, R, C, Token, _) -->
    clue_at(cell(R, C), Token, Module:call(Rule, cell(R, C))).

%!  rim_clues(+Puzzle, +Rows, :Rule)// is det.
%!  rim_clues(+Puzzle, +Sides, +Rows, :Rule)// is det.
%
%   Each line may have a clue on each of Sides, or on all four. It means call(Rule,
%   Entries, Token, Constraint), where Entries are that line of Rows, the nearest first.

rim_clues(Puzzle, Rows, Rule) --> rim_clues(Puzzle, [top, bottom, left, right], Rows, Rule).

rim_clues(Puzzle, Sides, Rows, Rule) --> foldl(side_clues(Puzzle, Rows, Rule), Sides).

side_clues(Puzzle, Rows, Rule, Side) -->
    { (   memberchk(Side, [left, right])
      ->  Lines-Noun = Rows-rows
      ;   Rows = [Lines|_], Noun = columns
      ),
      Fact =.. [Side, Tokens],
      ( fact(Puzzle, Fact) -> true ; findall('.', member(_, Lines), Tokens) ),
      length(Lines, Wanted),
      length(Tokens, Count)
    },
    (   { Count =:= Wanted }
    ->  rim_tokens(Tokens, 1, Side, Rows, Rule)
    ;   problem(Side, "the board has ~w ~w, but `~w` is for ~w; write . for a line with no clue",
                [Wanted, Noun, Side, Count])
    ).

rim_tokens([], _, _, _, _) --> [].
rim_tokens([Token|Tokens], Index, Side, Rows, Module:Rule) -->
    { seen_from(Rows, rim(Side, Index), Entries), Next is Index + 1 },
    (   { Token \== '.', \+ integer(Token), wants_number(Module:call(Rule, Entries), Token) }
    ->  [misplaced(rim(Side, Index), Token)]
    ;   clue_at(rim(Side, Index), Token, Module:call(Rule, Entries))
    ),
    rim_tokens(Tokens, Next, Side, Rows, Module:Rule).

% The rim may have any token of the board, which a rule for numbers need not guard against.
wants_number(Rule, Token) :-
    catch(( once(clue_meaning(Rule, Token, Constraint)), must_be_constraint(Constraint), fail ),
          error(Formal, _),
          memberchk(Formal, [type_error(_, Token), type_error(_, Token/0),
                             not_in_vocabulary(Token, _)])).

%!  rim_facts(+Rows, :Measure, -Facts) is det.
%
%   Facts have call(Measure, Line, Number) at the top of each column and the left of each
%   row, for a draft.

rim_facts(Rows, Measure, [top(Top), left(Left)]) :-
    columns(Rows, Columns),
    maplist(maplist(Measure), [Columns, Rows], [Top, Left]).

%!  sum_is(+Xs, ?Total, -Constraint) is det.
%!  sum_in(+Rows, +Cells, ?Total, -Constraint) is det.
%
%   The rule of a clue that adds up a line; that adds up a region.

sum_is(Xs, Total, sum(Xs) #= Total).

sum_in(Rows, Cells, Total, sum(Xs) #= Total) :- entries(Rows, Cells, Xs).
