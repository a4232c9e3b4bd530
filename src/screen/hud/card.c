#include "base/numbers.h"
#include "battle/ammo.h"
#include "screen/hud/hud.h"

enum { FACE = 100, COMPACT_FACE = 56, PAD = 12, COMPACT_PAD = 8, ROW = 20, CHIP_GAP = 14, MOST_CHIPS = 24 };

/** Short texts that flow in rows. They are laid out once to find the height, and again to be drawn. */
typedef struct Flow {
    View *view;
    int width, most_height;
    bool brief; /**< Only what may change from turn to turn. */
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

/** Where it was drawn; empty while laying out, or if there is no room. */
static Rect add_chip(Flow *flow, Color color, const char *text)
{
    Ui *ui = &flow->view->ui;
    Style style = {FONT_SMALL, color, flow->width, 1};
    int width = flow->count++ < MOST_CHIPS ? ui_measure(ui, style, text).width : 0;
    Pixel at = flow->at.x + width > flow->width && flow->at.x ? (Pixel){0, flow->at.y + ROW} : flow->at;
    if (!width || at.y + ROW > flow->most_height) {
        return (Rect){0};
    }
    flow->at = (Pixel){at.x + width + CHIP_GAP, at.y};
    if (!flow->drawing) {
        return (Rect){0};
    }
    Rect rect = {flow->origin.x + at.x, flow->origin.y + at.y, width, ROW};
    ui_text_centred(ui, rect, style, text);
    return rect;
}

static bool wants_tip(const Flow *flow, Rect chip)
{
    return !rect_is_empty(chip) && ui_inspects(&flow->view->ui, chip);
}

static void add_stats(Flow *flow, const Unit *unit)
{
    const Rules *rules = script_rules(flow->view->session.script);
    for (int i = STAT_HP + 1; i < rules_count(rules, DEF_STAT); i++) {
        const Stat *stat = rules_def(rules, DEF_STAT, i);
        int value = unit_stat(rules, unit, i);
        int base = unit->base_stats[i];
        if (!(value || base || i <= STAT_MOVE) || (i == STAT_SIGHT && !flow->view->hud.recap.fog)) {
            continue;
        }
        Words text = words_of("%s %d%s", tr(stat->def.label), value,
                              value > base   ? "▴"
                              : value < base ? "▾"
                                             : "");
        Rect chip = add_chip(flow, value > base ? INK_GOOD : value < base ? INK_BAD : INK_DIM, text.text);
        if (wants_tip(flow, chip)) {
            ui_tip(&flow->view->ui, chip, text.text, describe_stat(rules, unit, stat).text);
        }
    }
    end_row(flow);
}

static void add_statuses(Flow *flow, const Unit *unit)
{
    for (int i = 0; i < unit->statuses.count; i++) {
        const Affliction *affliction = &unit->statuses.items[i];
        Words text = describe_count(&affliction->status->def, affliction->stacks);
        if (affliction->turns) {
            words_add(&text, ", ", "%s", describe_turns(affliction->turns).text);
        }
        Rect chip = add_chip(flow, INK_GOLD, text.text);
        if (wants_tip(flow, chip)) {
            const ShownUnit *source = scene_unit(flow->view->session.scene, affliction->source);
            ui_tip(&flow->view->ui, chip, text.text,
                   describe_affliction(affliction, source ? source->label : NULL).text);
        }
    }
    if (unit->charge.ability) {
        add_chip(flow, INK_GOLD, words_of(tr("Charging %s"), tr(unit->charge.ability->def.label)).text);
    }
    if (unit->watch) {
        add_chip(flow, INK_GOLD, words_of(tr("On overwatch: %s"), tr(unit->watch->def.label)).text);
    }
    end_row(flow);
}

/** Those of the unit that takes orders are on its buttons. */
static void add_abilities(Flow *flow, const Unit *unit)
{
    const Unit *actor = flow->view->plan.intent.actor;
    AbilitySet abilities;
    unit_abilities(unit, &abilities);
    for (int i = 0; !(actor && actor->index == unit->index) && i < abilities.count; i++) {
        const Ability *ability = abilities.items[i];
        if (ability->consumes) {
            continue;
        }
        Words text = words_of("%s", tr(ability->def.label));
        if (ammo_source(ability)) {
            words_add(&text, " ", "%d/%d", ammo_left(unit, ability), ammo_source(ability)->magazine);
        }
        bool is_ready = ammo_suffices(unit, ability) && !unit_cooldown(unit, ability);
        Rect chip = add_chip(flow, is_ready ? INK : INK_FAINT, text.text);
        if (wants_tip(flow, chip)) {
            ui_tip(&flow->view->ui, chip, text.text,
                   describe_ability(flow->view->hud.recap.level, unit, ability).text);
        }
    }
    end_row(flow);
}

static void add_items(Flow *flow, const Unit *unit)
{
    for (int i = 0; i < unit->items.count; i++) {
        const Holding *holding = &unit->items.items[i];
        const Def *def = &holding->item->def;
        Words text =
            words_of("%s %s", holding->equipped ? "◆" : "◇", describe_count(def, holding->count).text);
        Rect chip = add_chip(flow, holding->equipped ? INK : INK_DIM, text.text);
        if (wants_tip(flow, chip)) {
            ui_tip(&flow->view->ui, chip,
                   words_of(holding->equipped ? tr("%s, equipped") : tr("%s, carried"), tr(def->label)).text,
                   describe_traits(def).text);
        }
    }
    end_row(flow);
}

/** Gives the height. */
static int add_details(Flow flow, const Unit *unit)
{
    if (unit) {
        add_statuses(&flow, unit);
    }
    if (unit && !flow.brief) {
        add_stats(&flow, unit);
        add_abilities(&flow, unit);
        add_items(&flow, unit);
    }
    return flow.at.y;
}

static const char *describe_turn(const Unit *unit)
{
    if (unit_can_move(unit)) {
        return unit_can_act(unit) ? tr("Can move and act") : tr("Can move");
    }
    return unit_can_act(unit) ? tr("Can act") : "";
}

static void draw_health(View *view, Rect rect, const ShownUnit *shown, const Unit *unit)
{
    enum { LABEL = 18 };
    Ui *ui = &view->ui;
    Words health = words_of(tr("HP %d / %d"), shown->hp, shown->max_hp);
    ui_text(ui, rect.x, rect.y, (Style){FONT_SMALL, INK, rect.width, 1}, health.text);
    ui_gauge(ui, (Rect){rect.x, rect.y + LABEL, rect.width, rect.height - LABEL},
             (Gauge){shown->hp, shown->max_hp, {0, 0}, shown->hp > shown->max_hp / 3 ? INK_GOOD : INK_BAD});
    if (unit && ui_inspects(ui, rect)) {
        const Rules *rules = script_rules(view->session.script);
        ui_tip(ui, rect, health.text, describe_stat(rules, unit, rules_def(rules, DEF_STAT, STAT_HP)).text);
    }
}

static void draw_heading(View *view, Rect rect, const ShownUnit *shown, const Unit *unit)
{
    Ui *ui = &view->ui;
    bool compact = view->hud.layout.compact;
    Color team = team_ink(shown->costume.team);
    Rect face = {rect.x, rect.y, rect.height, rect.height};
    int x = rect.x + face.width + PAD;
    int width = rect.width - face.width - PAD;
    ui_portrait(ui, face, shown->costume, team);
    ui_text(ui, x, rect.y - 2, (Style){compact ? FONT_BOLD : FONT_TITLE, INK, width, 1}, tr(shown->label));
    ui_text(ui, x, rect.y + (compact ? 15 : 21), (Style){FONT_SMALL, team, width, 1},
            words_of("%s · %s", tr(shown->type->def.label), tr(shown->team->def.label)).text);
    draw_health(view, (Rect){x, rect.y + (compact ? 32 : 45), width, compact ? 24 : 28}, shown, unit);
    if (unit && view->plan.intent.actor && !compact) {
        ui_text(ui, x, rect.y + 83, (Style){FONT_SMALL, INK_DIM, width, 1}, describe_turn(unit));
    }
    if (shown->type->def.description) {
        ui_tip(ui, face, tr(shown->type->def.label), tr(shown->type->def.description));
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

void panel_card(View *view, int bottom)
{
    int subject = subject_of(view);
    if (subject == NO_UNIT) {
        return;
    }
    Ui *ui = &view->ui;
    const Layout *layout = &view->hud.layout;
    const Unit *unit = hud_unit(view, subject);
    int face = layout->compact ? COMPACT_FACE : FACE;
    int pad = layout->compact ? COMPACT_PAD : PAD;
    int heading = face + 2 * pad;
    Flow flow = {.view = view,
                 .width = layout->side_width - 2 * pad,
                 .most_height = bottom - layout->margin - heading - 4,
                 .brief = layout->compact && subject != view->selection.inspected &&
                          !ui_hovers(ui, view->hud.card)};
    int details = add_details(flow, unit);
    int height = heading + (details ? details + 4 : 0);
    Rect panel = view->hud.card = (Rect){layout->margin, bottom - height, layout->side_width, height};
    ui_panel(ui, panel);
    // A card that came up under the pointer must not take the pointer from its unit.
    if (subject != view->pointed) {
        ui_block(ui, panel);
    }
    // Details lie over the heading in a compact card, which then stays under the pointer as the card opens.
    int heading_top = panel.y + pad + (layout->compact ? height - heading : 0);
    draw_heading(view, (Rect){panel.x + pad, heading_top, flow.width, face},
                 scene_unit(view->session.scene, subject), unit);
    flow.drawing = true;
    flow.origin = (Pixel){panel.x + pad, panel.y + pad + (layout->compact ? -2 : face + UI_GAP)};
    add_details(flow, unit);
}
