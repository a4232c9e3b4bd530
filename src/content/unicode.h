/** What takes the tables of Unicode. */
#pragma once

#include <stdbool.h>

bool text_is_utf8(const char *text);

/** Drops the start of a character that was cut off at the end. */
void text_mend_end(char *text);

/** Whether two file names differ only in letter case, or in how an accent is joined to its letter. */
bool names_are_alike(const char *one, const char *other);
