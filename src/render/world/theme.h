// How each chapter's cave looks. What matters to play keeps the colours of palette.h in all.
#pragma once

#include "game/level.h"

/// Colours are for colour_hex.
typedef struct Theme {
    uint32_t depths, stone, rim; ///< Rock: far inside, near open space, and its outline.
    uint32_t air_high, air_low;  ///< At the top and the bottom of the view.
    uint32_t mist, shade;        ///< The backdrop's brightest and darkest.
    uint32_t glow;               ///< Of fungi and ore.
    double lushness;             ///< Scales how much grows.
    bool has_works, has_arcades; ///< What is built in the backdrop.
} Theme;

const Theme *theme_of(const Level *level);
