#include <stdlib.h>
#include <time.h>

#include "base/system.h"
#include "cli/command.h"
#include "cli/output.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "game/entities/ember.h"
#include "solver/slack.h"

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
    PROGRESS_SECONDS = 1,
    SLICE_WORK = 10000,
    WHOLE_REPLAY = -1,
};

typedef struct Request {
    const char *map, *output, *after;
    SolverRules rules;
    double seconds;
    int tick;
    int slack; ///< 0 unless it is to test the timing.
} Request;

typedef struct Watch {
    struct timespec start;
    double next_progress;
} Watch;

static Watch watch_start(void)
{
    Watch watch = {.next_progress = PROGRESS_SECONDS};
    timespec_get(&watch.start, TIME_UTC);
    return watch;
}

static double watch_seconds(const Watch *watch)
{
    const struct timespec now = watch_start().start;
    return difftime(now.tv_sec, watch->start.tv_sec) +
           (double)(now.tv_nsec - watch->start.tv_nsec) * 1e-9;
}

static bool progress_is_due(Watch *watch)
{
    const bool is_due = watch_seconds(watch) >= watch->next_progress;
    watch->next_progress += is_due ? PROGRESS_SECONDS : 0;
    return is_due && system_messages_go_to_terminal();
}

/// Plays the start of the --after replay on `game`, and copies what it played to `route`.
static bool play_prefix(const Request *request, Game *game, Replay *route, Report *report)
{
    Replay replay = {0};
    if (!replay_file_load(&replay, request->after, report)) {
        return false;
    }
    Playback playback = {.replay = &replay};
    while (playback.tick != request->tick && playback.tick < replay.tick_count && !game->won) {
        replay_append(route, replay.runs.items[playback.run].input, 1);
        if (replay_step(&playback, game) == PLAYBACK_DIVERGED) {
            replay_file_report_divergence(&playback, game->level, request->after, report);
            break;
        }
    }
    if (request->tick > replay.tick_count) {
        report_error(report, request->after, "--tick %d is past its end at tick %d", request->tick,
                     replay.tick_count);
    }
    if (game->deaths > 0) {
        report_warning(report, request->after, "the player dies in the part that is played first");
    }
    replay_destroy(&replay);
    return report_error_count(report) == 0;
}

static int count_embers(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->entities.count; i++) {
        count += level->entities.items[i].type == &ENTITY_EMBER;
    }
    return count;
}

static bool has_won(const Request *request, const Game *game)
{
    return game->won &&
           (!request->rules.needs_embers || ember_count_taken(game) == count_embers(game->level));
}

static bool wins_afresh(const Request *request, const Level *level, const Replay *route)
{
    Game *game = game_create(level);
    Playback playback = {.replay = route};
    while (replay_step(&playback, game) == PLAYBACK_STEPPED) {
    }
    const bool wins = has_won(request, game);
    game_destroy(game);
    return wins;
}

static void print_route(const Replay *route)
{
    const TextBuffer text = replay_file_text(route);
    fputs(text.items, stdout);
    free(text.items);
}

static void search(const Request *request, const Game *game, Replay *route, Report *report)
{
    Watch watch = watch_start();
    Solver *solver = solver_create(game, request->rules);
    while (solver_advance(solver, SLICE_WORK) != SOLVER_DONE &&
           watch_seconds(&watch) < request->seconds) {
        if (progress_is_due(&watch)) {
            const SolverProgress progress = solver_progress(solver);
            fprintf(stderr, "%.0f s: %s (%.1f, %.1f)\n", watch_seconds(&watch),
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
    } else if (!solver_append_route(solver, route) || !wins_afresh(request, game->level, route)) {
        report_error(report, request->map, "the route that was found does not win as a replay");
    } else if (request->output == NULL) {
        print_route(route);
    } else if (replay_file_save(route, request->output, report)) {
        fprintf(stderr, "Found a route of %d ticks in %.1f s.\n", route->tick_count,
                watch_seconds(&watch));
    }
    solver_destroy(solver);
}

static void print_slip(const Slip *slip)
{
    printf("{\"tick\": %d, \"button\": \"%s\", \"change\": \"%s\", \"shift\": %d, "
           "\"x\": %.1f, \"y\": %.1f}\n",
           slip->tick, BUTTON_NAMES[slip->button], slip->is_press ? "press" : "release",
           slip->shift, slip->position.x, slip->position.y);
}

static void test_slack(const Request *request, const Level *level, const Replay *route,
                       Report *report)
{
    Watch watch = watch_start();
    Slack *slack = slack_create(level, route, request->rules, request->slack);
    while (slack_advance(slack, SLICE_WORK) && watch_seconds(&watch) < request->seconds) {
        if (progress_is_due(&watch)) {
            fprintf(stderr, "%.0f s: tried %d of %d slips\n", watch_seconds(&watch),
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

static void solve_level(const Request *request, const Level *level, Report *report)
{
    Game *game = game_create(level);
    Replay route = {0};
    if (!solver_level_has_goal(level)) {
        report_error(report, request->map, "has no goal to reach: put a G among its tiles");
    } else if (request->rules.needs_embers && count_embers(level) == 0) {
        report_error(report, request->map, "has no ember for --ember to take");
    } else if (request->after == NULL || play_prefix(request, game, &route, report)) {
        if (game->won && !has_won(request, game)) {
            report_error(report, request->after,
                         "reaches the goal without the ember: stop it sooner with --tick");
        } else if (request->slack > 0 && !game->won) {
            report_error(report, request->after, "does not reach the goal, which --slack needs");
        } else if (request->slack > 0) {
            test_slack(request, level, &route, report);
        } else {
            search(request, game, &route, report);
        }
    }
    replay_destroy(&route);
    game_destroy(game);
}

static Status read_banned_buttons(const Arguments *arguments, Buttons *banned)
{
    const Words *names = &arguments->values[OPTION_WITHOUT];
    for (int i = 0; i < names->count; i++) {
        Spelling spelling = {.typed = names->items[i]};
        int bit = 0;
        while (bit < BUTTON_COUNT && !text_offer_spelling(&spelling, BUTTON_NAMES[bit])) {
            bit++;
        }
        if (bit == BUTTON_COUNT) {
            return command_misused(arguments->command,
                                   "--without needs a button, not \"%s\"; the nearest is \"%s\"",
                                   spelling.typed, spelling.nearest);
        }
        *banned |= 1U << bit;
    }
    return STATUS_DONE;
}

static Status read_numbers(const Arguments *arguments, Request *request)
{
    const Command *command = arguments->command;
    const char *seconds = command_option(arguments, OPTION_SECONDS);
    const char *tick = command_option(arguments, OPTION_TICK);
    if (seconds &&
        (!command_parse_numbers(seconds, ',', &request->seconds, 1) || request->seconds <= 0)) {
        return command_misused(command, "--seconds needs a number above 0, not \"%s\"", seconds);
    }
    if (tick && !request->after) {
        return command_misused(command, "--tick needs --after");
    }
    if (tick && (!command_parse_ints(tick, ',', &request->tick, 1) || request->tick < 0)) {
        return command_misused(command, "--tick needs a whole number from 0 up, not \"%s\"", tick);
    }
    return STATUS_DONE;
}

static Status read_slack(const Arguments *arguments, Request *request)
{
    const Command *command = arguments->command;
    const char *slack = command_option(arguments, OPTION_SLACK);
    if (slack && (!request->after || request->output || request->tick != WHOLE_REPLAY)) {
        return command_misused(command, "--slack needs --after, and takes neither -o nor --tick");
    }
    if (slack && (!command_parse_ints(slack, ',', &request->slack, 1) || request->slack < 1 ||
                  request->slack > TICKS_PER_SECOND)) {
        return command_misused(command, "--slack needs a whole number from 1 to %d, not \"%s\"",
                               TICKS_PER_SECOND, slack);
    }
    return STATUS_DONE;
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
    if (read_banned_buttons(arguments, &request.rules.banned) != STATUS_DONE ||
        read_numbers(arguments, &request) != STATUS_DONE ||
        read_slack(arguments, &request) != STATUS_DONE) {
        return STATUS_USAGE;
    }
    Level level = {0};
    if (map_open(&level, request.map, command_map_options(arguments), NULL, report) &&
        (!request.output || output_is_safe(request.output, request.map, request.after, report))) {
        solve_level(&request, &level, report);
    }
    level_destroy(&level);
    return report_error_count(report) == 0 ? STATUS_DONE : STATUS_FAILED;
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
            [OPTION_WITHOUT] = {"--without", "BUTTON", .help = "never press this", .repeats = true},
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
