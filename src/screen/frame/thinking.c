#include "screen/frame/thinking.h"

#include "screen/actions/perform.h"
#include "screen/frame/frame.h"
#include "screen/hud/hud.h"
#include "screen/input/input.h"
#include "screen/view/planning.h"

enum { SIGN_DELAY = 400, SIGN_WIDTH = 180, SIGN_HEIGHT = 32, SIGN_TOP = 96 };

static bool fits_window(const View *view)
{
    int width = 0;
    int height = 0;
    SDL_QueryTexture(view->thinking.hud, NULL, NULL, &width, &height);
    return width == view->window.pixel_width && height == view->window.pixel_height;
}

/** Without a texture the frames go on, with no panels. */
static void keep_hud(View *view)
{
    Thinking *thinking = &view->thinking;
    SDL_Renderer *renderer = view->window.renderer;
    if (!fits_window(view)) {
        thinking_forget(thinking);
        thinking->hud = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                          view->window.pixel_width, view->window.pixel_height);
        // What is blended onto a clear target is multiplied by its alpha already. The software renderer
        // refuses the second mode.
        SDL_SetTextureBlendMode(thinking->hud, SDL_BLENDMODE_BLEND);
        SDL_SetTextureBlendMode(
            thinking->hud,
            SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                       SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                       SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD));
    }
    if (thinking->hud && SDL_SetRenderTarget(renderer, thinking->hud) == 0) {
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 0);
        SDL_RenderClear(renderer);
        hud_catch_up(view);
        view_plan(view);
        ui_begin(&view->ui);
        hud_draw(view);
        SDL_SetRenderTarget(renderer, NULL);
    }
}

static void begin(void *context)
{
    View *view = context;
    Thinking *thinking = &view->thinking;
    if (!thinking->hud_is_fresh) {
        thinking->hud_is_fresh = true;
        keep_hud(view);
        thinking->began = thinking->last_frame = thinking->resumed = SDL_GetTicks64();
    }
}

static bool is_due(void *context)
{
    const Thinking *thinking = &((const View *)context)->thinking;
    return SDL_GetTicks64() - thinking->resumed >= (Uint64)thinking->slice;
}

static bool run_frame(void *context)
{
    View *view = context;
    Session *session = &view->session;
    Thinking *thinking = &view->thinking;
    Uint64 now = SDL_GetTicks64();
    int elapsed = (int)(now - thinking->last_frame);
    view->hud_stale |= thinking->last_frame - thinking->began < SIGN_DELAY;
    thinking->last_frame = now;
    session->broken |= !scene_advance(session->scene, elapsed, &session->fault) ||
                       !input_take(view, elapsed, &session->fault) || !view_draw(view, &session->fault);
    thinking->resumed = SDL_GetTicks64();
    return !session->broken && !thinking->deferred.kind;
}

Patience thinking_patience(View *view)
{
    return (Patience){begin, {view, is_due, run_frame}};
}

void thinking_draw(View *view)
{
    const Thinking *thinking = &view->thinking;
    if (thinking->hud) {
        SDL_RenderCopy(view->window.renderer, thinking->hud, NULL, NULL);
    }
    // Under fog, a sign would tell of a hidden unit's turn.
    if (thinking->last_frame - thinking->began >= SIGN_DELAY && !scene_fog_team(view->session.scene)) {
        Rect sign = {(view->window.width - SIGN_WIDTH) / 2, SIGN_TOP, SIGN_WIDTH, SIGN_HEIGHT};
        ui_panel(&view->ui, sign);
        ui_text_centred(&view->ui, sign, (Style){FONT_BODY, INK_GOLD, SIGN_WIDTH - UI_PAD, 1},
                        tr("Thinking…"));
    }
}

bool thinking_finish(View *view)
{
    Action action = view->thinking.deferred;
    view->hud_stale |= view->thinking.hud_is_fresh;
    view->thinking.deferred = action_of(ACTION_NONE, 0);
    view->thinking.hud_is_fresh = view->session.interrupted = false;
    if (action.kind && !view->session.broken) {
        perform_action(view, action);
    }
    return action.kind != ACTION_NONE;
}
