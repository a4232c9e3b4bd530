/** Takes up a mod's files as they are saved, and keeps the game that is on show. */
#pragma once

#include "content/watch.h"
#include "screen/view/view.h"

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

void reloading_start(View *view);

/** After a game has been put on show, which may be of another mod. */
void reloading_follow(View *view);

/** Before a frame. */
void reloading_pass_time(View *view, int milliseconds);

/** Shortens a rest between frames to when it must look again. */
int reloading_rest(const View *view, int rest);

/** After a frame has failed: whether the files are being worked on, so that the window waits for their
 * mending. */
bool reloading_halt(View *view, const Fault *fault);

/** A frame of that wait. */
bool reloading_wait(View *view, Fault *fault);
