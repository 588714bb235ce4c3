"""The rules of the pencil kinds, written naively, to judge the kinds by.

Each function takes a Board and yields its solutions, as JSON has them.
"""

from collections import Counter
from itertools import combinations, groupby, pairwise, permutations, product
from math import prod

WAYS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}


class Board:
    """Rows are divided by ` / `. Cells count from (0, 0)."""

    def __init__(self, rows, regions="", **directives):
        self.words, self.map = ([r.split() for r in t.split(" / ")] for t in (rows, regions))
        self.directives, self.has_map = directives, bool(regions)
        self.height, self.width = len(self.words), len(self.words[0])
        self.cells = list(product(range(self.height), range(self.width)))
        self.tokens = {(r, c): self.words[r][c] for r, c in self.cells if self.words[r][c] != "."}
        self.numbers = {cell: int(t) for cell, t in self.tokens.items() if t.isdigit()}
        self.blanks = [cell for cell in self.cells if cell not in self.tokens]
        self.rows = [[(r, c) for c in range(self.width)] for r in range(self.height)]
        self.columns = [list(column) for column in zip(*self.rows, strict=True)]
        self.lines = self.rows + self.columns
        self.sides = [(a, b) for line in self.lines for a, b in pairwise(line)]
        self.home = {(r, c): self.map[r][c] for r, c in self.cells if regions}
        self.regions = [
            {cell for cell in self.cells if self.home[cell] == name}
            for name in dict.fromkeys(self.home.values())
        ]

    def text(self, kind):
        lines = [f"{name} {items}" for name, items in self.directives.items()]
        lines += [" ".join(row) for row in self.words]
        lines += ["", "regions", *map(" ".join, self.map)] * self.has_map
        return "\n".join([f"puzzle {kind}", *lines])

    def near(self, cell, reach=1):
        """Reach is the square of the distance: 1 for sides, 2 for corners too."""
        return {
            (r, c) for r, c in self.cells if 0 < (r - cell[0]) ** 2 + (c - cell[1]) ** 2 <= reach
        }

    def ray(self, cell, way):
        after = cell[0] + WAYS[way][0], cell[1] + WAYS[way][1]
        return [after, *self.ray(after, way)] if after in self.cells else []

    def blocks(self, height, width):
        corners = product(range(self.height - height + 1), range(self.width - width + 1))
        return [set(product(range(r, r + height), range(c, c + width))) for r, c in corners]

    def stretches(self, is_open):
        return [list(run) for line in self.lines for key, run in groupby(line, is_open) if key]

    def rim(self):
        """Each number there, with its line from the nearest cell on."""
        seen = {"left": self.rows, "top": self.columns}
        seen |= {"right": [r[::-1] for r in self.rows], "bottom": [c[::-1] for c in self.columns]}
        return [
            (int(word), line)
            for side in seen.keys() & self.directives.keys()
            for word, line in zip(self.directives[side].split(), seen[side], strict=True)
            if word != "."
        ]

    def counted(self):
        """Each region that has a number, with that number."""
        return [(own, n) for own in self.regions for cell, n in self.numbers.items() if cell in own]


def parts(nodes, edges):
    found = [{node} for node in nodes]
    for edge in edges:
        if set(edge) <= set(nodes):
            met = [part for part in found if part & set(edge)]
            found = [part for part in found if part not in met] + [set().union(*met)]
    return found


def subsets(items):
    return (set(some) for size in range(len(items) + 1) for some in combinations(items, size))


def shading(rule):
    def solutions(b):
        for on in subsets(b.cells):
            if rule(b, on, set(b.cells) - on):
                yield ["".join(".#"[cell in on] for cell in row) for row in b.rows]

    return solutions


def whole(b, cells):
    return len(parts(cells, b.sides)) < 2


def apart(b, on, reach=1):
    return not any(b.near(cell, reach) & on for cell in on)


def no_block(b, cells, height, width):
    return not any(block <= cells for block in b.blocks(height, width))


def sight(b, cell, on):
    runs = b.stretches(lambda other: other not in on)
    return {other for run in runs if cell in run for other in run}


def seeing(b, on):
    return not on & set(b.tokens) and all(len(sight(b, c, on)) == n for c, n in b.numbers.items())


def totals(b, on):
    lines = [(line, n) for n, line in b.rim()]
    return all(len(on & set(cells)) == n for cells, n in lines + b.counted())


@shading
def hitori(b, on, off):
    left = [[b.numbers[cell] for cell in line if cell in off] for line in b.lines]
    return apart(b, on) and whole(b, off) and all(len(set(ns)) == len(ns) for ns in left)


@shading
def heyawake(b, on, off):
    rooms = (list(groupby(run, b.home.get)) for run in b.stretches(off.__contains__))
    return apart(b, on) and whole(b, off) and totals(b, on) and all(len(met) < 3 for met in rooms)


@shading
def kurodoko(b, on, off):
    return apart(b, on) and whole(b, off) and seeing(b, on)


@shading
def cave(b, on, off):
    gets_out = all(any(len(b.near(cell)) < 4 for cell in rock) for rock in parts(on, b.sides))
    return whole(b, off) and gets_out and seeing(b, on)


def shape(cells):
    """The same for all the ways in which a piece of four cells can lie."""
    return sorted((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 for a, b in combinations(cells, 2))


@shading
def lits(b, on, _):
    pieces = [own & on for own in b.regions]
    return (
        all(len(piece) == 4 and whole(b, piece) for piece in pieces)
        and whole(b, on)
        and no_block(b, on, 2, 2)
        and not any(shape(p) == shape(q) and whole(b, p | q) for p, q in combinations(pieces, 2))
    )


@shading
def aqre(b, on, off):
    no_four = all(no_block(b, cells, n, 5 - n) for cells in (on, off) for n in (1, 4))
    return whole(b, on) and totals(b, on) and no_four


@shading
def norinori(b, on, _):
    return all(len(own & on) == 2 for own in b.regions) and all(
        len(part) == 2 for part in parts(on, b.sides)
    )


@shading
def yin_yang(b, on, off):
    return all((cell in on) == (token == "B") for cell, token in b.tokens.items()) and all(
        whole(b, cells) and no_block(b, cells, 2, 2) for cells in (on, off)
    )


@shading
def mosaic(b, on, _):
    return all(len((b.near(cell, 2) | {cell}) & on) == n for cell, n in b.numbers.items())


@shading
def kakurasu(b, on, _):
    return all(sum(k for k, c in enumerate(line, 1) if c in on) == n for n, line in b.rim())


@shading
def akari(b, on, _):
    bulbs = {cell: len(sight(b, cell, b.tokens) & on) for cell in b.blanks}
    return (
        on <= set(b.blanks)
        and all(count == 1 if cell in on else count for cell, count in bulbs.items())
        and all(len(b.near(cell) & on) == n for cell, n in b.numbers.items())
    )


@shading
def tents(b, on, _):
    return (
        len(on) == len(b.tokens)
        and on <= set(b.blanks)
        and any(set(own) == on for own in product(*map(b.near, b.tokens)))
        and apart(b, on, 2)
        and totals(b, on)
    )


@shading
def star_battle(b, on, _):
    groups = b.lines + b.regions
    return all(len(on & set(g)) == b.directives["stars"] for g in groups) and apart(b, on, 2)


@shading
def minesweeper(b, on, _):
    return (
        on <= set(b.blanks)
        and len(on) == b.directives.get("mines", len(on))
        and all(len(b.near(cell, 2) & on) == n for cell, n in b.numbers.items())
    )


@shading
def battleships(b, on, _):
    def look(cell):
        ways = "".join(way for way in WAYS if on & set(b.ray(cell, way)[:1]))
        ends = {"": "O", "S": "N", "N": "S", "E": "W", "W": "E"}
        return ends.get(ways, "M") if cell in on else "~"

    return (
        sorted(map(len, parts(on, b.sides))) == sorted(map(int, b.directives["fleet"].split()))
        and not any((b.near(cell, 2) - b.near(cell)) & on for cell in on)
        and all(look(cell) == token for cell, token in b.tokens.items())
        and totals(b, on)
    )


def drawing(rule, shades=False):
    """The rule takes the ways in which lines leave each cell, and the parts that they make."""
    signs = dict(zip(["NS", "EW", "ES", "SW", "NE", "NW", *WAYS], "│─┌┐└┘╵╶╷╴", strict=True))

    def solutions(b):
        after = {cell: {w: b.ray(cell, w)[:1] for w in WAYS} for cell in b.cells}
        for drawn in subsets(b.sides):
            if any(count > 2 for count in Counter(sum(drawn, ())).values()):
                continue
            ways = {
                cell: "".join(w for w in WAYS if tuple(sorted([cell, *after[cell][w]])) in drawn)
                for cell in b.cells
            }
            if rule(b, ways, parts([cell for cell in b.cells if ways[cell]], drawn)):
                rest = dict.fromkeys(b.blanks, "#") if shades else {}
                yield [
                    "".join(signs.get(ways[c]) or rest.get(c, ".") for c in row) for row in b.rows
                ]

    return solutions


def is_loop(ways, pieces):
    return len(pieces) == 1 and all(len(own) != 1 for own in ways.values())


@drawing
def masyu(b, ways, pieces):
    def fits(cell, colour):
        turns = [ways[c] not in ("NS", "EW") for w in ways[cell] for c in (cell, b.ray(cell, w)[0])]
        here, next_door = turns[:1], turns[1::2]
        return (here, any(next_door)) == (([False], True) if colour == "W" else ([True], False))

    return is_loop(ways, pieces) and all(fits(*pearl) for pearl in b.tokens.items())


def _yajilin(b, ways, pieces):
    on = {cell for cell in b.blanks if not ways[cell]}
    arrows = [(cell, t[-1], int(t[:-1])) for cell, t in b.tokens.items() if len(t) > 1]
    return (
        is_loop(ways, pieces)
        and not any(ways[cell] for cell in b.tokens)
        and apart(b, on)
        and all(len(on & set(b.ray(cell, way))) == n for cell, way, n in arrows)
    )


yajilin = drawing(_yajilin, shades=True)


@drawing
def simple_loop(b, ways, pieces):
    return is_loop(ways, pieces) and pieces == [set(b.blanks)]


@drawing
def country_road(b, ways, pieces):
    exits = ([w for c in own for w in ways[c] if b.ray(c, w)[0] not in own] for own in b.regions)
    return (
        is_loop(ways, pieces)
        and all(len(own) == 2 for own in exits)
        and all(ways[p] or ways[q] for p, q in b.sides if b.home[p] != b.home[q])
        and totals(b, pieces[0])
    )


@drawing
def numberlink(b, ways, pieces):
    ends = [[b.numbers[cell] for cell in piece if cell in b.numbers] for piece in pieces]
    return all(len(ways[cell]) == (1 if cell in b.numbers else 2) for cell in b.cells) and all(
        len(own) == 2 and own[0] == own[1] for own in ends
    )


def slant(b):
    squares = list(product(range(b.height - 1), range(b.width - 1)))
    for falling in subsets(squares):
        edges = [
            ((r, c), (r + 1, c + 1)) if (r, c) in falling else ((r + 1, c), (r, c + 1))
            for r, c in squares
        ]
        meeting = Counter(sum(edges, ()))
        is_forest = len(parts(b.cells, edges)) == len(b.cells) - len(edges)
        if is_forest and all(meeting[corner] == n for corner, n in b.numbers.items()):
            yield ["".join("/\\"[c in falling] for c in row[:-1]) for row in b.rows[:-1]]


def filling(rule, values, has_givens=True):
    def solutions(b):
        known = b.numbers if has_givens else {}
        open_cells = b.blanks if has_givens else b.cells
        for chosen in product(values(b), repeat=len(open_cells)):
            at = known | dict(zip(open_cells, chosen, strict=True))
            if rule(b, at):
                yield [[at.get(cell) for cell in row] for row in b.rows]

    return solutions


def latin(rule, has_givens=True):
    def solutions(b):
        squares = [[]]
        for _ in b.rows:
            squares = [
                [*rows, list(row)]
                for rows in squares
                for row in permutations(range(1, b.width + 1))
                if all(x != y for old in rows for x, y in zip(old, row, strict=True))
            ]
        for rows in squares:
            at = {(r, c): rows[r][c] for r, c in b.cells}
            if (not has_givens or b.numbers.items() <= at.items()) and rule(b, at):
                yield rows

    return solutions


def differ(at, groups):
    return all(len({at[c] for c in g if c in at}) == sum(c in at for c in g) for g in groups)


def numbered(b, at):
    return all({at[cell] for cell in own} == set(range(1, len(own) + 1)) for own in b.regions)


def _killer(b, at):
    boxes = [block for block in b.blocks(2, 2) if min(block)[0] % 2 == min(block)[1] % 2 == 0]
    return differ(at, boxes + b.regions) and all(sum(map(at.get, o)) == n for o, n in b.counted())


def _kenken(b, at):
    def fits(cell, token):
        own = sorted(at[other] for other in b.cells if b.home[other] == b.home[cell])
        results = {"+": sum(own), "*": prod(own)}
        results |= {"-": own[1] - own[0], "/": own[1] / own[0]} if len(own) == 2 else {}
        return any(token in (f"{n:g}", f"{n:g}{sign}") for sign, n in results.items())

    return all(fits(*clue) for clue in b.tokens.items())


def _skyscrapers(b, at):
    return all(
        len({max(map(at.get, line[:k])) for k in range(1, len(line) + 1)}) == n
        for n, line in b.rim()
    )


def _ripple(b, at):
    reached = ((cell, b.ray(cell, way)[: at[cell]]) for cell in b.cells for way in "ES")
    return numbered(b, at) and all(at[cell] != at[c] for cell, ray in reached for c in ray)


def _hidato(b, at):
    chain = sorted(at, key=at.get)
    return differ(at, [at]) and all(q in b.near(p, 2) for p, q in pairwise(chain))


def _binairo(b, at):
    rows, columns = (["".join(str(at[c]) for c in line) for line in g] for g in (b.rows, b.columns))
    return all(len(set(lines)) == len(lines) for lines in (rows, columns)) and all(
        line.count("0") == line.count("1") and "000" not in line and "111" not in line
        for line in rows + columns
    )


def _fillomino(b, at):
    areas = parts(b.cells, [(p, q) for p, q in b.sides if at[p] == at[q]])
    return all(at[cell] == len(area) for area in areas for cell in area)


def _str8ts(b, at):
    runs = [sorted(map(at.get, run)) for run in b.stretches(at.__contains__)]
    at |= {cell: int(t[:-1]) for cell, t in b.tokens.items() if len(t) > 1}
    return differ(at, b.lines) and all(run[-1] - run[0] == len(run) - 1 for run in runs)


def _kakuro(b, at):
    def run(cell, way):
        return next(list(own) for _, own in groupby(b.ray(cell, way), at.__contains__))

    return differ(at, b.stretches(at.__contains__)) and all(
        sum(map(at.get, run(cell, way))) == int(total)
        for cell, token in b.tokens.items()
        for way, total in zip("SE", token.split("\\"), strict=False)
        if total.isdigit()
    )


def up_to(highest):
    return lambda b: range(1, highest(b) + 1)


jigsaw, skyscrapers = latin(numbered), latin(_skyscrapers)
killer, kenken = latin(_killer, has_givens=False), latin(_kenken, has_givens=False)
in_regions = up_to(lambda b: max(map(len, b.regions)))
suguru = filling(lambda b, at: numbered(b, at) and differ(at, b.blocks(2, 2)), in_regions)
ripple = filling(_ripple, in_regions)
hidato = filling(_hidato, up_to(lambda b: len(b.blanks) + len(b.numbers)))
binairo = filling(_binairo, lambda _: (0, 1))
fillomino = filling(_fillomino, up_to(lambda b: len(b.cells)))
str8ts = filling(_str8ts, up_to(lambda b: b.width))
kakuro = filling(_kakuro, up_to(lambda _: 9))


def dividing(rule):
    def solutions(b):
        for joined in subsets(b.sides):
            rooms = sorted(parts(b.cells, joined), key=min)
            number = {cell: n for n, room in enumerate(rooms, 1) for cell in room}
            if all((number[p] == number[q]) == ((p, q) in joined) for p, q in b.sides) and rule(
                b, rooms
            ):
                yield [[number[cell] for cell in row] for row in b.rows]

    return solutions


@dividing
def dominosa(b, rooms):
    faces = {tuple(sorted(map(b.numbers.get, room))) for room in rooms}
    return all(len(room) == 2 for room in rooms) and len(faces) == len(rooms)


@dividing
def galaxies(b, rooms):
    ends = [word.split(":") for word in b.directives["centres"].split()]
    spans = [[(int(end[1]) - 1, int(end[3]) - 1) for end in (own[0], own[-1])] for own in ends]

    def turns_round(room, first, last):
        turned = {(first[0] + last[0] - r, first[1] + last[1] - c) for r, c in room}
        return turned == room >= set(product((first[0], last[0]), (first[1], last[1])))

    return len(rooms) == len(spans) and all(
        any(turns_round(room, *span) for room in rooms) for span in spans
    )
