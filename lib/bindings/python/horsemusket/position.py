"""The questions that both a state and a game answer."""
from __future__ import annotations

import ctypes
import json
import operator
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from . import forecast, raw, records
from ._c import bytes_of, decode, encode, fetch, fetch_all, optional, text_of, within, written
from .action import ACTION_BYTES, Action
from .errors import IllegalAction, InvalidInput, SecretError, check
from .forecast import Danger, Outcome, Threat
from .language import Language, Point, Value, attempt, read_message, read_value, text_in
from .records import Card, Event, Feature, Link, Place, Prompt, Result, Side, Stat, Table, Unit
from .scenario import Scenario

if TYPE_CHECKING:
    from .state import State

USUAL_LEGAL, USUAL_STRETCHES = 512, 16


@dataclass(frozen=True)
class Route:
    turns: int
    first: Action | None  # the legal action that begins it, if there is one now
    events: tuple[Event, ...]  # a `moved` for each turn, and a note if it stops short


class Position(ABC):
    """An action may be given by its text, and a side, unit or place by its index or its name."""
    scenario: Scenario
    language: Language | None
    handle: raw.hm_state  # what it points to never changes

    @abstractmethod
    def view(self, side: Side | int | str) -> State:
        """What a side, or SPECTATOR, may know of the position."""

    # Whose decision it is

    @property
    def to_act(self) -> int | None:
        """A side, DICE, or None when the game is over."""
        return optional(raw.hm_to_act(self.handle))

    @property
    def turn(self) -> int:
        """From 1, or 0 during set-up."""
        return raw.hm_turn(self.handle)

    @property
    def phase(self) -> str:
        return decode(raw.hm_phase(self.handle))

    @property
    def prompt(self) -> Prompt | None:
        """What is to be decided, or what the roll is for."""
        if self.to_act is None:
            return None
        it = fetch(raw.hm_prompt, raw.hm_prompt_get, self.handle)
        return Prompt(it.actor, read_message(it.message, self.language), optional(it.subject),
                      it.faces, it.needed)

    @property
    def result(self) -> Result | None:
        """None while the game goes on."""
        if self.to_act is not None:
            return None
        it = fetch(raw.hm_result, raw.hm_result_get, self.handle)
        return Result(optional(it.winner), read_message(it.reason, self.language))

    @property
    def hash(self) -> int:
        """64 bits that are the same on every platform."""
        return raw.hm_state_hash(self.handle)

    # Actions

    @property
    def legal(self) -> list[Action]:
        """The legal actions, in a fixed order. In free measure they are a sample."""
        return self._list(raw.hm_legal)

    def legal_for(self, unit: Unit | int | str | None = None,
                  verb: str | None = None) -> list[Action]:
        """Those of them that have a unit, a verb or both."""
        verb_index = raw.HM_NONE if verb is None else self._find("verb", raw.hm_verb_find, verb)
        unit_id = raw.HM_NONE if unit is None else self.unit(unit).id
        return self._list(raw.hm_legal_for, unit_id, verb_index)

    def action(self, text: Action | str) -> Action:
        """Reads an action for whoever is to act, without judging whether it is legal."""
        if isinstance(text, Action) and text.scenario == self.scenario:
            return text
        if not isinstance(text, Action | str):
            raise TypeError(f"expected an Action or its text, not {type(text).__name__}")
        data = encode(text.text if isinstance(text, Action) else text)
        self._attempt(raw.hm_action_parse, struct := raw.hm_action(), self.handle, data)
        return Action(self.scenario, struct)

    def check(self, action: Action | str) -> IllegalAction | None:
        """Why the rules refuse an action, or None if they allow it."""
        try:
            self._attempt(raw.hm_check, self.handle, self.action(action).struct)
        except IllegalAction as refusal:
            return refusal.with_traceback(None)
        return None

    def is_legal(self, action: Action | str) -> bool:
        """False too for a text that is no action."""
        try:
            return self.check(action) is None
        except InvalidInput:
            return False

    def nearest(self, action: Action | str) -> Action:
        """The legal action most like one, as for a unit that is dragged too far."""
        found = raw.hm_action()
        self._attempt(raw.hm_nearest, found, self.handle, self.action(action).struct)
        return Action(self.scenario, found)

    def route(self, move: Action | str) -> Route:
        """Plans a unit's quickest way to the far place or point of a `move`."""
        first, events = raw.hm_action(), records.new_events(self.scenario.handle)
        turns = self._attempt(raw.hm_route, first, events, self.handle, self.action(move).struct)
        return Route(turns, None if first.actor == raw.HM_NOBODY else Action(self.scenario, first),
                     tuple(records.read_events(events, self.language)))

    # The table

    @property
    def table(self) -> Table:
        return records.read_table(self._table())

    @property
    def sides(self) -> list[Side]:
        return [records.read_side(self.handle, i) for i in range(self.scenario.side_count)]

    @property
    def places(self) -> list[Place]:
        return [records.read_place(self.handle, i) for i in range(self._table().place_count)]

    @property
    def links(self) -> list[Link]:
        return [records.read_link(self.handle, i) for i in range(self._table().link_count)]

    @property
    def features(self) -> list[Feature]:
        """Terrain and markers, in the order of drawing."""
        return [records.read_feature(self.handle, i) for i in range(self._table().feature_count)]

    @property
    def units(self) -> list[Unit]:
        """Those in play."""
        return [unit for unit in self.all_units if unit.status == "in-play"]

    @property
    def all_units(self) -> list[Unit]:
        """With those that are waiting, lost, gone or hidden."""
        units = (records.read_unit(self.handle, i) for i in range(self._table().unit_count))
        return [unit for unit in units if unit.status != "unused"]

    def side(self, side: Side | int | str) -> Side:
        sides = self.sides
        if not isinstance(side, str):
            index = side.index if isinstance(side, Side) else side
            return sides[index_among("side", index, len(sides))]
        alike = [each for each in sides if each.name.lower() == side.lower()]
        if not alike:
            raise InvalidInput(f"there is no side {side!r}")
        return max(alike, key=lambda each: each.name == side)

    def unit(self, unit: Unit | int | str) -> Unit:
        if isinstance(unit, str):
            unit = self._find("unit", raw.hm_unit_find, unit)
        index = unit.id if isinstance(unit, Unit) else unit
        return records.read_unit(self.handle, index_among("unit", index, self._table().unit_count))

    def place(self, place: Place | int | str) -> Place:
        if isinstance(place, str):
            place = self._find("place", raw.hm_place_find, place)
        index = place.index if isinstance(place, Place) else place
        count = self._table().place_count
        return records.read_place(self.handle, index_among("place", index, count))

    def attributes(self, thing: Side | Unit | Place | None = None) -> dict[str, Value]:
        """Whatever else the rules keep of a thing or of the game, such as hits or formation."""
        check(raw.hm_attribute_count(self.handle, *object_of(thing)))
        found = fetch_all(raw.hm_attribute, raw.hm_attribute_get, self.handle, *object_of(thing))
        return {decode(each.name): read_value(each) for each in found}

    def outline(self, thing: Unit | Place | Feature | None = None) -> list[Point]:
        """The corners of a thing, or of the table."""
        return list(records.read_points(raw.hm_outline, self.handle, *object_of(thing)))

    # Free measure, without which each of these is empty

    def reach(self, unit: Unit | int | str) -> list[Point]:
        """The outline of the ground that a unit's centre can reach now."""
        return list(records.read_points(raw.hm_reach_outline, self.handle, self.unit(unit).id))

    def arc(self, unit: Unit | int | str) -> list[Point]:
        """The outline of a unit's arc of fire at full range."""
        return list(records.read_points(raw.hm_fire_outline, self.handle, self.unit(unit).id))

    @property
    def path(self) -> list[Point]:
        """That of the move that is waiting for the other side's reaction."""
        return list(records.read_points(raw.hm_path, self.handle))

    def stretches(self, reaction: Action | str) -> list[tuple[int, int]]:
        """The distances along that path between which a reaction is legal."""
        ends, count = written(ctypes.c_int32, USUAL_STRETCHES, raw.hm_path_stretches, self.handle,
                              self.action(reaction).struct)
        return list(zip(ends[0:count:2], ends[1:count:2]))

    # What may happen

    def odds(self, action: Action | str | None = None, guesses: int = 0) -> list[Outcome]:
        """The outcomes of an action, or of the roll that is due, up to the end of the phase.

        A view that hides something gets an estimate, from so many `guesses` at its secrets.
        """
        return forecast.read_outcomes(self._odds(action, guesses), self.language)

    def factors(self, action: Action | str | None = None, guesses: int = 0) -> list[Event]:
        """The dice and modifiers of an action's first roll, or of the roll that is due."""
        if action is None:
            return self._events(raw.hm_roll_factors, self.handle)
        return self._events(raw.hm_odds_factors, self._odds(action, guesses))

    def threats(self, unit: Unit | int | str, place: Place | int | str | None = None,
                at: tuple[int, int] | None = None, facing: int | None = None) -> list[Threat]:
        """The enemies that could attack a unit in their next turn, the most harmful first.

        The rest suppose it to be in another place, or at another point, or to face another way.
        """
        query = raw.hm_threat_query(
            unit=self.unit(unit).id,
            place=raw.HM_NONE if place is None else self.place(place).index,
            flags=0 if place is None and at is None else raw.HM_THREATS_ELSEWHERE)
        if at is not None:
            query.at = raw.hm_point(*(within(name, value) for name, value in zip("xy", Point(*at))))
        found = forecast.ask_of_threats(raw.hm_threats_find, self.handle, query, facing,
                                        self.language)
        return forecast.read_threats(found, self.scenario.handle)

    def survey(self, unit: Unit | int | str, facing: int | None = None,
               spacing: int = 0) -> list[Danger]:
        """The danger to a unit at every place, or at spots so far apart all over the plane."""
        query = raw.hm_threat_query(unit=self.unit(unit).id, spacing=within("spacing", spacing))
        return forecast.read_dangers(forecast.ask_of_threats(
            raw.hm_threats_survey, self.handle, query, facing, self.language))

    def briefing(self, thing: Side | Unit | None = None) -> list[Event]:
        """How a side may win, the house rules that bear on a unit, or the scenario's own rules."""
        return self._events(raw.hm_briefing, self.handle, *object_of(thing))

    def card(self, unit: Unit | int | str) -> Card:
        """A unit's figures as they are now, with the cause of each difference from its type's."""
        shown, causes = self.unit(unit), records.new_events(self.scenario.handle)
        check(raw.hm_stat_get(it := raw.hm_stat(), None, self.handle, shown.id, 0),
              f"unit {shown.id} is not in use")
        stats: dict[str, Stat] = {}
        title = self.scenario.title
        while raw.hm_stat_get(it, causes, self.handle, shown.id, len(stats)) == raw.HM_OK:
            name, modifiers = decode(it.name), records.read_events(causes, self.language)
            stats[name] = Stat(title("stats", name, self.language), records.VALUE_TYPES[it.type],
                               it.base, it.value, tuple(map(str, modifiers)))
        return Card(shown.id, shown.type, title("types", shown.type, self.language), stats)

    # Pictures, which for a game are of what its viewer sees

    def svg(self, language: Language | None = None) -> str:
        return text_in(language or self.language, raw.hm_state_svg_in, self._shown.handle, None,
                       None)

    def text(self, language: Language | None = None) -> str:
        """The position for a terminal."""
        return text_in(language or self.language, raw.hm_state_text_in, self._shown.handle, None)

    def json(self) -> dict[str, Any]:
        """The position, with the keys of the line protocol. Secret actions leave out `legal`."""
        shown = self._shown
        try:
            legal, count = written(raw.hm_action, USUAL_LEGAL, raw.hm_legal, shown.handle)
        except SecretError:
            legal, count = None, 0
        return dict(json.loads(text_of(raw.hm_state_json, shown.handle, legal, count)))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        stage = self.result or f"turn {self.turn}, {self.phase}"
        return f"<{type(self).__name__} {self.scenario.name!r}: {stage}>"

    def _repr_svg_(self) -> str:
        """For Jupyter, where the pictures of a notebook share a page, and so need their own ids."""
        shown = self._shown
        options = raw.hm_svg_options(id=b"hm-%x" % shown.hash)
        return text_in(self.language, raw.hm_state_svg_in, shown.handle, None, options)

    @property
    def _shown(self) -> Position:
        return self

    def _odds(self, action: Action | str | None, guesses: int) -> raw.hm_odds:
        struct = None if action is None else self.action(action).struct
        return forecast.find_odds(self.handle, struct, guesses, self.language)

    def _events(self, fill: Callable[..., int], *arguments: Any) -> list[Event]:
        return records.events_of(self.scenario.handle, self.language, fill, *arguments)

    def _attempt(self, function: Callable[..., int], *arguments: Any) -> int:
        return attempt(function, *arguments, language=self.language)

    def _list(self, function: Callable[..., int], *arguments: int) -> list[Action]:
        data = bytes_of(function, self.handle, *arguments, kind=raw.hm_action, capacity=USUAL_LEGAL)
        return [Action(self.scenario, data[at:at + ACTION_BYTES])
                for at in range(0, len(data), ACTION_BYTES)]

    def _table(self) -> raw.hm_table:
        return fetch(raw.hm_table, raw.hm_table_get, self.handle)

    def _find(self, what: str, find: Callable[[raw.hm_scenario, bytes], int], name: str) -> int:
        index = find(self.scenario.handle, encode(name))
        if index == raw.HM_NONE:
            raise InvalidInput(f"there is no {what} {name!r}")
        return index

    def _viewer(self, side: Side | int | str) -> int:
        if side in (raw.HM_UMPIRE, raw.HM_SPECTATOR):
            return raw.HM_UMPIRE if side == raw.HM_UMPIRE else raw.HM_SPECTATOR
        return self.side(side).index


def index_among(what: str, index: int, count: int) -> int:
    if not hasattr(index, "__index__"):
        raise TypeError(f"expected a {what}, its name or its index, not {type(index).__name__}")
    if not 0 <= index < count:
        raise InvalidInput(f"there is no {what} {index}")
    return operator.index(index)


def object_of(thing: Side | Unit | Place | Feature | None) -> tuple[int, int]:
    match thing:
        case None:
            return raw.HM_OBJECT_GAME, 0
        case Side():
            return raw.HM_OBJECT_SIDE, thing.index
        case Unit():
            return raw.HM_OBJECT_UNIT, thing.id
        case Place():
            return raw.HM_OBJECT_PLACE, thing.index
        case Feature():
            return raw.HM_OBJECT_FEATURE, thing.index
    raise TypeError(f"expected a Side, Unit, Place or Feature, not {thing!r}")
