"""The networks of lib/ai/net.h in floating point, and the weights file of docs/bots.md."""
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray

from arena import Arena, Player

Floats = NDArray[np.float32]


class Network:
    """The first column of `first` is the direct path, and the others are the hidden layer."""

    def __init__(self, inputs: int, hidden: int) -> None:
        self.first: Floats = np.zeros((inputs, 1 + hidden), np.float32)
        self.output: Floats = np.zeros(hidden, np.float32)
        self.moments = [[np.zeros_like(part) for _ in range(2)]
                        for part in (self.first, self.output)]
        self.steps = 0

    def wake(self, used: list[bool], rng: np.random.Generator) -> None:
        """Gives each idle hidden unit a random start, which does not yet show in the output."""
        idle = 1 + np.flatnonzero(self.output == 0)
        noise = rng.normal(0, 0.2, (len(self.first), len(idle)))
        self.first[:, idle] = noise * np.array(used[:len(noise)])[:, None]

    def forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        sums = inputs @ self.first
        np.maximum(sums[:, 1:], 0, out=sums[:, 1:])
        return sums[:, 0] + sums[:, 1:] @ self.output, sums

    def descend(self, inputs: Floats, sums: Floats, slopes: Floats, rate: float,
                bound: float) -> None:
        """One step of Adam, given the slope of the loss at each row's output."""
        inner = (sums > 0).astype(np.float32)
        inner[:, 0] = 1
        gradient = inputs.T @ (inner * slopes[:, None])
        gradient[:, 1:] *= self.output
        self.steps += 1
        for part, slope, (mean, square) in zip((self.first, self.output),
                                               (gradient, slopes @ sums[:, 1:]), self.moments):
            mean += 0.1 * (slope - mean)
            square += 0.005 * (slope * slope - square)
            spread = np.sqrt(square / (1 - 0.995 ** self.steps))
            part -= rate * mean / (1 - 0.9 ** self.steps) / (spread + 0.05 * spread.mean() + 1e-12)
            np.clip(part, -bound, bound, out=part)


class Weights:
    def __init__(self, arena: Arena, names: list[str]) -> None:
        self.arena, self.names = arena, names
        self.layout = np.dtype([("has_hidden", "?"), ("direct", "i2", arena.inputs),
                                ("hidden", "i2", (arena.inputs, arena.hidden)),
                                ("output", "i2", arena.hidden)], align=True)
        self.policy = Network(arena.inputs, arena.hidden)
        self.value = Network(arena.value_inputs, arena.hidden)
        greedy = np.frombuffer(arena.greedy(), self.layout)[0]["direct"]
        self.policy.first[:, 0] = greedy / arena.weight_one

    def parts(self) -> dict[str, Network]:
        return {"policy": self.policy, "value": self.value}

    def rounded(self, values: Floats) -> NDArray[np.int16]:
        rounded: NDArray[np.int16] = np.rint(values * self.arena.weight_one).astype(np.int16)
        return rounded

    def packed(self) -> bytes:
        """As the library keeps them."""
        both = np.zeros(2, self.layout)
        for packed, network in zip(both, (self.policy, self.value)):
            first = self.rounded(network.first)
            packed["has_hidden"] = network.output.any()
            packed["direct"][:len(first)] = first[:, 0]
            packed["hidden"][:len(first)] = first[:, 1:]
            packed["output"] = self.rounded(network.output)
        return both.tobytes()

    def take(self, document: dict[str, Any]) -> "Weights":
        """Lays a file's weights over these, passing over inputs that the rule set lacks."""
        for part, network in self.parts().items():
            written = document.get(part, {})
            for name, row in written.get("inputs", {}).items():
                if name in self.names:
                    values = np.atleast_1d(row) / self.arena.weight_one
                    network.first[self.names.index(name), :len(values)] = values
            output = np.array(written.get("output", [])) / self.arena.weight_one
            network.output[:len(output)] = output
        return self

    def read(self, path: Path) -> "Weights":
        return self.take(yaml.safe_load(path.read_text(encoding="utf-8")))

    def write(self, path: Path, rules: str, recipe: str) -> None:
        def listed(values: Floats) -> str:
            return "[" + ",".join(str(value) for value in self.rounded(values)) + "]"

        lines = [yaml.safe_dump({"format": 1, "rules": rules, "recipe": recipe}, sort_keys=False)]
        for part, network in self.parts().items():
            lines.append(f"{part}:\n  output: {listed(network.output)}\n  inputs:\n")
            lines += [f"    {name}: {listed(row)}\n"
                      for name, row in zip(self.names, network.first) if name]
        path.write_text("".join(lines), encoding="utf-8")


def styles(arena: Arena, names: list[str], group: str) -> dict[str, Player]:
    text = Path(__file__).with_name("styles.yaml").read_text(encoding="utf-8")
    return {name: Player(weights=Weights(arena, names).take({"policy": {"inputs": row}}).packed())
            for name, row in yaml.safe_load(text)[group].items()}
