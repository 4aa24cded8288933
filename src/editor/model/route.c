#include "editor/model/route.h"

#include <stdlib.h>

#include "game/entity.h"

// ---- The copy ----

enum {
    START_REACH = 8, ///< How many cells away from the one asked for the start may be.
};

static int count_misplaced_solids(const Level *level)
{
    int count = 0;
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        count += spec->type->turn == TURN_SOLID && spec->type->check != NULL &&
                 spec->type->check(spec, level) != NULL;
    }
    return count;
}

/// Whether `cell` is open and no door or platform covers it, in a level that has no start.
static bool has_room(const Level *level, Cell cell, int misplaced_count)
{
    Tile *tile = level_tile(level, cell);
    if (*tile != TILE_OPEN) {
        return false;
    }
    *tile = TILE_START;
    const bool is_clear = count_misplaced_solids(level) == misplaced_count;
    *tile = TILE_OPEN;
    return is_clear;
}

Level playtest_level(const Document *document, Cell cell)
{
    Level level = level_copy(&document->level);
    *level_tile(&level, document->start) = TILE_OPEN;
    const int misplaced_count = count_misplaced_solids(&level);
    Cell start = document->start;
    int least = START_REACH * START_REACH + 1;
    for (int dy = -START_REACH; dy <= START_REACH; dy++) {
        for (int dx = -START_REACH; dx <= START_REACH; dx++) {
            const Cell near = {cell.x + dx, cell.y + dy};
            if (dx * dx + dy * dy < least && document_contains(document, near) &&
                has_room(&level, near, misplaced_count)) {
                least = dx * dx + dy * dy;
                start = near;
            }
        }
    }
    *level_tile(&level, start) = TILE_START;
    return level;
}

// ---- The route ----

enum {
    TRACE_WORK = 100000, ///< The work between two tracings of a route that does not win yet.
};

void traced_route_copy(TracedRoute *to, const TracedRoute *from)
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

void traced_route_destroy(TracedRoute *route)
{
    free(route->points.items);
    replay_destroy(&route->replay);
    *route = (TracedRoute){0};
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
    traced_route_destroy(&search->route);
    free(search);
}

/// Plays the solver's best inputs, to find the points that they lead through.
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
