// A short burst in one of eight directions, free of gravity.
#include "game/states/states.h"

static bool dash_cuts_in(const Player *player, const PlayerContext *context)
{
    (void)context;
    return player->dash_buffer_ticks > 0 && player->has_dash && player->dash_cooldown_ticks == 0;
}

static void dash_enter(Player *player, const PlayerContext *context)
{
    const Controls *controls = &context->controls;
    // It goes where the buttons point, though not into the floor, and with none held straight
    // ahead.
    const int y = player->body.grounded ? int_min(controls->y, 0) : controls->y;
    const int x = controls->x != 0 || y != 0 ? controls->x : player->facing;
    player->dash_direction = vec2_with_length(vec2(x, y), 1);
    player->facing = x != 0 ? x : player->facing;
    player->has_dash = false;
    player->is_coasting = false;
    player->dash_buffer_ticks = 0;
    player->steering_lock_ticks = 0;
    player->coyote_ticks = y < 0 ? 0 : player->coyote_ticks;
    player->body.max_fall_speed = context->tuning->dash_speed;
    moves_report(player, context, EVENT_DASH, player->dash_direction);
}

static PlayerState dash_update(const Player *player, const PlayerContext *context)
{
    return player->state_ticks < tuning_ticks(context->tuning->dash_time)
               ? PLAYER_DASH
               : moves_resting_state(player, context);
}

static void dash_steer(Player *player, const PlayerContext *context)
{
    Body *body = &player->body;
    // A dash that slants into the ground goes on along it.
    if (body->grounded && player->dash_direction.y > 0 && player->dash_direction.x != 0 &&
        context->tuning->dash_ground_turn > 0) {
        player->dash_direction = vec2(real_sign(player->dash_direction.x), 0);
    }
    body->velocity = vec2_scale(player->dash_direction, context->tuning->dash_speed);
    body->gravity_scale = 0;

    // Corner correction: sideways for a dash that rises, and up or down for a level one.
    if (body->velocity.y != 0) {
        moves_correct_corner(player, context);
        return;
    }
    const Vec2 move = vec2_scale(body->velocity, TICK_SECONDS);
    const double slip = context->tuning->corner_slip;
    if (!body->grounded && !body_slip_past_corner(body, context->space, move, vec2(0, -slip))) {
        body_slip_past_corner(body, context->space, move, vec2(0, slip));
    }
}

/// A dash ends at the speed of a run, unless a jump or a slide takes over and carries more of it.
static void dash_exit(Player *player, const PlayerContext *context)
{
    const Tuning *tuning = context->tuning;
    Body *body = &player->body;
    const bool carries = moves_wants_jump(player) || slide_is_wanted(player, context);
    const double kept = carries ? tuning->dash_jump_carry : tuning->run_speed / tuning->dash_speed;
    body->velocity.x *= real_min(kept, 1);
    body->velocity.y = real_max(body->velocity.y, -tuning->run_speed);
    body->max_fall_speed = tuning->max_fall_speed;
    player->dash_cooldown_ticks = tuning_ticks(tuning->dash_cooldown_time);
}

const State STATE_DASH = {
    .name = "dash",
    .animation = {.row = 4, .frame_count = 2, .ticks_per_frame = 3, .loops = true},
    .cuts_in = dash_cuts_in,
    .enter = dash_enter,
    .update = dash_update,
    .steer = dash_steer,
    .exit = dash_exit,
};
