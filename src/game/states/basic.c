// The moves that the states share, and the four states that are little more than those: idle, move,
// air and hang.
#include "game/states/states.h"

bool moves_wants_jump(const Player *player)
{
    return player->jump_buffer_ticks > 0 &&
           (player->coyote_ticks > 0 || player->wall_coyote_ticks > 0);
}

bool moves_is_overspeed(const Player *player, const PlayerContext *context)
{
    return fabs(player->body.velocity.x) > context->tuning->run_speed;
}

PlayerState moves_resting_state(const Player *player, const PlayerContext *context)
{
    const int push = context->controls.x;
    if (player->body.grounded) {
        const PlayerState upright = push != 0 ? PLAYER_MOVE : PLAYER_IDLE;
        return slide_is_wanted(player, context) ? PLAYER_SLIDE : upright;
    }
    const bool hangs = push != 0 && push == player->wall && player->body.velocity.y > 0;
    return hangs ? PLAYER_HANG : PLAYER_AIR;
}

void moves_run(Player *player, const PlayerContext *context)
{
    if (player->steering_lock_ticks > 0) {
        return;
    }
    const Tuning *tuning = context->tuning;
    Body *body = &player->body;
    const int push = context->controls.x;

    // Steering works on the player's own speed, and leaves alone what a platform gave them.
    const double own = body->velocity.x - player->drift;

    // A slide's speed lasts through the air, until the player lands, stops or steers against it.
    const bool is_on_foot = body->grounded && body->velocity.y >= 0;
    player->is_coasting &= !is_on_foot && push * own >= 0 && own != 0;

    // The speed approaches the run's by a fixed step a tick. The step is smaller in the air, and
    // smaller again where it would take away speed that the player has earned.
    const bool has_earned_speed = push * own > tuning->run_speed;
    if (!player->is_coasting || (push != 0 && !has_earned_speed)) {
        const double footing = body->grounded ? 1 : tuning->air_control;
        const double fade = body->grounded ? tuning->overspeed_grip : tuning->air_overspeed_grip;
        const double step =
            tuning->run_acceleration * footing * (has_earned_speed ? fade : 1) * TICK_SECONDS;
        body->velocity.x = player->drift + real_approach(own, push * tuning->run_speed, step);
    }
    if (push != 0) {
        player->facing = push;
    }
}

void moves_correct_corner(Player *player, const PlayerContext *context)
{
    Body *body = &player->body;
    const Vec2 rise = {0, body->velocity.y * TICK_SECONDS};
    for (int side = -1; side <= 1 && rise.y < 0; side += 2) {
        const Vec2 shift = {side * context->tuning->corner_slip, 0};
        if (side * body->velocity.x >= 0 &&
            body_slip_past_corner(body, context->space, rise, shift)) {
            return;
        }
    }
}

void moves_fly(Player *player, const PlayerContext *context)
{
    moves_run(player, context);
    moves_correct_corner(player, context);
    // Apex hang time: gravity eases at the top of a held jump, which gives time to aim the landing.
    if ((context->controls.held & BUTTON_JUMP) &&
        fabs(player->body.velocity.y) < context->tuning->apex_speed) {
        player->body.gravity_scale *= context->tuning->apex_gravity;
    }
}

void moves_report(const Player *player, const PlayerContext *context, EventKind kind, Vec2 vector)
{
    events_add(context->events,
               (Event){.kind = kind, .position = player->body.position, .vector = vector});
}

// Standing and running differ only in how they look.

const State STATE_IDLE = {
    .name = "idle",
    .animation = {.row = 0, .frame_count = 4, .ticks_per_frame = 14, .loops = true},
    .update = moves_resting_state,
    .steer = moves_run,
};

const State STATE_MOVE = {
    .name = "move",
    .animation = {.row = 1, .frame_count = 8, .ticks_per_frame = 3, .loops = true},
    .update = moves_resting_state,
    .steer = moves_run,
};

/// Falling, or rising without a jump.
const State STATE_AIR = {
    .name = "air",
    .animation = {.row = 3, .frame_count = 2, .ticks_per_frame = 6, .loops = true},
    .update = moves_resting_state,
    .steer = moves_fly,
};

// Hanging is a wall slide: a slow fall, for as long as the player pushes into the wall.

static void hang_enter(Player *player, const PlayerContext *context)
{
    player->facing = player->wall;
    player->body.max_fall_speed = context->tuning->wall_slide_speed;
}

static void hang_exit(Player *player, const PlayerContext *context)
{
    player->body.max_fall_speed = context->tuning->max_fall_speed;
}

const State STATE_HANG = {
    .name = "hang",
    .animation = {.row = 5, .frame_count = 2, .ticks_per_frame = 8, .loops = true},
    .enter = hang_enter,
    .update = moves_resting_state,
    .steer = moves_run,
    .exit = hang_exit,
};
