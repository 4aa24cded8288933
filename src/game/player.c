#include "game/player.h"

#include "game/states/states.h"

enum {
    DROP_TICKS = 4, ///< Long enough to sink past a one-way platform's skin.
    RECOIL_LOCK_TICKS = 10,
};

/// The share of a sideways recoil's speed that is added upward, so that it carries over a gap.
#define RECOIL_LIFT 0.45

static const State *const STATES[PLAYER_STATE_COUNT] = {
#define STATE(name, state) [name] = &(state),
#include "game/states/table.inc"
#undef STATE
};

const char *player_state_name(PlayerState state)
{
    return STATES[state]->name;
}

Animation player_state_animation(PlayerState state)
{
    return STATES[state]->animation;
}

Player player_spawn(const Space *space, const Tuning *tuning, Cell cell)
{
    Body body = body_standing_in(space, cell, vec2(PLAYER_WIDTH / 2, PLAYER_HEIGHT / 2));
    body.gravity_scale = tuning->gravity_scale;
    body.max_fall_speed = tuning->max_fall_speed;
    return (Player){
        .body = body,
        .state = body.grounded ? PLAYER_IDLE : PLAYER_AIR,
        .facing = 1,
        .has_dash = true,
        .has_recoil = true,
    };
}

static void count_down(int *ticks)
{
    *ticks -= *ticks > 0;
}

/// Keeps a press or a foothold alive for `seconds` after this tick.
static void remember(int *ticks, bool is_so, double seconds)
{
    *ticks = is_so ? tuning_ticks(seconds) + 1 : int_max(*ticks - 1, 0);
}

static int wall_in_reach(const Player *player, const Space *space)
{
    if (player->body.grounded) {
        return 0;
    }
    if (body_touches_wall(&player->body, space, player->facing)) {
        return player->facing;
    }
    return body_touches_wall(&player->body, space, -player->facing) ? -player->facing : 0;
}

static void sense(Player *player, const PlayerContext *context)
{
    const Tuning *tuning = context->tuning;
    const Buttons pressed = context->controls.pressed;
    const bool grounded = player->body.grounded;
    player->wall = wall_in_reach(player, context->space);
    player->last_wall = player->wall != 0 ? player->wall : player->last_wall;
    player->has_dash |= grounded && player->state != PLAYER_DASH;
    player->has_recoil |= grounded;
    remember(&player->late_jump_ticks, grounded, tuning->late_jump_time);
    remember(&player->late_wall_jump_ticks, player->wall != 0, tuning->late_jump_time);
    remember(&player->early_jump_ticks, pressed & BUTTON_JUMP, tuning->early_jump_time);
    remember(&player->early_dash_ticks, pressed & BUTTON_DASH, tuning->early_jump_time);
    count_down(&player->steering_lock_ticks);
    count_down(&player->dash_cooldown_ticks);
    count_down(&player->drop_ticks);
}

/// Down and jump, with only a one-way platform underfoot, spends the jump on dropping through.
static void drop_if_asked(Player *player, const PlayerContext *context)
{
    if (player->early_jump_ticks > 0 && context->controls.y > 0 && player->body.grounded &&
        !body_stands_on(&player->body, context->space, LAYER_SOLID)) {
        player->drop_ticks = DROP_TICKS;
        player->early_jump_ticks = 0;
        player->late_jump_ticks = 0;
        player->body.grounded = false;
        player->body.velocity.y = 1;
    }
    player->body.mask = player->drop_ticks > 0 ? LAYER_SOLID : LAYERS_BLOCKING;
}

static PlayerState next_state(const Player *player, const PlayerContext *context)
{
    for (PlayerState other = PLAYER_STATE_COUNT; other-- > 0;) {
        if (other != player->state && STATES[other]->cuts_in != NULL &&
            STATES[other]->cuts_in(player, context)) {
            return other;
        }
    }
    return STATES[player->state]->update(player, context);
}

static void change_state(Player *player, const PlayerContext *context, PlayerState next)
{
    if (STATES[player->state]->exit != NULL) {
        STATES[player->state]->exit(player, context);
    }
    player->state = next;
    player->state_ticks = 0;
    if (STATES[next]->enter != NULL) {
        STATES[next]->enter(player, context);
    }
}

void player_step(Player *player, const PlayerContext *context)
{
    sense(player, context);
    drop_if_asked(player, context);
    const PlayerState next = next_state(player, context);
    if (next != player->state) {
        change_state(player, context, next);
    }
    player->body.gravity_scale = context->tuning->gravity_scale;
    STATES[player->state]->steer(player, context);

    const Body before = player->body;
    body_step(&player->body, context->space, context->tuning->gravity, TICK_SECONDS);
    if (player->body.grounded && !before.grounded) {
        moves_report(player, context, EVENT_LAND, before.velocity);
    }
    player->state_ticks++;
}

void player_recoil(Player *player, const PlayerContext *context, Vec2 direction)
{
    const double speed = context->tuning->recoil_speed;
    if (player->body.grounded || !player->has_recoil || speed == 0) {
        return;
    }
    change_state(player, context, PLAYER_AIR);
    const double level = direction.x * direction.x;
    // A shot straight up or down leaves the run as it was.
    const double run = level < 0.1 ? player->body.velocity.x : -speed * direction.x;
    player->body.velocity = vec2(run, -speed * (direction.y + RECOIL_LIFT * level));
    player->steering_lock_ticks = (int)(RECOIL_LOCK_TICKS * level);
    player->late_jump_ticks = 0;
    player->has_recoil = false;
    moves_report(player, context, EVENT_RECOIL, vec2_scale(direction, -1));
}

Hash player_hash(Hash hash, const Player *player)
{
    hash = HASH_INTS(hash, (int)player->state, player->state_ticks, player->facing, player->wall,
                     player->last_wall, player->has_dash, player->has_recoil);
    hash = HASH_INTS(hash, player->late_jump_ticks, player->late_wall_jump_ticks,
                     player->early_jump_ticks, player->early_dash_ticks,
                     player->steering_lock_ticks, player->dash_cooldown_ticks, player->drop_ticks);
    return body_hash(hash_vec2(hash, player->dash_direction), &player->body);
}
