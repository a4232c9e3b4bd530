#include "scene/gather.h"

#include <math.h>

static int32_t box_height(float steps)
{
    return (int32_t)lroundf(steps * BOX_STEP);
}

Box box_on(Spot base, float half_x, float half_y, float top)
{
    return (Box){
        {lroundf((base.x - half_x) * BOX_CELL), lroundf((base.y - half_y) * BOX_CELL), box_height(base.z)},
        {lroundf((base.x + half_x) * BOX_CELL), lroundf((base.y + half_y) * BOX_CELL), box_height(top)},
        BOX_CELL,
    };
}

Box box_flat(Spot centre)
{
    Box box = box_on(centre, 0.5F, 0.5F, centre.z);
    box.overhang = 0;
    return box;
}

void gather_add(Scene *scene, Piece piece, Box box)
{
    Frame *frame = &scene->frame;
    int opacity = cutaway_opacity(scene, piece.floor);
    piece.item.tint.a = (uint8_t)(piece.item.tint.a * opacity / 255);
    if (scene_is_shaded(scene) && !shade_piece(scene, &piece, &box)) {
        return;
    }
    if (scene->debugging && piece.island) {
        piece.item.tint = island_tint(piece.island, piece.item.tint.a);
    }
    if (opacity > 0) {
        frame_check(frame, VEC_PUSH(&frame->boxes, box) && VEC_PUSH(&frame->pieces, piece));
    }
}

DrawItem gather_item(Scene *scene, const Sprite *sprite, Spot spot)
{
    scene->frame.failed |= !sprite;
    return sprite ? sprite_item(sprite, project(&scene->stage.projection, spot)) : (DrawItem){0};
}

bool gather_is_near(const Scene *scene, Spot spot, int size)
{
    Pixel at = project(&scene->stage.projection, spot);
    return rects_overlap(rect_grown((Rect){at.x, at.y - size / 2, 1, 1}, size + size / 4), scene->frame.view);
}

void gather_shadow(Scene *scene, Costume costume, Heading heading, Spot spot)
{
    const Sprite *shadow = art_shadow(scene->art, costume, heading, scene->frame.fault);
    scene->frame.failed |= !shadow;
    if (shadow) {
        decal_lay(scene, shadow, spot);
    }
}
