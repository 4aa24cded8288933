// Live reload: each good save of the map on the stage takes the place of the level being played.
#include "screens/screens.h"

static LiveMap *map_to_follow(const App *app)
{
    return app->editor || app->tour ? NULL : app->stage.setup.source;
}

/// A replay is of one map from its first tick to its last.
static void wait_for_restart(App *app)
{
    if (!app->stage.is_outdated) {
        app->stage.is_outdated = true;
        app_notify(app, "The map has changed, but the recording goes on in the old one. To "
                        "record the new one instead, pause and restart the room.");
    }
}

static bool is_paused(const App *app)
{
    return app_top(app) == &PAUSE_SCREEN || app_top(app) == &STILL_SCREEN;
}

/// The pause menu would hide what a save has changed.
static void pause_without_menu(App *app)
{
    app_pop(app);
    app_push(app, &STILL_SCREEN);
}

/// A misspelt key does nothing, and the terminal that says so may be out of sight.
static void announce(App *app, const LiveMap *map)
{
    const char *warning = report_first_message(&map->problems, SEVERITY_WARNING);
    app_notify(app, "%s%s.%s%s%s", map->is_copy ? "Playing your copy, " : "Map reloaded",
               map->is_copy ? map->path : "", app->campaign.room ? " This run sets no time." : "",
               warning ? " Warning: " : "", warning ? warning : "");
}

/// A played run goes on in the new level with the player in place. One that is watched or over
/// starts again.
static void replace_level(App *app, LiveMap *map, Level fresh)
{
    const bool was_paused = is_paused(app);
    Level old = *map->level;
    *map->level = fresh;
    if (run_is_watched(&app->stage.run) || app->stage.run.state != RUN_GOING) {
        play_restart(app);
    } else {
        stage_follow_level(&app->stage);
        renderer_follow(app->display.renderer, app->stage.run.game);
        audio_begin(app->audio, app->stage.run.game);
        audio_set_paused(app->audio, app_top(app) != &PLAY_SCREEN);
    }
    level_destroy(&old);
    if (was_paused) {
        pause_without_menu(app);
    }
    announce(app, map);
}

void reload_update(App *app, double seconds)
{
    LiveMap *map = map_to_follow(app);
    if (map == NULL) {
        return;
    }
    live_map_add_time(map, seconds);
    const bool is_leaving_room =
        campaign_plays_pack(&app->campaign) && app->stage.run.state != RUN_GOING;
    if (is_leaving_room || !live_map_poll(map)) {
        return;
    }
    Level fresh;
    if (app->stage.setup.recording) {
        wait_for_restart(app);
    } else if (live_map_read(map, &fresh)) {
        replace_level(app, map, fresh);
    } else if (is_paused(app)) {
        pause_without_menu(app);
    }
}

void reload_draw(const App *app, Ui *ui)
{
    const LiveMap *map = map_to_follow(app);
    if (map != NULL && live_map_is_broken(map)) {
        widget_errors(ui, ui_bounds(ui).min.y + 0.3, "Playing the last good save", &map->problems,
                      app->menu.count > 0 ? 1 : 3);
    }
}

// ---- The still screen ----
//
// A pause with no menu, which a reload leaves so that the changed map can be seen.

static void act(App *app, Action action)
{
    if (action == ACTION_PAUSE || action == ACTION_CONFIRM) {
        app_pop(app);
    }
}

static void draw(const App *app, Ui *ui)
{
    widget_prompts(ui, app->devices, (const Prompt[]){{ACTION_CONFIRM, "Resume"}, {0}});
}

const Screen STILL_SCREEN = {.act = act, .draw = draw};
