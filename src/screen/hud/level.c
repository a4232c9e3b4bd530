#include "base/numbers.h"
#include "scene/roaming.h"
#include "screen/hud/hud.h"

int panel_level(View *view)
{
    Ui *ui = &view->ui;
    const Level *level = scene_level(view->session.scene);
    const Layout *layout = &view->hud.layout;
    Words goals = {0};
    for (int i = 0; i < level->goals.count; i++) {
        if (level->goals.items[i].text) {
            words_add(&goals, "\n", "%s", tr(level->goals.items[i].text));
        }
    }
    Style round_style = ui_style(FONT_SMALL, INK_DIM);
    Style goal_style = {layout->compact ? FONT_SMALL : FONT_BODY, INK, layout->side_width - 2 * UI_PAD,
                        layout->compact ? 3 : 6};
    Words round = scene_is_at_peace(view->session.scene)
                      ? words_of("%s", tr("Exploring"))
                      : words_of(tr("Round %d"), int_max(1, view->session.round));
    int round_width = ui_measure(ui, round_style, round.text).width;
    int goals_height = ui_measure(ui, goal_style, goals.text).height;
    Rect panel = {layout->margin, layout->margin, layout->side_width,
                  42 + (goals_height ? goals_height + 4 : 0)};
    ui_panel(ui, panel);
    ui_block(ui, panel);
    ui_text(ui, panel.x + UI_PAD, panel.y + 10,
            (Style){layout->compact ? FONT_BOLD : FONT_TITLE, INK_GOLD,
                    goal_style.width - round_width - UI_GAP, 1},
            tr(level->def.label));
    ui_text(ui, panel.x + panel.width - UI_PAD - round_width, panel.y + 14, round_style, round.text);
    ui_text(ui, panel.x + UI_PAD, panel.y + 35, goal_style, goals.text);
    if (level->def.description) {
        words_add(&goals, "\n\n", "%s", tr(level->def.description));
    }
    ui_tip(ui, panel, tr(level->def.label), goals.text);
    return panel.y + panel.height;
}
