/** The repl at a terminal. Its line editor is linked only into a program of its own, so no other command
 * loads it. */
#pragma once

#include "script/console/console.h"

typedef struct Repl {
    Script *script;
    Game *game;
    Console *console;
    bool has_failed, is_over;
} Repl;

/** Evaluates a line. Ctrl+C stops only that. */
void repl_enter(Repl *repl, const char *line);

/** Starts `sortie-repl` in place of this program, unless it is that. It returns false only on a fault. */
bool terminal_take_over(char *const *command_line, Fault *fault);

/** Reads and enters lines until the repl is over. */
bool terminal_converse(Repl *repl, Fault *fault);
