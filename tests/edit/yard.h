/** A small mod in a scratch folder, for tests of editing. */
#pragma once

#include "content/scratch.h"
#include "edit/workshop.h"

/** Fails the test with the scratch's fault unless the call succeeds. */
#define ASSERT_DONE(scratch, call) ((call) ? (void)0 : fail_with(&(scratch)->fault, #call))

void fail_with(const Fault *fault, const char *call);

/** The gids of the yard's tileset, which also has walls that are low or tall on the north or the west. */
enum { GRASS = 1, STONE, WATER, TREE };

enum { HERO_ID = 1, FOE_ID, ZONE_ID };

/**
 * Writes a mod whose level `yard` has `a.tmx`: 8 by 6 cells of grass, with `hero` on (1, 1), a foe on (6, 4),
 * a tree on (3, 4), the trigger `zone` on (4, 0) to (5, 1), and a pickup that Lua puts on (0, 5).
 */
void write_yard(const Scratch *scratch);

/** The file's text, for the caller to free. */
char *read_whole_file(const Scratch *scratch, const char *name);

/** Has Tiled convert a map to `seen.json`. False where Tiled is not installed. */
bool convert_with_tiled(const Scratch *scratch, const char *name);
