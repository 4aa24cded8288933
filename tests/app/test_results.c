// What follows a goal, in the whole game: the result, medals, extra rooms and the ending.
#include <stdlib.h>

#include "screens/screens.h"
#include "support/allocations.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/test.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define JUMP SDL_SCANCODE_SPACE
#define RETRY SDL_SCANCODE_R
#define RIGHT SDL_SCANCODE_RIGHT

#define EMBER "\"entities\": [{\"type\": \"ember\", \"x\": 1, \"y\": 0}],"
#define PARS "\"par_time\": 1, \"par_shots\": 1,"

static void write_room(int number, const char *keys)
{
    char text[256];
    snprintf(text, sizeof text, "{%s \"tiles\": [\"@..G\"]}", keys);
    scratch_make_folder("cave");
    scratch_write(widget_format("cave/%d.json", number).chars, text);
}

static App *open_on(const char *path)
{
    App *app = driver_open();
    SDL_SetWindowSize(app->display.window.handle, 640, 360);
    assert_true(title_open(app, &(Report){0}));
    driver_push_drop(path);
    driver_pass_frames(app, 1);
    return app;
}

static void expect_screen(App *app, const Screen *screen)
{
    assert_ptr_equal(app_top(app), screen);
    assert_true(loop_draw(app, &(Report){0}));
}

static void expect_room(const App *app, int number)
{
    assert_ptr_equal(app_top(app), &PLAY_SCREEN);
    assert_int_equal(app->stage.run.state, RUN_GOING);
    assert_string_equal(app->campaign.room->key, widget_format("%d.json", number).chars);
}

static void reach_goal(App *app)
{
    driver_push_key(RIGHT, KMOD_NONE, SDL_PRESSED);
    for (int i = 0; i < 2000 && !app->stage.run.game->won; i++) {
        driver_pass_frames(app, 1);
    }
    driver_push_key(RIGHT, KMOD_NONE, SDL_RELEASED);
    assert_true(app->stage.run.game->won);
}

/// The result must be up within 0.6 s.
static void win(App *app)
{
    reach_goal(app);
    driver_pass_frames(app, 36);
    expect_screen(app, &RESULT_SCREEN);
}

static void tap(App *app, SDL_Scancode key, int times, int frames_each)
{
    for (int i = 0; i < times; i++) {
        PRESS(app, key);
        driver_pass_frames(app, frames_each);
    }
}

static void click(App *app, Vec2 point)
{
    const View page = ui_view(window_size(&app->display.window));
    driver_push_button(app, view_to_pixels(&page, point), SDL_BUTTON_LEFT, SDL_PRESSED);
    driver_push_button(app, view_to_pixels(&page, point), SDL_BUTTON_LEFT, SDL_RELEASED);
    driver_pass_frames(app, 1);
}

TEST(the_result_waits_without_allocating_and_retries_or_goes_on_by_key_or_click)
{
    for (int i = 1; i <= 3; i++) {
        write_room(i, PARS EMBER);
    }
    App *app = open_on("cave");
    win(app);
    const int allocations = allocations_so_far();
    driver_pass_frames(app, 1000);
    expect_screen(app, &RESULT_SCREEN);
    assert_int_equal(allocations_so_far(), allocations);
    PRESS(app, ESCAPE);
    expect_screen(app, &PAUSE_SCREEN);
    PRESS(app, ESCAPE, RETRY);
    expect_room(app, 1);
    assert_int_equal(app->stage.ticks, 0);
    win(app);
    PRESS(app, SDL_SCANCODE_LEFT, ENTER);
    expect_room(app, 2);

    win(app);
    click(app, vec2(0, 0));
    click(app, vec2(9.7, 8.5));
    expect_room(app, 2);
    win(app);
    click(app, vec2(13, 8.5));
    expect_room(app, 3);

    assert_true(bindings_assign(&app->storage.settings.bindings, DEVICE_KEYBOARD, BUTTON_COUNT - 1,
                                0, SDL_SCANCODE_BACKSPACE));
    win(app);
    assert_string_equal(devices_action_name(app->devices, ACTION_RETRY).chars, "Backspace");
    PRESS(app, SDL_SCANCODE_BACKSPACE);
    expect_room(app, 3);
    driver_close(app);
}

TEST(a_jump_that_is_held_or_beaten_across_the_goal_does_not_leave_the_result)
{
    for (int i = 1; i <= 4; i++) {
        write_room(i, "");
    }
    App *app = open_on("cave");
    driver_push_key(JUMP, KMOD_NONE, SDL_PRESSED);
    win(app);
    driver_push((SDL_Event){
        .key = {SDL_KEYDOWN, .state = SDL_PRESSED, .repeat = 1, .keysym.scancode = JUMP}});
    driver_pass_frames(app, 60);
    assert_ptr_equal(app_top(app), &RESULT_SCREEN);
    driver_push_key(JUMP, KMOD_NONE, SDL_RELEASED);
    PRESS(app, JUMP);
    expect_room(app, 2);

    reach_goal(app);
    tap(app, JUMP, 12, 15);
    assert_ptr_equal(app_top(app), &RESULT_SCREEN);
    driver_pass_frames(app, 20);
    PRESS(app, JUMP);
    expect_room(app, 3);

    reach_goal(app);
    tap(app, JUMP, 5, 10);
    PRESS(app, ENTER);
    expect_room(app, 4);
    driver_close(app);
}

TEST(the_result_fits_a_lone_map_of_any_size_over_its_band_and_ignores_its_lock)
{
    const int widths[] = {4, 1500};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        char text[2000];
        snprintf(text, sizeof text, "{\"embers_to_open\": 9, \"tiles\": [\"@..G%*s\"]}",
                 widths[i] - 4, "");
        for (char *c = strchr(text, 'G') + 1; *c == ' '; c++) {
            *c = '.';
        }
        scratch_write("1.json", text);
        App *app = open_on("1.json");
        win(app);
        const View view = renderer_view(app->display.renderer);
        const Vec2 far = view_to_pixels(&view, vec2(widths[i], 1));
        assert_true(view.corner.x <= 0 && view.corner.y <= 0 && far.x <= view.size.width);
        assert_true(far.y < view.size.height * (1 - RESULT_BAND_HEIGHT / UI_PAGE_HEIGHT));
        PRESS(app, RETRY);
        expect_room(app, 1);
        driver_close(app);
    }
}

static void expect_medals(const App *app, Medal time, Medal shots)
{
    const Room *room = app->campaign.room;
    const Medals medals =
        campaign_medals(&room->level, campaign_room_record(&app->campaign, room).best);
    assert_int_equal(medals.time, time);
    assert_int_equal(medals.shots, shots);
}

TEST(medals_judge_the_last_try_add_up_over_runs_and_belong_to_one_layout)
{
    write_room(1, PARS);
    write_room(2, "");
    App *app = open_on("cave");
    expect_medals(app, MEDAL_MISSED, MEDAL_MISSED);
    tap(app, SDL_SCANCODE_C, 3, 40);
    tap(app, RETRY, 1, 2);
    tap(app, SDL_SCANCODE_C, 1, 70);
    win(app);
    expect_medals(app, MEDAL_MISSED, MEDAL_WON);
    PRESS(app, RETRY);
    driver_pass_frames(app, 600);
    tap(app, RETRY, 1, 2);
    win(app);
    // Every time that is shown is the one that the medal judges.
    assert_true(app->stage.ticks > 600 && app->campaign.is_new_best);
    assert_true(stage_judged_ticks(&app->stage) < 600);
    assert_int_equal(campaign_totals(&app->campaign).ticks, stage_judged_ticks(&app->stage));
    PRESS(app, ENTER);
    win(app);
    expect_medals(app, MEDAL_NONE, MEDAL_NONE);
    driver_close(app);

    app = open_on("cave");
    expect_medals(app, MEDAL_WON, MEDAL_WON);
    Totals totals = campaign_totals(&app->campaign);
    assert_true(totals.medals == 2 && totals.medals_won == 2);
    const Medals old = campaign_medals(&app->campaign.room->level, (Time){.ticks = 60});
    assert_true(old.time == MEDAL_WON && old.shots == MEDAL_MISSED);
    write_room(1, PARS EMBER);
    driver_push_drop("cave");
    driver_pass_frames(app, 1);
    totals = campaign_totals(&app->campaign);
    assert_true(totals.medals == 2 && totals.medals_won == 0);
    driver_close(app);
}

static void pick_card(App *app, int number)
{
    expect_screen(app, &ROOMS_SCREEN);
    click(app, box_centre(app->menu.items[number - 1].box));
}

TEST(extra_rooms_open_with_embers_and_stand_outside_the_order_of_play)
{
    write_room(1, "\"embers_to_open\": 1," EMBER);
    write_room(2, EMBER);
    write_room(3, "\"embers_to_open\": 3,");
    write_room(4, "");
    write_room(5, "\"embers_to_open\": 2,");
    App *app = open_on("cave");
    const Campaign *campaign = &app->campaign;
    expect_room(app, 2);
    win(app);
    assert_ptr_equal(campaign_opened_room(campaign), &campaign->rooms.items[0]);
    PRESS(app, RETRY);
    win(app);
    assert_null(campaign_opened_room(campaign));
    PRESS(app, ENTER);
    expect_room(app, 4);
    win(app);
    PRESS(app, ENTER);
    expect_screen(app, &ENDING_SCREEN);
    const Totals totals = campaign_totals(campaign);
    assert_true(totals.extras == 3 && totals.extras_open == 1 && totals.embers_lacking == 1);

    driver_pass_frames(app, 100);
    PRESS(app, RIGHT, ENTER);
    pick_card(app, 5);
    assert_contains(app->notice.text, "opens with 2 embers, and you hold 1");
    pick_card(app, 1);
    win(app);
    assert_ptr_equal(campaign_opened_room(campaign), &campaign->rooms.items[4]);
    PRESS(app, ENTER);
    expect_room(app, 5);
    win(app);
    PRESS(app, ENTER);
    app->picks_to_edit = true;
    pick_card(app, 3);
    assert_ptr_equal(app_top(app), &EDITOR_SCREEN);
    driver_close(app);
}

static void expect_grid(App *app, int columns, int rooms)
{
    rooms_open(app);
    expect_screen(app, &ROOMS_SCREEN);
    assert_int_equal(app->menu.count, rooms + 1);
    const MenuItem *items = app->menu.items;
    for (int i = 0; i < rooms; i++) {
        assert_near(items[i].box.min.x, items[i % columns].box.min.x, 0);
        assert_near(items[i].box.min.y, items[i - i % columns].box.min.y, 0);
        assert_false(box_overlaps(items[i].box, items[rooms].box));
    }
}

TEST(three_chapters_of_six_a_finale_and_three_extra_rooms_fit_one_page)
{
    for (int i = 0; i < 22; i++) {
        const int chapter = i < 19 ? int_min(1 + i / 6, 3) : i - 18;
        write_room(
            i + 1,
            widget_format("\"chapter\": %d, \"embers_to_open\": %d,", chapter, i >= 19).chars);
    }
    scratch_write("cave/pack.json", "{\"chapters\": [\"A\", \"B\", \"C\"]}");
    App *app = open_on("cave");
    expect_grid(app, 6, 22);
    driver_push_drop(SOURCE_DIR "/maps/classic");
    driver_pass_frames(app, 1);
    expect_grid(app, 5, 15);
    driver_close(app);
}

TEST(the_ending_shows_the_last_room_with_the_player_standing_at_its_goal)
{
    write_room(1, "");
    App *app = open_on("cave");
    win(app);
    const Game *game = app->stage.run.game;
    PRESS(app, ENTER);
    driver_pass_frames(app, 100);
    expect_screen(app, &ENDING_SCREEN);
    assert_true(app->stage.run.game == game && game->won);
    assert_near(game->player.body.position.x, 3.5, 0);
    Frame frame = {.size = {640, 360}};
    for (int i = 0; i < app->screen_count; i++) {
        app->screens[i].screen->adjust_frame(app, &frame);
    }
    assert_true(frame.is_ending && !frame.whole && frame.run_log == NULL && frame.fade == 0);
    driver_close(app);
}

TEST(narrowing_is_nudged_only_at_the_rooms_limit)
{
    write_room(1, "\"tuning\": {\"min_spread\": 60},");
    App *app = open_on("cave");
    tap(app, SDL_SCANCODE_E, 1, 10);
    tap(app, SDL_SCANCODE_Q, 1, 10);
    assert_near(app->stage.run.game->lantern.spread, 60, 0);
    assert_near(app->stage.narrowed_at, 0, 0);
    tap(app, SDL_SCANCODE_Q, 1, 10);
    assert_true(app->stage.narrowed_at > 0);
    expect_screen(app, &PLAY_SCREEN);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(the_result_waits_without_allocating_and_retries_or_goes_on_by_key_or_click),
        IN_SCRATCH(a_jump_that_is_held_or_beaten_across_the_goal_does_not_leave_the_result),
        IN_SCRATCH(the_result_fits_a_lone_map_of_any_size_over_its_band_and_ignores_its_lock),
        IN_SCRATCH(medals_judge_the_last_try_add_up_over_runs_and_belong_to_one_layout),
        IN_SCRATCH(extra_rooms_open_with_embers_and_stand_outside_the_order_of_play),
        IN_SCRATCH(three_chapters_of_six_a_finale_and_three_extra_rooms_fit_one_page),
        IN_SCRATCH(the_ending_shows_the_last_room_with_the_player_standing_at_its_goal),
        IN_SCRATCH(narrowing_is_nudged_only_at_the_rooms_limit));
}
