import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SKIRMISH, folderFor, hm, source } from "./support.js";

const c = hm.raw;

test("every problem of a text comes with its line", () => {
  const text = SKIRMISH.replace("artillery", "artilery").replace("g7", "z9");
  const problems = hm.Scenario.check(text, { name: "mine.yaml" });
  assert.deepEqual(
    problems.map(({ line, path }) => [line, path]),
    [
      [10, "sides[0].units[1].type"],
      [15, "sides[1].units[1].at"],
    ],
  );
  assert.match(String(problems[0]), /^mine\.yaml:10:\d+: .*artilery/);
  assert.throws(() => hm.Scenario.parse(text), { line: 10, rule: problems[0].rule });
  assert.deepEqual(hm.Scenario.check(SKIRMISH), []);
  const [warning] = hm.Scenario.check(SKIRMISH.replace("Café", "Division #2"));
  assert.deepEqual([warning.status, warning.line], [0, 2]);
  for (const bad of ["", "[", "\0", "[".repeat(100_000), hm.Game.parse(SKIRMISH).save()]) {
    assert.ok(hm.Scenario.check(bad)[0].message);
  }
});

test("overrides are an object or a text", () => {
  for (const overrides of [
    { sides: { 0: { name: 'Les "Bleus"' } }, first: "Red" },
    `{first: Red, sides: {0: {name: 'Les "Bleus"'}}}`,
  ]) {
    assert.equal(hm.Game.parse(SKIRMISH, { overrides }).side(0).name, 'Les "Bleus"');
  }
});

test("a path reads the files that it names, and a text only through a reader", (t) => {
  const folder = folderFor(t);
  const child = "format: 1\nextends: ./père.yaml\nname: Child\n";
  writeFileSync(join(folder, "père.yaml"), SKIRMISH);
  writeFileSync(join(folder, "child.yaml"), child);
  const name = join(folder, "child.yaml");
  assert.equal(new hm.Game(name).units.length, 4);
  assert.throws(() => hm.Scenario.parse(child, { name }), { line: 2 });
  assert.equal(hm.Scenario.parse(child, { read: () => SKIRMISH }).name, "Child");
  assert.throws(() => hm.Scenario.parse(child, { read: () => assert.fail("broken") }), /broken/);
  for (const path of [folder, join(folder, "absent.yaml")]) {
    assert.throws(
      () => hm.Scenario.load(path),
      (error) => error.status === c.HM_ERROR_FILE && error.message.includes(path),
    );
  }
  assert.throws(() => hm.Scenario.load("checkerboard/basik"), /checkerboard\/basic/);
});

test("a bot takes weights from a file", () => {
  const scenario = hm.Scenario.load("checkerboard/basic");
  const choose = (options) => new hm.Bot(scenario, "search:quick", options).hints(scenario.start());
  assert.deepEqual(
    choose({ weights: "./w.yaml", read: () => source("data/checkerboard/weights.yaml") }),
    choose({}),
  );
  assert.throws(() => choose({ weights: "./w.yaml", read: () => "[" }), hm.HorsemusketError);
});

test("a keyword has a title", () => {
  assert.equal(hm.Scenario.parse(SKIRMISH).title("types", "horse-archers"), "Horse archers");
});

test("the raw functions take an allocator, step a batch, and have no files", () => {
  c.scoped((scope) => {
    let blocks = 0;
    const allocator = scope.struct(c.hm_allocator, {
      allocate: scope.callback(
        c.hm_allocator.allocate,
        (_, bytes) => (blocks++, c.wasm().malloc(Number(bytes))),
      ),
      release: scope.callback(
        c.hm_allocator.release,
        (_, block) => (blocks--, c.wasm().free(block)),
      ),
    });
    const options = scope.struct(c.hm_load_options, { allocator: allocator.address });
    const scenario = scope.create((made) =>
      c.hm_scenario_parse(made, ...scope.bytes(SKIRMISH), options, 0),
    );
    const env = scope.create((made) => c.hm_env_new(made, scenario, 2));
    const arrays = scope.struct(c.hm_env_arrays, { listed: scope.allocate(8) });
    scope.must(c.hm_env_reset(arrays, env, 0, 1, 0));
    assert.equal(c.heap().getInt32(arrays.listed + 4, true), hm.Game.parse(SKIRMISH).legal.length);
    assert.ok(blocks > 0);
    c.hm_env_free(env);
    c.hm_scenario_free(scenario);
    assert.equal(blocks, 0);

    const record = c.hm_match_record(hm.Game.parse(SKIRMISH).pointer, 0);
    assert.equal(c.hm_record_save(record, scope.string("save.yaml"), 0), c.HM_ERROR_FILE);
  });
});

test("the package has every function, the library's version, and under 1 MB gzipped", () => {
  const functions = Object.keys(c).filter((name) => name.startsWith("hm_") && !c[name].SIZE);
  assert.deepEqual(
    functions,
    Object.keys(c.wasm())
      .filter((name) => name.startsWith("hm_"))
      .sort(),
  );
  const { version } = JSON.parse(readFileSync("node_modules/horsemusket/package.json"));
  assert.deepEqual([version, hm.version], Array(2).fill(c.textAt(c.hm_version())));
  assert.ok(readFileSync(process.env.HM_ARCHIVE).length < 1e6);
});
