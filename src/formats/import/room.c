#include "formats/import/room.h"

typedef struct Search {
    const Level *level;
    Vec2 point;
    Cell best;
    double distance;
} Search;

static void try_cell(Search *search, Cell cell)
{
    const Level *level = search->level;
    if (cell.x < 0 || cell.x >= level->width || *level_tile(level, cell) != TILE_OPEN) {
        return;
    }
    const double distance = vec2_length(vec2_sub(cell_centre(cell), search->point));
    if (distance < search->distance || (distance == search->distance && cell.y < search->best.y)) {
        search->best = cell;
        search->distance = distance;
    }
}

bool room_nearest_open(const Level *level, Vec2 point, int64_t *budget, Cell *cell)
{
    point = vec2(real_clamp(point.x, 0, level->width), real_clamp(point.y, 0, level->height));
    const Cell middle = {real_floor(point.x), real_floor(point.y)};
    Search search = {level, point, .distance = INFINITY};
    const int last_ring = *budget > 0 ? int_max(level->width, level->height) : -1;
    for (int ring = 0; ring <= last_ring && ring - 0.5 <= search.distance; ring++) {
        const int bottom = int_min(middle.y + ring, level->height - 1);
        for (int y = int_max(middle.y - ring, 0); y <= bottom; y++) {
            const int step = y == middle.y - ring || y == middle.y + ring ? 1 : 2 * ring;
            for (int x = middle.x - ring; x <= middle.x + ring; x += step, --*budget) {
                try_cell(&search, (Cell){x, y});
            }
        }
    }
    *cell = search.best;
    return isfinite(search.distance);
}

static bool has_floor(const Level *level, Cell cell)
{
    if (*level_tile(level, cell) != TILE_OPEN || cell.y + 1 == level->height) {
        return false;
    }
    const Tile below = *level_tile(level, (Cell){cell.x, cell.y + 1});
    return tile_bears_weight(below);
}

bool room_place_to_stand(const Level *level, Cell *cell)
{
    int longest = 0;
    for (int y = level->height - 1; y >= 0; y--) {
        for (int x = 0, length = 0; x < level->width; x++) {
            length = has_floor(level, (Cell){x, y}) ? length + 1 : 0;
            if (length > longest) {
                longest = length;
                *cell = (Cell){x + 1 - length, y};
            }
        }
    }
    // The rock outside the map is a floor too.
    int64_t budget = 1;
    return longest > 0 || room_nearest_open(level, vec2(0, level->height), &budget, cell);
}
