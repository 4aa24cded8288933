// One level being played. The window, replays, the solver and tests all advance it through
// game_step, in a fixed time step of a sixtieth of a second. It reads no clock and no random
// numbers, so the same inputs always give the same game. Start reading at game_step, in game.c.
#pragma once

#include "game/bullets.h"
#include "game/entity.h"
#include "game/lantern.h"
#include "game/light.h"
#include "game/rockfall.h"
#include "game/tile_rule.h"

#define CRYSTAL_RADIUS 0.35 ///< Of the disc that a shot must touch.

enum {
    /// The room restarts in the tick when retry has been held this long.
    GAME_RESTART_HOLD_TICKS = 40,
    CRYSTALS_MAX_SPENT = 8, ///< Using one more makes the oldest grow back at once.
};

typedef enum ChangeCause {
    CHANGE_BROKEN,
    CHANGE_LOOSENED,
    CHANGE_LANDED,
    CHANGE_CAUSE_COUNT,
} ChangeCause;

/// One change to the terrain, kept so that it can be undone.
typedef struct TileChange {
    Cell cell;
    Tile before, after;
    ChangeCause cause;
    Hash hash; ///< Of the tiles that differ from the level's once it is made.
    int rows;  ///< How far a tile that landed had fallen, so that its picture can come with it.
} TileChange;

/// A tile that is about to break.
typedef struct Crack {
    Cell cell;
    Vec2 origin; ///< Of the fan that struck it.
} Crack;

/// A crystal that has been used, and is growing again.
typedef struct SpentCrystal {
    Cell cell;
    int ticks_left; ///< 0 for a free slot.
} SpentCrystal;

/// Where a death or a retry returns to.
typedef struct Checkpoint {
    Cell cell;
    int change_count; ///< How many tile changes had been made by then.
} Checkpoint;

/// Read it freely, and change it only through the functions of this folder.
struct Game {
    const Level *level; ///< Must outlive the game.
    const Edition *edition;
    Tuning tuning; ///< The edition's, with the level's overrides.
    Terrain terrain;
    ARRAY(TileChange) changes; ///< Since the level began, oldest first.
    ARRAY(Entity) entities;    ///< One for each of the level's, in the same order.
    ARRAY(Bullet) bullets;
    ARRAY(Slab) slabs;
    ARRAY(Mover) movers; ///< The solid entities and the slabs.
    WallList walls;      ///< The sides of those that stop light.

    // From here to `events`, a snapshot copies the members as they are: keep pointers out.
    Player player;
    Lantern lantern;
    SpentCrystal spent_crystals[CRYSTALS_MAX_SPENT];
    Cell start;
    Checkpoint checkpoint;
    int fuse_end_tick; ///< When the last pod that has been set off bursts.
    /// The last tick in which no rock was in the air and no pod was swelling, and how many tile
    /// changes had been made by then. This is the terrain that a checkpoint keeps.
    int settled_tick, settled_change_count;

    Buttons held;    ///< In the last tick.
    int retry_ticks; ///< How long retry has been held.
    int dead_ticks;  ///< Ticks until the player returns, or 0 while alive.
    int tick, deaths, broken;
    bool won;
    bool invincible; ///< In this tick.

    Events events; ///< Of the last tick.
    Fan shot;      ///< Of the last shot.
    PodBursts bursts;
    ARRAY(Crack) cracks;  ///< Empty between ticks.
    Fan sight;            ///< Scratch space for any rule that clips a fan.
    WallList sight_walls; ///< Scratch space for light_look.
};

/// Returns a game at the level's start. Release it with game_destroy.
Game *game_create(const Level *level, const Edition *edition);
void game_destroy(Game *game);

/// Advances one tick. Once the game is won, it only clears the events.
void game_step(Game *game, Input input);

/// Whether the player is alive and short of the goal.
static inline bool game_is_in_play(const Game *game)
{
    return game->dead_ticks == 0 && !game->won;
}

/// How long the next tick should last on screen. Slow motion stretches it; the step is the same.
double game_tick_duration(const Game *game);

/// Takes in edits that have been made to the level since it was last seen, and starts it over.
/// `cells` are the tiles that changed. The level's size must be as it was, and the game unplayed.
void game_follow_edit(Game *game, const Cell *cells, int cell_count);

/// Puts the player of `from` into a `game` that has just been created: at the same place if there
/// is room, else at rest in the nearest free one, else at the checkpoint. No replay can do this.
/// The level of `from` is not read, so it may be gone.
void carry_player(Game *game, const Game *from);

/// Stands the player of a won game at rest at the foot of the goal, for a closing picture.
void goal_stand_winner(Game *game);

/// Whether the crystal in `cell` can be used, rather than growing again.
bool crystal_is_ready(const Game *game, Cell cell);

/// How many events of this kind the last tick had.
int game_count_events(const Game *game, EventKind kind);

/// Covers what the edition's HashScope says.
Hash game_hash(const Game *game);

/// What bodies can run into. It lasts until the movers are next listed.
Space game_space(const Game *game);

// The rest is for the rules in this folder.

/// Adds an event that has only a place.
void game_report(Game *game, EventKind kind, Vec2 position);

/// Advances the solids, the rock and the light by one tick, and nothing else. If `fires`, the
/// lantern is fired as it is. It is for foreseeing what a shot will do.
void game_step_world(Game *game, bool fires);

/// Kills the player, unless they are invincible.
void game_hurt_player(Game *game);

/// Makes `cell` the checkpoint, and keeps what has been broken and done so far.
void checkpoint_reach(Game *game, Cell cell);

/// Puts the player at the checkpoint, with the terrain and the entities as they were there.
void checkpoint_return(Game *game);

/// Fills Game.movers and Game.walls anew.
void game_list_movers(Game *game);
