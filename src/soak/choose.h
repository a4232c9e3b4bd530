/** Random plays, biased so that fights, pickups, triggers and exits do happen. */
#pragma once

#include "battle/targeting.h"
#include "soak/trial.h"

typedef struct Chooser {
    Dice dice;
    /* In percent. They differ from seed to seed, so that some games are fights and some are journeys. */
    int party_ai, others_ai, fighting, errands;
    Place errand; /**< Where the party is heading. */
    const Level *errand_level;
    FloorList floors;
} Chooser;

Chooser chooser_seeded(int64_t seed);
void chooser_free(Chooser *chooser);

/** A play that asks for no checks yet. False when the game has come to its end. */
bool chooser_next(Chooser *chooser, const Trial *trial, Play *play);

bool chooser_chance(Chooser *chooser, int percent);

/* Shared by the chooser's files. */

/** A pickup, or where a door, a platform, a trigger, an exit, a goal or a unit is. It may be NOWHERE. */
Place chooser_landmark(Chooser *chooser, const Battle *battle);

/** Fills in an order that may well be legal. False if it has none to suggest. */
bool chooser_suggest_order(Chooser *chooser, const Battle *battle, const Unit *unit, Command *order);

/** A legal play for a party that explores. */
Play chooser_walk(Chooser *chooser, const Trial *trial);
