#include "screen/view/view.h"

#include "base/numbers.h"
#include "battle/belief.h"
#include "battle/explore.h"
#include "battle/fog.h"
#include "battle/party.h"
#include "screen/actions/progress.h"
#include "screen/actions/title.h"
#include "screen/actions/workbench.h"
#include "screen/frame/thinking.h"
#include "screen/hud/hud.h"
#include "screen/input/input.h"
#include "screen/input/walking.h"
#include "screen/view/cursor.h"
#include "screen/view/zoom.h"

#include <limits.h>
#include <string.h>

enum { FAST_PACE = 4, LONGEST_FRAME = 100, LONGEST_REST = 60000, MUSIC_CHANGE_REST = 50 };

void view_notify(View *view, const char *text)
{
    view->notice = words_capital(tr(text));
    view->notice_time = 2000 + 60 * (int)strlen(view->notice.text);
    view->hud_stale = true;
}

const Unit *view_actor(const View *view)
{
    const Session *session = &view->session;
    const Battle *battle = session->game->battle;
    if (!session_awaits_player(session) || scene_is_busy(session->scene) || game_is_asking(session->game)) {
        return NULL;
    }
    if (explore_is_running(battle)) {
        return party_leader(battle);
    }
    const Unit *chosen = battle_unit(battle, view->chosen);
    return plan_can_select(battle, chosen) ? chosen : battle_unit(battle, battle->active);
}

static Pick pick_under(const View *view, const Control *control)
{
    const Session *session = &view->session;
    Pixel pointer = view->ui.pointer;
    Pick pick = {NO_FLOOR, NO_UNIT};
    if (control && control->action.kind == ACTION_FOCUS) {
        const ShownUnit *shown = scene_unit(session->scene, control->action.number);
        return shown ? (Pick){shown->floor, control->action.number} : pick;
    }
    if (cursor_points(view)) {
        pick = cursor_pick(view);
    } else if (!control && !view->pointer.dragging && !view->input.steering && pointer.x >= 0 &&
               scene_level(session->scene)) {
        Pixel at = window_to_world(&view->window, pointer);
        pick = scene_pick(session->scene, at.x, at.y);
    } else {
        return pick;
    }
    if (pick.unit == NO_UNIT && view_actor(view)) {
        const Unit *standing = battle_unit_on(session->game->battle, pick.floor);
        pick.unit = standing ? standing->index : NO_UNIT;
    }
    return pick;
}

static Intent intent_at(const View *view, const Control *control, Pick pick)
{
    Intent intent = {.actor = view_actor(view), .floor = pick.floor};
    if (intent.actor) {
        const Unit *pointed = battle_unit(view->session.game->battle, pick.unit);
        bool previewing = control && control->action.kind == ACTION_ARM;
        intent.ability = previewing ? (const Ability *)control->action.def : view->selection.ability;
        intent.interacting = view->selection.interacting;
        intent.facing = view->selection.facing;
        intent.shows_threats = view->hud.shows_threats;
        intent.pointed = pointed && pointed->presence == UNIT_ALIVE ? pointed : NULL;
    }
    return intent;
}

static bool intents_match(const Intent *a, const Intent *b)
{
    return a->actor == b->actor && a->ability == b->ability && a->interacting == b->interacting &&
           a->facing == b->facing && a->shows_threats == b->shows_threats && a->floor == b->floor &&
           a->pointed == b->pointed;
}

static void replan(View *view)
{
    Session *session = &view->session;
    const Control *control = cursor_points(view) ? NULL : ui_control_at(&view->ui, view->ui.pointer);
    FloorId offered = control ? places_floor(view, control->action) : NO_FLOOR;
    Pick pick = offered == NO_FLOOR ? pick_under(view, control) : (Pick){offered, NO_UNIT};
    Intent intent = intent_at(view, control, pick);
    if (session->broken || (session->revision == view->planned_revision && pick.unit == view->pointed &&
                            intents_match(&intent, &view->plan.intent))) {
        return;
    }
    view->plan.knows_dangers &= session->revision == view->planned_revision;
    view->planned_revision = session->revision;
    view->pointed = pick.unit;
    view->hud_stale = true;
    if (scene_level(session->scene) &&
        !(plan_make(&view->plan, session->game->battle, session->scene, intent) && hud_lay_signs(view))) {
        session->broken = !fault_out_of_memory(&session->fault);
    }
}

void view_plan(View *view)
{
    if (view->session.thinking) {
        return;
    }
    Game *game = view->session.game;
    Battle *battle = game->battle;
    const Team *before = fog_look_as(battle, view->session.viewer);
    // Effects and filters read the game's battle, so that is the viewer's for this long.
    game->battle = battle_as_known(battle, view->session.viewer);
    replan(view);
    game->battle = battle;
    if (!places_mark(view)) {
        view->session.broken = !fault_out_of_memory(&view->session.fault);
    }
    fog_look_as(battle, before);
}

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

bool view_refit(View *view, Fault *fault)
{
    minimap_forget(&view->hud.minimap);
    bool fitted = window_fit(&view->window, fault);
    scene_set_viewport(view->session.scene, view->window.world_width, view->window.world_height);
    view->world_stale = true;
    return fitted;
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

bool view_frame(View *view, int milliseconds, Fault *fault)
{
    reloading_pass_time(view, milliseconds);
    if (view->workbench->reloading.is_halted) {
        return reloading_wait(view, fault);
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
