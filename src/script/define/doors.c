/** Declares door types, with their walls and their tiles. */
#include "script/define/define.h"

#include "content/tiled/tileset_search.h"
#include "script/maps/maps.h"
#include "script/packages/packages.h"

static bool read_offset(Reader *reader, const Type *type, int index, void *out)
{
    (void)type;
    AnyList list;
    if (!lua_istable(reader->lua, index)) {
        return reader_expected(reader, index, "two numbers, dx and dy");
    }
    if (!read_list(reader, LIST_OF(INTEGER(-MAX_DOOR_REACH, MAX_DOOR_REACH)), index, &list)) {
        return false;
    }
    if (list.count != 2) {
        return reader_fail(reader, "expected two numbers, dx and dy, got %d", list.count);
    }
    *(Offset *)out = (Offset){((const int *)list.items)[0], ((const int *)list.items)[1]};
    return true;
}

static const Type OFFSET_TYPE = {.read = read_offset, .name = "integer[]", .size = sizeof(Offset)};

#define OFFSET(Struct) REQUIRED(Struct, offset, &OFFSET_TYPE, "Cells east and south of the door's `at`.")

/** For a table whose one field is a list. */
#define ONLY_LIST(name, item, doc) .fields = FIELDS({name, LIST_OF(item), 0, true, doc})

static const Type WALL_TYPE = {
    RECORD_TYPE(DoorWall, "sortie.DoorWall"),
    .doc = "A thin wall that stands while a door is closed.",
    .fields = FIELDS(OFFSET(DoorWall), {"wall", &SIDE_TYPE, offsetof(DoorWall, side), true, "Of that cell."}),
};

static bool finish_walls(Reader *reader, int index, void *out)
{
    (void)index;
    return ((const AnyList *)out)->count || reader_fail(reader, "a door needs at least one wall");
}

static const Type WALLS_TYPE = {
    RECORD_TYPE(AnyList, "sortie.DoorWalls"),
    .doc = "What a door is to the rules.",
    .finish = finish_walls,
    ONLY_LIST("walls", &WALL_TYPE, ""),
};

static const Type STILL_FRAGMENT_TYPE = {
    RECORD_TYPE(Fragment, "sortie.StillFragment"),
    .doc = "One tile of a door at rest.",
    .finish = finish_origin,
    .fields = FIELDS(OFFSET(Fragment), REQUIRED(Fragment, id, &COUNT_TYPE, "In the tileset, from 0.")),
};

static const Type MOVING_FRAGMENT_TYPE = {
    RECORD_TYPE(Fragment, "sortie.MovingFragment"),
    .doc = "One tile of a door in motion.",
    .finish = finish_origin,
    .fields = FIELDS(OFFSET(Fragment), REQUIRED(Fragment, name, &TEXT_TYPE,
                                                "An animated tile's `name` property, or its class.")),
};

static const Type STILL_TYPE = {
    RECORD_TYPE(FragmentList, "sortie.DoorStill"),
    .doc = "A door at rest.",
    ONLY_LIST("fragments", &STILL_FRAGMENT_TYPE, "Those on one offset stack in order."),
};

static const Type ANIMATION_TYPE = {
    RECORD_TYPE(FragmentList, "sortie.DoorAnimation"),
    .doc = "A door in motion. It lasts as long as its longest fragment.",
    ONLY_LIST("fragments", &MOVING_FRAGMENT_TYPE, "Those on one offset stack in order."),
};

/** Two of DoorLook.pictures. */
typedef struct PicturePair {
    FragmentList open, closed;
} PicturePair;

static const Type STILLS_TYPE = {
    RECORD_TYPE(PicturePair, "sortie.DoorStills"),
    .doc = "A door's two states.",
    .fields = FIELDS({"opened", &STILL_TYPE, offsetof(PicturePair, open), true, ""},
                     REQUIRED(PicturePair, closed, &STILL_TYPE, "")),
};

static const Type ANIMATIONS_TYPE = {
    RECORD_TYPE(PicturePair, "sortie.DoorAnimations"),
    .doc = "How a door gets from one state to the other. Without one, it changes at once.",
    .fields = FIELDS(FIELD(PicturePair, open, &ANIMATION_TYPE, ""),
                     FIELD_AT("close", PicturePair, closed, &ANIMATION_TYPE, "")),
};

static bool read_tileset_name(Reader *reader, const Type *type, int index, void *out)
{
    const char *name = NULL;
    if (!TEXT_TYPE.read(reader, type, index, (void *)&name)) {
        return false;
    }
    FilePath home;
    const Folder *folder = packages_locate(reader->lua, ".", &home);
    // A map with nothing but the tileset in it, so that it is freed as maps are.
    MapBox *box = object_new(reader->lua, reader->script->api.map, sizeof *box, MAP_USER_VALUE);
    box->kept = script_keep(reader->lua, -1);
    Fault fault;
    const TiledTileset *tileset = tileset_search(folder, home.text, name, &box->map.picture, &fault);
    *(const TiledTileset **)out = tileset;
    return tileset || reader_fail(reader, "%s", fault.text);
}

static bool find_tile(const Reader *reader, const TiledTileset *tileset, Fragment *fragment)
{
    Fault fault;
    if (fragment->name) {
        fragment->id = tileset_animation(tileset, fragment->name, &fault);
    } else if (!tiled_has_tile(tileset, fragment->id)) {
        fault_set(&fault, "the tileset \"%s\" has no tile %d", tileset->name, fragment->id);
        fragment->id = -1;
    }
    Reader at_fragment = *reader;
    at_fragment.origin = fragment->origin;
    at_fragment.trail = at_fragment.root = NULL;
    return fragment->id >= 0 || reader_fail(&at_fragment, "%s", fault.text);
}

static bool finish_look(Reader *reader, int index, void *out)
{
    (void)index;
    const DoorLook *look = out;
    bool sound = true;
    for (int picture = 0; picture < DOOR_PICTURE_COUNT; picture++) {
        for (int i = 0; i < look->pictures[picture].count; i++) {
            sound &= find_tile(reader, look->tileset, &look->pictures[picture].items[i]);
        }
    }
    return sound;
}

static const Type LOOK_TYPE = {
    RECORD_TYPE(DoorLook, "sortie.Multitile"),
    .doc = "A door's picture, from the tiles of a tileset.",
    .finish = finish_look,
    .fields = FIELDS(REQUIRED(DoorLook, tileset, (&(const Type){.read = read_tileset_name, .name = "string"}),
                              "The name that it has in Tiled. Its file may be anywhere in the mod."),
                     {"static_tiles", &STILLS_TYPE, offsetof(DoorLook, pictures[DOOR_STILL_OPEN]), true, ""},
                     FIELD_AT("animations", DoorLook, pictures[DOOR_OPENING], &ANIMATIONS_TYPE, "")),
};

const Type DOOR_DEF = {
    RECORD_TYPE(DoorType, "sortie.DoorDef"),
    .doc = "A type of [door](doors.md).",
    .fields = FIELDS(
        FIELDS_OF(DoorType, def, &DEF_FIELDS),
        LUA_FIELD("name", &TEXT_TYPE, "In a JSON file that holds just this door."),
        {"door", &WALLS_TYPE, offsetof(DoorType, walls), true, ""},
        FIELD_AT("multitile", DoorType, look, &LOOK_TYPE, "Without it, each wall is drawn from a model."),
        FIELD(DoorType, model, &MODEL_TYPE, "The leaf that swings by its `open` pose. By default `door`.")),
};
