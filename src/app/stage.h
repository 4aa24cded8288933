// A run as the player meets it: paced by the clock, paused, and left. It draws nothing and reads
// no device, so tests drive it just as the main loop does.
#pragma once

#include "app/clock.h"
#include "app/keyboard.h"
#include "app/latch.h"
#include "app/run.h"

typedef enum StageExit {
    STAGE_STAY,
    STAGE_QUIT,
    STAGE_ONWARD, ///< To the next map, or to the first again.
} StageExit;

/// What going onward from a stage leads to.
typedef enum Sequel {
    SEQUEL_NONE,
    SEQUEL_AGAIN,
    SEQUEL_NEXT_MAP,
} Sequel;

/// Start with `(Stage){.run = &run, .sequel = ...}`.
typedef struct Stage {
    Run *run;
    Sequel sequel;
    Clock clock;
    Latch latch;
    bool paused;
    double seconds;      ///< Shown so far, less pauses.
    double seconds_over; ///< Of those, how many since the run was won or stopped.
    StageExit exit;
} Stage;

/// Acts on the shortcuts that pause and leave, and ignores the others.
void stage_shortcut(Stage *stage, Shortcut shortcut);

/// Lets a frame's time pass. Then call stage_step until it returns false.
void stage_add_time(Stage *stage, double seconds);

/// Steps the game if a tick is due, and returns whether it did.
bool stage_step(Stage *stage);

/// Where between the last two ticks to draw the game.
double stage_tick_fraction(const Stage *stage);
