/** Adds a row's details to a series. The sums are doubles, which no row can make overflow. */
#pragma once

#include "balance/digest.h"

/** The series' own copy of a team's name, which is added if it is new. NULL when memory has run out. */
const char *series_team(Series *series, const char *name);

/** These two accept NULL. */
bool series_add_teams(Series *series, json_t *teams, Fault *fault);
bool series_add_heat(Series *series, json_t *heats, Fault *fault);
