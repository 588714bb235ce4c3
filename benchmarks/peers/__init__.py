"""The same puzzles for CP-SAT and clingo. Neither imports the other, or pyrules."""
