"""A referee for horse-and-musket wargames.

    game = horsemusket.Game("checkerboard/basic", seed=1)
    while not game.result:
        game.play(game.legal[0])

`horsemusket.learn` needs numpy, and `horsemusket.gym` Gymnasium. `horsemusket.raw` is the C API.
"""
from . import raw
from ._c import decode as _decode
from .action import Action, Rng
from .bot import Bot, Hint
from .errors import (Error, FileError, IllegalAction, InvalidInput, OverBudget, SecretError,
                     Unavailable)
from .forecast import Danger, Outcome, Threat
from .game import Game, Steps
from .language import Language, Message, Point
from .position import Position, Route
from .records import (Card, Event, Feature, Link, Place, Prompt, Result, Side, Stat, Table, Unit,
                      Verb)
from .scenario import Scenario, rule_sets
from .state import State
from .tally import Share, Tally, simulate

__version__ = version = _decode(raw.hm_version())

DICE, UMPIRE, SPECTATOR = raw.HM_DICE, raw.HM_UMPIRE, raw.HM_SPECTATOR
INCH, MILLIMETRE = raw.HM_INCH, raw.HM_MILLIMETRE
DEGREE, FULL_TURN = raw.HM_DEGREE, raw.HM_FULL_TURN

__all__ = [
    "DEGREE", "DICE", "FULL_TURN", "INCH", "MILLIMETRE", "SPECTATOR", "UMPIRE", "Action", "Bot",
    "Card", "Danger", "Error", "Event", "Feature", "FileError", "Game", "Hint", "IllegalAction",
    "InvalidInput", "Language", "Link", "Message", "Outcome", "OverBudget", "Place", "Point",
    "Position", "Prompt", "Result", "Rng", "Route", "Scenario", "SecretError", "Share", "Side",
    "Stat", "State", "Steps", "Table", "Tally", "Threat", "Unavailable", "Unit", "Verb", "raw",
    "rule_sets", "simulate", "version"]
