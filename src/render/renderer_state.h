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
    Target world;     ///< The world is drawn here, perhaps with fewer pixels than the frame has.
    Target offscreen; ///< Stands in for the window.
    Scenery scenery;
    Sheet props, hero_sheet;
    Texture
        landmarks; ///< The haze has no more pixels a tile in a larger window, so it is made once.
    Lettering lettering;

    int ticks;
    Camera camera;
    Pose previous_pose, pose;
    Interpolation interpolation;
    HintFades hint_fades;
    Fan sight; ///< Scratch space for the figures.
    Forecast forecast;
    int forecast_tick; ///< `ticks` when it was made, or -1 if it is out of date.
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

/// Remakes whatever depends on the frame's size or on that of `world`, the view that the world is
/// drawn in, if that has changed. A plan has no scenery and no sprites.
bool renderer_fit(Renderer *renderer, const Frame *frame, const View *world, bool is_plan,
                  Report *report);

/// The moment that `frame` shows. It lasts until the next call or the next game_step.
Scene renderer_scene(Renderer *renderer, const Game *game, const Frame *frame);

Kit renderer_kit(Renderer *renderer, const KeyNames *keys);

/// The passes that play and the editor share: the cave, its lights, the props and the entities.
/// They cover all of Renderer.world, and leave it bound.
void renderer_draw_world(Renderer *renderer, const Scene *scene, const Kit *kit, Spotlight lantern);

/// Stretches Renderer.world, drawn in the canvas's view, over all of `framebuffer`, which shows
/// `view`. It leaves both of those current.
void renderer_present(Renderer *renderer, const View *view, GLuint framebuffer);
