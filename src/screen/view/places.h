/** The floors that a question offers, as marks on the map and as controls for every device. */
#pragma once

#include "screen/view/view.h"

bool places_are_offered(const View *view);

/** For a question that offers places: the floor that an action would answer with, or NO_FLOOR. */
FloorId places_floor(const View *view, Action action);

/** The answer that the floor or the figure under the pointer stands for, if any. */
Action places_pointed(const View *view);

/** False when memory has run out. */
bool places_mark(const View *view);

void places_add_controls(View *view);
