/** How long work lets its caller do something else now and then. */
#pragma once

#include <stdbool.h>

typedef struct Pulse {
    void *context;
    bool (*is_due)(void *context); /**< Asked very often, so it must be quick. */
    bool (*beat)(void *context);   /**< False stops the work, which then fails. */
} Pulse;
