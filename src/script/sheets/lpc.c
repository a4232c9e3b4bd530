/** The Universal LPC layout: cells of 64 pixels, and for most animations a row each for up, left, down and
 * right. */
#include "script/sheets/sheets.h"

#include <string.h>

enum { CELL_SIDE = 64, FEET = 61 };

typedef struct LpcAnimation {
    const char *name;
    const char *file;  /**< What the generator calls its image, where each animation has one. */
    const char *cycle; /**< Columns, from `a`. */
    int row;
    int time, strike;
    bool one_way;
} LpcAnimation;

static const LpcAnimation ANIMATIONS[] = {
    {"spellcast", "spellcast", "abcdefg", 0, 90, 5, false},
    {"thrust", "thrust", "abcdefgh", 4, 65, 5, false},
    {"stand", "walk", "a", 8, 1000, UNSET, false},
    {"walk", "walk", "bcdefghi", 8, 60, UNSET, false},
    {"slash", "slash", "abcdef", 12, 75, 4, false},
    {"shoot", "shoot", "abcdefghijklm", 16, 55, 9, false},
    {"hurt", "hurt", "abcdef", 20, 80, UNSET, true},
    {"climb", "climb", "abcdef", 21, 90, UNSET, true},
    {"idle", "idle", "aab", 22, 360, UNSET, false},
    {"jump", "jump", "abcdeb", 26, 70, UNSET, false},
    {"sit", "sit", "a", 30, 1000, UNSET, false},
    {"emote", "emote", "abc", 34, 200, UNSET, false},
    {"run", "run", "abcdefgh", 38, 55, UNSET, false},
    {"combat_idle", "combat_idle", "aab", 42, 360, UNSET, false},
    {"backslash", "backslash", "abcdefhijklm", 46, 55, UNSET, false},
    {"halfslash", "halfslash", "abcdef", 50, 75, UNSET, false},
};

/** Only the first 21 rows, since many clothes and weapons are drawn in no others. */
static const char *const USUAL[POSE_COUNT] = {
    [POSE_IDLE] = "stand",  [POSE_WALK] = "walk",      [POSE_ATTACK] = "slash",
    [POSE_SHOOT] = "shoot", [POSE_CAST] = "spellcast", [POSE_FALL] = "hurt",
};

static IntList list_of(Reader *reader, const int *items, int count)
{
    return (IntList){memcpy(reader_alloc(reader, count, sizeof *items), items, count * sizeof *items), count};
}

static void fill_in(const SheetWork *work, AnimationFields *animation, const LpcAnimation *known)
{
    static const int ROWS[] = {DIRECTION_UP, DIRECTION_LEFT, DIRECTION_DOWN, DIRECTION_RIGHT};
    Reader *reader = work->reader;
    const char *image = work->sources[0].image;
    bool has_own_file = image && strstr(image, ANIMATION_MARK);
    animation->given = true;
    animation->tag = known->file;
    animation->row = animation->row != UNSET ? animation->row : has_own_file ? 0 : known->row;
    if (!animation->frames.count) {
        int count = (int)strlen(known->cycle);
        animation->frames = (IntList){reader_alloc(reader, count, sizeof(int)), count};
        for (int i = 0; i < count; i++) {
            animation->frames.items[i] = known->cycle[i] - 'a';
        }
        animation->strike = animation->strike != UNSET ? animation->strike : known->strike;
    }
    if (!animation->time.count && work->fields->time == UNSET) {
        animation->time = list_of(reader, &known->time, 1);
    }
    if (!animation->directions.count) {
        animation->directions = known->one_way ? list_of(reader, &ROWS[2], 1) : list_of(reader, ROWS, 4);
    }
}

static bool apply_to_pose(const SheetWork *work, Pose pose)
{
    AnimationFields *animation = &work->fields->animations[pose];
    const char *name = animation->tag ? animation->tag : USUAL[pose];
    if (!name && !animation->given) {
        return true;
    }
    NearestName nearest = nearest_name_to(name ? name : art_pose_name(pose));
    for (size_t i = 0; i < COUNT_OF(ANIMATIONS); i++) {
        if (sheet_tag_matches(nearest.wrong, ANIMATIONS[i].name, UNSET)) {
            fill_in(work, animation, &ANIMATIONS[i]);
            return true;
        }
        nearest_name_offer(&nearest, ANIMATIONS[i].name);
    }
    if (!name && animation->row != UNSET) {
        return true;
    }
    Fault fault;
    fault_set(&fault, "the LPC layout has no animation \"%s\"", nearest.wrong);
    fault_suggest(&fault, &nearest);
    return reader_fail_at(work->reader, art_pose_name(pose), "%s", fault.text);
}

bool sheet_apply_lpc(SheetWork *work)
{
    SheetFields *fields = work->fields;
    if (work->atlas) {
        return reader_fail_at(work->reader, "preset", "this is for images, and an export has its own layout");
    }
    fields->frame = fields->frame.x != UNSET ? fields->frame : (SheetPoint){CELL_SIDE, CELL_SIDE};
    if (fields->anchor.x == UNSET) {
        fields->anchor = (SheetPoint){fields->frame.x / 2, fields->frame.y * FEET / CELL_SIDE};
    }
    bool sound = true;
    Trail step;
    const Trail *outer = trail_enter(work->reader, &step, "animations", 0);
    for (Pose pose = 0; pose < POSE_COUNT; pose++) {
        sound &= apply_to_pose(work, pose);
    }
    work->reader->trail = outer;
    return sound;
}
