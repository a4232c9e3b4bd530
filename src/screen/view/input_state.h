/** What the window remembers of the keyboard and the pads between frames. */
#pragma once

#include "screen/devices/gamepad.h"
#include "screen/ui/focus.h"
#include "screen/words/words.h"

/** The floor that keys and pads point at. */
typedef struct Cursor {
    FloorId floor;
    /* What it was last placed for. These are only compared. */
    const Level *level;
    int actor;
    const Ability *ability;
    bool interacting;
} Cursor;

/** The page of keys. */
typedef struct Rebinding {
    Binding binding; /**< The one that waits for a key, or BIND_NONE. */
    int slot;
    bool resetting; /**< The button has been pressed once. */
    Words outcome;
} Rebinding;

typedef struct Input {
    Held held;
    Gamepads pads;
    bool walking; /**< Set while the player explores: directions then walk. */

    bool steering;  /**< The cursor or the focus points, in place of the mouse. */
    bool in_panels; /**< The player has left the map for its panels. */
    Cursor cursor;
    Focus focus;
    bool repeating;
    int repeat_in; /**< Milliseconds until a held direction takes another step. */

    Pixel mouse;
    Control grabbed; /**< The slider or area that the mouse drags. */
    Rebinding rebinding;
} Input;
