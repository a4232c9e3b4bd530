/** A panel in the middle of the window that shuts off all else: a title, some text and buttons. */
#pragma once

#include "screen/ui/ui.h"

enum { MOST_DIALOG_BUTTONS = 16, MOST_DIALOG_FACES = 7 };

typedef struct Dialog {
    const char *title;
    Color color;
    const char *text;                 /**< May be NULL. */
    const char *details;              /**< In small print; may be NULL. */
    Costume faces[MOST_DIALOG_FACES]; /**< In a row under the text. */
    int face_count;
    int width;
    int columns; /**< Of buttons; with 0 they lie in one row. */
    Button buttons[MOST_DIALOG_BUTTONS];
    int count;
} Dialog;

/** Gives the button, for the caller to disable or light. */
Button *dialog_add(Dialog *dialog, const char *label, Binding binding, Action action);

void dialog_draw(Ui *ui, const Dialog *dialog);

/** Shuts off and dims all else, and draws an empty panel. */
void dialog_backdrop(Ui *ui, Rect panel, Color edge);

/** The buttons alone, in rows of so many. */
void dialog_buttons(Ui *ui, const Dialog *dialog, Pixel corner, int width, int columns);
int dialog_buttons_height(const Ui *ui, const Dialog *dialog, int columns);
