/** The processor time that each of a mod's handlers takes. */
#pragma once

#include "script/host/writer.h"
#include "script/script.h"

typedef struct ProfileRow {
    char *file;
    int line; /**< Where the function starts. */
    const char *role;
    int64_t calls;
    double seconds; /**< Without those of other handlers that it set off. */
    double longest;
} ProfileRow;

/** A zeroed one is empty. */
typedef struct Profile {
    VEC(ProfileRow) rows;
    double inner_seconds; /**< Of the handlers that the running one has set off. */
} Profile;

/** Adds each call of a handler to the profile, until this is given NULL. */
void script_set_profile(Script *script, Profile *profile);

/** Copies the row's file. False when memory has run out. */
bool profile_add(Profile *profile, ProfileRow row);

/** Sorts the rows, and writes the slowest. */
void profile_write(Profile *profile, Writer writer);

/** Leaves it empty. */
void profile_free(Profile *profile);
