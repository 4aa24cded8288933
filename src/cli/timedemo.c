// fanlight timedemo: measures how long frames take to draw.
#include "app/timedemo.h"
#include "app/window.h"
#include "cli/cli.h"
#include "formats/map.h"
#include "formats/replay_file.h"

enum {
    OPTION_SIZE,
};

static void print_cost(const char *prefix, Cost cost)
{
    printf("\"%smean_ms\": %.3f, \"%sp99_ms\": %.3f, \"%scpu_ms\": %.3f, ", prefix, cost.mean_ms,
           prefix, cost.p99_ms, prefix, cost.cpu_ms);
}

static void print_result(const Timedemo *result, Size size)
{
    printf("{\"frames\": %d, ", result->frames);
    print_cost("", result->game);
    print_cost("layers_", result->layers);
    print_cost("image_layers_", result->image_layers);
    printf("\"width\": %d, \"height\": %d}\n", size.width, size.height);
}

static void measure(const Level *level, const char *map_path, const Replay *replay,
                    const char *path, Size size, Report *report)
{
    if (replay->tick_count == 0) {
        report_error(report, path, "the replay has no ticks, so there is nothing to time");
        return;
    }
    Display display;
    if (!display_open(&display, WINDOW_OFFSCREEN, report)) {
        return;
    }
    display_use_font_beside(&display, map_path);
    Run run = run_begin(level, replay, NULL);
    Timedemo result;
    const bool drawn = timedemo_run(&result, &run, display.renderer, size, report);
    if (run.state == RUN_DIVERGED) {
        replay_file_report_divergence(&run.playback, level, path, report);
    } else if (drawn) {
        print_result(&result, size);
    }
    run_destroy(&run);
    display_close(&display);
}

static Status timedemo(const Arguments *arguments, Report *report)
{
    Size size;
    if (!values_size_option(arguments, OPTION_SIZE, &size)) {
        return STATUS_USAGE;
    }
    const char *map_path = arguments->operands.items[0];
    const char *path = arguments->operands.items[1];
    Level level = {0};
    Replay replay = {0};
    if (map_open(&level, map_path, command_map_options(arguments), NULL, report) &&
        replay_file_load(&replay, path, report)) {
        measure(&level, map_path, &replay, path, size, report);
    }
    replay_destroy(&replay);
    level_destroy(&level);
    return command_status(report);
}

const Command TIMEDEMO_COMMAND = {
    .name = "timedemo",
    .operands = "MAP REPLAY",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Draw every tick of a replay with no display, and print how long frames take",
    .options = {[OPTION_SIZE] = VALUES_SIZE_OPTION},
    .run = timedemo,
};
