"""Making puzzles: what is asked for (orders), and how it is written down (texts, sentences)."""
