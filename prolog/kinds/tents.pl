:- module(pyrules_tents, []).
:- use_module(library(apply), [foldl/4, foldl/5, include/3]).
:- use_module(library(lists), [append/2, append/3]).
:- use_module(library(pairs), [group_pairs_by_key/2, pairs_keys_values/3]).
:- use_module(library(pyrules)).

:- kind(tents, tents,
        [ names(['tents-and-trees']),
          rules("Give each tree its own tent, in an empty cell that shares a side with it, and \c
                 pitch no others. Tents never touch, not even at a corner. A number outside \c
                 counts the tents in its row or column."),
          key("T is a tree. Its tent shares a side with it."),
          tokens(['T']), directives([rim]), sizes(8, 4..15), options([rows, columns]), density(60),
          grades([easy, medium-(7..15), hard, expert-(8..15)])
        ]).

tents(Puzzle) -->
    { board(Puzzle, Tokens), written(Tokens, Trees), cell_names(Tokens, Cells),
      findall(Cell, is_open(Tokens, Cell), Pitches)
    },
    camp(Tokens, Rows),
    stands_for('T', "tree", tree),
    foldl(tree(Tokens, Cells, Rows), Trees, Nested),
    { append(Nested, Pairs), keysort(Pairs, Sorted), group_pairs_by_key(Sorted, Groups),
      board_of(Tokens, Groups, Ties)
    },
    foldl(pitch(Rows, Ties), Pitches),
    rim_clues(Puzzle, Rows, sum_is),
    solution(shaded(Rows)).

camp(Tokens, Rows) -->
    placing("a tent"/"tents", tent, Tokens, Rows),
    kept_apart(tents, touching, Rows).

tree(Tokens, Cells, Rows, Tree-_, Ties) -->
    { near(Cells, beside, Tree, Round), include(is_open(Tokens), Round, Pitches),
      pairs_keys_values(Ties, Pitches, Own), entries(Rows, Pitches, Xs)
    },
    foldl(tie, Own),
    rule("the tree at ~w"-[Tree], sum(Own) #= 1 #/\ sum(Xs) #> 0).

is_open(Tokens, Cell) :- at(Tokens, Cell, '.').

tie(X) --> helper(X, 0..1).

pitch(Rows, Ties, Cell) -->
    { at(Rows, Cell, X), at(Ties, Cell, Own) },
    (   { Own == '.' }
    ->  rule("the need of a tent for a tree", X #= 0)
    ;   rule("the need of a tent at ~w for a tree of its own"-[Cell], sum(Own) #= X)
    ).

:- draft(tents, draft_tents).

draft_tents(Request, [], derived(camp(Blank, Rows), planted(Blank, Rows))) :-
    blank_board(Request.rows, Request.columns, Blank).

planted(Blank, Rows, Luck, Facts) :-
    findall(Cell, at(Rows, Cell, 1), Tents),
    foldl(plant(Luck), Tents, Blank, Tokens),
    rim_facts(Rows, sum_list, Rim),
    append(Rim, [board(Tokens)], Facts).

plant(Luck, Tent, Tokens0, Tokens) :-
    findall(Cell, ( next_cell(_, Tent, Cell), is_open(Tokens0, Cell) ), Cells),
    lucky_pick(Luck, Tent, Cells, Tree),
    board_of(Tokens0, [Tree-'T'], Tokens).
