// A run, played or watched.
#include "app/screens/hud.h"
#include "app/screens/screens.h"

// In seconds.
static const double IRIS_TIME = 0.45;
static const double RESULT_DELAY = 0.5;  // From the goal, while the iris closes.
static const double CLOSING_TIME = 2.5;  // Long enough to read how a watched replay ended.
static const double MASHING_PAUSE = 0.5; // Presses that come closer together are one beating.
static const double MASHING_LIMIT = 4;   // Who beats on for this long after the goal means it.

/// The ghost covers more than this in one tick only by returning to a checkpoint.
static const double GHOST_LEAP = 1.5;

bool play_takes_jump(App *app)
{
    Stage *stage = &app->stage;
    const bool beats_on = stage->jumped_at > 0 &&
                          stage->seconds < stage->jumped_at + MASHING_PAUSE &&
                          stage->seconds_over < MASHING_LIMIT;
    const bool takes =
        devices_held(app->devices) & BUTTON_JUMP && (app_is_playing(app) || beats_on);
    stage->jumped_at = takes ? stage->seconds : stage->jumped_at;
    return takes;
}

static void act(App *app, Action action)
{
    const Run *run = &app->stage.run;
    const bool is_interrupted = action == ACTION_INTERRUPT && !run_is_watched(run);
    if (action == ACTION_PAUSE || is_interrupted) {
        app_push(app, SCREEN_PAUSE);
    } else if (action == ACTION_CONFIRM) {
        play_takes_jump(app);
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

/// Ticks are far apart in slow motion, so the fan follows the mouse or the stick in between. Once
/// the skill is let go it stays as it was last drawn, and the next tick fires it.
static void follow_aim(App *app)
{
    Run *run = &app->stage.run;
    Renderer *renderer = app->display.renderer;
    const Vec2 origin = renderer_fan_origin(renderer, run->game, stage_tick_fraction(&app->stage));
    const Input next = devices_peek_input(app->devices, run->game, renderer_view(renderer), origin);
    if (next.has_aim && next.held & BUTTON_SKILL && run_amend_aim(run, next.aim)) {
        renderer_take_aim(renderer, run->game);
    }
}

void play_advance(App *app, double seconds)
{
    stage_add_time(&app->stage, seconds, app->storage.settings.game_speed / 100.0);
    while (stage_take_tick(&app->stage)) {
        step(app);
    }
    follow_aim(app);
}

static void go_on_when_over(App *app)
{
    const double seconds = app->stage.seconds_over;
    if (run_is_watched(&app->stage.run)) {
        app->quits = seconds > CLOSING_TIME;
    } else if (seconds > RESULT_DELAY) {
        app_push(app, SCREEN_RESULT);
    }
}

static void update(App *app, double seconds)
{
    if (app_top(app) != SCREEN_PLAY && !app_shows_win(app)) {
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

const Screen PLAY_SCREEN = {.act = act, .update = update, .dress = dress, .draw = draw};
