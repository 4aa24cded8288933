// A trial is the solver's own copy of the game, which it plays forward and puts back, over and
// over. A moment is a save state of it, together with the buttons that led there.
#pragma once

#include "base/random.h"
#include "solver/solver.h"

enum {
    TRIAL_MAX_BYTES = 192 << 20, ///< For all of its moments together.
    MOVE_TICKS = 6, ///< A tenth of a second: the scale on which a person changes buttons.
};

/// The buttons held in each tick. Release it with `free(route.items)`.
typedef ARRAY(Buttons) Route;

/// A stretch of a route, shared by all the moments that follow from it.
typedef struct Leg Leg;

/// A saved state of a trial. All zeroes is none.
typedef struct Moment {
    void *snapshot;
    size_t size;
    Leg *leg;
    int effort, steady_ticks;
} Moment;

typedef struct Trial {
    Game *game;
    SolverRules rules;
    Random random;
    Fan view; ///< Scratch space, to look about with.
    int first_deaths;
    Leg *leg;         ///< The route up to the last save or restore.
    Route recent;     ///< The route since.
    int effort;       ///< Of the whole route: its ticks, and a price for each press.
    int steady_ticks; ///< Since the buttons last changed.
    int64_t work;     ///< Ticks simulated in all, each counting for more in a crowded room.
    bool is_out_of_time;
    size_t bytes; ///< Held by its moments.
} Trial;

/// Starts from a copy of `game`. Release its moments before the trial itself.
Trial trial_create(const Game *game, SolverRules rules);
void trial_destroy(Trial *trial);

/// Holds those of `buttons` that are allowed, and stops early if the trial ends.
void trial_hold(Trial *trial, Buttons buttons, int ticks);

/// Whether the player has died or is at the goal, or time is up.
bool trial_has_ended(const Trial *trial);

/// Whether the player is at the goal, within the rules.
bool trial_is_won(const Trial *trial);

/// Replaces `moment` with the present.
void trial_save(Trial *trial, Moment *moment);
void trial_restore(Trial *trial, const Moment *moment);
void trial_forget(Trial *trial, Moment *moment);

/// Returns the route from the trial's start.
Route moment_route(const Moment *moment);

/// A whole number in [0, bound).
static inline int trial_roll(Trial *trial, int bound)
{
    return random_below(&trial->random, bound);
}

static inline bool trial_chance(Trial *trial, int percent)
{
    return trial_roll(trial, 100) < percent;
}
