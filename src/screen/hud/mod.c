/** The panels that a mod declares. */
#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { PAD = 10, SPACING = 5, FACE = 36, GAUGE = 7, BUTTON = 28, MOST_LINES = 8, LEAST_ROOM = 90 };

typedef struct Sheet {
    View *view;
    const Panel *panel;
    ShownPanel *shown;
    bool drawing; /**< It is laid out once to find the height, and again to be drawn. */
} Sheet;

const PanelRow *panel_mod_button(const View *view, Action action)
{
    const Session *session = &view->session;
    const Recap *recap = &view->hud.recap;
    if (!session_awaits_player(session) || scene_is_busy(session->scene) || game_is_asking(session->game) ||
        session->trouble || (size_t)action.def->index >= recap->panels.count) {
        return NULL;
    }
    const PanelRows *rows = &recap->panels.items[action.def->index].rows;
    const PanelRow *row = action.number < rows->list.count ? &rows->list.items[action.number] : NULL;
    return row && row->raise && !row->disabled ? row : NULL;
}

Action panel_mod_closer(const View *view)
{
    const Recap *recap = &view->hud.recap;
    for (size_t i = view->session.thinking ? 0 : recap->panels.count; i-- > 0;) {
        const PanelRows *rows = &recap->panels.items[i].rows;
        for (int row = 0; row < rows->list.count; row++) {
            Action press = {ACTION_PANEL_BUTTON, row,
                            rules_def(script_rules(view->session.script), DEF_PANEL, (int)i)};
            if (rows->list.items[row].closes && panel_mod_button(view, press)) {
                return press;
            }
        }
    }
    return (Action){0};
}

static Color ink_of(RowStyle style)
{
    const Color inks[] = {[ROW_PLAIN] = INK,       [ROW_TITLE] = INK_GOLD, [ROW_DIM] = INK_DIM,
                          [ROW_ACCENT] = INK_GOLD, [ROW_GOOD] = INK_GOOD,  [ROW_BAD] = INK_BAD};
    return inks[style];
}

static const char *shown_text(const char *text)
{
    return text ? tr(text) : "";
}

/** The portrait, the text, the value and the gauge. `rect` is as high as the row, or 0. Gives their height.
 */
static int lay_body(const Sheet *sheet, const PanelRow *row, Rect rect)
{
    Ui *ui = &sheet->view->ui;
    int indent = row->portrait.type ? FACE + UI_GAP : 0;
    int width = int_max(2, rect.width - indent);
    Style value_style = {FONT_BOLD, ink_of(row->style), row->text ? width / 2 : width, 1};
    Rect value = ui_measure(ui, value_style, shown_text(row->value));
    Style style = {row->style == ROW_TITLE ? FONT_BOLD : FONT_BODY, ink_of(row->style),
                   int_max(1, width - (value.width ? value.width + UI_GAP : 0)), MOST_LINES};
    Words text = ui_name_keys(ui, shown_text(row->text));
    int words = int_max(value.height, ui_measure(ui, style, text.text).height);
    int height = words + (row->gauge.most ? GAUGE + SPACING : 0);
    int y = rect.y + (rect.height - height) / 2;
    if (rect.height) {
        ui_text(ui, rect.x + indent, y, style, text.text);
        ui_text(ui, rect.x + rect.width - value.width, y, value_style, shown_text(row->value));
    }
    if (rect.height && row->gauge.most) {
        ui_gauge(ui, (Rect){rect.x + indent, y + words + 3, width, GAUGE},
                 (Gauge){row->gauge.value, row->gauge.most, {0, 0}, row->style ? style.color : INK_GOOD});
    }
    if (rect.height && indent) {
        Costume costume = scene_costume(row->portrait.type, row->portrait.team);
        costume.gear = row->portrait.gear;
        ui_portrait(ui, (Rect){rect.x, rect.y + (rect.height - FACE) / 2, FACE, FACE}, costume,
                    team_ink(costume.team));
    }
    return int_max(height, indent ? FACE : 0);
}

/** Gives the height, with the space under it. */
static int lay_row(const Sheet *sheet, int index, Rect rect)
{
    Ui *ui = &sheet->view->ui;
    const PanelRow *row = &sheet->shown->rows.list.items[index];
    bool is_button = row->raise && !row->button;
    Button button = {.label = shown_text(is_button ? row->text : row->button),
                     .note = is_button ? tr(row->value) : NULL,
                     .binding = row->closes ? BIND_CANCEL : BIND_NONE,
                     .action = {ACTION_PANEL_BUTTON, index, &sheet->panel->def}};
    int button_width = row->button ? int_min(rect.width / 2, ui_button_width(ui, &button)) : 0;
    button_width = is_button ? rect.width : button_width;
    Rect body = {rect.x, rect.y, rect.width - (button_width ? button_width + UI_GAP : 0), 0};
    rect.height = body.height = int_max(is_button ? 0 : lay_body(sheet, row, body), row->raise ? BUTTON : 0);
    if (sheet->drawing && !is_button) {
        lay_body(sheet, row, body);
    }
    if (sheet->drawing && row->raise) {
        button.disabled = !panel_mod_button(sheet->view, button.action);
        ui_button(ui,
                  (Rect){rect.x + rect.width - button_width, rect.y + (rect.height - BUTTON) / 2,
                         button_width, BUTTON},
                  &button);
    }
    if (sheet->drawing && row->tip) {
        ui_tip(ui, rect, shown_text(row->text), tr(row->tip));
    }
    return rect.height + SPACING;
}

/** Lays rows from `first` on while they fit, and at least one. Gives the end, and makes `area` as high as
 * they are. */
static int lay_rows(const Sheet *sheet, int first, Rect *area)
{
    Sheet measuring = *sheet;
    measuring.drawing = false;
    Rect rect = *area;
    int end = first;
    for (; end < sheet->shown->rows.list.count; end++) {
        int height = lay_row(&measuring, end, rect);
        if (end > first && rect.y + height - SPACING > area->y + area->height) {
            break;
        }
        rect.y += sheet->drawing ? lay_row(sheet, end, rect) : height;
    }
    area->height = rect.y - area->y - SPACING;
    return end;
}

static void draw_pager(const Sheet *sheet, Rect area, int end)
{
    Ui *ui = &sheet->view->ui;
    int count = sheet->shown->rows.list.count;
    int first = sheet->shown->first;
    Words note = words_of("%s / %d", words_span(first + 1, end).text, count);
    Action scroll = {ACTION_PANEL_SCROLL, end % count, &sheet->panel->def};
    ui_button(ui, (Rect){area.x, area.y + area.height + SPACING, area.width, BUTTON},
              &(Button){.label = tr("More"), .note = note.text, .action = scroll});
    ui_add_control(ui, (Control){.rect = area,
                                 .kind = CONTROL_LIST,
                                 .action = scroll,
                                 .enabled = true,
                                 .slider = {first, 0, end < count ? first + 1 : first, 1}});
}

/** `room` is where it may go. Gives its height. */
static int draw_panel(Sheet sheet, Rect room)
{
    Ui *ui = &sheet.view->ui;
    ShownPanel *shown = sheet.shown;
    Rect inside = rect_grown(room, -PAD);
    Rect area = inside;
    bool pages = lay_rows(&sheet, 0, &area) < shown->rows.list.count;
    shown->first = pages && shown->first < shown->rows.list.count ? shown->first : 0;
    int pager = pages ? BUTTON + SPACING : 0;
    if (pages) {
        area.height = inside.height - pager;
        lay_rows(&sheet, shown->first, &area);
    }
    Rect panel = {room.x, room.y, room.width, area.height + pager + 2 * PAD};
    if (sheet.panel->side == PANEL_CENTER) {
        int slack = int_max(0, room.height - panel.height);
        panel.y = shown->top =
            int_clamp(shown->top ? shown->top : room.y + slack / 2, room.y, room.y + slack);
        area.y = panel.y + PAD;
        ui_popup(ui, panel);
    } else {
        ui_panel(ui, panel);
        ui_block(ui, panel);
    }
    sheet.drawing = true;
    int end = lay_rows(&sheet, shown->first, &area);
    if (pages) {
        draw_pager(&sheet, area, end);
    }
    return panel.height;
}

static int draw_fault(Ui *ui, const Fault *fault, Rect room)
{
    Style style = {FONT_SMALL, INK_BAD, room.width - 2 * PAD, 4};
    room.height = ui_measure(ui, style, fault->text).height + 2 * PAD;
    ui_panel(ui, room);
    ui_text(ui, room.x + PAD, room.y + PAD, style, fault->text);
    ui_tip(ui, room, tr("This panel's script fails"), fault->text);
    return room.height;
}

/** Keys and pads go to a centred panel's buttons as it opens, and back to the map as it closes. */
static void hand_focus(View *view, ShownPanel *shown)
{
    bool has_buttons = false;
    for (int i = 0; i < shown->rows.list.count; i++) {
        has_buttons |= shown->rows.list.items[i].raise != NULL;
    }
    if (!shown->top && has_buttons && view->ui.device != DEVICE_MOUSE) {
        view->input.steering = view->input.in_panels = true;
        view->input.focus.sought = ACTION_PANEL_BUTTON;
    } else if (shown->top && !shown->rows.list.count) {
        view->input.in_panels = false;
        shown->top = 0;
    }
}

int panel_mod(View *view, PanelSide side, int top)
{
    const Layout *layout = &view->hud.layout;
    const Recap *recap = &view->hud.recap;
    int bottom = side == PANEL_CENTER ? view->window.height - layout->margin : layout->column_bottom;
    int inset = 0;
    int y = top;
    int widest = layout->side_width;
    for (size_t i = 0; i < recap->panels.count; i++) {
        Sheet sheet = {view, rules_def(script_rules(view->session.script), DEF_PANEL, (int)i),
                       &recap->panels.items[i], false};
        if (sheet.panel->side == side && side == PANEL_CENTER) {
            hand_focus(view, sheet.shown);
        }
        if (sheet.panel->side != side || !(sheet.shown->rows.list.count || sheet.shown->failed)) {
            continue;
        }
        // Where a column is full, another starts beside it.
        if (side != PANEL_CENTER && y > top && bottom - y < LEAST_ROOM / 2) {
            inset += widest + UI_GAP;
            y = top;
        }
        int width = sheet.panel->width;
        const int lefts[] = {[PANEL_LEFT] = layout->margin + inset,
                             [PANEL_RIGHT] = hud_right(view, width + inset),
                             [PANEL_CENTER] = (view->window.width - width) / 2};
        Rect room = ui_keep_inside(&view->ui, (Rect){lefts[side], y, width, int_max(LEAST_ROOM, bottom - y)});
        int height =
            sheet.shown->failed ? draw_fault(&view->ui, &sheet.shown->fault, room) : draw_panel(sheet, room);
        y += side == PANEL_CENTER ? 0 : height + UI_GAP;
        widest = int_max(widest, width);
    }
    return inset ? bottom : y;
}
