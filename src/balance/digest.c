#include "balance/digest.h"

#include "balance/digest_sums.h"
#include "balance/variant.h"
#include "base/numbers.h"

#include <inttypes.h>
#include <string.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

typedef struct RowField {
    const char *name;
    json_type type;
    enum { NEEDED, NEEDED_OR_NULL, OPTIONAL, SHARED } kind; /**< A variant's rows agree on what is SHARED. */
    const char *expected;
} RowField;

static const RowField ROW_FIELDS[] = {
    {"seed", JSON_INTEGER, NEEDED, "a whole number"},
    {"level", JSON_STRING, NEEDED, "a name"},
    {"winner", JSON_STRING, NEEDED_OR_NULL, "a team's name or null"},
    {"turns", JSON_INTEGER, NEEDED, "a whole number"},
    {"actions", JSON_INTEGER, NEEDED, "a whole number"},
    {"hash", JSON_STRING, NEEDED, "a string"},
    {"variant", JSON_STRING, OPTIONAL, "a name"},
    {"mod", JSON_STRING, SHARED, "a name"},
    {"content", JSON_STRING, SHARED, "a string"},
    {"tweaks", JSON_ARRAY, SHARED, "a list"},
    {"map", JSON_OBJECT, OPTIONAL, "an object"},
    {"teams", JSON_OBJECT, OPTIONAL, "an object"},
    {"heat", JSON_OBJECT, OPTIONAL, "an object"},
};

static bool check_field(json_t *row, const RowField *field, Fault *fault)
{
    json_t *value = json_object_get(row, field->name);
    if (!value) {
        return field->kind >= OPTIONAL || fault_set(fault, "the row has no \"%s\"", field->name);
    }
    return json_typeof(value) == field->type || (field->kind == NEEDED_OR_NULL && json_is_null(value)) ||
           fault_set(fault, "\"%s\" should be %s", field->name, field->expected);
}

static bool check_count(json_t *row, const char *name, Fault *fault)
{
    json_int_t count = json_integer_value(json_object_get(row, name));
    return (count >= 0 && count <= INT_MAX) ||
           fault_set(fault, "\"%s\" should be from 0 to %d", name, INT_MAX);
}

static bool check_row(json_t *row, Fault *fault)
{
    if (!json_is_object(row)) {
        return fault_set(fault, "a row is a JSON object on a line of its own, not in a list");
    }
    for (size_t i = 0; i < COUNT_OF(ROW_FIELDS); i++) {
        if (!check_field(row, &ROW_FIELDS[i], fault)) {
            return false;
        }
    }
    return check_count(row, "turns", fault) && check_count(row, "actions", fault);
}

static const char *text_of(const json_t *row, const char *name)
{
    return json_string_value(json_object_get(row, name));
}

static const char *variant_of(const json_t *row)
{
    return text_of(row, "variant") ? text_of(row, "variant") : BASE_VARIANT;
}

static bool check_alike(const Series *series, json_t *row, Fault *fault)
{
    for (size_t i = 0; i < COUNT_OF(ROW_FIELDS); i++) {
        const char *name = ROW_FIELDS[i].name;
        json_t *ours = json_object_get(row, name);
        json_t *theirs = json_object_get(series->first_row, name);
        if (!ours != !theirs && strcmp(name, "variant") != 0) {
            return fault_set(fault, "only one of this row and the one at %s:%d has \"%s\"",
                             series->origin.file, series->origin.line, name);
        }
        if (ROW_FIELDS[i].kind == SHARED && ours && !json_equal(ours, theirs)) {
            return fault_set(
                fault,
                "variant \"%s\" has different content here than at %s:%d (see \"%s\"); to compare "
                "them, give each run of `sortie sim` its own --variant",
                series->variant, series->origin.file, series->origin.line, name);
        }
    }
    return true;
}

static bool open_map(Digest *digest, Series *series, json_t *map, Fault *fault)
{
    series->sketch = ARENA_NEW(&digest->arena, Sketch, 1);
    if (!series->sketch) {
        return fault_out_of_memory(fault);
    }
    if (!sketch_read(series->sketch, map)) {
        return fault_set(fault, "\"map\" is not as `sortie sim` writes it");
    }
    for (Heat heat = 0; heat < HEAT_KINDS; heat++) {
        series->heat[heat] = ARENA_NEW(&digest->arena, double, squares_count(&series->sketch->squares));
        if (!series->heat[heat]) {
            return fault_out_of_memory(fault);
        }
    }
    return true;
}

static Series *open_series(Digest *digest, json_t *row, Origin origin, Fault *fault)
{
    if (digest->series.count == MAX_SERIES) {
        fault_set(fault, "too many pairs of a level and a variant; the limit is %d", MAX_SERIES);
        return NULL;
    }
    Series *series = ARENA_NEW(&digest->arena, Series, 1);
    if (!series || !VEC_PUSH(&digest->series, series)) {
        fault_out_of_memory(fault);
        return NULL;
    }
    *series = (Series){.level = text_of(row, "level"),
                       .variant = variant_of(row),
                       .first_row = json_incref(row),
                       .origin = origin,
                       .by_seed = json_object(),
                       .teams = json_object()};
    json_t *map = json_object_get(row, "map");
    return !map || open_map(digest, series, map, fault) ? series : NULL;
}

static Series *series_for(Digest *digest, json_t *row, Origin origin, Fault *fault)
{
    const char *variant = variant_of(row);
    const char *level = text_of(row, "level");
    for (size_t i = 0; i < digest->series.count; i++) {
        Series *series = digest->series.items[i];
        if (strcmp(series->variant, variant) != 0) {
            continue;
        }
        if (!check_alike(series, row, fault)) {
            return NULL;
        }
        if (strcmp(series->level, level) == 0) {
            return series;
        }
    }
    return open_series(digest, row, origin, fault);
}

const Bout *series_bout(const Series *series, int64_t seed)
{
    json_t *position = json_object_getn(series->by_seed, (const char *)&seed, sizeof seed);
    return position ? &series->bouts.items[json_integer_value(position)] : NULL;
}

static bool add_bout(Series *series, Bout bout, Fault *fault)
{
    json_t *position = json_integer((json_int_t)series->bouts.count);
    return (json_object_setn_new_nocheck(series->by_seed, (const char *)&bout.seed, sizeof bout.seed,
                                         position) == 0 &&
            VEC_PUSH(&series->bouts, bout)) ||
           fault_out_of_memory(fault);
}

bool digest_add(Digest *digest, json_t *row, Origin origin, Fault *fault)
{
    Series *series = check_row(row, fault) ? series_for(digest, row, origin, fault) : NULL;
    if (!series) {
        return false;
    }
    const char *hash = text_of(row, "hash");
    Bout bout = {json_integer_value(json_object_get(row, "seed")), XXH3_64bits(hash, strlen(hash)), NULL,
                 (int)json_integer_value(json_object_get(row, "turns")), origin};
    const Bout *earlier = series_bout(series, bout.seed);
    if (earlier) {
        digest->repeats++;
        return earlier->hash == bout.hash ||
               fault_set(fault,
                         "seed %" PRId64 " of variant \"%s\" ended differently at %s:%d; were they played "
                         "by the same version of Sortie?",
                         bout.seed, series->variant, earlier->origin.file, earlier->origin.line);
    }
    const char *winner = text_of(row, "winner");
    if (winner && !(bout.winner = series_team(series, winner))) {
        return fault_out_of_memory(fault);
    }
    digest->battles++;
    series->actions += (double)json_integer_value(json_object_get(row, "actions"));
    return add_bout(series, bout, fault) && series_add_teams(series, json_object_get(row, "teams"), fault) &&
           series_add_heat(series, json_object_get(row, "heat"), fault);
}

void digest_free(Digest *digest)
{
    for (size_t i = 0; i < digest->series.count; i++) {
        Series *series = digest->series.items[i];
        json_decref(series->first_row);
        json_decref(series->by_seed);
        json_decref(series->teams);
        VEC_FREE(&series->bouts);
    }
    VEC_FREE(&digest->series);
    arena_free(&digest->arena);
}
