// What passes between the package and native C.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SKIRMISH, folderFor, hm, playUntil, samples } from "./support.js";

const run = (program, ...words) => execFileSync(program, words, { encoding: "utf8" });

for (const name of samples) {
  test(`a save and an encoded state of ${name} go to C and come back`, (t) => {
    const folder = folderFor(t);
    const [save, state] = ["save.yaml", "state"].map((file) => join(folder, file));
    const game = playUntil(name, ({ steps }) => steps.present === 15, { seed: 2n ** 64n - 1n });
    writeFileSync(save, game.save());
    writeFileSync(state, game.state.encode());

    const hash = BigInt(run("./peer", save, state));
    const resumed = hm.Game.load(save, { auto: false });
    assert.notEqual(hash, game.hash);
    assert.equal(resumed.hash, hash);
    assert.equal(resumed.seed, 2n ** 64n - 1n);
    assert.equal(resumed.verify(), null);
    assert.equal(resumed.save(), readFileSync(save, "utf8"));
    assert.equal(hm.State.decode(game.scenario, readFileSync(state)).hash, hash);
  });
}

test("a tally is what hm-sim finds, whole or merged from shards", () => {
  const words = "checkerboard/basic --games 5 --players greedy,random --swap --seed 7 --json";
  const expected = JSON.parse(run("hm-sim", ...words.split(" ")));
  const scenario = hm.Scenario.load("checkerboard/basic");
  const batch = { games: 5, players: ["greedy", "random"], swap: true, seed: 7 };
  const told = [];
  const progress = ({ games }) => told.push(games);
  assert.deepEqual(hm.simulate(scenario, { ...batch, progress }), expected);
  assert.deepEqual(told, [1, 2, 3, 4, 5]);

  const parts = [2, 1].map((shard) => hm.simulate(scenario, { ...batch, shard, shards: 2 }));
  assert.throws(() => hm.Tally.merge([parts[0]]), /part 1 of 2 is missing/);
  assert.equal(hm.Tally.merge(parts).digest, expected.digest);
  assert.throws(() => hm.Tally.merge([parts[0], parts[0]]), { status: hm.raw.HM_ERROR_INVALID });
  assert.ok(Math.abs(hm.Share.of(expected.wins[0], 5).low - expected.win_shares[0].low) < 1e-4);
});

test("a generated battle is hm-make's", () => {
  const text = hm.Scenario.makeText("onehour", { seed: 3, mission: "ridge" });
  assert.equal(text, run("hm-make", "onehour", "--seed", "3", "--mission", "ridge"));
  assert.equal(
    hm.Scenario.make("onehour", { seed: 3n, mission: "ridge" }).fingerprint,
    hm.Scenario.parse(text).fingerprint,
  );
});

test("UTF-16 and Windows-1252 are read, and what is broken in them is refused", () => {
  const text = SKIRMISH.replace("Café", "Café €");
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  const windows = Buffer.from(text.replace("€", "\x80"), "latin1");
  for (const bytes of [
    Buffer.from(`\ufeff${text}`),
    little,
    Buffer.from(little).swap16(),
    windows,
  ]) {
    assert.equal(hm.Scenario.parse(bytes).name, "Café €");
  }
  const loneSurrogate = Buffer.from(`\ufeff${text.replace("€", "\ud800")}`, "utf16le");
  const unusedByte = Buffer.from(text.replace("€", "\x81"), "latin1");
  for (const bytes of [little.subarray(0, -1), loneSurrogate, unusedByte]) {
    assert.throws(() => hm.Scenario.parse(bytes), { status: hm.raw.HM_ERROR_INVALID });
  }
});
