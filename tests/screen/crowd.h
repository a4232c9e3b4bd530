/**
 * A real window with no display, on a level of tests/screen/crowd. The rules move one unit at a time, so
 * this sets the figures walking itself.
 */
#pragma once

#include "base/dice.h"
#include "screen/view/view.h"

enum { CROWD_FRAME_TIME = 16 };

typedef struct Crowd {
    Script *script;
    View *view;
    Dice dice;
    Fault fault;
} Crowd;

/** Opens a zeroed crowd, which must be closed even after a fault. From now on SDL's allocations count too. */
bool crowd_open(Crowd *crowd, const char *level);
void crowd_close(Crowd *crowd);

/** Runs frames in which every figure that has come to rest sets off again. */
bool crowd_walk(Crowd *crowd, int frames);

/** Runs the frames that the window asks for while so much time passes. Gives their number, or -1. */
int crowd_rest(Crowd *crowd, int milliseconds);
