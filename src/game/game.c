#include "game/game.h"

#include <assert.h>
#include <stdlib.h>

#include "base/trig.h"
#include "game/breakage.h"
#include "game/checkpoint.h"
#include "game/shot.h"
#include "physics/ride.h"

enum {
    DEATH_TICKS = 24,
    RESERVED_CHANGES = 4096,
    RESERVED_CRACKS = 1024,
    RESERVED_SLABS = 256,
};

Space game_space(const Game *game)
{
    return (Space){&game->terrain, game->movers.items, game->movers.count};
}

void game_report(Game *game, EventKind kind, Vec2 position)
{
    events_add(&game->events, (Event){.kind = kind, .position = position});
}

int game_count_events(const Game *game, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < game->events.count; i++) {
        count += game->events.items[i].kind == kind;
    }
    return count;
}

static void kill_player(Game *game)
{
    if (game->dead_ticks == 0) {
        game->dead_ticks = DEATH_TICKS;
        game->deaths++;
        game->lantern = (Lantern){.spread = game->lantern.spread};
        game_report(game, EVENT_DEATH, game->player.body.position);
    }
}

void game_hurt_player(Game *game)
{
    if (!game->invincible) {
        kill_player(game);
    }
}

void game_list_movers(Game *game)
{
    game->movers.count = 0;
    entities_list_movers(game);
    rockfall_list_movers(game);
    light_list_walls(game);
}

static Cell find_start(const Level *level)
{
    Cell start = {-1, 0};
    return level_find_next(level, TILE_START, &start) ? start : (Cell){0, 0};
}

/// Reads all of the level but its tiles.
static void begin(Game *game, const Edition *edition)
{
    const Level *level = game->level;
    game->edition = edition;
    game->tuning = tuning_resolve(edition, &level->tuning);
    game->start = find_start(level);
    ARRAY_RESERVE(game->entities, level->entities.count);
    game->entities.count = level->entities.count;
    checkpoint_restart(game);
    game->events.count = 0;
}

Game *game_create(const Level *level, const Edition *edition)
{
    Game *game = memory_alloc(1, sizeof *game);
    game->level = level;
    game->terrain = tile_terrain(level->tiles, level->width, level->height);
    ARRAY_RESERVE(game->changes, RESERVED_CHANGES);
    ARRAY_RESERVE(game->cracks, RESERVED_CRACKS);
    ARRAY_RESERVE(game->bullets, BULLETS_MAX);
    ARRAY_RESERVE(game->slabs, RESERVED_SLABS);
    ARRAY_RESERVE(game->movers, level->entities.count + RESERVED_SLABS);
    ARRAY_RESERVE(game->walls, 4 * game->movers.capacity);
    ARRAY_RESERVE(game->sight_walls, game->walls.capacity);
    fan_reserve(&game->shot);
    fan_reserve(&game->sight);
    begin(game, edition);
    return game;
}

void game_follow_edit(Game *game, const Cell *cells, int cell_count)
{
    assert(game->tick == 0);
    for (int i = 0; i < cell_count; i++) {
        terrain_set(&game->terrain, cells[i], *level_tile(game->level, cells[i]));
    }
    begin(game, level_edition(game->level));
}

void game_destroy(Game *game)
{
    if (game != NULL) {
        terrain_destroy(&game->terrain);
        free(game->changes.items);
        free(game->entities.items);
        free(game->bullets.items);
        free(game->slabs.items);
        free(game->movers.items);
        free(game->walls.items);
        free(game->sight_walls.items);
        fan_destroy(&game->shot);
        fan_destroy(&game->sight);
        for (int i = 0; i < POD_BURSTS_KEPT; i++) {
            fan_destroy(&game->bursts.fans[i]);
        }
        free(game->cracks.items);
        free(game);
    }
}

/// While the direction buttons aim, the player stands still, keeps flying, or keeps hanging.
static int steering_while_aiming(const Player *player, const Tuning *tuning)
{
    if (player->state == PLAYER_HANG) {
        return player->wall;
    }
    const double own = player->body.velocity.x - player->drift;
    return !player->body.grounded && fabs(own) > tuning->run_speed / 2 ? real_sign(own) : 0;
}

/// Takes the direction buttons that are `busy` aiming out of the player's controls.
static void mute(PlayerContext *context, const Player *player, Buttons busy)
{
    const Controls rest = input_controls((Input){.held = context->controls.held & ~busy}, 0);
    const bool keeps_on = busy & BUTTONS_SIDEWAYS && rest.x == 0;
    context->controls.x = keeps_on ? steering_while_aiming(player, context->tuning) : rest.x;
    context->controls.y = rest.y;
    context->keys_aim = busy != 0;
}

static void move_player(Game *game, Controls controls)
{
    Space space = game_space(game);
    PlayerContext context = {
        .space = &space, .tuning = &game->tuning, .controls = controls, .events = &game->events};
    if (!body_ride(&game->player.body, &space, TICK_SECONDS)) {
        kill_player(game);
        return;
    }
    const bool buttons_aim = lantern_is_aiming(&game->lantern) && !controls.has_aim;
    if (lantern_step(game, &controls)) {
        // The push comes first, so that a crystal in the fan gives it back.
        player_recoil(&game->player, &context, trig_direction(game->shot.query.aim));
        shot_fire(game);
        space = game_space(game); // Rock may have come loose.
    }
    mute(&context, &game->player, buttons_aim ? BUTTONS_DIRECTIONS : game->lantern.aimed_with);
    player_step(&game->player, &context);
}

static void move_solids(Game *game, bool fires)
{
    if (fires) {
        shot_clip(game);
    }
    entities_step(game, TURN_SOLID);
    rockfall_step(game);
    game_list_movers(game);
}

static void shine(Game *game)
{
    entities_step(game, TURN_LIGHT);
    breakage_apply(game);
    entities_step(game, TURN_LIT);
}

void game_step_scenery(Game *game, bool fires)
{
    game->events.count = 0;
    game->tick++;
    move_solids(game, fires);
    if (fires) {
        shot_fire(game);
    }
    shine(game);
}

static void play(Game *game, Controls controls)
{
    move_solids(game, lantern_fires(&game->lantern, controls.held));
    move_player(game, controls);
    shine(game);
    entities_step(game, TURN_LAST);
    bullets_step(game);
    tile_rules_step(game);
    if (game->slabs.count == 0 && game->tick >= game->fuse_end_tick) {
        game->settled_tick = game->tick;
        game->settled_change_count = game->changes.count;
    }
    tile_rules_touch(game);
}

void game_step(Game *game, Input input)
{
    game->events.count = 0;
    if (game->won) {
        return;
    }
    const Controls controls = input_controls(input, game->held);
    game->held = input.held;
    game->invincible = input.invincible;
    game->tick++;
    game->retry_ticks = input.held & BUTTON_RETRY ? game->retry_ticks + 1 : 0;
    if (game->retry_ticks == GAME_RESTART_HOLD_TICKS) {
        checkpoint_restart(game);
    } else if (game->retry_ticks == 1 || game->dead_ticks == 1) {
        checkpoint_return(game);
    } else if (game->dead_ticks > 0) {
        game->dead_ticks--;
    } else {
        play(game, controls);
    }
}

double game_tick_duration(const Game *game)
{
    return TICK_SECONDS * (game->lantern.slows_time && !game->won ? LANTERN_SLOWDOWN : 1);
}
