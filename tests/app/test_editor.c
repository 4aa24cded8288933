// The editor in an offscreen window, worked only through events put in SDL's own queue.
#include <stdlib.h>

#include "editor/chrome.h"
#include "editor/model/commands.h"
#include "render/palette.h"
#include "support/editing.h"
#include "support/scratch.h"
#include "support/test.h"

static void close_window(App *app)
{
    driver_push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    driver_push((SDL_Event){.type = SDL_QUIT});
    editing_show(app);
}

TEST(the_mouse_works_each_tool_and_each_stroke_is_one_step_to_undo)
{
    App *app = editing_open_room();
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){2, 0}, (Cell){8, 0});
    editing_drag(app, SDL_BUTTON_RIGHT, (Cell){4, 0}, (Cell){5, 0});
    editing_expect_row(app, 0, "..##..###...");
    TAP(app, SDLK_r);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){6, 3}, (Cell){5, 3});
    TAP(app, SDLK_s);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){4, 3}, (Cell){4, 3});
    editing_expect_row(app, 3, ".@..J##...G.");
    editing_click_palette(app, TILE_BRITTLE);
    TAP(app, SDLK_f);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){7, 0}, (Cell){7, 0});
    TAP(app, SDLK_i);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){4, 3}, (Cell){4, 3});
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){0, 0}, (Cell){0, 0});
    editing_expect_row(app, 0, "J.##..%%%...");
    TAP_WITH(app, KMOD_LCTRL, SDLK_z, SDLK_z, SDLK_z, SDLK_z, SDLK_z, SDLK_z);
    assert_false(history_is_unsaved(app->editor->document));
    TAP_WITH(app, KMOD_LCTRL, SDLK_y, SDLK_s);
    editing_expect_in_file("room.json", "\"..#######...\"");
    driver_close(app);
}

TEST(the_keyboard_alone_paints_resizes_and_sets_up_entities)
{
    App *app = editing_open_room();
    TAP(app, SDLK_UP, SDLK_UP, SDLK_r);
    editing_push_key(SDLK_SPACE, KMOD_NONE, SDL_PRESSED);
    TAP(app, SDLK_RIGHT, SDLK_RIGHT);
    editing_push_key(SDLK_SPACE, KMOD_NONE, SDL_RELEASED);
    TAP(app, SDLK_TAB, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT, SDLK_TAB);
    editing_expect_row(app, 1, "..###........");
    TAP(app, SDLK_DOWN, SDLK_q, SDLK_q, SDLK_SPACE);
    editing_enter(app, "Caf\xc3\xa9 %s");
    TAP(app, SDLK_TAB, SDLK_DOWN);
    editing_enter(app, "1000");
    assert_contains(app->notice.text, "from 1 to 64");
    editing_enter(app, "2,5");
    assert_contains(app->notice.text, "not a number");
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    editing_expect_in_file("room.json", "\"x\": 4, \"y\": 2");
    editing_expect_in_file("room.json", "Caf\xc3\xa9 %s\"");
    editing_expect_in_file("room.json", "\"radius\": 64");
    assert_int_equal(SDL_SetClipboardText("Pasted\nand not this line"), 0);
    TAP(app, SDLK_TAB, SDLK_UP);
    TAP_WITH(app, KMOD_LCTRL, SDLK_a, SDLK_v, SDLK_s);
    editing_expect_in_file("room.json", "\"Pasted\"");
    TAP(app, SDLK_DELETE);
    assert_int_equal(app->editor->preview->entities.count, 0);
    driver_close(app);
}

TEST(the_palette_ends_above_the_commands)
{
    const Layout layout = layout_of((Size){WINDOW_WIDTH, WINDOW_HEIGHT});
    const int last_row = (TILE_KIND_COUNT + ENTITY_TYPE_COUNT - 1) / palette_columns();
    assert_true(layout_row(layout.palette, last_row).max.y < layout.commands.min.y);
}

TEST(a_sentry_dragged_into_rock_is_a_problem_that_saving_asks_about)
{
    App *app = editing_open_room();
    editing_click_palette(app, TILE_KIND_COUNT);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){5, 1}, (Cell){6, 4});
    assert_contains(app->editor->problems[0].message, "inside rock");
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    assert_ptr_equal(app_top(app), &QUESTION_SCREEN);
    TAP(app, SDLK_RETURN);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){6, 4}, (Cell){6, 1});
    assert_int_equal(app->editor->problem_count, 0);
    TAP(app, SDLK_TAB, SDLK_LEFT, SDLK_TAB);
    assert_near(app->editor->preview->entities.items[0].sentry.aim, 175, 1e-9);
    TAP_WITH(app, KMOD_LCTRL, SDLK_z, SDLK_z, SDLK_z);
    assert_int_equal(app->editor->tools.selected, EDIT_NO_ENTITY);
    driver_close(app);
}

TEST(a_play_test_starts_at_the_cursor_and_the_solver_draws_a_route)
{
    App *app = editing_open_room();
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){5, 3}, (Cell){5, 3});
    const SDL_Keycode ways_back[] = {SDLK_F5, SDLK_ESCAPE};
    for (int i = 0; i < COUNT_OF(ways_back); i++) {
        TAP(app, SDLK_RIGHT, SDLK_F5);
        assert_ptr_equal(app_top(app), &PLAYTEST_SCREEN);
        assert_near(app->stage.run.game->player.body.position.x, 6.5 + i, 1e-9);
        TAP(app, ways_back[i]);
        assert_ptr_equal(app_top(app), &EDITOR_SCREEN);
    }
    editing_expect_row(app, 3, ".@...#....G.");
    TAP(app, SDLK_F6);
    while (app->editor->search.is_running) {
        SDL_Delay(1);
        loop_update(app, 0);
    }
    editing_show(app);
    const TracedRoute *route = &app->editor->search.route;
    assert_true(search_has_won(&app->editor->search));
    assert_near(route->points.items[0].x, 1.5, 1e-9);
    assert_near(route->points.items[route->points.count - 1].x, 10.5, 1);

    editing_drag(app, SDL_BUTTON_LEFT, (Cell){8, 0}, (Cell){8, 3});
    assert_true(app->editor->search.is_stale);
    TAP(app, SDLK_F6, SDLK_UP); // There is no way now, so only an edit or the exit ends this one.
    assert_true(app->editor->search.is_running);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    driver_close(app);
}

TEST(the_route_is_watched_as_play_under_the_maps_own_rules)
{
    App *app = editing_open_room();
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){5, 3}, (Cell){5, 2});
    TAP(app, SDLK_F7);
    while (app->editor->search.is_running) {
        SDL_Delay(1);
        loop_update(app, 0);
    }
    assert_ptr_equal(app_top(app), &PLAYTEST_SCREEN);
    driver_pass_frames(app, app->editor->watched.replay.tick_count + 30);
    assert_true(app->stage.run.game->won);
    editing_show(app);
    TAP(app, SDLK_ESCAPE, SDLK_F7);
    assert_true(app_top(app) == &PLAYTEST_SCREEN && !app->editor->search.is_running);
    assert_int_equal(replay_edition(app->stage.setup.watched)->number, EDITION_NEWEST);

    TAP(app, SDLK_F7);
    editing_drag(app, SDL_BUTTON_LEFT, (Cell){8, 0}, (Cell){8, 3});
    TAP(app, SDLK_F7); // The old route will not do, and there is no new one.
    assert_true(app_top(app) == &EDITOR_SCREEN && app->editor->search.is_running);
    driver_close(app);
}

TEST(typing_into_a_new_hint_runs_no_shortcut_and_has_a_caret)
{
    App *app = editing_open_room();
    editing_click_palette(app, TILE_KIND_COUNT + ENTITY_TYPE_COUNT - 1);
    editing_button(app, vec2(5.5, 1.5), SDL_BUTTON_LEFT, SDL_PRESSED);
    editing_type(app, "Fe");
    editing_button(app, vec2(5.5, 1.5), SDL_BUTTON_LEFT, SDL_RELEASED);
    editing_type(app, "ar br\xc3\xbc"
                      "ms");
    TAP(app, SDLK_LEFT, SDLK_LEFT, SDLK_BACKSPACE);
    editing_type(app, "oo");
    TAP(app, SDLK_HOME, SDLK_DELETE);
    editing_type(app, "H");
    TAP(app, SDLK_END, SDLK_PAGEDOWN, SDLK_RETURN);
    const Level *level = &app->editor->document->level;
    assert_string_equal(level->entities.items[0].text, "Hear brooms");
    editing_expect_row(app, 1, "............");

    TAP(app, SDLK_TAB, SDLK_LEFT);
    editing_enter(app, "x");
    assert_string_equal(level->entities.items[0].text, "Hear broomxs");
    const Box well = panel_well(app->editor, editing_layout(app).settings, 0);
    editing_click(app, vec2(well.min.x + 0.1, box_centre(well).y));
    editing_enter(app, ">");
    assert_string_equal(level->entities.items[0].text, ">Hear broomxs");
    TAP_WITH(app, KMOD_LCTRL, SDLK_z);
    assert_string_equal(level->entities.items[0].text, "Hear broomxs");
    driver_close(app);
}

TEST(no_sky_shows_above_the_map)
{
    App *app = driver_open();
    scratch_write("hill.json",
                  "{\"tiles\": [\"..\", \"..\", \"..\", \"..\", \"..\", \"..\", \"@G\"]}");
    editing_open(app, "hill.json");
    editing_show(app);
    const View view = app->editor->viewport.view;
    uint8_t *rgb = memory_alloc((size_t)view.size.width * (size_t)view.size.height, 3);
    renderer_read_pixels(app->display.renderer, rgb);
    const Vec2 above = view_to_pixels(&view, vec2(0.5, -0.5));
    const uint8_t *pixel = rgb + 3 * ((size_t)above.y * (size_t)view.size.width + (size_t)above.x);
    assert_int_equal(pixel[0] << 16 | pixel[1] << 8 | pixel[2], PALETTE_ROCK);
    free(rgb);
    driver_close(app);
}

TEST(closing_the_window_asks_first_even_in_a_play_test)
{
    App *app = editing_open_room();
    TAP(app, SDLK_UP, SDLK_SPACE, SDLK_F5);
    close_window(app);
    assert_ptr_equal(app_top(app), &QUESTION_SCREEN);
    TAP(app, SDLK_ESCAPE);
    assert_false(app->quits);
    close_window(app);
    TAP(app, SDLK_DOWN, SDLK_RETURN);
    assert_true(app->quits);
    driver_close(app);
    editing_expect_in_file("room.json", EDITING_ROOM);
    assert_false(system_file_exists("room.json.unsaved"));
}

TEST(a_signal_leaves_the_work_in_a_file_of_its_own)
{
    scratch_write("room.json.unsaved", "earlier");
    App *app = editing_open_room();
    assert_contains(app->notice.text, "room.json.unsaved");
    TAP(app, SDLK_UP, SDLK_SPACE, SDLK_F5);
    driver_push((SDL_Event){.type = SDL_QUIT});
    editing_show(app);
    assert_true(app->quits);
    driver_close(app);
    editing_expect_in_file("room.json", EDITING_ROOM);
    editing_expect_in_file("room.json.unsaved", "earlier");
    editing_expect_in_file("room.json.unsaved-2", "\".#..........\"");
}

TEST(saving_over_a_change_from_elsewhere_asks_first)
{
    static const char THEIRS[] = "{\"tiles\": [\"@G\"]}";
    App *app = editing_open_room();
    TAP(app, SDLK_UP, SDLK_SPACE);
    scratch_write("room.json", THEIRS);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_RETURN);
    editing_expect_in_file("room.json", THEIRS);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_DOWN, SDLK_RETURN);
    editing_expect_in_file("room.json", "\".#..........\"");
    scratch_write("room.json", THEIRS);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN);
    editing_expect_row(app, 0, "@G");
    driver_close(app);
}

TEST(the_game_waits_under_the_editor_and_then_takes_the_save)
{
    App *app = driver_open();
    Report report = {0};
    Level level;
    LiveMap map;
    scratch_write("room.json", EDITING_ROOM);
    assert_true(live_map_open(&map, &level, "room.json", (MapOptions){0}, &report));
    play_begin(app, (StageSetup){.level = &level, .source = &map});
    TAP(app, SDLK_F2, SDLK_UP, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_F5);
    TAP(app, SDLK_F5);
    assert_int_equal(*level_tile(&level, (Cell){1, 1}), TILE_OPEN);
    TAP(app, SDLK_F2);
    assert_ptr_equal(app_top(app), &PLAY_SCREEN);
    assert_null(app->editor);
    assert_int_equal(terrain_tile(&app->stage.run.game->terrain, (Cell){1, 1}), TILE_ROCK);
    driver_close(app);
    live_map_close(&map);
    level_destroy(&level);
}

TEST(a_room_that_cannot_be_written_goes_on_as_a_copy_and_sets_no_time)
{
    App *app = driver_open();
    Report report = {0};
    assert_true(title_open(app, &report));
    Room *room = app->campaign.rooms.items;
    live_map_close(room->source);
    level_destroy(&room->level);
    scratch_make_folder("shipped");
    scratch_make_folder("fanlight/maps");
    scratch_write("fanlight/maps/room.json", "earlier");
    scratch_write("shipped/room.json", EDITING_ROOM);
    assert_true(
        live_map_open(room->source, &room->level, "shipped/room.json", (MapOptions){0}, &report));
    play_room(app, room);
    TAP(app, SDLK_F2, SDLK_UP, SDLK_UP, SDLK_SPACE);
    assert_int_equal(rename("shipped", "away"), 0); // Unlike permissions, this also stops root.
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    assert_contains(app->notice.text, "fanlight/maps/room-2.json");
    TAP(app, SDLK_RIGHT, SDLK_SPACE, SDLK_F2, SDLK_RETURN);
    editing_expect_in_file("fanlight/maps/room.json", "earlier");
    editing_expect_in_file("fanlight/maps/room-2.json", "\".##.........\"");
    assert_int_equal(terrain_tile(&app->stage.run.game->terrain, (Cell){2, 1}), TILE_ROCK);

    play_restart(app);
    editing_push_key(SDLK_RIGHT, KMOD_NONE, SDL_PRESSED);
    driver_pass_frames(app, 90);
    assert_true(app->stage.run.game->won);
    assert_int_equal(campaign_room_record(&app->campaign, room).best.ticks, 0);
    driver_close(app);
}

TEST(over_a_menu_the_editor_has_the_stage_to_itself_and_then_goes_back)
{
    App *app = driver_open();
    assert_true(title_open(app, &(Report){0}));
    scratch_make_folder("pack");
    scratch_write("pack/01-room.json", "damaged");
    Pack pack;
    assert_true(pack_open(&pack, "pack", &(Report){0}));
    editor_open_room(app, &pack, 0);
    pack_destroy(&pack);
    assert_contains(app->notice.text, "cannot open");
    editor_open_new(app, "pack");
    TAP(app, SDLK_F5);
    driver_pass_frames(app, 10);
    assert_int_equal(app->stage.run.game->tick, 10);
    assert_false(lantern_is_aiming(&app->stage.run.game->lantern));
    TAP(app, SDLK_F5, SDLK_UP, SDLK_SPACE, SDLK_F2, SDLK_RETURN);
    assert_ptr_equal(app_top(app), &TITLE_SCREEN);
    editing_expect_in_file("pack/02-room.json", "tiles");
    driver_close(app);
}

static App *edit_in_a_vanished_folder(void)
{
    App *app = driver_open();
    Report report = {0};
    scratch_make_folder("here");
    editor_open(app, document_open("here/new.json", NULL, &report));
    scratch_remove("here");
    return app;
}

TEST(a_copy_that_is_saved_on_quitting_is_named_on_standard_error)
{
    App *app = edit_in_a_vanished_folder();
    TAP(app, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_q);

    const Diversion messages = scratch_divert(stderr, "messages.txt", "wb");
    TAP(app, SDLK_RETURN);
    scratch_restore(messages);

    assert_true(app->quits && system_file_exists("fanlight/maps/new.json"));
    editing_expect_in_file("messages.txt", "here/new.json: error: cannot write the file");
    editing_expect_in_file("messages.txt", "fanlight/maps/new.json");
    driver_close(app);
}

TEST(with_nowhere_to_save_the_work_stays_and_the_user_is_told)
{
    App *app = edit_in_a_vanished_folder();
    scratch_write("fanlight/maps", "no folder");
    TAP(app, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_q);
    TAP(app, SDLK_RETURN);
    assert_contains(app->notice.text, "Not saved");
    assert_true(!app->quits && history_is_unsaved(app->editor->document));
    driver_close(app);

    app = driver_open();
    Report report = {0};
    editor_open(app, document_open("new.json", NULL, &report));
    assert_contains(app->notice.text, "fanlight/new.json.unsaved");
    driver_close(app);
}

static void expect_names_to_fit(const Ui *ui, const Field *fields, int count)
{
    const Box box = layout_setting(layout_of(ui->canvas->view.size).settings).name;
    for (int i = 0; i < count; i++) {
        if (ui_text_width(ui, TEXT_SMALL, fields[i].name) > box.max.x - box.min.x) {
            fail_msg("%s is cut short at a height of %d", fields[i].name,
                     ui->canvas->view.size.height);
        }
    }
}

TEST(a_wide_window_shows_every_name_whole)
{
    static const Size SIZES[] = {{1280, 720}, {1280, 800}, {1920, 1080}};
    App *app = driver_open();
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        assert_true(ui_begin(app->ui, SIZES[i], &(Report){0}));
        expect_names_to_fit(app->ui, TUNING_FIELDS, TUNING_FIELD_COUNT);
        for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
            expect_names_to_fit(app->ui, ENTITY_TYPES[type]->fields,
                                ENTITY_TYPES[type]->field_count);
        }
        ui_end(app->ui);
    }
    driver_close(app);
}

int main(void)
{
    return RUN_TESTS(IN_SCRATCH(the_mouse_works_each_tool_and_each_stroke_is_one_step_to_undo),
                     IN_SCRATCH(the_keyboard_alone_paints_resizes_and_sets_up_entities),
                     cmocka_unit_test(the_palette_ends_above_the_commands),
                     IN_SCRATCH(a_wide_window_shows_every_name_whole),
                     IN_SCRATCH(a_sentry_dragged_into_rock_is_a_problem_that_saving_asks_about),
                     IN_SCRATCH(a_play_test_starts_at_the_cursor_and_the_solver_draws_a_route),
                     IN_SCRATCH(the_route_is_watched_as_play_under_the_maps_own_rules),
                     IN_SCRATCH(typing_into_a_new_hint_runs_no_shortcut_and_has_a_caret),
                     IN_SCRATCH(no_sky_shows_above_the_map),
                     IN_SCRATCH(closing_the_window_asks_first_even_in_a_play_test),
                     IN_SCRATCH(a_signal_leaves_the_work_in_a_file_of_its_own),
                     IN_SCRATCH(saving_over_a_change_from_elsewhere_asks_first),
                     IN_SCRATCH(the_game_waits_under_the_editor_and_then_takes_the_save),
                     IN_SCRATCH(a_room_that_cannot_be_written_goes_on_as_a_copy_and_sets_no_time),
                     IN_SCRATCH(over_a_menu_the_editor_has_the_stage_to_itself_and_then_goes_back),
                     IN_SCRATCH(a_copy_that_is_saved_on_quitting_is_named_on_standard_error),
                     IN_SCRATCH(with_nowhere_to_save_the_work_stays_and_the_user_is_told));
}
