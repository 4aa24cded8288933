// The slope brush. It tries every way of laying a slope over a cell, and takes the one whose solid
// sides best meet the rock around it.
#include "editor/model/record.h"
#include "terrain/shape.h"

/// A whole slope: one tile, or a pair from left to right or from top to bottom.
typedef struct Ramp {
    SlopeKind kind;
    Tile tiles[2];
    Cell onward; ///< The step from this ramp to the next one of a long slope.
} Ramp;

static const Ramp RAMPS[] = {
    {SLOPE_DIAGONAL, {TILE_RISE}, {1, -1}},
    {SLOPE_DIAGONAL, {TILE_FALL}, {1, 1}},
    {SLOPE_DIAGONAL, {TILE_CEILING_RIGHT}, {1, 1}},
    {SLOPE_DIAGONAL, {TILE_CEILING_LEFT}, {1, -1}},
    {SLOPE_GENTLE, {TILE_GENTLE_RISE_LOW, TILE_GENTLE_RISE_HIGH}, {2, -1}},
    {SLOPE_GENTLE, {TILE_GENTLE_FALL_HIGH, TILE_GENTLE_FALL_LOW}, {2, 1}},
    {SLOPE_STEEP, {TILE_STEEP_RISE_HIGH, TILE_STEEP_RISE_LOW}, {1, -2}},
    {SLOPE_STEEP, {TILE_STEEP_FALL_HIGH, TILE_STEEP_FALL_LOW}, {1, 2}},
    {SLOPE_MIRROR, {TILE_MIRROR_RISE}, {1, -1}},
    {SLOPE_MIRROR, {TILE_MIRROR_FALL}, {1, 1}},
    {SLOPE_MIRROR, {TILE_MIRROR_CEILING_RIGHT}, {1, 1}},
    {SLOPE_MIRROR, {TILE_MIRROR_CEILING_LEFT}, {1, -1}},
};

static const Cell TO_PARTNER[SLOPE_KIND_COUNT] = {[SLOPE_GENTLE] = {1, 0}, [SLOPE_STEEP] = {0, 1}};

static const struct {
    Cell step;
    Side facing;
} NEIGHBOURS[] = {
    [SIDE_UP] = {{0, -1}, SIDE_DOWN},
    [SIDE_DOWN] = {{0, 1}, SIDE_UP},
    [SIDE_LEFT] = {{-1, 0}, SIDE_RIGHT},
    [SIDE_RIGHT] = {{1, 0}, SIDE_LEFT},
};

/// How a ramp meets its neighbours. The first three count halves of a tile's side.
typedef struct Fit {
    int backed;    ///< Solid against solid.
    int bare;      ///< Its solid against open space.
    int blocked;   ///< Its open space against solid.
    int continued; ///< Ends where a like ramp goes on.
} Fit;

static Cell cell_along(Cell cell, Cell step, int count)
{
    return (Cell){cell.x + count * step.x, cell.y + count * step.y};
}

static Tile tile_at(const Document *document, Cell cell)
{
    return document_contains(document, cell) ? *level_tile(&document->level, cell) : TILE_ROCK;
}

static bool is_slope(Tile tile)
{
    return shape_of(&TILES[tile].def).is_sloped;
}

static bool have_one_shape(Tile a, Tile b)
{
    return shape_of(&TILES[a].def).points == shape_of(&TILES[b].def).points;
}

static void measure_side(const Document *document, const SlopePieces *pieces, int piece, Side side,
                         Fit *fit)
{
    const Cell next = cell_along(pieces->cells[piece], NEIGHBOURS[side].step, 1);
    if (pieces->count == 2 && cell_equals(next, pieces->cells[1 - piece])) {
        return;
    }
    const unsigned own = shape_of(&TILES[pieces->tiles[piece]].def).covers[side];
    const unsigned other =
        shape_of(&TILES[tile_at(document, next)].def).covers[NEIGHBOURS[side].facing];
    fit->backed += __builtin_popcount(own & other);
    fit->bare += __builtin_popcount(own & ~other);
    fit->blocked += __builtin_popcount(~own & other);
}

static Fit measure(const Document *document, const SlopePieces *pieces, const Ramp *ramp)
{
    Fit fit = {0};
    for (int piece = 0; piece < pieces->count; piece++) {
        for (Side side = SIDE_UP; side < SIDE_FIRST_SLOPE; side++) {
            measure_side(document, pieces, piece, side, &fit);
        }
    }
    for (int way = -1; way <= 1; way += 2) {
        const Cell next = cell_along(pieces->cells[0], ramp->onward, way);
        fit.continued += have_one_shape(tile_at(document, next), ramp->tiles[0]);
    }
    return fit;
}

/// The other half of a pair may replace only what the first does: rock, a slope, or open space.
static bool has_room(const Document *document, Cell cell, Cell partner)
{
    const Tile own = tile_at(document, cell);
    const Tile other = tile_at(document, partner);
    if (!document_contains(document, partner) || own == TILE_START ||
        (tile_is_glazing(other) && !cell_equals(cell, partner))) {
        return false;
    }
    if (is_slope(own) || is_slope(other)) {
        return is_slope(own) && (other == TILE_OPEN || tile_blocks(other));
    }
    return other == own || (other == TILE_OPEN && !tile_blocks(own));
}

/// Lays the ramp so that its piece number `piece` is at `cell`.
static SlopePieces lay(const Ramp *ramp, Cell cell, int piece)
{
    const Cell first = cell_along(cell, TO_PARTNER[ramp->kind], -piece);
    return (SlopePieces){
        .count = ramp->tiles[1] == TILE_OPEN ? 1 : 2,
        .cells = {first, cell_along(first, TO_PARTNER[ramp->kind], 1)},
        .tiles = {ramp->tiles[0], ramp->tiles[1]},
    };
}

SlopePieces edit_slope_pieces(const Document *document, Cell cell, SlopeKind kind)
{
    SlopePieces best = {0};
    int best_score = 0;
    for (int i = 0; i < 2 * COUNT_OF(RAMPS) && document_contains(document, cell); i++) {
        // Each ramp is tried twice: with its first tile at `cell`, and with its second.
        const Ramp *ramp = &RAMPS[i / 2];
        const int piece = i % 2;
        SlopePieces pieces = lay(ramp, cell, piece);
        if (ramp->kind != kind || piece >= pieces.count ||
            !has_room(document, cell, pieces.cells[1 - piece])) {
            continue;
        }
        const Fit fit = measure(document, &pieces, ramp);
        // Carrying a slope on outweighs one whole side.
        const int score = fit.backed - fit.blocked + 3 * fit.continued;
        if (kind == SLOPE_MIRROR && have_one_shape(tile_at(document, cell), ramp->tiles[0])) {
            pieces.fits = true; // Silvering a slope keeps its shape.
            return pieces;
        }
        pieces.fits = fit.blocked == 0 && (fit.bare == 0 || fit.continued > 0);
        if (best.count == 0 || score > best_score) {
            best = pieces;
            best_score = score;
        }
    }
    return best;
}

/// A drag smooths rock and fills corners. It spares glass, and mirrors unless it lays mirrors.
static bool drag_replaces(Tile old, Tile tile)
{
    const bool lays_mirrors = TILES[tile].def.reflects;
    if (is_slope(old)) {
        return lays_mirrors && have_one_shape(old, tile);
    }
    return !tile_is_glazing(old) || (lays_mirrors && old == TILE_MIRROR);
}

void edit_slope(Document *document, Cell from, Cell to, SlopeKind kind)
{
    for (int step = 0; step <= line_steps(from, to); step++) {
        const Cell cell = line_cell(from, to, step);
        const SlopePieces pieces = edit_slope_pieces(document, cell, kind);
        const bool is_click = step == 0 && !document->history->stroke_has_begun;
        if (is_click || (pieces.fits && drag_replaces(tile_at(document, cell), pieces.tiles[0]))) {
            for (int i = 0; i < pieces.count; i++) {
                record_brush(document, pieces.cells[i], pieces.tiles[i]);
            }
        }
    }
    record_end_command(document);
}

bool edit_mirror_run(Document *document, Cell from, Cell toward, Tile tile)
{
    for (int i = 0; i < COUNT_OF(RAMPS); i++) {
        const Cell onward = RAMPS[i].onward;
        if (RAMPS[i].kind == SLOPE_MIRROR && RAMPS[i].tiles[0] == tile) {
            // The drag's projection on the diagonal, whose step has a squared length of 2.
            const int steps = ((toward.x - from.x) * onward.x + (toward.y - from.y) * onward.y) / 2;
            edit_paint(document, from, cell_along(from, onward, steps), tile);
            return true;
        }
    }
    return false;
}
