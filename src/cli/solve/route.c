#include "cli/solve/route.h"

#include <stdlib.h>

#include "cli/solve/stopwatch.h"
#include "formats/replay_file.h"

static bool wins_afresh(const SolveRequest *request, const Level *level, const Replay *route)
{
    Game *game = game_create(level, replay_edition(route));
    Playback playback = {.replay = route};
    while (replay_step(&playback, game) == PLAYBACK_STEPPED) {
    }
    const bool wins = request_is_won(request, game);
    game_destroy(game);
    return wins;
}

static void print_route(const Replay *route)
{
    const TextBuffer text = replay_file_text(route);
    fputs(text.items, stdout);
    free(text.items);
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
    } else if (!solver_append_route(solver, route) || !wins_afresh(request, game->level, route)) {
        report_error(report, request->map, "the route that was found does not win as a replay");
    } else if (request->output == NULL) {
        print_route(route);
    } else if (replay_file_save(route, request->output, report)) {
        fprintf(stderr, "Found a route of %d ticks in %.1f s.\n", route->tick_count,
                stopwatch_seconds(&watch));
    }
    solver_destroy(solver);
}
