"""Who is a man and who a woman, as far as a puzzle says. A first name never tells."""

from .._puzzle import Category
from .._syntax.formulas import Entity, Formula, Value, any_of, relation
from .grid import Grid
from .lexicon import lexicon
from .reading import Reading, Sense
from .sharing import has
from .words import plain_words


def sex_of(word: str) -> str | None:
    """The one that a title, a pronoun or a noun gives."""
    known = lexicon()
    kind = known.sexes.get(word) or known.nouns.get(word)
    return kind if kind in ("man", "woman") else None


def declare_sexes(grid: Grid, told: dict[str, str]) -> None:
    """Find a category whose values all have one: from the story, a title, or their own word."""
    for category in grid.categories.values():
        words = [plain_words(text) for text in category.values]
        sexes = [
            told.get(text)
            or (sex_of(own[0]) if own and (category.shared or own[0] in lexicon().titles) else None)
            for text, own in zip(category.values, words, strict=True)
        ]
        if set(sexes) == {"man", "woman"} and not _lists_others(category, grid):
            values = (Value(category.name, text) for text in category.values)
            grid.sex_by_value = {value: str(sex) for value, sex in zip(values, sexes, strict=True)}
            return


def _lists_others(category: Category, grid: Grid) -> bool:
    """As the tutors are, where the entities are their pupils."""
    first = next(iter(grid.categories))
    is_name = not {"name", "surname"}.isdisjoint(plain_words(category.name))
    return not (category.shared or is_name or category.name == first) and grid.lists_people(first)


def declared_sex(entity: Entity, grid: Grid) -> str | None:
    """That of its own value, or of a label such as Girl."""
    if not isinstance(entity, Value):
        return None
    return grid.sex_by_value.get(entity) or sex_of(entity.category.lower())


def being(sex: str, grid: Grid) -> Sense:
    """Only for a grid whose sexes are declared."""
    values = [value for value, own in grid.sex_by_value.items() if own == sex]

    def test(entity: Entity) -> Formula:
        return any_of(has(entity, value, grid) for value in values)

    return Sense(tests=[test], is_person=True)


def apart(marks: list[tuple[Entity, str]], earlier: list[tuple[Entity, str]]) -> list[Formula]:
    """With no sexes declared, all that follows is that Mr Fox is not the one called "she"."""
    return [
        relation("differ", entity, other)
        for entity, sex in dict.fromkeys(marks)
        for other, own in dict.fromkeys(earlier)
        if own != sex and isinstance(entity, Value) and isinstance(other, Value)
        if entity.category != other.category
    ]


def grant_sex(entity: Entity, sex: str, reading: Reading) -> None:
    if declared_sex(entity, reading.grid) != sex:
        reading.granted.append(being(sex, reading.grid).of(entity))
