/** Reads Lua 5.4's dump of a function. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { BYTECODE_MOST_UPVALUES = 256 };

typedef struct AssignedUpvalues {
    bool at[BYTECODE_MOST_UPVALUES]; /**< From 0. */
} AssignedUpvalues;

/** Finds the upvalues that a function, or one nested in it, assigns. False if the dump has another format. */
bool bytecode_find_assigned(const unsigned char *dump, size_t size, AssignedUpvalues *assigned);
