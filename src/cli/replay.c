// fanlight replay: runs a replay with no window.
#include <inttypes.h>

#include "cli/cli.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "game/entity.h"

enum {
    OPTION_TRACE,
};

static void print_tick(const Game *game)
{
    const Player *player = &game->player;
    const Box box = body_box(&player->body);
    printf("{\"tick\": %d, \"box\": [%s, %s, %s, %s], \"vx\": %s, \"vy\": %s, \"state\": \"%s\", "
           "\"grounded\": %s, \"facing\": %d, \"aim\": %s, \"spread\": %s}\n",
           game->tick, text_of_number(box.min.x).chars, text_of_number(box.min.y).chars,
           text_of_number(box.max.x).chars, text_of_number(box.max.y).chars,
           text_of_number(player->body.velocity.x).chars,
           text_of_number(player->body.velocity.y).chars, player_state_name(player->state),
           player->body.grounded ? "true" : "false", player->facing,
           text_of_number(game->lantern.aim).chars, text_of_number(game->lantern.spread).chars);
}

static void print_summary(const Game *game)
{
    printf("{\"ticks\": %d, \"outcome\": \"%s\", \"deaths\": %d, \"broken\": %d, \"embers\": %d, "
           "\"hash\": \"%016" PRIx64 "\"}\n",
           game->tick, game->won ? "won" : "playing", game->deaths, game->broken,
           ember_count_taken(game), game_hash(game));
}

static void simulate(const Level *level, const Replay *replay, const char *path, bool trace,
                     Report *report)
{
    Game *game = game_create(level, replay_edition(replay));
    Playback playback = {.replay = replay};
    PlaybackResult result = PLAYBACK_STEPPED;
    while (result == PLAYBACK_STEPPED && !ferror(stdout)) {
        result = replay_step(&playback, game);
        if (trace && result != PLAYBACK_ENDED) {
            print_tick(game);
        }
    }
    print_summary(game);
    if (result == PLAYBACK_DIVERGED) {
        replay_file_report_divergence(&playback, level, path, report);
    } else if (replay_is_of_other_level(replay, level)) {
        report_error(report, path,
                     "the recording was made on another map, or with other tuning, though no tick "
                     "was found to differ");
    }
    game_destroy(game);
}

static Status run(const Arguments *arguments, Report *report)
{
    const char *path = arguments->operands.items[1];
    Level level = {0};
    Replay replay = {0};
    const bool has_level = map_open(&level, arguments->operands.items[0],
                                    command_map_options(arguments), NULL, report);
    if (replay_file_load(&replay, path, report) && has_level) {
        simulate(&level, &replay, path, command_option(arguments, OPTION_TRACE) != NULL, report);
    }
    replay_destroy(&replay);
    level_destroy(&level);
    return command_status(report);
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "MAP REPLAY",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Run a replay with no window, and print how it ends",
    .options = {[OPTION_TRACE] = {.name = "--trace",
                                  .help = "also print the player after each tick"}},
    .run = run,
};
