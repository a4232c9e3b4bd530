/** The window of `sortie edit`: a workshop under the game's own drawing. Tests drive it frame by frame. */
#pragma once

#include "art/samples.h"
#include "edit/arrange.h"
#include "edit/inspector.h"
#include "screen/ui/text_field.h"
#include "screen/view/view.h"

typedef enum Tool {
    TOOL_SELECT,
    TOOL_AREA,
    TOOL_GROUND,
    TOOL_HEIGHT,
    TOOL_WALL,
    TOOL_DOOR,
    TOOL_PROP,
    TOOL_UNIT,
    TOOL_PICKUP,
    TOOL_LIGHT,
    TOOL_TRIGGER,
    TOOL_EXIT,
    TOOL_COUNT,
} Tool;

typedef enum Brush { BRUSH_ONE, BRUSH_THREE, BRUSH_FIVE, BRUSH_RECTANGLE, BRUSH_FILL, BRUSH_COUNT } Brush;

typedef enum Toggle {
    TOGGLE_SNAP,
    TOGGLE_BOXES,
    TOGGLE_DAYLIGHT,
    TOGGLE_OVERLAY,
    TOGGLE_CUT,
    TOGGLE_COUNT
} Toggle;

/** What a control or a key asks for. The comments say what its number is. */
typedef enum Verb {
    VERB_TOOL,   /**< The Tool. */
    VERB_BRUSH,  /**< The Brush. */
    VERB_TOGGLE, /**< The Toggle. */
    VERB_SWATCH, /**< Its place in the palette. */
    VERB_TEAM,   /**< Steps through the teams, as the next three do through theirs. */
    VERB_LAYER,
    VERB_STOREY,
    VERB_NEW_HEIGHT,
    VERB_ZOOM,
    VERB_TURN_VIEW,
    VERB_SCROLL_PALETTE, /**< The first row, as for the next two. */
    VERB_SCROLL_ROWS,
    VERB_SCROLL_CHOICES,
    VERB_TYPE_ROW, /**< The row, as for the next two. */
    VERB_FLIP_ROW,
    VERB_OPEN_ROW,
    VERB_CHOICE,  /**< Its place in the open row's list. */
    VERB_HISTORY, /**< Steps forward, or back. */
    VERB_COPY,
    VERB_CUT,
    VERB_PASTE,
    VERB_DUPLICATE,
    VERB_DELETE,
    VERB_TURN,
    VERB_NUDGE, /**< The Side on screen. */
    VERB_LIFT,  /**< Steps. */
    VERB_SELECT_ALL,
    VERB_ADD_TILES,
    VERB_SHOW_PROBLEM,
    VERB_LISTED, /**< Its place among the things. */
    VERB_CANCEL,
    VERB_SAVE, /**< 1 to overwrite what another program has written. */
    VERB_READ,
    VERB_RELOAD,
    VERB_EXPORT,
    VERB_PLAY, /**< 1 from here. */
    VERB_QUIT, /**< A Leaving. */
} Verb;

typedef enum Leaving { LEAVE_IF_SAVED, LEAVE_SAVING, LEAVE_DISCARDING } Leaving;

/** The editor's actions follow the game's, which never sees them. */
static inline Action verb_action(Verb verb, int number)
{
    return action_of((ActionKind)(ACTION_KIND_COUNT + (int)verb), number);
}

typedef enum Raising { RAISE_UP, RAISE_DOWN, RAISE_LEVEL } Raising;

/** One entry of the palette. It shows the first of its pictures that is set. */
typedef struct Swatch {
    const char *label;
    const char *sign;
    Color ink;
    TiledSprite tile;
    FloorSample floor;
    Costume costume;
    bool has_costume;

    int number;    /**< A WallKind or a Raising. */
    Recipe recipe; /**< Its gid alone is what a brush paints. */
} Swatch;

typedef struct Swatches {
    VEC(Swatch) list;
    Arena text;
    TiledMap *tiles; /**< For their pictures; NULL where the map has only stand-ins. */
    Tool tool;       /**< What the list was made for. */
    int tileset_count;
    bool is_fresh;
    int picked[TOOL_COUNT];
    int first_row;
} Swatches;

/** What the pointer is on. */
typedef struct Pointing {
    bool on_map; /**< It is over no panel. */
    Spot spot;
    Site site; /**< It may be off the map. */
    Side side; /**< The nearest. */
    ThingKey thing;
    int arrow; /**< An axis from 0, or NO_ARROW. */
} Pointing;

/** It starts a game, and comes back from one. */
#define PLAY_KEY SDLK_F6

enum { NO_ARROW = -1, ARROW_Z = 2, ARROW_COUNT = 3, NO_ROW = -1 };

typedef enum GestureKind { GESTURE_NONE, GESTURE_BRUSH, GESTURE_SPAN, GESTURE_MOVE } GestureKind;

/** What is done while the left button is down. */
typedef struct Gesture {
    GestureKind kind;
    Pointing start;
    Pixel press;
    bool has_moved;
    bool inverts; /**< It erases or lowers. */
    bool adds;    /**< To what is chosen. */
    TiledCell last;
    VEC(bool) done; /**< By cell: a brush changes each once. */
    int done_width;
    Spot anchor;    /**< Where what is moved was at first. */
    Spot offset;    /**< How far it was last asked to go. */
    TiledArea area; /**< What was chosen at first. */
} Gesture;

typedef enum Asking { ASKING_NOTHING, ASKING_TO_SAVE, ASKING_TO_OVERWRITE, ASKING_TO_READ_ON } Asking;

typedef struct Editor {
    View *view;
    Workshop workshop;
    Art *art;
    Scene *scene;
    unsigned shown_revision;

    Tool tool;
    Brush brush;
    bool toggles[TOGGLE_COUNT];
    Swatches swatches;
    int team;  /**< Indexes the mod's. */
    int layer; /**< The one that tiles go on, or -1 to have it chosen by their height. */
    int storey;
    int new_heights[GRID_MAX_STOREYS]; /**< Of ground that is painted where there was none. */

    Pointing aim;
    Gesture gesture;
    bool is_panning;
    Pixel pan_from;
    SDL_Keymod modifiers;
    unsigned held_pans; /**< A bit for each Side. */

    RowList rows;
    int first_row;
    int typed_row, open_row; /**< Or NO_ROW. */
    Rect open_rect;
    int first_choice;
    TextField field;

    Asking asking;
    Words title, text;
    Fault details;
    bool leaves_once_saved;
    bool notice_is_bad;
    int quiet_time; /**< Since the latest edit. */
    bool is_playing;
    bool wants_back;
    bool closing;
} Editor;

/** NULL on a fault. The names must outlive it. */
Editor *editor_open(const char *mod, const char *level, Fault *fault);

/** Accepts NULL. */
void editor_close(Editor *editor);

/** As view_frame and view_rest. After a fault, unsaved work has been written to a file that it names. */
bool editor_frame(Editor *editor, int milliseconds, Fault *fault);
int editor_rest(const Editor *editor);

/** The scene points into the workshop, so this follows each change of that. */
void editor_catch_up(Editor *editor);

/** After a step of an edit: shows the result, or why there is none. */
void editor_step(Editor *editor, bool done, const Fault *fault);

/** The same for the last step, which commits it. One that failed is taken back whole. */
void editor_finish(Editor *editor, bool done, const Fault *fault);

/** A message about the map without the name of its file, which is always the same. */
const char *editor_brief(const Editor *editor, const char *message);

void editor_notify(Editor *editor, const char *text, bool is_bad);

/** Shows a message until it is dismissed. */
void editor_tell(Editor *editor, const char *title, const char *text, const Fault *details);

void editor_reload(Editor *editor);

/** The view's session borrows the editor's scene, so that the camera works as it does in the game. */
void editor_lend_scene(Editor *editor);
void editor_take_scene_back(const Editor *editor);

/* playing.c */

void editor_play(Editor *editor, bool from_here);
void editor_play_frame(Editor *editor, int milliseconds);

/* events.c */

bool editor_take_events(Editor *editor, int milliseconds, Fault *fault);

/* verbs.c */

void editor_perform(Editor *editor, Action action);
bool editor_allows(const Editor *editor, Verb verb, int number);

/** The pointer's cell or, while that is over a panel, the chosen one or the one in the middle. */
Site editor_here(const Editor *editor);

/* files.c */

void editor_save(Editor *editor, bool overwrites);
void editor_leave(Editor *editor, Leaving leaving);
void editor_export(Editor *editor);

/** When the window has the keyboard again: another program may have changed the files. */
void editor_look_at_files(Editor *editor);

/* shortcuts.c */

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

/* aim.c */

/** Works out what the pointer is on, in the latest picture. */
void editor_aim(Editor *editor);

typedef struct Extent {
    Spot least, most;
} Extent;

Extent editor_extent(const Editor *editor, const Thing *thing);
bool editor_shows(const Editor *editor, const Thing *thing);

/** In logical pixels, as is all below. */
SDL_FPoint editor_point(const Editor *editor, Spot spot);

/** Where what is chosen is: the north-west cell of an area, or the last thing. False if it cannot be moved.
 */
bool editor_anchor(const Editor *editor, Spot *anchor);

typedef struct Arrow {
    SDL_FPoint foot, tip;
    SDL_FPoint step; /**< How far a cell or a step of height leads. */
} Arrow;

/** False while there is none. */
bool editor_arrow(const Editor *editor, int axis, Arrow *arrow);

/* gestures.c */

void gesture_begin(Editor *editor);
void gesture_follow(Editor *editor);
void gesture_end(Editor *editor);
void gesture_cancel(Editor *editor);

/* brushes.c */

bool editor_uses_brush(const Editor *editor);

/** The cells that a click or the present drag is about. */
TiledArea editor_span(const Editor *editor);

/** The corners of cells that the walls of the present drag run between, as an area that may have no width. */
TiledArea editor_wall_span(const Editor *editor);

/** False when memory has run out. */
bool brush_begin(Editor *editor);
void brush_apply(Editor *editor, TiledArea area);
bool brush_fill(Editor *editor);
bool brush_build_walls(Editor *editor, Fault *fault);

/* swatches.c */

/** False when memory has run out. */
bool swatches_catch_up(Editor *editor);
void swatches_free(Swatches *swatches);

/** NULL for a tool that has none. */
const Swatch *editor_swatch(const Editor *editor);
const Team *editor_team(const Editor *editor);

/* The panels, from the back. */

enum {
    BAR_HEIGHT = 42,
    STATUS_HEIGHT = 26,
    TOOLS_WIDTH = 252,
    ROWS_WIDTH = 264,
    EDITOR_PAD = 8,
    EDITOR_GAP = 4,
    LINE_PITCH = 30
};

void draw_outlines(Editor *editor);
void draw_tools(Editor *editor);
void draw_thing_list(Editor *editor, Rect room);
void draw_inspector(Editor *editor);
void draw_bars(Editor *editor);
void draw_choices(Editor *editor);
void draw_question(Editor *editor);

Color thing_ink(const Thing *thing);
Words thing_title(const Thing *thing);

/** A panel along an edge of the window. */
void draw_dock(Ui *ui, Rect rect);

/** Lets the wheel scroll rows in a rectangle, and shows how far. Gives the first row, brought into range. */
int draw_scroller(Ui *ui, Rect rect, Verb verb, int first, int shown, int count);

/* inspecting.c */

/** A property that is given a value moves up the list, so rows are found again by their names. */
int rows_find(const Editor *editor, const Row *row);

void rows_begin_typing(Editor *editor, int row);

/** False if what was typed is refused. */
bool rows_end_typing(Editor *editor, bool keeps);

/** Whether the field has taken the event. */
bool rows_take_event(Editor *editor, const SDL_Event *event);
void rows_flip(Editor *editor, int row);
void rows_choose(Editor *editor, int choice);
bool row_has_choice(const Row *row, const char *choice);
