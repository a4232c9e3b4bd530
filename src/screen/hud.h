/** The panels over the world. Each draws itself only when it has something to show. */
#pragma once

#include "screen/describe.h"
#include "screen/view.h"

void hud_draw(View *view);
void hud_draw_floating_words(View *view);

/** In a narrow window the buttons take the bottom right corner, and the forecast and the log sit above them.
 */
static inline bool hud_is_narrow(const View *view)
{
    return view->window.width < 1200;
}

/** The level's name, goals and round. Gives the y below it. */
int panel_level(View *view);

/** Gives the y below it. */
int panel_talk(View *view, int top);
void panel_reasons(View *view, int top);

/** The turn order and the menu's button. Gives the y below them. */
int panel_turns(View *view);
int panel_camera(View *view, int top);
void panel_view(View *view, int top);
void panel_card(View *view);
void panel_log(View *view, int bottom);

/** False where there is no forecast. */
bool panel_forecast(View *view, int bottom);

/** The buttons at the bottom. Gives the y above them. */
int panel_orders(View *view);
void panel_items(View *view, int bottom);

/** Whether a scene is speaking or asking, which shuts off the other panels. */
bool panel_story_is_up(const View *view);
void panel_story(View *view);

/** The pause menu, the list of turns, an error, or the battle's outcome. */
void panel_dialogs(View *view);

/** A team's colour, light enough to read on a panel. */
static inline Color team_ink(Color team)
{
    return (Color){team.r + (255 - team.r) / 3, team.g + (255 - team.g) / 3, team.b + (255 - team.b) / 3,
                   255};
}
