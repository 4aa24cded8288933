#include "game/forecast.h"

#include <stdlib.h>

#include "game/snapshot.h"

// A forecast is made for every tick of aiming, and every frame in which the aim turns, so its work
// is bounded. A tick costs one unit for each slab and entity, and more for a beacon, which has a
// fan to clip.
enum {
    MAX_TICKS = 10 * TICKS_PER_SECOND,
    MAX_WORK = 60000,
    BEACON_WORK = 50,
};

Forecast forecast_create(const Game *game)
{
    Forecast forecast = {.future = game_create(game->level, game->edition)};
    for (int cause = 0; cause < CHANGE_CAUSE_COUNT; cause++) {
        ARRAY_RESERVE(forecast.tiles[cause], ROCKFALL_MAX_TILES);
    }
    ARRAY_RESERVE(forecast.pods, game->entities.count);
    return forecast;
}

void forecast_destroy(Forecast *forecast)
{
    game_destroy(forecast->future);
    for (int cause = 0; cause < CHANGE_CAUSE_COUNT; cause++) {
        free(forecast->tiles[cause].items);
    }
    free(forecast->pods.items);
    *forecast = (Forecast){0};
}

static bool is_resting_pod(const Game *game, int index)
{
    const Entity *entity = entity_of_type(game, index, &ENTITY_POD);
    return entity != NULL && entity->pod.phase == POD_RESTING;
}

/// The cost of the next tick, or 0 if all has come to rest.
static int work_left(const Game *game)
{
    // A beacon shines into a new gap only in the tick after it opens.
    bool is_busy = game->slabs.count > 0 || game->tick < game->fuse_end_tick ||
                   game_count_events(game, EVENT_BURST) > 0;
    int work = game->slabs.count;
    for (int i = 0; i < game->entities.count; i++) {
        const Entity *door = entity_of_type(game, i, &ENTITY_DOOR);
        is_busy |= door != NULL && door_is_opening(&door->door);
        work += entity_of_type(game, i, &ENTITY_BEACON) != NULL ? BEACON_WORK : 1;
    }
    return is_busy ? work : 0;
}

static int compare_tiles(const void *first, const void *second)
{
    const Cell a = ((const ForecastTile *)first)->cell;
    const Cell b = ((const ForecastTile *)second)->cell;
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

bool forecast_has_cell(const ForecastTiles *tiles, Cell cell)
{
    return tiles->count > 0 &&
           bsearch(&(ForecastTile){.cell = cell}, tiles->items, (size_t)tiles->count,
                   sizeof(ForecastTile), compare_tiles) != NULL;
}

static void list_tiles(ForecastTiles *tiles, const Game *future, int first_change,
                       ChangeCause cause)
{
    tiles->count = 0;
    for (int i = first_change; i < future->changes.count; i++) {
        const TileChange *change = &future->changes.items[i];
        if (change->cause == cause) {
            ARRAY_PUSH(*tiles,
                       (ForecastTile){change->cell,
                                      cause == CHANGE_LANDED ? change->after : change->before});
        }
    }
    if (tiles->count > 0) {
        qsort(tiles->items, (size_t)tiles->count, sizeof(ForecastTile), compare_tiles);
    }
}

void forecast_shot(Forecast *forecast, const Game *game)
{
    Game *future = forecast->future;
    snapshot_copy(future, game);
    future->bursts.count = 0;
    game_step_world(future, true);
    int work = 0;
    for (int tick = 0; tick < MAX_TICKS && work < MAX_WORK; tick++) {
        const int cost = work_left(future);
        if (cost == 0) {
            break;
        }
        work += cost;
        game_step_world(future, false);
    }

    for (int cause = 0; cause < CHANGE_CAUSE_COUNT; cause++) {
        list_tiles(&forecast->tiles[cause], future, game->changes.count, (ChangeCause)cause);
    }
    forecast->is_fatal = future->deaths > game->deaths;
    forecast->pods.count = 0;
    for (int i = 0; i < game->entities.count; i++) {
        if (is_resting_pod(game, i) && !is_resting_pod(future, i)) {
            ARRAY_PUSH(forecast->pods, game->level->entities.items[i].cell);
        }
    }
}
