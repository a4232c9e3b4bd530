/** Surveys in Lua, and the reasons that an AI gives for an order. */
#pragma once

#include "battle/survey.h"
#include "script/bindings.h"

/** Its user value is the unit's object, which keeps the game alive. */
typedef struct SurveyBox {
    const Class *class;
    uint64_t version; /**< With `unit_count`, how it notices that the game has moved on. */
    int unit_count;
    Survey survey;
    Station spots[];
} SurveyBox;

static inline Survey *survey_of(const Call *call)
{
    return &((SurveyBox *)call->object)->survey;
}

/** The binding of `unit:survey`. */
int survey_make(Call *call);

extern const Function SURVEY_MEASURES[];

/* bind_unit_plans.c */

void raise_unless_allocated(const Call *call, bool allocated);
const Battle *battle_of_living(const Call *call);

/** Where the unit would act from: the argument at that position, or where it stands. */
FloorId vantage_given(const Call *call, int argument);

/** From the first two arguments: an ability, and a unit, a position or nothing. */
Aim aim_given(const Call *call, FloorId from);

/** Into the cast and the forecast of the script's scratch. */
void forecast_aim(const Call *call, const Aim *aim, bool explains);

/* reasons.c */

extern const Type WHY_TYPE;

/** Calls the function `why` of the order at `index`, if it has one, and reads what that returns. */
void reasons_read(Reader *reader, int index, Reasons *reasons);
