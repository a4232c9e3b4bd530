#include "content/json_place.h"

#include <string.h>

static const char *skip_gap(const char *at)
{
    return at + strspn(at, " \t\r\n,:");
}

static const char *skip_string(const char *at)
{
    for (at++; *at != '"'; at++) {
        at += *at == '\\';
    }
    return at + 1;
}

/** From a value or a key to the next, or to the bracket that closes them. */
static const char *skip_value(const char *at)
{
    if (!strchr("\"[{", *at)) {
        return skip_gap(at + strcspn(at, ",]}"));
    }
    int depth = 0;
    do {
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at = *at == '"' ? skip_string(at) : at + 1;
    } while (depth > 0);
    return skip_gap(at);
}

const char *json_place_top(const char *text)
{
    return skip_gap(text);
}

const char *json_place_member(const char *owner, const char *key)
{
    if (*owner != '{') {
        return owner;
    }
    size_t length = strlen(key);
    for (const char *at = skip_gap(owner + 1); *at != '}'; at = skip_value(skip_value(at))) {
        if (strncmp(at + 1, key, length) == 0 && at[length + 1] == '"') {
            return skip_value(at);
        }
    }
    return owner;
}

const char *json_place_item(const char *owner, size_t index)
{
    if (*owner != '[') {
        return owner;
    }
    const char *at = skip_gap(owner + 1);
    for (size_t i = 0; i < index && *at != ']'; i++) {
        at = skip_value(at);
    }
    return *at == ']' ? owner : at;
}

int json_place_line(const char *text, const char *place)
{
    int line = 1;
    for (; text < place; text++) {
        line += *text == '\n';
    }
    return line;
}
