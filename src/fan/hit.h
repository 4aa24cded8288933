// What a clipped fan hits. It reads the same beams that are drawn.
#pragma once

#include "fan/fan.h"

/// Whether `beam` comes within `radius` of `centre`.
INTERNAL bool beam_touches_circle(const Fan *fan, const Beam *beam, Vec2 centre, double radius);

/// The first beam, and so one with the fewest bounces, that comes within `radius` of `centre`. It
/// is NULL if none does.
INTERNAL const Beam *fan_beam_touching(const Fan *fan, Vec2 centre, double radius);

static inline bool fan_touches_circle(const Fan *fan, Vec2 centre, double radius)
{
    return fan_beam_touching(fan, centre, radius) != NULL;
}

static inline bool fan_contains(const Fan *fan, Vec2 point)
{
    return fan_touches_circle(fan, point, 0);
}

/// Where `point` seems to be from the fan's origin, looking along `beam`: its image in the beam's
/// mirrors. To hit the point, aim at that.
INTERNAL Vec2 fan_image(const Fan *fan, const Beam *beam, Vec2 point);

/// Follows the ray that sets out along `offset` for the length of `offset`, and returns the beam
/// that it is then in, or NULL if it has been stopped. It is at `beam_fold(beam, offset)` from that
/// beam's origin.
INTERNAL const Beam *fan_follow_ray(const Fan *fan, Vec2 offset);

typedef void CellVisitor(void *context, Cell cell);

/// Visits each cell whose tile the fan lights along some length, once for each slice that does. The
/// cell may be just outside the map.
INTERNAL void fan_visit_lit_cells(const Fan *fan, CellVisitor *visit, void *context);

/// The same for each cell of which the fan covers some area.
INTERNAL void fan_visit_covered_cells(const Fan *fan, CellVisitor *visit, void *context);
