/** Works a sheet's animations out to clips. */
#include "script/sheets/sheets.h"

#include "base/numbers.h"
#include "script/api/misspelling.h"

enum { USUAL_FRAME_TIME = 120, USUAL_STRIKE_PERCENT = 55 };

/** Where one direction of an animation lies. */
typedef struct Run {
    Cell first;
    int count; /**< Unless the animation lists its frames. */
    int play;
} Run;

/** Which of `count` frames is shown at a step. Neither end of a ping-pong shows twice. */
static int frame_at_step(Play play, int step, int count)
{
    int frame = step < count ? step : 2 * (count - 1) - step;
    return play == PLAY_REVERSE || play == PLAY_PINGPONG_REVERSE ? count - 1 - frame : frame;
}

static int time_of(const SheetWork *work, const AnimationFields *animation, int frame, Cell cell)
{
    if (animation->time.count) {
        return animation->time.items[frame % animation->time.count];
    }
    int time =
        work->fields->time == UNSET && work->atlas ? work->atlas->times[cell.column] : work->fields->time;
    return time == UNSET ? USUAL_FRAME_TIME : time;
}

static SheetPoint anchor_of(const SheetWork *work, const AnimationFields *animation, Cell cell)
{
    SheetPoint given = animation->anchor.x != UNSET ? animation->anchor : work->fields->anchor;
    if (given.x != UNSET || work->atlas) {
        return given.x != UNSET ? given : work->atlas->anchors[cell.column];
    }
    SheetPoint size = sheet_cell_size(work, work->sources[0].file);
    return (SheetPoint){size.x / 2, size.y};
}

static bool check_counts(Reader *reader, const AnimationFields *animation, int count, int steps)
{
    if (count > MOST_CLIP_FRAMES) {
        return reader_fail(reader, "it has %d frames; the limit is %d", count, MOST_CLIP_FRAMES);
    }
    if (animation->time.count > 1 && animation->time.count != count) {
        return reader_fail_at(reader, "time", "there are %d times for %d frames", animation->time.count,
                              count);
    }
    return animation->strike == UNSET || animation->strike < steps ||
           reader_fail_at(reader, "strike", "it plays only frames 0 to %d", steps - 1);
}

static bool make_clip(SheetWork *work, Pose pose, Direction direction, Run run)
{
    const AnimationFields *animation = &work->fields->animations[pose];
    int count = animation->frames.count ? animation->frames.count : run.count;
    Play play = (Play)(animation->play != UNSET ? animation->play : run.play);
    int steps = play >= PLAY_PINGPONG && count > 1 ? 2 * count - 1 - art_pose_loops(pose) : count;
    if (!check_counts(work->reader, animation, count, steps)) {
        return false;
    }
    SheetFrame *frames = reader_alloc(work->reader, steps, sizeof *frames);
    int end = 0;
    int strike = 0;
    for (int step = 0; step < steps; step++) {
        int frame = frame_at_step(play, step, count);
        Cell cell = run.first;
        cell.column += animation->frames.count ? animation->frames.items[frame] : frame;
        const SheetCut *cuts = sheet_cut(work, cell);
        if (!cuts) {
            return false;
        }
        strike = step == animation->strike ? end : strike;
        end += time_of(work, animation, frame, cell);
        frames[step] = (SheetFrame){cuts, anchor_of(work, animation, cell), end};
    }
    strike = animation->strike != UNSET ? strike : (int)((int64_t)end * USUAL_STRIKE_PERCENT / 100);
    work->sheet->clips[pose][direction] = (Clip){frames, steps, strike, direction, false};
    return true;
}

static int direction_count(const SheetWork *work, const AnimationFields *animation)
{
    return animation->directions.count ? animation->directions.count
                                       : int_max(1, work->fields->directions.count);
}

static Direction direction_at(const SheetWork *work, const AnimationFields *animation, int position)
{
    const IntList *listed = animation->directions.count ? &animation->directions : &work->fields->directions;
    return listed->count ? listed->items[position] : DIRECTION_DOWN;
}

static int or_zero(int number)
{
    return number == UNSET ? 0 : number;
}

/** The directions follow each other by rows, or within `span` frames of an export. */
static bool make_run_of_directions(SheetWork *work, Pose pose, Run run, int span)
{
    const AnimationFields *animation = &work->fields->animations[pose];
    int directions = direction_count(work, animation);
    int stride =
        animation->stride == UNSET && work->atlas ? int_max(1, span / directions) : animation->stride;
    run.first.wraps = stride != UNSET || directions == 1;
    run.count = int_max(1, stride != UNSET ? stride : span);
    bool sound = true;
    for (int i = 0; sound && i < directions; i++) {
        sound = make_clip(work, pose, direction_at(work, animation, i), run);
        *(stride != UNSET ? &run.first.column : &run.first.row) += stride != UNSET ? stride : 1;
    }
    return sound;
}

static bool make_by_position(SheetWork *work, Pose pose)
{
    const AnimationFields *animation = &work->fields->animations[pose];
    if (work->atlas && animation->row != UNSET) {
        return reader_fail_at(work->reader, "row",
                              "an export has no rows; give a `tag`, or a `column` and `frames`");
    }
    Run run = {.first = {or_zero(animation->row), or_zero(animation->column), false}};
    int end = work->atlas ? work->atlas->frame_count : sheet_columns(work, work->sources[0].file);
    int listed = animation->frames.count * direction_count(work, animation);
    return make_run_of_directions(work, pose, run, work->atlas && listed ? listed : end - run.first.column);
}

static bool make_by_tags(SheetWork *work, Pose pose, const char *name)
{
    const AnimationFields *animation = &work->fields->animations[pose];
    NearestName nearest = nearest_name_to(name);
    for (Direction direction = -1; direction < DIRECTION_COUNT; direction++) {
        for (int i = 0; i < work->atlas->tags.count; i++) {
            const Tag *tag = &work->atlas->tags.items[i];
            Run run = {{0, tag->from + or_zero(animation->column), true}, tag->to - tag->from + 1, tag->play};
            run.count = int_max(1, run.count - or_zero(animation->column));
            if (sheet_tag_matches(tag->name, name, direction < 0 ? UNSET : direction) &&
                !(direction < 0 ? make_run_of_directions(work, pose, run, run.count)
                                : make_clip(work, pose, direction, run))) {
                return false;
            }
        }
    }
    if (!animation->given || sheet_has_pose(work->sheet, pose)) {
        return true;
    }
    if (!animation->tag &&
        (animation->frames.count || animation->column != UNSET || animation->row != UNSET)) {
        return make_by_position(work, pose);
    }
    for (int i = 0; i < work->atlas->tags.count; i++) {
        nearest_name_offer(&nearest, work->atlas->tags.items[i].name);
    }
    return reader_fail_near(work->reader, &nearest, "the export has no tag \"%s\"", name);
}

/** `whole` has it take all the frames that there are, for a sheet that names no animation. */
static bool make_pose(SheetWork *work, Pose pose, bool whole, bool *images_sound)
{
    const AnimationFields *animation = &work->fields->animations[pose];
    const char *name = animation->tag ? animation->tag : art_pose_name(pose);
    if (!animation->given && !work->atlas && !whole) {
        return true;
    }
    Trail steps[2];
    const Trail *outer = trail_enter(work->reader, &steps[0], "animations", 0);
    trail_enter(work->reader, &steps[1], art_pose_name(pose), 0);
    *images_sound = sheet_open_images(work, name);
    bool sound = *images_sound &&
                 (work->atlas && !whole ? make_by_tags(work, pose, name) : make_by_position(work, pose));
    work->reader->trail = outer;
    return sound;
}

/** A sheet with no idle animation stands in the first frame of the first that it has. */
static bool borrow_idle(Sheet *sheet)
{
    for (Pose pose = 0; pose < POSE_COUNT && !sheet_has_pose(sheet, POSE_IDLE); pose++) {
        for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
            Clip *idle = &sheet->clips[POSE_IDLE][direction];
            *idle = sheet->clips[pose][direction];
            idle->count = int_min(idle->count, 1);
        }
    }
    return sheet_has_pose(sheet, POSE_IDLE);
}

static void mirror_clips(Clip *clips)
{
    for (Direction direction = 1; direction < DIRECTION_COUNT; direction++) {
        if (!clips[direction].count) {
            clips[direction] = clips[DIRECTION_COUNT - direction];
            clips[direction].mirrored = true;
        }
    }
}

static bool check_layers_have_frames(const SheetWork *work)
{
    bool sound = true;
    for (int i = 0; i < work->sheet->layer_count; i++) {
        Trail steps[3];
        const Trail *outer = sheet_enter_image(work, i, steps);
        sound &= work->sources[i].has_frames ||
                 reader_fail(work->reader, "there is no file %s for any animation", work->sources[i].image);
        work->reader->trail = outer;
    }
    return sound;
}

bool sheet_make_clips(SheetWork *work)
{
    bool sound = true;
    bool images_sound = true;
    for (Pose pose = 0; images_sound && pose < POSE_COUNT; pose++) {
        sound &= make_pose(work, pose, false, &images_sound);
    }
    sound = sound && (borrow_idle(work->sheet) || make_pose(work, POSE_IDLE, true, &images_sound));
    for (Pose pose = 0; work->fields->mirror && pose < POSE_COUNT; pose++) {
        mirror_clips(work->sheet->clips[pose]);
    }
    return sound && check_layers_have_frames(work);
}
