import { type Action, type ActionLike, fetchAction, writeAction } from "./action.js";
import * as c from "./declarations.js";
import { Owned } from "./handle.js";
import { type GameEvent, type Language, newEvents, readEvents } from "./message.js";
import { Position } from "./position.js";
import { type Rng, rngPointer } from "./rng.js";
import { type ScenarioLike, asScenario } from "./scenario.js";
import { type Scope, scoped } from "./scope.js";
import { type SideLike, sideIndex } from "./table.js";
import type { Pointer } from "./wasm.js";

/** One position in a battle, or one viewer's knowledge of it. It never changes. */
export class State extends Position {
  /** The scenario's opening position. */
  constructor(scenario: ScenarioLike, language?: Language);
  /** @internal */
  constructor(owned: Owned, language?: Language);
  constructor(source: ScenarioLike | Owned, language?: Language) {
    super(source instanceof Owned ? source.pointer : opening(source, language), c.hm_state_free);
    this.language = language;
  }

  /** Reads what `encode` wrote, here or in any other language. */
  static decode(scenario: ScenarioLike, bytes: Uint8Array, language?: Language): State {
    return filled(new State(scenario, language), (scope, state) =>
      c.hm_state_decode(state, ...scope.bytes(bytes), scope.error),
    );
  }

  get statePointer(): Pointer {
    return this.pointer;
  }

  /** @internal */
  protected shown(): Pointer {
    return this.pointer;
  }

  /** Whose view this is; `UMPIRE` for a whole state. */
  get viewer(): number {
    return c.hm_state_viewer(this.pointer);
  }

  view(viewer: SideLike): State {
    return viewOf(this, viewer);
  }

  copy(): State {
    return derive(this, () => c.HM_OK);
  }

  /** The state after an action. */
  apply(action: ActionLike): State {
    return derive(this, (scope, next) =>
      c.hm_apply(next, next, writeAction(scope, next, action), 0, scope.error),
    );
  }

  /** The same, with what happened. */
  step(action: ActionLike): [State, GameEvent[]] {
    let happened: GameEvent[] = [];
    const next = derive(this, (scope, next) => {
      const events = newEvents(scope, c.hm_state_scenario(next));
      scope.must(c.hm_apply(next, next, writeAction(scope, next, action), events, scope.error));
      happened = readEvents(scope, events);
      return c.HM_OK;
    });
    return [next, happened];
  }

  /** Rolls the die that is due, giving the action to apply. */
  roll(rng: Rng): Action {
    return this.ask((scope, state, scenario) =>
      fetchAction(scope, scenario, (action) =>
        scope.must(c.hm_roll(action, state, rngPointer(rng)), "no die is due"),
      ),
    );
  }

  /** One of the legal actions, each as likely as any other. */
  pick(rng: Rng): Action {
    return this.ask((scope, state, scenario) =>
      fetchAction(scope, scenario, (action) =>
        scope.must(c.hm_pick(action, state, rngPointer(rng)), "the game is over"),
      ),
    );
  }

  /** The end of a game that is played on at random. */
  playOut(rng: Rng): State {
    return derive(this, (_, next) => c.hm_play_out(0, next, rngPointer(rng)));
  }

  /** A whole state that agrees with this view, and whose secrets are drawn at random. */
  guess(rng: Rng): State {
    return derive(this, (_, next) => c.hm_state_guess(next, this.pointer, rngPointer(rng)));
  }

  /** Bytes for a network or a worker, which hold between scenarios of one fingerprint. */
  encode(): Uint8Array<ArrayBuffer> {
    return this.ask((scope, state) => scope.binary((...out) => c.hm_state_encode(...out, state)));
  }

  equals(other: State): boolean {
    const fingerprint = (state: State) =>
      state.ask(
        (scope, _, scenario) =>
          scope.fetch(c.hm_scenario_info, (info) => c.hm_scenario_describe(info, scenario))
            .fingerprint,
      );
    return (
      other instanceof State &&
      fingerprint(this) === fingerprint(other) &&
      String(this.encode()) === String(other.encode())
    );
  }
}

function opening(scenario: ScenarioLike, language?: Language): Pointer {
  const { pointer } = asScenario(scenario);
  return scoped((scope) => scope.create((made) => c.hm_state_new(made, pointer)), language);
}

type Change = (scope: Scope, state: Pointer) => number;

function filled(state: State, change: Change): State {
  const fill = (scope: Scope) => scope.must(change(scope, state.pointer));
  return state.finish(() => scoped(fill, state.language));
}

/** @internal A copy of a position, as a call then changes it. */
export function derive(from: Position, change: Change): State {
  const copy = scoped((scope) => scope.create((made) => c.hm_state_clone(made, from.statePointer)));
  return filled(new State(new Owned(copy), from.language), change);
}

/** @internal */
export const viewOf = (whole: Position, viewer: SideLike): State =>
  derive(whole, (scope, view) => c.hm_state_view(view, view, sideIndex(scope, view, viewer)));
