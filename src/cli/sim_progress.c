#include "cli/sim_progress.h"

#include "base/clock.h"
#include "base/fault.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define REDRAW_SECONDS 0.1

static const char FULL[] = "########################";

Progress progress_start(double total)
{
    Progress progress = {.shown = isatty(STDERR_FILENO), .total = total, .started = steady_seconds()};
    progress_show(&progress, 0);
    return progress;
}

void progress_show(Progress *progress, double done)
{
    double now = steady_seconds();
    if (!progress->shown || (progress->width && now - progress->drawn < REDRAW_SECONDS)) {
        return;
    }
    int bar = (int)sizeof FULL - 1;
    double share = done / progress->total;
    Fault line;
    fault_set(&line, "[%-*.*s] %3d%%  %.0f of %.0f", bar, (int)(share * bar), FULL, (int)(share * 100), done,
              progress->total);
    if (done > 0) {
        double left = ceil((now - progress->started) * (1 - share) / share);
        fault_append(&line, ", %.0f:%02.0f left", floor(left / 60), fmod(left, 60));
    }
    progress->width = fprintf(stderr, "\r%-*s", progress->width, line.text) - 1;
    progress->drawn = now;
}

void progress_clear(Progress *progress)
{
    if (progress->width) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
        progress->width = 0;
    }
}
