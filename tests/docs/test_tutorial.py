"""The tutorial's game, built from the page itself, plays as the page and the rules say."""
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from test_manual import PROGRAMS, ROOT, blocks, compile_c

PAGE = blocks(ROOT / "docs/tutorial.md")


def shown(language: str) -> str:
    return "\n".join(text for kind, text in PAGE if kind == language)


class Tutorial(unittest.TestCase):
    program: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.program = Path(folder.name, "mill")
        compile_c(cls.program, shown("c"), "-Wall", "-Wextra")

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "mill.yaml").write_text(shown("yaml"), encoding="utf-8")

    def play(self, typed: str, *arguments: str, status: int = 0) -> str:
        """What the game prints, given lines with semicolons between."""
        done = subprocess.run([str(self.program), *arguments], cwd=self.folder, encoding="utf-8",
                              input=typed.replace(";", "\n"), capture_output=True)
        self.assertEqual((done.returncode, done.stderr), (status, ""), done.stdout)
        return done.stdout

    def test_the_page_shows_the_finished_files(self) -> None:
        for language in "c", "yaml":
            file = ROOT / f"docs/examples/mill.{language}"
            self.assertEqual(shown(language), file.read_text(encoding="utf-8"))

    def test_the_mistake_is_reported_as_shown(self) -> None:
        mistaken = shown("yaml").replace("at: b1", "at: b3")
        (self.folder / "mill.yaml").write_text(mistaken, encoding="utf-8")
        done = subprocess.run([PROGRAMS / "hm-check", "mill.yaml"], cwd=self.folder,
                              capture_output=True, encoding="utf-8")
        self.assertEqual(done.stderr, shown("text"))
        self.assertEqual(self.play("", status=1), shown("text"))

    def test_the_game_goes_as_shown(self) -> None:
        typed = re.findall(r"^> (.*)", shown("console"), re.M)
        printed = re.sub(r"^> .*\n", "> ", shown("console"), flags=re.M)
        self.assertEqual(self.play(";".join(typed)), printed + "> ")

    def test_the_odds_are_those_of_the_rules(self) -> None:
        """With +1 against militia, 1 to 3 miss, a 4 drives them back, and 5 and 6 kill."""
        odds = re.findall(r"(\d/\d) .*(no effect|retreats from|eliminated)",
                          self.play("end;odds attack gun c4"))
        self.assertEqual(
            odds, [("1/2", "no effect"), ("1/6", "retreats from"), ("1/3", "eliminated")])

    def test_a_refusal_changes_nothing(self) -> None:
        replies = self.play("look;move hussars b3;charge!;odds attack gun a1;look").split("> ")
        self.assertIn("b1 C:hussars", replies[1])
        self.assertEqual(replies[1], replies[5])

    def test_the_computer_beats_a_player_who_does_nothing(self) -> None:
        self.assertRegex(self.play("end;" * 60), r"victory for Red: .*\n\Z")

    def test_the_picture_is_whole(self) -> None:
        self.play("draw")
        picture = ElementTree.parse(self.folder / "mill.svg").getroot()
        self.assertIn("hussars", "".join(picture.itertext()))

    def test_a_save_goes_on_as_the_unbroken_game_does(self) -> None:
        unbroken = self.play("move hussars a2;end;save;attack gun c4;" + "end;" * 60)
        resumed = self.play("attack gun c4;" + "end;" * 60, "mill.save")
        self.assertIn("rolled", resumed)
        self.assertEqual(unbroken.split("> ", 3)[3], resumed)

    def test_it_plays_other_rules_unchanged(self) -> None:
        for scenario in "onehour/bridge", "operational/hex":
            self.assertRegex(self.play("look", scenario), r"> Turn 1")


if __name__ == "__main__":
    unittest.main()
