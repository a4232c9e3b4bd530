#include "screen/devices/held.h"

#include "base/numbers.h"

int held_push(const Held *held, const Bindings *bindings, Binding binding)
{
    int push = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        Key key = bindings->keys[binding][slot];
        push = int_max(push, key ? held->push[key] : 0);
    }
    return push;
}

Pixel held_direction(const Held *held, const Bindings *bindings, Binding up)
{
    return (Pixel){held_push(held, bindings, up + 3) - held_push(held, bindings, up + 2),
                   held_push(held, bindings, up + 1) - held_push(held, bindings, up)};
}

bool held_by_button(const Held *held, const Bindings *bindings, Binding binding)
{
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        Key key = bindings->keys[binding][slot];
        if (key && key < FIRST_PAD_AXIS && held->push[key]) {
            return true;
        }
    }
    return false;
}
