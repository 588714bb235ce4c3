"""Statements that may be false."""

import random
from itertools import product

import pytest
from conftest import all_solutions, errors_of

import pyrules

NAMES = ("Ravi", "Sela", "Tom")
ISLE = "Here elves always tell the truth and trolls always lie. You meet Ravi, Sela and Tom.\n"
FRAMES = [
    "{} says that {}.",
    '{} remarks, "{}."',
    '"{1}," said {0}.',
    '"{1}" - {0}.',
    'According to {}, "{}".',
    "\n{}: {}.\n",
]


def claim(chance, speaker, depth):
    """Some words, and whether they are true when the set holds the honest ones."""
    who = chance.choice(NAMES)
    if not depth:
        return chance.choice(
            [
                (f"{who} is an elf", lambda honest: who in honest),
                (f"{who} is not a troll", lambda honest: who in honest),
                (f"{who} is lying", lambda honest: who not in honest),
                (f"{who} never tells the truth", lambda honest: who not in honest),
                ("I am a troll", lambda honest: speaker not in honest),
                (f"{who} is of my kind", lambda honest: (who in honest) == (speaker in honest)),
                ("at least two of us are elves", lambda honest: len(honest) >= 2),
                ("none of us is an elf", lambda honest: not honest),
                ("we are all elves", lambda honest: len(honest) == 3),
            ]
        )
    (a, p), (b, q) = (claim(chance, speaker, depth - 1) for _ in range(2))
    return chance.choice(
        [
            (f"({a}) and ({b})", lambda honest: p(honest) and q(honest)),
            (f"({a}) or ({b})", lambda honest: p(honest) or q(honest)),
            (f"if ({a}) then ({b})", lambda honest: not p(honest) or q(honest)),
            (f"({a}) if and only if ({b})", lambda honest: p(honest) == q(honest)),
            (f"it is not true that ({a})", lambda honest: not p(honest)),
        ]
    )


@pytest.mark.parametrize("seed", range(25))
def test_speech_means_what_brute_force_says(seed):
    chance = random.Random(seed)
    said = {name: claim(chance, name, chance.randrange(3)) for name in NAMES[:2]}
    text = ISLE + " ".join(chance.choice(FRAMES).format(n, words) for n, (words, _) in said.items())
    worlds = [
        {n for n, is_elf in zip(NAMES, w, strict=True) if is_elf} for w in product((0, 1), repeat=3)
    ]
    expected = [w for w in worlds if all(holds(w) == (n in w) for n, (_, holds) in said.items())]
    found = [{e["Name"] for e in s if e["Role"] == "elf"} for s in all_solutions(text)]
    assert sorted(map(sorted, found)) == sorted(map(sorted, expected))


def table(text):
    result = pyrules.solve(pyrules.loads(text))
    assert result.status == "unique"
    return "; ".join(" ".join(entity.values()) for entity in result.solutions[0])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('You meet A and B. A says, "At least one of us is a knave."', "A knight; B knave"),
        (
            "Jo and Kit live among knights and knaves.\nJo: We are both knaves.",
            "Jo knave; Kit knight",
        ),
        (
            "Alexis lies. Bo says Alexis lies. Does Alexis tell the truth?",
            "Alexis liar; Bo truth-teller",
        ),
        (
            'Al is a knight. Al says "Bo is a knave. Cy lies." Al says Bo says Al lies.',
            "Al knight; Bo knave; Cy knave",
        ),
        (
            "Of three men (Al, Bo and Cy), one is a monk, one a thief, and one a clerk. The monk "
            "always tells the truth, the thief always lies, and the clerk may do either. "
            'Al says "Cy is the thief". Bo says "Al is the monk". Cy says "I am the clerk".',
            "Al monk; Bo clerk; Cy thief",
        ),
        (
            "The suspects are Al, Bo and Cy. One of them broke the vase.\n"
            'Al said, "Bo did it." Bo said, "I didn\'t break it." Cy said, "I am innocent."\n'
            "Only one of them is telling the truth.",
            "Al liar innocent; Bo truth-teller innocent; Cy liar guilty",
        ),
        (
            "Al, Bo and Cy ran a race. Each made one true and one false statement.\n"
            'Al: "I was second. Bo was last."\nBo: "I was first. Al was last."\n'
            'Cy: "Al was second. I was first."',
            "Bo; Al; Cy",
        ),
        (
            "Name: Al, Bo\nPet: cat, dog\nAl says that Bo keeps the dog.\nBo says that Al lies.\n"
            "Bo tells the truth.",
            "Al dog liar; Bo cat truth-teller",
        ),
    ],
)
def test_riddles(text, expected):
    assert table(text) == expected


@pytest.mark.parametrize(
    ("clues", "fault"),
    [
        ('Ravi says "Sela is a troll," but Tom is an elf.', "how much of"),
        ('"I am a troll. Sela is a troll," said Ravi.', "who says"),
        ("Ravi says that Sela lies about her age.", "names no declared value"),
        ("Ravi says that Sela is an elf and a troll.", "two values"),
        ("Ravi says that both of us are trolls.", "each category has 3"),
        ("Ravi says that all of us are not elves.", "all or of some"),
        ("Ravi would never say that Sela is a troll.", "cannot be read"),
        ("Ravi says that they are both trolls.", 'who "they" is'),
        ("Ravi says that Sela would say that he is a troll.", "can be read as"),
        ("Ravi says that Sela did it.", "did it"),
        ("Ravi says that Sela lies. I am an elf.", 'who "I" is'),
    ],
)
def test_what_is_refused(clues, fault):
    assert fault in errors_of(ISLE + clues)[0].message


def test_statements_are_counted_only_if_each_makes_one():
    text = "We meet Al, Bo and Cy. Al says Bo lies. Bo says Cy lies. Exactly one of them is lying."
    assert "each must make just one statement" in errors_of(text)[0].message
    quota = (
        "We meet Al, Bo and Cy. Each makes one true and one false statement. Al says Bo is last."
    )
    assert "Al has 1 sentence" in errors_of(quota)[0].message


@pytest.mark.parametrize(
    "clues", ["Ravi says that one of us is a troll.", "Ravi says: Sela lies. Tom is an elf."]
)
def test_what_is_guessed(clues):
    assert len(pyrules.loads(ISLE + clues).guesses) == 1


def test_a_puzzle_in_which_no_one_speaks_has_no_roles():
    text = "They lie here, it says.\nShip: Gull, Tern\nCargo: tea, tin\nThe Gull has tea."
    assert [category.name for category in pyrules.loads(text).categories] == ["Ship", "Cargo"]


def test_explain_reasons_from_who_speaks():
    text = ISLE + (
        'Tom says "Sela is lying and I am a troll". Ravi says that Sela is a troll. '
        "Sela says that Tom lies."
    )
    assert [step.text for step in pyrules.explain(pyrules.loads(text)).steps] == [
        'If Tom were an elf, "Sela is lying and I am a troll" would be true, but it cannot then '
        "be. So Tom is a troll. As it is false, Sela is an elf.",
        '"Sela is a troll" is false, so Ravi is a troll for saying it.',
    ]


def test_i_is_the_outermost_speaker():
    [clue] = pyrules.loads(ISLE + 'Tom says, "Ravi would say that I am a troll."').clues
    assert clue.reading.endswith("iff Role(Name:Tom) = Role:troll)")


@pytest.mark.parametrize(
    ("sentence", "reading"),
    [
        ("Exactly one of them is an elf.", "count(Role:elf) = 1"),
        ("Exactly one of them hid the key.", "count(Verdict:guilty) = 1"),
        ("One of Ravi, Sela and Tom hid the key.", "Verdict(Name:Ravi) = Verdict:guilty or"),
    ],
)
def test_one_of_them_is_a_clue_before_the_speech_too(sentence, reading):
    assert reading in pyrules.loads(f"{ISLE}{sentence} Tom says that Ravi lies.").clues[0].reading
