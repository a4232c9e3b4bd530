/** The modder's tools in the window: the console, the inspector and live reload. */
#pragma once

#include "screen/actions/reloading.h"
#include "screen/ui/listing.h"
#include "screen/ui/text_field.h"
#include "script/console/console.h"
#include "script/console/typed_lines.h"

/** The tabs come first: each Report, then the console. */
typedef enum WorkbenchDeed {
    TAB_CONSOLE = REPORT_COUNT,
    TAB_COUNT,
    DEED_CLOSE = TAB_COUNT,
    DEED_ENTER,
    DEED_COMPLETE,
    DEED_PREVIOUS_UNIT,
    DEED_NEXT_UNIT,
    DEED_PROFILE,
} WorkbenchDeed;

typedef struct Workbench {
    Console *console;
    Reloading reloading;

    bool is_open;
    int tab;
    Report latest_report;
    int first_row;    /**< Or UNSET to keep to the end. */
    Control scroller; /**< As last drawn. */

    Listing scrollback;
    TextField field;
    TextField entered; /**< It waits here while an AI is stopped for it. */
    TextField draft;   /**< What was being typed when the history was called up. */
    TypedLines typed;
    bool has_greeted, has_complained;
    size_t recalled; /**< How far back in the history the field is. */

    Listing report;
    int unit; /**< The one that is inspected, or NO_UNIT for whoever is active. */
    bool is_report_stale;
    uint64_t reported_version;
} Workbench;

/** It is made before the first game, so that it hears that begin. NULL on a fault. */
Workbench *workbench_new(Script *script, Fault *fault);

/** Before the script on show. Accepts NULL. */
void workbench_free(Workbench *workbench);

/** After another game has been put on show, while the old script is still open. */
void workbench_follow(View *view);

/** The same where the window is left with no game. */
void workbench_put_away(View *view);

/** False for an action that is not its own. */
bool workbench_perform(View *view, Action action);

/** Renews the inspector's text, if it is on show. */
void workbench_catch_up(View *view);

/** Whether the open console has taken a key, typed text or a click. */
bool workbench_take(View *view, const SDL_Event *event);

/** Over the panels and the menus, with any fault of a reload. */
void panel_workbench(View *view);
int panel_workbench_height(const View *view);

void panel_reload_fault(View *view, int top);
