#include "screen/view/view.h"

#include "base/numbers.h"
#include "battle/belief.h"
#include "battle/explore.h"
#include "battle/fog.h"
#include "battle/party.h"

#include <limits.h>
#include <string.h>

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

bool view_refit(View *view, Fault *fault)
{

    bool fitted = window_fit(&view->window, fault);
    scene_set_viewport(view->session.scene, view->window.world_width, view->window.world_height);
    view->world_stale = true;
    return fitted;
}

void view_keep_settings(View *view)
{
    FilePath path;
    Fault fault;
    if (!saves_user_path(SETTINGS_FILE, &path, &fault) ||
        !settings_write(&view->settings, path.text, &fault)) {
        view_notify(view, words_of(tr("The settings will last only until you quit. %s"), fault.text).text);
    }
}

void view_free_script(const View *view, Script *script)
{
    if (script != view->lent_script) {
        script_free(script);
    }
}

void thinking_forget(Thinking *thinking)
{
    if (thinking->hud) {
        SDL_DestroyTexture(thinking->hud);
    }
    thinking->hud = NULL;
}
