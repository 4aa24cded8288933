#include "app/editor/search.h"

#include <SDL_thread.h>
#include <stdlib.h>

#include "app/window.h"
#include "editor/playtest.h"

enum {
    SLICE_WORK = 10000, ///< Between two looks at whether to stop.
};

struct SearchJob {
    Level level; ///< Until the first slice takes it over.
    RouteSearch *solving;
    SDL_Thread *thread; ///< NULL where there are no threads.
    SDL_atomic_t stops, has_ended;
    SDL_mutex *lock;
    Trail route; ///< Under the lock.
};

/// Returns whether there is more to do.
static bool work_a_slice(SearchJob *job)
{
    if (job->solving == NULL) {
        job->solving = route_search_create(job->level);
        job->level = (Level){0};
    }
    const bool goes_on =
        !SDL_AtomicGet(&job->stops) && route_search_advance(job->solving, SLICE_WORK);
    SDL_LockMutex(job->lock);
    trail_copy(&job->route, &job->solving->route);
    SDL_UnlockMutex(job->lock);
    if (!goes_on) {
        route_search_destroy(job->solving);
        job->solving = NULL;
        SDL_AtomicSet(&job->has_ended, 1);
    }
    return goes_on;
}

static int work(void *job)
{
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    while (work_a_slice(job)) {
    }
    return 0;
}

static void end_job(Search *search)
{
    SearchJob *job = search->job;
    if (job != NULL) {
        search_stop(search);
        SDL_WaitThread(job->thread, NULL);
        if (job->solving != NULL) {
            route_search_destroy(job->solving);
        }
        SDL_DestroyMutex(job->lock);
        level_destroy(&job->level);
        trail_destroy(&job->route);
        free(job);
        search->job = NULL;
    }
}

void search_begin(Search *search, const Document *document, Cell from)
{
    search_destroy(search);
    SearchJob *job = search->job = memory_alloc(1, sizeof *job);
    search->from = from;
    search->is_running = true;
    job->level = playtest_level(document, from);
    job->lock = SDL_CreateMutex();
    job->thread = job->lock ? SDL_CreateThread(work, "solver", job) : NULL;
}

void search_update(Search *search, double frame_seconds)
{
    SearchJob *job = search->job;
    if (job == NULL) {
        return;
    }
    if (job->thread == NULL) {
        const double end = window_seconds() + frame_seconds / 2;
        while (work_a_slice(job) && window_seconds() < end) {
        }
    }
    const bool has_ended = SDL_AtomicGet(&job->has_ended); // Read first, or its last news is lost.
    if (search->is_running) {
        SDL_LockMutex(job->lock);
        trail_copy(&search->route, &job->route);
        SDL_UnlockMutex(job->lock);
    }
    if (has_ended) {
        end_job(search);
    }
}

void search_stop(Search *search)
{
    search->is_running = false;
    if (search->job != NULL) {
        SDL_AtomicSet(&search->job->stops, 1);
    }
}

void search_destroy(Search *search)
{
    end_job(search);
    trail_destroy(&search->route);
    *search = (Search){0};
}
