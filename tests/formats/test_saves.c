#include <SDL_scancode.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "formats/ghost.h"
#include "formats/progress.h"
#include "formats/settings.h"
#include "support/allocations.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

#define FIRST_COURSE ((Course){.rules = 1})

static const char PATH[] = "save.json";

static void assert_sound(const Bindings *bindings, DeviceKind device)
{
    bool is_taken[SDL_NUM_SCANCODES] = {0};
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Control *slots = bindings->controls[device][button];
        assert_int_not_equal(slots[0], CONTROL_NONE);
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            if (slots[slot] != CONTROL_NONE) {
                assert_non_null(bindings_control_name(device, slots[slot]));
                assert_true(slot == 0 || slots[slot - 1] != CONTROL_NONE);
                assert_false(is_taken[slots[slot]]);
                is_taken[slots[slot]] = true;
            }
        }
    }
}

TEST(key_names_stand_for_the_right_positions)
{
    const struct {
        const char *name;
        Control key;
    } keys[] = {
        {"A", SDL_SCANCODE_A},
        {"enter", SDL_SCANCODE_RETURN},
        {"caps_lock", SDL_SCANCODE_CAPSLOCK},
        {"f10", SDL_SCANCODE_F10},
        {"up", SDL_SCANCODE_UP},
        {"menu", SDL_SCANCODE_APPLICATION},
        {"muhenkan", SDL_SCANCODE_INTERNATIONAL5},
        {"right_meta", SDL_SCANCODE_RGUI},
        {"escape", CONTROL_NONE},
        {"f11", CONTROL_NONE},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_int_equal(bindings_control_named(DEVICE_KEYBOARD, keys[i].name), keys[i].key);
    }
    assert_int_equal(bindings_control_named(DEVICE_PAD, "right"), PAD_RIGHT);
}

TEST(no_rebinding_leaves_a_button_unbound_or_a_control_shared)
{
    Random random = {.seed = 1};
    Settings settings = settings_default();
    Bindings *bindings = &settings.bindings;
    for (int i = 0; i < 20000; i++) {
        const DeviceKind device = (DeviceKind)random_below(&random, DEVICE_KIND_COUNT);
        const int button = random_below(&random, BUTTON_COUNT);
        const int slot = random_below(&random, BINDING_SLOTS);
        const Control control = random_below(&random, i % 2 ? 20 : 240);
        const Bindings before = *bindings;
        if (random_below(&random, 3) == 0) {
            bindings_clear(bindings, device, button, slot);
        } else if (bindings_assign(bindings, device, button, slot, control)) {
            assert_int_equal(bindings_find(bindings, device, control), button);
        } else {
            assert_memory_equal(bindings, &before, sizeof before);
        }
        assert_sound(bindings, device);
    }
    Report report = {0};
    Settings loaded = {0};
    assert_true(settings_save(&settings, PATH, &report));
    assert_int_equal(settings_load(&loaded, PATH, &report), SAVE_LOADED);
    assert_memory_equal(&loaded.bindings, bindings, sizeof *bindings);
}

static Bindings rebind_at_random(Bindings bindings, Random *random, int changes)
{
    for (int i = 0; i < changes; i++) {
        const int button = random_below(random, BUTTON_COUNT);
        const int slot = random_below(random, BINDING_SLOTS);
        if (random_below(random, 3) == 0) {
            bindings_clear(&bindings, DEVICE_PAD, button, slot);
        } else {
            bindings_assign(&bindings, DEVICE_PAD, button, slot,
                            random_below(random, PAD_CONTROL_END));
        }
    }
    return bindings;
}

TEST(merged_bindings_are_sound_and_hold_all_that_we_bound)
{
    Random random = {.seed = 2};
    for (int i = 0; i < 5000; i++) {
        const Bindings base = rebind_at_random(bindings_default(), &random, 10);
        const Bindings ours = rebind_at_random(base, &random, i % 8);
        const Bindings theirs = rebind_at_random(base, &random, i % 11);
        const Bindings merged = bindings_merge(&base, &ours, &theirs);
        assert_sound(&merged, DEVICE_PAD);
        for (Control control = PAD_A; control < PAD_CONTROL_END; control++) {
            const int button = bindings_find(&ours, DEVICE_PAD, control);
            if (button != bindings_find(&base, DEVICE_PAD, control)) {
                assert_int_equal(bindings_find(&merged, DEVICE_PAD, control), button);
            }
        }
        const Bindings only_ours = bindings_merge(&base, &ours, &base);
        const Bindings only_theirs = bindings_merge(&base, &base, &theirs);
        assert_memory_equal(&only_ours, &ours, sizeof ours);
        assert_memory_equal(&only_theirs, &theirs, sizeof theirs);
    }
}

TEST(every_option_survives_its_file)
{
    Report report = {0};
    Settings saved = {.music_volume = 0, .effects_volume = 35, .resolution = 70, .game_speed = 60};
    saved.aim_toggle = saved.fullscreen = saved.invincible = true;
    saved.bindings = bindings_default();
    Settings loaded = settings_default();
    assert_true(settings_save(&saved, PATH, &report));
    assert_int_equal(settings_load(&loaded, PATH, &report), SAVE_LOADED);
    assert_int_equal(report.problems.count, 0);
    assert_true(loaded.music_volume == 0 && loaded.effects_volume == 35 && loaded.game_speed == 60);
    assert_true(loaded.aim_toggle && loaded.fullscreen && loaded.invincible);
    assert_false(loaded.shake || loaded.flashes || loaded.ghost || loaded.timer);
    assert_true(loaded.resolution == 70 && !loaded.auto_resolution);
}

TEST(typed_settings_take_defaults_for_the_rest)
{
    Report report = {0};
    Settings settings = {0};
    scratch_write(PATH,
                  "\xef\xbb\xbf{\r\n\"Shake\": false, \"Keyboard\": {\"JUMP\": [\"W\"]}}\r\n");
    assert_int_equal(settings_load(&settings, PATH, &report), SAVE_LOADED);
    assert_true(!settings.shake && settings.flashes && settings.game_speed == 100);
    assert_int_equal(bindings_buttons(&settings.bindings, DEVICE_KEYBOARD, SDL_SCANCODE_W),
                     BUTTON_JUMP);
    assert_sound(&settings.bindings, DEVICE_KEYBOARD);
    assert_sound(&settings.bindings, DEVICE_PAD);
}

TEST(bad_settings_are_named_and_change_nothing)
{
    const char *const cases[][2] = {
        {"{\"shake\": false, \"game_speed\": 0}", "game_speed must be from 50 to 100"},
        {"{\"shake\": 0}", "shake must be true or false"},
        {"{\"keyboard\": {\"jump\": []}}", "jump must have from 1 to 3"},
        {"{\"keyboard\": {\"jump\": [\"escape\"]}}", "no control called \"escape\""},
        {"{\"pad\": {\"jump\": [\"y\"], \"dash\": [\"Y\"]}}", "already bound to jump"},
        {"{\"keyboard\": {\"jump\": [\"r\"]}}", "retry is left with no control"},
        {"[]", "must be an object"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Report report = {0};
        Settings settings = settings_default();
        scratch_write(PATH, cases[i][0]);
        assert_int_equal(settings_load(&settings, PATH, &report), SAVE_DAMAGED);
        assert_reports(&report, cases[i][1]);
        assert_true(settings.shake);
        report_destroy(&report);
    }
}

TEST(an_assisted_time_never_replaces_an_unassisted_one)
{
    Progress progress = {0};
    assert_true(
        progress_finish(&progress, "a", (Finish){{500, true, .course = FIRST_COURSE}, false}));
    assert_true(
        progress_finish(&progress, "a", (Finish){{400, true, .course = FIRST_COURSE}, false}));
    assert_true(
        progress_finish(&progress, "a", (Finish){{900, false, .course = FIRST_COURSE}, false}));
    assert_false(
        progress_finish(&progress, "a", (Finish){{100, true, .course = FIRST_COURSE}, true}));
    assert_false(
        progress_finish(&progress, "a", (Finish){{900, false, .course = FIRST_COURSE}, false}));
    const RoomRecord record = progress_room(&progress, "a", FIRST_COURSE);
    assert_true(record.done && record.best.ticks == 900 && !record.best.assisted && record.ember);
    assert_false(progress_room(&progress, "b", FIRST_COURSE).done);
    progress_destroy(&progress);
}

static Try least_after(Progress *progress, Time time)
{
    progress_finish(progress, "a", (Finish){time, false});
    assert_true(progress_save(progress, PATH, &(Report){0}));
    progress_destroy(progress);
    assert_int_equal(progress_load(progress, PATH, &(Report){0}), SAVE_LOADED);
    return progress_room(progress, "a", time.course).best.least;
}

TEST(a_record_has_the_least_of_all_tries_on_its_course_and_prefers_those_with_no_assist)
{
    const Course course = {1, 7};
    Progress progress = {0};
    Try least = least_after(&progress, (Time){100, true, course, {50, 0}});
    assert_true(least.ticks == 50 && least.shots == 0);
    // A time from version 1 stays the best, and has no try to be better with.
    progress_finish(&progress, "a", (Finish){{450, .course.rules = 1}, false});
    least = least_after(&progress, (Time){500, false, course, {400, 9}});
    assert_true(least.ticks == 400 && least.shots == 9);
    least = least_after(&progress, (Time){900, false, course, {800, 2}});
    assert_true(least.ticks == 400 && least.shots == 2);
    least = least_after(&progress, (Time){90, true, course, {90, 1}});
    assert_true(least.ticks == 400 && least.shots == 2);
    assert_int_equal(progress_room(&progress, "a", course).best.ticks, 450);
    least = least_after(&progress, (Time){700, false, {2, 8}, {700, 5}});
    assert_true(least.ticks == 700 && least.shots == 5);
    progress_destroy(&progress);
}

TEST(progress_survives_its_file_and_no_part_of_the_file_passes_for_it)
{
    const char *const room = "caf\xc3\xa9 \"%s\".json";
    Report report = {0};
    Progress progress = {0};
    progress_finish(&progress, room, (Finish){{77, true, .course = FIRST_COURSE}, true});
    progress_add_deaths(&progress, room, 2);
    progress_add_deaths(&progress, room, 3);
    progress_set_last_room(&progress, room);
    assert_true(progress_save(&progress, PATH, &report));
    progress_destroy(&progress);

    assert_int_equal(progress_load(&progress, PATH, &report), SAVE_LOADED);
    const RoomRecord record = progress_room(&progress, room, FIRST_COURSE);
    assert_true(record.done && record.best.ticks == 77 && record.best.assisted && record.ember);
    assert_int_equal(record.deaths, 5);
    assert_string_equal(progress.last_room, room);
    progress_destroy(&progress);

    char *text = scratch_read(PATH);
    for (int size = (int)strlen(text) - 2; size >= 0; size--) {
        text[size] = '\0';
        scratch_write(PATH, text);
        assert_int_equal(progress_load(&progress, PATH, &report), SAVE_DAMAGED);
        assert_int_equal(progress.rooms.count, 0);
        report_destroy(&report);
    }
    free(text);
}

static void assert_shows(GhostSample pose, const Player *player, bool is_alive)
{
    assert_int_equal(pose.visible, is_alive);
    assert_near(pose.position.x, player->body.position.x, 0.5 / GHOST_STEPS_PER_TILE);
    assert_near(pose.position.y, player->body.position.y, 0.5 / GHOST_STEPS_PER_TILE);
    assert_true(!is_alive || pose.state == player->state);
    assert_int_equal(pose.facing, player->facing);
}

static Game *play_tick(Game *game, Random *random)
{
    const Buttons moves = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP | BUTTON_DASH;
    const Buttons held = game->tick % 20 ? game->held : (Buttons)random_bits(random) & moves;
    game_step(game, (Input){.held = held});
    return game;
}

TEST(a_full_room_drops_its_oldest_time_but_never_one_from_version_1)
{
    Progress progress = {0};
    // The hash 0 is that of a time from version 1, which fits any layout under rules 1.
    progress_finish(&progress, "a", (Finish){.time = {.ticks = 500, .course = {1, 0}}});
    for (Hash hash = 1; hash <= PROGRESS_MAX_TIMES; hash++) {
        progress_finish(&progress, "a", (Finish){.time = {.ticks = 100, .course = {2, hash}}});
    }
    assert_int_equal(progress.rooms.items[0].times.count, PROGRESS_MAX_TIMES);
    assert_true(progress_room(&progress, "a", (Course){2, 1}).is_other_course);
    assert_false(progress_room(&progress, "a", (Course){2, 2}).is_other_course);
    assert_int_equal(progress_room(&progress, "a", (Course){1, 7}).best.ticks, 500);
    progress_destroy(&progress);
}

TEST(a_saved_ghost_shows_the_run_up_to_its_limit)
{
    const char *const *rows = ROWS("#..........#", "#..........#", "#^...@.....#", "############");
    Game *game = scene_begin(rows);
    Random random = {.seed = 2};
    Ghost ghost = ghost_begin();
    while (game->tick < GHOST_MAX_TICKS + 10) {
        play_tick(game, &random);
        const int allocations = allocations_so_far();
        ghost_record(&ghost, game, game->tick);
        assert_int_equal(allocations_so_far(), allocations);
    }
    assert_true(game->deaths > 0);
    scene_end(game);

    Report report = {0};
    Ghost loaded = {0};
    assert_true(ghost_save(&ghost, PATH, &report));
    assert_int_equal(ghost_load(&loaded, PATH, &report), SAVE_LOADED);
    game = scene_begin(rows);
    random.drawn = 0;
    while (game->tick < GHOST_MAX_TICKS) {
        play_tick(game, &random);
        assert_shows(ghost_pose(&loaded, game->tick), &game->player, game->dead_ticks == 0);
    }
    assert_false(ghost_pose(&loaded, GHOST_MAX_TICKS + 1).visible);
    scene_end(game);

    game = scene_begin(rows);
    ghost_record(&ghost, play_tick(game, &random), 1);
    assert_int_equal(ghost.poses.count, 1);
    assert_shows(ghost_pose(&ghost, 1), &game->player, true);
    scene_end(game);
    ghost_destroy(&loaded);
    ghost_destroy(&ghost);
}

TEST(a_ghost_outlives_its_states_but_not_damage)
{
    Report report = {0};
    Ghost ghost = {0};
    scratch_write(PATH, "{\"spans\": [{\"state\": \"swim\", \"moves\": [64, 128, -32, 0]}]}");
    assert_int_equal(ghost_load(&ghost, PATH, &report), SAVE_LOADED);
    scratch_write(PATH, "{\"spans\": [{\"state\": \"idle\", \"moves\": [64, 128, -32]}]}");
    assert_int_equal(ghost_load(&ghost, PATH, &report), SAVE_DAMAGED);
    assert_reports(&report, "in pairs");
    const GhostSample pose = ghost_pose(&ghost, 2);
    assert_true(pose.visible && pose.state == PLAYER_AIR && pose.state_ticks == 1);
    assert_true(pose.position.x == 0.5 && pose.position.y == 2);
    report_destroy(&report);
    ghost_destroy(&ghost);
}

TEST(progress_holds_no_more_rooms_than_its_limit)
{
    for (int extra = 0; extra <= 1; extra++) {
        TextBuffer text = {0};
        text_append(&text, "{\"rooms\": {\"0\": {}");
        for (int i = 1; i < PROGRESS_MAX_ROOMS + extra; i++) {
            text_append(&text, ", \"%d\": {}", i);
        }
        text_append(&text, "}}");
        scratch_write("many.json", text.items);
        Progress progress = {0};
        Report report = {0};
        assert_int_equal(progress_load(&progress, "many.json", &report),
                         extra ? SAVE_DAMAGED : SAVE_LOADED);
        assert_int_equal(progress.rooms.count, extra ? 0 : PROGRESS_MAX_ROOMS);
        progress_destroy(&progress);
        report_destroy(&report);
        free(text.items);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_holds_no_more_rooms_than_its_limit),
        cmocka_unit_test(key_names_stand_for_the_right_positions),
        cmocka_unit_test(no_rebinding_leaves_a_button_unbound_or_a_control_shared),
        cmocka_unit_test(merged_bindings_are_sound_and_hold_all_that_we_bound),
        cmocka_unit_test(every_option_survives_its_file),
        cmocka_unit_test(typed_settings_take_defaults_for_the_rest),
        cmocka_unit_test(bad_settings_are_named_and_change_nothing),
        cmocka_unit_test(an_assisted_time_never_replaces_an_unassisted_one),
        cmocka_unit_test(
            a_record_has_the_least_of_all_tries_on_its_course_and_prefers_those_with_no_assist),
        cmocka_unit_test(progress_survives_its_file_and_no_part_of_the_file_passes_for_it),
        cmocka_unit_test(a_full_room_drops_its_oldest_time_but_never_one_from_version_1),
        cmocka_unit_test(a_saved_ghost_shows_the_run_up_to_its_limit),
        cmocka_unit_test(a_ghost_outlives_its_states_but_not_damage),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
