import assert from "node:assert/strict";
import { test } from "node:test";
import { SKIRMISH, hm, playUntil, samples } from "./support.js";

const skirmish = (options) => hm.Game.parse(SKIRMISH, { seed: 1, ...options });

for (const name of samples) {
  test(`${name} is played to its end, and each action survives every form`, () => {
    const game = new hm.Game(name, { seed: 1 });
    const rng = new hm.Rng(1);
    for (let decision = 0; !game.result; decision++) {
      const { legal, scenario } = game;
      const action = legal[rng.below(legal.length)];
      if (decision < 60) {
        assert.deepEqual(game.action(action.text), action);
        assert.deepEqual(game.action(structuredClone(action)), action);
        assert.ok(hm.Action.decode(scenario, action.encode(scenario)).equals(action));
      }
      game.play(action);
    }
    assert.deepEqual(
      [game.toAct, game.prompt, game.legal, game.awaits],
      [null, null, [], "nothing"],
    );
    assert.equal(game.events.findLast(({ kind }) => kind === "ended").side, game.result.winner);
  });
}

test("a move gives its event, with the path", () => {
  const game = skirmish();
  const [from, to] = [game.place("d3"), game.place("d4")];
  const moved = game
    .play({ verb: "move", unit: "foot", place: to })
    .find(({ kind }) => kind === "moved");
  assert.deepEqual(
    [moved.unit, moved.origin, moved.place],
    [game.unit("foot").id, from.index, to.index],
  );
  assert.deepEqual(moved.path, [from.at, to.at]);
  assert.deepEqual(game.history.map(String), ["move foot d4"]);
  assert.match(game.story(), /d4/);
});

test("a refusal names its rule, and changes nothing", () => {
  const game = skirmish();
  const before = game.save();
  assert.throws(() => game.play("move foot e4"), hm.IllegalAction);
  assert.equal(game.check("move foot e4").rule, "checkerboard.no-diagonals");
  assert.deepEqual([game.isLegal("move foot e4"), game.isLegal("move foot d4")], [false, true]);
  for (const [mistake, cause] of [
    [() => game.play("dance"), /dance/],
    [() => game.play(undefined), /expected an action/],
    [() => game.play({ verb: "move", unit: "foot" }), /place is missing/],
    [() => game.play({ verb: "move", unit: NaN, place: "d4" }), /whole number/],
    [() => game.play({ verb: "move", unit: "nobody", place: "d4" }), /no unit called "nobody"/],
    [() => game.play("move foot d4\0"), /NUL/],
    [() => game.play("move foot d4", "Green"), /no side called "Green"/],
    [() => game.unit(999), /no unit 999/],
  ]) {
    assert.throws(mistake, { name: "InvalidInput", message: cause });
  }
  assert.equal(game.save(), before);
});

test("a seed is a number or a BigInt, and is never rounded", () => {
  const end = (seed) => skirmish({ seed, players: "random" }).save();
  assert.equal(end(5), end(5n));
  assert.notEqual(end(5), end(6));
  assert.throws(() => new hm.Game(hm.Scenario.parse(SKIRMISH), 5), /must be an object/);
  assert.notEqual(skirmish({ seed: undefined }).seed, skirmish({ seed: undefined }).seed);
  for (const seed of [-1, 0.5, 2 ** 53, 2n ** 64n, "1"])
    assert.throws(() => end(seed), /seed must be/);
});

test("undo and redo pass over a bot's turn, and a copy goes on alike", () => {
  const game = skirmish({ players: ["human", "greedy"] });
  assert.deepEqual([game.players, game.undo()], [["human", "greedy"], false]);
  let before;
  while (game.turn === 1) {
    before = game.hash;
    game.play(game.hints(1)[0].action);
  }
  const after = game.hash;
  assert.equal(game.stateAt(game.undoStep).hash, before);
  assert.ok(game.undo());
  assert.deepEqual([game.hash, game.events], [before, []]);
  assert.ok(game.redo());
  assert.deepEqual([game.hash, game.redo()], [after, false]);
  assert.deepEqual(game.copy().step(), game.step());
});

test("stepping by hand, with thought in slices, makes the same game", () => {
  const game = skirmish({ players: "greedy", auto: false });
  const awaited = new Set();
  const events = [];
  while (game.awaits !== "nothing") {
    awaited.add(game.awaits);
    while (game.think(3) > 0);
    events.push(...game.step());
  }
  assert.deepEqual(awaited, new Set(["bot", "die"]));
  assert.deepEqual(events, skirmish({ players: "greedy" }).events);
  assert.ok(game.crossings(0).die);
  assert.ok(game.summary().length > 0);
  assert.throws(() => game.hints(), { name: "Unavailable", message: "the game is over" });
  assert.match(game.html(), /^<!doctype html>/i);
});

test("manual dice wait for the host", () => {
  const game = skirmish({ manualDice: true });
  while (game.toAct !== hm.DICE) game.step();
  assert.throws(() => game.hints(), { name: "Unavailable", message: "a die is due" });
  assert.deepEqual(
    game.legal.map(({ count }) => count),
    [1, 2, 3, 4, 5, 6],
  );
  assert.equal(
    game.play({ verb: "roll", count: 4 }).find(({ kind }) => kind === "rolled").value,
    4,
  );
});

test("standing orders answer for a person, and a bad line is named", () => {
  const game = playUntil("crossfire/first-volley", ({ path, toAct }) => path.length && toAct >= 0);
  assert.deepEqual([game.scenario.decisions[0], game.awaits], ["any", "host"]);
  game.setOrders(game.toAct, "never any");
  assert.throws(() => game.setOrders(game.toAct, "bot any\nsometimes any"), { line: 2 });
  assert.deepEqual([game.orders(game.toAct).trim(), game.awaits], ["never any", "orders"]);
  game.step();
  assert.equal(game.history.at(-1).intent, "pass");
});

test("a campaign goes into a battle, is copied there, and hears its report", () => {
  const overrides = { options: { battles: "checkerboard" } };
  let game;
  for (let seed = 1; game?.depth !== 1; seed++) {
    const options = { seed, overrides, players: "random" };
    game = playUntil("raid/horse-soldiers", ({ depth, result }) => depth === 1 || result, options);
  }
  assert.equal(game.scenario.rules, "checkerboard");
  assert.equal(game.copy().hash, game.hash);
  while (game.awaits !== "report") game.step();
  const [twin, { index, name }] = [game.copy(), game.side(0)];
  const report = game.step(index);
  assert.ok(report.length > 0);
  assert.deepEqual(twin.step(name), report);
  assert.deepEqual([game.depth, game.scenario.rules], [0, "raid"]);
});

test("a viewer is told less than the umpire", () => {
  const game = new hm.Game("raid/grierson", { seed: 1, players: "random", auto: false });
  const twin = game.copy();
  let hidden = 0;
  while (!game.result) hidden += twin.step().length - game.step(hm.SPECTATOR).length;
  assert.ok(hidden > 0);
});

test("a game's own viewer is the default, from the opening on, and in a copy", () => {
  const begin = (options) => new hm.Game("raid/horse-soldiers", { seed: 1, ...options });
  const [whole, told] = [undefined, "union"].map((viewer) => begin({ players: "random", viewer }));
  assert.ok(told.events.length < whole.events.length);
  assert.equal(told.copy().story(), whole.story("Union"));
  assert.equal(begin({ viewer: 0 }).svg(), begin().svg({ viewer: 0 }));
  assert.notEqual(begin({ viewer: 0 }).svg(), begin().svg());
  const [watched, view] = [begin({ viewer: hm.SPECTATOR }), begin().view(hm.SPECTATOR)];
  assert.deepEqual([watched.text(), watched.json()], [view.text(), view.json()]);
  assert.ok(!("legal" in watched.json()));
});
