#include "app/editor/search.h"

#include <SDL_thread.h>
#include <stdlib.h>

#include "editor/playtest.h"

enum {
    SLICE_WORK = 10000, ///< Between two looks at whether to stop.
};

struct SearchJob {
    Level level; ///< Until the thread takes it over.
    SDL_Thread *thread;
    SDL_atomic_t stops, has_ended;
    SDL_mutex *lock;
    Trail route; ///< Under the lock.
};

static int work(void *context)
{
    SearchJob *job = context;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    RouteSearch *solving = route_search_create(job->level);
    job->level = (Level){0};
    bool goes_on = true;
    while (goes_on && !SDL_AtomicGet(&job->stops)) {
        goes_on = route_search_advance(solving, SLICE_WORK);
        SDL_LockMutex(job->lock);
        trail_copy(&job->route, &solving->route);
        SDL_UnlockMutex(job->lock);
    }
    route_search_destroy(solving);
    SDL_AtomicSet(&job->has_ended, 1);
    return 0;
}

static void end_job(Search *search)
{
    SearchJob *job = search->job;
    if (job != NULL) {
        search_stop(search);
        SDL_WaitThread(job->thread, NULL);
        SDL_DestroyMutex(job->lock);
        level_destroy(&job->level);
        trail_destroy(&job->route);
        free(job);
        search->job = NULL;
    }
}

bool search_begin(Search *search, const Document *document, Cell from)
{
    search_destroy(search);
    SearchJob *job = search->job = memory_alloc(1, sizeof *job);
    search->from = from;
    job->level = playtest_level(document, from);
    job->lock = SDL_CreateMutex();
    job->thread = job->lock ? SDL_CreateThread(work, "solver", job) : NULL;
    search->is_running = job->thread != NULL;
    return search->is_running;
}

void search_update(Search *search)
{
    SearchJob *job = search->job;
    if (job == NULL) {
        return;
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
