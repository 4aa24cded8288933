// A run, played or watched, and the way on from its goal.
#include "app/screens/hud.h"
#include "app/screens/screens.h"

// In seconds.
static const double IRIS_TIME = 0.45;
static const double RESULT_TIME = 2.2;  // From the goal to the next room.
static const double MENU_DELAY = 0.6;   // From a lone map's goal to its menu.
static const double CLOSING_TIME = 2.5; // Long enough to read how a watched replay ended.

/// The ghost covers more than this in one tick only by returning to a checkpoint.
static const double GHOST_LEAP = 1.5;

static void act(App *app, Action action)
{
    const Run *run = &app->stage.run;
    const bool is_interrupted = action == ACTION_INTERRUPT && !run_is_watched(run);
    if (action == ACTION_PAUSE || is_interrupted) {
        app_push(app, SCREEN_PAUSE);
    }
}

static void step(App *app)
{
    Stage *stage = &app->stage;
    const Game *game = stage->run.game;
    const bool was_going = stage->run.state == RUN_GOING;
    const View view = renderer_view(app->display.renderer);
    if (app_step(app, devices_take_input(app->devices, game, view))) {
        audio_tick(app->audio, game);
        if (was_going && app->campaign.room) {
            campaign_tick(&app->campaign, &app->storage, stage);
        }
    }
}

void play_advance(App *app, double seconds)
{
    stage_add_time(&app->stage, seconds, app->storage.settings.game_speed / 100.0);
    while (stage_take_tick(&app->stage)) {
        step(app);
    }
}

static void go_to_next_room(App *app)
{
    Campaign *campaign = &app->campaign;
    campaign_load_rooms(campaign);
    const Room *next = campaign_next_room(campaign);
    const Room *skipped = campaign->room + 1;
    if (skipped != next && skipped < campaign->rooms.items + campaign->rooms.count) {
        app_notify(app, "%s is left out: %s", campaign_room_name(skipped),
                   report_first_message(&skipped->problems, SEVERITY_ERROR));
    }
    if (next != NULL) {
        app_play_room(app, next);
    } else {
        app_show_over_cave(app, SCREEN_ENDING);
    }
}

static void go_on_when_over(App *app)
{
    const double seconds = app->stage.seconds_over;
    if (run_is_watched(&app->stage.run)) {
        app->quits = seconds > CLOSING_TIME;
    } else if (!campaign_plays_pack(&app->campaign) && seconds > MENU_DELAY) {
        app_push(app, SCREEN_RESULT);
    } else if (seconds > RESULT_TIME) {
        go_to_next_room(app);
    }
}

static void update(App *app, double seconds)
{
    if (app_top(app) != SCREEN_PLAY && app_top(app) != SCREEN_RESULT) {
        return;
    }
    play_advance(app, seconds);
    if (app_top(app) == SCREEN_PLAY) {
        go_on_when_over(app);
    }
}

static void add_ghost(const Ghost *ghost, int tick, Frame *frame)
{
    const GhostSample before = ghost_pose(ghost, tick - 1);
    const GhostSample now = ghost_pose(ghost, tick);
    const bool glides =
        before.visible && vec2_length(vec2_sub(now.position, before.position)) < GHOST_LEAP;
    frame->ghost.shown = now.visible;
    frame->ghost.position =
        vec2_lerp(before.position, now.position, glides ? frame->tick_fraction : 1);
    frame->ghost.state = now.state;
    frame->ghost.state_ticks = now.state_ticks;
    frame->ghost.facing = now.facing;
}

static void dress(const App *app, Frame *frame)
{
    const Stage *stage = &app->stage;
    if (campaign_plays_pack(&app->campaign)) {
        const double from_cut = real_min(stage->seconds, RESULT_TIME - stage->seconds_over);
        frame->fade = real_clamp(1 - from_cut / IRIS_TIME, 0, 1);
    }
    if (app->campaign.room && app->storage.settings.ghost && stage->run.state == RUN_GOING) {
        add_ghost(&app->campaign.best_ghost, stage->ticks, frame);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Stage *stage = &app->stage;
    const Room *room = campaign_plays_pack(&app->campaign) ? app->campaign.room : NULL;
    if (stage->run.state != RUN_GOING) {
        const double left = room ? RESULT_TIME - stage->seconds_over : 1;
        result_draw_band(app, ui, -6.6, real_clamp(5 * real_min(stage->seconds_over, left), 0, 1));
    } else if (!app->debug) { // Its panels stand in the same corners.
        hud_draw(app, ui, room ? campaign_chapter_name(&app->campaign, room) : NULL);
    }
}

const Screen PLAY_SCREEN = {.act = act, .update = update, .dress = dress, .draw = draw};
