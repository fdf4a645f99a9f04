import { type Action, type ActionLike, actionReader, writeAction } from "./action.js";
import { ALL_WORK, type Hint, readHints, requireDecision } from "./bot.js";
import * as c from "./declarations.js";
import { type HorsemusketError, checkOptions, errorFrom, refuse, uint64, whole } from "./errors.js";
import { type LoadOptions, type Source, host, loadOptions } from "./loading.js";
import { type GameEvent, eventsOf, newEvents, readEvents } from "./message.js";
import { Position, type SvgOptions } from "./position.js";
import { Scenario } from "./scenario.js";
import { type Scope, scoped } from "./scope.js";
import { type State, derive, viewOf } from "./state.js";
import { type SideLike, sideIndex } from "./table.js";
import { type Pointer, textAt } from "./wasm.js";

export interface GameOptions extends LoadOptions {
  /** For the dice and the bots. By default it is a save's own, or else drawn at random. */
  readonly seed?: bigint | number;
  /** `human` or a bot's name: one for each side, or one for all. */
  readonly players?: string | readonly string[];
  /** Each die is supplied as a person's action is. */
  readonly manualDice?: boolean;
  /** Whose knowledge is told and drawn, unless a call names another. `UMPIRE` by default. */
  readonly viewer?: SideLike;
  /** With false, nothing runs by itself: the host looks at `awaits`, and calls `step`. */
  readonly auto?: boolean;
}

const AWAITS = ["nothing", "host", "bot", "die", "subgame", "report", "orders"] as const;

/** What comes next. All but `nothing` and `host` is a case for `step`. */
export type Awaits = (typeof AWAITS)[number];

/** A file's contents, where a string would be its name. */
class Contents {
  constructor(readonly source: Source) {}
}

/** A game in progress, with its players, its dice and its history. In a campaign, what it says is
 *  of the game in hand, which may be a battle within the campaign. */
export class Game extends Position {
  /** Those of the last `play` or `step`, or of the opening; none after going back. */
  events: readonly GameEvent[] = [];
  /** Whether dice and bots act by themselves, until a person is awaited. */
  auto: boolean;
  readonly manualDice: boolean;
  #usualViewer: SideLike = c.HM_UMPIRE;

  /** Begins a Scenario or a bundled one, or opens the scenario or the save at a path. */
  constructor(source: Scenario | string, options?: GameOptions);
  /** @internal */
  constructor(source: Contents, options: GameOptions);
  constructor(source: Scenario | string | Contents, options: GameOptions = {}) {
    super(
      scoped((scope) => begin(scope, source, options), checkOptions(options).language),
      c.hm_match_free,
    );
    this.language = options.language;
    this.auto = options.auto ?? true;
    this.manualDice = options.manualDice ?? false;
    this.finish(() => {
      this.#usualViewer = this.#viewerName(options.viewer ?? c.HM_UMPIRE);
      this.events = this.#runOn(this.#usualViewer, []);
    });
  }

  /** Resumes the save at a path. */
  static load(path: string, options: GameOptions = {}): Game {
    return new Game(path, options);
  }

  /** Resumes a save, or begins a scenario, from its text or its bytes. */
  static parse(source: Source, options: GameOptions = {}): Game {
    return new Game(new Contents(source), options);
  }

  get statePointer(): Pointer {
    return c.hm_match_state(this.pointer);
  }

  /** A snapshot of the whole position. */
  get state(): State {
    return derive(this, () => c.HM_OK);
  }

  view(viewer: SideLike): State {
    return viewOf(this, viewer);
  }

  get awaits(): Awaits {
    return AWAITS[c.hm_match_awaits(this.pointer)];
  }

  /** How many games lie around the game in hand. */
  get depth(): number {
    return this.#match((info) => info.depth);
  }

  /** Who plays each side of the game in hand. */
  get players(): string[] {
    const count = this.sides.length;
    return this.#match(({ seats, players }) =>
      Array.from(seats.subarray(0, count), (seat) => textAt(players[seat])),
    );
  }

  get seed(): bigint {
    return describe(this.#outermost, (info) => info.seed);
  }

  /** The steps of the game in hand. Step n is the position after n actions, dice included. */
  get steps(): { readonly first: number; readonly present: number; readonly last: number } {
    return describe(this.#record, ({ first, step, last }) => ({ first, present: step, last }));
  }

  /** The actions that led here, dice included. */
  get history(): Action[] {
    const [{ first, present }, record] = [this.steps, this.#record];
    return this.ask((scope, _, scenario) =>
      scope.each(
        c.hm_action,
        present - first,
        (action, index) => c.hm_record_action(action, record, first + index),
        actionReader(scope, scenario),
      ),
    );
  }

  /** Takes an action, and gives what a viewer saw of it and of all that followed by itself. If the
   *  rules refuse, it throws IllegalAction and changes nothing. */
  play(action: ActionLike, viewer: SideLike = this.#usualViewer): readonly GameEvent[] {
    const name = this.#viewerName(viewer);
    const seen = this.#watch(name, (scope, events) => {
      const written = writeAction(scope, this.statePointer, action);
      return c.hm_match_apply(this.pointer, written, events, scope.error);
    });
    return (this.events = this.#runOn(name, seen));
  }

  /** Does the one thing that is awaited, and goes on as `play` does. For a person, `greedy` acts. */
  step(viewer: SideLike = this.#usualViewer): readonly GameEvent[] {
    const name = this.#viewerName(viewer);
    return (this.events = this.#runOn(name, this.#stepOnce(name)));
  }

  /** Lets the bot that is awaited do so much work, and returns how much is left. It plays nothing. */
  think(work: number): number {
    return this.ask((scope) => scope.must(c.hm_match_think(this.pointer, whole(work, "work"))));
  }

  /** What the side's bot, or for a person `greedy`, would do. A Bot can give stronger advice. */
  hints(count = 3): Hint[] {
    requireDecision(this);
    this.think(ALL_WORK);
    return this.ask((scope, _, scenario) =>
      readHints(scope, scenario, count, (hint, index) =>
        c.hm_match_hint(hint, this.pointer, index),
      ),
    );
  }

  /** The latest earlier step at which a person was awaited. */
  get undoStep(): number | null {
    return this.#stepOrNull(c.hm_match_undo_step(this.pointer));
  }

  /** Goes to `undoStep`. False if there is none. */
  undo(): boolean {
    return this.#goTo(this.undoStep);
  }

  /** Goes forward to the next such step, or else the last. False if there is none. */
  redo(): boolean {
    return this.#goTo(this.#stepOrNull(c.hm_match_redo_step(this.pointer)));
  }

  /** Goes to any step; if no person is awaited there, `step` goes on. It throws IllegalAction if
   *  the save's terms of play forbid that. */
  seek(step: number): void {
    this.ask((scope) => {
      scope.must(c.hm_record_check_seek(this.#record, this.#step(step), scope.error));
      scope.must(c.hm_record_seek(this.#record, step));
    });
    this.events = [];
  }

  /** Whether going back to a step would take back a die, or a secret that was learnt. */
  crossings(step: number): { readonly die: boolean; readonly secret: boolean } {
    const bits = this.ask((scope) =>
      scope.must(c.hm_record_crossings(this.#record, this.#step(step))),
    );
    return { die: (bits & c.HM_CROSSES_DIE) !== 0, secret: (bits & c.HM_CROSSES_SECRET) !== 0 };
  }

  /** A viewer's knowledge of the position at a step. The game does not move. */
  stateAt(step: number, viewer: SideLike = this.#usualViewer): State {
    const index = this.#viewer(viewer);
    return derive(this, (scope, state) => {
      scope.must(c.hm_record_recall(state, 0, this.#record, this.#step(step)));
      return c.hm_state_view(state, state, index);
    });
  }

  /** A side's standing orders, one to a line. */
  orders(side: SideLike): string {
    const { index } = this.side(side);
    return this.ask((scope) =>
      scope.text((...out) => c.hm_record_orders(...out, this.#record, index)),
    );
  }

  /** Replaces them. Each line is `always|never|bot|ask DECISION [for UNIT]`. */
  setOrders(side: SideLike, text: string): void {
    const { index } = this.side(side);
    this.ask((scope) =>
      scope.must(c.hm_record_set_orders(this.#record, index, scope.string(text), scope.error)),
    );
    if (this.auto && this.awaits === "orders") this.step();
  }

  /** Narrates what a viewer saw, from a step to the present. */
  story(viewer: SideLike = this.#usualViewer, from = this.steps.first): string {
    const told = [this.#record, this.#viewer(viewer), this.#step(from)] as const;
    return this.ask((scope) =>
      scope.text((...out) => c.hm_record_story(...out, ...told, scope.language)),
    );
  }

  /** Each side's losses and attacks, and what each unit did. */
  summary(viewer: SideLike = this.#usualViewer): GameEvent[] {
    const index = this.#viewer(viewer);
    return this.ask((scope, _, scenario) =>
      eventsOf(scope, scenario, (events) => c.hm_record_summary(events, this.#record, index)),
    );
  }

  /** A web page that steps through all that a viewer saw. */
  html(viewer: SideLike = this.#usualViewer): string {
    const shown = [this.#record, this.#viewer(viewer)] as const;
    return this.ask((scope) =>
      scope.text((...out) => c.hm_record_html(...out, ...shown, scope.language)),
    );
  }

  /** Draws what a viewer sees. */
  override svg(options: SvgOptions & { viewer?: SideLike } = {}): string {
    const view = this.view(checkOptions(options).viewer ?? this.#usualViewer);
    try {
      return view.svg(options);
    } finally {
      view.dispose();
    }
  }

  /** @internal */
  protected override shown(scope: Scope): Pointer {
    const view = scope.create((made) => c.hm_state_clone(made, this.statePointer), c.hm_state_free);
    scope.must(c.hm_state_view(view, view, this.#viewer(this.#usualViewer)));
    return view;
  }

  /** The whole game as YAML, which any program or language of the library can resume. */
  save(): string {
    if (arguments.length > 0) refuse("save() writes no file: it gives the text for you to write");
    return this.ask((scope) => scope.text((...out) => c.hm_record_text(...out, this.#outermost)));
  }

  /** Why the actions of the save that was opened did not lead to its position; else null. */
  verify(viewer: SideLike = this.#usualViewer): HorsemusketError | null {
    return this.ask((scope) => {
      const index = sideIndex(scope, c.hm_record_state(this.#outermost), this.#viewerName(viewer));
      const status = c.hm_record_verify_for(this.#outermost, index, scope.error);
      return status === c.HM_ERROR_INVALID ? errorFrom(scope, scope.error) : null;
    });
  }

  /** A game that goes on just as this one would. */
  copy(): Game {
    const players = this.#match((info) => Array.from(info.players, (name) => textAt(name)));
    const { manualDice, language, depth } = this;
    const copy = Game.parse(this.save(), {
      players: players.filter(Boolean),
      manualDice,
      language,
      viewer: this.#usualViewer,
      auto: false,
    });
    while (copy.depth < depth) copy.step();
    return Object.assign(copy, { auto: this.auto, events: this.events });
  }

  get #outermost(): Pointer {
    return c.hm_match_record(this.pointer, 0);
  }

  get #record(): Pointer {
    return c.hm_match_record(this.pointer, this.depth);
  }

  #match<T>(read: (info: c.hm_match_info) => T): T {
    return scoped((scope) =>
      read(scope.fetch(c.hm_match_info, (info) => c.hm_match_describe(info, this.pointer))),
    );
  }

  #step(step: number): number {
    const { first, last } = this.steps;
    return whole(step, "step", first, last);
  }

  #stepOrNull(step: number): number | null {
    return this.ask((scope) => (scope.has(step) ? step : null));
  }

  #goTo(step: number | null): boolean {
    if (step === null) return false;
    this.seek(step);
    this.events = this.#runOn(this.#usualViewer, []);
    return true;
  }

  #viewer(viewer: SideLike): number {
    return viewer === c.HM_UMPIRE || viewer === c.HM_SPECTATOR ? viewer : this.side(viewer).index;
  }

  // A side keeps its name in a game within the game, but perhaps not its index.
  #viewerName(viewer: SideLike): SideLike {
    return this.#viewer(viewer) < 0 ? viewer : this.side(viewer).name;
  }

  #watch(viewer: SideLike, act: (scope: Scope, events: Pointer) => number): GameEvent[] {
    const index = this.#viewer(viewer);
    return this.ask((scope, _, scenario) => {
      const events = newEvents(scope, scenario);
      scope.must(act(scope, events));
      scope.must(c.hm_events_view(events, events, index));
      return readEvents(scope, events);
    });
  }

  #stepOnce(viewer: SideLike): GameEvent[] {
    const outer = this.awaits === "report" ? c.hm_match_record(this.pointer, this.depth - 1) : 0;
    const before = outer && describe(outer, (info) => info.step);
    const seen = this.#watch(viewer, (scope, events) =>
      c.hm_match_step(this.pointer, events, scope.error),
    );
    if (!outer) return seen;
    // A report is several steps of the outer game, whose events the match does not hand over.
    const length = this.steps.present - before;
    return Array.from({ length }, (_, index) =>
      this.#watch(viewer, (_, events) => c.hm_record_recall(0, events, outer, before + index + 1)),
    ).flat();
  }

  #runOn(viewer: SideLike, seen: GameEvent[]): GameEvent[] {
    while (this.auto && c.hm_match_awaits(this.pointer) > c.HM_AWAITS_HOST) {
      seen.push(...this.#stepOnce(viewer));
    }
    return seen;
  }
}

function describe<T>(record: Pointer, read: (info: c.hm_record_info) => T): T {
  return scoped((scope) =>
    read(scope.fetch(c.hm_record_info, (info) => c.hm_record_describe(info, record))),
  );
}

function openRecord(
  scope: Scope,
  made: Pointer,
  source: Scenario | string | Contents,
  options: LoadOptions,
) {
  if (source instanceof Contents) {
    return c.hm_record_parse(
      made,
      ...scope.bytes(source.source),
      loadOptions(scope, options),
      scope.error,
    );
  }
  if (typeof source === "string") {
    return c.hm_record_load(
      made,
      scope.string(source),
      loadOptions(scope, options, host.read),
      scope.error,
    );
  }
  if (!(source instanceof Scenario)) refuse("a game needs a Scenario, a bundled name or a path");
  if (options.overrides) refuse("a Scenario takes its overrides when it is loaded");
  return c.hm_record_new(made, source.pointer);
}

/** @internal */
export const playerList = (scope: Scope, players?: string | readonly string[]): Pointer =>
  scope.string(players?.toString()); // an array's has commas between

function begin(scope: Scope, source: Scenario | string | Contents, options: GameOptions): Pointer {
  let match = 0;
  const record = scope.create(
    (made) => openRecord(scope, made, source, options),
    (record) => match || c.hm_record_free(record),
  );
  const isSeeded = options.seed !== undefined && options.seed !== null;
  if (isSeeded || !describe(record, (info) => info.flags & c.HM_RECORD_SEEDED)) {
    const seed = options.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0];
    c.hm_record_set_seed(record, uint64(seed, "seed"));
  }
  const choices = scope.struct(c.hm_match_options, {
    flags: options.manualDice ? c.HM_MATCH_MANUAL_DICE : 0,
    players: playerList(scope, options.players),
  });
  return (match = scope.create((made) => c.hm_match_resume(made, record, choices, scope.error)));
}
