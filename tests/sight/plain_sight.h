/** Sight read slowly from its definition: every cell, side and corner is tried against the segment. */
#pragma once

#include "sight/line.h"

/** From 0 to 1, between eyes on two floors. */
double plain_share(const Space *space, Eye from, Eye to, Medium medium);
