-- Written by lib/bindings/generate.
return [==[
const char *hm_version(void);
typedef int32_t hm_status;
enum {
HM_OK = 0,
HM_ERROR_ARGUMENT = -1,
HM_ERROR_MEMORY = -2,
HM_ERROR_FILE = -3,
HM_ERROR_INVALID = -4,
HM_ERROR_ILLEGAL = -5,
HM_ERROR_SECRET = -6,
HM_ERROR_UNAVAILABLE = -7,
HM_ERROR_BUDGET = -8
};
typedef struct hm_scenario hm_scenario;
typedef struct hm_state hm_state;
enum {
HM_NOBODY = -1,
HM_DICE = -2,
HM_UMPIRE = -3,
HM_SPECTATOR = -4
};
enum {
HM_NONE = -1,
HM_MAX_SIDES = 16
};
enum {
HM_MILLIMETRE = 1000,
HM_INCH = 25400,
HM_DEGREE = 100,
HM_FULL_TURN = 36000
};
typedef struct hm_point {
int32_t x;
int32_t y;
} hm_point;
typedef struct hm_allocator {
uint32_t size;
void *(*allocate)(void *context, uint64_t bytes);
void (*release)(void *context, void *block);
void *context;
} hm_allocator;
enum {
HM_VALUE_NUMBER = 0,
HM_VALUE_SIGNED = 1,
HM_VALUE_FLAG = 2,
HM_VALUE_WORD = 3,
HM_VALUE_TEXT = 4,
HM_VALUE_SIDE = 5,
HM_VALUE_UNIT = 6,
HM_VALUE_PLACE = 7,
HM_VALUE_LENGTH = 8,
HM_VALUE_ANGLE = 9,
HM_VALUE_POINT = 10
};
typedef struct hm_message {
uint32_t size;
int32_t arg_count;
const char *key;
uint64_t storage[126];
} hm_message;
typedef struct hm_arg {
uint32_t size;
int32_t type;
const char *name;
const char *text;
int32_t number;
int32_t y;
} hm_arg;
hm_status hm_message_arg(hm_arg *arg, const hm_message *message, int32_t index);
int32_t hm_message_text(char *buffer, int32_t capacity, const hm_message *message);
int32_t hm_message_format(char *buffer, int32_t capacity, const hm_message *message,
const char *pattern);
typedef struct hm_phrase {
uint32_t size;
const char *key;
const char *use;
const char *args;
const char *english;
} hm_phrase;
int32_t hm_phrase_count(void);
hm_status hm_phrase_get(hm_phrase *phrase, int32_t index);
typedef struct hm_error {
uint32_t size;
hm_status status;
hm_message message;
int32_t line;
int32_t column;
char file[512];
char path[256];
} hm_error;
int32_t hm_error_text(char *buffer, int32_t capacity, const hm_error *error);
typedef struct hm_events hm_events;
enum {
HM_EVENT_NOTE = 0,
HM_EVENT_PHASE = 1,
HM_EVENT_DICE = 2,
HM_EVENT_MODIFIER = 3,
HM_EVENT_ROLLED = 4,
HM_EVENT_OUTCOME = 5,
HM_EVENT_ENTERED = 6,
HM_EVENT_MOVED = 7,
HM_EVENT_ATTACKED = 8,
HM_EVENT_CHANGED = 9,
HM_EVENT_REMOVED = 10,
HM_EVENT_FEATURE = 11,
HM_EVENT_ENDED = 12
};
typedef struct hm_event {
uint32_t size;
int32_t kind;
hm_message message;
int32_t group;
int32_t side;
int32_t unit;
int32_t target;
int32_t from;
int32_t place;
int32_t facing;
int32_t value;
} hm_event;
hm_status hm_events_new(hm_events **events, const hm_scenario *scenario);
void hm_events_free(hm_events *events);
const hm_scenario *hm_events_scenario(const hm_events *events);
int32_t hm_events_count(const hm_events *events);
hm_status hm_events_get(hm_event *event, const hm_events *events, int32_t index);
int32_t hm_events_path(hm_point *points, int32_t capacity, const hm_events *events,
int32_t index);
hm_status hm_events_view(hm_events *view, const hm_events *events, int32_t viewer);
hm_status hm_briefing(hm_events *events, const hm_state *state, int32_t object,
int32_t index);
typedef struct hm_action {
int32_t actor;
int32_t verb;
int32_t unit;
int32_t target;
int32_t place;
hm_point point;
int32_t facing;
int32_t distance;
int32_t count;
int32_t choice;
int32_t variant;
int32_t reserved[4];
} hm_action;
int32_t hm_legal(hm_action *actions, int32_t capacity, const hm_state *state);
int32_t hm_legal_for(hm_action *actions, int32_t capacity, const hm_state *state,
int32_t unit, int32_t verb);
hm_status hm_check(const hm_state *state, const hm_action *action, hm_error *error);
hm_status hm_apply(hm_state *next, const hm_state *state, const hm_action *action,
hm_events *events, hm_error *error);
int32_t hm_action_text(char *buffer, int32_t capacity, const hm_scenario *scenario,
const hm_action *action);
hm_status hm_action_parse(hm_action *action, const hm_state *state, const char *text,
hm_error *error);
enum {
HM_ROLE_NONE = 0,
HM_ROLE_UNIT = 1,
HM_ROLE_TARGET = 2,
HM_ROLE_PLACE = 3,
HM_ROLE_POINT = 4,
HM_ROLE_FACING = 5,
HM_ROLE_DISTANCE = 6,
HM_ROLE_COUNT = 7,
HM_ROLE_CHOICE = 8,
HM_ROLE_VARIANT = 9
};
enum {
HM_INTENT_OTHER = 0,
HM_INTENT_MOVE = 1,
HM_INTENT_ATTACK = 2,
HM_INTENT_PASS = 3,
HM_INTENT_ROLL = 4,
HM_INTENT_UMPIRE = 5,
HM_INTENT_RESIGN = 6
};
typedef struct hm_verb {
uint32_t size;
int32_t intent;
const char *name;
const char *usage;
const char *help;
int32_t role_count;
int32_t roles[9];
} hm_verb;
int32_t hm_verb_count(const hm_scenario *scenario);
hm_status hm_verb_get(hm_verb *verb, const hm_scenario *scenario, int32_t index);
int32_t hm_verb_find(const hm_scenario *scenario, const char *name);
const char *hm_verb_word(const hm_scenario *scenario, int32_t verb, int32_t role,
int32_t index);
typedef struct hm_rng {
uint64_t state[4];
} hm_rng;
void hm_rng_seed(hm_rng *rng, uint64_t seed);
void hm_rng_seed_stream(hm_rng *rng, uint64_t seed, uint64_t stream);
uint64_t hm_rng_next(hm_rng *rng);
uint32_t hm_rng_below(hm_rng *rng, uint32_t bound);
hm_status hm_roll(hm_action *action, const hm_state *state, hm_rng *rng);
hm_status hm_pick(hm_action *action, const hm_state *state, hm_rng *rng);
hm_status hm_play_out(uint64_t *decisions, hm_state *state, hm_rng *rng);
hm_status hm_roll_factors(hm_events *events, const hm_state *state);
enum {
HM_LOAD_WARNINGS = 1
};
typedef struct hm_load_options {
uint32_t size;
const hm_allocator *allocator;
hm_status (*read)(void *context, const char *path, const char **bytes, int32_t *length);
void (*report)(void *context, const hm_error *problem);
void *context;
const char *overrides;
const char *name;
uint32_t flags;
uint32_t reserved;
} hm_load_options;
int32_t hm_overrides_text(char *buffer, int32_t capacity, const char *const *settings,
int32_t count, hm_error *error);
hm_status hm_scenario_load(hm_scenario **scenario, const char *name,
const hm_load_options *options, hm_error *error);
hm_status hm_scenario_parse(hm_scenario **scenario, const char *bytes, int32_t length,
const hm_load_options *options, hm_error *error);
hm_scenario *hm_scenario_retain(const hm_scenario *scenario);
void hm_scenario_free(hm_scenario *scenario);
enum {
HM_SCENARIO_SAMPLED = 1,
HM_SCENARIO_SECRETS = 2,
HM_SCENARIO_UMPIRED = 4
};
typedef struct hm_scenario_info {
uint32_t size;
uint32_t flags;
const char *name;
const char *description;
const char *rules;
const char *period;
const char *meta;
uint64_t fingerprint;
int32_t side_count;
int32_t legal_limit;
int32_t state_bytes;
int32_t revision;
} hm_scenario_info;
hm_status hm_scenario_describe(hm_scenario_info *info, const hm_scenario *scenario);
int32_t hm_scenario_text(char *buffer, int32_t capacity, const hm_scenario *scenario);
int32_t hm_bundled_count(void);
int32_t hm_bundled_name(char *buffer, int32_t capacity, int32_t index);
typedef struct hm_bot hm_bot;
hm_status hm_bot_new(hm_bot **bot, const hm_scenario *scenario, const char *name,
hm_error *error);
hm_status hm_bot_load_weights(hm_bot *bot, const char *path, const hm_load_options *options,
hm_error *error);
void hm_bot_free(hm_bot *bot);
hm_status hm_bot_choose(hm_action *action, hm_bot *bot, const hm_state *state, hm_rng *rng);
hm_status hm_bot_start(hm_bot *bot, const hm_state *state, hm_rng *rng);
int32_t hm_bot_think(hm_bot *bot, int32_t work);
typedef struct hm_hint {
uint32_t size;
int32_t trials;
int32_t gain;
hm_action action;
} hm_hint;
hm_status hm_bot_hint(hm_hint *hint, const hm_bot *bot, int32_t index);
typedef struct hm_language {
uint32_t size;
const char *(*translate)(void *context, const char *key, const char *english, uint32_t count);
void *context;
} hm_language;
int32_t hm_message_text_in(char *buffer, int32_t capacity, const hm_message *message,
const hm_language *language);
int32_t hm_error_text_in(char *buffer, int32_t capacity, const hm_error *error,
const hm_language *language);
typedef struct hm_stat {
uint32_t size;
int32_t type;
const char *name;
int32_t base;
int32_t value;
} hm_stat;
hm_status hm_stat_get(hm_stat *stat, hm_events *modifiers, const hm_state *state,
int32_t unit, int32_t nth);
int32_t hm_title(char *buffer, int32_t capacity, const hm_scenario *scenario,
const char *section, const char *keyword, const hm_language *language);
int32_t hm_card_json(char *buffer, int32_t capacity, const hm_state *state, int32_t unit);
const char *hm_rule_set_name(int32_t index);
typedef struct hm_catalog hm_catalog;
hm_status hm_catalog_load(hm_catalog **catalog, const char *rules,
const hm_load_options *options, hm_error *error);
hm_status hm_scenario_catalog(hm_catalog **catalog, const hm_scenario *scenario);
void hm_catalog_free(hm_catalog *catalog);
typedef struct hm_catalog_entry {
uint32_t size;
const char *name;
const char *title;
const char *json;
} hm_catalog_entry;
int32_t hm_catalog_count(const hm_catalog *catalog, const char *section);
hm_status hm_catalog_get(hm_catalog_entry *entry, const hm_catalog *catalog,
const char *section, int32_t index);
int32_t hm_catalog_json(char *buffer, int32_t capacity, const hm_catalog *catalog,
const char *section);
typedef struct hm_file_info {
uint32_t size;
int32_t pieces;
const char *kind;
const char *rules;
int32_t points;
int32_t limit;
} hm_file_info;
hm_status hm_check_file(hm_file_info *info, const char *name, const hm_load_options *options,
hm_error *error);
hm_status hm_check_bytes(hm_file_info *info, const char *bytes, int32_t length,
const hm_load_options *options, hm_error *error);
int32_t hm_survivors_text(char *buffer, int32_t capacity, const hm_state *state,
int32_t side);
enum {
HM_MAX_ACTION_BYTES = 64
};
int32_t hm_action_encode(uint8_t *bytes, int32_t capacity, const hm_scenario *scenario,
const hm_action *action);
hm_status hm_action_decode(hm_action *action, const hm_scenario *scenario,
const uint8_t *bytes, int32_t length, hm_error *error);
int32_t hm_state_encode(uint8_t *bytes, int32_t capacity, const hm_state *state);
hm_status hm_state_decode(hm_state *state, const uint8_t *bytes, int32_t length,
hm_error *error);
typedef struct hm_env hm_env;
hm_status hm_env_new(hm_env **env, const hm_scenario *scenario, int32_t games);
void hm_env_free(hm_env *env);
typedef struct hm_env_info {
uint32_t size;
int32_t games;
int32_t sides;
int32_t observation;
int32_t values;
int32_t units;
int32_t unit_columns;
int32_t planes;
int32_t places;
int32_t actions;
int32_t fixed;
int32_t features;
} hm_env_info;
hm_status hm_env_describe(hm_env_info *info, const hm_env *env);
enum {
HM_ENV_VALUES = 0,
HM_ENV_UNIT_COLUMNS = 1,
HM_ENV_PLANES = 2,
HM_ENV_FEATURES = 3
};
const char *hm_env_name(const hm_env *env, int32_t list, int32_t index);
int32_t hm_env_observe(int16_t *observation, int32_t capacity, hm_env *env,
const hm_state *state, int32_t viewer);
int32_t hm_env_mask(uint8_t *mask, int32_t capacity, hm_env *env, const hm_state *state);
int32_t hm_env_features(int32_t *features, int32_t capacity, hm_env *env,
const hm_state *state);
int32_t hm_env_index(hm_env *env, const hm_state *state, const hm_action *action);
hm_status hm_env_action(hm_action *action, hm_env *env, const hm_state *state,
int32_t index);
enum {
HM_ENV_IN_PLACE = 1
};
typedef struct hm_env_arrays {
uint32_t size;
uint32_t flags;
int32_t *actors;
int16_t *observations;
uint8_t *masks;
int32_t *listed;
int32_t *features;
uint8_t *done;
int8_t *rewards;
int16_t *endings;
int32_t feature_rows;
int32_t reserved;
} hm_env_arrays;
hm_status hm_env_reset(const hm_env_arrays *arrays, hm_env *env, const hm_state *start,
uint64_t seed, uint64_t first_stream);
hm_status hm_env_step(const hm_env_arrays *arrays, hm_env *env, const int32_t *actions,
hm_error *error);
const hm_state *hm_env_state(const hm_env *env, int32_t game);
typedef struct hm_make_options {
uint32_t size;
int32_t points;
uint64_t seed;
const char *mission;
const char *period;
const hm_load_options *load;
} hm_make_options;
int32_t hm_scenario_make(char *buffer, int32_t capacity, const char *rules,
const hm_make_options *options, hm_error *error);
typedef struct hm_record hm_record;
hm_status hm_record_new(hm_record **record, const hm_scenario *scenario);
void hm_record_free(hm_record *record);
const hm_state *hm_record_state(const hm_record *record);
enum {
HM_RECORD_SEEDED = 1,
HM_RECORD_LOADED = 2,
HM_RECORD_SUBGAME = 4,
HM_RECORD_GUARDED_UNDO = 8,
HM_RECORD_NO_UNDO = 16,
HM_RECORD_KEYED_DICE = 32
};
typedef struct hm_record_info {
uint32_t size;
uint32_t flags;
int32_t first;
int32_t step;
int32_t last;
const char *notes;
uint64_t seed;
} hm_record_info;
hm_status hm_record_describe(hm_record_info *info, const hm_record *record);
hm_status hm_record_set_seed(hm_record *record, uint64_t seed);
hm_status hm_record_set_policy(hm_record *record, uint32_t flags);
hm_status hm_record_rng(hm_rng *rng, const hm_record *record);
hm_status hm_record_set_notes(hm_record *record, const char *notes);
hm_status hm_record_apply(hm_record *record, const hm_action *action, hm_events *events,
hm_error *error);
hm_status hm_record_stamp(uint64_t *stamp, const hm_record *record, int32_t viewer);
hm_status hm_record_check_stamp(const hm_record *record, int32_t viewer, uint64_t stamp,
hm_error *error);
hm_status hm_record_undo(hm_record *record);
hm_status hm_record_redo(hm_record *record, hm_events *events);
hm_status hm_record_seek(hm_record *record, int32_t step);
hm_status hm_record_check_seek(const hm_record *record, int32_t step, hm_error *error);
hm_status hm_record_action(hm_action *action, const hm_record *record, int32_t step);
hm_status hm_record_recall(hm_state *state, hm_events *events, const hm_record *record,
int32_t step);
enum {
HM_CROSSES_DIE = 1,
HM_CROSSES_SECRET = 2
};
int32_t hm_record_crossings(const hm_record *record, int32_t step);
hm_status hm_record_view(hm_record **view, const hm_record *record, int32_t viewer);
typedef struct hm_loss {
uint32_t size;
int32_t turn;
hm_message reason;
int32_t located;
int32_t place;
hm_point at;
int32_t facing;
int32_t reserved;
} hm_loss;
hm_status hm_record_loss(hm_loss *loss, const hm_record *record, int32_t viewer,
int32_t unit);
hm_status hm_record_summary(hm_events *events, const hm_record *record, int32_t viewer);
hm_status hm_record_set_orders(hm_record *record, int32_t side, const char *text,
hm_error *error);
int32_t hm_record_orders(char *buffer, int32_t capacity, const hm_record *record,
int32_t side);
const char *hm_decision_name(const hm_scenario *scenario, int32_t index);
hm_status hm_record_subgame(hm_record **subgame, hm_record *record, hm_error *error);
hm_status hm_record_report(hm_record *record, hm_error *error);
int32_t hm_record_text(char *buffer, int32_t capacity, const hm_record *record);
hm_status hm_record_save(const hm_record *record, const char *path, hm_error *error);
hm_status hm_record_keep(hm_record *record, const char *path, hm_error *error);
hm_status hm_record_load(hm_record **record, const char *name,
const hm_load_options *options, hm_error *error);
hm_status hm_record_parse(hm_record **record, const char *bytes, int32_t length,
const hm_load_options *options, hm_error *error);
hm_status hm_record_verify(const hm_record **agreed, const hm_record *record,
hm_error *error);
hm_status hm_record_verify_for(const hm_record *record, int32_t viewer, hm_error *error);
typedef struct hm_match hm_match;
enum {
HM_MATCH_MANUAL_DICE = 1,
HM_MATCH_BOTS_ONLY = 2
};
typedef struct hm_match_options {
uint32_t size;
uint32_t flags;
const char *players;
uint64_t seed;
uint64_t rotation;
} hm_match_options;
hm_status hm_match_new(hm_match **match, const hm_scenario *scenario,
const hm_match_options *options, hm_error *error);
hm_status hm_match_resume(hm_match **match, hm_record *record,
const hm_match_options *options, hm_error *error);
void hm_match_free(hm_match *match);
const hm_state *hm_match_state(const hm_match *match);
hm_record *hm_match_record(const hm_match *match, int32_t depth);
typedef struct hm_match_info {
uint32_t size;
int32_t depth;
uint32_t humans;
int32_t first_mover;
uint64_t decisions;
int32_t seats[HM_MAX_SIDES];
const char *players[HM_MAX_SIDES];
} hm_match_info;
hm_status hm_match_describe(hm_match_info *info, const hm_match *match);
enum {
HM_AWAITS_NOTHING = 0,
HM_AWAITS_HOST = 1,
HM_AWAITS_BOT = 2,
HM_AWAITS_DIE = 3,
HM_AWAITS_SUBGAME = 4,
HM_AWAITS_REPORT = 5,
HM_AWAITS_ORDERS = 6
};
int32_t hm_match_awaits(const hm_match *match);
hm_status hm_match_apply(hm_match *match, const hm_action *action, hm_events *events,
hm_error *error);
hm_status hm_match_step(hm_match *match, hm_events *events, hm_error *error);
hm_status hm_match_run(hm_match *match, hm_error *error);
int32_t hm_match_think(hm_match *match, int32_t work);
hm_status hm_match_hint(hm_hint *hint, const hm_match *match, int32_t index);
hm_bot *hm_match_bot(hm_match *match, int32_t side);
int32_t hm_match_undo_step(const hm_match *match);
int32_t hm_match_redo_step(const hm_match *match);
typedef struct hm_odds hm_odds;
hm_status hm_odds_new(hm_odds **odds, const hm_scenario *scenario);
void hm_odds_free(hm_odds *odds);
enum {
HM_ODDS_ONE_PHASE = 1
};
typedef struct hm_odds_options {
uint32_t size;
uint32_t flags;
int32_t budget;
int32_t guesses;
} hm_odds_options;
hm_status hm_odds_find(hm_odds *odds, const hm_state *state, const hm_action *action,
const hm_odds_options *options, hm_error *error);
int32_t hm_odds_count(const hm_odds *odds);
typedef struct hm_outcome {
uint32_t size;
int32_t exact;
uint64_t numerator;
uint64_t denominator;
int32_t guesses;
int32_t reserved;
} hm_outcome;
hm_status hm_odds_get(hm_outcome *outcome, const hm_odds *odds, int32_t index);
int32_t hm_odds_summary(char *buffer, int32_t capacity, const hm_odds *odds, int32_t index);
int32_t hm_odds_summary_in(char *buffer, int32_t capacity, const hm_odds *odds,
int32_t index, const hm_language *language);
hm_status hm_odds_events(hm_events *events, const hm_odds *odds, int32_t index);
hm_status hm_odds_state(hm_state *state, const hm_odds *odds, int32_t index);
hm_status hm_odds_factors(hm_events *events, const hm_odds *odds);
int32_t hm_odds_json(char *buffer, int32_t capacity, const hm_odds *odds);
enum {
HM_TEXT_COLOUR = 1
};
typedef struct hm_text_options {
uint32_t size;
uint32_t flags;
int32_t columns;
} hm_text_options;
int32_t hm_state_text(char *buffer, int32_t capacity, const hm_state *state,
const hm_text_options *options);
int32_t hm_state_text_in(char *buffer, int32_t capacity, const hm_state *state,
const hm_text_options *options, const hm_language *language);
enum {
HM_SVG_BARE = 1
};
typedef struct hm_svg_options {
uint32_t size;
uint32_t flags;
const char *id;
} hm_svg_options;
int32_t hm_state_svg(char *buffer, int32_t capacity, const hm_state *state,
const hm_events *events, const hm_svg_options *options);
int32_t hm_state_svg_in(char *buffer, int32_t capacity, const hm_state *state,
const hm_events *events, const hm_svg_options *options,
const hm_language *language);
int32_t hm_events_story(char *buffer, int32_t capacity, const hm_events *events,
const hm_language *language);
int32_t hm_record_story(char *buffer, int32_t capacity, const hm_record *record,
int32_t viewer, int32_t step, const hm_language *language);
int32_t hm_record_svg(char *buffer, int32_t capacity, const hm_record *record,
int32_t viewer, const hm_svg_options *options,
const hm_language *language);
int32_t hm_record_html(char *buffer, int32_t capacity, const hm_record *record,
int32_t viewer, const hm_language *language);
int32_t hm_state_json(char *buffer, int32_t capacity, const hm_state *state,
const hm_action *legal, int32_t count);
int32_t hm_record_losses_json(char *buffer, int32_t capacity, const hm_record *record,
int32_t viewer);
int32_t hm_event_json(char *buffer, int32_t capacity, const hm_events *events, int32_t index,
const hm_state *state);
int32_t hm_message_json(char *buffer, int32_t capacity, const hm_message *message);
int32_t hm_error_json(char *buffer, int32_t capacity, const hm_error *error);
int32_t hm_string_json(char *buffer, int32_t capacity, const char *text);
int32_t hm_reach_outline(hm_point *points, int32_t capacity, const hm_state *state,
int32_t unit);
int32_t hm_fire_outline(hm_point *points, int32_t capacity, const hm_state *state,
int32_t unit);
typedef struct hm_sight {
uint32_t size;
int32_t clear;
int32_t object;
int32_t index;
hm_point from;
} hm_sight;
hm_status hm_sight_get(hm_sight *sight, const hm_state *state, int32_t unit, int32_t x,
int32_t y);
hm_status hm_nearest(hm_action *action, const hm_state *state, const hm_action *wanted,
hm_error *error);
int32_t hm_route(hm_action *first, hm_events *events, const hm_state *state,
const hm_action *wanted, hm_error *error);
int32_t hm_path(hm_point *points, int32_t capacity, const hm_state *state);
int32_t hm_path_stretches(int32_t *distances, int32_t capacity, const hm_state *state,
const hm_action *reaction);
hm_status hm_state_new(hm_state **state, const hm_scenario *scenario);
hm_status hm_state_clone(hm_state **state, const hm_state *source);
hm_status hm_state_copy(hm_state *state, const hm_state *source);
void hm_state_free(hm_state *state);
const hm_scenario *hm_state_scenario(const hm_state *state);
uint64_t hm_state_hash(const hm_state *state);
hm_status hm_state_verify(const hm_state *state, hm_error *error);
int32_t hm_to_act(const hm_state *state);
int32_t hm_turn(const hm_state *state);
const char *hm_phase(const hm_state *state);
typedef struct hm_prompt {
uint32_t size;
int32_t actor;
hm_message message;
int32_t subject;
int32_t faces;
int32_t needed;
uint32_t witnesses;
} hm_prompt;
hm_status hm_prompt_get(hm_prompt *prompt, const hm_state *state);
typedef struct hm_result {
uint32_t size;
int32_t winner;
hm_message reason;
} hm_result;
hm_status hm_result_get(hm_result *result, const hm_state *state);
hm_status hm_state_view(hm_state *view, const hm_state *state, int32_t viewer);
int32_t hm_state_viewer(const hm_state *state);
hm_status hm_state_guess(hm_state *state, const hm_state *view, hm_rng *rng);
int32_t hm_subgame_text(char *buffer, int32_t capacity, const hm_state *state);
hm_status hm_subgame_report(hm_action *action, const hm_state *state,
const hm_state *finished, hm_error *error);
enum {
HM_TABLE_SQUARES = 0,
HM_TABLE_HEXES = 1,
HM_TABLE_PLANE = 2,
HM_TABLE_MAP = 3
};
typedef struct hm_table {
uint32_t size;
int32_t layout;
int32_t width;
int32_t depth;
int32_t columns;
int32_t rows;
int32_t side_count;
int32_t unit_count;
int32_t place_count;
int32_t link_count;
int32_t feature_count;
int32_t length_unit;
const char *length_name;
} hm_table;
hm_status hm_table_get(hm_table *table, const hm_state *state);
typedef struct hm_side {
uint32_t size;
uint32_t colour;
const char *name;
const char *nation;
const char *meta;
int32_t edge;
int32_t reserved;
} hm_side;
hm_status hm_side_get(hm_side *side, const hm_state *state, int32_t index);
enum {
HM_UNIT_UNUSED = 0,
HM_UNIT_WAITING = 1,
HM_UNIT_IN_PLAY = 2,
HM_UNIT_LOST = 3,
HM_UNIT_LEFT = 4,
HM_UNIT_HIDDEN = 5
};
enum {
HM_ARM_INFANTRY = 0,
HM_ARM_CAVALRY = 1,
HM_ARM_ARTILLERY = 2,
HM_ARM_COMMAND = 3
};
typedef struct hm_unit {
uint32_t size;
int32_t status;
const char *name;
const char *title;
const char *type;
const char *symbol;
const char *meta;
const char *type_meta;
int32_t side;
int32_t arm;
int32_t place;
hm_point at;
int32_t facing;
} hm_unit;
hm_status hm_unit_get(hm_unit *unit, const hm_state *state, int32_t id);
int32_t hm_unit_find(const hm_scenario *scenario, const char *name);
typedef struct hm_place {
uint32_t size;
const char *name;
const char *meta;
hm_point at;
int32_t column;
int32_t row;
} hm_place;
hm_status hm_place_get(hm_place *place, const hm_state *state, int32_t index);
int32_t hm_place_find(const hm_scenario *scenario, const char *name);
typedef struct hm_link {
uint32_t size;
const char *type;
int32_t from;
int32_t to;
} hm_link;
hm_status hm_link_get(hm_link *link, const hm_state *state, int32_t index);
enum {
HM_FEATURE_AREA = 0,
HM_FEATURE_BAND = 1,
HM_FEATURE_MARKER = 2
};
typedef struct hm_feature {
uint32_t size;
int32_t form;
const char *type;
const char *name;
const char *symbol;
const char *meta;
uint32_t colour;
int32_t side;
int32_t place;
hm_point at;
int32_t width;
} hm_feature;
hm_status hm_feature_get(hm_feature *feature, const hm_state *state, int32_t index);
enum {
HM_OBJECT_GAME = 0,
HM_OBJECT_SIDE = 1,
HM_OBJECT_UNIT = 2,
HM_OBJECT_PLACE = 3,
HM_OBJECT_FEATURE = 4
};
int32_t hm_outline(hm_point *points, int32_t capacity, const hm_state *state, int32_t object,
int32_t index);
typedef struct hm_attribute {
uint32_t size;
int32_t type;
const char *name;
int32_t number;
int32_t notable;
char text[128];
} hm_attribute;
int32_t hm_attribute_count(const hm_state *state, int32_t object, int32_t index);
hm_status hm_attribute_get(hm_attribute *attribute, const hm_state *state, int32_t object,
int32_t index, int32_t nth);
hm_status hm_attribute_find(hm_attribute *attribute, const hm_state *state, int32_t object,
int32_t index, const char *name);
typedef struct hm_tally hm_tally;
enum {
HM_MAX_SHARDS = 1000000
};
typedef struct hm_tally_options {
uint32_t size;
int32_t swap;
uint64_t seed;
uint64_t games;
int32_t shard;
int32_t shards;
} hm_tally_options;
hm_status hm_tally_new(hm_tally **tally, const hm_match *model,
const hm_tally_options *options);
void hm_tally_free(hm_tally *tally);
hm_status hm_tally_add(hm_tally *tally, const hm_match *match, uint64_t number);
hm_status hm_tally_merge(hm_tally **tally, const char *bytes, int32_t length,
hm_error *error);
typedef struct hm_tally_info {
uint32_t size;
int32_t side_count;
const char *scenario;
const char *sides[HM_MAX_SIDES];
const char *players[HM_MAX_SIDES];
uint64_t fingerprint;
uint64_t seed;
uint64_t planned;
int32_t swap;
int32_t shard;
int32_t shards;
int32_t missing;
uint64_t games;
uint64_t wins[HM_MAX_SIDES];
uint64_t side_wins[HM_MAX_SIDES];
uint64_t draws;
uint64_t first_mover_wins;
uint64_t decisions;
uint64_t turns;
uint64_t squared_turns;
uint64_t shortest;
uint64_t longest;
uint64_t digest;
} hm_tally_info;
hm_status hm_tally_describe(hm_tally_info *info, const hm_tally *tally);
typedef struct hm_tally_row {
uint32_t size;
int32_t side;
const char *name;
uint64_t count;
uint64_t lost;
} hm_tally_row;
hm_status hm_tally_get(hm_tally_row *row, const hm_tally *tally, int32_t index);
int32_t hm_tally_json(char *buffer, int32_t capacity, const hm_tally *tally);
typedef struct hm_share {
uint32_t size;
double mean;
double low;
double high;
} hm_share;
hm_status hm_share_get(hm_share *share, uint64_t halves, uint64_t games);
typedef struct hm_threats hm_threats;
hm_status hm_threats_new(hm_threats **threats, const hm_scenario *scenario);
void hm_threats_free(hm_threats *threats);
enum {
HM_THREATS_ELSEWHERE = 1,
HM_THREATS_FACING = 2
};
typedef struct hm_threat_query {
uint32_t size;
uint32_t flags;
const char *type;
int32_t unit;
int32_t side;
int32_t place;
hm_point at;
int32_t facing;
int32_t spacing;
int32_t reserved;
} hm_threat_query;
int32_t hm_threats_find(hm_threats *threats, const hm_state *state,
const hm_threat_query *query, hm_error *error);
enum {
HM_CERTAIN = 1000000
};
enum {
HM_THREAT_NEEDS_LUCK = 1,
HM_THREAT_GUESSED = 2
};
typedef struct hm_threat {
uint32_t size;
uint32_t flags;
int32_t unit;
int32_t verb;
int32_t place;
hm_point at;
int32_t harm;
int32_t loss;
} hm_threat;
hm_status hm_threats_get(hm_threat *threat, const hm_threats *threats, int32_t index);
int32_t hm_threats_survey(hm_threats *threats, const hm_state *state,
const hm_threat_query *query, hm_error *error);
typedef struct hm_danger {
uint32_t size;
int32_t place;
hm_point at;
int32_t width;
int32_t enemies;
int32_t unit;
int32_t harm;
} hm_danger;
hm_status hm_threats_danger(hm_danger *danger, const hm_threats *threats, int32_t index);
int32_t hm_threats_json(char *buffer, int32_t capacity, const hm_threats *threats,
const hm_state *state);
]==]
