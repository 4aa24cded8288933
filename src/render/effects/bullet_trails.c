#include "render/effects/bullet_trails.h"

#include "render/gl/draw.h"
#include "render/palette.h"

#define GLOW_RADIUS 0.9
#define TAIL_SECONDS 0.04
#define MIN_TAIL 0.6

static bool is_in_view(const Scene *scene, const Bullet *bullet)
{
    return scene_shows(scene, box_around(bullet->position, vec2(2.5, 2.5)));
}

/// The tail lies along the way that the bullet came, so it bends at a mirror.
static void draw_tail(Canvas *canvas, const Space *space, const Bullet *bullet, Colour colour)
{
    const double length = MIN_TAIL + TAIL_SECONDS * vec2_length(bullet->velocity);
    const BulletPath back =
        bullet_path(space, bullet->position, vec2_scale(bullet->velocity, -1), length);
    double strength = 1;
    for (int leg = 0; leg < back.leg_count && leg <= bullet->bounces; leg++) {
        const Segment part = {back.points[leg + 1], back.points[leg]};
        const double fainter =
            real_max(strength - vec2_length(vec2_sub(part.to, part.from)) / length, 0);
        draw_gradient_line(canvas, part, 2 * BULLET_RADIUS, colour_faded(colour, fainter),
                           colour_faded(colour, strength));
        strength = fainter;
    }
}

static void draw_bullet(Canvas *canvas, const Space *space, const Bullet *bullet)
{
    const Colour red = colour_hex(PALETTE_DANGER);
    // The dark rim sets it off against a red fan.
    draw_disc(canvas, bullet->position, BULLET_RADIUS + 0.11,
              colour_faded(colour_hex(PALETTE_ROCK), 0.6));
    draw_tail(canvas, space, bullet, red);
    draw_disc(canvas, bullet->position, BULLET_RADIUS + 0.06, red);
    draw_disc(canvas, bullet->position, BULLET_RADIUS - 0.01, colour_hex(PALETTE_FLASH));
}

void bullet_trails_draw(Canvas *canvas, const Scene *scene, const Skill *skill)
{
    const Game *game = scene->game;
    const Space space = game_space(game);
    const bool wipes = scene->pose.spread >= game->tuning.wipe_spread;
    // Glows go first and together, as each change of brush costs a draw call.
    for (int i = 0; i < game->bullets.count; i++) {
        if (is_in_view(scene, &game->bullets.items[i])) {
            draw_glow(canvas, game->bullets.items[i].position, GLOW_RADIUS,
                      colour_glow(colour_hex(PALETTE_DANGER), 0.8));
        }
    }
    for (int i = 0; i < game->bullets.count; i++) {
        const Bullet *bullet = &game->bullets.items[i];
        if (is_in_view(scene, bullet)) {
            draw_bullet(canvas, &space, bullet);
            if (wipes) {
                skill_mark_if_hit(skill, canvas, scene, bullet->position, BULLET_RADIUS);
            }
        }
    }
}
