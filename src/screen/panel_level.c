#include "base/numbers.h"
#include "screen/hud.h"

int panel_level(View *view)
{
    Ui *ui = &view->ui;
    const Level *level = scene_level(view->session.scene);
    Words goals = {0};
    for (int i = 0; i < level->goals.count; i++) {
        if (level->goals.items[i].text) {
            words_add(&goals, "\n", "%s", level->goals.items[i].text);
        }
    }
    Style round_style = ui_style(FONT_SMALL, INK_DIM);
    Style goal_style = {FONT_BODY, INK, UI_SIDE_WIDTH - 2 * UI_PAD, 6};
    Words round = words_of("Round %d", int_max(1, view->session.round));
    int round_width = ui_measure(ui, round_style, round.text).width;
    int goals_height = ui_measure(ui, goal_style, goals.text).height;
    Rect panel = {UI_MARGIN, UI_MARGIN, UI_SIDE_WIDTH, 42 + (goals_height ? goals_height + 4 : 0)};
    ui_panel(ui, panel);
    ui_block(ui, panel);
    ui_text(ui, panel.x + UI_PAD, panel.y + 10,
            (Style){FONT_TITLE, INK_GOLD, goal_style.width - round_width - UI_GAP, 1}, level->def.label);
    ui_text(ui, panel.x + panel.width - UI_PAD - round_width, panel.y + 14, round_style, round.text);
    ui_text(ui, panel.x + UI_PAD, panel.y + 35, goal_style, goals.text);
    ui_tip(ui, panel, level->def.label, level->def.description ? level->def.description : "");
    return panel.y + panel.height;
}
