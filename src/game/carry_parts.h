/** What the files of carry.h share. A battle is changed as a snapshot, read as a draft, and changed again. */
#pragma once

#include "game/snapshot.h"

/** The placements that one unit has in the old level and in the new. Either may be NULL. */
typedef struct Lineage {
    const Placement *was, *now;
} Lineage;

typedef struct Carry {
    const Game *game;
    const Battle *old;
    const Rules *rules; /**< The new ones, like the level. */
    const Level *level;
    Lineage *lineages; /**< By the index of the unit. */
    bool *is_known;    /**< By the new level's placements: the old level had it too. */
} Carry;

/** NULL where the rules lack it. */
static inline const void *carry_def(const Rules *rules, DefKind kind, const char *name)
{
    const Def *def = name ? catalogue_recognise(&rules->catalogue, kind, name) : NULL;
    return def && def->defined ? def : NULL;
}

/** For definitions of two versions. Either may be NULL. */
bool carry_same_def(const void *a, const void *b);

static inline bool carry_same_place(Place a, Place b)
{
    return a.x == b.x && a.y == b.y && a.z == b.z;
}

bool carry_same_text(const char *a, const char *b);

/** Fills in the lineages and `is_known`. False when memory has run out. */
bool carry_pair_units(Carry *carry, Arena *arena);

/* These take out of a snapshot what the new rules could not read. False when memory has run out. */
void carry_prune_story(const Rules *rules, json_t *state);
bool carry_prune_battle(const Carry *carry, json_t *battle);

/** Sets the keys that are new in a literal, and those whose value play has left as it was. */
void carry_vars(World *world, TableId table, Value was, Value now);

bool carry_units(const Carry *carry, Battle *draft, Fault *fault);

/** Pickups, bodies and lights. */
bool carry_things(const Carry *carry, Battle *draft, Fault *fault);
