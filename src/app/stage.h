// One attempt at one level. A Run steps the game from live input or from a replay, a Clock turns
// real time into ticks, and the Stage joins the two into what the player meets. Nothing here draws,
// or reads a device or the time, so tests drive it just as the main loop does.
#pragma once

#include "app/live_map.h"
#include "formats/progress.h"
#include "game/replay.h"
#include "game/run_log.h"

// ---- The run ----

typedef enum RunState {
    RUN_GOING,
    RUN_WON,
    RUN_ENDED,    ///< The watched replay ran out before the goal.
    RUN_DIVERGED, ///< The watched replay no longer plays as it was recorded.
} RunState;

/// A game and the source of its inputs. It knows nothing of time.
typedef struct Run {
    Game *game;
    Playback playback; ///< Its replay is NULL unless the run is watched.
    Replay *recording; ///< Or NULL.
    RunState state;
    Input last_input; ///< All zeroes if the run is watched.
} Run;

/// Starts `level`. Its inputs come from `watched`, or else from run_step, and are then added to
/// `recording`. Either may be NULL, and all three must outlive the run.
Run run_begin(const Level *level, const Replay *watched, Replay *recording);
void run_destroy(Run *run);

/// Advances one tick, with `input` unless the run is watched. Returns false if the game stood
/// still, as it does after a replay has ended or diverged.
bool run_step(Run *run, Input input);

/// Gives the last tick another aim, also in the recording. Returns false, having done nothing, if
/// that tick cannot take one: see lantern_can_amend_aim.
bool run_amend_aim(Run *run, double aim);

static inline bool run_is_watched(const Run *run)
{
    return run->playback.replay != NULL;
}

// ---- The fixed time step ----
//
// Turns the uneven time between frames into whole ticks.
//
//     clock_add_time(&clock, seconds_since_last_frame);
//     while (clock_take_tick(&clock, game_tick_duration(game))) {
//         game_step(game, input);
//     }
//     draw(game, clock.fraction);

/// The most seconds that one frame makes up for. After a longer stall the game goes on from where
/// it was, rather than rushing the player into a pit.
#define CLOCK_MAX_CATCH_UP 0.1

/// All zeroes is a clock at the start of a tick.
typedef struct Clock {
    double unspent; ///< Seconds.
    /// How much of the next tick has passed, from 0 to 1. Being a share and not a time, it does
    /// not jump when slow motion changes the length of a tick.
    double fraction;
} Clock;

void clock_add_time(Clock *clock, double seconds);

/// Spends time on a tick that lasts `duration` seconds. Returns true if that completes the tick.
bool clock_take_tick(Clock *clock, double duration);

// ---- The stage ----
//
// A run that is paced by the clock, frozen by hit stop, timed and logged.
//
//     stage_add_time(&stage, seconds_since_last_frame, speed);
//     while (stage_take_tick(&stage)) {
//         stage_step(&stage, input);
//     }

/// What a stage shows. All of it must outlive the stage.
typedef struct StageSetup {
    const Level *level;
    const Replay *watched; ///< Or NULL, to play.
    Replay *recording;     ///< Or NULL.
    LiveMap *source;       ///< The files that `level` follows, or NULL.
} StageSetup;

typedef struct Stage {
    StageSetup setup;
    Run run;
    Clock clock;
    double frozen_seconds; ///< The hit stop that is left before the next tick.
    double seconds;        ///< Shown so far.
    double seconds_over;   ///< How many of those came after the run was won or stopped.
    bool retries;          ///< Set it to press retry in the next tick.
    double retried_at;  ///< `seconds` at the last retry that went back only to a checkpoint, or 0.
    double narrowed_at; ///< `seconds` when narrowing last ran into the room's limit, or 0.
    double jumped_at;   ///< `seconds` at the last press of jump that was meant for the run, or 0.

    // These start over when the player restarts the room by holding retry.
    int ticks, deaths;
    RunLog *log;
    Try last_try;
    int kept_shots; ///< The try's shots that were fired before the checkpoint.
    bool assisted;  ///< Some tick was slowed or invincible.
    bool reloaded;  ///< The level changed along the way.

    bool is_slowed;
    bool is_outdated; ///< The map has a newer save, which waits until the recording restarts.
} Stage;

/// Empties the setup's recording, since a replay holds one run.
Stage stage_begin(StageSetup setup);

/// All zeroes may be destroyed too.
void stage_destroy(Stage *stage);

/// Goes on in the setup's level, which has just been replaced, with the player in place. The
/// run must be neither watched nor recorded.
void stage_follow_level(Stage *stage);

/// Lets a frame's time pass. A `speed` under 1 makes ticks come less often.
void stage_add_time(Stage *stage, double seconds, double speed);

/// Returns whether a tick is due, and spends its time.
bool stage_take_tick(Stage *stage);

/// Returns false if the game stood still: see run_step.
bool stage_step(Stage *stage, Input input);

/// Hit stop: how many seconds the game freezes after a tick with these events, to give an impact
/// weight.
double stage_hit_stop(const Events *events);

/// Where between the last two ticks to draw the game.
double stage_tick_fraction(const Stage *stage);

/// The time to show. Where the level has a par, it is that of the try, which the medal judges.
static inline int stage_judged_ticks(const Stage *stage)
{
    return stage->setup.level->presentation.par_time > 0 ? stage->last_try.ticks : stage->ticks;
}
