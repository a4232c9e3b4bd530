/** An ability's effect as a list of steps. Forecasts and execution read the same list; only execution rolls.
 */
#pragma once

#include "battle/targeting.h"

typedef enum StepKind { STEP_CHANGE, STEP_CHANCE, STEP_CALL } StepKind;

typedef struct Step {
    StepKind kind;
    Command
        change; /**< Its amount is rolled from `amount` to `most`. For a chance, `unit` is who it is about. */
    int most;
    int percent; /**< A chance is followed by its `hit_steps` and then its `miss_steps`. */
    int hit_steps;
    int miss_steps;
    HookId call;
} Step;

/** A zeroed cast is empty. One may be described again and again, reusing its memory. */
struct Cast {
    Aim aim;
    FloorList floors;
    VEC(const Unit *) units; /**< Those in the area that it affects, in the order listed. */
    VEC(Step) steps;
};

/** Runs the ability's effect, which changes nothing. False if the world has failed. */
bool cast_describe(const Battle *battle, const Aim *aim, Cast *cast);

/** Emits EVENT_USE, then describes the effect and carries out its steps. */
void cast_perform(Battle *battle, Aim aim);

/** Turns the user to its target, and emits EVENT_USE or EVENT_CHARGE. */
void cast_announce(Battle *battle, EventKind kind, const Aim *aim);

void cast_free(Cast *cast);

/** What a cast would do to one unit. */
typedef struct Outcome {
    int unit;
    int chance;          /**< Percent that any of the steps on it happens. */
    Span damage;         /**< Given that some happens; zeroes for none. */
    Span healing;        /**< Likewise. */
    int64_t mean_damage; /**< In thousandths, misses counted. */
    int64_t mean_healing;
    const Status *status; /**< The first that it may gain, or NULL. */
    bool pushed;
} Outcome;

typedef VEC(Outcome) Forecast;

/** Replaces the forecast with one outcome for each unit that a step names. False when out of memory. */
bool cast_forecast(const Cast *cast, Forecast *forecast);
