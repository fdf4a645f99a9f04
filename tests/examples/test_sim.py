"""hm-sim's results."""
import json
import unittest
from typing import Any

from programs import BASIC, DUEL, ProgramTest


class Sim(ProgramTest):
    def results(self, *args: str, scenario: str = BASIC) -> Any:
        return json.loads(self.run_program("hm-sim", scenario, "--json", *args).stdout)

    def test_every_game_is_won_or_drawn(self) -> None:
        results = self.results("--games", "3", "--seed", "1")
        self.assertEqual(results["games"], 3)
        self.assertEqual(sum(results["wins"]) + results["draws"], 3)
        self.assertGreater(results["decisions"], 3)

    def test_the_seed_decides_the_games_and_is_told_when_picked(self) -> None:
        duel = self.file(DUEL)
        first = self.results("--games", "4", "--players", "random", scenario=duel)
        again = self.results("--games", "4", "--players", "random", "--seed", first["seed"],
                             scenario=duel)
        other = self.results("--games", "4", "--players", "random", "--seed",
                             str(int(first["seed"]) + 1), scenario=duel)
        self.assertEqual(first, again)
        self.assertNotEqual(first["digest"], other["digest"])

    def test_wins_follow_the_players_when_seats_are_swapped(self) -> None:
        for players, greedy in (("greedy,random", 0), ("random,greedy", 1)):
            results = self.results("--games", "6", "--seed", "1", "--swap", "--players", players)
            self.assertGreater(results["wins"][greedy], 3)

    def test_swapping_changes_who_sits_where(self) -> None:
        common = ("--games", "2", "--seed", "1", "--players", "greedy,random")
        self.assertNotEqual(self.results(*common)["digest"],
                            self.results(*common, "--swap")["digest"])

    def test_the_table_names_each_player_with_its_side(self) -> None:
        table = self.run_program("hm-sim", self.file(DUEL), "--games=1", "--players=random,greedy",
                                 "--set", "sides.1.name=Rouge").stdout
        self.assertIn("random as Blue", table)
        self.assertIn("greedy as Rouge", table)


if __name__ == "__main__":
    unittest.main()
