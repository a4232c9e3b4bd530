/** The rules' state of a whole game, in a canonical order, with everything named and nothing derived. */
#pragma once

#include "battle/workings.h"
#include "game/archive.h"
#include "game/game.h"

bool snapshot_hash(const Game *game, uint64_t *hash, Fault *fault);

/** For the caller to json_decref. NULL on a fault. */
json_t *snapshot_write(const Game *game, Fault *fault);

/** The same, but tables of vars keep their ids, by which later commands name them. */
json_t *snapshot_write_with_ids(const Game *game, Fault *fault);

/** Sets a zeroed game to the snapshot, which becomes the start of its history. */
bool snapshot_read(Game *game, const Rules *rules, Hooks hooks, json_t *json, Fault *fault);
bool snapshot_read_text(Game *game, const Rules *rules, Hooks hooks, const char *text, Fault *fault);

/** The same forgivingly, but no script runs and no turn begins, so the game is only fit to be written. */
bool snapshot_read_draft(Game *game, const Rules *rules, json_t *json, Fault *fault);

/* The parts of the walk, shared by its files. */

enum { MAX_COUNTER = 1 << 30 };
#define MAX_CLOCK ((int64_t)1 << 60)

/** Archives a journaled list's length; reading also makes its items, zeroed. */
#define ARCHIVE_LIST(node, key, list) snapshot_list((node), (key), (list), sizeof *(list)->items)
Node snapshot_list(Node node, const char *key, void *list, size_t item_size);

/** As archive_list, for one that is left out where it would be empty. */
Node snapshot_optional_list(Node node, const char *key, int *count);

/** A door or a platform, by name. Returns its index, or NO_FIXTURE for one that the level has lost. */
int snapshot_fixture_name(Node entry, const Level *level, FixtureKind kind, int index);

/** A floor by its cell and storey. Returns it, or NO_FLOOR for one outside the grid. */
FloorId snapshot_fixed_id(Node entry, const Grid *grid, FloorId id);

void snapshot_memory(Node node, const Battle *battle, FactList *stale);

void snapshot_table(Node node, const char *key, const World *world, TableId *table);

/** An index into the battle's units, or NO_UNIT. */
void snapshot_unit_index(Node node, const char *key, int *index, int unit_count);

/** A floor by its place. Reading takes the cell's nearest floor, as the map may have changed. */
void snapshot_floor(Node node, const char *key, const Battle *battle, FloorId *floor);

/** Reading makes the battle or the unit and returns it; NULL after a fault. */
Battle *snapshot_battle(Node node, World *world, Battle *battle);
Unit *snapshot_unit(Node node, Battle *battle, Unit *unit);

/** Reading sets the doors and lays the platforms, so it comes after the ground and before what stands on it.
 */
void snapshot_fixtures(Node node, Battle *battle);

/** Before the units, which then keep off the floors that bodies fill. */
void snapshot_bodies(Node node, Battle *battle);

/** Smoke, lights and what each team knows. It comes after the units. */
void snapshot_sight(Node node, Battle *battle);

/** Whether the party explores, and the timers. It comes before the units. */
void snapshot_roaming(Node node, Battle *battle);
void snapshot_roamer(Node node, const Battle *battle, Unit *unit);
