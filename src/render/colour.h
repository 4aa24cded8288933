// Colours, with alpha already multiplied in. One blend function then serves for both paint, which
// covers, and light, which has no alpha and so only adds.
#pragma once

#include <stdint.h>

typedef struct Colour {
    float r, g, b, a;
} Colour;

/// An opaque colour from 0xRRGGBB.
static inline Colour colour_hex(uint32_t rgb)
{
    return (Colour){(float)(rgb >> 16) / 255, (float)((rgb >> 8) & 255) / 255,
                    (float)(rgb & 255) / 255, 1};
}

static inline Colour colour_faded(Colour colour, double opacity)
{
    const float k = (float)opacity;
    return (Colour){colour.r * k, colour.g * k, colour.b * k, colour.a * k};
}

/// The colour as light, which brightens what is under it.
static inline Colour colour_glow(Colour colour, double strength)
{
    colour.a = 0;
    return colour_faded(colour, strength);
}

/// The same hue, far more saturated. Faint light needs this to keep its hue on a cave of another
/// colour: plain gold on teal comes out grey.
static inline Colour colour_rich(Colour colour)
{
    return (Colour){colour.r * colour.r * colour.r, colour.g * colour.g * colour.g,
                    colour.b * colour.b * colour.b, colour.a};
}

static inline Colour colour_plus(Colour a, Colour b)
{
    return (Colour){a.r + b.r, a.g + b.g, a.b + b.b, a.a + b.a};
}

static inline Colour colour_mix(Colour from, Colour to, double fraction)
{
    return colour_plus(colour_faded(from, 1 - fraction), colour_faded(to, fraction));
}
