// How each chapter's cave looks. What matters to play keeps the colours of palette.h in all.
#pragma once

#include "game/level.h"

/// Colours are for colour_hex.
typedef struct Theme {
    uint32_t depths, band;       ///< The darkest and the palest of the rock's strata.
    uint32_t stone, rim;         ///< The rock near open space, and its outline.
    uint32_t root, ore;          ///< What runs through it.
    uint32_t air_high, air_low;  ///< At the top and the bottom of the view.
    uint32_t mist, shade;        ///< The backdrop's brightest and darkest.
    uint32_t glow;               ///< Of fungi.
    double lushness;             ///< Scales how much grows.
    bool has_works, has_arcades; ///< What is built in the backdrop.
} Theme;

const Theme *theme_of(const Level *level);
