#include "art/model_read.h"

#include "art/paint.h"

#include <stdlib.h>
#include <string.h>

/** In tiles. */
#define LONGEST 8.0F
#define MOST_DEGREES 720.0F

enum { MAX_KEYS = 64 };

static const char *const FORM_NAMES[] = {"box", "ellipsoid", "cylinder", "spot", NULL};
static const char *const FINISH_NAMES[] = {"plain", "metal",  "glow",   "leaves",
                                           "rough", "bricks", "boards", NULL};
static const char *const SHOWING_NAMES[] = {"field", "portrait", NULL};
static const char *const CHANNEL_NAMES[] = {"turn", "move", "scale", NULL};

/** `[x, y, z]`, or one number for all three. */
static bool field_vec3(Field field, float least, float most, Vec3 *vec)
{
    if (json_is_number(field.value)) {
        bool read = field_number(field, least, most, &vec->x);
        vec->y = vec->z = vec->x;
        return read;
    }
    if (json_array_size(field.value) != 3) {
        return !field.value || field_fail(&field, "expected [x, y, z] or one number");
    }
    return field_number(field_item(&field, 0), least, most, &vec->x) &&
           field_number(field_item(&field, 1), least, most, &vec->y) &&
           field_number(field_item(&field, 2), least, most, &vec->z);
}

/** `#rrggbb`. */
static bool field_color(Field field, Color *color)
{
    const char *text = json_string_value(field.value);
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7]) {
        return !field.value || field_fail(&field, "expected a colour such as \"#80c040\"");
    }
    unsigned long hex = strtoul(text + 1, NULL, 16);
    *color = (Color)RGB(hex);
    return true;
}

typedef bool MemberReader(Model *model, const Field *member);

static bool read_members(Model *model, const Field *object, MemberReader *read)
{
    bool sound = field_is_object(object, NULL);
    for (void *at = json_object_iter(object->value); sound && at;
         at = json_object_iter_next(object->value, at)) {
        Field member = field_member(object, json_object_iter_key(at));
        sound = read(model, &member);
    }
    return sound;
}

/** The index of a member's key among the names, where it is added if it is new. -1 on a fault. */
static int declare(Model *model, const Field *member, const char **names, int limit)
{
    for (int i = 0; i < limit; i++) {
        if (!names[i] && !(names[i] = arena_copy_text(&model->arena, member->key))) {
            fault_out_of_memory(member->fault);
            return -1;
        }
        if (strcmp(names[i], member->key) == 0) {
            return i;
        }
    }
    field_fail(member->owner, "there are too many; the limit is %d", limit);
    return -1;
}

static bool read_swatch(Model *model, const Field *member)
{
    int swatch = declare(model, member, model->swatch_names, MAX_SWATCHES);
    if (swatch == TEAM_SWATCH) {
        return field_fail(member, "this colour comes from the unit's team and cannot be set");
    }
    return swatch >= 0 && field_color(*member, &model->swatches[swatch]);
}

bool read_colors(Model *model, Field colors)
{
    return read_members(model, &colors, read_swatch);
}

static bool read_channel(Field field, Channel channel, Vec3 *value)
{
    float most = channel == CHANNEL_TURN ? MOST_DEGREES : LONGEST;
    return field_vec3(field, channel == CHANNEL_SCALE ? 0 : -most, most, value);
}

static bool read_paint(const Model *model, const Field *field, Shape *shape)
{
    Field color = field_member(field, "color");
    const char *text = json_string_value(color.value);
    int finish = FINISH_PLAIN;
    int showing = SHOWN_ALWAYS;
    float tone = 100;
    bool sound = field_required(color) &&
                 (text && text[0] != '#' ? field_choice(color, "color", model->swatch_names, &shape->swatch)
                                         : field_color(color, &shape->color)) &&
                 field_choice(field_member(field, "finish"), "finish", FINISH_NAMES, &finish) &&
                 field_choice(field_member(field, "only"), "picture", SHOWING_NAMES, &showing) &&
                 field_number(field_member(field, "tone"), 0, 200, &tone);
    shape->finish = (Finish)finish;
    shape->showing = (Showing)showing;
    shape->tone = (int)tone;
    return sound;
}

static bool read_geometry(const Field *field, Shape *shape)
{
    int form = FORM_BOX;
    Vec3 at = {0};
    Vec3 half = {0};
    Vec3 turn = {0};
    bool sound = field_required(field_member(field, "form")) && field_required(field_member(field, "half")) &&
                 field_choice(field_member(field, "form"), "form", FORM_NAMES, &form) &&
                 read_channel(field_member(field, "at"), CHANNEL_MOVE, &at) &&
                 read_channel(field_member(field, "half"), CHANNEL_SCALE, &half) &&
                 read_channel(field_member(field, "turn"), CHANNEL_TURN, &turn) &&
                 field_number(field_member(field, "taper"), 0, 1, &shape->taper);
    shape->form = (Form)form;
    shape->place = affine_then(affine_then(affine_scale(half), affine_turn(turn)), affine_move(at));
    return sound;
}

static bool add_shape(Model *model, const Field *field, Shape shape)
{
    if (model->shapes.count == MAX_SHAPES) {
        return field_fail(field, "there are too many shapes; the limit is %d", MAX_SHAPES);
    }
    return VEC_PUSH(&model->shapes, shape) || fault_out_of_memory(field->fault);
}

static bool read_shape(Model *model, const Field *field, int part)
{
    static const char *const KEYS[] = {"form", "at",     "half",   "turn", "taper", "color",
                                       "tone", "finish", "mirror", "only", NULL};
    Shape shape = {.part = part, .taper = 1, .swatch = NO_SWATCH};
    if (!field_is_object(field, KEYS) || !read_geometry(field, &shape) || !read_paint(model, field, &shape) ||
        !add_shape(model, field, shape)) {
        return false;
    }
    Field mirror = field_member(field, "mirror");
    if (!mirror.value || json_is_false(mirror.value)) {
        return true;
    }
    shape.place = affine_then(shape.place, affine_scale((Vec3){-1, 1, 1}));
    return (json_is_true(mirror.value) || field_choice(mirror, "part", model->part_names, &shape.part)) &&
           add_shape(model, field, shape);
}

static bool declare_part(Model *model, const Field *member)
{
    int index = declare(model, member, model->part_names, MAX_PARTS);
    Part fresh = {.parent = NO_PART, .rest[CHANNEL_SCALE] = {1, 1, 1}};
    return index >= 0 && ((size_t)index < model->parts.count || VEC_PUSH(&model->parts, fresh) ||
                          fault_out_of_memory(member->fault));
}

static bool clear_part(Model *model, const Field *member)
{
    bool clears = false;
    int index = field_find_name(member, "part", member->key, model->part_names);
    if (!field_flag(field_member(member, "clear"), &clears)) {
        return false;
    }
    size_t kept = 0;
    for (size_t i = 0; i < model->shapes.count; i++) {
        if (!clears || model->shapes.items[i].part != index) {
            model->shapes.items[kept++] = model->shapes.items[i];
        }
    }
    model->shapes.count = kept;
    return true;
}

static bool read_joint(Model *model, const Field *member, int index)
{
    Part *part = &model->parts.items[index];
    Field parent = field_member(member, "parent");
    if (parent.value && !field_choice(parent, "part", model->part_names, &part->parent)) {
        return false;
    }
    if (part->parent >= index) {
        return field_fail(&parent, "a part must come after its parent");
    }
    bool sound = read_channel(field_member(member, "pivot"), CHANNEL_MOVE, &part->pivot) &&
                 field_number(field_member(member, "glance"), 0, 90, &part->glance);
    for (Channel channel = 0; sound && channel < CHANNEL_COUNT; channel++) {
        sound = read_channel(field_member(member, CHANNEL_NAMES[channel]), channel, &part->rest[channel]);
    }
    return sound;
}

static bool read_part(Model *model, const Field *member)
{
    static const char *const KEYS[] = {"parent", "pivot",  "glance", "turn", "move",
                                       "scale",  "shapes", "clear",  NULL};
    int index = field_find_name(member, "part", member->key, model->part_names);
    Field shapes = field_member(member, "shapes");
    bool sound = field_is_object(member, KEYS) && read_joint(model, member, index) && field_is_list(&shapes);
    for (size_t i = 0; sound && i < json_array_size(shapes.value); i++) {
        Field shape = field_item(&shapes, i);
        sound = read_shape(model, &shape, index);
    }
    return sound;
}

bool read_parts(Model *model, Field parts)
{
    return read_members(model, &parts, declare_part) && read_members(model, &parts, clear_part) &&
           read_members(model, &parts, read_part);
}

static bool read_track(Model *model, const Field *list, Channel channel, Track *track)
{
    size_t count = json_array_size(list->value);
    if (count < 1 || count > MAX_KEYS) {
        return !list->value || field_fail(list, "expected a list of 1 to %d keys", MAX_KEYS);
    }
    Vec3 *keys = ARENA_NEW(&model->arena, Vec3, count);
    bool sound = keys || fault_out_of_memory(list->fault);
    for (size_t i = 0; sound && i < count; i++) {
        sound = read_channel(field_item(list, i), channel, &keys[i]);
    }
    *track = (Track){keys, (int)count};
    return sound;
}

static bool read_part_tracks(Model *model, const Field *member)
{
    int pose = field_find_name(member, "pose", member->owner->key, POSE_NAMES);
    int part = field_find_name(member->owner, "part", member->key, model->part_names);
    bool sound = part >= 0 && field_is_object(member, CHANNEL_NAMES);
    for (Channel channel = 0; sound && channel < CHANNEL_COUNT; channel++) {
        Field list = field_member(member, CHANNEL_NAMES[channel]);
        sound = read_track(model, &list, channel, &model->parts.items[part].tracks[pose][channel]);
    }
    return sound;
}

static bool read_pose(Model *model, const Field *member)
{
    int pose = field_find_name(member->owner, "pose", member->key, POSE_NAMES);
    if (pose < 0) {
        return false;
    }
    model->has_pose[pose] = true;
    if (!json_is_string(member->value)) {
        return read_members(model, member, read_part_tracks);
    }
    int copied = field_find_name(member, "pose", json_string_value(member->value), POSE_NAMES);
    for (size_t i = 0; copied >= 0 && i < model->parts.count; i++) {
        Part *part = &model->parts.items[i];
        memmove(part->tracks[pose], part->tracks[copied], sizeof part->tracks[pose]);
    }
    return copied >= 0;
}

bool read_poses(Model *model, Field poses)
{
    return read_members(model, &poses, read_pose);
}

bool read_portrait(Model *model, Field portrait)
{
    static const char *const KEYS[] = {"at", "half", NULL};
    return field_is_object(&portrait, KEYS) &&
           read_channel(field_member(&portrait, "at"), CHANNEL_MOVE, &model->portrait_at) &&
           field_number(field_member(&portrait, "half"), 0.01F, LONGEST, &model->portrait_half);
}
