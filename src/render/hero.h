// Animates and draws the lantern-bearer, and the ghost of a past run. The frames of a sprite sheet
// give the gait. Squash and stretch, the lean, the arm and the scarf are procedural.
#pragma once

#include "render/gl/sheet.h"
#include "render/scene.h"

// ---- The stance: how the body is bent at one moment ----

/// A number that swings toward a target, and overshoots it a little.
typedef struct Spring {
    double value, speed;
} Spring;

typedef struct Stance {
    int facing;
    Spring stretch; ///< Above 0 it is tall and thin, and below 0 squat.
    Spring lean;    ///< Degrees clockwise.
    Spring swing;   ///< The lantern's swing, in degrees clockwise.
    double aim;     ///< The fan's aim, in degrees.
    Vec2 source;    ///< The fan's origin, from the centre of the box.
    double reach;   ///< From there to the lantern's flame, along the aim.
    double sink;    ///< From the bottom of the box to the ground under its middle.
    double slope;   ///< How far that ground drops in one tile to the right.
} Stance;

Stance stance_create(const Game *game);

/// The stance after the tick that the game has just made.
Stance stance_next(Stance last, const Game *game);

/// Where the lantern's flame is, for a box centred on `position`: always on the fan's middle line.
Vec2 stance_flame(const Stance *stance, Vec2 position);

/// Where the player touches the ground, or the bottom of the box when in the air.
Vec2 stance_feet(const Game *game);

/// Whether the player still slides one way along the ground, having turned the other.
bool stance_is_skidding(const Player *player);

// ---- The sprite ----

#define HERO_SHEET "player.svg"
#define HERO_SHEET_COLUMNS 8

typedef struct HeroSprite {
    Cell frame;    ///< Its column and row in the sheet.
    Vec2 position; ///< The centre of its box.
    Stance stance;
    double size; ///< 1 is life size.
} HeroSprite;

/// The frame of the player's animation, or one for a passing moment: a blink, a skid, a crouch or
/// the top of a jump.
Cell hero_sprite_frame_of(const Player *player, const Stance *stance);

enum {
    SCARF_KNOTS = 10,
};

typedef struct Scarf {
    Vec2 previous[SCARF_KNOTS], knots[SCARF_KNOTS]; ///< The first is at the neck.
} Scarf;

// ---- The hero ----

enum {
    HERO_AFTERIMAGES = 8,
};

/// An after-image that a dash leaves behind.
typedef struct Afterimage {
    HeroSprite sprite;
    int tick;
} Afterimage;

typedef struct Hero {
    Stance previous_stance, stance;
    Scarf scarf;
    Afterimage afterimages[HERO_AFTERIMAGES];
    int afterimage_count; ///< How many were ever left. A new one replaces the oldest.
} Hero;

Hero hero_create(const Game *game);
void hero_tick(Hero *hero, const Game *game, int tick);
void hero_draw(const Hero *hero, Canvas *canvas, const Sheet *sheet, const Scene *scene,
               double tick_fraction);

void hero_draw_ghost(const GhostPose *ghost, Canvas *canvas, const Sheet *sheet,
                     const Scene *scene);
