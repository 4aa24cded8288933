#include "render/hero.h"

#include "base/scalar.h"
#include "render/draw.h"
#include "render/palette.h"

#define HALO_RADIUS 1.5

static Sprite current_sprite(const Player *player)
{
    const Animation animation = player_state_animation(player->state);
    const int frame = player->state_ticks / animation.ticks_per_frame;
    const int column =
        animation.loops ? frame % animation.frame_count : int_min(frame, animation.frame_count - 1);
    return (Sprite){column, animation.row, {{-0.95, -0.9}, {0.95, 0.7}}};
}

/// On a slope the box rests on one corner, which would leave the feet in the air.
static double drop_to_ground(const Scene *scene)
{
    const Body *body = &scene->game->player.body;
    if (!body->grounded) {
        return 0;
    }
    const Space space = game_space(scene->game);
    const Box feet = box_around(scene->pose.position, vec2(0.1, body->half_size.y));
    const double reach = body->half_size.x;
    const Hit hit = physics_cast(&space, feet, vec2(0, reach), LAYERS_BLOCKING);
    return hit.layer == 0 ? 0 : hit.fraction * reach;
}

void hero_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    if (scene->game->dead_ticks > 0) {
        return;
    }
    const Player *player = &scene->game->player;
    Placement placement = placement_upright(scene->pose.position);
    placement.origin.y += drop_to_ground(scene);
    placement.right.x =
        player->state == PLAYER_HANG && player->wall ? player->wall : player->facing;

    draw_glow(canvas, placement.origin, HALO_RADIUS,
              colour_glow(colour_hex(PALETTE_LANTERN), 0.2 * scene->pose.light));
    // The cloak turns cold while the dash is spent.
    const Colour tint = colour_hex(player->has_dash ? 0xffffff : 0x8fb8ff);
    sheet_draw(sheet, canvas, current_sprite(player), placement,
               colour_faded(tint, scene->pose.light));
}
