"""The names that are promised, other than those of the ABI, and the files that list them.

A list's file has a line for each subject: `SUBJECT: NAME, NAME`.
"""
import json
import re
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any, Dict, Iterator, Set, Tuple

import packages
from product import ROOT, program, run

Names = Set[Tuple[str, str]]  # each a subject, and one of its names

PROGRAMS = ["hm-board", "hm-check", "hm-make", "hm-play", "hm-replay", "hm-sim"]

# The keys of these objects are names from other lists, or the host's own.
OPEN_OBJECTS = {"args", "attributes", "data", "endings", "meta"}

# Between them these show every layout of table.
TABLES = ["checkerboard/napoleonic", "operational/hex", "onehour/bridge", "raid/horse-soldiers"]

DUEL = """{format: 1, rules: checkerboard, name: Duel, first: Blue, umpire: true, meta: {a: 1},
sides: [{name: Blue, edge: south, headquarters: d1, meta: {a: 1},
         units: [{id: foot, type: infantry, at: d4, meta: {a: 1}},
                 {id: picket, type: infantry, at: a2, meta: {a: 1}}]},
        {name: Red, edge: north, headquarters: d8, units: [{type: infantry, at: d5}]}]}"""
DUEL_LINES = ("move foot h8\nmove foot c4\nundo\nend\nodds attack foot d5\nattack foot d5\n"
              "roll 1\numpire-remove picket\numpire-end Blue\n")
QUESTIONS = ("briefing\nbriefing battery\nroute ligne d4\ncard battery\nthreats ligne d4\n"
             "danger ligne\ncatalog\norders French: bot any\norders French:\nscore\nsummary\n")


def constants() -> Iterator[Tuple[str, str]]:
    """Those of enums without a name, which leave no trace in the library for abidiff to see."""
    for header in (ROOT / "include/horsemusket").glob("*.h"):
        for name, value in re.findall(r"^ +(HM_\w+) = ([^,/\n]+)", header.read_text("utf-8"), re.M):
            yield name, value.strip()


def flags() -> Iterator[Tuple[str, str]]:
    """hm-board is not built everywhere. Its man page is tested against its help where it is."""
    for name in PROGRAMS:
        text = (run(name, "--help") if program(name).exists() else
                (ROOT / "examples" / name / f"{name}.1").read_text("utf-8").replace("\\-", "-"))
        for other, flag in re.findall(r"(hm-\w+ )?(--[a-z][a-z-]*)", text):
            if other in ("", f"{name} "):
                yield name, flag


def keys_within(subject: str, value: Any) -> Iterator[Tuple[str, str]]:
    if isinstance(value, list):
        for item in value:
            yield from keys_within(subject, item)
    elif isinstance(value, dict):
        is_open = subject.split()[-1] in OPEN_OBJECTS
        for key, item in value.items():
            if not is_open:
                yield subject, key
            if not subject.endswith((" meta", " data")):
                yield from keys_within(f"{subject} {'*' if is_open else key}", item)


def outputs(folder: Path) -> Iterator[Tuple[str, str]]:
    """JSON of every kind that the programs print. No key here depends on luck or on a bot."""
    duel, save = folder / "duel.yaml", folder / "save.yaml"
    duel.write_text(DUEL, "utf-8")
    yield "hm-play", run("hm-play", duel, "--json", "--dice", "manual", "--save", save,
                         typed=DUEL_LINES)
    yield "hm-play", run("hm-play", ROOT / "docs/examples/ridge.yaml", "--json", "--dice", "manual",
                         typed=QUESTIONS)
    for scenario in TABLES:
        yield "hm-play", run("hm-play", scenario, "--json", "--dice", "manual", "--view", "umpire")
    yield "hm-replay", run("hm-replay", save, "--json")
    save.write_text(save.read_text("utf-8").replace("- roll 1", "- roll 9"), "utf-8")
    yield "hm-replay", run("hm-replay", save, "--json", statuses=[1])
    batch = ["checkerboard/napoleonic", "--games", "2", "--seed", "1", "--threads", "1", "--json"]
    yield "hm-sim", run("hm-sim", *batch)
    yield "hm-sim --shard", run("hm-sim", *batch, "--shard", "1/2")
    yield "hm-sim --round-robin", run("hm-sim", *batch, "--round-robin", "france,britain")


def keys() -> Iterator[Tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        for subject, lines in outputs(Path(folder)):
            for line in lines.splitlines():
                yield from keys_within(subject, json.loads(line))
    table = run("hm-sim", "checkerboard/basic", "--games", "1", "--threads", "1", "--csv")
    for column in table.splitlines()[0].split(","):
        yield "hm-sim --csv", column


def inputs() -> Iterator[Tuple[str, str]]:
    """Those that a user's weights may name. The bundled weights load, so theirs are known."""
    for path in (ROOT / "data").glob("*/weights.yaml"):
        for name in re.findall(r"^ {4}([a-z-]+): ", path.read_text("utf-8"), re.M):
            yield path.parent.name, name


def gather() -> Dict[str, Names]:
    """Today's lists, by their names."""
    lists = {"constants": set(constants()), "flags": set(flags()), "keys": set(keys()),
             "inputs": set(inputs()), "packages": set(packages.names())}
    for line in run("list_names").splitlines():
        title, subject, name = line.split("\t")
        # A usage may spell out a choice's words, which are listed singly and may grow.
        lists.setdefault(title, set()).add((subject, re.sub(r"\S+\|\S+", "WORD", name)))
    return lists


def write(path: Path, names: Names) -> None:
    by_subject = defaultdict(list)
    for subject, name in sorted(names):
        by_subject[subject].append(name)
    path.write_text("".join(f"{subject}: {', '.join(its_names)}\n"
                            for subject, its_names in by_subject.items()), "utf-8")


def read(path: Path) -> Names:
    lines = [line.split(": ", 1) for line in path.read_text("utf-8").splitlines()]
    return {(subject, name) for subject, names in lines for name in names.split(", ")}
