/** Doors and platforms go by name. One that the mod has lost is forgotten, and one that it has gained is as
 * placed. */
#include "game/snapshot.h"

#include "battle/doors.h"
#include "battle/parts.h"
#include "battle/platforms.h"
#include "battle/workings.h"

Node snapshot_optional_list(Node node, const char *key, int *count)
{
    if (node_is_read(node) ? json_object_get(node.json, key) != NULL : *count > 0) {
        return archive_list(node, key, count);
    }
    *count = 0;
    return node;
}

int snapshot_fixture_name(Node entry, const Level *level, FixtureKind kind, int index)
{
    const char *name = node_is_read(entry) ? NULL : level_fixture(level, kind, index)->name;
    archive_name(entry, "name", &name);
    if (node_failed(entry)) {
        return NO_FIXTURE;
    }
    return node_is_read(entry) ? level_find_fixture(level, kind, name, NULL) : index;
}

static void walk_doors(Node node, Battle *battle)
{
    int count = battle->level->doors.count;
    for (int i = 0; node_is_read(node) && i < count; i++) {
        door_put(battle, i, battle->level->doors.items[i].state);
    }
    Node list = snapshot_optional_list(node, "doors", &count);
    for (int i = 0; i < count && !node_failed(node); i++) {
        Node entry = archive_item(list, i);
        int door = snapshot_fixture_name(entry, battle->level, FIXTURE_DOOR, i);
        int state =
            archive_word(entry, "state", door == NO_FIXTURE ? 0 : (int)battle->doors[door], DOOR_STATE_NAMES);
        if (node_is_read(node) && door != NO_FIXTURE && !node_failed(node)) {
            door_put(battle, door, (DoorState)state);
        }
    }
}

static void walk_platforms(Node node, Battle *battle)
{
    const Level *level = battle->level;
    int count = level->platforms.count;
    Node list = snapshot_optional_list(node, "platforms", &count);
    for (int i = 0; i < count && !node_failed(node); i++) {
        Node entry = archive_item(list, i);
        int platform = snapshot_fixture_name(entry, level, FIXTURE_PLATFORM, i);
        PlatformState state = platform == NO_FIXTURE ? (PlatformState){0} : battle->platforms[platform];
        archive_int(entry, "stop", &state.stop, 0, MAX_COUNTER);
        archive_bool(entry, "returning", &state.returning);
        if (node_is_read(node) && platform != NO_FIXTURE) {
            state.bound_for = state.stop =
                int_clamp(state.stop, 0, level->platforms.items[platform].stops.count - 1);
            battle->platforms[platform] = state;
        }
    }
    for (int i = 0; node_is_read(node) && !node_failed(node) && i < level->platforms.count; i++) {
        Fault cause;
        if (!platform_lay(battle, i, &cause)) {
            archive_fail(node, "the mod has changed since this was saved: %s", cause.text);
        }
    }
}

FloorId snapshot_fixed_id(Node entry, const Grid *grid, FloorId id)
{
    int x = grid_x(grid, id);
    int y = grid_y(grid, id);
    int storey = id / grid->area;
    archive_int(entry, "x", &x, 0, GRID_MAX_SIDE);
    archive_int(entry, "y", &y, 0, GRID_MAX_SIDE);
    archive_int(entry, "storey", &storey, 0, GRID_MAX_STOREYS);
    return grid_contains(grid, x, y) && storey < grid->storeys ? storey * grid->area + y * grid->width + x
                                                               : NO_FLOOR;
}

static void walk_dents(Node node, Battle *battle)
{
    static const char *const PART_WORDS[] = {"wall", "prop", "solid", "floor", "door", NULL};
    int count = battle->dents.count;
    Node list = snapshot_optional_list(node, "dents", &count);
    for (int i = 0; i < count && !node_failed(node); i++) {
        Node entry = archive_item(list, i);
        Dent dent = node_is_read(node) ? (Dent){0} : battle->dents.items[i];
        dent.kind = (PartKind)archive_word(entry, "part", (int)dent.kind, PART_WORDS);
        archive_int(entry, "damage", &dent.damage, 1, MAX_AMOUNT);
        if (dent.kind == PART_DOOR) {
            dent.id = snapshot_fixture_name(entry, battle->level, FIXTURE_DOOR, dent.id);
        } else {
            dent.id = snapshot_fixed_id(entry, battle->grid, dent.id);
            dent.side = (Side)archive_word(entry, "side", (int)dent.side, SIDE_NAMES);
        }
        if (node_is_read(node) && !node_failed(node) && dent.id >= 0) {
            dent_set(battle, dent);
        }
    }
}

void snapshot_fixtures(Node node, Battle *battle)
{
    walk_doors(node, battle);
    walk_platforms(node, battle);
    walk_dents(node, battle);
}
