#include "content/tiled/shapes.h"

#include "base/numbers.h"

#include <math.h>
#include <string.h>

/** Round shapes are taken as polygons, with this many corners to a quarter turn. */
enum { CORNER_STEPS = 32, SAMPLES_PER_CELL = 8 };

/** In cells of the grid. */
typedef struct Contour {
    TiledPoint *points;
    int count;
} Contour;

/** `local` is measured from the object's position, in the units that Tiled stores. */
static TiledPoint grid_point(const TiledMap *map, const TiledObject *object, TiledPoint local)
{
    TiledPoint pivot = tiled_object_origin(map, object);
    TiledPoint pixel =
        tiled_pixel_of(map, (TiledPoint){object->position.x + local.x, object->position.y + local.y});
    return tiled_grid_point(map, tiled_turned(pixel, pivot, object->degrees));
}

static TiledCell cell_under(TiledPoint point)
{
    const double rounding = 1e-6;
    const double farthest = 1 << 28;
    return (TiledCell){(int)fmin(fmax(floor(point.x + rounding), -farthest), farthest),
                       (int)fmin(fmax(floor(point.y + rounding), -farthest), farthest)};
}

TiledCell shape_point_cell(const TiledMap *map, const TiledObject *object, int point)
{
    return cell_under(grid_point(map, object, object->points[point]));
}

/** A rectangle, an ellipse and a capsule are all boxes with more or less rounded corners. */
static TiledPoint box_point(const TiledObject *object, int index, int per_corner)
{
    TiledPoint size = object->size;
    TiledPoint radius = {0, 0};
    if (object->shape == SHAPE_ELLIPSE) {
        radius = (TiledPoint){size.x / 2, size.y / 2};
    } else if (object->shape == SHAPE_CAPSULE) {
        radius.x = radius.y = fmin(size.x, size.y) / 2;
    }
    int corner = index / per_corner;
    double angle = (corner + (double)(index % per_corner) / CORNER_STEPS) * M_PI / 2;
    return (TiledPoint){(corner % 3 == 0 ? size.x - radius.x : radius.x) + radius.x * cos(angle),
                        (corner < 2 ? size.y - radius.y : radius.y) + radius.y * sin(angle)};
}

static bool trace(const TiledMap *map, const TiledObject *object, Contour *contour)
{
    int per_corner = object->shape == SHAPE_ELLIPSE || object->shape == SHAPE_CAPSULE ? CORNER_STEPS + 1 : 1;
    contour->count = object->point_count ? object->point_count : 4 * per_corner;
    contour->points = calloc((size_t)contour->count, sizeof *contour->points);
    for (int i = 0; contour->points && i < contour->count; i++) {
        contour->points[i] = grid_point(
            map, object, object->point_count ? object->points[i] : box_point(object, i, per_corner));
    }
    return contour->points != NULL;
}

/** Each edge flips the first cell to its right in every row that it crosses; a running sum then fills. */
static void fill_inside(const Contour *contour, const Cover *cover)
{
    TiledArea area = cover->area;
    for (int i = 0; i < contour->count; i++) {
        TiledPoint a = contour->points[i];
        TiledPoint b = contour->points[(i + 1) % contour->count];
        for (int row = 0; row < area.height; row++) {
            double y = area.y + row + 0.5;
            if ((a.y <= y) == (b.y <= y)) {
                continue;
            }
            double column = fmax(0, ceil(a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y) - 0.5) - area.x);
            if (column < area.width) {
                cover->cells[row * area.width + (int)column] ^= 1;
            }
        }
    }
    for (int i = 1; i < area.width * area.height; i++) {
        cover->cells[i] = (char)(cover->cells[i] ^ (i % area.width ? cover->cells[i - 1] : 0));
    }
}

static void fill_along(const Contour *contour, const Cover *cover)
{
    TiledArea area = cover->area;
    for (int i = 0; i + 1 < contour->count; i++) {
        TiledPoint a = contour->points[i];
        TiledPoint b = contour->points[i + 1];
        int samples = 1 + SAMPLES_PER_CELL * (int)fmin(hypot(b.x - a.x, b.y - a.y), 2 * GRID_MAX_SIDE);
        for (int n = 0; n <= samples; n++) {
            TiledCell cell =
                cell_under((TiledPoint){a.x + (b.x - a.x) * n / samples, a.y + (b.y - a.y) * n / samples});
            int column = cell.x - area.x;
            int row = cell.y - area.y;
            if (column >= 0 && column < area.width && row >= 0 && row < area.height) {
                cover->cells[row * area.width + column] = 1;
            }
        }
    }
}

/** Cuts the area down to its covered cells. False if there are none. */
static bool tighten(Cover *cover)
{
    TiledArea tight = {0};
    int covered = 0;
    for (int i = 0; i < cover->area.width * cover->area.height; i++) {
        if (cover->cells[i]) {
            tight = tiled_area_union(tight, (TiledArea){i % cover->area.width, i / cover->area.width, 1, 1});
            covered++;
        }
    }
    for (size_t row = 0; row < (size_t)tight.height; row++) {
        memmove(cover->cells + row * tight.width,
                cover->cells + (tight.y + row) * cover->area.width + tight.x, (size_t)tight.width);
    }
    cover->area = (TiledArea){cover->area.x + tight.x, cover->area.y + tight.y, tight.width, tight.height};
    if (covered == tight.width * tight.height) {
        free(cover->cells);
        cover->cells = NULL;
    }
    return covered > 0;
}

static bool cover_contour(const TiledMap *map, const Contour *contour, bool is_line, Cover *cover,
                          int64_t *work)
{
    TiledPoint least = contour->points[0];
    TiledPoint most = least;
    for (int i = 1; i < contour->count; i++) {
        least = (TiledPoint){fmin(least.x, contour->points[i].x), fmin(least.y, contour->points[i].y)};
        most = (TiledPoint){fmax(most.x, contour->points[i].x), fmax(most.y, contour->points[i].y)};
    }
    TiledCell first = cell_under((TiledPoint){fmax(least.x, 0), fmax(least.y, 0)});
    TiledCell last =
        cell_under((TiledPoint){fmin(most.x, map->grid.width - 1), fmin(most.y, map->grid.height - 1)});
    cover->area = (TiledArea){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    if (last.x >= first.x && last.y >= first.y) {
        *work +=
            (int64_t)cover->area.width * cover->area.height + (int64_t)contour->count * cover->area.height;
        cover->cells = calloc((size_t)cover->area.width, (size_t)cover->area.height);
        if (!cover->cells) {
            return false;
        }
        (is_line ? fill_along : fill_inside)(contour, cover);
        if (tighten(cover)) {
            return true;
        }
    }
    TiledCell middle = cell_under((TiledPoint){(least.x + most.x) / 2, (least.y + most.y) / 2});
    cover->area = (TiledArea){middle.x, middle.y, 1, 1};
    return true;
}

bool shape_cover(const TiledMap *map, const TiledObject *object, Cover *cover, int64_t *work)
{
    *cover = (Cover){{object->cell_x, object->cell_y, 1, 1}, NULL};
    if (object->shape == SHAPE_POINT || object->shape == SHAPE_TILE) {
        return true;
    }
    Contour contour;
    bool covered = trace(map, object, &contour) &&
                   cover_contour(map, &contour, object->shape == SHAPE_POLYLINE, cover, work);
    free(contour.points);
    return covered;
}
