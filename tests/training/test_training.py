"""Training runs from end to end, and what it writes is what a bot reads."""
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD, PROGRAMS = os.environ["HM_BUILD_DIR"], Path(os.environ["HM_BIN_DIR"])
PYTHON = "/usr/bin/python3"  # the system's own, which has its packages
PASSER = "format: 1\nrules: crossfire\npolicy: {inputs: {action-acts: -8000}}\n"


def run(*command):
    return subprocess.run([str(part) for part in command], capture_output=True, encoding="utf-8")


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.out = Path(folder.name, "weights.yaml")

    def train(self):
        return run(PYTHON, HERE / "train.py", BUILD, "crossfire", "--games", 10, "--gate", 20,
                   "--out", self.out)

    def test_better_weights_are_written_and_can_be_played(self):
        self.out.write_text(PASSER, encoding="utf-8")
        self.assertEqual(self.train().stderr, "")
        self.assertIn("--games 10", self.out.read_text(encoding="utf-8"))
        played = run(PROGRAMS / "hm-sim", "crossfire/first-volley", "--games", 1, "--players",
                     "search:1", "--weights", self.out)
        self.assertEqual(played.returncode, 0, played.stderr)

    def test_worse_weights_leave_the_file_as_it_was(self):
        bundled = (HERE.parents[1] / "data/crossfire/weights.yaml").read_bytes()
        self.out.write_bytes(bundled)
        self.assertIn("not written", self.train().stderr)
        self.assertEqual(self.out.read_bytes(), bundled)

    def test_the_varied_battles_of_every_rule_set_load(self):
        for rules in ("checkerboard", "boardless", "operational", "onehour"):
            trained = run(PYTHON, HERE / "train.py", BUILD, rules, "--games", 1, "--gate", 2,
                          "--out", self.out.with_name(rules))
            self.assertIn("against greedy", trained.stdout, trained.stderr)

    def test_a_bot_is_measured_against_a_style(self):
        measured = run(PYTHON, HERE / "measure.py", BUILD, "random", "rushing",
                       "checkerboard/basic", "--games", 4)
        self.assertIn("random against rushing: 0.0% in 4 games", measured.stdout)


if __name__ == "__main__":
    if not Path(PYTHON).exists() or run(PYTHON, "-c", "import numpy, yaml").returncode != 0:
        sys.exit(1 if os.environ.get("CI") else 77)
    unittest.main()
