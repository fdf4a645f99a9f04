"""The library's side of training: battles, and games played on them by selfplay.c."""
import ctypes
from ctypes import POINTER, c_char_p, c_float, c_int32, c_uint64, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

import numpy as np
from numpy.typing import NDArray

NOBODY = -1
MOST_SIDES = 4
MOST_TEXT = 1 << 16
ERROR_BYTES = 4096  # more than an hm_error


@dataclass
class Player:
    """A bot by its name, or else weights as the library keeps them, played with no search."""

    bot: Optional[str] = None
    weights: Optional[bytes] = None
    temperature: float = 0.0
    learns: bool = False


class Seat(ctypes.Structure):
    _fields_ = [("bot", c_char_p), ("weights", c_char_p), ("temperature", c_float),
                ("learns", c_int32)]


class Ledger(ctypes.Structure):
    _fields_ = [("choice_count", c_int32), ("choice_room", c_int32), ("position_count", c_int32),
                ("position_room", c_int32), ("row_count", c_int32), ("row_room", c_int32),
                ("choices", c_void_p), ("advantages", c_void_p), ("returns", c_void_p),
                ("rows", c_void_p), ("row_weights", c_void_p), ("row_positions", c_void_p)]


class Arena:
    def __init__(self, build: Path) -> None:
        self.module = ctypes.CDLL(str(build / "tests" / "training" / "libselfplay.so"))
        self.module.training_open.restype = c_void_p
        self.module.training_open.argtypes = [c_char_p, c_int32, c_char_p, c_int32]
        self.module.training_make.argtypes = [c_char_p, c_int32, c_char_p, c_uint64, c_int32,
                                              c_char_p, c_char_p]
        self.module.training_close.argtypes = [c_void_p]
        self.module.training_play.argtypes = [c_void_p, POINTER(Seat), c_uint64, c_void_p]
        self.module.training_input_name.argtypes = [c_char_p, c_int32, c_void_p, c_int32]
        sizes = (c_int32 * 7)()
        self.weight_bytes: int = self.module.training_sizes(sizes)
        (self.inputs, self.value_inputs, self.hidden, self.draws, self.input_one, self.weight_one,
         self.most_weight) = (int(size) for size in sizes)

    def make(self, rules: str, seed: int, points: int = 0, period: Optional[str] = None,
             overrides: str = "{}") -> str:
        """The text of a generated battle."""
        text = ctypes.create_string_buffer(MOST_TEXT)
        if self.module.training_make(text, len(text), rules.encode(), seed, points,
                                     period and period.encode(), overrides.encode()) < 0:
            raise SystemExit(f"{rules}: {text.value.decode()}")
        return text.value.decode()

    def open(self, scenario: str, is_text: bool = False) -> int:
        """A scenario by its name or path, or from its text."""
        problem = ctypes.create_string_buffer(ERROR_BYTES)
        table = self.module.training_open(scenario.encode(), is_text, problem, len(problem))
        if not table:
            raise SystemExit(problem.value.decode())
        return int(table)

    def generate(self, rules: str, seed: int) -> int:
        return self.open(self.make(rules, seed), is_text=True)

    def close(self, table: int) -> None:
        self.module.training_close(table)

    def input_names(self, table: int) -> list[str]:
        """Empty for an input that the rule set has no use for."""
        buffer = ctypes.create_string_buffer(256)
        names = []
        for index in range(self.inputs):
            self.module.training_input_name(buffer, len(buffer), table, index)
            names.append(buffer.value.decode())
        return names

    def greedy(self) -> bytes:
        buffer = ctypes.create_string_buffer(self.weight_bytes)
        self.module.training_greedy(buffer)
        return buffer.raw

    def score(self, table: int, one: Player, other: Player, seat: int, seed: int,
              lessons: Optional["Lessons"] = None) -> float:
        """Plays a game with `one` in a seat and `other` in the rest. A draw is a half."""
        seats = (Seat * MOST_SIDES)()
        for side in range(MOST_SIDES):
            who = one if side == seat else other
            seats[side] = Seat(who.bot.encode() if who.bot else None, who.weights, who.temperature,
                               who.learns)
        winner = self.module.training_play(table, seats, seed,
                                           ctypes.addressof(lessons.ledger) if lessons else None)
        return 0.5 if winner == NOBODY else float(winner == seat)


class Lessons:
    """What some games have shown: choices with their advantages, and positions with their returns.

    A choice is a row of inputs for the action that was played, and for others drawn as it was. A
    position is the rows that its value is summed over.
    """

    def __init__(self, arena: Arena, room: int) -> None:
        rows = 24 * room
        self.choices: NDArray[np.int8] = np.zeros((room, arena.draws, arena.inputs), np.int8)
        self.advantages: NDArray[np.float32] = np.zeros(room, np.float32)
        self.returns: NDArray[np.float32] = np.zeros(room, np.float32)
        self.rows: NDArray[np.int8] = np.zeros((rows, arena.inputs), np.int8)
        self.row_weights: NDArray[np.float32] = np.zeros(rows, np.float32)
        self.row_positions: NDArray[np.int32] = np.zeros(rows, np.int32)
        self.ledger = Ledger(0, room, 0, room, 0, rows, self.choices.ctypes.data,
                             self.advantages.ctypes.data, self.returns.ctypes.data,
                             self.rows.ctypes.data, self.row_weights.ctypes.data,
                             self.row_positions.ctypes.data)

    def clear(self) -> None:
        self.ledger.choice_count = self.ledger.position_count = self.ledger.row_count = 0
