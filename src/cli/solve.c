// fanlight solve: searches for a route, or tests a replay's timing.
#include <stdbool.h>
#include <stdlib.h>

#include "app/window.h"
#include "base/report.h"
#include "base/system.h"
#include "cli/cli.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "formats/suggest.h"
#include "game/entity.h"
#include "game/replay.h"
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
    SLICE_WORK = 10000, ///< Between two looks at the clock.
    WHOLE_REPLAY = -1,
};

#define WITHOUT_CHOICES                                                                            \
    "a button such as dash, mirrors, falls, pods, beacons, shadows, cover, aiming, hops or walls"

typedef struct Request {
    const char *map;
    const char *output, *after; ///< Either may be NULL.
    const Level *real_level;    ///< As the map has it, before --without changes a copy.
    SolverRules rules;
    double seconds;
    int tick;  ///< How much of `after` to play, or WHOLE_REPLAY.
    int slack; ///< 0 unless it is to test the timing.
} Request;

/// Whether the game is at the goal, with every ember if that was asked.
static bool request_is_won(const Request *request, const Game *game)
{
    return game->won &&
           (!request->rules.needs_embers ||
            ember_count_taken(game) == level_count_entities(game->level, &ENTITY_EMBER));
}

/// Wall time, for giving up and for telling of progress.
typedef struct Stopwatch {
    double start, limit; ///< Seconds.
    int times_told;
} Stopwatch;

static double stopwatch_seconds(const Stopwatch *watch)
{
    return window_seconds() - watch->start;
}

/// It takes a Stopwatch, in the form that SolverRules.is_out_of_time needs.
static bool stopwatch_has_run_out(const void *watch)
{
    const Stopwatch *stopwatch = watch;
    return stopwatch_seconds(stopwatch) >= stopwatch->limit;
}

/// True once a second, if a person is watching standard error.
static bool stopwatch_is_time_to_tell(Stopwatch *watch)
{
    const bool is_due = stopwatch_seconds(watch) >= watch->times_told + 1;
    watch->times_told += is_due;
    return is_due && system_messages_go_to_terminal();
}

// ---- The search for a route ----

/// Plays `route` from the start of `level` into a new `recording`. Returns how often the player
/// dies on the way to the goal, or -1 if it does not win.
static int record(const Request *request, const Level *level, const Replay *route,
                  Replay *recording)
{
    Game *game = game_create(level, replay_edition(route));
    replay_destroy(recording);
    *recording = replay_record_again(game, route, route->tick_count);
    const int deaths = request_is_won(request, game) ? game->deaths : -1;
    game_destroy(game);
    return deaths;
}

static void write_route(const Request *request, const Replay *route, double seconds, Report *report)
{
    if (request->output == NULL) {
        const TextBuffer text = replay_file_text(route);
        fputs(text.items, stdout);
        free(text.items);
    } else if (replay_file_save(route, request->output, report)) {
        fprintf(stderr, "Found a route of %d ticks in %.1f s.\n", route->tick_count, seconds);
    }
}

/// A route that wins only the changed room is written as a recording of that room. Whatever plays
/// it on the real one then says that it was made on another map.
static void check_and_write(const Request *request, const Level *searched, const Replay *route,
                            double seconds, Report *report)
{
    Replay recording = {0};
    const int real_deaths = record(request, request->real_level, route, &recording);
    const int deaths = record(request, searched, route, &recording);
    if (deaths < 0) {
        report_error(report, request->map, "the route that was found does not win as a replay");
    } else if (deaths == real_deaths) {
        write_route(request, route, seconds, report);
    } else {
        report_warning(report, request->map,
                       "the route wins only in the room as --without changed it, so it is written "
                       "as a recording of another map");
        write_route(request, &recording, seconds, report);
    }
    replay_destroy(&recording);
}

/// Searches on from `game`, to which `route` leads. Then saves or prints the whole route, or
/// reports why there is none.
static void search(const Request *request, const Game *game, Replay *route, Report *report)
{
    Stopwatch watch = {.start = window_seconds(), .limit = request->seconds};
    SolverRules rules = request->rules;
    rules.is_out_of_time = stopwatch_has_run_out;
    rules.clock = &watch;
    Solver *solver = solver_create(game, rules);
    while (solver_advance(solver, SLICE_WORK) != SOLVER_DONE && !stopwatch_has_run_out(&watch)) {
        if (stopwatch_is_time_to_tell(&watch)) {
            const SolverProgress progress = solver_progress(solver);
            fprintf(stderr, "%.0f s: %s (%.1f, %.1f)\n", stopwatch_seconds(&watch),
                    progress.status == SOLVER_SEARCHING ? "has come as far as" : "tidying a way to",
                    progress.nearest.x, progress.nearest.y);
        }
    }
    const SolverProgress progress = solver_progress(solver);
    if (progress.status == SOLVER_SEARCHING) {
        report_error(report, request->map,
                     "found no route in %g s, though there may be one; it came nearest at (%.1f, "
                     "%.1f), %.1f tiles from the goal",
                     request->seconds, progress.nearest.x, progress.nearest.y, progress.distance);
    } else if (!solver_append_route(solver, route)) {
        report_error(report, request->map, "the route that was found is too long for a replay");
    } else {
        check_and_write(request, game->level, route, stopwatch_seconds(&watch), report);
    }
    solver_destroy(solver);
}

// ---- The test of timing that --slack asks for ----

static void print_slip(const Slip *slip)
{
    printf("{\"tick\": %d, \"button\": \"%s\", \"change\": \"%s\", \"shift\": %d, "
           "\"x\": %.1f, \"y\": %.1f}\n",
           slip->tick, BUTTON_NAMES[slip->button], slip->is_press ? "press" : "release",
           slip->shift, slip->position.x, slip->position.y);
}

/// Prints each slip of the winning `route` that loses, and then a summary.
static void test_timing(const Request *request, const Level *level, const Replay *route,
                        Report *report)
{
    Stopwatch watch = {.start = window_seconds(), .limit = request->seconds};
    Slack *slack = slack_create(level, route, request->rules, request->slack);
    while (slack_advance(slack, SLICE_WORK) && !stopwatch_has_run_out(&watch)) {
        if (stopwatch_is_time_to_tell(&watch)) {
            fprintf(stderr, "%.0f s: tried %d of %d slips\n", stopwatch_seconds(&watch),
                    slack_progress(slack).tried, slack_progress(slack).total);
        }
    }
    const SlackProgress progress = slack_progress(slack);
    for (int i = 0; i < progress.failure_count; i++) {
        print_slip(&progress.failures[i]);
    }
    printf("{\"slips\": %d, \"tried\": %d, \"failed\": %d}\n", progress.total, progress.tried,
           progress.failure_count);
    if (progress.tried < progress.total) {
        report_error(report, request->after, "time ran out after %d of %d slips: raise --seconds",
                     progress.tried, progress.total);
    }
    if (progress.failure_count > 0) {
        report_error(report, request->after, "found no way to win after %d of the slips",
                     progress.failure_count);
    }
    slack_destroy(slack);
}

// ---- The command ----

/// Plays the start of the --after replay on `game`, and copies what it played to `route`.
static bool play_prefix(const Request *request, const Replay *replay, Game *game, Replay *route,
                        Report *report)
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

static void solve_level(const Request *request, const Level *level, Report *report)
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
            test_timing(request, level, &route, report);
        } else {
            search(request, game, &route, report);
        }
    }
    replay_destroy(&prefix);
    replay_destroy(&route);
    game_destroy(game);
}

/// Checks the options against each other, and reads those that are numbers.
static Status check_options(const Arguments *arguments, Request *request)
{
    const Command *command = arguments->command;
    for (int i = 0; i < arguments->values[OPTION_WITHOUT].count; i++) {
        const char *word = arguments->values[OPTION_WITHOUT].items[i];
        if (need_find(word) == NEED_COUNT) {
            return command_misused(command, "--without needs %s, not \"%s\"%s", WITHOUT_CHOICES,
                                   word, suggest_clause(suggest_need(word)).chars);
        }
    }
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
    const bool are_numbers =
        values_whole_option(arguments, OPTION_TICK, 0, REPLAY_MAX_TICKS, &request->tick) &&
        values_whole_option(arguments, OPTION_SLACK, 1, TICKS_PER_SECOND, &request->slack);
    return are_numbers ? STATUS_DONE : STATUS_USAGE;
}

static Status solve(const Arguments *arguments, Report *report)
{
    Request request = {
        .map = arguments->operands.items[0],
        .output = command_option(arguments, OPTION_OUTPUT),
        .after = command_option(arguments, OPTION_AFTER),
        .rules.needs_embers = command_option(arguments, OPTION_EMBER) != NULL,
        .seconds = DEFAULT_SECONDS,
        .tick = WHOLE_REPLAY,
    };
    if (check_options(arguments, &request) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    Level level = {0};
    MapOrigin origin = {0};
    if (map_open(&level, request.map, command_map_options(arguments), &origin, report) &&
        (!request.output ||
         output_is_safe(request.output, ".json", &origin, request.after, report))) {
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
    .run = solve,
};
