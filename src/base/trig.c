#include "base/trig.h"

// Taylor series, long enough for full precision within 45° of zero.
static const double SINE_TERMS[] = {
    1.0,          -1.0 / 6,        1.0 / 120,        -1.0 / 5040,
    1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000,
};
static const double COSINE_TERMS[] = {
    1.0,
    -1.0 / 2,
    1.0 / 24,
    -1.0 / 720,
    1.0 / 40320,
    -1.0 / 3628800,
    1.0 / 479001600,
    -1.0 / 87178291200,
    1.0 / 20922789888000,
};
// Long enough within 11.25° of zero.
static const double ARCTANGENT_TERMS[] = {
    1.0,      -1.0 / 3,  1.0 / 5,  -1.0 / 7,  1.0 / 9,  -1.0 / 11,
    1.0 / 13, -1.0 / 15, 1.0 / 17, -1.0 / 19, 1.0 / 21,
};

static double polynomial(const double *terms, int count, double x)
{
    double sum = 0;
    for (int i = count - 1; i >= 0; i--) {
        sum = sum * x + terms[i];
    }
    return sum;
}

double trig_wrap(double degrees)
{
    if (degrees >= 0 && degrees < 360) {
        return degrees;
    }
    if (degrees >= 360 && degrees < 720) {
        return degrees - 360; // As exact as fmod, and much quicker.
    }
    const double rest = fabs(degrees) < 360 ? degrees : fmod(degrees, 360);
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped < 360 ? wrapped : 0; // A tiny negative angle rounds up to 360.
}

double trig_turn(double from, double to)
{
    const double turn = trig_wrap(to - from);
    return turn > 180 ? turn - 360 : turn;
}

Vec2 trig_direction(double degrees)
{
    const double wrapped = trig_wrap(degrees);
    const int quarter = (int)((wrapped + 45) / 90);
    const double rest = wrapped - 90.0 * quarter;
    const double x = rest * TRIG_RADIANS_PER_DEGREE;
    const double sine = x * polynomial(SINE_TERMS, COUNT_OF(SINE_TERMS), x * x);
    const double cosine =
        rest == -45 ? -sine : polynomial(COSINE_TERMS, COUNT_OF(COSINE_TERMS), x * x);
    const Vec2 turned[] = {{cosine, sine}, {-sine, cosine}, {-cosine, -sine}, {sine, -cosine}};
    return turned[quarter % 4];
}

/// `tangent` is in [0, 1].
static double arctangent_degrees(double tangent)
{
    if (tangent == 1) {
        return 45;
    }
    const double half = tangent / (1 + sqrt(1 + tangent * tangent));
    const double quarter = half / (1 + sqrt(1 + half * half));
    const double radians =
        4 * quarter * polynomial(ARCTANGENT_TERMS, COUNT_OF(ARCTANGENT_TERMS), quarter * quarter);
    return radians / TRIG_RADIANS_PER_DEGREE;
}

double trig_angle(Vec2 v)
{
    const double x = fabs(v.x);
    const double y = fabs(v.y);
    if (x == 0 && y == 0) {
        return 0;
    }
    const double acute = y <= x ? arctangent_degrees(y / x) : 90 - arctangent_degrees(x / y);
    const double upper = v.x < 0 ? 180 - acute : acute;
    return v.y < 0 ? trig_wrap(-upper) : upper;
}
