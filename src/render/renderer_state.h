// The inside of a Renderer, which renderer.c shares with edit_view.c.
#pragma once

#include "game/forecast.h"
#include "game/interpolation.h"
#include "render/camera.h"
#include "render/effects/particles.h"
#include "render/effects/pulses.h"
#include "render/effects/skill.h"
#include "render/entities/drawable.h"
#include "render/hero.h"
#include "render/renderer.h"
#include "render/world/dust.h"
#include "render/world/haze.h"
#include "render/world/static_layer.h"

struct Renderer {
    Gl gl;
    Canvas canvas;
    Target world;     ///< The world is drawn here, perhaps with fewer pixels than the frame has.
    Target offscreen; ///< Stands in for the window.
    Target rock_pattern;
    Sheet props, flora, hero_sheet;
    Texture landmarks; ///< One size serves, as the haze is no finer in a larger window.
    Lettering lettering;

    // The cave behind all that takes part in play.
    Sky sky;
    Haze haze;
    StaticLayer static_layer;
    Boulders boulders;
    LightMap light_map;
    AirDust dust;

    int ticks;
    Camera camera;
    Pose previous_pose, pose;
    Interpolation interpolation;
    HintFades hint_fades;
    Forecast forecast;
    int forecast_tick; ///< `ticks` when it was made, or -1 if it is out of date.
    Pulses pulses;
    Particles particles;
    Hero hero;
    Shake shake;
    Lights lights;
    Spotlights spotlights;
    Skill skill;
    View view; ///< The last frame's view, without its shake.
};

/// Remakes whatever depends on the frame's size or on that of `world`, the view that the world is
/// drawn in, if that has changed. A plan has no scenery and no sprites.
bool renderer_fit(Renderer *renderer, const Frame *frame, const View *world, bool is_plan,
                  Report *report);

/// Call it for each new level, and when an edit may have changed its sky.
void renderer_survey(Renderer *renderer, const Level *level);

DrawContext renderer_draw_context(Renderer *renderer, const KeyNames *keys);

/// The passes that play and the editor share: the cave, its lights, the props and the entities.
/// They cover all of Renderer.world, and leave it bound.
void renderer_draw_world(Renderer *renderer, const Scene *scene, const DrawContext *context,
                         Spotlight lantern);

/// Stretches Renderer.world, drawn in the canvas's view, over all of `framebuffer`, which shows
/// `view`. It leaves both of those current.
void renderer_present(Renderer *renderer, const View *view, GLuint framebuffer);
