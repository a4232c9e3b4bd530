#include "scene/signs.h"

#include "art/lens.h"
#include "art/paint.h"
#include "scene/state.h"

void scene_clear_signs(Scene *scene)
{
    scene->changed |= scene->marks.signs.count > 0;
    scene->marks.signs.count = 0;
}

bool scene_add_sign(Scene *scene, Sign sign)
{
    scene->changed = true;
    return VEC_PUSH(&scene->marks.signs, sign);
}

FloorId scene_sign_floor(const Scene *scene, Sign sign)
{
    FloorId floor = place_floor(scene->stage.grid, sign.at, 0);
    bool shows = floor != NO_FLOOR && veil_at(scene, floor) != SEEN_NEVER && !cutaway_hides(scene, floor);
    return shows ? floor : NO_FLOOR;
}

void gather_signs(Scene *scene)
{
    // Of two decals, the one that is laid first lies on top.
    for (size_t i = scene->marks.signs.count; i-- > 0;) {
        Sign sign = scene->marks.signs.items[i];
        FloorId floor = scene_sign_floor(scene, sign);
        if (floor == NO_FLOOR || sign.shape == SIGN_NONE) {
            continue;
        }
        int turn = sign.shape == SIGN_ARROW ? (int)side_turned(sign.side, scene->stage.projection.turn) : 0;
        decal_lay_tinted(scene, &scene->stencils->sprites[STENCIL_SIGN + sign.shape + turn],
                         veil_top(scene, floor), (Color)RGB(sign.color));
    }
}
