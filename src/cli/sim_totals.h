/** What `sim` prints without --json. */
#pragma once

#include "balance/row.h"

#include <stdio.h>

typedef struct Totals {
    int64_t wins[MAX_TEAMS];
    int64_t battles, draws;
    int64_t turns, actions;
} Totals;

void totals_add(Totals *totals, const BattleResult *result);

/** Of at least one battle. */
void totals_print(const Totals *totals, const Rules *rules, const Level *level, const Variant *variant,
                  FILE *out);
