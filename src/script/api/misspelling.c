#include "script/api/misspelling.h"

#include "base/fault_arguments.h"

void script_raise_near(lua_State *lua, const NearestName *nearest, const char *format, ...)
{
    Fault fault;
    FAULT_SET_ARGUMENTS(&fault, format);
    fault_suggest(&fault, nearest);
    script_raise_fault(lua, &fault);
}

bool reader_fail_near(Reader *reader, const NearestName *nearest, const char *format, ...)
{
    Fault fault;
    FAULT_SET_ARGUMENTS(&fault, format);
    fault_suggest(&fault, nearest);
    return reader_fail(reader, "%s", fault.text);
}
