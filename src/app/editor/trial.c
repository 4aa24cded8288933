#include "app/editor/trial.h"

#include "app/editor/preview.h"
#include "app/editor/state.h"
#include "app/screens/hud.h"
#include "app/screens/screens.h"
#include "editor/playtest.h"

static const double RESULT_SECONDS = 1.5;

/// `watched` is NULL for the user to play.
static void begin(App *app, Cell from, const Replay *watched)
{
    Editor *editor = app->editor;
    editor->test_level = playtest_level(editor->document, from);
    editor->waiting_stage = app->stage;
    editor->waiting_room = app->campaign.room;
    editor->is_testing = true;
    app->campaign.room = NULL; // A test earns no progress.
    app->stage = stage_begin((Programme){.level = &editor->test_level, .watched = watched});
    app->notice = (AppNotice){0};
    app_present_stage(app);
    app_push(app, SCREEN_PLAYTEST);
}

void trial_begin_test(App *app, Cell from)
{
    begin(app, from, NULL);
}

void trial_end_test(App *app)
{
    Editor *editor = app->editor;
    if (!editor->is_testing) {
        return;
    }
    stage_destroy(&app->stage);
    level_destroy(&editor->test_level);
    trail_destroy(&editor->watched);
    app->stage = editor->waiting_stage;
    app->campaign.room = editor->waiting_room;
    editor->is_testing = false;
    app_pop(app);
}

void trial_toggle_search(App *app, Cell from)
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
    trail_copy(&editor->watched, &editor->search.route);
    begin(app, editor->search.from, &editor->watched.replay);
}

void trial_watch_route(App *app)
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
        trial_toggle_search(app, editor->document->start);
    }
    search->is_awaited = search->is_running;
}

void trial_update_search(App *app, double seconds)
{
    Editor *editor = app->editor;
    Search *search = &editor->search;
    search_update(search, seconds);
    if (search->is_awaited && !search->is_running) {
        // It must not snatch the screen from a user who has turned to something else.
        const bool is_busy = app_top(app) != SCREEN_EDITOR || editor->hand.is_down ||
                             editor->panel.has_focus || editor->chooser.purpose != CHOOSER_CLOSED;
        search->is_awaited = false;
        if (search->route.progress.status == SOLVER_DONE && !search->is_stale && !is_busy) {
            watch(app);
        }
    }
}

static bool handle(App *app, const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    const bool ends = key == SDLK_F5 || key == SDLK_F7 || key == SDLK_F2 || key == SDLK_ESCAPE;
    if (ends && !event->key.repeat) {
        trial_end_test(app);
    }
    return ends;
}

static void act(App *app, Action action)
{
    if (action == ACTION_PAUSE) {
        trial_end_test(app);
    }
}

static void update(App *app, double seconds)
{
    play_advance(app, seconds);
    if (app->stage.seconds_over > RESULT_SECONDS) {
        app_notify(app, "%s %s",
                   app->stage.run.state == RUN_WON ? "Goal reached in" : "The best try ends after",
                   widget_time_text(app->stage.ticks).chars);
        trial_end_test(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Box bounds = ui_bounds(ui);
    if (app->stage.run.state != RUN_GOING) {
        hud_draw_outcome(&app->stage, ui);
    }
    const Vec2 centre = {0, bounds.min.y + 0.5};
    widget_band(ui, box_around(centre, vec2(8, 0.5)), 1);
    const bool is_watched = run_is_watched(&app->stage.run);
    ui_text(ui, centre, widget_style(TEXT_SMALL, INK_GOLD, ALIGN_CENTRE, 1),
            is_watched ? "The solver's route     F7 or Esc: back to the editor"
                       : "Play-test     F5 or Esc: back to the editor");
    if (!is_watched) {
        hud_draw_controls(app, ui, bounds.max.y - 0.7, 1);
    }
}

const Screen PLAYTEST_SCREEN = {.handle = handle, .act = act, .update = update, .draw = draw};
