// Batches of games between bots, for a study of balance.
import * as c from "./declarations.js";
import { checkOptions, refuse, uint64, whole } from "./errors.js";
import { playerList } from "./game.js";
import { type Scenario, type ScenarioLike, asScenario } from "./scenario.js";
import { type Scope, scoped } from "./scope.js";
import { type Pointer, heap } from "./wasm.js";

/** Which games to play. The same choices give the same games as `hm-sim` plays. */
export interface SimulateOptions {
  /** How many, over all shards. */
  readonly games: number;
  /** A bot for each side, or one for all; `greedy` by default. */
  readonly players?: string | readonly string[];
  readonly seed?: bigint | number;
  /** Whether the players change seats from game to game. */
  readonly swap?: boolean;
  /** Which part of the batch this is, from 1, for workers to share it. */
  readonly shard?: number;
  readonly shards?: number;
  /** Is told after each game what they have come to so far. */
  readonly progress?: (tally: Tally) => void;
}

/** A share of some games, from 0 to 1, with Wilson's 95% interval. */
export class Share {
  constructor(
    readonly mean: number,
    readonly low: number,
    readonly high: number,
  ) {}

  /** A draw may count as half a success. */
  static of(successes: number, games: number): Share {
    const most = 2 * whole(games, "games", 0);
    const halves = whole(Math.round(2 * successes), "twice the successes", 0, most);
    return scoped((scope) => {
      const found = scope.fetch(c.hm_share, (found) => c.hm_share_get(found, halves, games));
      return new Share(found.mean, found.low, found.high);
    });
  }
}

/** A Share, as JSON has it. */
type Interval = Readonly<Record<"share" | "low" | "high", number>>;

/** What a batch came to, with the keys of `hm-sim --json`. */
export interface Tally {
  readonly scenario: string;
  readonly games: number;
  readonly planned: number;
  readonly players: readonly string[];
  readonly wins: readonly number[];
  readonly win_shares: readonly Interval[];
  readonly draws: number;
  readonly sides: readonly string[];
  readonly side_wins: readonly number[];
  readonly side_win_shares: readonly Interval[];
  readonly first_mover_wins: number;
  readonly first_mover_share: Interval;
  readonly decisions: number;
  readonly turns: number;
  readonly squared_turns: number;
  readonly shortest: number;
  readonly longest: number;
  /** How many games ended in each way, by the ending's key. */
  readonly endings: Readonly<Record<string, number>>;
  readonly losses: readonly { side: number; type: string; fielded: number; lost: number }[];
  readonly swap: boolean;
  readonly seed: string;
  readonly fingerprint: string;
  readonly digest: string;
  readonly shard?: number;
  readonly shards?: number;
}

export const Tally = {
  /** Adds up all the shards of a batch, in any order, to just what the whole gives. */
  merge(parts: readonly Tally[]): Tally {
    if (parts.length === 0) refuse("there are no parts to merge");
    return scoped((scope) => {
      const output = scope.allocate(4);
      const merged = () => heap().getUint32(output, true);
      scope.defer(() => c.hm_tally_free(merged()));
      for (const part of parts) {
        scope.must(c.hm_tally_merge(output, ...scope.bytes(JSON.stringify(part)), scope.error));
      }
      const sum = scope.fetch(c.hm_tally_info, (info) => c.hm_tally_describe(info, merged()));
      if (sum.missing) refuse(`part ${sum.missing} of ${sum.shards} is missing`);
      return readTally(merged());
    });
  },
};

const readTally = (tally: Pointer): Tally =>
  scoped((scope) => scope.json((...out) => c.hm_tally_json(...out, tally)));

function newMatch(scope: Scope, scenario: Scenario, batch: SimulateOptions, number: number) {
  const seeds = scope.struct(c.hm_rng);
  c.hm_rng_seed_stream(seeds, batch.seed ?? 0, number);
  const options = scope.struct(c.hm_match_options, {
    flags: c.HM_MATCH_BOTS_ONLY,
    players: playerList(scope, batch.players ?? "greedy"),
    seed: c.hm_rng_next(seeds),
    rotation: BigInt(batch.swap ? number - 1 : 0),
  });
  const make = (made: Pointer) => c.hm_match_new(made, scenario.pointer, options, scope.error);
  return scope.create(make, c.hm_match_free);
}

function newTally(scope: Scope, scenario: Scenario, batch: SimulateOptions): Pointer {
  const shards = whole(batch.shards ?? 0, "shards", 0, c.HM_MAX_SHARDS);
  const plan = scope.struct(c.hm_tally_options, {
    swap: batch.swap ? 1 : 0,
    seed: uint64(batch.seed ?? 0, "seed"),
    games: uint64(batch.games, "games"),
    shard: whole(batch.shard ?? 0, `shard, of ${shards} shards,`, Math.min(shards, 1), shards),
    shards,
  });
  const model = newMatch(scope, scenario, batch, 1);
  return scope.create((made) => c.hm_tally_new(made, model, plan), c.hm_tally_free);
}

/** Plays a batch, or a shard of one. */
export function simulate(source: ScenarioLike, batch: SimulateOptions): Tally {
  const scenario = asScenario(source);
  return scoped((outer) => {
    const tally = newTally(outer, scenario, checkOptions(batch));
    for (let number = batch.shard || 1; number <= batch.games; number += batch.shards || 1) {
      scoped((scope) => {
        const match = newMatch(scope, scenario, batch, number);
        scope.must(c.hm_match_run(match, scope.error));
        scope.must(c.hm_tally_add(tally, match, number));
      });
      batch.progress?.(readTally(tally));
    }
    return readTally(tally);
  });
}
