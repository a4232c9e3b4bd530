/** One line of UTF-8 being typed, with a cursor, a selection and the clipboard. */
#pragma once

#include "screen/ui/ui.h"

enum { TEXT_FIELD_SIZE = 16384 };

/** A zeroed one is empty. Its owner calls SDL_StartTextInput while it has the keyboard. */
typedef struct TextField {
    char text[TEXT_FIELD_SIZE];
    int cursor, anchor; /**< In bytes. The selection lies between them. */
    bool keeps_lines;   /**< Pasted line breaks stay in the text, though they look like spaces. */

    /* As it was last drawn. */
    Rect rect;
    Font font;
    int first; /**< The first byte on show. */
    bool dragging;
} TextField;

typedef enum FieldNews {
    FIELD_IGNORED, /**< The event is not for a field. Tab, Up, Down and the function keys are not. */
    FIELD_TAKEN,
    FIELD_ENTERED,
    FIELD_CANCELLED,
    FIELD_OVERFLOWED, /**< What was typed or pasted does not fit, and nothing has changed. */
} FieldNews;

/** Leaves the cursor at the end. False, with the field empty, for text that does not fit. */
bool text_field_set(TextField *field, const char *text);

void text_field_select_all(TextField *field);

/** Replaces the selection. False, with nothing changed, for text that does not fit. */
bool text_field_insert(TextField *field, const char *text);

/** Offers an event to the field that has the keyboard. */
FieldNews text_field_take(TextField *field, Ui *ui, const SDL_Event *event);

void ui_text_field(Ui *ui, Rect rect, TextField *field, Font font, bool has_keyboard);
