/** Linked into a copy of the command, to plant state that no undo or save holds: no mod can have any. */
#include "battle/world.h"

enum { LEAKY_FACES = 777777 };

int64_t real_roll(World *world, int64_t least, int64_t most) __asm__("__real_world_roll");
int64_t leaky_roll(World *world, int64_t least, int64_t most) __asm__("__wrap_world_roll");

int64_t leaky_roll(World *world, int64_t least, int64_t most)
{
    static _Thread_local int64_t rolls;
    return most == LEAKY_FACES ? least + rolls++ % LEAKY_FACES : real_roll(world, least, most);
}
