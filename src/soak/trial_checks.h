/** Carries out one play with its checks, in the very steps that paste.c writes down. */
#pragma once

#include "soak/trial.h"

/** The check that failed, with the fault in the trial's record; or CHECK_NONE. */
Check trial_perform(Trial *trial, Play *play);
