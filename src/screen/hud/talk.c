#include "base/numbers.h"
#include "screen/hud/hud.h"

enum { MOST_LINES = 3, FACE = 44, PAD = 10, REPLY_HEIGHT = 30 };

static int draw_line(View *view, const TalkLine *line, bool is_open, int top)
{
    Ui *ui = &view->ui;
    const ShownUnit *unit = scene_unit(view->session.scene, line->unit);
    const Layout *layout = &view->hud.layout;
    int indent = PAD + (unit ? FACE + PAD : 4);
    Style style = {layout->compact ? FONT_SMALL : FONT_BODY, INK, layout->side_width - indent - PAD, 8};
    Words text = ui_name_keys(ui, tr(line->text));
    int text_top = PAD + (line->speaker ? 18 : 0);
    int bottom = int_max(text_top + ui_measure(ui, style, text.text).height, unit ? PAD + FACE : 0) + PAD;
    int replies = is_open ? line->replies.count : 0;
    Rect panel = {layout->margin, top, layout->side_width,
                  bottom + replies * (REPLY_HEIGHT + 4) + (replies ? 6 : 0)};
    // Replies must stay clear of the card, so where the column is full they go beside it.
    if (replies && top + panel.height > layout->column_bottom) {
        panel.x += layout->side_width + UI_GAP;
        panel.y = top = int_max(layout->margin, layout->column_bottom - panel.height);
    }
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
                tr(line->speaker));
    }
    ui_text(ui, panel.x + indent, top + text_top, style, text.text);
    for (int i = 0; i < replies; i++) {
        Rect rect = {panel.x + PAD, top + bottom + i * (REPLY_HEIGHT + 4), panel.width - 2 * PAD,
                     REPLY_HEIGHT};
        Button button = {.label = tr(line->replies.items[i]),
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
        if (line == open || i >= said - (view->hud.layout.compact ? 1 : MOST_LINES)) {
            top = draw_line(view, line, line == open, top + UI_GAP);
        }
    }
    return top;
}
