#include "app/stage/stage.h"

#include "game/carry.h"

Stage stage_begin(Programme programme)
{
    const Run run = run_begin(programme.level, programme.watched, programme.recording);
    if (programme.recording) {
        replay_destroy(programme.recording);
        *programme.recording = replay_begin(run.game);
    }
    return (Stage){.programme = programme, .run = run};
}

void stage_destroy(Stage *stage)
{
    run_destroy(&stage->run);
    *stage = (Stage){0};
}

void stage_follow_level(Stage *stage)
{
    Run before = stage->run;
    stage->run = run_begin(stage->programme.level, NULL, NULL);
    carry_player(stage->run.game, before.game);
    run_destroy(&before);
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

static int count_events(const Game *game, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < game->events.count; i++) {
        count += game->events.items[i].kind == kind;
    }
    return count;
}

bool stage_step(Stage *stage, Input input)
{
    const Game *game = stage->run.game;
    const bool was_going = stage->run.state == RUN_GOING;
    input.held |= stage->retries ? BUTTON_RETRY : 0;
    stage->retries = false;
    if (!run_step(&stage->run, input)) {
        return false;
    }
    if (was_going && game->retry_ticks == GAME_RESTART_HOLD_TICKS) {
        stage->ticks = stage->deaths = 0;
        stage->assisted = stage->reloaded = false;
    } else if (was_going) {
        stage->ticks++;
        stage->deaths += count_events(game, EVENT_DEATH);
        stage->assisted = stage->assisted || stage->is_slowed || game->invincible;
    }
    return true;
}

void stage_freeze(Stage *stage, double seconds)
{
    if (seconds > 0) {
        // The picture shows the whole tick at once, so the tick's own time is spent frozen too.
        stage->frozen_seconds =
            real_max(seconds + game_tick_duration(stage->run.game) - stage->clock.unspent, 0);
        stage->clock = (Clock){.fraction = 1};
    }
}

double stage_tick_fraction(const Stage *stage)
{
    const RunState state = stage->run.state;
    return state == RUN_ENDED || state == RUN_DIVERGED ? 1 : stage->clock.fraction;
}
