#include "game/player.h"

#include "game/states/states.h"

enum {
    DROP_TICKS = 4,         ///< Long enough to sink past a one-way platform's skin.
    RECOIL_LOCK_TICKS = 10, ///< How long a level recoil ignores steering.
};

/// A recoil whose direction's x, squared, is less than this counts as straight up or down.
#define RECOIL_MIN_SIDEWAYS 0.1

/// Wall faces nearer to each other than this are one wall, to a player who has jumped off it.
#define SAME_WALL_DISTANCE 1.5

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
        .has_brake = true,
    };
}

/// Runs a timer that is above 0 in a tick when something `is_so`, and for `seconds` after it.
static void remember(int *ticks, bool is_so, double seconds)
{
    *ticks = is_so ? tuning_ticks(seconds) + 1 : int_max(*ticks - 1, 0);
}

static bool is_rough(const void *context, const Contact *contact)
{
    (void)context;
    return contact->tile == NULL || !tile_def_is_glazing(contact->tile);
}

static bool can_grip(const Player *player, const PlayerContext *context, int side)
{
    const Tuning *tuning = context->tuning;
    // Coming back higher up to the wall just jumped off would let the player climb any one wall.
    const Vec2 gone = vec2_sub(player->body.position, player->jumped_from);
    const bool regains =
        side == player->jumped_wall && fabs(gone.x) < SAME_WALL_DISTANCE && gone.y < 0;
    return tuning->wall_grip > 0 && (!regains || tuning->wall_regrip > 0) &&
           body_touches_wall(&player->body, context->space, side,
                             tuning->glazing_grip > 0 ? NULL : is_rough);
}

static int wall_in_reach(const Player *player, const PlayerContext *context)
{
    if (player->body.grounded) {
        return 0;
    }
    if (can_grip(player, context, player->facing)) {
        return player->facing;
    }
    return can_grip(player, context, -player->facing) ? -player->facing : 0;
}

/// The ground gives back the dash and the recoil.
static void sense_ground(Player *player, const Tuning *tuning)
{
    player->has_dash |= player->state != PLAYER_DASH ||
                        player->state_ticks >= tuning_ticks(tuning->dash_refill_time);
    player->has_recoil = true;
    player->has_brake = true;
    player->carried = vec2_scale(player->body.carrier_velocity, tuning->carrier_momentum);
    player->jumped_wall = 0;
}

/// Notes what the player touches and has pressed, and runs the timers.
static void sense(Player *player, const PlayerContext *context)
{
    const Tuning *tuning = context->tuning;
    const Buttons pressed = context->controls.pressed;
    const bool grounded = player->body.grounded;
    player->wall = wall_in_reach(player, context);
    player->last_wall = player->wall != 0 ? player->wall : player->last_wall;
    if (grounded) {
        sense_ground(player, tuning);
    }

    // Coyote time remembers a foothold, and the buffers remember a press. A jump starts in the
    // first tick that has both, so either may come a little before the other.
    remember(&player->coyote_ticks, grounded, tuning->late_jump_time);
    remember(&player->wall_coyote_ticks, player->wall != 0, tuning->late_jump_time);
    remember(&player->jump_buffer_ticks, pressed & BUTTON_JUMP, tuning->early_jump_time);
    remember(&player->dash_buffer_ticks, pressed & BUTTON_DASH, tuning->early_jump_time);

    count_down(&player->steering_lock_ticks);
    count_down(&player->dash_cooldown_ticks);
    count_down(&player->drop_ticks);
}

/// Down and jump, with only a one-way platform underfoot, spends the jump on dropping through.
static void drop_if_asked(Player *player, const PlayerContext *context)
{
    if (player->jump_buffer_ticks > 0 && context->controls.y > 0 && player->body.grounded &&
        !slide_owns_down(player, context) &&
        !body_stands_on(&player->body, context->space, LAYER_SOLID)) {
        player->drop_ticks = DROP_TICKS;
        player->jump_buffer_ticks = 0;
        player->coyote_ticks = 0;
        player->body.grounded = false;
        player->body.velocity.y = 1;
    }
    player->body.mask = player->drop_ticks > 0 ? LAYER_SOLID : LAYERS_BLOCKING;
}

/// Any other state may cut in, and the last in the table is asked first. If none does, the current
/// state decides.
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

/// On the ground a body's velocity is relative to what carries it, and in the air it is not. So the
/// carrier's speed is added on leaving, and taken away again on landing. A dash sets its own speed,
/// and a wall stops all of it.
static void pass_on_drift(Player *player, bool was_grounded)
{
    Body *body = &player->body;
    if (player->state == PLAYER_DASH || (!was_grounded && body->velocity.x == 0)) {
        player->drift = 0;
    } else if (body->grounded) {
        body->velocity.x -= player->drift;
        player->drift = 0;
    } else if (was_grounded) {
        player->drift = player->carried.x;
        body->velocity.x += player->drift;
    }
}

void player_step(Player *player, const PlayerContext *context)
{
    const bool was_grounded = player->body.grounded;
    sense(player, context);
    drop_if_asked(player, context);

    // Pick the state for this tick.
    const PlayerState next = next_state(player, context);
    if (next != player->state) {
        change_state(player, context, next);
    }

    // The state sets the velocity, and may scale gravity for this one tick.
    player->body.gravity_scale = context->tuning->gravity_scale;
    STATES[player->state]->steer(player, context);

    // The body moves and collides. What it touches picks the state in the next tick.
    const Body before = player->body;
    body_step(&player->body, context->space, context->tuning->gravity, TICK_SECONDS);
    pass_on_drift(player, was_grounded);
    if (player->body.grounded && !before.grounded) {
        moves_report(player, context, EVENT_LAND, before.velocity);
        slide_land(player, context, before.velocity.y);
    }
    player->state_ticks++;
}

static void push_back(Player *player, const PlayerContext *context, Vec2 direction)
{
    const Tuning *tuning = context->tuning;
    change_state(player, context, PLAYER_AIR);
    Vec2 *velocity = &player->body.velocity;
    const double sideways = direction.x * direction.x;
    // A shot straight up or down leaves the run as it was.
    if (sideways >= RECOIL_MIN_SIDEWAYS) {
        const double run =
            tuning->recoil_run_kept * velocity->x - tuning->recoil_speed * direction.x;
        // Recoils do not add up, or hopping along the flat would outrun any hill.
        const double most = real_max(fabs(velocity->x), tuning->recoil_speed);
        velocity->x = real_clamp(run, -most, most);
    }
    velocity->y = -tuning->recoil_speed * (direction.y + tuning->recoil_lift * sideways);
    player->steering_lock_ticks = (int)(RECOIL_LOCK_TICKS * sideways);
    player->coyote_ticks = 0;
    player->has_recoil = false;
    moves_report(player, context, EVENT_RECOIL, vec2_scale(direction, -1));
}

void player_recoil(Player *player, const PlayerContext *context, Vec2 direction)
{
    if (player->body.grounded || context->tuning->recoil_speed == 0) {
        return;
    }
    if (direction.y >= context->tuning->recoil_min_down) {
        if (player->has_recoil) {
            push_back(player, context, direction);
        }
    } else if (player->has_brake && player->body.velocity.y > 0) {
        player->body.velocity.y = 0;
        player->has_brake = false;
    }
}

Hash player_hash(Hash hash, const Player *player)
{
    hash = HASH_INTS(hash, (int)player->state, player->state_ticks, player->facing, player->wall,
                     player->last_wall, player->has_dash, player->has_recoil);
    hash = HASH_INTS(hash, player->coyote_ticks, player->wall_coyote_ticks,
                     player->jump_buffer_ticks, player->dash_buffer_ticks,
                     player->steering_lock_ticks, player->dash_cooldown_ticks, player->drop_ticks);
    hash = HASH_INTS(hash, player->has_brake, player->is_coasting, player->jumped_wall);
    hash =
        hash_real(hash_vec2(hash_vec2(hash, player->carried), player->jumped_from), player->drift);
    return body_hash(hash_vec2(hash, player->dash_direction), &player->body);
}
