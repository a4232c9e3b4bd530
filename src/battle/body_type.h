/** Bodies as mods define and place them, and as events tell of them. */
#pragma once

#include "battle/rules.h"
#include "physics/body.h"

enum { MAX_BODIES = 1024 };

typedef struct BodyType {
    Def def;
    Matter matter; /**< What `centres` also fills the floor that it rests over. */
    const char *model;
    HookId hit, rest, removed;
} BodyType;

typedef struct BodyPlacement {
    Origin origin;
    const BodyType *type;
    const char *name; /**< NULL to number it after its type. */
    Place at;
} BodyPlacement;

/** The Body.tag of a body in a battle. */
typedef struct BodyTag {
    const BodyType *type;
    const char *name; /**< Unique among the battle's bodies. */
} BodyTag;

static inline const BodyTag *body_tag(const Body *body)
{
    return body->tag;
}

/** Where a body's centre is at each tick. All the tracks of one run start together. */
typedef LIST(Fix3) Track;

typedef struct BodyNews {
    Fix3 at;
    Track track;       /**< Of EVENT_BODY_MOVED. Empty for a ride on the platform that moves next. */
    Struck surface;    /**< Of EVENT_BODY_HIT. */
    const char *other; /**< Likewise: the name of the body that it hit, or NULL. */
} BodyNews;
