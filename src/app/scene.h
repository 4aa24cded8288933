// A run as the player meets it: paced by the clock, paused, and left. It draws nothing and reads
// no device, so tests drive it just as the main loop does.
#pragma once

#include "app/clock.h"
#include "app/keyboard.h"
#include "app/latch.h"
#include "app/run.h"

typedef enum SceneExit {
    SCENE_STAY,
    SCENE_QUIT,
    SCENE_ONWARD, ///< To the next map, or to the first again.
} SceneExit;

/// What going onward from a scene leads to.
typedef enum Sequel {
    SEQUEL_NONE,
    SEQUEL_AGAIN,
    SEQUEL_NEXT_MAP,
} Sequel;

/// Start with `(Scene){.run = &run, .sequel = ...}`.
typedef struct Scene {
    Run *run;
    Sequel sequel;
    Clock clock;
    Latch latch;
    bool paused;
    double seconds;      ///< Shown so far, less pauses.
    double seconds_over; ///< Of those, how many since the run was won or stopped.
    SceneExit exit;
} Scene;

/// Acts on the shortcuts that pause and leave, and ignores the others.
void scene_shortcut(Scene *scene, Shortcut shortcut);

/// Lets a frame's time pass. Then call scene_step until it returns false.
void scene_add_time(Scene *scene, double seconds);

/// Steps the game if a tick is due, and returns whether it did.
bool scene_step(Scene *scene);

/// Where between the last two ticks to draw the game.
double scene_tick_fraction(const Scene *scene);
