// The cone walk. A cone of rays moves away from the origin one row at a time. One word of bits
// shows whether any tile of the row is in its way; if so, the cone splits at those tiles' corners
// into parts that end on a face and parts that go on. Rows come front to back and tiles left to
// right, so nothing is sorted, and nothing hidden is ever looked at.
//
// Rounding touches only the choice of columns to look at, which takes too many rather than too
// few. Every decision compares two leans, and so is exact (see cone.h).
//
// The recursion is at most one call deep for each band in range.
#include "fan/walk.h"

#include "fan/band.h"

#define COLUMN_MARGIN (1.0 / 4096)

typedef struct Walk {
    Fan *fan;
    const Terrain *terrain;
    int way;                       ///< 1 below the origin, and -1 above it.
    Vec2 origin;                   ///< With x in columns of the bit grids.
    double min_column, max_column; ///< What the range and the map leave to look at.
    double range_squared;
    Cone *next, *limit; ///< The free part of Fan.cones.
} Walk;

/// The rays that are still to be resolved. They are used up from left to right.
typedef struct Rays {
    double from, to;
    Face passed; ///< The right face of the last obstacle, which the next may partly hide.
} Rays;

static void advance(Walk *walk, int line, double from, double to);

static void make_room(Walk *walk, int count)
{
    Fan *fan = walk->fan;
    ARRAY_RESERVE(fan->cones, count + 2);
    walk->next = fan->cones.items + count;
    walk->limit = fan->cones.items + fan->cones.capacity;
}

INLINE void add_cone(Walk *walk, double to, Fate fate)
{
    walk->next->to = to;
    walk->next->fate = fate;
    if (++walk->next == walk->limit) {
        make_room(walk, walk->fan->cones.capacity);
    }
}

/// Gives `fate` to the rays left of `lean`. Like the next few, it returns true once none remain.
INLINE bool stop(Walk *walk, Rays *rays, double lean, Fate fate)
{
    if (lean <= rays->from) {
        return false;
    }
    add_cone(walk, real_min(lean, rays->to), fate);
    rays->from = lean;
    return lean >= rays->to;
}

/// Sends the rays left of `lean` on from `line`.
INLINE bool pass(Walk *walk, Rays *rays, double lean, int line)
{
    if (lean <= rays->from) {
        return false;
    }
    advance(walk, line, rays->from, real_min(lean, rays->to));
    rays->from = lean;
    return lean >= rays->to;
}

/// Resolves the rays that enter the band between the last obstacle and the one with this face.
INLINE bool cross_gap(Walk *walk, Rays *rays, const Band *band, Face left)
{
    return stop(walk, rays, real_min(rays->passed.exit, left.entry), rays->passed.fate) ||
           pass(walk, rays, real_min(left.exit, left.entry), band->exit) ||
           stop(walk, rays, left.entry, left.fate);
}

/// Resolves the rays that enter the band where an obstacle lies, up to its right face.
INLINE bool meet_front(Walk *walk, Rays *rays, const Band *band, Face right, bool holds_origin)
{
    const Fate front = fate_of(walk->way > 0 ? SIDE_UP : SIDE_DOWN, -walk->way * band->entry);
    rays->passed = right;
    return stop(walk, rays, right.entry, holds_origin ? CONE_BLOCKED : front);
}

/// Meets the square tiles from column `left` to just before `right`.
INLINE bool meet_squares(Walk *walk, Rays *rays, const Band *band, int left, int right,
                         bool holds_origin)
{
    // A run that reaches an end of the band shows no face there, which saves the divisions.
    const double left_x = left - walk->origin.x;
    if ((left > band->first || holds_origin) &&
        cross_gap(walk, rays, band,
                  band_face(band, left_x, left_x, fate_left_of(left), holds_origin))) {
        return true;
    }
    if (right > band->last && !holds_origin) {
        return meet_front(walk, rays, band, (Face){.entry = LEAN_LEVEL}, holds_origin);
    }
    const double right_x = right - walk->origin.x;
    return meet_front(walk, rays, band,
                      band_face(band, right_x, right_x, fate_right_of(right - 1), holds_origin),
                      holds_origin);
}

/// Meets each obstacle in a window of columns that starts at `base`.
INLINE bool meet_window(Walk *walk, Rays *rays, const Band *band, int base, uint64_t blocking,
                        uint64_t square, bool holds_origin)
{
    while (blocking != 0) {
        const uint64_t lowest = blocking & -blocking;
        const int column = base + __builtin_ctzll(blocking);
        Face faces[2];
        if (square & lowest) {
            // Adding its lowest bit clears a run of bits, and sets the one after it.
            const uint64_t after = (square + lowest) & ~square;
            blocking &= -after;
            if (meet_squares(walk, rays, band, column, base + __builtin_ctzll(after),
                             holds_origin)) {
                return true;
            }
        } else {
            blocking ^= lowest;
            if (band_slope(band, walk->terrain, column, column - walk->origin.x, holds_origin,
                           faces) &&
                (cross_gap(walk, rays, band, faces[0]) ||
                 meet_front(walk, rays, band, faces[1], holds_origin))) {
                return true;
            }
        }
    }
    return false;
}

/// Resolves all rays but those that pass to the right of the last obstacle, in a band of any width.
INLINE bool cross_wide_band(Walk *walk, Rays *rays, Band *band, bool holds_origin)
{
    const Terrain *terrain = walk->terrain;
    if (bits_next(bits_row(&terrain->bent, band->row), band->first, band->last, true) <=
        band->last) {
        band_halve(band, walk->way);
    }
    rays->passed = (Face){.exit = -LEAN_LEVEL};
    for (int first = band->first; first <= band->last; first += WINDOW_WIDTH) {
        const int last = int_min(first + WINDOW_WIDTH - 1, band->last);
        if (meet_window(walk, rays, band, first, band_window(band, &terrain->blocking, first, last),
                        band_window(band, &terrain->square, first, last), holds_origin)) {
            return true;
        }
    }
    return stop(walk, rays, rays->passed.exit, rays->passed.fate);
}

/// Does the same past the origin, where nearly every band fits one window and most are empty.
INLINE bool cross_band(Walk *walk, Rays *rays, Band *band)
{
    const Terrain *terrain = walk->terrain;
    if (band->last - band->first >= WINDOW_WIDTH) {
        return cross_wide_band(walk, rays, band, false);
    }
    const uint64_t blocking = band_window(band, &terrain->blocking, band->first, band->last);
    if (blocking == 0) {
        return false;
    }
    const uint64_t square = band_window(band, &terrain->square, band->first, band->last);
    if (square != blocking && band_window(band, &terrain->bent, band->first, band->last) != 0) {
        band_halve(band, walk->way);
    }
    rays->passed = (Face){.exit = -LEAN_LEVEL};
    return meet_window(walk, rays, band, band->first, blocking, square, false) ||
           stop(walk, rays, rays->passed.exit, rays->passed.fate);
}

/// Picks the columns that the rays cross, from `near` out to the band's far line.
INLINE void pick_columns(const Walk *walk, const Rays *rays, Band *band, double near)
{
    const double left = real_min(rays->from * near, rays->from * band->far);
    const double right = real_max(rays->to * near, rays->to * band->far);
    band->first = (int)real_max(walk->origin.x - COLUMN_MARGIN + left, walk->min_column);
    band->last = (int)real_min(walk->origin.x + COLUMN_MARGIN + right, walk->max_column);
}

INLINE bool is_in_range(const Walk *walk, const Rays *rays, const Band *band)
{
    const double least_lean = real_max(rays->from, -rays->to);
    const double aside = (least_lean + fabs(least_lean)) * 0.5 * band->near; // max(0), branchless.
    return band->near * band->near + aside * aside < walk->range_squared;
}

/// Resolves the rays between two leans, which have come as far as `line`.
static void advance(Walk *walk, int line, double from, double to)
{
    Rays rays = {.from = from, .to = to};
    for (Band band = band_from(line, walk->way, walk->origin.y); is_in_range(walk, &rays, &band);
         band_step(&band, walk->way)) {
        pick_columns(walk, &rays, &band, band.near);
        if (cross_band(walk, &rays, &band)) {
            return;
        }
    }
    add_cone(walk, to, CONE_ARC);
}

static void leave_origin(Walk *walk, double from, double to)
{
    const double line = 2 * walk->origin.y;
    Rays rays = {.from = from, .to = to};
    Band band =
        band_from(walk->way > 0 ? real_floor(line) : real_ceil(line), walk->way, walk->origin.y);
    pick_columns(walk, &rays, &band, 0);
    // Nothing shows past the nearest square tile on each side.
    const uint64_t *square = bits_row(&walk->terrain->square, band.row);
    const int column = (int)walk->origin.x;
    band.first = int_max(band.first, bits_previous(square, band.first, column - 1, true));
    band.last = int_min(band.last, bits_next(square, column + 1, band.last, true));
    if (!cross_wide_band(walk, &rays, &band, true)) {
        advance(walk, band.exit, rays.from, to);
    }
}

/// Neighbouring pieces of one line share an end, so they lie on one merged edge.
static int join_neighbours(Cone *cones, const Cone *end)
{
    Cone *last = cones;
    Fate fate = last->fate;
    for (const Cone *cone = cones + 1; cone < end; cone++) {
        last += cone->fate != fate;
        fate = cone->fate;
        last->to = cone->to;
        last->fate = fate;
    }
    return (int)(last - cones) + 1;
}

void walk_cone(Fan *fan, const Terrain *terrain, double from, double to, int way)
{
    const Vec2 origin = {fan->query.origin.x + 1, fan->query.origin.y};
    const double range = fan->query.range;
    Walk walk = {
        .fan = fan,
        .terrain = terrain,
        .way = way,
        .origin = origin,
        // A tile more than the range, so that a ray which leaves these columns is surely past it.
        .min_column = real_max(origin.x - range - 1, 0),
        .max_column = real_min(origin.x + range + 1, terrain->width + 1),
        .range_squared = range * range,
    };
    make_room(&walk, 0);
    add_cone(&walk, from, CONE_NONE);
    leave_origin(&walk, from, to);
    fan->cones.count = join_neighbours(fan->cones.items, walk.next);
}
