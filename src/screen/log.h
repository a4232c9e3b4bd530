/** The latest things that happened, in words. */
#pragma once

#include "scene/scene.h"
#include "screen/words.h"

enum { LOG_LINES = 5 };

typedef struct Log {
    Words lines[LOG_LINES]; /**< The oldest first. */
    int count;
} Log;

/** Adds a line for an event that the scene is showing, if it is worth one. */
void log_event(Log *log, const Scene *scene, const Event *event);
