/** The panel on the right: the rows of what is chosen, and the list that one of them opens. */
#include "screen/editor/panels.h"

#include "art/paint.h"
#include "screen/editor/inspecting.h"
#include "screen/editor/shortcuts.h"

enum { LABEL_WIDTH = 92, ROW_PITCH = 27, FIELD_HEIGHT = 24, HEADING = 30, MOST_CHOICES = 14, TEXT_TOP = 4 };

static Words heading_of(const Workshop *workshop)
{
    const Thing *thing = workshop_chosen_thing(workshop);
    int count = (int)workshop->chosen.keys.count;
    if (workshop->chosen.area.width) {
        return words_of("%s", tr("Area"));
    }
    if (count > 1) {
        return words_of(tr_count("%s and %d more", "%s and %d more", count - 1), thing_title(thing).text,
                        count - 1);
    }
    return thing ? thing_title(thing) : words_of("%s", tr("Level settings"));
}

static void draw_value(Editor *editor, Rect rect, int index)
{
    Ui *ui = &editor->view->ui;
    const Row *row = &editor->rows.items[index];
    bool is_flag = row->type == PROPERTY_BOOL;
    bool flag = false;
    Color edge = ui_hovers(ui, rect) && !row->fixed ? INK_DIM : color_mixed(PANEL_EDGE, ui_palette.well, 45);
    Style style = {FONT_SMALL, row->fixed || row->is_default ? INK_DIM : INK, rect.width - 2 * EDITOR_PAD, 1};
    Rect box = is_flag ? (Rect){rect.x, rect.y, FIELD_HEIGHT, FIELD_HEIGHT} : rect;
    if (!row->fixed) {
        ui_box(ui, box, (BoxLook){ui_palette.well, edge, ui_radius(4)});
    }
    if (is_flag) {
        ui_text_centred(ui, box, ui_style(FONT_BODY, INK_GOLD),
                        tiled_parse_flag(row->value, &flag) && flag ? "✓" : "");
    } else {
        style.color = row->kind == ROW_NEW_PROPERTY ? INK_FAINT : style.color;
        ui_text(ui, rect.x + EDITOR_PAD - 1, rect.y + TEXT_TOP, style,
                row->kind == ROW_NEW_PROPERTY ? tr("name = value") : row->value);
    }
    ui_add_control(ui, (Control){.rect = rect,
                                 .action = verb_action(is_flag ? VERB_FLIP_ROW : VERB_TYPE_ROW, index),
                                 .enabled = !row->fixed});
    if (row->fixed) {
        ui_tip(ui, rect, tr(row->label), tr(row->fixed));
    }
}

static void draw_row(Editor *editor, Pixel at, int index)
{
    Ui *ui = &editor->view->ui;
    const Row *row = &editor->rows.items[index];
    Rect rect = {at.x + LABEL_WIDTH, at.y, ROWS_WIDTH - 2 * EDITOR_PAD - LABEL_WIDTH, FIELD_HEIGHT};
    ui_text(ui, at.x, at.y + TEXT_TOP,
            (Style){FONT_SMALL, row->is_default ? INK_DIM : INK, LABEL_WIDTH - EDITOR_GAP, 1},
            row->kind == ROW_PROPERTY ? row->label : tr(row->label));
    editor->open_rect = index == editor->open_row ? rect : editor->open_rect;
    if (json_array_size(row->choices)) {
        rect.width -= FIELD_HEIGHT + 2;
        Rect opener = {rect.x + rect.width + 2, rect.y, FIELD_HEIGHT, FIELD_HEIGHT};
        ui_button(ui, opener,
                  &(Button){.label = "",
                            .action = verb_action(VERB_OPEN_ROW, index),
                            .on = index == editor->open_row});
        ui_text_centred(ui, opener, ui_style(FONT_SMALL, INK), "▾");
    }
    if (index == editor->typed_row) {
        ui_text_field(ui, rect, &editor->field, FONT_SMALL, true);
    } else {
        draw_value(editor, rect, index);
    }
}

static int draw_commands(Editor *editor, Pixel at)
{
    static const Verb VERBS[] = {VERB_TURN, VERB_DUPLICATE, VERB_DELETE};
    int pitch = (ROWS_WIDTH - 2 * EDITOR_PAD + EDITOR_GAP) / (int)COUNT_OF(VERBS);
    for (size_t i = 0; i < COUNT_OF(VERBS); i++) {
        editor_button(editor,
                      (Rect){at.x + (int)i * pitch, at.y, pitch - EDITOR_GAP, LINE_PITCH - EDITOR_GAP},
                      VERBS[i], 0, NULL, false);
    }
    return at.y + LINE_PITCH + EDITOR_GAP;
}

void draw_inspector(Editor *editor)
{
    Ui *ui = &editor->view->ui;
    const Workshop *workshop = &editor->workshop;
    const Thing *thing = workshop_chosen_thing(workshop);
    Rect panel = {ui->window->width - ROWS_WIDTH, BAR_HEIGHT, ROWS_WIDTH,
                  ui->window->height - STATUS_HEIGHT - BAR_HEIGHT};
    Pixel at = {panel.x + EDITOR_PAD, panel.y + EDITOR_PAD};
    int inner = ROWS_WIDTH - 2 * EDITOR_PAD;
    draw_dock(ui, panel);
    ui_text(ui, at.x, at.y + TEXT_TOP, (Style){FONT_BOLD, INK_GOLD, inner - LINE_PITCH, 1},
            heading_of(workshop).text);
    if (thing || workshop->chosen.area.width) {
        editor_button(editor, (Rect){at.x + inner - FIELD_HEIGHT, at.y, FIELD_HEIGHT, FIELD_HEIGHT},
                      VERB_CANCEL, 0, "×", false);
    }
    at.y += HEADING;
    if (thing && thing_is_locked(thing)) {
        Words where =
            words_of(tr("This is placed in Lua, at %s:%d."), thing->origin.file, thing->origin.line);
        at.y +=
            ui_text(ui, at.x, at.y, (Style){FONT_SMALL, INK_DIM, inner, 5}, where.text).height + EDITOR_PAD;
    } else if (thing || workshop->chosen.area.width) {
        at.y = draw_commands(editor, at);
    }
    Rect room = {panel.x, at.y, panel.width, panel.y + panel.height - at.y};
    int count = (int)editor->rows.count;
    int shown = int_max(1, room.height / ROW_PITCH);
    if (editor->typed_row != NO_ROW) {
        editor->first_row = int_clamp(editor->first_row, editor->typed_row - shown + 1, editor->typed_row);
    }
    editor->first_row = draw_scroller(ui, room, VERB_SCROLL_ROWS, editor->first_row, shown, count);
    for (int i = editor->first_row; i < int_min(count, editor->first_row + shown); i++, at.y += ROW_PITCH) {
        draw_row(editor, at, i);
    }
}

void draw_choices(Editor *editor)
{
    Ui *ui = &editor->view->ui;
    if ((size_t)editor->open_row >= editor->rows.count) {
        editor->open_row = NO_ROW;
        return;
    }
    const Row *row = &editor->rows.items[editor->open_row];
    int count = (int)json_array_size(row->choices);
    int shown = int_min(count, MOST_CHOICES);
    Rect owner = editor->open_rect;
    Rect list = ui_keep_inside(ui, (Rect){owner.x - LINE_PITCH, owner.y + ROW_PITCH, owner.width + LINE_PITCH,
                                          shown * FIELD_HEIGHT + 2 * EDITOR_GAP});
    ui_modal(ui, verb_action(VERB_CANCEL, 0));
    ui_key(ui, BIND_CANCEL, verb_action(VERB_CANCEL, 0));
    ui_popup(ui, list);
    editor->first_choice = draw_scroller(ui, list, VERB_SCROLL_CHOICES, editor->first_choice, shown, count);
    for (int i = 0; i < shown; i++) {
        const char *choice =
            json_string_value(json_array_get(row->choices, (size_t)editor->first_choice + i));
        Rect line = {list.x + EDITOR_GAP, list.y + EDITOR_GAP + i * FIELD_HEIGHT, list.width - 3 * EDITOR_GAP,
                     FIELD_HEIGHT};
        if (ui_hovers(ui, line)) {
            ui_fill(ui, line, ui_palette.button);
        }
        ui_text(ui, line.x + EDITOR_PAD, line.y + TEXT_TOP,
                (Style){FONT_SMALL, row_has_choice(row, choice) ? INK_GOLD : INK, line.width - EDITOR_PAD, 1},
                choice[0] ? choice : "—");
        ui_add_control(ui, (Control){.rect = line,
                                     .action = verb_action(VERB_CHOICE, editor->first_choice + i),
                                     .enabled = true});
    }
}
