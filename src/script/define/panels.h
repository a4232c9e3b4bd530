/** What a mod adds to the HUD: a theme, and panels of its own. */
#pragma once

#include "game/game.h"
#include "scene/signs.h"

typedef struct FontFile {
    const char *bytes; /**< NULL for the engine's own font. */
    int size;
} FontFile;

/** Colours are 0xRRGGBB. */
typedef struct Theme {
    Def def;
    uint32_t text, dim, accent, good, bad, fill, edge, button;
    int opacity; /**< In percent. */
    int radius;
    FontFile font, bold_font;
} Theme;

extern const Theme USUAL_THEME;

/** The last that was defined, or else the usual one. */
const Theme *rules_theme(const Rules *rules);

typedef enum PanelSide { PANEL_LEFT, PANEL_RIGHT, PANEL_CENTER } PanelSide;

typedef struct Panel {
    Def def;
    HookId rows, marks; /**< Either may be 0. */
    PanelSide side;
    int width;
} Panel;

typedef enum RowStyle { ROW_PLAIN, ROW_TITLE, ROW_DIM, ROW_ACCENT, ROW_GOOD, ROW_BAD } RowStyle;

typedef struct RowGauge {
    int value, most; /**< With `most` 0 there is none. */
} RowGauge;

typedef struct RowPortrait {
    const UnitType *type; /**< NULL for none. */
    const Team *team;
    uint64_t gear;
} RowPortrait;

/** Any text may be NULL. */
typedef struct PanelRow {
    const char *text, *value, *tip;
    RowStyle style;
    RowGauge gauge;
    RowPortrait portrait;
    const Def *raise; /**< The DEF_EVENT of its button, or NULL. */
    Value data;
    const char *button;
    bool disabled;
    bool closes; /**< Cancelling presses its button. */
} PanelRow;

typedef struct PanelMark {
    Sign sign;
    const char *text; /**< Or NULL. */
} PanelMark;

/** Zeroed rows are none. */
typedef struct PanelRows {
    LIST(PanelRow) list;
    LIST(PanelMark) marks;
    bool awaits_marks; /**< Which of the panel's functions is running. */
    Arena arena;
} PanelRows;

/** Replaces the rows by those that a panel shows to a team, or with NULL to the player's. None on a fault. */
bool panel_ask(const Panel *panel, Game *game, const Team *viewer, PanelRows *rows, Fault *fault);

/** What a row's button gives. It points into the rows. */
Command panel_row_command(const PanelRow *row);
