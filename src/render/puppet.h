// Puts the lantern-bearer together from the layers of its sheet, for the player and every likeness.
#pragma once

#include "render/stance.h"

#define PUPPET_SHEET "player.svg"
#define PUPPET_SHEET_COLUMNS 8

typedef struct Puppet {
    Cell frame;    ///< Its column and row in the sheet.
    Vec2 position; ///< The centre of its box.
    Stance stance;
    double size; ///< 1 is life size.
} Puppet;

/// The frame of a state's animation.
Cell puppet_frame(PlayerState state, int state_ticks);

/// The same, or one for a passing moment: a blink, a skid, a crouch or the top of a jump.
Cell puppet_frame_of(const Player *player, const Stance *stance);

/// Where the scarf is tied.
Vec2 puppet_neck(const Puppet *puppet);

void puppet_draw(const Puppet *puppet, Canvas *canvas, const Sheet *sheet, Colour tint,
                 Colour collar);

/// The same, with the arm and the lantern that swings from it.
void puppet_draw_with_lantern(const Puppet *puppet, Canvas *canvas, const Sheet *sheet, Colour tint,
                              Colour collar);
