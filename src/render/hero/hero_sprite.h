// Puts the lantern-bearer together from the layers of its sheet, for the player and every likeness.
#pragma once

#include "render/hero/stance.h"

#define HERO_SHEET "player.svg"
#define HERO_SHEET_COLUMNS 8

typedef struct HeroSprite {
    Cell frame;    ///< Its column and row in the sheet.
    Vec2 position; ///< The centre of its box.
    Stance stance;
    double size; ///< 1 is life size.
} HeroSprite;

/// The frame of a state's animation.
Cell hero_sprite_frame(PlayerState state, int state_ticks);

/// The same, or one for a passing moment: a blink, a skid, a crouch or the top of a jump.
Cell hero_sprite_frame_of(const Player *player, const Stance *stance);

/// Where the scarf is tied.
Vec2 hero_sprite_neck(const HeroSprite *sprite);

void hero_sprite_draw(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet, Colour tint,
                      Colour collar);

/// The same, with the arm and the lantern that swings from it.
void hero_sprite_draw_with_lantern(const HeroSprite *sprite, Canvas *canvas, const Sheet *sheet,
                                   Colour tint, Colour collar);
