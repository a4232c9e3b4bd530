#include "screen/actions/workbench.h"

#include "screen/actions/progress.h"
#include "screen/actions/reloading.h"
#include "screen/actions/stage.h"
#include "screen/hud/hud.h"
#include "screen/view/menus.h"

static void write_to_scrollback(void *context, Tone tone, const char *text)
{
    Workbench *workbench = context;
    listing_add(&workbench->scrollback, tone, text);
    if (tone == TONE_PRINTED) {
        writer_to_terminal(false).write(stdout, tone, text);
    }
}

Workbench *workbench_new(Script *script, Fault *fault)
{
    Workbench *workbench = calloc(1, sizeof *workbench);
    if (!workbench) {
        fault_out_of_memory(fault);
        return NULL;
    }
    workbench->unit = NO_UNIT;
    workbench->field.keeps_lines = workbench->entered.keeps_lines = workbench->draft.keeps_lines = true;
    workbench->console = console_new(script, (Writer){workbench, write_to_scrollback}, fault);
    if (!workbench->console) {
        free(workbench);
        return NULL;
    }
    return workbench;
}

void workbench_free(Workbench *workbench)
{
    if (workbench) {
        console_free(workbench->console);
        watch_free(workbench->reloading.watch);
        listing_free(&workbench->scrollback);
        listing_free(&workbench->report);
        typed_lines_free(&workbench->typed);
        free(workbench);
    }
}

void workbench_follow(View *view)
{
    console_follow(view->workbench->console, view->session.script);
    view->workbench->is_report_stale = true;
    reloading_follow(view);
}

void workbench_put_away(View *view)
{
    if (view->workbench->is_open) {
        view->workbench->is_open = false;
        SDL_StopTextInput();
    }
    workbench_follow(view);
}

static void complain_once(Workbench *workbench, const Fault *fault)
{
    if (!workbench->has_complained) {
        listing_add(&workbench->scrollback, TONE_ERROR, fault->text);
    }
    workbench->has_complained = true;
}

static void greet(Workbench *workbench)
{
    Fault fault;
    workbench->has_greeted = true;
    listing_add(&workbench->scrollback, TONE_DIM,
                tr("Type Lua, such as game.active.hp. Tab completes, and :help says more."));
    if (!typed_lines_load(&workbench->typed, &fault)) {
        complain_once(workbench, &fault);
    }
}

/** The map makes way, so that what was in the middle of the window is in the middle of what is left. */
static void set_open(View *view, bool open)
{
    int shift = window_to_world(&view->window, (Pixel){0, panel_workbench_height(view) / 2}).y;
    if (open != view->workbench->is_open && scene_level(view->session.scene)) {
        scene_scroll(view->session.scene, 0, open ? -shift : shift);
    }
    view->workbench->is_open = open;
    SDL_StopTextInput();
}

static void open_tab(View *view, int tab)
{
    Workbench *workbench = view->workbench;
    set_open(view, true);
    workbench->tab = tab;
    workbench->first_row = tab == TAB_CONSOLE || tab == REPORT_EVENTS || tab == REPORT_TRIGGERS ? UNSET : 0;
    if (view->menu == MENU_PAUSE) {
        menus_close(view);
    }
    if (tab != TAB_CONSOLE) {
        workbench->latest_report = (Report)tab;
        return;
    }
    view->input.held = (Held){0};
    SDL_StartTextInput();
    if (!workbench->has_greeted) {
        greet(workbench);
    }
}

/** One command is played as any other. After several, or an undo, only the latest events are left, so it
 * jumps. */
static void show_changes(View *view, uint64_t version)
{
    Session *session = &view->session;
    const Game *game = session->game;
    if (game->version == version) {
        return;
    }
    stage_forget_picks(view);
    if (game->version == version + 1 && game->world.events.count) {
        session_conclude(session, true, TROUBLE_NONE);
    } else {
        session_sync(session);
    }
}

static void show_started(View *view, Game *game)
{
    Script *script = view->session.script;
    Fault fault;
    if (!view->menus.has_title && !view_is_trial(view)) {
        script_close_game(script, game);
        listing_add(&view->workbench->scrollback, TONE_ERROR, tr("This window is only for watching."));
    } else if (stage_show(view, (Staging){script, game, DRIVER_PLAYER, true, NULL}, &fault)) {
        progress_begin(view, false);
    } else {
        listing_add(&view->workbench->scrollback, TONE_ERROR, fault.text);
    }
}

static void enter(View *view)
{
    Workbench *workbench = view->workbench;
    Session *session = &view->session;
    const char *text = workbench->entered.text;
    Fault fault;
    writer_line(listing_writer(&workbench->scrollback), TONE_HEADING, "%s%s",
                console_prompt(workbench->console), text);
    if (!typed_lines_add(&workbench->typed, text, &fault)) {
        complain_once(workbench, &fault);
    }
    uint64_t version = session->game->version;
    bool may_write = session->driver == DRIVER_PLAYER;
    ConsoleNews news = console_enter(workbench->console, session->game, text, may_write);
    text_field_set(&workbench->entered, "");
    workbench->first_row = UNSET;
    show_changes(view, version);
    if (news.failed && !may_write) {
        listing_add(&workbench->scrollback, TONE_DIM,
                    tr("No game is being played, so the console can only read."));
    }
    if (news.started) {
        show_started(view, news.started);
    }
    if (news.quits) {
        set_open(view, false);
    }
}

static void complete(View *view)
{
    Workbench *workbench = view->workbench;
    TextField *field = &workbench->field;
    char before[TEXT_FIELD_SIZE];
    Completion completion;
    field->anchor = field->cursor;
    SDL_strlcpy(before, field->text, field->cursor + 1);
    console_complete(workbench->console, view->session.game, before, &completion);
    text_field_insert(field, completion.addition.text);
    if (completion.choices.text[0]) {
        listing_add(&workbench->scrollback, TONE_DIM, completion.choices.text);
        workbench->first_row = UNSET;
    }
}

static const Unit *inspected_unit(const View *view)
{
    const Battle *battle = view->session.game->battle;
    const Unit *unit = battle_unit(battle, view->workbench->unit);
    unit = unit ? unit : battle_unit(battle, battle->active);
    return unit ? unit : battle_unit(battle, 0);
}

static void step_unit(View *view, int step)
{
    const Unit *unit = inspected_unit(view);
    int count = view->session.game->battle->units.count;
    view->workbench->unit = unit ? (unit->index + step + count) % count : NO_UNIT;
}

static void do_deed(View *view, WorkbenchDeed deed)
{
    Workbench *workbench = view->workbench;
    workbench->is_report_stale = true;
    switch (deed) {
    case DEED_CLOSE:
        set_open(view, false);
        break;
    case DEED_ENTER:
        enter(view);
        break;
    case DEED_COMPLETE:
        complete(view);
        break;
    case DEED_PREVIOUS_UNIT:
    case DEED_NEXT_UNIT:
        step_unit(view, deed == DEED_NEXT_UNIT ? 1 : -1);
        break;
    case DEED_PROFILE:
        console_set_profiling(workbench->console, !console_is_profiling(workbench->console));
        break;
    default:
        open_tab(view, (int)deed);
    }
}

bool workbench_perform(View *view, Action action)
{
    Workbench *workbench = view->workbench;
    if (action.kind == ACTION_WORKBENCH) {
        do_deed(view, (WorkbenchDeed)action.number);
    } else if (action.kind == ACTION_WORKBENCH_SCROLL) {
        workbench->first_row = action.number >= workbench->scroller.slider.most ? UNSET : action.number;
    } else {
        return false;
    }
    view->hud_stale = true;
    return true;
}

void workbench_catch_up(View *view)
{
    Workbench *workbench = view->workbench;
    Game *game = view->session.game;
    if (!workbench->is_open || workbench->tab == TAB_CONSOLE) {
        return;
    }
    if (view->pointed != NO_UNIT && view->pointed != workbench->unit) {
        workbench->unit = view->pointed;
        workbench->is_report_stale = true;
    }
    if (workbench->is_report_stale || workbench->reported_version != game->version) {
        workbench->is_report_stale = false;
        workbench->reported_version = game->version;
        listing_free(&workbench->report);
        console_report(workbench->console, game, (Report)workbench->tab, inspected_unit(view),
                       listing_writer(&workbench->report));
        view->hud_stale = true;
    }
}
