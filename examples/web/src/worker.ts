// The slow work, off the page's thread: a bot's thinking, and batches of games.
import { expose } from "comlink";
import { type Action, Bot, load, Scenario, simulate, State, type Tally } from "horsemusket";

let known: { text: string; scenario: Scenario } | undefined;

async function scenarioOf(text: string): Promise<Scenario> {
  await load();
  if (known?.text !== text) {
    known?.scenario.dispose();
    known = { text, scenario: Scenario.parse(text) };
  }
  return known.scenario;
}

const jobs = {
  /** The actions that a bot likes best. It is sent only a side's view, so it cannot cheat. */
  async think(text: string, bytes: Uint8Array, name: string, seed: bigint): Promise<Action[]> {
    const scenario = await scenarioOf(text);
    using view = State.decode(scenario, bytes);
    using bot = new Bot(scenario, name, { seed });
    return bot.hints(view).map((hint) => hint.action);
  },

  /** Plays the games of `hm-sim --seed 1`, and tells the totals after each. */
  async balance(
    text: string,
    players: string,
    games: number,
    tell: (totals: Tally) => unknown,
  ): Promise<Tally> {
    const progress = (totals: Tally) => void tell(totals);
    return simulate(await scenarioOf(text), { players, games, seed: 1, progress });
  },
};

export type Jobs = typeof jobs;
expose(jobs);
