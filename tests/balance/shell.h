/** Runs shell commands in a scratch folder, where `sortie` is the one that was built and `mod` the test mod.
 */
#pragma once

#include <jansson.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

/** A group's set-up and tear-down. */
int shell_open(void **state);
int shell_close(void **state);

/** Starts a command, whose standard error goes to the file `err`. */
FILE *shell_start(const char *command);

/** Fails unless the command exits with `status`. Returns its output, valid until the next call. */
const char *shell_run(int status, const char *command);

/** The same for a command that must write `message` among its errors. */
void shell_complains(int status, const char *command, const char *message);

/** What the latest command wrote to standard error. */
const char *shell_errors(void);

void assert_contains(const char *text, const char *part);
