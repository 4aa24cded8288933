// The skill's indicator, what it would hit, and the shot.
#pragma once

#include "render/gl/canvas.h"
#include "render/gl/fan_painter.h"
#include "render/world/boulders.h"
#include "render/world/spotlights.h"

/// All zeroes may only be destroyed.
typedef struct Skill {
    FanPainter painter;
    Fan fan;          ///< The indicator of the last frame. Empty while the player cannot fire.
    double shot_tick; ///< When the last shot was fired, on the scene's clock.
} Skill;

bool skill_create(Skill *skill, const Gl *gl, const char *data_folder, Report *report);
void skill_destroy(Skill *skill, const Gl *gl);

/// The indicator itself, which is drawn with the world's other fans.
Spotlight skill_spotlight(const Scene *scene);

/// The shot, and the marks on the indicator and on what it would hit. It dooms the rock that it
/// would break.
void skill_draw(Skill *skill, Boulders *boulders, Canvas *canvas, const Scene *scene);

/// How strongly targets are marked, from 0 to 1.
double skill_target_strength(const Scene *scene);

/// The colour of a fan, which tells what a shot of this spread can do.
Colour skill_tint(const Tuning *tuning, double spread);

/// Marks a round thing as a target, if the fan of the last skill_draw touches it.
void skill_mark_if_hit(const Skill *skill, Canvas *canvas, const Scene *scene, Vec2 centre,
                       double radius);
