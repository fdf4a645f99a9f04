"""The package plays the games that C does."""
import json
import os
import re
import subprocess
import unittest
from pathlib import Path

import horsemusket as hm

PINNED = Path(os.environ["HM_SOURCE_DIR"], "tests/determinism/pinned.txt").read_text()
SEED = 1815


def hash_of_states(game):
    """As tests/determinism/hashes.c mixes it."""
    state, mixed = game.scenario.start(), 0
    for action in game.history:
        state = state.apply(action)
        for byte in b"%x," % state.hash:
            mixed = (mixed ^ byte) * 0x100000001b3 % 2**64
    return f"{(mixed ^ mixed >> 32) % 2**32:08x}"


class Pinned(unittest.TestCase):
    def test_fingerprints(self):
        self.assertEqual({name: f"{hm.Scenario(name).fingerprint:016x}"
                          for name in hm.Scenario.bundled()},
                         dict(re.findall(r"(\S+): fingerprint (\w+)", PINNED)))

    def test_games(self):
        games = re.findall(r"(\S+) (random|greedy): steps (\d+), states (\w+)", PINNED)
        self.assertGreater(len(games), len(hm.Scenario.bundled()))
        for name, player, steps, states in games:
            with self.subTest(name=name, player=player):
                game = hm.Game(name, SEED, player)
                self.assertEqual((len(game.history), hash_of_states(game)), (int(steps), states))


class Batches(unittest.TestCase):
    def simulate(self, **options):
        return hm.simulate("operational/hex", 7, "greedy,random", seed=5, swap=True, **options)

    def test_a_batch_is_that_of_hm_sim(self):
        printed = subprocess.run(
            [Path(os.environ["HM_BIN_DIR"], "hm-sim"), "operational/hex", "--games", "7", "--seed",
             "5", "--players", "greedy,random", "--swap", "--json"],
            check=True, capture_output=True)
        self.assertEqual(self.simulate().data, json.loads(printed.stdout))

    def test_shards_merge_to_the_whole_and_none_may_be_missing_or_repeated(self):
        parts = [self.simulate(shard=number, shards=3) for number in (3, 1, 2)]
        self.assertEqual(hm.Tally.merge(parts), self.simulate())
        with self.assertRaisesRegex(hm.InvalidInput, "part 2 of 3"):
            hm.Tally.merge(parts[:2])
        for wrong in (parts + parts[:1], []):
            self.assertRaises(hm.InvalidInput, hm.Tally.merge, wrong)
