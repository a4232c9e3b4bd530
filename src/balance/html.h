/** Writing HTML, so that no name can become markup. */
#pragma once

#include "base/fault.h"

#include <stdio.h>

/** As fprintf, for %d, %f, %% and %s alone. The format is markup, and the text of every %s is escaped. */
void html(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);

/** A whole number with its thousands set apart. */
void html_count(FILE *out, double count);

/** The style sheet, with its tags. */
void html_style(FILE *out);
