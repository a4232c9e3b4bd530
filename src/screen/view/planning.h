/** Keeps the plan, and its marks on the scene, up with the pointer and the game. */
#pragma once

#include "screen/view/view.h"

/** Brings the plan up to date with the pointer and the game. */
void view_plan(View *view);

/** Lays the marks of the mod's panels and the plan's arrows on the scene. False when memory has run out. */
bool view_lay_signs(View *view);
