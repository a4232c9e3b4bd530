#include "screen/devices/bindings_json.h"

#include "base/names.h"

#include <string.h>

static const char *const DEVICE_NAMES[] = {"keys", "pad"};

static json_t *write_pair(const Key *keys)
{
    return json_pack("[ss]", key_name(keys[0]).text, key_name(keys[1]).text);
}

json_t *bindings_to_json(const Bindings *bindings)
{
    Bindings usual;
    bindings_reset(&usual);
    json_t *changes = json_object();
    for (Binding binding = 1; changes && binding < BINDING_COUNT; binding++) {
        const Key *keys = bindings->keys[binding];
        if (memcmp(keys, usual.keys[binding], sizeof usual.keys[binding]) != 0 &&
            json_object_set_new(changes, BINDING_TABLE[binding].name,
                                json_pack("{soso}", DEVICE_NAMES[0], write_pair(keys), DEVICE_NAMES[1],
                                          write_pair(keys + DEVICE_SLOTS))) != 0) {
            json_decref(changes);
            return NULL;
        }
    }
    return changes;
}

static bool read_key(const json_t *entry, int slot, Key *key, Fault *fault)
{
    const char *device = DEVICE_NAMES[slot / DEVICE_SLOTS];
    const json_t *list = json_object_get(entry, device);
    const json_t *item = json_array_get(list, slot % DEVICE_SLOTS);
    if (!json_is_object(entry) || (list && !json_is_array(list)) || (item && !json_is_string(item))) {
        return fault_set(fault, "must be an object whose `keys` and `pad` are lists of names");
    }
    if (!list) {
        return true;
    }
    const char *name = item ? json_string_value(item) : "";
    Key named = key_named(name, slot_device(slot));
    if (name[0] && !named) {
        return fault_set(fault, "has \"%s\" in its `%s`, which is no such name", name, device);
    }
    *key = named;
    return true;
}

static bool read_binding(Bindings *bindings, const char *name, const json_t *entry, Fault *fault)
{
    NearestName nearest = nearest_name_to(name);
    Binding binding = 1;
    for (; binding < BINDING_COUNT && SDL_strcasecmp(name, BINDING_TABLE[binding].name) != 0; binding++) {
        nearest_name_offer(&nearest, BINDING_TABLE[binding].name);
    }
    if (binding == BINDING_COUNT) {
        fault_set(fault, "nothing is called \"%s\"", name);
        return fault_suggest(fault, &nearest);
    }
    Key keys[SLOT_COUNT];
    memcpy(keys, bindings->keys[binding], sizeof keys);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (!read_key(entry, slot, &keys[slot], fault)) {
            return fault_prefix(fault, "\"%s\" ", name);
        }
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        bindings_take(bindings, binding, slot, keys[slot]);
    }
    return true;
}

bool bindings_from_json(Bindings *bindings, json_t *changes, Fault *fault)
{
    bindings_reset(bindings);
    bool read = true;
    const char *name;
    json_t *entry;
    json_object_foreach(changes, name, entry)
    {
        read &= read_binding(bindings, name, entry, fault);
    }
    Binding stranded = bindings_stranded(bindings);
    if (stranded) {
        bindings_reset(bindings);
        return fault_set(fault, "\"%s\" is left with no key, so the usual ones are used",
                         BINDING_TABLE[stranded].name);
    }
    return read;
}
