"""Making puzzles: what is asked for (orders, themes), and how it is written down."""
