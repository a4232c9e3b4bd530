/** What changes the picture and not the game: the storeys on show, and the debug overlay. */
#include "base/numbers.h"
#include "screen/hud.h"

enum { ROW_HEIGHT = 30, LEGEND_WIDTH = 160, LEGEND_LINE = 18, SWATCH = 10 };

/** Gives the y below them. */
static int draw_storeys(View *view, int top)
{
    Ui *ui = &view->ui;
    int count = scene_storey_count(view->session.scene);
    int storey = scene_top_storey(view->session.scene);
    if (count == 1) {
        return top;
    }
    Button up = {.label = "▲",
                 .binding = BIND_STOREY_UP,
                 .action = action_of(ACTION_STOREY, 1),
                 .disabled = storey >= count - 1};
    Button down = {.label = "▼",
                   .binding = BIND_STOREY_DOWN,
                   .action = action_of(ACTION_STOREY, -1),
                   .disabled = storey == 0};
    int width = int_max(ui_button_width(ui, &up), ui_button_width(ui, &down));
    Rect panel = {view->window.width - UI_MARGIN - width, top, width, 3 * ROW_HEIGHT};
    ui_panel(ui, panel);
    ui_block(ui, panel);
    ui_button(ui, (Rect){panel.x, top, width, ROW_HEIGHT}, &up);
    ui_text_centred(ui, panel, ui_style(FONT_SMALL, INK), words_of("Storey %d/%d", storey + 1, count).text);
    ui_button(ui, (Rect){panel.x, top + 2 * ROW_HEIGHT, width, ROW_HEIGHT}, &down);
    return top + panel.height + UI_GAP;
}

static void draw_legend(View *view, int top)
{
    Ui *ui = &view->ui;
    int count = 0;
    while (DEBUG_INKS[count].name) {
        count++;
    }
    Rect panel = {view->window.width - UI_MARGIN - LEGEND_WIDTH, top, LEGEND_WIDTH,
                  count * LEGEND_LINE + 2 * UI_GAP};
    ui_panel(ui, panel);
    for (int i = 0; i < count; i++) {
        int y = top + UI_GAP + i * LEGEND_LINE;
        ui_fill(ui, (Rect){panel.x + UI_PAD, y + 3, SWATCH, SWATCH}, DEBUG_INKS[i].color);
        ui_text(ui, panel.x + UI_PAD + SWATCH + UI_GAP, y, ui_style(FONT_SMALL, INK), DEBUG_INKS[i].name);
    }
}

void panel_view(View *view, int top)
{
    top = draw_storeys(view, top);
    ui_key(&view->ui, BIND_DEBUG, action_of(ACTION_DEBUG, 0));
    if (scene_is_debugging(view->session.scene)) {
        draw_legend(view, top);
    }
}
