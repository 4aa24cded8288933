// The cone walk. A cone of rays moves away from the origin one row at a time. A bit scan shows
// whether any tile of the row is in its way; if so, the cone splits at those tiles' corners into
// parts that end on a face and parts that go on. Rows come front to back and tiles in order of
// angle, so nothing is sorted, and nothing hidden is ever looked at.
//
// Floating point only picks the columns to look at, and picks too many rather than too few.
// Whole numbers make every decision.
#include "fan/walk.h"

#include "base/scalar.h"

// Inlining makes `way` a constant, and so gives up and down a loop each.
#define INLINE static inline __attribute__((always_inline))

#define COLUMN_MARGIN (1.0 / 4096)
#define LEVEL_SLOPE 1e12 // Stands for infinity, but gives zero when multiplied by zero.

typedef struct Walk {
    const Terrain *terrain;
    Fan *fan;
    Ray origin;
    Vec2 centre;                   ///< The origin in tiles, with x in columns of the bit grids.
    double min_column, max_column; ///< What the range and the map leave to look at.
    double range_squared;
} Walk;

/// A row, or half of one where a gentle slope has a corner mid-row. Within a band every blocking
/// shape is a trapezoid.
typedef struct Band {
    int entry, exit; ///< Its near and far lines, in half tiles.
    int row;         ///< In the bit grids.
    int first, last; ///< The columns to look at, in the bit grids.
} Band;

/// The left or right side of a trapezoid.
typedef struct Face {
    Ray entry, exit; ///< Its ends, on the band's near and far lines.
    Cone hit;        ///< The fate of the rays that meet it.
} Face;

/// Splits a cone from its greatest angle down, so that the parts come off the stack in order.
typedef struct Splitter {
    Cone *top;
    Ray from, to; ///< What is left of the cone.
    bool done;
} Splitter;

/// Gives the fate of `part` to the rays that are left beyond `ray`.
INLINE void split_off(Splitter *splitter, Ray ray, Cone part)
{
    if (!splitter->done && ray_precedes(ray, splitter->to)) {
        part.to = splitter->to;
        *splitter->top++ = part;
        splitter->to = ray;
        splitter->done = !ray_precedes(splitter->from, ray);
    }
}

INLINE Ray later_of(Ray a, Ray b)
{
    return ray_precedes(a, b) ? b : a;
}

INLINE int32_t line_depth(const Walk *walk, int line)
{
    return line * FAN_HALF_TILE - walk->origin.y;
}

/// `column` is in the bit grids, and `entry` and `exit` are quarter tiles into it.
INLINE Face make_face(const Walk *walk, const Band *band, int column, int entry, int exit,
                      Side side)
{
    const int32_t left = (column - 1) * FAN_GRAIN - walk->origin.x;
    const Ray far = {left + exit * (FAN_GRAIN / 4), line_depth(walk, band->exit)};
    const int32_t line = far.x * SIDES[side].step.y - far.y * SIDES[side].step.x;
    return (Face){{left + entry * (FAN_GRAIN / 4), line_depth(walk, band->entry)},
                  far,
                  {.fate = (int32_t)side, .line = line}};
}

/// In the origin's own band every ray starts at one point, and not along the entry line. So a face
/// comes after all of them or before all of them, unless it runs through the origin.
INLINE Ray entry_from_origin(const Face *face, Ray from, Ray to)
{
    if (ray_precedes(face->entry, face->exit)) {
        return from;
    }
    return ray_precedes(face->exit, face->entry) ? to : face->exit;
}

/// The next blocking column at or past `column`, going toward smaller angles.
INLINE int next_obstacle(const Walk *walk, const Band *band, int column, int way)
{
    const uint64_t *row = bits_row(&walk->terrain->blocking, band->row);
    return way > 0 ? bits_next(row, column, band->last, true)
                   : bits_previous(row, band->first, column, true);
}

INLINE bool is_in_band(const Band *band, int column, int way)
{
    return way > 0 ? column <= band->last : column >= band->first;
}

/// Gives the faces of the run of square tiles that starts at `column`, and returns its other end.
INLINE int square_faces(const Walk *walk, const Band *band, int column, int way, Face faces[2])
{
    const uint64_t *row = bits_row(&walk->terrain->square, band->row);
    const int end = way > 0 ? bits_next(row, column, band->last, false) - 1
                            : bits_previous(row, band->first, column, false) + 1;
    faces[0] = make_face(walk, band, way > 0 ? column : end, 0, 0, SIDE_LEFT);
    faces[1] = make_face(walk, band, way > 0 ? end : column, 4, 4, SIDE_RIGHT);
    return end;
}

/// Gives a slope's left and right faces. Returns false if it does not reach into the band.
INLINE bool slope_faces(const Walk *walk, const Band *band, int column, const Shape *shape,
                        Face faces[2])
{
    const int top = 2 * (band->row - 1);
    const ShapeSpan near = shape->spans[band->entry - top];
    const ShapeSpan far = shape->spans[band->exit - top];
    faces[0] = make_face(walk, band, column, near.left, far.left,
                         near.left == far.left ? SIDE_LEFT : shape->slope);
    faces[1] = make_face(walk, band, column, near.right, far.right,
                         near.right == far.right ? SIDE_RIGHT : shape->slope);
    return near.left <= near.right && far.left <= far.right;
}

/// Splits the cone at each obstacle from `column` on, and stacks the parts. Returns false, having
/// stacked nothing, if the band must be halved first.
INLINE bool split_cone(const Walk *walk, const Band *band, int column, Ray from, Ray to, int way)
{
    Fan *fan = walk->fan;
    ARRAY_RESERVE(fan->cones, fan->cones.count + 4 * (band->last - band->first + 2));
    Splitter splitter = {fan->cones.items + fan->cones.count, from, to, false};
    const bool holds_origin = way * line_depth(walk, band->entry) <= 0;
    const Cone open = {.fate = CONE_OPEN, .line = band->exit};
    const Cone front = holds_origin ? (Cone){.fate = CONE_BLOCKED}
                                    : (Cone){.fate = way > 0 ? SIDE_UP : SIDE_DOWN,
                                             .line = -way * line_depth(walk, band->entry)};
    Face passed = {.exit = to}; // The face that the last obstacle turns toward the next.

    for (; !splitter.done && is_in_band(band, column, way);
         column = next_obstacle(walk, band, column + way, way)) {
        Face faces[2];
        if (bits_get(bits_row(&walk->terrain->square, band->row), column)) {
            column = square_faces(walk, band, column, way, faces);
        } else {
            const Shape *shape = terrain_shape(walk->terrain, (Cell){column - 1, band->row - 1});
            if (shape->bends_mid_row && band->exit - band->entry == 2 * way) {
                return false;
            }
            if (!slope_faces(walk, band, column, shape, faces)) {
                continue;
            }
        }
        Face late = faces[way < 0];
        Face early = faces[way > 0];
        if (holds_origin) {
            late.entry = entry_from_origin(&late, from, to);
            early.entry = entry_from_origin(&early, from, to);
        }
        split_off(&splitter, later_of(passed.exit, late.entry), passed.hit);
        split_off(&splitter, later_of(late.exit, late.entry), open);
        split_off(&splitter, late.entry, late.hit);
        split_off(&splitter, early.entry, front);
        passed = early;
    }
    split_off(&splitter, passed.exit, passed.hit);
    split_off(&splitter, from, open);
    fan->cones.count = (int)(splitter.top - fan->cones.items);
    return true;
}

/// Nothing shows past the nearest square tile on each side of the origin.
INLINE void narrow_around_origin(const Walk *walk, Band *band)
{
    const uint64_t *row = bits_row(&walk->terrain->square, band->row);
    const int column = (int)walk->centre.x;
    band->first = int_max(band->first, bits_previous(row, band->first, column - 1, true));
    band->last = int_min(band->last, bits_next(row, column + 1, band->last, true));
}

/// Tiles sideways for each tile outward.
INLINE double ray_slope(Ray ray, int way)
{
    return ray.y != 0 ? (double)ray.x / (way * ray.y) : ray.x * LEVEL_SLOPE;
}

/// Carries an open cone outward until something splits it, and returns true; or until it is out
/// of range, and returns false.
INLINE bool advance(const Walk *walk, Ray from, Cone cone, int way)
{
    const double left_slope = ray_slope(way > 0 ? cone.to : from, way);
    const double right_slope = ray_slope(way > 0 ? from : cone.to, way);
    Band band = {.entry = cone.line, .row = (cone.line + (way > 0 ? 2 : 1)) / 2};
    double near = real_max(way * (0.5 * band.entry - walk->centre.y), 0);
    for (; band.row >= 0 && band.row <= walk->terrain->height + 1; band.row += way) {
        band.exit = 2 * (band.row - (way < 0));
        const double far = way * (0.5 * band.exit - walk->centre.y);
        const double left = real_min(left_slope * near, left_slope * far) - COLUMN_MARGIN;
        const double right = real_max(right_slope * near, right_slope * far) + COLUMN_MARGIN;
        const double aside = real_max(real_max(left, -right), 0);
        if (aside * aside + near * near >= walk->range_squared) {
            break;
        }
        band.first = (int)real_max(walk->centre.x + left, walk->min_column);
        band.last = (int)real_min(walk->centre.x + right, walk->max_column);
        if (near == 0) {
            narrow_around_origin(walk, &band);
        }
        const int column = next_obstacle(walk, &band, way > 0 ? band.first : band.last, way);
        if (is_in_band(&band, column, way)) {
            while (!split_cone(walk, &band, column, from, cone.to, way)) {
                band.exit -= way;
            }
            return true;
        }
        band.entry = band.exit;
        near = far;
    }
    return false;
}

INLINE void resolve(const Walk *walk, Slicer *slicer, Ray to, int way)
{
    Fan *fan = walk->fan;
    const int line = (walk->origin.y + (way > 0 ? 0 : FAN_HALF_TILE - 1)) / FAN_HALF_TILE;
    ARRAY_PUSH(fan->cones, (Cone){to, CONE_OPEN, line});
    while (fan->cones.count > 0) {
        const Cone cone = fan->cones.items[--fan->cones.count];
        if (cone.fate != CONE_OPEN) {
            slicer_add(slicer, cone);
        } else if (!advance(walk, slicer->held.to, cone, way)) {
            slicer_add(slicer, (Cone){.to = cone.to, .fate = CONE_ARC});
        }
    }
}

void walk_cone(Slicer *slicer, const Terrain *terrain, Ray to, int way)
{
    const FanQuery *query = &slicer->fan->query;
    const double column = query->origin.x + 1;
    const Walk walk = {
        .terrain = terrain,
        .fan = slicer->fan,
        .origin = {(int32_t)(query->origin.x * FAN_GRAIN), (int32_t)(query->origin.y * FAN_GRAIN)},
        .centre = {column, query->origin.y},
        .min_column = real_max(column - query->range - COLUMN_MARGIN, 0),
        .max_column = real_min(column + query->range + COLUMN_MARGIN, terrain->width + 1),
        .range_squared = query->range * query->range,
    };
    if (way > 0) {
        resolve(&walk, slicer, to, 1);
    } else {
        resolve(&walk, slicer, to, -1);
    }
}
