/** The name, the key and the tip of each thing that the editor does. */
#pragma once

#include "screen/editor/state.h"

typedef struct Shortcut {
    Verb verb;
    int number;
    SDL_Keycode key; /**< 0 for none. */
    int modifiers;   /**< KMOD_CTRL, KMOD_SHIFT or both. */
    const char *label, *tip;
} Shortcut;

/** NULL for a key that does nothing. */
const Shortcut *shortcut_of_key(SDL_Keycode key, SDL_Keymod modifiers);

/** A button for a verb, with its key in its tip. `label` is NULL for the verb's own. */
void editor_button(Editor *editor, Rect rect, Verb verb, int number, const char *label, bool on);
int editor_button_width(Editor *editor, Verb verb, int number);
const char *editor_hint(const Editor *editor);
