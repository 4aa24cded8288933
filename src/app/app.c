#include "app/app.h"

#include <SDL.h>

#include "app/captions.h"
#include "base/scalar.h"

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/// Keeps a running average, because a figure that changes with every frame cannot be read.
static void note_time(double *average_ms, double seconds)
{
    *average_ms = real_lerp(*average_ms, 1000 * seconds, 0.05);
}

static void handle_key(App *app, Stage *stage, const SDL_KeyboardEvent *event)
{
    const Shortcut shortcut = keyboard_handle(&app->keyboard, event);
    latch_set(&stage->latch, keyboard_buttons(&app->keyboard));
    if (shortcut == SHORTCUT_DEBUG) {
        app->debug = !app->debug;
    } else if (shortcut == SHORTCUT_FULLSCREEN) {
        window_toggle_fullscreen(&app->display.window);
    } else {
        stage_shortcut(stage, shortcut);
    }
}

/// Events that follow an exit stay in the queue, for the next stage.
static void handle_events(App *app, Stage *stage)
{
    SDL_Event event;
    while (stage->exit == STAGE_STAY && SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) {
            stage->exit = STAGE_QUIT;
        } else if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) {
            handle_key(app, stage, &event.key);
        }
    }
}

static void run_due_ticks(App *app, Stage *stage)
{
    double start = seconds_now();
    while (stage_step(stage)) {
        note_time(&app->timings.tick_ms, seconds_now() - start);
        renderer_tick(app->display.renderer, stage->run->game);
        start = seconds_now();
    }
}

static bool draw_frame(App *app, const Stage *stage, Report *report)
{
    const double start = seconds_now();
    const Frame frame = {
        .size = window_size(&app->display.window),
        .tick_fraction = stage_tick_fraction(stage),
        .debug = app->debug,
        .timings = app->timings,
        .keys = keyboard_names(),
    };
    if (!renderer_draw(app->display.renderer, stage->run->game, &frame, report)) {
        return false;
    }
    captions_draw(app->display.renderer, stage);
    SDL_GL_SwapWindow(app->display.window.handle);
    note_time(&app->timings.draw_ms, seconds_now() - start);
    return true;
}

static void limit_frame_rate(const App *app, double frame_start)
{
    const int refresh_rate = window_refresh_rate(&app->display.window);
    SDL_Delay((Uint32)real_ceil(1000 * clock_rest(seconds_now() - frame_start, refresh_rate)));
}

StageExit app_show(App *app, Run *run, Sequel sequel, Report *report)
{
    Stage stage = {.run = run, .sequel = sequel};
    latch_set(&stage.latch, keyboard_buttons(&app->keyboard));
    renderer_begin(app->display.renderer, run->game);

    double last_start = seconds_now();
    while (stage.exit == STAGE_STAY) {
        const double start = seconds_now();
        note_time(&app->timings.frame_ms, start - last_start);
        handle_events(app, &stage);
        stage_add_time(&stage, start - last_start);
        run_due_ticks(app, &stage);
        if (!draw_frame(app, &stage, report)) {
            return STAGE_QUIT;
        }
        limit_frame_rate(app, start);
        last_start = start;
    }
    return stage.exit;
}
