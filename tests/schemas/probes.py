"""Makes small files that try each key of a rule set's shapes with good and bad values.

Each is laid over a bundled battle in which that key, or as much of the way to it as possible, is in
use, so that the loader has reason to read it.
"""
import re
from dataclasses import dataclass
from typing import Any, Iterator, Union

from shape import ROOT, Shape, Shapes

ITEM, ANY_NAME, NONSENSE = "[]", "*", "qqqqqqqqqqqq"
JUNK = [[[[1]]]]  # where this loads, the loader has not looked
LONG_LIST = [0] * 5000
KEYS_AT_ONCE = 90  # a load tells of at most 100 problems
SPELLINGS: dict[str, list[Any]] = {
    "flag": ["yes", "Off"], "name": [1812, "", "n" * 97], "symbol": [7, "ab"],
    "colour": ["#f00", "#c03020", "Navy"], "angle": [-361, 360, 361, "NE", "45deg"],
    "length": ["2in", "5 cm"], "size": ["2in", "1e1"], "pair": ["10, 12"], "list": [LONG_LIST],
    "keys": [{}, {"meta": {"A": [1]}}, {"meta": 1}]}

Way = tuple[str, ...]  # keys, ITEM and ANY_NAME
Steps = list[Union[str, int]]


@dataclass
class Probe:
    way: Way
    choices: list[Shape]  # what the shapes allow there
    value: Any
    document: dict[str, Any]
    foreign_keys: bool = False  # the value holds keys that the shapes lack, and nothing else


def choices_of(shapes: Shapes, shape: Shape) -> list[Shape]:
    shape = shapes.resolved(shape)
    if shape.kind != "or":
        return [shape]
    return [choice for part in shape.parts for choice in choices_of(shapes, part)]


def ways(shapes: Shapes) -> Iterator[tuple[Way, list[Shape]]]:
    """Every place in a scenario, nearest the top first. What a map or list holds is tried once."""
    queue: list[tuple[Way, Shape]] = [((), shapes.named("scenario"))]
    entered: list[tuple[Way, Shape]] = []
    for way, shape in queue:
        choices = choices_of(shapes, shape)
        yield way, choices
        for choice in choices:
            key = tuple(step for step in way if step != ITEM)[-1:]
            if (key, choice) not in entered:
                entered.append((key, choice))
                queue += [(way + (ITEM,), item) for item in choice.parts]
                queue += [(way + (name,), value) for name, value in choice.keys.items()]


def follow(tree: Any, way: Way) -> Steps:
    """The longest start of that way which the tree has."""
    steps: Steps = []
    if way and isinstance(tree, list) and way[0] == ITEM:
        steps = list(range(len(tree)))
    elif way and isinstance(tree, dict):
        steps = [key for key in tree if way[0] in (key, ANY_NAME) and tree[key] is not None]
    return max(([step, *follow(tree[step], way[1:])] for step in steps), key=len, default=[])


def laid_at(seed: str, steps: Steps, way: Way, value: Any) -> dict[str, Any]:
    """A file that extends the seed, patching its way along `steps` and making up the rest."""
    for step in reversed(way[len(steps):]):
        value = [value] if step == ITEM else {NONSENSE if step == ANY_NAME else step: value}
    for key in reversed(steps):
        value = {str(key): value}
    return {"extends": seed, **value}


def values_for(choices: list[Shape]) -> list[Any]:
    values: list[Any] = [None, NONSENSE, True, -1, 0, 1.5, 20000, [], [None], JUNK]
    for shape in choices:
        values += [spelling for word in shape.words for spelling in (word, word.title())]
        if shape.kind in ("number", "length") and shape.high is not None:
            values += [shape.low - 1, shape.low, shape.high, shape.high + 1]
        values += SPELLINGS.get(shape.kind, [])
        values += [str(shape.low)] if shape.kind == "number" else []
    return values


def words_in_the_library() -> list[str]:
    """Every word that might be a key: the loader tells only of the first few that it expects."""
    sources = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("lib/**/*.[ch]"))
    texts = re.findall(r'"([-a-z0-9 ]+)"', sources)
    words = {word for text in texts for word in text.split() if word[0].isalpha()}
    return sorted(words - {"meta", "color", "defense", "demoralized", "demoralization"})


def probes(shapes: Shapes, seeds: dict[str, Any], words: list[str]) -> Iterator[Probe]:
    """`seeds` are whole scenarios, by the paths of their files."""
    for way, choices in ways(shapes):
        seed = max(seeds, key=lambda name: len(follow(seeds[name], way)))
        steps = follow(seeds[seed], way)
        for value in values_for(choices) if way else []:
            yield Probe(way, choices, value, laid_at(seed, steps, way, value))
        known = {key for shape in choices for key in shape.keys}
        of_a_save = set() if way else {"position"}  # with which the file is no longer a scenario
        foreign = sorted(set(words) - known - of_a_save)
        for first in range(0, len(foreign) if known - {ANY_NAME} else 0, KEYS_AT_ONCE):
            value = dict.fromkeys([NONSENSE, *foreign[first:first + KEYS_AT_ONCE]], 1)
            yield Probe(way, choices, value, laid_at(seed, steps, way, value), foreign_keys=True)
