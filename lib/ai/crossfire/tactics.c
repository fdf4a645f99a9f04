#include "ai/tactics.h"
#include "ai/crossfire/harm.h"
#include "ai/outlook.h"
#include "rules/crossfire/commanders.h"
#include "rules/crossfire/course.h"
#include "rules/crossfire/dice.h"
#include "rules/crossfire/movement.h"
#include "rules/crossfire/sight.h"
#include "rules/crossfire/volley.h"

enum {
    TRAIT_COLUMN,
    TRAIT_SQUARE,
    TRAIT_LIMBERED,
    TRAIT_COVER,
    TRAIT_LOADED,
    TRAIT_HAS_MOVED,
    TRAIT_ENGAGED,
    TRAIT_LED
};

enum {
    TRAIT_RISK, /* of losing the initiative by it */
    TRAIT_CHANCE,
    TRAIT_ALONG, /* the mover's path */
    TRAIT_TARGET_LOADED,
    TRAIT_TARGET_ENGAGED,
    TRAIT_DRAWS_FIRE, /* the chance that it is hit on the way */
    TRAIT_URGENCY,    /* what it stands to gain, for each share of that risk */
    TRAIT_SAFE
};

static const char *const army_traits[] = {"has-initiative", "actions-taken", "idle",
                                          "forming-crossfire", "unmoved"};
static const char *const unit_traits[] = {"column", "square",    "limbered", "cover",
                                          "loaded", "has-moved", "engaged",  "led"};
static const char *const action_traits[] = {
    "risk",           "chance",     "along-path", "target-loaded",
    "target-engaged", "draws-fire", "urgency",    "safe"};

static int32_t pace(const hm_state *state)
{
    return 2 * book_of(battle_of(state))->base_width;
}

static int worth(const hm_state *state, int unit)
{
    const battle *b = battle_of(state);
    return is_commander(b, unit) ? HM_WHOLE / 4 : type_of(b, unit)->stands * HM_WHOLE / 2;
}

/* A column is for the march, and a square only for receiving horse. */
static int merit_of_formation(const battle *b, const hm_stance *own, int formation)
{
    enum {
        DEPLOYED_WITHIN = 5, /* base widths */
        UNLIMBERED_WITHIN = 7
    };
    if (formation == LINE || formation == SQUARE)
        return formation == LINE ? 0 : -HM_ONE;
    const int enemy = hm_nearest_unit(&b->state, hm_enemies_of(own->side), own->at);
    const int32_t near =
        book_of(b)->base_width * (formation == LIMBERED ? UNLIMBERED_WITHIN : DEPLOYED_WITHIN);
    const bool is_near = enemy != HM_NONE && hm_points_within(own->at, b->troops[enemy].at, near);
    return is_near && own->arm != HM_ARM_CAVALRY ? -HM_ONE / 2 : HM_ONE / 2;
}

static bool describe(hm_stance *own, const hm_state *state, const hm_action *action)
{
    const battle *b = battle_of(state);
    const int unit = own->unit;
    const troop *t = &b->troops[unit];
    int formation = (int)t->formation;
    if (action && (action->verb == VERB_FORM || action->verb == VERB_HASTY_SQUARE))
        formation = action->verb == VERB_FORM ? action->choice : SQUARE;
    else if (action && action->verb != VERB_MOVE && action->verb != VERB_PIVOT &&
             action->verb != VERB_EVADE)
        return false;
    const profile *shape = &type_of(b, unit)->profiles[formation];
    own->health = HM_WHOLE - hm_cf_harm_of_disorder(b, t->disorder);
    own->width = shape->width;
    own->depth = shape->depth;
    own->traits[TRAIT_HAS_MOVED] = (int16_t)(HM_ONE * (t->has_moved || action));
    if (!is_pinned(b, unit) && !t->is_engaged)
        own->move = hm_figure_of(state, unit, HM_FIGURE_MOVE, shape->allowance);
    if (own->arm == HM_ARM_COMMAND)
        return true;
    if (!is_suppressed(b, unit) && !t->is_engaged) {
        own->reach = own->arm == HM_ARM_CAVALRY ? own->move : hm_cf_short_range_of(b, unit);
        own->range =
            (2 * book_of(b)->radius) + own->move /* for a march */ +
            (own->arm == HM_ARM_CAVALRY ? 0 : hm_min(hm_cf_range_of(b, unit), HM_MAX_TABLE));
    }
    own->notes[NOTE_FORMATION] = formation;
    own->notes[NOTE_COVER] = hm_is_in_terrain(state, COVERING_GROUND, own->at);
    own->notes[NOTE_LOADED] = !t->no_fire;
    own->notes[NOTE_LEADER] =
        action && action->verb == VERB_MOVE ? HM_NONE : hm_cf_best_commander(b, unit);
    if (formation != LINE)
        own->traits[TRAIT_COLUMN + formation - COLUMN] = HM_ONE;
    own->traits[TRAIT_COVER] = (int16_t)(HM_ONE * own->notes[NOTE_COVER]);
    own->traits[TRAIT_LOADED] = (int16_t)(HM_ONE * !t->no_fire);
    own->traits[TRAIT_ENGAGED] = (int16_t)(HM_ONE * t->is_engaged);
    own->traits[TRAIT_LED] = (int16_t)(HM_ONE * (own->notes[NOTE_LEADER] != HM_NONE));
    own->merit = merit_of_formation(b, own, formation) + (own->traits[TRAIT_COVER] / 8);
    return true;
}

static int chance_to_pass(const battle *b, int purpose, int unit)
{
    return hm_cf_chance_of_hits(b, hm_cf_test_dice(b, purpose, unit, NULL),
                                purpose == FOR_RALLY ? b->troops[unit].disorder : 1);
}

/* Each of these gives the chance that the action succeeds. */

static int weigh_combat(hm_stakes *stakes, const battle *b, const hm_stance *own,
                        const hm_stance *target)
{
    const int chance = hm_cf_chance_to_win(b, own, target);
    stakes->gain = chance * hm_strength_left(target) / HM_WHOLE;
    stakes->loss = (HM_WHOLE - chance) * hm_strength_left(own) / HM_WHOLE;
    return chance;
}

/* A unit that aims is taken to have a partner as strong as itself. */
static int weigh_volley(hm_stakes *stakes, const battle *b, const hm_stance *target, int dice,
                        bool is_aiming)
{
    dice += (is_aiming ? dice : 0) + (is_forming_crossfire(b) ? hm_cf_fire_dice(b, NULL) : 0);
    stakes->gain = hm_cf_harm_of_volley(b, dice, target->unit) * target->worth / HM_WHOLE;
    return hm_cf_chance_of_hits(b, dice, 1);
}

static int weigh_reaction(hm_stakes *stakes, const hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const hm_stance *own = &survey->units[action->unit].stance;
    hm_stance mover = survey->units[b->move.unit].stance;
    mover.at = hm_cf_mover_at(b, action->distance).at;
    stakes->target = mover.unit;
    stakes->traits[TRAIT_ALONG] = (int16_t)(action->distance / ((b->move.limit / HM_ONE) + 1));
    if (action->verb == VERB_REACTIVE_FIRE || action->verb == VERB_REACTIVE_AIM) {
        stakes->merit = -(hm_rough_distance(own->at, mover.at) / (survey->pace / HM_ONE));
        return weigh_volley(stakes, b, &mover, hm_cf_musketry(b, own, &mover),
                            action->verb == VERB_REACTIVE_AIM);
    }
    if (action->verb == VERB_REACTIVE_CHARGE)
        weigh_combat(stakes, b, own, &mover);
    else
        stakes->merit = 3 * HM_ONE;
    if (action->verb == VERB_EVADE)
        stakes->gain = hm_strength_left(own) / 4;
    return chance_to_pass(b, FOR_REACTIVE_FIRE + action->verb - VERB_REACTIVE_FIRE, action->unit);
}

/* The reactive fire that a Move action would draw, where it begins or just before it ends. */
static int dice_drawn(const hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const hm_surveyed *it = &survey->units[action->unit];
    manoeuvre move = NO_MOVE;
    if (action->verb == VERB_CHARGE) {
        const hm_body target = body_of(b, action->target);
        hm_cf_plan_charge(&move, b, action->unit, &target, allowance_of(b, action->unit), NULL);
        move.to = hm_point_towards(move.to, move.from, HM_MILLIMETRE);
    } else {
        move = hm_cf_plan_order(b, action);
    }
    hm_stance start = it->stance;
    hm_face(&start, move.facing);
    hm_stance end = start;
    end.at = move.to;
    int dice = 0;
    for (int i = 0; i < it->enemy_count; i++) {
        const hm_stance *enemy = &survey->units[it->enemies[i]].stance;
        if (enemy->notes[NOTE_LOADED])
            dice += hm_max(hm_cf_musketry(b, enemy, &start), hm_cf_musketry(b, enemy, &end));
    }
    return dice;
}

/* A charge's combat can wait until the initiative is over, so it is no risk to it. */
static int weigh_manoeuvre(hm_stakes *stakes, const hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const hm_stance *own = &survey->units[action->unit].stance;
    const bool has_moved = b->troops[action->unit].has_moved;
    const int march = has_moved ? chance_to_pass(b, FOR_MARCH, action->unit) : HM_WHOLE;
    if (own->arm == HM_ARM_COMMAND) {
        stakes->merit = has_moved ? -2 * HM_ONE : HM_ONE;
        return march;
    }
    const int dice = dice_drawn(survey, action), hit = hm_cf_chance_of_hits(b, dice, 1);
    if (action->verb == VERB_CHARGE)
        weigh_combat(stakes, b, own, &survey->units[action->target].stance);
    stakes->gain = stakes->gain * (HM_WHOLE - hit) / HM_WHOLE;
    stakes->loss = ((stakes->loss * (HM_WHOLE - hit)) +
                    (hm_cf_harm_of_volley(b, dice, own->unit) * own->worth)) /
                   HM_WHOLE;
    stakes->traits[TRAIT_DRAWS_FIRE] = (int16_t)(hit * HM_ONE / HM_WHOLE);
    return march * (HM_WHOLE - hm_cf_chance_of_hits(b, dice, book_of(b)->suppressed_at)) / HM_WHOLE;
}

static int weigh_order(hm_stakes *stakes, const hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    const int unit = action->unit;
    const hm_surveyed *it = &survey->units[unit];
    const hm_stance *target = &survey->units[action->target].stance;
    switch (action->verb) {
    case VERB_FIGHT:
        stakes->merit = 2 * HM_ONE;
        return weigh_combat(stakes, b, &it->stance, target);
    case VERB_FIRE:
    case VERB_AIM:
        return weigh_volley(stakes, b, target,
                            hm_cf_volley_dice(b, unit, target->unit, hm_cf_range_of(b, unit), NULL),
                            action->verb == VERB_AIM);
    case VERB_RALLY:
        stakes->gain = (it->stance.worth - hm_strength_left(&it->stance)) *
                       chance_to_pass(b, FOR_RALLY, unit) / HM_WHOLE;
        return chance_to_pass(b, FOR_RALLY, unit);
    case VERB_RELOAD:
        stakes->merit = it->outlook[HM_OUT_FIRE_STANDING];
        return chance_to_pass(b, FOR_RELOAD, unit);
    default:
        return weigh_manoeuvre(stakes, survey, action);
    }
}

/* What risks the initiative is best left until what does not has been done. */
static void weigh(hm_stakes *stakes, hm_survey *survey, const hm_action *action)
{
    const battle *b = battle_of(survey->state);
    if (action->verb == VERB_PASS || action->verb == VERB_DECLINE || action->verb == VERB_SUPPORT) {
        stakes->merit = action->verb == VERB_SUPPORT ? HM_ONE : 0;
        return;
    }
    const bool is_order = action->verb < VERB_PASS;
    const int chance = (is_order ? weigh_order : weigh_reaction)(stakes, survey, action);
    stakes->traits[TRAIT_CHANCE] = (int16_t)(chance * HM_ONE / HM_WHOLE);
    stakes->traits[TRAIT_RISK] =
        (int16_t)(is_order ? (HM_WHOLE - chance) * 2 * HM_ONE / HM_WHOLE : 0);
    stakes->merit -= stakes->traits[TRAIT_RISK] / 2;
    if (is_order) {
        const int spoils = hm_max(stakes->gain - stakes->loss, 0);
        stakes->traits[TRAIT_URGENCY] =
            (int16_t)(3 * HM_ONE * spoils / (spoils + HM_WHOLE - chance + 1));
        stakes->traits[TRAIT_SAFE] = (int16_t)(HM_ONE * (chance == HM_WHOLE));
    }
    if (stakes->target != HM_NONE) {
        stakes->traits[TRAIT_TARGET_LOADED] =
            (int16_t)(HM_ONE * hm_cf_check_ready(b, stakes->target, NULL));
        stakes->traits[TRAIT_TARGET_ENGAGED] =
            (int16_t)(HM_ONE * b->troops[stakes->target].is_engaged);
    }
}

static void describe_army(int16_t *traits, const hm_state *state, int side)
{
    enum {
        MANY_ACTIONS = 16
    };
    const battle *b = battle_of(state);
    traits[0] = (int16_t)(HM_ONE * (b->phasing == side));
    traits[1] =
        (int16_t)(b->phasing == side ? hm_min(b->actions, MANY_ACTIONS) * HM_ONE / MANY_ACTIONS
                                     : 0);
    traits[2] = (int16_t)(b->idle * HM_ONE / book_of(b)->most_idle);
    traits[3] = (int16_t)(HM_ONE * (is_forming_crossfire(b) && side_firing(b) == side));
    int unmoved = 0;
    for (int unit = 0; b->phasing == side && unit < troop_count(b); unit++)
        unmoved += is_unit_of(b, unit, side) && !b->troops[unit].has_moved && !is_pinned(b, unit);
    traits[4] = (int16_t)(2 * HM_ONE * unmoved / (unmoved + 4));
}

static const hm_estimates estimates = {
    .army_traits = {army_traits, HM_COUNT(army_traits)},
    .unit_traits = {unit_traits, HM_COUNT(unit_traits)},
    .action_traits = {action_traits, HM_COUNT(action_traits)},
    .pace = pace,
    .worth = worth,
    .describe = describe,
    .harm = hm_cf_estimate,
    .weigh = weigh,
    .describe_army = describe_army,
};

extern const hm_rules hm_crossfire_rules;

const hm_tactics hm_crossfire_tactics = {
    .rules = &hm_crossfire_rules, .estimates = &estimates, .prepare = hm_cf_tabulate_dice};
