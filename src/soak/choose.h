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
