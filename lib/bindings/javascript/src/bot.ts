import { type Action, actionReader } from "./action.js";
import * as c from "./declarations.js";
import { checkOptions, errorOf, instanceOf, refuse, uint64, whole } from "./errors.js";
import { Handle } from "./handle.js";
import { type Reader, host, loadOptions } from "./loading.js";
import { Position } from "./position.js";
import { Rng } from "./rng.js";
import { type ScenarioLike, asScenario } from "./scenario.js";
import { type Scope, scoped } from "./scope.js";
import type { Pointer } from "./wasm.js";

/** An action that a bot has in mind. */
export interface Hint {
  readonly action: Action;
  /** Its mean gain over the best rated action; a win is 10,000. */
  readonly gain: number;
  /** How many lines of play that rests on. */
  readonly trials: number;
}

export interface BotOptions {
  readonly seed?: bigint | number;
  /** The path of a file of weights, as trained for a mod. */
  readonly weights?: string;
  readonly read?: Reader;
}

/** @internal */
export const ALL_WORK = 2 ** 31 - 1;

/** A computer player. It looks only at its own side's view, whatever it is handed. */
export class Bot extends Handle {
  readonly name: string;
  readonly #rng: Rng;
  readonly #scenario: Pointer; // which the bot keeps alive

  /** The name is `random`, `easy`, `greedy`, `fair`, `search`, `search:quick` or `search:deep`. */
  constructor(source: ScenarioLike, name = "search", options: BotOptions = {}) {
    const seed = uint64(checkOptions(options).seed ?? 0, "seed");
    const scenario = asScenario(source);
    const make = (scope: Scope) =>
      scope.create((made) => c.hm_bot_new(made, scenario.pointer, scope.string(name), scope.error));
    super(scoped(make), c.hm_bot_free);
    this.name = name;
    this.#rng = new Rng(seed);
    this.#scenario = scenario.pointer;
    if (options.weights === undefined) return;
    const loadWeights = (scope: Scope) => {
      const [path, load] = [scope.string(options.weights), loadOptions(scope, options, host.read)];
      scope.must(c.hm_bot_load_weights(this.pointer, path, load, scope.error));
    };
    this.finish(() => scoped(loadWeights));
  }

  /** A legal action for the side to act. */
  choose(position: Position): Action {
    return this.hints(position, 1)[0].action;
  }

  /** The actions that it likes best, the best first. */
  hints(position: Position, count = 3): Hint[] {
    const [bot, given] = [this.pointer, instanceOf(Position, position).statePointer];
    requireDecision(position);
    return scoped((scope) => {
      scope.must(c.hm_bot_start(bot, stateUnder(scope, this.#scenario, given), this.#rng.pointer));
      scope.must(c.hm_bot_think(bot, ALL_WORK));
      return readHints(scope, this.#scenario, count, (hint, i) => c.hm_bot_hint(hint, bot, i));
    });
  }

  override dispose(): void {
    this.#rng.dispose();
    super.dispose();
  }
}

/** @internal */
export function requireDecision({ toAct }: Position): void {
  if (toAct !== null && toAct >= 0) return;
  throw errorOf(c.HM_ERROR_UNAVAILABLE, toAct === null ? "the game is over" : "a die is due");
}

/** C wants the handles of one call to come from one load, where an equal scenario would do. */
function stateUnder(scope: Scope, scenario: Pointer, state: Pointer): Pointer {
  if (c.hm_state_scenario(state) === scenario) return state;
  const bytes = scope.bytes(scope.binary((...out) => c.hm_state_encode(...out, state)));
  const copy = scope.create((made) => c.hm_state_new(made, scenario), c.hm_state_free);
  if (c.hm_state_decode(copy, ...bytes, 0) < 0) {
    refuse("the bot was made for another Scenario: make it for position.scenario");
  }
  return copy;
}

/** @internal */
export function readHints(
  scope: Scope,
  scenario: Pointer,
  count: number,
  fill: (hint: c.hm_hint, index: number) => number,
): Hint[] {
  const read = actionReader(scope, scenario);
  return scope.each(c.hm_hint, whole(count, "count", 0), fill, ({ action, gain, trials }) => ({
    action: read(action),
    gain,
    trials,
  }));
}
