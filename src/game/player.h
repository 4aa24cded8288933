// The player: a body, and a state machine that steers it. The states are in states/.
//
// Three things make the controls forgiving. Coyote time lets a jump work for a moment after running
// off a ledge. The jump buffer remembers a press that comes a moment before landing. And corner
// correction nudges a jump or a dash past a corner that it would barely clip.
#pragma once

#include "base/hash.h"
#include "game/event.h"
#include "game/input.h"
#include "game/tuning.h"
#include "physics/body.h"

#define PLAYER_WIDTH 0.625
#define PLAYER_HEIGHT 0.875

/// Sight and bursts find the player as a disc of this radius. It is within the box, so that what
/// looks hidden is hidden.
#define PLAYER_RADIUS 0.25

typedef enum PlayerState {
#define STATE(name, state) name,
#include "game/states/table.inc"
#undef STATE
    PLAYER_STATE_COUNT,
} PlayerState;

/// A state's row of the sprite sheet, and how to play it.
typedef struct Animation {
    int row;
    int frame_count;
    int ticks_per_frame;
    bool loops; ///< Otherwise it holds its last frame.
} Animation;

typedef struct Player {
    Body body;
    PlayerState state;
    int state_ticks; ///< Ticks since the state was entered.
    int facing;      ///< -1 or 1.
    int wall;        ///< The side with a wall in reach: -1, 1, or 0 for neither.
    bool has_dash;
    bool has_recoil; ///< The next shot in the air pushes back.
    bool has_brake;  ///< The next shot in the air that does not push checks the fall.
    Vec2 dash_direction;

    Vec2 carried;     ///< The velocity that the last ground passes on, if it was a moving platform.
    double drift;     ///< The part of the sideways speed in the air that came from `carried`.
    bool is_coasting; ///< A slide's speed lasts through the air, until it is steered against.

    int last_wall;    ///< The last `wall` that was not 0.
    int jumped_wall;  ///< The side of the wall last jumped off since the ground, or 0.
    Vec2 jumped_from; ///< Where that jump began.

    // Timers, each counting down to 0.
    int coyote_ticks;        ///< A jump still works after leaving the ground.
    int wall_coyote_ticks;   ///< A wall jump still works after letting go of `last_wall`.
    int jump_buffer_ticks;   ///< A press of jump is remembered.
    int dash_buffer_ticks;   ///< A press of dash is remembered.
    int steering_lock_ticks; ///< Left and right are ignored.
    int dash_cooldown_ticks;
    int drop_ticks; ///< One-way platforms do not block.
} Player;

/// What the player reads and reports to in one tick.
typedef struct PlayerContext {
    const Space *space;
    const Tuning *tuning;
    Controls controls;
    bool keys_aim; ///< The direction buttons are aiming, and not steering.
    Events *events;
} PlayerContext;

/// Returns a player at the bottom centre of `cell`, facing right.
Player player_spawn(const Space *space, const Tuning *tuning, Cell cell);

/// Advances one tick: senses, picks the state, steers, and moves the body.
void player_step(Player *player, const PlayerContext *context);

/// Pushes a player in the air away from a shot along `direction`. A shot that points too high for
/// that stops their fall instead. Each works once until the player lands or uses a crystal.
void player_recoil(Player *player, const PlayerContext *context, Vec2 direction);

Hash player_hash(Hash hash, const Player *player);

const char *player_state_name(PlayerState state);
Animation player_state_animation(PlayerState state);
