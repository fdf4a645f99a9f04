/* The panel beside the table: the score, the question, the buttons and the story so far. */
#include "board.h"

enum {
    SPARE_SIZE = 34,
    MAX_SPARES = 32
};

static void put_standing(box *rest, const game *g, const input *in)
{
    const box whole = *rest;
    const char *moment = hm_phase(g->view);
    if (hm_turn(g->view) > 0)
        moment = phrase("turn %d, %s", (int)hm_turn(g->view), moment);
    put_text(rest, 0, HEADING, CHALK, g->info.name);
    put_text(rest, 0, SMALL + 1, MUTED, g->info.description);
    put_space(rest, GAP);
    put_text(rest, 0, DETAIL, GOLD, with_attributes(moment, g, HM_OBJECT_GAME, 0));
    if (is_within(in->at, (box){whole.x, whole.y, whole.w, rest->y - whole.y}))
        tell_briefing(g, HM_OBJECT_GAME, 0);
    for (int32_t i = 0; i < g->info.side_count; i++) {
        const double top = rest->y;
        const char *who =
            phrase("%s (%s)", game_side(g, i).name, g->humans >> i & 1 ? "human" : "bot");
        fill_box((box){rest->x, rest->y + 3, 12, 12}, 3, game_side(g, i).colour);
        put_text(rest, 20, DETAIL, CHALK, with_attributes(who, g, HM_OBJECT_SIDE, i));
        if (is_within(in->at, (box){rest->x, top, rest->w, rest->y - top}))
            tell_briefing(g, HM_OBJECT_SIDE, i);
    }
    put_space(rest, GAP);
}

static void put_sheet_button(flow *row, board *b, const input *in, sheet which, const char *label,
                             const char *help)
{
    if (flow_button(in, row, b->sheet == which ? LIT : PLAIN, label, help))
        b->sheet = b->sheet == which ? TABLE : which;
}

/* These actions are never listed. They always go through a menu, so one click cannot resign. */
static void put_resign_button(flow *row, board *b, const input *in)
{
    static orders found;
    const game *g = &b->game;
    found.count = 0;
    for (int32_t verb = 0; verb < hm_verb_count(g->scenario); verb++) {
        hm_action action = {.actor = g->viewer, .verb = verb};
        if (game_verb(g, verb).intent == HM_INTENT_RESIGN &&
            hm_check(g->view, &action, NULL) == HM_OK)
            found.items[found.count++] = action;
    }
    if (found.count > 0 && flow_button(in, row, PLAIN, "Resign...", "Give up, or agree a draw"))
        board_open_menu(b, &found, in->at);
}

static void put_tools(box *rest, board *b, const input *in)
{
    flow row = {rest, 0};
    put_sheet_button(&row, b, in, SUMMARY, "Score", "The score, and what each unit has done");
    if (b->game.humans) {
        b->shows_threats ^= flow_button(in, &row, b->shows_threats ? LIT : PLAIN, "Threats",
                                        "Shade where the selected unit could be attacked (T)");
        put_sheet_button(&row, b, in, STANDING_ORDERS, "Orders",
                         "Leave standing orders for the enemy's turn");
        put_resign_button(&row, b, in);
    }
    put_space(rest, GAP);
}

static void put_question(box *rest, const game *g)
{
    hm_prompt prompt = {.size = sizeof prompt};
    hm_result result = {.size = sizeof result};
    int32_t side = hm_to_act(g->view);
    const char *words = phrase("Waiting for %s...", game_side(g, side).name);
    if (hm_result_get(&result, g->view) == HM_OK) {
        side = result.winner;
        words = wording(&result.reason);
    } else if (!game_is_busy(g) && hm_prompt_get(&prompt, g->view) == HM_OK) {
        words = wording(&prompt.message);
    }
    double height = draw_text(inset(*rest, 12), BODY + 1, NO_INK, words);
    box card = {rest->x, rest->y, rest->w, fmax(height, 40) + 16};
    fill_box(card, 6, mixed(PANEL, game_side(g, side).colour, 0.55));
    draw_text(box_around(centre_of(card), card.w - 24, height), BODY + 1, WHITE, words);
    put_space(rest, card.h + 10);
}

/* Units that can act but are not on the table, such as those still to be placed. */
static void put_spare_units(box *rest, board *b, const input *in)
{
    flow row = {rest, 0};
    for (int32_t id = 0, shown = 0; id < b->table.facts.unit_count && shown < MAX_SPARES; id++) {
        if (b->table.counters[id].shown || !can_act(&b->game, id))
            continue;
        shown++;
        box area = flow_next(&row, SPARE_SIZE);
        if (id == b->unit)
            fill_box(inset(area, -2), 5, WHITE);
        draw_spare_unit(&b->game, id, area);
        if (is_within(in->at, area))
            tell_card(&b->game, id);
        if (is_clicked(in, area))
            board_select(b, id);
    }
}

/* An aimed verb's button narrows the next click to that verb. Any other acts, or opens a menu. */
static void put_verb(flow *row, board *b, const input *in, int32_t index)
{
    static orders found;
    const game *g = &b->game;
    found.count = 0;
    find_verb_orders(&found, g, index, b->unit);
    if (found.count == 0)
        return;
    hm_verb verb = game_verb(g, index);
    bool is_direct = found.count == 1 && !is_aimed(g, index);
    const char *label = is_direct ? order_text(g, &found.items[0]) : phrase("%s...", verb.name);
    box area = flow_next(row, text_width(BODY, label) + 30);
    bool clicked = button(in, area, b->verb == index ? LIT : PLAIN, label);
    if (is_within(in->at, area) && is_direct)
        tell_order(g, &found.items[0]);
    else if (is_within(in->at, area))
        tip(BODY, CHALK, verb.help);
    if (clicked && is_aimed(g, index))
        b->verb = b->verb == index ? HM_NONE : index;
    else if (clicked)
        board_offer(b, &found, in->at);
}

/* The verb that passes comes first, so that its button stays in one place. */
static void put_verbs(box *rest, board *b, const input *in)
{
    game *g = &b->game;
    flow row = {rest, 0};
    for (int passing = 1; passing >= 0; passing--)
        for (int32_t verb = 0; !g->changed && verb < hm_verb_count(g->scenario); verb++)
            if ((game_verb(g, verb).intent == HM_INTENT_PASS) == passing)
                put_verb(&row, b, in, verb);
    if (hm_match_awaits(g->match) == HM_AWAITS_REPORT &&
        flow_button(in, &row, LIT, "Back to the campaign", NULL))
        game_report(g);
    put_space(rest, row.used > 0 ? GAP : BUTTON_HEIGHT + 2 * GAP);
}

/* The newest line is at the bottom, and the wheel goes back. */
static void put_log(box area, board *b, const input *in)
{
    const game *g = &b->game;
    int kept = MIN(g->log_count, LOG_LINES);
    if (is_within(in->at, area))
        b->log_scroll = MAX(0, MIN(b->log_scroll + 3 * in->wheel, kept - 1));
    fill_box(area, 6, BACKDROP);
    double y = area.y + area.h - GAP;
    for (int back = b->log_scroll; back < kept; back++) {
        const log_line *line = &g->log[(g->log_count - 1 - back) % LOG_LINES];
        bool is_heading = line->kind == HM_EVENT_PHASE || line->kind == HM_EVENT_ENDED;
        bool is_working = line->kind >= HM_EVENT_DICE && line->kind <= HM_EVENT_ROLLED;
        double indent = is_working ? 22 : 10, width = area.w - indent - GAP;
        ink colour = is_working ? MUTED : CHALK;
        if (is_heading || line->kind == HM_EVENT_REMOVED)
            colour = is_heading ? GOLD : SALMON;
        y -= draw_text((box){.w = width}, DETAIL, NO_INK, line->words);
        if (y < area.y + GAP)
            break;
        draw_text((box){area.x + indent, y, width, 0}, DETAIL, colour, line->words);
    }
}

static void put_controls(box area, board *b, const input *in)
{
    game *g = &b->game;
    flow row = {&area, 0};
    const char *obstacle = g->undo_obstacle[0] ? g->undo_obstacle : NULL;
    if (flow_button(in, &row, obstacle ? DISABLED : PLAIN, "Undo",
                    obstacle ? obstacle : "Take back your last decision (Backspace)") ||
        (in->undone && !obstacle))
        game_undo(g);
    if (flow_button(in, &row, g->legal_count > 0 ? PLAIN : DISABLED,
                    hm_turn(g->view) > 0 ? "Bot plays this phase" : "Bot sets up for me", NULL))
        game_delegate(g);
    b->leaving =
        flow_button(in, &row, PLAIN, "Menu", "Choose another battle, or come back to this");
}

void panel_frame(board *b, const input *in, box area)
{
    fill_box(area, 0, PANEL);
    box rest = {area.x + MARGIN, MARGIN, area.w - 2 * MARGIN, area.h - 3 * MARGIN - BUTTON_HEIGHT};
    put_standing(&rest, &b->game, in);
    put_tools(&rest, b, in);
    put_question(&rest, &b->game);
    put_verbs(&rest, b, in);
    if (b->game.changed) {
        b->sheet = TABLE;
        return;
    }
    put_spare_units(&rest, b, in);
    if (rest.h > BUTTON_HEIGHT)
        put_log(rest, b, in);
    put_controls((box){rest.x, area.h - MARGIN - BUTTON_HEIGHT, rest.w, BUTTON_HEIGHT}, b, in);
}
