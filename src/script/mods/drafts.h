/** What an editor needs of the script host: a mod with a map that is not saved yet, and its levels as data.
 */
#pragma once

#include "script/maps/map_source.h"

typedef struct MapDraft {
    const char *place; /**< As folder_place_on_disk gives it. */
    FileData content;  /**< Borrowed while the mod loads. */
} MapDraft;

/**
 * As script_load, with the draft, which may be NULL, in place of its file. A mod with faults is given too, so
 * that they can be mended: it starts no games, and its definitions may be half filled.
 */
Script *script_load_draft(const char *path, const MapDraft *draft, Reporter reporter, bool *sound);

/** Even if it has a fault. NULL for a mod with no levels. */
const Level *script_start_level(const Script *script);

/** As script_level, for a mod that may have faults. The level has a map. */
const Level *script_draft_level(const Script *script, const char *name, Fault *fault);

/** The names of the level's `handlers`, for the caller to json_decref. NULL on a fault. */
json_t *script_level_handlers(Script *script, const Level *level, Fault *fault);

/**
 * What a level and the legend of its map place, as far as Tiled's objects can say it. NULL on a fault.
 * `objects` has { class, x, y, z?, width?, height?, properties }, and `lists` the names of the level's own
 * lists that are among them. A list with a function in it is left out as a whole, to keep its order.
 */
json_t *script_level_objects(Script *script, const Level *level, Fault *fault);

/**
 * Before any game has started: has the player's units start as near to a floor as they can. A level that has
 * none borrows those of the first that has. With NO_FLOOR, units that the level places stay.
 */
bool script_move_party(Script *script, const Level *level, FloorId floor, Fault *fault);

/** NULL is the shipped campaign. Returns NULL on a fault. */
Folder *script_open_mod(const char *path, Fault *fault);
