"""Computer players."""
from __future__ import annotations

import copy
import threading
from dataclasses import dataclass
from typing import Any

from . import raw
from ._c import FilePath, encode, encode_path, fetch_all, owning, within
from .action import Action, Rng
from .errors import Unavailable, check
from .language import attempt
from .position import Position
from .scenario import Scenario, as_scenario
from .state import handle_under

BotHandle = owning(raw.hm_bot, raw.hm_bot_free)


@dataclass(frozen=True)
class Hint:
    action: Action
    gain: int  # over the action that was rated best at first sight; a win is 10,000
    trials: int


def require_decision(position: Position) -> None:
    if position.to_act is None or position.to_act < 0:
        raise Unavailable("the game is over" if position.to_act is None else "a die is due")


class Bot:
    """`random`, `easy`, `fair`, `greedy`, `search`, `search:quick`, `search:deep` or `search:N`.

    It looks only at its own side's view, whatever position it is given.
    """

    def __init__(self, scenario: Scenario | FilePath, name: str = "search", seed: int = 0,
                 weights: FilePath | None = None) -> None:
        self.scenario, self.name, self.weights = as_scenario(scenario), name, weights
        self.rng = Rng(seed)
        self._handle, self._lock = BotHandle(), threading.Lock()
        attempt(raw.hm_bot_new, self._handle, self.scenario.handle, encode(name))
        if weights is not None:
            attempt(raw.hm_bot_load_weights, self._handle, encode_path(weights), None)

    def choose(self, position: Position) -> Action:
        """A legal action for the side to act."""
        return self.hints(position, 1)[0].action

    def hints(self, position: Position, count: int = 3) -> list[Hint]:
        """Up to so many actions that it has in mind, its choice first."""
        count, state = within("count", count), handle_under(self.scenario, position)
        require_decision(position)
        with self._lock:
            check(raw.hm_bot_choose(raw.hm_action(), self._handle, state, self.rng.struct))
            found = fetch_all(raw.hm_hint, raw.hm_bot_hint, self._handle)
        return [Hint(Action(self.scenario, it.action), it.gain, it.trials) for it in found[:count]]

    def __repr__(self) -> str:
        return f"<Bot {self.name!r} for {self.scenario.name!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Bot, (self.scenario, self.name, 0, self.weights), {"rng": copy.copy(self.rng)}
