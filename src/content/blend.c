#include "content/blend.h"

#include <math.h>
#include <stddef.h>

const char *const BLEND_NAMES[] = {"normal",     "add",        "multiply",    "screen",     "overlay",
                                   "darken",     "lighten",    "color-dodge", "color-burn", "hard-light",
                                   "soft-light", "difference", "exclusion",   NULL};

static float hard_light(float top, float under)
{
    return top <= 0.5F ? 2 * top * under : 1 - 2 * (1 - top) * (1 - under);
}

static float soft_light(float top, float under)
{
    float lighter = under <= 0.25F ? ((16 * under - 12) * under + 4) * under : sqrtf(under);
    return under + (2 * top - 1) * (top <= 0.5F ? under * (1 - under) : lighter - under);
}

static float dodge(float top, float under)
{
    return under >= 1 - top ? (float)(under > 0) : under / (1 - top);
}

/** Of one channel, from 0 to 1, where both are opaque. */
static float mix(Blend blend, float top, float under)
{
    switch (blend) {
    case BLEND_MULTIPLY:
        return top * under;
    case BLEND_SCREEN:
        return top + under - top * under;
    case BLEND_OVERLAY:
        return hard_light(under, top);
    case BLEND_DARKEN:
        return fminf(top, under);
    case BLEND_LIGHTEN:
        return fmaxf(top, under);
    case BLEND_COLOR_DODGE:
        return dodge(top, under);
    case BLEND_COLOR_BURN:
        return 1 - dodge(1 - top, 1 - under);
    case BLEND_HARD_LIGHT:
        return hard_light(top, under);
    case BLEND_SOFT_LIGHT:
        return soft_light(top, under);
    case BLEND_DIFFERENCE:
        return fabsf(top - under);
    case BLEND_EXCLUSION:
        return top + under - 2 * top * under;
    default:
        return top;
    }
}

static uint8_t blend_channel(Blend blend, float top, float top_share, float under, float under_share)
{
    float sum = top * top_share + under;
    if (blend != BLEND_ADD && under_share > 0) {
        float plain = fminf(under / under_share, 1);
        sum += top_share * under_share * (mix(blend, top, plain) - top - plain);
    }
    return (uint8_t)(255 * fminf(fmaxf(sum, 0), 1) + 0.5F);
}

Color blend_over(Blend blend, Color top, Color under)
{
    const float part = 1.0F / 255;
    float top_share = top.a * part;
    float under_share = under.a * part;
    return (Color){
        blend_channel(blend, top.r * part, top_share, under.r * part, under_share),
        blend_channel(blend, top.g * part, top_share, under.g * part, under_share),
        blend_channel(blend, top.b * part, top_share, under.b * part, under_share),
        blend_channel(blend == BLEND_ADD ? blend : BLEND_NORMAL, 1, top_share, under_share, under_share),
    };
}
