/** Writes a case as a test for `sortie test`, which fails where the case did. */
#pragma once

#include "soak/play.h"

#include <stdio.h>

void case_write_test(const Case *failed, FILE *out);
