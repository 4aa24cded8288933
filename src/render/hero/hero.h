// The lantern-bearer, with the signs of spent focus, dash and recoil, and the ghost of a past run.
#pragma once

#include "render/hero/ghost_pose.h"
#include "render/hero/hero_sprite.h"
#include "render/hero/scarf.h"
#include "render/scene/scene.h"

enum {
    HERO_ECHOES = 8,
};

/// An after-image that a dash leaves behind.
typedef struct Echo {
    HeroSprite sprite;
    int tick;
} Echo;

typedef struct Hero {
    Stance previous_stance, stance;
    Scarf scarf;
    Echo echoes[HERO_ECHOES];
    int echo_count; ///< Of all that were ever left. A new one replaces the oldest.
} Hero;

Hero hero_create(const Game *game);
void hero_tick(Hero *hero, const Game *game, int tick);
void hero_draw(const Hero *hero, Canvas *canvas, const Sheet *sheet, const Scene *scene,
               double tick_fraction);

void hero_draw_ghost(const GhostPose *ghost, Canvas *canvas, const Sheet *sheet,
                     const Scene *scene);
