"""The line protocol of hm-play --json."""
import json
import re
import subprocess
import unittest

from programs import BASIC, DUEL, ProgramTest, program

KEYS = {"to_act", "phase", "turn", "legal", "units", "events", "result", "hash", "error"}


class Protocol(ProgramTest):
    def setUp(self) -> None:
        self.duel = self.file(DUEL)

    def test_the_first_object_describes_the_opening(self) -> None:
        [opening] = self.replies(self.duel)
        self.assertLessEqual(KEYS, set(opening))
        self.assertEqual([opening[key] for key in ("to_act", "phase", "turn", "result", "error")],
                         ["Blue", "move", 1, None, None])
        self.assertEqual([(u["id"], u["side"], u["type"], u["at"]) for u in opening["units"]],
                         [("foot", "Blue", "infantry", "d4"), ("horse", "Blue", "cavalry", "a1"),
                          ("picket", "Red", "infantry", "d5"),
                          ("reserve", "Red", "infantry", "h8")])
        self.assertEqual({text for text in opening["legal"] if text.startswith("move foot")},
                         {"move foot c4", "move foot e4", "move foot d3"})

    def test_events_are_those_of_the_last_line(self) -> None:
        _, first, second = self.replies(self.duel, typed="move foot c4\nmove horse a2\n")
        for reply, move in ((first, ("foot", "d4", "c4")), (second, ("horse", "a1", "a2"))):
            self.assertEqual([(e["unit"], e["from"], e["place"]) for e in reply["events"]
                              if e["kind"] == "moved"], [move])
        self.assertNotEqual(first["hash"], second["hash"])

    def test_a_refusal_gives_its_rule_and_changes_nothing(self) -> None:
        opening, refused = self.replies(self.duel, typed="move foot e5\n")
        self.assertEqual(refused["error"]["rule"], "checkerboard.no-diagonals")
        self.assertTrue(refused["error"]["message"])
        self.assertEqual((refused["hash"], refused["events"]), (opening["hash"], []))

    def test_each_bad_line_gets_one_answer(self) -> None:
        lines = [b"", b"dance", b"move \xff\xfe d3", b"end\0", b"%s%n \x1b[2J", b"end " * 99999]
        opening, *answers, last = self.replies(self.duel, typed=b"\n".join(lines + [b"end"]))
        self.assertEqual(len(answers), len(lines))
        for answer in answers:
            self.assertTrue(answer["error"]["rule"] and answer["error"]["message"])
            self.assertEqual(answer["hash"], opening["hash"])
        self.assertIsNone(last["error"])

    def test_windows_text_reads_as_plain_text(self) -> None:
        self.assertEqual(self.replies(self.duel, typed="\ufeffMOVE foot C4 \r\nend\r\n"),
                         self.replies(self.duel, typed="move foot c4\nend\n"))

    def test_manual_dice_are_input_lines(self) -> None:
        *_, due, rolled = self.replies(self.duel, "--dice", "manual",
                                       typed="end\nattack foot d5\nroll 6\n")
        self.assertEqual(due["to_act"], "dice")
        self.assertEqual(due["legal"], [f"roll {face}" for face in range(1, 7)])
        self.assertEqual([e["value"] for e in rolled["events"] if e["kind"] == "rolled"], [6])

    def test_bots_and_dice_play_on_until_a_person_is_needed(self) -> None:
        *_, reply = self.replies(self.duel, "--players", "human,greedy", "--seed", "1",
                                 typed="move foot d3\nend\n")
        self.assertEqual((reply["error"], reply["to_act"]), (None, "Blue"))

    def test_a_finished_game_has_a_result_and_refuses_more(self) -> None:
        end, after = self.replies(BASIC, "--players", "greedy", "--seed", "1", typed="end\n")
        self.assertEqual((end["to_act"], end["legal"]), (None, []))
        self.assertIn(end["result"]["winner"], [side["name"] for side in end["sides"]] + [None])
        self.assertTrue(end["result"]["reason"])
        self.assertEqual(end["events"][-1]["kind"], "ended")
        self.assertEqual(after["hash"], end["hash"])
        self.assertIsNotNone(after["error"])

    def test_a_picked_seed_is_told_and_gives_the_same_game(self) -> None:
        first = self.run_program("hm-play", self.duel, "--json", "--players", "random")
        [seed] = re.findall(r"\d+", first.stderr)
        again = self.run_program("hm-play", self.duel, "--json", "--players=random", "--seed", seed)
        self.assertEqual((again.stdout, again.stderr), (first.stdout, ""))

    def test_overrides_are_merged_and_the_last_wins(self) -> None:
        [opening] = self.replies(self.duel, "--set", "sides.1.name=Old", "--set", "name=A, b",
                                 "--set", "sides[1].units[0].at=e6", "--set", 'sides.1.name=露"西')
        self.assertIn(("picket", '露"西', "e6"),
                      [(u["id"], u["side"], u["at"]) for u in opening["units"]])

    def test_a_wrong_option_or_army_is_bad_input(self) -> None:
        for option, value in (("--option", "lasers=true"), ("--armies", ",lasers")):
            self.assertIn("lasers", self.run_program("hm-play", BASIC, option, value,
                                                     status=1).stderr)

    def test_every_bundled_scenario_can_be_played_in_dialogue(self) -> None:
        for name in self.run_program("hm-check", "--list").stdout.split():
            with self.subTest(name), subprocess.Popen(
                    [program("hm-play"), name, "--json", "--seed", "1"], encoding="utf-8",
                    stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
                assert child.stdin and child.stdout
                for step in range(40):
                    reply = json.loads(child.stdout.readline())
                    self.assertIsNone(reply["error"])
                    if reply["result"]:
                        break
                    print(reply["legal"][step % len(reply["legal"])], file=child.stdin, flush=True)
                child.communicate()
                self.assertEqual(child.returncode, 0)


if __name__ == "__main__":
    unittest.main()
