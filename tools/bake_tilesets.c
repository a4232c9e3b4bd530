/** Draws terrain.png and props.png, in the layout that terrain.tsx and props.tsx describe. */
#include "art/samples.h"
#include "base/numbers.h"

#include <stdio.h>

typedef struct Sheet {
    TileLayout layout;
    Image image;
    Art *art;
    Fault *fault;
} Sheet;

static const FloorSample GROUNDS[] = {
    {.terrain = "grass"},
    {.terrain = "dirt"},
    {.terrain = "road"},
    {.terrain = "mud"},
    {.terrain = "sand"},
    {.terrain = "stone"},
    {.terrain = "snow"},
    {.terrain = "wood"},
    {.terrain = "water", .floor.depth = 1},
    {.terrain = "water", .floor.depth = 3},
    {.terrain = "rock", .floor.solid = true},
    {.terrain = "wood", .deck = true},
    {.terrain = "rock"},
    {.terrain = "carpet"},
    {.terrain = "stairs"},
    {.terrain = "roof", .deck = true},
};

/** A row each, where a tile's column has a bit set for each Side with a wall. */
static const char *const WALLS[] = {"fence", "railing", "parapet", "stone_wall", "window_wall"};

enum { PROP_COLUMNS = 5 };

static const struct {
    const char *model;
    Side facing;
    int length;
} PROPS[] = {
    {"tree", SIDE_SOUTH, 1},     {"autumn_tree", SIDE_SOUTH, 1}, {"pine", SIDE_SOUTH, 1},
    {"bush", SIDE_SOUTH, 1},     {"rock", SIDE_SOUTH, 1},        {"crate", SIDE_SOUTH, 1},
    {"banner", SIDE_SOUTH, 1},   {"brazier", SIDE_SOUTH, 1},     {"log", SIDE_EAST, 3},
    {"log", SIDE_SOUTH, 3},      {"dead_tree", SIDE_SOUTH, 1},   {"snowy_pine", SIDE_SOUTH, 1},
    {"palm", SIDE_SOUTH, 1},     {"cactus", SIDE_SOUTH, 1},      {"flowers", SIDE_SOUTH, 1},
    {"reeds", SIDE_SOUTH, 1},    {"stump", SIDE_SOUTH, 1},       {"tent", SIDE_SOUTH, 1},
    {"campfire", SIDE_SOUTH, 1}, {"snowman", SIDE_SOUTH, 1},     {"well", SIDE_SOUTH, 1},
    {"stall", SIDE_SOUTH, 1},    {"cart", SIDE_SOUTH, 1},        {"haystack", SIDE_SOUTH, 1},
    {"signpost", SIDE_SOUTH, 1}, {"bench", SIDE_SOUTH, 1},       {"lamp_post", SIDE_SOUTH, 1},
    {"statue", SIDE_SOUTH, 1},   {"pillar", SIDE_SOUTH, 1},      {"tombstone", SIDE_SOUTH, 1},
    {"anvil", SIDE_SOUTH, 1},    {"table", SIDE_SOUTH, 1},       {"chair", SIDE_SOUTH, 1},
    {"bed", SIDE_SOUTH, 1},      {"shelf", SIDE_SOUTH, 1},       {"fireplace", SIDE_SOUTH, 1},
    {"cauldron", SIDE_SOUTH, 1}, {"cart", SIDE_EAST, 1},         {"barrel", SIDE_SOUTH, 1},
    {"sacks", SIDE_SOUTH, 1},    {"pallet", SIDE_SOUTH, 1},      {"oil_drum", SIDE_SOUTH, 1},
    {"sandbags", SIDE_SOUTH, 1}, {"stall", SIDE_EAST, 1},        {"bench", SIDE_EAST, 1},
    {"chair", SIDE_EAST, 1},     {"bed", SIDE_EAST, 1},          {"shelf", SIDE_EAST, 1},
    {"fireplace", SIDE_EAST, 1}, {"sandbags", SIDE_EAST, 1},
};

static bool stamp(Sheet *sheet, int tile, const Sprite *sprite, int dx, int dy)
{
    return tile_stamp(&sheet->image, sheet->layout, tile, sprite, dx, dy);
}

static const Sprite *standing(Sheet *sheet, const char *model, Side facing)
{
    return art_model(sheet->art, (Costume){.model = model, .scale = 1}, 2 * (int)facing, POSE_IDLE, 0,
                     sheet->fault);
}

static bool stamp_walls(Sheet *sheet, int tile, const char *model)
{
    for (int i = 0; i < SIDE_COUNT; i++) {
        Side side = SIDES_FROM_BACK[i];
        if (tile & (1 << side) && !stamp(sheet, tile, standing(sheet, model, side), 0, 0)) {
            return false;
        }
    }
    return true;
}

static bool draw_terrain_tile(Sheet *sheet, int tile)
{
    int row = tile / sheet->layout.columns;
    if (row > 0) {
        return stamp_walls(sheet, tile, WALLS[row - 1]);
    }
    return tile >= (int)COUNT_OF(GROUNDS) ||
           tile_stamp_ground(sheet->art, &sheet->image, sheet->layout, tile, GROUNDS[tile], sheet->fault);
}

/** A long prop's tile goes on its north-west cell. */
static bool draw_prop_tile(Sheet *sheet, int tile)
{
    Side facing = PROPS[tile].facing;
    int cells_to_middle = PROPS[tile].length / 2;
    return stamp(sheet, tile, standing(sheet, PROPS[tile].model, facing),
                 (side_dx(facing) - side_dy(facing)) * cells_to_middle * ART_TILE_WIDTH / 2,
                 cells_to_middle * ART_TILE_HEIGHT / 2);
}

static bool write_sheet(Sheet sheet, bool draw_tile(Sheet *, int), const char *folder, const char *name)
{
    TileLayout layout = sheet.layout;
    FilePath path = {0};
    if (!file_path_append(&path, folder) || !file_path_append(&path, name)) {
        return fault_set(sheet.fault, "the folder's path is too long");
    }
    bool sound =
        image_init(&sheet.image, layout.columns * layout.width, layout.rows * layout.height, sheet.fault);
    for (int tile = 0; sound && tile < layout.columns * layout.rows; tile++) {
        sound = draw_tile(&sheet, tile);
    }
    sound = sound && image_save_png(&sheet.image, path.text, sheet.fault);
    image_free(&sheet.image);
    return sound;
}

int main(int count, char **arguments)
{
    if (count != 2) {
        (void)fputs("usage: bake-tilesets FOLDER\n", stderr);
        return 2;
    }
    Fault fault;
    Folder *assets = folder_open_engine("assets", &fault);
    Art *art = assets ? art_new((const Folder *[]){assets}, 1, &fault) : NULL;
    Sheet terrain = {terrain_tile_layout(1 + COUNT_OF(WALLS)), .art = art, .fault = &fault};
    Sheet props = {{PROP_COLUMNS, COUNT_OF(PROPS) / PROP_COLUMNS, 144, 104, 64}, .art = art, .fault = &fault};
    bool written = art && write_sheet(terrain, draw_terrain_tile, arguments[1], "terrain.png") &&
                   write_sheet(props, draw_prop_tile, arguments[1], "props.png");
    if (!written) {
        (void)fprintf(stderr, "%s\n", fault.text);
    }
    art_free(art);
    folder_close(assets);
    return written ? 0 : 1;
}
