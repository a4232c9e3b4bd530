/** Opening and closing a window. */
#include "screen/actions/preferences.h"
#include "screen/actions/progress.h"
#include "screen/actions/reloading.h"
#include "screen/actions/stage.h"
#include "screen/actions/title.h"
#include "screen/actions/workbench.h"
#include "screen/frame/frame.h"
#include "screen/frame/thinking.h"
#include "screen/hud/hud.h"
#include "screen/input/input.h"
#include "screen/view/menus.h"
#include "screen/words/language.h"

#include <stdlib.h>

enum { THINKING_SLICE = 20 };

void view_close(View *view)
{
    if (view) {
        Script *script = view->session.script;
        plan_free(&view->plan);
        hud_forget(view);
        workbench_free(view->workbench);
        VEC_FREE(&view->ui.controls);
        menus_free(&view->menus);
        thinking_forget(&view->thinking);
        language_forget();
        stamps_free(view->ui.stamps);
        audio_close(view->audio);
        window_close(&view->window);
        session_close(&view->session);
        view_free_script(view, script);
        settings_free(&view->settings);
        free(view);
    }
}

/** What is wrong with the settings is left in `complaint`, to be shown once there is something to show it on.
 */
static bool open_parts(View *view, Fault *complaint, Fault *fault)
{
    Window *window = &view->window;
    view->thinking.slice = THINKING_SLICE;
    view->thinking.patience = thinking_patience(view);
    if (!window_open(window, "Sortie", fault)) {
        return false;
    }
    view->ui = (Ui){.window = window, .pointer = {-1, -1}};
    if (preferences_load(view, complaint)) {
        complaint->text[0] = '\0';
    }
    input_open(view);
    // A window that nobody sees is not heard either, unless a driver is asked for by name.
    view->audio = !window->unseen || SDL_GetHint(SDL_HINT_AUDIODRIVER) ? audio_open() : NULL;
    view->ui.stamps = stamps_new(window->renderer, fault);
    return view->ui.stamps != NULL;
}

/** Takes over the workbench and the game, which is NULL after a fault, but not the script. */
static View *open_view(Workbench *workbench, Staging staging, Fault *fault)
{
    View *view = staging.game ? calloc(1, sizeof *view) : NULL;
    if (view) {
        view->workbench = workbench;
    } else {
        workbench_free(workbench);
    }
    if (!view && staging.game) {
        fault_out_of_memory(fault);
    }
    Fault complaint;
    if (!view || !open_parts(view, &complaint, fault)) {
        script_close_game(staging.script, staging.game);
        view_close(view);
        return NULL;
    }
    view->lent_script = staging.script;
    view->menus.has_title = staging.driver == DRIVER_PLAYER || staging.driver == DRIVER_BACKDROP;
    if (!stage_show(view, staging, fault)) {
        view_close(view);
        return NULL;
    }
    if (complaint.text[0]) {
        menus_report(view, tr("The settings are damaged"),
                     tr("What could be read is in use. When you change a setting, this file is kept under "
                        "another name."),
                     &complaint);
    }
    return view;
}

View *view_open_bare(Script *script, Fault *fault)
{
    View *view = calloc(1, sizeof *view);
    if (!view) {
        fault_out_of_memory(fault);
        return NULL;
    }
    view->workbench = workbench_new(script, fault);
    if (!view->workbench || !open_parts(view, &(Fault){0}, fault)) {
        view_close(view);
        return NULL;
    }
    stage_clear(view, script);
    return view;
}

static Staging first_staging(Script *script, const PlayOptions *options, Fault *fault)
{
    Driver driver = options->autoplay ? DRIVER_AUTOPLAY : DRIVER_PLAYER;
    if (options->save) {
        return (Staging){script, script_restore_file(script, options->save, fault), driver, false, NULL};
    }
    if (options->level) {
        return (Staging){script, script_start_game(script, options->level, options->seed, fault), driver,
                         true, NULL};
    }
    return (Staging){script, title_backdrop(script, fault), DRIVER_BACKDROP, false, NULL};
}

View *view_play(Script *script, const PlayOptions *options, Fault *fault)
{
    Workbench *workbench = workbench_new(script, fault);
    View *view = workbench ? open_view(workbench, first_staging(script, options, fault), fault) : NULL;
    if (!view) {
        return NULL;
    }
    if (options->reloads) {
        reloading_start(view);
    }
    view->menus.seed = options->seed;
    view->menus.seed_is_fixed = options->seed_is_fixed;
    if (options->save) {
        progress_resume(view, options->save);
    } else {
        progress_begin(view, false);
    }
    return view;
}

View *view_watch(Script *script, const Replay *replay, Fault *fault)
{
    Workbench *workbench = workbench_new(script, fault);
    return workbench ? open_view(workbench, stage_replay(script, replay, fault), fault) : NULL;
}
