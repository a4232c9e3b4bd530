/** A mod that a test writes into a scratch folder, and the show of it. */
#pragma once

#include "content/scratch.h"
#include "scene/show.h"

typedef struct Workshop {
    Scratch *scratch;
    Show show;
    Fault faults; /**< What the latest check reported. */
} Workshop;

int workshop_set_up(void **state);
int workshop_tear_down(void **state);

#define WORKSHOP_TEST(name) cmocka_unit_test_setup_teardown(name, workshop_set_up, workshop_tear_down)

/**
 * Writes a mod and starts it, in place of any before. `definitions` start on line 2. The level has fog,
 * and two of the unit type `hero`: `A` at (0, 0) and `b` at (3, 0). Nobody sees (0, 2). `act` is the body of
 * a handler, for workshop_act.
 */
void workshop_start(Workshop *workshop, const char *definitions, const char *act);

/** Runs that handler, and queues its events. */
void workshop_act(Workshop *workshop);

/** Fails unless `sortie check` refuses such a mod, with a message that holds `wanted`. */
void workshop_expect_fault(Workshop *workshop, const char *definitions, const char *wanted);

const DrawList *workshop_draw(Workshop *workshop);
