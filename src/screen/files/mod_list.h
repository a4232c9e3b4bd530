/** The mods that a player can choose from: the shipped ones, and those in the user's folder. */
#pragma once

#include "screen/words/words.h"
#include "script/script.h"

typedef enum ModSource { MOD_CAMPAIGN, MOD_EXAMPLE, MOD_OF_USER } ModSource;

typedef struct ModEntry {
    FilePath path; /**< Empty for the shipped campaign. */
    ModSource source;
    bool examined, broken;
    Words title; /**< The file's name until it has been examined. */
    Words version;
    Words description; /**< Or, if it is broken, why. */
} ModEntry;

typedef VEC(ModEntry) ModList;

/** Where the user's own mods go. */
bool mod_list_folder(FilePath *path, Fault *fault);

/** Replaces the list by what is on the disk, without loading any of it. */
bool mod_list_find(ModList *mods, Fault *fault);

/** Loads a mod to learn what it says of itself. */
void mod_list_examine(ModEntry *entry);

/** NULL on a fault, which holds all that was reported. An empty path means the shipped campaign. */
Script *mod_list_load(const char *path, Fault *fault);
