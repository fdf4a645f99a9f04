"""Actions, and the generator that draws them."""
from __future__ import annotations

import ctypes
from typing import Any

from . import raw
from ._c import FilePath, byte_array, bytes_of, decode, fetch, optional, text_of, uint64, within
from .language import Point, attempt
from .records import INTENTS, read_point
from .scenario import Immutable, Scenario, as_scenario

ACTION_BYTES = ctypes.sizeof(raw.hm_action)


class Action(Immutable):
    """One step of a game, from a position's `legal` or `action()`. It prints as its text.

    A part is None if the verb has no such role.
    """
    __slots__ = ("scenario", "_bytes")

    def __init__(self, scenario: Scenario, struct: raw.hm_action | bytes) -> None:
        self.scenario = scenario
        self._bytes = bytes(struct)

    @staticmethod
    def decode(scenario: Scenario | FilePath, data: bytes) -> Action:
        """Reads what `encode()` wrote, without judging whether it is legal."""
        scenario = as_scenario(scenario)
        attempt(raw.hm_action_decode, struct := raw.hm_action(), scenario.handle, *byte_array(data))
        return Action(scenario, struct)

    def encode(self) -> bytes:
        """A few bytes, which are the same on every platform."""
        return bytes_of(raw.hm_action_encode, self.scenario.handle, self.struct)

    @property
    def struct(self) -> raw.hm_action:
        """A copy, for the raw functions."""
        return raw.hm_action.from_buffer_copy(self._bytes)

    @property
    def text(self) -> str:
        return text_of(raw.hm_action_text, self.scenario.handle, self.struct)

    @property
    def actor(self) -> int:
        return self.struct.actor

    @property
    def verb(self) -> str:
        return decode(self._verb().name)

    @property
    def intent(self) -> str:
        """`move`, `attack`, `pass`, `roll`, `umpire`, `resign` or `other`, in any rule set."""
        return INTENTS[self._verb().intent]

    @property
    def unit(self) -> int | None:
        return optional(self.struct.unit) if self._has(raw.HM_ROLE_UNIT) else None

    @property
    def target(self) -> int | None:
        return optional(self.struct.target) if self._has(raw.HM_ROLE_TARGET) else None

    @property
    def place(self) -> int | None:
        return optional(self.struct.place) if self._has(raw.HM_ROLE_PLACE) else None

    @property
    def point(self) -> Point | None:
        return read_point(self.struct.point) if self._has(raw.HM_ROLE_POINT) else None

    @property
    def facing(self) -> int | None:
        return optional(self.struct.facing) if self._has(raw.HM_ROLE_FACING) else None

    @property
    def distance(self) -> int | None:
        return self.struct.distance if self._has(raw.HM_ROLE_DISTANCE) else None

    @property
    def count(self) -> int | None:
        return self.struct.count if self._has(raw.HM_ROLE_COUNT) else None

    @property
    def choice(self) -> str | None:
        return self._word(raw.HM_ROLE_CHOICE, self.struct.choice)

    @property
    def variant(self) -> str | None:
        return self._word(raw.HM_ROLE_VARIANT, self.struct.variant)

    def _verb(self) -> raw.hm_verb:
        return fetch(raw.hm_verb, raw.hm_verb_get, self.scenario.handle, self.struct.verb)

    def _has(self, role: int) -> bool:
        verb = self._verb()
        return role in verb.roles[:verb.role_count]

    def _word(self, role: int, index: int) -> str | None:
        if not self._has(role):
            return None
        return decode(raw.hm_verb_word(self.scenario.handle, self.struct.verb, role, index))

    def __eq__(self, other: object) -> bool:
        return (isinstance(other, Action) and self._bytes == other._bytes
                and self.scenario == other.scenario)

    def __hash__(self) -> int:
        return hash(self._bytes)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Action {self.text!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Action.decode, (self.scenario, self.encode())


class Rng:
    """A seeded generator that gives the same numbers on every platform, and in every language."""

    def __init__(self, seed: int = 0, stream: int = 0) -> None:
        self.struct = raw.hm_rng()
        raw.hm_rng_seed_stream(self.struct, uint64("seed", seed), uint64("stream", stream))

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1."""
        return raw.hm_rng_below(self.struct, within("bound", bound, 1, 2**32 - 1))

    def next(self) -> int:
        """The next 64 bits."""
        return raw.hm_rng_next(self.struct)

    def __getstate__(self) -> list[int]:
        return list(self.struct.state)

    def __setstate__(self, state: list[int]) -> None:
        self.struct = raw.hm_rng(tuple(state))
