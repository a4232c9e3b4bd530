/** Stands for terminal.c in every program but `sortie-repl`. */
#include "cli/terminal.h"

bool terminal_take_over(char *const *command_line, Fault *fault)
{
    return program_become("sortie-repl", command_line, fault);
}

bool terminal_converse(Repl *repl, Fault *fault)
{
    (void)repl;
    return fault_set(fault, "only sortie-repl can edit lines");
}
