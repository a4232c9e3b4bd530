#include "scene/sheets.h"

#include "scene/looks.h"
#include "scene/state.h"

#include <math.h>

enum { HOP_TIME = 210, STEP_HOP = 3, BLOW_HOP = 7 };

static const Clip *clip_for(const Scene *scene, const Sheet *sheet, Pose pose, Heading heading)
{
    return sheet_clip(sheet, pose, 45 * (float)heading + projection_angle(&scene->stage.projection));
}

static int hop_of(const Bearing *bearing)
{
    if (bearing->pose == POSE_WALK) {
        return (int)lroundf(STEP_HOP * sinf((float)M_PI * (float)(bearing->clock % HOP_TIME) / HOP_TIME));
    }
    bool strikes = bearing->pose == POSE_ATTACK || bearing->pose == POSE_SHOOT || bearing->pose == POSE_CAST;
    return strikes ? (int)lroundf(BLOW_HOP * sinf((float)M_PI * bearing->progress)) : 0;
}

const Sprite *sheets_sprite(Scene *scene, Costume costume, Bearing *bearing)
{
    Fault *fault = scene->frame.fault;
    const Sheet *sheet = art_sheet(scene->art, costume.model);
    if (!sheet) {
        return art_model(scene->art, costume, bearing->heading, bearing->pose, bearing->frame, fault);
    }
    Pose pose = sheet_stand_in(sheet, bearing->pose);
    const Clip *clip = clip_for(scene, sheet, pose, bearing->heading);
    int duration = clip_duration(clip);
    bool loops = art_pose_loops(pose) || art_pose_loops(bearing->pose);
    int time =
        loops ? (int)((uint64_t)bearing->clock % duration) : (int)(bearing->progress * (float)duration);
    const SheetFrame *frame = clip_frame_at(clip, time);
    if (loops && clip->count > 1 && scene->now + frame->end - time < scene->next_sheet_frame) {
        scene->next_sheet_frame = scene->now + frame->end - time;
    }
    bearing->bob += pose == POSE_IDLE ? hop_of(bearing) : 0;
    return art_sheet_frame(scene->art, costume, clip, frame, fault);
}

Timing sheets_timing(const Scene *scene, const Actor *actor, Pose pose, Timing usual)
{
    const Sheet *sheet = art_sheet(scene->art, actor->shown.costume.model);
    if (!sheet || art_pose_loops(sheet_stand_in(sheet, pose))) {
        return usual;
    }
    const Clip *clip = clip_for(scene, sheet, pose, 2 * (int)actor->shown.facing);
    return (Timing){clip_duration(clip), clip->strike};
}

Costume scene_unit_costume(Art *art, const Unit *unit)
{
    Costume costume = scene_costume(unit->type, unit->team);
    costume.gear = looks_gear(art_sheet(art, costume.model), unit);
    return costume;
}

void sheets_dress(Scene *scene, const Event *event)
{
    bool changes = event->kind == EVENT_EQUIP || event->kind == EVENT_UNEQUIP;
    Actor *actor = changes || event->worn.count ? scene_actor(scene, event->unit) : NULL;
    const Sheet *sheet = actor ? art_sheet(scene->art, actor->shown.costume.model) : NULL;
    if (!sheet) {
        return;
    }
    uint64_t *gear = &actor->shown.costume.gear;
    for (int i = 0; i < event->worn.count; i++) {
        *gear |= sheet_gear_bit(sheet, event->worn.items[i]->name);
    }
    uint64_t bit = changes ? sheet_gear_bit(sheet, event->def->name) : 0;
    *gear = event->kind == EVENT_EQUIP ? *gear | bit : *gear & ~bit;
    actor_measure(scene, actor);
}

bool sheets_keep_news(Arena *arena, Event *event)
{
    if (!event->worn.count) {
        return true;
    }
    const Def **kept = ARENA_NEW(arena, const Def *, event->worn.count);
    for (int i = 0; kept && i < event->worn.count; i++) {
        kept[i] = event->worn.items[i];
    }
    event->worn.items = kept;
    return kept != NULL;
}
