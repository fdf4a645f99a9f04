#include "ai/tactics.h"
#include "ai/goals.h"
#include "ai/onehour/harm.h"
#include "ai/outlook.h"
#include "rules/onehour/charge.h"
#include "rules/onehour/events.h"
#include "rules/onehour/figures.h"
#include "rules/onehour/melee.h"
#include "rules/onehour/shooting.h"
#include "rules/onehour/victory.h"

enum {
    TRAIT_COVER,
    TRAIT_HILL,
    TRAIT_SQUARE,
    TRAIT_READY,
    TRAIT_SKIRMISHERS,
    TRAIT_TWO_BASES,
    TRAIT_BRITTLE /* the share of its next base that it has lost */
};

static const char *const army_traits[] = {"has-turn",  "confused",     "must-hold",
                                          "may-leave", "near-winning", "reserves"};
static const char *const unit_traits[] = {"cover",       "hill",      "square", "ready",
                                          "skirmishers", "two-bases", "brittle"};
static const char *const action_traits[] = {"outflanks", "target-skirmishers"};

static int32_t pace(const hm_state *state)
{
    return board_of(battle_of(state))->plane.radius * 4;
}

/* A verdict counts units, whatever they could bear. */
static int worth(const hm_state *state, int unit)
{
    const battle *b = battle_of(state);
    const troop *t = &b->troops[unit];
    if (kind_of(b, t) == COMMANDER)
        return HM_WHOLE / 8;
    const int ordinary = 2 * board_of(b)->resolve[REGULAR];
    return (HM_WHOLE + (HM_WHOLE * type_of(b, t)->bases * open_resolve_of(b, t) / ordinary)) / 2;
}

static bool follow_action(troop *t, const hm_stance *after, const battle *b, int verb)
{
    if (verb == VERB_MOVE)
        t->footing = hm_oh_footing_at(b, after->at);
    else if (verb == VERB_SQUARE || verb == VERB_LINE)
        t->is_square = (int8_t)(verb == VERB_SQUARE);
    else if (verb != VERB_TURN)
        return false;
    t->moves++;
    return true;
}

static bool describe(hm_stance *own, const hm_state *state, const hm_action *action)
{
    const battle *b = battle_of(state);
    const troop *real = &b->troops[own->unit];
    troop t = *real;
    if (action && !follow_action(&t, own, b, action->verb))
        return false;
    const troop_type *type = type_of(b, &t);
    const int resolve = resolve_of(b, &t), in_all = hm_max(type->bases * resolve, 1);
    const bool is_ready = b->active == t.side && has_action_left(&t) && !t.is_demoralised;
    const int last_phase = type->kind == CAVALRY ? PHASE_CHARGE : PHASE_SHOOT;
    const int hindrance = t.footing.hindrance == HM_NONE
                              ? MOST_MODIFIER
                              : board_of(b)->grounds[t.footing.hindrance].fire;
    own->health = type->kind == COMMANDER ? HM_WHOLE : hits_left(b, &t) * HM_WHOLE / in_all;
    own->width = type->width;
    own->depth = type->depth;
    own->move = t.is_square ? 0 : allowance_of(b, real);
    own->range = type->kind == CAVALRY ? own->move : range_of(b, real);
    own->reach = own->range;
    own->range += own->range > 0 ? 2 * board_of(b)->plane.radius : 0;
    own->notes[NOTE_GROUND] = t.footing.traits;
    own->notes[NOTE_HINDRANCE] =
        t.is_square ? hm_min(hindrance, board_of(b)->square.fire) : hindrance;
    own->notes[NOTE_SQUARE] = (int)t.is_square;
    own->notes[NOTE_MAY_ATTACK] = is_ready && state->phase <= last_phase &&
                                  (type->kind != ARTILLERY || b->event != EVENT_SHORTAGE);
    own->notes[NOTE_HITS_LEFT] = hits_left(b, &t);
    own->notes[NOTE_HITS_IN_ALL] = in_all;
    own->traits[TRAIT_COVER] = t.footing.traits & IN_COVER ? HM_ONE : 0;
    own->traits[TRAIT_HILL] = t.footing.traits & ON_HILL ? HM_ONE : 0;
    own->traits[TRAIT_SQUARE] = (int16_t)(HM_ONE * t.is_square);
    own->traits[TRAIT_READY] = (int16_t)(HM_ONE * is_ready);
    own->traits[TRAIT_SKIRMISHERS] = (int16_t)(HM_ONE * (type->kind == SKIRMISHERS));
    own->traits[TRAIT_TWO_BASES] = (int16_t)(HM_ONE * (bases_of(b, &t) > 1));
    own->traits[TRAIT_BRITTLE] =
        (int16_t)(t.hits % hm_max(resolve, 1) * HM_ONE / hm_max(resolve, 1));
    own->merit = (own->traits[TRAIT_COVER] / 4) - own->traits[TRAIT_SQUARE];
    return true;
}

static int worth_of_roll(const hm_survey *survey, hit_roll roll, int target)
{
    const hm_stance *it = &survey->units[target].stance;
    return hm_oh_harm_of(battle_of(survey->state), roll, it) * it->worth / HM_WHOLE;
}

/* An even exchange is worth making, or nothing would be decided. */
static void weigh_charge(hm_stakes *stakes, const hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const combat charge = hm_oh_assess_charge(b, action->unit, action->target);
    stakes->gain = worth_of_roll(survey, hm_oh_charge_roll(b, &charge, NULL), action->target);
    if (hm_oh_can_reply(b, &charge))
        stakes->loss = worth_of_roll(survey, hm_oh_reply_roll(b, &charge, NULL), action->unit);
    stakes->merit = HM_ONE;
    stakes->traits[0] = (int16_t)(HM_ONE * charge.is_outflanking);
}

/* A reserve is not yet in the survey, so it goes as near to the fighting as it can. */
static int merit_of_entry(const hm_survey *survey, const hm_action *action)
{
    const hm_point enemy = survey->armies[hm_enemy_of(action->actor)].centre;
    return (int)(-(int64_t)hm_rough_distance(action->point, enemy) * HM_ONE / 2 / survey->pace);
}

static void weigh(hm_stakes *stakes, hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const hm_surveyed *it = &survey->units[action->unit];
    const int unit = action->unit, target = action->target;
    if (stakes->target != HM_NONE)
        stakes->traits[1] = survey->units[target].stance.traits[TRAIT_SKIRMISHERS];
    switch (action->verb) {
    case VERB_SHOOT:
    case VERB_COUNTER_CHARGE:
        stakes->gain = worth_of_roll(
            survey,
            b->combat.step == STEP_REPLY
                ? hm_oh_reply_roll(b, &b->combat, NULL)
                : hm_oh_fire_roll(b, unit, target, hm_oh_is_long_shot(b, unit, target), NULL),
            target);
        break;
    case VERB_CHARGE:
    case VERB_CHARGE_ALONG:
        weigh_charge(stakes, survey, action);
        break;
    case VERB_INSPIRE:
        stakes->merit =
            it->stance.arm == HM_ARM_COMMAND ? -HM_ONE : it->outlook[HM_OUT_FIRE_MOVING];
        break;
    case VERB_RALLY:
        stakes->gain =
            hm_min(b->troops[unit].hits, 2) * it->stance.worth / it->stance.notes[NOTE_HITS_IN_ALL];
        break;
    case VERB_RETIRE:
        stakes->merit = -it->outlook[HM_OUT_FIRE_STANDING] - it->outlook[HM_OUT_NEEDED];
        break;
    case VERB_ENTER:
        stakes->merit = merit_of_entry(survey, action);
        break;
    case VERB_LEAVE:
        *(it->stance.arm == HM_ARM_COMMAND ? &stakes->loss : &stakes->gain) = HM_WHOLE;
        break;
    default:
        break;
    }
}

static void describe_army(int16_t *traits, const hm_state *state, int side)
{
    const battle *b = battle_of(state);
    const victory_conditions *way = &board_of(b)->victory[side];
    const int to_destroy = way->destroy - hm_strength_of(state, hm_enemy_of(side)).lost;
    const int to_leave = way->leave - hm_oh_exits_of(b, side);
    traits[0] = (int16_t)(HM_ONE * (b->active == side));
    traits[1] = (int16_t)(HM_ONE * (b->active == side && b->event == EVENT_CONFUSION));
    traits[2] = way->hold ? HM_ONE : 0;
    traits[3] = (int16_t)(to_leave > 0 ? HM_ONE / to_leave : 0);
    traits[4] = (int16_t)(to_destroy > 0 ? HM_ONE / to_destroy : 0);
    traits[5] = (int16_t)(hm_strength_of(state, side).waiting * HM_ONE / 2);
}

static hm_shape edge_of(const board *table, int32_t bearing)
{
    const hm_point size = table->size;
    if (bearing % HM_HALF_TURN == 0)
        return hm_segment((hm_point){0, bearing == 0 ? size.y : 0},
                          (hm_point){size.x, bearing == 0 ? size.y : 0});
    const int32_t x = bearing == HM_QUARTER_TURN ? size.x : 0;
    return hm_segment((hm_point){x, 0}, (hm_point){x, size.y});
}

/* Whatever one side must hold or reach, the other must deny it. */
static void add_goals(hm_goal_list *list, const hm_state *state)
{
    const board *table = board_of(battle_of(state));
    const unsigned wanted = table->victory[0].hold | table->victory[1].hold;
    for (int side = 0; side < SIDES; side++) {
        for (unsigned left = wanted; left; left &= left - 1) {
            const hm_goal goal = hm_goal_of_objective(state, hm_lowest_bit(left), side);
            hm_add_goal(list, &goal);
        }
        for (int leaver = 0; leaver < SIDES; leaver++)
            if (table->victory[leaver].leave > 0)
                hm_add_goal(list, &(hm_goal){side, ~(1U << HM_ARM_COMMAND), side != leaver,
                                             .place = HM_NONE,
                                             .area = edge_of(table, table->victory[leaver].exit),
                                             .margin = 2 * table->plane.radius});
    }
}

static const hm_estimates estimates = {
    .army_traits = {army_traits, HM_COUNT(army_traits)},
    .unit_traits = {unit_traits, HM_COUNT(unit_traits)},
    .action_traits = {action_traits, HM_COUNT(action_traits)},
    .pace = pace,
    .worth = worth,
    .describe = describe,
    .harm = hm_oh_estimate,
    .weigh = weigh,
    .describe_army = describe_army,
    .goals = add_goals,
};

extern const hm_rules hm_onehour_rules;

const hm_tactics hm_onehour_tactics = {.rules = &hm_onehour_rules, .estimates = &estimates};
