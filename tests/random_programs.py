"""Random rules programs, each line with a twin in Python that brute force can run."""

from itertools import product

PEOPLE, SLOTS, SIZES = ("ann", "bob", "cy"), (1, 2), (2, 7, 5)
SENIORS = ("cy", "ann")
PAIRS = list(product(PEOPLE, repeat=2))
DECLARATIONS = """puzzle rules
Person: ann, bob, cy
Senior: cy, ann
Slot: 1..2
Size: 2, 7, 5
choose slot(Person) in Slot
choose boss in Person
choose deputy in Senior
choose size in Size
choose busy(Slot)
rule reach(?a, ?b) if knows(?a, ?b)
rule reach(?a, ?c) if reach(?a, ?b) and reach(?b, ?c)
rule lone(?a) if ?a in Person and not (for some reach(?b, ?a): ?b != ?a)
"""
SIGNS = {"=": "==", "!=": "!=", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
JOINS = {
    "{} and {}": "{} and {}",
    "{} or {}": "{} or {}",
    "{} xor {}": "{} != {}",
    "{} iff {}": "{} == {}",
    "if {} then {}": "not {} or {}",
}


def filled(text, code, *parts):
    return text.format(*(part[0] for part in parts)), code.format(*(part[1] for part in parts))


class Program:
    """A part is its text and its code. `scope` has the variables in sight, which are people."""

    def __init__(self, chance):
        self.chance, self.has_rule, self.count = chance, False, 0
        self.knows = set(chance.sample(PAIRS, chance.randint(1, 4)))
        self.age = {person: chance.randint(-2, 4) for person in PEOPLE}
        facts = [f"knows({a}, {b})" for a, b in sorted(self.knows)]
        facts += [f"age({person}) = {age}" for person, age in self.age.items()]
        rule, self.rule = self.formula(["x"], 1)
        self.text = f"{DECLARATIONS}fact {', '.join(facts)}\n"
        self.text += f"rule keen(?x) if ?x in Person and {rule}\n"
        self.has_rule = True

    def person(self, scope):
        name = self.chance.choice([*scope, *scope, "boss", "deputy", self.chance.choice(SENIORS)])
        return (f"?{name}", name) if name in scope else (name, name)

    def generator(self, scope):
        self.count += 1
        new = f"v{self.count}"
        inner = [*scope, new]
        loop = f"for {new} in PEOPLE"
        match self.chance.randrange(4):
            case 0:
                name, other = self.chance.choice(["knows", "reach"]), self.person(scope)
                both = filled(f"{name}(?{new}, {{}})", f"{loop} if ({new}, {{}}) in {name}", other)
            case 1:
                both = filled(f"?{new} in Person, {{}}", loop + " if {}", self.formula(inner, 0))
            case _:
                both = f"?{new} in Person", loop
        return both, inner

    def number(self, scope, depth):
        chance = self.chance
        match chance.randrange(10 if depth else 4):
            case 0:
                return (str(chance.randint(0, 3)),) * 2
            case 1 | 2:
                name = chance.choice(["slot", "age"])
                return filled(name + "({})", name + "[{}]", self.person(scope))
            case 3:
                return "size", "size"
            case 4 | 5:
                form = chance.choice(["({} + {})", "({} - {})", "({} * {})", "max({}, {})"])
                return filled(form, form, *(self.number(scope, depth - 1) for _ in range(2)))
            case 6:
                forms = [("({} // 2)", "int({} / 2)"), ("({} mod 3)", "({} % 3)"), ("abs({})",) * 2]
                return filled(*chance.choice(forms), self.number(scope, depth - 1))
            case 7:
                return filled("({})", "int({})", self.formula(scope, depth - 1))
        each, inner = self.generator(scope)
        if chance.randrange(2):
            return filled("sum({}: {})", "sum({1} {0})", each, self.number(inner, depth - 1))
        return filled("count({}: {})", "sum({1} {0})", each, self.formula(inner, depth - 1))

    def formula(self, scope, depth):
        return filled("({})", "({})", self._formula(scope, depth))

    def _formula(self, scope, depth):
        chance = self.chance
        sign, own = chance.choice(list(SIGNS.items()))
        people = self.person(scope), self.person(scope)
        match chance.randrange(11 if depth else 6):
            case 0 | 1:
                numbers = (self.number(scope, depth) for _ in range(2))
                return filled(f"{{}} {sign} {{}}", f"{{}} {own} {{}}", *numbers)
            case 2:
                return filled(f"{{}} {sign} {{}}", f"{{}} {own} {{}}", *people)
            case 3:
                name = chance.choice(["knows", "reach"])
                return filled(name + "({}, {})", "({}, {}) in " + name, *people)
            case 4:
                return filled("busy(slot({}))", "busy[slot[{}]]", people[0])
            case 5:
                name = chance.choice(["lone", "keen"][: 1 + self.has_rule])
                return filled(name + "({})", "{} in " + name, people[0])
            case 6:
                return filled("not {}", "not {}", self.formula(scope, depth - 1))
            case 7 | 8:
                parts = (self.formula(scope, depth - 1) for _ in range(2))
                return filled(*chance.choice(list(JOINS.items())), *parts)
        each, inner = self.generator(scope)
        if not chance.randrange(4):
            number = self.number(inner, depth - 1)
            return filled("distinct({}: {})", "differ([{1} {0}])", each, number)
        forms = [("for every {}: {}", "all({1} {0})"), ("for some {}: {}", "any({1} {0})")]
        return filled(*chance.choice(forms), each, self.formula(inner, depth - 1))

    def worlds(self):
        """Each way to choose: as a solution, and as the names that the code uses."""
        reach = set(self.knows)
        for _ in PEOPLE:
            reach |= {(a, d) for a, b in reach for c, d in reach if b == c}
        known = {name: name for name in PEOPLE} | {
            "PEOPLE": PEOPLE,
            "knows": self.knows,
            "age": self.age,
            "reach": reach,
            "lone": set(PEOPLE) - {b for a, b in reach if a != b},
            "differ": lambda values: len(set(values)) == len(values),
        }
        keen = compile(f"[x for x in PEOPLE if {self.rule}]", "rule", "eval")
        slots, truths = product(SLOTS, repeat=3), product([False, True], repeat=2)
        for slot, boss, deputy, size, busy in product(slots, PEOPLE, SENIORS, SIZES, truths):
            world = known | {"boss": boss, "deputy": deputy, "size": size}
            world["slot"] = dict(zip(PEOPLE, slot, strict=True))
            world["busy"] = dict(zip(SLOTS, busy, strict=True))
            world["keen"] = eval(keen, world)
            yield (*slot, boss, deputy, size, *busy), world
