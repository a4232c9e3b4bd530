/** A worker process as the one that started it sees it. */
#pragma once

#include "cli/test.h"

typedef struct Worker {
    pid_t process; /**< 0 when there is none. */
    int channel;
    int printed; /**< Its standard output and standard error. */
    TestFile *file;
    Outcome *task;  /**< What it is busy with, or NULL. */
    Outcome reload; /**< The task of loading a file that another worker has reported on. */
    int cases_heard;
    double started;
    Text heard; /**< The start of a note. */
} Worker;

void worker_assign(Worker *worker, Outcome *task);

/** Lets it end, waits for that, and zeroes it. Accepts a zeroed one. */
void worker_dismiss(Worker *worker);

/* These read what a busy worker has sent into its task. False when memory has run out. */

bool worker_hear_printed(Worker *worker);

/** It may finish the task. If the worker has died, the task fails and the worker is dismissed. */
bool worker_hear_notes(const TestRun *run, Worker *worker);
