/** Declares kinds of particles. */
#include "scene/looks.h"
#include "script/define/define.h"

enum { LONGEST_LIFE = 4000, FASTEST = 2000, LARGEST_PARTICLE = 32 };

static bool read_spread(Reader *reader, const Type *type, int index, void *out)
{
    Span span;
    if (!SPAN_TYPE.read(reader, type, index, &span)) {
        return false;
    }
    *(Spread *)out = (Spread){span.least, span.most};
    return (span.least >= type->least && span.most <= type->most) ||
           reader_fail(reader, "must be from %d to %d", type->least, type->most);
}

#define SPREAD(low, high)                                                                                    \
    (&(const Type){.read = read_spread, .name = "integer|integer[]", .least = (low), .most = (high)})

static bool read_colors(Reader *reader, const Type *type, int index, void *out)
{
    ParticleKind *kind = out;
    AnyList colors = {0};
    if (!read_list(reader, type, index, &colors)) {
        return false;
    }
    kind->colors = colors.items;
    kind->color_count = colors.count;
    return (colors.count >= 1 && colors.count <= MOST_PARTICLE_COLORS) ||
           reader_fail(reader, "expected 1 to %d colours", MOST_PARTICLE_COLORS);
}

static const char *const SHAPE_WORDS[] = {"square", "puff", "streak", "star", "plus", NULL};

#define KIND(member, type, doc) FIELD_AT(#member, ParticlesDef, kind.member, type, doc)

const Type PARTICLES_DEF = {
    RECORD_TYPE(ParticlesDef, "sortie.ParticlesDef"),
    .doc =
        "A kind of particles. Lengths are in pixels and times in milliseconds; `{ least, most }` lets each "
        "particle differ. See [effects](effects.md).",
    .defaults = &(const ParticlesDef){.kind = {.colors = (const uint32_t[]){0xFFFFFF},
                                               .color_count = 1,
                                               .count = 12,
                                               .life = {300, 500},
                                               .size = {2, 2},
                                               .end_size = 100,
                                               .height = 50,
                                               .speed = {20, 60}}},
    .fields = FIELDS(
        FIELDS_OF(ParticlesDef, def, &DEF_FIELDS),
        FIELD_AT("colors", ParticlesDef, kind,
                 (&(const Type){.read = read_colors, .name = "string[]", .item = &COLOR_TYPE}),
                 "Each goes through these in its life. By default white."),
        KIND(shape, WORD(SHAPE_WORDS), "By default a square. A streak points the way that it flies."),
        KIND(count, INTEGER(1, MOST_PARTICLES), "By default 12."),
        KIND(over, INTEGER(0, LONGEST_LIFE), "The time over which they are born. By default all at once."),
        KIND(life, SPREAD(1, LONGEST_LIFE), "By default 300 to 500."),
        KIND(size, SPREAD(1, LARGEST_PARTICLE), "By default 2."),
        KIND(end_size, INTEGER(0, 400), "The percentage of that which they end with. By default 100."),
        KIND(radius, INTEGER(0, FASTEST), "Of the disc that they start on."),
        KIND(height, INTEGER(0, 200), "Where they start on a unit, in percent of its height. By default 50."),
        KIND(speed, SPREAD(0, FASTEST), "Outwards, in a second. By default 20 to 60."),
        KIND(rise, SPREAD(0, FASTEST), "Upwards, in a second."),
        KIND(gravity, INTEGER(-FASTEST, FASTEST), "The downward speed that they gain in a second."),
        KIND(drag, INTEGER(0, 50), "How quickly they slow down: 2 is gently, and 10 almost at once."),
        KIND(swirl, INTEGER(-FASTEST, FASTEST), "Degrees in a second around the middle."),
        KIND(lands, &BOOLEAN_TYPE, "They stop where they reach the ground."),
        KIND(fades, &BOOLEAN_TYPE, "They grow transparent towards their end.")),
};
