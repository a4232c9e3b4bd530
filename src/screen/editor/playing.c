#include "screen/editor/playing.h"

#include "screen/actions/stage.h"
#include "screen/editor/edits.h"
#include "screen/editor/feedback.h"
#include "screen/editor/files.h"
#include "screen/editor/preview.h"
#include "screen/frame/frame.h"

/** The game takes all events meanwhile, so this looks at them on their way. */
static int watch_events(void *context, SDL_Event *event)
{
    Editor *editor = context;
    if (event->type == SDL_KEYDOWN && event->key.keysym.sym == PLAY_KEY && !event->key.repeat) {
        editor->wants_back = true;
    }
    editor->wants_out |= event->type == SDL_QUIT;
    return 0;
}

void editor_play(Editor *editor, bool from_here)
{
    View *view = editor->view;
    const Grid *grid = &workshop_map(&editor->workshop)->grid;
    Site here = editor_here(editor);
    int z = workshop_can_edit(&editor->workshop) ? ground_at(&editor->workshop.document, here).z : 0;
    FloorId from = from_here ? grid_floor_near(grid, here.x, here.y, z) : NO_FLOOR;
    if (from_here && from == NO_FLOOR) {
        editor_notify(editor, tr("There is no ground there to start on."), true);
        return;
    }
    Fault fault;
    Script *script = NULL;
    Game *game = workshop_play(&editor->workshop, from, SDL_GetTicks(), &script, &fault);
    editor_take_scene_back(editor);
    editor->is_playing = game && stage_show(view, (Staging){script, game, DRIVER_PLAYER, true, NULL}, &fault);
    if (editor->is_playing) {
        view->input.held = (Held){0};
        editor->wants_back = editor->wants_out = false;
        SDL_AddEventWatch(watch_events, editor);
        view_notify(view, words_of(tr("%s leads back to the editor."), SDL_GetKeyName(PLAY_KEY)).text);
    } else {
        editor_lend_scene(editor);
        editor_tell(editor, tr("The level cannot be played"), "", &fault);
    }
}

void editor_play_frame(Editor *editor, int milliseconds)
{
    View *view = editor->view;
    Fault fault;
    bool sound = view_frame(view, milliseconds, &fault);
    if (sound && !view->closing && !editor->wants_back) {
        return;
    }
    SDL_DelEventWatch(watch_events, editor);
    SDL_FlushEvent(SDL_KEYDOWN);
    bool leaves = editor->wants_out && view->closing;
    editor->is_playing = view->closing = view->ui.failed = false;
    editor->held_pans = 0;
    editor->modifiers = SDL_GetModState();
    stage_clear(view, editor->workshop.script);
    SDL_StopTextInput();
    editor_lend_scene(editor);
    editor_catch_up(editor);
    if (!sound) {
        editor_tell(editor, tr("The level cannot be played"), "", &fault);
    } else if (leaves) {
        editor_leave(editor, LEAVE_IF_SAVED);
    }
}
