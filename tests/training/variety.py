"""The battles that are trained on: generated ones, each changed by lot as a user might write it.

The generator alone gives armies of one size, that fight for one prize on one scale of points. A
network that has seen no others is lost in a battle with more troops, more goals or late arrivals.
"""
import math
import random
from pathlib import Path
from typing import Any, Optional

import yaml

from arena import Arena

DATA = Path(__file__).resolve().parents[2] / "data"
UNCHANGED_SHARE = 0.25

# The options that a battle may be given, besides its turn limit.
OPTIONS: dict[str, dict[str, list[Any]]] = {
    "checkerboard": {"canister": [False, True]},
    "boardless": {"canister": [False, True]},
    "operational": {"attached-commanders": [False, True], "break-above": [50, 50, 60, 75],
                    "melee-lock": [False, False, False, True]},
    "onehour": {},
    "crossfire": {"face-the-march": [False, False, True], "break-at": [50, 50, 70],
                  "close-combat": ["decisive", "decisive", "decisive", "attrition"]},
}

Document = dict[str, Any]


def read_recipe(name: str) -> Document:
    recipe: Document = yaml.safe_load((DATA / f"{name}.yaml").read_text(encoding="utf-8"))
    return read_recipe(recipe["extends"]) | recipe if "extends" in recipe else recipe


def add_prizes(battle: Document, lots: random.Random) -> None:
    """Zones where some of the units start, which pay the enemy, or either side."""
    for number in range(lots.randint(1, 4)):
        owner, enemy = lots.sample(battle["sides"], 2)
        at, name = lots.choice(owner["units"])["at"], f"prize {number}"
        if isinstance(at, str):
            zone = {"at": at, "holder": owner["name"]} if battle["rules"] == "operational" else [at]
        else:
            zone = {"at": list(at), "diameter": 160 if battle["rules"] == "crossfire" else 4}
        battle["zones"][name] = zone
        each = lots.choice(["turn", "game"] if battle["options"]["turn-limit"] < 30 else ["game"])
        for side in [enemy] + [owner] * (each == "game" and lots.random() < 0.5):
            battle["scoring"].append({"side": side["name"], "holds": name, "each": each,
                                      "points": lots.randint(1, 3 if each == "turn" else 6)})


def change_points(battle: Document, lots: random.Random) -> None:
    """Ground counts for more, or some losses do."""
    times = lots.choice([1, 2, 3, 10])
    for way in battle["scoring"]:
        way["points"] *= lots.choice([1, 1, 2]) if "destroys" in way else times
    battle.pop("victory", None)
    if lots.random() < 0.3:
        battle["victory"] = {"margin": 2}


def leave_to_the_rules(battle: Document, lots: random.Random) -> None:
    """No points are kept. The first zone may become an objective of the rule set's own."""
    name, zone = next(iter(battle["zones"].items()))
    for key in ("scoring", "triggers", "victory", "zones"):
        battle.pop(key, None)
    if battle["rules"] in ("checkerboard", "boardless"):
        battle["options"]["turn-limit"] = 40
    elif lots.random() < 0.75 and battle["rules"] == "operational":
        battle["objectives"] = [zone[0]]
    elif lots.random() < 0.75 and "polygon" in zone:
        middle = [round(sum(along) / len(along)) for along in zip(*zone["polygon"])]
        battle["objectives"] = [{"name": name, "at": middle,
                                 "diameter": 160 if battle["rules"] == "crossfire" else 5}]
        for side in battle["sides"] if battle["rules"] == "onehour" else []:
            side["victory"] = {"hold": name}


def delay_troops(battle: Document, lots: random.Random) -> None:
    latest = battle["options"]["turn-limit"] * 2 // 3
    for side in battle["sides"]:
        share = lots.choice([0, 0.25, 0.5])
        for unit in side["units"][3:]:
            if lots.random() < share:
                unit["arrives"] = {"turn": lots.randint(2, latest)}


def add_house_rules(battle: Document, lots: random.Random) -> None:
    battle["house-rules"] = []
    for number in range(lots.randint(1, 3)):
        side = lots.choice(battle["sides"])
        units = {"side": side["name"], "type": lots.choice(side["units"])["type"]}
        battle["house-rules"].append({"name": f"rule {number}", "add": lots.choice([-1, 1]),
                                      "roll": lots.choice(["fire", "melee"]),
                                      lots.choice(["attacker", "target"]): units})
    for side in battle["sides"] if battle["rules"] == "operational" else []:
        side["initiative"] = lots.randint(0, 4)


class Variety:
    def __init__(self, arena: Arena, rules: str, points: int) -> None:
        self.arena, self.rules = arena, rules
        self.recipe = read_recipe(f"{rules}/skirmish")
        self.points: int = points or self.recipe["points"]["usual"]

    def generate(self, seed: int, lots: random.Random) -> Document:
        bounds = self.recipe["points"]
        points = round(self.points * math.exp(lots.uniform(-0.4, 0.6)))
        period: Optional[str] = lots.choice([None, lots.choice(list(self.recipe["periods"]))])
        odds = {mission: {"odds": lots.randint(100, 160)}
                for mission in self.recipe["missions"] if mission != "meeting"}
        text = self.arena.make(self.rules, seed, min(max(points, bounds["least"]), bounds["most"]),
                               period, yaml.safe_dump({"missions": odds}))
        battle: Document = yaml.load(text, yaml.CSafeLoader)
        return battle

    def battle(self, seed: int) -> int:
        lots = random.Random(seed)
        if lots.random() < UNCHANGED_SHARE:
            return self.arena.open(self.arena.make(self.rules, seed, self.points), is_text=True)
        battle = self.generate(seed, lots)
        options = battle["options"]
        options["turn-limit"] = round(options["turn-limit"] * lots.uniform(0.8, 1.4))
        options.update({name: lots.choice(values) for name, values in OPTIONS[self.rules].items()})
        for change, chance in ((add_prizes, 0.5), (change_points, 0.5), (leave_to_the_rules, 0.25),
                               (delay_troops, 0.5), (add_house_rules, 0.5)):
            if lots.random() < chance:
                change(battle, lots)
        return self.arena.open(yaml.dump(battle, Dumper=yaml.CSafeDumper, sort_keys=False),
                               is_text=True)
