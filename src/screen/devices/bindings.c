#include "screen/devices/bindings.h"

#include <string.h>

static bool are_rivals(Binding a, Binding b)
{
    return a != b && (BINDING_TABLE[a].occasions & BINDING_TABLE[b].occasions);
}

static bool is_free_for(const Bindings *bindings, Binding binding, Key key)
{
    for (Binding other = 1; other < BINDING_COUNT; other++) {
        if ((other == binding || are_rivals(binding, other)) && bindings_match(bindings, other, key)) {
            return false;
        }
    }
    return true;
}

Binding bindings_take(Bindings *bindings, Binding binding, int slot, Key key)
{
    Binding loser = BIND_NONE;
    for (Binding other = 1; key && other < BINDING_COUNT; other++) {
        for (int i = 0; (other == binding || are_rivals(binding, other)) && i < SLOT_COUNT; i++) {
            if (bindings->keys[other][i] == key) {
                bindings->keys[other][i] = NO_KEY;
                loser = other == binding ? loser : other;
            }
        }
    }
    bindings->keys[binding][slot] = key;
    return loser;
}

Binding bindings_stranded(const Bindings *bindings)
{
    for (Binding binding = 1; binding < BINDING_COUNT; binding++) {
        if (BINDING_TABLE[binding].essential && (!bindings_key(bindings, binding, DEVICE_KEYBOARD) ||
                                                 !bindings_key(bindings, binding, DEVICE_PAD))) {
            return binding;
        }
    }
    return BIND_NONE;
}

Binding bindings_assign(Bindings *bindings, Binding binding, int slot, Key key)
{
    const Bindings before = *bindings;
    Key old = before.keys[binding][slot];
    bindings_take(bindings, binding, slot, key);
    for (Binding other = 1; key && other < BINDING_COUNT; other++) {
        for (int i = 0; are_rivals(binding, other) && i < SLOT_COUNT; i++) {
            if (before.keys[other][i] == key && is_free_for(bindings, other, old)) {
                bindings->keys[other][i] = old;
            }
        }
    }
    Binding stranded = bindings_stranded(bindings);
    if (stranded) {
        *bindings = before;
    }
    return stranded;
}

/** Only if nothing but other letters has to make way, and those keep a key. */
static void follow_letter(Bindings *bindings, Binding binding)
{
    Key place = (Key)SDL_GetScancodeFromKey(SDLK_a + BINDING_TABLE[binding].keys[0] - SDL_SCANCODE_A);
    Bindings moved = *bindings;
    bool harmless = place && !bindings_assign(&moved, binding, 0, place);
    for (Binding other = 1; harmless && other < BINDING_COUNT; other++) {
        harmless = BINDING_TABLE[other].by_letter
                       ? moved.keys[other][0] != NO_KEY
                       : memcmp(moved.keys[other], bindings->keys[other], sizeof moved.keys[other]) == 0;
    }
    if (harmless) {
        *bindings = moved;
    }
}

void bindings_reset(Bindings *bindings)
{
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        memcpy(bindings->keys[binding], BINDING_TABLE[binding].keys, sizeof bindings->keys[binding]);
    }
    for (Binding binding = 1; binding < BINDING_COUNT; binding++) {
        if (BINDING_TABLE[binding].by_letter) {
            follow_letter(bindings, binding);
        }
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
