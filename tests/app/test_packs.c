// Packs and lone maps in the whole game: their order, records, endings and ways in.
#include <stdlib.h>

#include "screens/screens.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/test.h"

#define ENTER SDL_SCANCODE_RETURN
#define ESCAPE SDL_SCANCODE_ESCAPE
#define UP SDL_SCANCODE_UP
#define DOWN SDL_SCANCODE_DOWN

static const char SHORT[] = "{\"tiles\": [\"@.G\"]}";
static const char LONG[] = "{\"tiles\": [\"@......G\"]}";

static App *open_at_title(void)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    return app;
}

static void drop(App *app, const char *path)
{
    driver_push_drop(path);
    driver_pass_frames(app, 1);
}

static void expect_room(App *app, const char *key)
{
    assert_ptr_equal(app_top(app), &PLAY_SCREEN);
    assert_string_equal(app->campaign.room->key, key);
    assert_true(loop_draw(app, &(Report){0}));
}

/// Returns the time, once the game has gone on to what follows the room.
static int win(App *app)
{
    driver_push_key(SDL_SCANCODE_RIGHT, KMOD_NONE, SDL_PRESSED);
    for (int i = 0; i < 200 && !app->stage.run.game->won; i++) {
        driver_pass_frames(app, 1);
    }
    assert_true(app->stage.run.game->won);
    const int ticks = app->stage.ticks;
    driver_push_key(SDL_SCANCODE_RIGHT, KMOD_NONE, SDL_RELEASED);
    driver_pass_frames(app, 150);
    if (campaign_plays_pack(&app->campaign)) {
        PRESS(app, ENTER);
    }
    return ticks;
}

static void expect_best(const App *app, int ticks)
{
    assert_int_equal(app->campaign.before.best.ticks, ticks);
    assert_int_equal(app->campaign.best_ghost.poses.count, ticks);
}

TEST(a_pack_plays_in_order_past_a_damaged_room_to_its_ending)
{
    scratch_make_folder("cave");
    scratch_write("cave/0.json", "");
    scratch_write("cave/1.json", SHORT);
    scratch_write("cave/2.json", "{\"tiles\": [\"..\"]}");
    scratch_write("cave/10.json", LONG);
    App *app = open_at_title();
    drop(app, "cave");
    expect_room(app, "1.json");
    const int first = win(app);
    expect_room(app, "10.json");
    assert_contains(app->notice.text, "2.json is left out");
    const int second = win(app);
    assert_ptr_equal(app_top(app), &ENDING_SCREEN);
    assert_true(loop_draw(app, &(Report){0}));
    const Totals totals = campaign_totals(&app->campaign);
    assert_true(totals.rooms_done == 2 && totals.ticks == first + second);

    driver_pass_frames(app, 100);
    PRESS(app, SDL_SCANCODE_RIGHT, ENTER, SDL_SCANCODE_LEFT, ENTER);
    assert_contains(app->notice.text, "until its file is mended");
    assert_true(loop_draw(app, &(Report){0}));
    PRESS(app, ESCAPE, SDL_SCANCODE_LEFT, ENTER);
    assert_ptr_equal(app_top(app), &TITLE_SCREEN);
    assert_int_equal(campaign_totals(&app->campaign).rooms_done, 0);
    driver_close(app);
}

TEST(a_room_that_is_mended_while_its_pack_plays_is_played)
{
    scratch_make_folder("cave");
    scratch_write("cave/1.json", SHORT);
    scratch_write("cave/2.json", "{");
    App *app = open_at_title();
    drop(app, "cave");
    scratch_write("cave/2.json", LONG);
    win(app);
    expect_room(app, "2.json");
    driver_close(app);
}

TEST(each_pack_has_its_own_records_and_a_named_one_keeps_them_when_moved)
{
    scratch_make_folder("a");
    scratch_make_folder("b/a");
    scratch_write("a/room.json", SHORT);
    scratch_write("b/a/room.json", SHORT);
    scratch_write("b/room.json", SHORT);
    scratch_write("b/pack.json", "{\"name\": \"../Two/Caves\"}");
    App *app = open_at_title();
    drop(app, "a");
    const int ticks = win(app);
    drop(app, "b/a");
    expect_best(app, 0);
    drop(app, "b/pack.json");
    expect_best(app, 0);
    assert_int_equal(win(app), ticks);
    driver_close(app);

    assert_false(rename("b", "moved"));
    app = open_at_title();
    drop(app, "moved/");
    expect_best(app, ticks);
    drop(app, "./a");
    expect_best(app, ticks);
    driver_close(app);
    assert_false(system_file_exists("fanlight/progress.json"));
}

TEST(a_lone_map_keeps_its_best_time_whatever_its_name)
{
    const char *const name = "caf\xe9: 100%.json";
    scratch_write(name, LONG);
    App *app = open_at_title();
    drop(app, name);
    const int ticks = win(app);
    assert_ptr_equal(app_top(app), &RESULT_SCREEN);
    driver_close(app);

    app = open_at_title();
    drop(app, name);
    expect_best(app, ticks);
    assert_int_equal(app->storage.notice_count, 0);
    driver_close(app);
}

TEST(what_cannot_be_played_leaves_the_game_as_it_was)
{
    scratch_make_folder("empty");
    scratch_write("room.json", SHORT);
    scratch_write("broken.json", "{");
    App *app = open_at_title();
    drop(app, "room.json");
    drop(app, "empty");
    assert_contains(app->notice.text, "there is no map in this folder");
    drop(app, "broken.json");
    assert_contains(app->notice.text, "broken.json cannot be played");
    expect_room(app, "room.json");
    driver_close(app);
}

TEST(the_first_releases_records_and_ghost_show_in_the_classic_pack)
{
    scratch_make_folder("fanlight");
    char *progress = scratch_read(SOURCE_DIR "/tests/fixtures/v1/progress.json");
    char *ghost = scratch_read(SOURCE_DIR "/tests/fixtures/v1/ghost.json");
    scratch_write("fanlight/progress.json", progress);
    scratch_write("fanlight/ghost-01-first-light.json", ghost);
    free(progress);
    free(ghost);
    App *app = open_at_title();
    drop(app, SOURCE_DIR "/maps/classic");
    expect_room(app, "03-long-way-over.json");
    play_room(app, app->campaign.rooms.items);
    assert_int_equal(level_edition(&app->campaign.room->level)->number, 1);
    assert_true(app->campaign.before.best.ticks > 0 && !app->campaign.before.is_other_course);
    assert_true(app->campaign.best_ghost.poses.count > 0);
    driver_close(app);
}

/// Moves the focus to the item by the arrow keys alone.
static void choose(App *app, int id)
{
    for (int i = 0; app->menu.items[app->menu.focus].id != id; i++) {
        assert_in_range(i, 0, 100);
        PRESS(app, i % 6 == 5 ? DOWN : SDL_SCANCODE_RIGHT);
    }
    assert_true(loop_draw(app, &(Report){0}));
    PRESS(app, ENTER);
}

TEST(the_title_lists_the_players_packs_and_pages_reach_every_room)
{
    scratch_make_folder("fanlight/maps/unzipped/long");
    for (int i = 1; i <= 51; i++) {
        char path[64];
        snprintf(path, sizeof path, "fanlight/maps/unzipped/long/%d.json", i);
        scratch_write(path, SHORT);
    }
    App *app = open_at_title();
    PRESS(app, DOWN, DOWN, ENTER);
    assert_ptr_equal(app_top(app), &PACKS_SCREEN);
    choose(app, app->packs.packs.count - 1);
    assert_string_equal(app->campaign.pack->name, "long");
    choose(app, PICK_NEXT_PAGE);
    PRESS(app, SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_PAGEDOWN);
    choose(app, 50);
    expect_room(app, "51.json");
    driver_close(app);
}

TEST(a_pack_begun_from_the_title_has_the_room_that_was_saved)
{
    App *app = open_at_title();
    PRESS(app, DOWN, DOWN, DOWN, ENTER);
    choose(app, PICK_NEW);
    PRESS(app, SDL_SCANCODE_F2, ESCAPE); // The folder that this leaves empty is used again.
    choose(app, PICK_NEW);
    assert_ptr_equal(app_top(app), &EDITOR_SCREEN);
    driver_push_key(SDL_SCANCODE_S, KMOD_LCTRL, SDL_PRESSED);
    driver_push_key(SDL_SCANCODE_S, KMOD_LCTRL, SDL_RELEASED);
    PRESS(app, SDL_SCANCODE_F2);
    assert_ptr_equal(app_top(app), &ROOMS_SCREEN);
    assert_int_equal(app->campaign.rooms.count, 1);
    assert_true(system_is_same_file(app->campaign.rooms.items[0].path,
                                    "fanlight/maps/pack-1/01-room.json"));
    choose(app, 0);
    assert_ptr_equal(app_top(app), &EDITOR_SCREEN);
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(a_pack_plays_in_order_past_a_damaged_room_to_its_ending),
        IN_SCRATCH(a_room_that_is_mended_while_its_pack_plays_is_played),
        IN_SCRATCH(each_pack_has_its_own_records_and_a_named_one_keeps_them_when_moved),
        IN_SCRATCH(a_lone_map_keeps_its_best_time_whatever_its_name),
        IN_SCRATCH(what_cannot_be_played_leaves_the_game_as_it_was),
        IN_SCRATCH(the_first_releases_records_and_ghost_show_in_the_classic_pack),
        IN_SCRATCH(the_title_lists_the_players_packs_and_pages_reach_every_room),
        IN_SCRATCH(a_pack_begun_from_the_title_has_the_room_that_was_saved));
}
