#include "app/stage.h"

#include <assert.h>
#include <stdlib.h>

#include "base/scalar.h"
#include "game/game.h"

// ---- The run ----

Run run_begin(const Level *level, const Replay *watched, Replay *recording)
{
    const Edition *edition = watched ? replay_edition(watched) : level_edition(level);
    return (Run){
        .game = game_create(level, edition), .playback.replay = watched, .recording = recording};
}

void run_destroy(Run *run)
{
    game_destroy(run->game);
}

bool run_step(Run *run, Input input)
{
    if (run->state == RUN_WON) { // The world moves on behind the result, with no input.
        game_step(run->game, (Input){0});
        return true;
    }
    if (run->state != RUN_GOING) {
        return false;
    }
    PlaybackResult result = PLAYBACK_STEPPED;
    if (run_is_watched(run)) {
        result = replay_step(&run->playback, run->game);
    } else if (run->recording) {
        replay_record(run->recording, run->game, input);
    } else {
        game_step(run->game, input);
    }
    run->last_input = run_is_watched(run) ? (Input){0} : input;
    if (result != PLAYBACK_STEPPED) {
        run->state = result == PLAYBACK_ENDED ? RUN_ENDED : RUN_DIVERGED;
    } else if (run->game->won) {
        run->state = RUN_WON;
    }
    return result != PLAYBACK_ENDED;
}

bool run_amend_aim(Run *run, double aim)
{
    if (!lantern_can_amend_aim(run->game, run->last_input)) {
        return false;
    }
    if (run->recording) {
        replay_amend_aim(run->recording, run->game, aim);
    } else {
        lantern_amend_aim(run->game, aim);
    }
    return true;
}

// ---- The fixed time step ----

void clock_add_time(Clock *clock, double seconds)
{
    clock->unspent = real_clamp(clock->unspent + seconds, 0, CLOCK_MAX_CATCH_UP);
}

bool clock_take_tick(Clock *clock, double duration)
{
    const double needed = (1 - clock->fraction) * duration;
    if (clock->unspent >= needed) {
        *clock = (Clock){.unspent = clock->unspent - needed};
        return true;
    }
    *clock = (Clock){.fraction = clock->fraction + clock->unspent / duration};
    return false;
}

// ---- The stage ----

static const double HIT_STOP_SECONDS[EVENT_KIND_COUNT] = {
    [EVENT_DASH] = 0.035, [EVENT_BREAK] = 0.05, [EVENT_DEATH] = 0.1,     [EVENT_ROCK_LAND] = 0.04,
    [EVENT_CRUSH] = 0.08, [EVENT_BURN] = 0.05,  [EVENT_CRYSTAL] = 0.035, [EVENT_WOUND] = 0.2,
};

Stage stage_begin(StageSetup setup)
{
    const Run run = run_begin(setup.level, setup.watched, setup.recording);
    if (setup.recording) {
        replay_destroy(setup.recording);
        *setup.recording = replay_begin(run.game);
    }
    RunLog *log = run_log_create();
    run_log_begin(log, run.game);
    return (Stage){.setup = setup, .run = run, .log = log};
}

void stage_destroy(Stage *stage)
{
    run_destroy(&stage->run);
    free(stage->log);
    *stage = (Stage){0};
}

void stage_follow_level(Stage *stage)
{
    assert(!run_is_watched(&stage->run) && stage->run.recording == NULL);
    Run before = stage->run;
    stage->run = run_begin(stage->setup.level, NULL, NULL);
    carry_player(stage->run.game, before.game);
    run_destroy(&before);
    run_log_begin(stage->log, stage->run.game);
    stage->reloaded = true;
}

void stage_add_time(Stage *stage, double seconds, double speed)
{
    const double frozen = real_min(stage->frozen_seconds, seconds * speed);
    stage->frozen_seconds -= frozen;
    clock_add_time(&stage->clock, seconds * speed - frozen);
    stage->is_slowed = speed < 1;
    stage->seconds += seconds;
    if (stage->run.state != RUN_GOING) {
        stage->seconds_over += seconds;
    }
}

bool stage_take_tick(Stage *stage)
{
    return stage->frozen_seconds <= 0 &&
           clock_take_tick(&stage->clock, game_tick_duration(stage->run.game));
}

double stage_hit_stop(const Events *events)
{
    // The hardest blow wins: were they added up, a wall of tiles would stall the game.
    double seconds = 0;
    bool has_blow = false; // Rock that an Eye eats, far off and often, must not stop the game.
    for (int i = 0; i < events->count; i++) {
        const EventKind kind = events->items[i].kind;
        has_blow |= kind == EVENT_SHOT || kind == EVENT_BURST;
        seconds = real_max(seconds, kind != EVENT_BREAK || has_blow ? HIT_STOP_SECONDS[kind] : 0);
    }
    return seconds;
}

/// Starts a hit stop.
static void freeze(Stage *stage, double seconds)
{
    // The picture jumps to the end of the tick, so that the impact shows at once. The time in which
    // it would have moved there is added to the freeze, and the next tick follows as soon as that
    // is over.
    stage->frozen_seconds =
        real_max(seconds + game_tick_duration(stage->run.game) - stage->clock.unspent, 0);
    stage->clock = (Clock){.fraction = 1};
}

/// A return to a checkpoint puts the rock back, so it takes back the shots that broke it too.
static void count_try(Stage *stage)
{
    const Game *game = stage->run.game;
    stage->last_try.ticks++;
    stage->last_try.shots += game_count_events(game, EVENT_SHOT);
    if (game_count_events(game, EVENT_CHECKPOINT) > 0) {
        stage->kept_shots = stage->last_try.shots;
    } else if (game_count_events(game, EVENT_RESPAWN) > 0) {
        if (cell_equals(game->checkpoint.cell, game->start)) {
            stage->last_try.ticks = stage->kept_shots = 0;
        }
        stage->last_try.shots = stage->kept_shots;
    }
}

/// Adds a tick of a run that is still going to its time, its deaths and its log.
static void count_tick(Stage *stage)
{
    const Game *game = stage->run.game;
    count_try(stage);
    if (game->retry_ticks == GAME_RESTART_HOLD_TICKS) {
        // Retry has been held long enough to restart the room, so the counts start over too.
        stage->ticks = stage->deaths = 0;
        stage->assisted = stage->reloaded = false;
        stage->retried_at = 0;
        run_log_begin(stage->log, game);
        return;
    }
    run_log_tick(stage->log, game);
    if (game->retry_ticks == 1 && !cell_equals(game->checkpoint.cell, game->start)) {
        stage->retried_at = stage->seconds;
    }
    stage->ticks++;
    stage->deaths += game_count_events(game, EVENT_DEATH);
    stage->assisted = stage->assisted || stage->is_slowed || game->invincible;
}

/// Whether the player is trying to narrow a fan that is as narrow as the room allows.
static bool narrows_in_vain(const Game *game)
{
    return game->lantern.dial < 0 && game->lantern.spread <= game->tuning.min_spread;
}

bool stage_step(Stage *stage, Input input)
{
    const Game *game = stage->run.game;
    const bool was_going = stage->run.state == RUN_GOING;
    const bool narrowed_in_vain = narrows_in_vain(game);
    input.held |= stage->retries ? BUTTON_RETRY : 0;
    stage->retries = false;
    if (!run_step(&stage->run, input)) {
        return false;
    }
    if (was_going) {
        count_tick(stage);
    }
    if (narrows_in_vain(game) && !narrowed_in_vain) {
        stage->narrowed_at = stage->seconds;
    }
    const double hit_stop = stage_hit_stop(&game->events);
    if (hit_stop > 0) {
        freeze(stage, hit_stop);
    }
    return true;
}

double stage_tick_fraction(const Stage *stage)
{
    const RunState state = stage->run.state;
    return state == RUN_ENDED || state == RUN_DIVERGED ? 1 : stage->clock.fraction;
}
