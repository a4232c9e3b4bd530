/** What keys and pad buttons stand for. To add one, name it here and give it a row in binding_table.c. */
#pragma once

#include "screen/devices/keys.h"

enum { NUMBER_BINDINGS = 9, REPLY_BINDINGS = 4 };

/** Each group of directions runs up, down, left, right. */
typedef enum Binding {
    BIND_NONE,
    BIND_CONFIRM,
    BIND_CANCEL,
    BIND_MENU,
    BIND_PANELS,
    BIND_UP,
    BIND_DOWN,
    BIND_LEFT,
    BIND_RIGHT,
    BIND_NEXT_TARGET,
    BIND_PREVIOUS_TARGET,
    BIND_OTHER_FLOOR,

    BIND_NEXT_ABILITY,
    BIND_INTERACT,
    BIND_LOCK,
    BIND_ITEMS,
    BIND_END_TURN,
    BIND_FACE,
    BIND_END_PHASE,
    BIND_NEXT_UNIT,
    BIND_UNDO,
    BIND_REDO,
    BIND_THREATS,
    BIND_LOG,

    BIND_WALK_UP,
    BIND_WALK_DOWN,
    BIND_WALK_LEFT,
    BIND_WALK_RIGHT,
    BIND_USE, /**< Interacts while exploring. */

    BIND_PAN_UP,
    BIND_PAN_DOWN,
    BIND_PAN_LEFT,
    BIND_PAN_RIGHT,
    BIND_ZOOM_IN,
    BIND_ZOOM_OUT,
    BIND_TURN_LEFT,
    BIND_TURN_RIGHT,
    BIND_STOREY_UP,
    BIND_STOREY_DOWN,
    BIND_MINIMAP,

    BIND_HURRY,
    BIND_SAVE,
    BIND_LOAD,
    BIND_FULL_SCREEN,
    BIND_DEBUG,
    BIND_CONSOLE,
    BIND_INSPECTOR,
    BIND_PAUSE,
    BIND_STEP,
    BIND_SLOWER,
    BIND_FASTER,
    BIND_CONTINUE,
    BIND_RESTART,
    BIND_QUIT,

    BIND_NUMBER,
    BIND_REPLY = BIND_NUMBER + NUMBER_BINDINGS,
    BINDING_COUNT = BIND_REPLY + REPLY_BINDINGS,
} Binding;

/** When a binding is of use. Two can share a key if they are never of use together. */
typedef enum Occasion {
    IN_ORDERS = 1,
    IN_PLAYBACK = 2,
    IN_EXPLORING = 4,
    IN_REPLAY = 8,
    IN_MENUS = 16,
} Occasion;

/** A binding has two keys on the keyboard, and then two on a pad. */
enum { DEVICE_SLOTS = 2, SLOT_COUNT = 2 * DEVICE_SLOTS };

typedef struct BindingInfo {
    const char *name; /**< In the player's file. */
    const char *label;
    unsigned occasions;
    Key keys[SLOT_COUNT]; /**< The defaults on a QWERTY keyboard. */
    bool by_letter;       /**< The first default follows its letter to where another layout has it. */
    bool essential;       /**< Never left without a key on either device. */
} BindingInfo;

extern const BindingInfo BINDING_TABLE[BINDING_COUNT];

typedef struct Bindings {
    Key keys[BINDING_COUNT][SLOT_COUNT];
} Bindings;

/** The defaults for the keyboard's present layout. */
void bindings_reset(Bindings *bindings);

bool bindings_match(const Bindings *bindings, Binding binding, Key key);

/** The first key on a device, or NO_KEY. For the mouse, the keyboard's. */
Key bindings_key(const Bindings *bindings, Binding binding, Device device);

static inline Device slot_device(int slot)
{
    return slot < DEVICE_SLOTS ? DEVICE_KEYBOARD : DEVICE_PAD;
}

/** Puts a key in a slot, and takes it from all that would be in conflict. Gives one of those, or BIND_NONE.
 */
Binding bindings_take(Bindings *bindings, Binding binding, int slot, Key key);

/** An essential binding that one of the devices cannot reach, or BIND_NONE. */
Binding bindings_stranded(const Bindings *bindings);

/**
 * As bindings_take, but whatever loses the key gets the slot's old one if it can. Gives BIND_NONE, or changes
 * nothing and gives the binding that would have been stranded.
 */
Binding bindings_assign(Bindings *bindings, Binding binding, int slot, Key key);

/** For the entry of a numbered list, from 0; none past the ninth. */
static inline Binding binding_of_number(int index)
{
    return index < NUMBER_BINDINGS ? (Binding)(BIND_NUMBER + index) : BIND_NONE;
}

static inline Binding binding_of_reply(int index)
{
    return index < REPLY_BINDINGS ? (Binding)(BIND_REPLY + index) : BIND_NONE;
}
