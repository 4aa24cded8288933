// Small arithmetic on single numbers.
#pragma once

#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t int64_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

// Unlike fmin and fmax, these are one instruction, because they ignore NaN.
static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_min(real_max(value, low), high);
}

static inline double real_lerp(double from, double to, double fraction)
{
    return from + (to - from) * fraction;
}

/// Moves `value` toward `target` by at most `step`.
static inline double real_approach(double value, double target, double step)
{
    return value < target ? real_min(value + step, target) : real_max(value - step, target);
}

static inline int real_sign(double value)
{
    return (value > 0) - (value < 0);
}

/// `value` must fit an int.
static inline int real_floor(double value)
{
    const int truncated = (int)value;
    return truncated - (value < truncated);
}

static inline int real_ceil(double value)
{
    return -real_floor(-value);
}
