/** The events that any loop has to answer, whatever the window shows. */
#pragma once

#include "screen/view/view.h"

/**
 * Takes the next of those that SDL_PumpEvents has fetched. SDL_PollEvent would fetch nothing new in the frame
 * after one that stopped early.
 */
bool system_next_event(SDL_Event *event);

/** Each event comes here last: for the window's size, lost textures, the layout, pads, and its own memory. */
bool system_take(View *view, const SDL_Event *event, Fault *fault);

/** False also for the many parts of a notch that a touchpad reports. */
static inline bool event_turns_wheel(const SDL_Event *event)
{
    return event->type == SDL_MOUSEWHEEL && (event->wheel.x || event->wheel.y);
}
