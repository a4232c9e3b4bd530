/** The rules' things in words, for tips. */
#pragma once

#include "battle/cast.h"
#include "battle/workings.h"
#include "screen/words.h"

/** An ability's description, range and costs, and why the actor cannot use it if so. */
Words describe_ability(const Battle *battle, const Unit *actor, const Ability *ability);

/** A status's or an item's description, and what it changes. */
Words describe_traits(const Def *def);

/** A stat's description and each part of its value. */
Words describe_stat(const Rules *rules, const Unit *unit, const Stat *stat);

/** Such as "Open", for a button. */
const char *describe_verb(const Working *working);

/** What an interaction would do to a door or a platform, or why it would not. */
Words describe_working(const Working *working);

/** Adds a line for the sides with full cover, and one for those with less. */
void describe_cover(const int *cover, Words *words);

/** What the chance to hit a unit, or the damage to it, is made of. */
Words describe_causes(const Cast *cast, int unit, CauseKind kind);

/** A floor's terrain and height, and the pickup, doors and exit there. */
Words describe_floor(const Battle *battle, FloorId floor);
