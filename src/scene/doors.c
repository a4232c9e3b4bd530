/** Doors, drawn from a tileset or from models. */
#include "scene/gather.h"

#include "base/numbers.h"
#include "grid/decks.h"
#include "scene/tiled_items.h"

/** In milliseconds. */
enum { SWING_TIME = 320, LOCK_PAUSE = 160, LONGEST_SWING = 10000 };

/** How far a leaf that stands open keeps from the side of its cell. */
#define LEAF_INSET 0.08F

static const DoorLook *tiles_of(const Door *door)
{
    return door->type && door->type->look.tileset ? &door->type->look : NULL;
}

static uint32_t animation_length(const DoorLook *look, const Fragment *fragment)
{
    const TiledTile *tile = tiled_tile(look->tileset, fragment->id);
    uint64_t length = tile->frames[tile->frame_count - 1].ends;
    return length < LONGEST_SWING ? (uint32_t)length : LONGEST_SWING;
}

static int swing_time(const Door *door, bool opens)
{
    const DoorLook *look = tiles_of(door);
    int longest = look ? 0 : SWING_TIME;
    for (int i = 0; look && i < look->pictures[opens ? DOOR_OPENING : DOOR_CLOSING].count; i++) {
        const Fragment *fragment = &look->pictures[opens ? DOOR_OPENING : DOOR_CLOSING].items[i];
        longest = int_max(longest, (int)animation_length(look, fragment));
    }
    return longest;
}

int door_play(Scene *scene, const Event *event)
{
    ShownDoor *shown = &scene->fixtures.doors.items[event->fixture];
    bool open = event->amount == DOOR_OPEN;
    bool is_watched = event->kind != EVENT_DOOR_PRESENT &&
                      (scene_seen_actor(scene, event->unit) || scene_shows_place(scene, event->to));
    if (!is_watched || open == shown->open) {
        shown->open = open;
        return is_watched ? LOCK_PAUSE : 0;
    }
    Actor *actor = scene_actor(scene, event->unit);
    if (actor) {
        actor->shown.facing = event->facing;
    }
    int duration = swing_time(&scene->level->doors.items[event->fixture], open);
    *shown = (ShownDoor){open, scene->playback.resume_at, scene->playback.resume_at + duration};
    return duration;
}

bool door_is_shut_on(const Scene *scene, FloorId floor, Side side)
{
    FloorId fixed_id = grid_fixed_id(scene->stage.grid, floor);
    for (size_t i = 0; i < scene->fixtures.doors.count; i++) {
        const Door *door = &scene->level->doors.items[i];
        for (int edge = 0; !scene->fixtures.doors.items[i].open && edge < door->edges.count; edge++) {
            if (door->edges.items[edge].floor == fixed_id && door->edges.items[edge].side == side) {
                return true;
            }
        }
    }
    return false;
}

/** One of a door's walls, where it is drawn. */
typedef struct Panel {
    FloorId floor;
    Side side;
    Spot cell;
    float crest;
} Panel;

static Panel panel_of(const Scene *scene, DoorEdge edge)
{
    const Grid *grid = scene->stage.grid;
    FloorId floor = grid_fixed_floor(grid, edge.floor);
    Place at = place_of(grid, floor);
    int crest = int_min(at.z + art_wall_steps(grid, WALL_TALL), grid_ceiling(grid, floor) - 1);
    return (Panel){floor, edge.side, {at.x, at.y, at.z}, crest};
}

static Spot towards(Spot cell, Side side, float distance)
{
    return (Spot){cell.x + (float)side_dx(side) * distance, cell.y + (float)side_dy(side) * distance, cell.z};
}

/** A closed door can be clicked. An open one is looked through, as walls are. */
static void add_piece(Scene *scene, const ShownDoor *shown, Panel panel, float inset, DrawItem item)
{
    if (rects_overlap(draw_item_bounds(&item), scene->frame.view)) {
        Piece piece = {
            .kind = shown->open ? PIECE_SCREEN : PIECE_LOW_PROP, .floor = panel.floor, .item = item};
        gather_add(scene, piece,
                   box_on(towards(panel.cell, panel.side, 0.5F - inset), side_dy(panel.side) ? 0.5F : 0,
                          side_dx(panel.side) ? 0.5F : 0, panel.crest));
    }
}

static DrawItem model_item(Scene *scene, const char *model, Panel panel, int frame)
{
    Costume costume = prop_costume(&(Prop){.model = model});
    costume.build = scene->stage.map->picture ? BUILD_SCENERY : BUILD_WALL;
    return gather_item(
        scene, art_model(scene->art, costume, 2 * (int)panel.side, POSE_OPEN, frame, scene->frame.fault),
        panel.cell);
}

static void add_leaf(Scene *scene, const Door *door, const ShownDoor *shown, Panel panel)
{
    int last = art_frame_count(POSE_OPEN) - 1;
    Time left = shown->end > scene->now ? shown->end - scene->now : 0;
    int swung = (int)((left * last + SWING_TIME - 1) / SWING_TIME);
    int frame = int_clamp(shown->open ? last - swung : swung, 0, last);
    DrawItem leaf =
        model_item(scene, door->type && door->type->model ? door->type->model : "door", panel, frame);
    add_piece(scene, shown, panel, 0, model_item(scene, "door_frame", panel, 0));
    // It swings into its own cell, to lie along the side that its hinge is on.
    panel.side = 2 * frame > last ? (Side)((panel.side + SIDE_COUNT - 1) % SIDE_COUNT) : panel.side;
    add_piece(scene, shown, panel, frame ? LEAF_INSET : 0, leaf);
}

/** The wall that is nearest across the screen; of two, the one that is nearer down it. */
static Panel panel_under(const Scene *scene, const Door *door, Pixel at)
{
    Panel best = {0};
    int64_t least = INT64_MAX;
    for (int i = 0; i < door->edges.count; i++) {
        Panel panel = panel_of(scene, door->edges.items[i]);
        Pixel base = project(&scene->stage.projection, panel.cell);
        int64_t distance = ((int64_t)abs(base.x - at.x) << 24) + abs(base.y - at.y);
        if (distance < least) {
            best = panel;
            least = distance;
        }
    }
    return best;
}

static DrawItem tile_item(const Scene *scene, const TiledTileset *tileset, int id, uint32_t time, Pixel at)
{
    Rect cell = rect_moved(scene->stage.tile, at);
    return tiled_tile_item(&(TiledView){.milliseconds = time}, &(TiledLayer){.tint = NO_TINT},
                           (TiledStamp){(TiledTileset *)tileset, id, 0},
                           (TiledBox){cell.x, cell.y, cell.width, cell.height});
}

static void add_fragments(Scene *scene, const Door *door, const ShownDoor *shown)
{
    const DoorLook *look = tiles_of(door);
    bool swings = scene->now < shown->end;
    DoorPicture picture = shown->open ? DOOR_STILL_OPEN : DOOR_STILL_CLOSED;
    FragmentList fragments = look->pictures[swings ? picture + DOOR_OPENING : picture];
    float z = panel_of(scene, door->edges.items[0]).cell.z;
    for (int i = 0; i < fragments.count; i++) {
        const Fragment *fragment = &fragments.items[i];
        int time = (int)(swings ? scene->now - shown->start : scene->now % INT32_MAX);
        // One that is shorter than the rest holds its last frame.
        time = swings ? int_clamp(time, 0, int_max(0, (int)animation_length(look, fragment) - 1)) : time;
        Pixel at = project(&scene->stage.projection,
                           (Spot){door->at.x + fragment->offset.dx, door->at.y + fragment->offset.dy, z});
        add_piece(scene, shown, panel_under(scene, door, at), 0,
                  tile_item(scene, look->tileset, fragment->id, (uint32_t)time, at));
    }
}

void gather_doors(Scene *scene)
{
    for (size_t i = 0; i < scene->fixtures.doors.count; i++) {
        const Door *door = &scene->level->doors.items[i];
        const ShownDoor *shown = &scene->fixtures.doors.items[i];
        if (tiles_of(door)) {
            add_fragments(scene, door, shown);
        }
        for (int edge = 0; !tiles_of(door) && edge < door->edges.count; edge++) {
            add_leaf(scene, door, shown, panel_of(scene, door->edges.items[edge]));
        }
    }
}
