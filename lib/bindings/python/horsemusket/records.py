"""Plain data, copied out of the library. Sides, units and places are given by their indexes.

Lengths are micrometres, and angles hundredths of a degree clockwise from north. The C headers
describe each field, under the struct of the same name.
"""
from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from . import raw
from ._c import decode, fetch, names, optional, owning, words, written
from .errors import Unavailable, check
from .language import Language, Message, Point, read_message

EVENT_KINDS, LAYOUTS, FORMS = words("HM_EVENT_"), words("HM_TABLE_"), words("HM_FEATURE_")
STATUSES, ARMS, VALUE_TYPES = words("HM_UNIT_"), words("HM_ARM_"), words("HM_VALUE_")
INTENTS, ROLES = words("HM_INTENT_"), words("HM_ROLE_")
USUAL_POINTS = 16
EventsHandle = owning(raw.hm_events, raw.hm_events_free)


@dataclass(frozen=True)
class Result:
    winner: int | None  # None in a draw
    reason: Message

    def __str__(self) -> str:
        return self.reason.text


@dataclass(frozen=True)
class Prompt:
    actor: int
    message: Message
    subject: int | None
    faces: int
    needed: int

    def __str__(self) -> str:
        return self.message.text


@dataclass(frozen=True)
class Event:
    kind: str  # such as `moved`, `rolled` or `removed`
    message: Message
    group: int
    side: int | None
    unit: int | None
    target: int | None
    origin: int | None
    place: int | None
    facing: int | None
    value: int
    path: tuple[Point, ...]

    @property
    def is_bookkeeping(self) -> bool:
        """Whether it only keeps a display up to date, and is no part of a story."""
        return self.message.key.startswith("attribute.")

    def __str__(self) -> str:
        return self.message.text


@dataclass(frozen=True)
class Table:
    layout: str  # `squares`, `hexes`, `plane` or `map`
    width: int
    depth: int
    columns: int
    rows: int
    length_unit: int
    length_name: str


@dataclass(frozen=True)
class Side:
    index: int
    name: str
    nation: str
    colour: int
    edge: int | None
    meta: dict[str, Any] = field(hash=False)


@dataclass(frozen=True)
class Unit:
    id: int
    name: str
    title: str
    type: str
    symbol: str
    status: str  # `waiting`, `in-play`, `lost`, `left` or `hidden`
    side: int | None
    arm: str | None  # `infantry`, `cavalry`, `artillery` or `command`
    place: int | None
    at: Point
    facing: int | None
    meta: dict[str, Any] = field(hash=False)
    type_meta: dict[str, Any] = field(hash=False)


@dataclass(frozen=True)
class Place:
    index: int
    name: str
    at: Point
    column: int | None
    row: int | None
    meta: dict[str, Any] = field(hash=False)


@dataclass(frozen=True)
class Link:
    type: str
    origin: int
    to: int


@dataclass(frozen=True)
class Feature:
    index: int
    form: str  # `area`, `band` or `marker`
    type: str
    name: str
    symbol: str
    colour: int
    side: int | None
    place: int | None
    at: Point
    width: int
    meta: dict[str, Any] = field(hash=False)


@dataclass(frozen=True)
class Verb:
    name: str
    intent: str
    usage: str  # such as `move UNIT PLACE`
    help: str
    roles: tuple[str, ...]
    choices: tuple[str, ...]
    variants: tuple[str, ...]


@dataclass(frozen=True)
class Stat:
    title: str
    type: str  # `number`, `signed` or `length`
    base: int
    value: int
    modifiers: tuple[str, ...]


@dataclass(frozen=True)
class Card:
    unit: int
    type: str
    type_name: str
    stats: dict[str, Stat] = field(hash=False)


def read_meta(text: bytes | None) -> dict[str, Any]:
    return dict(json.loads(text)) if text else {}


def read_point(point: raw.hm_point) -> Point:
    return Point(point.x, point.y)


def read_points(*call: Any) -> tuple[Point, ...]:
    """None at all, where the rules have no such thing."""
    try:
        points, count = written(raw.hm_point, USUAL_POINTS, *call)
    except Unavailable:
        return ()
    return tuple(map(read_point, points[:count]))


def new_events(scenario: raw.hm_scenario) -> raw.hm_events:
    check(raw.hm_events_new(events := EventsHandle(), scenario))
    return events


def read_events(events: raw.hm_events, language: Language | None) -> list[Event]:
    return [read_event(events, index, language) for index in range(raw.hm_events_count(events))]


def events_of(scenario: raw.hm_scenario, language: Language | None, fill: Callable[..., int],
              *arguments: Any) -> list[Event]:
    """Those that a call writes; none if it is unavailable."""
    status = fill(events := new_events(scenario), *arguments)
    if status != raw.HM_ERROR_UNAVAILABLE:
        check(status)
    return read_events(events, language)


def read_event(events: raw.hm_events, index: int, language: Language | None) -> Event:
    it = fetch(raw.hm_event, raw.hm_events_get, events, index)
    return Event(EVENT_KINDS[it.kind], read_message(it.message, language), it.group,
                 optional(it.side), optional(it.unit), optional(it.target), optional(it.from_),
                 optional(it.place), optional(it.facing), it.value,
                 read_points(raw.hm_events_path, events, index))


def read_table(it: raw.hm_table) -> Table:
    return Table(LAYOUTS[it.layout], it.width, it.depth, it.columns, it.rows, it.length_unit,
                 decode(it.length_name))


def read_side(state: raw.hm_state, index: int) -> Side:
    it = fetch(raw.hm_side, raw.hm_side_get, state, index)
    return Side(index, decode(it.name), decode(it.nation), it.colour, optional(it.edge),
                read_meta(it.meta))


def read_unit(state: raw.hm_state, index: int) -> Unit:
    it = fetch(raw.hm_unit, raw.hm_unit_get, state, index)
    return Unit(index, decode(it.name), decode(it.title), decode(it.type), decode(it.symbol),
                STATUSES[it.status], optional(it.side), ARMS.get(it.arm), optional(it.place),
                read_point(it.at), optional(it.facing), read_meta(it.meta), read_meta(it.type_meta))


def read_place(state: raw.hm_state, index: int) -> Place:
    it = fetch(raw.hm_place, raw.hm_place_get, state, index)
    return Place(index, decode(it.name), read_point(it.at), optional(it.column), optional(it.row),
                 read_meta(it.meta))


def read_link(state: raw.hm_state, index: int) -> Link:
    it = fetch(raw.hm_link, raw.hm_link_get, state, index)
    return Link(decode(it.type), it.from_, it.to)


def read_feature(state: raw.hm_state, index: int) -> Feature:
    it = fetch(raw.hm_feature, raw.hm_feature_get, state, index)
    return Feature(index, FORMS[it.form], decode(it.type), decode(it.name), decode(it.symbol),
                   it.colour, optional(it.side), optional(it.place), read_point(it.at), it.width,
                   read_meta(it.meta))


def read_verb(scenario: raw.hm_scenario, index: int) -> Verb:
    it = fetch(raw.hm_verb, raw.hm_verb_get, scenario, index)
    choices, variants = (tuple(names(partial(raw.hm_verb_word, scenario, index, role)))
                         for role in (raw.HM_ROLE_CHOICE, raw.HM_ROLE_VARIANT))
    return Verb(decode(it.name), INTENTS[it.intent], decode(it.usage), decode(it.help),
                tuple(ROLES[role] for role in it.roles[:it.role_count]), choices, variants)
