/** A plan as marks on the floors: reach, path, threat, range, targets and area. */
#pragma once

#include "screen/plan/plan.h"

/** Also sets the plan's cost and cover. It may call scripts. False when out of memory. */
bool marks_show(Plan *plan, const Battle *battle, Scene *scene);
