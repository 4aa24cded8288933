// Trigonometry in degrees, built from arithmetic alone. The C library's differs in its last bit
// from system to system, which a replay would notice.
#pragma once

#include "base/core.h"
#include "base/vec2.h"

#define TRIG_PI 3.14159265358979323846
#define TRIG_RADIANS_PER_DEGREE (TRIG_PI / 180)

/// Returns (cos, sin). Exact at multiples of 90°, and symmetric at odd multiples of 45°.
INTERNAL Vec2 trig_direction(double degrees);

/// Returns the angle of `v` in [0, 360), or 0 for the zero vector.
INTERNAL double trig_angle(Vec2 v);

/// Returns the same angle in [0, 360).
INTERNAL double trig_wrap(double degrees);

/// Returns the shorter turn from one angle to another, in (-180, 180].
INTERNAL double trig_turn(double from, double to);
