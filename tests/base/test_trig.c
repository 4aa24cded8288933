#include "base/random.h"
#include "base/trig.h"
#include "support/test.h"

TEST(agrees_with_the_c_library)
{
    Random random = {.seed = 1};
    for (int i = 0; i < 10000; i++) {
        const double degrees = random_between(&random, -720, 720);
        const Vec2 direction = trig_direction(degrees);
        assert_near(direction.x, cos(degrees * TRIG_RADIANS_PER_DEGREE), 1e-14);
        assert_near(direction.y, sin(degrees * TRIG_RADIANS_PER_DEGREE), 1e-14);
        assert_near(trig_turn(trig_angle(direction), degrees), 0, 1e-12);
    }
}

TEST(is_exact_on_the_compass_points)
{
    for (int eighth = 0; eighth < 8; eighth++) {
        const Vec2 direction = trig_direction(45.0 * eighth);
        assert_near(trig_angle(direction), 45.0 * eighth, 0);
        if (eighth % 2 == 0) {
            assert_near(direction.x * direction.y, 0, 0);
        } else {
            assert_near(fabs(direction.x), fabs(direction.y), 0);
        }
    }
}

TEST(wraps_into_one_turn)
{
    assert_near(trig_wrap(-1e-20), 0, 0);
    assert_near(trig_wrap(-90), 270, 0);
    assert_near(trig_wrap(720), 0, 0);
    assert_near(trig_turn(350, 10), 20, 0);
    assert_near(trig_turn(180, 0), 180, 0);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(agrees_with_the_c_library),
                     cmocka_unit_test(is_exact_on_the_compass_points),
                     cmocka_unit_test(wraps_into_one_turn));
}
