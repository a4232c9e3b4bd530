#include "screen/frame/frame.h"

#include "screen/actions/menu_actions.h"
#include "screen/actions/progress.h"
#include "screen/actions/reloading.h"
#include "screen/actions/title.h"
#include "screen/actions/workbench.h"
#include "screen/frame/thinking.h"
#include "screen/hud/hud.h"
#include "screen/input/input.h"
#include "screen/input/system.h"
#include "screen/input/walking.h"
#include "screen/session/playback.h"
#include "screen/view/planning.h"
#include "screen/view/zoom.h"

enum { FAST_PACE = 4, LONGEST_FRAME = 100, LONGEST_REST = 60000, MUSIC_CHANGE_REST = 50 };

/** In percent. */
static int pace_of(const View *view)
{
    const Session *session = &view->session;
    // Long unattended battles speed up, so that they end in reasonable time.
    int pace = session->driver == DRIVER_AUTOPLAY ? FAST_PACE + (int)(session->game->command_count / 40) : 1;
    pace *= view->settings.animation_speed * session->replay_speed / USUAL_REPLAY_SPEED;
    return input_is_held(view, BIND_HURRY) && session_is_running(session) ? pace * FAST_PACE : pace;
}

/** Menus stop a game, but not the scene behind the title. */
static bool time_passes(const View *view)
{
    return view->menu == MENU_NONE || view->menu == MENU_TITLE;
}

static void pass_time(View *view, int milliseconds)
{
    Session *session = &view->session;
    if (view->notice_time > 0) {
        view->notice_time -= milliseconds;
        view->hud_stale |= view->notice_time <= 0;
    }
    if (time_passes(view)) {
        // A slow AI or sprites being baked must not swallow the animation that follows. Autoplay has to keep
        // time.
        bool is_watched = session->driver != DRIVER_AUTOPLAY && scene_is_busy(session->scene);
        int64_t real_time = is_watched ? int_min(milliseconds, LONGEST_FRAME) : milliseconds;
        int time = session_is_running(session) ? int_clamp(real_time * pace_of(view) / 100, 0, INT_MAX / 2)
                                               : milliseconds;
        session_play_back(session, time);
        walking_pass_time(view, milliseconds, time);
        hud_catch_up(view);
        session_go_on(session, time);
    }
}

bool view_draw(View *view, Fault *fault)
{
    Scene *scene = view->session.scene;
    if (!zoom_fit(view, fault)) {
        return false;
    }
    if (view->world_stale || (time_passes(view) && scene_redraw_in(scene) == 0)) {
        scene_set_comfort(scene, (Comfort){!view->settings.shake, !view->settings.flashes});
        const DrawList *list = scene_draw(scene, fault);
        if (!list || !window_paint_world(&view->window, list, fault)) {
            return false;
        }
    } else if (!view->hud_stale) {
        return true;
    }
    view->world_stale = view->hud_stale = false;
    window_show_world(&view->window);
    if (view->session.thinking) {
        thinking_draw(view);
    } else {
        ui_begin(&view->ui);
        hud_draw(view);
    }
    input_show(view);
    bool drawn = ui_end(&view->ui, fault);
    SDL_RenderPresent(view->window.renderer);
    // What is under the pointer may have changed with the picture.
    view_plan(view);
    return drawn;
}

static void make_sounds(View *view)
{
    Session *session = &view->session;
    const char *music = session->driver == DRIVER_BACKDROP
                            ? "title"
                            : soundtrack_music(&session->soundtrack, session->scene, session->game->battle);
    audio_play(view->audio, &session->soundtrack, &view->settings, view->window.world_width);
    audio_play_music(view->audio, music, &view->settings);
}

static bool run_frame(View *view, int milliseconds, Fault *fault)
{
    Session *session = &view->session;
    // Time passes first, so that a long rest is not counted against what the input starts.
    if (!session->broken) {
        pass_time(view, milliseconds);
    }
    if (!thinking_finish(view) && !session->broken && !input_take(view, milliseconds, fault)) {
        return false;
    }
    session_show_actor(session, view_actor(view));
    hud_catch_up(view);
    hud_apply_settings(view);
    view_plan(view);
    workbench_catch_up(view);
    if (!session->broken && !view_draw(view, fault)) {
        return false;
    }
    make_sounds(view);
    if (!session->broken) {
        progress_watch(view);
    }
    return !session->broken || fault_set(fault, "%s", session->fault.text);
}

/** A frame while the mod cannot be shown, and its files are being mended. */
static bool await_mending(View *view, Fault *fault)
{
    SDL_PumpEvents();
    for (SDL_Event event; system_next_event(&event);) {
        if (event.type == SDL_QUIT) {
            menus_quit(view);
        }
        if (!system_take(view, &event, fault)) {
            return false;
        }
    }
    view->input.held = (Held){0};
    if (!view->hud_stale) {
        return true;
    }
    view->hud_stale = false;
    window_show_world(&view->window);
    ui_begin(&view->ui);
    panel_reload_fault(view, 0);
    SDL_RenderPresent(view->window.renderer);
    return ui_end(&view->ui, fault);
}

bool view_frame(View *view, int milliseconds, Fault *fault)
{
    reloading_pass_time(view, milliseconds);
    if (view->workbench->reloading.is_halted) {
        return await_mending(view, fault);
    }
    return run_frame(view, milliseconds, fault) || reloading_halt(view, fault) || title_recover(view, fault);
}

static int rest_of_game(const View *view)
{
    const Session *session = &view->session;
    bool playing = time_passes(view);
    if (view->hud_stale || view->world_stale || input_is_busy(view) ||
        (playing && session_is_running(session))) {
        return 0;
    }
    int rest =
        playing ? walking_rest(view, int_min(LONGEST_REST, scene_redraw_in(session->scene))) : LONGEST_REST;
    rest = audio_is_changing(view->audio) ? int_min(rest, MUSIC_CHANGE_REST) : rest;
    return view->notice_time > 0 ? int_min(rest, view->notice_time) : rest;
}

int view_rest(const View *view)
{
    return reloading_rest(view, rest_of_game(view));
}
