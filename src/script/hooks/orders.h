/** An AI's order, and the reasons that it gives for it. */
#pragma once

#include "script/api/objects.h"

extern const Type ORDER_TYPE;

/** Fills in the command, whose text and values then last until it has run. Raises. */
void order_read(Reader *reader, int index, Command *command);

/* reasons.c */

extern const Type WHY_TYPE;

/** Calls the function `why` of the order at `index`, if it has one, and reads what that returns. */
void reasons_read(Reader *reader, int index, Reasons *reasons);
