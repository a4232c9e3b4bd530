/** A progress bar on standard error. */
#pragma once

#include <stdbool.h>

/** A zeroed one shows nothing. */
typedef struct Progress {
    bool shown;
    double total;
    double started, drawn; /**< In seconds. */
    int width;             /**< Of what is on the line now. */
} Progress;

/** It shows only if standard error is a terminal. */
Progress progress_start(double total);

void progress_show(Progress *progress, double done);

/** Empties the line, for a message or for good. */
void progress_clear(Progress *progress);
