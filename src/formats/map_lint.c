#include "formats/map_lint.h"

#include <stdlib.h>

#include "game/game.h"
#include "game/snapshot.h"

enum {
    REACTION_TICKS = 12, ///< After appearing, before a person can press anything.
    DANGER_TICKS = 36,   ///< Enough for a pod that is set off at once to burst.
    SETTLE_TICKS = 60,   ///< No checkpoint is taken to be reached sooner than this.
    REACH = 80,          ///< In tiles: the longest beacon, and then the widest burst.

    // The work of trying the checkpoints is limited. It is counted in tiles of terrain built.
    TICK_WORK = 100,
    ENTITY_WORK = 100, ///< For each entity, in each tick.
    MAX_WORK = 20000000,
};

// A goal that is sealed off. Flood fills find it, on a grid of their own: a Terrain would take
// seconds to build for the largest maps.

enum {
    ALL_SIDES = (1 << FLAT_SIDE_COUNT) - 1, ///< Bit `1 << side` is set if that side is shut.
    MARK_ROCK = 1 << FLAT_SIDE_COUNT,       ///< It is bedrock.
    MARK_LOOSE = MARK_ROCK << 1,            ///< It is glazing that is not known to stay for good.
    MARK_REACHED = MARK_ROCK << 2,
};

/// The map inside a ring of rock, so that no step needs a bounds check.
typedef struct Flood {
    int32_t stride;
    Tile *tiles;
    uint8_t *marks; ///< Laid out like `tiles`.
    Shape shapes[TILE_KIND_COUNT];
    IndexList stack;
} Flood;

static int32_t index_of(const Flood *flood, Cell cell)
{
    return (cell.y + 1) * flood->stride + cell.x + 1;
}

static bool can_anything_come_loose(const Level *level)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (tile_yields_to((Tile)kind, STRENGTH_HARD) &&
            level_find_next(level, (Tile)kind, &(Cell){-1, 0})) {
            return true;
        }
    }
    return level_count_entities(level, &ENTITY_DOOR) > 0;
}

/// A side is shut if a tile that nothing breaks covers all of it. So a wall of slopes seals, while
/// a gap counts as a way however narrow it is.
static uint8_t first_marks(Tile tile, const Shape *shape, bool may_fall)
{
    enum {
        BOTH_HALVES = 3,
    };
    int marks = 0;
    for (int side = 0; side < FLAT_SIDE_COUNT; side++) {
        marks |= (shape->covers[side] == BOTH_HALVES) << side;
    }
    if (tile_is_glazing(tile)) {
        return (uint8_t)(may_fall ? marks | MARK_LOOSE : marks);
    }
    return (uint8_t)(tile_is_bedrock(tile) ? marks | MARK_ROCK : 0);
}

static Flood flood_create(const Level *level)
{
    Flood flood = {.stride = level->width + 2};
    const bool may_fall = can_anything_come_loose(level);
    uint8_t marks_of[TILE_KIND_COUNT];
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        flood.shapes[kind] = TILES[kind].def.is_solid ? shape_of(&TILES[kind].def) : (Shape){0};
        marks_of[kind] = first_marks((Tile)kind, &flood.shapes[kind], may_fall);
    }
    const size_t count = (size_t)flood.stride * (size_t)(level->height + 2);
    flood.tiles = memset(memory_alloc(count, sizeof(Tile)), TILE_ROCK, count);
    for (Cell row = {0, 0}; row.y < level->height; row.y++) {
        memcpy(&flood.tiles[index_of(&flood, row)], level_tile(level, row), (size_t)level->width);
    }
    flood.marks = memory_alloc(count, 1);
    for (size_t i = 0; i < count; i++) {
        flood.marks[i] = marks_of[flood.tiles[i]];
    }
    return flood;
}

/// Returns a neighbour of the cell at `index` that has `mark` and touches it, or -1.
static int32_t find_touching(const Flood *flood, int32_t index, uint8_t mark)
{
    const Shape *shape = &flood->shapes[flood->tiles[index]];
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const int32_t other = index + dy * flood->stride + dx;
            if (flood->marks[other] & mark &&
                shape_touches(shape, &flood->shapes[flood->tiles[other]], dx, dy)) {
                return other;
            }
        }
    }
    return -1;
}

/// Glazing stays for good if it touches bedrock, or touches glazing that stays. So a depth-first
/// search from each tile that touches bedrock clears MARK_LOOSE.
static void anchor_glazing(Flood *flood, int32_t end)
{
    for (int32_t seed = 0; seed < end; seed++) {
        if (flood->marks[seed] & MARK_LOOSE && find_touching(flood, seed, MARK_ROCK) >= 0) {
            flood->marks[seed] &= ALL_SIDES;
            ARRAY_PUSH(flood->stack, seed);
        }
        while (flood->stack.count > 0) {
            const int32_t last = flood->stack.items[flood->stack.count - 1];
            const int32_t next = find_touching(flood, last, MARK_LOOSE);
            if (next >= 0) {
                flood->marks[next] &= ALL_SIDES;
                ARRAY_PUSH(flood->stack, next);
            } else {
                flood->stack.count--;
            }
        }
    }
}

static bool is_shut(uint8_t marks, Side side)
{
    return marks & 1 << side && !(marks & MARK_LOOSE);
}

static void reach(Flood *flood, int32_t index)
{
    flood->marks[index] |= MARK_REACHED;
    ARRAY_PUSH(flood->stack, index);
}

static void reach_all_from(Flood *flood, Cell start)
{
    const struct {
        Side out, in;
        int32_t step;
    } ways[] = {{SIDE_UP, SIDE_DOWN, -flood->stride},
                {SIDE_DOWN, SIDE_UP, flood->stride},
                {SIDE_LEFT, SIDE_RIGHT, -1},
                {SIDE_RIGHT, SIDE_LEFT, 1}};
    reach(flood, index_of(flood, start));
    while (flood->stack.count > 0) {
        const int32_t index = flood->stack.items[--flood->stack.count];
        for (int i = 0; i < COUNT_OF(ways); i++) {
            const uint8_t beyond = flood->marks[index + ways[i].step];
            if (!(beyond & MARK_REACHED) && !is_shut(flood->marks[index], ways[i].out) &&
                !is_shut(beyond, ways[i].in)) {
                reach(flood, index + ways[i].step);
            }
        }
    }
}

static void check_goals(const Level *level, Cell start, const char *file, Report *report)
{
    Cell goal = {-1, 0};
    if (!level_find_next(level, TILE_GOAL, &goal)) {
        return;
    }
    Flood flood = flood_create(level);
    anchor_glazing(&flood, index_of(&flood, (Cell){0, level->height}));
    reach_all_from(&flood, start);
    bool is_sealed = false;
    do {
        is_sealed = !(flood.marks[index_of(&flood, goal)] & MARK_REACHED);
    } while (!is_sealed && level_find_next(level, TILE_GOAL, &goal));
    if (is_sealed) {
        report_warning(report, file,
                       "row %d, column %d: the goal is sealed off from the start, by tiles that "
                       "can neither break nor fall",
                       goal.y + 1, goal.x + 1);
    }
    free(flood.stack.items);
    free(flood.marks);
    free(flood.tiles);
}

// A deadly start or checkpoint. It is played, so that every cause of death counts.

/// Returns the part of the level within REACH of `spawn`, with that as its start.
static Level surroundings(const Level *level, Cell spawn)
{
    const Cell first = {int_max(spawn.x - REACH, 0), int_max(spawn.y - REACH, 0)};
    Level part = level_create(int_min(spawn.x + REACH + 1, level->width) - first.x,
                              int_min(spawn.y + REACH + 1, level->height) - first.y);
    part.tuning = level->tuning;
    for (Cell cell = {0, 0}; cell.y < part.height; cell.y++) {
        for (cell.x = 0; cell.x < part.width; cell.x++) {
            const Tile tile = *level_tile(level, (Cell){first.x + cell.x, first.y + cell.y});
            *level_tile(&part, cell) = tile == TILE_START ? TILE_OPEN : tile;
        }
    }
    *level_tile(&part, (Cell){spawn.x - first.x, spawn.y - first.y}) = TILE_START;
    for (int i = 0; i < level->entities.count; i++) {
        EntitySpec spec = level->entities.items[i];
        const bool is_near =
            abs(spec.cell.x - spawn.x) <= REACH && abs(spec.cell.y - spawn.y) <= REACH;
        // A platform may come from afar, and a far lamp keeps its door shut.
        if (is_near || spec.type == &ENTITY_PLATFORM || spec.type == &ENTITY_LAMP) {
            spec.cell = (Cell){spec.cell.x - first.x, spec.cell.y - first.y};
            spec.text = NULL;
            ARRAY_PUSH(part.entities, spec);
        }
    }
    return part;
}

typedef struct Trial {
    Game *game;
    int64_t work;
} Trial;

/// Holds `input` for up to `ticks`, and returns whether the player lives.
static bool survives(Trial *trial, Input input, int ticks)
{
    Game *game = trial->game;
    for (int i = 0; i < ticks && game_is_in_play(game); i++) {
        game_step(game, input);
        trial->work += TICK_WORK + ENTITY_WORK * game->entities.count;
    }
    return game->dead_ticks == 0;
}

/// Whether the player, who has just appeared, dies before a person could react, or a moment later
/// whichever way they then run, jump or dash.
static bool dies_anyway(Trial *trial)
{
    static const Buttons RUNS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    static const Buttons MOVES[] = {0, BUTTON_JUMP, BUTTON_DASH, BUTTON_DASH | BUTTON_UP,
                                    BUTTON_JUMP | BUTTON_DOWN};
    if (!survives(trial, (Input){0}, REACTION_TICKS)) {
        return true;
    }
    void *reacting = memory_alloc(snapshot_size(trial->game), 1);
    snapshot_save(trial->game, reacting);
    bool escapes = false;
    for (int i = 0; i < COUNT_OF(RUNS) * COUNT_OF(MOVES) && !escapes; i++) {
        const Buttons held = RUNS[i % COUNT_OF(RUNS)] | MOVES[i / COUNT_OF(RUNS)];
        snapshot_restore(trial->game, reacting);
        escapes = survives(trial, (Input){.held = held}, DANGER_TICKS - REACTION_TICKS);
    }
    free(reacting);
    return !escapes;
}

/// Returns the work that it took.
static int64_t check_spawn(const Level *level, Cell spawn, const char *file, Report *report)
{
    const Tile tile = *level_tile(level, spawn);
    Level part = surroundings(level, spawn);
    Game *game = game_create(&part, level_edition(level));
    Trial trial = {game, (int64_t)part.width * part.height};
    if (tile == TILE_CHECKPOINT) {
        // What the beacons burst or burn as the room begins is gone by the time of any checkpoint.
        survives(&trial, (Input){.invincible = true}, SETTLE_TICKS);
        checkpoint_reach(game, game->start);
        checkpoint_return(game);
    }
    if (dies_anyway(&trial)) {
        report_warning(report, file,
                       "row %d, column %d: at this %s the player dies before being able to move "
                       "away",
                       spawn.y + 1, spawn.x + 1, TILES[tile].name);
    }
    game_destroy(game);
    level_destroy(&part);
    return trial.work;
}

void map_lint(const Level *level, const char *file, Report *report)
{
    Cell start = {-1, 0};
    if (!level_find_next(level, TILE_START, &start)) {
        return;
    }
    check_goals(level, start, file, report);
    int64_t work = check_spawn(level, start, file, report);
    for (Cell cell = {-1, 0}; level_find_next(level, TILE_CHECKPOINT, &cell);) {
        if (work > MAX_WORK) {
            report_note(report, file,
                        "row %d, column %d: there are too many checkpoints to try, so those from "
                        "here on may be deadly",
                        cell.y + 1, cell.x + 1);
            return;
        }
        work += check_spawn(level, cell, file, report);
    }
}
