/* The greedy player. It finishes one unit's best plan before it activates the next, and it rates
 * every step of a plan by where the whole plan leads. Scores are in thousandths of a unit. */
#include "rules/operational/battle.h"

enum {
    POINTLESS = -100000,
    GO_ON = 20000,    /* with the active unit, before anything else */
    FOR_FREE = 10000, /* a regiment's second battalion, before anything that costs points */

    PER_TILE = 25, /* nearer to the goal */
    WELL_FACED = 20,
    IN_COVER = 30,
    ON_STRONG_GROUND = 20,
    IN_COMMAND = 20,
    NEW_OBJECTIVE = 300,
    GUARDED_OBJECTIVE = 200,
    EXPOSED = 120, /* a gun or commander next to the enemy */
    PER_UNIT_LED = 30,
    PER_TILE_FROM_UNIT = 4,
    RALLYING = 260,
    MARCHING = 60,
    LEADING = 45, /* for each unit that is out of command */
    GUNS_STAND_OFF = 3,
    FAR_TO_WALK = 4
};

/* What one unit is trying to do. */
typedef struct outlook {
    const battle *b;
    int unit, side;
    int threat; /* the nearest enemy, or HM_NONE */
    int goal;   /* a tile */
    int enemy_count;
    int16_t enemies[MAX_NEARBY]; /* all that it could attack in this activation */
} outlook;

static int nearest_enemy(const battle *b, int unit)
{
    int nearest = HM_NONE, least = INT16_MAX, enemy = enemy_of(b->troops[unit].side);
    for (int other = 0; other < board_of(b)->unit_count; other++) {
        if (!is_fielded_by(b, other, enemy) || is_commander(b, other))
            continue;
        int distance = distance_between(b, b->troops[unit].at, b->troops[other].at);
        if (distance < least) {
            least = distance;
            nearest = other;
        }
    }
    return nearest;
}

/* The nearest enemy, unless there is an objective to take that is no farther. */
static int choose_goal(const battle *b, int unit, int threat)
{
    const troop *t = &b->troops[unit];
    int goal = threat == HM_NONE ? t->at : b->troops[threat].at;
    int least = threat == HM_NONE ? INT16_MAX : distance_between(b, t->at, goal);
    for (int i = 0; i < board_of(b)->objective_count; i++) {
        int at = board_of(b)->objectives[i].at;
        if (holders_of(b)[i].side != t->side && distance_between(b, t->at, at) <= least &&
            hm_op_check_ground(b->state.scenario, unit, t->type, at, NULL)) {
            least = distance_between(b, t->at, at);
            goal = at;
        }
    }
    return goal;
}

static void look_around(outlook *o, const battle *b, int unit)
{
    const unit_type *type = type_of(b, unit);
    o->b = b;
    o->unit = unit;
    o->side = b->troops[unit].side;
    o->threat = nearest_enemy(b, unit);
    o->goal = choose_goal(b, unit, o->threat);
    o->enemy_count = hm_op_find_nearby(o->enemies, b, enemy_of(o->side), b->troops[unit].at,
                                       hm_min(type->move + type->range, MAX_RANGE));
}

static int worth_if_legal(const battle *b, const stance *s, int kind, int target)
{
    return hm_op_check_aim(b, s, kind, target, NULL) ? hm_op_worth_of_attack(b, s, kind, target)
                                                     : 0;
}

/* A gun's shot is for the next turn, by when the target may have moved. */
static int best_attack(const outlook *o, const stance *s)
{
    bool is_cannon = s->type->arm == HM_ARM_ARTILLERY;
    int best = 0;
    for (int i = 0; i < o->enemy_count && (s->points > 0 || is_cannon); i++) {
        int enemy = o->enemies[i];
        int distance = distance_between(o->b, s->at, o->b->troops[enemy].at);
        if (distance == 1)
            best = hm_max(best, worth_if_legal(o->b, s, ATTACK_MELEE, enemy));
        if (distance <= s->type->range)
            best = hm_max(best, is_cannon ? worth_if_legal(o->b, s, ATTACK_ARTILLERY, enemy) / 2
                                          : worth_if_legal(o->b, s, ATTACK_SHOOTING, enemy));
    }
    return best;
}

static int worth_of_post(const outlook *o, int at)
{
    const battle *b = o->b;
    int worth = 0;
    for (int other = 0; other < board_of(b)->unit_count; other++) {
        if (b->troops[other].at == HM_NONE || is_commander(b, other))
            continue;
        int distance = distance_between(b, at, b->troops[other].at);
        if (b->troops[other].side != o->side)
            worth -= distance == 1 ? EXPOSED : 0;
        else
            worth += (distance <= book_of(b)->command_radius ? PER_UNIT_LED : 0) -
                     (PER_TILE_FROM_UNIT * distance);
    }
    return worth;
}

static int worth_of_objective(const outlook *o, int at)
{
    const battle *b = o->b;
    int index = board_of(b)->tiles[at].objective;
    if (index == HM_NONE)
        return 0;
    if (holders_of(b)[index].side != o->side)
        return NEW_OBJECTIVE;
    bool is_threatened = o->threat != HM_NONE && distance_between(b, at, b->troops[o->threat].at) <=
                                                     type_of(b, o->threat)->move;
    return is_threatened ? GUARDED_OBJECTIVE : 0;
}

static int worth_of_ground(const outlook *o, int at)
{
    const battle *b = o->b;
    const ground *terrain = ground_at(b, at);
    if (is_commander(b, o->unit))
        return worth_of_post(o, at);
    int distance = distance_between(b, at, o->goal);
    int worth = worth_of_objective(o, at);
    if (hm_op_has_commander_within(b, o->side, at, book_of(b)->command_radius))
        worth += IN_COMMAND;
    if (is_gun(b, o->unit))
        return worth - (PER_TILE * hm_abs(distance - GUNS_STAND_OFF) / 2) -
               (distance == 1 ? EXPOSED : 0);
    if (distance <= 2)
        worth += (terrain->gives_cover ? IN_COVER : 0) +
                 (terrain->footing == FOOTING_STRONG ? ON_STRONG_GROUND : 0);
    return worth - (PER_TILE * distance);
}

static int worth_of_facing(const outlook *o, const stance *s)
{
    const hm_grid *grid = &board_of(o->b)->grid;
    if (s->facing == HM_NONE || o->threat == HM_NONE)
        return WELL_FACED;
    int enemy = o->b->troops[o->threat].at;
    if (!hm_grid_in_front(grid, s->at, s->facing, enemy))
        return 0;
    return s->facing == hm_grid_facing_towards(grid, s->at, enemy) ? WELL_FACED : WELL_FACED / 2;
}

static int worth_at_rest(const outlook *o, const stance *s)
{
    return worth_of_ground(o, s->at) + worth_of_facing(o, s);
}

static int worth_of_plan(const outlook *o, const stance *s)
{
    return worth_at_rest(o, s) + best_attack(o, s);
}

/* The active unit, its outlook, and what it would have by doing no more. */
typedef struct activation {
    outlook view;
    stance now;
    int at_rest;
    hm_grid_reach reach;
} activation;

static void begin_activation(activation *a, const battle *b, int unit)
{
    look_around(&a->view, b, unit);
    a->now = hm_op_stance_of(b, unit);
    a->at_rest =
        is_gun(b, unit) ? worth_of_plan(&a->view, &a->now) : worth_at_rest(&a->view, &a->now);
    hm_op_explore(&a->reach, b, unit);
}

/* Dragoons dismount to fight where horses cannot, and mount when there is far to go. */
static int gain_by_remounting(const activation *a, const hm_action *action)
{
    const battle *b = a->view.b;
    stance s = a->now;
    s.type = &book_of(b)->types[hm_op_type_after(b, action)];
    s.points = hm_max(s.type->move - b->order.spent - book_of(b)->mounting_cost, 0);
    if (action->verb == VERB_DISMOUNT)
        return best_attack(&a->view, &s) - WELL_FACED;
    return distance_between(b, s.at, a->view.goal) > FAR_TO_WALK ? PER_TILE * s.points : 0;
}

/* Of two plans that come to the same, the one with fewer steps left scores a little more. */
static int gain_by(const activation *a, const hm_action *action)
{
    const battle *b = a->view.b;
    stance s = a->now;
    int cost = 0;
    switch (action->verb) {
    case VERB_MOVE:
        cost = a->reach.steps[hm_grid_step_to(&a->reach, action->place)].cost;
        s = (stance){s.unit, s.type, action->place, HM_NONE,
                     hm_op_points_to_move(b, s.unit) - cost};
        return worth_of_plan(&a->view, &s) - a->at_rest - 2 - cost;
    case VERB_FACE:
        hm_op_check_turn(b, s.unit, &cost, NULL);
        s.facing = hm_grid_facing(&board_of(b)->grid, action->facing);
        s.points -= cost;
        return worth_of_plan(&a->view, &s) - a->at_rest - 1;
    case VERB_FIRE:
    case VERB_MELEE:
        return hm_op_worth_of_attack(b, &s, hm_op_kind_of_attack(b, action), action->target);
    default:
        return gain_by_remounting(a, action);
    }
}

static int rate_following(const battle *b, int unit)
{
    outlook o;
    stance now = hm_op_stance_of(b, unit), after = now;
    look_around(&o, b, unit);
    hm_op_check_repeat(b, &after, NULL);
    int gain = worth_at_rest(&o, &after) - worth_at_rest(&o, &now);
    int attack = b->order.attack == ATTACK_NONE ? 0 : best_attack(&o, &after);
    bool is_as_good = attack > 0 || best_attack(&o, &now) == 0;
    return gain + attack > 0 && is_as_good ? FOR_FREE : POINTLESS;
}

static int count_out_of_command(const battle *b, int side)
{
    int count = 0;
    for (int unit = 0; unit < board_of(b)->unit_count; unit++)
        count += is_fielded_by(b, unit, side) && !b->troops[unit].was_activated &&
                 !b->troops[unit].has_fired &&
                 hm_op_activation_cost(b, unit) > book_of(b)->near_cost;
    return count;
}

/* A guess, since planning for every unit would be slow: the nearest enemy, as if in reach. */
static int rate_activation(const battle *b, int unit)
{
    stance s = hm_op_stance_of(b, unit);
    int threat = nearest_enemy(b, unit), worth = MARCHING;
    if (is_commander(b, unit))
        return 1 + (LEADING * count_out_of_command(b, b->troops[unit].side));
    if (threat != HM_NONE && !is_gun(b, unit)) {
        int distance = distance_between(b, s.at, b->troops[threat].at);
        if (s.type->range > 0 && distance < s.points + s.type->range)
            worth += hm_op_worth_of_attack(b, &s, ATTACK_SHOOTING, threat);
        else if (s.type->can_melee && distance <= s.points)
            worth += hm_op_worth_of_attack(b, &s, ATTACK_MELEE, threat);
        worth -= hm_min(distance, MARCHING / 2);
    }
    int goal = choose_goal(b, unit, threat);
    if (board_of(b)->tiles[goal].objective != HM_NONE && occupants_of(b)[goal] == HM_NONE &&
        distance_between(b, s.at, goal) <= s.points)
        worth += NEW_OBJECTIVE;
    return worth / hm_max(hm_op_activation_cost(b, unit), 1);
}

static int rate_step(const battle *b, const hm_action *action)
{
    outlook o;
    stance now = hm_op_stance_of(b, action->unit), after = now;
    look_around(&o, b, action->unit);
    after.at = action->place;
    return worth_at_rest(&o, &after) - worth_at_rest(&o, &now);
}

static int rate_other(const battle *b, const hm_action *action)
{
    switch (action->verb) {
    case VERB_FIRST:
        return action->choice == action->actor;
    case VERB_ACTIVATE:
        return rate_activation(b, action->unit);
    case VERB_RALLY:
        return RALLYING;
    case VERB_FOLLOW:
        return rate_following(b, action->unit);
    case VERB_FIRE:
    case VERB_MELEE: {
        stance s = hm_op_stance_of(b, action->unit);
        return hm_op_worth_of_attack(b, &s, hm_op_kind_of_attack(b, action), action->target);
    }
    case VERB_RETREAT:
    case VERB_OCCUPY:
        return rate_step(b, action);
    default:
        return action->verb == VERB_EVADE;
    }
}

void hm_op_rate(const hm_state *state, const hm_action *actions, int count, int32_t *scores)
{
    const battle *b = battle_of(state);
    int unit = b->combat.step == STEP_NONE ? active_unit(b) : HM_NONE;
    activation a;
    if (unit != HM_NONE)
        begin_activation(&a, b, unit);
    for (int i = 0; i < count; i++) {
        if (unit != HM_NONE && actions[i].verb >= VERB_MOVE && actions[i].verb <= VERB_MELEE) {
            int gain = gain_by(&a, &actions[i]);
            scores[i] = gain + (gain > 0 ? GO_ON : POINTLESS);
        } else {
            scores[i] = rate_other(b, &actions[i]);
        }
    }
}
