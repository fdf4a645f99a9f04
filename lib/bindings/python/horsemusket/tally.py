"""Batches of games between bots, as `hm-sim` plays them."""
from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from . import raw
from ._c import FilePath, expect, fetch, owning, text_of, uint64, within
from .action import Rng
from .errors import InvalidInput, check
from .game import MatchHandle, Players, match_options
from .language import attempt
from .scenario import Scenario, as_scenario

TallyHandle = owning(raw.hm_tally, raw.hm_tally_free)


class Share(NamedTuple):
    """A share of some games, from 0 to 1, with Wilson's 95% interval."""
    mean: float
    low: float
    high: float

    @staticmethod
    def of(successes: float, games: int) -> Share:
        """A draw may count as half a success."""
        halves = within("twice the successes", round(2 * successes), 0, 2 * uint64("games", games))
        it = fetch(raw.hm_share, raw.hm_share_get, halves, games)
        return Share(it.mean, it.low, it.high)


@dataclass(frozen=True)
class Tally:
    """What a batch came to. `data` is all of it, as `hm-sim --json` prints it."""
    games: int
    players: tuple[str, ...]
    wins: tuple[int, ...]  # by player
    sides: tuple[str, ...]
    side_wins: tuple[int, ...]
    draws: int
    digest: str  # of every last position
    data: dict[str, Any] = field(hash=False, repr=False)

    @staticmethod
    def merge(parts: Iterable[Tally]) -> Tally:
        """Adds up all the shards of a batch, in any order, to just what the whole gives."""
        whole = TallyHandle()
        for part in parts:
            data = json.dumps(expect(Tally, part).data, ensure_ascii=False).encode()
            attempt(raw.hm_tally_merge, whole, data, len(data))
        if not whole:
            raise InvalidInput("there are no parts to merge")
        totals = fetch(raw.hm_tally_info, raw.hm_tally_describe, whole)
        if totals.missing:
            raise InvalidInput(f"part {totals.missing} of {totals.shards} is missing")
        return read_tally(whole)


def read_tally(tally: raw.hm_tally) -> Tally:
    data = json.loads(text_of(raw.hm_tally_json, tally))
    return Tally(data["games"], tuple(data["players"]), tuple(data["wins"]), tuple(data["sides"]),
                 tuple(data["side_wins"]), data["draws"], data["digest"], data)


def simulate(scenario: Scenario | FilePath, games: int, players: Players = "greedy", seed: int = 0,
             swap: bool = False, shard: int = 0, shards: int = 0) -> Tally:
    """Plays a batch. Each game runs without the GIL, and depends on `seed` and its number alone.

    `swap` moves the players round a seat with each game. Shard i of n `shards` plays only games
    i, i + n, i + 2n and so on, from 1, for `Tally.merge()`.
    """
    loaded = as_scenario(scenario)
    options = match_options(players, seed, raw.HM_MATCH_BOTS_ONLY)
    batch = raw.hm_tally_options(swap=bool(swap), seed=seed, games=uint64("games", games))
    batch.shards = within("shards", shards, 0, raw.HM_MAX_SHARDS)
    batch.shard = within(f"shard, of {shards} shards,", shard, min(shards, 1), shards)
    attempt(raw.hm_match_new, model := MatchHandle(), loaded.handle, options)
    check(raw.hm_tally_new(tally := TallyHandle(), model, batch))
    for number in range(batch.shard or 1, games + 1, batch.shards or 1):
        options.seed = Rng(seed, number).next()
        options.rotation = number - 1 if swap else 0
        attempt(raw.hm_match_new, match := MatchHandle(), loaded.handle, options)
        attempt(raw.hm_match_run, match)
        check(raw.hm_tally_add(tally, match, number))
    return read_tally(tally)
