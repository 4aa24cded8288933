// Brute-force geometry to hold the game's against. It shares no code or table with src: it has
// its own copy of the shapes, and tries every tile for every question.
#pragma once

#include <stdbool.h>

#include "game/level.h"

typedef struct Polygon {
    int x, y; ///< Its tile.
    int glyph;
    int count;
    long double corners[4][2];
} Polygon;

typedef struct Oracle {
    Polygon *polygons; ///< Of every blocking tile, and of a ring of rock around the map.
    int count;
} Oracle;

typedef struct OracleHit {
    long double distance;   ///< Infinite if nothing is met, and 0 from inside a shape.
    const Polygon *polygon; ///< What is met,
    int side;               ///< and by the side that starts at this corner.
} OracleHit;

/// Takes only the tiles within `reach` of (x, y) on both axes. Release it with `free(polygons)`.
Oracle oracle_create(const Level *level, double x, double y, double reach);

/// The same with only what stops light, which is all but glass.
Oracle oracle_of_light(const Level *level, double x, double y, double reach);

bool oracle_reflects(const Polygon *polygon);

/// Casts a ray. One that only grazes a corner or runs along a side may go either way.
OracleHit oracle_cast(const Oracle *oracle, double x, double y, long double radians);

/// The distance along a ray to the endless line of the side that `hit` met.
long double oracle_distance_to_side(OracleHit hit, double x, double y, long double radians);

/// Returns, sorted and from 0 to `span` radians after `start`, every angle at which what a ray
/// meets within `range` can change. Release the list with `free`.
long double *oracle_turning_points(const Oracle *oracle, double x, double y, double range,
                                   long double start, long double span, int *count);

/// How deep a box reaches into any one shape. It is negative if the box is clear of them all.
double oracle_depth(const Oracle *oracle, double left, double top, double right, double bottom);
