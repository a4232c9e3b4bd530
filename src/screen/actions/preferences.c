#include "screen/actions/preferences.h"

#include "screen/hud/hud.h"
#include "screen/view/menus.h"
#include "screen/words/language.h"

bool preferences_load(View *view, Fault *fault)
{
    FilePath path;
    view->settings = settings_usual();
    // Without a data folder there is nothing to read, and the player hears of it when something is to be
    // saved.
    bool whole =
        !saves_user_path(SETTINGS_FILE, &path, fault) || settings_read(&view->settings, path.text, fault);
    hud_apply_settings(view);
    return whole;
}

void preferences_apply_language(View *view)
{
    Fault fault;
    if (!language_use(view->session.script, view->settings.language, &fault)) {
        menus_report(view, tr("A translation has a fault"), tr("The rest of it is in use."), &fault);
    }
    SDL_SetWindowTitle(view->window.handle,
                       words_of("Sortie: %s", tr(script_blurb(view->session.script).title)).text);
}

static void change(View *view, SettingId id, int value)
{
    int before = settings_get(&view->settings, id);
    settings_set(&view->settings, id, value);
    if (settings_get(&view->settings, id) != before) {
        view_keep_settings(view);
    }
}

bool preferences_perform(View *view, Action action)
{
    _Static_assert(ACTION_LAST_SETTING - ACTION_SETTING + 1 >= SETTING_COUNT, "each setting has an action");
    if (action.kind >= ACTION_SETTING && action.kind < ACTION_SETTING + SETTING_COUNT) {
        change(view, (SettingId)(action.kind - ACTION_SETTING), action.number);
        return true;
    }
    if (action.kind == ACTION_LANGUAGE) {
        SDL_strlcpy(view->settings.language,
                    action.number < 0 ? "" : view->menus.languages.items[action.number].code,
                    sizeof view->settings.language);
        preferences_apply_language(view);
        view_keep_settings(view);
    }
    return action.kind == ACTION_LANGUAGE;
}
