// fanlight screenshot: draws one frame to a file.
#include <stdlib.h>

#include "app/stage.h"
#include "app/window.h"
#include "cli/cli.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "render/overview.h"

enum {
    OPTION_OUTPUT,
    OPTION_REPLAY,
    OPTION_TICK,
    OPTION_SIZE,
    OPTION_DEBUG,
    OPTION_WHOLE,
};

enum {
    LAST_TICK = -1,
};

typedef struct Request {
    const char *map, *output;
    const char *replay; ///< Or NULL, for the start of the map.
    int tick;
    bool has_size;
    Frame frame;
} Request;

/// Steps the renderer along with the game, so that the camera and effects are as they are in play.
static bool advance(Run *run, Renderer *renderer, RunLog *run_log, const Request *request,
                    Report *report)
{
    const int length = run->playback.replay->tick_count;
    if (request->tick > length) {
        report_error(report, request->replay, "there is no tick %d: the replay ends at tick %d",
                     request->tick, length);
        return false;
    }
    renderer_begin(renderer, run->game);
    run_log_begin(run_log, run->game);
    const bool to_the_end = request->tick == LAST_TICK;
    for (int tick = 0; to_the_end ? run->state == RUN_GOING : tick < request->tick; tick++) {
        if (run_step(run, (Input){0})) {
            renderer_tick(renderer, run->game);
            run_log_tick(run_log, run->game);
        }
    }
    if (run->state == RUN_DIVERGED) {
        replay_file_report_divergence(&run->playback, run->game->level, request->replay, report);
        return false;
    }
    return true;
}

static void capture(const Level *level, const Replay *replay, const Request *request,
                    Report *report)
{
    Display display;
    if (!display_open(&display, WINDOW_OFFSCREEN, report)) {
        return;
    }
    display_use_font_beside(&display, request->map);
    const Replay none = {.rules = level_edition(level)->number};
    Run run = run_begin(level, request->replay ? replay : &none, NULL);
    RunLog *run_log = run_log_create();
    Frame frame = request->frame;
    if (frame.whole) {
        frame.size = request->has_size ? frame.size : overview_size(level);
        frame.run_log = request->replay ? run_log : NULL;
    }
    if (advance(&run, display.renderer, run_log, request, report) &&
        renderer_draw(display.renderer, run.game, &frame, report)) {
        screenshot_save(display.renderer, request->output, report);
    }
    free(run_log);
    run_destroy(&run);
    display_close(&display);
}

static Status screenshot(const Arguments *arguments, Report *report)
{
    Request request = {
        .map = arguments->operands.items[0],
        .output = command_option(arguments, OPTION_OUTPUT),
        .replay = command_option(arguments, OPTION_REPLAY),
        .tick = LAST_TICK,
        .has_size = command_option(arguments, OPTION_SIZE) != NULL,
        .frame = {.tick_fraction = 1,
                  .debug = command_option(arguments, OPTION_DEBUG) != NULL,
                  .whole = command_option(arguments, OPTION_WHOLE) != NULL,
                  .offscreen = true},
    };
    if (command_option(arguments, OPTION_TICK) && !request.replay) {
        return command_misused(arguments->command, "--tick needs --replay");
    }
    if (!values_whole_option(arguments, OPTION_TICK, 0, REPLAY_MAX_TICKS, &request.tick) ||
        !values_size_option(arguments, OPTION_SIZE, &request.frame.size)) {
        return STATUS_USAGE;
    }
    Level level = {0};
    MapOrigin origin = {0};
    Replay replay = {0};
    if (map_open(&level, request.map, command_map_options(arguments), &origin, report) &&
        (!request.replay || replay_file_load(&replay, request.replay, report)) &&
        output_is_safe(request.output, ".png", &origin, request.replay, report)) {
        capture(&level, &replay, &request, report);
    }
    map_origin_destroy(&origin);
    replay_destroy(&replay);
    level_destroy(&level);
    return command_status(report);
}

const Command SCREENSHOT_COMMAND = {
    .name = "screenshot",
    .operands = "MAP",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Draw one frame as the game does, or the whole room, with no display",
    .options =
        {
            [OPTION_OUTPUT] = {"-o", "PNG", .help = "the file to write", .required = true},
            [OPTION_REPLAY] = {"--replay", "REPLAY", .help = "play this first"},
            [OPTION_TICK] = {"--tick", "N",
                             .help = "stop the replay after N ticks (default: at its end)"},
            [OPTION_SIZE] = VALUES_SIZE_OPTION,
            [OPTION_DEBUG] = {"--debug", .help = "draw the debug view"},
            [OPTION_WHOLE] =
                {"--whole",
                 .help = "draw all of the room, at a size to suit, with the replay's path"},
        },
    .run = screenshot,
};
