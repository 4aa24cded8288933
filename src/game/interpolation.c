#include "game/interpolation.h"

#include <stdlib.h>

#include "base/trig.h"

/// An aim that turns more degrees than this in a tick has leapt, and is shown at once.
#define MAX_SMOOTH_TURN 30.0

void interpolation_create(Interpolation *interpolation)
{
    *interpolation = (Interpolation){.before = memory_alloc(LEVEL_MAX_ENTITIES, sizeof(Entity)),
                                     .after = memory_alloc(LEVEL_MAX_ENTITIES, sizeof(Entity))};
    ARRAY_RESERVE(interpolation->shown.entities, LEVEL_MAX_ENTITIES);
    ARRAY_RESERVE(interpolation->shown.bullets, BULLETS_MAX);
    ARRAY_RESERVE(interpolation->shown.slabs, ROCKFALL_MAX_TILES);
    ARRAY_RESERVE(interpolation->shown.movers, LEVEL_MAX_ENTITIES + ROCKFALL_MAX_TILES);
    ARRAY_RESERVE(interpolation->shown.walls, 4 * interpolation->shown.movers.capacity);
}

void interpolation_destroy(Interpolation *interpolation)
{
    free(interpolation->before);
    free(interpolation->after);
    free(interpolation->shown.entities.items);
    free(interpolation->shown.bullets.items);
    free(interpolation->shown.slabs.items);
    free(interpolation->shown.movers.items);
    free(interpolation->shown.walls.items);
}

void interpolation_begin(Interpolation *interpolation, const Game *game)
{
    interpolation->was_playing = false;
    interpolation_tick(interpolation, game);
}

void interpolation_tick(Interpolation *interpolation, const Game *game)
{
    Entity *spare = interpolation->before;
    interpolation->before = interpolation->after;
    interpolation->after = spare;
    for (int i = 0; i < game->entities.count; i++) {
        interpolation->after[i] = game->entities.items[i];
    }
    interpolation->moved =
        interpolation->was_playing && game_count_events(game, EVENT_RESPAWN) == 0;
    interpolation->was_playing = game_is_in_play(game);
}

double interpolation_aim(double aim, double before, double lag)
{
    const double turn = trig_turn(before, aim);
    return fabs(turn) <= MAX_SMOOTH_TURN ? trig_wrap(aim - turn * lag) : aim;
}

/// Flies the bullet backward, so that one which has just bounced goes back round the bend.
static Bullet bullet_before(Bullet bullet, const Space *space, double lag)
{
    const BulletPath back = bullet_path(space, bullet.position, vec2_scale(bullet.velocity, -1),
                                        vec2_length(bullet.velocity) * lag * TICK_SECONDS);
    const int undone = int_min(back.leg_count - 1, bullet.bounces);
    return (Bullet){back.points[undone + 1], vec2_scale(back.velocities[undone], -1),
                    bullet.bounces - undone};
}

/// Copies all of `game` but the lists of what moves, which it leaves empty.
static void copy_still_parts(Game *shown, const Game *game)
{
    Game copy = *game;
    copy.entities = shown->entities;
    copy.bullets = shown->bullets;
    copy.slabs = shown->slabs;
    copy.movers = shown->movers;
    copy.walls = shown->walls;
    copy.entities.count = copy.bullets.count = copy.slabs.count = 0;
    *shown = copy;
}

const Game *interpolation_show(Interpolation *interpolation, const Game *game, double lag)
{
    if (lag == 0) {
        return game;
    }
    Game *shown = &interpolation->shown;
    copy_still_parts(shown, game);
    for (int i = 0; i < game->entities.count; i++) {
        const EntityType *type = game->level->entities.items[i].type;
        ARRAY_PUSH(shown->entities, game->entities.items[i]);
        if (type->interpolate != NULL) {
            type->interpolate(&shown->entities.items[i], &interpolation->before[i], lag);
        }
    }
    const Space space = game_space(game);
    for (int i = 0; i < game->bullets.count; i++) {
        ARRAY_PUSH(shown->bullets, bullet_before(game->bullets.items[i], &space, lag));
    }
    for (int i = 0; i < game->slabs.count; i++) {
        Slab slab = game->slabs.items[i];
        slab.drop -= (int)(lag * slab.speed);
        ARRAY_PUSH(shown->slabs, slab);
    }
    game_list_movers(shown);
    return shown;
}
