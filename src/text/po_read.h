/** The syntax of a `.po` file. GNU's library for it is under the GPL. */
#pragma once

#include "text/phrasebook.h"

/** Appends the file's phrases to the book, unsorted. The bytes have a NUL after them. */
bool po_read(Phrasebook *book, const char *bytes, size_t size, const char *name, Fault *fault);
