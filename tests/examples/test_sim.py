"""hm-sim's results."""
import csv
import json
import os
import pty
import shutil
import signal
import subprocess
import unittest
from collections import Counter
from pathlib import Path
from typing import Any, Dict, List

from programs import BASIC, DUEL, ProgramTest, program

BATCH = ("--games", "30", "--seed", "7", "--swap", "--players", "greedy,search:0")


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

    def rows(self, *args: str) -> List[Dict[str, str]]:
        return list(csv.DictReader(self.run_program("hm-sim", "--csv", *args).stdout.splitlines()))

    def test_threads_change_nothing(self) -> None:
        for form in ("--json", "--csv"):
            one, five = (self.run_program("hm-sim", self.file(DUEL), "--games=400", "--seed=1",
                                          form, "--threads", count).stdout for count in "15")
            self.assertEqual(one, five)

    def test_the_totals_are_those_of_the_rows(self) -> None:
        results, rows = self.results(*BATCH), self.rows(BASIC, *BATCH)
        turns = [int(row["turns"]) for row in rows]
        self.assertEqual([int(row["game"]) for row in rows], list(range(1, 31)))
        self.assertEqual(results["endings"], Counter(row["ending"] for row in rows))
        self.assertEqual([results[key] for key in ("turns", "shortest", "longest")],
                         [sum(turns), min(turns), max(turns)])
        self.assertEqual(results["first_mover_wins"],
                         sum(row["winner"] == row["first_mover"] for row in rows))
        for side in range(2):
            self.assertEqual(results["side_wins"][side],
                             sum(row["winner"] == results["sides"][side] for row in rows))
            self.assertEqual(results["wins"][side],
                             sum(row["winning_player"] == results["players"][side] for row in rows))
            self.assertEqual(sum(of["lost"] for of in results["losses"] if of["side"] == side),
                             sum(int(row[f"lost_{side + 1}"]) for row in rows))

    def test_ten_wins_of_ten_have_wilsons_interval(self) -> None:
        """With every game won, the lower bound is n / (n + 1.96^2)."""
        results = self.results("--games=10", "--seed=1", "--players=greedy,random")
        self.assertEqual(results["win_shares"], [{"share": 1, "low": 0.7225, "high": 1},
                                                 {"share": 0, "low": 0, "high": 0.2775}])

    def test_the_first_mover_and_the_units_fielded_are_the_scenarios(self) -> None:
        results = self.results("--games=20", "--set=first=Red", scenario=self.file(DUEL))
        self.assertEqual(results["first_mover_wins"], results["side_wins"][1])
        self.assertEqual([(loss["side"], loss["type"], loss["fielded"])
                          for loss in results["losses"]],
                         [(0, "cavalry", 20), (0, "infantry", 20), (1, "infantry", 40)])

    def test_a_name_cannot_be_a_formula(self) -> None:
        name = '=SUM("a",1)'
        row, = self.rows(self.file(DUEL), "--games=1", "--set", f"sides.1.name='{name}'")
        self.assertEqual(row["side_2"], "'" + name)

    def test_any_game_can_be_had_as_a_save(self) -> None:
        save = self.file("", "game.yaml")
        row = self.rows(BASIC, *BATCH)[11]
        self.assertEqual(self.rows(BASIC, *BATCH, "--game=12", "--save", save), [row])
        end, = self.replies(save)
        self.assertEqual("0x" + end["hash"], row["hash"])

    def parts(self, *shards: str, seed: str = "7") -> str:
        return "".join(self.run_program("hm-sim", BASIC, *BATCH, "--seed", seed, "--json",
                                        "--shard", shard).stdout for shard in shards)

    def test_shards_merge_to_the_whole_in_any_order(self) -> None:
        first, rest = self.file(self.parts("3/4")), self.parts("1/4", "0/4", "2/4")
        for form in ("", "--json"):
            self.assertEqual(self.run_program("hm-sim", "--merge", first, "-", *form.split(),
                                              typed=rest).stdout,
                             self.run_program("hm-sim", BASIC, *BATCH, *form.split()).stdout)

    @unittest.skipUnless(shutil.which("parallel") or os.environ.get("CI"), "needs GNU parallel")
    def test_shards_run_under_gnu_parallel(self) -> None:
        parts = subprocess.run(["parallel", program("hm-sim"), BASIC, *BATCH, "--threads=1",
                                "--json", "--shard={}/3", ":::", "1", "2", "3"],
                               capture_output=True, check=True, timeout=120).stdout
        merged = self.run_program("hm-sim", "--merge", "--json", "-", typed=parts).stdout
        self.assertEqual(json.loads(merged), self.results(*BATCH))

    def test_parts_that_are_not_one_whole_batch_are_refused(self) -> None:
        first = self.parts("1/2")
        for cause, parts in (("2/2 is missing", first), ("1/2 comes twice", first + first),
                             ("--seed", first + self.parts("2/2", seed="8")),
                             ("cut short", first[:200]), ("no part", ""), ("'shards'", "{}"),
                             ("'games'", first.replace('"games":15', '"games":14'))):
            refusal = self.run_program("hm-sim", "--merge", "-", typed=parts, status=1)
            self.assertIn(cause, refusal.stderr)
            self.assertEqual(refusal.stdout, "")

    def test_options_that_make_no_sense_are_refused(self) -> None:
        for cause, args in (("--shard", "--shard=3/2"), ("--shard", "--shard=1"),
                            ("--csv", "--json --csv"), ("--game", "--save=x"),
                            ("--seed", "--game=1"), ("--merge", "--merge"),
                            ("period", "--round-robin=all"), ("two", "--round-robin=basic/small")):
            self.assertIn(cause, self.run_program("hm-sim", BASIC, "--games=1", *args.split(),
                                                  status=2).stderr)

    def test_a_terminal_sees_progress_and_ctrl_c_gives_the_games_so_far(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([program("hm-sim"), BASIC, "--games=900", "--seed=1", "--json",
                               "--players=search:200"], stdout=subprocess.PIPE,
                              stderr=terminal) as running:
            os.close(terminal)
            shown = b""
            while b"] 2/900" not in shown:
                shown += os.read(screen, 4096)
            running.send_signal(signal.SIGINT)
            partial = json.loads(running.communicate(timeout=120)[0])
        self.assertEqual(running.returncode, 130)
        self.assertLess(partial["games"], 900)
        whole = self.results("--games", str(partial["games"]), "--seed=1", "--players=search:200")
        self.assertEqual(partial, {**whole, "planned": 900})

    def test_weights_go_to_the_first_player_whatever_its_seat(self) -> None:
        idle = self.file("{format: 1, rules: checkerboard, policy: {inputs: {action-acts: -8191,"
                         " action-gain: 0, change-route: 0, change-taking: 0}}}", "idle.yaml")
        results = self.results("--games=4", "--seed=1", "--swap", "--players=greedy,greedy",
                               f"--weights={idle}")
        self.assertEqual(results["wins"], [0, 4])
        batch = [BASIC, "--games=1", "--seed=1", f"--weights={idle}"]
        self.assertRegex(self.run_program("hm-sim", *batch).stdout,
                         r"\n +0 .* won by greedy, with the weights given, as")
        self.assertIn("--shard takes no --weights",
                      self.run_program("hm-sim", *batch, "--shard=1/2", status=2).stderr)

    def test_weights_that_cannot_be_used_are_refused(self) -> None:
        other = self.file("{format: 1, rules: onehour, policy: {}}", "other.yaml")
        for players, file, cause in (("greedy", other, "are for the rules 'onehour'"),
                                     ("greedy", other + ".absent", "other.yaml.absent"),
                                     ("random", other, "takes no weights")):
            with self.subTest(cause=cause):
                refusal = self.run_program("hm-sim", BASIC, "--games=2", f"--players={players}",
                                           f"--weights={file}", status=1)
                self.assertIn(cause, refusal.stderr)

    def test_a_round_robin_plays_each_pair_from_both_seats(self) -> None:
        tiny = Path(self.file("{format: 1, kind: army, rules: checkerboard, name: Picket,"
                              " pieces: {infantry: 1}}", "tiny.yaml"))
        league = self.results("--games=2", "--seed=1", f"--round-robin=france,{tiny},russia",
                              scenario="checkerboard/napoleonic")["armies"]
        self.assertEqual([(army["army"], army["games"]) for army in league],
                         [("napoleonic/france", 8), (str(tiny), 8), ("napoleonic/russia", 8)])
        self.assertEqual(league[1]["score"]["share"], 0)
        self.assertEqual(sum(army["score"]["share"] for army in league), 1.5)

    def test_a_round_robin_of_all_takes_the_periods_armies(self) -> None:
        table = self.run_program("hm-sim", "checkerboard/war-of-1812", "--games=1",
                                 "--round-robin=all").stdout
        self.assertEqual(sorted(line.split()[-1] for line in table.splitlines()[3:]),
                         ["war-of-1812/britain", "war-of-1812/united-states"])


if __name__ == "__main__":
    unittest.main()
