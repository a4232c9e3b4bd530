/** Cuts a failure down to the plays and the checks that it needs. */
#pragma once

#include "soak/trial.h"

/**
 * Replaces a failed trial with the smallest that it can find which fails in the same way. False if the
 * failure never came again.
 */
bool trial_shrink(Trial *failed);
