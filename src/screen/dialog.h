/** A panel in the middle of the window that shuts off all else: a title, some text and buttons. */
#pragma once

#include "screen/ui.h"

enum { MOST_DIALOG_BUTTONS = 10, MOST_DIALOG_FACES = 7 };

typedef struct Dialog {
    const char *title;
    Color color;
    const char *text;                 /**< May be NULL. */
    const char *details;              /**< In small print; may be NULL. */
    Costume faces[MOST_DIALOG_FACES]; /**< In a row under the text. */
    int face_count;
    int width;
    bool stacked; /**< The buttons lie in a column, not in a row. */
    Button buttons[MOST_DIALOG_BUTTONS];
    int count;
} Dialog;

/** Gives the button, for the caller to disable or light. */
Button *dialog_add(Dialog *dialog, const char *label, Binding binding, Action action);

void dialog_draw(Ui *ui, const Dialog *dialog);
