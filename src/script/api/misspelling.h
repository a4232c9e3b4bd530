/** Faults about a wrong name, which end with the nearest right one. */
#pragma once

#include "base/names.h"
#include "script/api/reader.h"

/** As script_raise. */
_Noreturn void script_raise_near(lua_State *lua, const NearestName *nearest, const char *format, ...)
    PRINTF_LIKE(3, 4);

/** As reader_fail. */
bool reader_fail_near(Reader *reader, const NearestName *nearest, const char *format, ...) PRINTF_LIKE(3, 4);
