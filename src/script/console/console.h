/** The evaluator and the inspector behind the window's console and `sortie repl`. */
#pragma once

#include "script/host/writer.h"
#include "script/script.h"

typedef struct Console Console;

/** Results, errors and all that the mod prints go to the writer. NULL on a fault. */
Console *console_new(Script *script, Writer writer, Fault *fault);

/** Before the script that it follows. Accepts NULL. */
void console_free(Console *console);

/** Moves to another script while the old one is still open. Its variables and the profile start afresh. */
void console_follow(Console *console, Script *script);

typedef struct ConsoleNews {
    bool failed;
    bool quits;
    Game *started; /**< By `:level`, for the caller to take in place of its own. */
} ConsoleNews;

/** Takes a line of Lua, which may leave something unfinished, or a `:command`. */
ConsoleNews console_enter(Console *console, Game *game, const char *line, bool may_write);

/** Whether it waits for the rest of something, which console_abandon drops. */
bool console_is_continuing(const Console *console);
void console_abandon(Console *console);

const char *console_prompt(const Console *console);

/** Stops what is being evaluated. A signal handler may call it. */
void console_interrupt(Console *console);

typedef struct Completion {
    Fault addition; /**< What all the choices go on with. */
    Fault choices;  /**< Where there are several and nothing to add; else empty. */
} Completion;

/** For the text before the cursor. It never changes the game. */
void console_complete(Console *console, Game *game, const char *text, Completion *completion);

typedef enum Report {
    REPORT_UNIT,
    REPORT_VARS,
    REPORT_EVENTS,
    REPORT_TRIGGERS,
    REPORT_PROFILE,
    REPORT_COUNT
} Report;

/** What the `:command` of that name writes, with all the lines that are kept. The unit may be NULL. */
void console_report(Console *console, Game *game, Report report, const Unit *unit, Writer writer);

bool console_is_profiling(const Console *console);

/** Starting empties the profile. */
void console_set_profiling(Console *console, bool on);
