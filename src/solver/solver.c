#include "solver/solver.h"

#include <stdlib.h>

#include "solver/search.h"

enum {
    RUN_MOVES = 10, ///< A run ends after this many moves that find nothing new.
    MAX_RUN_MOVES = 60,
    FIRST_PATIENCE = 4000000, ///< Work without coming nearer, after which it restarts.
};

struct Solver {
    Trial trial;
    Guide guide;
    Archive archive;
    const Track *hint;
    Tidy *tidy; ///< NULL until a win is found.
    SolverStatus status;
    Moment start, best;
    Vec2 best_position;
    float best_distance;
    float attempt_distance; ///< The least since the archive was last emptied.
    int64_t patience, restart_work;
};

bool solver_level_has_goal(const Level *level)
{
    return level_find_next(level, TILE_GOAL, &(Cell){-1, 0});
}

static double distance_to_goal(const Level *level, Vec2 position)
{
    double least = INFINITY;
    for (Cell goal = {-1, 0}; level_find_next(level, TILE_GOAL, &goal);) {
        least = real_min(least, vec2_distance(cell_centre(goal), position));
    }
    return least;
}

static void keep_as_best(Solver *solver)
{
    trial_save(&solver->trial, &solver->best);
    solver->best_position = solver->trial.game->player.body.position;
}

/// Offers the present to the archive, and returns whether it is of a new kind.
static bool offer_present(Solver *solver, const Chart *chart)
{
    const Traits traits = traits_of(&solver->trial, chart);
    if (traits.distance < solver->attempt_distance) {
        solver->attempt_distance = traits.distance;
        solver->restart_work = solver->trial.work + solver->patience;
    }
    if (traits.distance < solver->best_distance) {
        solver->best_distance = traits.distance;
        keep_as_best(solver);
    }
    return archive_offer(&solver->archive, &solver->trial, traits);
}

/// Empties the archive and goes back to the start. One unlucky early move, such as digging away a
/// foothold, can spoil all that follows. So each attempt is limited, and gets half as long again as
/// the last.
static void restart(Solver *solver)
{
    Trial *trial = &solver->trial;
    archive_destroy(&solver->archive, trial);
    trial_restore(trial, &solver->start);
    solver->patience =
        solver->patience == 0 ? FIRST_PATIENCE : int64_min(solver->patience * 3 / 2, INT32_MAX);
    solver->attempt_distance = INFINITY;
    offer_present(solver, guide_chart(&solver->guide, trial));
}

static void follow_hint(Solver *solver)
{
    Trial *trial = &solver->trial;
    const bool steers = trial_chance(trial, 75);
    int mark = track_match(solver->hint, trial, 0);
    while (mark != NO_MARK) {
        mark = track_follow(solver->hint, trial, mark, 0, steers);
        if (mark % 4 == 0) {
            offer_present(solver, guide_chart(&solver->guide, trial));
        }
    }
}

/// Goes back to a kept moment, and plays on from it at random.
static void explore(Solver *solver)
{
    Trial *trial = &solver->trial;
    if (trial->work >= solver->restart_work || archive_is_full(&solver->archive, trial)) {
        restart(solver);
    }
    archive_revisit(&solver->archive, trial);
    if (solver->hint != NULL && trial_chance(trial, 30)) {
        follow_hint(solver);
    }
    Pilot pilot = pilot_create(trial);
    const Chart *chart = guide_chart(&solver->guide, trial);
    for (int move = 0, end = RUN_MOVES; move < int_min(end, MAX_RUN_MOVES); move++) {
        pilot_move(&pilot, trial, chart_heading(chart, trial->game));
        if (trial_has_ended(trial)) {
            break;
        }
        chart = guide_chart(&solver->guide, trial);
        end = offer_present(solver, chart) ? move + RUN_MOVES : end;
    }
    if (trial_is_won(trial)) {
        keep_as_best(solver);
        archive_destroy(&solver->archive, trial);
        solver->tidy = tidy_create(trial);
        solver->status = SOLVER_TIDYING;
    }
}

Solver *solver_create(const Game *game, SolverRules rules)
{
    Solver *solver = memory_alloc(1, sizeof *solver);
    solver->trial = trial_create(game, rules);
    solver->best_distance = INFINITY;
    trial_save(&solver->trial, &solver->start);
    keep_as_best(solver);
    return solver;
}

void solver_hint(Solver *solver, const Track *track)
{
    solver->hint = track;
}

void solver_destroy(Solver *solver)
{
    if (solver == NULL) {
        return;
    }
    tidy_destroy(solver->tidy, &solver->trial);
    archive_destroy(&solver->archive, &solver->trial);
    guide_destroy(&solver->guide);
    trial_forget(&solver->trial, &solver->start);
    trial_forget(&solver->trial, &solver->best);
    trial_destroy(&solver->trial);
    free(solver);
}

SolverStatus solver_advance(Solver *solver, int work)
{
    const int64_t end = solver->trial.work + work;
    const SolverStatus status = solver->status;
    while (status != SOLVER_DONE && solver->status == status && solver->trial.work < end &&
           !solver->trial.is_out_of_time) {
        if (status == SOLVER_SEARCHING) {
            explore(solver);
        } else if (!tidy_step(solver->tidy, &solver->trial, &solver->start, &solver->best)) {
            solver->status = SOLVER_DONE;
        }
    }
    return solver->status;
}

SolverProgress solver_progress(const Solver *solver)
{
    return (SolverProgress){solver->status, solver->trial.work, solver->best_position,
                            distance_to_goal(solver->trial.game->level, solver->best_position)};
}

bool solver_append_route(const Solver *solver, Replay *replay)
{
    const Route route = moment_route(&solver->best);
    const bool fits = route.count <= REPLAY_MAX_TICKS - replay->tick_count;
    for (int i = 0; fits && i < route.count; i++) {
        replay_append(replay, (Input){.held = route.items[i]}, 1);
    }
    free(route.items);
    return fits;
}
