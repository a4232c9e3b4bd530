/** A Tiled map with its tilesets and templates, the same whether it was saved as XML or as JSON. */
#pragma once

#include "content/blend.h"
#include "content/image.h"
#include "content/map.h"
#include "content/tiled/properties.h"

/** The top bits of a gid. They apply in the order diagonal, horizontal, vertical. */
#define GID_HORIZONTAL 0x80000000U
#define GID_VERTICAL 0x40000000U
#define GID_DIAGONAL 0x20000000U
#define GID_NUMBER 0x0FFFFFFFU

typedef struct TiledPoint {
    double x, y;
} TiledPoint;

typedef struct TiledArea {
    int x, y, width, height;
} TiledArea;

typedef struct TiledImage {
    const char *path;  /**< NULL where there is no image, and "" for an embedded one. */
    FileData embedded; /**< In the loader's memory, so only until it is decoded. */
    TiledPlace place;
    Color key;          /**< Opaque pixels of this colour are cleared, unless its alpha is 0. */
    int width, height;  /**< As the file states them, which may be stale or 0, until it is decoded. */
    const Image *image; /**< NULL until it is decoded. */
} TiledImage;

/** The properties that mean something to the grid. `stated` has a bit for each that is given. */
typedef struct TiledMarks {
    unsigned stated;
    unsigned unreadable; /**< A fault, unless a rule of the mod's replaces them. */
    const char *terrain, *model;
    int height, depth, storey, cells_x, cells_y;
    int cost; /**< In thousandths. */
    bool solid;
    int light, shots; /**< The percent of each that passes it if it is solid. */
    Side facing;
} TiledMarks;

typedef struct TiledTileset TiledTileset;

/** A tile as it is placed. The tileset is NULL where there is none. */
typedef struct TiledStamp {
    TiledTileset *tileset;
    int id;
    uint32_t flips; /**< GID_ bits. */
} TiledStamp;

typedef enum TiledShape {
    SHAPE_RECTANGLE,
    SHAPE_ELLIPSE,
    SHAPE_CAPSULE,
    SHAPE_POINT,
    SHAPE_POLYGON,
    SHAPE_POLYLINE,
    SHAPE_TEXT,
    SHAPE_TILE,
} TiledShape;

typedef struct TiledObject {
    TiledPlace place;
    int id;
    const char *name, *class_name, *text;
    TiledShape shape;
    TiledPoint position, size; /**< In the units that Tiled stores. */
    double degrees, opacity;
    bool visible;
    TiledStamp stamp;
    const TiledPoint *points; /**< Measured from the position. */
    int point_count;
    TiledProperties properties;
    int cell_x, cell_y; /**< The cell of the grid that it stands on, which may be off the map. */
    int nearest_cell;   /**< The same as an index, and brought onto the map. */
} TiledObject;

typedef struct TiledObjects {
    TiledObject *items;
    int count;
} TiledObjects;

typedef struct TiledFrame {
    int id;
    uint64_t ends; /**< Milliseconds from the start of the animation. */
} TiledFrame;

typedef struct TiledTile {
    int id;
    const char *class_name;
    TiledProperties properties;
    TiledImage image; /**< Only in an image collection. */
    TiledArea part;   /**< Of that image; an empty one means all of it. */
    const TiledFrame *frames;
    int frame_count;
    bool plays_once; /**< It stops on its last frame, which takes no time. */
    TiledObjects collision;
    uint8_t walls[SIDE_COUNT]; /**< Each a WallKind. */
    TiledMarks marks;
} TiledTile;

struct TiledTileset {
    TiledPlace place;
    const char *name;
    TiledProperties properties;
    int tile_width, tile_height, margin, spacing;
    TiledImage sheet; /**< Has no path in an image collection. */
    TiledPoint offset;
    bool anchored;
    TiledPoint anchor; /**< If anchored, where on a tile object its position lies, from 0 to 1. */
    bool scales_to_grid, keeps_aspect;
    TiledTile *tiles; /**< Only those that the file says something about, by rising id. */
    int tile_count;
    TiledTile unlisted; /**< Stands for each of the others. */
    bool used;          /**< A layer or an object of the map shows one of its tiles. */
};

typedef struct TiledNumbered {
    uint32_t first_gid;
    TiledTileset *tileset;
} TiledNumbered;

/** The tilesets of a map or a template, by rising first gid. */
typedef struct TiledNumbering {
    TiledNumbered *items;
    int count;
} TiledNumbering;

typedef enum TiledLayerKind { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE, LAYER_GROUP } TiledLayerKind;

/** The offset, the parallax, the tint and the visibility include those of the groups around it. */
typedef struct TiledLayer {
    TiledLayerKind kind;
    TiledPlace place;
    const char *name;
    const struct TiledLayer *group;
    TiledProperties properties;
    TiledMarks marks;
    TiledPoint offset;
    TiledPoint parallax; /**< 1 moves with the map, and 0 with the view. */
    Blend blend;
    Color tint; /**< Its alpha holds the opacity too. */
    bool visible;

    TiledArea area; /**< In stored cells. */
    uint32_t *gids; /**< Row by row over the area. */

    TiledObjects objects;
    bool top_down;
    const TiledObject **by_depth; /**< The objects as Tiled draws them, from the back. */
    const TiledObject **by_cell;  /**< The objects in the order that tiled_objects_on needs. */

    TiledImage image;
    bool repeats_x, repeats_y;
} TiledLayer;

typedef enum TiledOrientation { TILED_ORTHOGONAL, TILED_ISOMETRIC, TILED_STAGGERED } TiledOrientation;

struct TiledMap {
    const char *file;
    TiledOrientation orientation;
    bool draws_leftward, draws_upward;
    bool staggers_x, staggers_even;
    bool infinite;
    int tile_width, tile_height;
    TiledPoint parallax_origin;
    TiledArea stated; /**< The size that the file gives, which does not bound an infinite map. */
    TiledArea stored; /**< The cells that the layers hold. */
    TiledArea grid;   /**< The same before the shift to 0; in diamond coordinates if staggered. */
    TiledProperties properties;
    TiledNumbering numbering;
    VEC(TiledLayer *) layers; /**< Back to front; a group comes before what it holds. */
    VEC(TiledTileset *) tilesets;
    VEC(Image *) images;
    const WallKinds *wall_kinds;
    Texts warnings, passed_terrains; /**< As in Map. */
    uint64_t digest;                 /**< Over all that its files say, but for the layers' cells. */
    bool only_stand_ins;             /**< Every tileset in use has the property `stand_in`. */
    Arena arena;
};

/** The pixels of a tile. */
typedef struct TiledSprite {
    const Image *image;
    TiledArea part;
} TiledSprite;

/** The gid on a stored cell of any layer; 0 where there is none. */
static inline uint32_t tiled_gid_at(const TiledLayer *layer, int x, int y)
{
    unsigned column = (unsigned)(x - layer->area.x);
    unsigned row = (unsigned)(y - layer->area.y);
    if (column >= (unsigned)layer->area.width || row >= (unsigned)layer->area.height) {
        return 0;
    }
    return layer->gids[(size_t)row * (size_t)layer->area.width + column];
}

TiledStamp tiled_stamp(const TiledNumbering *numbering, uint32_t gid);

/** NULL for a tile that the file says nothing about. */
TiledTile *tiled_tile(const TiledTileset *tileset, int id);

/** The tile's entry, or else its tileset's `unlisted`. */
const TiledTile *tiled_stamped_tile(TiledStamp stamp);

bool tiled_has_tile(const TiledTileset *tileset, int id);

/** For a tile that the tileset has. */
TiledSprite tiled_sprite(const TiledTileset *tileset, int id);

/** The tile that an animated one shows at a time. Any other shows itself. */
int tiled_frame(const TiledTileset *tileset, int id, uint32_t milliseconds);

/** The smallest area that holds both. An empty one adds nothing. */
TiledArea tiled_area_union(TiledArea a, TiledArea b);
