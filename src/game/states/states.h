// The player's states, a file each, and the moves that they share. Private to the player.
//
// In each tick the current state's `update` looks at the body and the controls and returns the
// next state, so there is at most one change. Then that state's `steer` sets the velocity, and the
// body moves.
#pragma once

#include "game/player.h"

typedef void StateAction(Player *player, const PlayerContext *context);

typedef struct State {
    const char *name;
    Animation animation;
    StateAction *enter; ///< May be NULL.
    PlayerState (*update)(const Player *player, const PlayerContext *context);
    StateAction *steer;
    StateAction *exit; ///< May be NULL.
} State;

extern const State STATE_IDLE, STATE_MOVE, STATE_JUMP, STATE_AIR, STATE_DASH, STATE_HANG;

bool moves_wants_jump(const Player *player);
bool moves_wants_dash(const Player *player);

/// The state that fits the body when no jump or dash is under way. Ground wins over wall.
PlayerState moves_resting_state(const Player *player, const PlayerContext *context);

/// A dash or a jump if one is wanted and allowed, and otherwise the resting state.
PlayerState moves_free_state(const Player *player, const PlayerContext *context);

/// Speeds up toward the direction held, and turns to face it.
void moves_run(Player *player, const PlayerContext *context);

/// Runs, floats at the top of a held jump, and slips past ceiling corners.
void moves_fly(Player *player, const PlayerContext *context);

/// Lets a move up clear a ceiling's corner, to either side that is not against the run.
void moves_slip_upward(Player *player, const PlayerContext *context);

void moves_report(const Player *player, const PlayerContext *context, EventKind kind, Vec2 vector);
