"""The files that users store, one of each kind, and what a release made of them."""
import json
import re
import shutil
from pathlib import Path
from typing import Any, Iterator, List

from product import ROOT, run

# Each is kept as a scenario file, a save and an encoded state. Every rule set must have one.
SCENARIOS = ["boardless/napoleonic", "checkerboard/napoleonic", "crossfire/albuera",
             "onehour/bridge", "operational/hex", "raid/horse-soldiers"]

# The same, with zones, triggers, scoring, house rules or a campaign's options.
SCRIPTED = ["boardless/cowpens", "checkerboard/bunker-hill", "crossfire/maida",
            "onehour/quatre-bras", "operational/ferozeshah", "raid/grierson"]

# More saves: each is a scenario, its overrides, and a moment.
MOMENTS = {"set-up": ["checkerboard/points", "{}", "set-up"],
           "muster": ["operational/muster", "{}", "set-up"],
           "raid-battle": ["raid/horse-soldiers", "{options: {battles: checkerboard}}", "sub-game"]}

# Kept as they are: a user's own period with a scenario that refers to it, army lists and weights.
OTHERS = {"docs/examples/great-plains.yaml": "great-plains.yaml",
          "docs/examples/rosebud.yaml": "modded.scenario.yaml",
          "docs/examples/ridge.yaml": "ridge.scenario.yaml",
          "data/checkerboard/armies/napoleonic/france.yaml": "france.army.yaml",
          "data/crossfire/armies/peninsular-war/spain.yaml": "spain.army.yaml",
          "data/boardless/weights.yaml": "boardless.weights.yaml"}


def words(thing: Any) -> str:
    return json.dumps(thing, ensure_ascii=False, separators=(",", ":")).replace('"', "")


def facts_of_position(position: Any, prefix: str = "") -> Iterator[str]:
    """What a host sees. English, hashes and the legal list are left out, as they may improve."""
    yield prefix + "game: " + " ".join(f"{key}={words(position[key])}"
                                       for key in ("to_act", "phase", "turn", "steps")
                                       if key in position)
    yield f"{prefix}table: " + " ".join(
        f"{key}={len(value) if isinstance(value, list) else value}"
        for key, value in position["table"].items())
    for kind in ("sides", "units", "waiting", "features"):
        for index, thing in enumerate(position[kind]):
            facts = {key: thing.get(key) for key in ("name", "side", "type", "at", "facing")}
            facts.update(thing.get("attributes", {}))
            # Zeros and noes are left out, as a large army's would fill the file.
            yield f"{prefix}{kind} {thing.get('id', index)}: " + " ".join(
                f"{key}={words(value).replace(' ', '_')}" for key, value in facts.items() if value)
    if isinstance(position.get("subgame"), dict):
        yield from facts_of_position(position["subgame"], "subgame ")


def facts(path: Path) -> List[str]:
    """What today's programs find in a stored file, as lines of `SUBJECT: FACT FACT`."""
    if path.name.endswith(".army.yaml"):
        said = run("hm-check", path)
        return ["army: " + " ".join(f"{what}={count}" for count, what
                                    in re.findall(r"(\d+) (pieces|points)", said))]
    if path.name.endswith(".weights.yaml"):
        run("hm-sim", path.name.split(".")[0] + "/basic", "--weights", path, "--games", "1",
            "--players", "search:1,random", "--threads", "1")
        return ["weights: played"]
    if path.name.endswith(".save.yaml"):
        shown = run("hm-replay", path, "--json", statuses=[0, 1])  # the history is judged apart
    else:  # with the dice left to a person, nothing is played
        shown = run("hm-play", path, "--json", "--dice", "manual", "--view", "umpire")
    return list(facts_of_position(json.loads(shown)))


def stored(folder: Path) -> List[Path]:
    """The files that have facts."""
    return sorted(folder.glob("*.*.yaml"))


def write(folder: Path) -> None:
    rule_sets = {name.split("/")[0] for name in run("hm-check", "--list").split()}
    assert rule_sets == {name.split("/")[0] for name in SCENARIOS}, "SCENARIOS lacks a rule set"
    for name in SCENARIOS + SCRIPTED:
        rules, title = name.split("/")
        stem = folder / (rules if name in SCENARIOS else title)
        shutil.copyfile(ROOT / f"data/{rules}/scenarios/{title}.yaml", f"{stem}.scenario.yaml")
        run("keep_game", "write", stem, name, "{}", "mid-game")
    for moment, arguments in MOMENTS.items():
        run("keep_game", "write", folder / moment, *arguments)
    run("keep_game", "view", folder / "raid-view", folder / "raid.save.yaml")
    run("keep_game", "terms", folder / "terms", folder / "operational.save.yaml")
    run("keep_game", "journal", folder / "journal", "checkerboard/napoleonic")
    printed = {"survivors.army.yaml": run("keep_game", "survivors", folder / "maida.save.yaml"),
               "made.scenario.yaml": run("hm-make", "onehour", "--seed", "7")}
    for name, text in printed.items():
        (folder / name).write_text(text, "utf-8")
    for source, copy in OTHERS.items():
        shutil.copyfile(ROOT / source, folder / copy)
    for path in stored(folder):
        path.with_suffix(".txt").write_text("\n".join(facts(path)) + "\n", "utf-8")
