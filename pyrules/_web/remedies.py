"""Messages that speak of the command line or of Python, put in the workbench's terms."""

import re

_OWN_WORDS = {
    "; try a longer --timeout": "; more clues or a smaller puzzle would be quicker",
    "read a file of several with load_all": "the workbench takes one at a time",
    "--readings shows one for any English clue": "the readings show one for any English clue",
    "see --readings": "see the readings",
    "; to change its board, use `pyrules convert`": "",
    "`pyrules example` shows some to start from": "Examples has some to start from",
    "`pyrules kinds` lists them": "Examples has one of each",
}


def reworded(message: str) -> str:
    for foreign, own in _OWN_WORDS.items():
        message = message.replace(foreign, own)
    return re.sub(r" <text>:\d+", "", message)
