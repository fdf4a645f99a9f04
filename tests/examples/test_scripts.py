"""The programs on a scripted battle, and the campaign of linked battles."""
import os
import re
import unittest

from programs import ProgramTest

RIDGE = os.path.join(os.environ["HM_SOURCE_DIR"], "docs/examples/ridge.yaml")
FARM = "French will score +2 for holding farm at the end of each turn"


class Scripts(ProgramTest):
    def test_a_person_is_briefed_at_the_start_and_on_request(self) -> None:
        output = self.run_program("hm-play", RIDGE, "--dice", "manual",
                                  typed="briefing\nbriefing guards\nbriefing ney2\n").stdout
        self.assertEqual(output.count(FARM), 2)
        self.assertIn("Reverse slope may bear on attack rolls against guards", output)
        self.assertIn("No unit has that id", output)
        self.assertIn("Zone farm, held by Allies: d5", output)

    def test_the_protocol_gives_the_briefing_and_the_scores(self) -> None:
        first, game, unit, wrong = self.replies(
            RIDGE, "--dice", "manual", typed="briefing\nbriefing battery\nbriefing ney2\n")
        self.assertEqual([side["attributes"]["score"] for side in first["sides"]], [0, 0])
        self.assertIn(FARM, [note["message"] for note in game["briefing"]])
        self.assertEqual([note["args"]["rule"]["text"] for note in unit["briefing"]],
                         ["Reverse slope"])
        self.assertEqual(wrong["error"]["rule"], "play.no-such-unit")

    def test_the_campaign_keeps_its_losses_and_its_honours(self) -> None:
        output = self.run_program("campaign").stdout
        self.assertEqual(re.findall(r"^--- # (\w+)", output, re.M),
                         ["Rolica", "Vimeiro", "Corunna"])
        lists = output.split("--- ")[1:]
        armies = [dict(re.findall(r"  id: (\w+)\n.*?quality: (\w+)", text, re.S)) for text in lists]
        for before, after in zip(armies, armies[1:]):
            self.assertLessEqual(set(after), set(before))
            self.assertLessEqual({after[unit] for unit in after if before[unit] == "guard"},
                                 {"guard"})
        self.assertLess(len(armies[2]), 9)
        self.assertIn("guard", armies[2].values())
        self.run_program("hm-check", self.file(lists[2], "brigade.yaml"))


if __name__ == "__main__":
    unittest.main()
