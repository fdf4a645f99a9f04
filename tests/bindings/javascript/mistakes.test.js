// What a caller with no type checker gets wrong is named, and harms nothing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SKIRMISH, hm } from "./support.js";

const game = hm.Game.parse(SKIRMISH, { seed: 1 });
const { scenario, state } = game;

function refused(cases) {
  const before = game.save();
  for (const [mistake, message] of cases) {
    assert.throws(mistake, { name: "InvalidInput", message }, String(mistake));
  }
  assert.equal(game.save(), before);
}

test("an object of the wrong kind, or a number, is never taken for an address", () => {
  const draws = ["roll", "pick", "playOut", "guess"];
  refused([
    ...draws.map((draw) => [() => state[draw](scenario), /Rng/]),
    [() => new hm.Scenario(scenario.pointer), /expected a scenario/],
    [() => new hm.State(state.pointer), /expected a scenario/],
    [() => new hm.Bot(game), /expected a scenario/],
    [() => hm.simulate(game, { games: 1 }), /expected a scenario/],
    [() => hm.Action.decode(game, new Uint8Array(3)), /expected a scenario/],
    [() => game.legal[0].encode(), /expected a scenario/],
    [() => new hm.Bot(scenario).choose(scenario), /Position/],
    [() => hm.Game.parse(SKIRMISH, { language: "fr" }), /Language/],
  ]);
  assert.ok(new hm.State(scenario).equals(state) && !state.equals(game));
});

test("what stands where options should is not passed over", () => {
  refused([
    [() => new hm.Game(scenario, ["human", "greedy"]), /options/],
    [() => new hm.Game(scenario, null), /options/],
    [() => game.svg("Red"), /options/],
    [() => state.svg(0), /options/],
    [() => game.text("Red"), /options/],
    [() => game.odds("end", 30), /options/],
    [() => game.threats("guard", "h8"), /options/],
    [() => hm.simulate(scenario, 10), /options/],
    [() => game.save("battle.yaml"), /writes no file/],
  ]);
  const overrides = new Map([["name", "Mapped"]]);
  assert.equal(hm.Scenario.parse(SKIRMISH, { overrides }).name, "Mapped");
});

test("a number that is out of range is named", () => {
  refused([
    [() => new hm.Game(scenario, { seed: "1" }), /seed .* not "1"/],
    [() => new hm.Rng().below(0), /bound .* from 1/],
    [() => game.hints(-1), /count .* from 0/],
    [() => game.view(2), /no side 2/],
    [() => game.threats(99), /no unit 99/],
    [() => game.stateAt(1), /step .* from 0 to 0, not 1/],
    [() => game.threats("gun", { at: "b5" }), /a point/],
    [() => hm.simulate(scenario, { games: 2, shard: 3, shards: 2 }), /shard.* 1 to 2, not 3/],
    [() => hm.Share.of(3, 2), /successes/],
  ]);
});

test("an action of another scenario is read by its text", () => {
  const swapped = SKIRMISH.replace("foot", "other").replace("id: gun", "id: foot");
  const move = game.action("move foot d4");
  assert.equal(hm.Game.parse(swapped).action(move).unit, 1);
  assert.throws(() => new hm.Game("checkerboard/basic").play(move), /unknown unit 'foot'/);
});

test("each cause has its class", () => {
  assert.throws(() => new hm.Game("missing.yaml"), hm.FileError);
  assert.throws(() => state.roll(new hm.Rng()), { name: "Unavailable", message: "no die is due" });
  assert.throws(() => state.apply("end").odds("attack gun b5", { budget: 1 }), hm.OverBudget);
  assert.equal(game.check("move foot e4").details.place, game.place("e4").index);
  assert.equal(game.isLegal("dance"), false);
});
