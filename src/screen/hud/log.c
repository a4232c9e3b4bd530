#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { TAIL_WIDTH = 260, TAIL_LINES = 5, WIDTH = 420, MOST_ROWS = 22, ROW = 18, PAD = 10 };
enum { HEADING = 44, BUTTON = 28, THUMB = 4 };

void panel_log_tail(View *view, int bottom)
{
    Ui *ui = &view->ui;
    const Log *log = &view->session.log;
    const LogLine *lines[TAIL_LINES];
    int count = 0;
    for (int i = log->count; i-- > 0 && count < TAIL_LINES;) {
        if (!log->lines[i].is_heading) {
            lines[count++] = &log->lines[i];
        }
    }
    if (!count || view->hud.layout.compact || view->hud.log_open) {
        return;
    }
    int height = count * ROW + 2 * PAD - 2;
    Rect panel = {hud_right(view, TAIL_WIDTH), bottom - height, TAIL_WIDTH, height};
    ui_panel(ui, panel);
    ui_block(ui, panel);
    for (int i = 0; i < count; i++) {
        Style style = {FONT_SMALL, i ? INK_DIM : INK, TAIL_WIDTH - 2 * UI_PAD, 1};
        ui_text(ui, panel.x + UI_PAD, panel.y + PAD + (count - 1 - i) * ROW, style, lines[i]->text);
    }
}

static void draw_heading(Ui *ui, Rect panel, Slider scroll)
{
    Button buttons[] = {
        {.label = tr("Close"), .binding = BIND_LOG, .action = action_of(ACTION_LOG, 0)},
        {.label = "▼",
         .action = action_of(ACTION_LOG_SCROLL, scroll.value + scroll.step),
         .disabled = scroll.value == scroll.most},
        {.label = "▲",
         .action = action_of(ACTION_LOG_SCROLL, int_max(0, scroll.value - scroll.step)),
         .disabled = scroll.value == 0},
    };
    int x = panel.x + panel.width - PAD;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        int width = ui_button_width(ui, &buttons[i]);
        ui_button(ui, (Rect){x - width, panel.y + UI_GAP, width, BUTTON}, &buttons[i]);
        x -= width + THUMB;
    }
    ui_text(ui, panel.x + UI_PAD, panel.y + 11, (Style){FONT_TITLE, INK, x - panel.x - UI_PAD, 1}, tr("Log"));
}

void panel_log(View *view)
{
    Ui *ui = &view->ui;
    Hud *hud = &view->hud;
    const Log *log = &view->session.log;
    if (!hud->log_open) {
        return;
    }
    int rows = int_min(MOST_ROWS, (view->window.height - 2 * hud->layout.margin - HEADING - PAD) / ROW);
    rows = int_min(rows, int_max(TAIL_LINES, log->count));
    int last_first = int_max(0, log->count - rows);
    hud->log_first = hud->log_first >= last_first ? UNSET : hud->log_first;
    int first = hud->log_first == UNSET ? last_first : hud->log_first;
    int height = HEADING + rows * ROW + PAD;
    Rect panel = {(view->window.width - WIDTH) / 2, (view->window.height - height) / 2, WIDTH, height};
    Rect list = {panel.x + UI_PAD, panel.y + HEADING, WIDTH - 2 * UI_PAD, rows * ROW};
    ui_modal(ui, action_of(ACTION_LOG, 0));
    ui_popup(ui, panel);
    draw_heading(ui, panel, (Slider){first, 0, last_first, rows - 1});
    ui_add_control(ui, (Control){.rect = list,
                                 .kind = CONTROL_LIST,
                                 .slider = {first, 0, last_first, 1},
                                 .action = action_of(ACTION_LOG_SCROLL, 0),
                                 .enabled = true});
    for (int i = first; i < int_min(log->count, first + rows); i++) {
        const LogLine *line = &log->lines[i];
        int indent = line->is_heading ? 0 : PAD;
        ui_text(ui, list.x + indent, list.y + (i - first) * ROW,
                (Style){FONT_SMALL, line->is_heading ? INK_GOLD : INK, list.width - 2 * PAD, 1}, line->text);
    }
    if (last_first) {
        Rect track = {list.x + list.width - THUMB, list.y, THUMB, list.height};
        ui_fill(ui, track, ui_palette.well);
        ui_fill(ui,
                (Rect){track.x, track.y + track.height * first / log->count, THUMB,
                       track.height * rows / log->count},
                INK_DIM);
    }
}
