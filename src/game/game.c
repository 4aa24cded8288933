// The life of a game, in four parts: what the rules share, death and checkpoints, making a game,
// and the tick.
#include "game/game.h"

#include <assert.h>
#include <stdlib.h>

#include "base/trig.h"
#include "game/changes.h"
#include "physics/ride.h"

enum {
    DEATH_TICKS = 24, ///< From a death to the respawn.

    // Room that is reserved at the start, so that a tick in ordinary play never allocates.
    RESERVED_CHANGES = 4096,
    RESERVED_CRACKS = 1024,
    RESERVED_SLABS = 256,
};

// What the rules share.

Space game_space(const Game *game)
{
    return (Space){&game->terrain, game->movers.items, game->movers.count};
}

void game_list_movers(Game *game)
{
    game->movers.count = 0;
    entities_list_movers(game);
    rockfall_list_movers(game);
    light_list_walls(game);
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

double game_tick_duration(const Game *game)
{
    return TICK_SECONDS * (game->lantern.slows_time && !game->won ? LANTERN_SLOWDOWN : 1);
}

// Death and checkpoints.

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

/// A checkpoint keeps the terrain as it was when everything was last at rest, and not as it is.
/// Rock that is in the air is in no tile, and would be lost. And if half of a chain of pods were
/// kept, there might be no way left to light the other half.
static void note_if_settled(Game *game)
{
    if (game->slabs.count == 0 && game->tick >= game->fuse_end_tick) {
        game->settled_tick = game->tick;
        game->settled_change_count = game->changes.count;
    }
}

void checkpoint_reach(Game *game, Cell cell)
{
    game->checkpoint = (Checkpoint){cell, game->settled_change_count};
    entities_keep(game);
    game_report(game, EVENT_CHECKPOINT, cell_centre(cell));
}

void checkpoint_return(Game *game)
{
    changes_undo_to(game, game->checkpoint.change_count);
    memset(game->spent_crystals, 0, sizeof game->spent_crystals);
    game->settled_tick = game->fuse_end_tick = game->tick;
    game->settled_change_count = game->changes.count;
    game->bullets.count = 0;
    game->slabs.count = 0;
    entities_start(game);
    game_list_movers(game);
    const Space space = game_space(game);
    game->player = player_spawn(&space, &game->tuning, game->checkpoint.cell);
    game->lantern = (Lantern){.spread = game->lantern.spread};
    game->dead_ticks = 0;
    game_report(game, EVENT_RESPAWN, game->player.body.position);
}

/// Forgets the checkpoint, and so returns to the level as it was written.
static void checkpoint_restart(Game *game)
{
    game->checkpoint = (Checkpoint){.cell = game->start};
    for (int i = 0; i < game->entities.count; i++) {
        game->entities.items[i].kept = 0;
    }
    game->lantern = lantern_create(&game->tuning);
    checkpoint_return(game);
}

// Making a game.

/// Reads all of the level but its tiles.
static void load_level(Game *game, const Edition *edition)
{
    const Level *level = game->level;
    game->edition = edition;
    game->tuning = tuning_resolve(edition, &level->tuning);
    Cell start = {-1, 0};
    game->start = level_find_next(level, TILE_START, &start) ? start : (Cell){0, 0};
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
    load_level(game, edition);
    return game;
}

void game_follow_edit(Game *game, const Cell *cells, int cell_count)
{
    assert(game->tick == 0);
    for (int i = 0; i < cell_count; i++) {
        terrain_set(&game->terrain, cells[i], *level_tile(game->level, cells[i]));
    }
    load_level(game, level_edition(game->level));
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

// The tick. It reads from the bottom up, starting at game_step.

/// While the direction buttons aim, the player stands still, keeps flying, or keeps hanging.
static int steering_while_aiming(const Player *player, const Tuning *tuning)
{
    if (player->state == PLAYER_HANG) {
        return player->wall;
    }
    const double own = player->body.velocity.x - player->drift;
    return !player->body.grounded && fabs(own) > tuning->run_speed / 2 ? real_sign(own) : 0;
}

/// Takes the direction buttons that are `aiming` the lantern out of the player's controls.
static void mask_aiming_buttons(PlayerContext *context, const Player *player, Buttons aiming)
{
    const Controls rest = input_controls((Input){.held = context->controls.held & ~aiming}, 0);
    const bool keeps_on = aiming & BUTTONS_SIDEWAYS && rest.x == 0;
    context->controls.x = keeps_on ? steering_while_aiming(player, context->tuning) : rest.x;
    context->controls.y = rest.y;
    context->keys_aim = aiming != 0;
}

static void step_player(Game *game, Controls controls)
{
    Space space = game_space(game);
    PlayerContext context = {
        .space = &space, .tuning = &game->tuning, .controls = controls, .events = &game->events};

    // The solids have just moved, and carry or push the player. Being crushed kills even one who is
    // invincible, since there is nowhere left to be.
    if (!body_ride(&game->player.body, &space, TICK_SECONDS)) {
        kill_player(game);
        return;
    }

    const bool buttons_aim = lantern_is_aiming(&game->lantern) && !controls.has_aim;
    if (lantern_step(game, &controls)) {
        // The recoil is spent first, so that a crystal in the fan gives it back.
        player_recoil(&game->player, &context, trig_direction(game->shot.query.aim));
        lantern_fire(game);
        space = game_space(game); // Rock may have come loose.
    }

    mask_aiming_buttons(&context, &game->player,
                        buttons_aim ? BUTTONS_DIRECTIONS : game->lantern.aimed_with);
    player_step(&game->player, &context);
}

/// Moves platforms, doors and falling rock.
static void step_solids(Game *game)
{
    entities_step(game, TURN_SOLID);
    rockfall_step(game);
    game_list_movers(game);
}

/// Beacons shine and pods burst. Then the rock that the bursts lit breaks, all at once, and lamps
/// burn down.
static void step_lights(Game *game)
{
    entities_step(game, TURN_LIGHT);
    breakage_apply(game);
    entities_step(game, TURN_LIT);
}

void game_step_world(Game *game, bool fires)
{
    game->events.count = 0;
    game->tick++;
    if (fires) {
        lantern_clip_shot(game);
    }
    step_solids(game);
    if (fires) {
        lantern_fire(game);
    }
    step_lights(game);
}

/// One tick in which the player is alive. Replays depend on this order.
static void step_play(Game *game, Controls controls)
{
    // A shot is clipped before anything moves, so that it hits just what the indicator showed.
    if (lantern_fires(&game->lantern, controls.held)) {
        lantern_clip_shot(game);
    }

    // Solids move before the player, who then collides with them where they will be drawn.
    step_solids(game);
    step_player(game, controls);

    // All that looks for the player or hurts them comes after, and so finds them where they are.
    step_lights(game);
    entities_step(game, TURN_LAST);
    bullets_step(game);
    tile_rules_step(game);

    // Spikes, the goal and checkpoints come last, so that a checkpoint keeps what this tick did.
    note_if_settled(game);
    tile_rules_touch(game);
}

void game_step(Game *game, Input input)
{
    game->events.count = 0;
    if (game->won) {
        return;
    }

    // A press is a button that is held now and was not in the last tick.
    const Controls controls = input_controls(input, game->held);
    game->held = input.held;
    game->invincible = input.invincible;
    game->tick++;

    // A press of retry returns to the checkpoint, and holding it on starts the room over. While the
    // player is dead the world stands still, until the last tick of the wait brings them back.
    game->retry_ticks = input.held & BUTTON_RETRY ? game->retry_ticks + 1 : 0;
    if (game->retry_ticks == GAME_RESTART_HOLD_TICKS) {
        checkpoint_restart(game);
    } else if (game->retry_ticks == 1 || game->dead_ticks == 1) {
        checkpoint_return(game);
    } else if (game->dead_ticks > 0) {
        game->dead_ticks--;
    } else {
        step_play(game, controls);
    }
}
