/** What is chosen in a workshop as rows of text that can be changed. With nothing chosen, the level's
 * settings. */
#pragma once

#include "edit/workshop.h"

typedef enum RowKind {
    ROW_NAME,
    ROW_CLASS,
    ROW_X,
    ROW_Y,
    ROW_Z,
    ROW_WIDTH,
    ROW_DEPTH,
    ROW_PROPERTY,
    ROW_NEW_PROPERTY, /**< It takes `name = value`. */

    ROW_MAP_WIDTH,
    ROW_MAP_HEIGHT,
    ROW_TILE_WIDTH,
    ROW_TILE_HEIGHT,
    ROW_ANGLE,
    ROW_ASPECT,
    ROW_STEP,
} RowKind;

enum { ROW_LABEL_SIZE = 64, ROW_VALUE_SIZE = 512 };

typedef struct Row {
    RowKind kind;
    char label[ROW_LABEL_SIZE]; /**< A property's name, or text to translate. */
    char value[ROW_VALUE_SIZE];
    TiledType type;
    bool is_default;       /**< The value comes from elsewhere, until one is given. */
    const char *fixed;     /**< Why it cannot be changed, to translate; or NULL. */
    const json_t *choices; /**< The values to pick from, or NULL. They last until the mod is reloaded. */
    bool takes_several;    /**< Of those, with commas between them. */
} Row;

typedef VEC(Row) RowList;

/** False when memory has run out. */
bool inspector_list(const Workshop *workshop, RowList *rows);

/** Like the edits of arrange.h. A property goes to all that is chosen of the same kind, and empty text
 * removes it. */
bool inspector_set(Workshop *workshop, const Row *row, const char *text, Fault *fault);

/* map_settings.c */

bool settings_list_rows(const Workshop *workshop, RowList *rows);
bool settings_set_row(Workshop *workshop, RowKind kind, const char *text, Fault *fault);

bool rows_add(RowList *rows, RowKind kind, const char *label, const char *value, const char *fixed);

/** The fault says what is wanted. */
bool row_parse(const char *text, bool is_whole, double least, double most, double *number, Fault *fault);
