#include "screen/stage.h"

#include "screen/hud.h"
#include "screen/input.h"
#include "screen/saves.h"

/** All that the window keeps for one mod is renewed here. The old script is still open. */
static void enter_mod(View *view)
{
    SoundFolders sounds;
    sounds.items = script_asset_folders(view->session.script, &sounds.count);
    audio_use_folders(view->audio, sounds);
    SDL_SetWindowTitle(view->window.handle,
                       words_of("Sortie: %s", tr(script_blurb(view->session.script).title)).text);
    hud_enter_mod(view);
}

static void free_script(const View *view, Script *script)
{
    if (script != view->lent_script) {
        script_free(script);
    }
}

void stage_forget_picks(View *view)
{
    view->selection = NO_SELECTION;
    view->chosen = view->pointed = NO_UNIT;
    view->input.cursor.level = NULL;
    view->inventory_open = false;
    view->menu = MENU_NONE;
}

/** Drops all that points into the game, its scene or its art, which are about to go. */
static void forget_game(View *view)
{
    plan_free(&view->plan);
    view->plan = (Plan){0};
    hud_forget(view);
    view->ui.controls.count = 0;
    view->world_stale = true;
    stage_forget_picks(view);
}

/** A first picture is drawn, so that a mod whose art is broken fails while the old game is still there. */
static bool rehearse(const View *view, Session *session, Staging staging, Fault *fault)
{
    if (!session_open(session, staging.script, fault)) {
        script_close_game(staging.script, staging.game);
        return false;
    }
    session->driver = staging.driver;
    session->replay = staging.replay;
    session->instant = view->window.unseen;
    scene_set_viewport(session->scene, view->window.world_width, view->window.world_height);
    session_adopt(session, staging.game, staging.from_start);
    if (session->broken) {
        return fault_set(fault, "%s", session->fault.text);
    }
    return staging.from_start || scene_draw(session->scene, fault);
}

bool stage_show(View *view, Staging staging, Fault *fault)
{
    Script *old = view->session.script;
    Session next = {0};
    if (!rehearse(view, &next, staging, fault)) {
        session_close(&next);
        free_script(view, staging.script == old ? NULL : staging.script);
        return false;
    }
    forget_game(view);
    painter_forget(view->window.painter);
    session_replace(&view->session, &next);
    view->ui.art = view->session.art;
    if (staging.script != old) {
        enter_mod(view);
        free_script(view, old);
    }
    return true;
}

void view_close(View *view)
{
    if (view) {
        Script *script = view->session.script;
        plan_free(&view->plan);
        hud_forget(view);
        VEC_FREE(&view->ui.controls);
        stamps_free(view->ui.stamps);
        audio_close(view->audio);
        window_close(&view->window);
        session_close(&view->session);
        free_script(view, script);
        settings_free(&view->settings);
        free(view);
    }
}

static bool open_parts(View *view, Fault *fault)
{
    Window *window = &view->window;
    view->settings = settings_usual();
    if (!window_open(window, "Sortie", fault)) {
        return false;
    }
    view->ui = (Ui){.window = window, .pointer = {-1, -1}};
    input_open(view);
    // A window that nobody sees is not heard either, unless a driver is asked for by name.
    view->audio = !window->unseen || SDL_GetHint(SDL_HINT_AUDIODRIVER) ? audio_open() : NULL;
    view->ui.stamps = stamps_new(window->renderer, fault);
    return view->ui.stamps != NULL;
}

/** Takes over the game, which is NULL after a fault, but not the script. */
static View *open_view(Staging staging, Fault *fault)
{
    if (!staging.game) {
        return NULL;
    }
    View *view = calloc(1, sizeof *view);
    if (!view) {
        fault_out_of_memory(fault);
    }
    if (view && open_parts(view, fault)) {
        view->lent_script = staging.script;
        if (stage_show(view, staging, fault)) {
            return view;
        }
    } else {
        script_close_game(staging.script, staging.game);
    }
    view_close(view);
    return NULL;
}

View *view_play(Script *script, const PlayOptions *options, Fault *fault)
{
    Game *game = options->save ? saves_read(script, options->save, fault)
                               : script_start_game(script, options->level, options->seed, fault);
    return open_view(
        (Staging){script, game, options->autoplay ? DRIVER_AUTOPLAY : DRIVER_PLAYER, !options->save, NULL},
        fault);
}

View *view_watch(Script *script, const Replay *replay, Fault *fault)
{
    Game *game = script_start_replay(script, replay, fault);
    // One that starts from a snapshot has no opening to play.
    return open_view((Staging){script, game, DRIVER_REPLAY, game && !game->history.first_state, replay},
                     fault);
}
