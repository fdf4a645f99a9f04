# Written by lib/bindings/generate from the public headers. Do not edit.
# mypy: disable-error-code=empty-body
"""The C API as it stands in the headers.

A struct sets its own `size`. Where C takes a pointer, pass the struct, handle or array itself. A
field that Python cannot spell has `_` after it. Every call releases the GIL.
"""
from __future__ import annotations

import ctypes as c
from typing import TYPE_CHECKING, Any

from ._library import Sized, bind

if TYPE_CHECKING:
    from ._library import Pointer

HM_OK = 0
HM_ERROR_ARGUMENT = -1
HM_ERROR_MEMORY = -2
HM_ERROR_FILE = -3
HM_ERROR_INVALID = -4
HM_ERROR_ILLEGAL = -5
HM_ERROR_SECRET = -6
HM_ERROR_UNAVAILABLE = -7
HM_ERROR_BUDGET = -8
HM_NOBODY = -1
HM_DICE = -2
HM_UMPIRE = -3
HM_SPECTATOR = -4
HM_NONE = -1
HM_MAX_SIDES = 16
HM_MILLIMETRE = 1000
HM_INCH = 25400
HM_DEGREE = 100
HM_FULL_TURN = 36000
HM_VALUE_NUMBER = 0
HM_VALUE_SIGNED = 1
HM_VALUE_FLAG = 2
HM_VALUE_WORD = 3
HM_VALUE_TEXT = 4
HM_VALUE_SIDE = 5
HM_VALUE_UNIT = 6
HM_VALUE_PLACE = 7
HM_VALUE_LENGTH = 8
HM_VALUE_ANGLE = 9
HM_VALUE_POINT = 10
HM_EVENT_NOTE = 0
HM_EVENT_PHASE = 1
HM_EVENT_DICE = 2
HM_EVENT_MODIFIER = 3
HM_EVENT_ROLLED = 4
HM_EVENT_OUTCOME = 5
HM_EVENT_ENTERED = 6
HM_EVENT_MOVED = 7
HM_EVENT_ATTACKED = 8
HM_EVENT_CHANGED = 9
HM_EVENT_REMOVED = 10
HM_EVENT_FEATURE = 11
HM_EVENT_ENDED = 12
HM_ROLE_NONE = 0
HM_ROLE_UNIT = 1
HM_ROLE_TARGET = 2
HM_ROLE_PLACE = 3
HM_ROLE_POINT = 4
HM_ROLE_FACING = 5
HM_ROLE_DISTANCE = 6
HM_ROLE_COUNT = 7
HM_ROLE_CHOICE = 8
HM_ROLE_VARIANT = 9
HM_INTENT_OTHER = 0
HM_INTENT_MOVE = 1
HM_INTENT_ATTACK = 2
HM_INTENT_PASS = 3
HM_INTENT_ROLL = 4
HM_INTENT_UMPIRE = 5
HM_INTENT_RESIGN = 6
HM_LOAD_WARNINGS = 1
HM_SCENARIO_SAMPLED = 1
HM_SCENARIO_SECRETS = 2
HM_SCENARIO_UMPIRED = 4
HM_MAX_ACTION_BYTES = 64
HM_ENV_VALUES = 0
HM_ENV_UNIT_COLUMNS = 1
HM_ENV_PLANES = 2
HM_ENV_FEATURES = 3
HM_ENV_IN_PLACE = 1
HM_RECORD_SEEDED = 1
HM_RECORD_LOADED = 2
HM_RECORD_SUBGAME = 4
HM_RECORD_GUARDED_UNDO = 8
HM_RECORD_NO_UNDO = 16
HM_RECORD_KEYED_DICE = 32
HM_CROSSES_DIE = 1
HM_CROSSES_SECRET = 2
HM_MATCH_MANUAL_DICE = 1
HM_MATCH_BOTS_ONLY = 2
HM_AWAITS_NOTHING = 0
HM_AWAITS_HOST = 1
HM_AWAITS_BOT = 2
HM_AWAITS_DIE = 3
HM_AWAITS_SUBGAME = 4
HM_AWAITS_REPORT = 5
HM_AWAITS_ORDERS = 6
HM_ODDS_ONE_PHASE = 1
HM_TEXT_COLOUR = 1
HM_SVG_BARE = 1
HM_TABLE_SQUARES = 0
HM_TABLE_HEXES = 1
HM_TABLE_PLANE = 2
HM_TABLE_MAP = 3
HM_UNIT_UNUSED = 0
HM_UNIT_WAITING = 1
HM_UNIT_IN_PLAY = 2
HM_UNIT_LOST = 3
HM_UNIT_LEFT = 4
HM_UNIT_HIDDEN = 5
HM_ARM_INFANTRY = 0
HM_ARM_CAVALRY = 1
HM_ARM_ARTILLERY = 2
HM_ARM_COMMAND = 3
HM_FEATURE_AREA = 0
HM_FEATURE_BAND = 1
HM_FEATURE_MARKER = 2
HM_OBJECT_GAME = 0
HM_OBJECT_SIDE = 1
HM_OBJECT_UNIT = 2
HM_OBJECT_PLACE = 3
HM_OBJECT_FEATURE = 4
HM_MAX_SHARDS = 1000000
HM_THREATS_ELSEWHERE = 1
HM_THREATS_FACING = 2
HM_CERTAIN = 1000000
HM_THREAT_NEEDS_LUCK = 1
HM_THREAT_GUESSED = 2


class hm_scenario(c.c_void_p):
    """A battle as its author wrote it. Immutable, and counted by reference."""


class hm_state(c.c_void_p):
    """One position in a battle, or one viewer's knowledge of it."""


class hm_events(c.c_void_p):
    """A reusable buffer, large enough for any one step of its scenario."""


class hm_bot(c.c_void_p):
    """A player with its working memory. One thread may use it at a time."""


class hm_catalog(c.c_void_p):
    """All that one rule set offers. It is immutable."""


class hm_env(c.c_void_p):
    """An environment: a scenario's shapes, a batch of its games, and working memory. One thread may
    use it at a time, so give each thread its own. Nothing is allocated after it is made."""


class hm_record(c.c_void_p):
    """A game's actions, and a present position among them."""


class hm_match(c.c_void_p):
    """A game in progress, and who plays it. One thread may use it at a time."""


class hm_odds(c.c_void_p):
    """A list of outcomes, with the memory to work them out. Keep it: it allocates only for a
    question larger than any that it has answered."""


class hm_tally(c.c_void_p):
    """The results of some games of one scenario between the same players."""


class hm_threats(c.c_void_p):
    """The answer to the last question, with the memory to work out another."""


class hm_point(c.Structure):
    """A point on the table, from its south-west corner. Its layout is frozen."""
    x: int
    y: int
    _fields_: Any = [("x", c.c_int32), ("y", c.c_int32)]


hm_allocator_allocate = c.CFUNCTYPE(c.c_void_p, c.c_void_p, c.c_uint64)


hm_allocator_release = c.CFUNCTYPE(None, c.c_void_p, c.c_void_p)


class hm_allocator(Sized):
    """Where a scenario, and every handle made from it, gets memory. It is called from whichever
    thread makes or frees a handle. libyaml has no such hook, and uses `malloc` while parsing."""
    size: int
    allocate: Any
    release: Any
    context: int | None
    _fields_: Any = [
        ("size", c.c_uint32),
        ("allocate", hm_allocator_allocate),
        ("release", hm_allocator_release),
        ("context", c.c_void_p)]


class hm_message(Sized):
    """A key with its arguments. It stands alone: copy it freely, and keep it after its scenario is
    freed. Its layout is frozen, so a text of over 255 bytes in it is cut short. A key's first word
    need not be the rule set in play, since rule sets share rules."""
    size: int
    arg_count: int
    key: bytes | None
    storage: c.Array[c.c_uint64]
    _fields_: Any = [
        ("size", c.c_uint32),
        ("arg_count", c.c_int32),
        ("key", c.c_char_p),
        ("storage", c.c_uint64 * 126)]


class hm_arg(Sized):
    """One argument of a message."""
    size: int
    type: int
    name: bytes | None
    text: bytes | None
    number: int
    y: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("type", c.c_int32),
        ("name", c.c_char_p),
        ("text", c.c_char_p),
        ("number", c.c_int32),
        ("y", c.c_int32)]


class hm_phrase(Sized):
    """One message that the library can give, for a translator."""
    size: int
    key: bytes | None
    use: bytes | None
    args: bytes | None
    english: bytes | None
    _fields_: Any = [
        ("size", c.c_uint32),
        ("key", c.c_char_p),
        ("use", c.c_char_p),
        ("args", c.c_char_p),
        ("english", c.c_char_p)]


class hm_error(Sized):
    """Why a call failed. It is written only on failure, and not then if its `size` is wrong. Every
    call accepts NULL for it. A name or path that is too long for it is cut short."""
    size: int
    status: int
    message: hm_message
    line: int
    column: int
    file: bytes
    path: bytes
    _fields_: Any = [
        ("size", c.c_uint32),
        ("status", c.c_int32),
        ("message", hm_message),
        ("line", c.c_int32),
        ("column", c.c_int32),
        ("file", c.c_char * 512),
        ("path", c.c_char * 256)]


class hm_event(Sized):
    """One thing that happened. An index or facing that does not apply is HM_NONE."""
    size: int
    kind: int
    message: hm_message
    group: int
    side: int
    unit: int
    target: int
    from_: int
    place: int
    facing: int
    value: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("kind", c.c_int32),
        ("message", hm_message),
        ("group", c.c_int32),
        ("side", c.c_int32),
        ("unit", c.c_int32),
        ("target", c.c_int32),
        ("from_", c.c_int32),
        ("place", c.c_int32),
        ("facing", c.c_int32),
        ("value", c.c_int32)]


class hm_action(c.Structure):
    """One step of a game. The verb says which fields it uses, and all others must be zero. The
    layout is frozen and has no padding, so actions can be compared and copied as bytes."""
    actor: int
    verb: int
    unit: int
    target: int
    place: int
    point: hm_point
    facing: int
    distance: int
    count: int
    choice: int
    variant: int
    reserved: c.Array[c.c_int32]
    _fields_: Any = [
        ("actor", c.c_int32),
        ("verb", c.c_int32),
        ("unit", c.c_int32),
        ("target", c.c_int32),
        ("place", c.c_int32),
        ("point", hm_point),
        ("facing", c.c_int32),
        ("distance", c.c_int32),
        ("count", c.c_int32),
        ("choice", c.c_int32),
        ("variant", c.c_int32),
        ("reserved", c.c_int32 * 4)]


class hm_verb(Sized):
    """A kind of action."""
    size: int
    intent: int
    name: bytes | None
    usage: bytes | None
    help: bytes | None
    role_count: int
    roles: c.Array[c.c_int32]
    _fields_: Any = [
        ("size", c.c_uint32),
        ("intent", c.c_int32),
        ("name", c.c_char_p),
        ("usage", c.c_char_p),
        ("help", c.c_char_p),
        ("role_count", c.c_int32),
        ("roles", c.c_int32 * 9)]


class hm_rng(c.Structure):
    """A seeded generator (xoshiro256**) that gives the same numbers on every platform. It is not
    cryptographic. Its layout is frozen; copy it to save it."""
    state: c.Array[c.c_uint64]
    _fields_: Any = [("state", c.c_uint64 * 4)]


hm_load_options_read = c.CFUNCTYPE(
        c.c_int32,
        c.c_void_p,
        c.c_char_p,
        c.POINTER(c.c_char_p),
        c.POINTER(c.c_int32))


hm_load_options_report = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(hm_error))


class hm_load_options(Sized):
    """How to load. Pass NULL for the defaults; every field may be left zero."""
    size: int
    allocator: Pointer[hm_allocator]
    read: Any
    report: Any
    context: int | None
    overrides: bytes | None
    name: bytes | None
    flags: int
    reserved: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("allocator", c.POINTER(hm_allocator)),
        ("read", hm_load_options_read),
        ("report", hm_load_options_report),
        ("context", c.c_void_p),
        ("overrides", c.c_char_p),
        ("name", c.c_char_p),
        ("flags", c.c_uint32),
        ("reserved", c.c_uint32)]


class hm_scenario_info(Sized):
    """The facts of a scenario that hold from the first step to the last."""
    size: int
    flags: int
    name: bytes | None
    description: bytes | None
    rules: bytes | None
    period: bytes | None
    meta: bytes | None
    fingerprint: int
    side_count: int
    legal_limit: int
    state_bytes: int
    revision: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("name", c.c_char_p),
        ("description", c.c_char_p),
        ("rules", c.c_char_p),
        ("period", c.c_char_p),
        ("meta", c.c_char_p),
        ("fingerprint", c.c_uint64),
        ("side_count", c.c_int32),
        ("legal_limit", c.c_int32),
        ("state_bytes", c.c_int32),
        ("revision", c.c_int32)]


class hm_hint(Sized):
    """An action that a bot has in mind."""
    size: int
    trials: int
    gain: int
    action: hm_action
    _fields_: Any = [
        ("size", c.c_uint32),
        ("trials", c.c_int32),
        ("gain", c.c_int32),
        ("action", hm_action)]


hm_language_translate = c.CFUNCTYPE(c.c_void_p, c.c_void_p, c.c_char_p, c.c_char_p, c.c_uint32)


class hm_language(Sized):
    """A source of translations. The library keeps no pointer to it after a call."""
    size: int
    translate: Any
    context: int | None
    _fields_: Any = [
        ("size", c.c_uint32),
        ("translate", hm_language_translate),
        ("context", c.c_void_p)]


class hm_stat(Sized):
    """One figure of a unit."""
    size: int
    type: int
    name: bytes | None
    base: int
    value: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("type", c.c_int32),
        ("name", c.c_char_p),
        ("base", c.c_int32),
        ("value", c.c_int32)]


class hm_catalog_entry(Sized):
    """One thing on offer. Its texts are lent by the catalogue."""
    size: int
    name: bytes | None
    title: bytes | None
    json: bytes | None
    _fields_: Any = [
        ("size", c.c_uint32),
        ("name", c.c_char_p),
        ("title", c.c_char_p),
        ("json", c.c_char_p)]


class hm_file_info(Sized):
    """What a file turned out to be."""
    size: int
    pieces: int
    kind: bytes | None
    rules: bytes | None
    points: int
    limit: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("pieces", c.c_int32),
        ("kind", c.c_char_p),
        ("rules", c.c_char_p),
        ("points", c.c_int32),
        ("limit", c.c_int32)]


class hm_env_info(Sized):
    """The sizes of an environment's arrays."""
    size: int
    games: int
    sides: int
    observation: int
    values: int
    units: int
    unit_columns: int
    planes: int
    places: int
    actions: int
    fixed: int
    features: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("games", c.c_int32),
        ("sides", c.c_int32),
        ("observation", c.c_int32),
        ("values", c.c_int32),
        ("units", c.c_int32),
        ("unit_columns", c.c_int32),
        ("planes", c.c_int32),
        ("places", c.c_int32),
        ("actions", c.c_int32),
        ("fixed", c.c_int32),
        ("features", c.c_int32)]


class hm_env_arrays(Sized):
    """The caller's arrays, each with a row for every game of the batch. Any may be NULL."""
    size: int
    flags: int
    actors: Pointer[c.c_int32]
    observations: Pointer[c.c_int16]
    masks: Pointer[c.c_uint8]
    listed: Pointer[c.c_int32]
    features: Pointer[c.c_int32]
    done: Pointer[c.c_uint8]
    rewards: Pointer[c.c_int8]
    endings: Pointer[c.c_int16]
    feature_rows: int
    reserved: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("actors", c.POINTER(c.c_int32)),
        ("observations", c.POINTER(c.c_int16)),
        ("masks", c.POINTER(c.c_uint8)),
        ("listed", c.POINTER(c.c_int32)),
        ("features", c.POINTER(c.c_int32)),
        ("done", c.POINTER(c.c_uint8)),
        ("rewards", c.POINTER(c.c_int8)),
        ("endings", c.POINTER(c.c_int16)),
        ("feature_rows", c.c_int32),
        ("reserved", c.c_int32)]


class hm_make_options(Sized):
    """Which battle to make. Pass NULL for the defaults; every field may be left zero."""
    size: int
    points: int
    seed: int
    mission: bytes | None
    period: bytes | None
    load: Pointer[hm_load_options]
    _fields_: Any = [
        ("size", c.c_uint32),
        ("points", c.c_int32),
        ("seed", c.c_uint64),
        ("mission", c.c_char_p),
        ("period", c.c_char_p),
        ("load", c.POINTER(hm_load_options))]


class hm_record_info(Sized):
    """Where a record stands."""
    size: int
    flags: int
    first: int
    step: int
    last: int
    notes: bytes | None
    seed: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("first", c.c_int32),
        ("step", c.c_int32),
        ("last", c.c_int32),
        ("notes", c.c_char_p),
        ("seed", c.c_uint64)]


class hm_loss(Sized):
    """How a unit left play. Its status says whether it was lost, or left unharmed."""
    size: int
    turn: int
    reason: hm_message
    located: int
    place: int
    at: hm_point
    facing: int
    reserved: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("turn", c.c_int32),
        ("reason", hm_message),
        ("located", c.c_int32),
        ("place", c.c_int32),
        ("at", hm_point),
        ("facing", c.c_int32),
        ("reserved", c.c_int32)]


class hm_match_options(Sized):
    """How to play. Pass NULL for the defaults; every field may be left zero."""
    size: int
    flags: int
    players: bytes | None
    seed: int
    rotation: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("players", c.c_char_p),
        ("seed", c.c_uint64),
        ("rotation", c.c_uint64)]


class hm_match_info(Sized):
    """Where a match stands."""
    size: int
    depth: int
    humans: int
    first_mover: int
    decisions: int
    seats: c.Array[c.c_int32]
    players: c.Array[c.c_char_p]
    _fields_: Any = [
        ("size", c.c_uint32),
        ("depth", c.c_int32),
        ("humans", c.c_uint32),
        ("first_mover", c.c_int32),
        ("decisions", c.c_uint64),
        ("seats", c.c_int32 * 16),
        ("players", c.c_char_p * 16)]


class hm_odds_options(Sized):
    """How to work out odds. Pass NULL for the defaults; every field may be left zero."""
    size: int
    flags: int
    budget: int
    guesses: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("budget", c.c_int32),
        ("guesses", c.c_int32)]


class hm_outcome(Sized):
    """How likely one outcome is."""
    size: int
    exact: int
    numerator: int
    denominator: int
    guesses: int
    reserved: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("exact", c.c_int32),
        ("numerator", c.c_uint64),
        ("denominator", c.c_uint64),
        ("guesses", c.c_int32),
        ("reserved", c.c_int32)]


class hm_text_options(Sized):
    """How to draw text. Pass NULL for the defaults; every field may be left zero."""
    size: int
    flags: int
    columns: int
    _fields_: Any = [("size", c.c_uint32), ("flags", c.c_uint32), ("columns", c.c_int32)]


class hm_svg_options(Sized):
    """How to draw a picture. Pass NULL for the defaults; every field may be left zero."""
    size: int
    flags: int
    id: bytes | None
    _fields_: Any = [("size", c.c_uint32), ("flags", c.c_uint32), ("id", c.c_char_p)]


class hm_sight(Sized):
    """Whether a unit can see a point, and if not, what is in the way."""
    size: int
    clear: int
    object: int
    index: int
    from_: hm_point
    _fields_: Any = [
        ("size", c.c_uint32),
        ("clear", c.c_int32),
        ("object", c.c_int32),
        ("index", c.c_int32),
        ("from_", hm_point)]


class hm_prompt(Sized):
    """The question that a state puts to a side or to the dice."""
    size: int
    actor: int
    message: hm_message
    subject: int
    faces: int
    needed: int
    witnesses: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("actor", c.c_int32),
        ("message", hm_message),
        ("subject", c.c_int32),
        ("faces", c.c_int32),
        ("needed", c.c_int32),
        ("witnesses", c.c_uint32)]


class hm_result(Sized):
    """How a game ended."""
    size: int
    winner: int
    reason: hm_message
    _fields_: Any = [("size", c.c_uint32), ("winner", c.c_int32), ("reason", hm_message)]


class hm_table(Sized):
    """The table as a whole."""
    size: int
    layout: int
    width: int
    depth: int
    columns: int
    rows: int
    side_count: int
    unit_count: int
    place_count: int
    link_count: int
    feature_count: int
    length_unit: int
    length_name: bytes | None
    _fields_: Any = [
        ("size", c.c_uint32),
        ("layout", c.c_int32),
        ("width", c.c_int32),
        ("depth", c.c_int32),
        ("columns", c.c_int32),
        ("rows", c.c_int32),
        ("side_count", c.c_int32),
        ("unit_count", c.c_int32),
        ("place_count", c.c_int32),
        ("link_count", c.c_int32),
        ("feature_count", c.c_int32),
        ("length_unit", c.c_int32),
        ("length_name", c.c_char_p)]


class hm_side(Sized):
    """A side."""
    size: int
    colour: int
    name: bytes | None
    nation: bytes | None
    meta: bytes | None
    edge: int
    reserved: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("colour", c.c_uint32),
        ("name", c.c_char_p),
        ("nation", c.c_char_p),
        ("meta", c.c_char_p),
        ("edge", c.c_int32),
        ("reserved", c.c_int32)]


class hm_unit(Sized):
    """A unit. Its id is its index, and is never reused."""
    size: int
    status: int
    name: bytes | None
    title: bytes | None
    type: bytes | None
    symbol: bytes | None
    meta: bytes | None
    type_meta: bytes | None
    side: int
    arm: int
    place: int
    at: hm_point
    facing: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("status", c.c_int32),
        ("name", c.c_char_p),
        ("title", c.c_char_p),
        ("type", c.c_char_p),
        ("symbol", c.c_char_p),
        ("meta", c.c_char_p),
        ("type_meta", c.c_char_p),
        ("side", c.c_int32),
        ("arm", c.c_int32),
        ("place", c.c_int32),
        ("at", hm_point),
        ("facing", c.c_int32)]


class hm_place(Sized):
    """A square, a hex or a box."""
    size: int
    name: bytes | None
    meta: bytes | None
    at: hm_point
    column: int
    row: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("name", c.c_char_p),
        ("meta", c.c_char_p),
        ("at", hm_point),
        ("column", c.c_int32),
        ("row", c.c_int32)]


class hm_link(Sized):
    """A way between two places of a map."""
    size: int
    type: bytes | None
    from_: int
    to: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("type", c.c_char_p),
        ("from_", c.c_int32),
        ("to", c.c_int32)]


class hm_feature(Sized):
    """A piece of terrain or a marker. Draw features in order."""
    size: int
    form: int
    type: bytes | None
    name: bytes | None
    symbol: bytes | None
    meta: bytes | None
    colour: int
    side: int
    place: int
    at: hm_point
    width: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("form", c.c_int32),
        ("type", c.c_char_p),
        ("name", c.c_char_p),
        ("symbol", c.c_char_p),
        ("meta", c.c_char_p),
        ("colour", c.c_uint32),
        ("side", c.c_int32),
        ("place", c.c_int32),
        ("at", hm_point),
        ("width", c.c_int32)]


class hm_attribute(Sized):
    """A named value of the game, a side, a unit or a place."""
    size: int
    type: int
    name: bytes | None
    number: int
    notable: int
    text: bytes
    _fields_: Any = [
        ("size", c.c_uint32),
        ("type", c.c_int32),
        ("name", c.c_char_p),
        ("number", c.c_int32),
        ("notable", c.c_int32),
        ("text", c.c_char * 128)]


class hm_tally_options(Sized):
    """Which batch a tally is of. It is only reported, and compared when parts are merged. Pass NULL
    for the defaults; every field may be left zero."""
    size: int
    swap: int
    seed: int
    games: int
    shard: int
    shards: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("swap", c.c_int32),
        ("seed", c.c_uint64),
        ("games", c.c_uint64),
        ("shard", c.c_int32),
        ("shards", c.c_int32)]


class hm_tally_info(Sized):
    """A tally's figures. Its texts are lent by the tally."""
    size: int
    side_count: int
    scenario: bytes | None
    sides: c.Array[c.c_char_p]
    players: c.Array[c.c_char_p]
    fingerprint: int
    seed: int
    planned: int
    swap: int
    shard: int
    shards: int
    missing: int
    games: int
    wins: c.Array[c.c_uint64]
    side_wins: c.Array[c.c_uint64]
    draws: int
    first_mover_wins: int
    decisions: int
    turns: int
    squared_turns: int
    shortest: int
    longest: int
    digest: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("side_count", c.c_int32),
        ("scenario", c.c_char_p),
        ("sides", c.c_char_p * 16),
        ("players", c.c_char_p * 16),
        ("fingerprint", c.c_uint64),
        ("seed", c.c_uint64),
        ("planned", c.c_uint64),
        ("swap", c.c_int32),
        ("shard", c.c_int32),
        ("shards", c.c_int32),
        ("missing", c.c_int32),
        ("games", c.c_uint64),
        ("wins", c.c_uint64 * 16),
        ("side_wins", c.c_uint64 * 16),
        ("draws", c.c_uint64),
        ("first_mover_wins", c.c_uint64),
        ("decisions", c.c_uint64),
        ("turns", c.c_uint64),
        ("squared_turns", c.c_uint64),
        ("shortest", c.c_uint64),
        ("longest", c.c_uint64),
        ("digest", c.c_uint64)]


class hm_tally_row(Sized):
    """How often games ended in one way, or how one side's units of one type fared."""
    size: int
    side: int
    name: bytes | None
    count: int
    lost: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("side", c.c_int32),
        ("name", c.c_char_p),
        ("count", c.c_uint64),
        ("lost", c.c_uint64)]


class hm_share(Sized):
    """A share of some games, from 0 to 1, with Wilson's 95% interval."""
    size: int
    mean: float
    low: float
    high: float
    _fields_: Any = [
        ("size", c.c_uint32),
        ("mean", c.c_double),
        ("low", c.c_double),
        ("high", c.c_double)]


class hm_threat_query(Sized):
    """Who is threatened. A unit that is supposed elsewhere faces the nearest enemy, unless told."""
    size: int
    flags: int
    type: bytes | None
    unit: int
    side: int
    place: int
    at: hm_point
    facing: int
    spacing: int
    reserved: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("type", c.c_char_p),
        ("unit", c.c_int32),
        ("side", c.c_int32),
        ("place", c.c_int32),
        ("at", hm_point),
        ("facing", c.c_int32),
        ("spacing", c.c_int32),
        ("reserved", c.c_int32)]


class hm_threat(Sized):
    """One enemy's most harmful attack. Its chances suppose that the attack is made."""
    size: int
    flags: int
    unit: int
    verb: int
    place: int
    at: hm_point
    harm: int
    loss: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("flags", c.c_uint32),
        ("unit", c.c_int32),
        ("verb", c.c_int32),
        ("place", c.c_int32),
        ("at", hm_point),
        ("harm", c.c_int32),
        ("loss", c.c_int32)]


class hm_danger(Sized):
    """The danger at one spot. A survey takes each enemy's simplest attack, not its most harmful."""
    size: int
    place: int
    at: hm_point
    width: int
    enemies: int
    unit: int
    harm: int
    _fields_: Any = [
        ("size", c.c_uint32),
        ("place", c.c_int32),
        ("at", hm_point),
        ("width", c.c_int32),
        ("enemies", c.c_int32),
        ("unit", c.c_int32),
        ("harm", c.c_int32)]


@bind(c.c_char_p)
def hm_version() -> bytes | None:
    """The version of the library that is running, as \"major.minor.patch\"."""


@bind(c.c_int32, c.POINTER(hm_arg), c.POINTER(hm_message), c.c_int32)
def hm_message_arg(arg: Pointer[hm_arg], message: Pointer[hm_message], index: int, /) -> int:
    """Fetches argument index of a message."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_message))
def hm_message_text(
        buffer: Pointer[c.c_char],
        capacity: int,
        message: Pointer[hm_message],
        /) -> int:
    """Writes a message in English."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_message), c.c_char_p)
def hm_message_format(
        buffer: Pointer[c.c_char],
        capacity: int,
        message: Pointer[hm_message],
        pattern: bytes | None,
        /) -> int:
    """Writes a message by your own pattern, in which `{name}` stands for the argument of that name.
    `{name|one|many}` gives the first word if that argument is 1, and otherwise the second. Braces
    around anything else are copied."""


@bind(c.c_int32)
def hm_phrase_count() -> int:
    """How many messages the library has, over all its rule sets."""


@bind(c.c_int32, c.POINTER(hm_phrase), c.c_int32)
def hm_phrase_get(phrase: Pointer[hm_phrase], index: int, /) -> int:
    """Fetches one of them. Its texts last for ever."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_error))
def hm_error_text(buffer: Pointer[c.c_char], capacity: int, error: Pointer[hm_error], /) -> int:
    """Writes an error in English: `file:line:column: message`, or as much of that as it has. The
    message of a warning starts with `warning: `."""


@bind(c.c_int32, c.POINTER(hm_events), hm_scenario)
def hm_events_new(events: Pointer[hm_events], scenario: hm_scenario | None, /) -> int:
    """Makes an empty buffer for games of a scenario."""


@bind(None, hm_events)
def hm_events_free(events: hm_events | None, /) -> None:
    """Frees a buffer."""


@bind(hm_scenario, hm_events)
def hm_events_scenario(events: hm_events | None, /) -> hm_scenario:
    """Lends the buffer's scenario."""


@bind(c.c_int32, hm_events)
def hm_events_count(events: hm_events | None, /) -> int:
    """How many events it holds."""


@bind(c.c_int32, c.POINTER(hm_event), hm_events, c.c_int32)
def hm_events_get(event: Pointer[hm_event], events: hm_events | None, index: int, /) -> int:
    """Fetches one."""


@bind(c.c_int32, c.POINTER(hm_point), c.c_int32, hm_events, c.c_int32)
def hm_events_path(
        points: Pointer[hm_point],
        capacity: int,
        events: hm_events | None,
        index: int,
        /) -> int:
    """Lists the waypoints of one event, from start to end, and returns how many there are."""


@bind(c.c_int32, hm_events, hm_events, c.c_int32)
def hm_events_view(view: hm_events | None, events: hm_events | None, viewer: int, /) -> int:
    """Overwrites view, which may be events itself, with the events that viewer may know of. The
    viewer is a side, HM_SPECTATOR or HM_UMPIRE."""


@bind(c.c_int32, hm_events, hm_state, c.c_int32, c.c_int32)
def hm_briefing(
        events: hm_events | None,
        state: hm_state | None,
        object: int,
        index: int,
        /) -> int:
    """Overwrites events with what a scenario's own rules have to say of an object. For
    HM_OBJECT_GAME that is the ways to score and to win by it, and whatever its triggers said as the
    game opened; for HM_OBJECT_UNIT, the house rules that now bear on that unit. A scenario with no
    such rules gives no events. Its zones are among the table's features. For HM_OBJECT_SIDE, in any
    scenario, it is that side's score and how it may still win."""


@bind(c.c_int32, c.POINTER(hm_action), c.c_int32, hm_state)
def hm_legal(actions: Pointer[hm_action], capacity: int, state: hm_state | None, /) -> int:
    """Lists the legal actions, in a fixed order, and returns how many there are. There is at least
    one until the game is over. Under HM_SCENARIO_SAMPLED the list is a useful sample, which may
    have no move at all for a unit that is well placed; hm_nearest() says whether it could move."""


@bind(c.c_int32, c.POINTER(hm_action), c.c_int32, hm_state, c.c_int32, c.c_int32)
def hm_legal_for(
        actions: Pointer[hm_action],
        capacity: int,
        state: hm_state | None,
        unit: int,
        verb: int,
        /) -> int:
    """Lists just those of hm_legal()'s actions that have unit in the role HM_ROLE_UNIT, and that
    verb, in the same order and for less work. Either may be HM_NONE, for any."""


@bind(c.c_int32, hm_state, c.POINTER(hm_action), c.POINTER(hm_error))
def hm_check(
        state: hm_state | None,
        action: Pointer[hm_action],
        error: Pointer[hm_error],
        /) -> int:
    """Returns HM_OK if the action is legal, and otherwise HM_ERROR_ILLEGAL with the rule."""


@bind(c.c_int32, hm_state, hm_state, c.POINTER(hm_action), hm_events, c.POINTER(hm_error))
def hm_apply(
        next: hm_state | None,
        state: hm_state | None,
        action: Pointer[hm_action],
        events: hm_events | None,
        error: Pointer[hm_error],
        /) -> int:
    """Checks an action, then writes the state after it to next, which may be state itself. events,
    which may be NULL, is emptied and told what happened. Nothing is allocated, but for a copy on
    which to try an umpire's edit of a state of over 34 KiB."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_scenario, c.POINTER(hm_action))
def hm_action_text(
        buffer: Pointer[c.c_char],
        capacity: int,
        scenario: hm_scenario | None,
        action: Pointer[hm_action],
        /) -> int:
    """Writes an action as text, such as `move gun1 d4`, which hm_action_parse() reads back
    exactly."""


@bind(c.c_int32, c.POINTER(hm_action), hm_state, c.c_char_p, c.POINTER(hm_error))
def hm_action_parse(
        action: Pointer[hm_action],
        state: hm_state | None,
        text: bytes | None,
        error: Pointer[hm_error],
        /) -> int:
    """Reads an action for whoever is to act in state, without judging whether it is legal. Letter
    case is free, lengths may carry `in`, `mm` or `cm`, and a facing that is left out is the unit's
    present one. `resign` and the verbs of a draw may name their side, as in `resign Red`; read from
    a side's view, they are otherwise that side's."""


@bind(c.c_int32, hm_scenario)
def hm_verb_count(scenario: hm_scenario | None, /) -> int:
    """How many verbs the scenario has."""


@bind(c.c_int32, c.POINTER(hm_verb), hm_scenario, c.c_int32)
def hm_verb_get(verb: Pointer[hm_verb], scenario: hm_scenario | None, index: int, /) -> int:
    """Fetches one of them."""


@bind(c.c_int32, hm_scenario, c.c_char_p)
def hm_verb_find(scenario: hm_scenario | None, name: bytes | None, /) -> int:
    """The index of the verb of that name, or HM_NONE."""


@bind(c.c_char_p, hm_scenario, c.c_int32, c.c_int32, c.c_int32)
def hm_verb_word(scenario: hm_scenario | None, verb: int, role: int, index: int, /) -> bytes | None:
    """Word index of a verb's HM_ROLE_CHOICE or HM_ROLE_VARIANT, or NULL past the last."""


@bind(None, c.POINTER(hm_rng), c.c_uint64)
def hm_rng_seed(rng: Pointer[hm_rng], seed: int, /) -> None:
    """Starts a generator. The same as stream 0 of hm_rng_seed_stream()."""


@bind(None, c.POINTER(hm_rng), c.c_uint64, c.c_uint64)
def hm_rng_seed_stream(rng: Pointer[hm_rng], seed: int, stream: int, /) -> None:
    """Starts one of many unrelated generators under a seed: one for each game of a batch, say."""


@bind(c.c_uint64, c.POINTER(hm_rng))
def hm_rng_next(rng: Pointer[hm_rng], /) -> int:
    """The next 64 random bits."""


@bind(c.c_uint32, c.POINTER(hm_rng), c.c_uint32)
def hm_rng_below(rng: Pointer[hm_rng], bound: int, /) -> int:
    """A number from 0 to bound - 1, without bias; 0 if bound is 0."""


@bind(c.c_int32, c.POINTER(hm_action), hm_state, c.POINTER(hm_rng))
def hm_roll(action: Pointer[hm_action], state: hm_state | None, rng: Pointer[hm_rng], /) -> int:
    """Rolls the die that is due, giving the action to apply. HM_ERROR_UNAVAILABLE if none is."""


@bind(c.c_int32, c.POINTER(hm_action), hm_state, c.POINTER(hm_rng))
def hm_pick(action: Pointer[hm_action], state: hm_state | None, rng: Pointer[hm_rng], /) -> int:
    """Draws one of hm_legal()'s actions, each as likely as any other, mostly without making the
    list. A die that is due is rolled. HM_ERROR_UNAVAILABLE if the game is over."""


@bind(c.c_int32, c.POINTER(c.c_uint64), hm_state, c.POINTER(hm_rng))
def hm_play_out(
        decisions: Pointer[c.c_uint64],
        state: hm_state | None,
        rng: Pointer[hm_rng],
        /) -> int:
    """Plays state to the end of its game, exactly as hm_pick() and hm_apply() in turn would, but
    faster. decisions, which may be NULL, gets the number of actions that were not dice. Nothing is
    allocated. A view gives HM_ERROR_SECRET; hm_state_guess() makes a whole state of one."""


@bind(c.c_int32, hm_events, hm_state)
def hm_roll_factors(events: hm_events | None, state: hm_state | None, /) -> int:
    """Empties events and fills it with the dice and modifiers of the roll in progress, one event
    for each line of a tooltip. HM_ERROR_UNAVAILABLE if no die is due."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        c.POINTER(c.c_char_p),
        c.c_int32,
        c.POINTER(hm_error))
def hm_overrides_text(
        buffer: Pointer[c.c_char],
        capacity: int,
        settings: Pointer[c.c_char_p],
        count: int,
        error: Pointer[hm_error],
        /) -> int:
    """Writes the YAML for `overrides` from count settings, such as `sides.0.name=France` or
    `sides[0].name=France`. A value is YAML on one line, and the last one of a key holds.
    HM_ERROR_INVALID if a setting is malformed, or its key lies within another's."""


@bind(
        c.c_int32,
        c.POINTER(hm_scenario),
        c.c_char_p,
        c.POINTER(hm_load_options),
        c.POINTER(hm_error))
def hm_scenario_load(
        scenario: Pointer[hm_scenario],
        name: bytes | None,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """Loads a scenario by its bundled name, such as `checkerboard/basic`, or by its path."""


@bind(
        c.c_int32,
        c.POINTER(hm_scenario),
        c.c_char_p,
        c.c_int32,
        c.POINTER(hm_load_options),
        c.POINTER(hm_error))
def hm_scenario_parse(
        scenario: Pointer[hm_scenario],
        bytes: bytes | None,
        length: int,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """Loads a scenario from length bytes of memory. It may name bundled data, but no file is read
    unless the options give a reader, so a server can accept the text from a stranger."""


@bind(hm_scenario, hm_scenario)
def hm_scenario_retain(scenario: hm_scenario | None, /) -> hm_scenario:
    """Takes another reference, to be given up with hm_scenario_free(), and returns it."""


@bind(None, hm_scenario)
def hm_scenario_free(scenario: hm_scenario | None, /) -> None:
    """Gives up a reference."""


@bind(c.c_int32, c.POINTER(hm_scenario_info), hm_scenario)
def hm_scenario_describe(info: Pointer[hm_scenario_info], scenario: hm_scenario | None, /) -> int:
    """Fetches those facts."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_scenario)
def hm_scenario_text(
        buffer: Pointer[c.c_char],
        capacity: int,
        scenario: hm_scenario | None,
        /) -> int:
    """Writes the scenario as YAML that stands alone, with all the data that it refers to."""


@bind(c.c_int32)
def hm_bundled_count() -> int:
    """How many scenarios are compiled into the library."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.c_int32)
def hm_bundled_name(buffer: Pointer[c.c_char], capacity: int, index: int, /) -> int:
    """Writes the name of one of them. They come in alphabetical order."""


@bind(c.c_int32, c.POINTER(hm_bot), hm_scenario, c.c_char_p, c.POINTER(hm_error))
def hm_bot_new(
        bot: Pointer[hm_bot],
        scenario: hm_scenario | None,
        name: bytes | None,
        error: Pointer[hm_error],
        /) -> int:
    """Makes a player for games of a scenario. `random` picks evenly from the legal list, and
    `greedy` takes the action that looks best at once. `search` is trained, and looks ahead within a
    budget of work for each decision; `search:quick` has a fifth of it, `search:deep` five times it,
    and `search:N` has N. `easy` and `fair` are for beginners, and make a person's mistakes. Nothing
    is allocated to make a decision."""


@bind(c.c_int32, hm_bot, c.c_char_p, c.POINTER(hm_load_options), c.POINTER(hm_error))
def hm_bot_load_weights(
        bot: hm_bot | None,
        path: bytes | None,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """Gives a player the weights in a file, as trained for a mod, and ends any decision under way.
    A failure changes nothing. options, which may be NULL, say how the file is read and who hears of
    its problems. HM_ERROR_UNAVAILABLE for `random`, and in the raid."""


@bind(None, hm_bot)
def hm_bot_free(bot: hm_bot | None, /) -> None:
    """Frees a player."""


@bind(c.c_int32, c.POINTER(hm_action), hm_bot, hm_state, c.POINTER(hm_rng))
def hm_bot_choose(
        action: Pointer[hm_action],
        bot: hm_bot | None,
        state: hm_state | None,
        rng: Pointer[hm_rng],
        /) -> int:
    """Chooses a legal action for the side to act. HM_ERROR_UNAVAILABLE if no side is to act. It is
    hm_bot_start(), hm_bot_think() to the end, and the first hint."""


@bind(c.c_int32, hm_bot, hm_state, c.POINTER(hm_rng))
def hm_bot_start(bot: hm_bot | None, state: hm_state | None, rng: Pointer[hm_rng], /) -> int:
    """Begins a decision, giving up any other. The bot needs neither state nor rng afterwards."""


@bind(c.c_int32, hm_bot, c.c_int32)
def hm_bot_think(bot: hm_bot | None, work: int, /) -> int:
    """Does about work more of the budget. Returns how much is left at most, and 0 once the bot has
    decided. How the work is sliced makes no difference to the choice."""


@bind(c.c_int32, c.POINTER(hm_hint), hm_bot, c.c_int32)
def hm_bot_hint(hint: Pointer[hm_hint], bot: hm_bot | None, index: int, /) -> int:
    """Fetches a hint, or gives HM_ERROR_UNAVAILABLE past the last. The best comes first: from
    hm_bot_start() on, hint 0 is what the bot would play if it had to stop."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_message), c.POINTER(hm_language))
def hm_message_text_in(
        buffer: Pointer[c.c_char],
        capacity: int,
        message: Pointer[hm_message],
        language: Pointer[hm_language],
        /) -> int:
    """hm_message_text() in a language, with the keywords among its arguments translated too."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_error), c.POINTER(hm_language))
def hm_error_text_in(
        buffer: Pointer[c.c_char],
        capacity: int,
        error: Pointer[hm_error],
        language: Pointer[hm_language],
        /) -> int:
    """hm_error_text() in a language."""


@bind(c.c_int32, c.POINTER(hm_stat), hm_events, hm_state, c.c_int32, c.c_int32)
def hm_stat_get(
        stat: Pointer[hm_stat],
        modifiers: hm_events | None,
        state: hm_state | None,
        unit: int,
        nth: int,
        /) -> int:
    """Fetches figure number nth of a unit. The first two are always `move` and `range`, and past
    the last it gives HM_ERROR_ARGUMENT. modifiers, which may be NULL, is overwritten with an event
    for each cause of a difference: their `value`s lead from the base to the figure. What depends on
    the target is left out, and hm_odds_factors() has it. HM_ERROR_SECRET for a unit that the view
    hides; HM_ERROR_UNAVAILABLE for an unused id."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        hm_scenario,
        c.c_char_p,
        c.c_char_p,
        c.POINTER(hm_language))
def hm_title(
        buffer: Pointer[c.c_char],
        capacity: int,
        scenario: hm_scenario | None,
        section: bytes | None,
        keyword: bytes | None,
        language: Pointer[hm_language],
        /) -> int:
    """Writes what a person reads for a keyword of a section of the scenario's data, such as
    `types`, `terrain`, `qualities` or `nations`. That is the entry's `name`. With no such name,
    entry or section, it is the keyword in plain words: `horse-archers` gives `Horse archers`. A
    `name` that the bundled data does not have is never translated."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_state, c.c_int32)
def hm_card_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        unit: int,
        /) -> int:
    """Writes a unit's card as a JSON object: `unit`, `type`, `type_name`, and `stats`, a list of
    objects with `name`, `title`, `base`, `value` and `modifiers`. It fails as hm_stat_get() does,
    and takes memory from the scenario's allocator while it works."""


@bind(c.c_char_p, c.c_int32)
def hm_rule_set_name(index: int, /) -> bytes | None:
    """The name of a rule set, or NULL past the last. It lasts for ever."""


@bind(c.c_int32, c.POINTER(hm_catalog), c.c_char_p, c.POINTER(hm_load_options), c.POINTER(hm_error))
def hm_catalog_load(
        catalog: Pointer[hm_catalog],
        rules: bytes | None,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """Makes the catalogue of a rule set. The options' `overrides` may choose a period or add data,
    as a scenario would: `{period: napoleonic}`."""


@bind(c.c_int32, c.POINTER(hm_catalog), hm_scenario)
def hm_scenario_catalog(catalog: Pointer[hm_catalog], scenario: hm_scenario | None, /) -> int:
    """Makes the catalogue of a scenario: its rule set's, under its period and its own `data`, with
    the options that it has chosen and its own house rules."""


@bind(None, hm_catalog)
def hm_catalog_free(catalog: hm_catalog | None, /) -> None:
    """Frees a catalogue."""


@bind(c.c_int32, hm_catalog, c.c_char_p)
def hm_catalog_count(catalog: hm_catalog | None, section: bytes | None, /) -> int:
    """How many entries a section has; 0 if there is no such section. The sections are `types`,
    `terrain`, `qualities`, `nations`, `options` and any other map in the rule set's data, and the
    bundled `periods`, `armies` and `scenarios`. Under a period, `armies` has only that period's.
    `house-rules` has those that come with the data; `rolls` and `stats`, what one may bear on."""


@bind(c.c_int32, c.POINTER(hm_catalog_entry), hm_catalog, c.c_char_p, c.c_int32)
def hm_catalog_get(
        entry: Pointer[hm_catalog_entry],
        catalog: hm_catalog | None,
        section: bytes | None,
        index: int,
        /) -> int:
    """Fetches an entry. They come in order of name, but for house rules, rolls and stats."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_catalog, c.c_char_p)
def hm_catalog_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        catalog: hm_catalog | None,
        section: bytes | None,
        /) -> int:
    """Writes a section as a JSON list of objects, each with its `name`, `title` and `data`."""


@bind(
        c.c_int32,
        c.POINTER(hm_file_info),
        c.c_char_p,
        c.POINTER(hm_load_options),
        c.POINTER(hm_error))
def hm_check_file(
        info: Pointer[hm_file_info],
        name: bytes | None,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """Checks a scenario, an army list or a data file, by its bundled name or its path, and prices
    an army. The options' `report` hears of every problem. info, which may be NULL, is filled even
    if there are problems, so that an army over its points still has its price. A save gives
    HM_ERROR_UNAVAILABLE: check it by opening it."""


@bind(
        c.c_int32,
        c.POINTER(hm_file_info),
        c.c_char_p,
        c.c_int32,
        c.POINTER(hm_load_options),
        c.POINTER(hm_error))
def hm_check_bytes(
        info: Pointer[hm_file_info],
        bytes: bytes | None,
        length: int,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """The same for length bytes of memory. No file is read unless the options give a reader."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_state, c.c_int32)
def hm_survivors_text(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        side: int,
        /) -> int:
    """Writes what is left of a side as an army list, for the `army` of its next battle: every unit
    that is not lost, with its id, its keys as it was listed, and the attributes that the scenario's
    `carry-over` names. HM_ERROR_UNAVAILABLE if none is left, or the rules have no army lists;
    HM_ERROR_SECRET for a view that hides anything."""


@bind(c.c_int32, c.POINTER(c.c_uint8), c.c_int32, hm_scenario, c.POINTER(hm_action))
def hm_action_encode(
        bytes: Pointer[c.c_uint8],
        capacity: int,
        scenario: hm_scenario | None,
        action: Pointer[hm_action],
        /) -> int:
    """Writes as much of an action as fits, and returns its whole length."""


@bind(
        c.c_int32,
        c.POINTER(hm_action),
        hm_scenario,
        c.POINTER(c.c_uint8),
        c.c_int32,
        c.POINTER(hm_error))
def hm_action_decode(
        action: Pointer[hm_action],
        scenario: hm_scenario | None,
        bytes: Pointer[c.c_uint8],
        length: int,
        error: Pointer[hm_error],
        /) -> int:
    """Reads exactly length bytes as a well-formed action of the scenario. Whether it is legal, and
    whether its sender may speak for its `actor`, are still to be judged."""


@bind(c.c_int32, c.POINTER(c.c_uint8), c.c_int32, hm_state)
def hm_state_encode(bytes: Pointer[c.c_uint8], capacity: int, state: hm_state | None, /) -> int:
    """Writes as much of a state or a view as fits, and returns its whole length."""


@bind(c.c_int32, hm_state, c.POINTER(c.c_uint8), c.c_int32, c.POINTER(hm_error))
def hm_state_decode(
        state: hm_state | None,
        bytes: Pointer[c.c_uint8],
        length: int,
        error: Pointer[hm_error],
        /) -> int:
    """Overwrites a state with the one in exactly length bytes, if that is sound."""


@bind(c.c_int32, c.POINTER(hm_env), hm_scenario, c.c_int32)
def hm_env_new(env: Pointer[hm_env], scenario: hm_scenario | None, games: int, /) -> int:
    """Makes one, and resets it with seed 0. With no games it still describes a host's states."""


@bind(None, hm_env)
def hm_env_free(env: hm_env | None, /) -> None:
    """Frees an environment."""


@bind(c.c_int32, c.POINTER(hm_env_info), hm_env)
def hm_env_describe(info: Pointer[hm_env_info], env: hm_env | None, /) -> int:
    """Fetches the sizes."""


@bind(c.c_char_p, hm_env, c.c_int32, c.c_int32)
def hm_env_name(env: hm_env | None, list: int, index: int, /) -> bytes | None:
    """A name from one of those lists, lent by the environment; NULL past the last."""


@bind(c.c_int32, c.POINTER(c.c_int16), c.c_int32, hm_env, hm_state, c.c_int32)
def hm_env_observe(
        observation: Pointer[c.c_int16],
        capacity: int,
        env: hm_env | None,
        state: hm_state | None,
        viewer: int,
        /) -> int:
    """Writes the observation of any viewer that hm_state_view() accepts, and returns its length."""


@bind(c.c_int32, c.POINTER(c.c_uint8), c.c_int32, hm_env, hm_state)
def hm_env_mask(
        mask: Pointer[c.c_uint8],
        capacity: int,
        env: hm_env | None,
        state: hm_state | None,
        /) -> int:
    """Writes 1 at the index of each of hm_legal()'s actions and 0 elsewhere, and returns the mask's
    length. It is all 0 unless a side is to act."""


@bind(c.c_int32, c.POINTER(c.c_int32), c.c_int32, hm_env, hm_state)
def hm_env_features(
        features: Pointer[c.c_int32],
        capacity: int,
        env: hm_env | None,
        state: hm_state | None,
        /) -> int:
    """Writes a row of features for each of those actions, in their order, and returns the length of
    all the rows. That and capacity count integers."""


@bind(c.c_int32, hm_env, hm_state, c.POINTER(hm_action))
def hm_env_index(env: hm_env | None, state: hm_state | None, action: Pointer[hm_action], /) -> int:
    """The index of a side's action. HM_ERROR_UNAVAILABLE if it has none: a die, an umpire's edit,
    or in free measure an action that is not listed."""


@bind(c.c_int32, c.POINTER(hm_action), hm_env, hm_state, c.c_int32)
def hm_env_action(
        action: Pointer[hm_action],
        env: hm_env | None,
        state: hm_state | None,
        index: int,
        /) -> int:
    """Gives the action with an index, legal or not, for the side to act. HM_ERROR_UNAVAILABLE if no
    side is to act, or in free measure if the list is not so long."""


@bind(c.c_int32, c.POINTER(hm_env_arrays), hm_env, hm_state, c.c_uint64, c.c_uint64)
def hm_env_reset(
        arrays: Pointer[hm_env_arrays],
        env: hm_env | None,
        start: hm_state | None,
        seed: int,
        first_stream: int,
        /) -> int:
    """Starts every game, now and whenever it has ended, from start, or from the opening if that is
    NULL. It rolls dice until a side is to act, and fills arrays. Game n takes its dice from stream
    `first_stream + n` of seed, so how a batch is divided among threads changes nothing. If dice
    alone end a game, its actor is HM_NOBODY, and the next step ignores its action."""


@bind(c.c_int32, c.POINTER(hm_env_arrays), hm_env, c.POINTER(c.c_int32), c.POINTER(hm_error))
def hm_env_step(
        arrays: Pointer[hm_env_arrays],
        env: hm_env | None,
        actions: Pointer[c.c_int32],
        error: Pointer[hm_error],
        /) -> int:
    """Plays in each game the action whose index is in actions, rolls the dice that follow, starts
    afresh those that have ended, and fills arrays. If any action is not legal, it gives
    HM_ERROR_ILLEGAL and no game moves."""


@bind(hm_state, hm_env, c.c_int32)
def hm_env_state(env: hm_env | None, game: int, /) -> hm_state:
    """Lends the whole state of a game, which each step changes; NULL if there is no such game."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        c.c_char_p,
        c.POINTER(hm_make_options),
        c.POINTER(hm_error))
def hm_scenario_make(
        buffer: Pointer[c.c_char],
        capacity: int,
        rules: bytes | None,
        options: Pointer[hm_make_options],
        error: Pointer[hm_error],
        /) -> int:
    """Writes a new scenario for a rule set, ready for hm_scenario_parse(). In one version of the
    library, the same arguments give the same text on every platform. HM_ERROR_UNAVAILABLE if the
    rule set is not one of battles, and HM_ERROR_INVALID for a name that is unknown or points that
    are out of range."""


@bind(c.c_int32, c.POINTER(hm_record), hm_scenario)
def hm_record_new(record: Pointer[hm_record], scenario: hm_scenario | None, /) -> int:
    """Begins a record at the scenario's opening position."""


@bind(None, hm_record)
def hm_record_free(record: hm_record | None, /) -> None:
    """Frees a record. It does nothing to one that hm_record_subgame() has lent."""


@bind(hm_state, hm_record)
def hm_record_state(record: hm_record | None, /) -> hm_state:
    """Lends the present position, or NULL for NULL. It is the same handle for as long as the record
    lasts, and changes as the record does."""


@bind(c.c_int32, c.POINTER(hm_record_info), hm_record)
def hm_record_describe(info: Pointer[hm_record_info], record: hm_record | None, /) -> int:
    """Fetches those facts."""


@bind(c.c_int32, hm_record, c.c_uint64)
def hm_record_set_seed(record: hm_record | None, seed: int, /) -> int:
    """Gives a record a seed, which its saves keep."""


@bind(c.c_int32, hm_record, c.c_uint32)
def hm_record_set_policy(record: hm_record | None, flags: int, /) -> int:
    """Sets the terms of play, which saves keep and a game within the game inherits: at most one of
    HM_RECORD_GUARDED_UNDO and HM_RECORD_NO_UNDO, with or without HM_RECORD_KEYED_DICE. A record
    begins with none."""


@bind(c.c_int32, c.POINTER(hm_rng), hm_record)
def hm_record_rng(rng: Pointer[hm_rng], record: hm_record | None, /) -> int:
    """Starts the generator for the next action, which is the seed's stream of the present step, or
    under HM_RECORD_KEYED_DICE that of the die that is due. Give it to hm_roll() or hm_bot_choose(),
    and a resumed game goes on as the unbroken one would. HM_ERROR_UNAVAILABLE without a seed."""


@bind(c.c_int32, hm_record, c.c_char_p)
def hm_record_set_notes(record: hm_record | None, notes: bytes | None, /) -> int:
    """Copies text of the host's own, such as who is playing, to be kept in saves. It must be UTF-8
    with no control code but line breaks."""


@bind(c.c_int32, hm_record, c.POINTER(hm_action), hm_events, c.POINTER(hm_error))
def hm_record_apply(
        record: hm_record | None,
        action: Pointer[hm_action],
        events: hm_events | None,
        error: Pointer[hm_error],
        /) -> int:
    """As hm_apply(), on the present position. Whatever could have been redone is forgotten."""


@bind(c.c_int32, c.POINTER(c.c_uint64), hm_record, c.c_int32)
def hm_record_stamp(stamp: Pointer[c.c_uint64], record: hm_record | None, viewer: int, /) -> int:
    """Gives the number that ties an action to the position that viewer sees. It is the hash of that
    view, unless the viewer has already seen an action taken from the same view; then it is a new
    number each time. Steps that are hidden from the viewer do not change it."""


@bind(c.c_int32, hm_record, c.c_int32, c.c_uint64, c.POINTER(hm_error))
def hm_record_check_stamp(
        record: hm_record | None,
        viewer: int,
        stamp: int,
        error: Pointer[hm_error],
        /) -> int:
    """HM_OK if that is still the viewer's stamp, and otherwise HM_ERROR_ILLEGAL. Ask before
    applying an action that came with one, and a doubled click or a resent packet does nothing."""


@bind(c.c_int32, hm_record)
def hm_record_undo(record: hm_record | None, /) -> int:
    """Goes back one step, as hm_record_seek() would. HM_ERROR_UNAVAILABLE at the first."""


@bind(c.c_int32, hm_record, hm_events)
def hm_record_redo(record: hm_record | None, events: hm_events | None, /) -> int:
    """Goes forward one step, and tells events, which may be NULL. HM_ERROR_UNAVAILABLE at the
    last."""


@bind(c.c_int32, hm_record, c.c_int32)
def hm_record_seek(record: hm_record | None, step: int, /) -> int:
    """Goes to any step from the first to the last. However long the game, this replays at most 64
    actions, and allocates nothing, besides what hm_record_crossings() needs under
    HM_RECORD_GUARDED_UNDO. HM_ERROR_ILLEGAL if the record's policy forbids it."""


@bind(c.c_int32, hm_record, c.c_int32, c.POINTER(hm_error))
def hm_record_check_seek(record: hm_record | None, step: int, error: Pointer[hm_error], /) -> int:
    """Says whether hm_record_seek() would go to step, and if not, why."""


@bind(c.c_int32, c.POINTER(hm_action), hm_record, c.c_int32)
def hm_record_action(action: Pointer[hm_action], record: hm_record | None, step: int, /) -> int:
    """Fetches the action that was taken at step, and led to the next."""


@bind(c.c_int32, hm_state, hm_events, hm_record, c.c_int32)
def hm_record_recall(
        state: hm_state | None,
        events: hm_events | None,
        record: hm_record | None,
        step: int,
        /) -> int:
    """Overwrites state with the position at step, and events with those of the action that led to
    it, without moving the record. Either may be NULL."""


@bind(c.c_int32, hm_record, c.c_int32)
def hm_record_crossings(record: hm_record | None, step: int, /) -> int:
    """The `HM_CROSSES_` bits of the actions between an earlier step and the present one, or a
    negative hm_status."""


@bind(c.c_int32, c.POINTER(hm_record), hm_record, c.c_int32)
def hm_record_view(view: Pointer[hm_record], record: hm_record | None, viewer: int, /) -> int:
    """Makes a new record of what viewer may know, up to the present step. It never has the seed,
    the notes, a sub-game or another side's standing orders. In a game with secrets a side's or a
    spectator's holds the present view and the actions that the viewer witnessed, numbered afresh.
    It can be read and saved, but a call that would have to replay it gives HM_ERROR_SECRET."""


@bind(c.c_int32, c.POINTER(hm_loss), hm_record, c.c_int32, c.c_int32)
def hm_record_loss(
        loss: Pointer[hm_loss],
        record: hm_record | None,
        viewer: int,
        unit: int,
        /) -> int:
    """Fetches what viewer knows of how a unit left play. HM_ERROR_UNAVAILABLE if it has not, and
    HM_ERROR_SECRET if it is hidden."""


@bind(c.c_int32, hm_events, hm_record, c.c_int32)
def hm_record_summary(events: hm_events | None, record: hm_record | None, viewer: int, /) -> int:
    """Overwrites events with a summary of what viewer has seen up to the present step: for each
    side its losses and attacks, and then what each of its units did, and how it left play. This
    replays the whole record. docs/queries.md lists the messages."""


@bind(c.c_int32, hm_record, c.c_int32, c.c_char_p, c.POINTER(hm_error))
def hm_record_set_orders(
        record: hm_record | None,
        side: int,
        text: bytes | None,
        error: Pointer[hm_error],
        /) -> int:
    """Replaces a side's standing orders, by which a match answers for it when a person would
    otherwise be interrupted. Each line is `always|never|bot|ask DECISION [for UNIT]`, such as
    `never evade for hussars` or `bot any`. They are saved with the record, and undo leaves them. An
    error has the line at fault, and changes nothing."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_record, c.c_int32)
def hm_record_orders(
        buffer: Pointer[c.c_char],
        capacity: int,
        record: hm_record | None,
        side: int,
        /) -> int:
    """Writes a side's standing orders, one to a line."""


@bind(c.c_char_p, hm_scenario, c.c_int32)
def hm_decision_name(scenario: hm_scenario | None, index: int, /) -> bytes | None:
    """Decision index of those that standing orders can name under a scenario's rules, or NULL past
    the last. The first is `any`."""


@bind(c.c_int32, c.POINTER(hm_record), hm_record, c.POINTER(hm_error))
def hm_record_subgame(
        subgame: Pointer[hm_record],
        record: hm_record | None,
        error: Pointer[hm_error],
        /) -> int:
    """Lends the record of the game that the present position awaits (see hm_subgame_text()), and
    begins it if need be, with a seed drawn from this record's. It is saved with this record, and
    lasts until an action or a report is next applied to this one, or another such game is begun.
    HM_ERROR_UNAVAILABLE if none is awaited."""


@bind(c.c_int32, hm_record, c.POINTER(hm_error))
def hm_record_report(record: hm_record | None, error: Pointer[hm_error], /) -> int:
    """Once that game is over, applies all the actions that report it, and frees its record.
    hm_record_recall() gives their events."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_record)
def hm_record_text(buffer: Pointer[c.c_char], capacity: int, record: hm_record | None, /) -> int:
    """Writes a save as YAML. HM_ERROR_BUDGET if it would be too large to load again."""


@bind(c.c_int32, hm_record, c.c_char_p, c.POINTER(hm_error))
def hm_record_save(
        record: hm_record | None,
        path: bytes | None,
        error: Pointer[hm_error],
        /) -> int:
    """Writes a save to a file. Whatever goes wrong, the file is either the old one or the new."""


@bind(c.c_int32, hm_record, c.c_char_p, c.POINTER(hm_error))
def hm_record_keep(
        record: hm_record | None,
        path: bytes | None,
        error: Pointer[hm_error],
        /) -> int:
    """As hm_record_save(), for a host that saves to one path after every action. Past 2,000 steps
    it adds only what has changed to the end of the file, so the cost does not grow with the game.
    Call hm_record_save() on leaving, to store the last position itself."""


@bind(c.c_int32, c.POINTER(hm_record), c.c_char_p, c.POINTER(hm_load_options), c.POINTER(hm_error))
def hm_record_load(
        record: Pointer[hm_record],
        name: bytes | None,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """Resumes the save at a path, or begins a record of the scenario at that path or of that
    bundled name. A save reads no other file, and takes no `overrides`."""


@bind(
        c.c_int32,
        c.POINTER(hm_record),
        c.c_char_p,
        c.c_int32,
        c.POINTER(hm_load_options),
        c.POINTER(hm_error))
def hm_record_parse(
        record: Pointer[hm_record],
        bytes: bytes | None,
        length: int,
        options: Pointer[hm_load_options],
        error: Pointer[hm_error],
        /) -> int:
    """The same from length bytes of memory, under the terms of hm_scenario_parse()."""


@bind(c.c_int32, c.POINTER(hm_record), hm_record, c.POINTER(hm_error))
def hm_record_verify(
        agreed: Pointer[hm_record],
        record: hm_record | None,
        error: Pointer[hm_error],
        /) -> int:
    """Says whether the actions of the save that was loaded led to its stored position. If not, the
    record began afresh from that position, and this gives HM_ERROR_INVALID with the first step that
    disagrees. agreed, which may be NULL, is lent a record of the steps before that one, or record
    itself if all is well."""


@bind(c.c_int32, hm_record, c.c_int32, c.POINTER(hm_error))
def hm_record_verify_for(record: hm_record | None, viewer: int, error: Pointer[hm_error], /) -> int:
    """The same, with an error that viewer may be shown. That of hm_record_verify() quotes an action
    or a value, which may be a secret."""


@bind(c.c_int32, c.POINTER(hm_match), hm_scenario, c.POINTER(hm_match_options), c.POINTER(hm_error))
def hm_match_new(
        match: Pointer[hm_match],
        scenario: hm_scenario | None,
        options: Pointer[hm_match_options],
        error: Pointer[hm_error],
        /) -> int:
    """Begins a match that keeps no history, and so costs little more than bare states do."""


@bind(c.c_int32, c.POINTER(hm_match), hm_record, c.POINTER(hm_match_options), c.POINTER(hm_error))
def hm_match_resume(
        match: Pointer[hm_match],
        record: hm_record | None,
        options: Pointer[hm_match_options],
        error: Pointer[hm_error],
        /) -> int:
    """Begins a match from the present position of a record, which keeps its history for undo and
    saves. If it succeeds the record is the match's to free, and hm_match_record() lends it."""


@bind(None, hm_match)
def hm_match_free(match: hm_match | None, /) -> None:
    """Frees a match."""


@bind(hm_state, hm_match)
def hm_match_state(match: hm_match | None, /) -> hm_state:
    """Lends the whole position of the game in hand, or NULL for NULL. A game within the game has a
    handle and a scenario of its own, which last until it is reported."""


@bind(hm_record, hm_match, c.c_int32)
def hm_match_record(match: hm_match | None, depth: int, /) -> hm_record:
    """Lends the record of the outermost game for a depth of 0, of the game within it for 1, and so
    on; or NULL if there is none. Save the outermost, which holds the others. Only that of the game
    in hand may be sought in or played on."""


@bind(c.c_int32, c.POINTER(hm_match_info), hm_match)
def hm_match_describe(info: Pointer[hm_match_info], match: hm_match | None, /) -> int:
    """Fetches those facts."""


@bind(c.c_int32, hm_match)
def hm_match_awaits(match: hm_match | None, /) -> int:
    """An `HM_AWAITS_` constant. Whatever a later version adds is a case for hm_match_step()."""


@bind(c.c_int32, hm_match, c.POINTER(hm_action), hm_events, c.POINTER(hm_error))
def hm_match_apply(
        match: hm_match | None,
        action: Pointer[hm_action],
        events: hm_events | None,
        error: Pointer[hm_error],
        /) -> int:
    """As hm_apply(), on the game in hand."""


@bind(c.c_int32, hm_match, hm_events, c.POINTER(hm_error))
def hm_match_step(
        match: hm_match | None,
        events: hm_events | None,
        error: Pointer[hm_error],
        /) -> int:
    """Does the one thing that is awaited. Where that is the host, it rolls the die, or lets
    `greedy` stand in for the person. events may be NULL, and is otherwise for the game in hand;
    going into a game or out of one only empties it, and hm_record_recall() has the events of a
    report. HM_ERROR_UNAVAILABLE if nothing is awaited."""


@bind(c.c_int32, hm_match, c.POINTER(hm_error))
def hm_match_run(match: hm_match | None, error: Pointer[hm_error], /) -> int:
    """Takes steps until the host or nothing is awaited. A failure keeps the steps before it."""


@bind(c.c_int32, hm_match, c.c_int32)
def hm_match_think(match: hm_match | None, work: int, /) -> int:
    """As hm_bot_think(), for the bot or the stand-in of the side to act, so that a host can keep
    its frame rate. It plays nothing: hm_match_step() finishes the thought and acts on it. Returns 0
    if there is no choice to think about."""


@bind(c.c_int32, c.POINTER(hm_hint), hm_match, c.c_int32)
def hm_match_hint(hint: Pointer[hm_hint], match: hm_match | None, index: int, /) -> int:
    """As hm_bot_hint(), of that thought. HM_ERROR_UNAVAILABLE if none has begun in this
    position."""


@bind(hm_bot, hm_match, c.c_int32)
def hm_match_bot(match: hm_match | None, side: int, /) -> hm_bot:
    """Lends the bot that plays a side of the game in hand, or stands in for it, so that it can be
    given weights; NULL if there is no such side. It lasts as long as that game is in hand. This
    ends any thought that hm_match_think() began."""


@bind(c.c_int32, hm_match)
def hm_match_undo_step(match: hm_match | None, /) -> int:
    """Where an undo should go: the latest earlier step of the game in hand that awaited the host.
    Ask hm_record_crossings() about it, and go there by hm_record_seek(). HM_ERROR_UNAVAILABLE if
    there is none."""


@bind(c.c_int32, hm_match)
def hm_match_redo_step(match: hm_match | None, /) -> int:
    """The same for a redo: the next such step, or else the last."""


@bind(c.c_int32, c.POINTER(hm_odds), hm_scenario)
def hm_odds_new(odds: Pointer[hm_odds], scenario: hm_scenario | None, /) -> int:
    """Makes an empty list for games of a scenario."""


@bind(None, hm_odds)
def hm_odds_free(odds: hm_odds | None, /) -> None:
    """Frees a list."""


@bind(
        c.c_int32,
        hm_odds,
        hm_state,
        c.POINTER(hm_action),
        c.POINTER(hm_odds_options),
        c.POINTER(hm_error))
def hm_odds_find(
        odds: hm_odds | None,
        state: hm_state | None,
        action: Pointer[hm_action],
        options: Pointer[hm_odds_options],
        error: Pointer[hm_error],
        /) -> int:
    """Fills odds with the outcomes of action, up to the next decision by a player or the end of the
    game. With a NULL action it gives those of the roll that is due. An action that leads to no die
    has one outcome. An estimate plays each guess on to the end of the turn: the viewer passes
    wherever it may, and other choices are the `greedy` bot's. Its outcomes are the different
    courses that the viewer would see, the likeliest first. It depends on nothing but the view, the
    action and `guesses`. It fails as hm_apply() does, so a view with no `guesses` may get
    HM_ERROR_SECRET; or with HM_ERROR_BUDGET; or with HM_ERROR_UNAVAILABLE if there is neither
    action nor roll. After a failure the list is empty."""


@bind(c.c_int32, hm_odds)
def hm_odds_count(odds: hm_odds | None, /) -> int:
    """How many outcomes there are. Those of low faces come first, on every platform."""


@bind(c.c_int32, c.POINTER(hm_outcome), hm_odds, c.c_int32)
def hm_odds_get(outcome: Pointer[hm_outcome], odds: hm_odds | None, index: int, /) -> int:
    """Fetches one."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_odds, c.c_int32)
def hm_odds_summary(
        buffer: Pointer[c.c_char],
        capacity: int,
        odds: hm_odds | None,
        index: int,
        /) -> int:
    """Writes one line of English that is true of every way of rolling an outcome."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_odds, c.c_int32, c.POINTER(hm_language))
def hm_odds_summary_in(
        buffer: Pointer[c.c_char],
        capacity: int,
        odds: hm_odds | None,
        index: int,
        language: Pointer[hm_language],
        /) -> int:
    """The same in a language."""


@bind(c.c_int32, hm_events, hm_odds, c.c_int32)
def hm_odds_events(events: hm_events | None, odds: hm_odds | None, index: int, /) -> int:
    """Empties events and fills it with the parts of that line, to translate or to draw."""


@bind(c.c_int32, hm_state, hm_odds, c.c_int32)
def hm_odds_state(state: hm_state | None, odds: hm_odds | None, index: int, /) -> int:
    """Overwrites state with the one that an outcome leaves; for an estimate, with the whole state
    that the first such guess left."""


@bind(c.c_int32, hm_events, hm_odds)
def hm_odds_factors(events: hm_events | None, odds: hm_odds | None, /) -> int:
    """Does what hm_roll_factors() would do at the first die. HM_ERROR_UNAVAILABLE without one. For
    an estimate it states what was assumed, and where the guesses put hidden units."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_odds)
def hm_odds_json(buffer: Pointer[c.c_char], capacity: int, odds: hm_odds | None, /) -> int:
    """Writes the outcomes as a JSON list of objects, each with its `probability` (`\"1/6\"`),
    `exact`, `percent` and `summary`, and `\"estimate\": true` if it is one."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_state, c.POINTER(hm_text_options))
def hm_state_text(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        options: Pointer[hm_text_options],
        /) -> int:
    """Writes a position as lines for a terminal: the turn, a picture of the table, its legend, and
    each side's units with where they stand."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        hm_state,
        c.POINTER(hm_text_options),
        c.POINTER(hm_language))
def hm_state_text_in(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        options: Pointer[hm_text_options],
        language: Pointer[hm_language],
        /) -> int:
    """The same in a language."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_state, hm_events, c.POINTER(hm_svg_options))
def hm_state_svg(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        events: hm_events | None,
        options: Pointer[hm_svg_options],
        /) -> int:
    """Draws a position as an SVG picture with a legend, one element to a line. events, which may be
    NULL, adds an arrow for each move and attack in it."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        hm_state,
        hm_events,
        c.POINTER(hm_svg_options),
        c.POINTER(hm_language))
def hm_state_svg_in(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        events: hm_events | None,
        options: Pointer[hm_svg_options],
        language: Pointer[hm_language],
        /) -> int:
    """The same in a language."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_events, c.POINTER(hm_language))
def hm_events_story(
        buffer: Pointer[c.c_char],
        capacity: int,
        events: hm_events | None,
        language: Pointer[hm_language],
        /) -> int:
    """Narrates events, a line to each: a phase as a heading, the working of a roll indented with
    its dice on one line, and a run of like events as one."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        hm_record,
        c.c_int32,
        c.c_int32,
        c.POINTER(hm_language))
def hm_record_story(
        buffer: Pointer[c.c_char],
        capacity: int,
        record: hm_record | None,
        viewer: int,
        step: int,
        language: Pointer[hm_language],
        /) -> int:
    """Narrates likewise what viewer saw of a record, from step to the present. The record of a view
    has no events, so its actions are listed."""


@bind(
        c.c_int32,
        c.POINTER(c.c_char),
        c.c_int32,
        hm_record,
        c.c_int32,
        c.POINTER(hm_svg_options),
        c.POINTER(hm_language))
def hm_record_svg(
        buffer: Pointer[c.c_char],
        capacity: int,
        record: hm_record | None,
        viewer: int,
        options: Pointer[hm_svg_options],
        language: Pointer[hm_language],
        /) -> int:
    """Draws a record's present position as viewer sees it, with the last arrows that they saw."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_record, c.c_int32, c.POINTER(hm_language))
def hm_record_html(
        buffer: Pointer[c.c_char],
        capacity: int,
        record: hm_record | None,
        viewer: int,
        language: Pointer[hm_language],
        /) -> int:
    """Writes a web page that steps through all that viewer saw of a record, up to the present, and
    needs no other file. Measuring it costs as much as writing it, so offer a large buffer. After
    HM_ERROR_MEMORY the buffer may have been emptied."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_state, c.POINTER(hm_action), c.c_int32)
def hm_state_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        state: hm_state | None,
        legal: Pointer[hm_action],
        count: int,
        /) -> int:
    """Writes a position as a JSON object. Its key `legal` holds the texts of the count actions in
    legal, which are what hm_legal() listed; if legal is NULL the key is left out."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_record, c.c_int32)
def hm_record_losses_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        record: hm_record | None,
        viewer: int,
        /) -> int:
    """Writes as a JSON list the units that viewer knows to have left play, with when and why."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_events, c.c_int32, hm_state)
def hm_event_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        events: hm_events | None,
        index: int,
        state: hm_state | None,
        /) -> int:
    """Writes one event as a JSON object. state, any of the same scenario, supplies only names."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_message))
def hm_message_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        message: Pointer[hm_message],
        /) -> int:
    """Writes a message as a JSON object: its `key`, its English `message` and its typed `args`."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.POINTER(hm_error))
def hm_error_json(buffer: Pointer[c.c_char], capacity: int, error: Pointer[hm_error], /) -> int:
    """Writes an error as a JSON object: its key as `rule`, its `message` and `args`, and its place
    in a file if it has one."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, c.c_char_p)
def hm_string_json(buffer: Pointer[c.c_char], capacity: int, text: bytes | None, /) -> int:
    """Writes any text as a string in double quotes that is valid in both JSON and YAML."""


@bind(c.c_int32, c.POINTER(hm_point), c.c_int32, hm_state, c.c_int32)
def hm_reach_outline(
        points: Pointer[hm_point],
        capacity: int,
        state: hm_state | None,
        unit: int,
        /) -> int:
    """Lists the outline of the ground that a unit's centre can reach with a move now, and returns
    how many points it has: 0 if the unit cannot move. It is approximate; hm_check() has the last
    word."""


@bind(c.c_int32, c.POINTER(hm_point), c.c_int32, hm_state, c.c_int32)
def hm_fire_outline(
        points: Pointer[hm_point],
        capacity: int,
        state: hm_state | None,
        unit: int,
        /) -> int:
    """Lists the outline of a unit's arc of fire at full range, whatever stands in it, and returns
    how many points it has: 0 if the unit has no attack at a distance."""


@bind(c.c_int32, c.POINTER(hm_sight), hm_state, c.c_int32, c.c_int32, c.c_int32)
def hm_sight_get(
        sight: Pointer[hm_sight],
        state: hm_state | None,
        unit: int,
        x: int,
        y: int,
        /) -> int:
    """Traces the line of fire from a unit to the point (x, y); on a grid, to the place there."""


@bind(c.c_int32, c.POINTER(hm_action), hm_state, c.POINTER(hm_action), c.POINTER(hm_error))
def hm_nearest(
        action: Pointer[hm_action],
        state: hm_state | None,
        wanted: Pointer[hm_action],
        error: Pointer[hm_error],
        /) -> int:
    """Finds the legal action most like wanted: the same verb and units, with its point, place or
    distance as near as the rules allow. Its point is never farther off than that of such an action
    in the legal list. HM_ERROR_ILLEGAL, with the reason, if there is none."""


@bind(
        c.c_int32,
        c.POINTER(hm_action),
        hm_events,
        hm_state,
        c.POINTER(hm_action),
        c.POINTER(hm_error))
def hm_route(
        first: Pointer[hm_action],
        events: hm_events | None,
        state: hm_state | None,
        wanted: Pointer[hm_action],
        error: Pointer[hm_error],
        /) -> int:
    """Plans a unit's quickest way to a far place while all others stand still, and returns how many
    turns it takes. wanted is the unit's `move` to that place or point, by any actor. events is
    overwritten with one HM_EVENT_MOVED for each turn's move, as far as it has room, with its path,
    and with the turn of the march as its `value`. A note follows if the route stops short
    (`route.no-nearer`), or has no moves, or cannot be begun now. first is the legal action that
    begins it: a move, or what must come before one, such as an activation. Its actor is HM_NOBODY
    if there is none now. Ask again after each, to go on. Either output may be NULL.
    HM_ERROR_ILLEGAL, with the reason, if the terrain leaves no way. It takes memory from the
    scenario's allocator while it works."""


@bind(c.c_int32, c.POINTER(hm_point), c.c_int32, hm_state)
def hm_path(points: Pointer[hm_point], capacity: int, state: hm_state | None, /) -> int:
    """Lists the path of the move that is waiting for the other side's reaction, and returns how
    many points it has: 0 if no move is waiting."""


@bind(c.c_int32, c.POINTER(c.c_int32), c.c_int32, hm_state, c.POINTER(hm_action))
def hm_path_stretches(
        distances: Pointer[c.c_int32],
        capacity: int,
        state: hm_state | None,
        reaction: Pointer[hm_action],
        /) -> int:
    """Lists the stretches of that path over which reaction is legal, whatever its own `distance`.
    Each stretch is two numbers, its first and last legal distance. Returns how many numbers."""


@bind(c.c_int32, c.POINTER(hm_state), hm_scenario)
def hm_state_new(state: Pointer[hm_state], scenario: hm_scenario | None, /) -> int:
    """Makes the scenario's opening position."""


@bind(c.c_int32, c.POINTER(hm_state), hm_state)
def hm_state_clone(state: Pointer[hm_state], source: hm_state | None, /) -> int:
    """Makes a new state equal to source."""


@bind(c.c_int32, hm_state, hm_state)
def hm_state_copy(state: hm_state | None, source: hm_state | None, /) -> int:
    """Overwrites a state with another of the same scenario. It allocates nothing."""


@bind(None, hm_state)
def hm_state_free(state: hm_state | None, /) -> None:
    """Frees a state."""


@bind(hm_scenario, hm_state)
def hm_state_scenario(state: hm_state | None, /) -> hm_scenario:
    """Lends the state's scenario."""


@bind(c.c_uint64, hm_state)
def hm_state_hash(state: hm_state | None, /) -> int:
    """A hash of the position that is the same on every platform; 0 for NULL."""


@bind(c.c_int32, hm_state, c.POINTER(hm_error))
def hm_state_verify(state: hm_state | None, error: Pointer[hm_error], /) -> int:
    """Checks a state against the invariants of its rules. No state that the library hands out fails
    this, so it serves tests and bug reports."""


@bind(c.c_int32, hm_state)
def hm_to_act(state: hm_state | None, /) -> int:
    """Who must act next: a side, HM_DICE, or HM_NOBODY when the game is over."""


@bind(c.c_int32, hm_state)
def hm_turn(state: hm_state | None, /) -> int:
    """The number of the turn, from 1. It is 0 during set-up."""


@bind(c.c_char_p, hm_state)
def hm_phase(state: hm_state | None, /) -> bytes | None:
    """The name of the phase, such as `move`."""


@bind(c.c_int32, c.POINTER(hm_prompt), hm_state)
def hm_prompt_get(prompt: Pointer[hm_prompt], state: hm_state | None, /) -> int:
    """Fetches the question. HM_ERROR_UNAVAILABLE once the game is over."""


@bind(c.c_int32, c.POINTER(hm_result), hm_state)
def hm_result_get(result: Pointer[hm_result], state: hm_state | None, /) -> int:
    """Fetches the result. HM_ERROR_UNAVAILABLE while the game goes on."""


@bind(c.c_int32, hm_state, hm_state, c.c_int32)
def hm_state_view(view: hm_state | None, state: hm_state | None, viewer: int, /) -> int:
    """Overwrites view, which may be state itself, with what viewer may know of state. The viewer is
    a side, HM_SPECTATOR or HM_UMPIRE. In a game without secrets a view is the state itself.
    Otherwise it can be described, hashed and drawn, and it lists and checks its own side's actions,
    but hm_apply() needs the whole state. The scenario is never a secret: whoever has a view can
    read all that its author wrote."""


@bind(c.c_int32, hm_state)
def hm_state_viewer(state: hm_state | None, /) -> int:
    """Whose view this is; HM_UMPIRE for a whole state."""


@bind(c.c_int32, hm_state, hm_state, c.POINTER(hm_rng))
def hm_state_guess(state: hm_state | None, view: hm_state | None, rng: Pointer[hm_rng], /) -> int:
    """Overwrites state with a whole state that agrees with view, and whose secrets are drawn at
    random. A bot can play on from it without cheating."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_state)
def hm_subgame_text(buffer: Pointer[c.c_char], capacity: int, state: hm_state | None, /) -> int:
    """Writes the scenario of the game within a game that this state is waiting for, such as a
    battle in a campaign. Play it like any other. HM_ERROR_UNAVAILABLE if none is awaited."""


@bind(c.c_int32, c.POINTER(hm_action), hm_state, hm_state, c.POINTER(hm_error))
def hm_subgame_report(
        action: Pointer[hm_action],
        state: hm_state | None,
        finished: hm_state | None,
        error: Pointer[hm_error],
        /) -> int:
    """Gives the next action that reports the end of that game, finished, to state. Apply it and
    call again, until HM_ERROR_UNAVAILABLE says that the report is complete."""


@bind(c.c_int32, c.POINTER(hm_table), hm_state)
def hm_table_get(table: Pointer[hm_table], state: hm_state | None, /) -> int:
    """Fetches the table."""


@bind(c.c_int32, c.POINTER(hm_side), hm_state, c.c_int32)
def hm_side_get(side: Pointer[hm_side], state: hm_state | None, index: int, /) -> int:
    """Fetches a side."""


@bind(c.c_int32, c.POINTER(hm_unit), hm_state, c.c_int32)
def hm_unit_get(unit: Pointer[hm_unit], state: hm_state | None, id: int, /) -> int:
    """Fetches a unit."""


@bind(c.c_int32, hm_scenario, c.c_char_p)
def hm_unit_find(scenario: hm_scenario | None, name: bytes | None, /) -> int:
    """The id of the unit of that name, or HM_NONE."""


@bind(c.c_int32, c.POINTER(hm_place), hm_state, c.c_int32)
def hm_place_get(place: Pointer[hm_place], state: hm_state | None, index: int, /) -> int:
    """Fetches a place."""


@bind(c.c_int32, hm_scenario, c.c_char_p)
def hm_place_find(scenario: hm_scenario | None, name: bytes | None, /) -> int:
    """The index of the place of that name, or HM_NONE."""


@bind(c.c_int32, c.POINTER(hm_link), hm_state, c.c_int32)
def hm_link_get(link: Pointer[hm_link], state: hm_state | None, index: int, /) -> int:
    """Fetches a link."""


@bind(c.c_int32, c.POINTER(hm_feature), hm_state, c.c_int32)
def hm_feature_get(feature: Pointer[hm_feature], state: hm_state | None, index: int, /) -> int:
    """Fetches a feature."""


@bind(c.c_int32, c.POINTER(hm_point), c.c_int32, hm_state, c.c_int32, c.c_int32)
def hm_outline(
        points: Pointer[hm_point],
        capacity: int,
        state: hm_state | None,
        object: int,
        index: int,
        /) -> int:
    """Lists the corners of a unit, a place, a feature or the table, and returns how many there are.
    A disc comes as a polygon. A unit on a grid or map has its place's outline."""


@bind(c.c_int32, hm_state, c.c_int32, c.c_int32)
def hm_attribute_count(state: hm_state | None, object: int, index: int, /) -> int:
    """How many attributes an object has. A view leaves out those that it does not know."""


@bind(c.c_int32, c.POINTER(hm_attribute), hm_state, c.c_int32, c.c_int32, c.c_int32)
def hm_attribute_get(
        attribute: Pointer[hm_attribute],
        state: hm_state | None,
        object: int,
        index: int,
        nth: int,
        /) -> int:
    """Fetches attribute number nth of an object."""


@bind(c.c_int32, c.POINTER(hm_attribute), hm_state, c.c_int32, c.c_int32, c.c_char_p)
def hm_attribute_find(
        attribute: Pointer[hm_attribute],
        state: hm_state | None,
        object: int,
        index: int,
        name: bytes | None,
        /) -> int:
    """Fetches an attribute by its name. HM_ERROR_UNAVAILABLE if the object has none such, and
    HM_ERROR_SECRET if this view does not know it."""


@bind(c.c_int32, c.POINTER(hm_tally), hm_match, c.POINTER(hm_tally_options))
def hm_tally_new(
        tally: Pointer[hm_tally],
        model: hm_match | None,
        options: Pointer[hm_tally_options],
        /) -> int:
    """Makes an empty tally for matches with the scenario and the players of model."""


@bind(None, hm_tally)
def hm_tally_free(tally: hm_tally | None, /) -> None:
    """Frees a tally."""


@bind(c.c_int32, hm_tally, hm_match, c.c_uint64)
def hm_tally_add(tally: hm_tally | None, match: hm_match | None, number: int, /) -> int:
    """Adds a match that is over, as game number of the batch. After HM_ERROR_MEMORY, here or in a
    merge, the rows may count some of what was to be added."""


@bind(c.c_int32, c.POINTER(hm_tally), c.c_char_p, c.c_int32, c.POINTER(hm_error))
def hm_tally_merge(
        tally: Pointer[hm_tally],
        bytes: bytes | None,
        length: int,
        error: Pointer[hm_error],
        /) -> int:
    """Adds what hm_tally_json() wrote of one part of a batch. Begin with a NULL tally, which the
    first part makes. HM_ERROR_INVALID if the text is no part, is of another batch, or has been
    added."""


@bind(c.c_int32, c.POINTER(hm_tally_info), hm_tally)
def hm_tally_describe(info: Pointer[hm_tally_info], tally: hm_tally | None, /) -> int:
    """Fetches those figures."""


@bind(c.c_int32, c.POINTER(hm_tally_row), hm_tally, c.c_int32)
def hm_tally_get(row: Pointer[hm_tally_row], tally: hm_tally | None, index: int, /) -> int:
    """Fetches a row. They are in order of side and name, so the endings come first. Past the last
    it gives HM_ERROR_ARGUMENT."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_tally)
def hm_tally_json(buffer: Pointer[c.c_char], capacity: int, tally: hm_tally | None, /) -> int:
    """Writes a tally as a JSON object, with the keys that docs/balance.md lists."""


@bind(c.c_int32, c.POINTER(hm_share), c.c_uint64, c.c_uint64)
def hm_share_get(share: Pointer[hm_share], halves: int, games: int, /) -> int:
    """Works one out. halves is twice the successes, so that a draw can count as half a win."""


@bind(c.c_int32, c.POINTER(hm_threats), hm_scenario)
def hm_threats_new(threats: Pointer[hm_threats], scenario: hm_scenario | None, /) -> int:
    """Makes an empty one for games of a scenario. HM_ERROR_UNAVAILABLE if its rules have no
    attacks."""


@bind(None, hm_threats)
def hm_threats_free(threats: hm_threats | None, /) -> None:
    """Frees one."""


@bind(c.c_int32, hm_threats, hm_state, c.POINTER(hm_threat_query), c.POINTER(hm_error))
def hm_threats_find(
        threats: hm_threats | None,
        state: hm_state | None,
        query: Pointer[hm_threat_query],
        error: Pointer[hm_error],
        /) -> int:
    """Finds the enemies that could attack, and returns how many there are. HM_ERROR_ILLEGAL, with
    the rule, if the unit could not stand there; HM_ERROR_SECRET for another's view. After a failure
    the answer is empty."""


@bind(c.c_int32, c.POINTER(hm_threat), hm_threats, c.c_int32)
def hm_threats_get(threat: Pointer[hm_threat], threats: hm_threats | None, index: int, /) -> int:
    """Fetches one that hm_threats_find() found. The most harmful come first."""


@bind(c.c_int32, hm_threats, hm_state, c.POINTER(hm_threat_query), c.POINTER(hm_error))
def hm_threats_survey(
        threats: hm_threats | None,
        state: hm_state | None,
        query: Pointer[hm_threat_query],
        error: Pointer[hm_error],
        /) -> int:
    """Asks the same of the whole table, and returns how many spots there are: every place in order,
    or on the plane the centres of squares `spacing` wide, in rows from the south-west. It fails as
    hm_threats_find() does, and with HM_ERROR_BUDGET for over 65,536 spots."""


@bind(c.c_int32, c.POINTER(hm_danger), hm_threats, c.c_int32)
def hm_threats_danger(danger: Pointer[hm_danger], threats: hm_threats | None, index: int, /) -> int:
    """Fetches a spot that hm_threats_survey() found."""


@bind(c.c_int32, c.POINTER(c.c_char), c.c_int32, hm_threats, hm_state)
def hm_threats_json(
        buffer: Pointer[c.c_char],
        capacity: int,
        threats: hm_threats | None,
        state: hm_state | None,
        /) -> int:
    """Writes the last answer as a JSON list, of threats or of spots. state lends the names."""
