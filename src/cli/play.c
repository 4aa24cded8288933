// fanlight with no command: plays the game, a pack or a map, or shows a replay.
#include <stdlib.h>

#include "cli/cli.h"
#include "formats/replay_file.h"
#include "host/host.h"
#include "screens/screens.h"

enum {
    OPTION_RECORD,
    OPTION_WATCH,
};

/// The files that the command line names. The last two may be NULL.
typedef struct Paths {
    const char *map, *record, *watch;
} Paths;

static void play_from_title(Report *report)
{
    App app;
    if (app_open(&app, WINDOW_VISIBLE, report)) {
        if (title_open(&app, report)) {
            report_flush(report);
            host_run(&app, report);
        }
        app_close(&app);
    }
}

/// No room is entered, so the run sets no time.
static void watch_room(App *app, const Campaign *campaign, const Replay *watched, const char *path,
                       Report *report)
{
    const Room *room = campaign->rooms.items;
    const Run *run = &app->stage.run;
    app->campaign = *campaign;
    play_begin(app, (StageSetup){&room->level, watched, .source = room->source});
    host_run(app, report);
    if (run->state == RUN_DIVERGED) {
        replay_file_report_divergence(&run->playback, &room->level, path, report);
    }
    if (app->recording) {
        Game *game = game_create(&room->level, replay_edition(watched));
        replay_destroy(app->recording);
        *app->recording = replay_record_again(game, watched, run->playback.tick);
        game_destroy(game);
    }
}

/// Takes over the campaign.
static void show(Campaign *campaign, const Replay *watched, Paths paths, Report *report)
{
    App app;
    if (!app_open(&app, WINDOW_VISIBLE, report)) {
        campaign_destroy(campaign);
        return;
    }
    report_flush(report); // Warnings are of most use while their pack is on screen.
    Replay replay = {0};
    app.recording = paths.record ? &replay : NULL;
    if (paths.watch) {
        watch_room(&app, campaign, watched, paths.watch, report);
    } else {
        play_campaign(&app, *campaign);
        host_run(&app, report);
    }
    if (app.stage.is_outdated) {
        report_warning(report, paths.record, "this is a recording of the map before its last save");
    }
    if (replay.tick_count == REPLAY_MAX_TICKS) {
        report_warning(report, paths.record, "the recording stops at the limit of %d ticks",
                       REPLAY_MAX_TICKS);
    }
    if (app.recording) {
        replay_file_save(&replay, paths.record, report);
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
    const bool is_safe = output_is_safe(paths.record, ".json", &origin, paths.watch, report);
    map_origin_destroy(&origin);
    return is_safe;
}

static void play_named(Paths paths, MapOptions options, Report *report)
{
    Campaign campaign;
    Replay watched = {0};
    if (campaign_open(&campaign, paths.map, options, report) &&
        (!paths.watch || replay_file_load(&watched, paths.watch, report)) &&
        (!paths.record || can_record(campaign.rooms.items->source, paths, report))) {
        show(&campaign, &watched, paths, report);
    } else {
        campaign_destroy(&campaign);
    }
    replay_destroy(&watched);
}

static Status play(const Arguments *arguments, Report *report)
{
    const Paths paths = {
        .map = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL,
        .record = command_option(arguments, OPTION_RECORD),
        .watch = command_option(arguments, OPTION_WATCH),
    };
    const MapOptions options = command_map_options(arguments);
    char *folder = paths.map ? pack_folder_of(paths.map) : NULL;
    const bool has_map = paths.map && !folder;
    free(folder);
    if (!has_map && (options.solid || options.level)) {
        return command_misused(arguments->command, "%s needs a MAP",
                               options.solid ? "--solid" : "--level");
    }
    if (!has_map && (paths.record || paths.watch)) {
        return command_misused(arguments->command, "a replay belongs to one map, so %s needs a MAP",
                               paths.record ? "--record" : "--watch");
    }
    if (paths.map) {
        play_named(paths, options, report);
    } else {
        play_from_title(report);
    }
    return command_status(report);
}

const Command PLAY_COMMAND = {
    .operands = "[MAP | FOLDER]",
    .max_operands = 1,
    .summary = "Play the game, or one map or pack with no menu",
    .options =
        {
            [OPTION_RECORD] = {"--record", "REPLAY",
                               .help = "save the run to this file on leaving"},
            [OPTION_WATCH] = {"--watch", "REPLAY", .help = "show this replay instead of playing"},
        },
    .run = play,
};
