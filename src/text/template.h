/** The `.pot` file that a translator starts from. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>

/** A zeroed one is empty. */
typedef struct Template {
    json_t *entries; /**< By text, in the order found. */
    bool failed;     /**< Memory ran out. */
} Template;

/** `plural` may be NULL. A line of 0 is all the file. */
void template_add(Template *template, const char *text, const char *plural, const char *file, int line);

void template_write(const Template *template, const char *project, FILE *out);
void template_free(Template *template);
