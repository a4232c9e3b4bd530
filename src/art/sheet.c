#include "art/sheet.h"

#include <math.h>
#include <string.h>

bool sheet_has_pose(const Sheet *sheet, Pose pose)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (sheet->clips[pose][direction].count) {
            return true;
        }
    }
    return false;
}

Pose sheet_stand_in(const Sheet *sheet, Pose pose)
{
    while (pose != POSE_IDLE && !sheet_has_pose(sheet, pose)) {
        if (pose == POSE_CAST || pose == POSE_SHOOT) {
            pose = POSE_ATTACK;
        } else {
            pose = pose == POSE_FALL ? POSE_HURT : art_pose_stand_in(pose);
        }
    }
    return pose;
}

const Clip *sheet_clip(const Sheet *sheet, Pose pose, float degrees)
{
    const Clip *clips = sheet->clips[sheet_stand_in(sheet, pose)];
    const Clip *best = NULL;
    float least = INFINITY;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        // Ties go clockwise, so that four directions tell an isometric map's four sides apart.
        float off = fabsf(remainderf(degrees + 3 - 45 * (float)direction, 360));
        if (clips[direction].count && off < least) {
            least = off;
            best = &clips[direction];
        }
    }
    return best;
}

const SheetFrame *clip_frame_at(const Clip *clip, int time)
{
    int frame = 0;
    while (frame + 1 < clip->count && clip->frames[frame].end <= time) {
        frame++;
    }
    return &clip->frames[frame];
}

uint64_t sheet_gear_bit(const Sheet *sheet, const char *item)
{
    for (int i = 0; i < sheet->item_count; i++) {
        if (strcmp(sheet->items[i], item) == 0) {
            return (uint64_t)1 << i;
        }
    }
    return 0;
}

uint32_t sheet_layers_shown(const Sheet *sheet, uint64_t gear)
{
    uint32_t shown = 0;
    for (int i = 0; i < sheet->layer_count; i++) {
        const SheetLayer *layer = &sheet->layers[i];
        shown |= (uint32_t)((!layer->with || gear & layer->with) && !(gear & layer->without)) << i;
    }
    return shown;
}
