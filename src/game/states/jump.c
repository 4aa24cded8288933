// Rising from a jump off the ground or a wall. Its height is variable: letting go of the button
// makes gravity stronger, which cuts the jump short.
#include "game/states/states.h"

static bool jump_cuts_in(const Player *player, const PlayerContext *context)
{
    (void)context;
    return moves_wants_jump(player);
}

static void take_off(Player *player, const PlayerContext *context)
{
    const Tuning *tuning = context->tuning;
    Body *body = &player->body;
    const bool is_off_wall = player->coyote_ticks == 0;
    double lift = 0;
    if (is_off_wall) {
        // Steering is locked for a moment, since the player is still pushing toward the wall.
        player->facing = -player->last_wall;
        player->steering_lock_ticks = tuning_ticks(tuning->wall_jump_lock_time);
        player->jumped_wall = player->last_wall;
        player->jumped_from = body->position;
        player->drift = 0;
        player->is_coasting = false;
        body->velocity.x = player->facing * tuning->wall_jump_push;
    } else {
        // The jump takes along the upward speed of a platform, and some of that of a ramp. Either
        // would otherwise catch up with it.
        const double climb = moves_is_overspeed(player, context) ? body_descent(body) : 0;
        lift = real_min(player->carried.y, 0) + tuning->ramp_lift * real_min(climb, 0);
    }
    // Up is negative. A jump in coyote time never slows a player whom a ramp has launched faster.
    body->velocity.y =
        real_min(lift - tuning->jump_speed, player->is_coasting ? body->velocity.y : 0);
    player->jump_buffer_ticks = 0;
    player->coyote_ticks = 0;
    player->wall_coyote_ticks = 0;
    player->state_ticks = 0;
    moves_report(player, context, is_off_wall ? EVENT_WALL_JUMP : EVENT_JUMP, body->velocity);
}

static PlayerState jump_update(const Player *player, const PlayerContext *context)
{
    const bool goes_on = player->body.velocity.y < 0 || moves_wants_jump(player);
    return goes_on ? PLAYER_JUMP : moves_resting_state(player, context);
}

static void jump_steer(Player *player, const PlayerContext *context)
{
    // One jump may lead straight into the next, off a wall or a step.
    if (moves_wants_jump(player)) {
        take_off(player, context);
    }
    moves_fly(player, context);
    if (!(context->controls.held & BUTTON_JUMP)) {
        player->body.gravity_scale *= context->tuning->jump_release_gravity;
    }
}

const State STATE_JUMP = {
    .name = "jump",
    .animation = {.row = 2, .frame_count = 2, .ticks_per_frame = 8},
    .cuts_in = jump_cuts_in,
    .enter = take_off,
    .update = jump_update,
    .steer = jump_steer,
};
