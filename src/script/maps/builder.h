/** What the files that build a map from Lua share. */
#pragma once

#include "script/maps/maps.h"

#define HEIGHT INTEGER(-GRID_MAX_Z, GRID_MAX_Z)
#define DEPTH INTEGER(0, UINT8_MAX)
#define PASSES(Struct)                                                                                       \
    FIELD(Struct, light, INTEGER(0, 100),                                                                    \
          "The percent of light that passes it if it is solid. By default 0."),                              \
        FIELD(Struct, shots, INTEGER(0, 100), "The same for projectiles.")

/** What one character or number of the rows stands for. */
typedef struct Glyph {
    const char *terrain;
    bool solid;
    int light, shots;
    bool hole;
    int height;
    int depth;
    int cost;
    const char *model;
    bool places; /**< It has a pickup, an item, a unit, an entry or an exit. */
    Floor floor; /**< What the fields above come to. */
} Glyph;

typedef struct WallFields {
    Place at;
    Side side;
    bool tall;
    int kind;
} WallFields;

typedef struct FloorFields {
    Place at;
    const char *terrain;
    int depth;
    bool solid;
    int light, shots;
} FloorFields;

typedef struct MapFields {
    LIST(FloorFields) floors;
    LIST(WallFields) walls;
    Viewpoint projection;
} MapFields;

typedef struct MapBuilder {
    Reader *reader;
    lua_State *lua;
    Map *map;
    int legend; /**< The script's own, on the stack. */
    int glyphs; /**< From its keys to their Glyphs. */
    int marks;
    const Floor *plain[UINT8_MAX + 1]; /**< By byte, of the glyphs that place nothing and have no model. */
} MapBuilder;

/* legend.c */

extern const Type GLYPH_TYPE;

bool legend_read(MapBuilder *builder);

/** Lists what a glyph places in a cell. Its key is on top of the stack. */
void legend_place(const MapBuilder *builder, Place at);

/* fields.c */

bool map_add_floors_and_walls(Reader *reader, const MapFields *fields, Grid *grid);
