// Moving the player from one game into another, as when a map is changed under them.
#include "game/game.h"

enum {
    STEPS_PER_TILE = 8,
    REACH_STEPS = 6 * STEPS_PER_TILE,
};

static bool touches_hazard(const Game *game, Box box)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (TILES[kind].is_hazard && trigger_find(game, box, (Tile)kind, &(Cell){0})) {
            return true;
        }
    }
    return false;
}

static bool has_room(const Game *game, Box body)
{
    const Space space = game_space(game);
    return !physics_overlaps(&space, box_grown(body, PHYSICS_SKIN / 2)) &&
           !touches_hazard(game, body);
}

/// Finds the shortest shift that gives `box` room. Of equal ones it takes the highest.
static bool find_room(const Game *game, Box box, Vec2 *shift)
{
    const int none = REACH_STEPS * REACH_STEPS + 1;
    int best = none;
    for (int y = -REACH_STEPS; y <= REACH_STEPS; y++) {
        for (int x = -REACH_STEPS; x <= REACH_STEPS; x++) {
            const Vec2 step = vec2_scale(vec2(x, y), 1.0 / STEPS_PER_TILE);
            if (x * x + y * y < best && has_room(game, box_moved(box, step))) {
                best = x * x + y * y;
                *shift = step;
            }
        }
    }
    return best < none;
}

static void carry_body(Player *player, const Player *from, Vec2 shift)
{
    if (shift.x == 0 && shift.y == 0) {
        const Body tuned = player->body;
        *player = *from;
        player->body.gravity_scale = tuned.gravity_scale;
        player->body.max_fall_speed = tuned.max_fall_speed;
    } else {
        player->body.position = vec2_add(from->body.position, shift);
        player->body.grounded = false;
        player->state = PLAYER_AIR;
        player->facing = from->facing;
    }
}

void carry_player(Game *game, const Game *from)
{
    if (terrain_tile(&game->terrain, from->checkpoint.cell) == TILE_CHECKPOINT) {
        game->checkpoint.cell = from->checkpoint.cell;
        checkpoint_return(game);
        game->events.count = 0;
    }
    Vec2 shift = {0};
    if (from->dead_ticks == 0 && find_room(game, body_box(&from->player.body), &shift)) {
        carry_body(&game->player, &from->player, shift);
    }
    game->lantern = from->lantern;
    if (game->tuning.spread != from->tuning.spread ||
        game->lantern.spread < game->tuning.min_spread) {
        game->lantern.spread = lantern_create(&game->tuning).spread;
        game->lantern.dial = 0; // Otherwise a tap that is under way would set it back.
    }
    game->held = from->held;
    game->retry_ticks = from->retry_ticks;
    game->deaths = from->deaths;
}
