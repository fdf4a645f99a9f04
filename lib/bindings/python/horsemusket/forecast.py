"""What may happen: odds and threats."""
from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

from . import raw
from ._c import fetch_all, optional, owning, within
from .errors import check
from .language import Language, Point, attempt, text_in
from .records import read_point, read_verb

OddsHandle = owning(raw.hm_odds, raw.hm_odds_free)
ThreatsHandle = owning(raw.hm_threats, raw.hm_threats_free)


@dataclass(frozen=True)
class Outcome:
    probability: Fraction
    exact: bool
    estimate: bool
    summary: str


@dataclass(frozen=True)
class Threat:
    unit: int
    verb: str
    place: int | None
    at: Point
    harm: float | None
    loss: float | None
    needs_luck: bool
    guessed: bool


@dataclass(frozen=True)
class Danger:
    place: int | None
    at: Point
    width: int
    enemies: int | None  # None if the unit could not stand there
    unit: int | None
    harm: float | None


def find_odds(state: raw.hm_state, action: raw.hm_action | None, guesses: int,
              language: Language | None) -> raw.hm_odds:
    check(raw.hm_odds_new(odds := OddsHandle(), raw.hm_state_scenario(state)))
    options = raw.hm_odds_options(flags=raw.HM_ODDS_ONE_PHASE, guesses=within("guesses", guesses))
    attempt(raw.hm_odds_find, odds, state, action, options, language=language)
    return odds


def read_outcomes(odds: raw.hm_odds, language: Language | None) -> list[Outcome]:
    return [Outcome(Fraction(it.numerator, it.denominator), bool(it.exact), bool(it.guesses),
                    text_in(language, raw.hm_odds_summary_in, odds, index))
            for index, it in enumerate(fetch_all(raw.hm_outcome, raw.hm_odds_get, odds))]


def ask_of_threats(ask: Callable[..., int], state: raw.hm_state, query: raw.hm_threat_query,
                   facing: int | None, language: Language | None) -> raw.hm_threats:
    if facing is not None:
        query.flags |= raw.HM_THREATS_FACING
        query.facing = within("facing", facing, 0, raw.HM_FULL_TURN - 1)
    check(raw.hm_threats_new(threats := ThreatsHandle(), raw.hm_state_scenario(state)),
          "these rules have no attacks")
    attempt(ask, threats, state, query, language=language)
    return threats


def chance(millionths: int) -> float | None:
    return None if millionths == raw.HM_NONE else millionths / raw.HM_CERTAIN


def read_threats(threats: raw.hm_threats, scenario: raw.hm_scenario) -> list[Threat]:
    return [Threat(it.unit, read_verb(scenario, it.verb).name, optional(it.place),
                   read_point(it.at), chance(it.harm), chance(it.loss),
                   bool(it.flags & raw.HM_THREAT_NEEDS_LUCK),
                   bool(it.flags & raw.HM_THREAT_GUESSED))
            for it in fetch_all(raw.hm_threat, raw.hm_threats_get, threats)]


def read_dangers(threats: raw.hm_threats) -> list[Danger]:
    return [Danger(optional(it.place), read_point(it.at), it.width, optional(it.enemies),
                   optional(it.unit), chance(it.harm))
            for it in fetch_all(raw.hm_danger, raw.hm_threats_danger, threats)]
