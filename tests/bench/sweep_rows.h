#pragma once

#include "content/folder.h"

/** Writes a mod of sweep/mods.lua that has so much in it, and gives its folder. */
FilePath sweep_write_mod(const char *name, int count);
