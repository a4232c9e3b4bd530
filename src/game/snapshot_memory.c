/** What a team has wrong. A fact that the mod no longer has room for is dropped, so the team knows the truth.
 */
#include "game/snapshot.h"

#include "battle/memory.h"
#include "battle/smoke.h"

enum { HIGHEST_BODY = 1 << 28 };

static const char *const KIND_WORDS[FACT_KIND_COUNT + 1] = {"ground", "wall",  "platform", "door", "dent",
                                                            "pickup", "smoke", "body",     NULL};

typedef struct Column {
    const char *key;
    int least, most;
} Column;

static const Column COLUMNS[FACT_KIND_COUNT][FACT_VALUES] = {
    [FACT_GROUND] = {{"z", -GRID_MAX_Z, GRID_MAX_Z},
                     {"depth", 0, UINT8_MAX},
                     {"solid", 0, 1},
                     {"light", 0, 100},
                     {"shots", 0, 100},
                     {"present", 0, 1}},
    [FACT_PLATFORM] = {{"stop", 0, MAX_COUNTER}},
    [FACT_DOOR] = {{"state", 0, DOOR_STATE_COUNT - 1}},
    [FACT_DENT] = {{"damage", 0, MAX_AMOUNT}},
    [FACT_SMOKE] = {{"density", 0, MAX_SMOKE_DENSITY},
                    {"light", 0, 100},
                    {"shots", 0, 100},
                    {"fade", 0, MAX_SMOKE_DENSITY}},
    [FACT_BODY] = {{"x", 0, GRID_MAX_SIDE *FIX_CELL},
                   {"y", 0, GRID_MAX_SIDE *FIX_CELL},
                   {"z", -HIGHEST_BODY, HIGHEST_BODY}},
};

/* Each of these returns whether the level still has the thing. */

static bool walk_fixture(Node node, const Level *level, FixtureKind kind, Fact *fact)
{
    fact->id = snapshot_fixture_name(node, level, kind, fact->id);
    return fact->id != NO_FIXTURE;
}

static bool walk_floor(Node node, const Grid *board, Fact *fact)
{
    fact->id = snapshot_fixed_id(node, board, fact->id);
    return fact->id != NO_FLOOR &&
           (fact->kind > FACT_DENT ? fact->id < board->area : board->floors[fact->id].present);
}

static bool walk_thing(Node node, const Level *level, Fact *fact)
{
    const Grid *board = level->board->grid;
    switch (fact->kind) {
    case FACT_GROUND:
        archive_name(node, "terrain", &fact->text);
        return walk_floor(node, board, fact);
    case FACT_WALL:
        fact->part = archive_word(node, "side", fact->part, SIDE_NAMES);
        fact->values[0] = archive_word(node, "wall", fact->values[0], board->wall_kinds->names);
        return walk_floor(node, board, fact);
    case FACT_PLATFORM:
        return walk_fixture(node, level, FIXTURE_PLATFORM, fact) &&
               fact->values[0] < level->platforms.items[fact->id].stops.count;
    case FACT_DOOR:
        return walk_fixture(node, level, FIXTURE_DOOR, fact);
    case FACT_DENT:
        archive_int(node, "part", &fact->part, 0, (PART_DOOR + 1) * SIDE_COUNT - 1);
        return fact_dent(fact).kind == PART_DOOR ? walk_fixture(node, level, FIXTURE_DOOR, fact)
                                                 : walk_floor(node, board, fact);
    case FACT_BODY:
        archive_name(node, "name", &fact->text);
        fact->def = archive_def(node, "type", DEF_BODY, fact->def, false);
        return grid_contains(board, fact->values[0] / FIX_CELL, fact->values[1] / FIX_CELL);
    default:
        archive_int(node, "z", &fact->part, -GRID_MAX_Z, GRID_MAX_Z);
        return walk_floor(node, board, fact);
    }
}

static bool walk_fact(Node node, const Level *level, Fact *fact)
{
    fact->kind = (FactKind)archive_word(node, "of", (int)fact->kind, KIND_WORDS);
    for (int i = 0; !node_failed(node) && i < FACT_VALUES && COLUMNS[fact->kind][i].key; i++) {
        Column column = COLUMNS[fact->kind][i];
        archive_int(node, column.key, &fact->values[i], column.least, column.most);
    }
    if (fact->kind == FACT_PICKUP) {
        bool is_item = fact->def && fact->def->kind == DEF_ITEM;
        archive_bool(node, "is_item", &is_item);
        fact->def = archive_def(node, "type", is_item ? DEF_ITEM : DEF_PICKUP, fact->def, false);
    }
    return !node_failed(node) && walk_thing(node, level, fact) && !node_failed(node);
}

/** By rising kind and id, which another order of the mod's doors changes. */
static void keep(World *world, FactList *stale, Fact fact)
{
    int at = stale->count;
    while (at > 0 && fact_compare(&stale->items[at - 1], &fact) > 0) {
        at--;
    }
    Fact *entry =
        at && !fact_compare(&stale->items[at - 1], &fact) ? NULL : JOURNAL_INSERT(&world->journal, stale, at);
    if (entry) {
        *entry = fact;
    }
}

void snapshot_memory(Node node, const Battle *battle, FactList *stale)
{
    int count = stale->count;
    Node list = snapshot_optional_list(node, "remembers", &count);
    for (int i = 0; i < count && !node_failed(node); i++) {
        Fact fact = node_is_read(node) ? (Fact){0} : stale->items[i];
        if (walk_fact(archive_item(list, i), battle->level, &fact) && node_is_read(node)) {
            keep(battle->world, stale, fact);
        }
    }
}
