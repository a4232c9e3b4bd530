/** The bars at the top and the bottom, the level's problem, and questions. */
#include "screen/editor/panels.h"

#include "screen/editor/brushes.h"
#include "screen/editor/feedback.h"
#include "screen/editor/shortcuts.h"
#include "screen/ui/dialog.h"

enum { BAR_BUTTON = 30, GROUP_GAP = 12, THUMB_WIDTH = 4, DIALOG_WIDTH = 680 };

typedef struct BarButton {
    Verb verb;
    int number;
    const char *sign; /**< NULL for its label. */
    bool ends_group;
} BarButton;

static const BarButton BAR_BUTTONS[] = {
    {VERB_SAVE, 0, NULL, false},
    {VERB_RELOAD, 0, NULL, true},
    {VERB_HISTORY, -1, NULL, false},
    {VERB_HISTORY, 1, NULL, true},
    {VERB_COPY, 0, NULL, false},
    {VERB_PASTE, 0, NULL, true},
    {VERB_TOGGLE, TOGGLE_SNAP, NULL, false},
    {VERB_TOGGLE, TOGGLE_BOXES, NULL, false},
    {VERB_TOGGLE, TOGGLE_CUT, NULL, false},
    {VERB_TOGGLE, TOGGLE_DAYLIGHT, NULL, false},
    {VERB_TOGGLE, TOGGLE_OVERLAY, NULL, true},
    {VERB_TURN_VIEW, -1, "↺", false},
    {VERB_TURN_VIEW, 1, "↻", false},
    {VERB_ZOOM, -1, "−", false},
    {VERB_ZOOM, 1, "+", true},
    {VERB_PLAY, 0, NULL, false},
    {VERB_PLAY, 1, NULL, false},
};

void draw_dock(Ui *ui, Rect rect)
{
    Color fill = PANEL_FILL;
    fill.a = 255;
    ui_fill(ui, rect_grown(rect, 1), PANEL_EDGE);
    ui_fill(ui, rect, fill);
    ui_block(ui, rect);
}

int draw_scroller(Ui *ui, Rect rect, Verb verb, int first, int shown, int count)
{
    int last_first = int_max(0, count - shown);
    first = int_clamp(first, 0, last_first);
    ui_add_control(ui, (Control){.rect = rect,
                                 .action = verb_action(verb, 0),
                                 .enabled = true,
                                 .kind = CONTROL_LIST,
                                 .slider = {first, 0, last_first, 1}});
    if (last_first) {
        Rect track = {rect.x + rect.width - EDITOR_PAD, rect.y + EDITOR_GAP, EDITOR_PAD,
                      rect.height - 2 * EDITOR_GAP};
        int length = int_max(LINE_PITCH, track.height * shown / count);
        ui_fill(
            ui,
            (Rect){track.x + 2, track.y + (track.height - length) * first / last_first, THUMB_WIDTH, length},
            INK_FAINT);
        // A click on the track goes to that share of the list.
        int wanted =
            int_clamp((int64_t)(ui->pointer.y - track.y) * (last_first + 1) / track.height, 0, last_first);
        ui_add_control(ui, (Control){.rect = track, .action = verb_action(verb, wanted), .enabled = true});
    }
    return first;
}

static int width_of(Editor *editor, const BarButton *button)
{
    return button->sign ? BAR_BUTTON : editor_button_width(editor, button->verb, button->number);
}

/** In a narrow window or a wordy language, the labels give way alike. */
static void draw_top_bar(Editor *editor)
{
    Ui *ui = &editor->view->ui;
    const Workshop *workshop = &editor->workshop;
    draw_dock(ui, (Rect){0, 0, ui->window->width, BAR_HEIGHT - 1});
    int room = ui->window->width - 2 * EDITOR_PAD + EDITOR_GAP;
    int wanted = 0;
    for (size_t i = 0; i < COUNT_OF(BAR_BUTTONS); i++) {
        wanted += width_of(editor, &BAR_BUTTONS[i]);
        room -= EDITOR_GAP + BAR_BUTTONS[i].ends_group * GROUP_GAP;
    }
    Rect rect = {EDITOR_PAD, (BAR_HEIGHT - BAR_BUTTON) / 2, 0, BAR_BUTTON};
    for (const BarButton *button = BAR_BUTTONS; button < BAR_BUTTONS + COUNT_OF(BAR_BUTTONS); button++) {
        bool is_on = button->verb == VERB_TOGGLE ? editor->toggles[button->number]
                                                 : button->verb == VERB_SAVE && workshop_can_edit(workshop) &&
                                                       document_is_modified(&workshop->document);
        rect.x += button->verb == VERB_PLAY && !button->number ? int_max(0, room - wanted) : 0;
        rect.width = width_of(editor, button) * int_min(room, wanted) / wanted;
        editor_button(editor, rect, button->verb, button->number, button->sign, is_on);
        rect.x += rect.width + EDITOR_GAP + button->ends_group * GROUP_GAP;
    }
}

static Words describe_aim(const Editor *editor)
{
    const Pointing *aim = &editor->aim;
    const Grid *grid = scene_grid(editor->scene);
    FloorId floor = grid_floor_at(grid, aim->site.x, aim->site.y, (int)aim->spot.z);
    const Thing *thing = things_find(&editor->workshop.things, aim->thing);
    TiledArea span = editor->tool == TOOL_WALL ? editor_wall_span(editor) : editor_span(editor);
    Words words = {0};
    if (aim->on_map) {
        words = words_of(tr("%d, %d at height %d"), aim->site.x, aim->site.y, (int)aim->spot.z);
    }
    if (editor->gesture.kind == GESTURE_SPAN) {
        words_add(&words, " · ", "%d × %d", span.width, span.height);
    } else if (aim->on_map && (thing || floor != NO_FLOOR)) {
        words_add(&words, " · ", "%s",
                  thing ? thing_title(thing).text : tr(grid->terrain_names[grid->floors[floor].terrain]));
    }
    return words;
}

static void draw_status(Editor *editor)
{
    enum { TEXT_TOP = 6 };
    Ui *ui = &editor->view->ui;
    Rect bar = {0, ui->window->height - STATUS_HEIGHT + 1, ui->window->width, STATUS_HEIGHT};
    draw_dock(ui, bar);
    ui_text(ui, EDITOR_PAD, bar.y + TEXT_TOP - 1, (Style){FONT_SMALL, INK, TOOLS_WIDTH - EDITOR_PAD, 1},
            describe_aim(editor).text);
    ui_text(ui, TOOLS_WIDTH + EDITOR_PAD, bar.y + TEXT_TOP - 1,
            (Style){FONT_SMALL, INK_DIM, bar.width - TOOLS_WIDTH - 2 * EDITOR_PAD, 1}, editor_hint(editor));
}

/** Between the panels, with its lower edge at `bottom`. */
static Rect draw_banner(Ui *ui, int bottom, Color edge, const char *text)
{
    int room = ui->window->width - TOOLS_WIDTH - ROWS_WIDTH - 4 * EDITOR_PAD;
    Style style = {FONT_SMALL, INK, room - 2 * EDITOR_PAD, 4};
    Rect size = rect_grown(ui_measure(ui, style, text), EDITOR_PAD);
    Rect rect = {TOOLS_WIDTH + 2 * EDITOR_PAD + (room - size.width) / 2, bottom - size.height, size.width,
                 size.height};
    ui_box(ui, rect, (BoxLook){ui_palette.well, edge, ui_radius(6)});
    ui_text(ui, rect.x + EDITOR_PAD, rect.y + EDITOR_PAD, style, text);
    return rect;
}

void draw_bars(Editor *editor)
{
    View *view = editor->view;
    Ui *ui = &view->ui;
    const Workshop *workshop = &editor->workshop;
    int bottom = ui->window->height - STATUS_HEIGHT - EDITOR_PAD;
    draw_top_bar(editor);
    draw_status(editor);
    if (workshop->problem_count) {
        Words text = words_of("%s", editor_brief(editor, workshop->problem.text));
        if (workshop->problem_count > 1) {
            words_add(&text, "\n",
                      tr_count("There is %d more problem.", "There are %d more problems.",
                               workshop->problem_count - 1),
                      workshop->problem_count - 1);
        }
        Rect rect = draw_banner(ui, bottom, INK_BAD, text.text);
        ui_add_control(ui,
                       (Control){.rect = rect, .action = verb_action(VERB_SHOW_PROBLEM, 0), .enabled = true});
        ui_tip(ui, rect, tr("The level has a problem"),
               tr("Click to go to it. Mend it, or undo the edit that caused it."));
        bottom = rect.y - EDITOR_GAP;
    }
    if (view->notice_time) {
        draw_banner(ui, bottom, editor->notice_is_bad ? INK_BAD : INK_GOOD, view->notice.text);
    }
}

void draw_question(Editor *editor)
{
    Dialog dialog = {.color = INK_GOLD, .width = DIALOG_WIDTH};
    if (editor->asking == ASKING_TO_SAVE) {
        dialog.title = tr("Save your changes?");
        dialog.text = tr("The map has changes that are not in its file.");
        dialog_add(&dialog, tr("Save"), BIND_CONFIRM, verb_action(VERB_QUIT, LEAVE_SAVING))->lit = true;
        dialog_add(&dialog, tr("Discard them"), BIND_NONE, verb_action(VERB_QUIT, LEAVE_DISCARDING));
    } else if (editor->asking == ASKING_TO_OVERWRITE) {
        dialog.title = tr("The file has changed");
        dialog.text = tr("Another program has written the map since you opened or saved it. If you take the "
                         "file's, undo brings yours back.");
        dialog_add(&dialog, tr("Overwrite it"), BIND_NONE, verb_action(VERB_SAVE, 1));
        dialog_add(&dialog, tr("Take the file's"), BIND_NONE, verb_action(VERB_READ, 0));
    } else if (editor->asking) {
        dialog.title = editor->title.text;
        dialog.text = editor->text.text;
        dialog.details = editor->details.text;
    } else {
        return;
    }
    dialog_add(&dialog, dialog.count ? tr("Cancel") : tr("Back"), BIND_CANCEL, verb_action(VERB_CANCEL, 0));
    dialog_draw(&editor->view->ui, &dialog);
    if (editor->asking == ASKING_TO_READ_ON) {
        ui_key(&editor->view->ui, BIND_CONFIRM, verb_action(VERB_CANCEL, 0));
    }
}
