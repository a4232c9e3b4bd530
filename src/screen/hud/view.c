/** What changes the picture and not the game: the HUD's switches, the storeys on show, and the debug overlay.
 */
#include "base/numbers.h"
#include "scene/roaming.h"
#include "screen/hud/hud.h"

enum { ROW_HEIGHT = 28, SPACING = 4, LEGEND_WIDTH = 160, LEGEND_LINE = 18, SWATCH = 10 };

static int pitch_of(Ui *ui, Button button, bool with_key)
{
    button.binding = with_key ? button.binding : BIND_NONE;
    return ui_button_width(ui, &button) + SPACING;
}

static int width_of(Ui *ui, const Button *buttons, int count, bool with_keys)
{
    int width = 0;
    for (int i = 0; i < count; i++) {
        width += pitch_of(ui, buttons[i], with_keys);
    }
    return width;
}

/** Right-aligned. Where they are too wide they lose their keys, and then share the room. Gives the y below
 * them. */
static int draw_row(View *view, int top, const Button *buttons, int count)
{
    Ui *ui = &view->ui;
    const Layout *layout = &view->hud.layout;
    int room = hud_right(view, layout->margin + layout->side_width + SPACING);
    bool with_keys = width_of(ui, buttons, count, true) <= room;
    int wanted = width_of(ui, buttons, count, with_keys);
    int x = hud_right(view, int_min(room, wanted) - SPACING);
    for (int i = 0; i < count; i++) {
        int pitch = pitch_of(ui, buttons[i], with_keys) * int_min(room, wanted) / wanted;
        ui_button(ui, (Rect){x, top, pitch - SPACING, ROW_HEIGHT}, &buttons[i]);
        x += pitch;
    }
    return top + ROW_HEIGHT + layout->margin / 2;
}

static Button switch_of(const char *label, Binding binding, ActionKind kind, bool on)
{
    return (Button){.label = label, .binding = binding, .action = action_of(kind, 0), .on = on};
}

int panel_tools(View *view, int top)
{
    Button buttons[] = {
        switch_of(tr("Threats"), BIND_THREATS, ACTION_THREATS, view->hud.shows_threats),
        switch_of(tr("Log"), BIND_LOG, ACTION_LOG, view->hud.log_open),
        switch_of(tr("Map"), BIND_MINIMAP, ACTION_MINIMAP, minimap_is_shown(view)),
        {.label = tr("Menu"), .binding = BIND_CANCEL, .action = action_of(ACTION_MENU, MENU_PAUSE)},
    };
    int first = view->session.driver == DRIVER_PLAYER && !scene_is_at_peace(view->session.scene) ? 0 : 1;
    return draw_row(view, top, buttons + first, (int)COUNT_OF(buttons) - first);
}

/** Gives the y below them. */
static int draw_storeys(View *view, int top)
{
    int count = scene_storey_count(view->session.scene);
    int storey = scene_top_storey(view->session.scene);
    if (count == 1) {
        return top;
    }
    Ui *ui = &view->ui;
    Style style = ui_style(FONT_SMALL, INK);
    Words label = words_of(tr("Storey %d/%d"), storey + 1, count);
    int width = ui_measure(ui, style, label.text).width + 2 * (UI_SIGN_WIDTH + UI_GAP);
    Rect row = {hud_right(view, width), top, width, ROW_HEIGHT};
    ui_panel(ui, row);
    ui_block(ui, row);
    ui_text_centred(ui, row, style, label.text);
    ui_sign_button(ui, (Rect){row.x, top, UI_SIGN_WIDTH, ROW_HEIGHT},
                   (Button){.label = "▼",
                            .binding = BIND_STOREY_DOWN,
                            .action = action_of(ACTION_STOREY, -1),
                            .disabled = storey == 0});
    ui_sign_button(ui, (Rect){row.x + width - UI_SIGN_WIDTH, top, UI_SIGN_WIDTH, ROW_HEIGHT},
                   (Button){.label = "▲",
                            .binding = BIND_STOREY_UP,
                            .action = action_of(ACTION_STOREY, 1),
                            .disabled = storey >= count - 1});
    return top + ROW_HEIGHT + view->hud.layout.margin / 2;
}

static int draw_legend(View *view, int top)
{
    Ui *ui = &view->ui;
    int count = 0;
    while (DEBUG_INKS[count].name) {
        count++;
    }
    Rect panel = {hud_right(view, LEGEND_WIDTH), top, LEGEND_WIDTH, count * LEGEND_LINE + 2 * UI_GAP};
    ui_panel(ui, panel);
    for (int i = 0; i < count; i++) {
        int y = top + UI_GAP + i * LEGEND_LINE;
        ui_fill(ui, (Rect){panel.x + UI_PAD, y + 3, SWATCH, SWATCH}, DEBUG_INKS[i].color);
        ui_text(ui, panel.x + UI_PAD + SWATCH + UI_GAP, y, ui_style(FONT_SMALL, INK), tr(DEBUG_INKS[i].name));
    }
    return top + panel.height + UI_GAP;
}

int panel_view(View *view, int top)
{
    top = draw_storeys(view, top);
    ui_key(&view->ui, BIND_DEBUG, action_of(ACTION_DEBUG, 0));
    return scene_is_debugging(view->session.scene) ? draw_legend(view, top) : top;
}
