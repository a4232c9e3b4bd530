/** The turn order, with where the planned order would put its unit's next turn. */
#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { FACE = 48, COMPACT_FACE = 34, SPACING = 5, PAD = 9, COMPACT_PAD = 6, GAUGE = 4, BADGE = 18 };

typedef struct Lineup {
    Upcoming turns[MOST_TURNS_SHOWN];
    int count;
    int next; /**< The position of the actor's next turn, or -1. */
} Lineup;

static void draw_badge(Ui *ui, Rect face, const char *text)
{
    Style style = ui_style(FONT_SMALL, ui_palette.well);
    int width = int_max(BADGE, ui_measure(ui, style, text).width + 6);
    Rect badge = {face.x + face.width + 2 - width, face.y + face.height + 2 * GAUGE + 3 - BADGE, width,
                  BADGE};
    ui_box(ui, badge, (BoxLook){INK_GOLD, ui_palette.well, ui_radius(6)});
    ui_text_centred(ui, badge, style, text);
}

static void draw_turn(View *view, Rect rect, Upcoming turn, bool is_acting)
{
    Ui *ui = &view->ui;
    const ShownUnit *unit = scene_unit(view->session.scene, turn.unit);
    Color team = team_ink(unit->costume.team);
    bool lit = view->pointed == turn.unit;
    if (is_acting || lit) {
        Color halo = lit ? INK : INK_GOLD;
        ui_box(ui, rect_grown(rect, 2), (BoxLook){halo, halo, ui_radius(6)});
    }
    ui_portrait(ui, rect, unit->costume, is_acting ? INK_GOLD : team);
    ui_gauge(ui, (Rect){rect.x, rect.y + rect.height + GAUGE, rect.width, GAUGE},
             (Gauge){unit->hp, unit->max_hp, {0, 0}, team});
    ui_add_control(ui,
                   (Control){.rect = rect, .action = action_of(ACTION_FOCUS, turn.unit), .enabled = true});
    if (turn.charge) {
        draw_badge(ui, rect, "✦");
    }
    if (ui_hovers(ui, rect)) {
        ui_tip(ui, rect, tr(unit->label),
               turn.charge ? words_of(tr("%s lands"), tr(turn.charge->def.label)).text
                           : tr(unit->team->def.label));
    }
}

static void mark_next_turn(View *view, Rect rect, bool is_further)
{
    Ui *ui = &view->ui;
    const Plan *plan = &view->plan;
    Words badge = plan->time ? words_of("+%d", plan->time) : words_of("↻");
    if (is_further && plan->next_turn >= 0) {
        // Translators: a place in the turn order.
        words_add(&badge, " ", tr("#%d"), plan->next_turn + 1);
    }
    draw_badge(ui, rect, badge.text);
    if (ui_hovers(ui, rect)) {
        int time = TIME_TURN + plan->intent.actor->turn.time + plan->time;
        ui_tip(
            ui, rect, tr(plan->intent.actor->label),
            words_of(
                tr("Its next turn, if this one ends at a time cost of %d. Moving and abilities put it off."),
                time)
                .text);
    }
}

static Lineup list_turns(const View *view, int most)
{
    const Scene *scene = view->session.scene;
    const Plan *plan = &view->plan;
    const Recap *recap = &view->hud.recap;
    const Upcoming *turns = plan->turn_count ? plan->turns : recap->turns;
    int count = plan->turn_count ? plan->turn_count : recap->turn_count;
    Lineup lineup = {.next = -1};
    for (int i = 0; recap->level == scene_level(scene) && i < count && lineup.count < most; i++) {
        const ShownUnit *unit = scene_unit(scene, turns[i].unit);
        if (unit && unit->present) {
            lineup.next = plan->turn_count && i == plan->next_turn ? lineup.count : lineup.next;
            lineup.turns[lineup.count++] = turns[i];
        }
    }
    return lineup;
}

/** Of the unit's first turn, or -1. */
static int position_of(const Lineup *lineup, int unit)
{
    for (int i = 0; i < lineup->count; i++) {
        if (lineup->turns[i].unit == unit) {
            return i;
        }
    }
    return -1;
}

int panel_turns(View *view)
{
    Ui *ui = &view->ui;
    const Layout *layout = &view->hud.layout;
    int face = layout->compact ? COMPACT_FACE : FACE;
    int pad = layout->compact ? COMPACT_PAD : PAD;
    int room = hud_right(view, layout->margin + layout->side_width + UI_GAP + 2 * pad) + SPACING;
    Lineup lineup = list_turns(view, int_min(MOST_TURNS_SHOWN, room / (face + SPACING)));
    if (!lineup.count) {
        return layout->margin;
    }
    // A next turn that is too far off to be listed takes the last place.
    bool is_further = view->plan.turn_count && lineup.next < 0;
    if (is_further) {
        lineup.next = lineup.count - 1;
        lineup.turns[lineup.next] = (Upcoming){view->plan.intent.actor->index, NULL};
    }
    int width = lineup.count * (face + SPACING) - SPACING + 2 * pad;
    Rect panel = {hud_right(view, width), layout->margin, width, face + 2 * pad + 2 * GAUGE - 1};
    ui_panel(ui, panel);
    ui_block(ui, panel);
    int acting = position_of(&lineup, scene_active_unit(view->session.scene));
    for (int i = 0; i < lineup.count; i++) {
        Rect rect = {panel.x + pad + i * (face + SPACING), panel.y + pad, face, face};
        draw_turn(view, rect, lineup.turns[i], i == acting);
        if (i == lineup.next) {
            mark_next_turn(view, rect, is_further);
        }
    }
    return panel.y + panel.height + layout->margin / 2;
}
