/** A sandbox with a small host, for the tests. */
#pragma once

#include "base/dice.h"
#include "sandbox/sandbox.h"

typedef struct Fixture {
    Sandbox *sandbox;
    lua_State *lua;
    Dice dice;
    Fault fault;
} Fixture;

/** cmocka's set-up and teardown. The state is a Fixture. */
int fixture_open(void **state);
int fixture_close(void **state);

/**
 * Runs source text in new globals. Beside the library they hold:
 *   freeze(value), cache(), clear_caches(), abandon()
 *   check_captures()        nil, or the fault
 *   call(f)                 runs f under sandbox_call: nil, or the fault
 *   pass_on(f)              the same, but raises the fault again
 *   work(f [, left])        the same as call, counted, with only `left` of the budget unspent
 *   chunk(file, text)       compiles text with globals of its own
 *   object([rank])          an engine object
 *   has(text, ...)          raises unless the text holds each of the parts
 */
bool fixture_run(Fixture *fixture, const char *file, const char *text);

/** The whole of a small file, which the caller frees. NULL if it cannot be read. */
char *fixture_read(const char *path);
