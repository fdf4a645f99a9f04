"""Positions and actions as numpy arrays, and many games stepped in one call.

The manual's page on learning describes observations, indexes, masks and features.
"""
from __future__ import annotations

import ctypes
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import raw
from ._c import FilePath, expect, fetch, names, owning, uint64, within
from .action import Action
from .errors import InvalidInput, check
from .language import attempt
from .position import Position
from .records import Side
from .scenario import Scenario, as_scenario
from .state import State, handle_under

T = TypeVar("T", bound=np.generic)
EnvHandle = owning(raw.hm_env, raw.hm_env_free)


class Parts(NamedTuple):
    """Views of an observation, or of each one in an array of them."""
    values: NDArray[np.int16]  # [..., value]
    units: NDArray[np.int16]  # [..., unit, column]
    planes: NDArray[np.int16]  # [..., plane, place]


def pointer(array: NDArray[Any]) -> Any:
    """It keeps the array alive."""
    return array.ctypes.data_as(ctypes.POINTER(np.ctypeslib.as_ctypes_type(array.dtype)))


class Encoder:
    """Turns any position of a scenario into arrays, and an index back into an action."""

    def __init__(self, scenario: Scenario | FilePath) -> None:
        self._open(scenario, 0)

    def _open(self, scenario: Scenario | FilePath, games: int) -> None:
        self.scenario = as_scenario(scenario)
        self._env, self._lock = EnvHandle(), threading.Lock()
        check(raw.hm_env_new(self._env, self.scenario.handle, games))
        self._shape = shape = fetch(raw.hm_env_info, raw.hm_env_describe, self._env)
        self.observation_size, self.action_count = shape.observation, shape.actions
        self.fixed = bool(shape.fixed)  # whether an index is always the same action
        self.value_names, self.unit_column_names, self.plane_names, self.feature_names = (
            names(partial(raw.hm_env_name, self._env, kind)) for kind in
            (raw.HM_ENV_VALUES, raw.HM_ENV_UNIT_COLUMNS, raw.HM_ENV_PLANES, raw.HM_ENV_FEATURES))

    def observe(self, position: Position,
                viewer: Side | int | str | None = None) -> NDArray[np.int16]:
        """What a viewer may know: by default the side to act, or else a spectator."""
        if viewer is None:
            actor = expect(Position, position).to_act
            viewer = raw.HM_SPECTATOR if actor is None or actor < 0 else actor
        return self._fill(np.int16, self.observation_size, raw.hm_env_observe, position,
                          position._viewer(viewer))

    def mask(self, position: Position) -> NDArray[np.bool_]:
        """Which indexes are legal."""
        return self._fill(np.uint8, self.action_count, raw.hm_env_mask, position).view(np.bool_)

    def features(self, position: Position) -> NDArray[np.int32]:
        """A row for each legal action, whose first column is its index."""
        width = self._shape.features
        return self._fill(np.int32, self.scenario.legal_limit * width, raw.hm_env_features,
                          position).reshape(-1, width).copy()

    def index(self, position: Position, action: Action | str) -> int:
        state, wanted = handle_under(self.scenario, position), position.action(action)
        with self._lock:
            return check(raw.hm_env_index(self._env, state, wanted.struct),
                         f"'{wanted}' has no index")

    def action(self, position: Position, index: int) -> Action:
        """The action with an index, legal or not, for the side to act."""
        index = within("index", index, 0, self.action_count - 1)
        state = handle_under(self.scenario, position)
        with self._lock:
            check(raw.hm_env_action(struct := raw.hm_action(), self._env, state, index),
                  f"no action has the index {index} now")
        return Action(self.scenario, struct)

    def split(self, observations: NDArray[np.int16]) -> Parts:
        """The three parts, with no copy."""
        shape, rest = self._shape, expect(np.ndarray, observations).shape[:-1]
        if observations.shape[-1:] != (shape.observation,):
            raise InvalidInput(f"expected rows of {shape.observation}, not {observations.shape}")
        planes_at = shape.values + shape.units * shape.unit_columns
        values, units, planes = np.split(observations, [shape.values, planes_at], axis=-1)
        return Parts(values, units.reshape(*rest, shape.units, shape.unit_columns),
                     planes.reshape(*rest, shape.planes, shape.places))

    def _fill(self, dtype: type[T], room: int, function: Callable[..., int], position: Position,
              *arguments: int) -> NDArray[T]:
        array, state = np.empty(room, dtype), handle_under(self.scenario, position)
        with self._lock:
            return array[:check(function(pointer(array), room, self._env, state, *arguments))]

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoder, (self.scenario,)


class Batch(Encoder):
    """Many games, of which the caller plays every side. A game that ends begins again at once.

    Each array has a row for each game. They are the same arrays from first to last: a step writes
    only the cells that change, so they are read-only. Copy what you want to keep.
    """

    def __init__(self, scenario: Scenario | FilePath, games: int, seed: int = 0,
                 first_stream: int = 0, feature_rows: int = 0) -> None:
        """`action_features` has room for `feature_rows` legal actions of each game."""
        self._open(scenario, within("games", games, 1))
        self.games, shape = games, self._shape
        self._arrays = raw.hm_env_arrays(flags=raw.HM_ENV_IN_PLACE,
                                         feature_rows=within("feature_rows", feature_rows))
        self.actors = self._share("actors", np.int32)
        self.observations = self._share("observations", np.int16, shape.observation)
        self.masks = self._share("masks", np.uint8, shape.actions).view(np.bool_)
        self.listed = self._share("listed", np.int32)
        self.action_features = self._share("features", np.int32, feature_rows, shape.features)
        self.done = self._share("done", np.uint8).view(np.bool_)
        self.rewards = self._share("rewards", np.int8, shape.sides)
        self.endings = self._share("endings", np.int16, shape.observation)
        self.reset(seed, first_stream)

    def _share(self, name: str, dtype: type[T], *shape: int) -> NDArray[T]:
        array = np.zeros((self.games, *shape), dtype)
        if array.size:
            setattr(self._arrays, name, pointer(array))
        array.flags.writeable = False
        return array.view()  # which, unlike its base, cannot be made writeable or resized

    def reset(self, seed: int = 0, first_stream: int = 0, start: Position | None = None) -> None:
        """Begins every game, now and whenever it ends, from `start` or else from the opening.

        Game n takes its dice from stream `first_stream` + n of the seed.
        """
        state = None if start is None else handle_under(self.scenario, start)
        with self._lock:
            check(raw.hm_env_reset(self._arrays, self._env, state, uint64("seed", seed),
                                   uint64("first_stream", first_stream)))

    def step(self, actions: ArrayLike) -> None:
        """Plays an index in each game, without the GIL. If any is illegal, no game moves."""
        given = np.asarray(actions)
        if given.shape != (self.games,) or given.dtype.kind not in "iu":
            raise InvalidInput(f"expected {self.games} integers, one for each game, not "
                               f"{given.dtype} of shape {given.shape}")
        indexes = np.ascontiguousarray(given, np.int32)
        if indexes is not given and (indexes != given).any():
            raise InvalidInput(f"{given[indexes != given][0]} is not an index")
        with self._lock:
            attempt(raw.hm_env_step, self._arrays, self._env, pointer(indexes))

    def sample(self, rng: np.random.Generator) -> NDArray[np.int32]:
        """A legal index for each game, each as likely as any other."""
        playing, firsts = self.listed > 0, np.cumsum(self.listed) - self.listed
        chosen = firsts[playing] + expect(np.random.Generator, rng).integers(self.listed[playing])
        indexes = np.zeros(self.games, np.int32)
        indexes[playing] = np.flatnonzero(self.masks)[chosen] % self.action_count
        return indexes

    def state(self, game: int) -> State:
        """The whole position of one game."""
        with self._lock:
            lent = raw.hm_env_state(self._env, within("game", game, 0, self.games - 1))
            return State._clone(self.scenario, lent, None)

    def __reduce__(self) -> tuple[Any, ...]:
        raise TypeError("a Batch cannot be copied or pickled: make one in each worker, with the "
                        "same seed and another first_stream")
