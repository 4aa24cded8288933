// The colours of the world, as 0xRRGGBB for colour_hex. What matters to play has the same colour in
// every chapter: warm is the player's, and red is danger. The scenery has a theme for each chapter.
#pragma once

#include "game/level.h"

enum {
    PALETTE_ROCK = 0x05060f,
    PALETTE_DAWN = 0xffb98a,
    PALETTE_LANTERN = 0xffc86e,
    PALETTE_FAN = 0xffd87e,
    PALETTE_FLASH = 0xfff6dc,
    PALETTE_DANGER = 0xff5670,
    PALETTE_POD = 0xff6ad5,
    PALETTE_BEACON = 0xfff4d6,
    PALETTE_CRYSTAL = 0x6fe8ff,
    PALETTE_GOAL = 0x8dffb4,
    PALETTE_CHECKPOINT = 0xffa24d,
    PALETTE_FAN_NARROW = 0xcdb8ff,
    PALETTE_FAN_WIDE = 0xa8f2d8,
    PALETTE_EMBER = 0xff7f2a,
    PALETTE_SPENT = 0x8fb8ff,
    PALETTE_DUST = 0xb59a84,
    PALETTE_METAL = 0x252c42,
    PALETTE_METAL_LIGHT = 0x8591b5,
    PALETTE_BRASS = 0xd9b36c,
    PALETTE_PANEL = 0x090c1a,
    PALETTE_TEXT = 0xf1ecdf,
    PALETTE_WHITE = 0xffffff, ///< As a tint, it leaves a sprite as it is.
};

/// How the cave of one chapter looks.
typedef struct Theme {
    uint32_t depths, band;       ///< The darkest and the palest of the rock's strata.
    uint32_t stone, rim;         ///< The rock near open space, and its outline.
    uint32_t root, ore;          ///< What runs through it.
    uint32_t air_high, air_low;  ///< At the top and the bottom of the view.
    uint32_t mist, shade;        ///< The backdrop's brightest and darkest.
    uint32_t glow;               ///< The light of fungi.
    double lushness;             ///< Scales how much grows.
    bool has_works, has_arcades; ///< What is built in the backdrop.
} Theme;

const Theme *theme_of(const Level *level);
