// The search is in the map as it was made, so rock that lands beside a thing does not move its
// hold.
#include "render/entities/anchor.h"

enum {
    NEAR_TILES = 2,
};

typedef struct Search {
    Vec2 point;
    bool wants_bedrock;
    Anchor best;
    Cell cell; ///< That the best is on.
} Search;

static Tile tile_as_made(const Game *game, Cell cell)
{
    return terrain_contains(&game->terrain, cell) ? *level_tile(game->level, cell) : TILE_ROCK;
}

static bool holds(const Search *search, Tile tile)
{
    return search->wants_bedrock ? tile_is_bedrock(tile) : tile_blocks(tile);
}

static void try_cell(Search *search, const Game *game, Cell cell)
{
    const Tile tile = tile_as_made(game, cell);
    for (int i = 0; i < TILES[tile].def.corner_count && holds(search, tile); i++) {
        const Segment side = tile_def_side(&TILES[tile].def, i, cell_box(cell).min);
        const Vec2 run = vec2_sub(side.to, side.from);
        const Vec2 offset = vec2_sub(search->point, side.from);
        // It keeps clear of the corners, where half of a bracket would stand on air.
        const double share = real_clamp(vec2_dot(offset, run) / vec2_dot(run, run), 0.3, 0.7);
        const Vec2 point = vec2_lerp(side.from, side.to, share);
        const Vec2 normal = segment_normal(side);
        const double distance = vec2_length(vec2_sub(point, search->point));
        const bool is_open =
            !holds(search, tile_as_made(game, cell_at(vec2_add(point, vec2_scale(normal, 0.75)))));
        if (vec2_dot(offset, normal) > 0 && is_open && distance < search->best.distance) {
            search->best = (Anchor){point, normal, distance, !search->wants_bedrock};
            search->cell = cell;
        }
    }
}

/// Tries the first tile that holds, straight up or down from the point.
static void try_column(Search *search, const Game *game, int step)
{
    Cell cell = cell_at(search->point);
    while (terrain_contains(&game->terrain, cell) && !holds(search, tile_as_made(game, cell))) {
        cell.y += step;
    }
    if (terrain_contains(&game->terrain, cell) && search->best.distance == HUGE_VAL) {
        try_cell(search, game, cell);
    }
}

static Search search_from(const Game *game, Vec2 point, bool wants_bedrock)
{
    Search search = {point, wants_bedrock, .best.distance = HUGE_VAL};
    const Cell home = cell_at(point);
    // It works upward, so that the ground wins a tie.
    for (int dy = NEAR_TILES; dy >= -NEAR_TILES; dy--) {
        for (int dx = -NEAR_TILES; dx <= NEAR_TILES; dx++) {
            const Cell cell = {home.x + dx, home.y + dy};
            // A stalk or a bracket would spoil the true face of glass or a mirror.
            if (!tile_is_glazing(tile_as_made(game, cell))) {
                try_cell(&search, game, cell);
            }
        }
    }
    if (search.best.distance > NEAR_TILES) {
        search.best.distance = HUGE_VAL;
        try_column(&search, game, -1);
        try_column(&search, game, 1);
    }
    if (search.best.distance == HUGE_VAL) {
        search.best = (Anchor){{point.x, 0}, {0, 1}, point.y, !wants_bedrock};
        search.cell = (Cell){home.x, -1};
    }
    return search;
}

Anchor anchor_find(const Game *game, Vec2 point)
{
    const Search first = search_from(game, point, false);
    const bool still_holds = tile_blocks(terrain_tile(&game->terrain, first.cell));
    return still_holds ? first.best : search_from(game, point, true).best;
}
