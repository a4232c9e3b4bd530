/** The simulation: bodies fall, bounce, slide and knock each other, a tick at a time, until they rest. */
#pragma once

#include "physics/body.h"

enum {
    /** From this age on a body only drops, which is why everything comes to rest. */
    MOTION_LIVELY_TICKS = 10 * TICKS_PER_SECOND,
    /** Enough for that, and then the longest fall that a map has room for. */
    MOTION_MOST_TICKS = 6000,
};

/** Told of each contact that is harder than lying or sliding on something. */
typedef struct Listener {
    void (*contact)(void *context, int body, const Contact *contact);
    void *context;
} Listener;

/** Moves every moving body by one tick, in the order listed. Returns whether any still moves. */
bool motion_step(const Venue *venue, const Listener *listener);

/** Whether nothing is under a body, units aside. */
bool motion_is_unsupported(const Venue *venue, const Body *body);

/** Lifts a body out of any ground or solid that has risen around it. Returns whether it moved. */
bool motion_unbury(const Venue *venue, Body *body);

/** The speed at which a body slides that far over level ground. */
int32_t motion_speed_to_slide(const Matter *matter, int32_t distance);
