#include "screen/bindings.h"

#include <string.h>

void bindings_reset(Bindings *bindings)
{
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        memcpy(bindings->keys[binding], BINDING_TABLE[binding].keys, sizeof bindings->keys[binding]);
    }
}

bool bindings_match(const Bindings *bindings, Binding binding, Key key)
{
    for (int slot = 0; key && slot < SLOT_COUNT; slot++) {
        if (bindings->keys[binding][slot] == key) {
            return true;
        }
    }
    return false;
}

Key bindings_key(const Bindings *bindings, Binding binding, Device device)
{
    const Key *keys = bindings->keys[binding] + (device == DEVICE_PAD ? DEVICE_SLOTS : 0);
    return keys[0] ? keys[0] : keys[1];
}
