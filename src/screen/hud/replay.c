/** The replay viewer's controls. */
#include "base/numbers.h"
#include "screen/hud/hud.h"
#include "screen/session/playback.h"
#include "screen/ui/slider.h"

enum {
    WIDTH = 620,
    HEIGHT = 84,
    TRACK_HEIGHT = 24,
    COUNTER = 96,
    KNOB = 14,
    BUTTON_HEIGHT = 34,
    BUTTON_GAP = 6
};

static void draw_track(View *view, Rect row)
{
    Ui *ui = &view->ui;
    int done = view->session.replayed;
    int length = replay_length(view->session.replay);
    Rect track = {row.x + KNOB / 2, row.y, row.width - COUNTER - KNOB, row.height};
    ui_slider(ui, track, (Slider){done, 0, length, int_max(1, length / 50)}, action_of(ACTION_SEEK, done));
    ui_text_centred(ui, (Rect){row.x + row.width - COUNTER, row.y, COUNTER, row.height},
                    (Style){FONT_SMALL, INK_DIM, COUNTER, 1}, words_of(tr("%d of %d"), done, length).text);
}

static void draw_buttons(View *view, Rect row)
{
    const Session *session = &view->session;
    int speed = session->replay_speed;
    Words faster = words_of("×%g", (double)speed / USUAL_REPLAY_SPEED);
    const Button buttons[] = {
        {.label = "◀",
         .binding = BIND_UNDO,
         .action = action_of(ACTION_SEEK, session->replayed - 1),
         .disabled = session->replayed == 0},
        {.label = session->paused ? tr("Play") : tr("Pause"),
         .binding = BIND_PAUSE,
         .action = action_of(ACTION_PAUSE, 0),
         .lit = session->paused},
        {.label = "▶",
         .binding = BIND_STEP,
         .action = action_of(ACTION_STEP, 0),
         .disabled = !session_has_next(session)},
        {.label = "−",
         .binding = BIND_SLOWER,
         .action = action_of(ACTION_SPEED, speed / 2),
         .disabled = speed == 1},
        {.label = "+",
         .note = faster.text,
         .binding = BIND_FASTER,
         .action = action_of(ACTION_SPEED, speed * 2),
         .disabled = speed == MOST_REPLAY_SPEED},
        {.label = tr("Leave"), .binding = BIND_QUIT, .action = view_way_out(view)},
    };
    int wanted = 0;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        wanted += ui_button_width(&view->ui, &buttons[i]);
    }
    int room = row.width - ((int)COUNT_OF(buttons) - 1) * BUTTON_GAP;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        row.width = ui_button_width(&view->ui, &buttons[i]) * room / wanted;
        ui_button(&view->ui, row, &buttons[i]);
        row.x += row.width + BUTTON_GAP;
    }
}

int panel_replay(View *view, int left, int room)
{
    int width = int_min(WIDTH, room);
    Rect panel = {left + (room - width) / 2, view->window.height - view->hud.layout.margin - HEIGHT, width,
                  HEIGHT};
    ui_panel(&view->ui, panel);
    ui_block(&view->ui, panel);
    Rect row = {panel.x + UI_PAD, panel.y + UI_GAP, width - 2 * UI_PAD, TRACK_HEIGHT};
    draw_track(view, row);
    draw_buttons(view, (Rect){row.x, row.y + TRACK_HEIGHT + UI_GAP, row.width, BUTTON_HEIGHT});
    return panel.y - UI_GAP;
}
