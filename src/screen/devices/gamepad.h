/** Gamepads, which may come and go at any time. The one last pressed is the one that plays. */
#pragma once

#include "screen/devices/held.h"

typedef struct Gamepads {
    SDL_JoystickID playing;
    Sint16 axes[SDL_CONTROLLER_AXIS_MAX];
    bool struck[2 * SDL_CONTROLLER_AXIS_MAX]; /**< Each way of each axis, until it has come most of the way
                                                 back. */
} Gamepads;

/** SDL then reports each pad that is there as plugged in, and SDL_Quit closes them. */
void gamepads_start(void);

/** One has been plugged in or pulled out. */
void gamepads_plug(Gamepads *pads, Held *held, const SDL_ControllerDeviceEvent *event);

/** Accepts any event. Gives the key that it strikes, or NO_KEY. */
Key gamepads_take(Gamepads *pads, Held *held, const SDL_Event *event);

SDL_GameControllerType gamepads_type(const Gamepads *pads);
