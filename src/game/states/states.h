// The player's state machine: what a state is, and the moves that states share. Only the player
// includes this. To add a state, write its file here and give it a row of table.inc.
//
// In each tick, player_step first asks every other state whether it cuts in, as a jump or a dash
// does when its button is pressed. If none does, the current state's `update` names the next, which
// may be itself. A change calls the old state's `exit` and the new one's `enter`. Then the state's
// `steer` sets the velocity, and the body moves.
//
// A recoil changes the state too: player_recoil enters PLAYER_AIR, earlier in the same tick.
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
    /// Returns the state to be in, if none cuts in.
    PlayerState (*update)(const Player *player, const PlayerContext *context);
    StateAction *steer; ///< Sets the velocity and the gravity for this tick.
    StateAction *exit;  ///< May be NULL.
} State;

#define STATE(name, state) extern const State state;
#include "game/states/table.inc"
#undef STATE

/// Whether a jump is in the buffer, and there is ground or a wall to jump from, or was within
/// coyote time.
bool moves_wants_jump(const Player *player);

/// Whether the player goes faster than a run.
bool moves_is_overspeed(const Player *player, const PlayerContext *context);

/// The state that fits the body when no special move is under way. Ground wins over wall.
PlayerState moves_resting_state(const Player *player, const PlayerContext *context);

/// Speeds up toward the direction held, and turns to face it. Speed above the run's, from a dash, a
/// recoil or a slide, fades only slowly while the player steers along with it.
void moves_run(Player *player, const PlayerContext *context);

/// Steers in the air: it runs, corrects for corners, and floats at the apex of a held jump.
void moves_fly(Player *player, const PlayerContext *context);

/// Corner correction: if the head is about to clip the corner of a ceiling, shifts the body
/// sideways to clear it, though never against the way that it is going.
void moves_correct_corner(Player *player, const PlayerContext *context);

/// Adds an event at the player's place.
void moves_report(const Player *player, const PlayerContext *context, EventKind kind, Vec2 vector);

/// Whether the player, who may be sliding already, is to slide in this tick.
bool slide_is_wanted(const Player *player, const PlayerContext *context);

/// If the player has just landed on a slope with down held, turns the fall into speed along it.
void slide_land(Player *player, const PlayerContext *context, double fall_speed);

/// Whether down is held for speed, so that a jump is a jump and no drop through a platform.
bool slide_owns_down(const Player *player, const PlayerContext *context);
