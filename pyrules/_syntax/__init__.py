"""From the text of a .puz file to clauses, and back."""
