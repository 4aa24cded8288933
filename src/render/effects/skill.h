// What the player's skill shows: the marks on its indicator and on its targets, the forecast of
// what a shot will set off, and the flashes of shots and of the pods that they burst.
#pragma once

#include "game/forecast.h"
#include "render/world/boulders.h"
#include "render/world/spotlights.h"

typedef struct Skill {
    FanPainter painter;
    Fan fan;          ///< The indicator of the last frame. Empty while the player cannot fire.
    double shot_tick; ///< When the last shot was fired, on the scene's clock.
    double burst_ticks[POD_BURSTS_KEPT]; ///< The same for each of Game.bursts.
    int first_burst, end_burst;          ///< The range of bursts whose ticks are known.
} Skill;

/// Goes on with `game`, without flashing the bursts that it has had so far.
void skill_follow(Skill *skill, const Game *game);

/// Notes the shot and the bursts of the tick that the game has just made.
void skill_tick(Skill *skill, const Game *game, double tick);

/// The indicator itself, which is drawn with the world's other fans.
Spotlight skill_spotlight(const Scene *scene);

/// Draws the flashes, and the marks on the indicator and on what it would hit. Rock that it would
/// break is passed to boulders_add_target.
void skill_draw(Skill *skill, Boulders *boulders, Canvas *canvas, const Scene *scene);

/// How strongly targets are marked, from 0 to 1.
double skill_target_strength(const Scene *scene);

/// The colour of a fan, which tells what a shot of this spread can do.
Colour skill_tint(const Tuning *tuning, double spread);

/// Marks a round thing as a target, if the fan of the last skill_draw touches it.
void skill_mark_if_hit(const Skill *skill, Canvas *canvas, const Scene *scene, Vec2 centre,
                       double radius);

/// Shows what the shot that is being aimed will break, drop and set off. Rock that will break is
/// passed to boulders_add_target.
void skill_draw_forecast(Skill *skill, const Forecast *forecast, Boulders *boulders, Canvas *canvas,
                         const Scene *scene);
