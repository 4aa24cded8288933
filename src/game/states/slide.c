// Sliding along the ground with down held. Gravity drives it downhill and brakes it uphill,
// friction wears it down on the flat, and where a slope ends it goes straight on through the air.
#include "game/states/states.h"

// Shares of the run's speed.
#define START_SPEED 0.6  ///< On the flat, a press of down needs this much to start a slide,
#define END_SPEED 0.45   ///< and a slide ends below this.
#define LAUNCH_SPEED 0.3 ///< A crest throws a slide only if it takes away this much of the climb.

#define BRAKING 4.0 ///< Steering against a slide multiplies its friction by this.

/// A launch goes this much higher than the slope's own line, so that it does not graze it.
#define CLEARANCE 0.02

enum {
    CHORD_TICKS = 9, ///< Jump this soon after down counts as pressed with it, to drop through.
};

/// The share of a downward acceleration or speed that the slope turns to the right.
static double downhill_share(const Body *body)
{
    return body->ground_normal.x * -body->ground_normal.y;
}

static bool is_asked_for(const PlayerContext *context)
{
    return context->tuning->slide_top_speed > 0 && context->controls.y > 0 &&
           !(context->controls.held & BUTTON_SKILL);
}

bool slide_is_wanted(const Player *player, const PlayerContext *context)
{
    const Body *body = &player->body;
    const Controls *controls = &context->controls;
    const double speed = fabs(body->velocity.x) / context->tuning->run_speed;
    if (!body->grounded) {
        return false;
    }
    // Aiming takes the direction buttons, and must not stand a sliding player up.
    if (player->state == PLAYER_SLIDE && (context->keys_aim || controls->held & BUTTON_SKILL)) {
        return speed >= END_SPEED;
    }
    // A slope that pulls the player along starts a slide at any speed. Elsewhere it takes the least
    // to go on with one, more to start one by pressing down, and most if down was held already.
    const bool is_pulled = downhill_share(body) != 0 && controls->x * downhill_share(body) >= 0;
    const bool goes_on = player->state == PLAYER_SLIDE || player->is_coasting;
    const double least = goes_on ? END_SPEED : controls->pressed & BUTTON_DOWN ? START_SPEED : 1;
    return is_asked_for(context) && (is_pulled || speed > least);
}

bool slide_owns_down(const Player *player, const PlayerContext *context)
{
    const bool has_settled = player->state == PLAYER_SLIDE && player->state_ticks > CHORD_TICKS;
    return context->tuning->slide_top_speed > 0 &&
           (has_settled || moves_is_overspeed(player, context));
}

void slide_land(Player *player, const PlayerContext *context, double fall_speed)
{
    Body *body = &player->body;
    const double top = context->tuning->slide_top_speed;
    // Project the velocity onto the slope, and take the sideways part of that.
    const double level = body->ground_normal.y * body->ground_normal.y;
    const double along = level * body->velocity.x + downhill_share(body) * fall_speed;
    // A landing never costs speed: it gains some if it is steeper than the slope.
    if (is_asked_for(context) && along * body->velocity.x >= 0 &&
        fabs(along) > fabs(body->velocity.x)) {
        body->velocity.x = real_clamp(along, -top, top);
    }
}

/// A body on the ground is snapped to it, over any crest. This looks one step ahead, and where the
/// slope ends sends the body on along its line instead.
///
///                 . '  ' .
///             _.'          .
///           /|              .
///     o-> /  |               .
///     __/____|________________v__
static void launch_if_slope_ends(Body *body, const PlayerContext *context)
{
    const double descent = body_descent(body);
    Body ahead = *body;
    body_step(&ahead, context->space, context->tuning->gravity, TICK_SECONDS);
    const double climb_lost = real_min(body_descent(&ahead), 0) - descent;
    if (!ahead.grounded || climb_lost > LAUNCH_SPEED * context->tuning->run_speed) {
        body->velocity.y = descent - CLEARANCE * fabs(descent);
        body->gravity_scale = 0;
        body->grounded = false;
    }
}

static void slide_steer(Player *player, const PlayerContext *context)
{
    const Tuning *tuning = context->tuning;
    Body *body = &player->body;
    const double pull = tuning->gravity * body->gravity_scale * downhill_share(body);
    const bool brakes = context->controls.x * body->velocity.x < 0;
    const double coasting_friction = pull == 0 ? tuning->slide_friction : 0;
    const double friction = brakes ? BRAKING * tuning->slide_friction : coasting_friction;
    const double speed =
        real_approach(body->velocity.x + pull * TICK_SECONDS, 0, friction * TICK_SECONDS);
    body->velocity.x = real_clamp(speed, -tuning->slide_top_speed, tuning->slide_top_speed);
    player->facing = speed != 0 ? real_sign(speed) : player->facing;
    player->is_coasting = true;
    if (body_descent(body) != 0) {
        launch_if_slope_ends(body, context);
    }
}

const State STATE_SLIDE = {
    .name = "slide",
    .animation = {.row = 7, .frame_count = 2, .ticks_per_frame = 4, .loops = true},
    .update = moves_resting_state,
    .steer = slide_steer,
};
