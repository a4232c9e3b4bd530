/** Counts allocations, in a program that the linker is told to wrap them in. */
#pragma once

#include <stddef.h>

extern _Thread_local size_t allocations;
