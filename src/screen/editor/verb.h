/** What can be asked of the editor. */
#pragma once

#include "screen/ui/action.h"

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
