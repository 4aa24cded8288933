// The guide: distance fields over the tiles, and the heap that they and the archive use.
#include <stdlib.h>

#include "solver/search.h"

enum {
    MAX_CHARTED_TILES = 1 << 24, ///< In all charts together. One always fits.
    MAX_FLOODED_TILES = 1 << 19, ///< A chart of a huge map covers only this many.
    MAX_CHARTS = 256,
    FOOTHOLD_REACH = 8,
    HEADING_STEPS = 3,
};

#define UNCHARTED 0.0F // So that a new chart needs no filling.
#define BLOCKED (-1.0F)
#define LAMP_COST 24.0F

// The cost of passing through a tile, where one of level running costs 1.
#define BREAKABLE_COST 3.0F
#define SLOPE_COST 8.0F
#define HAZARD_COST 20.0F

static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

void heap_push(Heap *heap, HeapEntry entry)
{
    ARRAY_RESERVE(*heap, heap->count + 1);
    int at = heap->count++;
    for (; at > 0 && entry.key < heap->items[(at - 1) / 2].key; at = (at - 1) / 2) {
        heap->items[at] = heap->items[(at - 1) / 2];
    }
    heap->items[at] = entry;
}

HeapEntry heap_pop(Heap *heap)
{
    HeapEntry *items = heap->items;
    const HeapEntry least = items[0];
    const HeapEntry last = items[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; child = 2 * at + 1) {
        child += child + 1 < heap->count && items[child + 1].key < items[child].key;
        if (last.key < items[child].key) {
            break;
        }
        items[at] = items[child];
        at = child;
    }
    items[at] = last;
    return least;
}

void guide_destroy(Guide *guide)
{
    for (int i = 0; i < guide->count; i++) {
        free(guide->items[i].costs);
    }
    free(guide->items);
}

static bool is_unlit_lamp(const Game *game, int index)
{
    const Entity *entity = entity_of_type(game, index, &ENTITY_LAMP);
    return entity != NULL && !lamp_burns(&entity->lamp);
}

static bool is_locked_door(const Game *game, int index)
{
    const Entity *entity = entity_of_type(game, index, &ENTITY_DOOR);
    return entity != NULL && !entity->door.is_unlocked;
}

static bool is_wanted_ember(const Game *game, SolverRules rules, int index)
{
    const Entity *entity = entity_of_type(game, index, &ENTITY_EMBER);
    return rules.needs_embers && entity != NULL && !entity->ember.is_taken;
}

Hash guide_stage(const Game *game, SolverRules rules)
{
    Hash stage = 0;
    for (int i = 0; i < game->entities.count; i++) {
        if (is_unlit_lamp(game, i) || is_locked_door(game, i) || is_wanted_ember(game, rules, i)) {
            stage = hash_int(stage, i);
        }
    }
    return stage;
}

static Tile tile_at(const Level *level, int x, int y)
{
    return level_contains(level, (Cell){x, y}) ? *level_tile(level, (Cell){x, y}) : TILE_ROCK;
}

/// How far it is down to a floor, a wall or a crystal.
static int height_over_foothold(const Level *level, Cell cell)
{
    for (int height = 0; height < FOOTHOLD_REACH; height++) {
        const int y = cell.y + height;
        const Tile below = tile_at(level, cell.x, y + 1);
        if (TILES[tile_at(level, cell.x, y)].is_hazard) {
            break;
        }
        if (tile_bears_weight(below) || below == TILE_CRYSTAL ||
            tile_blocks(tile_at(level, cell.x - 1, y)) ||
            tile_blocks(tile_at(level, cell.x + 1, y))) {
            return height;
        }
    }
    return FOOTHOLD_REACH;
}

/// The cost of passing through `cell`, or BLOCKED.
static float tile_cost(const Trial *trial, Cell cell, bool is_falling)
{
    const Level *level = trial->game->level;
    const Tile tile = tile_at(level, cell.x, cell.y);
    if (tile_blocks(tile) && TILES[tile].strength != STRENGTH_UNBREAKABLE) {
        return trial->rules.banned & BUTTON_SKILL ? BLOCKED : BREAKABLE_COST;
    }
    if (tile_blocks(tile)) {
        return trial->game->terrain.shapes[tile].is_square ? BLOCKED : SLOPE_COST;
    }
    if (TILES[tile].is_hazard) {
        return HAZARD_COST;
    }
    // Open air costs more the higher it is over a foothold, unless the way leads down through it.
    return is_falling ? 1 : 1 + (float)int_max(height_over_foothold(level, cell) - 2, 0) / 6;
}

static void offer(Chart *chart, Heap *frontier, int index, float cost)
{
    if (chart->costs[index] == UNCHARTED || cost < chart->costs[index]) {
        chart->costs[index] = cost;
        heap_push(frontier, (HeapEntry){cost, index});
    }
}

/// Dijkstra's search, outward from what the frontier holds.
static void flood(Chart *chart, Heap *frontier, Trial *trial)
{
    const Level *level = trial->game->level;
    for (int count = 0; frontier->count > 0 && count < MAX_FLOODED_TILES; count++) {
        const HeapEntry entry = heap_pop(frontier);
        for (int i = 0; i < COUNT_OF(STEPS) && entry.key == chart->costs[entry.index]; i++) {
            const Cell from = {entry.index % level->width + STEPS[i].x,
                               entry.index / level->width + STEPS[i].y};
            const float cost =
                level_contains(level, from) ? tile_cost(trial, from, STEPS[i].y < 0) : BLOCKED;
            if (cost != BLOCKED) {
                offer(chart, frontier, from.y * level->width + from.x, entry.key + cost);
            }
        }
    }
}

static void close_door(Chart *chart, const Game *game, const EntitySpec *spec)
{
    const CellRange cells = terrain_cells_under(&game->terrain, box_grown(door_frame(spec), -0.25));
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            chart->costs[y * game->level->width + x] = BLOCKED;
        }
    }
}

/// The sources are the embers that are wanted, or else the goals, and also the unlit lamps. Lamps
/// start dearer than the goal, so they lead the way only where a door shuts the goal off.
static Chart chart_create(Trial *trial, Hash stage)
{
    const Game *game = trial->game;
    const Level *level = game->level;
    const int tile_count = level->width * level->height;
    const float across = (float)(level->width + level->height);
    Chart chart = {stage, memory_alloc((size_t)tile_count, sizeof(float)), 0, {0, 0}};
    Heap frontier = {0};
    bool wants_ember = false;
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *spec = &level->entities.items[i];
        const int index = spec->cell.y * level->width + spec->cell.x;
        if (is_locked_door(game, i)) {
            close_door(&chart, game, spec);
            chart.later_cost += across / 2;
        } else if (is_unlit_lamp(game, i)) {
            offer(&chart, &frontier, index, 2 * across);
            chart.later_cost += LAMP_COST;
        } else if (is_wanted_ember(game, trial->rules, i)) {
            offer(&chart, &frontier, index, 1);
            chart.later_cost += 3 * across;
            wants_ember = true;
        }
    }
    for (int i = 0; i < tile_count && !wants_ember; i++) {
        if (level->tiles[i] == TILE_GOAL) {
            offer(&chart, &frontier, i, 1);
        }
    }
    const int first = frontier.count > 0 ? frontier.items[0].index : 0;
    chart.target = cell_centre((Cell){first % level->width, first / level->width});
    flood(&chart, &frontier, trial);
    free(frontier.items);
    trial->work += tile_count / 8;
    return chart;
}

const Chart *guide_chart(Guide *guide, Trial *trial)
{
    const Hash stage = guide_stage(trial->game, trial->rules);
    for (int i = guide->count - 1; i >= 0; i--) {
        if (guide->items[i].stage == stage) {
            return &guide->items[i];
        }
    }
    const Level *level = trial->game->level;
    if (guide->count < int_min(MAX_CHARTED_TILES / (level->width * level->height), MAX_CHARTS)) {
        ARRAY_PUSH(*guide, chart_create(trial, stage));
    }
    return &guide->items[guide->count - 1];
}

static float cost_at(const Chart *chart, const Level *level, Cell cell)
{
    const float cost =
        level_contains(level, cell) ? chart->costs[cell.y * level->width + cell.x] : 0;
    if (cost > 0) {
        return cost;
    }
    const double straight = vec2_distance(chart->target, cell_centre(cell));
    return (float)(8 * (level->width + level->height) + straight);
}

float chart_distance(const Chart *chart, const Game *game)
{
    return chart->later_cost + cost_at(chart, game->level, cell_at(game->player.body.position));
}

Vec2 chart_heading(const Chart *chart, const Game *game)
{
    const Cell start = cell_at(game->player.body.position);
    Cell best = start;
    for (int step = 0; step < HEADING_STEPS; step++) {
        const Cell from = best;
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            const Cell next = {from.x + STEPS[i].x, from.y + STEPS[i].y};
            if (cost_at(chart, game->level, next) < cost_at(chart, game->level, best)) {
                best = next;
            }
        }
    }
    return vec2(best.x - start.x, best.y - start.y);
}
