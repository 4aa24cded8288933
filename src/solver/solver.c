#include "solver/solver.h"

#include <stdlib.h>

#include "solver/pilot.h"
#include "solver/prune.h"
#include "solver/tidy.h"
#include "solver/traits.h"

enum {
    MAX_PASSES = 12,
    TIDY_WORK = 6000000, ///< No pass begins once this much has gone into tidying.
    MAX_IDLE_PASSES = 3, ///< In a row, each saving less than a hundredth of the effort.
    RUN_MOVES = 10,      ///< A run ends after this many moves that find nothing new.
    MAX_RUN_MOVES = 60,
    FIRST_PATIENCE = 4000000, ///< Work without coming nearer, after which it starts afresh.
};

struct Solver {
    Trial trial;
    Guide guide;
    Archive archive;
    const Track *hint;
    Tidy tidy;
    Prune prune;
    int passes, idle_passes, effort_before_pass;
    SolverStatus status;
    Moment start, best;
    Vec2 best_position;
    float best_distance;
    float attempt_distance; ///< The least since the archive was last emptied.
    int64_t patience, restart_work, work_at_win;
};

bool solver_level_has_goal(const Level *level)
{
    return level_find_next(level, TILE_GOAL, &(Cell){-1, 0});
}

static double distance_to_goal(const Level *level, Vec2 position)
{
    double least = INFINITY;
    for (Cell goal = {-1, 0}; level_find_next(level, TILE_GOAL, &goal);) {
        least = real_min(least, vec2_length(vec2_sub(cell_centre(goal), position)));
    }
    return least;
}

static void keep_as_best(Solver *solver)
{
    trial_save(&solver->trial, &solver->best);
    solver->best_position = solver->trial.game->player.body.position;
}

/// Offers the present to the archive, and returns whether it is of a new kind.
static bool take_note(Solver *solver, const Chart *chart)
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

/// Early luck, such as a foothold dug away, can spoil all that follows, so each attempt is limited.
static void start_afresh(Solver *solver)
{
    Trial *trial = &solver->trial;
    archive_destroy(&solver->archive, trial);
    trial_restore(trial, &solver->start);
    const int64_t longer = solver->patience == 0 ? FIRST_PATIENCE : solver->patience * 3 / 2;
    solver->patience = longer < INT32_MAX ? longer : INT32_MAX;
    solver->attempt_distance = INFINITY;
    take_note(solver, guide_chart(&solver->guide, trial));
}

static void follow_hint(Solver *solver)
{
    Trial *trial = &solver->trial;
    const bool steers = trial_chance(trial, 75);
    int mark = track_match(solver->hint, trial, 0);
    while (mark != NO_MARK) {
        mark = track_follow(solver->hint, trial, mark, 0, steers);
        if (mark % 4 == 0) {
            take_note(solver, guide_chart(&solver->guide, trial));
        }
    }
}

static void begin_pass(Solver *solver)
{
    solver->tidy = tidy_begin(&solver->trial, &solver->start, &solver->best);
    solver->effort_before_pass = solver->best.effort;
    solver->passes++;
}

static void tidy_up(Solver *solver)
{
    Trial *trial = &solver->trial;
    if (solver->prune.route.items != NULL) {
        solver->status =
            prune_step(&solver->prune, trial, &solver->best) ? SOLVER_TIDYING : SOLVER_DONE;
    } else if (!tidy_step(&solver->tidy, trial, &solver->best)) {
        tidy_end(&solver->tidy, trial);
        const int saved = solver->effort_before_pass - solver->best.effort;
        solver->idle_passes = saved > solver->best.effort / 100 ? 0 : solver->idle_passes + 1;
        if (solver->passes < MAX_PASSES && trial->work - solver->work_at_win < TIDY_WORK &&
            solver->idle_passes < MAX_IDLE_PASSES) {
            begin_pass(solver);
        } else {
            solver->prune = prune_begin(trial, &solver->start, &solver->best);
        }
    }
}

/// Goes back to a kept moment, and plays on from it at random.
static void explore(Solver *solver)
{
    Trial *trial = &solver->trial;
    if (trial->work >= solver->restart_work || archive_is_full(&solver->archive, trial)) {
        start_afresh(solver);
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
        end = take_note(solver, chart) ? move + RUN_MOVES : end;
    }
    if (trial_is_won(trial)) {
        keep_as_best(solver);
        archive_destroy(&solver->archive, trial);
        solver->work_at_win = trial->work;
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
    tidy_end(&solver->tidy, &solver->trial);
    prune_end(&solver->prune, &solver->trial);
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
        (status == SOLVER_SEARCHING ? explore : tidy_up)(solver);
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
