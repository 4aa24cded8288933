#include "render/hero.h"

#include "base/scalar.h"
#include "render/draw.h"
#include "render/palette.h"

#define HALO_RADIUS 1.5
#define SPENT_RING_RADIUS 0.68
#define METER_HEIGHT 0.95
#define LOW_FOCUS 0.3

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

/// A cold, broken ring stands in for the warm halo while the recoil is spent.
static void draw_halo(Canvas *canvas, const Scene *scene, Vec2 centre)
{
    const double light = scene->pose.light;
    if (scene->game->player.has_recoil) {
        draw_glow(canvas, centre, HALO_RADIUS,
                  colour_glow(colour_hex(PALETTE_LANTERN), 0.2 * light));
        return;
    }
    for (int i = 0; i < 6; i++) {
        draw_arc(canvas, (Arc){centre, SPENT_RING_RADIUS, 2 * scene->ticks + 60 * i, 30}, 0.05,
                 colour_faded(colour_hex(PALETTE_SPENT), 0.8 * light));
    }
}

static void draw_focus(Canvas *canvas, const Scene *scene, Vec2 centre)
{
    const double focus = lantern_focus(&scene->game->lantern, &scene->game->level->tuning);
    if (scene->game->lantern.focus_spent == 0) {
        return;
    }
    const double opacity = scene->pose.light * real_clamp(20 * (1 - focus), 0, 1);
    const Box meter = box_around(vec2(centre.x, centre.y - METER_HEIGHT), vec2(0.45, 0.05));
    const Colour colour = colour_hex(focus > LOW_FOCUS ? PALETTE_FLASH : PALETTE_EMBER);
    draw_rounded_box(canvas, box_grown(meter, 0.075), 0.12, colour_faded(colour, 0.7 * opacity));
    draw_rounded_box(canvas, box_grown(meter, 0.04), 0.09,
                     colour_faded(colour_hex(PALETTE_PANEL), opacity));
    if (focus > 0) {
        const Box full = {meter.min, {real_lerp(meter.min.x, meter.max.x, focus), meter.max.y}};
        draw_rounded_box(canvas, full, 0.04, colour_faded(colour, opacity));
    }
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

    draw_halo(canvas, scene, placement.origin);
    draw_focus(canvas, scene, placement.origin);
    // The cloak turns cold while the dash is spent.
    const Colour tint = colour_hex(player->has_dash ? 0xffffff : PALETTE_SPENT);
    sheet_draw(sheet, canvas, current_sprite(player), placement,
               colour_faded(tint, scene->pose.light));
}
