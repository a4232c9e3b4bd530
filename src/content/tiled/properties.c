#include "content/tiled/properties.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const TiledProperty *tiled_property(const TiledProperties *properties, const char *name)
{
    if (!properties) {
        return NULL;
    }
    for (int i = 0; i < properties->count; i++) {
        if (strcasecmp(properties->items[i].name, name) == 0) {
            return &properties->items[i];
        }
    }
    const TiledProperty *found = NULL;
    for (int i = 0; !found && i < INHERITANCE_COUNT; i++) {
        found = tiled_property(properties->inherited[i], name);
    }
    return found;
}

bool tiled_parse_number(const char *text, double *number)
{
    char *end = NULL;
    *number = strtod(text, &end);
    return end != text && end[strspn(end, " \t\r\n")] == '\0' && isfinite(*number);
}

bool tiled_parse_flag(const char *text, bool *flag)
{
    *flag = strcasecmp(text, "true") == 0 || strcmp(text, "1") == 0;
    return *flag || strcasecmp(text, "false") == 0 || strcmp(text, "0") == 0;
}

PlainName tiled_plain_name(const char *name)
{
    PlainName plain = {0};
    size_t length = 0;
    for (; name && *name && length + 1 < sizeof plain.text; name++) {
        if (!strchr(" _-", *name)) {
            plain.text[length++] = (char)tolower((unsigned char)*name);
        }
    }
    if (length > 0 && plain.text[length - 1] == 's') {
        plain.text[length - 1] = '\0';
    }
    return plain;
}
