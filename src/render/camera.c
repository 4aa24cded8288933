#include "render/camera.h"

#include "base/scalar.h"
#include "base/trig.h"

#define TILES_IN_VIEW (32.0 * 18.0)
#define RUN_LEAD_SECONDS 0.35
#define MAX_RUN_LEAD 3.5
#define AIM_LEAD_SHARE 0.3 // Of the fan's range.
#define MAX_AIM_LEAD 4.0
#define CUT_DISTANCE 16.0 // Farther than this, a glide would only be a blur.

// The share of the way left that each tick covers.
#define LEAD_RATE 0.05
#define FOLLOW_RATE 0.11

Camera camera_create(const Game *game)
{
    const Vec2 position = game->player.body.position;
    return (Camera){.previous = position, .focus = position};
}

static Vec2 wanted_lead(const Game *game)
{
    const Lantern *lantern = &game->lantern;
    const Body *body = &game->player.body;
    if (game->dead_ticks > 0 || game->won) {
        return vec2(0, 0);
    }
    if (lantern_is_aiming(lantern)) {
        const FanQuery fan =
            lantern_query(&game->level->tuning, body->position, lantern->aim, lantern->spread);
        const double distance = real_min(fan.range * AIM_LEAD_SHARE, MAX_AIM_LEAD);
        return vec2_scale(trig_direction(fan.aim), distance);
    }
    return vec2(real_clamp(body->velocity.x * RUN_LEAD_SECONDS, -MAX_RUN_LEAD, MAX_RUN_LEAD), 0);
}

void camera_tick(Camera *camera, const Game *game)
{
    const Vec2 position = game->player.body.position;
    if (vec2_length(vec2_sub(position, camera->focus)) > CUT_DISTANCE) {
        *camera = camera_create(game);
        return;
    }
    camera->previous = camera->focus;
    camera->lead = vec2_lerp(camera->lead, wanted_lead(game), LEAD_RATE);
    camera->focus = vec2_lerp(camera->focus, vec2_add(position, camera->lead), FOLLOW_RATE);
}

int camera_scale(Size size)
{
    return int_max(1, (int)round(sqrt((double)size.width * size.height / TILES_IN_VIEW)));
}

/// Where the view starts along one axis.
static double view_start(double focus, int map_tiles, int pixels, double scale)
{
    const double extent = pixels / scale;
    const double spare = map_tiles - extent;
    const double start = spare > 0 ? real_clamp(focus - extent / 2, 0, spare) : spare / 2;
    return round(start * scale) / scale;
}

View camera_view(const Camera *camera, const Terrain *terrain, Size size, double tick_fraction)
{
    const Vec2 focus = vec2_lerp(camera->previous, camera->focus, tick_fraction);
    const double scale = camera_scale(size);
    const Vec2 corner = vec2(view_start(focus.x, terrain->width, size.width, scale),
                             view_start(focus.y, terrain->height, size.height, scale));
    return (View){corner, scale, size};
}
