/** Reads Lua 5.4's dump of a function. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BYTECODE_MOST_UPVALUES = 256 };

typedef struct AssignedUpvalues {
    bool at[BYTECODE_MOST_UPVALUES]; /**< From 0. */
} AssignedUpvalues;

/** Is told of a global's name, which is not followed by a NUL, and of the line that reads it. */
typedef struct GlobalListener {
    void *context;
    void (*hear)(void *context, const char *name, size_t length, int line);
    void (*hear_line)(void *context, int line); /**< In place of `hear`: the line of each instruction. */
} GlobalListener;

/**
 * Finds the upvalues that a function, or one nested in it, assigns. With a listener, and a dump that is not
 * stripped, it also tells of each read of a global. False if the dump has another format.
 */
bool bytecode_scan(const unsigned char *dump, size_t size, AssignedUpvalues *assigned,
                   const GlobalListener *listener);

/** A hash of the instructions and the constants, nested functions' included, and not of their lines. */
uint64_t bytecode_digest(const unsigned char *dump, size_t size);
