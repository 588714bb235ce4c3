"""Reading English clues.

A sentence is split into words (words), its values are found (mentions), and it is cut down to a
skeleton (scanner, numerals, roles, verbs). Lark parses that (parser), each parse is given a meaning
(meaning, phrases, relations, comparing), and what was passed over as description is checked
(guards).
"""
