/** Writes a tileset of stand-ins, for the terrains and the kinds of wall that a map needs. */
#pragma once

#include "edit/workshop.h"

/** What a tile of ground says. */
typedef struct GroundKind {
    const char *terrain;
    int cost;
    Floor floor; /**< Only its depth, its solidity and what passes it. */
} GroundKind;

typedef VEC(GroundKind) GroundKinds;

/** The place of a kind in the list, to which it is added if it is new. -1 when memory has run out. */
int ground_kinds_index(GroundKinds *kinds, GroundKind kind);

/**
 * Writes `STEM.tsx` and `STEM.png`, which must not exist. The kinds of ground are its first tiles, and the
 * engine's terrains are added to them.
 */
bool stand_ins_write(const Script *script, GroundKinds *kinds, const char *stem, Fault *fault);

/** Whether the map has the tileset that stand_ins_add gives it. */
bool stand_ins_are_added(const Document *document);

/** Gives the map tiles for every terrain and wall, in files beside it. Like the edits of arrange.h. */
bool stand_ins_add(Workshop *workshop, Fault *fault);
