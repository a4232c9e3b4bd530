/** A variant of a mod: the same files, with some teams' AIs, unit types' stats and campaign vars replaced. */
#pragma once

#include "battle/level.h"

#define BASE_VARIANT "base"

typedef struct Tweak {
    const char *subject; /**< A team for an AI, a unit type for a stat, or a var's name. */
    const char *ai;      /**< Exactly one of these three is set. */
    const char *stat;
    const char *var; /**< Its value, as written. */
    int64_t value;
    const char *text; /**< As in `enemy=guard` or `knight.hp=40`, however the number was written. */
} Tweak;

/** A zeroed one changes nothing. */
typedef struct Variant {
    const char *name;  /**< Set by variant_finish, unless it has been given. */
    VEC(Tweak) tweaks; /**< In the order of their text, so that the order of giving them is no matter. */
    Arena text;
} Variant;

/** These read `TEAM=AI`, `TYPE.STAT=N` and `NAME=VALUE`. Each team, stat or var may be given once. */
bool variant_add_ai(Variant *variant, const char *text, Fault *fault);
bool variant_add_stat(Variant *variant, const char *text, Fault *fault);
bool variant_add_var(Variant *variant, const char *text, Fault *fault);

/** Names a variant that has no name after its tweaks. */
bool variant_finish(Variant *variant, Fault *fault);

/** Changes rules that no game has started on. They need `arena` from then on. */
bool variant_apply(const Variant *variant, const Rules *rules, Arena *arena, Fault *fault);

/** Whether an applied tweak reaches the units that the level starts with; else `doubt` says how it does not.
 */
bool tweak_reaches_level(const Tweak *tweak, const Level *level, Fault *doubt);

void variant_free(Variant *variant);
