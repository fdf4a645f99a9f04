#!/usr/bin/env python3
"""Plants small faults in copies of lib/rules and lib/battle, and says which test catches each.

A run that is stopped goes on where it left off. docs/testing.md has the method.
"""
import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from faults import Fault, all_faults, describe, draw
from library import Library
from suite import PINNED, Suite

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
UNBUILT, SURVIVED = "does not compile", "survived"


def read_harmless(faults: list[Fault]) -> set[str]:
    lines = (HERE / "harmless.txt").read_text().splitlines()
    names = {line.split()[0] for line in lines if line and not line.startswith("#")}
    for name in sorted(names - {fault.name for fault in faults}):
        print(f"harmless.txt lists {name}, whose line has changed or gone", file=sys.stderr)
    return names


class Verdicts:
    """What came of each fault, every time that it was tried."""

    def __init__(self, file: Path, harmless: set[str]) -> None:
        self.file, self.harmless = file, harmless
        self.of: dict[str, list[str]] = json.loads(file.read_text()) if file.exists() else {}

    def add(self, fault: Fault, verdict: str) -> None:
        self.of.setdefault(fault.name, []).append(verdict)
        draft = self.file.with_suffix(".new")
        draft.write_text(json.dumps(self.of, indent=0))
        draft.replace(self.file)

    def outcome(self, fault: Fault, attempt: int = -1) -> str:
        verdict = self.of[fault.name][attempt]
        if verdict == UNBUILT:
            return UNBUILT
        if verdict == SURVIVED:
            return "harmless" if fault.name in self.harmless else SURVIVED
        return "pinned" if verdict.startswith(PINNED) else "caught"

    def show(self, fault: Fault) -> None:
        print(describe(fault, (ROOT / fault.path).read_text()))
        print(f"    {self.of[fault.name][-1]}", flush=True)

    def summarise(self, faults: list[Fault]) -> None:
        for title, attempt in (("At first", 0), ("Now", -1)):
            n = Counter(self.outcome(fault, attempt) for fault in faults)
            harmful = max(len(faults) - n["harmless"], 1)
            print(f"{title}: of {len(faults)} faults {n['harmless']} are harmless, "
                  f"{n[SURVIVED]} survive, and {n['pinned']} fail only pinned games. "
                  f"Caught: {(n['caught'] + n['pinned']) / harmful:.1%}, "
                  f"or {n['caught'] / harmful:.1%} without those games.")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="FAULT", help="try only these, by name")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=200, help="of faults that compile")
    parser.add_argument("--again", action="append", default=[], choices=[SURVIVED, "pinned"],
                        help="try again those that survived, or failed only pinned games")
    parser.add_argument("--thorough", action="store_true",
                        help="run the dear tests too, and conformance on every scenario")
    parser.add_argument("--build", type=Path, default=ROOT / "build/mutation", metavar="FOLDER")
    parser.add_argument("--jobs", type=int, default=1, help="for the first build")
    return parser.parse_args()


def main() -> None:
    args = read_arguments()
    faults = all_faults(ROOT)
    by_name = {fault.name: fault for fault in faults}
    for name in set(args.names) - set(by_name):
        raise SystemExit(f"no fault is named {name}: a name lasts until its line changes")
    args.build.mkdir(parents=True, exist_ok=True)
    verdicts = Verdicts(args.build / "verdicts.json", read_harmless(faults))
    library = Library(ROOT, args.build.resolve(), args.jobs)
    suite = Suite(library, args.thorough)

    def attempt(fault: Fault) -> None:
        is_built = library.plant(fault)
        verdicts.add(fault, (suite.catcher(fault.path) or SURVIVED) if is_built else UNBUILT)
        verdicts.show(fault)

    if args.names:
        for name in args.names:
            attempt(by_name[name])
        return
    drawn: list[Fault] = []
    for fault in draw(faults, args.seed):
        if len(drawn) >= args.count:
            break
        if fault.name not in verdicts.of or verdicts.outcome(fault) in args.again:
            attempt(fault)
        if verdicts.outcome(fault) != UNBUILT:
            drawn.append(fault)
    print("\nCaught by no worked example or property:")
    for fault in drawn:
        if verdicts.outcome(fault) in (SURVIVED, "pinned"):
            verdicts.show(fault)
    verdicts.summarise(drawn)


if __name__ == "__main__":
    main()
