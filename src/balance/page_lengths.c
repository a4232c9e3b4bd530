/** Histograms of turns, on axes that a level's variants share. */
#include "balance/page_parts.h"
#include "base/numbers.h"

#include <math.h>

enum { BINS = 50, LEFT = 38, TOP = 8, HEIGHT = 130 };

typedef struct Axes {
    double start, step; /**< In turns. */
    int bins;
    int width;
    double tallest, grid; /**< In percent of the battles. */
} Axes;

/** The least of 1, 2, 5, 10, 20 and so on that is at least `least`. */
static double round_step(double least)
{
    double power = pow(10, floor(log10(fmax(least, 1))));
    if (least <= 2 * power) {
        return least <= power ? power : 2 * power;
    }
    return least <= 5 * power ? 5 * power : 10 * power;
}

static int bin_of(const Axes *axes, double turns)
{
    return (int)((turns - axes->start) / axes->step);
}

static Axes axes_for(const Chapter *chapter)
{
    Span turns = {INT_MAX, 0};
    for (int i = 0; i < chapter->count; i++) {
        for (size_t bout = 0; bout < chapter->series[i]->bouts.count; bout++) {
            int each = chapter->series[i]->bouts.items[bout].turns;
            turns = (Span){int_min(turns.least, each), int_max(turns.most, each)};
        }
    }
    Axes axes = {.step = round_step((double)(turns.most - turns.least) / (BINS - 1))};
    // Up to three share a line, and their lettering should come out the same size.
    axes.width = 1050 / int_min(chapter->count, 3) - 50;
    axes.start = floor(turns.least / axes.step) * axes.step;
    axes.bins = int_max(bin_of(&axes, turns.most) + 1, BINS / 4);
    for (int i = 0; i < chapter->count; i++) {
        const Series *series = chapter->series[i];
        int counts[BINS] = {0};
        for (size_t bout = 0; bout < series->bouts.count; bout++) {
            int count = ++counts[bin_of(&axes, series->bouts.items[bout].turns)];
            axes.tallest = fmax(axes.tallest, 100.0 * count / (double)series->bouts.count);
        }
    }
    axes.grid = round_step(axes.tallest / 5);
    axes.tallest = ceil(axes.tallest / axes.grid) * axes.grid;
    return axes;
}

static void write_axes(FILE *out, const Axes *axes)
{
    for (int line = 0; line * axes->grid <= axes->tallest; line++) {
        double y = TOP + HEIGHT * (1 - line * axes->grid / axes->tallest);
        html(out, "<line x1=%d x2=%d y1=%.1f y2=%.1f /><text x=%d y=%.1f text-anchor=end>%.0f%%</text>", LEFT,
             LEFT + axes->width, y, y, LEFT - 5, y + 4, line * axes->grid);
    }
    double span = axes->step * axes->bins;
    double gap = round_step(span / 6);
    for (int tick = (int)ceil(axes->start / gap); tick * gap < axes->start + span; tick++) {
        html(out, "<text x=%.1f y=%d text-anchor=middle>%.0f</text>",
             LEFT + axes->width * (tick * gap + 0.5 - axes->start) / span, TOP + HEIGHT + 15, tick * gap);
    }
}

/** Each winner's bars stand on those before. */
static void write_bars(const Chapter *chapter, const Series *series, const Axes *axes)
{
    FILE *out = chapter->out;
    double width = (double)axes->width / axes->bins;
    double unit = HEIGHT * 100 / axes->tallest / (double)series->bouts.count;
    int below[BINS] = {0};
    for (size_t i = 0; i < chapter->teams.count; i++) {
        const char *team = chapter->teams.items[i];
        int counts[BINS] = {0};
        for (size_t bout = 0; bout < series->bouts.count; bout++) {
            counts[bin_of(axes, series->bouts.items[bout].turns)] +=
                bout_was_won_by(&series->bouts.items[bout], team);
        }
        html(out, "\n<g class=bar");
        page_team_style(chapter, team);
        html(out, ">");
        for (int bin = 0; bin < axes->bins; bin++) {
            below[bin] += counts[bin];
            double first = axes->start + bin * axes->step;
            if (counts[bin]) {
                html(out,
                     "<rect x=%.1f y=%.1f width=%.1f height=%.1f><title>%s: %d in %.0f to %.0f "
                     "turns</title></rect>",
                     LEFT + bin * width, TOP + HEIGHT - below[bin] * unit, width - 1,
                     fmax(counts[bin] * unit, 0.5), team ? team : "drawn", counts[bin], first,
                     first + axes->step - 1);
            }
        }
        html(out, "</g>");
    }
}

static int compare_turns(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

static bool write_caption(FILE *out, const Series *series)
{
    size_t count = series->bouts.count;
    int *turns = calloc(count, sizeof *turns);
    if (!turns) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        turns[i] = series->bouts.items[i].turns;
    }
    qsort(turns, count, sizeof *turns, compare_turns);
    html(out,
         "<figcaption><b>%s</b><span>Median %d turns; nine in ten take %d to %d</span>"
         "<span>%.1f actions on average</span></figcaption>",
         series->variant, turns[(count - 1) / 2], turns[count / 20], turns[count - 1 - count / 20],
         series->actions / (double)count);
    free(turns);
    return true;
}

bool page_lengths(const Chapter *chapter)
{
    FILE *out = chapter->out;
    html(out, "<section><h3>Battle lengths</h3><p class=key>The share of battles by their turns, and who won "
              "them:&ensp;");
    for (size_t i = 0; i < chapter->teams.count; i++) {
        html(out, "<span>");
        page_team_name(chapter, chapter->teams.items[i]);
        html(out, "</span> ");
    }
    html(out, "</p><div class=figures>\n");
    Axes axes = axes_for(chapter);
    for (int i = 0; i < chapter->count; i++) {
        html(out, "<figure>");
        if (!write_caption(out, chapter->series[i])) {
            return false;
        }
        html(out, "<svg role=img aria-label=\"Histogram of turns\" viewBox=\"0 0 %d %d\">",
             LEFT + axes.width + 12, TOP + HEIGHT + 20);
        write_axes(out, &axes);
        write_bars(chapter, chapter->series[i], &axes);
        html(out, "</svg></figure>\n");
    }
    html(out, "</div></section>\n");
    return true;
}
