/** Each folder of src/ includes only what lies below it. */
#include "base/numbers.h"

#include <glob.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

/** Lowest first. */
static const char *const FOLDERS[] = {
    "base/",  "grid/",  "path/",    "sight/",  "physics/", "battle/", "content/", "text/",   "game/", "art/",
    "sound/", "scene/", "sandbox/", "script/", "balance/", "soak/",   "edit/",    "screen/", "cli/"};

/** The folders within src/script, lowest first. */
static const char *const SCRIPT_FOLDERS[] = {
    "script/source/",  "script/host/",      "script/api/",     "script/packages/",
    "script/tiled/",   "script/maps/",      "script/sheets/",  "script/define/",
    "script/bind/",    "script/hooks/",     "script/link/",    "script/mods/",
    "script/wording/", "script/reference/", "script/console/", "script/testing/"};

/** The same for src/screen, whose interface is on top. */
static const char *const SCREEN_FOLDERS[] = {
    "screen/words/",   "screen/devices/", "screen/display/", "screen/ui/",
    "screen/session/", "screen/plan/",    "screen/files/",   "screen/audio/",
    "screen/view/",    "screen/menus/",   "screen/hud/",     "screen/actions/",
    "screen/input/",   "screen/frame/",   "screen/editor/",  "screen/"};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static int level_among(const char *const *folders, int count, const char *path)
{
    for (int level = 0; level < count; level++) {
        if (starts_with(path, folders[level])) {
            return level;
        }
    }
    return -1;
}

#define LEVEL_IN(folders, path) level_among(folders, (int)COUNT_OF(folders), path)

static int level_of(const char *path)
{
    return LEVEL_IN(FOLDERS, path);
}

static bool may_include(const char *file, const char *header)
{
    if (starts_with(header, "lua") || starts_with(header, "lauxlib")) {
        return starts_with(file, "sandbox/") || starts_with(file, "script/");
    }
    if (starts_with(header, "SDL")) {
        return starts_with(file, "screen/");
    }
    if (starts_with(file, "script/") && starts_with(header, "script/")) {
        return LEVEL_IN(SCRIPT_FOLDERS, header) <= LEVEL_IN(SCRIPT_FOLDERS, file);
    }
    if (starts_with(file, "screen/") && starts_with(header, "screen/")) {
        return LEVEL_IN(SCREEN_FOLDERS, header) <= LEVEL_IN(SCREEN_FOLDERS, file);
    }
    if (starts_with(file, "content/") && (starts_with(header, "path/") || starts_with(header, "battle/"))) {
        return false;
    }
    if (starts_with(file, "physics/") && level_of(header) > level_of("grid/")) {
        return starts_with(header, "physics/");
    }
    return !starts_with(header, "..") && level_of(header) <= level_of(file);
}

static int count_wrong_includes(const char *path)
{
    const char *name = path + strlen(SOURCE_FOLDER "/");
    if (level_of(name) < 0) {
        fail_msg("src/%s: add its folder to this test's order", name);
    }
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int wrong = 0;
    char line[512];
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        char header[256];
        if (sscanf(line, " # include %*[<\"]%255[^>\"]", header) == 1 && !may_include(name, header)) {
            print_error("src/%s:%d: this folder may not include %s\n", name, number, header);
            wrong++;
        }
    }
    fclose(file);
    return wrong;
}

static void includes_point_downwards(void **state)
{
    (void)state;
    glob_t found;
    assert_int_equal(glob(SOURCE_FOLDER "/*/*.[ch]", 0, NULL, &found), 0);
    glob(SOURCE_FOLDER "/*/*/*.[ch]", GLOB_APPEND, NULL, &found);
    int wrong = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        wrong += count_wrong_includes(found.gl_pathv[i]);
    }
    globfree(&found);
    assert_int_equal(wrong, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(includes_point_downwards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
