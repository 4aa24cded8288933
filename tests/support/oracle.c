#include "support/oracle.h"

#include <stdlib.h>
#include <string.h>

#define TURN 6.283185307179586476925L

/// Each is a glyph, then its corners as pairs of digits in half tiles.
static const char *const OUTLINES[] = {
    "#00202202", "%00202202", "&00202202", "J022022",   "L002202",   "7002022",
    "F002002",   "a022122",   "b01202202", "c00212202", "d012202",   "x122022",
    "w02102022", "y001202",   "z00102202", "=00202202", "m00202202", "1022022",
    "2002202",   "3002022",   "4002002",   NULL,
};

static Polygon polygon_at(const Level *level, int x, int y)
{
    const bool is_inside = x >= 0 && y >= 0 && x < level->width && y < level->height;
    const int glyph = is_inside ? TILES[level->tiles[y * level->width + x]].glyph : '#';
    Polygon polygon = {.x = x, .y = y, .glyph = glyph};
    for (const char *const *outline = OUTLINES; *outline != NULL; outline++) {
        for (const char *digit = *outline + 1; **outline == glyph && *digit != '\0'; digit += 2) {
            polygon.corners[polygon.count][0] = x + (digit[0] - '0') / 2.0L;
            polygon.corners[polygon.count++][1] = y + (digit[1] - '0') / 2.0L;
        }
    }
    return polygon;
}

Oracle oracle_create(const Level *level, double x, double y, double reach)
{
    const size_t most = (size_t)(level->width + 2) * (size_t)(level->height + 2);
    Oracle oracle = {malloc(most * sizeof(Polygon)), 0};
    for (int row = -1; row <= level->height; row++) {
        for (int column = -1; column <= level->width; column++) {
            if (fabs(column + 0.5 - x) <= reach + 1 && fabs(row + 0.5 - y) <= reach + 1) {
                oracle.polygons[oracle.count] = polygon_at(level, column, row);
                oracle.count += oracle.polygons[oracle.count].count > 0;
            }
        }
    }
    return oracle;
}

Oracle oracle_of_light(const Level *level, double x, double y, double reach)
{
    const Oracle all = oracle_create(level, x, y, reach);
    Oracle opaque = {all.polygons, 0};
    for (int i = 0; i < all.count; i++) {
        if (all.polygons[i].glyph != '=') {
            opaque.polygons[opaque.count++] = all.polygons[i];
        }
    }
    return opaque;
}

bool oracle_reflects(const Polygon *polygon)
{
    return strchr("m1234", polygon->glyph) != NULL;
}

/// A side, as its start relative to some point and its run from there.
typedef struct Line {
    long double x, y, dx, dy;
} Line;

static Line side_from(const Polygon *polygon, int side, double x, double y)
{
    const long double *from = polygon->corners[side];
    const long double *to = polygon->corners[(side + 1) % polygon->count];
    return (Line){from[0] - x, from[1] - y, to[0] - from[0], to[1] - from[1]};
}

OracleHit oracle_cast(const Oracle *oracle, double x, double y, long double radians)
{
    const long double cosine = cosl(radians);
    const long double sine = sinl(radians);
    OracleHit nearest = {.distance = INFINITY};
    for (const Polygon *polygon = oracle->polygons; polygon < oracle->polygons + oracle->count;
         polygon++) {
        if (fabs((polygon->x + 0.5 - x) * (double)sine - (polygon->y + 0.5 - y) * (double)cosine) >
            0.75) {
            continue;
        }
        OracleHit entry = {0, polygon, 0};
        long double exit = INFINITY;
        for (int side = 0; side < polygon->count; side++) {
            const Line line = side_from(polygon, side, x, y);
            const long double slant = cosine * line.dy - sine * line.dx;
            const long double offset = line.x * line.dy - line.y * line.dx;
            if (slant > 0) {
                exit = fminl(exit, offset / slant);
            } else if (slant == 0 && offset < 0) {
                exit = 0;
            } else if (slant < 0 && offset / slant > entry.distance) {
                entry = (OracleHit){offset / slant, polygon, side};
            }
        }
        if (entry.distance < exit && entry.distance < nearest.distance) {
            nearest = entry;
        }
    }
    return nearest;
}

long double oracle_distance_to_side(OracleHit hit, double x, double y, long double radians)
{
    const Line line = side_from(hit.polygon, hit.side, x, y);
    return (line.x * line.dy - line.y * line.dx) /
           (cosl(radians) * line.dy - sinl(radians) * line.dx);
}

static int compare_angles(const void *a, const void *b)
{
    const long double difference = *(const long double *)a - *(const long double *)b;
    return (difference > 0) - (difference < 0);
}

long double *oracle_turning_points(const Oracle *oracle, double x, double y, double range,
                                   long double start, long double span, int *count)
{
    long double *angles = malloc((size_t)(2 + 16 * oracle->count) * sizeof *angles);
    angles[0] = 0;
    angles[1] = span;
    *count = 2;
    for (int i = 0; i < 4 * oracle->count; i++) {
        const Polygon *polygon = &oracle->polygons[i / 4];
        const Line line = side_from(polygon, i % polygon->count, x, y);
        const long double squared = line.dx * line.dx + line.dy * line.dy;
        const long double foot = -(line.x * line.dx + line.y * line.dy) / squared;
        const long double half_chord =
            sqrtl(foot * foot - (line.x * line.x + line.y * line.y - range * range) / squared);
        const long double places[] = {0, foot, foot - half_chord, foot + half_chord};
        for (int k = 0; k < 4; k++) {
            if (places[k] >= 0 && places[k] <= 1) {
                const double angle = atan2((double)(line.y + places[k] * line.dy),
                                           (double)(line.x + places[k] * line.dx));
                angles[*count] = angle - start - TURN * floorl((angle - start) / TURN);
                *count += angles[*count] < span;
            }
        }
    }
    qsort(angles, (size_t)*count, sizeof *angles, compare_angles);
    return angles;
}

double oracle_depth(const Oracle *oracle, double left, double top, double right, double bottom)
{
    double deepest = -INFINITY;
    for (const Polygon *polygon = oracle->polygons; polygon < oracle->polygons + oracle->count;
         polygon++) {
        double depth = fmin(fmin(right - polygon->x, polygon->x + 1 - left),
                            fmin(bottom - polygon->y, polygon->y + 1 - top));
        if (depth <= deepest) {
            continue;
        }
        // Two convex shapes overlap as little as they do along the best of their sides' normals.
        double beyond[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
        for (int side = 0; side < polygon->count; side++) {
            const Line line = side_from(polygon, side, 0, 0);
            const long double x = (line.dy > 0 ? left : right) - line.x;
            const long double y = (line.dx > 0 ? bottom : top) - line.y;
            depth = fmin(depth, (double)((line.dx * y - line.dy * x) / hypotl(line.dx, line.dy)));
            beyond[0] = fmax(beyond[0], right - (double)line.x);
            beyond[1] = fmax(beyond[1], (double)line.x - left);
            beyond[2] = fmax(beyond[2], bottom - (double)line.y);
            beyond[3] = fmax(beyond[3], (double)line.y - top);
        }
        depth = fmin(depth, fmin(fmin(beyond[0], beyond[1]), fmin(beyond[2], beyond[3])));
        deepest = fmax(deepest, depth);
    }
    return deepest;
}
