/** What the runner's Lua is given from C. scripts/types/testing_host.lua describes each function. */
#pragma once

#include "script/host/host.h"
#include "script/testing/testing.h"

struct Testing {
    Script *script;
    int package; /**< Of the test file. */
    FileList files;
    HookId runner; /**< What the runner's first file returned. */
    HookId host;   /**< The table of the module `sortie.testing.host`. */
    HookId text;   /**< Keeps the latest text that was handed to C. */
    LIST(TestCase) cases;
    PictureJudge pictures;
    const GameBox *latest;
    bool logs_new_games;
};

/** Pushes the module's table, and starts to observe the script host. */
void testing_host_open(lua_State *lua, Testing *testing);
