// A run, played or watched, and the ways to start one.
#include "app/hud.h"
#include "screens/screens.h"

// In seconds.
static const double IRIS_TIME = 0.45;
static const double RESULT_DELAY = 0.5;  // From the goal, while the iris closes.
static const double CLOSING_TIME = 2.5;  // Long enough to read how a watched replay ended.
static const double MASHING_PAUSE = 0.5; // Presses that come closer together count as mashing.
static const double MASHING_LIMIT = 4;   // A press this long after the goal counts even so.

/// The ghost covers more than this in one tick only by returning to a checkpoint.
static const double GHOST_LEAP = 1.5;

void play_begin(App *app, StageSetup setup)
{
    app_set_stage(app, setup, &PLAY_SCREEN);
}

void play_room(App *app, const Room *room)
{
    play_begin(app,
               (StageSetup){&room->level, .recording = app->recording, .source = room->source});
    campaign_enter(&app->campaign, &app->storage, room);
}

void play_restart(App *app)
{
    if (app->campaign.room) {
        play_room(app, app->campaign.room);
    } else {
        play_begin(app, app->stage.setup);
    }
}

void play_campaign(App *app, Campaign campaign)
{
    app_clear_stage(app);
    app->picks_to_edit = false;
    app_take_campaign(app, campaign);
    play_room(app, campaign_resume_room(&app->campaign));
}

void play_dropped(App *app, const char *path)
{
    if (app->recording || run_is_watched(&app->stage.run)) {
        app_notify(app, "A replay belongs to one map, so this window takes no other");
        return;
    }
    Report report = {0};
    Campaign campaign;
    if (campaign_open(&campaign, path, (MapOptions){0}, &report)) {
        report_flush(&report);
        app->notice = (AppNotice){0};
        play_campaign(app, campaign);
    } else {
        app_notify_of_error(app, &report, "%s cannot be played", path);
        campaign_destroy(&campaign);
    }
}

bool play_takes_jump(App *app)
{
    Stage *stage = &app->stage;
    const bool is_mashing = stage->jumped_at > 0 &&
                            stage->seconds < stage->jumped_at + MASHING_PAUSE &&
                            stage->seconds_over < MASHING_LIMIT;
    const bool takes =
        devices_held(app->devices) & BUTTON_JUMP && (app_top(app)->is_play || is_mashing);
    stage->jumped_at = takes ? stage->seconds : stage->jumped_at;
    return takes;
}

static void act(App *app, Action action)
{
    const Run *run = &app->stage.run;
    const bool is_interrupted = action == ACTION_INTERRUPT && !run_is_watched(run);
    if (action == ACTION_PAUSE || is_interrupted) {
        app_push(app, &PAUSE_SCREEN);
    } else if (action == ACTION_CONFIRM) {
        play_takes_jump(app);
    }
}

static void go_on_when_over(App *app)
{
    const double seconds = app->stage.seconds_over;
    if (run_is_watched(&app->stage.run)) {
        app->quits = seconds > CLOSING_TIME;
    } else if (seconds > RESULT_DELAY) {
        app_push(app, &RESULT_SCREEN);
    }
}

static void update(App *app, double seconds)
{
    if (app_top(app) != &PLAY_SCREEN && !app_top(app)->shows_win) {
        return;
    }
    app_advance(app, seconds);
    if (app_top(app) == &PLAY_SCREEN) {
        go_on_when_over(app);
    }
}

static void add_ghost(const Ghost *ghost, int tick, Frame *frame)
{
    const GhostSample before = ghost_pose(ghost, tick - 1);
    const GhostSample now = ghost_pose(ghost, tick);
    const bool glides = before.visible && vec2_distance(now.position, before.position) < GHOST_LEAP;
    frame->ghost.shown = now.visible;
    frame->ghost.position =
        vec2_lerp(before.position, now.position, glides ? frame->tick_fraction : 1);
    frame->ghost.state = now.state;
    frame->ghost.state_ticks = now.state_ticks;
    frame->ghost.facing = now.facing;
}

static void adjust_frame(const App *app, Frame *frame)
{
    const Stage *stage = &app->stage;
    if (stage->run.state == RUN_WON && !run_is_watched(&stage->run) && app->editor == NULL) {
        frame->fade = real_clamp(1 - (RESULT_DELAY - stage->seconds_over) / IRIS_TIME, 0, 1);
    } else if (campaign_plays_pack(&app->campaign)) {
        frame->fade = real_max(1 - stage->seconds / IRIS_TIME, 0);
    }
    if (app->campaign.room && app->storage.settings.ghost && stage->run.state == RUN_GOING) {
        add_ghost(&app->campaign.best_ghost, stage->ticks, frame);
    }
}

static void draw(const App *app, Ui *ui)
{
    const Stage *stage = &app->stage;
    const Room *room = campaign_plays_pack(&app->campaign) ? app->campaign.room : NULL;
    if (stage->run.state != RUN_GOING && run_is_watched(&stage->run)) {
        hud_draw_outcome(stage, ui);
    } else if (!app->debug) { // Its panels stand in the same corners.
        hud_draw(app, ui, room ? campaign_chapter_name(&app->campaign, room) : NULL);
    }
}

const Screen PLAY_SCREEN = {
    .act = act, .update = update, .adjust_frame = adjust_frame, .draw = draw, .is_play = true};
