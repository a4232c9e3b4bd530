/** Which keys are down, and how far each stick is pushed. */
#pragma once

#include "scene/draw_list.h"
#include "screen/devices/bindings.h"

enum { FULL_PUSH = 1000 };

typedef struct Held {
    int16_t push[KEY_COUNT]; /**< From 0 to FULL_PUSH. */
} Held;

/** How far the hardest pushed key of a binding is. */
int held_push(const Held *held, const Bindings *bindings, Binding binding);

/** Right and down on the screen, for the four bindings from `up` on. Opposite keys cancel. */
Pixel held_direction(const Held *held, const Bindings *bindings, Binding up);

/** Whether a key or a button holds it, as opposed to a stick. */
bool held_by_button(const Held *held, const Bindings *bindings, Binding binding);
