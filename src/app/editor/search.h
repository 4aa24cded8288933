// Runs the solver on a thread of its own. On a large map even its setting out takes seconds, so
// slices of a frame would not keep the window moving. They have to serve in a browser, though,
// where a plain site gets no threads.
#pragma once

#include "editor/document.h"
#include "editor/route.h"

typedef struct SearchJob SearchJob;

/// All zeroes has no route and does nothing. Only the main thread touches it.
typedef struct Search {
    Trail route; ///< The best so far.
    Cell from;   ///< Where the player was asked to start.
    bool is_running;
    bool is_awaited; ///< The route is to be watched as soon as it is found.
    bool is_stale;   ///< The map has changed since it began.
    SearchJob *job;  ///< A stopped one stays until its thread has ended.
} Search;

/// Searches a copy of the document, which must have a goal.
void search_begin(Search *search, const Document *document, Cell from);

/// Brings the route up to date. Call it once a frame. With no thread, it works for half as long as
/// the last frame took.
void search_update(Search *search, double frame_seconds);

/// It keeps the route, and does not wait for the thread.
void search_stop(Search *search);

/// Waits for the thread, and leaves all zeroes.
void search_destroy(Search *search);

static inline bool search_has_won(const Search *search)
{
    return search->route.progress.status != SOLVER_SEARCHING;
}
