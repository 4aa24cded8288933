// Trying the map out: by hand in a play-test, which is a screen over the editor, or by the solver.
#pragma once

#include "app/app.h"
#include "editor/model/document.h"
#include "editor/model/route.h"

// ---- The search ----
//
// Runs the solver on a thread of its own. On a large map even creating the solver takes seconds, so
// doing a slice of the work in each frame would freeze the window. A browser has to do just that,
// though, as a plain site gets no threads.

typedef struct SearchJob SearchJob;

/// All zeroes has no route and does nothing. Only the main thread touches it.
typedef struct Search {
    TracedRoute route; ///< The best so far.
    Cell from;         ///< Where the player was asked to start.
    bool is_running;
    bool is_awaited; ///< The route is to be watched as soon as it is found.
    bool is_stale;   ///< The map has changed since it began.
    SearchJob *job;  ///< A stopped one stays until its thread has ended.
} Search;

/// Keeps the route, and does not wait for the thread.
void search_stop(Search *search);

/// Waits for the thread, and leaves all zeroes.
void search_destroy(Search *search);

static inline bool search_has_won(const Search *search)
{
    return search->route.progress.status != SOLVER_SEARCHING;
}

// ---- The play-test ----

/// Swaps the stage for one that plays a copy of the map. `watched` is NULL for the user to play.
void playtest_begin(App *app, Cell from, const Replay *watched);

/// Goes back to the editor, if a play-test is on.
void playtest_end(App *app);

/// Starts a search, or stops the one that is running.
void playtest_toggle_search(App *app, Cell from);

/// Shows the solver's route as play. If there is none for the map as it is, it searches first.
void playtest_watch_route(App *app);

/// Call it once a frame.
void playtest_update_search(App *app, double seconds);
