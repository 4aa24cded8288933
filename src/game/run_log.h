// The record of a run that a picture of the whole room shows: where the player went, what each
// shot and burst lit, and where they died. It reads the game and never changes it.
//
//     RunLog *run_log = run_log_create();
//     run_log_begin(run_log, game);
//     ... game_step(game, input); run_log_tick(run_log, game); ...
//     free(run_log);
//
// Its size is fixed. A long run keeps all of its path, more coarsely, and its latest flashes and
// deaths.
#pragma once

#include "game/game.h"

enum {
    RUN_LOG_MAX_POINTS = 8192,
    RUN_LOG_MAX_DEATHS = 256,
    RUN_LOG_MAX_FLASHES = 128,
    RUN_LOG_MAX_BEAMS = 1024, ///< Of all flashes together, like the next.
    RUN_LOG_MAX_SLICES = 8192,
};

typedef struct LoggedPoint {
    Vec2 position; ///< Of the player's centre.
    int tick;
    int life;       ///< How many returns came before. The path joins only the points of one life.
    bool is_undone; ///< A death or a retry took the player back to before it.
} LoggedPoint;

/// A shot or a pod's burst, as it was clipped then. See run_log_fan.
typedef struct LoggedFlash {
    FanQuery query;
    int first_beam, beam_count, first_slice, slice_count;
    bool is_burst;
    Player player; ///< Who fired it.
    int tick;
    bool is_undone;
} LoggedFlash;

/// Each list is in order of time.
typedef struct RunLog {
    LoggedPoint points[RUN_LOG_MAX_POINTS];
    Vec2 deaths[RUN_LOG_MAX_DEATHS];
    LoggedFlash flashes[RUN_LOG_MAX_FLASHES];
    Beam beams[RUN_LOG_MAX_BEAMS];
    Slice slices[RUN_LOG_MAX_SLICES];
    int point_count, death_count, flash_count, beam_count, slice_count;

    double spacing; ///< The least distance between two points. It grows as the path is thinned.
    int life;
    int kept_tick; ///< When the checkpoint was reached.
    int bursts_seen;
} RunLog;

/// Returns an empty log, which is too large for the stack. Release it with `free`.
RunLog *run_log_create(void);

/// Forgets everything, and starts where the player is.
void run_log_begin(RunLog *run_log, const Game *game);

/// Call it after every game_step. It never allocates.
void run_log_tick(RunLog *run_log, const Game *game);

/// Replaces `fan` with that of the flash at `index`.
void run_log_fan(const RunLog *run_log, int index, Fan *fan);
