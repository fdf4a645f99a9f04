"""Every rule id is an anchor in the manual, and some test provokes it."""
import os
import re
import unittest
from pathlib import Path

ROOT = Path(os.environ["HM_SOURCE_DIR"])
WORDING = re.compile(r'HM_WORDING\(\s*\w+,\s*"([^"]+)",\s*(\w+)')


def read_all(pattern: str) -> str:
    return "".join(path.read_text(encoding="utf-8") for path in ROOT.glob(pattern))


class RuleIds(unittest.TestCase):
    wordings = WORDING.findall(read_all("lib/**/*.def"))
    rules = {key for key, use in wordings if use == "HM_USE_REFUSAL"}

    def test_keys_are_unique(self) -> None:
        keys = [key for key, _ in self.wordings]
        self.assertGreater(len(self.rules), 40)
        self.assertEqual({key for key in keys if keys.count(key) > 1}, set())

    def test_each_is_an_anchor_in_the_manual(self) -> None:
        anchors = set(re.findall(r'<a id="(\w+\.[^"]+)">', read_all("docs/**/*.md")))
        self.assertEqual(self.rules - anchors, set())
        self.assertEqual(anchors - {key for key, _ in self.wordings}, set())

    def test_each_is_expected_by_a_test(self) -> None:
        tests = read_all("tests/**/test_*.c")
        self.assertEqual({rule for rule in self.rules if f'"{rule}"' not in tests}, set())


if __name__ == "__main__":
    unittest.main()
