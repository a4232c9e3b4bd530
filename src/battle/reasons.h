/**
 * Why an AI gave its latest order. To be told, point World.reasons at a zeroed Reasons: each game_run_ai then
 * replaces it. It is no part of the rules' state, and with NULL there nothing is worked out.
 */
#pragma once

#include "base/vec.h"
#include "battle/place.h"

enum { MAX_CHOICES = 6, MAX_REASONS = 12, REASON_NAME_SIZE = 24, CHOICE_TEXT_SIZE = 120 };

/** Scores are in thousandths of a point, and a point is about one of health. */
typedef struct Reason {
    char name[REASON_NAME_SIZE];
    int64_t score;
} Reason;

/** A plan for the rest of a turn. */
typedef struct Choice {
    char text[CHOICE_TEXT_SIZE]; /**< Such as "move to (3, 4), then slash on Rook". */
    Place at;                    /**< Where the unit would end its turn, or NOWHERE. */
    Place aim;                   /**< What it would aim at, or NOWHERE. */
    int64_t score;               /**< The sum of its reasons. */
    Reason reasons[MAX_REASONS];
    int reason_count;
} Choice;

typedef struct RatedPlace {
    Place place;
    int64_t score;
} RatedPlace;

typedef struct Reasons {
    int unit;                    /**< Who was asked, or NO_UNIT after an answer to a question. */
    Choice choices[MAX_CHOICES]; /**< The one taken, then the runners-up. None if the AI does not say. */
    int choice_count;
    VEC(RatedPlace) places; /**< What it made of each place within its move, abilities aside. */
} Reasons;

static inline void reasons_free(Reasons *reasons)
{
    VEC_FREE(&reasons->places);
}
