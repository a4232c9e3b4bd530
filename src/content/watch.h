/** Hears from the kernel when content is saved under some folders, so that waiting costs nothing. */
#pragma once

#include "base/fault.h"

typedef struct Watch Watch;

/** Kinds of file, as bits. */
typedef enum Saved { SAVED_RULES = 1, SAVED_ART = 2, SAVED_SOUND = 4, SAVED_TEXT = 8, SAVED_ALL = 15 } Saved;

/** What a file of that name may hold; 0 if it is no content. */
unsigned saved_kinds_of(const char *path);

/** NULL on a fault. */
Watch *watch_new(Fault *fault);

/** Accepts NULL. */
void watch_free(Watch *watch);

/** Adds a folder with all that is or will be under it, apart from hidden files. Anything else is passed over.
 */
bool watch_add(Watch *watch, const char *folder, Fault *fault);

/**
 * Moves time on, and never blocks. Adds to `saved` what has changed, once no file is half written and all has
 * been quiet for a moment.
 */
bool watch_look(Watch *watch, int milliseconds, unsigned *saved, Fault *fault);

/** The milliseconds after which to look again. */
int watch_rest(const Watch *watch);
