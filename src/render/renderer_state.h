// The inside of a Renderer, which only the files beside this one see.
#pragma once

#include "render/bursts.h"
#include "render/camera.h"
#include "render/figures.h"
#include "render/hero.h"
#include "render/impact.h"
#include "render/particles.h"
#include "render/renderer.h"
#include "render/scenery.h"
#include "render/skill.h"
#include "render/target.h"
#include "render/tween.h"

struct Renderer {
    Gl gl;
    Canvas canvas;
    Target offscreen;
    Scenery scenery;
    Sheet props, puppet;
    Lettering lettering;
    int scale; ///< That the sheets and the text are rasterised for.

    int ticks;
    Camera camera;
    Pose previous_pose, pose;
    Tween tween;
    Fan sight; ///< Scratch space for the figures.
    Bursts bursts;
    Particles particles;
    Hero hero;
    Impact impact;
    Lights lights;
    Skill skill;
    View view; ///< Of the last frame.
};

/// Remakes whatever depends on the frame's size or the view's scale, if that has changed.
bool renderer_fit(Renderer *renderer, const Frame *frame, int view_scale, Report *report);

/// The moment that `frame` shows. It lasts until the next call or the next game_step.
Scene renderer_scene(Renderer *renderer, const Game *game, const Frame *frame);

Kit renderer_kit(Renderer *renderer, const KeyNames *keys);

/// The passes that play and the editor share: the cave, its lights, the props and the entities.
/// They cover all of `framebuffer`, and leave it bound.
void renderer_draw_world(Renderer *renderer, const Scene *scene, const Kit *kit,
                         GLuint framebuffer);
