// The ghost of a run: where the player was at each tick, and its file. It holds poses rather than
// inputs, so it shows the same run whatever becomes of the rules.
#pragma once

#include "formats/save_file.h"
#include "game/game.h"

enum {
    GHOST_VERSION = 1,
    GHOST_MAX_TICKS = 10 * 60 * TICKS_PER_SECOND, ///< A longer run keeps this much of its start.
    GHOST_STEPS_PER_TILE = 64,                    ///< How finely positions are kept.
};

typedef struct GhostSample {
    Vec2 position; ///< Like the player's body's.
    PlayerState state;
    int state_ticks; ///< Ticks since the state was entered.
    int facing;      ///< -1 or 1.
    bool visible;    ///< False while dead, and past the end of the run.
} GhostSample;

/// All zeroes is a ghost that never shows. Release it with ghost_destroy.
typedef struct Ghost {
    ARRAY(GhostSample) poses; ///< After the first tick, the second, and so on.
} Ghost;

/// Returns an empty ghost with room for the longest run.
Ghost ghost_begin(void);
void ghost_destroy(Ghost *ghost);

/// Call it after each game_step, on a ghost from ghost_begin. `tick` is the run's timer, so the
/// ghost starts again when that does. It allocates nothing.
void ghost_record(Ghost *ghost, const Game *game, int tick);

/// The pose when the recorded run's timer had this value.
GhostSample ghost_pose(const Ghost *ghost, int tick);

/// Replaces `ghost` if the file is loaded.
SaveStatus ghost_load(Ghost *ghost, const char *path, Report *report);

/// Writes the whole file, or leaves it as it was and reports why.
bool ghost_save(const Ghost *ghost, const char *path, Report *report);
