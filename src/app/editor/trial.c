#include "app/editor/trial.h"

#include "app/editor/state.h"
#include "app/screens/hud.h"
#include "app/screens/screens.h"
#include "editor/playtest.h"

static const double RESULT_SECONDS = 1.5;

void trial_begin_test(App *app, Cell from)
{
    Editor *editor = app->editor;
    editor->test_level = playtest_level(editor->document, from);
    editor->waiting_stage = app->stage;
    editor->waiting_room = app->campaign.room;
    editor->is_testing = true;
    app->campaign.room = NULL; // A test earns no progress.
    app->stage = stage_begin((Programme){.level = &editor->test_level});
    app->notice = (AppNotice){0};
    app_present_stage(app);
    app_push(app, SCREEN_PLAYTEST);
}

void trial_end_test(App *app)
{
    Editor *editor = app->editor;
    if (!editor->is_testing) {
        return;
    }
    stage_destroy(&app->stage);
    level_destroy(&editor->test_level);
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
    } else if (!search_begin(&editor->search, editor->document, from)) {
        app_notify(app, "The search cannot start: %s", SDL_GetError());
    }
}

static bool handle(App *app, const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    const bool ends = key == SDLK_F5 || key == SDLK_F2 || key == SDLK_ESCAPE;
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
        app_notify(app, "Goal reached in %s", widget_time_text(app->stage.ticks).chars);
        trial_end_test(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Box bounds = ui_bounds(ui);
    if (app->stage.run.state != RUN_GOING) {
        result_draw_band(app, ui, -6.6, real_min(5 * app->stage.seconds_over, 1));
    }
    const Vec2 centre = {0, bounds.min.y + 0.5};
    widget_band(ui, box_around(centre, vec2(8, 0.5)), 1);
    ui_text(ui, centre, widget_style(TEXT_SMALL, INK_GOLD, ALIGN_CENTRE, 1),
            "Play-test     F5 or Esc: back to the editor");
    hud_draw_controls(app, ui, bounds.max.y - 0.7, 1);
}

const Screen PLAYTEST_SCREEN = {.handle = handle, .act = act, .update = update, .draw = draw};
