/**
 * The pixels that belong to a part of a box: those whose line of sight meets the box's front faces within the
 * part. The faces count as going on backwards without end, so that a picture that overhangs is shared out
 * too.
 */
#pragma once

#include "scene/depth_sort.h"
#include "scene/stencils.h"

/** A point, in the sort's axes, on the line of sight through a pixel: `origin + x * across + y * down`. */
typedef struct SightLines {
    double origin[AXIS_COUNT], across[AXIS_COUNT], down[AXIS_COUNT];
    double drift[AXIS_COUNT]; /**< Away from the diagonal, for each unit of height. Seen square on, it is not
                                 0. */
} SightLines;

/** One side of a straight line: of column `at + y * slope`, or if it is level, of row `at`. */
typedef struct Border {
    double at, slope;
    bool level;
    bool keeps_after;
} Border;

typedef struct FaceRegion {
    Border borders[4];
    int border_count;
} FaceRegion;

typedef struct PartRegion {
    FaceRegion faces[AXIS_COUNT];
    int face_count;
} PartRegion;

PartRegion region_of(const BoxPart *part, const Box *box, const SightLines *lines);

/** Fills `runs`, from left to right, with what the region has of a run of one row, and gives their number. */
int region_runs(const PartRegion *region, int y, Run within, Run runs[AXIS_COUNT]);

bool region_holds(const PartRegion *region, Pixel pixel);
