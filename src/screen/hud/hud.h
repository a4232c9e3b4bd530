/** The panels over the world. Each draws itself only when it has something to show. */
#pragma once

#include "art/paint.h"
#include "screen/view/view.h"
#include "screen/words/describe.h"

void hud_draw(View *view);
void hud_draw_floating_words(View *view);

/** Takes up the theme of the session's mod. */
void hud_enter_mod(View *view);

/** Frees all that it keeps of the game. */
void hud_forget(View *view);

void hud_apply_settings(View *view);

/** Renews the Recap, if the scene shows all that has happened. */
void hud_catch_up(View *view);

/** A unit as of the Recap; NULL for one that is not shown, or has come since. */
const Unit *hud_unit(const View *view, int unit);

/** Carries out an action that changes only what the HUD shows. False for any other. */
bool hud_perform(View *view, Action action);

/** The x at which something of this width meets the right margin. */
static inline int hud_right(const View *view, int width)
{
    return view->window.width - view->hud.layout.margin - width;
}

/** The level's name, goals and round. Gives the y below it. */
int panel_level(View *view);

/** Gives the y below it. */
int panel_talk(View *view, int top);
void panel_reasons(View *view, int top);

/** These hang from the top right corner, and give the y below them. */
int panel_turns(View *view);
int panel_tools(View *view, int top);
int panel_minimap(View *view, int top);
int panel_camera(View *view, int top);

/** Gives the y above them. */
int panel_prompts(View *view, int bottom);
int panel_view(View *view, int top);

bool minimap_is_shown(const View *view);
void minimap_look(View *view);
void minimap_forget(Minimap *minimap);

/** The mod's own panels of one side. Gives the y below them. */
int panel_mod(View *view, PanelSide side, int top);

/** The row of an ACTION_PANEL_BUTTON, or NULL if it cannot be pressed now. */
const PanelRow *panel_mod_button(const View *view, Action action);

void panel_card(View *view, int bottom);

/** The latest lines, and the whole log while it is open. */
void panel_log_tail(View *view, int bottom);
void panel_log(View *view);

/** False where there is no forecast. */
bool panel_forecast(View *view, int bottom);

/** The buttons at the bottom. Gives the y above them. */
int panel_orders(View *view);
void panel_items(View *view, int bottom);

/** Whether a scene is speaking or asking, which shuts off the other panels. */
bool panel_story_is_up(const View *view);
void panel_story(View *view);

/** In the room of the buttons at the bottom. Gives the y above it. */
int panel_replay(View *view, int left, int room);

/** An error, or the battle's outcome. */
void panel_dialogs(View *view);

/** What cancelling does while a mod's panel has a button that closes it; else no action. */
Action panel_mod_closer(const View *view);

/** Over the panels and the menus, with any fault of a reload. */
void panel_workbench(View *view);
int panel_workbench_height(const View *view);
void panel_reload_fault(View *view, int top);
