#include "app/timedemo.h"

#include <stdlib.h>
#include <time.h>

#include "app/window.h"
#include "base/scalar.h"

enum {
    YARDSTICK_LAYERS = 4,
};

typedef struct Stopwatch {
    double start;
    clock_t cpu_start;
    double *laps_ms;
    int count;
    double total_ms, total_cpu_ms;
} Stopwatch;

static void start_lap(Stopwatch *watch)
{
    watch->cpu_start = clock();
    watch->start = window_seconds();
}

static void end_lap(Stopwatch *watch)
{
    const double lap_ms = 1000 * (window_seconds() - watch->start);
    watch->laps_ms[watch->count++] = lap_ms;
    watch->total_ms += lap_ms;
    watch->total_cpu_ms += 1000 * (double)(clock() - watch->cpu_start) / CLOCKS_PER_SEC;
}

static int compare_reals(const void *first, const void *second)
{
    return real_sign(*(const double *)first - *(const double *)second);
}

double timedemo_p99(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_reals);
    return count == 0 ? 0 : values[count - 1 - count / 100];
}

static Cost finish(Stopwatch *watch)
{
    const int laps = int_max(1, watch->count);
    const Cost cost = {watch->total_ms / laps, timedemo_p99(watch->laps_ms, watch->count),
                       watch->total_cpu_ms / laps};
    free(watch->laps_ms);
    return cost;
}

static void time_layers(Stopwatch *watch, Renderer *renderer, bool textured)
{
    start_lap(watch);
    renderer_draw_plain_layers(renderer, YARDSTICK_LAYERS, textured);
    renderer_wait(renderer);
    end_lap(watch);
}

/// The first pictures make textures and compile shaders, which is loading rather than drawing.
static bool warm_up(const Run *run, Renderer *renderer, const Frame *frame, Report *report)
{
    renderer_begin(renderer, run->game);
    if (!renderer_draw(renderer, run->game, frame, report)) {
        return false;
    }
    renderer_draw_plain_layers(renderer, 1, false);
    renderer_draw_plain_layers(renderer, 1, true);
    renderer_wait(renderer);
    return true;
}

bool timedemo_run(Timedemo *result, Run *run, Renderer *renderer, Size size, Report *report)
{
    const Frame frame = {.size = size, .tick_fraction = 1, .offscreen = true};
    const size_t most_laps = (size_t)run->playback.replay->tick_count + 1;
    Stopwatch game = {.laps_ms = memory_alloc(most_laps, sizeof(double))};
    Stopwatch layers = {.laps_ms = memory_alloc(most_laps, sizeof(double))};
    Stopwatch images = {.laps_ms = memory_alloc(most_laps, sizeof(double))};
    bool drawn = warm_up(run, renderer, &frame, report);
    while (drawn && run->state == RUN_GOING && run_step(run, (Input){0})) {
        start_lap(&game);
        renderer_tick(renderer, run->game);
        drawn = renderer_draw(renderer, run->game, &frame, report);
        renderer_wait(renderer);
        end_lap(&game);
        time_layers(&layers, renderer, false);
        time_layers(&images, renderer, true);
    }
    const int frames = game.count;
    *result = (Timedemo){frames, finish(&game), finish(&layers), finish(&images)};
    return drawn;
}
