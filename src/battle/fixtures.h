/** The parts of a map that move, as a mod defines them: doors and platforms. */
#pragma once

#include "battle/rules.h"

enum { MAX_DOOR_REACH = 64, MAX_PLATFORM_SIDE = 8 };

typedef struct Offset {
    int dx, dy;
} Offset;

typedef struct DoorWall {
    Offset offset;
    Side side;
} DoorWall;

/** One tile of a door's picture. */
typedef struct Fragment {
    Origin origin;
    Offset offset;
    int id;
    const char *name; /**< Of an animated tile, from which `id` is found. */
} Fragment;

typedef LIST(Fragment) FragmentList;

typedef enum DoorPicture {
    DOOR_STILL_OPEN,
    DOOR_STILL_CLOSED,
    DOOR_OPENING,
    DOOR_CLOSING,
    DOOR_PICTURE_COUNT
} DoorPicture;

/** For the picture. The rules never read it. */
typedef struct DoorLook {
    const struct TiledTileset *tileset; /**< NULL for a door that is drawn from a model. */
    FragmentList pictures[DOOR_PICTURE_COUNT];
} DoorLook;

typedef struct DoorType {
    Def def;
    LIST(DoorWall) walls;
    DoorLook look;
    const char *model;
} DoorType;

typedef enum DoorState { DOOR_OPEN, DOOR_CLOSED, DOOR_LOCKED, DOOR_STATE_COUNT } DoorState;

extern const char *const DOOR_STATE_NAMES[DOOR_STATE_COUNT + 1];

/** Who works a door or a platform. A script always can. */
typedef enum WorkedBy { WORKED_BY_INTERACT, WORKED_BY_SCRIPT, WORKED_BY_ROUND } WorkedBy;

/** Where one of a door's walls stands. */
typedef struct DoorEdge {
    FloorId floor; /**< A fixed id; see grid/decks.h. */
    Side side;
} DoorEdge;

/** What doors and platforms start with. */
typedef struct Fixture {
    Origin origin;
    const char *name; /**< Unique among a level's doors, or its platforms. */
    const char *label;
    WorkedBy by;
} Fixture;

typedef struct Door {
    Fixture fixture;
    const DoorType *type; /**< NULL for a plain one, which has `side`. */
    int side;
    Place at;        /**< Its z is set once the level is linked. */
    DoorState state; /**< At the start. */
    const Item *key;
    int hp;               /**< 0 for one that cannot be broken. */
    LIST(DoorEdge) edges; /**< Derived. */
} Door;

typedef struct Platform {
    Fixture fixture;
    Place at, to;
    Region region;     /**< What it covers at the start. */
    LIST(Place) stops; /**< Of its north-west cell. Once the level is linked: all of them, each with a z. */
    bool loops;
    const char *terrain;
    const char *model;
} Platform;

static inline int platform_cell_count(const Platform *platform)
{
    return platform->region.width * platform->region.height;
}

/** One of its cells, row by row, when its north-west one is at `corner`. */
static inline Place platform_cell(const Platform *platform, Place corner, int cell)
{
    return (Place){corner.x + cell % platform->region.width, corner.y + cell / platform->region.width,
                   corner.z};
}

static inline Region platform_region(const Platform *platform, Place corner)
{
    return (Region){corner, platform->region.width, platform->region.height, NULL};
}

/** Where whatever is at `place` is once the platform has gone from one stop to another. */
static inline Place platform_carry(const Platform *platform, Place from, Place to, Place place)
{
    Region deck = platform_region(platform, from);
    return region_touches(&deck, place, 1) ? (Place){place.x + to.x - from.x, place.y + to.y - from.y, to.z}
                                           : place;
}
