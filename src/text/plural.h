/** The C expression in a catalogue's `Plural-Forms`, which picks a form for a count. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { MAX_PLURAL_FORMS = 6, MAX_PLURAL_RULE_SIZE = 1000 };

/** False unless the rule, up to its end or a semicolon, is such an expression in `n`. */
bool plural_evaluate(const char *rule, uint64_t count, uint64_t *form);
