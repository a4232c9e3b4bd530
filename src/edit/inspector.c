#include "edit/inspector.h"

#include "base/text.h"
#include "edit/arrange.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

bool rows_add(RowList *rows, RowKind kind, const char *label, const char *value, const char *fixed)
{
    Row row = {.kind = kind,
               .type = kind == ROW_NAME || kind == ROW_CLASS || kind == ROW_NEW_PROPERTY ? PROPERTY_STRING
                                                                                         : PROPERTY_FLOAT,
               .fixed = fixed};
    bool fits =
        strlen(label) < sizeof row.label && strlen(value) < sizeof row.value && !strpbrk(value, "\r\n");
    snprintf(row.label, sizeof row.label, "%s", strlen(label) < sizeof row.label ? label : "…");
    snprintf(row.value, sizeof row.value, "%s", fits ? value : "…");
    row.fixed = fits ? fixed : TEXT("Change this one in Tiled.");
    return VEC_PUSH(rows, row);
}

bool row_parse(const char *text, bool is_whole, double least, double most, double *number, Fault *fault)
{
    return (tiled_parse_number(text, number) && *number >= least && *number <= most &&
            (!is_whole || *number == floor(*number))) ||
           fault_set(fault, "give a %snumber from %g to %g, not \"%.40s\"", is_whole ? "whole " : "", least,
                     most, text);
}

static const char *member_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static const json_t *find_named(const json_t *list, const char *name)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (strcasecmp(member_text(json_array_get(list, i), "name"), name) == 0) {
            return json_array_get(list, i);
        }
    }
    return NULL;
}

static const json_t *project_type(const Workshop *workshop, const char *name)
{
    return find_named(json_object_get(workshop->project, "propertyTypes"), name);
}

static bool has_row(const RowList *rows, const char *name)
{
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->items[i].kind == ROW_PROPERTY && strcasecmp(rows->items[i].label, name) == 0) {
            return true;
        }
    }
    return false;
}

static TiledType type_of_member(const json_t *member)
{
    const char *type = member_text(member, "type");
    return strcmp(type, "bool") == 0     ? PROPERTY_BOOL
           : strcmp(type, "color") == 0  ? PROPERTY_COLOR
           : strcmp(type, "object") == 0 ? PROPERTY_OBJECT
           : strcmp(type, "int") == 0    ? PROPERTY_INT
                                         : PROPERTY_STRING;
}

/** `own` is NULL for a member of its class that it does not state. */
static bool add_property(const Workshop *workshop, const Thing *thing, const char *name,
                         const TiledProperty *own, RowList *rows)
{
    const json_t *member =
        find_named(json_object_get(project_type(workshop, THING_CLASSES[thing->kind]), "members"), name);
    const json_t *choices = project_type(workshop, member_text(member, "propertyType"));
    const char *value = thing_property(thing, name);
    bool nests = own && own->type >= PROPERTY_CLASS;
    if (!rows_add(rows, ROW_PROPERTY, name, nests ? "\n" : value ? value : "", NULL)) {
        return false;
    }
    Row *row = &rows->items[rows->count - 1];
    row->type = own ? own->type : type_of_member(member);
    row->is_default = !own;
    row->choices = json_object_get(choices, "values");
    row->takes_several = json_is_true(json_object_get(choices, "valuesAsFlags"));
    if (thing->kind == THING_TRIGGER && (strcmp(name, "run") == 0 || strcmp(name, "when") == 0)) {
        row->choices = workshop->handlers;
    }
    return true;
}

static bool add_properties(const Workshop *workshop, const Thing *thing, RowList *rows)
{
    const TiledProperties *own = &thing->object->source->properties;
    const json_t *members = json_object_get(project_type(workshop, THING_CLASSES[thing->kind]), "members");
    bool added = true;
    // In the order of the class, so that a row stays where it is when it is given a value.
    for (size_t i = 0; added && i < json_array_size(members); i++) {
        const char *name = member_text(json_array_get(members, i), "name");
        const TiledProperty *stated = tiled_property(own, name);
        added = add_property(workshop, thing, stated ? stated->name : name, stated, rows);
    }
    for (int i = 0; added && i < own->count; i++) {
        added = has_row(rows, own->items[i].name) ||
                add_property(workshop, thing, own->items[i].name, &own->items[i], rows);
    }
    return added && rows_add(rows, ROW_NEW_PROPERTY, TEXT("Add"), "", NULL);
}

static bool has_size(const Thing *thing)
{
    return thing_kind_is_region(thing->kind) || thing->kind == THING_PROP || thing->kind == THING_OTHER;
}

static const char *why_size_is_fixed(const Workshop *workshop, const Thing *thing)
{
    const TiledObject *source = thing->object ? thing->object->source : NULL;
    bool is_diamond = source && source->shape == SHAPE_POLYGON && source->point_count == SIDE_COUNT &&
                      workshop->document.map.document->orientation == TILED_STAGGERED;
    bool is_plain =
        !source || is_diamond ||
        (source->degrees == 0 &&
         (source->shape == SHAPE_RECTANGLE || source->shape == SHAPE_ELLIPSE ||
          source->shape == SHAPE_POINT || (source->shape == SHAPE_TILE && thing->kind == THING_PROP)));
    return is_plain ? NULL : TEXT("Change this one in Tiled.");
}

static bool add_number(RowList *rows, RowKind kind, const char *label, double number, const char *fixed)
{
    return rows_add(rows, kind, label, numeral_of(round(number * 100) / 100).text, fixed);
}

static bool list_thing(const Workshop *workshop, const Thing *thing, RowList *rows)
{
    const char *fixed =
        thing_is_locked(thing) ? TEXT("This is placed in Lua, so it is changed there.") : NULL;
    const char *sized = fixed ? fixed : why_size_is_fixed(workshop, thing);
    return rows_add(rows, ROW_NAME, TEXT("Name"), thing->name, fixed) &&
           rows_add(rows, ROW_CLASS, TEXT("Class"),
                    thing->object ? thing->object->source->class_name : THING_CLASSES[thing->kind], fixed) &&
           add_number(rows, ROW_X, "X", thing->spot.x, fixed) &&
           add_number(rows, ROW_Y, "Y", thing->spot.y, fixed) &&
           add_number(rows, ROW_Z, "Z", (double)thing->z + thing->shift[2], fixed) &&
           (!has_size(thing) || (add_number(rows, ROW_WIDTH, TEXT("Width"), thing->area.width, sized) &&
                                 add_number(rows, ROW_DEPTH, TEXT("Depth"), thing->area.height, sized))) &&
           (thing->object ? add_properties(workshop, thing, rows)
                          : !thing->layer || (rows_add(rows, ROW_PROPERTY, "model", thing->model, NULL) &&
                                              rows_add(rows, ROW_NEW_PROPERTY, TEXT("Add"), "", NULL)));
}

static int area_height(const Workshop *workshop)
{
    return ground_at(&workshop->document, (Site){workshop->chosen.area.x, workshop->chosen.area.y, 0}).z;
}

bool inspector_list(const Workshop *workshop, RowList *rows)
{
    rows->count = 0;
    const Thing *thing = workshop_chosen_thing(workshop);
    TiledArea area = workshop->chosen.area;
    if (!area.width) {
        return thing ? list_thing(workshop, thing, rows) : settings_list_rows(workshop, rows);
    }
    return add_number(rows, ROW_X, "X", area.x, NULL) && add_number(rows, ROW_Y, "Y", area.y, NULL) &&
           add_number(rows, ROW_Z, "Z", area_height(workshop), NULL) &&
           add_number(rows, ROW_WIDTH, TEXT("Width"), area.width, NULL) &&
           add_number(rows, ROW_DEPTH, TEXT("Depth"), area.height, NULL);
}

static bool set_position(Workshop *workshop, RowKind kind, const char *text, Fault *fault)
{
    const Thing *thing = workshop_chosen_thing(workshop);
    const Grid *grid = &workshop->document.map.grid;
    double number = 0;
    if (kind == ROW_Z) {
        if (!row_parse(text, !thing, -GRID_MAX_Z, GRID_MAX_Z, &number, fault) ||
            !arrange_lift(workshop,
                          number - (thing ? (double)thing->z + thing->shift[2] : area_height(workshop)),
                          fault)) {
            return false;
        }
        thing = workshop_chosen_thing(workshop);
        return !thing || fabs((double)thing->z + thing->shift[2] - number) < 0.5 ||
               fault_set(fault, "cell (%d, %d) has no floor at height %g", thing->area.x, thing->area.y,
                         number);
    }
    if (!row_parse(text, !thing, thing ? -0.5 : 0,
                   (kind == ROW_X ? grid->width : grid->height) - (thing ? 0.5 : 1), &number, fault)) {
        return false;
    }
    TiledPoint from = thing ? thing->spot : (TiledPoint){workshop->chosen.area.x, workshop->chosen.area.y};
    bool snaps = number == floor(number) && (!thing || (thing->shift[0] == 0 && thing->shift[1] == 0));
    from = snaps ? (TiledPoint){floor(from.x + 0.5), floor(from.y + 0.5)} : from;
    return arrange_move(workshop,
                        kind == ROW_X ? (TiledPoint){number - from.x, 0} : (TiledPoint){0, number - from.y},
                        snaps, fault);
}

static bool set_size(Workshop *workshop, RowKind kind, const char *text, Fault *fault)
{
    Document *document = &workshop->document;
    const Thing *thing = workshop_chosen_thing(workshop);
    TiledArea area = thing ? thing->area : workshop->chosen.area;
    double number = 0;
    if (!row_parse(text, true, 1,
                   kind == ROW_WIDTH ? document->map.grid.width - area.x : document->map.grid.height - area.y,
                   &number, fault)) {
        return false;
    }
    *(kind == ROW_WIDTH ? &area.width : &area.height) = (int)number;
    if (!thing) {
        return workshop_choose_area(workshop, area) || fault_out_of_memory(fault);
    }
    Element *object = object_of(workshop, thing).element;
    TiledShape shape = thing->object->source->shape;
    if (thing->kind == THING_PROP && (shape == SHAPE_POINT || shape == SHAPE_TILE)) {
        tree_set_int_property(&document->tree, object, kind == ROW_WIDTH ? "cells_x" : "cells_y",
                              (int)number);
    } else {
        object_cover(document, object, area);
    }
    return objects_show(workshop, fault);
}

static bool suits(TiledType type, const char *text)
{
    double number = 0;
    switch (type) {
    case PROPERTY_INT:
    case PROPERTY_OBJECT:
        return row_parse(text, true, INT32_MIN, INT32_MAX, &number, &(Fault){0});
    case PROPERTY_FLOAT:
        return tiled_parse_number(text, &number);
    case PROPERTY_BOOL:
        return tiled_parse_flag(text, &(bool){false});
    case PROPERTY_COLOR:
        return text[0] == '#' && !text[1 + strspn(text + 1, "0123456789abcdefABCDEF")] &&
               (strlen(text) == strlen("#rrggbb") || strlen(text) == strlen("#aarrggbb"));
    default:
        return true;
    }
}

/** `row` is NULL for a new one. */
static bool set_property(Workshop *workshop, const Row *row, const char *name, const char *text, Fault *fault)
{
    Tree *tree = &workshop->document.tree;
    ThingKind kind = workshop_chosen_thing(workshop)->kind;
    bool keeps_type =
        row && text[0] && suits(row->type, text) && !(row->is_default && row->type == PROPERTY_STRING);
    for (size_t i = 0; i < workshop->chosen.keys.count; i++) {
        const Thing *thing = things_find(&workshop->things, workshop->chosen.keys.items[i]);
        if (thing->kind == kind && keeps_type) {
            tree_set_property(tree, object_of(workshop, thing).element, name, row->type, text);
        } else if (thing->kind == kind) {
            object_set_property(tree, object_of(workshop, thing).element, name, text[0] ? text : NULL);
        }
    }
    return objects_show(workshop, fault);
}

static bool add_new_property(Workshop *workshop, const char *text, Fault *fault)
{
    char name[ROW_LABEL_SIZE];
    size_t end = strcspn(text, "=");
    size_t length = end;
    while (length && text[length - 1] == ' ') {
        length--;
    }
    if (!text[end] || !length || length >= sizeof name) {
        return fault_set(fault, "give a name and a value, as in vars.mood = calm");
    }
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    return set_property(workshop, NULL, name, text + end + 1 + strspn(text + end + 1, " "), fault);
}

bool inspector_set(Workshop *workshop, const Row *row, const char *text, Fault *fault)
{
    if (row->kind >= ROW_MAP_WIDTH) {
        return settings_set_row(workshop, row->kind, text, fault);
    }
    if (!objects_prepare(workshop, fault)) {
        return false;
    }
    Tree *tree = &workshop->document.tree;
    switch (row->kind) {
    case ROW_NAME:
        tree_set_text(tree, object_of(workshop, workshop_chosen_thing(workshop)).element, "name", text);
        return objects_show(workshop, fault);
    case ROW_CLASS:
        object_set_class(tree, object_of(workshop, workshop_chosen_thing(workshop)).element, text);
        return objects_show(workshop, fault);
    case ROW_WIDTH:
    case ROW_DEPTH:
        return set_size(workshop, row->kind, text, fault);
    case ROW_PROPERTY:
        return set_property(workshop, row, row->label, text, fault);
    case ROW_NEW_PROPERTY:
        return add_new_property(workshop, text, fault);
    default:
        return set_position(workshop, row->kind, text, fault);
    }
}
