#include "cli/solve/route.h"

#include <stdlib.h>

#include "cli/solve/stopwatch.h"
#include "formats/replay_file.h"

/// Plays `route` from the start of `level` into a new `recording`. Returns how often the player
/// dies on the way to the goal, or -1 if it does not win.
static int record(const SolveRequest *request, const Level *level, const Replay *route,
                  Replay *recording)
{
    Game *game = game_create(level, replay_edition(route));
    replay_destroy(recording);
    *recording = replay_begin(game);
    for (int i = 0; i < route->runs.count; i++) {
        for (int tick = 0; tick < route->runs.items[i].ticks; tick++) {
            replay_record(recording, game, route->runs.items[i].input);
        }
    }
    const int deaths = request_is_won(request, game) ? game->deaths : -1;
    game_destroy(game);
    return deaths;
}

static void write_route(const SolveRequest *request, const Replay *route, double seconds,
                        Report *report)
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
static void check_and_write(const SolveRequest *request, const Level *searched, const Replay *route,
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

void route_search(const SolveRequest *request, const Game *game, Replay *route, Report *report)
{
    Stopwatch watch = stopwatch_start(request->seconds);
    SolverRules rules = request->rules;
    rules.is_out_of_time = stopwatch_has_run_out;
    rules.clock = &watch;
    Solver *solver = solver_create(game, rules);
    while (solver_advance(solver, SOLVE_SLICE_WORK) != SOLVER_DONE &&
           !stopwatch_has_run_out(&watch)) {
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
