// The colours of the world, for colour_hex. Warm is the player's, and red is danger.
#pragma once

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
};
