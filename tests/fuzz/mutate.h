/** Changes that mostly keep the syntax of XML, JSON and `.po` files, and so get past their parsers. */
#pragma once

#include "base/dice.h"
#include "fuzz/rig.h"

typedef struct Draft {
    char *bytes;
    size_t size, capacity;
} Draft;

/** Makes one change, perhaps with a piece of one of the seeds. It may happen to change nothing. */
void mutate(Draft *draft, const Inputs *seeds, Dice *dice);
