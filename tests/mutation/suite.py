"""The tests that a fault must face, in the order that is likely to catch it soonest."""
import json
import os
import re
import resource
import signal
import subprocess
from dataclasses import dataclass
from pathlib import Path

from library import Library

PINNED = ("golden", "compatibility", "determinism")  # they expect what an earlier build did
ONE_RULE_SET_AT_A_TIME = ("conformance", "golden")
UNRELATED = ("base", "geometry")
# Unless a run is thorough, it leaves out these tests, and runs the next only for the paths given.
DEAR = re.compile("robustness|fuzz|make|learn|match|compatibility|load_work|record_saves"
                  "|ai_(obstacles|promises)|threats_brute_force|battle_(marches|candidates)"
                  "|conformance_(layout|learning|records|resigning|search|state_map)")
WORTH_IT = {"robustness_memory": "load|read", "threats_brute_force": "threats|gait|march",
            "battle_marches": "battle/|gait", "battle_candidates": "battle/|sampl|candidates"}
SAMPLE = "12"  # conformance plays one bundled scenario in so many, and the first of each rule set
MOST_BYTES = 2 << 30
MOST_SECONDS = 600


@dataclass(frozen=True)
class Trial:
    """A test, perhaps narrowed to one rule set."""
    test: str
    folder: str
    command: list[str]
    directory: str
    environment: dict[str, str]

    @property
    def name(self) -> str:
        return " ".join([self.test, *self.environment.values()])


def processor_time() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def failure_of(trial: Trial, library: Path, seconds: float) -> str:
    """The test and the case that failed with the library in that folder, or "" if none did."""
    def set_limits() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (round(seconds), round(seconds) + 1))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    settings = {"LD_LIBRARY_PATH": str(library), "CMOCKA_TEST_ABORT": "1", **trial.environment}
    run = subprocess.run(trial.command, cwd=trial.directory, env={**os.environ, **settings},
                         capture_output=True, text=True, errors="replace", preexec_fn=set_limits)
    if run.returncode == 0:
        return ""
    cases = (re.findall(r"\[  FAILED  \] (\w+)\n", run.stdout)[:1]
             or re.findall(r"\[ RUN      \] (\w+)", run.stdout)[-1:])
    looped = ["(out of time)"] if run.returncode == -signal.SIGXCPU else []
    return " ".join([trial.test, *cases, *looped])


class Suite:
    def __init__(self, library: Library, is_thorough: bool) -> None:
        self.library, self.is_thorough = library, is_thorough
        self.tests = json.loads(library.output("ctest", "--show-only=json-v1"))["tests"]
        self.rule_sets = [file.parent.name for file in library.root.glob("lib/rules/*/rules.c")]
        self.file = library.build / "seconds.json"
        self.seconds: dict[str, float] = (
            json.loads(self.file.read_text()) if self.file.exists() else {})
        self.sound: set[str] = set()

    def check_sound(self, trial: Trial) -> None:
        """Runs a test without any fault, as it must pass then, and notes its time."""
        start = processor_time()
        failure = failure_of(trial, self.library.build / "lib", MOST_SECONDS)
        if failure:
            raise SystemExit(f"{failure} fails without a fault")
        self.sound.add(trial.name)
        self.seconds[trial.name] = processor_time() - start
        self.file.write_text(json.dumps(self.seconds, indent=0))

    def cost(self, trial: Trial) -> float:
        if trial.name not in self.seconds:
            self.check_sound(trial)
        return self.seconds[trial.name]

    def trials(self, books: list[str]) -> list[Trial]:
        found = []
        for test in self.tests:
            properties = {p["name"]: p["value"] for p in test["properties"]}
            folder = properties["LABELS"][0]
            if folder in UNRELATED or folder in set(self.rule_sets) - set(books):
                continue
            settings: list[dict[str, str]] = [{}]
            if folder in ONE_RULE_SET_AT_A_TIME and books != self.rule_sets:
                settings = [{"HM_ONLY": book + "/"} for book in books]
            if folder == "conformance" and not self.is_thorough:
                settings = [{**s, "HM_ONE_IN": SAMPLE} for s in settings]
            found += [Trial(test["name"], folder, test["command"],
                            properties["WORKING_DIRECTORY"], s) for s in settings]
        return found

    def plan(self, path: str) -> list[Trial]:
        """A file's own tests, then the rest, then the pinned games; the cheap before the dear."""
        _, layer, book, *_ = path.split("/")
        books = (self.rule_sets if layer == "battle" else
                 ["checkerboard", "boardless"] if book == "pieces" else [book])
        trials = [t for t in self.trials(books) if self.is_thorough or not DEAR.match(t.test)
                  or t.test in WORTH_IT and re.search(WORTH_IT[t.test], path)]
        return sorted(trials, key=lambda t: (
            t.folder in PINNED, self.cost(t) * (1 if t.folder in (*books, layer) else 10)))

    def catcher(self, path: str) -> str:
        """What fails with the fault that is now planted in that file, or "" if nothing does."""
        for trial in self.plan(path):
            failure = failure_of(trial, self.library.faulty, 2 + 4 * self.cost(trial))
            if failure:
                if trial.name not in self.sound:
                    self.check_sound(trial)
                return failure
        return ""
