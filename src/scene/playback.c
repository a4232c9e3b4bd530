/** The queue of events, and the clock that plays it. */
#include "scene/state.h"

void scene_listen(Scene *scene, SceneListener listener)
{
    scene->playback.listener = listener;
}

static void empty_queue(Playback *playback)
{
    playback->queue.count = playback->next = 0;
    arena_free(&playback->text);
}

void playback_stop(Scene *scene)
{
    Playback *playback = &scene->playback;
    empty_queue(playback);
    playback->holding = false;
    playback->curtain = CURTAIN_OPEN;
    playback->resume_at = scene->moving_until = scene->now;
}

static bool keep_text(Arena *arena, const char **text)
{
    if (!*text) {
        return true;
    }
    *text = arena_copy_text(arena, *text);
    return *text != NULL;
}

bool scene_queue(Scene *scene, const Event *events, size_t count, Fault *fault)
{
    Playback *playback = &scene->playback;
    bool passes = roaming_lets_pass(scene, events, count);
    if (!scene_is_busy(scene)) {
        empty_queue(playback);
        playback->resume_at = scene->now;
    }
    playback->scrolled &= passes;
    for (size_t i = 0; i < count; i++) {
        Event event = events[i];
        event.data = (Value){0};
        event.roaming |= passes;
        if (!keep_text(&playback->text, &event.text) || !keep_text(&playback->text, &event.speaker) ||
            !body_keep_news(&playback->text, &event) || !veil_keep_news(&playback->text, &event) ||
            !sheets_keep_news(&playback->text, &event) || !VEC_PUSH(&playback->queue, event)) {
            return fault_out_of_memory(fault);
        }
    }
    return true;
}

static bool sets_up_level(const Event *event)
{
    return event->kind == EVENT_PRESENT || event->kind == EVENT_PICKUP_PLACED ||
           event->kind == EVENT_BODY_PLACED || event->kind == EVENT_MAP_CHANGED ||
           event->kind == EVENT_DOOR_PRESENT || event->kind == EVENT_PLATFORM_PRESENT ||
           event_is_of_sight(event->kind);
}

static int move_curtain(Playback *playback, Curtain curtain)
{
    playback->curtain = curtain;
    playback->curtain_moved = playback->resume_at;
    return FADE_TIME;
}

/** Starts the next event, or the fade that comes before it. */
static bool play_next(Scene *scene, int *wait, Fault *fault)
{
    Playback *playback = &scene->playback;
    const Event *event = scene_next_event(scene);
    if (!event || (playback->curtain == CURTAIN_SHUT && !sets_up_level(event))) {
        scene_frame(scene);
        *wait = move_curtain(playback, CURTAIN_OPENING);
        return true;
    }
    if (event->kind == EVENT_LEVEL_START) {
        if (scene->stage.grid && playback->curtain != CURTAIN_CLOSING) {
            *wait = move_curtain(playback, CURTAIN_CLOSING);
            return true;
        }
        move_curtain(playback, CURTAIN_SHUT);
    }
    *wait = veil_fade_before(scene, event);
    if (*wait) {
        *wait = roaming_wait(scene, event, *wait);
        return true;
    }
    playback->next++;
    playback->holding = event->kind == EVENT_SAY;
    if (!beat_start(scene, event, wait, fault)) {
        return false;
    }
    sheets_dress(scene, event);
    *wait = effects_play(scene, event, *wait);
    scene_move_until(scene, playback->resume_at + *wait);
    *wait = roaming_wait(scene, event, *wait);
    if (playback->listener.shown) {
        playback->listener.shown(playback->listener.context, event);
    }
    return true;
}

static bool has_more(const Playback *playback)
{
    return !playback->holding &&
           (playback->next < playback->queue.count || playback->curtain == CURTAIN_SHUT);
}

void scene_move_until(Scene *scene, Time end)
{
    scene->moving_until = end > scene->moving_until ? end : scene->moving_until;
}

static bool play_until(Scene *scene, Time limit, Fault *fault)
{
    Playback *playback = &scene->playback;
    while (has_more(playback) && playback->resume_at <= limit) {
        int wait = 0;
        if (!play_next(scene, &wait, fault)) {
            return false;
        }
        playback->resume_at += wait;
        scene_move_until(scene, playback->resume_at);
        scene->changed = true;
        if (!playback->holding && !has_more(playback)) {
            effects_finish(scene);
        }
    }
    return true;
}

bool scene_advance(Scene *scene, int milliseconds, Fault *fault)
{
    milliseconds = milliseconds > 0 ? milliseconds : 0;
    scene->changed |= camera_is_gliding(&scene->camera);
    camera_advance(&scene->camera, milliseconds);
    scene->now += milliseconds;
    bool played = play_until(scene, scene->now, fault);
    scene_keep_following(scene);
    return played;
}

bool scene_skip(Scene *scene, Fault *fault)
{
    bool played = play_until(scene, INT64_MAX, fault);
    scene_move_until(scene, scene->now);
    scene->now = scene->playback.resume_at = scene->moving_until;
    camera_arrive(&scene->camera);
    scene->changed = true;
    return played;
}

bool scene_is_busy(const Scene *scene)
{
    const Playback *playback = &scene->playback;
    return playback->holding || has_more(playback) || scene->now < playback->resume_at;
}

const Event *scene_next_event(const Scene *scene)
{
    const Playback *playback = &scene->playback;
    return playback->next < playback->queue.count ? &playback->queue.items[playback->next] : NULL;
}

const Event *scene_held_line(const Scene *scene)
{
    const Playback *playback = &scene->playback;
    return playback->holding ? &playback->queue.items[playback->next - 1] : NULL;
}

void scene_release(Scene *scene)
{
    if (scene->playback.holding) {
        scene->playback.holding = false;
        scene->playback.resume_at = scene->now;
        if (!has_more(&scene->playback)) {
            effects_finish(scene);
        }
    }
}

int scene_redraw_in(const Scene *scene)
{
    bool moving = scene->drawn_at < scene->moving_until || camera_is_gliding(&scene->camera);
    if (scene->changed || moving || scene->now >= scene->next_sheet_frame || has_more(&scene->playback) ||
        scene->now / AMBIENT_TICK != scene->drawn_at / AMBIENT_TICK) {
        return 0;
    }
    Time rest = AMBIENT_TICK - scene->now % AMBIENT_TICK;
    return (int)(scene->next_sheet_frame < scene->now + rest ? scene->next_sheet_frame - scene->now : rest);
}
