"""A game, as a host plays it."""
import copy
import gc
import gettext
import os
import pickle
import subprocess
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path
from xml.etree import ElementTree

import horsemusket as hm
from skirmish import SKIRMISH

ROOT = Path(os.environ["HM_SOURCE_DIR"])
COPIES = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


def skirmish(**options):
    return hm.Game.parse(SKIRMISH, **{"seed": 1, **options})


def finish(game):
    while not game.result:
        game.step()
    return game


class Playing(unittest.TestCase):
    def test_dice_roll_themselves_in_every_rule_set(self):
        scenarios = {name.split("/")[0]: name for name in hm.Scenario.bundled()}
        self.assertEqual(set(scenarios), set(hm.rule_sets()))
        for name in scenarios.values():
            with self.subTest(name):
                game, rng = hm.Game(name, seed=1), hm.Rng(1)
                while not game.result:
                    self.assertGreaterEqual(game.to_act, 0)
                    game.play(game.state.pick(rng))
                self.assertIn("ended", [event.kind for event in game.events])
                self.assertIn(hm.DICE, [action.actor for action in game.history])
                self.assertEqual((game.to_act, game.prompt, game.legal), (None, None, []))

    def test_a_move_is_told_with_its_places_and_path(self):
        game = skirmish()
        d3, c3 = game.place("d3"), game.place("c3")
        (moved,) = [event for event in game.play("move foot c3") if event.kind == "moved"]
        self.assertEqual((moved.unit, moved.origin, moved.place, moved.path),
                         (game.unit("foot").id, d3.index, c3.index, (d3.at, c3.at)))
        self.assertEqual(moved.message.args["unit"], moved.unit)
        self.assertIn("c3", str(moved))
        self.assertEqual(game.unit("foot").place, c3.index)

    def test_a_refusal_names_its_rule_and_changes_nothing(self):
        game = skirmish()
        game.play("move horse g3")
        before = game.save(), game.state, game.events
        with self.assertRaises(hm.IllegalAction) as caught:
            game.play("move foot e4")
        self.assertEqual((game.save(), game.state, game.events), before)
        for refusal in [caught.exception, *(each(caught.exception) for each in COPIES)]:
            self.assertIsInstance(refusal, hm.IllegalAction)
            self.assertEqual(refusal.rule, "checkerboard.no-diagonals")
            self.assertEqual(refusal.details["place"], game.place("e4").index)
            self.assertIn("diagonally", str(refusal))

    def test_bad_input_is_named(self):
        for kind, words, call in [
                (hm.InvalidInput, "dance", lambda: skirmish().play("dance")),
                (hm.InvalidInput, "null", lambda: skirmish().play("end\0 and more")),
                (TypeError, "int", lambda: skirmish().play(3)),
                (hm.InvalidInput, "seed", lambda: skirmish(seed=-1)),
                (hm.InvalidInput, "seed", lambda: skirmish(seed=2**64)),
                (TypeError, "float", lambda: skirmish(seed=1.5)),
                (TypeError, "Language", lambda: skirmish(language="fr")),
                (TypeError, "Language", lambda: skirmish().svg("Red")),
                (TypeError, "Path", lambda: hm.Game.parse(Path("battle.yaml"))),
                (TypeError, "Rng", lambda: skirmish().state.pick(1)),
                (TypeError, "a unit", lambda: skirmish().unit(skirmish().side(0))),
                (TypeError, "Position", lambda: hm.Bot("operational/hex").choose(None)),
                (hm.InvalidInput, "no place 0",
                 lambda: hm.State("onehour/pitched-battle").place(0)),
                (hm.InvalidInput, "names nothing",
                 lambda: skirmish().attributes(hm.State("operational/hex").all_units[-1])),
                (hm.InvalidInput, "wizard", lambda: skirmish(players="human,wizard")),
                (hm.InvalidInput, "nobody", lambda: skirmish().unit("nobody")),
                (hm.InvalidInput, "unit", lambda: skirmish().unit(2**32)),
                (hm.InvalidInput, "side", lambda: skirmish().view(2)),
                (hm.InvalidInput, "overrides",
                 lambda: hm.Game(skirmish().scenario, overrides={"first": "Red"})),
                (hm.IllegalAction, "over", lambda: finish(skirmish()).play("end")),
                (OSError, "missing.yaml", lambda: hm.Game(Path("missing.yaml")))]:
            with self.subTest(words), self.assertRaisesRegex(kind, words):
                call()

    def test_a_bot_answers_until_the_person_is_awaited(self):
        game = skirmish(players=["human", "greedy"])
        while game.turn == 1:
            game.play("end")
        self.assertEqual((game.to_act, game.players), (0, ["human", "greedy"]))
        self.assertIn(1, [action.actor for action in game.history])

    def test_manual_dice_and_their_odds(self):
        game = skirmish(manual_dice=True)
        game.play("end")
        self.assertEqual([outcome.probability for outcome in game.odds("attack foot d5")],
                         [Fraction(4, 6), Fraction(1, 6), Fraction(1, 6)])
        game.play("attack foot d5")
        self.assertEqual((game.to_act, game.prompt.faces), (hm.DICE, 6))
        game.play("roll 6")
        self.assertEqual(game.unit("picket").status, "lost")
        self.assertEqual([unit.name for unit in game.units], ["foot", "horse"])
        self.assertEqual(game.result.winner, game.side("Blue").index)

    def test_undo_and_redo_stop_where_a_person_acts(self):
        game = skirmish(players="human,random")
        self.assertFalse(game.undo())
        while game.turn == 1:
            before = game.state
            game.play("end")
        after = game.state
        self.assertTrue(game.undo())
        self.assertEqual((game.state, game.events), (before, []))
        for each in [game.copy(), game]:
            self.assertTrue(each.redo())
            self.assertEqual(each.state, after)
            self.assertFalse(each.redo())

    def test_the_first_hint_is_what_the_stand_in_plays(self):
        game = skirmish()
        hints = game.hints(2)
        self.assertEqual([game.is_legal(hint.action) for hint in hints], [True, True])
        game.step()
        self.assertEqual(game.history, [hints[0].action])

    def test_hints_say_why_there_are_none(self):
        game = skirmish(manual_dice=True)
        game.play("end")
        for action, cause in [("attack foot d5", "a die is due"), ("roll 6", "the game is over")]:
            game.play(action)
            for ask in (game.hints, lambda: hm.Bot(game.scenario).choose(game)):
                self.assertRaisesRegex(hm.Unavailable, cause, ask)

    def test_a_game_in_slices_is_the_same_game(self):
        game, events = skirmish(players="search:200", auto=False), []
        self.assertEqual(game.awaits, "bot")
        while game.awaits != "nothing":
            if game.think(50) == 0:
                events += game.step()
        self.assertEqual(events, skirmish(players="search:200").events)
        self.assertEqual(game.summary()[0].message.key, "summary.side")

    def test_seeking_keeps_the_steps_to_come_and_so_does_a_copy(self):
        game = skirmish(players="random")
        end, last = game.state, game.steps.last
        game.seek(0)
        for each in (game.copy(), game):
            self.assertEqual((each.state, each.steps), (game.scenario.start(), (0, 0, last)))
            each.seek(last)
            self.assertEqual(each.state, end)
        self.assertRaisesRegex(hm.InvalidInput, "step", game.seek, last + 1)

    def test_standing_orders_answer_a_move_that_awaits_a_reaction(self):
        game = hm.Game("crossfire/first-volley", seed=1)
        while not (reactions := [each for each in game.legal if each.distance is not None]):
            game.step()
        self.assertGreater(len(game.path), 1)
        self.assertTrue(any(first <= reactions[0].distance <= last
                            for first, last in game.stretches(reactions[0])))
        side, step = game.to_act, game.steps.present
        with self.assertRaises(hm.InvalidInput) as caught:
            game.set_orders(side, "bot any\nsometimes any")
        self.assertEqual(caught.exception.line, 2)
        game.set_orders(side, f"never {game.scenario.decisions[0]}")
        self.assertEqual((game.orders(side), game.history[step].intent), ("never any\n", "pass"))

    def test_what_an_interface_asks(self):
        game = skirmish()
        route = game.route("move foot a3")
        self.assertEqual((route.turns, str(route.first)), (3, "move foot c3"))
        self.assertEqual(game.threats("foot", place="h1"), [])
        self.assertEqual(game.survey("foot")[game.place("d3").index].unit, game.unit("picket").id)
        self.assertIn("prospect.headquarters",
                      [event.message.key for event in game.briefing(game.side("Blue"))])
        (move,) = [verb for verb in game.scenario.verbs if verb.name == "move"]
        self.assertEqual((move.intent, move.roles), ("move", ("unit", "place")))
        self.assertEqual((game.reach("foot"), game.arc("foot"), game.path, game.factors()),
                         ([], [], [], []))
        game.play("end")
        self.assertEqual(game.factors("attack foot d5")[0].kind, "dice")
        plane = hm.Game("onehour/bridge", seed=1)
        self.assertGreater(min(len(plane.reach("line1")), len(plane.arc("line1"))), 2)
        self.assertEqual(plane.threats("line1", at=plane.unit("line1").at, facing=0),
                         plane.threats("line1"))

    def test_a_game_draws_only_what_its_viewer_sees(self):
        game = hm.Game("raid/horse-soldiers", seed=1, viewer=hm.SPECTATOR)
        view = game.view(hm.SPECTATOR)
        self.assertEqual((game.svg(), str(game), game.json()), (view.svg(), str(view), view.json()))
        self.assertNotEqual(game.svg(), game.state.svg())
        self.assertNotIn("legal", game.json())

    def test_a_viewer_is_told_only_what_it_may_know(self):
        whole, told = (hm.Game("raid/horse-soldiers", 1, "random", viewer=viewer)
                       for viewer in (hm.UMPIRE, "Union"))
        self.assertEqual(whole.state, told.state)
        self.assertLess(len(told.events), len(whole.events))
        self.assertLess(len(told.story()), len(told.story(hm.UMPIRE)))
        self.assertEqual(told.copy().story(), whole.story("Union"))

    def test_a_campaign_goes_into_its_battles_and_out_again(self):
        game = hm.Game("raid/horse-soldiers", seed=1,
                       overrides={"options": {"battles": "checkerboard"}})
        while game.scenario.rules == "raid":
            game.step()
        self.assertEqual((game.scenario.rules, game.table.layout), ("checkerboard", "squares"))
        game.play(game.legal[0])
        twin = pickle.loads(pickle.dumps(game))
        for each in (game, twin):
            while each.scenario.rules != "raid":
                each.step()
        self.assertEqual(twin.state, game.state)

    def test_a_battle_is_followed_by_the_events_of_its_report(self):
        game = hm.Game("raid/horse-soldiers", seed=1,
                       overrides={"options": {"battles": "checkerboard"}})
        for rules in ("raid", "checkerboard"):
            while game.scenario.rules == rules:
                game.step()
        state, replayed = game.scenario.start(), []
        for action in game.history:
            state, events = state.step(action)
            replayed += events
        report = game.events[[event.kind for event in game.events].index("ended") + 1:]
        self.assertTrue(report)
        self.assertEqual(report, replayed[-len(report):])

    def test_bytes_and_overrides_are_parsed(self):
        data = SKIRMISH.encode("utf-16")
        self.assertEqual(hm.Game.parse(data).scenario, hm.Scenario.parse(data))
        self.assertEqual(hm.Scenario.check(data), [])
        self.assertEqual(skirmish(overrides={"first": "Red"}).to_act, 1)

    def test_threads_may_share_a_game(self):
        shared, alone = (hm.Game("checkerboard/basic", seed=1) for _ in range(2))
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: shared.step(), range(100)))
        for _ in range(100):
            alone.step()
        self.assertEqual(shared.history, alone.history)


class Keeping(unittest.TestCase):
    def test_a_copy_goes_its_own_way_with_the_same_dice(self):
        for duplicate in COPIES:
            game = skirmish(players="human,greedy", seed=None)
            game.play("move horse g3")
            twin, before = duplicate(game), game.state
            self.assertEqual((twin.seed, twin.events), (game.seed, game.events))
            finish(twin)
            self.assertEqual(game.state, before)
            self.assertEqual(finish(game).history, twin.history)

    def test_a_save_resumes_from_a_file(self):
        game = skirmish(seed=2**64 - 1)
        game.play("move horse g3")
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "déjà vu.yaml")
            game.save(path)
            resumed = hm.Game.load(path)
            self.assertEqual((resumed.seed, resumed.history), (2**64 - 1, game.history))
            self.assertEqual(hm.Game(path, seed=5).seed, 5)
            with self.assertRaises(hm.FileError):
                game.save(Path(folder, "no folder", "save.yaml"))

    def test_a_save_whose_history_is_false_resumes_with_a_warning(self):
        game = skirmish()
        game.play("move horse g3")
        with self.assertWarnsRegex(UserWarning, "history"):
            resumed = hm.Game.parse(game.save().replace("move horse g3", "move horse g4"))
        self.assertEqual((resumed.state, resumed.history), (game.state, []))
        self.assertEqual((game.verify(), resumed.verify().rule[:8]), (None, "history."))

    def test_what_a_game_gave_outlives_it(self):
        game = skirmish()
        state, action = game.state, game.action("move foot c3")
        del game
        gc.collect()
        self.assertEqual(state.apply(action).unit("foot").place, state.place("c3").index)


class Showing(unittest.TestCase):
    def test_jupyter_gets_a_picture(self):
        game = skirmish()
        for shown in (game, game.state):
            picture = ElementTree.fromstring(shown._repr_svg_())
            self.assertEqual(picture.tag, "{http://www.w3.org/2000/svg}svg")
            self.assertIn("Café <&> skirmish", "".join(picture.itertext()))

    def test_text_json_and_html(self):
        game = skirmish()
        self.assertIn("picket", str(game))
        self.assertEqual(game.json()["legal"], [str(action) for action in game.legal])
        game.play("move foot c3")
        self.assertTrue(game.html().startswith("<!DOCTYPE html>"))
        self.assertIn("c3", game.story())

    def test_a_catalogue_translates_refusals_and_plurals(self):
        compiled = subprocess.run(["msgfmt", "-o", "-", ROOT / "examples/locale/pl.po"],
                                  check=True, stdout=subprocess.PIPE).stdout
        with tempfile.TemporaryFile() as file:
            file.write(compiled)
            file.seek(0)
            catalogue = gettext.GNUTranslations(file)
        polish = hm.Language.gettext(catalogue)
        english, refusal = (skirmish(language=each).copy().check("move foot e4")
                            for each in (None, polish))
        self.assertEqual(refusal.rule, english.rule)
        self.assertNotEqual(refusal.message, english.message)
        key, text = next(key[0] for key in catalogue._catalog
                         if isinstance(key, tuple) and key[0].endswith("\4form")).split("\4")
        self.assertEqual([polish.translate(key, text, count) for count in (1, 2, 5)],
                         ["0", "1", "2"])

    def test_what_a_translator_raises_reaches_the_caller(self):
        with self.assertRaises(ZeroDivisionError):
            skirmish().text(hm.Language(lambda key, english, count: 1 / 0))
