/** Copying and pasting, of things and of the ground. */
#include "edit/arrange.h"

static Site site_in(TiledArea area, size_t index)
{
    int cell = (int)(index / GRID_MAX_STOREYS);
    return (Site){area.x + cell % area.width, area.y + cell / area.width, (int)(index % GRID_MAX_STOREYS)};
}

static size_t site_count(TiledArea area)
{
    return (size_t)area.width * (size_t)area.height * GRID_MAX_STOREYS;
}

bool area_copy(const Document *document, TiledArea area, Clipboard *clipboard)
{
    clipboard->width = area.width;
    clipboard->height = area.height;
    clipboard->stacks.count = 0;
    if (!VEC_RESERVE(&clipboard->stacks, site_count(area))) {
        return false;
    }
    for (size_t i = 0; i < site_count(area); i++) {
        clipboard->stacks.items[clipboard->stacks.count++] = ground_at(document, site_in(area, i));
    }
    return true;
}

void area_paste(Document *document, const Clipboard *clipboard, TiledCell corner)
{
    TiledArea area = {corner.x, corner.y, clipboard->width, clipboard->height};
    for (size_t i = 0; i < clipboard->stacks.count; i++) {
        ground_put_stack(document, site_in(area, i), &clipboard->stacks.items[i]);
    }
}

void area_clear(Document *document, TiledArea area)
{
    int lowest = GRID_MAX_Z;
    for (size_t i = 0; i < site_count(area); i += GRID_MAX_STOREYS) {
        Stack stack = ground_at(document, site_in(area, i));
        lowest = stack.ground ? int_min(lowest, stack.z) : lowest;
    }
    for (size_t i = 0; i < site_count(area); i++) {
        Site site = site_in(area, i);
        if (site.storey) {
            ground_remove(document, site);
        } else {
            ground_strip(document, site);
            ground_set_height(document, site, lowest);
        }
    }
}

static bool copy_objects(const Workshop *workshop, TiledArea bounds, json_t *objects)
{
    bool copied = objects != NULL;
    for (size_t i = 0; copied && i < workshop->chosen.keys.count; i++) {
        const Thing *thing = things_find(&workshop->things, workshop->chosen.keys.items[i]);
        bool names_floor = map_object_names_floor(thing->object);
        json_t *entry =
            json_pack("{so si si si si si sb si}", "element",
                      json_deep_copy(object_of(workshop, thing).element), "from_x", bounds.x, "from_y",
                      bounds.y, "x", thing->area.x, "y", thing->area.y, "z", thing->z, "keeps_name",
                      thing->kind == THING_TRIGGER, "storey", names_floor ? thing->object->marks.storey : -1);
        copied = json_array_append_new(objects, entry) == 0;
    }
    return copied;
}

bool arrange_copy(Workshop *workshop, Fault *fault)
{
    Clipboard *clipboard = &workshop->clipboard;
    TiledArea bounds = workshop_chosen_bounds(workshop);
    if (!bounds.width) {
        return true;
    }
    // Props that are tiles are objects only for as long as it takes to copy them.
    Chosen before = {0};
    bool copied = true;
    for (size_t i = 0; copied && i < workshop->chosen.keys.count; i++) {
        copied = VEC_PUSH(&before.keys, workshop->chosen.keys.items[i]) || fault_out_of_memory(fault);
    }
    if (copied && objects_prepare(workshop, fault)) {
        json_decref(clipboard->objects);
        clipboard->objects = json_array();
        copied = (copy_objects(workshop, bounds, clipboard->objects) &&
                  area_copy(&workshop->document, workshop->chosen.area, clipboard)) ||
                 fault_out_of_memory(fault);
        clipboard->width = copied ? bounds.width : 0;
        clipboard->height = bounds.height;
        before.area = workshop->chosen.area;
        Chosen converted = workshop->chosen;
        workshop->chosen = before;
        before = converted;
        copied = workshop_go(workshop, 0, fault) && copied;
    } else {
        copied = false;
    }
    VEC_FREE(&before.keys);
    return copied;
}

static int entry_number(const json_t *entry, const char *key)
{
    return (int)json_integer_value(json_object_get(entry, key));
}

static void paste_object(Workshop *workshop, const json_t *entry, TiledCell corner)
{
    Document *document = &workshop->document;
    Tree *tree = &document->tree;
    Element *object = document_add_object(document, json_object_get(entry, "element"));
    TiledCell by = {corner.x - entry_number(entry, "from_x"), corner.y - entry_number(entry, "from_y")};
    object_move(document, object, (TiledPoint){by.x, by.y});
    int z = 0;
    int storey = ground_storey_near(document, entry_number(entry, "x") + by.x,
                                    entry_number(entry, "y") + by.y, entry_number(entry, "z"), &z);
    if (entry_number(entry, "storey") >= 0 && storey >= 0) {
        tree_set_int_property(tree, object, "floor", storey);
    }
    const char *name = tree_text(tree, object, "name");
    if (name && !json_is_true(json_object_get(entry, "keeps_name"))) {
        object_name_anew(workshop, object, name);
    }
    tree_need_memory(tree, VEC_PUSH(&workshop->chosen.keys, document->last_object_id));
}

bool arrange_paste(Workshop *workshop, TiledCell corner, Fault *fault)
{
    const Clipboard *clipboard = &workshop->clipboard;
    const Grid *grid = &workshop->document.map.grid;
    if (!clipboard->width) {
        return true;
    }
    corner.x = int_max(0, int_min(corner.x, grid->width - clipboard->width));
    corner.y = int_max(0, int_min(corner.y, grid->height - clipboard->height));
    workshop_choose_nothing(workshop);
    area_paste(&workshop->document, clipboard, corner);
    for (size_t i = 0; i < json_array_size(clipboard->objects); i++) {
        paste_object(workshop, json_array_get(clipboard->objects, i), corner);
    }
    bool pasted = objects_show(workshop, fault);
    return pasted && (!clipboard->stacks.count ||
                      workshop_choose_area(
                          workshop, (TiledArea){corner.x, corner.y, clipboard->width, clipboard->height}) ||
                      fault_out_of_memory(fault));
}
