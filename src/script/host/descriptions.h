/**
 * The steps of the latest forecasts, so that the use that an AI then orders need not be described again. It
 * serves only the stock effects, whose steps are known to follow from the state and the aim alone.
 */
#pragma once

#include "battle/cast.h"

enum { KEPT_DESCRIPTIONS = 8 };

/** Which state of which game. */
typedef struct GameStamp {
    const void *game;
    uint64_t version;
    uint64_t changes;
} GameStamp;

typedef struct Description {
    Aim aim;
    VEC(Step) steps;
    int64_t work; /**< What it cost. Using it costs the same, so that a replay's budget is that of play. */
} Description;

/** A zeroed one is empty. */
typedef struct Descriptions {
    GameStamp stamp;
    Description items[KEPT_DESCRIPTIONS];
    int count;
    bool skipped_cue; /**< The effect that is running has, so its steps lack some of a real use's. */
} Descriptions;

/** Keeps a forecast's steps, if a real use would have the same and there is room. */
void descriptions_keep(Descriptions *kept, GameStamp stamp, const Cast *cast, int64_t work);

/** Gives the cast its steps and returns what they cost, or returns -1 if they are not kept. */
int64_t descriptions_recall(const Descriptions *kept, GameStamp stamp, Cast *cast);

void descriptions_free(Descriptions *kept);
