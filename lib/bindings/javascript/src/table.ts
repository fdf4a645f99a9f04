// What stands on the table, as plain data that outlives its game.
import * as c from "./declarations.js";
import { refuse, whole } from "./errors.js";
import {
  type Point,
  type Value,
  type ValueType,
  orNull,
  readPoint,
  readValue,
  valueType,
} from "./message.js";
import type { Scope } from "./scope.js";
import { type Pointer, textAt } from "./wasm.js";

const LAYOUTS = ["squares", "hexes", "plane", "map"] as const;
const STATUSES = ["unused", "waiting", "in-play", "lost", "left", "hidden"] as const;
const ARMS = ["infantry", "cavalry", "artillery", "command"] as const;
const FORMS = ["area", "band", "marker"] as const;
const OBJECTS = ["game", "side", "unit", "place", "feature"] as const;

/** The author's own `meta` map, or an empty one. */
export type Meta = Readonly<Record<string, unknown>>;

export interface Table {
  readonly layout: (typeof LAYOUTS)[number];
  readonly width: number;
  readonly depth: number;
  readonly columns: number;
  readonly rows: number;
  /** What a bare 1 means in this scenario's texts, as a length. */
  readonly lengthUnit: number;
  readonly lengthName: string;
}

export interface Side {
  readonly kind: "side";
  readonly index: number;
  readonly name: string;
  readonly nation: string;
  /** As 0xRRGGBB. */
  readonly colour: number;
  /** The bearing of its own edge from the centre. */
  readonly edge: number | null;
  readonly meta: Meta;
}

export interface Unit {
  readonly kind: "unit";
  readonly id: number;
  /** Its name in files and actions, such as `gun1`. */
  readonly name: string;
  /** What its scenario calls it, such as `1st Guards`; or empty. */
  readonly title: string;
  readonly type: string;
  readonly symbol: string;
  readonly status: (typeof STATUSES)[number];
  readonly side: number | null;
  readonly arm: (typeof ARMS)[number] | null;
  readonly place: number | null;
  /** Its centre, while it is in play. */
  readonly at: Point;
  readonly facing: number | null;
  readonly meta: Meta;
  readonly typeMeta: Meta;
}

/** A square, a hex or a box on a map. */
export interface Place {
  readonly kind: "place";
  readonly index: number;
  readonly name: string;
  readonly at: Point;
  readonly column: number | null;
  readonly row: number | null;
  readonly meta: Meta;
}

/** A way between two places of a map. */
export interface Link {
  readonly type: string;
  readonly origin: number;
  readonly to: number;
}

/** A piece of terrain or a marker. */
export interface Feature {
  readonly kind: "feature";
  readonly index: number;
  readonly form: (typeof FORMS)[number];
  readonly type: string;
  readonly name: string;
  readonly symbol: string;
  readonly colour: number;
  readonly side: number | null;
  readonly place: number | null;
  readonly at: Point;
  /** Of a band. */
  readonly width: number;
  readonly meta: Meta;
}

/** A named value, such as a unit's hits. */
export interface Attribute {
  readonly name: string;
  readonly type: ValueType;
  readonly value: Value;
  /** The value as English shows it. */
  readonly text: string;
  /** Whether it differs from the ordinary, and so deserves a marker. */
  readonly notable: boolean;
}

export type Thing = Side | Unit | Place | Feature;
/** A side, or `UMPIRE` or `SPECTATOR` where a viewer is wanted. */
export type SideLike = number | string | Side;
export type UnitLike = number | string | Unit;
export type PlaceLike = number | string | Place;

/** @internal */
export const readMeta = (json: Pointer): Meta => JSON.parse(textAt(json) || "{}") as Meta;

/** @internal */
export const tableOf = (scope: Scope, state: Pointer): c.hm_table =>
  scope.fetch(c.hm_table, (table) => c.hm_table_get(table, state));

/** @internal */
export function readTable(table: c.hm_table): Table {
  const { width, depth, columns, rows } = table;
  return {
    layout: LAYOUTS[table.layout],
    width,
    depth,
    columns,
    rows,
    lengthUnit: table.length_unit,
    lengthName: textAt(table.length_name),
  };
}

/** @internal */
export function readSide(side: c.hm_side, index: number): Side {
  return {
    kind: "side",
    index,
    name: textAt(side.name),
    nation: textAt(side.nation),
    colour: side.colour,
    edge: orNull(side.edge),
    meta: readMeta(side.meta),
  };
}

/** @internal */
export function readUnit(unit: c.hm_unit, id: number): Unit {
  return {
    kind: "unit",
    id,
    name: textAt(unit.name),
    title: textAt(unit.title),
    type: textAt(unit.type),
    symbol: textAt(unit.symbol),
    status: STATUSES[unit.status],
    side: orNull(unit.side),
    arm: ARMS[unit.arm] ?? null,
    place: orNull(unit.place),
    at: readPoint(unit.at),
    facing: orNull(unit.facing),
    meta: readMeta(unit.meta),
    typeMeta: readMeta(unit.type_meta),
  };
}

/** @internal */
export function readPlace(place: c.hm_place, index: number): Place {
  return {
    kind: "place",
    index,
    name: textAt(place.name),
    at: readPoint(place.at),
    column: orNull(place.column),
    row: orNull(place.row),
    meta: readMeta(place.meta),
  };
}

/** @internal */
export function readLink(link: c.hm_link): Link {
  return { type: textAt(link.type), origin: link.from, to: link.to };
}

/** @internal */
export function readFeature(feature: c.hm_feature, index: number): Feature {
  return {
    kind: "feature",
    index,
    form: FORMS[feature.form],
    type: textAt(feature.type),
    name: textAt(feature.name),
    symbol: textAt(feature.symbol),
    colour: feature.colour,
    side: orNull(feature.side),
    place: orNull(feature.place),
    at: readPoint(feature.at),
    width: feature.width,
    meta: readMeta(feature.meta),
  };
}

/** @internal */
export function readAttribute(attribute: c.hm_attribute): Attribute {
  const text = attribute.text.byteOffset;
  return {
    name: textAt(attribute.name),
    type: valueType(attribute.type),
    value: readValue(attribute.type, attribute.number, text),
    text: textAt(text),
    notable: attribute.notable !== 0,
  };
}

/** @internal A thing as C names it, by its kind and its index. Nothing is the game. */
export function objectOf(thing?: Thing | null): [object: number, index: number] {
  if (thing === undefined || thing === null) return [c.HM_OBJECT_GAME, 0];
  if (!OBJECTS.includes(thing.kind)) refuse("expected a Side, a Unit, a Place or a Feature");
  return [OBJECTS.indexOf(thing.kind), thing.kind === "unit" ? thing.id : thing.index];
}

/** A negative index is let through, as it may be a constant such as `UMPIRE`. */
function indexOf(
  kind: "side" | "unit" | "place",
  table: c.hm_table,
  thing: number | string | Thing,
  find: (name: string) => number,
): number {
  if (typeof thing === "string") {
    return orNull(find(thing)) ?? refuse(`there is no ${kind} called ${JSON.stringify(thing)}`);
  }
  if (typeof thing !== "number" && thing?.kind !== kind) refuse(`expected a ${kind}`);
  const index = whole(typeof thing === "number" ? thing : objectOf(thing)[1], `a ${kind}'s index`);
  return index < table[`${kind}_count`] ? index : refuse(`there is no ${kind} ${index}`);
}

/** @internal */
export function readSides(scope: Scope, state: Pointer): Side[] {
  const count = tableOf(scope, state).side_count;
  return scope.each(c.hm_side, count, (side, i) => c.hm_side_get(side, state, i), readSide);
}

/** @internal */
export const sideIndex = (scope: Scope, state: Pointer, side: SideLike): number =>
  indexOf("side", tableOf(scope, state), side, (name) => {
    const names = readSides(scope, state).map((each) => each.name);
    if (names.includes(name)) return names.indexOf(name);
    return names.findIndex((each) => each.toLowerCase() === name.toLowerCase());
  });

/** @internal */
export const unitIndex = (scope: Scope, state: Pointer, unit: UnitLike): number =>
  indexOf("unit", tableOf(scope, state), unit, (name) =>
    c.hm_unit_find(c.hm_state_scenario(state), scope.string(name)),
  );

/** @internal */
export const placeIndex = (scope: Scope, state: Pointer, place: PlaceLike): number =>
  indexOf("place", tableOf(scope, state), place, (name) =>
    c.hm_place_find(c.hm_state_scenario(state), scope.string(name)),
  );
