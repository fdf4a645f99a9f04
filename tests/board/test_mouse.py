"""hm-board is played with a real pointer, and judged by the positions that result."""
import os
import shutil
import subprocess
import sys
import unittest
from pathlib import Path
from typing import Set
from unittest import mock

from programs import BASIC, DUEL, ProgramTest, program
from window import RIGHT, WHEEL_UP, WIDTH, Display, Spot, Window

TABLE_WIDTH = 36  # inches, in the one-hour rules
FIELD_WIDTH = 1200  # millimetres: fifteen Crossfire base widths

STACK = DUEL.replace("at: h8", "at: d5").replace("at: a1", "at: d4")

VEDETTE = """\
format: 1
rules: checkerboard
name: Vedette
first: Blue
sides:
  - {name: Blue, edge: south, headquarters: d1, units: [{id: foot, type: infantry, at: d4}]}
  - {name: Red, edge: north, headquarters: d8, units: [{id: picket, type: infantry, at: h8}]}
"""

VOLLEY = """\
format: 1
rules: onehour
name: Volley
first: Blue
sides:
  - {name: Blue, edge: south, units: [{id: foot, type: infantry, at: [18, 10]}]}
  - {name: Red, edge: north, units: [{id: picket, type: skirmishers, at: [18, 25]}]}
"""

AMBUSH = """\
format: 1
rules: crossfire
name: Ambush
first: Blue
sides:
  - name: Blue
    edge: south
    units:
      - {id: chief, type: commander-in-chief, at: [600, 100]}
      - {id: foot, type: battalion, at: [600, 300]}
  - name: Red
    edge: north
    units:
      - {id: general, type: commander-in-chief, at: [600, 700]}
      - {id: foe, type: battalion, at: [600, 460]}
"""

FORAY = """\
format: 1
rules: raid
name: Foray
options: {battles: checkerboard}
sides:
  - nation: union
    units: [{id: iowa, formation: cavalry-regiment, at: Camp}]
  - nation: confederacy
    units: [{id: texas, formation: infantry-regiment, at: Ford}]
map:
  size: [12, 12]
  boxes:
    Camp: {at: [2, 10], safe: true}
    Ford: {at: [2, 6]}
    Cedar: {at: [6, 2]}
  roads: [[Camp, Ford, Cedar]]
"""


def font_file(pattern: str) -> str:
    return subprocess.check_output(["fc-match", "--format", "%{file}", pattern], text=True)


class Mouse(ProgramTest):
    display: Display

    @classmethod
    def setUpClass(cls) -> None:
        cls.display = Display()
        cls.addClassCleanup(cls.display.close)

    def open(self, *args: str, double_click_ms: int = 0) -> Window:
        window = Window(self.display, *args, double_click_ms=double_click_ms)
        self.addCleanup(lambda: self.assertEqual(window.close(), 0))
        return window

    def open_text(self, scenario: str, *args: str) -> Window:
        return self.open(self.file(scenario), "--players", "human", *args)

    def test_the_menu_starts_a_battle_that_a_bot_can_set_up(self) -> None:
        window = self.open()
        window.press("checkerboard")
        window.press("The basic game")
        window.press("fair")
        window.press("easy")
        window.press("Start")
        window.wait_for_bots()
        window.click(window.find("place", "c1"))
        window.wait_for_bots()
        self.assertEqual(window.state["sides"][0]["attributes"]["headquarters"], "c1")
        waiting = next(name for name in window.names("unit") if name.startswith("cav"))
        window.click_unit(waiting)
        window.click(window.find("place", "a1"))
        self.assertEqual(window.unit(waiting)["at"], "a1")
        window.press("Bot sets up for me")
        window.wait_for_bots()
        self.assertEqual((window.state["turn"], window.state["to_act"]), (1, "Blue"))

    def test_a_move_is_refused_with_its_reason_then_made_then_undone(self) -> None:
        window = self.open_text(DUEL)
        before = window.state["hash"]
        window.click_unit("foot")
        window.hover(window.find("place", "c3"))
        self.assertIn("diagonal", window.tip)
        window.click(window.find("place", "c4"), RIGHT)
        window.click(window.find("place", "c4"))
        self.assertEqual(window.state["hash"], before)
        window.drag(window.find("unit", "foot"), window.find("place", "c4"))
        self.assertEqual(window.unit("foot")["at"], "c4")
        window.press("Undo")
        self.assertEqual(window.state["hash"], before)

    def test_the_odds_are_shown_and_the_defender_picks_the_casualty(self) -> None:
        window = self.open_text(STACK)
        for _ in range(200):
            if "remove reserve" in window.state["legal"]:
                break
            if "attack foot d5" in window.state["legal"]:
                window.click_unit("foot")
                window.hover(window.find("unit", "picket"))
                self.assertIn("17%", window.tip)  # one face of one die
                window.click_unit("picket")
            elif "retreat reserve" in window.state["legal"]:
                window.press("Undo")  # and try again with a later die
                window.press("end")
            else:
                window.press("end")
        window.click_unit("reserve")
        self.assertEqual(window.unit("reserve"), {})
        self.assertEqual(window.unit("picket")["at"], "d5")

    def test_a_battle_is_won_on_a_grid_and_resumed_from_its_save(self) -> None:
        save = self.file("", "game.yaml")
        window = self.open_text(DUEL.replace("at: d4", "at: d7"), "--save", save)
        window.click_unit("foot")
        window.click(window.find("place", "d8"))
        for _ in range(10):
            if not window.state["result"]:
                window.press("end")
        self.assertEqual(window.state["result"]["winner"], "Blue")
        self.assertEqual(self.replies(save)[0]["hash"], window.state["hash"])
        self.assertIn("Red lost 0 of 2 units", window.names("line"))

    def test_a_card_has_names_and_the_causes_of_its_figures(self) -> None:
        window = self.open_text(DUEL.replace("id: foot,", "id: foot, quality: guard,")
                                + "data: {types: {infantry: {name: Fusiliers}}}\n")
        window.hover(window.find("unit", "foot"))
        self.assertIn("foot: Fusiliers, Blue", window.tip)
        self.assertIn("Move\t1\n", window.tip)
        self.assertRegex(window.tip, r"Attack\t\+1 \(from \+0; \+1 .*guard")

    def test_threats_are_shaded_by_key_or_button(self) -> None:
        """Infantry steps one square and fires two more, and does neither diagonally."""
        window = self.open_text(VEDETTE)
        window.click_unit("foot")
        window.send("key", "t")
        self.assertEqual(sorted(window.names("danger")),
                         ["e8", "f7", "f8", "g6", "g7", "g8", "h5", "h6", "h7"])
        window.hover(window.find("place", "h6"))
        self.assertRegex(window.tip, r"\d+%\tto be harmed by picket")
        window.hover(window.find("place", "h4"))
        self.assertIn("No threat to foot here", window.tip)
        window.press("Threats")
        window.hover((5, 5))
        self.assertEqual(window.names("danger"), [])

    def test_a_click_on_a_far_place_makes_the_first_move_of_the_route(self) -> None:
        window = self.open_text(DUEL)
        window.click_unit("foot")
        window.hover(window.find("place", "g4"))
        self.assertIn("3 turns away", window.tip)
        self.assertEqual(sorted(window.names("halt")), ["1", "2", "3"])
        window.click(window.find("place", "g4"))
        self.assertEqual(window.unit("foot")["at"], "e4")

    def test_a_raider_has_estimates_and_orders_a_march_with_one_click(self) -> None:
        window = self.open(self.file(FORAY.replace("options: {battles: checkerboard}\n", "")))
        window.wait_for_bots()
        before = window.state["hash"]
        window.hover(window.find("place", "Ford"))
        self.assertRegex(window.tip, r"(?s)estimate.*about \d+%")
        window.click(window.find("place", "Cedar"))
        self.assertEqual(window.unit("iowa")["attributes"]["bound-for"], "Cedar")
        window.hover(window.find("button", "end"))
        self.assertRegex(window.tip, r"(?s)estimate.*about \d+%")
        window.press("Undo")
        self.assertEqual(window.state["hash"], before)

    def test_a_double_click_ends_one_phase(self) -> None:
        window = self.open(self.file(STACK), "--players", "human", double_click_ms=600000)
        window.press("end")
        once = window.state
        self.assertEqual((once["to_act"], once["phase"]), ("Blue", "attack"))
        window.send("click", "1")
        self.assertEqual(window.state["hash"], once["hash"])
        window.send("click", "1")
        self.assertEqual(window.state["to_act"], "Red")

    def test_a_side_resigns_while_a_bot_thinks(self) -> None:
        """Each action closes the menu. At this pace only the first can come between the clicks."""
        window = self.open("checkerboard/bunker-hill", "--players", "search:100000000,human",
                           "--pace", "60000")
        for _ in range(2):
            window.press("Resign...")
            self.assertTrue(window.frame["busy"])
            self.assertIsNone(window.state["result"])
            if "resign Americans" in window.names("button"):
                window.press("resign Americans")
            if window.state["result"]:
                break
        self.assertEqual(window.state["result"]["winner"], window.state["sides"][0]["name"])

    def test_two_people_agree_a_draw(self) -> None:
        window = self.open_text(DUEL)
        window.press("Resign...")
        window.press("offer-draw Blue")
        while window.state["to_act"] == "Blue":
            window.press("end")
        window.press("Resign...")
        window.press("accept-draw Red")
        self.assertEqual(window.state["result"]["key"], "game.draw-agreed")

    def test_standing_orders_are_changed_dropped_and_saved(self) -> None:
        save = self.file("", "game.yaml")
        window = self.open_text(DUEL, "--save", save)
        window.press("Orders")
        for answer, orders in [("never", ["never retreat"]), ("bot", ["bot retreat"]), ("bot", [])]:
            window.press(answer)  # in the last row
            self.assertEqual(self.replies(save, typed="orders\n")[1]["orders"], orders)

    def test_guarded_undo_takes_back_a_decision_but_not_a_die(self) -> None:
        window = self.open_text(STACK, "--undo", "guarded", "--dice", "keyed")
        window.press("end")
        undo = window.find("button", "Undo")
        window.click(undo)
        self.assertEqual(window.state["phase"], "move")
        window.press("end")
        window.click_unit("foot")
        window.click_unit("picket")
        rolled = window.state["hash"]
        window.click(undo)
        self.assertEqual(window.state["hash"], rolled)
        self.assertRegex(window.tip, r"\bdie\b")

    def test_a_unit_is_dragged_and_turned_on_a_free_measure_table(self) -> None:
        window = self.open_text(VOLLEY)

        def assert_at_then_undo(x: float, y: float, facing: int) -> None:
            unit = window.unit("foot")
            self.assertAlmostEqual(unit["at"][0], x, delta=0.1)
            self.assertAlmostEqual(unit["at"][1], y, delta=0.1)
            self.assertAlmostEqual(unit["facing"], facing, delta=1)
            window.press("Undo")

        window.click(window.find("unit", "foot"), WHEEL_UP)
        window.drag(window.find("unit", "foot"), window.on_table(20, 13, TABLE_WIDTH), notches=2)
        assert_at_then_undo(20, 13, 30)
        window.drag(window.on_table(15, 12, TABLE_WIDTH), window.on_table(5, 12, TABLE_WIDTH))
        assert_at_then_undo(15, 12, 270)
        window.drag(window.find("handle", "turn"), window.on_table(24, 16, TABLE_WIDTH))
        assert_at_then_undo(18, 10, 45)
        window.drag(window.find("unit", "foot"), window.on_table(4, 10, TABLE_WIDTH))
        assert_at_then_undo(9, 10, 0)  # infantry marches only 9 inches
        window.hover(window.on_table(4, 10, TABLE_WIDTH))
        self.assertEqual(sorted(window.names("halt")), ["1", "2"])
        window.click(window.on_table(4, 10, TABLE_WIDTH))
        assert_at_then_undo(9, 10, 270)

    def test_a_battle_is_won_on_a_free_measure_table(self) -> None:
        window = self.open_text(VOLLEY)
        window.drag(window.find("unit", "foot"), window.on_table(18, 18.5, TABLE_WIDTH))
        for _ in range(100):
            if window.state["result"]:
                break
            if "shoot foot picket" in window.state["legal"]:
                window.click_unit("picket")
            else:
                window.press("end")
        self.assertEqual(window.state["result"]["winner"], "Blue")
        self.assertEqual(window.unit("picket"), {})

    def test_a_reaction_is_made_at_a_point_on_the_path(self) -> None:
        window = self.open_text(AMBUSH)
        window.drag(window.find("unit", "foot"), window.on_table(600, 375, FIELD_WIDTH))
        self.assertEqual(window.state["to_act"], "Red")
        window.press("reactive-fire...")
        window.hover(window.on_table(600, 360, FIELD_WIDTH))
        self.assertRegex(window.tip, r"^reactive-fire foe (58|59|60|61)\b")
        window.click(window.on_table(600, 360, FIELD_WIDTH))
        self.assertTrue(window.unit("foe")["attributes"]["no-fire"])

    def test_a_campaign_keeps_its_secrets_and_has_its_battle_fought(self) -> None:
        window = self.open_text(FORAY)
        while "move iowa Ford" not in window.state["legal"]:
            window.press("Ready" if "Ready" in window.names("button") else "end")
        if "Ready" in window.names("button"):
            window.press("Ready")
        self.assertNotIn("texas", window.names("unit"))
        window.click(window.find("place", "Ford"))
        window.press("end")
        self.assertEqual(window.names("button"), ["Ready"])
        window.press("Ready")
        self.assertIn("texas", window.names("unit"))
        window.press("end")

        self.assertIn("d4", window.names("place"))
        for _ in range(20):
            if window.state["result"]:
                break
            wanted = ("Bot sets up for me", "withdraw", "end")
            window.press(next(label for label in wanted if label in window.names("button")))
            window.wait_for_bots()
        window.press("Back to the campaign")
        if "Ready" in window.names("button"):
            window.press("Ready")
        if window.state["result"]:
            window.press("Score")  # to put the summary away
        self.assertIn("Cedar", window.names("place"))

    def test_a_piece_is_placed_anywhere_on_a_table_without_a_board(self) -> None:
        window = self.open("boardless/basic")
        window.wait_for_bots()
        window.click(window.on_table(12, 2, 24))
        window.wait_for_bots()
        window.click_unit("cav1")
        window.click(window.on_table(5.3, 1.7, 24))
        self.assertEqual(window.unit("cav1")["at"], [5.3, 1.7])

    def test_the_window_answers_while_a_bot_thinks(self) -> None:
        window = self.open("operational/hex", "--players", "search:100000000")
        window.press("Menu")
        self.assertIn("Back to the game in progress", window.names("button"))

    def heading(self, name: str, *args: str) -> Set[Spot]:
        """How a scenario's name is drawn at the top of the panel."""
        window = Window(self.display, self.file(DUEL.replace("Duel", f"'{name}'")), *args)
        window.hover((5, 5))  # by which time the first frame has reached the screen
        marks = self.display.marks(WIDTH - 345, 5, WIDTH, 35)
        self.assertEqual(window.close(), 0)
        self.assertTrue(marks)
        return marks

    def test_a_name_is_never_markup(self) -> None:
        self.assertGreater(len(self.heading("<b>x</b>")), 4 * len(self.heading("x")))

    def test_a_line_runs_from_the_left_even_if_it_begins_in_arabic(self) -> None:
        self.assertEqual(self.heading("إمبابة falls"), self.heading("\N{LRM}إمبابة falls"))

    def test_letters_that_a_font_lacks_come_from_another(self) -> None:
        """The system is given DejaVu Sans alone, which has Arabic. DejaVu Serif has none."""
        settings = Path(self.file("", "fonts.conf"))
        settings.write_text(f"<fontconfig><dir>{settings.parent}</dir>"
                            f"<cachedir>{settings.parent}/cache</cachedir></fontconfig>", "utf-8")
        shutil.copy(font_file("DejaVu Sans:bold"), settings.parent)
        serif = ["--font", font_file("DejaVu Serif:bold")]
        with mock.patch.dict(self.display.environment, FONTCONFIG_FILE=str(settings)):
            self.assertNotEqual(self.heading("Бородино", *serif), self.heading("Бородино"))
            self.assertEqual(self.heading("إمبابة", *serif), self.heading("إمبابة"))

    def test_bad_input_is_named(self) -> None:
        self.assertIn("Usage: hm-board", self.run_program("hm-board", "--help").stdout)
        self.assertRegex(self.run_program("hm-board", "--version").stdout, r"\d+\.\d+\.\d+\n")
        for status, cause, args in [(1, "lost.yaml", ["lost.yaml"]),
                                    (1, "lost.ttf", ["--font", "lost.ttf"]),
                                    (2, "wizard", [BASIC, "--players", "human,wizard"]),
                                    (2, "--undo takes", ["--undo", "often"]),
                                    (2, "--dice takes", ["--dice", "manual"]),
                                    (2, "needs a scenario", ["--players", "human"])]:
            with self.subTest(args):
                self.assertIn(cause, self.run_program("hm-board", *args, status=status).stderr)


if __name__ == "__main__":
    needed = (program("hm-board"), "Xvfb", "xdotool", "fc-match")
    missing = [name for name in needed if not shutil.which(name)]
    if missing:
        print("Missing:", *missing)
        sys.exit(1 if os.environ.get("HM_BOARD_REQUIRED") else 77)
    unittest.main()
