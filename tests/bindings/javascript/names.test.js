// The layer has the names of Python's, which are read from that package's source.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SKIRMISH, hm, source } from "./support.js";

const MODULES = "action bot errors forecast game language position records scenario state tally";
const ONLY_IN_PYTHON = ["Action.struct", "Language.gettext", "Position.handle"];
const RENAMED = { Error: "HorsemusketError", Event: "GameEvent" }; // JavaScript has its own

const module = (name) => source(`lib/bindings/python/horsemusket/${name}.py`);
const python = MODULES.split(" ").map(module).join("\n");
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const camel = (name) => name.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());

function membersOf(name) {
  const [body] = python.match(new RegExp(`^class ${name}\\b.*\\n(?: .*\\n|\\n)*`, "m"));
  return found(body, /^ {4}(?:def )?([a-z]\w*)(?:\(|: | = )/gm);
}

test("every class, member, field and constant of Python's is here", () => {
  const game = hm.Game.parse(SKIRMISH, { seed: 1 });
  const raid = new hm.Game("raid/horse-soldiers", { seed: 1 });
  const examples = {
    Action: game.legal[0],
    Bot: new hm.Bot(game.scenario),
    Card: game.card(0),
    Danger: game.survey("guard")[0],
    Error: game.check("move foot e4"),
    Event: game.state.step("move foot d4")[1][0],
    Feature: raid.features[0],
    Game: game,
    Hint: game.hints()[0],
    Language: new hm.Language(() => null),
    Link: raid.links[0],
    Message: game.prompt.message,
    Outcome: game.odds("move foot d4")[0],
    Place: game.place(0),
    Point: game.place(0).at,
    Position: game.state,
    Prompt: game.prompt,
    Result: game.state.playOut(new hm.Rng()).result,
    Rng: new hm.Rng(),
    Route: game.route("move foot d6"),
    Scenario: game.scenario,
    Share: hm.Share.of(1, 2),
    Side: game.side(0),
    Stat: game.card(0).stats.move,
    State: game.state,
    Steps: game.steps,
    Table: game.table,
    Tally: hm.simulate(game.scenario, { games: 0 }),
    Threat: game.threats("guard")[0],
    Unit: game.unit(0),
    Verb: game.scenario.verbs[0],
  };
  const exported = found(module("__init__").split("__all__")[1], /"(\w+)"/g);
  const lacking = exported.flatMap((name) => {
    const [kind, example] = [hm[RENAMED[name] ?? camel(name)], examples[name]];
    if (!example) return kind === undefined ? [name] : [];
    const has = (key) => key in example || key in (kind ?? {});
    // A Tally has the keys of the JSON, which Python's keeps as `data`.
    const isHere = (key) => (name === "Tally" ? key === "data" || has(key) : has(camel(key)));
    return membersOf(name).flatMap((key) => (isHere(key) ? [] : [`${name}.${key}`]));
  });
  assert.deepEqual(lacking, ONLY_IN_PYTHON);
});

test("what is only here is what the manual lists", () => {
  const listed = found(source("docs/languages.md").match(/^\| JavaScript \| .*/m)[0], /`(\w+)/g);
  const plumbing = ["constructor", "toString", "equals", "ask", "shown", "statePointer", "dispose"];
  const inPython = new Set(found(python, /^ {4}(?:def )?([a-z]\w*)/gm).map(camel));
  const extra = [hm.Position, hm.Game, hm.State, hm.Scenario, hm.Bot]
    .flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype))
    .filter((name) => !inPython.has(name) && !plumbing.includes(name) && !listed.includes(name));
  assert.deepEqual(extra, []);
});
