// What the library says: messages, their values, and events.
import * as c from "./declarations.js";
import type { Scope } from "./scope.js";
import { type Pointer, textAt } from "./wasm.js";

/** Gives the template for a key in the plural form that suits `count`, or nothing for English. */
export type Translate = (key: string, english: string, count: number) => string | null | undefined;

/** A source of translations. */
export class Language {
  constructor(readonly translate: Translate) {}
}

/** In micrometres from the table's south-west corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const VALUE_TYPES = [
  "number",
  "signed",
  "flag",
  "word",
  "text",
  "side",
  "unit",
  "place",
  "length",
  "angle",
  "point",
] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** A word or a text is a string, and a side, a unit or a place is its index or null. */
export type Value = number | boolean | string | Point | null;

/** A stable key with its arguments. It prints as its text. */
export class Message {
  constructor(
    readonly key: string,
    readonly text: string,
    readonly args: Readonly<Record<string, Value>>,
  ) {}

  toString(): string {
    return this.text;
  }
}

const EVENT_KINDS = [
  "note",
  "phase",
  "dice",
  "modifier",
  "rolled",
  "outcome",
  "entered",
  "moved",
  "attacked",
  "changed",
  "removed",
  "feature",
  "ended",
] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

/** One thing that happened. It prints as its message. */
export class GameEvent {
  readonly kind: EventKind;
  readonly message: Message;
  /** Events of one step that share a group are simultaneous. */
  readonly group: number;
  readonly side: number | null;
  readonly unit: number | null;
  readonly target: number | null;
  /** The place that the unit left. */
  readonly origin: number | null;
  readonly place: number | null;
  readonly facing: number | null;
  /** The message's first number, such as the face of a die. */
  readonly value: number;
  readonly path: readonly Point[];

  /** @internal */
  constructor(scope: Scope, event: c.hm_event, path: Point[]) {
    this.kind = EVENT_KINDS[event.kind];
    this.message = readMessage(scope, event.message);
    this.group = event.group;
    this.side = orNull(event.side);
    this.unit = orNull(event.unit);
    this.target = orNull(event.target);
    this.origin = orNull(event.from);
    this.place = orNull(event.place);
    this.facing = orNull(event.facing);
    this.value = event.value;
    this.path = path;
  }

  /** Whether it only keeps a display up to date, and is no part of a story. */
  get isBookkeeping(): boolean {
    return this.message.key.startsWith("attribute.");
  }

  toString(): string {
    return this.message.text;
  }
}

/** @internal */
export const orNull = (index: number): number | null => (index === c.HM_NONE ? null : index);

/** @internal */
export const readPoint = ({ x, y }: Point): Point => ({ x, y });

/** @internal */
export function readPoints(
  scope: Scope,
  write: (at: Pointer, capacity: number) => number,
): Point[] {
  const unlessUnavailable = (count: number) => (scope.has(count) ? count : 0);
  return scope.list(
    c.hm_point.SIZE,
    (...out) => unlessUnavailable(write(...out)),
    (at) => readPoint(new c.hm_point(at)),
  );
}

/** @internal */
export const valueType = (type: number): ValueType => VALUE_TYPES[type];

/** @internal */
export function readValue(type: number, number: number, text: Pointer, y = 0): Value {
  switch (valueType(type)) {
    case "flag":
      return number !== 0;
    case "word":
    case "text":
      return textAt(text);
    case "side":
    case "unit":
    case "place":
      return orNull(number);
    case "point":
      return { x: number, y };
    default:
      return number;
  }
}

/** @internal */
export function readMessage(scope: Scope, message: c.hm_message): Message {
  const args = scope.each(
    c.hm_arg,
    message.arg_count,
    (arg, index) => c.hm_message_arg(arg, message, index),
    (arg) => [textAt(arg.name), readValue(arg.type, arg.number, arg.text, arg.y)] as const,
  );
  const text = scope.text((...out) => c.hm_message_text_in(...out, message, scope.language));
  return new Message(textAt(message.key), text, Object.fromEntries(args));
}

/** @internal A buffer that lasts as long as the scope. */
export function newEvents(scope: Scope, scenario: Pointer): Pointer {
  return scope.create((made) => c.hm_events_new(made, scenario), c.hm_events_free);
}

/** @internal */
export function readEvents(scope: Scope, events: Pointer): GameEvent[] {
  const pathOf = (index: number) =>
    readPoints(scope, (...out) => c.hm_events_path(...out, events, index));
  return scope.each(
    c.hm_event,
    c.hm_events_count(events),
    (event, index) => c.hm_events_get(event, events, index),
    (event, index) => new GameEvent(scope, event, pathOf(index)),
  );
}

/** @internal The events that a call writes; none if it is unavailable. */
export function eventsOf(scope: Scope, scenario: Pointer, fill: (events: Pointer) => number) {
  const events = newEvents(scope, scenario);
  return scope.has(fill(events)) ? readEvents(scope, events) : [];
}
