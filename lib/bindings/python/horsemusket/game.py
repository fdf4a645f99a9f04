"""A game with its players, its dice and its history."""
from __future__ import annotations

import secrets
import threading
import warnings
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, overload

from . import raw
from ._c import (FilePath, contents, decode, encode, encode_path, expect, fetch, fetch_all, owning,
                 text_of, uint64, within, words)
from .action import Action
from .bot import Hint, require_decision
from .errors import Error, InvalidInput, check
from .language import Language, attempt, checked, text_in
from .position import Position
from .records import Event, Side, new_events, read_events
from .scenario import Overrides, Scenario, load_options
from .state import State

Players = str | Sequence[str]
RecordHandle = owning(raw.hm_record, raw.hm_record_free)
MatchHandle = owning(raw.hm_match, raw.hm_match_free)
ALL_THE_WORK = 2**31 - 1
AWAITS = words("HM_AWAITS_")


class Steps(NamedTuple):
    """Step n is the position after n actions, dice included."""
    first: int
    present: int
    last: int


def match_options(players: Players, seed: int, flags: int = 0) -> raw.hm_match_options:
    names = players if isinstance(players, str) else ",".join(expect(Iterable, players))
    return raw.hm_match_options(players=encode(names), seed=uint64("seed", seed), flags=flags)


def describe(record: raw.hm_record) -> raw.hm_record_info:
    return fetch(raw.hm_record_info, raw.hm_record_describe, record)


class Game(Position):
    """Dice and bots act by themselves, so between calls a person is awaited or the game is over.

    It answers questions of its whole position, and `view(side)` keeps secrets; but it tells and
    draws only what its viewer sees. When a campaign comes to a battle, `scenario` and the position
    are the battle's until it ends.
    """

    def __init__(self, source: Scenario | FilePath, seed: int | None = None,
                 players: Players = "human", overrides: Overrides = None,
                 manual_dice: bool = False, language: Language | None = None,
                 viewer: int | str = raw.HM_UMPIRE, auto: bool = True) -> None:
        """Begins a scenario, given as itself, by its name or by its path, or resumes a save.

        With no `seed` it takes the save's, or else draws one. `players` are `human` or the names
        of bots, one for all sides or one for each. `viewer` is whose knowledge is told and drawn.
        Without `auto` nothing runs by itself: look at `awaits`, and call `step()`.
        """
        record = RecordHandle()
        if isinstance(source, Scenario):
            if overrides:
                raise InvalidInput("a Scenario takes its overrides when it is loaded")
            check(raw.hm_record_new(record, source.handle))
        else:
            attempt(raw.hm_record_load, record, encode_path(source), load_options(overrides),
                    language=language)
        self._begin(record, seed, players, manual_dice, language, viewer, auto)

    @classmethod
    def load(cls, path: FilePath, seed: int | None = None, players: Players = "human",
             overrides: Overrides = None, manual_dice: bool = False,
             language: Language | None = None, viewer: int | str = raw.HM_UMPIRE,
             auto: bool = True) -> Game:
        """Resumes a save, as the constructor does."""
        return cls(path, seed, players, overrides, manual_dice, language, viewer, auto)

    @classmethod
    def parse(cls, text: str | bytes, seed: int | None = None, players: Players = "human",
              overrides: Overrides = None, manual_dice: bool = False,
              language: Language | None = None, viewer: int | str = raw.HM_UMPIRE,
              auto: bool = True) -> Game:
        """The same from the text or the bytes of a save or a scenario. It reads no file."""
        record, game = RecordHandle(), cls.__new__(cls)
        attempt(raw.hm_record_parse, record, *contents(text), load_options(overrides),
                language=language)
        game._begin(record, seed, players, manual_dice, language, viewer, auto)
        return game

    def _begin(self, record: raw.hm_record, seed: int | None, players: Players, manual_dice: bool,
               language: Language | None, viewer: int | str, auto: bool) -> None:
        self.language, self.manual_dice, self.auto = checked(language), manual_dice, auto
        self._lock = threading.RLock()  # C runs without the GIL, and a match is for one thread
        options = match_options(players, secrets.randbits(64) if seed is None else seed,
                                raw.HM_MATCH_MANUAL_DICE if manual_dice else 0)
        if seed is not None:
            check(raw.hm_record_set_seed(record, seed))
        self._match = MatchHandle()
        self._attempt(raw.hm_match_resume, self._match, record, options)
        record.value = None  # it is the match's now
        self._take_scenario()
        self._take_snapshot()
        index = self._outer_viewer = self._viewer(viewer)
        # A side keeps its name in a game within the game, but perhaps not its index.
        self._usual_viewer: int | str = index if index < 0 else self.side(index).name
        if fault := self.verify():
            warnings.warn(f"the game resumes without its history: {fault}", stacklevel=3)
        self.events: list[Event] = []
        self._run()

    # Playing

    def play(self, action: Action | str) -> list[Event]:
        """Plays an action, and gives all that followed. If it is refused, nothing changes."""
        with self._lock:
            struct = self.action(action).struct
            self._attempt(raw.hm_match_apply, self._match, struct, self._buffer)
            return self._run(self._seen)

    def step(self) -> list[Event]:
        """Does the one thing that is awaited, and goes on as `play()` does.

        `greedy` acts for a person, and a manual die is rolled.
        """
        with self._lock:
            return self._run(self._take_awaited)

    def think(self, work: int) -> int:
        """Lets the awaited bot do so much work, and gives how much is left. It plays nothing."""
        with self._lock:
            return check(raw.hm_match_think(self._match, within("work", work)))

    def hints(self, count: int = 3) -> list[Hint]:
        """Up to so many actions that the side's bot, or `greedy`, has in mind; its choice first."""
        with self._lock:
            require_decision(self)
            self.think(ALL_THE_WORK)
            found = fetch_all(raw.hm_hint, raw.hm_match_hint, self._match)
            return [Hint(Action(self.scenario, it.action), it.gain, it.trials)
                    for it in found[:within("count", count)]]

    def undo(self) -> bool:
        """Goes back to the last position at which a person was awaited, if there is one."""
        return self._go_to(raw.hm_match_undo_step)

    def redo(self) -> bool:
        """Goes forward to the next, if an undo has left one."""
        return self._go_to(raw.hm_match_redo_step)

    def seek(self, step: int) -> None:
        """Goes to any of its `steps`. If no person is awaited there, `step()` goes on."""
        with self._lock:
            first, _, last = self.steps
            step = within("step", step, first, last)
            self._attempt(raw.hm_record_check_seek, self._in_hand(), step)
            check(raw.hm_record_seek(self._in_hand(), step))
            self.events = []
            self._take_snapshot()

    def orders(self, side: Side | int | str) -> str:
        """A side's standing orders, one to a line."""
        with self._lock:
            return text_of(raw.hm_record_orders, self._in_hand(), self.side(side).index)

    def set_orders(self, side: Side | int | str, text: str) -> None:
        """Replaces them. Each line is `always|never|bot|ask DECISION [for UNIT]`."""
        with self._lock:
            self._attempt(raw.hm_record_set_orders, self._in_hand(), self.side(side).index,
                          encode(text))
            if self.auto and self.awaits == "orders":
                self.step()

    # What it holds

    @property
    def awaits(self) -> str:
        """What comes next. All but `nothing` and `host` is a case for `step()`."""
        with self._lock:
            return AWAITS[raw.hm_match_awaits(self._match)]

    @property
    def depth(self) -> int:
        """How many games lie around the game in hand."""
        with self._lock:
            return self._info().depth

    @property
    def steps(self) -> Steps:
        with self._lock:
            info = describe(self._in_hand())
            return Steps(info.first, info.step, info.last)

    @property
    def state(self) -> State:
        """The present position, which stays as it is when the game moves on."""
        return self._state

    def view(self, side: Side | int | str) -> State:
        return self._state.view(side)

    @property
    def seed(self) -> int:
        with self._lock:
            return describe(self._outermost()).seed

    @property
    def players(self) -> list[str]:
        """Who plays each side of the game in hand."""
        with self._lock:
            info = self._info()
            return [decode(info.players[seat]) for seat in info.seats[:self.scenario.side_count]]

    @property
    def history(self) -> list[Action]:
        """The actions that led here, dice included."""
        with self._lock:
            record = self._in_hand()
            info = describe(record)
            return [Action(self.scenario, fetch(raw.hm_action, raw.hm_record_action, record, step))
                    for step in range(info.first, info.step)]

    def story(self, viewer: Side | int | str | None = None) -> str:
        """Narrates all that a viewer saw, by default the game's own."""
        with self._lock:
            return text_in(self.language, raw.hm_record_story, self._in_hand(), self._told(viewer),
                           self.steps.first)

    def summary(self, viewer: Side | int | str | None = None) -> list[Event]:
        """Each side's losses and attacks, and what each unit did."""
        with self._lock:
            return self._events(raw.hm_record_summary, self._in_hand(), self._told(viewer))

    def html(self, viewer: Side | int | str | None = None) -> str:
        """A web page that steps through all that a viewer saw, and needs no other file."""
        with self._lock:
            return text_in(self.language, raw.hm_record_html, self._in_hand(), self._told(viewer))

    # Saving and copying

    @overload
    def save(self) -> str: ...

    @overload
    def save(self, path: FilePath) -> None: ...

    def save(self, path: FilePath | None = None) -> str | None:
        """Gives a save as YAML, or writes it. Whatever goes wrong, a file is the old or the new."""
        with self._lock:
            if path is None:
                return text_of(raw.hm_record_text, self._outermost())
            self._attempt(raw.hm_record_save, self._outermost(), encode_path(path))
            return None

    def verify(self) -> Error | None:
        """Why the actions of the save that was opened did not lead to its position; else None."""
        with self._lock:
            try:
                self._attempt(raw.hm_record_verify_for, self._outermost(), self._outer_viewer)
            except InvalidInput as fault:
                return fault.with_traceback(None)
            return None

    def copy(self) -> Game:
        """A game of its own, which goes on as this one would. It replays the history."""
        rebuild, arguments, attributes = self.__reduce__()
        made: Game = rebuild(*arguments)
        vars(made).update(attributes)
        return made

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        with self._lock:
            players = [decode(name) for name in self._info().players[:] if name]
            options = {"players": players, "manual_dice": self.manual_dice,
                       "language": self.language, "viewer": self._usual_viewer}
            return (type(self)._rebuild, (self.save(), self.depth, options),
                    {"events": list(self.events), "auto": self.auto})

    @classmethod
    def _rebuild(cls, save: str, depth: int, options: dict[str, Any]) -> Game:
        game = cls.parse(save, auto=False, **options)
        while game.depth < depth:
            game.step()
        return game

    # The match

    def _run(self, first: Callable[[], list[Event]] = list) -> list[Event]:
        """Does `first`, and then takes steps one at a time, so that Ctrl-C is heard."""
        try:
            self.events = first()
            while self.auto and raw.hm_match_awaits(self._match) > raw.HM_AWAITS_HOST:
                self.events += self._take_awaited()
            return self.events
        finally:
            self._take_snapshot()

    def _take_awaited(self) -> list[Event]:
        awaited = raw.hm_match_awaits(self._match)
        if awaited == raw.HM_AWAITS_REPORT:
            return self._report()
        self._attempt(raw.hm_match_step, self._match, self._buffer)
        if awaited == raw.HM_AWAITS_SUBGAME:
            self._take_snapshot()
        return self._seen()

    def _report(self) -> list[Event]:
        """Leaves a battle, in several steps whose events the match does not hand over."""
        outer = raw.hm_match_record(self._match, self.depth - 1)
        before, events = describe(outer).step, []
        self._attempt(raw.hm_match_step, self._match, None)
        self._take_snapshot()
        for step in range(before, describe(outer).step):
            check(raw.hm_record_recall(None, self._buffer, outer, step + 1))
            events += self._seen()
        return events

    def _seen(self) -> list[Event]:
        if self.scenario.secrets:
            check(raw.hm_events_view(self._buffer, self._buffer, self._told(None)))
        return read_events(self._buffer, self.language)

    def _told(self, viewer: Side | int | str | None) -> int:
        return self._viewer(self._usual_viewer if viewer is None else viewer)

    @property
    def _shown(self) -> Position:
        return self.view(self._usual_viewer)

    def _go_to(self, find_step: Callable[[raw.hm_match], int]) -> bool:
        with self._lock:
            step = find_step(self._match)
            if step == raw.HM_ERROR_UNAVAILABLE:
                return False
            self.seek(check(step))
            self._run()
            return True

    def _take_scenario(self) -> None:
        self.scenario = Scenario._retain(raw.hm_state_scenario(raw.hm_match_state(self._match)))
        self._buffer = new_events(self.scenario.handle)

    def _take_snapshot(self) -> None:
        lent = raw.hm_match_state(self._match)
        if raw.hm_state_scenario(lent).value != self.scenario.handle.value:
            self._take_scenario()  # a battle has begun or ended
        self._state = State._clone(self.scenario, lent, self.language)
        self.handle = self._state.handle

    def _info(self) -> raw.hm_match_info:
        return fetch(raw.hm_match_info, raw.hm_match_describe, self._match)

    def _outermost(self) -> raw.hm_record:
        return raw.hm_match_record(self._match, 0)

    def _in_hand(self) -> raw.hm_record:
        return raw.hm_match_record(self._match, self._info().depth)
