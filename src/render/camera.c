#include "render/camera.h"

#include "base/trig.h"
#include "render/scene.h"

// ---- Following the player ----

#define TILES_IN_VIEW (32.0 * 18.0)
#define CUT_DISTANCE 16.0  // Farther than this, a glide would only be a blur.
#define PLAYER_MARGIN 0.12 // The share of the view at each side that the player stays out of.

#define EYE_HOLD_MARGIN 6.0 // Beyond its range.

#define RUN_LEAD_SECONDS 0.42
#define MAX_RUN_LEAD 4.5
#define MAX_SLIDE_LEAD 10.0
#define FALL_LEAD_SPEED 14.0 // A jump on level ground lands before it is long past this.
#define FALL_LEAD_SECONDS 0.9
#define AIM_STEP 15.0 // Degrees between the points that stand for the fan's arc.

// How far the player may go from the level before it is dragged along.
#define SLACK_ABOVE 3.4
#define SLACK_BELOW 1.2
#define SLACK_ON_GROUND 0.8

// A spring of stiffness s trails its target by about 2 / s seconds.
#define LEAD_STIFFNESS 5.0
#define AIM_STIFFNESS 9.0
#define FOLLOW_STIFFNESS 12.0
#define SETTLE_STIFFNESS 4.0

/// The exact motion of a critically damped spring, so that any length of step gives the same path.
static void spring_toward(DampedPoint *point, Vec2 target, double stiffness, double seconds)
{
    const Vec2 gap = vec2_sub(point->position, target);
    const Vec2 push = vec2_scale(vec2_add(point->velocity, vec2_scale(gap, stiffness)), seconds);
    const double decay = exp(-stiffness * seconds);
    point->position = vec2_add(target, vec2_scale(vec2_add(gap, push), decay));
    point->velocity = vec2_scale(vec2_sub(point->velocity, vec2_scale(push, stiffness)), decay);
}

/// An Eye that could reach the player must be in view. So this pulls `focus` onto it, and lets go
/// as a dead Eye fades. Returns the strength of the pull, from 0 to 1.
static double hold_on_eye(const Game *game, Vec2 *focus)
{
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        const Vec2 centre = cell_centre(spec->cell);
        const Entity *eye = entity_of_type(game, i, &ENTITY_EYE);
        const double hold = eye != NULL ? eye_presence(&eye->eye, spec) : 0;
        if (hold > 0 && vec2_distance(centre, game->player.body.position) <
                            spec->settings[EYE_RANGE] + EYE_HOLD_MARGIN) {
            *focus = vec2_lerp(*focus, centre, hold);
            return hold;
        }
    }
    return 0;
}

Camera camera_create(const Game *game)
{
    const Vec2 position = game->player.body.position;
    Vec2 focus = position;
    hold_on_eye(game, &focus);
    return (Camera){.focus.position = focus,
                    .level = position.y,
                    .previous = focus,
                    .player = position,
                    .previous_player = position};
}

/// From the player to the middle of the fan. Walls are ignored: they would make it jump about.
static Vec2 aim_lead(const Game *game)
{
    const FanQuery fan =
        lantern_query(&game->tuning, vec2(0, 0), game->lantern.aim, game->lantern.spread);
    const int steps = real_ceil(fan.spread / AIM_STEP);
    Box bounds = {0};
    for (int i = 0; i <= steps; i++) {
        const double angle = fan.aim + fan.spread * ((double)i / steps - 0.5);
        const Vec2 tip = vec2_scale(trig_direction(angle), real_min(fan.range, CUT_DISTANCE));
        bounds = box_union(bounds, (Box){tip, tip});
    }
    return box_centre(bounds);
}

/// The look-ahead: how far ahead of a moving player the camera aims. A slide gets more of it,
/// because at that speed the spring's lag would use up all of a run's.
static Vec2 travel_lead(const Player *player)
{
    const Vec2 velocity = player->body.velocity;
    const double most = player->is_coasting ? MAX_SLIDE_LEAD : MAX_RUN_LEAD;
    const double down = player->state == PLAYER_SLIDE
                            ? body_descent(&player->body) * RUN_LEAD_SECONDS
                            : (velocity.y - FALL_LEAD_SPEED) * FALL_LEAD_SECONDS;
    return vec2(real_clamp(velocity.x * RUN_LEAD_SECONDS, -most, most),
                real_clamp(down, 0, MAX_RUN_LEAD));
}

/// A vertical dead zone: the camera holds its height through a jump, and settles toward the
/// player's only on the ground or while aiming.
static double next_level(double level, const Body *body, bool is_aiming, double seconds)
{
    const double y = body->position.y;
    if (body->grounded || is_aiming) {
        const double slack = is_aiming ? 0 : SLACK_ON_GROUND;
        level = real_lerp(real_clamp(level, y - slack, y + slack), level,
                          exp(-SETTLE_STIFFNESS * seconds));
    }
    return real_clamp(level, y - SLACK_BELOW, y + SLACK_ABOVE);
}

void camera_tick(Camera *camera, const Game *game)
{
    const Body *body = &game->player.body;
    // After a long leap, such as to a far checkpoint, it cuts. It never cuts while an Eye is about.
    const Camera at_rest = camera_create(game);
    if (vec2_distance(at_rest.focus.position, camera->focus.position) > CUT_DISTANCE &&
        eye_daylight(game) == 1) {
        *camera = at_rest;
        return;
    }
    const double seconds = game_tick_duration(game);
    const bool is_playing = game_is_in_play(game);
    const bool is_aiming = is_playing && lantern_is_aiming(&game->lantern);
    if (is_aiming) {
        spring_toward(&camera->lead, aim_lead(game), AIM_STIFFNESS, seconds);
    } else {
        const Vec2 lead = is_playing ? travel_lead(&game->player) : vec2(0, 0);
        spring_toward(&camera->lead, lead, LEAD_STIFFNESS, seconds);
    }
    camera->level = next_level(camera->level, body, is_aiming, seconds);
    camera->previous = camera->focus.position;
    camera->previous_player = camera->player;
    camera->player = body->position;
    Vec2 target = vec2_add(vec2(body->position.x, camera->level), camera->lead.position);
    const double hold = hold_on_eye(game, &target);
    spring_toward(&camera->focus, target, real_lerp(FOLLOW_STIFFNESS, SETTLE_STIFFNESS, hold),
                  seconds);
}

// ---- The view ----

int camera_scale(Size size)
{
    return int_max(1, (int)round(sqrt((double)size.width * size.height / TILES_IN_VIEW)));
}

/// A room's `view` is a width, and the height that goes with it is that of a 16:9 screen.
static int scale_for(const Level *level, Size size)
{
    const double width = real_max(level->presentation.view, 1);
    const int fitted = real_floor(real_min(size.width, size.height * 16.0 / 9) / width);
    return int_clamp(fitted, 1, camera_scale(size));
}

/// Where the view starts along one axis.
static double view_start(double focus, double player, int map_tiles, int pixels, double scale)
{
    const double extent = pixels / scale;
    const double spare = map_tiles - extent;
    const double max_offset = extent * (0.5 - PLAYER_MARGIN);
    const double centre = real_clamp(focus, player - max_offset, player + max_offset);
    const double start = spare > 0 ? real_clamp(centre - extent / 2, 0, spare) : spare / 2;
    return round(start * scale) / scale;
}

View camera_view(const Camera *camera, const Level *level, Size size, double tick_fraction)
{
    const Vec2 focus = vec2_lerp(camera->previous, camera->focus.position, tick_fraction);
    const Vec2 player = vec2_lerp(camera->previous_player, camera->player, tick_fraction);
    const double scale = scale_for(level, size);
    const Vec2 corner = vec2(view_start(focus.x, player.x, level->width, size.width, scale),
                             view_start(focus.y, player.y, level->height, size.height, scale));
    return (View){corner, scale, size};
}

// ---- Screen shake ----

#define SHAKE_TICKS 16.0
#define USUAL_MASS 8.0
#define MAX_WEIGHT 2.4
#define SWING_RADIANS_PER_TICK 1.5
#define SIDEWAYS_SHARE 0.4

/// How far each kind of event throws the view, in tiles.
static const double AMPLITUDES[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = 0.11,       [EVENT_BREAK] = 0.17,  [EVENT_DEATH] = 0.32, [EVENT_ROCK_LAND] = 0.2,
    [EVENT_CRUSH] = 0.3,       [EVENT_BURST] = 0.34,  [EVENT_BURN] = 0.14,  [EVENT_CRYSTAL] = 0.07,
    [EVENT_ROCK_LOOSE] = 0.05, [EVENT_RECOIL] = 0.08, [EVENT_DOOR] = 0.09,  [EVENT_WOUND] = 0.6,
    [EVENT_SHUTTER] = 0.12,
};

double shake_weight(const Event *event)
{
    return event->mass > 0 ? real_min(cbrt(event->mass / USUAL_MASS), MAX_WEIGHT) : 1;
}

static double amplitude_at(const Shake *shake, double tick)
{
    const double left =
        real_clamp(1 - (tick - shake->start_tick) / real_max(shake->duration, 1), 0, 1);
    return shake->amplitude * left * left;
}

void shake_tick(Shake *shake, const Events *events, double tick)
{
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const double weight = shake_weight(event);
        if (weight * AMPLITUDES[event->kind] > amplitude_at(shake, tick)) {
            shake->start_tick = tick;
            shake->amplitude = weight * AMPLITUDES[event->kind];
            shake->duration = SHAKE_TICKS * real_max(weight, 1);
            shake->way =
                vec2_length(event->vector) > 0 ? vec2_with_length(event->vector, 1) : vec2(0, 1);
        }
    }
}

View shake_view(const Shake *shake, View view, double tick)
{
    const double phase = (tick - shake->start_tick) * SWING_RADIANS_PER_TICK;
    const Vec2 side = vec2(-shake->way.y, shake->way.x);
    const Vec2 swing = vec2_add(vec2_scale(shake->way, sin(phase)),
                                vec2_scale(side, SIDEWAYS_SHARE * sin(1.37 * phase)));
    const Vec2 pixels = vec2_scale(swing, amplitude_at(shake, tick) * view.scale);
    view.corner.x -= round(pixels.x) / view.scale;
    view.corner.y -= round(pixels.y) / view.scale;
    return view;
}
