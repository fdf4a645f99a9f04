"""hm-play's saves, undo and odds, and hm-replay."""
import json
import signal
import subprocess
import time
import unittest
from fractions import Fraction
from pathlib import Path
from typing import Any, List, Set

from programs import BASIC, DUEL, ProgramTest, program

BOTS = ("--players", "random,greedy", "--seed", "7", "--option", "turn-limit=6")


class SaveTest(ProgramTest):
    def setUp(self) -> None:
        self.duel = self.file(DUEL)
        self.save = str(Path(self.duel).with_name("save.yaml"))

    def replayed(self, status: int = 0) -> Any:
        return json.loads(self.run_program("hm-replay", self.save, "--json", status=status).stdout)

    def edit_save(self, old: str, new: str) -> int:
        """Changes the one place that has `old`, and returns its line."""
        text = Path(self.save).read_text(encoding="utf-8")
        self.assertEqual(text.count(old), 1)
        Path(self.save).write_text(text.replace(old, new), encoding="utf-8")
        return text[:text.index(old)].count("\n") + 1

    def save_a_kill(self) -> None:
        self.replies(self.duel, "--dice", "manual", "--save", self.save,
                     typed="move horse a2\nend\nattack foot d5\nroll 6\n")


class Resuming(SaveTest):
    def play_until_killed(self, command: List[str], changes: int) -> bool:
        """Kills hm-play, wherever it is, once its save has changed so often. False if it ended."""
        sizes: Set[int] = set()
        with subprocess.Popen([program("hm-play"), *command, "--save", self.save],
                              stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as playing:
            while playing.poll() is None and len(sizes) < changes:
                if Path(self.save).exists():
                    sizes.add(Path(self.save).stat().st_size)
                time.sleep(0.0005)
            playing.kill()
        self.assertIn(playing.returncode, (0, -signal.SIGKILL))
        return playing.returncode != 0

    def test_a_game_killed_again_and_again_ends_as_the_unbroken_one(self) -> None:
        unbroken = self.replies(self.duel, *BOTS)[-1]
        kills = 0
        while kills < 8:
            command = [self.duel, *BOTS]
            while self.play_until_killed(command, 2 + kills % 5):
                kills += 1
                self.replayed()
                command = [self.save]
            self.assertEqual(self.replayed()["hash"], unbroken["hash"])
            Path(self.save).unlink()
        self.assertEqual(list(Path(self.save).parent.iterdir()), [Path(self.duel)])

    def test_the_file_is_current_after_every_line_even_in_mid_roll(self) -> None:
        source = self.duel
        lines = ["end", "attack foot d5", "roll 6"]
        whole = self.replies(self.duel, "--dice", "manual", typed="\n".join(lines))
        for line, before, after in zip(lines, whole, whole[1:]):
            replies = self.replies(source, "--dice", "manual", "--save", self.save, typed=line)
            self.assertEqual([reply["hash"] for reply in replies], [before["hash"], after["hash"]])
            self.assertEqual(replies[0]["events"], [])
            source = self.save

    def test_a_person_resumes_with_the_same_players_and_dice(self) -> None:
        self.run_program("hm-play", self.duel, "--players", "random,human", "--dice", "manual",
                         "--seed", "1", "--save", self.save)
        self.edit_save('notes: "', 'notes: "kept by another host\\n')
        resumed = self.run_program("hm-play", self.save, "--save", self.save, typed="help\n")
        self.assertIn("You play Red.", resumed.stdout)
        self.assertIn("roll NUMBER", resumed.stdout)
        self.assertEqual(resumed.stderr, "")
        self.assertIn("kept by another host", Path(self.save).read_text(encoding="utf-8"))

    def test_a_history_that_no_longer_replays_is_told_and_play_goes_on(self) -> None:
        self.save_a_kill()
        line = self.edit_save("- roll 6", "- roll 1")
        resumed = self.run_program("hm-play", self.save, "--json", "--save", self.save, typed="end")
        self.assertIn(f"{self.save}:{line}:5: step 4, 'roll 1'", resumed.stderr)
        self.assertNotIn("picket", [unit["id"] for unit in self.replayed()["units"]])

    def test_what_cannot_be_saved_or_resumed_is_bad_input(self) -> None:
        done = self.run_program("hm-play", self.duel, "--save", self.duel, status=1)
        self.assertIn("is no save", done.stderr)
        self.assertEqual(Path(self.duel).read_text(encoding="utf-8"), DUEL)
        done = self.run_program("hm-play", self.duel, "--save", self.save + "/x", status=1)
        self.assertIn("folder does not exist", done.stderr)
        self.save_a_kill()
        done = self.run_program("hm-play", self.save, "--set", "name=X", status=1)
        self.assertIn("cannot be changed", done.stderr)
        line = self.edit_save("at: a2", "at: z2")
        done = self.run_program("hm-play", self.save, status=1)
        self.assertIn(f"{self.save}:{line}:", done.stderr)


class GoingBack(SaveTest):
    def test_undo_goes_back_a_line_and_says_what_it_crossed(self) -> None:
        replies = self.replies(self.duel, "--seed", "1", "--save", self.save,
                               typed="undo\nend\nattack foot d5\nundo\nundo\nredo\n")
        hashes = [reply["hash"] for reply in replies]
        self.assertEqual(replies[1]["error"]["rule"], "play.nothing-to-undo")
        self.assertEqual(hashes[4:], [hashes[2], hashes[0], hashes[2]])
        self.assertEqual(replies[4]["crossed"], {"die": True, "secret": False})
        self.assertEqual(replies[5]["crossed"], {"die": False, "secret": False})

        resumed = self.replies(self.save, typed="redo\nredo\n")
        self.assertEqual((resumed[1]["hash"], resumed[1]["events"]),
                         (hashes[3], replies[3]["events"]))
        self.assertEqual(resumed[2]["error"]["rule"], "play.nothing-to-redo")

    def test_undo_takes_back_the_bots_reply_too(self) -> None:
        replies = self.replies(self.duel, "--players", "human,greedy", "--seed", "1",
                               typed="move foot c4\nend\nundo\n")
        self.assertEqual([reply["turn"] for reply in replies], [1, 1, 2, 1])
        self.assertEqual(replies[3]["hash"], replies[1]["hash"])

    def test_a_person_is_told_of_a_die_taken_back(self) -> None:
        output = self.run_program("hm-play", self.duel, "--seed", "1",
                                  typed="redo\nend\nattack foot d5\nundo\n").stdout
        self.assertIn("There is nothing to redo.", output)
        self.assertIn("Undone. That took back a die.", output)


class Odds(SaveTest):
    """One die: a 6 kills, a 5 drives back, and the rest miss."""

    def test_the_protocol_gives_fractions_and_changes_nothing(self) -> None:
        replies = self.replies(self.duel, "--dice", "manual",
                               typed="end\nodds attack foot d5\nodds attack foot h8\n"
                                     "attack foot d5\nodds\n")
        for reply in (replies[2], replies[5]):
            self.assertEqual([Fraction(outcome["probability"]) for outcome in reply["odds"]],
                             [Fraction(4, 6), Fraction(1, 6), Fraction(1, 6)])
        self.assertEqual(replies[2]["hash"], replies[1]["hash"])
        self.assertTrue(replies[3]["error"]["rule"].startswith("checkerboard."))
        self.assertNotIn("odds", replies[3])

    def test_a_person_sees_percentages(self) -> None:
        output = self.run_program("hm-play", self.duel, typed="end\nodds attack foot d5\n").stdout
        self.assertRegex(output, r"1 die\n +66\.7% .*\(2/3\)\n +16\.7% ")


class Replaying(SaveTest):
    def test_it_narrates_and_gives_the_last_position(self) -> None:
        self.save_a_kill()
        self.assertRegex(self.run_program("hm-replay", self.save).stdout,
                         r"(?s)horse .*a2.*foot attacks d5.*rolled 6")
        position = self.replayed()
        self.assertEqual((position["steps"], position["error"]), (4, None))
        self.assertEqual(position["hash"], self.replies(self.save)[0]["hash"])

    def test_it_stops_at_the_first_step_that_disagrees(self) -> None:
        self.save_a_kill()
        line = self.edit_save("- move horse a2", "- move horse b1")
        done = self.run_program("hm-replay", self.save, status=1)
        self.assertIn(f"{self.save}:{line}:5: step 1, 'move horse b1'", done.stderr)
        self.assertNotIn("rolled", done.stdout)
        self.assertEqual(self.replayed(status=1)["error"]["args"]["step"]["number"], 1)

    def test_it_needs_one_save(self) -> None:
        self.save_a_kill()
        self.assertIn("not a save", self.run_program("hm-replay", BASIC, status=1).stderr)
        self.run_program("hm-replay", self.save + ".gone", status=1)
        self.run_program("hm-replay", status=2)
        self.run_program("hm-replay", self.save, self.save, status=2)
        self.run_program("hm-replay", self.save, "--view", "Green", status=2)


if __name__ == "__main__":
    unittest.main()
