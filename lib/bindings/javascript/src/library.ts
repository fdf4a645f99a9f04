// All that `load()` gives. scenario.js comes first: it, state.js and position.js import one another,
// and in this order Position is defined before State extends it.
export { Scenario, ruleSets } from "./scenario.js";
export type { MakeOptions, ScenarioLike } from "./scenario.js";

export {
  Action,
  type ActionFields,
  type ActionLike,
  type Intent,
  type Role,
  type Verb,
} from "./action.js";
export { Bot, type BotOptions, type Hint } from "./bot.js";
export {
  HM_DEGREE as DEGREE,
  HM_DICE as DICE,
  HM_FULL_TURN as FULL_TURN,
  HM_INCH as INCH,
  HM_MILLIMETRE as MILLIMETRE,
  HM_SPECTATOR as SPECTATOR,
  HM_UMPIRE as UMPIRE,
  version,
} from "./declarations.js";
export {
  FileError,
  HorsemusketError,
  IllegalAction,
  InvalidInput,
  OverBudget,
  SecretError,
  Unavailable,
} from "./errors.js";
export type {
  Card,
  Danger,
  OddsOptions,
  Outcome,
  Stat,
  Threat,
  ThreatOptions,
} from "./forecast.js";
export { type Awaits, Game, type GameOptions } from "./game.js";
export { Handle } from "./handle.js";
export type { LoadOptions, Reader, Source } from "./loading.js";
export { GameEvent, Language, Message } from "./message.js";
export type { EventKind, Point, Translate, Value, ValueType } from "./message.js";
export { Position, type Prompt, type Result, type Route, type SvgOptions } from "./position.js";
export * as raw from "./raw.js";
export { Rng } from "./rng.js";
export { State } from "./state.js";
export type {
  Attribute,
  Feature,
  Link,
  Meta,
  Place,
  PlaceLike,
  Side,
  SideLike,
  Table,
  Thing,
  Unit,
  UnitLike,
} from "./table.js";
export { Share, type SimulateOptions, Tally, simulate } from "./tally.js";
