/**
 * A stat is (base + flat changes + shares of other stats) x (100 + percent changes) / 100, rounded down and
 * kept within its bounds. Shares are of final values, so the order in which things were gained is no matter.
 */
#pragma once

#include "battle/unit.h"

int unit_stat(const Rules *rules, const Unit *unit, int stat);

/** The base value that a new unit of the type has. */
int unit_type_stat(const Rules *rules, const UnitType *type, int stat);

/** Unit.base_stats is UNSET for a stat that a script has defined since the unit was made. This is not. */
int unit_base_stat(const Rules *rules, const Unit *unit, int stat);

typedef struct StatPart {
    const Def *source; /**< The unit's type for its base; else a stat, a type, an item or a status. */
    bool is_base;
    int add;
    int percent; /**< Of the sum, or with `of`, the share that gave `add`. */
    const Stat *of;
} StatPart;

typedef void StatPartVisitor(void *context, const StatPart *part);

/** As unit_stat, telling `visit` each part of the value. */
int unit_explain_stat(const Rules *rules, const Unit *unit, int stat, StatPartVisitor *visit, void *context);

/** A definition by which a stat could come to depend on itself, with a fault that shows how; or NULL. */
const Def *stats_find_cycle(const Rules *rules, Fault *fault);
