"""Holds the JSON Schemas to the shapes that they are made from, to the project's own YAML files,
and to the loader: a schema must accept what loads without a warning, and refuse a key, a kind of
value or a number that the loader refuses.

    check.py BIN      where BIN is the folder of the built programs

It needs PyYAML and jsonschema, so .ci/run calls it rather than tests/run.
"""
import json
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Iterator, Optional

import jsonschema
import yaml

from generate import generated
from probes import JUNK, LONG_LIST, NONSENSE, Probe, probes, words_in_the_library
from shape import ROOT, RULE_SETS, Shapes

SCHEMAS = ROOT / "data/schemas"
VALIDATORS = {path.name: jsonschema.Draft7Validator(json.loads(path.read_text(encoding="utf-8")))
              for path in SCHEMAS.glob("*.schema.json")}
LEAST_PROBES_LOADED = 100  # of each rule set, or the seeds have stopped loading


def read_yaml(path: Path) -> Any:
    """Through JSON, so that a key such as 5 is text, as it is to an editor."""
    return json.loads(json.dumps(yaml.safe_load(path.read_text(encoding="utf-8"))))


def stale_schemas() -> Iterator[str]:
    for validator in VALIDATORS.values():
        jsonschema.Draft7Validator.check_schema(validator.schema)
    for name, text in generated().items():
        if name not in VALIDATORS or (SCHEMAS / name).read_text(encoding="utf-8") != text:
            yield f"{name} is stale; run tests/schemas/generate.py"


def refused_files() -> Iterator[str]:
    for path in sorted(path for folder in ("data", "docs", "tests/compatibility")
                       for path in (ROOT / folder).rglob("*.yaml")):
        if path.name.endswith(("skirmish.yaml", "weights.yaml")):  # which have no schema
            continue
        document = read_yaml(path)
        kind = document.get("kind", "scenario")
        name = kind if kind == "save" else f"{document['rules']}-{kind}"
        validator = VALIDATORS[f"{name}.schema.json"]
        for error in validator.iter_errors(document):
            yield f"{path.relative_to(ROOT)}: {error.json_path}: {error.message[:200]}"
        if validator.is_valid({**document, NONSENSE: 1}):
            yield f"{path.relative_to(ROOT)}: its schema lets an unknown key through"


def write_seeds(programs: Path, folder: Path, rules: str) -> dict[str, Any]:
    """Each bundled scenario with its data and armies in place, as a save has it."""
    seeds = {}
    for path in sorted((ROOT / "data" / rules / "scenarios").glob("*.yaml")):
        save = folder / f"{path.stem}.save.yaml"
        subprocess.run([programs / "hm-play", path, "--json", "--dice", "manual", "--save", save],
                       input=b"", capture_output=True, check=True)
        name = f"{path.stem}.json"
        seeds[name] = {**read_yaml(save)["scenario"], "standalone": None, "period": None}
        (folder / name).write_text(json.dumps(seeds[name]), encoding="utf-8")
    return seeds


def loader_messages(programs: Path, folder: Path, tried: list[Probe]) -> list[Optional[list[str]]]:
    """For each probe, None if it loads in silence; otherwise what is said of its own file."""
    names = [f"{number}.json" for number in range(len(tried))]
    for name, probe in zip(names, tried):
        (folder / name).write_text(json.dumps(probe.document), encoding="utf-8")
    run = subprocess.run([programs / "hm-check", *names], cwd=folder, capture_output=True,
                         encoding="utf-8")
    said = defaultdict(list)
    for name, message in re.findall(r"^(\d+\.json):\d+:\d+: (.*)", run.stderr, re.MULTILINE):
        said[name].append(message)
    loaded = set(re.findall(r"^\d+\.json", run.stdout, re.MULTILINE))
    return [None if name in loaded and name not in said else said[name] for name in names]


def is_for_a_schema_to_see(message: str, probe: Probe) -> bool:
    """Whether a problem lies in the value alone, whatever else the scenario has."""
    kinds = {shape.kind for shape in probe.choices}
    if "house-rules" in probe.way and probe.way[-1] in ("add", "set"):
        return False  # a number or a length, and its range, go by the rule's roll or stat
    if " is out of range" in message:
        is_fixed = any(shape.high is not None and not shape.may_narrow and shape.kind != "list"
                       for shape in probe.choices)
        return is_fixed or "angle" in kinds or probe.value in (-1, 20000)
    if message.startswith("unknown "):
        return "keyword" in kinds and f"'{probe.value}'" in message or "unknown key" in message
    return message.startswith(("expected ", "a name cannot"))


def disagreement(probe: Probe, messages: Optional[list[str]], rules: str) -> Optional[str]:
    if probe.foreign_keys:
        unknown = set(re.findall(r"unknown \w+ '([^']*)'", " ".join(messages or [])))
        known = sorted(set(probe.value) - unknown)
        return f"the shapes lack the keys {known}" if NONSENSE in unknown and known else None
    if probe.value is LONG_LIST:
        most = re.findall(r"the most allowed is (\d+)", " ".join(messages or []))
        is_same = not most or any(shape.may_narrow or shape.high == int(most[0])
                                  for shape in probe.choices)
        return None if is_same else f"the list may have {most[0]} items"
    is_valid = VALIDATORS[f"{rules}-scenario.schema.json"].is_valid(probe.document)
    if messages is None:
        return None if is_valid else f"{json.dumps(probe.value)} loads, but the schema refuses it"
    for message in messages:
        if is_valid and is_for_a_schema_to_see(message, probe):
            return f"the schema accepts {json.dumps(probe.value)}, but: {message}"
        offered = message.partition("expected one of: ")[2].split(", ")
        words = {word for shape in probe.choices if shape.kind == "keyword" for word in shape.words}
        if len(words) > 1 and probe.value == NONSENSE and offered[0] and probe.way[-1] != "rules":
            return None if words == set(offered) else f"the keywords are {offered}"
    return None


def disagreements(programs: Path, rules: str) -> list[str]:
    with tempfile.TemporaryDirectory() as name:
        seeds = write_seeds(programs, Path(name), rules)
        tried = list(probes(Shapes(rules), seeds, words_in_the_library()))
        answers = loader_messages(programs, Path(name), tried)
    print(f"{rules}: {len(tried)} probes, of which {answers.count(None)} load")
    faults = [f"{rules}: too few probes load"] if answers.count(None) < LEAST_PROBES_LOADED else []
    results = list(zip(tried, answers))
    unread = {probe.way for probe, said in results if probe.value is JUNK and said is None}
    for probe, messages in results:
        if probe.way not in unread and (fault := disagreement(probe, messages, rules)):
            faults.append(f"{rules}: {'.'.join(probe.way)}: {fault}")
    return faults


def main() -> int:
    with ProcessPoolExecutor() as pool:
        found = pool.map(partial(disagreements, Path(sys.argv[1]).resolve()), RULE_SETS)
        faults = [*stale_schemas(), *refused_files(), *chain.from_iterable(found)]
    print(*faults, f"schemas: {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
