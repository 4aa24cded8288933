#include "render/hero/stance.h"

#include "base/trig.h"
#include "game/interpolation.h"

#define SOLE_HALF_WIDTH 0.02
#define MAX_SINK (PLAYER_WIDTH / 2 + 0.1)
#define SKID_SPEED 1.0

#define JUMP_STRETCH 0.32
#define DASH_STRETCH 0.28
#define FALL_STRETCH_PER_SPEED 0.008
#define SQUASH_PER_SPEED 0.018
#define MAX_SQUASH 0.36
#define SLIDE_SQUASH 0.12

// Degrees.
#define LEAN_PER_SPEED 1.1
#define MAX_LEAN 24.0
#define SLIDE_LEAN 30.0 // Backward, feet first.
#define TILT_PER_SLOPE 10.0
#define SLIDE_TILT_PER_SLOPE 32.0
#define SWING_PER_SPEED 2.6
#define MAX_SWING 60.0

// From the fan's origin to the flame.
#define ARM_REST 0.42
#define ARM_REACH 0.52
#define OVERHEAD_REACH 0.7 // Enough to clear the hood.
#define REACH_PER_SPEED 0.014
#define MAX_LEAD 0.34
#define SHOT_THRUST 0.12
#define LANTERN_HALF_SIZE 0.08

// The share of the way left that each tick covers.
#define HAND_RATE 0.45
#define FOOTING_RATE 0.6

typedef struct Footing {
    double sink, slope;
} Footing;

/// On a slope the box rests on one corner, which would leave the feet in the air.
static Footing find_footing(const Game *game, Vec2 position, bool is_grounded)
{
    if (!is_grounded) {
        return (Footing){0};
    }
    const Space space = game_space(game);
    const Box sole = box_around(position, vec2(SOLE_HALF_WIDTH, PLAYER_HEIGHT / 2));
    const Hit hit = physics_cast(&space, sole, vec2(0, MAX_SINK), LAYERS_BLOCKING);
    if (hit.layer == 0 || hit.normal.y > -0.5) {
        return (Footing){0};
    }
    return (Footing){hit.fraction * MAX_SINK, -hit.normal.x / hit.normal.y};
}

Vec2 stance_feet(const Game *game)
{
    const Body *body = &game->player.body;
    const Footing footing = find_footing(game, body->position, body->grounded);
    return vec2_add(body->position, vec2(0, PLAYER_HEIGHT / 2 + footing.sink));
}

bool stance_is_skidding(const Player *player)
{
    return player->state == PLAYER_MOVE && player->body.velocity.x * player->facing < -SKID_SPEED;
}

/// A runner looks ahead, wherever a mouse holds the fan. On a wall the figure turns to the fan.
static int wanted_facing(const Game *game)
{
    const Player *player = &game->player;
    const int aimed = real_sign(trig_direction(game->lantern.aim).x);
    if (player->state == PLAYER_HANG && player->wall != 0) {
        return aimed != 0 ? aimed : -player->wall;
    }
    return game->lantern.held_ticks > 0 && aimed != 0 ? aimed : player->facing;
}

/// A runner leans, and holds the lantern further out so that it does not hide the face.
static double wanted_reach(const Game *game)
{
    const Vec2 aim = trig_direction(game->lantern.aim);
    const double lead = REACH_PER_SPEED * aim.x * game->player.body.velocity.x;
    const double level =
        (game->lantern.held_ticks > 0 ? ARM_REACH : ARM_REST) + real_clamp(lead, 0, MAX_LEAD);
    return real_lerp(level, OVERHEAD_REACH, real_max(0, -aim.y));
}

/// As much of `reach` as keeps the lantern out of the rock.
static double clear_reach(const Game *game, double reach)
{
    const Space space = game_space(game);
    const FanQuery fan = lantern_query_now(game);
    const Box lantern = box_around(fan.origin, vec2(LANTERN_HALF_SIZE, LANTERN_HALF_SIZE));
    const Hit hit =
        physics_cast(&space, lantern, vec2_scale(trig_direction(fan.aim), reach), LAYER_SOLID);
    return hit.layer != 0 ? reach * hit.fraction : reach;
}

static Vec2 source_of(const Game *game)
{
    return vec2_sub(lantern_query_now(game).origin, game->player.body.position);
}

Stance stance_create(const Game *game)
{
    const Footing footing =
        find_footing(game, game->player.body.position, game->player.body.grounded);
    return (Stance){.facing = wanted_facing(game),
                    .aim = game->lantern.aim,
                    .source = source_of(game),
                    .reach = clear_reach(game, wanted_reach(game)),
                    .sink = footing.sink,
                    .slope = footing.slope};
}

Stance stance_guess(const Game *game, Vec2 position, PlayerState state, int facing)
{
    const Footing footing = find_footing(
        game, position, state == PLAYER_IDLE || state == PLAYER_MOVE || state == PLAYER_SLIDE);
    const double haste = state == PLAYER_DASH ? 1 : 0.5 * (state == PLAYER_MOVE);
    return (Stance){
        .facing = facing,
        .lean.value = (state == PLAYER_SLIDE ? -SLIDE_LEAN : MAX_LEAN * haste) * facing,
        .swing.value = MAX_SWING * haste * facing,
        .aim = facing > 0 ? 0 : 180,
        .source = source_of(game),
        .reach = ARM_REST,
        .sink = footing.sink,
        .slope = footing.slope,
    };
}

static Spring spring_toward(Spring spring, double target, double stiffness, double speed_kept)
{
    const double speed = (spring.speed + (target - spring.value) * stiffness) * speed_kept;
    return (Spring){spring.value + speed, speed};
}

static double dash_stretch(Vec2 direction)
{
    return DASH_STRETCH * (fabs(direction.y) - fabs(direction.x));
}

static double wanted_stretch(const Player *player)
{
    if (player->state == PLAYER_SLIDE) {
        return -SLIDE_SQUASH;
    }
    return player->state == PLAYER_DASH
               ? 0.6 * dash_stretch(player->dash_direction)
               : FALL_STRETCH_PER_SPEED * real_max(0, player->body.velocity.y);
}

static void answer_event(Stance *stance, const Event *event)
{
    if (event->kind == EVENT_JUMP || event->kind == EVENT_WALL_JUMP) {
        stance->stretch = (Spring){.value = JUMP_STRETCH};
    } else if (event->kind == EVENT_LAND) {
        stance->stretch =
            (Spring){.value = -real_clamp(SQUASH_PER_SPEED * event->vector.y, 0, MAX_SQUASH)};
    } else if (event->kind == EVENT_DASH) {
        stance->stretch = (Spring){.value = dash_stretch(event->vector)};
    } else if (event->kind == EVENT_SHOT) {
        stance->reach += SHOT_THRUST;
        stance->lean.speed -= 7 * event->vector.x;
        stance->swing.speed -= 22 * event->vector.x;
    }
}

Stance stance_next(Stance last, const Game *game)
{
    const Player *player = &game->player;
    const double speed = game->won ? 0 : player->body.velocity.x;
    Stance stance = stance_create(game);
    stance.reach = real_lerp(last.reach, stance.reach, HAND_RATE);
    stance.sink = real_lerp(last.sink, stance.sink, FOOTING_RATE);
    stance.slope = real_lerp(last.slope, stance.slope, FOOTING_RATE);

    const double lean = player->state == PLAYER_SLIDE
                            ? -SLIDE_LEAN * player->facing
                            : real_clamp(LEAN_PER_SPEED * speed, -MAX_LEAN, MAX_LEAN);
    const double swing = real_clamp(SWING_PER_SPEED * speed, -MAX_SWING, MAX_SWING);
    const double tilt = player->state == PLAYER_SLIDE ? SLIDE_TILT_PER_SLOPE : TILT_PER_SLOPE;
    stance.lean = spring_toward(last.lean, lean + tilt * stance.slope, 0.3, 0.6);
    stance.swing = spring_toward(last.swing, swing, 0.07, 0.88);
    stance.stretch = spring_toward(last.stretch, wanted_stretch(player), 0.12, 0.7);
    for (int i = 0; i < game->events.count; i++) {
        answer_event(&stance, &game->events.items[i]);
    }
    stance.reach = clear_reach(game, stance.reach);
    return stance;
}

Stance stance_between(Stance from, Stance to, double fraction)
{
    Stance stance = to;
    stance.stretch.value = real_lerp(from.stretch.value, to.stretch.value, fraction);
    stance.lean.value = real_lerp(from.lean.value, to.lean.value, fraction);
    stance.swing.value = real_lerp(from.swing.value, to.swing.value, fraction);
    stance.aim = interpolation_aim(to.aim, from.aim, 1 - fraction);
    stance.reach = real_lerp(from.reach, to.reach, fraction);
    stance.sink = real_lerp(from.sink, to.sink, fraction);
    stance.slope = real_lerp(from.slope, to.slope, fraction);
    return stance;
}

Vec2 stance_flame(const Stance *stance, Vec2 position)
{
    return vec2_add(vec2_add(position, stance->source),
                    vec2_scale(trig_direction(stance->aim), stance->reach));
}

Placement stance_placement(const Stance *stance, Vec2 position)
{
    // The width gives what the height takes, so that the figure keeps its bulk.
    const double height = exp(stance->stretch.value);
    const Vec2 across = trig_direction(stance->lean.value);
    const Vec2 down = vec2_scale(vec2(-across.y, across.x), height);
    const Vec2 feet = vec2(position.x, position.y + PLAYER_HEIGHT / 2 + stance->sink);
    return (Placement){vec2_sub(feet, vec2_scale(down, PLAYER_HEIGHT / 2)),
                       vec2_scale(across, stance->facing / height), down};
}
