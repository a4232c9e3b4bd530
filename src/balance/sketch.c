#include "balance/sketch.h"

#include "balance/row.h"
#include "base/numbers.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

Squares squares_of(int width, int height)
{
    int block = (int_max(width, height) + SKETCH_MAX_SIDE - 1) / SKETCH_MAX_SIDE;
    return (Squares){width, height, block, (width + block - 1) / block, (height + block - 1) / block};
}

static FloorId shown_floor(const Grid *grid, const Squares *squares, int square)
{
    int x = square % squares->columns * squares->block + squares->block / 2;
    int y = square / squares->columns * squares->block + squares->block / 2;
    return grid_floor_near(grid, int_min(x, grid->width - 1), int_min(y, grid->height - 1), GRID_MAX_Z);
}

/** The terrains that show, in the order met. Any past the last letter share it. */
typedef struct Palette {
    int terrains[SKETCH_MAX_TERRAINS];
    int count;
} Palette;

static char terrain_letter(Palette *palette, int terrain)
{
    int index = 0;
    while (index < palette->count && palette->terrains[index] != terrain) {
        index++;
    }
    if (index == palette->count && index < SKETCH_MAX_TERRAINS) {
        palette->terrains[palette->count++] = terrain;
    }
    return LETTERS[int_min(index, SKETCH_MAX_TERRAINS - 1)];
}

static void draw_square(Sketch *sketch, int square, const Grid *grid, Span heights, Palette *palette)
{
    FloorId id = shown_floor(grid, &sketch->squares, square);
    sketch->ground[square] = SKETCH_HOLE;
    sketch->heights[square] = sketch->walls[square] = 'a';
    if (id == NO_FLOOR) {
        return;
    }
    const Floor *floor = &grid->floors[id];
    int range = int_max(heights.most - heights.least, SKETCH_HEIGHTS - 1);
    sketch->ground[square] = (char)(floor->solid ? SKETCH_SOLID : terrain_letter(palette, floor->terrain));
    sketch->heights[square] = LETTERS[(floor->z - heights.least) * (SKETCH_HEIGHTS - 1) / range];
    int walls = 0;
    for (Side side = 0; side < SIDE_COUNT && sketch->squares.block == 1; side++) {
        walls |= (floor->walls[side] != WALL_NONE) << side;
    }
    sketch->walls[square] = LETTERS[walls];
}

static json_t *write_runs(const char *letters, int count)
{
    char text[SKETCH_MAX_AREA + 1];
    int size = 0;
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && letters[end] == letters[start]) {
            end++;
        }
        size += end - start > 1 ? snprintf(text + size, sizeof text - size, "%d", end - start) : 0;
        text[size++] = letters[start];
    }
    return json_stringn(text, size);
}

json_t *sketch_write(const Grid *grid)
{
    Sketch sketch = {.squares = squares_of(grid->width, grid->height), .terrains = json_array()};
    int count = squares_count(&sketch.squares);
    Span heights = {GRID_MAX_Z, -GRID_MAX_Z};
    for (int square = 0; square < count; square++) {
        FloorId id = shown_floor(grid, &sketch.squares, square);
        if (id != NO_FLOOR) {
            heights =
                (Span){int_min(heights.least, grid->floors[id].z), int_max(heights.most, grid->floors[id].z)};
        }
    }
    Palette palette = {0};
    for (int square = 0; square < count; square++) {
        draw_square(&sketch, square, grid, heights, &palette);
    }
    for (int i = 0; i < palette.count; i++) {
        if (json_array_append_new(sketch.terrains, row_text(grid->terrain_names[palette.terrains[i]])) != 0) {
            json_decref(sketch.terrains);
            return NULL;
        }
    }
    return json_pack("{si si so so so so}", "width", grid->width, "height", grid->height, "terrains",
                     sketch.terrains, "ground", write_runs(sketch.ground, count), "heights",
                     write_runs(sketch.heights, count), "walls", write_runs(sketch.walls, count));
}

static bool read_runs(const char *text, char *letters, int count)
{
    int filled = 0;
    while (*text) {
        char *letter = NULL;
        long run = isdigit((unsigned char)*text) ? strtol(text, &letter, 10) : 1;
        text = letter ? letter : text;
        if (!*text || run > count - filled) {
            return false;
        }
        memset(letters + filled, *text++, (size_t)run);
        filled += (int)run;
    }
    return filled == count;
}

const char *sketch_terrain(const Sketch *sketch, int square)
{
    const char *letter = strchr(LETTERS, sketch->ground[square]);
    return letter ? json_string_value(json_array_get(sketch->terrains, (size_t)(letter - LETTERS))) : NULL;
}

bool sketch_read(Sketch *sketch, json_t *json)
{
    json_int_t width = 0;
    json_int_t height = 0;
    const char *ground = NULL;
    const char *heights = NULL;
    const char *walls = NULL;
    if (json_unpack(json, "{sI sI so ss ss ss}", "width", &width, "height", &height, "terrains",
                    &sketch->terrains, "ground", &ground, "heights", &heights, "walls", &walls) != 0 ||
        width < 1 || width > GRID_MAX_SIDE || height < 1 || height > GRID_MAX_SIDE) {
        return false;
    }
    sketch->squares = squares_of((int)width, (int)height);
    int count = squares_count(&sketch->squares);
    bool sound = read_runs(ground, sketch->ground, count) && read_runs(heights, sketch->heights, count) &&
                 read_runs(walls, sketch->walls, count);
    for (int i = 0; sound && i < count; i++) {
        sound = (sketch_terrain(sketch, i) || sketch->ground[i] == SKETCH_SOLID ||
                 sketch->ground[i] == SKETCH_HOLE) &&
                (unsigned)(sketch->heights[i] - 'a') < SKETCH_HEIGHTS &&
                (unsigned)(sketch->walls[i] - 'a') < 1U << SIDE_COUNT;
    }
    return sound;
}
