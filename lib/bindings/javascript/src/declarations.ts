// Written by lib/bindings/generate from the public headers. Do not edit.
import { type Pointer, type Signature, Struct, heap, wasm, wide } from "./wasm.js";

export const version: string = "1.1.0";

/** The call did what was asked. */
export const HM_OK = 0;
/** A null pointer, wrong index or size, or foreign handle. */
export const HM_ERROR_ARGUMENT = -1;
/** The allocator refused. */
export const HM_ERROR_MEMORY = -2;
/** A file could not be read or written. */
export const HM_ERROR_FILE = -3;
/** Text or bytes that are malformed, or that the rules forbid. */
export const HM_ERROR_INVALID = -4;
/** An action that the rules refuse in this state. */
export const HM_ERROR_ILLEGAL = -5;
/** The answer needs something that this view does not hold. */
export const HM_ERROR_SECRET = -6;
/** There is no such thing in this rule set, or at this step. */
export const HM_ERROR_UNAVAILABLE = -7;
/** The work allowed was not enough. */
export const HM_ERROR_BUDGET = -8;
/** No side: the actor once the game is over, and the winner of a draw. */
export const HM_NOBODY = -1;
/** The actor when a die is due. */
export const HM_DICE = -2;
/** The actor who may edit a position, and the viewer who sees it all. */
export const HM_UMPIRE = -3;
/** The viewer who knows only what every side knows. */
export const HM_SPECTATOR = -4;
/** No unit, place or other index. */
export const HM_NONE = -1;
/** No scenario will ever have more sides. */
export const HM_MAX_SIDES = 16;
/** One millimetre. */
export const HM_MILLIMETRE = 1000;
/** One inch. */
export const HM_INCH = 25400;
/** One degree. */
export const HM_DEGREE = 100;
/** A facing is at least 0 and less than this. */
export const HM_FULL_TURN = 36000;
/** A count or a score. */
export const HM_VALUE_NUMBER = 0;
/** A modifier, shown with its sign. */
export const HM_VALUE_SIGNED = 1;
/** 0 or 1. */
export const HM_VALUE_FLAG = 2;
/** A keyword such as `woods`, which a host may translate. */
export const HM_VALUE_WORD = 3;
/** Free text from a file or a player, to be shown as it is. */
export const HM_VALUE_TEXT = 4;
/** A side's index, or HM_NOBODY. */
export const HM_VALUE_SIDE = 5;
/** A unit's id, or HM_NONE. */
export const HM_VALUE_UNIT = 6;
/** A place's index, or HM_NONE. */
export const HM_VALUE_PLACE = 7;
/** Micrometres. */
export const HM_VALUE_LENGTH = 8;
/** Hundredths of a degree. */
export const HM_VALUE_ANGLE = 9;
/** A point: x is in `number`. */
export const HM_VALUE_POINT = 10;
/** Something to tell, with nothing to draw. */
export const HM_EVENT_NOTE = 0;
/** A turn or phase began for `side`. */
export const HM_EVENT_PHASE = 1;
/** `value` dice are to be rolled, or are added or taken away. */
export const HM_EVENT_DICE = 2;
/** `value` is added to the roll. */
export const HM_EVENT_MODIFIER = 3;
/** A die showed `value`. */
export const HM_EVENT_ROLLED = 4;
/** What the dice came to. */
export const HM_EVENT_OUTCOME = 5;
/** `unit` came onto the table, or into view. */
export const HM_EVENT_ENTERED = 6;
/** `unit` moved or turned, by the event's path. */
export const HM_EVENT_MOVED = 7;
/** `unit` attacked `target` or `place`, along the event's path. */
export const HM_EVENT_ATTACKED = 8;
/** The type or attributes of `unit`, or else of `side`, changed. */
export const HM_EVENT_CHANGED = 9;
/** `unit` left the table or the view; its status says how. */
export const HM_EVENT_REMOVED = 10;
/** Terrain or a marker was placed or changed. */
export const HM_EVENT_FEATURE = 11;
/** The game ended, and `side` won it. */
export const HM_EVENT_ENDED = 12;
/** No parameter. */
export const HM_ROLE_NONE = 0;
/** The unit that acts, or that is chosen. */
export const HM_ROLE_UNIT = 1;
/** The unit acted upon. */
export const HM_ROLE_TARGET = 2;
/** A square, a hex or a box on a map. */
export const HM_ROLE_PLACE = 3;
/** A point on the table. */
export const HM_ROLE_POINT = 4;
/** The way that the unit is to face. */
export const HM_ROLE_FACING = 5;
/** A point on the path that hm_path() gives, as a length along it. */
export const HM_ROLE_DISTANCE = 6;
/** A number, such as the face of a die. */
export const HM_ROLE_COUNT = 7;
/** One of the words that hm_verb_word() gives. */
export const HM_ROLE_CHOICE = 8;
/** A second such word. */
export const HM_ROLE_VARIANT = 9;
/** Best offered as a button or in a menu. */
export const HM_INTENT_OTHER = 0;
/** Puts or moves something at a place or point. */
export const HM_INTENT_MOVE = 1;
/** Harms a target or a place. */
export const HM_INTENT_ATTACK = 2;
/** Ends a phase, or declines. */
export const HM_INTENT_PASS = 3;
/** Gives the face of a die. */
export const HM_INTENT_ROLL = 4;
/** Edits the position. Never listed. */
export const HM_INTENT_UMPIRE = 5;
/** Gives up, or deals with a draw, at any step. Never listed. */
export const HM_INTENT_RESIGN = 6;
/** Tells `report` of warnings too: places where a file loads, but not as its writer seems to
 *  have meant. A warning has the status HM_OK, and never makes a load fail. */
export const HM_LOAD_WARNINGS = 1;
/** The legal list is only a sample, as in free measure. */
export const HM_SCENARIO_SAMPLED = 1;
/** A side's view holds less than the whole state. */
export const HM_SCENARIO_SECRETS = 2;
/** Umpire actions are allowed. */
export const HM_SCENARIO_UMPIRED = 4;
/** No encoded action is longer. */
export const HM_MAX_ACTION_BYTES = 64;
/** Such as `step.turn`. */
export const HM_ENV_VALUES = 0;
/** Such as `units.type`. */
export const HM_ENV_UNIT_COLUMNS = 1;
/** Such as `squares.terrain=woods`. */
export const HM_ENV_PLANES = 2;
/** Such as `target-type`. */
export const HM_ENV_FEATURES = 3;
/** A promise that the caller never writes to `observations` or `masks`. A step that is given
 *  the same ones as the call before then writes only what has changed, which is faster. */
export const HM_ENV_IN_PLACE = 1;
/** It has a seed. */
export const HM_RECORD_SEEDED = 1;
/** It was read from a save. */
export const HM_RECORD_LOADED = 2;
/** It holds the game that its present position awaits. */
export const HM_RECORD_SUBGAME = 4;
/** It does not go back past a die or a revealed secret. */
export const HM_RECORD_GUARDED_UNDO = 8;
/** It does not go back at all. */
export const HM_RECORD_NO_UNDO = 16;
/** A die depends on the turn and on whose roll it is, and not on the steps before it. */
export const HM_RECORD_KEYED_DICE = 32;
/** A die was rolled. */
export const HM_CROSSES_DIE = 1;
/** A side learnt something that had been hidden from it. */
export const HM_CROSSES_SECRET = 2;
/** The host supplies each die, as it does a person's action. */
export const HM_MATCH_MANUAL_DICE = 1;
/** `human` is refused as an unknown player. */
export const HM_MATCH_BOTS_ONLY = 2;
/** The outermost game is over. */
export const HM_AWAITS_NOTHING = 0;
/** A person's action, or a manual die. */
export const HM_AWAITS_HOST = 1;
/** A bot's action. */
export const HM_AWAITS_BOT = 2;
/** A die that the match rolls. */
export const HM_AWAITS_DIE = 3;
/** Going into a game within the game in hand, new or saved. */
export const HM_AWAITS_SUBGAME = 4;
/** Reporting the game in hand, which is over, and leaving it. */
export const HM_AWAITS_REPORT = 5;
/** A person's action that hm_record_set_orders() has settled. */
export const HM_AWAITS_ORDERS = 6;
/** At a die of a later phase or turn than the first die's, so that an attack which ends a turn
 *  is not multiplied by the rolls that open the next. */
export const HM_ODDS_ONE_PHASE = 1;
/** Add ANSI codes for 256 colours. The characters stay the same. */
export const HM_TEXT_COLOUR = 1;
/** Leave out the heading and the legend. */
export const HM_SVG_BARE = 1;
/** A grid of squares. */
export const HM_TABLE_SQUARES = 0;
/** A grid of hexes. */
export const HM_TABLE_HEXES = 1;
/** Free measure, with no places. */
export const HM_TABLE_PLANE = 2;
/** Boxes joined by links. */
export const HM_TABLE_MAP = 3;
/** An id kept for a unit that may yet be bought or added. */
export const HM_UNIT_UNUSED = 0;
/** Not yet placed, or in reserve. */
export const HM_UNIT_WAITING = 1;
/** On the table. */
export const HM_UNIT_IN_PLAY = 2;
/** Destroyed or captured. */
export const HM_UNIT_LOST = 3;
/** Gone from the table unharmed. */
export const HM_UNIT_LEFT = 4;
/** This view does not know. */
export const HM_UNIT_HIDDEN = 5;
/** Foot. */
export const HM_ARM_INFANTRY = 0;
/** Horse. */
export const HM_ARM_CAVALRY = 1;
/** Guns. */
export const HM_ARM_ARTILLERY = 2;
/** A commander or a headquarters. */
export const HM_ARM_COMMAND = 3;
/** Terrain: fill its outline. */
export const HM_FEATURE_AREA = 0;
/** Stroke its outline, an open line, `width` wide with round ends. */
export const HM_FEATURE_BAND = 1;
/** A headquarters, objective or counter: leave the ground visible. */
export const HM_FEATURE_MARKER = 2;
/** The game itself, whose index is 0. */
export const HM_OBJECT_GAME = 0;
/** A side. */
export const HM_OBJECT_SIDE = 1;
/** A unit. */
export const HM_OBJECT_UNIT = 2;
/** A place. */
export const HM_OBJECT_PLACE = 3;
/** A feature. */
export const HM_OBJECT_FEATURE = 4;
/** The most parts of a batch. */
export const HM_MAX_SHARDS = 1000000;
/** Suppose the unit to be in `place`, or on the plane at `at`. */
export const HM_THREATS_ELSEWHERE = 1;
/** Suppose it to have `facing`. */
export const HM_THREATS_FACING = 2;
/** The chance of what must happen. */
export const HM_CERTAIN = 1000000;
/** The enemy must first roll a certain event. */
export const HM_THREAT_NEEDS_LUCK = 1;
/** The view hides the enemy, so where it stands is a guess. */
export const HM_THREAT_GUESSED = 2;

/** A point on the table, from its south-west corner. Its layout is frozen. */
export class hm_point extends Struct {
  static readonly SIZE = 8;
  /** Eastward. */
  get x(): number { return heap().getInt32(this.address + 0, true); }
  set x(value: number) { heap().setInt32(this.address + 0, value, true); }
  /** Northward. */
  get y(): number { return heap().getInt32(this.address + 4, true); }
  set y(value: number) { heap().setInt32(this.address + 4, value, true); }
}

/** Where a scenario, and every handle made from it, gets memory. It is called from whichever
 *  thread makes or frees a handle. libyaml has no such hook, and uses `malloc` while parsing. */
export class hm_allocator extends Struct {
  static readonly SIZE = 16;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** Returns a block aligned as `malloc` aligns it, or NULL. */
  get allocate(): number { return heap().getUint32(this.address + 4, true); }
  set allocate(value: number) { heap().setUint32(this.address + 4, value, true); }
  static readonly allocate: Signature<(context: number, bytes: bigint) => number> = { code: "iij" };
  /** Takes back a block, never NULL. */
  get release(): number { return heap().getUint32(this.address + 8, true); }
  set release(value: number) { heap().setUint32(this.address + 8, value, true); }
  static readonly release: Signature<(context: number, block: number) => void> = { code: "vii" };
  /** Passed to both. */
  get context(): number { return heap().getUint32(this.address + 12, true); }
  set context(value: number) { heap().setUint32(this.address + 12, value, true); }
}

/** A key with its arguments. It stands alone: copy it freely, and keep it after its scenario is
 *  freed. Its layout is frozen, so a text of over 255 bytes in it is cut short. A key's first
 *  word need not be the rule set in play, since rule sets share rules. */
export class hm_message extends Struct {
  static readonly SIZE = 1024;
  /** Set by the library. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** How many arguments hm_message_arg() can fetch. */
  get arg_count(): number { return heap().getInt32(this.address + 4, true); }
  set arg_count(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Such as `checkerboard.no-diagonals`. Lasts for ever. */
  get key(): number { return heap().getUint32(this.address + 8, true); }
  set key(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Private. */
  get storage() { return new BigUint64Array(heap().buffer, this.address + 16, 126); }
}

/** One argument of a message. */
export class hm_arg extends Struct {
  static readonly SIZE = 24;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_VALUE_` constant. */
  get type(): number { return heap().getInt32(this.address + 4, true); }
  set type(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** As a pattern names it. Lent by the message. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** The value as English shows it. Lent by the message. */
  get text(): number { return heap().getUint32(this.address + 12, true); }
  set text(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** The value; 0 for a word or text. */
  get number(): number { return heap().getInt32(this.address + 16, true); }
  set number(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** The second coordinate of a point. */
  get y(): number { return heap().getInt32(this.address + 20, true); }
  set y(value: number) { heap().setInt32(this.address + 20, value, true); }
}

/** One message that the library can give, for a translator. */
export class hm_phrase extends Struct {
  static readonly SIZE = 20;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** The stable key. */
  get key(): number { return heap().getUint32(this.address + 4, true); }
  set key(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** `refusal`, `problem`, `prompt`, `event`, `ending` or `label`. */
  get use(): number { return heap().getUint32(this.address + 8, true); }
  set use(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** The arguments, with spaces between: `name:type`, or just `name` for a side, a unit, a
   *  place or a point that is called so. */
  get args(): number { return heap().getUint32(this.address + 12, true); }
  set args(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** The English pattern. */
  get english(): number { return heap().getUint32(this.address + 16, true); }
  set english(value: number) { heap().setUint32(this.address + 16, value, true); }
}

/** Why a call failed. It is written only on failure, and not then if its `size` is wrong. Every
 *  call accepts NULL for it. A name or path that is too long for it is cut short. */
export class hm_error extends Struct {
  static readonly SIZE = 1808;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** What the call returned; HM_OK in a warning. */
  get status(): number { return heap().getInt32(this.address + 4, true); }
  set status(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** The cause. A refusal's key is its rule id, an anchor in the manual. */
  get message() { return new hm_message(this.address + 8); }
  /** From 1, or 0 if the cause has no place in a file. */
  get line(): number { return heap().getInt32(this.address + 1032, true); }
  set line(value: number) { heap().setInt32(this.address + 1032, value, true); }
  /** From 1, or 0. */
  get column(): number { return heap().getInt32(this.address + 1036, true); }
  set column(value: number) { heap().setInt32(this.address + 1036, value, true); }
  /** The file at fault, or empty. */
  get file() { return new Uint8Array(heap().buffer, this.address + 1040, 512); }
  /** The key at fault, as `sides[0].units[3].at`, or empty. */
  get path() { return new Uint8Array(heap().buffer, this.address + 1552, 256); }
}

/** One thing that happened. An index or facing that does not apply is HM_NONE. */
export class hm_event extends Struct {
  static readonly SIZE = 1064;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_EVENT_` constant. */
  get kind(): number { return heap().getInt32(this.address + 4, true); }
  set kind(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** The event in words, with every detail as an argument. */
  get message() { return new hm_message(this.address + 8); }
  /** Counts from 0. Events that share a group are simultaneous. */
  get group(): number { return heap().getInt32(this.address + 1032, true); }
  set group(value: number) { heap().setInt32(this.address + 1032, value, true); }
  /** The side concerned. */
  get side(): number { return heap().getInt32(this.address + 1036, true); }
  set side(value: number) { heap().setInt32(this.address + 1036, value, true); }
  /** The unit concerned. */
  get unit(): number { return heap().getInt32(this.address + 1040, true); }
  set unit(value: number) { heap().setInt32(this.address + 1040, value, true); }
  /** The unit that it acted upon. */
  get target(): number { return heap().getInt32(this.address + 1044, true); }
  set target(value: number) { heap().setInt32(this.address + 1044, value, true); }
  /** The place that it left. */
  get from(): number { return heap().getInt32(this.address + 1048, true); }
  set from(value: number) { heap().setInt32(this.address + 1048, value, true); }
  /** The place that it reached or aimed at. */
  get place(): number { return heap().getInt32(this.address + 1052, true); }
  set place(value: number) { heap().setInt32(this.address + 1052, value, true); }
  /** The way that it faces afterwards. */
  get facing(): number { return heap().getInt32(this.address + 1056, true); }
  set facing(value: number) { heap().setInt32(this.address + 1056, value, true); }
  /** The message's first number, or a modifier's length; or 0. */
  get value(): number { return heap().getInt32(this.address + 1060, true); }
  set value(value: number) { heap().setInt32(this.address + 1060, value, true); }
}

/** One step of a game. The verb says which fields it uses, and all others must be zero. The
 *  layout is frozen and has no padding, so actions can be compared and copied as bytes. */
export class hm_action extends Struct {
  static readonly SIZE = 64;
  /** A side, HM_DICE or HM_UMPIRE. */
  get actor(): number { return heap().getInt32(this.address + 0, true); }
  set actor(value: number) { heap().setInt32(this.address + 0, value, true); }
  /** An index among the scenario's verbs; see hm_verb_find(). */
  get verb(): number { return heap().getInt32(this.address + 4, true); }
  set verb(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** HM_ROLE_UNIT. */
  get unit(): number { return heap().getInt32(this.address + 8, true); }
  set unit(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** HM_ROLE_TARGET. */
  get target(): number { return heap().getInt32(this.address + 12, true); }
  set target(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** HM_ROLE_PLACE. */
  get place(): number { return heap().getInt32(this.address + 16, true); }
  set place(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** HM_ROLE_POINT. */
  get point() { return new hm_point(this.address + 20); }
  /** HM_ROLE_FACING. */
  get facing(): number { return heap().getInt32(this.address + 28, true); }
  set facing(value: number) { heap().setInt32(this.address + 28, value, true); }
  /** HM_ROLE_DISTANCE. */
  get distance(): number { return heap().getInt32(this.address + 32, true); }
  set distance(value: number) { heap().setInt32(this.address + 32, value, true); }
  /** HM_ROLE_COUNT. */
  get count(): number { return heap().getInt32(this.address + 36, true); }
  set count(value: number) { heap().setInt32(this.address + 36, value, true); }
  /** HM_ROLE_CHOICE. */
  get choice(): number { return heap().getInt32(this.address + 40, true); }
  set choice(value: number) { heap().setInt32(this.address + 40, value, true); }
  /** HM_ROLE_VARIANT. */
  get variant(): number { return heap().getInt32(this.address + 44, true); }
  set variant(value: number) { heap().setInt32(this.address + 44, value, true); }
  /** Zero. */
  get reserved() { return new Int32Array(heap().buffer, this.address + 48, 4); }
}

/** A kind of action. */
export class hm_verb extends Struct {
  static readonly SIZE = 60;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_INTENT_` constant. */
  get intent(): number { return heap().getInt32(this.address + 4, true); }
  set intent(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** The first word of the action's text. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** The text's form, such as `move UNIT PLACE`. */
  get usage(): number { return heap().getUint32(this.address + 12, true); }
  set usage(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** One line of English. */
  get help(): number { return heap().getUint32(this.address + 16, true); }
  set help(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** How many parameters it has. */
  get role_count(): number { return heap().getInt32(this.address + 20, true); }
  set role_count(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** Their `HM_ROLE_` constants, in the order of the text. */
  get roles() { return new Int32Array(heap().buffer, this.address + 24, 9); }
}

/** A seeded generator (xoshiro256**) that gives the same numbers on every platform. It is not
 *  cryptographic. Its layout is frozen; copy it to save it. */
export class hm_rng extends Struct {
  static readonly SIZE = 32;
  /** Private. */
  get state() { return new BigUint64Array(heap().buffer, this.address + 0, 4); }
}

/** How to load. Pass NULL for the defaults; every field may be left zero. */
export class hm_load_options extends Struct {
  static readonly SIZE = 36;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** Copied. NULL means `malloc`. */
  get allocator(): number { return heap().getUint32(this.address + 4, true); }
  set allocator(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** Reads a file in place of the file system. Sets bytes and length, which must stay good
   *  until the next call or the end of the load, and returns HM_OK or HM_ERROR_FILE. */
  get read(): number { return heap().getUint32(this.address + 8, true); }
  set read(value: number) { heap().setUint32(this.address + 8, value, true); }
  static readonly read: Signature<(context: number, path: number, bytes: number, length: number) => number> = { code: "iiiii" };
  /** Is told of every problem found, where the call's own error holds only the first. */
  get report(): number { return heap().getUint32(this.address + 12, true); }
  set report(value: number) { heap().setUint32(this.address + 12, value, true); }
  static readonly report: Signature<(context: number, problem: number) => void> = { code: "vii" };
  /** Passed to both. */
  get context(): number { return heap().getUint32(this.address + 16, true); }
  set context(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** YAML to lay over the scenario, as `{options: {canister: true}}` or `{sides: {0: {army:
   *  napoleonic/russia}}}`. */
  get overrides(): number { return heap().getUint32(this.address + 20, true); }
  set overrides(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** What to call text that is parsed from memory, in errors and as the base of its paths. */
  get name(): number { return heap().getUint32(this.address + 24, true); }
  set name(value: number) { heap().setUint32(this.address + 24, value, true); }
  /** `HM_LOAD_` bits. Since 1.1, so `size` must be set. */
  get flags(): number { return heap().getUint32(this.address + 28, true); }
  set flags(value: number) { heap().setUint32(this.address + 28, value, true); }
  /** Zero. */
  get reserved(): number { return heap().getUint32(this.address + 32, true); }
  set reserved(value: number) { heap().setUint32(this.address + 32, value, true); }
}

/** The facts of a scenario that hold from the first step to the last. */
export class hm_scenario_info extends Struct {
  static readonly SIZE = 56;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_SCENARIO_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** Its title. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** A few sentences for a menu, or empty. */
  get description(): number { return heap().getUint32(this.address + 12, true); }
  set description(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** The rule set, such as `checkerboard`. Lasts for ever. */
  get rules(): number { return heap().getUint32(this.address + 16, true); }
  set rules(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** The period, or empty. */
  get period(): number { return heap().getUint32(this.address + 20, true); }
  set period(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** The file's `meta` map as JSON, or empty. */
  get meta(): number { return heap().getUint32(this.address + 24, true); }
  set meta(value: number) { heap().setUint32(this.address + 24, value, true); }
  /** Covers the resolved data and the rules' revision. Under equal fingerprints, the same
   *  actions give the same state hash on every platform. */
  get fingerprint(): bigint { return heap().getBigUint64(this.address + 32, true); }
  set fingerprint(value: bigint | number) { heap().setBigUint64(this.address + 32, wide(value, "value"), true); }
  /** How many sides play. */
  get side_count(): number { return heap().getInt32(this.address + 40, true); }
  set side_count(value: number) { heap().setInt32(this.address + 40, value, true); }
  /** No legal list is longer than this. */
  get legal_limit(): number { return heap().getInt32(this.address + 44, true); }
  set legal_limit(value: number) { heap().setInt32(this.address + 44, value, true); }
  /** The memory that one state takes. */
  get state_bytes(): number { return heap().getInt32(this.address + 48, true); }
  set state_bytes(value: number) { heap().setInt32(this.address + 48, value, true); }
  /** Of the rules. A release that corrects them raises it. */
  get revision(): number { return heap().getInt32(this.address + 52, true); }
  set revision(value: number) { heap().setInt32(this.address + 52, value, true); }
}

/** An action that a bot has in mind. */
export class hm_hint extends Struct {
  static readonly SIZE = 76;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** How many lines of play its gain rests on. */
  get trials(): number { return heap().getInt32(this.address + 4, true); }
  set trials(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Its mean gain there over the best rated action; a win is 10,000. */
  get gain(): number { return heap().getInt32(this.address + 8, true); }
  set gain(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** Legal in the state that the decision began from. */
  get action() { return new hm_action(this.address + 12); }
}

/** A source of translations. The library keeps no pointer to it after a call. */
export class hm_language extends Struct {
  static readonly SIZE = 12;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** Gives the template for key in the plural form that suits count, or NULL for English. In
   *  gettext's terms key is the `msgctxt` and english the `msgid`; the installed
   *  `horsemusket.pot` lists them. The result is UTF-8, and need last only until the next call.
   *  In a template, `{name}` stands for an argument, and `{name|one|few|many}` for the word
   *  that suits that number. English is used in place of a template that is empty, is over 1023
   *  bytes, or has an unknown argument, an unbalanced brace, a control code or bad UTF-8. */
  get translate(): number { return heap().getUint32(this.address + 4, true); }
  set translate(value: number) { heap().setUint32(this.address + 4, value, true); }
  static readonly translate: Signature<(context: number, key: number, english: number, count: number) => number> = { code: "iiiii" };
  /** Passed to `translate`. */
  get context(): number { return heap().getUint32(this.address + 8, true); }
  set context(value: number) { heap().setUint32(this.address + 8, value, true); }
}

/** One figure of a unit. */
export class hm_stat extends Struct {
  static readonly SIZE = 20;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** HM_VALUE_NUMBER, HM_VALUE_SIGNED for what is added to a roll, or HM_VALUE_LENGTH. A
   *  distance on a grid or map is a number. */
  get type(): number { return heap().getInt32(this.address + 4, true); }
  set type(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** A keyword, such as `move`. Lasts for ever. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** What an ordinary unit of its type has. */
  get base(): number { return heap().getInt32(this.address + 12, true); }
  set base(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** What play would use now. Off the table, that is the base. */
  get value(): number { return heap().getInt32(this.address + 16, true); }
  set value(value: number) { heap().setInt32(this.address + 16, value, true); }
}

/** One thing on offer. Its texts are lent by the catalogue. */
export class hm_catalog_entry extends Struct {
  static readonly SIZE = 16;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** What a file calls it, such as `light-cavalry` or `napoleonic/france`. */
  get name(): number { return heap().getUint32(this.address + 4, true); }
  set name(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** What a person reads, as hm_title() gives it. */
  get title(): number { return heap().getUint32(this.address + 8, true); }
  set title(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Its definition, or an option's default, as JSON. */
  get json(): number { return heap().getUint32(this.address + 12, true); }
  set json(value: number) { heap().setUint32(this.address + 12, value, true); }
}

/** What a file turned out to be. */
export class hm_file_info extends Struct {
  static readonly SIZE = 24;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** How many pieces an army list has. */
  get pieces(): number { return heap().getInt32(this.address + 4, true); }
  set pieces(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** `scenario`, `army`, `data`, `weights` or `save`; or else empty. */
  get kind(): number { return heap().getUint32(this.address + 8, true); }
  set kind(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Its rule set, or empty. Both texts last for ever. */
  get rules(): number { return heap().getUint32(this.address + 12, true); }
  set rules(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** What an army list costs. */
  get points(): number { return heap().getInt32(this.address + 16, true); }
  set points(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** The points that the list allows itself, or 0. */
  get limit(): number { return heap().getInt32(this.address + 20, true); }
  set limit(value: number) { heap().setInt32(this.address + 20, value, true); }
}

/** The sizes of an environment's arrays. */
export class hm_env_info extends Struct {
  static readonly SIZE = 48;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** In the batch. */
  get games(): number { return heap().getInt32(this.address + 4, true); }
  set games(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Of a game. */
  get sides(): number { return heap().getInt32(this.address + 8, true); }
  set sides(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** Its length: `values + units * unit_columns + planes * places`. */
  get observation(): number { return heap().getInt32(this.address + 12, true); }
  set observation(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** Of the game and its sides, which come first. */
  get values(): number { return heap().getInt32(this.address + 16, true); }
  set values(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** Rows, by unit id, which come next. */
  get units(): number { return heap().getInt32(this.address + 20, true); }
  set units(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** In each of those rows. */
  get unit_columns(): number { return heap().getInt32(this.address + 24, true); }
  set unit_columns(value: number) { heap().setInt32(this.address + 24, value, true); }
  /** Which come last; 0 in free measure. */
  get planes(): number { return heap().getInt32(this.address + 28, true); }
  set planes(value: number) { heap().setInt32(this.address + 28, value, true); }
  /** In a plane. On a grid they are rows of columns, as in hm_table. */
  get places(): number { return heap().getInt32(this.address + 32, true); }
  set places(value: number) { heap().setInt32(this.address + 32, value, true); }
  /** How many indexes there are, and so the length of a mask. */
  get actions(): number { return heap().getInt32(this.address + 36, true); }
  set actions(value: number) { heap().setInt32(this.address + 36, value, true); }
  /** 1 if an index is always the same action, as on grids and maps; 0 if it is a position in
   *  the legal list. */
  get fixed(): number { return heap().getInt32(this.address + 40, true); }
  set fixed(value: number) { heap().setInt32(this.address + 40, value, true); }
  /** Of each listed action. The first is its index. */
  get features(): number { return heap().getInt32(this.address + 44, true); }
  set features(value: number) { heap().setInt32(this.address + 44, value, true); }
}

/** The caller's arrays, each with a row for every game of the batch. Any may be NULL. */
export class hm_env_arrays extends Struct {
  static readonly SIZE = 48;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** HM_ENV_IN_PLACE, or 0. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** `[games]`: the side to act. */
  get actors(): number { return heap().getUint32(this.address + 8, true); }
  set actors(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** `[games][observation]`: that side's. */
  get observations(): number { return heap().getUint32(this.address + 12, true); }
  set observations(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** `[games][actions]`. */
  get masks(): number { return heap().getUint32(this.address + 16, true); }
  set masks(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** `[games]`: how many actions are legal. */
  get listed(): number { return heap().getUint32(this.address + 20, true); }
  set listed(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** `[games][feature_rows][features]`; rows left over are 0. */
  get features(): number { return heap().getUint32(this.address + 24, true); }
  set features(value: number) { heap().setUint32(this.address + 24, value, true); }
  /** `[games]`: 1 if the game ended, so that the rest is of the next. */
  get done(): number { return heap().getUint32(this.address + 28, true); }
  set done(value: number) { heap().setUint32(this.address + 28, value, true); }
  /** `[games][sides]`: then 1 for a win and -1 for a loss; else 0. */
  get rewards(): number { return heap().getUint32(this.address + 32, true); }
  set rewards(value: number) { heap().setUint32(this.address + 32, value, true); }
  /** `[games][observation]`: written only where `done`, with the end of the game as the side
   *  that acted last sees it. */
  get endings(): number { return heap().getUint32(this.address + 36, true); }
  set endings(value: number) { heap().setUint32(this.address + 36, value, true); }
  /** How many listed actions of a game `features` has room for. */
  get feature_rows(): number { return heap().getInt32(this.address + 40, true); }
  set feature_rows(value: number) { heap().setInt32(this.address + 40, value, true); }
  /** Zero. */
  get reserved(): number { return heap().getInt32(this.address + 44, true); }
  set reserved(value: number) { heap().setInt32(this.address + 44, value, true); }
}

/** Which battle to make. Pass NULL for the defaults; every field may be left zero. */
export class hm_make_options extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** What each army may cost, on average: a mission gives the attacker the larger share. 0
   *  means what is usual in the rule set. */
  get points(): number { return heap().getInt32(this.address + 4, true); }
  set points(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Decides all that the other fields do not. */
  get seed(): bigint { return heap().getBigUint64(this.address + 8, true); }
  set seed(value: bigint | number) { heap().setBigUint64(this.address + 8, wide(value, "value"), true); }
  /** `meeting`, `ridge`, `crossing`, `rearguard` or `breakthrough`. NULL draws one by lot. */
  get mission(): number { return heap().getUint32(this.address + 16, true); }
  set mission(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** A bundled period, whose nations then meet; or NULL. */
  get period(): number { return heap().getUint32(this.address + 20, true); }
  set period(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** The allocator, and who hears of problems. Its `overrides` are laid over the rule set's
   *  `skirmish.yaml`, as `{missions: {ridge: {turns: 10}}}`. */
  get load(): number { return heap().getUint32(this.address + 24, true); }
  set load(value: number) { heap().setUint32(this.address + 24, value, true); }
}

/** Where a record stands. */
export class hm_record_info extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_RECORD_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** The earliest step: 0, unless a save's history stopped replaying. */
  get first(): number { return heap().getInt32(this.address + 8, true); }
  set first(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** The present step. */
  get step(): number { return heap().getInt32(this.address + 12, true); }
  set step(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** The latest step, which is past the present one after an undo. */
  get last(): number { return heap().getInt32(this.address + 16, true); }
  set last(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** The host's notes, or empty. Lent until they are next set. */
  get notes(): number { return heap().getUint32(this.address + 20, true); }
  set notes(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** The seed, or 0. */
  get seed(): bigint { return heap().getBigUint64(this.address + 24, true); }
  set seed(value: bigint | number) { heap().setBigUint64(this.address + 24, wide(value, "value"), true); }
}

/** How a unit left play. Its status says whether it was lost, or left unharmed. */
export class hm_loss extends Struct {
  static readonly SIZE = 1056;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** When, or HM_NONE if the record cannot be replayed that far back. */
  get turn(): number { return heap().getInt32(this.address + 4, true); }
  set turn(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Why: the event that removed it, or a plain one if that is not known. */
  get reason() { return new hm_message(this.address + 8); }
  /** 1 if the viewer knows where it last stood, as the next three give it. */
  get located(): number { return heap().getInt32(this.address + 1032, true); }
  set located(value: number) { heap().setInt32(this.address + 1032, value, true); }
  /** Its last place, or HM_NONE. */
  get place(): number { return heap().getInt32(this.address + 1036, true); }
  set place(value: number) { heap().setInt32(this.address + 1036, value, true); }
  /** Its last centre. */
  get at() { return new hm_point(this.address + 1040); }
  /** Its last facing, or HM_NONE. */
  get facing(): number { return heap().getInt32(this.address + 1048, true); }
  set facing(value: number) { heap().setInt32(this.address + 1048, value, true); }
  /** Zero. */
  get reserved(): number { return heap().getInt32(this.address + 1052, true); }
  set reserved(value: number) { heap().setInt32(this.address + 1052, value, true); }
}

/** How to play. Pass NULL for the defaults; every field may be left zero. */
export class hm_match_options extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_MATCH_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** `human` or a name for hm_bot_new(): one for each side with commas between, or one for all.
   *  NULL means `human`. In a game within the game each plays the side of the same name. */
  get players(): number { return heap().getUint32(this.address + 8, true); }
  set players(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** For the dice and the bots, unless a record has its own. */
  get seed(): bigint { return heap().getBigUint64(this.address + 16, true); }
  set seed(value: bigint | number) { heap().setBigUint64(this.address + 16, wide(value, "value"), true); }
  /** Side 0 goes to the player so many places down the list, and so round. */
  get rotation(): bigint { return heap().getBigUint64(this.address + 24, true); }
  set rotation(value: bigint | number) { heap().setBigUint64(this.address + 24, wide(value, "value"), true); }
}

/** Where a match stands. */
export class hm_match_info extends Struct {
  static readonly SIZE = 152;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** How many games lie around the game in hand. */
  get depth(): number { return heap().getInt32(this.address + 4, true); }
  set depth(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Bit n is set if a person plays its side n. */
  get humans(): number { return heap().getUint32(this.address + 8, true); }
  set humans(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** The first side of the outermost game to decide anything after set-up, or HM_NOBODY. */
  get first_mover(): number { return heap().getInt32(this.address + 12, true); }
  set first_mover(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** How many actions its players have taken, in all its games. */
  get decisions(): bigint { return heap().getBigUint64(this.address + 16, true); }
  set decisions(value: bigint | number) { heap().setBigUint64(this.address + 16, wide(value, "value"), true); }
  /** For each side of the game in hand, its player's index. */
  get seats() { return new Int32Array(heap().buffer, this.address + 24, 16); }
  /** The players' names in the order given, then empty. Lent by the match. */
  get players() { return new Uint32Array(heap().buffer, this.address + 88, 16); }
}

/** How to work out odds. Pass NULL for the defaults; every field may be left zero. */
export class hm_odds_options extends Struct {
  static readonly SIZE = 16;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_ODDS_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** The most steps of work, each about one face of a die; 0 for 250,000. */
  get budget(): number { return heap().getInt32(this.address + 8, true); }
  set budget(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** For a view of a game with secrets: how many guesses at them to estimate from, up to
   *  100,000. 0 refuses such a view. A whole state ignores it. Since 1.1, so `size` must be
   *  set. */
  get guesses(): number { return heap().getInt32(this.address + 12, true); }
  set guesses(value: number) { heap().setInt32(this.address + 12, value, true); }
}

/** How likely one outcome is. */
export class hm_outcome extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** 1 if the fraction is exact, and in its lowest terms. 0 if that would take more than 64
   *  bits: the denominator is then 10^18, and the numerator is rounded, perhaps to 0. */
  get exact(): number { return heap().getInt32(this.address + 4, true); }
  set exact(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Of the probability. */
  get numerator(): bigint { return heap().getBigUint64(this.address + 8, true); }
  set numerator(value: bigint | number) { heap().setBigUint64(this.address + 8, wide(value, "value"), true); }
  /** Of the probability. */
  get denominator(): bigint { return heap().getBigUint64(this.address + 16, true); }
  set denominator(value: bigint | number) { heap().setBigUint64(this.address + 16, wide(value, "value"), true); }
  /** 0, unless this is an estimate. It is then the denominator, the numerator counts the
   *  guesses that came to this outcome, and `exact` is 0. Since 1.1, so `size` must be set. */
  get guesses(): number { return heap().getInt32(this.address + 24, true); }
  set guesses(value: number) { heap().setInt32(this.address + 24, value, true); }
  /** Zero. */
  get reserved(): number { return heap().getInt32(this.address + 28, true); }
  set reserved(value: number) { heap().setInt32(this.address + 28, value, true); }
}

/** How to draw text. Pass NULL for the defaults; every field may be left zero. */
export class hm_text_options extends Struct {
  static readonly SIZE = 12;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_TEXT_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** The width to fit, or 0 for 80. Only a wide grid or long name overruns. */
  get columns(): number { return heap().getInt32(this.address + 8, true); }
  set columns(value: number) { heap().setInt32(this.address + 8, value, true); }
}

/** How to draw a picture. Pass NULL for the defaults; every field may be left zero. */
export class hm_svg_options extends Struct {
  static readonly SIZE = 12;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_SVG_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** The picture's id, with which every id in it begins: 1 to 32 ASCII letters, digits, `-` or
   *  `_`. NULL means `hm`. Give each picture on a page its own. Since 1.1, so `size` must be
   *  set. */
  get id(): number { return heap().getUint32(this.address + 8, true); }
  set id(value: number) { heap().setUint32(this.address + 8, value, true); }
}

/** Whether a unit can see a point, and if not, what is in the way. */
export class hm_sight extends Struct {
  static readonly SIZE = 24;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** 1 if nothing blocks the line. */
  get clear(): number { return heap().getInt32(this.address + 4, true); }
  set clear(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** HM_OBJECT_UNIT, HM_OBJECT_PLACE, HM_OBJECT_FEATURE or HM_NONE. */
  get object(): number { return heap().getInt32(this.address + 8, true); }
  set object(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** Which of those blocks it, or HM_NONE. */
  get index(): number { return heap().getInt32(this.address + 12, true); }
  set index(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** Where the line starts. */
  get from() { return new hm_point(this.address + 16); }
}

/** The question that a state puts to a side or to the dice. */
export class hm_prompt extends Struct {
  static readonly SIZE = 1048;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** A side, or HM_DICE. */
  get actor(): number { return heap().getInt32(this.address + 4, true); }
  set actor(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** What is to be decided, or what the roll is for. */
  get message() { return new hm_message(this.address + 8); }
  /** The unit that it is about, or HM_NONE. */
  get subject(): number { return heap().getInt32(this.address + 1032, true); }
  set subject(value: number) { heap().setInt32(this.address + 1032, value, true); }
  /** The faces of the die that is due, numbered from 1; else 0. */
  get faces(): number { return heap().getInt32(this.address + 1036, true); }
  set faces(value: number) { heap().setInt32(this.address + 1036, value, true); }
  /** The lowest face that has an effect, or 0 if no one face decides. */
  get needed(): number { return heap().getInt32(this.address + 1040, true); }
  set needed(value: number) { heap().setInt32(this.address + 1040, value, true); }
  /** Who sees the answer: bit n for side n, and every bit if it is no secret. */
  get witnesses(): number { return heap().getUint32(this.address + 1044, true); }
  set witnesses(value: number) { heap().setUint32(this.address + 1044, value, true); }
}

/** How a game ended. */
export class hm_result extends Struct {
  static readonly SIZE = 1032;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** A side, the first of any that win together; HM_NOBODY for a draw. */
  get winner(): number { return heap().getInt32(this.address + 4, true); }
  set winner(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Why. */
  get reason() { return new hm_message(this.address + 8); }
}

/** The table as a whole. */
export class hm_table extends Struct {
  static readonly SIZE = 52;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_TABLE_` constant. */
  get layout(): number { return heap().getInt32(this.address + 4, true); }
  set layout(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** From west to east. */
  get width(): number { return heap().getInt32(this.address + 8, true); }
  set width(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** From south to north. */
  get depth(): number { return heap().getInt32(this.address + 12, true); }
  set depth(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** Of a grid; else 0. */
  get columns(): number { return heap().getInt32(this.address + 16, true); }
  set columns(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** Of a grid; else 0. */
  get rows(): number { return heap().getInt32(this.address + 20, true); }
  set rows(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** How many sides there are. */
  get side_count(): number { return heap().getInt32(this.address + 24, true); }
  set side_count(value: number) { heap().setInt32(this.address + 24, value, true); }
  /** How many unit ids there are, in play or not. */
  get unit_count(): number { return heap().getInt32(this.address + 28, true); }
  set unit_count(value: number) { heap().setInt32(this.address + 28, value, true); }
  /** How many places there are. */
  get place_count(): number { return heap().getInt32(this.address + 32, true); }
  set place_count(value: number) { heap().setInt32(this.address + 32, value, true); }
  /** How many links there are. */
  get link_count(): number { return heap().getInt32(this.address + 36, true); }
  set link_count(value: number) { heap().setInt32(this.address + 36, value, true); }
  /** How many features there are in this state. */
  get feature_count(): number { return heap().getInt32(this.address + 40, true); }
  set feature_count(value: number) { heap().setInt32(this.address + 40, value, true); }
  /** What a bare 1 means in this scenario's texts, as a length. */
  get length_unit(): number { return heap().getInt32(this.address + 44, true); }
  set length_unit(value: number) { heap().setInt32(this.address + 44, value, true); }
  /** That unit's name: `in` or `mm`. */
  get length_name(): number { return heap().getUint32(this.address + 48, true); }
  set length_name(value: number) { heap().setUint32(this.address + 48, value, true); }
}

/** A side. */
export class hm_side extends Struct {
  static readonly SIZE = 28;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** As 0xRRGGBB. No two sides share one. */
  get colour(): number { return heap().getUint32(this.address + 4, true); }
  set colour(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** Its name. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Its nation's keyword, or empty. */
  get nation(): number { return heap().getUint32(this.address + 12, true); }
  set nation(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** Its `meta` map as JSON, or empty. */
  get meta(): number { return heap().getUint32(this.address + 16, true); }
  set meta(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** The bearing of its own edge from the centre, or HM_NONE. */
  get edge(): number { return heap().getInt32(this.address + 20, true); }
  set edge(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** Zero. */
  get reserved(): number { return heap().getInt32(this.address + 24, true); }
  set reserved(value: number) { heap().setInt32(this.address + 24, value, true); }
}

/** A unit. Its id is its index, and is never reused. */
export class hm_unit extends Struct {
  static readonly SIZE = 56;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_UNIT_` constant. */
  get status(): number { return heap().getInt32(this.address + 4, true); }
  set status(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Its id in files and action texts, such as `gun1`. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** What its scenario calls it, such as `1st Guards`; or empty. */
  get title(): number { return heap().getUint32(this.address + 12, true); }
  set title(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** Such as `light-infantry`; empty while it is unused. */
  get type(): number { return heap().getUint32(this.address + 16, true); }
  set type(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** One character for its type, for a terminal. */
  get symbol(): number { return heap().getUint32(this.address + 20, true); }
  set symbol(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** Its `meta` map as JSON, or empty. */
  get meta(): number { return heap().getUint32(this.address + 24, true); }
  set meta(value: number) { heap().setUint32(this.address + 24, value, true); }
  /** Its type's `meta` map as JSON, or empty. */
  get type_meta(): number { return heap().getUint32(this.address + 28, true); }
  set type_meta(value: number) { heap().setUint32(this.address + 28, value, true); }
  /** Its owner, or HM_NOBODY. */
  get side(): number { return heap().getInt32(this.address + 32, true); }
  set side(value: number) { heap().setInt32(this.address + 32, value, true); }
  /** An `HM_ARM_` constant, or HM_NONE while it has no type. */
  get arm(): number { return heap().getInt32(this.address + 36, true); }
  set arm(value: number) { heap().setInt32(this.address + 36, value, true); }
  /** The place that it is in, or HM_NONE. */
  get place(): number { return heap().getInt32(this.address + 40, true); }
  set place(value: number) { heap().setInt32(this.address + 40, value, true); }
  /** Its centre, while it is in play; on a grid or map, its place's. */
  get at() { return new hm_point(this.address + 44); }
  /** The way that it faces, or HM_NONE if it has no front. */
  get facing(): number { return heap().getInt32(this.address + 52, true); }
  set facing(value: number) { heap().setInt32(this.address + 52, value, true); }
}

/** A square, a hex or a box. */
export class hm_place extends Struct {
  static readonly SIZE = 28;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** Such as `d4` or `Jackson`. */
  get name(): number { return heap().getUint32(this.address + 4, true); }
  set name(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** Its `meta` map as JSON, or empty. */
  get meta(): number { return heap().getUint32(this.address + 8, true); }
  set meta(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Its centre. */
  get at() { return new hm_point(this.address + 12); }
  /** On a grid, from 0 in the west; else HM_NONE. */
  get column(): number { return heap().getInt32(this.address + 20, true); }
  set column(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** On a grid, from 0 in the south; else HM_NONE. */
  get row(): number { return heap().getInt32(this.address + 24, true); }
  set row(value: number) { heap().setInt32(this.address + 24, value, true); }
}

/** A way between two places of a map. */
export class hm_link extends Struct {
  static readonly SIZE = 16;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** Such as `road` or `rail`. */
  get type(): number { return heap().getUint32(this.address + 4, true); }
  set type(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** One place. */
  get from(): number { return heap().getInt32(this.address + 8, true); }
  set from(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** The other. */
  get to(): number { return heap().getInt32(this.address + 12, true); }
  set to(value: number) { heap().setInt32(this.address + 12, value, true); }
}

/** A piece of terrain or a marker. Draw features in order. */
export class hm_feature extends Struct {
  static readonly SIZE = 48;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_FEATURE_` constant. */
  get form(): number { return heap().getInt32(this.address + 4, true); }
  set form(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Such as `woods` or `headquarters`. */
  get type(): number { return heap().getUint32(this.address + 8, true); }
  set type(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Its own name, or empty. */
  get name(): number { return heap().getUint32(this.address + 12, true); }
  set name(value: number) { heap().setUint32(this.address + 12, value, true); }
  /** One character for its type, for a terminal. */
  get symbol(): number { return heap().getUint32(this.address + 16, true); }
  set symbol(value: number) { heap().setUint32(this.address + 16, value, true); }
  /** Its `meta` map, or else its type's, as JSON; or empty. */
  get meta(): number { return heap().getUint32(this.address + 20, true); }
  set meta(value: number) { heap().setUint32(this.address + 20, value, true); }
  /** As 0xRRGGBB. */
  get colour(): number { return heap().getUint32(this.address + 24, true); }
  set colour(value: number) { heap().setUint32(this.address + 24, value, true); }
  /** Whose it is, or HM_NOBODY. */
  get side(): number { return heap().getInt32(this.address + 28, true); }
  set side(value: number) { heap().setInt32(this.address + 28, value, true); }
  /** The place that it fills, or HM_NONE. */
  get place(): number { return heap().getInt32(this.address + 32, true); }
  set place(value: number) { heap().setInt32(this.address + 32, value, true); }
  /** A point in it, for a label. */
  get at() { return new hm_point(this.address + 36); }
  /** Of a band; else 0. */
  get width(): number { return heap().getInt32(this.address + 44, true); }
  set width(value: number) { heap().setInt32(this.address + 44, value, true); }
}

/** A named value of the game, a side, a unit or a place. */
export class hm_attribute extends Struct {
  static readonly SIZE = 148;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** An `HM_VALUE_` constant. */
  get type(): number { return heap().getInt32(this.address + 4, true); }
  set type(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Such as `hits`. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** The value; for a word, its index among the words that it could be. */
  get number(): number { return heap().getInt32(this.address + 12, true); }
  set number(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** 1 if it differs from the ordinary, and so deserves a marker. */
  get notable(): number { return heap().getInt32(this.address + 16, true); }
  set notable(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** The value as English shows it. */
  get text() { return new Uint8Array(heap().buffer, this.address + 20, 128); }
}

/** Which batch a tally is of. It is only reported, and compared when parts are merged. Pass
 *  NULL for the defaults; every field may be left zero. */
export class hm_tally_options extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** 1 if the players change seats from game to game. */
  get swap(): number { return heap().getInt32(this.address + 4, true); }
  set swap(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** From which the games' seeds are drawn. */
  get seed(): bigint { return heap().getBigUint64(this.address + 8, true); }
  set seed(value: bigint | number) { heap().setBigUint64(this.address + 8, wide(value, "value"), true); }
  /** How many are planned, over all parts. */
  get games(): bigint { return heap().getBigUint64(this.address + 16, true); }
  set games(value: bigint | number) { heap().setBigUint64(this.address + 16, wide(value, "value"), true); }
  /** Which part this is, from 1; or 0 for the whole. */
  get shard(): number { return heap().getInt32(this.address + 24, true); }
  set shard(value: number) { heap().setInt32(this.address + 24, value, true); }
  /** How many parts there are; or 0 for the whole. */
  get shards(): number { return heap().getInt32(this.address + 28, true); }
  set shards(value: number) { heap().setInt32(this.address + 28, value, true); }
}

/** A tally's figures. Its texts are lent by the tally. */
export class hm_tally_info extends Struct {
  static readonly SIZE = 512;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** How much of each list is filled. */
  get side_count(): number { return heap().getInt32(this.address + 4, true); }
  set side_count(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Its name. */
  get scenario(): number { return heap().getUint32(this.address + 8, true); }
  set scenario(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Their names, then NULL. */
  get sides() { return new Uint32Array(heap().buffer, this.address + 12, 16); }
  /** Their names in the order given, then NULL. */
  get players() { return new Uint32Array(heap().buffer, this.address + 76, 16); }
  /** The scenario's. */
  get fingerprint(): bigint { return heap().getBigUint64(this.address + 144, true); }
  set fingerprint(value: bigint | number) { heap().setBigUint64(this.address + 144, wide(value, "value"), true); }
  /** The batch's. */
  get seed(): bigint { return heap().getBigUint64(this.address + 152, true); }
  set seed(value: bigint | number) { heap().setBigUint64(this.address + 152, wide(value, "value"), true); }
  /** The batch's `games`. */
  get planned(): bigint { return heap().getBigUint64(this.address + 160, true); }
  set planned(value: bigint | number) { heap().setBigUint64(this.address + 160, wide(value, "value"), true); }
  /** The batch's. */
  get swap(): number { return heap().getInt32(this.address + 168, true); }
  set swap(value: number) { heap().setInt32(this.address + 168, value, true); }
  /** The batch's; 0 after a merge. */
  get shard(): number { return heap().getInt32(this.address + 172, true); }
  set shard(value: number) { heap().setInt32(this.address + 172, value, true); }
  /** The batch's. */
  get shards(): number { return heap().getInt32(this.address + 176, true); }
  set shards(value: number) { heap().setInt32(this.address + 176, value, true); }
  /** The first part still to be merged, or 0. */
  get missing(): number { return heap().getInt32(this.address + 180, true); }
  set missing(value: number) { heap().setInt32(this.address + 180, value, true); }
  /** How many have been added. */
  get games(): bigint { return heap().getBigUint64(this.address + 184, true); }
  set games(value: bigint | number) { heap().setBigUint64(this.address + 184, wide(value, "value"), true); }
  /** By player. */
  get wins() { return new BigUint64Array(heap().buffer, this.address + 192, 16); }
  /** By side. */
  get side_wins() { return new BigUint64Array(heap().buffer, this.address + 320, 16); }
  /** Games that no side won. */
  get draws(): bigint { return heap().getBigUint64(this.address + 448, true); }
  set draws(value: bigint | number) { heap().setBigUint64(this.address + 448, wide(value, "value"), true); }
  /** Games won by the side that moved first. */
  get first_mover_wins(): bigint { return heap().getBigUint64(this.address + 456, true); }
  set first_mover_wins(value: bigint | number) { heap().setBigUint64(this.address + 456, wide(value, "value"), true); }
  /** Actions by players, in all. */
  get decisions(): bigint { return heap().getBigUint64(this.address + 464, true); }
  set decisions(value: bigint | number) { heap().setBigUint64(this.address + 464, wide(value, "value"), true); }
  /** The sum of the games' lengths in turns. */
  get turns(): bigint { return heap().getBigUint64(this.address + 472, true); }
  set turns(value: bigint | number) { heap().setBigUint64(this.address + 472, wide(value, "value"), true); }
  /** The sum of their squares. */
  get squared_turns(): bigint { return heap().getBigUint64(this.address + 480, true); }
  set squared_turns(value: bigint | number) { heap().setBigUint64(this.address + 480, wide(value, "value"), true); }
  /** The least of them. */
  get shortest(): bigint { return heap().getBigUint64(this.address + 488, true); }
  set shortest(value: bigint | number) { heap().setBigUint64(this.address + 488, wide(value, "value"), true); }
  /** The greatest. */
  get longest(): bigint { return heap().getBigUint64(this.address + 496, true); }
  set longest(value: bigint | number) { heap().setBigUint64(this.address + 496, wide(value, "value"), true); }
  /** A hash of every game's number and last position. */
  get digest(): bigint { return heap().getBigUint64(this.address + 504, true); }
  set digest(value: bigint | number) { heap().setBigUint64(this.address + 504, wide(value, "value"), true); }
}

/** How often games ended in one way, or how one side's units of one type fared. */
export class hm_tally_row extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** HM_NOBODY for an ending. */
  get side(): number { return heap().getInt32(this.address + 4, true); }
  set side(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** The ending's key, or the type. Lent by the tally. */
  get name(): number { return heap().getUint32(this.address + 8, true); }
  set name(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Of games, or of units fielded. */
  get count(): bigint { return heap().getBigUint64(this.address + 16, true); }
  set count(value: bigint | number) { heap().setBigUint64(this.address + 16, wide(value, "value"), true); }
  /** Of those units. */
  get lost(): bigint { return heap().getBigUint64(this.address + 24, true); }
  set lost(value: bigint | number) { heap().setBigUint64(this.address + 24, wide(value, "value"), true); }
}

/** A share of some games, from 0 to 1, with Wilson's 95% interval. */
export class hm_share extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** The share that was seen; 0 of no games. */
  get mean(): number { return heap().getFloat64(this.address + 8, true); }
  set mean(value: number) { heap().setFloat64(this.address + 8, value, true); }
  /** The least that the true share is likely to be. */
  get low(): number { return heap().getFloat64(this.address + 16, true); }
  set low(value: number) { heap().setFloat64(this.address + 16, value, true); }
  /** The greatest. */
  get high(): number { return heap().getFloat64(this.address + 24, true); }
  set high(value: number) { heap().setFloat64(this.address + 24, value, true); }
}

/** Who is threatened. A unit that is supposed elsewhere faces the nearest enemy, unless told. */
export class hm_threat_query extends Struct {
  static readonly SIZE = 44;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_THREATS_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** NULL to ask of `unit`; else of an ordinary unit of that type. */
  get type(): number { return heap().getUint32(this.address + 8, true); }
  set type(value: number) { heap().setUint32(this.address + 8, value, true); }
  /** Without a `type`: a unit that is in play or waiting. */
  get unit(): number { return heap().getInt32(this.address + 12, true); }
  set unit(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** With a `type`: whose it would be. */
  get side(): number { return heap().getInt32(this.address + 16, true); }
  set side(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** See HM_THREATS_ELSEWHERE, which a unit off the table needs. */
  get place(): number { return heap().getInt32(this.address + 20, true); }
  set place(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** Likewise. */
  get at() { return new hm_point(this.address + 24); }
  /** See HM_THREATS_FACING. */
  get facing(): number { return heap().getInt32(this.address + 32, true); }
  set facing(value: number) { heap().setInt32(this.address + 32, value, true); }
  /** Of a survey of the plane; 0 for a tenth of the table's longer side. */
  get spacing(): number { return heap().getInt32(this.address + 36, true); }
  set spacing(value: number) { heap().setInt32(this.address + 36, value, true); }
  /** Zero. */
  get reserved(): number { return heap().getInt32(this.address + 40, true); }
  set reserved(value: number) { heap().setInt32(this.address + 40, value, true); }
}

/** One enemy's most harmful attack. Its chances suppose that the attack is made. */
export class hm_threat extends Struct {
  static readonly SIZE = 36;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** `HM_THREAT_` bits. */
  get flags(): number { return heap().getUint32(this.address + 4, true); }
  set flags(value: number) { heap().setUint32(this.address + 4, value, true); }
  /** The enemy. */
  get unit(): number { return heap().getInt32(this.address + 8, true); }
  set unit(value: number) { heap().setInt32(this.address + 8, value, true); }
  /** With which it would attack. */
  get verb(): number { return heap().getInt32(this.address + 12, true); }
  set verb(value: number) { heap().setInt32(this.address + 12, value, true); }
  /** From which it would, or HM_NONE on the plane. */
  get place(): number { return heap().getInt32(this.address + 16, true); }
  set place(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** The same as a point. */
  get at() { return new hm_point(this.address + 20); }
  /** The chance of a hit, disorder, a retreat or worse; HM_NONE if unknown. */
  get harm(): number { return heap().getInt32(this.address + 28, true); }
  set harm(value: number) { heap().setInt32(this.address + 28, value, true); }
  /** The chance that the unit is destroyed; likewise. */
  get loss(): number { return heap().getInt32(this.address + 32, true); }
  set loss(value: number) { heap().setInt32(this.address + 32, value, true); }
}

/** The danger at one spot. A survey takes each enemy's simplest attack, not its most harmful. */
export class hm_danger extends Struct {
  static readonly SIZE = 32;
  /** `sizeof` this struct. */
  get size(): number { return heap().getUint32(this.address + 0, true); }
  set size(value: number) { heap().setUint32(this.address + 0, value, true); }
  /** The spot, or HM_NONE on the plane. */
  get place(): number { return heap().getInt32(this.address + 4, true); }
  set place(value: number) { heap().setInt32(this.address + 4, value, true); }
  /** Its centre. */
  get at() { return new hm_point(this.address + 8); }
  /** On the plane, of its square; else 0. */
  get width(): number { return heap().getInt32(this.address + 16, true); }
  set width(value: number) { heap().setInt32(this.address + 16, value, true); }
  /** How many could attack there; HM_NONE if the unit could not stand there. */
  get enemies(): number { return heap().getInt32(this.address + 20, true); }
  set enemies(value: number) { heap().setInt32(this.address + 20, value, true); }
  /** The most harmful of them, or HM_NONE. */
  get unit(): number { return heap().getInt32(this.address + 24, true); }
  set unit(value: number) { heap().setInt32(this.address + 24, value, true); }
  /** Its chance of doing harm; 0 with no enemy. */
  get harm(): number { return heap().getInt32(this.address + 28, true); }
  set harm(value: number) { heap().setInt32(this.address + 28, value, true); }
}

/** The version of the library that is running, as "major.minor.patch". */
export function hm_version(): number {
  return wasm().hm_version() as number;
}

/** Fetches argument index of a message. */
export function hm_message_arg(arg: hm_arg | Pointer, message: hm_message | Pointer, index: number): number {
  return wasm().hm_message_arg(+arg, +message, index) as number;
}

/** Writes a message in English. */
export function hm_message_text(buffer: Pointer, capacity: number, message: hm_message | Pointer): number {
  return wasm().hm_message_text(buffer, capacity, +message) as number;
}

/** Writes a message by your own pattern, in which `{name}` stands for the argument of that
 *  name. `{name|one|many}` gives the first word if that argument is 1, and otherwise the
 *  second. Braces around anything else are copied. */
export function hm_message_format(buffer: Pointer, capacity: number, message: hm_message | Pointer, pattern: Pointer): number {
  return wasm().hm_message_format(buffer, capacity, +message, pattern) as number;
}

/** How many messages the library has, over all its rule sets. */
export function hm_phrase_count(): number {
  return wasm().hm_phrase_count() as number;
}

/** Fetches one of them. Its texts last for ever. */
export function hm_phrase_get(phrase: hm_phrase | Pointer, index: number): number {
  return wasm().hm_phrase_get(+phrase, index) as number;
}

/** Writes an error in English: `file:line:column: message`, or as much of that as it has. The
 *  message of a warning starts with `warning: `. */
export function hm_error_text(buffer: Pointer, capacity: number, error: hm_error | Pointer): number {
  return wasm().hm_error_text(buffer, capacity, +error) as number;
}

/** Makes an empty buffer for games of a scenario. */
export function hm_events_new(events: Pointer, scenario: Pointer): number {
  return wasm().hm_events_new(events, scenario) as number;
}

/** Frees a buffer. */
export function hm_events_free(events: Pointer): void {
  wasm().hm_events_free(events);
}

/** Lends the buffer's scenario. */
export function hm_events_scenario(events: Pointer): number {
  return wasm().hm_events_scenario(events) as number;
}

/** How many events it holds. */
export function hm_events_count(events: Pointer): number {
  return wasm().hm_events_count(events) as number;
}

/** Fetches one. */
export function hm_events_get(event: hm_event | Pointer, events: Pointer, index: number): number {
  return wasm().hm_events_get(+event, events, index) as number;
}

/** Lists the waypoints of one event, from start to end, and returns how many there are. */
export function hm_events_path(points: hm_point | Pointer, capacity: number, events: Pointer, index: number): number {
  return wasm().hm_events_path(+points, capacity, events, index) as number;
}

/** Overwrites view, which may be events itself, with the events that viewer may know of. The
 *  viewer is a side, HM_SPECTATOR or HM_UMPIRE. */
export function hm_events_view(view: Pointer, events: Pointer, viewer: number): number {
  return wasm().hm_events_view(view, events, viewer) as number;
}

/** Overwrites events with what a scenario's own rules have to say of an object. For
 *  HM_OBJECT_GAME that is the ways to score and to win by it, and whatever its triggers said as
 *  the game opened; for HM_OBJECT_UNIT, the house rules that now bear on that unit. A scenario
 *  with no such rules gives no events. Its zones are among the table's features. For
 *  HM_OBJECT_SIDE, in any scenario, it is that side's score and how it may still win. */
export function hm_briefing(events: Pointer, state: Pointer, object: number, index: number): number {
  return wasm().hm_briefing(events, state, object, index) as number;
}

/** Lists the legal actions, in a fixed order, and returns how many there are. There is at least
 *  one until the game is over. Under HM_SCENARIO_SAMPLED the list is a useful sample, which may
 *  have no move at all for a unit that is well placed; hm_nearest() says whether it could move. */
export function hm_legal(actions: hm_action | Pointer, capacity: number, state: Pointer): number {
  return wasm().hm_legal(+actions, capacity, state) as number;
}

/** Lists just those of hm_legal()'s actions that have unit in the role HM_ROLE_UNIT, and that
 *  verb, in the same order and for less work. Either may be HM_NONE, for any. */
export function hm_legal_for(actions: hm_action | Pointer, capacity: number, state: Pointer, unit: number, verb: number): number {
  return wasm().hm_legal_for(+actions, capacity, state, unit, verb) as number;
}

/** Returns HM_OK if the action is legal, and otherwise HM_ERROR_ILLEGAL with the rule. */
export function hm_check(state: Pointer, action: hm_action | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_check(state, +action, +error) as number;
}

/** Checks an action, then writes the state after it to next, which may be state itself. events,
 *  which may be NULL, is emptied and told what happened. Nothing is allocated, but for a copy
 *  on which to try an umpire's edit of a state of over 34 KiB. */
export function hm_apply(next: Pointer, state: Pointer, action: hm_action | Pointer, events: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_apply(next, state, +action, events, +error) as number;
}

/** Writes an action as text, such as `move gun1 d4`, which hm_action_parse() reads back
 *  exactly. */
export function hm_action_text(buffer: Pointer, capacity: number, scenario: Pointer, action: hm_action | Pointer): number {
  return wasm().hm_action_text(buffer, capacity, scenario, +action) as number;
}

/** Reads an action for whoever is to act in state, without judging whether it is legal. Letter
 *  case is free, lengths may carry `in`, `mm` or `cm`, and a facing that is left out is the
 *  unit's present one. `resign` and the verbs of a draw may name their side, as in `resign
 *  Red`; read from a side's view, they are otherwise that side's. */
export function hm_action_parse(action: hm_action | Pointer, state: Pointer, text: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_action_parse(+action, state, text, +error) as number;
}

/** How many verbs the scenario has. */
export function hm_verb_count(scenario: Pointer): number {
  return wasm().hm_verb_count(scenario) as number;
}

/** Fetches one of them. */
export function hm_verb_get(verb: hm_verb | Pointer, scenario: Pointer, index: number): number {
  return wasm().hm_verb_get(+verb, scenario, index) as number;
}

/** The index of the verb of that name, or HM_NONE. */
export function hm_verb_find(scenario: Pointer, name: Pointer): number {
  return wasm().hm_verb_find(scenario, name) as number;
}

/** Word index of a verb's HM_ROLE_CHOICE or HM_ROLE_VARIANT, or NULL past the last. */
export function hm_verb_word(scenario: Pointer, verb: number, role: number, index: number): number {
  return wasm().hm_verb_word(scenario, verb, role, index) as number;
}

/** Starts a generator. The same as stream 0 of hm_rng_seed_stream(). */
export function hm_rng_seed(rng: hm_rng | Pointer, seed: bigint | number): void {
  wasm().hm_rng_seed(+rng, wide(seed, "seed"));
}

/** Starts one of many unrelated generators under a seed: one for each game of a batch, say. */
export function hm_rng_seed_stream(rng: hm_rng | Pointer, seed: bigint | number, stream: bigint | number): void {
  wasm().hm_rng_seed_stream(+rng, wide(seed, "seed"), wide(stream, "stream"));
}

/** The next 64 random bits. */
export function hm_rng_next(rng: hm_rng | Pointer): bigint {
  return BigInt.asUintN(64, wasm().hm_rng_next(+rng) as bigint);
}

/** A number from 0 to bound - 1, without bias; 0 if bound is 0. */
export function hm_rng_below(rng: hm_rng | Pointer, bound: number): number {
  return (wasm().hm_rng_below(+rng, bound) as number) >>> 0;
}

/** Rolls the die that is due, giving the action to apply. HM_ERROR_UNAVAILABLE if none is. */
export function hm_roll(action: hm_action | Pointer, state: Pointer, rng: hm_rng | Pointer): number {
  return wasm().hm_roll(+action, state, +rng) as number;
}

/** Draws one of hm_legal()'s actions, each as likely as any other, mostly without making the
 *  list. A die that is due is rolled. HM_ERROR_UNAVAILABLE if the game is over. */
export function hm_pick(action: hm_action | Pointer, state: Pointer, rng: hm_rng | Pointer): number {
  return wasm().hm_pick(+action, state, +rng) as number;
}

/** Plays state to the end of its game, exactly as hm_pick() and hm_apply() in turn would, but
 *  faster. decisions, which may be NULL, gets the number of actions that were not dice. Nothing
 *  is allocated. A view gives HM_ERROR_SECRET; hm_state_guess() makes a whole state of one. */
export function hm_play_out(decisions: Pointer, state: Pointer, rng: hm_rng | Pointer): number {
  return wasm().hm_play_out(decisions, state, +rng) as number;
}

/** Empties events and fills it with the dice and modifiers of the roll in progress, one event
 *  for each line of a tooltip. HM_ERROR_UNAVAILABLE if no die is due. */
export function hm_roll_factors(events: Pointer, state: Pointer): number {
  return wasm().hm_roll_factors(events, state) as number;
}

/** Writes the YAML for `overrides` from count settings, such as `sides.0.name=France` or
 *  `sides[0].name=France`. A value is YAML on one line, and the last one of a key holds.
 *  HM_ERROR_INVALID if a setting is malformed, or its key lies within another's. */
export function hm_overrides_text(buffer: Pointer, capacity: number, settings: Pointer, count: number, error: hm_error | Pointer): number {
  return wasm().hm_overrides_text(buffer, capacity, settings, count, +error) as number;
}

/** Loads a scenario by its bundled name, such as `checkerboard/basic`, or by its path. */
export function hm_scenario_load(scenario: Pointer, name: Pointer, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_scenario_load(scenario, name, +options, +error) as number;
}

/** Loads a scenario from length bytes of memory. It may name bundled data, but no file is read
 *  unless the options give a reader, so a server can accept the text from a stranger. */
export function hm_scenario_parse(scenario: Pointer, bytes: Pointer, length: number, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_scenario_parse(scenario, bytes, length, +options, +error) as number;
}

/** Takes another reference, to be given up with hm_scenario_free(), and returns it. */
export function hm_scenario_retain(scenario: Pointer): number {
  return wasm().hm_scenario_retain(scenario) as number;
}

/** Gives up a reference. */
export function hm_scenario_free(scenario: Pointer): void {
  wasm().hm_scenario_free(scenario);
}

/** Fetches those facts. */
export function hm_scenario_describe(info: hm_scenario_info | Pointer, scenario: Pointer): number {
  return wasm().hm_scenario_describe(+info, scenario) as number;
}

/** Writes the scenario as YAML that stands alone, with all the data that it refers to. */
export function hm_scenario_text(buffer: Pointer, capacity: number, scenario: Pointer): number {
  return wasm().hm_scenario_text(buffer, capacity, scenario) as number;
}

/** How many scenarios are compiled into the library. */
export function hm_bundled_count(): number {
  return wasm().hm_bundled_count() as number;
}

/** Writes the name of one of them. They come in alphabetical order. */
export function hm_bundled_name(buffer: Pointer, capacity: number, index: number): number {
  return wasm().hm_bundled_name(buffer, capacity, index) as number;
}

/** Makes a player for games of a scenario. `random` picks evenly from the legal list, and
 *  `greedy` takes the action that looks best at once. `search` is trained, and looks ahead
 *  within a budget of work for each decision; `search:quick` has a fifth of it, `search:deep`
 *  five times it, and `search:N` has N. `easy` and `fair` are for beginners, and make a
 *  person's mistakes. Nothing is allocated to make a decision. */
export function hm_bot_new(bot: Pointer, scenario: Pointer, name: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_bot_new(bot, scenario, name, +error) as number;
}

/** Gives a player the weights in a file, as trained for a mod, and ends any decision under way.
 *  A failure changes nothing. options, which may be NULL, say how the file is read and who
 *  hears of its problems. HM_ERROR_UNAVAILABLE for `random`, and in the raid. */
export function hm_bot_load_weights(bot: Pointer, path: Pointer, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_bot_load_weights(bot, path, +options, +error) as number;
}

/** Frees a player. */
export function hm_bot_free(bot: Pointer): void {
  wasm().hm_bot_free(bot);
}

/** Chooses a legal action for the side to act. HM_ERROR_UNAVAILABLE if no side is to act. It is
 *  hm_bot_start(), hm_bot_think() to the end, and the first hint. */
export function hm_bot_choose(action: hm_action | Pointer, bot: Pointer, state: Pointer, rng: hm_rng | Pointer): number {
  return wasm().hm_bot_choose(+action, bot, state, +rng) as number;
}

/** Begins a decision, giving up any other. The bot needs neither state nor rng afterwards. */
export function hm_bot_start(bot: Pointer, state: Pointer, rng: hm_rng | Pointer): number {
  return wasm().hm_bot_start(bot, state, +rng) as number;
}

/** Does about work more of the budget. Returns how much is left at most, and 0 once the bot has
 *  decided. How the work is sliced makes no difference to the choice. */
export function hm_bot_think(bot: Pointer, work: number): number {
  return wasm().hm_bot_think(bot, work) as number;
}

/** Fetches a hint, or gives HM_ERROR_UNAVAILABLE past the last. The best comes first: from
 *  hm_bot_start() on, hint 0 is what the bot would play if it had to stop. */
export function hm_bot_hint(hint: hm_hint | Pointer, bot: Pointer, index: number): number {
  return wasm().hm_bot_hint(+hint, bot, index) as number;
}

/** hm_message_text() in a language, with the keywords among its arguments translated too. */
export function hm_message_text_in(buffer: Pointer, capacity: number, message: hm_message | Pointer, language: hm_language | Pointer): number {
  return wasm().hm_message_text_in(buffer, capacity, +message, +language) as number;
}

/** hm_error_text() in a language. */
export function hm_error_text_in(buffer: Pointer, capacity: number, error: hm_error | Pointer, language: hm_language | Pointer): number {
  return wasm().hm_error_text_in(buffer, capacity, +error, +language) as number;
}

/** Fetches figure number nth of a unit. The first two are always `move` and `range`, and past
 *  the last it gives HM_ERROR_ARGUMENT. modifiers, which may be NULL, is overwritten with an
 *  event for each cause of a difference: their `value`s lead from the base to the figure. What
 *  depends on the target is left out, and hm_odds_factors() has it. HM_ERROR_SECRET for a unit
 *  that the view hides; HM_ERROR_UNAVAILABLE for an unused id. */
export function hm_stat_get(stat: hm_stat | Pointer, modifiers: Pointer, state: Pointer, unit: number, nth: number): number {
  return wasm().hm_stat_get(+stat, modifiers, state, unit, nth) as number;
}

/** Writes what a person reads for a keyword of a section of the scenario's data, such as
 *  `types`, `terrain`, `qualities` or `nations`. That is the entry's `name`. With no such name,
 *  entry or section, it is the keyword in plain words: `horse-archers` gives `Horse archers`. A
 *  `name` that the bundled data does not have is never translated. */
export function hm_title(buffer: Pointer, capacity: number, scenario: Pointer, section: Pointer, keyword: Pointer, language: hm_language | Pointer): number {
  return wasm().hm_title(buffer, capacity, scenario, section, keyword, +language) as number;
}

/** Writes a unit's card as a JSON object: `unit`, `type`, `type_name`, and `stats`, a list of
 *  objects with `name`, `title`, `base`, `value` and `modifiers`. It fails as hm_stat_get()
 *  does, and takes memory from the scenario's allocator while it works. */
export function hm_card_json(buffer: Pointer, capacity: number, state: Pointer, unit: number): number {
  return wasm().hm_card_json(buffer, capacity, state, unit) as number;
}

/** The name of a rule set, or NULL past the last. It lasts for ever. */
export function hm_rule_set_name(index: number): number {
  return wasm().hm_rule_set_name(index) as number;
}

/** Makes the catalogue of a rule set. The options' `overrides` may choose a period or add data,
 *  as a scenario would: `{period: napoleonic}`. */
export function hm_catalog_load(catalog: Pointer, rules: Pointer, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_catalog_load(catalog, rules, +options, +error) as number;
}

/** Makes the catalogue of a scenario: its rule set's, under its period and its own `data`, with
 *  the options that it has chosen and its own house rules. */
export function hm_scenario_catalog(catalog: Pointer, scenario: Pointer): number {
  return wasm().hm_scenario_catalog(catalog, scenario) as number;
}

/** Frees a catalogue. */
export function hm_catalog_free(catalog: Pointer): void {
  wasm().hm_catalog_free(catalog);
}

/** How many entries a section has; 0 if there is no such section. The sections are `types`,
 *  `terrain`, `qualities`, `nations`, `options` and any other map in the rule set's data, and
 *  the bundled `periods`, `armies` and `scenarios`. Under a period, `armies` has only that
 *  period's. `house-rules` has those that come with the data; `rolls` and `stats`, what one may
 *  bear on. */
export function hm_catalog_count(catalog: Pointer, section: Pointer): number {
  return wasm().hm_catalog_count(catalog, section) as number;
}

/** Fetches an entry. They come in order of name, but for house rules, rolls and stats. */
export function hm_catalog_get(entry: hm_catalog_entry | Pointer, catalog: Pointer, section: Pointer, index: number): number {
  return wasm().hm_catalog_get(+entry, catalog, section, index) as number;
}

/** Writes a section as a JSON list of objects, each with its `name`, `title` and `data`. */
export function hm_catalog_json(buffer: Pointer, capacity: number, catalog: Pointer, section: Pointer): number {
  return wasm().hm_catalog_json(buffer, capacity, catalog, section) as number;
}

/** Checks a scenario, an army list or a data file, by its bundled name or its path, and prices
 *  an army. The options' `report` hears of every problem. info, which may be NULL, is filled
 *  even if there are problems, so that an army over its points still has its price. A save
 *  gives HM_ERROR_UNAVAILABLE: check it by opening it. */
export function hm_check_file(info: hm_file_info | Pointer, name: Pointer, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_check_file(+info, name, +options, +error) as number;
}

/** The same for length bytes of memory. No file is read unless the options give a reader. */
export function hm_check_bytes(info: hm_file_info | Pointer, bytes: Pointer, length: number, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_check_bytes(+info, bytes, length, +options, +error) as number;
}

/** Writes what is left of a side as an army list, for the `army` of its next battle: every unit
 *  that is not lost, with its id, its keys as it was listed, and the attributes that the
 *  scenario's `carry-over` names. HM_ERROR_UNAVAILABLE if none is left, or the rules have no
 *  army lists; HM_ERROR_SECRET for a view that hides anything. */
export function hm_survivors_text(buffer: Pointer, capacity: number, state: Pointer, side: number): number {
  return wasm().hm_survivors_text(buffer, capacity, state, side) as number;
}

/** Writes as much of an action as fits, and returns its whole length. */
export function hm_action_encode(bytes: Pointer, capacity: number, scenario: Pointer, action: hm_action | Pointer): number {
  return wasm().hm_action_encode(bytes, capacity, scenario, +action) as number;
}

/** Reads exactly length bytes as a well-formed action of the scenario. Whether it is legal, and
 *  whether its sender may speak for its `actor`, are still to be judged. */
export function hm_action_decode(action: hm_action | Pointer, scenario: Pointer, bytes: Pointer, length: number, error: hm_error | Pointer): number {
  return wasm().hm_action_decode(+action, scenario, bytes, length, +error) as number;
}

/** Writes as much of a state or a view as fits, and returns its whole length. */
export function hm_state_encode(bytes: Pointer, capacity: number, state: Pointer): number {
  return wasm().hm_state_encode(bytes, capacity, state) as number;
}

/** Overwrites a state with the one in exactly length bytes, if that is sound. */
export function hm_state_decode(state: Pointer, bytes: Pointer, length: number, error: hm_error | Pointer): number {
  return wasm().hm_state_decode(state, bytes, length, +error) as number;
}

/** Makes one, and resets it with seed 0. With no games it still describes a host's states. */
export function hm_env_new(env: Pointer, scenario: Pointer, games: number): number {
  return wasm().hm_env_new(env, scenario, games) as number;
}

/** Frees an environment. */
export function hm_env_free(env: Pointer): void {
  wasm().hm_env_free(env);
}

/** Fetches the sizes. */
export function hm_env_describe(info: hm_env_info | Pointer, env: Pointer): number {
  return wasm().hm_env_describe(+info, env) as number;
}

/** A name from one of those lists, lent by the environment; NULL past the last. */
export function hm_env_name(env: Pointer, list: number, index: number): number {
  return wasm().hm_env_name(env, list, index) as number;
}

/** Writes the observation of any viewer that hm_state_view() accepts, and returns its length. */
export function hm_env_observe(observation: Pointer, capacity: number, env: Pointer, state: Pointer, viewer: number): number {
  return wasm().hm_env_observe(observation, capacity, env, state, viewer) as number;
}

/** Writes 1 at the index of each of hm_legal()'s actions and 0 elsewhere, and returns the
 *  mask's length. It is all 0 unless a side is to act. */
export function hm_env_mask(mask: Pointer, capacity: number, env: Pointer, state: Pointer): number {
  return wasm().hm_env_mask(mask, capacity, env, state) as number;
}

/** Writes a row of features for each of those actions, in their order, and returns the length
 *  of all the rows. That and capacity count integers. */
export function hm_env_features(features: Pointer, capacity: number, env: Pointer, state: Pointer): number {
  return wasm().hm_env_features(features, capacity, env, state) as number;
}

/** The index of a side's action. HM_ERROR_UNAVAILABLE if it has none: a die, an umpire's edit,
 *  or in free measure an action that is not listed. */
export function hm_env_index(env: Pointer, state: Pointer, action: hm_action | Pointer): number {
  return wasm().hm_env_index(env, state, +action) as number;
}

/** Gives the action with an index, legal or not, for the side to act. HM_ERROR_UNAVAILABLE if
 *  no side is to act, or in free measure if the list is not so long. */
export function hm_env_action(action: hm_action | Pointer, env: Pointer, state: Pointer, index: number): number {
  return wasm().hm_env_action(+action, env, state, index) as number;
}

/** Starts every game, now and whenever it has ended, from start, or from the opening if that is
 *  NULL. It rolls dice until a side is to act, and fills arrays. Game n takes its dice from
 *  stream `first_stream + n` of seed, so how a batch is divided among threads changes nothing.
 *  If dice alone end a game, its actor is HM_NOBODY, and the next step ignores its action. */
export function hm_env_reset(arrays: hm_env_arrays | Pointer, env: Pointer, start: Pointer, seed: bigint | number, first_stream: bigint | number): number {
  return wasm().hm_env_reset(+arrays, env, start, wide(seed, "seed"), wide(first_stream, "first_stream")) as number;
}

/** Plays in each game the action whose index is in actions, rolls the dice that follow, starts
 *  afresh those that have ended, and fills arrays. If any action is not legal, it gives
 *  HM_ERROR_ILLEGAL and no game moves. */
export function hm_env_step(arrays: hm_env_arrays | Pointer, env: Pointer, actions: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_env_step(+arrays, env, actions, +error) as number;
}

/** Lends the whole state of a game, which each step changes; NULL if there is no such game. */
export function hm_env_state(env: Pointer, game: number): number {
  return wasm().hm_env_state(env, game) as number;
}

/** Writes a new scenario for a rule set, ready for hm_scenario_parse(). In one version of the
 *  library, the same arguments give the same text on every platform. HM_ERROR_UNAVAILABLE if
 *  the rule set is not one of battles, and HM_ERROR_INVALID for a name that is unknown or
 *  points that are out of range. */
export function hm_scenario_make(buffer: Pointer, capacity: number, rules: Pointer, options: hm_make_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_scenario_make(buffer, capacity, rules, +options, +error) as number;
}

/** Begins a record at the scenario's opening position. */
export function hm_record_new(record: Pointer, scenario: Pointer): number {
  return wasm().hm_record_new(record, scenario) as number;
}

/** Frees a record. It does nothing to one that hm_record_subgame() has lent. */
export function hm_record_free(record: Pointer): void {
  wasm().hm_record_free(record);
}

/** Lends the present position, or NULL for NULL. It is the same handle for as long as the
 *  record lasts, and changes as the record does. */
export function hm_record_state(record: Pointer): number {
  return wasm().hm_record_state(record) as number;
}

/** Fetches those facts. */
export function hm_record_describe(info: hm_record_info | Pointer, record: Pointer): number {
  return wasm().hm_record_describe(+info, record) as number;
}

/** Gives a record a seed, which its saves keep. */
export function hm_record_set_seed(record: Pointer, seed: bigint | number): number {
  return wasm().hm_record_set_seed(record, wide(seed, "seed")) as number;
}

/** Sets the terms of play, which saves keep and a game within the game inherits: at most one of
 *  HM_RECORD_GUARDED_UNDO and HM_RECORD_NO_UNDO, with or without HM_RECORD_KEYED_DICE. A record
 *  begins with none. */
export function hm_record_set_policy(record: Pointer, flags: number): number {
  return wasm().hm_record_set_policy(record, flags) as number;
}

/** Starts the generator for the next action, which is the seed's stream of the present step, or
 *  under HM_RECORD_KEYED_DICE that of the die that is due. Give it to hm_roll() or
 *  hm_bot_choose(), and a resumed game goes on as the unbroken one would. HM_ERROR_UNAVAILABLE
 *  without a seed. */
export function hm_record_rng(rng: hm_rng | Pointer, record: Pointer): number {
  return wasm().hm_record_rng(+rng, record) as number;
}

/** Copies text of the host's own, such as who is playing, to be kept in saves. It must be UTF-8
 *  with no control code but line breaks. */
export function hm_record_set_notes(record: Pointer, notes: Pointer): number {
  return wasm().hm_record_set_notes(record, notes) as number;
}

/** As hm_apply(), on the present position. Whatever could have been redone is forgotten. */
export function hm_record_apply(record: Pointer, action: hm_action | Pointer, events: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_apply(record, +action, events, +error) as number;
}

/** Gives the number that ties an action to the position that viewer sees. It is the hash of
 *  that view, unless the viewer has already seen an action taken from the same view; then it is
 *  a new number each time. Steps that are hidden from the viewer do not change it. */
export function hm_record_stamp(stamp: Pointer, record: Pointer, viewer: number): number {
  return wasm().hm_record_stamp(stamp, record, viewer) as number;
}

/** HM_OK if that is still the viewer's stamp, and otherwise HM_ERROR_ILLEGAL. Ask before
 *  applying an action that came with one, and a doubled click or a resent packet does nothing. */
export function hm_record_check_stamp(record: Pointer, viewer: number, stamp: bigint | number, error: hm_error | Pointer): number {
  return wasm().hm_record_check_stamp(record, viewer, wide(stamp, "stamp"), +error) as number;
}

/** Goes back one step, as hm_record_seek() would. HM_ERROR_UNAVAILABLE at the first. */
export function hm_record_undo(record: Pointer): number {
  return wasm().hm_record_undo(record) as number;
}

/** Goes forward one step, and tells events, which may be NULL. HM_ERROR_UNAVAILABLE at the
 *  last. */
export function hm_record_redo(record: Pointer, events: Pointer): number {
  return wasm().hm_record_redo(record, events) as number;
}

/** Goes to any step from the first to the last. However long the game, this replays at most 64
 *  actions, and allocates nothing, besides what hm_record_crossings() needs under
 *  HM_RECORD_GUARDED_UNDO. HM_ERROR_ILLEGAL if the record's policy forbids it. */
export function hm_record_seek(record: Pointer, step: number): number {
  return wasm().hm_record_seek(record, step) as number;
}

/** Says whether hm_record_seek() would go to step, and if not, why. */
export function hm_record_check_seek(record: Pointer, step: number, error: hm_error | Pointer): number {
  return wasm().hm_record_check_seek(record, step, +error) as number;
}

/** Fetches the action that was taken at step, and led to the next. */
export function hm_record_action(action: hm_action | Pointer, record: Pointer, step: number): number {
  return wasm().hm_record_action(+action, record, step) as number;
}

/** Overwrites state with the position at step, and events with those of the action that led to
 *  it, without moving the record. Either may be NULL. */
export function hm_record_recall(state: Pointer, events: Pointer, record: Pointer, step: number): number {
  return wasm().hm_record_recall(state, events, record, step) as number;
}

/** The `HM_CROSSES_` bits of the actions between an earlier step and the present one, or a
 *  negative hm_status. */
export function hm_record_crossings(record: Pointer, step: number): number {
  return wasm().hm_record_crossings(record, step) as number;
}

/** Makes a new record of what viewer may know, up to the present step. It never has the seed,
 *  the notes, a sub-game or another side's standing orders. In a game with secrets a side's or
 *  a spectator's holds the present view and the actions that the viewer witnessed, numbered
 *  afresh. It can be read and saved, but a call that would have to replay it gives
 *  HM_ERROR_SECRET. */
export function hm_record_view(view: Pointer, record: Pointer, viewer: number): number {
  return wasm().hm_record_view(view, record, viewer) as number;
}

/** Fetches what viewer knows of how a unit left play. HM_ERROR_UNAVAILABLE if it has not, and
 *  HM_ERROR_SECRET if it is hidden. */
export function hm_record_loss(loss: hm_loss | Pointer, record: Pointer, viewer: number, unit: number): number {
  return wasm().hm_record_loss(+loss, record, viewer, unit) as number;
}

/** Overwrites events with a summary of what viewer has seen up to the present step: for each
 *  side its losses and attacks, and then what each of its units did, and how it left play. This
 *  replays the whole record. docs/queries.md lists the messages. */
export function hm_record_summary(events: Pointer, record: Pointer, viewer: number): number {
  return wasm().hm_record_summary(events, record, viewer) as number;
}

/** Replaces a side's standing orders, by which a match answers for it when a person would
 *  otherwise be interrupted. Each line is `always|never|bot|ask DECISION [for UNIT]`, such as
 *  `never evade for hussars` or `bot any`. They are saved with the record, and undo leaves
 *  them. An error has the line at fault, and changes nothing. */
export function hm_record_set_orders(record: Pointer, side: number, text: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_set_orders(record, side, text, +error) as number;
}

/** Writes a side's standing orders, one to a line. */
export function hm_record_orders(buffer: Pointer, capacity: number, record: Pointer, side: number): number {
  return wasm().hm_record_orders(buffer, capacity, record, side) as number;
}

/** Decision index of those that standing orders can name under a scenario's rules, or NULL past
 *  the last. The first is `any`. */
export function hm_decision_name(scenario: Pointer, index: number): number {
  return wasm().hm_decision_name(scenario, index) as number;
}

/** Lends the record of the game that the present position awaits (see hm_subgame_text()), and
 *  begins it if need be, with a seed drawn from this record's. It is saved with this record,
 *  and lasts until an action or a report is next applied to this one, or another such game is
 *  begun. HM_ERROR_UNAVAILABLE if none is awaited. */
export function hm_record_subgame(subgame: Pointer, record: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_subgame(subgame, record, +error) as number;
}

/** Once that game is over, applies all the actions that report it, and frees its record.
 *  hm_record_recall() gives their events. */
export function hm_record_report(record: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_report(record, +error) as number;
}

/** Writes a save as YAML. HM_ERROR_BUDGET if it would be too large to load again. */
export function hm_record_text(buffer: Pointer, capacity: number, record: Pointer): number {
  return wasm().hm_record_text(buffer, capacity, record) as number;
}

/** Writes a save to a file. Whatever goes wrong, the file is either the old one or the new. */
export function hm_record_save(record: Pointer, path: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_save(record, path, +error) as number;
}

/** As hm_record_save(), for a host that saves to one path after every action. Past 2,000 steps
 *  it adds only what has changed to the end of the file, so the cost does not grow with the
 *  game. Call hm_record_save() on leaving, to store the last position itself. */
export function hm_record_keep(record: Pointer, path: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_keep(record, path, +error) as number;
}

/** Resumes the save at a path, or begins a record of the scenario at that path or of that
 *  bundled name. A save reads no other file, and takes no `overrides`. */
export function hm_record_load(record: Pointer, name: Pointer, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_load(record, name, +options, +error) as number;
}

/** The same from length bytes of memory, under the terms of hm_scenario_parse(). */
export function hm_record_parse(record: Pointer, bytes: Pointer, length: number, options: hm_load_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_parse(record, bytes, length, +options, +error) as number;
}

/** Says whether the actions of the save that was loaded led to its stored position. If not, the
 *  record began afresh from that position, and this gives HM_ERROR_INVALID with the first step
 *  that disagrees. agreed, which may be NULL, is lent a record of the steps before that one, or
 *  record itself if all is well. */
export function hm_record_verify(agreed: Pointer, record: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_record_verify(agreed, record, +error) as number;
}

/** The same, with an error that viewer may be shown. That of hm_record_verify() quotes an
 *  action or a value, which may be a secret. */
export function hm_record_verify_for(record: Pointer, viewer: number, error: hm_error | Pointer): number {
  return wasm().hm_record_verify_for(record, viewer, +error) as number;
}

/** Begins a match that keeps no history, and so costs little more than bare states do. */
export function hm_match_new(match: Pointer, scenario: Pointer, options: hm_match_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_match_new(match, scenario, +options, +error) as number;
}

/** Begins a match from the present position of a record, which keeps its history for undo and
 *  saves. If it succeeds the record is the match's to free, and hm_match_record() lends it. */
export function hm_match_resume(match: Pointer, record: Pointer, options: hm_match_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_match_resume(match, record, +options, +error) as number;
}

/** Frees a match. */
export function hm_match_free(match: Pointer): void {
  wasm().hm_match_free(match);
}

/** Lends the whole position of the game in hand, or NULL for NULL. A game within the game has a
 *  handle and a scenario of its own, which last until it is reported. */
export function hm_match_state(match: Pointer): number {
  return wasm().hm_match_state(match) as number;
}

/** Lends the record of the outermost game for a depth of 0, of the game within it for 1, and so
 *  on; or NULL if there is none. Save the outermost, which holds the others. Only that of the
 *  game in hand may be sought in or played on. */
export function hm_match_record(match: Pointer, depth: number): number {
  return wasm().hm_match_record(match, depth) as number;
}

/** Fetches those facts. */
export function hm_match_describe(info: hm_match_info | Pointer, match: Pointer): number {
  return wasm().hm_match_describe(+info, match) as number;
}

/** An `HM_AWAITS_` constant. Whatever a later version adds is a case for hm_match_step(). */
export function hm_match_awaits(match: Pointer): number {
  return wasm().hm_match_awaits(match) as number;
}

/** As hm_apply(), on the game in hand. */
export function hm_match_apply(match: Pointer, action: hm_action | Pointer, events: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_match_apply(match, +action, events, +error) as number;
}

/** Does the one thing that is awaited. Where that is the host, it rolls the die, or lets
 *  `greedy` stand in for the person. events may be NULL, and is otherwise for the game in hand;
 *  going into a game or out of one only empties it, and hm_record_recall() has the events of a
 *  report. HM_ERROR_UNAVAILABLE if nothing is awaited. */
export function hm_match_step(match: Pointer, events: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_match_step(match, events, +error) as number;
}

/** Takes steps until the host or nothing is awaited. A failure keeps the steps before it. */
export function hm_match_run(match: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_match_run(match, +error) as number;
}

/** As hm_bot_think(), for the bot or the stand-in of the side to act, so that a host can keep
 *  its frame rate. It plays nothing: hm_match_step() finishes the thought and acts on it.
 *  Returns 0 if there is no choice to think about. */
export function hm_match_think(match: Pointer, work: number): number {
  return wasm().hm_match_think(match, work) as number;
}

/** As hm_bot_hint(), of that thought. HM_ERROR_UNAVAILABLE if none has begun in this position. */
export function hm_match_hint(hint: hm_hint | Pointer, match: Pointer, index: number): number {
  return wasm().hm_match_hint(+hint, match, index) as number;
}

/** Lends the bot that plays a side of the game in hand, or stands in for it, so that it can be
 *  given weights; NULL if there is no such side. It lasts as long as that game is in hand. This
 *  ends any thought that hm_match_think() began. */
export function hm_match_bot(match: Pointer, side: number): number {
  return wasm().hm_match_bot(match, side) as number;
}

/** Where an undo should go: the latest earlier step of the game in hand that awaited the host.
 *  Ask hm_record_crossings() about it, and go there by hm_record_seek(). HM_ERROR_UNAVAILABLE
 *  if there is none. */
export function hm_match_undo_step(match: Pointer): number {
  return wasm().hm_match_undo_step(match) as number;
}

/** The same for a redo: the next such step, or else the last. */
export function hm_match_redo_step(match: Pointer): number {
  return wasm().hm_match_redo_step(match) as number;
}

/** Makes an empty list for games of a scenario. */
export function hm_odds_new(odds: Pointer, scenario: Pointer): number {
  return wasm().hm_odds_new(odds, scenario) as number;
}

/** Frees a list. */
export function hm_odds_free(odds: Pointer): void {
  wasm().hm_odds_free(odds);
}

/** Fills odds with the outcomes of action, up to the next decision by a player or the end of
 *  the game. With a NULL action it gives those of the roll that is due. An action that leads to
 *  no die has one outcome. An estimate plays each guess on to the end of the turn: the viewer
 *  passes wherever it may, and other choices are the `greedy` bot's. Its outcomes are the
 *  different courses that the viewer would see, the likeliest first. It depends on nothing but
 *  the view, the action and `guesses`. It fails as hm_apply() does, so a view with no `guesses`
 *  may get HM_ERROR_SECRET; or with HM_ERROR_BUDGET; or with HM_ERROR_UNAVAILABLE if there is
 *  neither action nor roll. After a failure the list is empty. */
export function hm_odds_find(odds: Pointer, state: Pointer, action: hm_action | Pointer, options: hm_odds_options | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_odds_find(odds, state, +action, +options, +error) as number;
}

/** How many outcomes there are. Those of low faces come first, on every platform. */
export function hm_odds_count(odds: Pointer): number {
  return wasm().hm_odds_count(odds) as number;
}

/** Fetches one. */
export function hm_odds_get(outcome: hm_outcome | Pointer, odds: Pointer, index: number): number {
  return wasm().hm_odds_get(+outcome, odds, index) as number;
}

/** Writes one line of English that is true of every way of rolling an outcome. */
export function hm_odds_summary(buffer: Pointer, capacity: number, odds: Pointer, index: number): number {
  return wasm().hm_odds_summary(buffer, capacity, odds, index) as number;
}

/** The same in a language. */
export function hm_odds_summary_in(buffer: Pointer, capacity: number, odds: Pointer, index: number, language: hm_language | Pointer): number {
  return wasm().hm_odds_summary_in(buffer, capacity, odds, index, +language) as number;
}

/** Empties events and fills it with the parts of that line, to translate or to draw. */
export function hm_odds_events(events: Pointer, odds: Pointer, index: number): number {
  return wasm().hm_odds_events(events, odds, index) as number;
}

/** Overwrites state with the one that an outcome leaves; for an estimate, with the whole state
 *  that the first such guess left. */
export function hm_odds_state(state: Pointer, odds: Pointer, index: number): number {
  return wasm().hm_odds_state(state, odds, index) as number;
}

/** Does what hm_roll_factors() would do at the first die. HM_ERROR_UNAVAILABLE without one. For
 *  an estimate it states what was assumed, and where the guesses put hidden units. */
export function hm_odds_factors(events: Pointer, odds: Pointer): number {
  return wasm().hm_odds_factors(events, odds) as number;
}

/** Writes the outcomes as a JSON list of objects, each with its `probability` (`"1/6"`),
 *  `exact`, `percent` and `summary`, and `"estimate": true` if it is one. */
export function hm_odds_json(buffer: Pointer, capacity: number, odds: Pointer): number {
  return wasm().hm_odds_json(buffer, capacity, odds) as number;
}

/** Writes a position as lines for a terminal: the turn, a picture of the table, its legend, and
 *  each side's units with where they stand. */
export function hm_state_text(buffer: Pointer, capacity: number, state: Pointer, options: hm_text_options | Pointer): number {
  return wasm().hm_state_text(buffer, capacity, state, +options) as number;
}

/** The same in a language. */
export function hm_state_text_in(buffer: Pointer, capacity: number, state: Pointer, options: hm_text_options | Pointer, language: hm_language | Pointer): number {
  return wasm().hm_state_text_in(buffer, capacity, state, +options, +language) as number;
}

/** Draws a position as an SVG picture with a legend, one element to a line. events, which may
 *  be NULL, adds an arrow for each move and attack in it. */
export function hm_state_svg(buffer: Pointer, capacity: number, state: Pointer, events: Pointer, options: hm_svg_options | Pointer): number {
  return wasm().hm_state_svg(buffer, capacity, state, events, +options) as number;
}

/** The same in a language. */
export function hm_state_svg_in(buffer: Pointer, capacity: number, state: Pointer, events: Pointer, options: hm_svg_options | Pointer, language: hm_language | Pointer): number {
  return wasm().hm_state_svg_in(buffer, capacity, state, events, +options, +language) as number;
}

/** Narrates events, a line to each: a phase as a heading, the working of a roll indented with
 *  its dice on one line, and a run of like events as one. */
export function hm_events_story(buffer: Pointer, capacity: number, events: Pointer, language: hm_language | Pointer): number {
  return wasm().hm_events_story(buffer, capacity, events, +language) as number;
}

/** Narrates likewise what viewer saw of a record, from step to the present. The record of a
 *  view has no events, so its actions are listed. */
export function hm_record_story(buffer: Pointer, capacity: number, record: Pointer, viewer: number, step: number, language: hm_language | Pointer): number {
  return wasm().hm_record_story(buffer, capacity, record, viewer, step, +language) as number;
}

/** Draws a record's present position as viewer sees it, with the last arrows that they saw. */
export function hm_record_svg(buffer: Pointer, capacity: number, record: Pointer, viewer: number, options: hm_svg_options | Pointer, language: hm_language | Pointer): number {
  return wasm().hm_record_svg(buffer, capacity, record, viewer, +options, +language) as number;
}

/** Writes a web page that steps through all that viewer saw of a record, up to the present, and
 *  needs no other file. Measuring it costs as much as writing it, so offer a large buffer.
 *  After HM_ERROR_MEMORY the buffer may have been emptied. */
export function hm_record_html(buffer: Pointer, capacity: number, record: Pointer, viewer: number, language: hm_language | Pointer): number {
  return wasm().hm_record_html(buffer, capacity, record, viewer, +language) as number;
}

/** Writes a position as a JSON object. Its key `legal` holds the texts of the count actions in
 *  legal, which are what hm_legal() listed; if legal is NULL the key is left out. */
export function hm_state_json(buffer: Pointer, capacity: number, state: Pointer, legal: hm_action | Pointer, count: number): number {
  return wasm().hm_state_json(buffer, capacity, state, +legal, count) as number;
}

/** Writes as a JSON list the units that viewer knows to have left play, with when and why. */
export function hm_record_losses_json(buffer: Pointer, capacity: number, record: Pointer, viewer: number): number {
  return wasm().hm_record_losses_json(buffer, capacity, record, viewer) as number;
}

/** Writes one event as a JSON object. state, any of the same scenario, supplies only names. */
export function hm_event_json(buffer: Pointer, capacity: number, events: Pointer, index: number, state: Pointer): number {
  return wasm().hm_event_json(buffer, capacity, events, index, state) as number;
}

/** Writes a message as a JSON object: its `key`, its English `message` and its typed `args`. */
export function hm_message_json(buffer: Pointer, capacity: number, message: hm_message | Pointer): number {
  return wasm().hm_message_json(buffer, capacity, +message) as number;
}

/** Writes an error as a JSON object: its key as `rule`, its `message` and `args`, and its place
 *  in a file if it has one. */
export function hm_error_json(buffer: Pointer, capacity: number, error: hm_error | Pointer): number {
  return wasm().hm_error_json(buffer, capacity, +error) as number;
}

/** Writes any text as a string in double quotes that is valid in both JSON and YAML. */
export function hm_string_json(buffer: Pointer, capacity: number, text: Pointer): number {
  return wasm().hm_string_json(buffer, capacity, text) as number;
}

/** Lists the outline of the ground that a unit's centre can reach with a move now, and returns
 *  how many points it has: 0 if the unit cannot move. It is approximate; hm_check() has the
 *  last word. */
export function hm_reach_outline(points: hm_point | Pointer, capacity: number, state: Pointer, unit: number): number {
  return wasm().hm_reach_outline(+points, capacity, state, unit) as number;
}

/** Lists the outline of a unit's arc of fire at full range, whatever stands in it, and returns
 *  how many points it has: 0 if the unit has no attack at a distance. */
export function hm_fire_outline(points: hm_point | Pointer, capacity: number, state: Pointer, unit: number): number {
  return wasm().hm_fire_outline(+points, capacity, state, unit) as number;
}

/** Traces the line of fire from a unit to the point (x, y); on a grid, to the place there. */
export function hm_sight_get(sight: hm_sight | Pointer, state: Pointer, unit: number, x: number, y: number): number {
  return wasm().hm_sight_get(+sight, state, unit, x, y) as number;
}

/** Finds the legal action most like wanted: the same verb and units, with its point, place or
 *  distance as near as the rules allow. Its point is never farther off than that of such an
 *  action in the legal list. HM_ERROR_ILLEGAL, with the reason, if there is none. */
export function hm_nearest(action: hm_action | Pointer, state: Pointer, wanted: hm_action | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_nearest(+action, state, +wanted, +error) as number;
}

/** Plans a unit's quickest way to a far place while all others stand still, and returns how
 *  many turns it takes. wanted is the unit's `move` to that place or point, by any actor.
 *  events is overwritten with one HM_EVENT_MOVED for each turn's move, as far as it has room,
 *  with its path, and with the turn of the march as its `value`. A note follows if the route
 *  stops short (`route.no-nearer`), or has no moves, or cannot be begun now. first is the legal
 *  action that begins it: a move, or what must come before one, such as an activation. Its
 *  actor is HM_NOBODY if there is none now. Ask again after each, to go on. Either output may
 *  be NULL. HM_ERROR_ILLEGAL, with the reason, if the terrain leaves no way. It takes memory
 *  from the scenario's allocator while it works. */
export function hm_route(first: hm_action | Pointer, events: Pointer, state: Pointer, wanted: hm_action | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_route(+first, events, state, +wanted, +error) as number;
}

/** Lists the path of the move that is waiting for the other side's reaction, and returns how
 *  many points it has: 0 if no move is waiting. */
export function hm_path(points: hm_point | Pointer, capacity: number, state: Pointer): number {
  return wasm().hm_path(+points, capacity, state) as number;
}

/** Lists the stretches of that path over which reaction is legal, whatever its own `distance`.
 *  Each stretch is two numbers, its first and last legal distance. Returns how many numbers. */
export function hm_path_stretches(distances: Pointer, capacity: number, state: Pointer, reaction: hm_action | Pointer): number {
  return wasm().hm_path_stretches(distances, capacity, state, +reaction) as number;
}

/** Makes the scenario's opening position. */
export function hm_state_new(state: Pointer, scenario: Pointer): number {
  return wasm().hm_state_new(state, scenario) as number;
}

/** Makes a new state equal to source. */
export function hm_state_clone(state: Pointer, source: Pointer): number {
  return wasm().hm_state_clone(state, source) as number;
}

/** Overwrites a state with another of the same scenario. It allocates nothing. */
export function hm_state_copy(state: Pointer, source: Pointer): number {
  return wasm().hm_state_copy(state, source) as number;
}

/** Frees a state. */
export function hm_state_free(state: Pointer): void {
  wasm().hm_state_free(state);
}

/** Lends the state's scenario. */
export function hm_state_scenario(state: Pointer): number {
  return wasm().hm_state_scenario(state) as number;
}

/** A hash of the position that is the same on every platform; 0 for NULL. */
export function hm_state_hash(state: Pointer): bigint {
  return BigInt.asUintN(64, wasm().hm_state_hash(state) as bigint);
}

/** Checks a state against the invariants of its rules. No state that the library hands out
 *  fails this, so it serves tests and bug reports. */
export function hm_state_verify(state: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_state_verify(state, +error) as number;
}

/** Who must act next: a side, HM_DICE, or HM_NOBODY when the game is over. */
export function hm_to_act(state: Pointer): number {
  return wasm().hm_to_act(state) as number;
}

/** The number of the turn, from 1. It is 0 during set-up. */
export function hm_turn(state: Pointer): number {
  return wasm().hm_turn(state) as number;
}

/** The name of the phase, such as `move`. */
export function hm_phase(state: Pointer): number {
  return wasm().hm_phase(state) as number;
}

/** Fetches the question. HM_ERROR_UNAVAILABLE once the game is over. */
export function hm_prompt_get(prompt: hm_prompt | Pointer, state: Pointer): number {
  return wasm().hm_prompt_get(+prompt, state) as number;
}

/** Fetches the result. HM_ERROR_UNAVAILABLE while the game goes on. */
export function hm_result_get(result: hm_result | Pointer, state: Pointer): number {
  return wasm().hm_result_get(+result, state) as number;
}

/** Overwrites view, which may be state itself, with what viewer may know of state. The viewer
 *  is a side, HM_SPECTATOR or HM_UMPIRE. In a game without secrets a view is the state itself.
 *  Otherwise it can be described, hashed and drawn, and it lists and checks its own side's
 *  actions, but hm_apply() needs the whole state. The scenario is never a secret: whoever has a
 *  view can read all that its author wrote. */
export function hm_state_view(view: Pointer, state: Pointer, viewer: number): number {
  return wasm().hm_state_view(view, state, viewer) as number;
}

/** Whose view this is; HM_UMPIRE for a whole state. */
export function hm_state_viewer(state: Pointer): number {
  return wasm().hm_state_viewer(state) as number;
}

/** Overwrites state with a whole state that agrees with view, and whose secrets are drawn at
 *  random. A bot can play on from it without cheating. */
export function hm_state_guess(state: Pointer, view: Pointer, rng: hm_rng | Pointer): number {
  return wasm().hm_state_guess(state, view, +rng) as number;
}

/** Writes the scenario of the game within a game that this state is waiting for, such as a
 *  battle in a campaign. Play it like any other. HM_ERROR_UNAVAILABLE if none is awaited. */
export function hm_subgame_text(buffer: Pointer, capacity: number, state: Pointer): number {
  return wasm().hm_subgame_text(buffer, capacity, state) as number;
}

/** Gives the next action that reports the end of that game, finished, to state. Apply it and
 *  call again, until HM_ERROR_UNAVAILABLE says that the report is complete. */
export function hm_subgame_report(action: hm_action | Pointer, state: Pointer, finished: Pointer, error: hm_error | Pointer): number {
  return wasm().hm_subgame_report(+action, state, finished, +error) as number;
}

/** Fetches the table. */
export function hm_table_get(table: hm_table | Pointer, state: Pointer): number {
  return wasm().hm_table_get(+table, state) as number;
}

/** Fetches a side. */
export function hm_side_get(side: hm_side | Pointer, state: Pointer, index: number): number {
  return wasm().hm_side_get(+side, state, index) as number;
}

/** Fetches a unit. */
export function hm_unit_get(unit: hm_unit | Pointer, state: Pointer, id: number): number {
  return wasm().hm_unit_get(+unit, state, id) as number;
}

/** The id of the unit of that name, or HM_NONE. */
export function hm_unit_find(scenario: Pointer, name: Pointer): number {
  return wasm().hm_unit_find(scenario, name) as number;
}

/** Fetches a place. */
export function hm_place_get(place: hm_place | Pointer, state: Pointer, index: number): number {
  return wasm().hm_place_get(+place, state, index) as number;
}

/** The index of the place of that name, or HM_NONE. */
export function hm_place_find(scenario: Pointer, name: Pointer): number {
  return wasm().hm_place_find(scenario, name) as number;
}

/** Fetches a link. */
export function hm_link_get(link: hm_link | Pointer, state: Pointer, index: number): number {
  return wasm().hm_link_get(+link, state, index) as number;
}

/** Fetches a feature. */
export function hm_feature_get(feature: hm_feature | Pointer, state: Pointer, index: number): number {
  return wasm().hm_feature_get(+feature, state, index) as number;
}

/** Lists the corners of a unit, a place, a feature or the table, and returns how many there
 *  are. A disc comes as a polygon. A unit on a grid or map has its place's outline. */
export function hm_outline(points: hm_point | Pointer, capacity: number, state: Pointer, object: number, index: number): number {
  return wasm().hm_outline(+points, capacity, state, object, index) as number;
}

/** How many attributes an object has. A view leaves out those that it does not know. */
export function hm_attribute_count(state: Pointer, object: number, index: number): number {
  return wasm().hm_attribute_count(state, object, index) as number;
}

/** Fetches attribute number nth of an object. */
export function hm_attribute_get(attribute: hm_attribute | Pointer, state: Pointer, object: number, index: number, nth: number): number {
  return wasm().hm_attribute_get(+attribute, state, object, index, nth) as number;
}

/** Fetches an attribute by its name. HM_ERROR_UNAVAILABLE if the object has none such, and
 *  HM_ERROR_SECRET if this view does not know it. */
export function hm_attribute_find(attribute: hm_attribute | Pointer, state: Pointer, object: number, index: number, name: Pointer): number {
  return wasm().hm_attribute_find(+attribute, state, object, index, name) as number;
}

/** Makes an empty tally for matches with the scenario and the players of model. */
export function hm_tally_new(tally: Pointer, model: Pointer, options: hm_tally_options | Pointer): number {
  return wasm().hm_tally_new(tally, model, +options) as number;
}

/** Frees a tally. */
export function hm_tally_free(tally: Pointer): void {
  wasm().hm_tally_free(tally);
}

/** Adds a match that is over, as game number of the batch. After HM_ERROR_MEMORY, here or in a
 *  merge, the rows may count some of what was to be added. */
export function hm_tally_add(tally: Pointer, match: Pointer, number: bigint | number): number {
  return wasm().hm_tally_add(tally, match, wide(number, "number")) as number;
}

/** Adds what hm_tally_json() wrote of one part of a batch. Begin with a NULL tally, which the
 *  first part makes. HM_ERROR_INVALID if the text is no part, is of another batch, or has been
 *  added. */
export function hm_tally_merge(tally: Pointer, bytes: Pointer, length: number, error: hm_error | Pointer): number {
  return wasm().hm_tally_merge(tally, bytes, length, +error) as number;
}

/** Fetches those figures. */
export function hm_tally_describe(info: hm_tally_info | Pointer, tally: Pointer): number {
  return wasm().hm_tally_describe(+info, tally) as number;
}

/** Fetches a row. They are in order of side and name, so the endings come first. Past the last
 *  it gives HM_ERROR_ARGUMENT. */
export function hm_tally_get(row: hm_tally_row | Pointer, tally: Pointer, index: number): number {
  return wasm().hm_tally_get(+row, tally, index) as number;
}

/** Writes a tally as a JSON object, with the keys that docs/balance.md lists. */
export function hm_tally_json(buffer: Pointer, capacity: number, tally: Pointer): number {
  return wasm().hm_tally_json(buffer, capacity, tally) as number;
}

/** Works one out. halves is twice the successes, so that a draw can count as half a win. */
export function hm_share_get(share: hm_share | Pointer, halves: bigint | number, games: bigint | number): number {
  return wasm().hm_share_get(+share, wide(halves, "halves"), wide(games, "games")) as number;
}

/** Makes an empty one for games of a scenario. HM_ERROR_UNAVAILABLE if its rules have no
 *  attacks. */
export function hm_threats_new(threats: Pointer, scenario: Pointer): number {
  return wasm().hm_threats_new(threats, scenario) as number;
}

/** Frees one. */
export function hm_threats_free(threats: Pointer): void {
  wasm().hm_threats_free(threats);
}

/** Finds the enemies that could attack, and returns how many there are. HM_ERROR_ILLEGAL, with
 *  the rule, if the unit could not stand there; HM_ERROR_SECRET for another's view. After a
 *  failure the answer is empty. */
export function hm_threats_find(threats: Pointer, state: Pointer, query: hm_threat_query | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_threats_find(threats, state, +query, +error) as number;
}

/** Fetches one that hm_threats_find() found. The most harmful come first. */
export function hm_threats_get(threat: hm_threat | Pointer, threats: Pointer, index: number): number {
  return wasm().hm_threats_get(+threat, threats, index) as number;
}

/** Asks the same of the whole table, and returns how many spots there are: every place in
 *  order, or on the plane the centres of squares `spacing` wide, in rows from the south-west.
 *  It fails as hm_threats_find() does, and with HM_ERROR_BUDGET for over 65,536 spots. */
export function hm_threats_survey(threats: Pointer, state: Pointer, query: hm_threat_query | Pointer, error: hm_error | Pointer): number {
  return wasm().hm_threats_survey(threats, state, +query, +error) as number;
}

/** Fetches a spot that hm_threats_survey() found. */
export function hm_threats_danger(danger: hm_danger | Pointer, threats: Pointer, index: number): number {
  return wasm().hm_threats_danger(+danger, threats, index) as number;
}

/** Writes the last answer as a JSON list, of threats or of spots. state lends the names. */
export function hm_threats_json(buffer: Pointer, capacity: number, threats: Pointer, state: Pointer): number {
  return wasm().hm_threats_json(buffer, capacity, threats, state) as number;
}
