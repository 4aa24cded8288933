#include "game/game.h"

#include <stdlib.h>

#include "game/changes.h"
#include "game/shot.h"
#include "physics/trigger.h"

enum {
    DEATH_TICKS = 24,
    RESTART_HOLD_TICKS = 40,
    CRYSTAL_REGROW_TICKS = 2 * TICKS_PER_SECOND,
    RESERVED_CHANGES = 1024,
};

Space game_space(const Game *game)
{
    return (Space){&game->terrain};
}

void game_clip_fan(const Game *game, Fan *fan, FanQuery query)
{
    fan_clip(fan, &game->terrain, query);
}

static void report(Game *game, EventKind kind, Vec2 position)
{
    events_add(&game->events, (Event){.kind = kind, .position = position});
}

static void return_to_checkpoint(Game *game)
{
    changes_undo_to(game, game->checkpoint.change_count);
    memset(game->spent_crystals, 0, sizeof game->spent_crystals);
    const Space space = game_space(game);
    game->player = player_spawn(&space, &game->level->tuning, game->checkpoint.cell);
    game->lantern = (Lantern){.spread = game->lantern.spread};
    game->dead_ticks = 0;
    report(game, EVENT_RESPAWN, game->player.body.position);
}

static void restart(Game *game)
{
    game->checkpoint = (Checkpoint){.cell = game->start};
    game->lantern = lantern_create(&game->level->tuning);
    return_to_checkpoint(game);
}

static Cell find_start(const Level *level)
{
    const Tile *start =
        memchr(level->tiles, TILE_START, (size_t)level->width * (size_t)level->height);
    const int index = start != NULL ? (int)(start - level->tiles) : 0;
    return (Cell){index % level->width, index / level->width};
}

Game *game_create(const Level *level)
{
    Game *game = memory_alloc(1, sizeof *game);
    game->level = level;
    game->terrain = terrain_create(level->tiles, level->width, level->height);
    game->start = find_start(level);
    ARRAY_RESERVE(game->changes, RESERVED_CHANGES);
    fan_reserve(&game->shot);
    restart(game);
    game->events.count = 0;
    return game;
}

void game_destroy(Game *game)
{
    if (game != NULL) {
        terrain_destroy(&game->terrain);
        free(game->changes.items);
        fan_destroy(&game->shot);
        free(game);
    }
}

bool game_crystal_is_ready(const Game *game, Cell cell)
{
    for (int i = 0; i < GAME_MAX_SPENT_CRYSTALS; i++) {
        const SpentCrystal *spent = &game->spent_crystals[i];
        if (spent->ticks_left > 0 && cell_equals(spent->cell, cell)) {
            return false;
        }
    }
    return true;
}

static void use_crystal(Game *game, Cell cell)
{
    if (game->player.has_dash || !game_crystal_is_ready(game, cell)) {
        return;
    }
    SpentCrystal *slot = game->spent_crystals;
    for (int i = 1; i < GAME_MAX_SPENT_CRYSTALS; i++) {
        if (game->spent_crystals[i].ticks_left < slot->ticks_left) {
            slot = &game->spent_crystals[i];
        }
    }
    *slot = (SpentCrystal){cell, CRYSTAL_REGROW_TICKS};
    game->player.has_dash = true;
    report(game, EVENT_CRYSTAL, cell_centre(cell));
}

static void touch_triggers(Game *game)
{
    const Box box = body_box(&game->player.body);
    Cell cell;
    if (physics_find_trigger(&game->terrain, box, LAYER_GOAL, &cell)) {
        game->won = true;
        report(game, EVENT_WIN, cell_centre(cell));
    } else if (physics_find_trigger(&game->terrain, box, LAYER_HAZARD, &cell)) {
        game->dead_ticks = DEATH_TICKS;
        game->deaths++;
        game->lantern = (Lantern){.spread = game->lantern.spread};
        report(game, EVENT_DEATH, game->player.body.position);
    } else if (physics_find_trigger(&game->terrain, box, LAYER_CRYSTAL, &cell)) {
        use_crystal(game, cell);
    } else if (physics_find_trigger(&game->terrain, box, LAYER_CHECKPOINT, &cell) &&
               !cell_equals(cell, game->checkpoint.cell)) {
        game->checkpoint = (Checkpoint){cell, game->changes.count};
        report(game, EVENT_CHECKPOINT, cell_centre(cell));
    }
}

static void play(Game *game, Controls controls)
{
    const Space space = game_space(game);
    PlayerContext context = {&space, &game->level->tuning, controls, &game->events};
    const bool keys_aim = lantern_is_aiming(&game->lantern) && !controls.has_aim;
    if (lantern_step(&game->lantern, &game->player, &context)) {
        shot_fire(game);
    } else if (keys_aim) {
        // The direction buttons are busy aiming: the player stands still, or keeps flying.
        const Body *body = &game->player.body;
        const bool coasts =
            !body->grounded && fabs(body->velocity.x) > context.tuning->run_speed / 2;
        context.controls.x = coasts ? real_sign(body->velocity.x) : 0;
        context.controls.x =
            game->player.state == PLAYER_HANG ? game->player.wall : context.controls.x;
        context.controls.y = 0;
    }
    player_step(&game->player, &context);
    touch_triggers(game);
    for (int i = 0; i < GAME_MAX_SPENT_CRYSTALS; i++) {
        game->spent_crystals[i].ticks_left -= game->spent_crystals[i].ticks_left > 0;
    }
}

void game_step(Game *game, Input input)
{
    game->events.count = 0;
    if (game->won) {
        return;
    }
    const Controls controls = input_controls(input, game->held);
    game->held = input.held;
    game->tick++;
    game->retry_ticks = input.held & BUTTON_RETRY ? game->retry_ticks + 1 : 0;
    if (game->retry_ticks == RESTART_HOLD_TICKS) {
        restart(game);
    } else if (game->retry_ticks == 1 || game->dead_ticks == 1) {
        return_to_checkpoint(game);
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

Hash game_hash(const Game *game)
{
    Hash hash = lantern_hash(player_hash(game->changes_hash, &game->player), &game->lantern);
    const int numbers[] = {
        game->checkpoint.cell.x,
        game->checkpoint.cell.y,
        game->checkpoint.change_count,
        (int)game->held,
        game->retry_ticks,
        game->dead_ticks,
        game->tick,
        game->won,
    };
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_int(hash, numbers[i]);
    }
    for (int i = 0; i < GAME_MAX_SPENT_CRYSTALS; i++) {
        const SpentCrystal *spent = &game->spent_crystals[i];
        if (spent->ticks_left > 0) {
            hash = hash_int(hash_vec2(hash, cell_centre(spent->cell)), spent->ticks_left);
        }
    }
    return hash;
}
