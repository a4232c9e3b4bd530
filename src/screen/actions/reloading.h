/** Takes up a mod's files as they are saved, and keeps the game that is on show. */
#pragma once

#include "screen/view/view.h"
#include "screen/view/workbench_state.h"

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
