/** Units joining and leaving a battle, and keeping what is derived from their traits up to date. */
#pragma once

#include "battle/battle.h"

/** A new, empty battle in the journal's memory, or NULL when that has run out. */
Battle *battle_new(World *world, const Level *level);

/** A unit of the type with its stock stats and nothing else, in no battle yet; NULL when out of memory. */
Unit *unit_new(World *world, const UnitType *type);

/** Works out its mobility, full health and speed, and journals nothing. */
void unit_derive(const Rules *rules, Unit *unit);

/** A unit as a placement describes it, in no battle yet and with no place; NULL when out of memory. */
Unit *unit_from_placement(World *world, const Placement *placement);

/** A copy to take into another battle, with its turn and its timers forgotten; NULL when out of memory. */
Unit *unit_copy(World *world, const Unit *unit);

/** How a unit that is in no battle yet would move in this one. */
Mover roster_newcomer(const Battle *battle, const Unit *unit);

/** Gives the unit its index, and a name if it has none. It takes over from one of that name who is away. */
bool roster_list(Battle *battle, Unit *unit, Fault *fault);

/** Puts a listed unit on the map and counts it among the living. */
void roster_field(Battle *battle, Unit *unit, FloorId floor);

/** Lists and fields a unit, a whole turn away from acting. `facing` may be UNSET. */
bool roster_admit(Battle *battle, Unit *unit, FloorId floor, int facing, Fault *fault);

/** Admits a level's unit at exactly its place. The fault names the placement's line. */
bool roster_place(Battle *battle, const Placement *placement, Fault *fault);

/** Emits EVENT_SPAWN or EVENT_PRESENT. */
void roster_announce(const Battle *battle, EventKind kind, const Unit *unit);

void roster_withdraw(Battle *battle, Unit *unit, Presence presence);
void roster_change_team(Battle *battle, Unit *unit, const Team *team);

/** Call after a unit's items, statuses or base stats have changed. */
void unit_refresh(Battle *battle, Unit *unit);
