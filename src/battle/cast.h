/** An ability's effect as a list of steps. Forecasts and execution read the same list; only execution rolls.
 */
#pragma once

#include "battle/targeting.h"
#include "battle/tumble.h"

typedef enum StepKind { STEP_CHANGE, STEP_CHANCE, STEP_CALL, STEP_EVENT, STEP_CUE } StepKind;

typedef struct Step {
    StepKind kind;
    Command
        change; /**< Its amount is rolled from `amount` to `most`. For a chance, `unit` is who it is about. */
    int most;
    int odds, out_of; /**< A chance is followed by its `hit_steps` and then its `miss_steps`. */
    int hit_steps;
    int miss_steps;
    HookId call;
    const Event *cue; /**< Only a real cast has such steps. */
    EventKind event;  /**< EVENT_SHOT, EVENT_BLAST or EVENT_MISS, from the unit, place, side and amount of
                         `change`. */
} Step;

typedef enum CauseKind { CAUSE_CHANCE, CAUSE_DAMAGE } CauseKind;

/** One part of the chance to hit a unit, in percent, or of the damage of each hit. The first of a kind is the
 * base. */
typedef struct Cause {
    int unit;
    CauseKind kind;
    int amount;
    int most; /**< The same as `amount`, unless it is a range. */
    char label[32];
} Cause;

/** A zeroed cast is empty. One may be described again and again, reusing its memory. */
struct Cast {
    Aim aim;          /**< For a throw, at where that ends. One that is lost has no floors and no steps. */
    FloorId aimed_at; /**< Before any throw. */
    Tumble flight;    /**< Of a throw. */
    FloorList floors;
    VEC(const Unit *) units; /**< Those in the area that it affects, in the order listed. */
    VEC(Step) steps;
    uint64_t revision; /**< Of the grid that they were described on. */
    bool is_real;      /**< It is about to be carried out. Any other must not give away what fog hides. */
    bool explains;     /**< Set by whoever wants `causes`, before describing. */
    VEC(Cause) causes;
    VEC(struct Fate) fates; /**< Room for forecasts to work in. */
};

/** Runs the ability's effect, which changes nothing. False if the world has failed. */
bool cast_describe(const Battle *battle, const Aim *aim, Cast *cast);

/** Whoever the cast finds on a floor, with its user where it would be; or NULL. */
const Unit *cast_unit_on(const Battle *battle, const Cast *cast, FloorId floor);

/** Adds a cause, if the cast explains itself and has no such one yet. False when out of memory. */
bool cast_add_cause(Cast *cast, int unit, CauseKind kind, const char *label, Span amount);

/** Whether it is an attack on a unit that has a counter, and no reaction itself. */
bool cast_provokes(const Battle *battle, const Cast *cast);

/** Whether it has a call, which no forecast can see into. */
bool cast_has_call(const Cast *cast);

/** Emits EVENT_USE, then describes the effect and carries out its steps. Returns whom it provokes, or NULL:
 * for a throw, that is whom it ends on. */
const Unit *cast_perform(Battle *battle, Aim aim);

/** Carries out a cast that was described for a forecast, but for its calls. */
void cast_rehearse(Battle *battle, const Cast *cast);

/** Turns the user to its target, and emits EVENT_USE or EVENT_CHARGE. */
void cast_announce(Battle *battle, EventKind kind, const Aim *aim);

void cast_free(Cast *cast);

/** How the target is likely to strike back. */
typedef struct Counter {
    const Ability *ability; /**< NULL, and the rest zeroes, if it cannot. */
    int chance;  /**< Percent that it is made: the target lives, is free to act and has the user in range. */
    int hit;     /**< Percent that it then does anything to the user. */
    Span damage; /**< Given that it does some. */
    int64_t mean_damage; /**< In thousandths, with both chances counted. */
    int kill;            /**< Percent that the user dies of it, likewise. */
} Counter;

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
    int kill; /**< Percent that it dies. */
    bool may_escape,
        may_live;   /**< They tell a `chance` and a `kill` that are rounded up to 100 from sure ones. */
    bool estimated; /**< Its figures are from a sample of rehearsals. */
    bool
        stray; /**< It is none of the cast's targets, but is in the way of a miss or a push, or in a blast. */
    int reloads;          /**< The rounds that it gains. */
    const Ability *watch; /**< What it goes on overwatch with, or NULL. */
    Counter counter;
} Outcome;

typedef VEC(Outcome) Forecast;

/**
 * Replaces the forecast with one outcome for each unit that a step names or a push runs into. Damage counts
 * wards, falls, bumps and knock-on effects, whose causes it adds. It may call scripts, so it runs between
 * world_open and world_close. False when out of memory.
 */
bool cast_forecast(const Battle *battle, Cast *cast, Forecast *forecast);
