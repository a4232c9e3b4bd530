/** What the console, the inspector and live reload keep between frames. */
#pragma once

#include "content/watch.h"
#include "screen/session/session.h"
#include "screen/ui/listing.h"
#include "screen/ui/text_field.h"
#include "script/console/console.h"
#include "script/console/typed_lines.h"

/** A zeroed one is off. */
typedef struct Reloading {
    bool is_on;
    Watch *watch;
    const Script *watched;
    bool is_due, is_under_way;
    unsigned saved; /**< The kinds of file that have changed since the version on show. */
    int attempts;
    Fault fault;      /**< Empty unless the latest attempt failed. */
    Driver failed_in; /**< A game may need what the mod has lost, and the title does not. */
    bool is_halted;   /**< The version on show cannot be drawn. */
    int64_t branch;   /**< The playthrough that a reload began. */
} Reloading;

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
