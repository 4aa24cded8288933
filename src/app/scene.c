#include "app/scene.h"

// Long enough to read how a watched replay ended.
static const double CLOSING_SECONDS = 2.5;

static void set_paused(Scene *scene, bool paused)
{
    scene->paused = paused;
    latch_forget_taps(&scene->latch);
}

void scene_shortcut(Scene *scene, Shortcut shortcut)
{
    const bool won = scene->run->state == RUN_WON;
    const bool confirms = shortcut == SHORTCUT_CONFIRM;
    const bool skips = shortcut == SHORTCUT_SKIP && scene->sequel == SEQUEL_NEXT_MAP;
    if (shortcut == SHORTCUT_PAUSE || (confirms && scene->paused)) {
        set_paused(scene, !scene->paused);
    } else if (shortcut == SHORTCUT_QUIT && scene->paused) {
        scene->exit = SCENE_QUIT;
    } else if ((confirms && won) || (skips && scene->paused)) {
        scene->exit = scene->sequel == SEQUEL_NONE ? SCENE_QUIT : SCENE_ONWARD;
    }
}

void scene_add_time(Scene *scene, double seconds)
{
    if (scene->paused) {
        return;
    }
    clock_add_time(&scene->clock, seconds);
    scene->seconds += seconds;
    if (scene->run->state != RUN_GOING) {
        scene->seconds_over += seconds;
    }
    if (run_is_watched(scene->run) && scene->seconds_over > CLOSING_SECONDS) {
        scene->exit = SCENE_QUIT;
    }
}

bool scene_step(Scene *scene)
{
    return !scene->paused && clock_take_tick(&scene->clock, game_tick_duration(scene->run->game)) &&
           run_step(scene->run, (Input){.held = latch_take(&scene->latch)});
}

double scene_tick_fraction(const Scene *scene)
{
    const RunState state = scene->run->state;
    return state == RUN_ENDED || state == RUN_DIVERGED ? 1 : scene->clock.fraction;
}
