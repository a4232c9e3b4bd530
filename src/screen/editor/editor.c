#include "screen/editor/editor.h"

#include "scene/preview.h"
#include "screen/actions/stage.h"
#include "screen/view/zoom.h"

#include <string.h>

/** The mod is loaded to check it once the edits have paused for this long. */
enum { CHECK_PAUSE = 250, LONGEST_REST = 60000, LEAST_WIDTH = 1120, LEAST_HEIGHT = 600, STOREY_STEPS = 6 };

void editor_notify(Editor *editor, const char *text, bool is_bad)
{
    view_notify(editor->view, text);
    editor->notice_is_bad = is_bad;
}

void editor_tell(Editor *editor, const char *title, const char *text, const Fault *details)
{
    editor->asking = ASKING_TO_READ_ON;
    editor->title = words_of("%s", title);
    editor->text = words_of("%s", text);
    editor->details = *details;
    editor->view->hud_stale = true;
}

/** A prop whose model is misspelt is left out. The check says what is wrong with it. */
static void drop_unknown_models(Editor *editor)
{
    Map *map = &editor->workshop.showing.map;
    size_t kept = 0;
    Fault fault;
    for (size_t i = 0; i < map->props.count; i++) {
        Prop prop = map->props.items[i];
        if ((kept && strcmp(prop.model, map->props.items[kept - 1].model) == 0) ||
            art_check_model(editor->art, prop.model, &fault)) {
            map->props.items[kept++] = prop;
        }
    }
    map->props.count = kept;
}

static void show_title(const Editor *editor)
{
    const Workshop *workshop = &editor->workshop;
    bool is_modified = workshop_can_edit(workshop) && document_is_modified(&workshop->document);
    Words title = words_of(tr("%s%s · Sortie editor"), is_modified ? "*" : "", workshop->level->def.name);
    if (strcmp(SDL_GetWindowTitle(editor->view->window.handle), title.text) != 0) {
        SDL_SetWindowTitle(editor->view->window.handle, title.text);
    }
}

void editor_catch_up(Editor *editor)
{
    Workshop *workshop = &editor->workshop;
    Session *session = &editor->view->session;
    Showing *showing = &workshop->showing;
    if (editor->shown_revision != workshop->revision) {
        editor->shown_revision = workshop->revision;
        editor->quiet_time = 0;
        showing->level.ambient = editor->toggles[TOGGLE_DAYLIGHT] ? 100 : workshop->level->ambient;
        showing->level.ambient_color =
            editor->toggles[TOGGLE_DAYLIGHT] ? 0xFFFFFF : workshop->level->ambient_color;
        drop_unknown_models(editor);
        session->broken |= !scene_preview(editor->scene, &showing->map, &showing->level, &session->fault);
        scene_set_debugging(editor->scene, editor->toggles[TOGGLE_OVERLAY]);
        scene_show_up_to(editor->scene, editor->toggles[TOGGLE_CUT] ? editor->storey : GRID_MAX_STOREYS);
    }
    if (!inspector_list(workshop, &editor->rows) || !swatches_catch_up(editor)) {
        session->broken = !fault_out_of_memory(&session->fault);
    }
    show_title(editor);
    editor->view->hud_stale = true;
}

const char *editor_brief(const Editor *editor, const char *message)
{
    const char *file =
        workshop_can_edit(&editor->workshop) ? editor->workshop.document.map.document->file : "";
    const char *rest =
        file[0] && strncmp(message, file, strlen(file)) == 0 ? strstr(message + strlen(file), ": ") : NULL;
    return rest ? rest + strlen(": ") : message;
}

void editor_step(Editor *editor, bool done, const Fault *fault)
{
    if (!done) {
        editor_notify(editor, editor_brief(editor, fault->text), true);
    }
    editor_catch_up(editor);
}

void editor_finish(Editor *editor, bool done, const Fault *fault)
{
    Fault later;
    if (done) {
        editor_step(editor, workshop_commit(&editor->workshop, &later), &later);
    } else {
        workshop_go(&editor->workshop, 0, &later);
        editor_step(editor, false, fault);
    }
}

void editor_lend_scene(Editor *editor)
{
    View *view = editor->view;
    view->session.scene = editor->scene;
    view->session.art = view->ui.art = editor->art;
    scene_set_viewport(editor->scene, view->window.world_width, view->window.world_height);
    view->world_stale = true;
}

void editor_take_scene_back(const Editor *editor)
{
    editor->view->session.scene = NULL;
    editor->view->session.art = NULL;
}

static void free_scene(Editor *editor)
{
    scene_free(editor->scene);
    if (editor->art) {
        art_free(editor->art);
    }
}

/** For the workshop's present script. A fault breaks the session. */
static void make_scene(Editor *editor)
{
    Session *session = &editor->view->session;
    Art *art = script_new_art(editor->workshop.script, &session->fault);
    Scene *scene = art ? scene_new(art, &session->fault) : NULL;
    free_scene(editor);
    editor->art = art;
    editor->scene = scene;
    session->broken = !scene;
    if (scene) {
        editor_lend_scene(editor);
        editor->swatches.is_fresh = false;
        editor->shown_revision = 0;
        editor_catch_up(editor);
    }
}

void editor_reload(Editor *editor)
{
    const Window *window = &editor->view->window;
    Spot middle = scene_spot_at(editor->scene, window->world_width / 2, window->world_height / 2);
    int turn = scene_projection(editor->scene)->turn;
    Fault fault;
    Script *old = workshop_reload(&editor->workshop, &fault);
    if (!old) {
        editor_notify(editor, fault.text, true);
        editor_catch_up(editor);
        return;
    }
    editor_take_scene_back(editor);
    stage_clear(editor->view, editor->workshop.script);
    make_scene(editor);
    script_free(old);
    Session *session = &editor->view->session;
    if (!session->broken) {
        session->broken = !scene_turn(editor->scene, turn, &session->fault);
        scene_look_at(editor->scene, middle.x, middle.y, false);
        Pixel at = scene_pixel_of(editor->scene, middle);
        scene_scroll(editor->scene, at.x - window->world_width / 2, at.y - window->world_height / 2);
    }
}

static void choose_new_heights(Editor *editor)
{
    const Grid *grid = &workshop_map(&editor->workshop)->grid;
    for (int storey = 1; storey < GRID_MAX_STOREYS; storey++) {
        editor->new_heights[storey] = editor->new_heights[storey - 1] + STOREY_STEPS;
        for (int cell = 0; storey < grid->storeys && cell < grid->area; cell++) {
            const Floor *floor = &grid->floors[storey * grid->area + cell];
            editor->new_heights[storey] = floor->present ? floor->z : editor->new_heights[storey];
        }
    }
}

Editor *editor_open(const char *mod, const char *level, Fault *fault)
{
    Editor *editor = calloc(1, sizeof *editor);
    if (!editor) {
        fault_out_of_memory(fault);
        return NULL;
    }
    editor->toggles[TOGGLE_SNAP] = editor->toggles[TOGGLE_BOXES] = true;
    editor->layer = -1;
    editor->typed_row = editor->open_row = NO_ROW;
    editor->view = workshop_open(&editor->workshop, mod, level, fault)
                       ? view_open_bare(editor->workshop.script, fault)
                       : NULL;
    if (editor->view) {
        editor->team = script_rules(editor->workshop.script)->player->def.index;
        choose_new_heights(editor);
        make_scene(editor);
    }
    if (!editor->view ||
        (editor->view->session.broken && !fault_set(fault, "%s", editor->view->session.fault.text))) {
        editor_close(editor);
        return NULL;
    }
    SDL_SetWindowMinimumSize(editor->view->window.handle, LEAST_WIDTH * 3 / 4, LEAST_HEIGHT * 3 / 4);
    scene_frame(editor->scene);
    return editor;
}

void editor_close(Editor *editor)
{
    if (!editor) {
        return;
    }
    if (editor->view && !editor->is_playing) {
        editor_take_scene_back(editor);
    }
    view_close(editor->view);
    free_scene(editor);
    swatches_free(&editor->swatches);
    workshop_close(&editor->workshop);
    VEC_FREE(&editor->rows);
    VEC_FREE(&editor->gesture.done);
    free(editor);
}

/** The panels need more room than the game's do, so the text grows no further than leaves it. */
static void fit_text(View *view)
{
    Window *window = &view->window;
    int fitting = (int)((float)int_min(100 * window->pixel_width / LEAST_WIDTH,
                                       100 * window->pixel_height / LEAST_HEIGHT) /
                        window->enlargement);
    window_scale_text(window, int_min(view->settings.text_scale, fitting));
}

static bool draw(Editor *editor, Fault *fault)
{
    View *view = editor->view;
    fit_text(view);
    if (!zoom_fit(view, fault)) {
        return false;
    }
    if (view->world_stale || scene_redraw_in(editor->scene) == 0) {
        const DrawList *list = scene_draw(editor->scene, fault);
        if (!list || !window_paint_world(&view->window, list, fault)) {
            return false;
        }
    } else if (!view->hud_stale) {
        return true;
    }
    view->world_stale = view->hud_stale = false;
    editor_aim(editor);
    window_show_world(&view->window);
    ui_begin(&view->ui);
    draw_outlines(editor);
    draw_tools(editor);
    draw_inspector(editor);
    draw_bars(editor);
    draw_choices(editor);
    draw_question(editor);
    bool drawn = ui_end(&view->ui, fault);
    SDL_RenderPresent(view->window.renderer);
    return drawn;
}

static bool edit_frame(Editor *editor, int milliseconds, Fault *fault)
{
    View *view = editor->view;
    view->hud_stale |= view->notice_time > 0 && view->notice_time <= milliseconds;
    view->notice_time = int_max(0, view->notice_time - milliseconds);
    audio_play_music(view->audio, "", &view->settings);
    editor->quiet_time = int_min(editor->quiet_time + milliseconds, CHECK_PAUSE);
    if (!editor->workshop.is_checked && !editor->gesture.kind && editor->quiet_time == CHECK_PAUSE) {
        workshop_check(&editor->workshop);
        editor_catch_up(editor);
    }
    if (!scene_advance(editor->scene, milliseconds, fault) ||
        !editor_take_events(editor, milliseconds, fault)) {
        return false;
    }
    return view->session.broken ? fault_set(fault, "%s", view->session.fault.text)
                                : editor->is_playing || draw(editor, fault);
}

static void rescue_work(const Editor *editor, Fault *fault)
{
    const Document *document = &editor->workshop.document;
    if (workshop_can_edit(&editor->workshop) && document_is_modified(document)) {
        Fault path;
        Fault later;
        fault_set(&path, "%s.unsaved", document->place.text);
        bool written = file_write_atomically(path.text, document->text.items, document->text.count, &later);
        fault_append(fault, written ? "\nThe map as you had changed it is in %s" : "\n%s",
                     written ? path.text : later.text);
    }
}

bool editor_frame(Editor *editor, int milliseconds, Fault *fault)
{
    if (editor->is_playing) {
        editor_play_frame(editor, milliseconds);
        return true;
    }
    bool sound = edit_frame(editor, milliseconds, fault);
    if (!sound) {
        rescue_work(editor, fault);
    }
    return sound;
}

int editor_rest(const Editor *editor)
{
    const View *view = editor->view;
    if (editor->is_playing) {
        return view_rest(view);
    }
    if (view->hud_stale || view->world_stale || editor->held_pans || audio_is_changing(view->audio)) {
        return 0;
    }
    int rest =
        int_min(editor->workshop.is_checked ? LONGEST_REST : CHECK_PAUSE, scene_redraw_in(editor->scene));
    return view->notice_time ? int_min(rest, view->notice_time) : rest;
}
