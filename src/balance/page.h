/** The report: one HTML page that needs no other file and runs no script. */
#pragma once

#include "balance/digest.h"

/** Of a digest with at least one battle. The text is for the caller to free. NULL on a fault. */
char *page_write(const Digest *digest, size_t *size, Fault *fault);
