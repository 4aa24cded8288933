// The inside of a Renderer, which only the files beside this one see.
#pragma once

#include "game/forecast.h"
#include "game/interpolation.h"
#include "render/effects/burst_flashes.h"
#include "render/effects/impact.h"
#include "render/effects/particles.h"
#include "render/effects/pulses.h"
#include "render/effects/skill.h"
#include "render/entities/figures.h"
#include "render/gl/target.h"
#include "render/hero/hero.h"
#include "render/renderer.h"
#include "render/scene/camera.h"
#include "render/scene/hint_fades.h"
#include "render/world/scenery.h"

struct Renderer {
    Gl gl;
    Canvas canvas;
    Target offscreen;
    Scenery scenery;
    Sheet props, hero_sheet;
    Texture landmarks; ///< The haze has as many pixels a tile in any window, so it is made once.
    Lettering lettering;
    int sprite_scale; ///< That the sheets are rasterised for.

    int ticks;
    Camera camera;
    Pose previous_pose, pose;
    Interpolation interpolation;
    HintFades hint_fades;
    Fan sight; ///< Scratch space for the figures.
    Forecast forecast;
    int forecast_tick; ///< `ticks` when it was made.
    BurstFlashes burst_flashes;
    Pulses pulses;
    Particles particles;
    Hero hero;
    Impact impact;
    Lights lights;
    Spotlights spotlights;
    Skill skill;
    View view; ///< Of the last frame.
};

/// Remakes whatever depends on the frame's size or the view's scale, if that has changed. A scale
/// of 0 is for a frame with no scenery and no sprites.
bool renderer_fit(Renderer *renderer, const Frame *frame, int view_scale, Report *report);

/// The moment that `frame` shows. It lasts until the next call or the next game_step.
Scene renderer_scene(Renderer *renderer, const Game *game, const Frame *frame);

Kit renderer_kit(Renderer *renderer, const KeyNames *keys);

/// The passes that play and the editor share: the cave, its lights, the props and the entities.
/// They cover all of `framebuffer`, and leave it bound.
void renderer_draw_world(Renderer *renderer, const Scene *scene, const Kit *kit,
                         GLuint framebuffer);
