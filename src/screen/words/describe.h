/** The rules' things in words, for tips. */
#pragma once

#include "battle/cast.h"
#include "battle/workings.h"
#include "screen/words/words.h"

/** An ability's description, range and costs in a level. */
Words describe_ability(const Level *level, const Unit *user, const Ability *ability);

/** Why something cannot be done. The subject is translated already. */
Words describe_refusal(const char *subject, Refusal refusal);

/** A label, with the count if there are several. */
Words describe_count(const Def *def, int count);

Words describe_turns(int count);

/** What a status does and where it came from. `source` is the label of who gave it; NULL if they are not
 * shown. */
Words describe_affliction(const Affliction *affliction, const char *source);

/** The order to end a turn facing that way. */
const char *describe_facing(Side side);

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
