"""Other programs' files, each turned into .puz lines that keep their line numbers.

Every module here reads one format, and is found by being here. It has two functions:

    recognises(head: Iterator[Line], file: str) -> bool
    read(lines: Iterator[Line], file: str) -> Iterator[Found]

Both start at the first line that is neither blank nor a comment. `head` ends before any `puzzle`
line, and should be read no further than is needed, as the file may be a pipe. The modules are asked
in the order of their names. `read` yields the fault of a bad member, and goes on to the next.
"""
