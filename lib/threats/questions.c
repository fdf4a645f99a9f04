/* The two public questions: of one place, and of the whole table. */
#define HM_DEFINE_PHRASEBOOK
#include "threats/messages.h"

#include "base/integer.h"
#include "base/sized.h"
#include "battle/units.h"
#include "geometry/angle.h"
#include "threats/enemies.h"
#include "threats/target.h"

enum {
    USUAL_SPOTS_ACROSS = 10,
    MOST_SPOTS = 65536
};

static bool is_facing(const hm_scenario *scenario, int32_t facing)
{
    if (facing < 0 || facing >= HM_FULL_TURN)
        return false;
    return !scenario->units_face || scenario->place_count == 0 ||
           hm_grid_facing(&scenario->grid, facing) != HM_NONE;
}

static bool is_on_table(const hm_scenario *scenario, const hm_threat_query *query)
{
    if (scenario->place_count > 0)
        return query->place >= 0 && query->place < scenario->place_count;
    return hm_box_holds(&(hm_box){{0, 0}, scenario->size}, query->at);
}

static hm_status begin(hm_threats *t, hm_threat_query *query, const hm_state *state,
                       const hm_threat_query *given, hm_error *error)
{
    if (!t)
        return hm_fail_argument(error, "threats");
    t->found_count = t->spot_count = t->roll_count = 0;
    t->status = HM_OK;
    if (!state || state->scenario != t->scenario)
        return hm_fail_argument(error, "state");
    if (!given || HM_IMPORT_OPTIONS(query, given) != HM_OK || query->spacing < 0 ||
        query->reserved != 0 ||
        (query->flags & ~(uint32_t)(HM_THREATS_ELSEWHERE | HM_THREATS_FACING)))
        return hm_fail_argument(error, "query");
    if ((query->flags & HM_THREATS_FACING) && !is_facing(t->scenario, query->facing))
        return hm_fail_argument(error, "facing");
    if ((query->flags & HM_THREATS_ELSEWHERE) && !is_on_table(t->scenario, query))
        return hm_fail_argument(error, hm_has_places(t) ? "place" : "at");
    return hm_choose_target(t, state, query, error);
}

static int32_t finish(hm_threats *t, hm_error *error)
{
    if (t->status == HM_OK)
        return t->found_count + t->spot_count;
    t->found_count = t->spot_count = 0;
    return hm_fail_memory(error);
}

static bool is_fielded(const hm_threats *t, int unit, int side)
{
    const hm_identity is = hm_identity_of(t->states[HM_OPENED], unit);
    return is.status == HM_UNIT_IN_PLAY && is.side == side;
}

static bool is_worse(const hm_threat *a, const hm_threat *b)
{
    return a->harm != b->harm ? a->harm > b->harm : a->loss > b->loss;
}

static void keep_in_order(hm_threats *t, hm_threat threat)
{
    int at = t->found_count++;
    for (; at > 0 && is_worse(&threat, &t->found[at - 1]); at--)
        t->found[at] = t->found[at - 1];
    t->found[at] = threat;
}

static void find_threats_of(hm_threats *t, const hm_state *state, int side)
{
    hm_threat threat;
    for (int unit = 0; unit < t->scenario->unit_count; unit++)
        if (is_fielded(t, unit, side) && hm_find_threat(&threat, t, unit)) {
            if (hm_pose_of(state, unit).status == HM_UNIT_HIDDEN)
                threat.flags |= HM_THREAT_GUESSED;
            keep_in_order(t, threat);
        }
}

/* The unit that stands in for a type is named by that type. */
static hm_status refuse_pose(const hm_threats *t, const hm_threat_query *query,
                             const hm_raw_message *why, hm_error *error)
{
    const char *units[HM_MAX_UNITS];
    hm_names names = t->scenario->names;
    memcpy((void *)units, (const void *)names.units.items,
           (size_t)names.units.count * sizeof *units);
    names.units.items = units;
    if (query->type)
        units[t->target] = hm_word(t->scenario, HM_WORDS_TYPES, t->pose.type);
    return hm_fail_at(error, HM_ERROR_ILLEGAL, why, &names, NULL);
}

int32_t hm_threats_find(hm_threats *threats, const hm_state *state, const hm_threat_query *query,
                        hm_error *error)
{
    hm_threat_query own = {0};
    const hm_status status = begin(threats, &own, state, query, error);
    if (status != HM_OK)
        return status;
    if (!(own.flags & HM_THREATS_ELSEWHERE)) {
        if (threats->pose.status != HM_UNIT_IN_PLAY)
            return HM_FAIL(error, HM_ERROR_UNAVAILABLE, THREATS_NOWHERE);
        own.place = threats->pose.place;
        own.at = threats->pose.at;
    }
    threats->is_survey = false;
    for (int side = 0; side < state->scenario->side_count; side++) {
        if (side == threats->pose.side)
            continue;
        const bool has_turn = hm_open_for(threats, state, &own, side);
        const hm_pose pose = hm_pose_at(threats, &own, own.place, own.at);
        hm_raw_message why;
        if (!hm_may_take_pose(threats, &pose, &why))
            return refuse_pose(threats, &own, &why, error);
        hm_take_pose(threats, &pose);
        if (has_turn)
            find_threats_of(threats, state, side);
    }
    return finish(threats, error);
}

static hm_status make_room(hm_threats *t, int64_t count, hm_error *error)
{
    if (count > MOST_SPOTS)
        return HM_FAIL(error, HM_ERROR_BUDGET, THREATS_TOO_FINE, .values = {MOST_SPOTS});
    if (count <= t->spot_capacity)
        return HM_OK;
    hm_release(hm_allocator_of(t->scenario), t->spots);
    t->spots = hm_allocate(hm_allocator_of(t->scenario), (size_t)count, sizeof *t->spots);
    t->spot_capacity = t->spots ? (int)count : 0;
    return t->spots ? HM_OK : hm_fail_memory(error);
}

/* Squares that cover the table may overhang it, but their centres are kept on it. */
static hm_status lay_out_spots(hm_threats *t, const hm_threat_query *query, hm_error *error)
{
    const hm_point size = t->scenario->size;
    const int32_t usual = ((hm_max(size.x, size.y) - 1) / USUAL_SPOTS_ACROSS) + 1;
    const int32_t width = query->spacing > 0 ? query->spacing : usual;
    const int32_t columns = ((size.x - 1) / width) + 1, rows = ((size.y - 1) / width) + 1;
    const int64_t count = hm_has_places(t) ? t->scenario->place_count : (int64_t)columns * rows;
    const hm_status status = make_room(t, count, error);
    if (status != HM_OK)
        return status;
    for (int i = 0; i < count; i++) {
        const hm_point centre = {hm_min((i % columns * width) + (width / 2), size.x),
                                 hm_min((i / columns % rows * width) + (width / 2), size.y)};
        const hm_pose pose = hm_pose_at(t, query, i, centre);
        t->spots[i] = (hm_surveyed){{.place = pose.place,
                                     .at = pose.at,
                                     .width = hm_has_places(t) ? 0 : width,
                                     .enemies = hm_may_take_pose(t, &pose, NULL) ? 0 : HM_NONE,
                                     .unit = HM_NONE},
                                    pose.facing};
    }
    t->spot_count = (int)count;
    return HM_OK;
}

int32_t hm_threats_survey(hm_threats *threats, const hm_state *state, const hm_threat_query *query,
                          hm_error *error)
{
    hm_threat_query own = {0};
    hm_status status = begin(threats, &own, state, query, error);
    if (status != HM_OK)
        return status;
    threats->is_survey = true;
    for (int side = 0; side < state->scenario->side_count; side++) {
        if (side == threats->pose.side)
            continue;
        const bool has_turn = hm_open_for(threats, state, &own, side);
        status = threats->spot_count == 0 ? lay_out_spots(threats, &own, error) : HM_OK;
        if (status != HM_OK)
            return status;
        for (int unit = 0; has_turn && unit < state->scenario->unit_count; unit++)
            if (is_fielded(threats, unit, side))
                hm_survey_enemy(threats, unit);
    }
    return finish(threats, error);
}
