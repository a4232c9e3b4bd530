/** Keeps the HUD's state up with the game, the settings and what the player asks of it. */
#include "battle/fog.h"
#include "screen/hud/hud.h"
#include "screen/view/planning.h"

#include <stdio.h>
#include <string.h>

void hud_enter_mod(View *view)
{
    Fault fault;
    if (!ui_use_theme(&view->ui, rules_theme(script_rules(view->session.script)), &fault)) {
        fprintf(stderr, "%s\n", fault.text);
        view_notify(view, fault.text);
    }
}

void hud_forget(View *view)
{
    Hud *hud = &view->hud;
    for (size_t i = 0; i < hud->recap.panels.count; i++) {
        arena_free(&hud->recap.panels.items[i].rows.arena);
    }
    VEC_FREE(&hud->recap.panels);
    VEC_FREE(&hud->recap.units);
    arena_free(&hud->recap.arena);
    hud->recap = (Recap){0};
    hud->log_open = false;
    hud->subject_level = NULL;
    minimap_forget(&hud->minimap);
}

void hud_apply_settings(View *view)
{
    if (view->settings.text_scale != view->window.text_percent) {
        Pixel pointer = window_to_point(&view->window, view->ui.pointer);
        window_scale_text(&view->window, view->settings.text_scale);
        view->ui.pointer = window_from_point(&view->window, pointer.x, pointer.y);
        view->hud_stale = true;
    }
    if (view->settings.full_screen != view->hud.full_screen) {
        view->hud.full_screen = view->settings.full_screen;
        window_set_full_screen(&view->window, view->hud.full_screen);
    }
}

/** NULL for no items, and when memory has run out, which clears `sound`. */
static void *copy_items(Arena *arena, const void *items, int count, size_t size, bool *sound)
{
    void *copy = count ? arena_alloc(arena, count, size) : NULL;
    *sound &= copy || !count;
    return copy ? memcpy(copy, items, count * size) : NULL;
}

#define COPY_LIST(arena, list, sound)                                                                        \
    ((list).items = copy_items(arena, (list).items, (list).count, sizeof *(list).items, sound))

static bool copy_units(Recap *recap, const Battle *battle)
{
    Arena *arena = &recap->arena;
    int stats = rules_count(battle_rules(battle), DEF_STAT);
    arena_rewind(arena, (ArenaMark){0});
    recap->units.count = 0;
    bool sound = true;
    for (int i = 0; sound && i < battle->units.count; i++) {
        Unit unit = *battle->units.items[i];
        unit.base_stats = copy_items(arena, unit.base_stats, stats, sizeof *unit.base_stats, &sound);
        COPY_LIST(arena, unit.statuses, &sound);
        COPY_LIST(arena, unit.items, &sound);
        COPY_LIST(arena, unit.cooldowns, &sound);
        COPY_LIST(arena, unit.magazines, &sound);
        sound = sound && VEC_PUSH(&recap->units, unit);
    }
    return sound;
}

static bool ask_panels(Recap *recap, Game *game, const Team *viewer)
{
    const Rules *rules = game->world.rules;
    for (int i = 0; i < rules_count(rules, DEF_PANEL); i++) {
        if ((size_t)i == recap->panels.count && !VEC_PUSH(&recap->panels, (ShownPanel){0})) {
            return false;
        }
        ShownPanel *shown = &recap->panels.items[i];
        bool had_failed = shown->failed;
        shown->failed = !panel_ask(rules_def(rules, DEF_PANEL, i), game, viewer, &shown->rows, &shown->fault);
        shown->first = shown->rows.list.count ? shown->first : 0;
        if (shown->failed && !had_failed) {
            fprintf(stderr, "%s\n", shown->fault.text);
        }
    }
    return true;
}

void hud_catch_up(View *view)
{
    Session *session = &view->session;
    Recap *recap = &view->hud.recap;
    const Battle *battle = session->game->battle;
    bool is_current = recap->level == battle->level &&
                      (recap->revision == session->revision || scene_is_busy(session->scene));
    if (is_current || scene_level(session->scene) != battle->level) {
        return;
    }
    const Team *viewer = scene_fog_team(session->scene);
    const Team *before = fog_look_as(battle, viewer);
    recap->turn_count = timeline_forecast(battle, UNSET, recap->turns, MOST_TURNS_SHOWN);
    fog_look_as(battle, before);
    recap->level = battle->level;
    recap->revision = session->revision;
    recap->fog = battle->fog != NULL;
    if (recap->turn_count < 0 || !copy_units(recap, battle) || !ask_panels(recap, session->game, viewer) ||
        !view_lay_signs(view)) {
        session->broken = !fault_out_of_memory(&session->fault);
    }
    view->hud_stale = true;
}

const Unit *hud_unit(const View *view, int unit)
{
    const Recap *recap = &view->hud.recap;
    const Scene *scene = view->session.scene;
    bool is_known =
        recap->level == scene_level(scene) && scene_unit(scene, unit) && (size_t)unit < recap->units.count;
    return is_known ? &recap->units.items[unit] : NULL;
}

bool hud_perform(View *view, Action action)
{
    Hud *hud = &view->hud;
    switch (action.kind) {
    case ACTION_THREATS:
        hud->shows_threats = !hud->shows_threats;
        break;
    case ACTION_LOG:
        hud->log_open = !hud->log_open;
        hud->log_first = UNSET;
        break;
    case ACTION_LOG_SCROLL:
        hud->log_first = action.number;
        break;
    case ACTION_MINIMAP:
        hud->minimap.toggled = !hud->minimap.toggled;
        break;
    case ACTION_MINIMAP_RANGE:
        hud->minimap.whole = !hud->minimap.whole;
        break;
    case ACTION_MINIMAP_LOOK:
        minimap_look(view);
        break;
    case ACTION_PANEL_SCROLL:
        hud->recap.panels.items[action.def->index].first = action.number;
        break;
    default:
        return false;
    }
    return true;
}
