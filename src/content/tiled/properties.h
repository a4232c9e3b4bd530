/** The custom properties of Tiled's maps, layers, tiles and objects. */
#pragma once

#include <stdbool.h>

/** Where something was written, for messages. JSON gives no line. */
typedef struct TiledPlace {
    const char *file;
    int line;
} TiledPlace;

typedef enum TiledType {
    PROPERTY_STRING,
    PROPERTY_INT,
    PROPERTY_FLOAT,
    PROPERTY_BOOL,
    PROPERTY_COLOR,
    PROPERTY_FILE,
    PROPERTY_OBJECT,
    PROPERTY_CLASS,
    PROPERTY_LIST,
} TiledType;

typedef struct TiledProperty TiledProperty;

enum { FROM_TEMPLATE, FROM_TILE, FROM_CLASS, INHERITANCE_COUNT };

typedef struct TiledProperties {
    TiledProperty *items;
    int count;
    /** Where to look next, strongest first. Any may be NULL. */
    const struct TiledProperties *inherited[INHERITANCE_COUNT];
} TiledProperties;

struct TiledProperty {
    TiledPlace place;
    const char *name;
    TiledType type;
    const char *text;        /**< The value as written; for a file, its path in the map's folder. */
    TiledProperties members; /**< Of a class, or the items of a list. */
};

/** A property, own or inherited, by its name in any letter case. NULL if there is none. */
const TiledProperty *tiled_property(const TiledProperties *properties, const char *name);

/** False when the text is not a finite number. */
bool tiled_parse_number(const char *text, double *number);

/** Takes true, false, 1 and 0. False when the text is none of them. */
bool tiled_parse_flag(const char *text, bool *flag);

typedef struct PlainName {
    char text[64];
} PlainName;

/** For matching what designers type: in small letters, without spaces or dashes, and singular. */
PlainName tiled_plain_name(const char *name);
