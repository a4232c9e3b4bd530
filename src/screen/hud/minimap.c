#include "base/numbers.h"
#include "screen/hud/hud.h"
#include "screen/view/cursor.h"

enum { WIDTH = 196, HEIGHT = 104, COMPACT_WIDTH = 140, COMPACT_HEIGHT = 76, PAD = 5, BUTTON = 22 };
enum { FAINT_FRAME = 40, FAINT_PICTURE = 70 };

bool minimap_is_shown(const View *view)
{
    return view->hud.minimap.toggled == view->hud.layout.compact;
}

void minimap_forget(Minimap *minimap)
{
    overview_free(&minimap->overview);
    if (minimap->texture) {
        SDL_DestroyTexture(minimap->texture);
        minimap->texture = NULL;
    }
}

void minimap_look(View *view)
{
    const Minimap *minimap = &view->hud.minimap;
    Rect rect = minimap->rect;
    Pixel at = view->ui.pointer;
    Rect way = window_pixels(&view->window, (Rect){rect.x, rect.y, at.x - rect.x, at.y - rect.y});
    Spot spot = overview_spot(&minimap->overview, (Pixel){way.width, way.height});
    scene_look_at(view->session.scene, spot.x, spot.y, true);
}

static bool paint(View *view, Fault *fault)
{
    const Session *session = &view->session;
    Minimap *minimap = &view->hud.minimap;
    const Image *picture = &minimap->overview.picture;
    Rect size = window_pixels(&view->window, minimap->rect);
    if (picture->width != size.width || picture->height != size.height) {
        minimap_forget(minimap);
        minimap->texture = SDL_CreateTexture(view->window.renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STREAMING, size.width, size.height);
    }
    OverviewOptions options = {.width = size.width,
                               .height = size.height,
                               .dot = (int)(view->window.hud_scale + 0.5F),
                               .whole = minimap->whole,
                               .revision = session->ground_revision,
                               .backdrop = ui_palette.well,
                               .frame = INK,
                               .side = session->viewer ? session->viewer : session->game->battle->home};
    return overview_draw(&minimap->overview, session->scene, options, fault) &&
           (SDL_UpdateTexture(minimap->texture, NULL, picture->pixels, size.width * (int)sizeof(Color)) ==
                0 ||
            fault_set(fault, "cannot draw the minimap: %s", SDL_GetError()));
}

/** Lets the pointer through to each unit that is under a panel. False if there is none. */
static bool open_gaps(View *view, Rect panel)
{
    bool covers = false;
    for (size_t i = 0; i < view->hud.recap.units.count; i++) {
        Rect figure = scene_unit_rect(view->session.scene, (int)i);
        Pixel from = window_from_world(&view->window, (Pixel){figure.x, figure.y});
        Pixel to =
            window_from_world(&view->window, (Pixel){figure.x + figure.width, figure.y + figure.height});
        Rect gap = rect_meet(panel, (Rect){from.x, from.y, to.x - from.x, to.y - from.y});
        if (!rect_is_empty(gap)) {
            ui_add_control(&view->ui, (Control){.rect = gap, .kind = CONTROL_GAP});
            covers = true;
        }
    }
    return covers;
}

static bool is_in_use(const View *view, Rect panel)
{
    const Ui *ui = &view->ui;
    return view->input.grabbed.action.kind == ACTION_MINIMAP_LOOK ||
           (!view->input.steering && ui_hovers(ui, panel) && ui_control_at(ui, ui->pointer));
}

static void draw_picture(View *view, Rect panel)
{
    const Minimap *minimap = &view->hud.minimap;
    BoxLook look = {ui_palette.well, PANEL_EDGE, int_min(ui_palette.radius, 2 * PAD)};
    look.fill.a = minimap->is_faint ? FAINT_FRAME : look.fill.a;
    ui_box(&view->ui, panel, look);
    SDL_SetTextureBlendMode(minimap->texture, minimap->is_faint ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetTextureAlphaMod(minimap->texture, minimap->is_faint ? FAINT_PICTURE : SDL_ALPHA_OPAQUE);
    ui_texture(&view->ui, minimap->rect, minimap->texture);
}

int panel_minimap(View *view, int top)
{
    Ui *ui = &view->ui;
    Minimap *minimap = &view->hud.minimap;
    const Layout *layout = &view->hud.layout;
    if (!minimap_is_shown(view)) {
        return top;
    }
    int width = layout->compact ? COMPACT_WIDTH : WIDTH;
    Rect rect = minimap->rect =
        (Rect){hud_right(view, width + PAD), top + PAD, width, layout->compact ? COMPACT_HEIGHT : HEIGHT};
    Rect panel = rect_grown(rect, PAD);
    ui->failed |= !paint(view, &ui->fault);
    ui_block(ui, panel);
    ui_add_control(ui, (Control){.rect = rect,
                                 .kind = CONTROL_AREA,
                                 .action = action_of(ACTION_MINIMAP_LOOK, 0),
                                 .enabled = true});
    bool covers = open_gaps(view, panel) || (cursor_points(view) && ui_hovers(ui, panel));
    minimap->is_faint = covers && !is_in_use(view, panel);
    draw_picture(view, panel);
    if (overview_is_large(view->session.scene)) {
        Button range = {.label = minimap->whole ? tr("Near") : tr("All"),
                        .action = action_of(ACTION_MINIMAP_RANGE, 0)};
        ui_button(ui, (Rect){rect.x, rect.y + rect.height - BUTTON, ui_button_width(ui, &range), BUTTON},
                  &range);
    }
    return panel.y + panel.height + layout->margin / 2;
}
