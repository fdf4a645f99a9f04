#include "ai/onehour/harm.h"

#include "ai/bases.h"
#include "rules/onehour/figures.h"
#include "rules/onehour/melee.h"

enum {
    FOR_A_KILL = HM_WHOLE / 4,
    A_TURN_LATER = 3 /* what harm is divided by, since no unit both moves and attacks */
};

/* Several dice are taken to fall alike. */
int hm_oh_harm_of(const battle *b, hit_roll roll, const hm_stance *target)
{
    const int faces = board_of(b)->combat_die, left = target->notes[NOTE_HITS_LEFT];
    int hits = 0, kills = 0;
    for (int face = 1; left > 0 && face <= faces; face++) {
        hits += hm_min(hits_from(roll, roll.dice * face), left);
        kills += hits_from(roll, roll.dice * face) >= left;
    }
    return ((hits * HM_WHOLE / target->notes[NOTE_HITS_IN_ALL]) + (kills * FOR_A_KILL)) / faces;
}

static bool is_all_round(const hm_stance *own)
{
    return own->notes[NOTE_SQUARE] || (own->notes[NOTE_GROUND] & FIRES_ALL_ROUND);
}

static void estimate_shot(hm_harm *harm, const battle *b, const hm_stance *firer,
                          const hm_stance *target, hm_bearing_on bearing)
{
    const troop *t = &b->troops[firer->unit];
    const bool is_gun = firer->arm == HM_ARM_ARTILLERY;
    const bool is_raised = is_gun && (firer->notes[NOTE_GROUND] & ON_HILL);
    if ((is_gun && target->arm == HM_ARM_ARTILLERY && !is_raised) ||
        bearing.gap > range_of(b, t) + firer->move)
        return;
    const hm_throw throw = throw_by(b, HM_ROLL_FIRE, firer->unit, target->unit);
    const bool is_long = hm_min(bearing.gap, range_of(b, t)) > close_range_of(b, t);
    hit_roll roll = hm_oh_plain_roll(b, throw, NULL);
    roll.modifier =
        hm_min(is_long ? long_fire_of(b, t) : fire_of(b, t), firer->notes[NOTE_HINDRANCE]);
    roll.modifier += hm_house_modifier(&b->state, throw, NULL);
    const int shot = hm_oh_harm_of(b, roll, target);
    harm->moving = shot / A_TURN_LATER;
    if (bearing.gap <= range_of(b, t) && (bearing.is_ahead || is_all_round(firer)) &&
        hm_is_clear_along(&b->state, bearing.line, firer, target, SCREEN,
                          is_raised ? HM_NONE : HM_COMBATANTS))
        harm->standing = shot;
}

static void estimate_charge(hm_harm *harm, const battle *b, const hm_stance *charger,
                            const hm_stance *target, hm_bearing_on bearing)
{
    if (target->notes[NOTE_SQUARE] || (target->notes[NOTE_GROUND] & IN_COVER))
        return;
    const combat charge = {.unit = (int16_t)charger->unit,
                           .target = (int16_t)target->unit,
                           .is_outflanking = bearing.has_flank,
                           .is_uphill = (int16_t)((target->notes[NOTE_GROUND] &
                                                   ~charger->notes[NOTE_GROUND] & ON_HILL) != 0)};
    const int blow = hm_oh_harm_of(b, hm_oh_charge_roll(b, &charge, NULL), target);
    harm->moving = blow / A_TURN_LATER;
    if (bearing.gap <= charger->move && bearing.is_ahead &&
        hm_is_clear_along(&b->state, bearing.line, charger, target, WATER | BARRED << CAVALRY,
                          HM_COMBATANTS))
        harm->standing = blow;
}

void hm_oh_estimate(hm_harm *harm, const hm_state *state, const hm_stance *attacker,
                    const hm_stance *target)
{
    const battle *b = battle_of(state);
    if (target->arm == HM_ARM_COMMAND)
        return;
    if (attacker->arm == HM_ARM_CAVALRY)
        estimate_charge(harm, b, attacker, target, hm_bear_on(attacker, target));
    else
        estimate_shot(harm, b, attacker, target, hm_bear_on(attacker, target));
    harm->now = attacker->notes[NOTE_MAY_ATTACK] ? harm->standing : 0;
}
