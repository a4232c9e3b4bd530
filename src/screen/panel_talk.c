#include "base/numbers.h"
#include "screen/hud.h"

enum { MOST_LINES = 3, FACE = 44, PAD = 10, REPLY_HEIGHT = 30 };

static int draw_line(View *view, const TalkLine *line, bool is_open, int top)
{
    Ui *ui = &view->ui;
    const ShownUnit *unit = scene_unit(view->session.scene, line->unit);
    int indent = PAD + (unit ? FACE + PAD : 4);
    Style style = {FONT_BODY, INK, UI_SIDE_WIDTH - indent - PAD, 8};
    int text_top = PAD + (line->speaker ? 18 : 0);
    int bottom = int_max(text_top + ui_measure(ui, style, line->text).height, unit ? PAD + FACE : 0) + PAD;
    int replies = is_open ? line->replies.count : 0;
    Rect panel = {UI_MARGIN, top, UI_SIDE_WIDTH, bottom + replies * (REPLY_HEIGHT + 4) + (replies ? 6 : 0)};
    ui_panel(ui, panel);
    if (replies) {
        ui_block(ui, panel);
    }
    if (unit) {
        ui_portrait(ui, (Rect){panel.x + PAD, top + PAD, FACE, FACE}, unit->costume,
                    team_ink(unit->costume.team));
    }
    if (line->speaker) {
        ui_text(ui, panel.x + indent, top + PAD - 2, (Style){FONT_BOLD, INK_GOLD, style.width, 1},
                line->speaker);
    }
    ui_text(ui, panel.x + indent, top + text_top, style, line->text);
    for (int i = 0; i < replies; i++) {
        Rect rect = {panel.x + PAD, top + bottom + i * (REPLY_HEIGHT + 4), panel.width - 2 * PAD,
                     REPLY_HEIGHT};
        Button button = {.label = line->replies.items[i],
                         .binding = binding_of_reply(i),
                         .action = action_of(ACTION_REPLY, i),
                         .disabled = view->session.driver != DRIVER_PLAYER || view->session.trouble};
        ui_button(ui, rect, &button);
    }
    return top + panel.height;
}

int panel_talk(View *view, int top)
{
    const Session *session = &view->session;
    const World *world = &session->game->world;
    const TalkLine *open = game_open_talk(session->game);
    if (scene_level(session->scene) != session->game->battle->level || panel_story_is_up(view)) {
        return top;
    }
    // The latest lines that the scene has come to, and always the one that waits for a reply.
    int said = world->talk.count - session->talk_to_come;
    for (int i = 0; i < said; i++) {
        const TalkLine *line = &world->talk.items[i];
        if (line == open || i >= said - MOST_LINES) {
            top = draw_line(view, line, line == open, top + UI_GAP);
        }
    }
    return top;
}
