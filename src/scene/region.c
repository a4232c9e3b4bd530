#include "scene/region.h"

#include <math.h>

/** Where a line of sight's `axis` less its `face` is at least `bound`, or else where it is below that. */
static Border border_of(const SightLines *lines, int axis, int face, int32_t bound, bool at_least)
{
    // Both sides of a line work it out from the same numbers, so that no pixel is lost or drawn twice.
    if (axis > face) {
        return border_of(lines, face, axis, -bound, !at_least);
    }
    double gap = bound - (lines->origin[axis] - lines->origin[face]);
    double across = lines->across[axis] - lines->across[face];
    double down = lines->down[axis] - lines->down[face];
    return across == 0 ? (Border){gap / down, 0, true, at_least == (down > 0)}
                       : (Border){gap / across, -down / across, false, at_least == (across > 0)};
}

PartRegion region_of(const BoxPart *part, const Box *box, const SightLines *lines)
{
    PartRegion region = {0};
    // From left to right on screen.
    static const int FACES[] = {AXIS_Y, AXIS_Z, AXIS_X};
    for (int i = 0; i < AXIS_COUNT; i++) {
        int face = FACES[i];
        if (part->most[face] < box->most[face]) {
            continue;
        }
        FaceRegion *own = &region.faces[region.face_count++];
        for (int axis = 0; axis < AXIS_COUNT; axis++) {
            if (axis == face) {
                continue;
            }
            own->borders[own->border_count++] =
                border_of(lines, axis, face, part->most[axis] - box->most[face], false);
            if (part->least[axis] > box->least[axis]) {
                own->borders[own->border_count++] =
                    border_of(lines, axis, face, part->least[axis] - box->most[face], true);
            }
        }
    }
    return region;
}

static Run narrowed(Run run, const Border *border, int y)
{
    if (border->level) {
        return (y > border->at) == border->keeps_after ? run : (Run){run.first, run.first};
    }
    double at = border->at + y * border->slope;
    int first_after = at < run.first ? run.first : at >= run.end ? run.end : (int)floor(at) + 1;
    return border->keeps_after ? (Run){first_after, run.end} : (Run){run.first, first_after};
}

int region_runs(const PartRegion *region, int y, Run within, Run runs[AXIS_COUNT])
{
    int count = 0;
    for (const FaceRegion *face = region->faces; face < region->faces + region->face_count; face++) {
        Run run = within;
        for (int i = 0; i < face->border_count && run.first < run.end; i++) {
            run = narrowed(run, &face->borders[i], y);
        }
        if (run.first < run.end && count > 0 && runs[count - 1].end == run.first) {
            runs[count - 1].end = run.end;
        } else if (run.first < run.end) {
            runs[count++] = run;
        }
    }
    return count;
}

bool region_holds(const PartRegion *region, Pixel pixel)
{
    Run runs[AXIS_COUNT];
    return region_runs(region, pixel.y, (Run){pixel.x, pixel.x + 1}, runs) > 0;
}
