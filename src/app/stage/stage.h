// A run as the player meets it: paced by the clock, held still by impacts, timed and logged. It
// draws nothing and reads no device, so tests drive it just as the main loop does.
//
//     stage_add_time(&stage, seconds_since_last_frame, speed);
//     while (stage_take_tick(&stage)) {
//         stage_step(&stage, input);
//     }
#pragma once

#include "app/stage/clock.h"
#include "app/stage/live_map.h"
#include "app/stage/run.h"
#include "formats/progress.h"
#include "game/run_log.h"

/// What a stage shows. All of it must outlive the stage.
typedef struct Programme {
    const Level *level;
    const Replay *watched; ///< Or NULL, to play.
    Replay *recording;     ///< Or NULL.
    LiveMap *source;       ///< The files that `level` follows, or NULL.
} Programme;

typedef struct Stage {
    Programme programme;
    Run run;
    Clock clock;
    double frozen_seconds; ///< Left until the next tick, after an impact.
    double seconds;        ///< Shown so far.
    double seconds_over;   ///< Of those, how many since the run was won or stopped.
    bool retries;          ///< Set it to press retry in the next tick.
    double retried_at;  ///< `seconds` at the last retry that went back only to a checkpoint, or 0.
    double narrowed_at; ///< `seconds` when narrowing last ran into the room's limit, or 0.
    double jumped_at;   ///< `seconds` at the last press of jump that was meant for the run, or 0.

    // These start over when the player restarts the room by holding retry.
    int ticks, deaths;
    RunLog *log;
    Try last_try;
    int kept_shots; ///< Of the try's, those fired before the checkpoint.
    bool assisted;  ///< Some tick was slowed or invincible.
    bool reloaded;  ///< The level changed along the way.

    bool is_slowed;
    bool is_outdated; ///< Its map has a newer save, which a recording cannot take.
} Stage;

/// It empties the recording, since a replay holds one run.
Stage stage_begin(Programme programme);

/// All zeroes may be destroyed too.
void stage_destroy(Stage *stage);

/// Goes on in the programme's level, which has just been replaced, with the player in place. The
/// run must be neither watched nor recorded.
void stage_follow_level(Stage *stage);

/// Lets a frame's time pass. A `speed` under 1 makes ticks come less often.
void stage_add_time(Stage *stage, double seconds, double speed);

/// Returns whether a tick is due, and spends its time.
bool stage_take_tick(Stage *stage);

/// Returns false if the game stood still: see run_step.
bool stage_step(Stage *stage, Input input);

/// How many seconds late the tick comes that follows one with these events.
double stage_hit_stop(const Events *events);

/// Where between the last two ticks to draw the game.
double stage_tick_fraction(const Stage *stage);

/// The time to show. Where the level has a par, it is that of the try, which the medal judges.
static inline int stage_judged_ticks(const Stage *stage)
{
    return stage->programme.level->presentation.par_time > 0 ? stage->last_try.ticks : stage->ticks;
}
