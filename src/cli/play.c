#include <stdlib.h>

#include "app/app.h"
#include "app/data.h"
#include "cli/command.h"
#include "cli/output.h"
#include "formats/map.h"
#include "formats/replay_file.h"

enum {
    OPTION_RECORD,
    OPTION_WATCH,
};

/// The files that the command line names. The last two may be NULL.
typedef struct Paths {
    const char *map, *record, *watch;
} Paths;

static bool load_shipped_map(Level *level, int index, Report *report)
{
    const char *name = data_map_name(index);
    if (!name) {
        report_error(report, NULL, "this build has no maps of its own; name one to play");
        return false;
    }
    char *path = data_path(name, report);
    const bool loaded = path && map_load(level, path, report);
    free(path);
    return loaded;
}

/// Plays the maps in turn, and starts over after the last.
static void play_shipped_maps(App *app, Report *report)
{
    int index = 0;
    StageExit way_out = STAGE_ONWARD;
    Level level;
    while (way_out == STAGE_ONWARD && load_shipped_map(&level, index, report)) {
        const bool is_last = data_map_name(index + 1) == NULL;
        Run run = run_begin(&level, NULL, NULL);
        way_out = app_show(app, &run, is_last ? SEQUEL_AGAIN : SEQUEL_NEXT_MAP, report);
        run_destroy(&run);
        level_destroy(&level);
        index = is_last ? 0 : index + 1;
    }
}

static void play_level(App *app, const Level *level, Replay *recording, Report *report)
{
    // A replay holds one run, so playing again would lose the one just recorded.
    const Sequel sequel = recording ? SEQUEL_NONE : SEQUEL_AGAIN;
    StageExit way_out = STAGE_ONWARD;
    while (way_out == STAGE_ONWARD) {
        Run run = run_begin(level, NULL, recording);
        way_out = app_show(app, &run, sequel, report);
        run_destroy(&run);
    }
}

/// Records the first `ticks` of `replay` afresh, which gives a typed replay its checks.
static void record_again(Replay *recording, const Level *level, const Replay *replay, int ticks)
{
    Game *game = game_create(level);
    for (int i = 0; i < replay->runs.count; i++) {
        const ReplayRun *run = &replay->runs.items[i];
        for (int tick = 0; tick < run->ticks && recording->tick_count < ticks; tick++) {
            replay_record(recording, game, run->input);
        }
    }
    game_destroy(game);
}

static void watch_level(App *app, const Level *level, const Replay *watched, const char *path,
                        Replay *recording, Report *report)
{
    Run run = run_begin(level, watched, NULL);
    app_show(app, &run, SEQUEL_NONE, report);
    if (run.state == RUN_DIVERGED) {
        replay_file_report_divergence(&run.playback, level, path, report);
    }
    if (recording) {
        record_again(recording, level, watched, run.playback.tick);
    }
    run_destroy(&run);
}

static void save_recording(const Replay *recording, const char *path, Report *report)
{
    if (recording->tick_count == REPLAY_MAX_TICKS) {
        report_warning(report, path, "the recording stops at the limit of %d ticks",
                       REPLAY_MAX_TICKS);
    }
    replay_file_save(recording, path, report);
}

static void show_level(const Level *level, const Replay *watched, Paths paths, Report *report)
{
    App app = {0};
    if (!display_open(&app.display, WINDOW_VISIBLE, report)) {
        return;
    }
    report_flush(report); // Warnings about the map are of most use while it is on screen.
    Replay replay = replay_begin(level);
    Replay *recording = paths.record ? &replay : NULL;
    if (paths.watch) {
        watch_level(&app, level, watched, paths.watch, recording, report);
    } else {
        play_level(&app, level, recording, report);
    }
    if (recording) {
        save_recording(recording, paths.record, report);
    }
    replay_destroy(&replay);
    display_close(&app.display);
}

static void run_named_map(Paths paths, Report *report)
{
    Level level;
    if (!map_load(&level, paths.map, report)) {
        return;
    }
    Replay watched = {0};
    if ((!paths.watch || replay_file_load(&watched, paths.watch, report)) &&
        (!paths.record || output_is_safe(paths.record, paths.map, paths.watch, report))) {
        show_level(&level, &watched, paths, report);
    }
    replay_destroy(&watched);
    level_destroy(&level);
}

static Status play(const Arguments *arguments, Report *report)
{
    const Paths paths = {
        .map = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL,
        .record = command_option(arguments, OPTION_RECORD),
        .watch = command_option(arguments, OPTION_WATCH),
    };
    App app = {0};
    if (paths.map) {
        run_named_map(paths, report);
    } else if (paths.record || paths.watch) {
        return command_misused(arguments->command, "a replay belongs to one map, so %s needs a MAP",
                               paths.record ? "--record" : "--watch");
    } else if (display_open(&app.display, WINDOW_VISIBLE, report)) {
        play_shipped_maps(&app, report);
        display_close(&app.display);
    }
    return report_error_count(report) == 0 ? STATUS_DONE : STATUS_FAILED;
}

const Command PLAY_COMMAND = {
    .operands = "[MAP]",
    .max_operands = 1,
    .summary = "Play a map, or with none, the game's own maps in turn",
    .options =
        {
            [OPTION_RECORD] = {"--record", "REPLAY",
                               .help = "save the run to this file on leaving"},
            [OPTION_WATCH] = {"--watch", "REPLAY", .help = "show this replay instead of playing"},
        },
    .run = play,
};
