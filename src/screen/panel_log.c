#include "screen/hud.h"

enum { WIDTH = 260, ROW = 18, PAD = 10 };

void panel_log(View *view, int bottom)
{
    Ui *ui = &view->ui;
    const Log *log = &view->session.log;
    if (!log->count) {
        return;
    }
    int height = log->count * ROW + 2 * PAD - 2;
    Rect panel = {view->window.width - UI_MARGIN - WIDTH, bottom - height, WIDTH, height};
    ui_panel(ui, panel);
    ui_block(ui, panel);
    for (int i = 0; i < log->count; i++) {
        Style style = {FONT_SMALL, i == log->count - 1 ? INK : INK_DIM, WIDTH - 2 * UI_PAD, 1};
        ui_text(ui, panel.x + UI_PAD, panel.y + PAD + i * ROW, style, log->lines[i].text);
    }
}
