#include "game/snapshot.h"

#include "battle/bodies.h"

enum { HIGHEST = 1 << 28 };

static void walk_body(Node node, Battle *battle, int index)
{
    Body body = node_is_read(node) ? (Body){0} : battle->bodies.items[index];
    BodyTag tag = body.tag ? *body_tag(&body) : (BodyTag){0};
    tag.type = archive_def(node, "type", DEF_BODY, tag.type, true);
    archive_name(node, "name", &tag.name);
    archive_int(node, "x", &body.at.x, 0, battle->grid->width * FIX_CELL - 1);
    archive_int(node, "y", &body.at.y, 0, battle->grid->height * FIX_CELL - 1);
    archive_int(node, "z", &body.at.z, -HIGHEST, HIGHEST);
    if (node_is_read(node) && !node_failed(node)) {
        node.archive->failed = !body_add(battle, tag.type, tag.name, body.at, node.archive->fault);
    }
}

void snapshot_bodies(Node node, Battle *battle)
{
    int made = battle->bodies_made;
    archive_optional(node, "bodies_made", &made, 0, 0, MAX_AMOUNT);
    if (!made) {
        return;
    }
    int count = battle->bodies.count;
    Node list = archive_list(node, "bodies", &count);
    for (int i = 0; i < count && !node_failed(node); i++) {
        walk_body(archive_item(list, i), battle, i);
    }
    if (node_is_read(node)) {
        battle->bodies_made = made;
        bodies_take_floors(battle);
    }
}
