#include "screen/input/console.h"

#include "screen/actions/perform.h"
#include "screen/view/workbench_state.h"

static void recall(Workbench *workbench, int step)
{
    size_t back = workbench->recalled + step;
    if (back > workbench->typed.count) {
        return;
    }
    if (workbench->recalled == 0) {
        text_field_set(&workbench->draft, workbench->field.text);
    }
    workbench->recalled = back;
    text_field_set(&workbench->field,
                   back ? workbench->typed.items[workbench->typed.count - back] : workbench->draft.text);
}

static void submit(View *view)
{
    Workbench *workbench = view->workbench;
    if (workbench->entered.text[0]) {
        text_field_insert(&workbench->entered, "\n");
    }
    if (text_field_insert(&workbench->entered, workbench->field.text)) {
        text_field_set(&workbench->field, "");
        workbench->recalled = 0;
    }
    perform_action(view, action_of(ACTION_WORKBENCH, DEED_ENTER));
}

static void cancel(View *view)
{
    Workbench *workbench = view->workbench;
    if (console_is_continuing(workbench->console)) {
        console_abandon(workbench->console);
    } else {
        perform_action(view, action_of(ACTION_WORKBENCH, DEED_CLOSE));
    }
}

/** The function keys are left to the game. */
static bool take_other_key(View *view, SDL_Keysym key)
{
    enum { PAGE_ROWS = 8 };
    Workbench *workbench = view->workbench;
    if (key.sym == SDLK_UP || key.sym == SDLK_DOWN) {
        recall(workbench, key.sym == SDLK_UP ? 1 : -1);
    } else if (key.sym == SDLK_PAGEUP || key.sym == SDLK_PAGEDOWN) {
        perform_action(
            view, control_stepped(&workbench->scroller, key.sym == SDLK_PAGEUP ? -PAGE_ROWS : PAGE_ROWS));
    } else if (key.sym == SDLK_TAB && !(key.mod & KMOD_ALT)) {
        perform_action(view, action_of(ACTION_WORKBENCH, DEED_COMPLETE));
    } else if (key_in_shortcuts(key) == SDLK_l && (key.mod & KMOD_CTRL)) {
        listing_free(&workbench->scrollback);
    }
    return key.sym < SDLK_F1 || key.sym > SDLK_F12;
}

/** On many layouts the key that opens the console types something that Lua needs. */
static bool closes_console(const View *view, SDL_Keysym key)
{
    return bindings_match(&view->ui.bindings, BIND_CONSOLE, (Key)key.scancode) &&
           (key.sym & SDLK_SCANCODE_MASK || (key.sym == SDLK_BACKQUOTE && !(key.mod & KMOD_SHIFT)));
}

bool workbench_take(View *view, const SDL_Event *event)
{
    Workbench *workbench = view->workbench;
    bool is_key = event->type == SDL_KEYDOWN;
    if (!workbench->is_open || workbench->tab != TAB_CONSOLE || view->input.rebinding.binding ||
        (is_key && closes_console(view, event->key.keysym))) {
        return false;
    }
    FieldNews news = text_field_take(&workbench->field, &view->ui, event);
    if (news == FIELD_ENTERED) {
        submit(view);
    } else if (news == FIELD_CANCELLED) {
        cancel(view);
    } else if (news == FIELD_OVERFLOWED) {
        listing_add(&workbench->scrollback, TONE_ERROR,
                    words_of(tr("The console takes at most %d bytes at a time."), TEXT_FIELD_SIZE - 1).text);
    }
    bool taken = news != FIELD_IGNORED || (is_key && take_other_key(view, event->key.keysym));
    view->hud_stale |= taken;
    return taken;
}
