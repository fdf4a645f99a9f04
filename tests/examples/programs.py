"""Running the example programs from a test."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, Dict, List, Union

BASIC = "checkerboard/basic"
Reply = Dict[str, Any]

# Two pieces that face each other, and one in reserve so that a loss does not end the game.
DUEL = """\
format: 1
rules: checkerboard
name: Duel
first: Blue
sides:
  - name: Blue
    edge: south
    headquarters: d1
    units:
      - {id: foot, type: infantry, at: d4}
      - {id: horse, type: cavalry, at: a1}
  - name: Red
    edge: north
    headquarters: d8
    units:
      - {id: picket, type: infantry, at: d5}
      - {id: reserve, type: infantry, at: h8}
"""


def program(name: str) -> str:
    return os.path.join(os.environ["HM_BIN_DIR"], name)


class ProgramTest(unittest.TestCase):
    def file(self, text: str, name: str = "scenario.yaml") -> str:
        """Writes a file that lasts until the end of the test, and returns its path."""
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        path = Path(folder.name, name)
        path.write_text(text, encoding="utf-8")
        return str(path)

    def run_program(self, name: str, *args: str, typed: Union[str, bytes] = "",
                    status: int = 0) -> "subprocess.CompletedProcess[str]":
        """Runs a program, which must exit with `status` and write valid UTF-8."""
        done = subprocess.run([program(name), *args], capture_output=True, timeout=120,
                              input=typed.encode() if isinstance(typed, str) else typed)
        self.assertEqual(done.returncode, status, done.stderr)
        return subprocess.CompletedProcess(args, status, done.stdout.decode(), done.stderr.decode())

    def replies(self, *args: str, typed: Union[str, bytes] = "") -> List[Reply]:
        """Runs hm-play --json, and returns every object that it printed."""
        output = self.run_program("hm-play", "--json", *args, typed=typed).stdout
        return [json.loads(line) for line in output.split("\n")[:-1]]
