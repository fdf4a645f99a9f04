import assert from "node:assert/strict";
import { test } from "node:test";
import { SKIRMISH, hm, playUntil, samples } from "./support.js";

const start = hm.Scenario.parse(SKIRMISH).start();
const sum = (outcomes) => outcomes.reduce((total, { probability }) => total + probability, 0);

for (const name of samples) {
  test(`all that an interface asks is answered in ${name}`, () => {
    const game = playUntil(name, ({ turn, toAct }) => turn > 1 && toAct >= 0);
    const view = game.view(game.toAct);
    const { table, units, places, features, sides } = view;
    assert.equal(view.prompt.actor, game.toAct);
    assert.equal(places.length === 0, table.layout === "plane");
    assert.equal(view.links.length > 0, table.layout === "map");
    assert.ok(view.outline().some(({ x, y }) => x === table.width && y === table.depth));
    for (const thing of [...units, ...places]) assert.ok(view.outline(thing).length >= 3);
    for (const feature of features) assert.ok(view.outline(feature).length > 0);
    for (const side of sides) assert.ok(view.briefing(side).length > 0);
    for (const unit of units) {
      assert.deepEqual(view.unit(unit.name), unit);
      assert.deepEqual(Object.keys(view.card(unit).stats).slice(0, 2), ["move", "range"]);
      assert.deepEqual(
        view.legalFor(unit),
        view.legal.filter((action) => action.unit === unit.id),
      );
      assert.deepEqual(
        Object.keys(view.attributes(unit)),
        view.attributeList(unit).map((each) => each.name),
      );
    }
    const own = units.find(({ side }) => side === game.toAct);
    for (const threat of view.threats(own)) assert.notEqual(view.unit(threat.unit).side, own.side);
    assert.ok(Math.abs(sum(view.odds(view.legal[0], { guesses: 4 })) - 1) < 1e-9);
    assert.match(view.svg({ bare: true }), /<svg/);
    assert.equal(view.json().turn, game.turn);
    assert.deepEqual(view.json().legal, view.legal.map(String));
    assert.ok(String(view).includes(sides[0].name));
    assert.ok(view.scenario.verbs.some((verb) => verb.name === view.legal[0].verb));
  });
}

test("a state never changes", () => {
  const [next, events] = start.step("move foot d4");
  assert.deepEqual(
    [start, next].map((each) => each.place(each.unit("foot").place).name),
    ["d3", "d4"],
  );
  assert.ok(events.some(({ kind }) => kind === "moved"));
  assert.ok(next.equals(start.apply("move foot d4").copy()) && !next.equals(start));
  assert.ok(start.playOut(new hm.Rng(1)).result && !start.result);
  assert.ok(start.isLegal(start.pick(new hm.Rng(1))));
  assert.throws(
    () => hm.State.decode(start.scenario, next.encode().slice(0, -1)),
    hm.HorsemusketError,
  );
});

test("odds are those of rolling every face", () => {
  let state = start;
  const attack = () => state.legal.find(({ intent }) => intent === "attack");
  while (!attack()) state = state.apply(state.legal.find(({ intent }) => intent === "pass"));
  const ends = new Map();
  (function roll(next, chance) {
    if (next.toAct !== hm.DICE) return ends.set(next.hash, chance + (ends.get(next.hash) ?? 0));
    for (const face of next.legal) roll(next.apply(face), chance / next.prompt.faces);
  })(state.apply(attack()), 1);
  const outcomes = state.odds(attack(), { events: true });
  const rounded = (chances) => chances.map((chance) => chance.toFixed(9)).sort();
  assert.deepEqual(rounded(outcomes.map((each) => each.probability)), rounded([...ends.values()]));
  assert.ok(
    outcomes.length > 1 && outcomes.every((each) => each.exact && each.summary && each.events),
  );
  const due = state.apply(attack());
  assert.deepEqual(state.factors(attack()), due.factors());
  assert.equal(due.roll(new hm.Rng()).actor, hm.DICE);
});

test("a gun threatens what it can see, and a survey covers the board", () => {
  const [threat] = start.threats("guard");
  assert.equal(threat.unit, start.unit("gun").id);
  assert.ok(threat.harm > 0 && threat.harm <= 1);
  assert.deepEqual(start.threats("guard", { place: "h8" }), []);
  assert.equal(start.survey("guard").length, 64);
  assert.equal(start.route("move foot d6").turns, 3);
});

test("in free measure a drag too far is brought within reach", () => {
  const canMove = ({ verb, point }) => verb === "move" && point;
  const game = playUntil(
    "onehour/pitched-battle",
    ({ turn, legal }) => turn > 0 && legal.some(canMove),
  );
  const move = game.legal.find(canMove);
  const unit = game.unit(move.unit);
  const wanted = { ...move, point: { x: unit.at.x + 0.4, y: game.table.depth - unit.at.y } };
  assert.ok(!game.isLegal(wanted) && game.isLegal(game.nearest(wanted)));
  assert.ok(game.reach(unit).length >= 3);
  assert.ok(game.units.some((each) => game.arc(each).length >= 3));
  assert.deepEqual([start.reach("gun"), start.arc("gun"), start.path], [[], [], []]);
});

test("a move that awaits a reaction has a path, and stretches of it", () => {
  const isReaction = ({ distance }) => distance !== null;
  const game = playUntil(
    "crossfire/first-volley",
    (game) => game.path.length > 0 && game.legal.some(isReaction),
  );
  const reaction = game.legal.find(isReaction);
  assert.ok(
    game
      .stretches(reaction)
      .some(([first, last]) => first <= reaction.distance && reaction.distance <= last),
  );
});

test("a view keeps secrets, and a bot needs no more", () => {
  const game = playUntil(
    "raid/grierson",
    (game) =>
      game.toAct >= 0 && game.view(game.toAct).allUnits.some(({ status }) => status === "hidden"),
  );
  const view = game.view(game.toAct);
  assert.deepEqual([view.viewer, game.state.viewer], [game.toAct, hm.UMPIRE]);
  assert.throws(() => view.apply(view.legal[0]), hm.SecretError);
  assert.ok(view.guess(new hm.Rng(1)).view(view.viewer).equals(view));

  const scenario = hm.Scenario.parse(game.scenario.text()); // as in a worker
  const bot = new hm.Bot(scenario, "search:quick", { seed: 2 });
  const choice = bot.choose(hm.State.decode(scenario, view.encode()));
  assert.deepEqual(choice, new hm.Bot("raid/grierson", "search:quick", { seed: 2 }).choose(game));
  assert.throws(() => bot.choose(start), /another Scenario/);
  assert.throws(() => new hm.Bot(scenario, "genius"), /genius/);
});

test("a language is used for messages and errors, and what it throws comes out", () => {
  const language = new hm.Language((key, english) =>
    key.includes("diagonals") ? "Pas en biais, voilà" : `«${english}»`,
  );
  const game = hm.Game.parse(SKIRMISH, { language });
  assert.equal(game.check("move foot e4").message, "Pas en biais, voilà");
  assert.match(game.view(0).prompt.message.text, /^«/);
  game.language = new hm.Language(() => assert.fail("broken"));
  assert.throws(() => game.prompt, /broken/);
  game.language = undefined;
  assert.equal(game.prompt.message.text, start.prompt.message.text);
});
