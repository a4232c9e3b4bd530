#include "scene/gather.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { SPIN_FRAME_TIME = 60, DOT_SPACING = FIX_CELL * 3 / 10 };

static Spot spot_of(Fix3 point)
{
    return (Spot){(float)point.x / FIX_CELL - 0.5F, (float)point.y / FIX_CELL - 0.5F,
                  (float)point.z / FIX_STEP};
}

static bool show(Scene *scene, const BodyType *type, const char *name, Fix3 at, Fault *fault)
{
    ShownBody shown = {.type = type, .name = arena_copy_text(&scene->labels, name), .at = at};
    return (shown.name && VEC_PUSH(&scene->bodies.list, shown)) || fault_out_of_memory(fault);
}

void bodies_clear(ShownBodies *bodies)
{
    for (size_t i = 0; i < bodies->list.count; i++) {
        VEC_FREE(&bodies->list.items[i].track);
    }
    bodies->list.count = bodies->flight.count = 0;
}

bool bodies_sync(Scene *scene, const Battle *battle, Fault *fault)
{
    for (int i = 0; i < battle->bodies.count; i++) {
        const Body *body = &battle->bodies.items[i];
        if (!show(scene, body_tag(body)->type, body_tag(body)->name, body->at, fault)) {
            return false;
        }
    }
    return true;
}

bool body_keep_news(Arena *arena, Event *event)
{
    if (!event->body) {
        return true;
    }
    Track track = event->body->track;
    BodyNews *kept = ARENA_NEW(arena, BodyNews, 1);
    Fix3 *points = ARENA_NEW(arena, Fix3, track.count + 1);
    if (!kept || !points) {
        return false;
    }
    if (track.count) {
        memcpy(points, track.items, track.count * sizeof *points);
    }
    *kept =
        (BodyNews){.at = event->body->at, .track = {points, track.count}, .surface = event->body->surface};
    event->body = kept;
    return true;
}

static ShownBody *shown_named(const Scene *scene, const char *name)
{
    for (size_t i = 0; i < scene->bodies.list.count; i++) {
        if (strcmp(scene->bodies.list.items[i].name, name) == 0) {
            return &scene->bodies.list.items[i];
        }
    }
    return NULL;
}

static bool passes_in_sight(const Scene *scene, Track track)
{
    for (int i = 0; i < (int)track.count; i++) {
        if (veil_shows_spot(scene, spot_of(track.items[i]))) {
            return true;
        }
    }
    return false;
}

/** The tracks of one run start together, and the last of them waits for all. */
static int start_track(Scene *scene, ShownBody *shown, const BodyNews *news)
{
    const Playback *playback = &scene->playback;
    shown->at = news->at;
    for (shown->track.count = 0; (int)shown->track.count < news->track.count; shown->track.count++) {
        shown->track.items[shown->track.count] = news->track.items[shown->track.count];
    }
    shown->start = playback->resume_at;
    int ticks = passes_in_sight(scene, news->track) ? news->track.count - 1 : 0;
    shown->end = shown->start + ticks * 1000 / TICKS_PER_SECOND;
    if (playback->next < playback->queue.count &&
        playback->queue.items[playback->next].kind == EVENT_BODY_MOVED &&
        !recall_misses(scene, &playback->queue.items[playback->next])) {
        return 0;
    }
    int wait = 0;
    for (size_t i = 0; i < scene->bodies.list.count; i++) {
        wait = int_max(wait, int_clamp(scene->bodies.list.items[i].end - shown->start, 0, INT_MAX));
    }
    return wait;
}

bool body_is_watched(const Scene *scene, const Event *event)
{
    // One that was seen flying is not left where it was lost from sight.
    const ShownBody *shown = event->kind == EVENT_BODY_REMOVED ? shown_named(scene, event->text) : NULL;
    return (shown && shown->track.count) || scene_shows_place(scene, event->place) ||
           scene_shows_place(scene, event->from) || passes_in_sight(scene, event->body->track);
}

bool body_put(Scene *scene, const BodyType *type, const char *name, Fix3 at, Fault *fault)
{
    ShownBody *shown = shown_named(scene, name);
    if (shown && type) {
        bool rolls_there = shown->end > scene->now && !memcmp(&shown->at, &at, sizeof at);
        shown->type = type;
        shown->at = at;
        shown->end = rolls_there ? shown->end : 0;
        shown->track.count = rolls_there ? shown->track.count : 0;
    } else if (shown) {
        VEC_FREE(&shown->track);
        ShownBody *last = &scene->bodies.list.items[--scene->bodies.list.count];
        memmove(shown, shown + 1, (last - shown) * sizeof *shown);
    }
    return shown || !type || show(scene, type, name, at, fault);
}

bool body_play(Scene *scene, const Event *event, int *wait, Fault *fault)
{
    bool removes = event->kind == EVENT_BODY_REMOVED;
    bool moves = event->kind == EVENT_BODY_MOVED;
    if ((removes || moves || event->kind == EVENT_BODY_PLACED) &&
        !body_put(scene, removes ? NULL : (const BodyType *)event->def, event->text, event->body->at,
                  fault)) {
        return false;
    }
    ShownBody *shown = moves ? shown_named(scene, event->text) : NULL;
    // While the party explores, a body rolls on after the queue has been emptied.
    if (shown && !VEC_RESERVE(&shown->track, (size_t)event->body->track.count)) {
        return fault_out_of_memory(fault);
    }
    *wait = shown ? start_track(scene, shown, event->body) : *wait;
    return true;
}

bool scene_mark_flight(Scene *scene, const Tumble *flight)
{
    ShownBodies *bodies = &scene->bodies;
    scene->changed |= flight || bodies->flight.count;
    bodies->flight.count = 0;
    if (!flight) {
        return true;
    }
    const Body *thrown = &flight->bodies.items[flight->bodies.count - 1];
    const Fix3 *last = NULL;
    int32_t since_dot = 0;
    for (size_t i = 0; i < flight->beats.count; i++) {
        if (!tumble_is_flight(flight, i)) {
            continue;
        }
        const Fix3 *point = &flight->beats.items[i].contact.at;
        int32_t length = last ? fix3_length(fix3_sub(*point, *last)) : 0;
        for (since_dot += length; since_dot >= DOT_SPACING; since_dot -= DOT_SPACING) {
            float back = (float)(since_dot - DOT_SPACING) / (float)length;
            if (!VEC_PUSH(&bodies->flight, spot_between(spot_of(*point), spot_of(*last), back))) {
                return false;
            }
        }
        last = point;
    }
    return VEC_PUSH(&bodies->flight, spot_of(thrown->at));
}

float arc_bulge(const Grid *grid, FloorId from, FloorId to)
{
    ArcQuery query = battle_arc_query(NULL, from, to, ARC_USUAL_LOFT);
    float ticks = (float)arc_aim(&(Venue){.grid = grid}, &query).ticks;
    return ticks * ticks / 8 * FIX_GRAVITY / FIX_STEP;
}

static Fix3 point_now(const Scene *scene, const ShownBody *shown)
{
    if (scene->now >= shown->end) {
        return shown->at;
    }
    Time thousandths = (scene->now > shown->start ? scene->now - shown->start : 0) * TICKS_PER_SECOND;
    const Fix3 *from = &shown->track.items[thousandths / 1000];
    return fix3_add(*from, fix3_scale(fix3_sub(from[1], *from), thousandths % 1000, 1000));
}

static void add_body(Scene *scene, const ShownBody *shown)
{
    const Grid *grid = scene->stage.grid;
    const Matter *matter = &shown->type->matter;
    Fix3 point = point_now(scene, shown);
    FloorId floor = venue_floor_under(grid, point);
    Spot lag = platform_lag(scene, floor);
    Spot base = spot_of(fix3(point.x, point.y, point.z - matter->half));
    base = (Spot){base.x + lag.x, base.y + lag.y, base.z + lag.z};
    Costume costume = prop_costume(&(Prop){.model = shown->type->model});
    bool spins = scene->now < shown->end;
    if (!gather_is_near(scene, base, 2 * scene->stage.tile.width) ||
        (spins && !veil_shows_spot(scene, base))) {
        return;
    }
    const Sprite *sprite =
        art_model(scene->art, costume, 2 * SIDE_SOUTH, spins ? POSE_FLY : POSE_IDLE,
                  spins ? (int)(scene->now - shown->start) / SPIN_FRAME_TIME : 0, scene->frame.fault);
    Piece piece = {.kind = floor == NO_FLOOR || !matter->centres ? PIECE_MOTE : PIECE_LOW_PROP,
                   .floor = floor,
                   .item = gather_item(scene, sprite, base),
                   .waterline = INT_MAX};
    float top = base.z + 2.0F * (float)matter->half / FIX_STEP;
    float water = floor != NO_FLOOR && grid->floors[floor].depth ? (float)grid->floors[floor].z : -INFINITY;
    if (base.z < water) {
        // It is sorted as lying on the surface. What is wholly under shows faintly.
        piece.item.tint = top > water ? (Color){205, 220, 240, 255} : (Color){130, 175, 230, 110};
        base.z = water;
        decal_lay(scene, &scene->stencils->sprites[STENCIL_RIPPLE], base);
    } else {
        gather_shadow(scene, costume, 2 * SIDE_SOUTH, base);
    }
    float half = (float)matter->half / FIX_CELL;
    gather_add(scene, piece, box_on(base, half, half, fmaxf(top, base.z)));
}

void gather_bodies(Scene *scene)
{
    const ShownBodies *bodies = &scene->bodies;
    for (size_t i = 0; i < bodies->list.count; i++) {
        add_body(scene, &bodies->list.items[i]);
    }
    for (size_t i = 0; i < bodies->flight.count; i++) {
        Spot spot = bodies->flight.items[i];
        if (i + 1 == bodies->flight.count) {
            decal_lay(scene, &scene->stencils->sprites[STENCIL_GOAL], spot);
        } else if (gather_is_near(scene, spot, scene->stage.tile.width)) {
            gather_air_dot(scene, spot);
        }
    }
}
