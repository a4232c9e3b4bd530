#include "screen/screen.h"

#include "base/numbers.h"
#include "game/autoplay.h"
#include "screen/editor/editor.h"
#include "screen/frame/frame.h"
#include "screen/session/playback.h"

enum { FRAME_TIME = 16, LAST_LOOK_TIME = 1200 };

/** Whether all has been shown, and nobody is there to close the window. */
static bool has_played_out(const View *view)
{
    const Session *session = &view->session;
    bool unattended =
        session->driver == DRIVER_AUTOPLAY || (session->driver == DRIVER_REPLAY && session->instant);
    return unattended && !view->menus.has_title && !scene_is_busy(session->scene) &&
           !session_has_next(session);
}

/** Rests for so long unless there is input, and in any case to the end of the frame. */
static void await_frame(Uint64 start, int rest)
{
    if (rest > 0) {
        SDL_WaitEventTimeout(NULL, rest);
    }
    SDL_Delay(int_clamp(FRAME_TIME - (int64_t)(SDL_GetTicks64() - start), 0, FRAME_TIME));
}

static bool run(View *view, Fault *fault)
{
    Uint64 before = SDL_GetTicks64();
    int last_look = view->session.instant ? 0 : LAST_LOOK_TIME;
    while (!view->closing) {
        Uint64 start = SDL_GetTicks64();
        int elapsed = (int)(start - before);
        before = start;
        if (!view_frame(view, elapsed, fault)) {
            return false;
        }
        int rest = view_rest(view);
        if (has_played_out(view)) {
            last_look -= elapsed;
            view->closing |= last_look <= 0;
            rest = 0;
        }
        await_frame(start, view->closing ? 0 : rest);
    }
    const Session *session = &view->session;
    return view->menus.has_title || !session->trouble || fault_set(fault, "%s", session->error.text);
}

bool screen_take_over(char *const *command_line, Fault *fault)
{
    (void)command_line, (void)fault;
    // Desktops match the window to its entry by this, which would be the program's file name.
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "sortie", 0);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "sortie", 0);
    return true;
}

bool screen_play(Script *script, const PlayOptions *options, PlayResult *result, Fault *fault)
{
    View *view = view_play(script, options, fault);
    bool played = view && run(view, fault);
    *result = (PlayResult){0};
    if (played && options->autoplay && !session_has_next(&view->session)) {
        result->finished = true;
        result->seed = view->session.game->seed;
        result->winner = game_autoplay_winner(view->session.game, view->session.unattended);
        played = game_hash(view->session.game, &result->hash, fault);
    }
    view_close(view);
    return played;
}

bool screen_watch_replay(Script *script, const Replay *replay, Fault *fault)
{
    View *view = view_watch(script, replay, fault);
    bool watched = view && run(view, fault);
    view_close(view);
    return watched;
}

bool screen_edit(const char *mod, const char *level, Fault *fault)
{
    Editor *editor = editor_open(mod, level, fault);
    bool sound = editor != NULL;
    for (Uint64 before = SDL_GetTicks64(); sound && !editor->closing;) {
        Uint64 start = SDL_GetTicks64();
        sound = editor_frame(editor, (int)(start - before), fault);
        before = start;
        await_frame(start, sound && !editor->closing ? editor_rest(editor) : 0);
    }
    editor_close(editor);
    return sound;
}
