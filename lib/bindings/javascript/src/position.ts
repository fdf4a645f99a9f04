import {
  type Action,
  type ActionLike,
  actionReader,
  fetchAction,
  verbIndex,
  writeAction,
} from "./action.js";
import * as c from "./declarations.js";
import {
  type IllegalAction,
  InvalidInput,
  checkOptions,
  errorFrom,
  refuse,
  whole,
} from "./errors.js";
import {
  type Card,
  type Danger,
  type OddsOptions,
  type Outcome,
  type Threat,
  type ThreatOptions,
  findOdds,
  findThreats,
  readCard,
  readFactors,
  readOutcomes,
  surveyThreats,
} from "./forecast.js";
import { Handle, Owned } from "./handle.js";
import {
  type GameEvent,
  type Language,
  type Message,
  type Point,
  type Value,
  eventsOf,
  newEvents,
  orNull,
  readEvents,
  readMessage,
  readPoints,
} from "./message.js";
import { Scenario } from "./scenario.js";
import { type Scope, scoped } from "./scope.js";
import type { State } from "./state.js";
import * as t from "./table.js";
import { type Pointer, heap, textAt } from "./wasm.js";

/** The question that is put to a side or to the dice. */
export interface Prompt {
  readonly actor: number;
  readonly message: Message;
  /** The unit that it is about. */
  readonly subject: number | null;
  /** Of the die that is due; else 0. */
  readonly faces: number;
  /** The lowest face that has an effect, or 0 if no one face decides. */
  readonly needed: number;
}

export interface Result {
  /** Null for a draw. */
  readonly winner: number | null;
  readonly reason: Message;
}

export interface Route {
  readonly turns: number;
  /** The legal action that begins it, if there is one now. */
  readonly first: Action | null;
  /** A `moved` event for each turn, and a note if it stops short. */
  readonly events: readonly GameEvent[];
}

export interface SvgOptions {
  /** Leave out the heading and the legend. */
  readonly bare?: boolean;
  /** What every id in the picture begins with. Give each picture on a page its own. */
  readonly id?: string;
  readonly language?: Language;
}

/** The questions that both a State and a Game answer. A Game answers of its whole present state,
 *  so ask `game.view(side)` to keep secrets; but it draws only what its viewer sees. */
export abstract class Position extends Handle {
  /** Of the messages, events, errors and pictures that it gives. States made from it inherit it. */
  language: Language | undefined;
  #scenario: Scenario | undefined;

  /** The address of its `hm_state`, for the raw functions. */
  abstract get statePointer(): Pointer;

  /** What a side, `SPECTATOR` or `UMPIRE` may know. */
  abstract view(viewer: t.SideLike): State;

  /** @internal */
  protected ask<T>(
    question: (scope: Scope, state: Pointer, scenario: Pointer) => T,
    language = this.language,
  ): T {
    const state = this.statePointer;
    return scoped((scope) => question(scope, state, c.hm_state_scenario(state)), language);
  }

  /** @internal The state that is drawn, which lasts as long as the scope. */
  protected abstract shown(scope: Scope): Pointer;

  /** A handle of its own, which outlives this one. */
  get scenario(): Scenario {
    const pointer = c.hm_state_scenario(this.statePointer);
    if (this.#scenario?.disposed === false && this.#scenario.pointer === pointer)
      return this.#scenario;
    return (this.#scenario = new Scenario(new Owned(c.hm_scenario_retain(pointer))));
  }

  /** A side, `DICE`, or null when the game is over. */
  get toAct(): number | null {
    return orNull(c.hm_to_act(this.statePointer));
  }

  /** From 1; it is 0 during set-up. */
  get turn(): number {
    return c.hm_turn(this.statePointer);
  }

  get phase(): string {
    return textAt(c.hm_phase(this.statePointer));
  }

  get hash(): bigint {
    return c.hm_state_hash(this.statePointer);
  }

  get prompt(): Prompt | null {
    return this.ask((scope, state) => {
      const prompt = scope.struct(c.hm_prompt);
      if (!scope.has(c.hm_prompt_get(prompt, state))) return null;
      const { actor, faces, needed } = prompt;
      const message = readMessage(scope, prompt.message);
      return { actor, message, subject: orNull(prompt.subject), faces, needed };
    });
  }

  get result(): Result | null {
    if (this.toAct !== null) return null;
    return this.ask((scope, state) => {
      const result = scope.fetch(c.hm_result, (result) => c.hm_result_get(result, state));
      return { winner: orNull(result.winner), reason: readMessage(scope, result.reason) };
    });
  }

  /** The legal actions, listed afresh at each reading. In free measure they are a sample. */
  get legal(): Action[] {
    return this.legalFor();
  }

  /** Those of one unit, or of one verb, or both. */
  legalFor(unit?: t.UnitLike | null, verb?: string | null): Action[] {
    return this.ask((scope, state, scenario) => {
      const id = t.unitIndex(scope, state, unit ?? c.HM_NONE);
      const index = verb ? verbIndex(scope, scenario, verb) : c.HM_NONE;
      const read = actionReader(scope, scenario);
      return scope.list(
        c.hm_action.SIZE,
        (...out) => c.hm_legal_for(...out, state, id, index),
        (at) => read(new c.hm_action(at)),
      );
    });
  }

  /** Makes an action from its text or its parts, without judging it. */
  action(action: ActionLike): Action {
    return this.ask((scope, state, scenario) =>
      actionReader(scope, scenario)(writeAction(scope, state, action)),
    );
  }

  /** Why the rules refuse an action, or null. Text that is no action at all throws. */
  check(action: ActionLike): IllegalAction | null {
    return this.ask((scope, state) => {
      const status = c.hm_check(state, writeAction(scope, state, action), scope.error);
      if (status === c.HM_ERROR_ILLEGAL) return errorFrom(scope, scope.error);
      scope.must(status);
      return null;
    });
  }

  /** False too for a text that is no action. */
  isLegal(action: ActionLike): boolean {
    try {
      return this.check(action) === null;
    } catch (error) {
      if (error instanceof InvalidInput && error.status === c.HM_ERROR_INVALID) return false;
      throw error;
    }
  }

  /** The legal action most like the one wanted. It throws IllegalAction if there is none. */
  nearest(wanted: ActionLike): Action {
    return this.ask((scope, state, scenario) =>
      fetchAction(scope, scenario, (action) =>
        c.hm_nearest(action, state, writeAction(scope, state, wanted), scope.error),
      ),
    );
  }

  /** Plans a unit's quickest way to the far place or point of a `move`. */
  route(wanted: ActionLike): Route {
    return this.ask((scope, state, scenario) => {
      const [first, events] = [scope.struct(c.hm_action), newEvents(scope, scenario)];
      const move = writeAction(scope, state, wanted);
      return {
        turns: scope.must(c.hm_route(first, events, state, move, scope.error)),
        first: first.actor === c.HM_NOBODY ? null : actionReader(scope, scenario)(first),
        events: readEvents(scope, events),
      };
    });
  }

  get table(): t.Table {
    return this.ask((scope, state) => t.readTable(t.tableOf(scope, state)));
  }

  get sides(): t.Side[] {
    return this.ask(t.readSides);
  }

  get places(): t.Place[] {
    return this.ask((scope, state) => {
      const count = t.tableOf(scope, state).place_count;
      return scope.each(c.hm_place, count, (p, i) => c.hm_place_get(p, state, i), t.readPlace);
    });
  }

  get links(): t.Link[] {
    return this.ask((scope, state) => {
      const count = t.tableOf(scope, state).link_count;
      return scope.each(c.hm_link, count, (l, i) => c.hm_link_get(l, state, i), t.readLink);
    });
  }

  get features(): t.Feature[] {
    return this.ask((scope, state) => {
      const count = t.tableOf(scope, state).feature_count;
      return scope.each(
        c.hm_feature,
        count,
        (f, i) => c.hm_feature_get(f, state, i),
        t.readFeature,
      );
    });
  }

  /** The units that are in play. */
  get units(): t.Unit[] {
    return this.allUnits.filter((unit) => unit.status === "in-play");
  }

  /** Those too that are waiting, lost, gone or hidden. */
  get allUnits(): t.Unit[] {
    return this.ask((scope, state) => {
      const count = t.tableOf(scope, state).unit_count;
      return scope.each(c.hm_unit, count, (u, i) => c.hm_unit_get(u, state, i), t.readUnit);
    }).filter((unit) => unit.status !== "unused");
  }

  side(side: t.SideLike): t.Side {
    const index = this.ask((scope, state) => t.sideIndex(scope, state, side));
    return this.sides[index] ?? refuse(`there is no side ${index}`);
  }

  unit(unit: t.UnitLike): t.Unit {
    return this.ask((scope, state) => {
      const [id, found] = [t.unitIndex(scope, state, unit), scope.struct(c.hm_unit)];
      if (c.hm_unit_get(found, state, id) !== c.HM_OK) refuse(`there is no unit ${id}`);
      return t.readUnit(found, id);
    });
  }

  place(place: t.PlaceLike): t.Place {
    return this.ask((scope, state) => {
      const [index, found] = [t.placeIndex(scope, state, place), scope.struct(c.hm_place)];
      if (c.hm_place_get(found, state, index) !== c.HM_OK) refuse(`there is no place ${index}`);
      return t.readPlace(found, index);
    });
  }

  /** The named values of a side, a unit or a place, or else of the game. */
  attributes(thing?: t.Thing): Record<string, Value> {
    return Object.fromEntries(this.attributeList(thing).map(({ name, value }) => [name, value]));
  }

  /** The same, with what is needed to show them. */
  attributeList(thing?: t.Thing): t.Attribute[] {
    const object = t.objectOf(thing);
    return this.ask((scope, state) =>
      scope.each(
        c.hm_attribute,
        c.hm_attribute_count(state, ...object),
        (attribute, nth) => c.hm_attribute_get(attribute, state, ...object, nth),
        t.readAttribute,
      ),
    );
  }

  /** The corners of a unit, a place or a feature, or else of the table. */
  outline(thing?: t.Thing): Point[] {
    return this.ask((scope, state) =>
      readPoints(scope, (...out) => c.hm_outline(...out, state, ...t.objectOf(thing))),
    );
  }

  /** In free measure, the outline of the ground that a unit's centre can reach now; else none. */
  reach(unit: t.UnitLike): Point[] {
    return this.ask((scope, state) =>
      readPoints(scope, (...out) =>
        c.hm_reach_outline(...out, state, t.unitIndex(scope, state, unit)),
      ),
    );
  }

  /** In free measure, the outline of a unit's arc of fire at full range; else none. */
  arc(unit: t.UnitLike): Point[] {
    return this.ask((scope, state) =>
      readPoints(scope, (...out) =>
        c.hm_fire_outline(...out, state, t.unitIndex(scope, state, unit)),
      ),
    );
  }

  /** The path of the move that is waiting for the other side's reaction, if any. */
  get path(): Point[] {
    return this.ask((scope, state) => readPoints(scope, (...out) => c.hm_path(...out, state)));
  }

  /** The distances along that path between which a reaction is legal. */
  stretches(reaction: ActionLike): [first: number, last: number][] {
    const ends = this.ask((scope, state) =>
      scope.list(
        Int32Array.BYTES_PER_ELEMENT,
        (...out) => c.hm_path_stretches(...out, state, writeAction(scope, state, reaction)),
        (at) => heap().getInt32(at, true),
      ),
    );
    return Array.from({ length: ends.length / 2 }, (_, i) => [ends[2 * i], ends[2 * i + 1]]);
  }

  /** What may come of an action, or else of the roll that is due. */
  odds(action: ActionLike | null = null, options: OddsOptions = {}): Outcome[] {
    return this.ask((scope, state) =>
      readOutcomes(scope, state, findOdds(scope, state, action, options), options),
    );
  }

  /** The dice and modifiers of an action's first roll, or else of the roll that is due. */
  factors(action: ActionLike | null = null, options: OddsOptions = {}): GameEvent[] {
    return this.ask((scope, state, scenario) =>
      action === null
        ? eventsOf(scope, scenario, (events) => c.hm_roll_factors(events, state))
        : readFactors(scope, state, findOdds(scope, state, action, options)),
    );
  }

  /** The enemies that could attack a unit in their next turn, the most harmful first. */
  threats(unit: t.UnitLike, where: ThreatOptions = {}): Threat[] {
    return this.ask((scope, state) => findThreats(scope, state, unit, where));
  }

  /** The danger to a unit at every place, or at spots all over the plane. */
  survey(unit: t.UnitLike, options: ThreatOptions = {}): Danger[] {
    return this.ask((scope, state) => surveyThreats(scope, state, unit, options));
  }

  /** A unit's figures as they are now. */
  card(unit: t.UnitLike): Card {
    const { id, type } = this.unit(unit);
    return this.ask((scope, state) => readCard(scope, state, id, type));
  }

  /** How a side may win, the house rules that bear on a unit, or else the scenario's own rules. */
  briefing(thing?: t.Side | t.Unit): GameEvent[] {
    return this.ask((scope, state, scenario) =>
      eventsOf(scope, scenario, (events) => c.hm_briefing(events, state, ...t.objectOf(thing))),
    );
  }

  svg(options: SvgOptions = {}): string {
    const { bare, id, language } = checkOptions(options);
    if (!/^[\w-]{1,32}$/.test(id ?? "hm")) refuse("an id is 1 to 32 letters, digits, - or _");
    return this.ask((scope, state) => {
      const choices = scope.struct(c.hm_svg_options, {
        flags: bare ? c.HM_SVG_BARE : 0,
        id: scope.string(id),
      });
      return scope.text((...out) => c.hm_state_svg_in(...out, state, 0, choices, scope.language));
    }, language);
  }

  /** The position as lines for a terminal. */
  text(options: { colour?: boolean; columns?: number; language?: Language } = {}): string {
    return this.ask((scope) => {
      const state = this.shown(scope);
      const choices = scope.struct(c.hm_text_options, {
        flags: options.colour ? c.HM_TEXT_COLOUR : 0,
        columns: whole(options.columns ?? 0, "columns"),
      });
      return scope.text((...out) => c.hm_state_text_in(...out, state, choices, scope.language));
    }, checkOptions(options).language);
  }

  /** The position as the line protocol gives it. Secret actions leave out `legal`. */
  json(): Record<string, unknown> {
    return this.ask((scope) => {
      const state = this.shown(scope);
      const count = c.hm_legal(0, 0, state);
      const legal = count < 0 ? 0 : scope.allocate(count * c.hm_action.SIZE);
      if (legal) scope.must(c.hm_legal(legal, count, state));
      return scope.json((...out) => c.hm_state_json(...out, state, legal, Math.max(count, 0)));
    });
  }

  override toString(): string {
    return this.text();
  }
}
