// What the files behind fanlight.h share. They check each argument, since the core only asserts,
// and translate between the header's types and the core's. All the geometry is in the core.
#pragma once

#include <fanlight.h>

#include "fan/fan.h"

/// A fan, with the walls that it was last clipped against.
typedef struct Clipper {
    Fan fan;
    ARRAY(Wall) walls; ///< Two for each fl_Wall, back to back, since a Wall has only one face.
} Clipper;

struct fl_Terrain {
    Allocator allocator; ///< Of the user's, if there is one. `core.allocator` then points here.
    Terrain core;
    int kind_count;
    Clipper sight;
    ARRAY(fl_Area) areas;
    ARRAY(fl_Edge) edges;
};

/// Makes the zeroed memory of an object that begins with an Allocator, and copies `allocator` into
/// that. `*own` is set to what the core is to be given: the copy, or NULL.
INTERNAL fl_Result object_create(void **object, size_t size, const fl_Allocator *allocator,
                                 const Allocator **own);

static inline void clipper_destroy(Clipper *clipper)
{
    allocator_release(clipper->fan.allocator, clipper->walls.items);
    fan_destroy(&clipper->fan);
}

/// A NaN fails this, as it does every comparison.
static inline bool is_length(double value)
{
    return fabs(value) <= FL_MAX_LENGTH;
}

static inline bool is_point(fl_Vec2 point)
{
    return is_length(point.x) && is_length(point.y);
}

static inline Vec2 to_core(fl_Vec2 v)
{
    return vec2(v.x, v.y);
}

static inline fl_Vec2 from_core(Vec2 v)
{
    return (fl_Vec2){v.x, v.y};
}
