"""Losses, the score and the summary, through hm-play and hm-replay."""
import json
import unittest

from programs import DUEL, ProgramTest

KILL = "move horse a3\nend\nattack foot d5\nroll 6\n"


def told(events):
    return [(e["key"], {name: arg["number" if arg["type"] == "number" else "text"]
                        for name, arg in e["args"].items()}) for e in events]


class Outcomes(ProgramTest):
    def duel(self, typed, *args):
        return self.replies(self.file(DUEL), "--dice", "manual", *args, typed=typed)

    def test_a_lost_unit_has_its_place_turn_and_reason_until_that_is_undone(self):
        replies = self.duel(KILL + "undo\n")
        [lost] = replies[-2]["lost"]
        self.assertLessEqual(set(replies[0]["units"][0]) | {"reason"}, set(lost))
        self.assertEqual([lost[key] for key in ("id", "side", "at", "turn", "status", "key")],
                         ["picket", "Red", "d5", 1, "lost", "checkerboard.killed"])
        self.assertEqual((replies[0]["lost"], replies[-1]["lost"]), ([], []))

    def test_losses_survive_a_save(self):
        save = self.file("", "unused") + ".yaml"
        lost = self.duel(KILL, "--save", save)[-1]["lost"]
        self.assertEqual(len(lost), 1)
        self.assertEqual(self.replies(save, "--dice", "manual")[0]["lost"], lost)
        self.assertEqual(json.loads(self.run_program("hm-replay", save, "--json").stdout)["lost"],
                         lost)

    def test_the_summary_credits_the_attacker(self):
        self.assertEqual(told(self.duel(KILL + "summary\n")[-1]["summary"])[:6], [
            ("summary.side", {"side": "Blue", "lost": 0, "units": 2}),
            ("summary.attacks", {"side": "Blue", "attacks": 1, "destroyed": 1}),
            ("summary.unit", {"side": "Blue", "unit": "foot", "turns": 0, "attacks": 1,
                              "destroyed": 1}),
            ("summary.moves", {"side": "Blue", "unit": "horse", "turns": 1}),
            ("summary.side", {"side": "Red", "lost": 1, "units": 2}),
            ("summary.loss", {"side": "Red", "unit": "picket", "turn": 1})])

    def test_the_score_says_what_each_side_still_needs(self):
        score = self.duel(KILL + "score\n")[-1]["score"]
        self.assertEqual([dict(told(side))["prospect.destroy"]["more"] for side in score], [1, 2])

    def test_a_game_ends_with_its_summary(self):
        shown = self.run_program("hm-play", "onehour/bridge", "--players", "random",
                                 "--seed", "1").stdout
        self.assertRegex(shown, r"(?s) lost \d+ of \d+ units.*Game over")


if __name__ == "__main__":
    unittest.main()
