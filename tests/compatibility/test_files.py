"""What users stored with each release opens, whole, in this one."""
import re
import unittest
from collections import Counter
from pathlib import Path
from typing import Iterable, List, Set, Tuple

import files
from product import releases, run

# The parts of a save that hold only under its own revision. Its actions are kept, as `earlier`.
REPLAYED = r"^ *(revision: .*|actions:|(checks|undone):(\n *- .*)*)$"


def kept(pattern: str) -> List[Path]:
    found = [path for release in releases() for path in sorted(release.glob(f"files/{pattern}"))]
    assert found, f"no {pattern} is kept"
    return found


def pairs(lines: Iterable[str]) -> Set[Tuple[str, str]]:
    return {(subject, fact) for subject, _, facts in (line.partition(": ") for line in lines)
            for fact in facts.split()}


def tokens(text: str) -> List[str]:
    return re.findall(r"[^\s,:{}\[\]\"]+", text)


def is_revised(save: Path) -> bool:
    """Whether its rules have been corrected since, so that its history may not replay."""
    then, today = (re.findall(r"^ *revision: (\d+)$", text, re.M)
                   for text in (save.read_text("utf-8"), run("keep_game", "resave", save)))
    return then != today


class Files(unittest.TestCase):
    maxDiff = None

    def test_each_file_shows_what_it_did(self) -> None:
        for path in kept("*.*.yaml"):
            with self.subTest(path):
                then = pairs(path.with_suffix(".txt").read_text("utf-8").splitlines())
                self.assertTrue(then)
                self.assertEqual(sorted(then - pairs(files.facts(path))), [], "these are lost")

    def test_each_scenario_plays_to_its_end(self) -> None:
        for path in kept("*.scenario.yaml"):
            with self.subTest(path):
                run("hm-sim", path, "--games", "1", "--seed", "1", "--threads", "1")

    def test_saving_again_loses_nothing(self) -> None:
        """That covers what no host is shown: the data, private fields, seed, notes and history."""
        for path in kept("*.save.yaml"):
            with self.subTest(path):
                then, today = path.read_text("utf-8"), run("keep_game", "resave", path)
                if "\njournal:" in then:  # it is folded in, and its facts show that it was read
                    self.assertNotIn("\njournal:", today)
                    continue
                if is_revised(path):
                    lasting = re.sub(REPLAYED, "", then, flags=re.M)
                    self.assertFalse(Counter(tokens(lasting)) - Counter(tokens(today)))
                    continue
                rest = iter(tokens(today))
                for number, line in enumerate(then.splitlines(), 1):
                    for token in tokens(line):
                        self.assertTrue(token in rest, f"'{token}' of line {number} is lost")

    def test_each_save_replays_and_is_played_on(self) -> None:
        for path in kept("*.save.yaml"):
            if "-view." not in path.name:
                with self.subTest(path):
                    self.assertEqual(run("keep_game", "verify", path), "")
                    run("keep_game", "finish", path)

    def test_each_encoded_state_is_the_position_of_its_save(self) -> None:
        for path in kept("*.state"):
            with self.subTest(path):
                save = path.with_suffix(".save.yaml")
                self.assertIn(run("keep_game", "decode", save, path),
                              ["", "bytes.wrong-scenario"] if is_revised(save) else [""])


if __name__ == "__main__":
    unittest.main()
