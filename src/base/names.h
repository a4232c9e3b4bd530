/** Finds the right name nearest to a wrong one, for "did you mean". */
#pragma once

#include "base/fault.h"

typedef struct NearestName {
    const char *wrong;
    const char *best; /**< NULL until a name is near enough to suggest. */
    int distance;
} NearestName;

NearestName nearest_name_to(const char *wrong);

/** Of equally near names the first in byte order wins, so the order of offers does not matter. */
void nearest_name_offer(NearestName *nearest, const char *name);

/** Appends `; did you mean "name"?` where there is one. Returns false, like the rest of Fault. */
bool fault_suggest(Fault *fault, const NearestName *nearest);
