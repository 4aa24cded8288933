#include "app/stage/run.h"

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

static RunState step_watched(Run *run)
{
    switch (replay_step(&run->playback, run->game)) {
    case PLAYBACK_ENDED:
        return RUN_ENDED;
    case PLAYBACK_DIVERGED:
        return RUN_DIVERGED;
    case PLAYBACK_STEPPED:
        break;
    }
    return run->game->won ? RUN_WON : RUN_GOING;
}

static RunState step_played(Run *run, Input input)
{
    run->last_input = input;
    if (run->recording) {
        replay_record(run->recording, run->game, input);
    } else {
        game_step(run->game, input);
    }
    return run->game->won ? RUN_WON : RUN_GOING;
}

bool run_step(Run *run, Input input)
{
    if (run->state == RUN_GOING) {
        run->state = run_is_watched(run) ? step_watched(run) : step_played(run, input);
        return run->state != RUN_ENDED;
    }
    if (run->state == RUN_WON) {
        game_step(run->game, (Input){0});
        return true;
    }
    return false;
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
