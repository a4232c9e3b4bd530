/** What the window remembers of the keyboard and the pads between frames. */
#pragma once

#include "screen/held.h"

typedef struct Input {
    Held held;
    bool walking; /**< Set while the player explores: directions then walk, and leave the camera alone. */
} Input;
