#include "screen/hud.h"

enum { FACE = 48, SPACING = 5, PAD = 9, MENU_HEIGHT = 30 };

static void draw_turn(View *view, Rect rect, Upcoming turn, bool is_acting)
{
    Ui *ui = &view->ui;
    const ShownUnit *unit = scene_unit(view->session.scene, turn.unit);
    Color team = team_ink(unit->costume.team);
    bool lit = view->pointed == turn.unit;
    if (is_acting || lit) {
        Rect halo = {rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 4};
        ui_box(ui, halo, (BoxLook){lit ? INK : INK_GOLD, lit ? INK : INK_GOLD, 6});
    }
    ui_portrait(ui, rect, unit->costume, is_acting ? INK_GOLD : team);
    ui_gauge(ui, (Rect){rect.x, rect.y + FACE + 4, FACE, 4}, (Gauge){unit->hp, unit->max_hp, {0, 0}, team});
    ui_add_control(ui,
                   (Control){.rect = rect, .action = action_of(ACTION_FOCUS, turn.unit), .enabled = true});
    if (turn.charge) {
        Rect badge = {rect.x + FACE - 22, rect.y + FACE - 22, 22, 22};
        ui_box(ui, badge, (BoxLook){PANEL_FILL, INK_GOLD, 11});
        ui_text_centred(ui, badge, ui_style(FONT_BODY, INK_GOLD), "✦");
    }
    ui_tip(ui, rect, unit->label, turn.charge ? words_of("%s lands", turn.charge->def.label).text : "");
}

static int list_turns(const View *view, Upcoming *turns)
{
    const Scene *scene = view->session.scene;
    int count = 0;
    for (int i = 0; view->turns_level == scene_level(scene) && i < view->turn_count; i++) {
        const ShownUnit *unit = scene_unit(scene, view->turns[i].unit);
        if (unit && unit->present) {
            turns[count++] = view->turns[i];
        }
    }
    return count;
}

/** Of the unit's next turn, or -1. */
static int position_of(const Upcoming *turns, int count, int unit)
{
    for (int i = 0; i < count; i++) {
        if (turns[i].unit == unit) {
            return i;
        }
    }
    return -1;
}

int panel_turns(View *view)
{
    Ui *ui = &view->ui;
    Upcoming turns[MOST_TURNS_SHOWN];
    int count = list_turns(view, turns);
    int right = view->window.width - UI_MARGIN;
    int top = UI_MARGIN;
    if (count) {
        int width = count * (FACE + SPACING) - SPACING + 2 * PAD;
        Rect panel = {right - width, top, width, FACE + 2 * PAD + 7};
        ui_panel(ui, panel);
        ui_block(ui, panel);
        int acting = position_of(turns, count, scene_active_unit(view->session.scene));
        for (int i = 0; i < count; i++) {
            draw_turn(view, (Rect){panel.x + PAD + i * (FACE + SPACING), top + PAD, FACE, FACE}, turns[i],
                      i == acting);
        }
        top += panel.height + UI_GAP;
    }
    Button menu = {.label = "Menu", .binding = BIND_CANCEL, .action = action_of(ACTION_MENU, MENU_PAUSE)};
    int width = ui_button_width(ui, &menu);
    ui_button(ui, (Rect){right - width, top, width, MENU_HEIGHT}, &menu);
    return top + MENU_HEIGHT + UI_GAP;
}
