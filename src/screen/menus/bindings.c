/** The page where keys and pad buttons are rebound. */
#include "base/numbers.h"
#include "screen/menus/pages.h"
#include "screen/ui/dialog.h"

enum { WIDTH = 760, PAD = 14, HEADING = 62, ROW = 32, CELL = 88, CELL_GAP = 6, STATUS = 26, MOST_ROWS = 16 };
enum { ROW_COUNT = BINDING_COUNT - 1, SCROLLBAR = 4 };

static Rect cell_of(Rect row, int slot)
{
    int from_right = (SLOT_COUNT - slot) * (CELL + CELL_GAP) + (slot < DEVICE_SLOTS ? PAD : 0);
    return (Rect){row.x + row.width - from_right, row.y + 2, CELL, ROW - 4};
}

static void draw_row(View *view, Rect row, Binding binding)
{
    Ui *ui = &view->ui;
    const Rebinding *rebinding = &view->input.rebinding;
    Style style = {FONT_BODY, INK, cell_of(row, 0).x - row.x - UI_GAP, 1};
    const char *label = tr(BINDING_TABLE[binding].label);
    ui_text(ui, row.x, row.y + (ROW - ui_measure(ui, style, label).height) / 2, style, label);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        bool waits = rebinding->binding == binding && rebinding->slot == slot;
        KeyName name = key_label(ui->bindings.keys[binding][slot], ui->pad_type);
        Button button = {.label = waits ? "…" : name.text,
                         .action = action_of(ACTION_REBIND, (int)binding * SLOT_COUNT + slot),
                         .lit = waits};
        ui_button(ui, cell_of(row, slot), &button);
    }
}

static void draw_rows(View *view, Rect area, Slider rows)
{
    Ui *ui = &view->ui;
    const char *devices[] = {tr("Keyboard"), tr("Gamepad")};
    for (int i = 0; i < 2; i++) {
        Rect over = {cell_of(area, i * DEVICE_SLOTS).x, area.y - 22, 2 * CELL + CELL_GAP, 20};
        ui_text_centred(ui, over, ui_style(FONT_SMALL, INK_DIM), devices[i]);
    }
    ui_add_control(ui, (Control){.rect = area,
                                 .action = action_of(ACTION_PAGE, 0),
                                 .enabled = true,
                                 .kind = CONTROL_LIST,
                                 .slider = rows});
    for (int i = 0; i < area.height / ROW; i++) {
        draw_row(view, (Rect){area.x, area.y + i * ROW, area.width, ROW}, (Binding)(1 + rows.value + i));
    }
    Rect track = {area.x + area.width, area.y, SCROLLBAR, area.height};
    ui_fill(ui, track, PANEL_EDGE);
    track.y += area.height * rows.value / ROW_COUNT;
    track.height = area.height * (area.height / ROW) / ROW_COUNT;
    ui_fill(ui, track, INK_GOLD);
}

static Words status_of(const View *view)
{
    const Rebinding *rebinding = &view->input.rebinding;
    if (rebinding->resetting) {
        return words_of("%s", tr("Press it again to put all keys back."));
    }
    if (!rebinding->binding) {
        return rebinding->outcome;
    }
    KeyName cancel = ui_binding_label(&view->ui, BIND_CANCEL);
    return slot_device(rebinding->slot) == DEVICE_PAD
               ? words_of(tr("Press a button, or the present one to clear it. %s leaves it."), cancel.text)
               : words_of(tr("Press a key, or the present one to clear it. %s leaves it."), cancel.text);
}

static void draw_buttons(View *view, Rect area, Slider rows, int shown)
{
    const Button buttons[] = {
        {.label = "▲",
         .action = action_of(ACTION_PAGE, int_max(0, rows.value - shown)),
         .disabled = !rows.value},
        {.label = "▼",
         .action = action_of(ACTION_PAGE, int_min(rows.most, rows.value + shown)),
         .disabled = rows.value == rows.most},
        {.label = tr("Reset all"),
         .action = action_of(ACTION_RESET_KEYS, 0),
         .lit = view->input.rebinding.resetting},
        {.label = tr("Back"), .binding = BIND_CANCEL, .action = action_of(ACTION_CANCEL, 0)},
    };
    int arrow = UI_BUTTON_HEIGHT + PAD;
    int wide = (area.width - 2 * arrow - 3 * UI_GAP) / 2;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        area.width = i < 2 ? arrow : wide;
        ui_button(&view->ui, area, &buttons[i]);
        area.x += area.width + UI_GAP;
    }
}

void menu_bindings(View *view)
{
    Ui *ui = &view->ui;
    const Window *window = &view->window;
    int fixed = HEADING + STATUS + UI_BUTTON_HEIGHT + PAD;
    int shown = int_min(MOST_ROWS, (window->height - 2 * UI_GAP - fixed) / ROW);
    Slider rows = {int_clamp(view->page, 0, ROW_COUNT - shown), 0, ROW_COUNT - shown, 1};
    Rect panel = {0, 0, int_min(WIDTH, window->width - 2 * UI_GAP), fixed + shown * ROW};
    panel.x = (window->width - panel.width) / 2;
    panel.y = (window->height - panel.height) / 2;
    Rect area = {panel.x + PAD, panel.y + HEADING, panel.width - 2 * PAD, shown * ROW};

    dialog_backdrop(ui, panel, PANEL_EDGE);
    ui_text(ui, area.x, panel.y + PAD, ui_style(FONT_TITLE, INK_GOLD), tr("Keys and buttons"));
    draw_rows(view, area, rows);
    Rect status = {area.x, area.y + area.height, area.width, STATUS};
    ui_text_centred(ui, status, (Style){FONT_SMALL, INK_GOLD, area.width, 1}, status_of(view).text);
    draw_buttons(view, (Rect){area.x, status.y + STATUS, area.width, UI_BUTTON_HEIGHT}, rows, shown);
}
