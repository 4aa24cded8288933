// The player's states, and the moves that they share. Private to the player. Each state is one
// file here and one row of table.inc.
//
// In each tick any other state may cut in. If none does, the current one's `update` returns the
// next. So there is at most one change. Then that state's `steer` sets the velocity, and the body
// moves.
#pragma once

#include "game/player.h"

typedef void StateAction(Player *player, const PlayerContext *context);

typedef struct State {
    const char *name;
    Animation animation;
    /// Whether it takes over from the current state. Of several, the last in the table does.
    /// NULL for a state that is reached only by another's `update`.
    bool (*cuts_in)(const Player *player, const PlayerContext *context);
    StateAction *enter; ///< May be NULL.
    PlayerState (*update)(const Player *player, const PlayerContext *context);
    StateAction *steer;
    StateAction *exit; ///< May be NULL.
} State;

#define STATE(name, state) extern const State state;
#include "game/states/table.inc"
#undef STATE

/// Whether a press of jump is remembered, and there is a foothold for it.
bool moves_wants_jump(const Player *player);

/// Whether the player goes faster than a run.
bool moves_is_overspeed(const Player *player, const PlayerContext *context);

/// The state that fits the body when no special move is under way. Ground wins over wall.
PlayerState moves_resting_state(const Player *player, const PlayerContext *context);

/// Speeds up toward the direction held, and turns to face it. Speed above the run's, from a dash, a
/// kick or a slide, fades only slowly while it is steered with, so that it carries.
void moves_run(Player *player, const PlayerContext *context);

/// Runs, floats at the top of a held jump, and slips past ceiling corners.
void moves_fly(Player *player, const PlayerContext *context);

/// Lets a move up clear a ceiling's corner, to either side that is not against the run.
void moves_slip_upward(Player *player, const PlayerContext *context);

/// Adds an event at the player's place.
void moves_report(const Player *player, const PlayerContext *context, EventKind kind, Vec2 vector);

/// Whether the player, who may be sliding already, is to slide in this tick.
bool slide_is_wanted(const Player *player, const PlayerContext *context);

/// If the player has just landed on a slope with down held, turns the fall into speed along it.
void slide_land(Player *player, const PlayerContext *context, double fall_speed);

/// Whether down is held for speed, so that a jump is a jump and no drop through a platform.
bool slide_owns_down(const Player *player, const PlayerContext *context);
