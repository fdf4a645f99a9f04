import { type Verb, namesOf, readVerb } from "./action.js";
import * as c from "./declarations.js";
import { type HorsemusketError, checkOptions, errorFrom, refuse, uint64, whole } from "./errors.js";
import { Handle, Owned } from "./handle.js";
import { type LoadOptions, type Source, host, loadOptions } from "./loading.js";
import type { Language } from "./message.js";
import { type Scope, scoped } from "./scope.js";
import { State } from "./state.js";
import { type Meta, readMeta } from "./table.js";
import { type Pointer, textAt } from "./wasm.js";

/** Which battle to make. The seed decides all that the rest does not. */
export interface MakeOptions {
  readonly seed?: bigint | number;
  /** What each army may cost, on average. */
  readonly points?: number;
  /** `meeting`, `ridge`, `crossing`, `rearguard` or `breakthrough`. */
  readonly mission?: string;
  readonly period?: string;
  /** Laid over the rule set's `skirmish.yaml`. */
  readonly overrides?: string | object;
}

/** A battle as its author wrote it. */
export class Scenario extends Handle {
  readonly name: string;
  readonly description: string;
  readonly rules: string;
  readonly period: string;
  readonly meta: Meta;
  readonly fingerprint: bigint;
  readonly sideCount: number;
  /** The most actions that a legal list can hold. */
  readonly legalLimit: number;
  /** Whether the legal list is only a sample, as in free measure. */
  readonly sampled: boolean;
  /** Whether a side's view holds less than the whole state. */
  readonly secrets: boolean;

  /** The same as `Scenario.load`. */
  constructor(name: string, options?: LoadOptions);
  /** @internal Takes over a reference. */
  constructor(owned: Owned);
  constructor(source: string | Owned, options: LoadOptions = {}) {
    super(source instanceof Owned ? source.pointer : open(source, options), c.hm_scenario_free);
    const { flags, ...facts } = scoped((scope) => describe(scope, this.pointer));
    ({
      name: this.name,
      description: this.description,
      rules: this.rules,
      period: this.period,
      meta: this.meta,
      fingerprint: this.fingerprint,
      sideCount: this.sideCount,
      legalLimit: this.legalLimit,
    } = facts);
    this.sampled = (flags & c.HM_SCENARIO_SAMPLED) !== 0;
    this.secrets = (flags & c.HM_SCENARIO_SECRETS) !== 0;
  }

  /** Loads one by its bundled name, such as `checkerboard/basic`, or by its path. */
  static load(name: string, options: LoadOptions = {}): Scenario {
    return new Scenario(name, options);
  }

  /** Loads one from YAML or JSON. */
  static parse(source: Source, options: LoadOptions = {}): Scenario {
    const parse = (scope: Scope) =>
      scope.create((made) =>
        c.hm_scenario_parse(made, ...scope.bytes(source), loadOptions(scope, options), scope.error),
      );
    return new Scenario(new Owned(scoped(parse, checkOptions(options).language)));
  }

  /** The names of those that come with the library. */
  static bundled(): string[] {
    return scoped((scope) =>
      Array.from({ length: c.hm_bundled_count() }, (_, index) =>
        scope.text((...out) => c.hm_bundled_name(...out, index)),
      ),
    );
  }

  /** A new battle: country, two armies and a mission. */
  static make(rules: string, options: MakeOptions = {}): Scenario {
    return Scenario.parse(Scenario.makeText(rules, options));
  }

  /** The same as YAML, to be edited. */
  static makeText(rules: string, options: MakeOptions = {}): string {
    return scoped((scope) => {
      const load = loadOptions(scope, options).address;
      const choices = scope.struct(c.hm_make_options, {
        load,
        seed: uint64(options.seed ?? 0, "seed"),
        points: whole(options.points ?? 0, "points"),
        mission: scope.string(options.mission),
        period: scope.string(options.period),
      });
      return scope.text((...out) =>
        c.hm_scenario_make(...out, scope.string(rules), choices, scope.error),
      );
    });
  }

  /** Every problem of a scenario, an army list or a data file. A warning's status is 0. */
  static check(source: Source, options: LoadOptions = {}): HorsemusketError[] {
    return scoped((scope) => {
      const problems: HorsemusketError[] = [];
      const load = loadOptions(scope, options);
      load.flags = c.HM_LOAD_WARNINGS;
      load.report = scope.callback(c.hm_load_options.report, (_, problem) => {
        problems.push(errorFrom(scope, new c.hm_error(problem)));
      });
      const status = c.hm_check_bytes(0, ...scope.bytes(source), load, scope.error);
      const isUntold = status < 0 && problems.every((problem) => problem.status === c.HM_OK);
      return isUntold ? [...problems, errorFrom(scope, scope.error)] : problems;
    }, checkOptions(options).language);
  }

  get verbs(): Verb[] {
    const length = c.hm_verb_count(this.pointer);
    return scoped((scope) => Array.from({ length }, (_, i) => readVerb(scope, this.pointer, i)));
  }

  /** The decisions that standing orders can name. The first is `any`. */
  get decisions(): string[] {
    return namesOf((index) => c.hm_decision_name(this.pointer, index));
  }

  /** What a person reads for a keyword of a section, such as `types` or `terrain`. */
  title(section: string, keyword: string, language?: Language): string {
    return scoped((scope) => titleOf(scope, this.pointer, section, keyword), language);
  }

  /** YAML that stands alone, with all the data that it refers to. */
  text(): string {
    return scoped((scope) => scope.text((...out) => c.hm_scenario_text(...out, this.pointer)));
  }

  /** The opening position. */
  start(language?: Language): State {
    return new State(this, language);
  }
}

/** A Scenario, or the bundled name or the path of one. */
export type ScenarioLike = Scenario | string;

/** @internal */
export const asScenario = (source: ScenarioLike): Scenario =>
  source instanceof Scenario ? source : new Scenario(source);

function open(name: string, options: LoadOptions): Pointer {
  if (typeof name !== "string") refuse("expected a scenario, by its bundled name or its path");
  return scoped((scope) => {
    const load = loadOptions(scope, options, host.read);
    return scope.create((made) => c.hm_scenario_load(made, scope.string(name), load, scope.error));
  }, checkOptions(options).language);
}

function describe(scope: Scope, scenario: Pointer) {
  const info = scope.fetch(c.hm_scenario_info, (info) => c.hm_scenario_describe(info, scenario));
  return {
    name: textAt(info.name),
    description: textAt(info.description),
    rules: textAt(info.rules),
    period: textAt(info.period),
    meta: readMeta(info.meta),
    fingerprint: info.fingerprint,
    sideCount: info.side_count,
    legalLimit: info.legal_limit,
    flags: info.flags,
  };
}

/** @internal */
export function titleOf(scope: Scope, scenario: Pointer, section: string, keyword: string): string {
  return scope.text((...out) =>
    c.hm_title(...out, scenario, scope.string(section), scope.string(keyword), scope.language),
  );
}

export function ruleSets(): string[] {
  return namesOf(c.hm_rule_set_name);
}
