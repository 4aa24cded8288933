#include "cli/output.h"
#include "cli/solve/route.h"
#include "cli/solve/timing.h"
#include "cli/values.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "formats/suggest.h"
#include "solver/solver.h"

enum {
    OPTION_OUTPUT,
    OPTION_WITHOUT,
    OPTION_SECONDS,
    OPTION_EMBER,
    OPTION_AFTER,
    OPTION_TICK,
    OPTION_SLACK,
};

enum {
    DEFAULT_SECONDS = 120,
    WHOLE_REPLAY = -1,
};

#define WITHOUT_CHOICES                                                                            \
    "a button such as dash, mirrors, falls, pods, beacons, shadows, cover, aiming, hops or walls"

/// Plays the start of the --after replay on `game`, and copies what it played to `route`.
static bool play_prefix(const SolveRequest *request, const Replay *replay, Game *game,
                        Replay *route, Report *report)
{
    Playback playback = {.replay = replay};
    while (playback.tick != request->tick && playback.tick < replay->tick_count && !game->won) {
        replay_append(route, replay->runs.items[playback.run].input, 1);
        if (replay_step(&playback, game) == PLAYBACK_DIVERGED) {
            replay_file_report_divergence(&playback, game->level, request->after, report);
            break;
        }
    }
    if (request->tick > replay->tick_count) {
        report_error(report, request->after, "--tick %d is past its end at tick %d", request->tick,
                     replay->tick_count);
    }
    if (game->deaths > 0) {
        report_warning(report, request->after, "the player dies in the part that is played first");
    }
    return report_error_count(report) == 0;
}

static void solve_level(const SolveRequest *request, const Level *level, Report *report)
{
    Replay prefix = {0};
    if (request->after != NULL && !replay_file_load(&prefix, request->after, report)) {
        return;
    }
    if (replay_is_of_other_level(&prefix, level) &&
        !replay_is_of_other_level(&prefix, request->real_level)) {
        prefix.checks.count = 0; // They hold for the real room, which --without has changed.
    }
    Game *game =
        game_create(level, request->after != NULL ? replay_edition(&prefix) : level_edition(level));
    Replay route = {.rules = game->edition->number};
    if (!solver_level_has_goal(level)) {
        report_error(report, request->map, "has no goal to reach: put a G among its tiles");
    } else if (request->rules.needs_embers && level_count_entities(level, &ENTITY_EMBER) == 0) {
        report_error(report, request->map, "has no ember for --ember to take");
    } else if (request->after == NULL || play_prefix(request, &prefix, game, &route, report)) {
        if (game->won && !request_is_won(request, game)) {
            report_error(report, request->after,
                         "reaches the goal without the ember: stop it sooner with --tick");
        } else if (request->slack > 0 && !game->won) {
            report_error(report, request->after, "does not reach the goal, which --slack needs");
        } else if (request->slack > 0) {
            timing_test(request, level, &route, report);
        } else {
            route_search(request, game, &route, report);
        }
    }
    replay_destroy(&prefix);
    replay_destroy(&route);
    game_destroy(game);
}

static Status check_without_words(const Arguments *arguments)
{
    const Words *words = &arguments->values[OPTION_WITHOUT];
    for (int i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        if (need_find(word) == NEED_COUNT) {
            return command_misused(arguments->command, "--without needs %s, not \"%s\"%s",
                                   WITHOUT_CHOICES, word, suggest_clause(suggest_need(word)).chars);
        }
    }
    return STATUS_DONE;
}

static Status read_numbers(const Arguments *arguments, SolveRequest *request)
{
    const Command *command = arguments->command;
    const char *seconds = command_option(arguments, OPTION_SECONDS);
    const char *tick = command_option(arguments, OPTION_TICK);
    if (seconds && (!values_numbers(seconds, ',', &request->seconds, 1) || request->seconds <= 0)) {
        return command_misused(command, "--seconds needs a number above 0, not \"%s\"", seconds);
    }
    if (tick && !request->after) {
        return command_misused(command, "--tick needs --after");
    }
    if (command_option(arguments, OPTION_SLACK) && (!request->after || request->output || tick)) {
        return command_misused(command, "--slack needs --after, and takes neither -o nor --tick");
    }
    return values_whole_option(arguments, OPTION_TICK, 0, REPLAY_MAX_TICKS, &request->tick) &&
                   values_whole_option(arguments, OPTION_SLACK, 1, TICKS_PER_SECOND,
                                       &request->slack)
               ? STATUS_DONE
               : STATUS_USAGE;
}

static Status solve(const Arguments *arguments, Report *report)
{
    SolveRequest request = {
        .map = arguments->operands.items[0],
        .output = command_option(arguments, OPTION_OUTPUT),
        .after = command_option(arguments, OPTION_AFTER),
        .rules.needs_embers = command_option(arguments, OPTION_EMBER) != NULL,
        .seconds = DEFAULT_SECONDS,
        .tick = WHOLE_REPLAY,
    };
    if (check_without_words(arguments) != STATUS_DONE ||
        read_numbers(arguments, &request) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    Level level = {0};
    MapOrigin origin = {0};
    if (map_open(&level, request.map, command_map_options(arguments), &origin, report) &&
        (!request.output || output_is_safe(request.output, &origin, request.after, report))) {
        Level searched = level_copy(&level);
        for (int i = 0; i < arguments->values[OPTION_WITHOUT].count; i++) {
            without_apply(need_find(arguments->values[OPTION_WITHOUT].items[i]), &request.rules,
                          &searched);
        }
        request.real_level = &level;
        solve_level(&request, &searched, report);
        level_destroy(&searched);
    }
    map_origin_destroy(&origin);
    level_destroy(&level);
    return command_status(report);
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "MAP",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Search for keyboard inputs that reach the goal",
    .options =
        {
            [OPTION_OUTPUT] = {"-o", "REPLAY", .help = "the file to write (default: print it)"},
            [OPTION_WITHOUT] = {"--without", "WHAT", .help = WITHOUT_CHOICES, .repeats = true},
            [OPTION_SECONDS] = {"--seconds", "N", .help = "give up after this long (default: 120)"},
            [OPTION_EMBER] = {"--ember", .help = "take every ember on the way"},
            [OPTION_AFTER] = {"--after", "REPLAY", .help = "play this, and search on from there"},
            [OPTION_TICK] = {"--tick", "N", .help = "play only N ticks of it"},
            [OPTION_SLACK] = {"--slack", "TICKS",
                              .help = "instead, test its timing: move each press by this much"},
        },
    .takes_map = true,
    .run = solve,
};
