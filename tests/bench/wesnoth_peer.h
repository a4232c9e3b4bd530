/** Wesnoth's AI against itself, offline and without a window. */
#pragma once

/** Processor time for a move, an attack or a recruit, start-up aside. 0 if Wesnoth is not installed. */
double wesnoth_nanoseconds_an_action(void);

/**
 * Processor time for one run of its lightest unit test, `count` times over. 0 if it cannot run them: they
 * need Debian's wesnoth-1.16-httt too.
 */
double wesnoth_nanoseconds_for_tests(int count);
