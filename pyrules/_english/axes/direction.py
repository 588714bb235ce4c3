"""Which way a word runs along its scale, and in what steps, where the scale does not say."""

from ..._syntax.text import Level
from ..forms import Token, Unread
from ..grid import Grid, stems
from ..lexicon import AMOUNTS, lexicon
from ..morphology import looks_like_adjective
from ..reading import Reading
from ..row_order import told_sign
from ..scales import Scale
from .fitting import names_scale
from .rows import is_numbering
from .wording import Axis, Wording


def settled(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    for step in (directed, _contrary, _racing, _counting_ordinals, _counting_places):
        axis = step(axis, wording, reading)
    return axis


def directed(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """For a word of time or of order, along a scale of something else."""
    return _named(_counting_from_event(axis, wording, reading), wording, reading)


def _contrary(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    scale, grid = axis.scale, reading.grid
    if not scale or wording.comparative.category:
        return axis
    if sense := turning_sense(scale, wording, grid):
        return _solved_for(axis, sense, wording.word, reading)
    return axis


def turning_sense(scale: Scale, wording: Wording, grid: Grid) -> str | None:
    """What may turn a word round: the "frugal" of "more frugal", or the scale's idea of "best"."""
    if _may_run_back(scale, wording, grid):
        return "best"
    word = wording.word.text
    unknown = [n for n in wording.topic if not (grid.cue(scale.category, n) or grid.in_label(n))]
    if word in ("more", "less") and not wording.offset:
        return next(filter(looks_like_adjective, unknown[-1:]), None)
    # "Nearer to the pole", among latitudes
    is_nearness = word in lexicon().sets["nearness"] and "length" not in scale.senses
    return unknown[-1] if unknown and is_nearness else None


def _may_run_back(scale: Scale, wording: Wording, grid: Grid) -> bool:
    """The better golfer has the lower score, and the brighter star the lower magnitude."""
    known, senses = lexicon(), wording.comparative.senses
    is_golf = known.low_scoring & (grid.label_words | grid.story_words)
    is_score = "score" in scale.senses or known.low_scoring & scale.words
    if is_golf and is_score and {"rank", "score"} <= senses:
        return True
    if "rank" in senses and not scale.senses and grid.tells_of_best(scale.category):
        return True
    word = wording.word.text.split()[0]
    is_numbered = "number" in " ".join((wording.word.text, *wording.topic))
    # What a clock gains is in minutes, under any label.
    labels = scale.words | (grid.label_words if "duration" in scale.senses else set())
    return not is_numbered and any(word in known.contrary.get(key, ()) for key in labels)


def _solved_for(axis: Axis, sense: str, word: Token, reading: Reading) -> Axis:
    """Either way, which stands only if it leaves exactly one solution."""
    refusal = Unread(word, f"{{}} may mean more {axis.category} or less", "say which")
    axis = either_way(axis, sense, reading)
    reading.venture(refusal, axis.meaning, ("venture", axis.meaning))
    return axis


def _racing(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """Who is ahead took less time in a race, but a clock that is ahead has gained more."""
    scale, grid, word = axis.scale, reading.grid, wording.word
    is_race = (
        scale and scale.senses == {"duration"} and {"rank", "score"} <= wording.comparative.senses
    )
    if not (scale and is_race) or any(wording.pointing(scale, grid)):
        return axis
    if not grid.story:
        reading.guess(word, f"a race for the least {scale.category}", key=("along", scale.category))
        return axis
    return _solved_for(axis, "race", word, reading)


def _named(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """Two seasons after is as a rule two more, but who joined two seasons after has had fewer."""
    scale, fits = axis.scale, wording.comparative.fits
    is_of_order = "row" in fits[-1] and not {"any", "any?"} & fits[0].keys()
    if not scale or scale.senses - {"sequence"} or scale.kind or wording.point or not is_of_order:
        return axis
    # Three rows behind is further back in a theatre, and fewer rows in knitting.
    is_unsure = "score" in fits[0] and not wording.is_seated
    if scale.counts_from_one and not is_unsure:
        return axis
    if is_unsure and (wording.counts_places or _is_of_tags(scale, reading.grid)):
        axis = axis._replace(sign=fits[-1]["row"])
    usual = f"{{}} was read as {axis.meaning}"
    level = Level.GUESS if is_unsure else Level.ASSUMPTION
    return either_way(axis, "order", reading, wording.word, usual, level)


def _is_of_tags(scale: Scale, grid: Grid) -> bool:
    """Whether its numbers name places in a series, as "#3" does, and count nothing."""
    is_marked = grid.categories[scale.category].values[0].startswith("#")
    return is_marked or scale.counts_from_one or "number" in scale.words


def _counting_ordinals(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """A higher place is nearer the first, but a higher form or division need not be."""
    scale, fits, word = axis.scale, wording.comparative.fits[0], wording.word
    is_vertical = fits.get("named") == -fits.get("rank", 0)
    if not scale or told_sign(wording.comparative, reading.grid):
        return axis
    is_graded = not (scale.senses or scale.kind) and scale.words & lexicon().sets["grades"]
    if is_vertical and (is_graded or (is_numbering(scale) and scale.counts_from_one)):
        meaning = f"{'a greater' if axis.sign > 0 else 'a smaller'} number of {scale.category}"
        reading.guess(word, meaning, key=("along", scale.category))
    is_ranking = any(lexicon().senses.get(each) in ("rank", "money") for each in scale.words)
    if scale.senses != {"rank"} or is_ranking:
        return axis
    if is_vertical and names_scale(scale, wording, reading.grid):
        return either_way(axis, "rank", reading)
    if is_vertical or "score" in wording.comparative.senses:
        reading.guess(word, f"counting the first {scale.category} as the best", key=("best",))
    return axis


def _counting_places(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """Among the houses 2, 4 and 6, there may be no others to count, or a 3 and a 5."""
    known, scale, offset = lexicon(), axis.scale, wording.offset
    if not (scale and offset):
        return axis
    counted = stems("".join(wording.topic[:1]))
    if scale.senses.intersection(AMOUNTS) and counted & {"place", "position", "spot"}:
        # "Two places above Bob in height" counts entities.
        return axis._replace(view="rank")
    is_bare = not wording.topic and wording.word.terminal != "COMPARATIVE"
    counts_places = is_bare or any(known.nouns.get(n) in ("row", "place") for n in wording.topic)
    is_spanned = scale.spans(offset.amount)
    # "One room after", among the rooms 102, 104 and 106
    is_step = wording.word.terminal == "DIRECTION" and not (
        scale.senses or scale.kind or scale.unit
    )
    is_step &= not is_spanned and offset.amount < reading.grid.size
    is_counted = "size" in counted or (axis.is_row and counts_places) or is_step
    if not is_counted or scale.is_run or "number" in wording.topic:
        return axis
    if "position" in scale.words:
        # Between No. 2 and No. 4 there is a No. 3.
        return axis
    options, usual = [axis._replace(view="rank"), axis], "no others"
    if is_spanned and known.sets["gapped"].isdisjoint(scale.words | counted):
        options, usual = options[::-1], "all the numbers"
    default = f"{{}} was read as counting the values of {scale.category}, and {usual} between"
    return reading.choose(options, wording.word, default, ("places", scale.category))


def _counting_from_event(axis: Axis, wording: Wording, reading: Reading) -> Axis:
    """Who finished later took longer, but who married later has been married for less."""
    is_span = axis.scale and axis.scale.senses == {"duration"} and not wording.point
    time = wording.comparative.fits[0].get("time") or wording.comparative.fits[0].get("time?")
    is_timed = wording.word.terminal != "SPOT" and "any" not in wording.comparative.senses
    verbs = [cue for cue in wording.cues[:1] if cue not in lexicon().nouns]
    ends_span = all(
        stems(verb) & (lexicon().cues["duration"] | lexicon().neutral) for verb in verbs
    )
    if not (is_span and time and is_timed) or ends_span:
        return axis
    axis = axis._replace(sign=time)
    if not any(reading.grid.cue(axis.category or "", verb) == 2 for verb in verbs):
        return either_way(axis, "time", reading)
    since = axis._replace(sign=-axis.sign)
    default = f"{{}} was read as {since.meaning}; if that is not meant, reword the clue"
    return either_way(since, "time", reading, wording.word, default)


def either_way(
    axis: Axis,
    sense: str,
    reading: Reading,
    word: Token | None = None,
    default: str = "",
    level: Level = Level.GUESS,
) -> Axis:
    """The words of one sense run the same way in every clue, and solving may tell which."""
    ways = [axis, axis._replace(sign=-axis.sign)]
    return reading.choose(ways, word, default, ("way", sense, axis.category or ""), level)
