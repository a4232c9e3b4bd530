/** What has happened in the level, in words. */
#pragma once

#include "scene/scene.h"
#include "screen/words/words.h"

enum { LOG_LINES = 400, LOG_LINE_SIZE = 200 };

typedef struct LogLine {
    char text[LOG_LINE_SIZE];
    int64_t command; /**< How many the game had run when it was shown. */
    bool is_heading;
} LogLine;

typedef struct Log {
    LogLine lines[LOG_LINES]; /**< The oldest first. */
    int count;
    int kept; /**< With those that were undone, and that redo brings back. */
    const Level *level;
    const Team *viewer; /**< Who saw it all. */
} Log;

void log_add(Log *log, const char *text, int64_t command, bool is_heading);

/** Adds a line for an event that the scene is showing, if it is worth one. */
void log_event(Log *log, const Scene *scene, const Event *event, int64_t command);

/** After a jump: shows only what came by that command, in the level on show and to the eyes that see it. */
void log_rewind(Log *log, const Scene *scene, int64_t command);
