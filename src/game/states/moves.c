#include "game/states/states.h"

bool moves_wants_jump(const Player *player)
{
    return player->early_jump_ticks > 0 &&
           (player->late_jump_ticks > 0 || player->late_wall_jump_ticks > 0);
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
    const double own = body->velocity.x - player->drift;
    const bool is_on_foot = body->grounded && body->velocity.y >= 0;
    player->is_coasting &= !is_on_foot && push * own >= 0 && own != 0;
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
