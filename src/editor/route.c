#include "editor/route.h"

#include <stdlib.h>

enum {
    TRACE_WORK = 100000, ///< Between two tracings of a route that does not win yet.
};

void trail_copy(Trail *to, const Trail *from)
{
    to->progress = from->progress;
    to->points.count = 0;
    for (int i = 0; i < from->points.count; i++) {
        ARRAY_PUSH(to->points, from->points.items[i]);
    }
    to->replay.rules = from->replay.rules;
    to->replay.tick_count = from->replay.tick_count;
    to->replay.runs.count = 0;
    for (int i = 0; i < from->replay.runs.count; i++) {
        ARRAY_PUSH(to->replay.runs, from->replay.runs.items[i]);
    }
}

void trail_destroy(Trail *trail)
{
    free(trail->points.items);
    replay_destroy(&trail->replay);
    *trail = (Trail){0};
}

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
    trail_destroy(&search->route);
    free(search);
}

static void trace(RouteSearch *search)
{
    Replay *route = &search->route.replay;
    replay_destroy(route);
    *route = (Replay){.rules = level_edition(&search->level)->number};
    solver_append_route(search->solver, route);
    Game *game = game_create(&search->level, level_edition(&search->level));
    Playback playback = {.replay = route};
    search->route.points.count = 0;
    do {
        ARRAY_PUSH(search->route.points, game->player.body.position);
    } while (replay_step(&playback, game) == PLAYBACK_STEPPED);
    game_destroy(game);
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
