// The search is in the map as it was made, so rock that lands beside a thing does not move its
// hold.
#include "render/entities/anchor.h"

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

static Search search_from(const Game *game, Vec2 point, bool wants_bedrock)
{
    Search search = {point, wants_bedrock,
                     .best = {point, .distance = ANCHOR_REACH, .is_first = !wants_bedrock}};
    const Cell home = cell_at(point);
    // It works upward, so that the ground wins a tie.
    for (int dy = ANCHOR_REACH; dy >= -ANCHOR_REACH; dy--) {
        for (int dx = -ANCHOR_REACH; dx <= ANCHOR_REACH; dx++) {
            const Cell cell = {home.x + dx, home.y + dy};
            // A stalk or a bracket would spoil the true face of glass or a mirror.
            if (!tile_is_glazing(tile_as_made(game, cell))) {
                try_cell(&search, game, cell);
            }
        }
    }
    return search;
}

Anchor anchor_find(const Game *game, Vec2 point)
{
    const Search first = search_from(game, point, false);
    const bool still_holds =
        !anchor_is_found(first.best) || tile_blocks(terrain_tile(&game->terrain, first.cell));
    return still_holds ? first.best : search_from(game, point, true).best;
}
