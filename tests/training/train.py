#!/usr/bin/python3
"""Trains a rule set's networks by self-play, and writes them if they beat those that it had.

    train.py BUILD RULES [--games N] [--scenario MOD]... [--start FILE] [--out FILE]
"""
import argparse
import os
import time
from collections import defaultdict
from pathlib import Path
from typing import Optional

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are too small to share out

import numpy as np  # noqa: E402
import yaml  # noqa: E402

from arena import Arena, Lessons, Player  # noqa: E402
from learning import fit_policy, fit_value  # noqa: E402
from network import Weights, styles  # noqa: E402
from variety import DATA, Variety  # noqa: E402

CHOICES_A_ROUND = 6000
BATTLES_AT_HAND, GAMES_A_BATTLE = 48, 6
SELF_PLAY_SHARE, EARLIER_SHARE = 0.6, 0.1
POLICY_RATE, VALUE_RATE = 0.006, 0.003
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.4, 0.25
REPORTS = 10
GATE_SEEDS = 1 << 40  # and up; training draws its battles' seeds from below


class Training:
    def __init__(self, arena: Arena, given: argparse.Namespace) -> None:
        self.arena = arena
        self.rules: str = given.rules
        self.variety = Variety(arena, given.rules, given.points)
        self.rate: float = given.rate
        self.named_share: float = given.share
        self.rng = np.random.default_rng(given.seed)
        self.named = [arena.open(name) for name in given.scenario]
        self.battles = [self.generate() for _ in range(BATTLES_AT_HAND)]
        self.names = arena.input_names(self.battles[0])
        self.weights = Weights(arena, self.names)
        self.styles = styles(arena, self.names, "trained-against")
        self.earlier: list[Player] = []
        self.scores: dict[str, list[float]] = defaultdict(list)
        self.games = 0

    def generate(self) -> int:
        return self.variety.battle(int(self.rng.integers(1 << 20, GATE_SEEDS)))

    def next_table(self) -> int:
        if self.named and self.rng.random() < self.named_share:
            return self.named[self.rng.integers(len(self.named))]
        if self.games % GAMES_A_BATTLE == 0:
            self.arena.close(self.battles.pop(0))
            self.battles.append(self.generate())
        return self.battles[self.rng.integers(len(self.battles))]

    def next_opponent(self, learner: Player) -> tuple[str, Player]:
        lot = self.rng.random()
        if lot < SELF_PLAY_SHARE:
            return "itself", learner
        if lot < SELF_PLAY_SHARE + EARLIER_SHARE and self.earlier:
            return "earlier", self.earlier[self.rng.integers(len(self.earlier))]
        name = str(self.rng.choice(list(self.styles)))
        return name, self.styles[name]

    def run(self, games: int) -> None:
        lessons, began, reports = Lessons(self.arena, 2 * CHOICES_A_ROUND), time.process_time(), 0
        while self.games < games:
            done = self.games / games
            temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * done
            learner = Player(weights=self.weights.packed(), temperature=temperature, learns=True)
            lessons.clear()
            while lessons.ledger.choice_count < CHOICES_A_ROUND and self.games < games:
                name, opponent = self.next_opponent(learner)
                self.scores[name].append(self.arena.score(
                    self.next_table(), learner, opponent, int(self.rng.integers(2)),
                    int(self.rng.integers(1 << 62)), lessons))
                self.games += 1
            pace = self.rate * min(1.02 - done, 0.1 + 20 * done)
            error = fit_value(self.weights.value, self.arena, lessons, VALUE_RATE * pace, self.rng)
            fit_policy(self.weights.policy, self.arena, lessons, temperature,
                       POLICY_RATE * pace * temperature / FIRST_TEMPERATURE, self.rng)
            if self.games * REPORTS // games > reports:
                reports = self.games * REPORTS // games
                self.earlier.append(Player(weights=self.weights.packed()))
                told = " ".join(f"{name} {np.mean(scores):.0%}"
                                for name, scores in sorted(self.scores.items())
                                if name != "itself")
                seconds = time.process_time() - began
                print(f"{self.games} games, {seconds:.0f} s, error {error:.3f}:", told, flush=True)
                self.scores.clear()

    def score_against(self, holder: Player, games: int) -> float:
        """On battles that it has not met, and on the named ones in their usual share."""
        challenger, total = Player(weights=self.weights.packed()), 0.0
        for pair in range(games // 2):
            is_named = self.named and self.rng.random() < self.named_share
            table = (self.named[pair % len(self.named)] if is_named
                     else self.arena.generate(self.rules, GATE_SEEDS + pair))
            total += sum(self.arena.score(table, challenger, holder, seat, pair) for seat in (0, 1))
            if not is_named:
                self.arena.close(table)
        return total / (games // 2 * 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="a build folder, with the tests built")
    parser.add_argument("rules")
    parser.add_argument("--games", type=int, default=20000)
    parser.add_argument("--scenario", action="append", default=[],
                        help="a battle of two sides to play as well as generated ones")
    parser.add_argument("--share", type=float, default=0.25, help="of the games that those get")
    parser.add_argument("--points", type=int, default=0,
                        help="of a typical generated army; small ones are quicker to learn from")
    parser.add_argument("--start", type=Path, help="weights to go on from, in place of greedy's")
    parser.add_argument("--rate", type=float, default=1.0,
                        help="of learning; a third suits weights that are already good")
    parser.add_argument("--out", type=Path, help="by default, the bundled file in data/")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--gate", type=int, default=200,
                        help="games against the weights in --out, or else --start")
    given = parser.parse_args()
    out: Path = given.out or DATA / given.rules / "weights.yaml"
    arena = Arena(given.build)
    training = Training(arena, given)
    recipe = " ".join([f"train.py BUILD {given.rules} --games {given.games} --seed {given.seed}"]
                      + [f"--rate {given.rate}"] * (given.rate != 1)
                      + [f"--points {given.points}"] * (given.points > 0)
                      + [f"--share {given.share}"] * bool(given.scenario)
                      + [f"--scenario {name}" for name in given.scenario])
    start: Optional[Path] = given.start
    if start:
        training.weights.read(start)
        recipe = f"{yaml.safe_load(start.read_text(encoding='utf-8')).get('recipe')}; then {recipe}"
    for network in training.weights.parts().values():
        network.wake([bool(name) for name in training.names], training.rng)
    holder = Weights(arena, training.names)
    to_beat = out if out.exists() else start
    if to_beat:
        holder.read(to_beat)
    training.run(given.games)
    score = training.score_against(Player(weights=holder.packed()), max(given.gate, 2))
    print(f"{score:.1%} against {to_beat or 'greedy'}")
    if score <= 0.5:
        raise SystemExit("The weights are no better, and were not written.")
    training.weights.write(out, given.rules, recipe)


if __name__ == "__main__":
    main()
