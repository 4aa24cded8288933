// Bedrock and boulders, judged by the pixels of whole frames.
#include "support/test.h"

#include "support/easel.h"
#include "support/scene.h"

TEST(falling_rock_is_drawn_where_it_is)
{
    Easel *easel =
        easel_begin(fixture, scene_begin(ROWS("###...", "@.%...", "#..&..", "#.....", "#.....",
                                              "#.....", "#.....", "#.....", "######")));
    easel_draw(easel, false);
    const int empty_blue = easel_pixel(easel, 3.5, 5.5)[2];
    easel_play(easel, BUTTON_SKILL, 1);
    easel_play(easel, 0, ROCKFALL_TREMBLE_TICKS + 22);
    easel_draw(easel, false);
    assert_int_equal(easel->game->slabs.count, 1);
    const Vec2 centre = box_centre(slab_box(&easel->game->slabs.items[0]));
    assert_true(centre.y > 4);
    assert_true(easel_pixel(easel, centre.x, centre.y - 0.1)[2] > empty_blue + 80);
    scene_end(easel->game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(falling_rock_is_drawn_where_it_is),
    };
    return cmocka_run_group_tests(tests, easel_open, easel_close);
}
