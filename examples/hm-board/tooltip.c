/* Advice in words. All the wording is the library's. */
#include "advice.h"
#include "common/figure.h"

#include <string.h>

enum {
    LISTED_OUTCOMES = 7,
    LISTED_UNITS = 6
};

const char *with_attributes(const char *words, const game *g, int32_t object, int32_t index)
{
    hm_attribute found = {.size = sizeof found};
    for (int32_t i = 0; hm_attribute_get(&found, g->view, object, index, i) == HM_OK; i++) {
        const char *told = found.type == HM_VALUE_FLAG
                               ? phrase("%s%s", found.number ? "" : "not ", found.name)
                               : phrase("%s %s", found.name, found.text);
        if (found.notable)
            words = words[0] ? phrase("%s, %s", words, told) : told;
    }
    return words;
}

const char *order_text(const game *g, const hm_action *order)
{
    if (order->verb == SELECT)
        return phrase("select %s", game_unit(g, order->unit).name);
    return phrase("%s", TEXT_OF(hm_action_text, g->scenario, order));
}

/* The odds are kept from frame to frame, since they can take longer to find than one to draw. */
static bool has_odds(const game *g, const hm_action *order)
{
    enum {
        GUESSES = 50 /* few enough to follow the mouse */
    };
    static hm_action asked;
    static uint64_t asked_of;
    if (memcmp(order, &asked, sizeof asked) != 0 || hm_state_hash(g->view) != asked_of ||
        hm_odds_count(g->odds) == 0) {
        hm_odds_options options = {
            .size = sizeof options, .flags = HM_ODDS_ONE_PHASE, .guesses = GUESSES};
        hm_odds_find(g->odds, g->view, order, &options, NULL);
        asked = *order;
        asked_of = hm_state_hash(g->view);
    }
    return hm_odds_factors(g->events, g->odds) == HM_OK;
}

static void tell_odds(const game *g)
{
    hm_event factor = {.size = sizeof factor};
    for (int32_t i = 0; hm_events_get(&factor, g->events, i) == HM_OK; i++)
        tip(DETAIL, MUTED, wording(&factor.message));
    double rest = 0;
    const char *about = "";
    int32_t count = hm_odds_count(g->odds);
    hm_outcome outcome = {.size = sizeof outcome};
    for (int32_t i = 0; hm_odds_get(&outcome, g->odds, i) == HM_OK; i++) {
        about = outcome.guesses > 0 ? "about " : "";
        double percent = 100 * (double)outcome.numerator / (double)outcome.denominator;
        if (count <= LISTED_OUTCOMES || percent * count >= 100)
            tip(DETAIL, CHALK,
                phrase("%s%.0f%%\t%s", about, percent,
                       LOCAL_TEXT_OF(hm_odds_summary_in, g->odds, i)));
        else
            rest += percent;
    }
    if (rest > 0)
        tip(DETAIL, CHALK, phrase("%s%.0f%%\tsomething less likely", about, rest));
}

void tell_order(const game *g, const hm_action *order)
{
    if (order->verb == SELECT)
        return;
    tip(BODY + BOLD, GOLD, order_text(g, order));
    int32_t intent = game_verb(g, order->verb).intent;
    /* With secrets, passing hands in the turn's orders, which is worth an estimate. */
    bool is_idle = intent == HM_INTENT_PASS && !(g->info.flags & HM_SCENARIO_SECRETS);
    if (!is_idle && intent != HM_INTENT_RESIGN && has_odds(g, order))
        tell_odds(g);
    else if (!is_aimed(g, order->verb))
        tip(DETAIL, MUTED, game_verb(g, order->verb).help);
}

/* Where an enemy is out of sight, whatever hides it is outlined. */
void tell_refusal(const table *t, const aim *at, const hm_error *refusal)
{
    tip(BODY, SALMON, wording(&refusal->message));
    hm_sight sight = {.size = sizeof sight};
    if (at->pointed_count == 0 ||
        hm_sight_get(&sight, t->game->view, at->unit, at->point.x, at->point.y) != HM_OK ||
        sight.clear || sight.object == HM_NONE)
        return;
    draw_shape(shape_of(t, sight.object, sight.index), faded(SOOT, 0.2), SOOT, 2);
    draw_line(to_screen(t, sight.from), to_screen(t, at->point), 1, SOOT);
}

void tell_briefing(const game *g, int32_t object, int32_t index)
{
    hm_event note = {.size = sizeof note};
    if (hm_briefing(g->events, g->view, object, index) != HM_OK)
        return;
    for (int32_t i = 0; hm_events_get(&note, g->events, i) == HM_OK; i++)
        tip(DETAIL, GOLD, wording(&note.message));
}

static const char *title_of(const game *g, const char *section, const char *keyword)
{
    return phrase("%s", LOCAL_TEXT_OF(hm_title, g->scenario, section, keyword));
}

static void tell_unit(const game *g, int32_t unit)
{
    hm_unit facts = game_unit(g, unit);
    const char *type = title_of(g, "types", facts.type);
    tip(BODY + BOLD, CHALK, phrase("%s: %s, %s", facts.name, type, game_side(g, facts.side).name));
    tip(DETAIL, CHALK, strcmp(facts.title, type) == 0 ? "" : facts.title);
    tip(DETAIL, MUTED, with_attributes("", g, HM_OBJECT_UNIT, unit));
}

void tell_card(const game *g, int32_t unit)
{
    hm_stat stat = {.size = sizeof stat};
    tell_unit(g, unit);
    for (int32_t i = 0; hm_stat_get(&stat, g->events, g->view, unit, i) == HM_OK; i++) {
        text figure = {0};
        add_figure(&figure, g->view, &stat, g->events);
        tip(DETAIL, CHALK, phrase("%s\t%s", title_of(g, "stats", stat.name), figure.bytes));
        text_free(&figure);
    }
    tell_briefing(g, HM_OBJECT_UNIT, unit);
}

void tell_ground(const table *t, const aim *at)
{
    const game *g = t->game;
    if (at->pointed_count == 1)
        tell_card(g, at->pointed[0]);
    for (int i = 0; at->pointed_count > 1 && i < MIN(at->pointed_count, LISTED_UNITS); i++)
        tell_unit(g, at->pointed[i]);
    if (at->pointed_count > LISTED_UNITS)
        tip(BODY, CHALK, phrase("and %d more", at->pointed_count - LISTED_UNITS));
    if (t->facts.layout == HM_TABLE_MAP)
        tip(BODY, CHALK, game_place(g, at->place).name);
    tip(DETAIL, MUTED, with_attributes("", g, HM_OBJECT_PLACE, at->place));
    hm_feature feature = {.size = sizeof feature};
    for (int32_t i = 0; hm_feature_get(&feature, g->view, i) == HM_OK; i++)
        if (feature.form != HM_FEATURE_BAND &&
            shape_holds(shape_of(t, HM_OBJECT_FEATURE, i), to_screen(t, at->point)))
            tip(DETAIL, MUTED,
                phrase("%s%s%s", feature.name, feature.name[0] ? ": " : "",
                       title_of(g, "terrain", feature.type)));
}
