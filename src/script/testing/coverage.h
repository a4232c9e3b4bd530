/** How often each line of a mod's own Lua runs, in this process and in all that are forked from it. */
#pragma once

#include "script/script.h"

typedef struct Coverage Coverage;

/** As script_load, counting from the mod's first line on. Free `*coverage` after the script, even on NULL. */
Script *coverage_load(const char *path, Reporter reporter, Coverage **coverage);

/** Stops or resumes counting in this process. Like coverage_free, it accepts NULL. */
void coverage_pause(Coverage *coverage, bool paused);

/** Writes an lcov tracefile. It has every Lua file outside `tests`, whether or not it ran. */
void coverage_write(FILE *out, const Coverage *coverage);

void coverage_free(Coverage *coverage);
