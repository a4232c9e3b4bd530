/** All that an open window holds. */
#pragma once

#include "screen/audio/audio.h"
#include "screen/files/settings.h"
#include "screen/plan/plan.h"
#include "screen/session/session.h"
#include "screen/ui/ui.h"
#include "screen/view/hud_state.h"
#include "screen/view/input_state.h"
#include "screen/view/menu_state.h"

/** What the player has picked, which lasts until the game changes. */
typedef struct Selection {
    const Ability *ability;
    bool interacting;
    bool facing;   /**< The way to face as the turn ends is being chosen. */
    int inspected; /**< The unit whose card stays up, or NO_UNIT. */
} Selection;

#define NO_SELECTION ((Selection){.inspected = NO_UNIT})

typedef struct Pointer {
    bool pressed;
    bool dragging;
    Pixel origin; /**< Of the press, and then of what is left to drag. */
} Pointer;

typedef struct View {
    Window window;
    Ui ui;
    Session session;
    Script *lent_script; /**< The one that the window was opened with, which its caller frees. */
    Settings settings;

    Selection selection;
    int chosen; /**< In a phase, the unit that the player wants to act, or NO_UNIT. */
    bool inventory_open;
    Menu menu;
    int page;
    Menus menus;
    Progress progress;
    Thinking thinking;
    Pointer pointer;
    Input input;
    Audio *audio; /**< NULL where there is no device. */

    int pointed; /**< The unit under the pointer, on the map or in the turn order; or NO_UNIT. */
    Plan plan;
    unsigned planned_revision;
    Hud hud;
    struct Workbench *workbench;

    Words notice;
    int notice_time; /**< Milliseconds left. */
    bool world_stale, hud_stale;
    bool closing;
} View;

/** The unit that takes the player's orders; NULL while there is none, or the scene has not caught up. */
const Unit *view_actor(const View *view);

/** Fits the world to the window's size and scale. */
bool view_refit(View *view, Fault *fault);

/** Unless it is the one that was lent. Accepts NULL. */
void view_free_script(const View *view, Script *script);

/** Shows a message for a few seconds. */
void view_notify(View *view, const char *text);

/** Writes the settings after they have been changed, and tells the player if it cannot. */
void view_keep_settings(View *view);

/** Whether the game on show was started from the editor, to which quitting returns. */
static inline bool view_is_trial(const View *view)
{
    return !view->menus.has_title && view->session.driver == DRIVER_PLAYER;
}

/** To the title, or out of a window that has none. */
static inline Action view_way_out(const View *view)
{
    return action_of(view->menus.has_title ? ACTION_TITLE : ACTION_QUIT, 0);
}

static inline Action action_of_setting(SettingId id, int value)
{
    return action_of((ActionKind)(ACTION_SETTING + id), value);
}
