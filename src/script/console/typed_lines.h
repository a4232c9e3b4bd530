/** What was typed at the console and the repl, in one file of the user's data folder. */
#pragma once

#include "base/fault.h"
#include "base/vec.h"

enum { MOST_TYPED_LINES = 1000 };

/** The oldest first. A zeroed one is empty. */
typedef VEC(char *) TypedLines;

/** Adds the file's latest lines. A file that is not there has none. */
bool typed_lines_load(TypedLines *lines, Fault *fault);

/** Adds each line of the text, here and to the file, unless it is blank or the same as the last. */
bool typed_lines_add(TypedLines *lines, const char *text, Fault *fault);

void typed_lines_free(TypedLines *lines);
