#include "base/numbers.h"
#include "screen/hud/hud.h"
#include "screen/view/places.h"

enum { MOST_WIDTH = 820, PAD = 16, CHOICE_HEIGHT = 34, CHOICE_GAP = 6, FOOTER = 22, LINE_HEIGHT = 18 };

static bool is_asking(const Session *session)
{
    return game_is_asking(session->game) && !scene_is_busy(session->scene);
}

bool panel_story_is_up(const View *view)
{
    return scene_held_line(view->session.scene) || is_asking(&view->session);
}

static void draw_choices(View *view, Rect area, int columns)
{
    const Question *question = &view->session.game->story.question;
    int pitch = (area.width + CHOICE_GAP) / columns;
    for (int i = 0; i < question->choices.count; i++) {
        Rect rect = {area.x + i % columns * pitch, area.y + i / columns * (CHOICE_HEIGHT + CHOICE_GAP),
                     pitch - CHOICE_GAP, CHOICE_HEIGHT};
        Button button = {.label = tr(question->choices.items[i]),
                         .binding = binding_of_number(i),
                         .action = action_of(ACTION_ANSWER, i),
                         .lit = i == 0 && question->places.count,
                         .disabled = view->session.driver != DRIVER_PLAYER};
        ui_button(&view->ui, rect, &button);
    }
}

/** During a replay its own keys go on working. */
static void take_input(View *view, bool is_line)
{
    Ui *ui = &view->ui;
    Action next = action_of(is_line ? ACTION_NEXT_LINE : ACTION_NONE, 0);
    ui_modal(ui, is_line ? next : places_pointed(view));
    places_add_controls(view);
    ui_key(ui, BIND_CONFIRM, next);
    if (view->session.driver == DRIVER_REPLAY) {
        ui_key(ui, BIND_PAUSE, action_of(ACTION_PAUSE, 0));
        ui_key(ui, BIND_STEP, action_of(ACTION_STEP, 0));
        ui_key(ui, BIND_QUIT, view_way_out(view));
    }
}

void panel_story(View *view)
{
    Ui *ui = &view->ui;
    const Session *session = &view->session;
    const Event *line = scene_held_line(session->scene);
    const Question *question = &session->game->story.question;
    const char *speaker = tr(line ? line->speaker : question->speaker);
    Words worded = ui_name_keys(ui, tr(line ? line->text : question->text));
    const char *text = worded.text;
    const ShownUnit *unit = scene_unit(session->scene, line ? line->unit : session->asker);
    const Layout *layout = &view->hud.layout;
    int width = int_min(MOST_WIDTH, view->window.width - 2 * layout->margin);
    int face = layout->compact ? 64 : 100;
    // A question about the map leaves as much of it in view as it can.
    int most_rows = question->places.count ? (question->choices.count + 3) / 4 : layout->compact ? 4 : 6;
    int indent = PAD + (unit ? face + PAD : 4);
    int text_top = PAD + (speaker ? 28 : 2);
    int choices = line ? 0 : question->choices.count;
    int columns = int_max(1, (choices + most_rows - 1) / most_rows);
    int below = line ? FOOTER : (choices + columns - 1) / columns * (CHOICE_HEIGHT + CHOICE_GAP) + CHOICE_GAP;
    int room = view->window.height - 2 * layout->margin - text_top - below - PAD;
    Style style = {FONT_BODY, INK, width - indent - PAD, room / LINE_HEIGHT};
    int text_bottom = text_top + ui_measure(ui, style, text).height;
    int height = int_max(text_bottom + below, unit ? PAD + face : 0) + PAD;
    Rect panel = {(view->window.width - width) / 2, view->window.height - layout->margin - height, width,
                  height};

    take_input(view, line != NULL);
    ui_box(ui, panel, (BoxLook){PANEL_FILL, INK_GOLD, ui_radius(10)});
    if (!line) {
        ui_block(ui, panel);
    }
    if (unit) {
        ui_portrait(ui, (Rect){panel.x + PAD, panel.y + PAD, face, face}, unit->costume,
                    team_ink(unit->costume.team));
    }
    if (speaker) {
        ui_text(ui, panel.x + indent, panel.y + PAD - 2, (Style){FONT_TITLE, INK_GOLD, style.width, 1},
                speaker);
    }
    ui_text(ui, panel.x + indent, panel.y + text_top, style, text);
    if (!line) {
        draw_choices(view, (Rect){panel.x + indent, panel.y + text_bottom + 2 * CHOICE_GAP, style.width, 0},
                     columns);
    } else if (session->driver != DRIVER_AUTOPLAY) {
        Style dim = ui_style(FONT_SMALL, INK_DIM);
        // Translators: %s is a key or a button.
        Words hint = words_of(tr("Click or %s  ▸"), ui_binding_label(ui, BIND_CONFIRM).text);
        ui_text(ui, panel.x + width - PAD - ui_measure(ui, dim, hint.text).width, panel.y + height - PAD - 12,
                dim, hint.text);
    }
}
