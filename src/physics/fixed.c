#include "physics/fixed.h"

#include "base/numbers.h"

int32_t fix_root(int64_t square)
{
    int64_t bit = 1;
    while (bit <= square / 4) {
        bit *= 4;
    }
    int64_t root = 0;
    for (; bit; bit /= 4) {
        bool fits = square >= root + bit;
        square -= fits ? root + bit : 0;
        root = root / 2 + (fits ? bit : 0);
    }
    return (int32_t)(root + (square > 0));
}

Fix3 fix3_resize(Fix3 a, int32_t length)
{
    return fix3_scale(a, length, int_max(1, fix3_length(a)));
}

Fix3 fix3_limit(Fix3 a, int32_t most)
{
    return fix3(int_clamp(a.x, -most, most), int_clamp(a.y, -most, most), int_clamp(a.z, -most, most));
}
