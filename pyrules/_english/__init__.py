"""Reading English clues.

A sentence is split into words (words), and each stretch of them is offered as all that it could be
(candidates, from mentions, quantities and the lexicon). The grammar consumes every word (chart),
and a parse gives a logical form (composing, forms). That is lowered to a formula (clauses, phrases,
relations), while the open words (vouching) and the reach of each phrase (reach) are checked. A
sentence may end with several meanings, which pyrules/_reading/settling.py chooses among.
"""
