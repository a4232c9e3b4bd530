#include "sight/light.h"

#include "base/numbers.h"

static int channel(uint32_t color, int shift, int percent)
{
    return int_min(100, ((int)(color >> shift & 0xFF) * percent + 0x7F) / 0xFF);
}

Glow glow_of(uint32_t color, int percent)
{
    return (Glow){channel(color, 16, percent), channel(color, 8, percent), channel(color, 0, percent)};
}

int glow_brightness(Glow glow)
{
    return int_max(glow.red, int_max(glow.green, glow.blue));
}

Glow light_at(const Space *space, const LampList *lamps, Glow ambient, Eye at)
{
    Glow sum = ambient;
    for (size_t i = 0; i < lamps->count; i++) {
        const Lamp *lamp = &lamps->items[i];
        int64_t apart = eyes_apart_squared(lamp->at, at);
        if (apart > (int64_t)lamp->radius * lamp->radius) {
            continue;
        }
        int64_t dark = (int64_t)(lamp->radius + 1) * (lamp->radius + 1);
        int64_t strength = lamp->intensity * (dark - apart) * sight_share(space, lamp->at, at, MEDIUM_LIGHT);
        Glow glow = glow_of(lamp->color, (int)(strength / dark / SHARE_WHOLE));
        sum = (Glow){int_min(100, sum.red + glow.red), int_min(100, sum.green + glow.green),
                     int_min(100, sum.blue + glow.blue)};
    }
    return sum;
}
