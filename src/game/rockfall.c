#include "game/rockfall.h"

#include <assert.h>

#include "game/changes.h"

enum {
    ACCELERATION = 3, // Steps a tick, each tick: about 42 tiles a second each second.
    TOP_SPEED = 96,   // Steps a tick.
    BLOCK_CELLS = 3 * 3,
};

/// The slabs that fall together, as a range of Game.slabs.
typedef struct Piece {
    Slab *begin, *end;
} Piece;

static bool is_in_closed_door(const Game *game, Cell cell)
{
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        if (spec->type == &ENTITY_DOOR && !game->entities.items[i].door.is_unlocked &&
            box_overlaps(door_frame(spec), cell_box(cell))) {
            return true;
        }
    }
    return false;
}

/// Spikes, crystals and checkpoints hold nothing up: rock buries them.
static bool bears_rock(const Game *game, Cell cell)
{
    const Tile tile = terrain_tile(&game->terrain, cell);
    return tile_bears_weight(tile) || tile == TILE_GOAL || is_in_closed_door(game, cell);
}

static void add_slab(Game *game, Cell cell, bool starts_piece)
{
    ARRAY_PUSH(game->slabs, (Slab){.cell = cell,
                                   .tile = terrain_tile(&game->terrain, cell),
                                   .starts_piece = starts_piece});
    changes_make(game, cell, TILE_OPEN, CHANGE_LOOSENED);
}

/// The cells of the 3 × 3 block around `centre`, in row order.
static Cell neighbour(Cell centre, int index)
{
    return (Cell){centre.x + index % 3 - 1, centre.y + index / 3 - 1};
}

/// Whether `tile`, if it were at `centre`, would touch what is in the neighbouring `cell`.
static bool touches(const Terrain *terrain, Tile tile, Cell centre, Cell cell)
{
    return shape_touches(&terrain->shapes[tile], terrain_shape(terrain, cell), cell.x - centre.x,
                         cell.y - centre.y);
}

/// Moves the area that holds `start` from the terrain into slabs. It is a flood fill, with the new
/// slabs as its queue.
static void lift_area(Game *game, Cell start)
{
    int next = game->slabs.count;
    add_slab(game, start, true);
    for (; next < game->slabs.count; next++) {
        const Slab slab = game->slabs.items[next];
        for (int i = 0; i < BLOCK_CELLS; i++) {
            const Cell cell = neighbour(slab.cell, i);
            if (touches(&game->terrain, slab.tile, slab.cell, cell)) {
                add_slab(game, cell, false);
            }
        }
    }
}

static bool is_held_up(const Game *game, Piece piece, int rows_fallen)
{
    for (const Slab *slab = piece.begin; slab < piece.end; slab++) {
        if (bears_rock(game, (Cell){slab->cell.x, slab->cell.y + rows_fallen + 1})) {
            return true;
        }
    }
    return false;
}

static void report(Game *game, EventKind kind, Vec2 position, Piece piece)
{
    events_add(&game->events, (Event){kind, position, .mass = (int)(piece.end - piece.begin)});
}

/// Lifts the area out of the terrain, and puts it back if it turns out to rest on something.
static void loosen(Game *game, Cell cell)
{
    const int first = game->slabs.count;
    const int change_count = game->changes.count;
    lift_area(game, cell);
    const Piece piece = {game->slabs.items + first, game->slabs.items + game->slabs.count};
    if (is_held_up(game, piece, 0)) {
        changes_undo_to(game, change_count); // It rests on a platform, a door or a low slope.
        game->slabs.count = first;
    } else {
        report(game, EVENT_ROCK_LOOSE, cell_centre(cell), piece);
    }
}

/// Lets go of the area in `cell`, if there is one and nothing holds it up.
static void loosen_if_unanchored(Game *game, Cell cell)
{
    const Area area = game->terrain.areas.items[terrain_area(&game->terrain, cell)];
    if (area.tile_count > 0 && area.anchor_count == 0 &&
        !needs_have(game->level->withheld, NEED_FALLS) &&
        game->slabs.count + area.tile_count <= ROCKFALL_MAX_TILES) {
        loosen(game, cell);
    }
}

/// A piece may rest on another's cell without touching it, and so be an area of its own. This lets
/// go of those on the slabs from `first` on, and in turn of those on them.
static void loosen_riders(Game *game, int first)
{
    for (int i = first; i < game->slabs.count; i++) {
        const Cell cell = game->slabs.items[i].cell;
        loosen_if_unanchored(game, (Cell){cell.x, cell.y - 1});
    }
}

void rockfall_loosen_around(Game *game, Cell broken)
{
    const int first = game->slabs.count;
    for (int i = 0; i < BLOCK_CELLS; i++) {
        // Only whole tiles break, so any whole tile stands for the one that was here.
        if (touches(&game->terrain, TILE_BRITTLE, broken, neighbour(broken, i))) {
            loosen_if_unanchored(game, neighbour(broken, i));
        }
    }
    loosen_riders(game, first);
}

void rockfall_loosen_above(Game *game, Box support)
{
    const int first = game->slabs.count;
    for (int y = real_floor(support.min.y); y < support.max.y; y++) {
        for (int x = real_floor(support.min.x); x < support.max.x; x++) {
            loosen_if_unanchored(game, (Cell){x, y - 1});
        }
    }
    loosen_riders(game, first);
}

static int slab_top(const Slab *slab)
{
    return slab->cell.y * ROCKFALL_GRAIN + slab->drop;
}

/// How far the piece can fall before it meets another.
static int room_below(const Game *game, Piece piece)
{
    int room = TOP_SPEED;
    for (const Slab *other = game->slabs.items; other < game->slabs.items + game->slabs.count;
         other++) {
        if (other >= piece.begin && other < piece.end) {
            continue;
        }
        for (const Slab *slab = piece.begin; slab < piece.end; slab++) {
            if (other->cell.x == slab->cell.x && slab_top(other) > slab_top(slab)) {
                room = int_min(room, slab_top(other) - slab_top(slab) - ROCKFALL_GRAIN);
            }
        }
    }
    return room;
}

static void fall(const Game *game, Piece piece)
{
    const Slab first = *piece.begin;
    int speed = first.age < ROCKFALL_TREMBLE_TICKS
                    ? 0
                    : int_min(first.speed + ACCELERATION, room_below(game, piece));
    // If it would pass into a row where it is held up, it stops exactly there.
    const int next_row = first.drop / ROCKFALL_GRAIN + 1;
    if (first.drop + speed > next_row * ROCKFALL_GRAIN && is_held_up(game, piece, next_row)) {
        speed = next_row * ROCKFALL_GRAIN - first.drop;
    }
    for (Slab *slab = piece.begin; slab < piece.end; slab++) {
        slab->age++;
        slab->speed = speed;
        slab->drop += speed;
    }
}

static void land(Game *game, Piece piece)
{
    const int rows = piece.begin->drop / ROCKFALL_GRAIN;
    for (const Slab *slab = piece.begin; slab < piece.end; slab++) {
        const Cell cell = {slab->cell.x, slab->cell.y + rows};
        if (bears_rock(game, (Cell){cell.x, cell.y + 1})) {
            report(game, EVENT_ROCK_LAND, vec2(cell.x + 0.5, cell.y + 1), piece);
        }
    }
    for (const Slab *slab = piece.begin; slab < piece.end; slab++) {
        const Cell cell = {slab->cell.x, slab->cell.y + rows};
        assert(terrain_contains(&game->terrain, cell));
        changes_make(game, cell, slab->tile, CHANGE_LANDED);
        game->changes.items[game->changes.count - 1].rows = rows;
    }
    const Slab *end = game->slabs.items + game->slabs.count;
    memmove(piece.begin, piece.end, (size_t)(end - piece.end) * sizeof *end);
    game->slabs.count -= (int)(piece.end - piece.begin);
}

void rockfall_step(Game *game)
{
    for (int first = 0; first < game->slabs.count;) {
        int end = first + 1;
        while (end < game->slabs.count && !game->slabs.items[end].starts_piece) {
            end++;
        }
        const Piece piece = {game->slabs.items + first, game->slabs.items + end};
        const int drop = piece.begin->drop;
        // It lands a tick after it arrives, so that as a mover it has already pushed or crushed
        // whatever was in its last place.
        if (drop % ROCKFALL_GRAIN == 0 && is_held_up(game, piece, drop / ROCKFALL_GRAIN)) {
            land(game, piece);
        } else {
            fall(game, piece);
            first = end;
        }
    }
}

bool rockfall_overlaps(const Game *game, Box box)
{
    for (int i = 0; i < game->slabs.count; i++) {
        const Mover slab = slab_mover(&game->slabs.items[i]);
        if (mover_overlaps(&slab, box)) {
            return true;
        }
    }
    return false;
}

void rockfall_list_movers(Game *game)
{
    for (int i = 0; i < game->slabs.count; i++) {
        ARRAY_PUSH(game->movers, slab_mover(&game->slabs.items[i]));
    }
}
