/** The functions of `sortie` that handlers use. */
#include "script/bind/bindings.h"

#include <string.h>

static int cache(Call *call)
{
    sandbox_push_cache(call->lua);
    return 1;
}

static int definition(Call *call)
{
    const Def *def =
        catalogue_find(&call->script->rules.catalogue, (DefKind)call->args[0].integer, call->args[1].text);
    if (!def || !def->fields) {
        return 0;
    }
    script_push_kept(call->lua, def->fields);
    return 1;
}

static int plural(Call *call)
{
    int64_t count = call->args[2].wide;
    const char *digits = lua_pushfstring(call->lua, "%I", (lua_Integer)count);
    const char *format = call->args[count == 1 ? 0 : 1].text;
    const char *place = strstr(format, "%d");
    lua_pushlstring(call->lua, format, place ? (size_t)(place - format) : strlen(format));
    lua_pushstring(call->lua, place ? digits : "");
    lua_pushstring(call->lua, place ? place + strlen("%d") : "");
    lua_concat(call->lua, 3);
    return 1;
}

const Function HELPER_FUNCTIONS[] = {
    {"plural",
     plural,
     {PARAM("one", &TEXT_TYPE), PARAM("many", &TEXT_TYPE), PARAM("count", &WIDE_TYPE)},
     &TEXT_TYPE,
     "The text that goes with the count, which takes the place of its first `%d`. "
     "[Translations](translating.md) give it all the forms of their language.",
     0},
    {"definition",
     definition,
     {PARAM("kind", WORD(DEF_KIND_NAMES)), PARAM("name", &TEXT_TYPE)},
     RESULT("table?"),
     "The fields that something was defined with, and its `name`; nil where there is none.",
     0},
    {"cache",
     cache,
     {{0}},
     RESULT("table"),
     "A scratch table that handlers may write to. It empties at each command.",
     0},
    {0},
};
