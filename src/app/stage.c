#include "app/stage.h"

// Long enough to read how a watched replay ended.
static const double CLOSING_SECONDS = 2.5;

static void set_paused(Stage *stage, bool paused)
{
    stage->paused = paused;
    latch_forget_taps(&stage->latch);
}

void stage_shortcut(Stage *stage, Shortcut shortcut)
{
    const bool won = stage->run->state == RUN_WON;
    const bool confirms = shortcut == SHORTCUT_CONFIRM;
    const bool skips = shortcut == SHORTCUT_SKIP && stage->sequel == SEQUEL_NEXT_MAP;
    if (shortcut == SHORTCUT_PAUSE || (confirms && stage->paused)) {
        set_paused(stage, !stage->paused);
    } else if (shortcut == SHORTCUT_QUIT && stage->paused) {
        stage->exit = STAGE_QUIT;
    } else if ((confirms && won) || (skips && stage->paused)) {
        stage->exit = stage->sequel == SEQUEL_NONE ? STAGE_QUIT : STAGE_ONWARD;
    }
}

void stage_add_time(Stage *stage, double seconds)
{
    if (stage->paused) {
        return;
    }
    clock_add_time(&stage->clock, seconds);
    stage->seconds += seconds;
    if (stage->run->state != RUN_GOING) {
        stage->seconds_over += seconds;
    }
    if (run_is_watched(stage->run) && stage->seconds_over > CLOSING_SECONDS) {
        stage->exit = STAGE_QUIT;
    }
}

bool stage_step(Stage *stage)
{
    return !stage->paused && clock_take_tick(&stage->clock, game_tick_duration(stage->run->game)) &&
           run_step(stage->run, (Input){.held = latch_take(&stage->latch)});
}

double stage_tick_fraction(const Stage *stage)
{
    const RunState state = stage->run->state;
    return state == RUN_ENDED || state == RUN_DIVERGED ? 1 : stage->clock.fraction;
}
