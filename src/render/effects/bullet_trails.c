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

static void draw_bullet(Canvas *canvas, const Bullet *bullet)
{
    const Colour red = colour_hex(PALETTE_DANGER);
    const double length = MIN_TAIL + TAIL_SECONDS * vec2_length(bullet->velocity);
    const Vec2 tail = vec2_sub(bullet->position, vec2_with_length(bullet->velocity, length));
    // The dark rim sets it off against a red fan.
    draw_disc(canvas, bullet->position, BULLET_RADIUS + 0.11,
              colour_faded(colour_hex(PALETTE_ROCK), 0.6));
    draw_gradient_line(canvas, (Segment){tail, bullet->position}, 2 * BULLET_RADIUS, (Colour){0},
                       red);
    draw_disc(canvas, bullet->position, BULLET_RADIUS + 0.06, red);
    draw_disc(canvas, bullet->position, BULLET_RADIUS - 0.01, colour_hex(PALETTE_FLASH));
}

void bullet_trails_draw(Canvas *canvas, const Scene *scene, const Skill *skill)
{
    const Game *game = scene->game;
    const bool wipes = scene->pose.spread >= game->level->tuning.wipe_spread;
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
            draw_bullet(canvas, bullet);
            if (wipes) {
                skill_mark_if_hit(skill, canvas, scene, bullet->position, BULLET_RADIUS);
            }
        }
    }
}
