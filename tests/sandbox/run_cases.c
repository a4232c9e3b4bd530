/** Runs a Lua file that returns a table of named cases, each in a new sandbox. */
#include "sandbox/fixture.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <cmocka.h>

typedef struct Case {
    const char *text;
    const char *name;
} Case;

enum { MOST_CASES = 100 };

static void run_case(void **state)
{
    const Case *wanted = *state;
    void *opened = NULL;
    assert_int_equal(fixture_open(&opened), 0);
    Fixture *fixture = opened;
    assert_true(fixture_run(fixture, "cases.lua", wanted->text));
    lua_getfield(fixture->lua, 1, wanted->name);
    bool passed = sandbox_call(fixture->lua, 0, 0, &fixture->fault);
    Fault fault = fixture->fault;
    int left_on_stack = lua_gettop(fixture->lua);
    fixture_close(&opened);
    if (!passed) {
        fail_msg("%s", fault.text);
    }
    assert_int_equal(left_on_stack, 1);
}

static int run_cases(lua_State *lua, const char *path, const char *text)
{
    Case cases[MOST_CASES];
    struct CMUnitTest tests[MOST_CASES];
    size_t count = 0;
    for (lua_pushnil(lua); count < MOST_CASES && lua_next(lua, 1); lua_pop(lua, 1), count++) {
        cases[count] = (Case){text, lua_tostring(lua, -2)};
        tests[count] = (struct CMUnitTest){
            .name = cases[count].name, .test_func = run_case, .initial_state = &cases[count]};
    }
    return count == 0 || count == MOST_CASES || _cmocka_run_group_tests(path, tests, count, NULL, NULL) != 0;
}

int main(int argument_count, char **arguments)
{
    char *text = argument_count == 2 ? fixture_read(arguments[1]) : NULL;
    void *opened = NULL;
    if (!text || fixture_open(&opened) != 0) {
        free(text);
        return 1;
    }
    Fixture *fixture = opened;
    int status = 1;
    if (fixture_run(fixture, "cases.lua", text)) {
        status = run_cases(fixture->lua, arguments[1], text);
    } else {
        fprintf(stderr, "%s\n", fixture->fault.text);
    }
    fixture_close(&opened);
    free(text);
    return status;
}
