/** What a button or a key asks for. */
#pragma once

#include "battle/definition.h"

/** The comments name the fields that each reads. */
typedef enum ActionKind {
    ACTION_NONE,
    ACTION_ARM, /**< def: the Ability to aim */
    ACTION_INTERACT,
    ACTION_USE, /**< Interacts with what is at hand, while exploring. */
    ACTION_LOCK,
    ACTION_EQUIP, /**< def: the Item, number: 1 to put it on */
    ACTION_END_TURN,
    ACTION_END_PHASE,
    ACTION_NEXT_UNIT,
    ACTION_FOCUS, /**< number: the unit */
    ACTION_INVENTORY,
    ACTION_FACE, /**< number: the Side to end the turn facing, or UNSET to start or stop choosing one */
    ACTION_PANEL_BUTTON, /**< def: a mod's Panel, number: the row */
    ACTION_CANCEL,

    ACTION_THREATS,
    ACTION_LOG,
    ACTION_LOG_SCROLL, /**< number: the first line to show */
    ACTION_MINIMAP,
    ACTION_MINIMAP_RANGE,
    ACTION_MINIMAP_LOOK, /**< At what is under the pointer. */
    ACTION_PANEL_SCROLL, /**< def: a mod's Panel, number: the first row to show */

    ACTION_SKIP,
    ACTION_NEXT_LINE,
    ACTION_ANSWER, /**< number */
    ACTION_REPLY,  /**< number */

    ACTION_UNDO,
    ACTION_REDO,
    ACTION_REWIND, /**< number: the turn */
    ACTION_RESTART,
    ACTION_PROCEED,
    ACTION_SKIP_TURN,

    ACTION_SAVE, /**< The quick save, as is the next. */
    ACTION_LOAD,
    ACTION_RECORD,
    ACTION_SAVE_IN_SLOT, /**< number: the file in the menus' list, as for the next two; or NEW_SLOT */
    ACTION_OPEN_FILE,
    ACTION_DELETE_FILE,
    ACTION_FILE_KIND, /**< number: the FileKind to list */
    ACTION_CONTINUE,
    ACTION_NEW_GAME,
    ACTION_TITLE,
    ACTION_OPEN_MOD, /**< number: its place in the menus' list */
    ACTION_OPEN_DROPPED,
    ACTION_AGREE,
    ACTION_LANGUAGE, /**< number: its place in the menus' list, or -1 for the system's */
    ACTION_SETTING,  /**< Plus the SettingId. number: its new value */
    ACTION_LAST_SETTING = ACTION_SETTING + 15,

    ACTION_MENU,   /**< number: the Menu */
    ACTION_PAGE,   /**< number: the page of the list that is open */
    ACTION_STOREY, /**< number: 1 to show one more, or -1 */
    ACTION_ZOOM,   /**< number: steps in, or out if negative */
    ACTION_TURN,   /**< number: quarters clockwise, or back if negative */
    ACTION_DEBUG,
    ACTION_WORKBENCH,        /**< number: a WorkbenchDeed */
    ACTION_WORKBENCH_SCROLL, /**< number: the first row to show */
    ACTION_PAUSE,
    ACTION_STEP,
    ACTION_SEEK,  /**< number: how many of the replay's commands have run */
    ACTION_SPEED, /**< number: the replay's */
    ACTION_QUIT,

    ACTION_REBIND, /**< number: the Binding times SLOT_COUNT, plus the slot */
    ACTION_RESET_KEYS,
    ACTION_KIND_COUNT,
} ActionKind;

typedef struct Action {
    ActionKind kind;
    int number;
    const Def *def;
} Action;

static inline Action action_of(ActionKind kind, int number)
{
    return (Action){kind, number, NULL};
}
