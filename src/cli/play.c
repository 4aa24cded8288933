#include "app/loop.h"
#include "cli/command.h"
#include "cli/output.h"
#include "formats/replay_file.h"

enum {
    OPTION_RECORD,
    OPTION_WATCH,
};

/// The files that the command line names. The last two may be NULL.
typedef struct Paths {
    const char *map, *record, *watch;
} Paths;

static void play_campaign(Report *report)
{
    App app;
    if (app_open(&app, WINDOW_VISIBLE, report)) {
        if (app_start_campaign(&app, report)) {
            report_flush(report);
            loop_run(&app, report);
        }
        app_close(&app);
    }
}

/// Records the first `ticks` of `replay` afresh, which gives a typed replay its checks.
static void record_again(Replay *recording, const Level *level, const Replay *replay, int ticks)
{
    Game *game = game_create(level, replay_edition(replay));
    replay_destroy(recording);
    *recording = replay_begin(game);
    for (int i = 0; i < replay->runs.count; i++) {
        const ReplayRun *run = &replay->runs.items[i];
        for (int tick = 0; tick < run->ticks && recording->tick_count < ticks; tick++) {
            replay_record(recording, game, run->input);
        }
    }
    game_destroy(game);
}

static void watch_level(App *app, Programme programme, const char *path, Report *report)
{
    const Run *run = &app->stage.run;
    app_play(app, (Programme){programme.level, programme.watched, .source = programme.source});
    loop_run(app, report);
    if (run->state == RUN_DIVERGED) {
        replay_file_report_divergence(&run->playback, programme.level, path, report);
    }
    if (programme.recording) {
        record_again(programme.recording, programme.level, programme.watched, run->playback.tick);
    }
}

static void save_recording(const Replay *recording, const char *path, Report *report)
{
    if (recording->tick_count == REPLAY_MAX_TICKS) {
        report_warning(report, path, "the recording stops at the limit of %d ticks",
                       REPLAY_MAX_TICKS);
    }
    replay_file_save(recording, path, report);
}

static void show_map(LiveMap *map, const Replay *watched, Paths paths, Report *report)
{
    App app;
    if (!app_open(&app, WINDOW_VISIBLE, report)) {
        return;
    }
    report_flush(report); // Warnings about the map are of most use while it is on screen.
    const Level *level = map->level;
    Replay replay = {0};
    Replay *recording = paths.record ? &replay : NULL;
    if (paths.watch) {
        watch_level(&app, (Programme){level, watched, recording, map}, paths.watch, report);
    } else {
        app_play(&app, (Programme){.level = level, .recording = recording, .source = map});
        loop_run(&app, report);
    }
    if (recording && app.stage.is_outdated) {
        report_warning(report, paths.record, "this is a recording of the map before its last save");
    }
    if (recording) {
        save_recording(recording, paths.record, report);
    }
    app_close(&app);
    replay_destroy(&replay);
}

static bool can_record(const LiveMap *map, Paths paths, Report *report)
{
    MapOrigin origin = {0};
    for (int i = 0; i < map->files.count; i++) {
        map_origin_add(&origin, NULL, map->files.items[i].path);
    }
    const bool is_safe = output_is_safe(paths.record, &origin, paths.watch, report);
    map_origin_destroy(&origin);
    return is_safe;
}

static void run_named_map(Paths paths, MapOptions options, Report *report)
{
    Level level;
    LiveMap map;
    if (!live_map_open(&map, &level, paths.map, options, report)) {
        return;
    }
    Replay watched = {0};
    if ((!paths.watch || replay_file_load(&watched, paths.watch, report)) &&
        (!paths.record || can_record(&map, paths, report))) {
        show_map(&map, &watched, paths, report);
    }
    replay_destroy(&watched);
    live_map_close(&map);
    level_destroy(&level);
}

static Status play(const Arguments *arguments, Report *report)
{
    const Paths paths = {
        .map = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL,
        .record = command_option(arguments, OPTION_RECORD),
        .watch = command_option(arguments, OPTION_WATCH),
    };
    const MapOptions options = command_map_options(arguments);
    if (paths.map) {
        run_named_map(paths, options, report);
    } else if (options.solid || options.level) {
        return command_misused(arguments->command, "%s needs a MAP",
                               options.solid ? "--solid" : "--level");
    } else if (paths.record || paths.watch) {
        return command_misused(arguments->command, "a replay belongs to one map, so %s needs a MAP",
                               paths.record ? "--record" : "--watch");
    } else {
        play_campaign(report);
    }
    return command_status(report);
}

const Command PLAY_COMMAND = {
    .operands = "[MAP]",
    .max_operands = 1,
    .summary = "Play the game, or one map with no menu",
    .options =
        {
            [OPTION_RECORD] = {"--record", "REPLAY",
                               .help = "save the run to this file on leaving"},
            [OPTION_WATCH] = {"--watch", "REPLAY", .help = "show this replay instead of playing"},
        },
    .takes_map = true,
    .run = play,
};
