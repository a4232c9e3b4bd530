#include "base/numbers.h"
#include "battle/ammo.h"
#include "screen/hud.h"

enum {
    FACE = 100,
    PAD = 12,
    ROW = 20,
    CHIP_GAP = 14,
    MOST_CHIPS = 24,
    INNER_WIDTH = UI_SIDE_WIDTH - 2 * PAD
};

/** Short texts that flow in rows. They are laid out once to find the height, and again to be drawn. */
typedef struct Flow {
    Ui *ui;
    bool drawing;
    Pixel origin;
    Pixel at; /**< From the origin. */
    int count;
} Flow;

static void end_row(Flow *flow)
{
    flow->at = (Pixel){0, flow->at.y + (flow->at.x ? ROW : 0)};
    flow->count = 0;
}

/** Whether the pointer is on it, in which case `rect` is where it was drawn. */
static bool add_chip(Flow *flow, Color color, const char *text, Rect *rect)
{
    if (flow->count++ >= MOST_CHIPS) {
        return false;
    }
    Style style = {FONT_SMALL, color, INNER_WIDTH, 1};
    int width = ui_measure(flow->ui, style, text).width;
    if (flow->at.x + width > INNER_WIDTH) {
        flow->at = (Pixel){0, flow->at.y + ROW};
    }
    *rect = (Rect){flow->origin.x + flow->at.x, flow->origin.y + flow->at.y, width, ROW};
    flow->at.x += width + CHIP_GAP;
    if (flow->drawing) {
        ui_text_centred(flow->ui, *rect, style, text);
    }
    return flow->drawing && ui_inspects(flow->ui, *rect);
}

static void add_stats(Flow *flow, const Rules *rules, const Unit *unit, bool fog)
{
    for (int i = STAT_HP + 1; i < rules_count(rules, DEF_STAT); i++) {
        const Stat *stat = rules_def(rules, DEF_STAT, i);
        int value = unit_stat(rules, unit, i);
        int base = unit->base_stats[i];
        Color changed = value > base ? INK_GOOD : INK_BAD;
        Words text = words_of("%s %d", stat->def.label, value);
        Rect rect;
        if ((value || base || i <= STAT_MOVE) && (fog || i != STAT_SIGHT) &&
            add_chip(flow, value == base ? INK_DIM : changed, text.text, &rect)) {
            ui_tip(flow->ui, rect, text.text, describe_stat(rules, unit, stat).text);
        }
    }
    end_row(flow);
}

static void add_statuses(Flow *flow, const Unit *unit)
{
    Rect rect;
    for (int i = 0; i < unit->statuses.count; i++) {
        const Affliction *affliction = &unit->statuses.items[i];
        const Def *def = &affliction->status->def;
        Words text = words_of("%s", def->label);
        if (affliction->stacks > 1) {
            words_add(&text, " ", "×%d", affliction->stacks);
        }
        if (affliction->turns) {
            words_add(&text, ", ", "%s", words_count(affliction->turns, "turn").text);
        }
        if (add_chip(flow, INK_GOLD, text.text, &rect)) {
            ui_tip(flow->ui, rect, text.text, describe_traits(def).text);
        }
    }
    if (unit->charge.ability) {
        add_chip(flow, INK_GOLD, words_of("Charging %s", unit->charge.ability->def.label).text, &rect);
    }
    end_row(flow);
}

static void add_arms(Flow *flow, const Unit *unit)
{
    AbilitySet abilities;
    unit_abilities(unit, &abilities);
    Rect rect;
    for (int i = 0; i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        const Ability *source = ammo_source(ability);
        if (source && (source == ability || !unit_has_ability(unit, source))) {
            add_chip(
                flow, ammo_suffices(unit, ability) ? INK : INK_BAD,
                words_of("%s %d/%d", ability->def.label, ammo_left(unit, ability), source->magazine).text,
                &rect);
        }
    }
    if (unit->watch) {
        add_chip(flow, INK_GOLD, words_of("On overwatch: %s", unit->watch->def.label).text, &rect);
    }
    end_row(flow);
}

static void add_items(Flow *flow, const Unit *unit)
{
    for (int i = 0; i < unit->items.count; i++) {
        const Holding *holding = &unit->items.items[i];
        const Def *def = &holding->item->def;
        Words text = words_of("%s %s", holding->equipped ? "◆" : "◇", def->label);
        if (holding->count > 1) {
            words_add(&text, " ", "×%d", holding->count);
        }
        Rect rect;
        if (add_chip(flow, holding->equipped ? INK : INK_DIM, text.text, &rect)) {
            ui_tip(flow->ui, rect,
                   words_of("%s, %s", def->label, holding->equipped ? "equipped" : "carried").text,
                   describe_traits(def).text);
        }
    }
    end_row(flow);
}

/** Gives the height. */
static int add_details(Flow flow, const Battle *battle, const Unit *unit)
{
    if (unit) {
        add_stats(&flow, battle_rules(battle), unit, battle->fog != NULL);
        add_arms(&flow, unit);
        add_statuses(&flow, unit);
        add_items(&flow, unit);
    }
    return flow.at.y;
}

static Words describe_turn(const Unit *unit)
{
    bool moves = unit_can_move(unit);
    bool acts = unit_can_act(unit);
    if (moves || acts) {
        return words_of("Can %s%s%s", moves ? "move" : "", moves && acts ? " and " : "", acts ? "act" : "");
    }
    return (Words){0};
}

static void draw_heading(View *view, Rect panel, const ShownUnit *shown, const Unit *unit)
{
    Ui *ui = &view->ui;
    Color team = team_ink(shown->costume.team);
    int x = panel.x + PAD + FACE + PAD;
    int y = panel.y + PAD;
    int width = INNER_WIDTH - FACE - PAD;
    ui_portrait(ui, (Rect){panel.x + PAD, y, FACE, FACE}, shown->costume, team);
    ui_text(ui, x, y - 2, (Style){FONT_TITLE, INK, width, 1}, shown->label);
    ui_text(ui, x, y + 21, (Style){FONT_SMALL, team, width, 1},
            words_of("%s · %s", shown->type->def.label, shown->team->def.label).text);
    Words health = words_of("HP %d / %d", shown->hp, shown->max_hp);
    ui_text(ui, x, y + 45, (Style){FONT_SMALL, INK, width, 1}, health.text);
    ui_gauge(ui, (Rect){x, y + 64, width, 10},
             (Gauge){shown->hp, shown->max_hp, {0, 0}, shown->hp > shown->max_hp / 3 ? INK_GOOD : INK_BAD});
    if (unit) {
        const Rules *rules = script_rules(view->session.script);
        ui_tip(ui, (Rect){x, y + 45, width, 30}, health.text,
               describe_stat(rules, unit, rules_def(rules, DEF_STAT, STAT_HP)).text);
    }
    if (unit && view->plan.intent.actor) {
        ui_text(ui, x, y + 83, ui_style(FONT_SMALL, INK_DIM), describe_turn(unit).text);
    }
    if (shown->type->def.description) {
        ui_tip(ui, (Rect){panel.x + PAD, y, FACE, FACE}, shown->type->def.label,
               shown->type->def.description);
    }
}

static int subject_of(const View *view)
{
    const Unit *actor = view->plan.intent.actor;
    int candidates[] = {view->pointed, view->selection.inspected, actor ? actor->index : NO_UNIT,
                        scene_active_unit(view->session.scene)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        const ShownUnit *shown = scene_unit(view->session.scene, candidates[i]);
        if (shown && shown->present) {
            return candidates[i];
        }
    }
    return NO_UNIT;
}

void panel_card(View *view)
{
    int subject = subject_of(view);
    if (subject == NO_UNIT) {
        return;
    }
    Ui *ui = &view->ui;
    const Battle *battle = view->session.game->battle;
    const Unit *unit = session_unit(&view->session, subject);
    int details = add_details((Flow){.ui = ui}, battle, unit);
    int height = FACE + 2 * PAD + (details ? details + 4 : 0);
    Rect panel = {UI_MARGIN, view->window.height - UI_MARGIN - height, UI_SIDE_WIDTH, height};
    ui_panel(ui, panel);
    // A card that came up under the pointer must not take the pointer from its unit.
    if (subject != view->pointed) {
        ui_block(ui, panel);
    }
    draw_heading(view, panel, scene_unit(view->session.scene, subject), unit);
    add_details((Flow){.ui = ui, .drawing = true, .origin = {panel.x + PAD, panel.y + PAD + FACE + 8}},
                battle, unit);
}
