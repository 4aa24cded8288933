#include "game/states/states.h"

/// Speed above the run's, from a dash or a kick, fades this much more slowly while it is steered
/// with, so that it carries.
#define OVERSPEED_GRIP 0.35

bool moves_wants_jump(const Player *player)
{
    return player->early_jump_ticks > 0 &&
           (player->late_jump_ticks > 0 || player->late_wall_jump_ticks > 0);
}

PlayerState moves_resting_state(const Player *player, const PlayerContext *context)
{
    const int push = context->controls.x;
    if (player->body.grounded) {
        return push != 0 ? PLAYER_MOVE : PLAYER_IDLE;
    }
    const bool slides = push != 0 && push == player->wall && player->body.velocity.y > 0;
    return slides ? PLAYER_HANG : PLAYER_AIR;
}

void moves_run(Player *player, const PlayerContext *context)
{
    if (player->steering_lock_ticks > 0) {
        return;
    }
    const Tuning *tuning = context->tuning;
    Body *body = &player->body;
    const int push = context->controls.x;
    const double footing = body->grounded ? 1 : tuning->air_control;
    const double grip = push * body->velocity.x > tuning->run_speed ? OVERSPEED_GRIP : 1;
    body->velocity.x = real_approach(body->velocity.x, push * tuning->run_speed,
                                     tuning->run_acceleration * footing * grip * TICK_SECONDS);
    if (push != 0) {
        player->facing = push;
    }
}

void moves_slip_upward(Player *player, const PlayerContext *context)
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
    moves_slip_upward(player, context);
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
