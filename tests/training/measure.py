#!/usr/bin/python3
"""Measures a bot against other bots, or against the scripted styles.

    measure.py BUILD BOT OPPONENTS BATTLES [--games N]

OPPONENTS are bots' or styles' names, with commas between, or `styles` for them all. BATTLES is a
scenario, or the name of a rule set for generated battles from seeds that training never draws.
Seats are swapped, and a draw counts half. Against `passing` it counts only wins, and only from
seats in which passing too would not win.
"""
import argparse
from pathlib import Path

from arena import Arena, Player
from network import styles


def measure(arena: Arena, bot: Player, opponent: Player, battles: str, games: int,
            must_attack: bool) -> list[float]:
    is_generated = "/" not in battles and "." not in battles
    scores: list[float] = []
    pair = 0
    while len(scores) < games:
        pair += 1
        table = arena.generate(battles, pair) if is_generated else arena.open(battles)
        for seat in (0, 1):
            if not must_attack:
                scores.append(arena.score(table, bot, opponent, seat, pair))
            elif arena.score(table, opponent, opponent, seat, pair) < 1:
                scores.append(float(arena.score(table, bot, opponent, seat, pair) == 1))
        arena.close(table)
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    for name in ("bot", "opponents", "battles"):
        parser.add_argument(name)
    parser.add_argument("--games", type=int, default=100)
    given = parser.parse_args()
    arena = Arena(given.build)
    is_generated = "/" not in given.battles and "." not in given.battles
    names = arena.input_names(arena.generate(given.battles, 1) if is_generated
                              else arena.open(given.battles))
    scripted = styles(arena, names, "trained-against") | styles(arena, names, "left-out")
    opponents = given.opponents.split(",")
    if opponents == ["styles"]:
        opponents = [name for name in scripted if name not in ("greedy", "passing")]
    for name in opponents:
        scores = measure(arena, Player(bot=given.bot), scripted.get(name, Player(bot=name)),
                         given.battles, given.games, name == "passing")
        print(f"{given.battles}: {given.bot} against {name}: {sum(scores) / len(scores):.1%}"
              f" in {len(scores)} games, {scores.count(0.5)} drawn", flush=True)


if __name__ == "__main__":
    main()
