"""Reading a whole puzzle, in formal rules or in English."""
