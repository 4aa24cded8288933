#include "game/bullets.h"

#include "fan/hit.h"
#include "game/game.h"

/// Nearer than this to the player's centre is a hit. It is less than the box, so a graze is a miss.
#define HIT_DISTANCE 0.38

void bullets_fire(Game *game, Vec2 position, Vec2 velocity)
{
    if (game->bullets.count < BULLETS_MAX) {
        ARRAY_PUSH(game->bullets, (Bullet){position, velocity});
        events_add(&game->events, (Event){.kind = EVENT_FIRE,
                                          .position = position,
                                          .vector = vec2_with_length(velocity, 1)});
    }
}

static void remove_bullet(Game *game, int index, EventKind cause)
{
    game_report(game, cause, game->bullets.items[index].position);
    game->bullets.items[index] = game->bullets.items[--game->bullets.count];
}

/// A solid may move onto a bullet, and then no cast would find it.
static bool is_buried(const Space *space, Vec2 position)
{
    for (int i = 0; i < space->mover_count; i++) {
        if (box_overlaps(space->movers[i].box,
                         box_around(position, vec2(BULLET_RADIUS, BULLET_RADIUS)))) {
            return true;
        }
    }
    return space->terrain->shapes[terrain_tile(space->terrain, cell_at(position))].is_square;
}

void bullets_step(Game *game)
{
    const Space space = game_space(game);
    for (int i = game->bullets.count - 1; i >= 0; i--) {
        Bullet *bullet = &game->bullets.items[i];
        const Vec2 from = bullet->position;
        if (is_buried(&space, from)) {
            remove_bullet(game, i, EVENT_BULLET_HIT);
            continue;
        }
        const Vec2 move = vec2_scale(bullet->velocity, TICK_SECONDS);
        const Hit hit = physics_cast(&space, box_around(from, vec2(BULLET_RADIUS, BULLET_RADIUS)),
                                     move, LAYER_SOLID);
        bullet->position = vec2_add(from, vec2_scale(move, hit.fraction));
        const bool hits_player = segment_distance((Segment){from, bullet->position},
                                                  game->player.body.position) < HIT_DISTANCE;
        if (hits_player) {
            game_hurt_player(game);
        }
        if (hits_player || hit.layer != 0) {
            remove_bullet(game, i, EVENT_BULLET_HIT);
        }
    }
}

void bullets_take_shot(Game *game)
{
    if (game->shot.query.spread < game->level->tuning.wipe_spread) {
        return;
    }
    for (int i = game->bullets.count - 1; i >= 0; i--) {
        if (fan_touches_circle(&game->shot, game->bullets.items[i].position, BULLET_RADIUS)) {
            remove_bullet(game, i, EVENT_BULLET_WIPED);
        }
    }
}
