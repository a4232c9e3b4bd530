/** A temporary folder that a test fills with small files. */
#pragma once

#include "content/image.h"
#include "content/map.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

typedef struct Scratch {
    char path[64];
    Folder *folder;
    Fault fault;
    Map map;
} Scratch;

#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_open, scratch_close)

int scratch_open(void **state);
int scratch_close(void **state);

FilePath scratch_path(const Scratch *scratch, const char *name);

/** These make the folders on the way. */
void write_bytes(const Scratch *scratch, const char *name, const void *bytes, size_t size);

/** Writes each ' as ", which keeps JSON readable in C. */
void write_text(const Scratch *scratch, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);

/** A PNG whose pixel (x, y) has the colour (x, y, 0). */
void write_image(const Scratch *scratch, const char *name, int width, int height);

/** Packs files of the scratch folder, named by a list that ends in NULL, under the prefix `top`. */
void write_zip(const Scratch *scratch, const char *name, const char *top, const char *const *files);

/** Writes a.tmx: a map with 64 x 32 cells and these further attributes and this content. */
void write_map(const Scratch *scratch, const char *attributes, const char *content);

/** Loads into scratch->map, and fails the test on a fault. */
const Map *load(Scratch *scratch, const char *name);

/** Loading must fail with a message that holds `expected`. */
void assert_refused(Scratch *scratch, const char *name, const char *expected);

void assert_holds(const char *text, const char *expected);
