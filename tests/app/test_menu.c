#include "app/menu.h"
#include "app/widgets.h"
#include "support/test.h"

enum {
    SLIDER,
    SWITCH,
    LEFT_BUTTON,
    RIGHT_BUTTON,
};

static Menu sample(void)
{
    Menu menu = {0};
    menu_add(&menu, (MenuItem){SLIDER, ITEM_SLIDER, "", {{-7, 0}, {7, 1}}, 90, 50});
    menu_add(&menu, (MenuItem){SWITCH, ITEM_SWITCH, "", {{-7, 2}, {7, 3}}, 1, 0});
    menu_add_to_foot(&menu, -3, LEFT_BUTTON, "");
    menu_add_to_foot(&menu, 4, RIGHT_BUTTON, "");
    return menu;
}

static Choice press(Menu *menu, Action action)
{
    return menu_handle(menu, action, (Pointer){0});
}

static void expect_pick(Choice choice, int id, int value)
{
    assert_int_equal(choice.kind, CHOICE_PICK);
    assert_int_equal(choice.id, id);
    assert_int_equal(choice.value, value);
}

TEST(directions_follow_the_layout_and_wrap_round)
{
    Menu menu = sample();
    const int walk[][2] = {
        {ACTION_DOWN, SWITCH},       {ACTION_DOWN, LEFT_BUTTON},  {ACTION_RIGHT, RIGHT_BUTTON},
        {ACTION_RIGHT, LEFT_BUTTON}, {ACTION_LEFT, RIGHT_BUTTON}, {ACTION_DOWN, SLIDER},
        {ACTION_UP, LEFT_BUTTON},    {ACTION_UP, SWITCH},
    };
    for (int i = 0; i < COUNT_OF(walk); i++) {
        assert_int_equal(press(&menu, (Action)walk[i][0]).kind, CHOICE_MOVE);
        assert_int_equal(menu.focus, walk[i][1]);
    }
    assert_int_equal(press(&menu, ACTION_BACK).kind, CHOICE_BACK);
    assert_int_equal(press(&menu, ACTION_PAUSE).kind, CHOICE_BACK);
    assert_int_equal(press(&(Menu){0}, ACTION_CONFIRM).kind, CHOICE_NONE);
}

TEST(sliders_step_within_their_bounds_and_switches_flip)
{
    Menu menu = sample();
    expect_pick(press(&menu, ACTION_LEFT), SLIDER, 80);
    menu.items[SLIDER].value = 95;
    expect_pick(press(&menu, ACTION_RIGHT), SLIDER, 100);
    menu.items[SLIDER].value = 50;
    assert_int_equal(press(&menu, ACTION_LEFT).kind, CHOICE_NONE);
    assert_int_equal(press(&menu, ACTION_CONFIRM).kind, CHOICE_NONE);
    menu.focus = SWITCH;
    expect_pick(press(&menu, ACTION_CONFIRM), SWITCH, 0);
    expect_pick(press(&menu, ACTION_RIGHT), SWITCH, 0);
}

TEST(the_pointer_hovers_clicks_and_drags)
{
    Menu menu = sample();
    const Segment track = menu_slider_track(&menu.items[SLIDER]);
    const Vec2 over_switch = vec2(6.9, 2.5);
    assert_int_equal(menu_handle(&menu, ACTION_CLICK, (Pointer){{0, 1.5}, true}).kind, CHOICE_NONE);
    assert_int_equal(menu_handle(&menu, ACTION_CLICK, (Pointer){{-6, 0.5}, true}).kind,
                     CHOICE_NONE);
    expect_pick(menu_handle(&menu, ACTION_CLICK, (Pointer){track.from, true}), SLIDER, 50);
    expect_pick(menu_handle(&menu, ACTION_POINT, (Pointer){over_switch, true}), SLIDER, 100);
    assert_int_equal(menu_handle(&menu, ACTION_POINT, (Pointer){over_switch, false}).id, SWITCH);
    expect_pick(menu_handle(&menu, ACTION_CLICK, (Pointer){over_switch, true}), SWITCH, 0);
}

TEST(ticks_read_as_time)
{
    assert_string_equal(widget_time_text(0).chars, "0:00.00");
    assert_string_equal(widget_time_text(1).chars, "0:00.02");
    assert_string_equal(widget_time_text(3599).chars, "0:59.98");
    assert_string_equal(widget_time_text(4035).chars, "1:07.25");
    assert_string_equal(widget_time_text(INT32_MAX).chars, "596523:14.12");
}

TEST(the_page_fits_any_window)
{
    const Size sizes[] = {{1280, 720}, {320, 900}, {3440, 400}, {1, 1}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const View view = ui_view(sizes[i]);
        const Box shown = view_box(&view);
        assert_near(vec2_length(box_centre(shown)), 0, 1e-9);
        assert_near(real_min(shown.max.x - UI_PAGE_WIDTH / 2, shown.max.y - UI_PAGE_HEIGHT / 2), 0,
                    1e-9);
    }
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(directions_follow_the_layout_and_wrap_round),
                     cmocka_unit_test(sliders_step_within_their_bounds_and_switches_flip),
                     cmocka_unit_test(the_pointer_hovers_clicks_and_drags),
                     cmocka_unit_test(ticks_read_as_time),
                     cmocka_unit_test(the_page_fits_any_window));
}
