// The allocator inside the module counts the bytes that are in use. Run with --expose-gc.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { SKIRMISH, hm } from "./support.js";

const { bytesInUse, wasm } = hm.raw;

/** Makes every kind of handle, asks things that need working memory, and makes mistakes. */
function makeHandles() {
  const language = new hm.Language((_, english) => english);
  const [scenario, rng] = [hm.Scenario.parse(SKIRMISH), new hm.Rng(1)];
  const game = new hm.Game(scenario, { seed: 1, players: "human,greedy", language });
  const [state, bot] = [scenario.start(), new hm.Bot(scenario, "greedy")];
  game.play(bot.choose(game));
  for (const question of ["threats", "survey", "card", "legalFor"]) game[question]("gun");
  for (const question of ["svg", "json", "html", "save", "hints", "summary", "step", "undo"])
    game[question]();
  game.odds(game.legal[0], { events: true });
  hm.Scenario.check("rules: none");
  for (const mistake of [
    () => game.play("move foot h8"),
    () => state.apply("move foot h8"),
    () => hm.State.decode(scenario, new Uint8Array(3)),
    () => hm.Scenario.parse("["),
    () => hm.Scenario.load("./absent.yaml", { read: () => assert.fail() }),
    () => new hm.Game(scenario, { players: "nobody" }),
    () => new hm.Game(scenario, { seed: -1 }),
    () => new hm.Bot(scenario, "search", { weights: "./absent.yaml" }),
    () => hm.simulate(scenario, { games: 1, players: "human" }),
    () => hm.simulate(scenario, { games: 1, progress: () => assert.fail() }),
    () => hm.Tally.merge([{}]),
  ]) {
    assert.throws(mistake);
  }
  hm.simulate(scenario, { games: 2 });
  return [
    scenario,
    rng,
    game,
    state,
    bot,
    game.scenario,
    game.view(0),
    game.copy(),
    state.playOut(rng),
  ];
}

const dispose = (handles) => handles.forEach((handle) => handle[Symbol.dispose]());

async function collect(isEnough) {
  for (let tries = 0; tries < 100 && !isEnough(); tries++) {
    globalThis.gc();
    await setTimeout(5);
  }
}

dispose(makeHandles());
const idle = bytesInUse();

test("dispose frees everything at once, and the collector frees none of it again", async () => {
  const callbacks = wasm().__indirect_function_table.length;
  const handles = makeHandles();
  const first = new WeakRef(handles[0]);
  assert.ok(bytesInUse() > idle);
  dispose([...handles, ...handles.splice(0)]);
  assert.equal(bytesInUse(), idle);
  await setTimeout(5);
  globalThis.gc();
  await setTimeout(5);
  assert.equal(first.deref(), undefined);
  assert.equal(bytesInUse(), idle);
  assert.equal(wasm().__indirect_function_table.length, callbacks);
});

test("what is dropped is freed", async () => {
  for (let round = 0; round < 5; round++) makeHandles();
  assert.ok(bytesInUse() > idle);
  await collect(() => bytesInUse() === idle);
  assert.equal(bytesInUse(), idle);
});

test("what was made from a game outlives it, and the game says that it is gone", () => {
  const game = hm.Game.parse(SKIRMISH);
  const { state, legal, scenario } = game;
  dispose([game, scenario]);
  assert.throws(() => game.legal, /this Game has been disposed of/);
  assert.throws(() => scenario.start(), /this Scenario has been disposed of/);
  assert.equal(state.apply(legal[0]).scenario.name, "Café");
});

test("all goes on working as the memory grows", () => {
  const state = hm.Scenario.load("crossfire/maida").start();
  const [size, picture] = [hm.raw.heap().byteLength, state.svg()];
  const copies = [];
  while (hm.raw.heap().byteLength < 2 * size) copies.push(state.copy());
  assert.equal(copies.at(-1).svg(), picture);
});
