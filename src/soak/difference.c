#include "soak/difference.h"

#include "content/json.h"
#include "game/snapshot.h"

static void append_value(const json_t *json, Fault *fault)
{
    char *text = json ? json_to_text(json, JSON_ENCODE_ANY | JSON_COMPACT) : NULL;
    fault_append(fault, "%.200s", text ? text : "nothing");
    free(text);
}

static const char *key_that_differs(json_t *a, json_t *b)
{
    for (void *at = json_object_iter(a); at; at = json_object_iter_next(a, at)) {
        if (!json_equal(json_object_iter_value(at), json_object_get(b, json_object_iter_key(at)))) {
            return json_object_iter_key(at);
        }
    }
    return NULL;
}

static void append_difference(json_t *original, json_t *copy, Fault *fault)
{
    if (json_is_object(original) && json_is_object(copy)) {
        const char *key = key_that_differs(original, copy);
        key = key ? key : key_that_differs(copy, original);
        fault_append(fault, ".%s", key);
        append_difference(json_object_get(original, key), json_object_get(copy, key), fault);
    } else if (json_is_array(original) && json_is_array(copy)) {
        size_t index = 0;
        while (json_equal(json_array_get(original, index), json_array_get(copy, index))) {
            index++;
        }
        fault_append(fault, "[%zu]", index);
        append_difference(json_array_get(original, index), json_array_get(copy, index), fault);
    } else {
        fault_append(fault, " is ");
        append_value(copy, fault);
        fault_append(fault, " in place of ");
        append_value(original, fault);
    }
}

bool games_explain_difference(const Game *original, const Game *copy, Fault *fault)
{
    Fault unused;
    json_t *wanted = snapshot_write(original, &unused);
    json_t *found = snapshot_write(copy, &unused);
    if (wanted && found && !json_equal(wanted, found)) {
        fault_append(fault, "; state");
        append_difference(wanted, found, fault);
    }
    json_decref(wanted);
    json_decref(found);
    return false;
}
