#include "editor/route.h"

#include <stdlib.h>

enum {
    TRACE_WORK = 100000, ///< Between two tracings of a route that does not win yet.
};

RouteSearch *route_search_create(Level level)
{
    RouteSearch *search = memory_alloc(1, sizeof *search);
    search->level = level;
    Game *game = game_create(&search->level, level_edition(&search->level));
    search->solver = solver_create(game, (SolverRules){0});
    search->route.progress = solver_progress(search->solver);
    game_destroy(game);
    return search;
}

void route_search_destroy(RouteSearch *search)
{
    solver_destroy(search->solver);
    level_destroy(&search->level);
    free(search->route.points.items);
    free(search);
}

static void trace(RouteSearch *search)
{
    Replay route = {0};
    solver_append_route(search->solver, &route);
    Game *game = game_create(&search->level, level_edition(&search->level));
    Playback playback = {.replay = &route};
    search->route.points.count = 0;
    do {
        ARRAY_PUSH(search->route.points, game->player.body.position);
    } while (replay_step(&playback, game) == PLAYBACK_STEPPED);
    game_destroy(game);
    replay_destroy(&route);
    search->traced_work = search->route.progress.work;
    search->traced_distance = search->route.progress.distance;
}

bool route_search_advance(RouteSearch *search, int work)
{
    const SolverStatus before = search->route.progress.status;
    if (before == SOLVER_DONE) {
        return false;
    }
    solver_advance(search->solver, work);
    const SolverProgress now = search->route.progress = solver_progress(search->solver);
    if (now.status != before || search->route.points.count == 0 ||
        (now.distance != search->traced_distance && now.work - search->traced_work >= TRACE_WORK)) {
        trace(search);
    }
    return now.status != SOLVER_DONE;
}
