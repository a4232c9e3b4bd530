/** Wesnoth's AI against itself, offline and without a window. */
#pragma once

/** Processor time for a move, an attack or a recruit, start-up aside. 0 if Wesnoth is not installed. */
double wesnoth_nanoseconds_an_action(void);
