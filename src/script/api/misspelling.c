#include "script/api/misspelling.h"

PRINTF_LIKE(3, 0)
static void explain(Fault *fault, const NearestName *nearest, const char *format, va_list arguments)
{
    fault->text[0] = '\0';
    fault_append_list(fault, format, arguments);
    fault_suggest(fault, nearest);
}

void script_raise_near(lua_State *lua, const NearestName *nearest, const char *format, ...)
{
    Fault fault;
    va_list arguments;
    va_start(arguments, format);
    explain(&fault, nearest, format, arguments);
    va_end(arguments);
    script_raise_fault(lua, &fault);
}

bool reader_fail_near(Reader *reader, const NearestName *nearest, const char *format, ...)
{
    Fault fault;
    va_list arguments;
    va_start(arguments, format);
    explain(&fault, nearest, format, arguments);
    va_end(arguments);
    return reader_fail(reader, "%s", fault.text);
}
