"""Loading, making and checking scenarios."""
from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, TypeVar

from . import raw
from ._c import (FilePath, contents, decode, encode, encode_path, fetch, names, owning, text_of,
                 uint64, within)
from .errors import Error
from .language import Language, attempt, read_error, text_in
from .records import Verb, read_meta, read_verb

if TYPE_CHECKING:
    from .state import State

T = TypeVar("T")
Overrides = str | Mapping[Any, Any] | None
ScenarioHandle = owning(raw.hm_scenario, raw.hm_scenario_free)


class Immutable:
    """A value whose copy may as well be itself."""
    __slots__ = ()

    def __copy__(self: T) -> T:
        return self

    def __deepcopy__(self: T, _memo: object) -> T:
        return self


def rule_sets() -> list[str]:
    """The names of the rule sets."""
    return names(raw.hm_rule_set_name)


def load_options(overrides: Overrides) -> raw.hm_load_options:
    if isinstance(overrides, Mapping):
        overrides = json.dumps(dict(overrides), ensure_ascii=False) if overrides else None
    return raw.hm_load_options(overrides=None if overrides is None else encode(overrides))


class Scenario(Immutable):
    """A battle as its author wrote it. Scenarios are equal if their fingerprints are."""

    def __init__(self, name: FilePath, overrides: Overrides = None) -> None:
        """Loads one by its bundled name or its path, with YAML or a dict laid over it."""
        handle = ScenarioHandle()
        attempt(raw.hm_scenario_load, handle, encode_path(name), load_options(overrides))
        self._take(handle)

    def _take(self, handle: raw.hm_scenario) -> Scenario:
        info = fetch(raw.hm_scenario_info, raw.hm_scenario_describe, handle)
        self.handle = handle
        self.name, self.description = decode(info.name), decode(info.description)
        self.rules, self.period = decode(info.rules), decode(info.period)
        self.meta = read_meta(info.meta)
        self.fingerprint = info.fingerprint
        self.side_count, self.legal_limit = info.side_count, info.legal_limit
        self.sampled = bool(info.flags & raw.HM_SCENARIO_SAMPLED)
        self.secrets = bool(info.flags & raw.HM_SCENARIO_SECRETS)
        return self

    @classmethod
    def _retain(cls, lent: raw.hm_scenario) -> Scenario:
        return cls.__new__(cls)._take(ScenarioHandle(raw.hm_scenario_retain(lent).value))

    @classmethod
    def load(cls, name: FilePath, overrides: Overrides = None) -> Scenario:
        """The same as the constructor."""
        return cls(name, overrides)

    @classmethod
    def parse(cls, text: str | bytes, overrides: Overrides = None) -> Scenario:
        """Loads YAML or JSON. It may name bundled data, but reads no file."""
        handle = ScenarioHandle()
        attempt(raw.hm_scenario_parse, handle, *contents(text), load_options(overrides))
        return cls.__new__(cls)._take(handle)

    @classmethod
    def make(cls, rules: str, seed: int = 0, points: int = 0, mission: str | None = None,
             period: str | None = None) -> Scenario:
        """Draws a new battle from a seed: country, two armies and a mission."""
        options = raw.hm_make_options(
            seed=uint64("seed", seed), points=within("points", points),
            mission=encode(mission) if mission else None, period=encode(period) if period else None)
        return cls.parse(text_of(
            lambda *buffer: attempt(raw.hm_scenario_make, *buffer, encode(rules), options)))

    @staticmethod
    def bundled() -> list[str]:
        """The names of the scenarios that are compiled in."""
        return [text_of(raw.hm_bundled_name, index) for index in range(raw.hm_bundled_count())]

    @staticmethod
    def check(text: str | bytes) -> list[Error]:
        """Every problem in a scenario, an army list or a data file. A warning has the status 0."""
        problems: list[Error] = []
        report = raw.hm_load_options_report(lambda _, found: problems.append(read_error(found[0])))
        options = raw.hm_load_options(report=report, flags=raw.HM_LOAD_WARNINGS)
        try:
            attempt(raw.hm_check_bytes, None, *contents(text), options)
        except Error as error:
            return problems or [error]
        return problems

    @property
    def verbs(self) -> list[Verb]:
        return [read_verb(self.handle, index) for index in range(raw.hm_verb_count(self.handle))]

    @property
    def decisions(self) -> list[str]:
        """Those that standing orders can name. The first is `any`."""
        return names(partial(raw.hm_decision_name, self.handle))

    def title(self, section: str, keyword: str, language: Language | None = None) -> str:
        """What a person reads for a keyword of a section, such as `types` or `terrain`."""
        return text_in(language, raw.hm_title, self.handle, encode(section), encode(keyword))

    def text(self) -> str:
        """The scenario as YAML that stands alone, with all the data that it refers to."""
        return text_of(raw.hm_scenario_text, self.handle)

    def start(self, language: Language | None = None) -> State:
        """The opening position."""
        from .state import State
        return State(self, language)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self.fingerprint == other.fingerprint

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r} ({self.rules})>"

    def __reduce__(self) -> tuple[Any, ...]:
        return unpickle, (self.text(),)


@lru_cache(maxsize=16)
def unpickle(text: str) -> Scenario:
    """A worker that is sent many states of one scenario loads it once."""
    return Scenario.parse(text)


def as_scenario(source: Scenario | FilePath) -> Scenario:
    return source if isinstance(source, Scenario) else Scenario(source)
