#include "render/palette.h"

static const Theme THEMES[LEVEL_CHAPTERS] = {
    {
        .depths = 0x0f171e,
        .band = 0x1d2a30,
        .stone = 0x2f4247,
        .root = 0x5c5638,
        .ore = 0x4fc9a8,
        .rim = 0x5c9499,
        .air_high = 0x124052,
        .air_low = 0x0f2a44,
        .mist = 0x23737a,
        .shade = 0x081a28,
        .glow = 0x9cf07a,
        .lushness = 1,
    },
    {
        .depths = 0x191315,
        .band = 0x2c2020,
        .stone = 0x3a3236,
        .root = 0x6a4a30,
        .ore = 0xe0a040,
        .rim = 0xa07c62,
        .air_high = 0x241a22,
        .air_low = 0x38201c,
        .mist = 0x633b22,
        .shade = 0x1a1016,
        .glow = 0xffcf6a,
        .lushness = 0.6,
        .has_works = true,
    },
    {
        .depths = 0x141322,
        .band = 0x232036,
        .stone = 0x38364c,
        .root = 0x46607c,
        .ore = 0x6f8fff,
        .rim = 0x857cc0,
        .air_high = 0x1f2052,
        .air_low = 0x38235a,
        .mist = 0x5a468f,
        .shade = 0x120f2b,
        .glow = 0x8fa2ff,
        .lushness = 0.8,
        .has_arcades = true,
    },
};

const Theme *theme_of(const Level *level)
{
    return &THEMES[level->chapter - 1];
}
