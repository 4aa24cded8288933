#include "editor/playtest.h"

#include <SDL_thread.h>
#include <stdlib.h>

#include "app/hud.h"
#include "app/widgets.h"
#include "app/window.h"
#include "editor/editor.h"

// ---- The solver's thread ----

enum {
    SLICE_WORK = 10000, ///< The solver's work between two checks for a stop.
};

struct SearchJob {
    Level level; ///< Until the first slice takes it over.
    RouteSearch *solving;
    SDL_Thread *thread; ///< NULL where there are no threads.
    SDL_atomic_t stops, has_ended;
    SDL_mutex *lock;
    TracedRoute route; ///< Under the lock.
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
    traced_route_copy(&job->route, &job->solving->route);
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
        traced_route_destroy(&job->route);
        free(job);
        search->job = NULL;
    }
}

/// Searches a copy of the document, which must have a goal.
static void search_begin(Search *search, const Document *document, Cell from)
{
    search_destroy(search);
    SearchJob *job = search->job = memory_alloc(1, sizeof *job);
    search->from = from;
    search->is_running = true;
    job->level = playtest_level(document, from);
    job->lock = SDL_CreateMutex();
    job->thread = job->lock ? SDL_CreateThread(work, "solver", job) : NULL;
}

/// Brings the route up to date. Call it once a frame. With no thread, it works for half as long as
/// the last frame took.
static void search_update(Search *search, double frame_seconds)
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
    const bool has_ended =
        SDL_AtomicGet(&job->has_ended); // Read first, or the last route could be missed.
    if (search->is_running) {
        SDL_LockMutex(job->lock);
        traced_route_copy(&search->route, &job->route);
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
    traced_route_destroy(&search->route);
    *search = (Search){0};
}

// ---- Starting and ending ----

static const double RESULT_SECONDS = 1.5;

void playtest_begin(App *app, Cell from, const Replay *watched)
{
    Editor *editor = app->editor;
    editor->test_level = playtest_level(editor->document, from);
    editor->waiting_stage = app->stage;
    editor->waiting_room = app->campaign.room;
    editor->is_testing = true;
    app->campaign.room = NULL; // A test earns no progress.
    app->stage = stage_begin((StageSetup){.level = &editor->test_level, .watched = watched});
    app->notice = (AppNotice){0};
    app_present_stage(app);
    app_push(app, &PLAYTEST_SCREEN);
}

void playtest_end(App *app)
{
    Editor *editor = app->editor;
    if (!editor->is_testing) {
        return;
    }
    if (app->tour != NULL) {
        app_pop(app);
    }
    stage_destroy(&app->stage);
    level_destroy(&editor->test_level);
    traced_route_destroy(&editor->watched);
    app->stage = editor->waiting_stage;
    app->campaign.room = editor->waiting_room;
    editor->is_testing = false;
    app_pop(app);
}

void playtest_toggle_search(App *app, Cell from)
{
    Editor *editor = app->editor;
    if (editor->search.is_running) {
        search_stop(&editor->search);
    } else if (!solver_level_has_goal(&editor->document->level)) {
        app_notify(app, "There is no goal to find a route to. Paint one from the palette");
    } else {
        search_begin(&editor->search, editor->document, from);
    }
}

static void watch(App *app)
{
    Editor *editor = app->editor;
    editor->search.is_awaited = false;
    traced_route_copy(&editor->watched, &editor->search.route);
    playtest_begin(app, editor->search.from, &editor->watched.replay);
}

void playtest_watch_route(App *app)
{
    Editor *editor = app->editor;
    Search *search = &editor->search;
    preview_update(app); // The route is stale if a stroke or a text has only just been ended.
    // Once the search has been stopped, its best try shows where the solver gets stuck.
    if (!search->is_stale && search->route.replay.tick_count > 0 &&
        (search_has_won(search) || !search->is_running)) {
        watch(app);
        return;
    }
    if (!search->is_running) {
        playtest_toggle_search(app, editor->document->start);
    }
    search->is_awaited = search->is_running;
}

void playtest_update_search(App *app, double seconds)
{
    Editor *editor = app->editor;
    Search *search = &editor->search;
    search_update(search, seconds);
    if (search->is_awaited && !search->is_running) {
        // The route must not take the screen from a user who has turned to something else.
        const bool is_busy = app_top(app) != &EDITOR_SCREEN || editor->tools.is_down ||
                             editor->panel.has_focus || editor->chooser.purpose != CHOOSER_CLOSED;
        search->is_awaited = false;
        if (search->route.progress.status == SOLVER_DONE && !search->is_stale && !is_busy) {
            watch(app);
        }
    }
}

// ---- The play-test's screen ----

static bool handle(App *app, const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    const bool ends = key == SDLK_F5 || key == SDLK_F7 || key == SDLK_F2 ||
                      (key == SDLK_ESCAPE && app->tour == NULL);
    if (ends && !event->key.repeat) {
        playtest_end(app);
    }
    return ends;
}

static void act(App *app, Action action)
{
    if (action == ACTION_PAUSE) {
        playtest_end(app);
    }
}

static void update(App *app, double seconds)
{
    if (app->tour != NULL) {
        return;
    }
    app_advance(app, seconds);
    if (app->stage.seconds_over > RESULT_SECONDS) {
        app_notify(app, "%s %s",
                   app->stage.run.state == RUN_WON ? "Goal reached in" : "The best try ends after",
                   widget_time_text(app->stage.ticks).chars);
        playtest_end(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    if (app->stage.run.state != RUN_GOING) {
        hud_draw_outcome(&app->stage, ui);
    }
    const Vec2 centre = {0, ui_bounds(ui).min.y + 0.5};
    widget_band(ui, box_around(centre, vec2(8, 0.5)), 1);
    const bool is_watched = run_is_watched(&app->stage.run);
    widget_label(ui, centre, INK_GOLD, ALIGN_CENTRE,
                 is_watched ? "The solver's route     F7 or Esc: back to the editor"
                            : "Play-test     F5 or Esc: back to the editor");
    if (!is_watched) {
        hud_draw_controls(app, ui, widget_prompts_y(ui), 1);
    }
}

const Screen PLAYTEST_SCREEN = {
    .handle = handle, .act = act, .update = update, .draw = draw, .is_play = true};
