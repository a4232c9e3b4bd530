#include "art/model.h"

const char *const POSE_NAMES[POSE_COUNT + 1] = {
    [POSE_IDLE] = "idle",   [POSE_WALK] = "walk", [POSE_JUMP] = "jump",     [POSE_SPREAD] = "spread",
    [POSE_HOVER] = "hover", [POSE_FLY] = "fly",   [POSE_ATTACK] = "attack", [POSE_SHOOT] = "shoot",
    [POSE_CAST] = "cast",   [POSE_HURT] = "hurt", [POSE_FALL] = "fall",     [POSE_OPEN] = "open",
};

static const struct {
    int frames;
    bool loops;
    Pose stand_in;
} TIMING[POSE_COUNT] = {
    [POSE_IDLE] = {4, true, POSE_IDLE},    [POSE_WALK] = {8, true, POSE_IDLE},
    [POSE_JUMP] = {5, false, POSE_WALK},   [POSE_SPREAD] = {4, false, POSE_IDLE},
    [POSE_HOVER] = {6, true, POSE_FLY},    [POSE_FLY] = {6, true, POSE_IDLE},
    [POSE_ATTACK] = {5, false, POSE_IDLE}, [POSE_SHOOT] = {5, false, POSE_IDLE},
    [POSE_CAST] = {5, false, POSE_IDLE},   [POSE_HURT] = {3, false, POSE_IDLE},
    [POSE_FALL] = {5, false, POSE_IDLE},   [POSE_OPEN] = {8, false, POSE_IDLE},
};

int art_frame_count(Pose pose)
{
    return TIMING[pose].frames;
}

bool art_pose_loops(Pose pose)
{
    return TIMING[pose].loops;
}

const char *art_pose_name(Pose pose)
{
    return POSE_NAMES[pose];
}

Pose art_pose_stand_in(Pose pose)
{
    return TIMING[pose].stand_in;
}

static Vec3 track_value(Track track, Stance stance)
{
    int open_end = !TIMING[stance.pose].loops;
    int spans = TIMING[stance.pose].frames - open_end;
    int progress = stance.frame * (track.count - open_end);
    int key = progress / spans;
    float share = (float)(progress % spans) / (float)spans;
    return vec3_add(vec3_times(track.keys[key], 1 - share),
                    vec3_times(track.keys[(key + 1) % track.count], share));
}

static Affine part_move(const Part *part, Stance stance)
{
    Vec3 values[CHANNEL_COUNT];
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Track track = part->tracks[stance.pose][channel];
        values[channel] = track.count ? track_value(track, stance) : part->rest[channel];
    }
    Affine move = affine_then(affine_move(vec3_times(part->pivot, -1)), affine_scale(values[CHANNEL_SCALE]));
    values[CHANNEL_TURN].z += part->glance * stance.viewer_left;
    move = affine_then(move, affine_turn(values[CHANNEL_TURN]));
    return affine_then(move, affine_move(vec3_add(part->pivot, values[CHANNEL_MOVE])));
}

void model_pose(const Model *model, Stance stance, Affine moves[MAX_PARTS])
{
    for (size_t i = 0; i < model->parts.count; i++) {
        const Part *part = &model->parts.items[i];
        moves[i] = part_move(part, stance);
        if (part->parent != NO_PART) {
            moves[i] = affine_then(moves[i], moves[part->parent]);
        }
    }
}
