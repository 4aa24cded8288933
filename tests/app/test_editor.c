// The editor in an offscreen window, worked only through events put in SDL's own queue.
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/editor/layout.h"
#include "app/editor/palette.h"
#include "app/editor/state.h"
#include "editor/history.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/test.h"

#define TAP(app, ...) tap_all(app, KMOD_NONE, (const SDL_Keycode[]){__VA_ARGS__, SDLK_UNKNOWN})
#define TAP_WITH(app, mod, ...) tap_all(app, mod, (const SDL_Keycode[]){__VA_ARGS__, SDLK_UNKNOWN})

static const char PATH[] = "room.json";
static const char ROOM[] = "{\"tiles\": [\n"
                           "\"............\",\n"
                           "\"............\",\n"
                           "\"............\",\n"
                           "\".@........G.\",\n"
                           "\"############\"]}\n";

static void push_key(SDL_Keycode key, Uint16 mod, Uint8 state)
{
    driver_push_key(SDL_GetScancodeFromKey(key), mod, state);
}

/// Lets one frame pass, and draws it.
static void show(App *app)
{
    Report report = {0};
    loop_update(app, 0);
    assert_true(loop_draw(app, &report));
}

static void tap_all(App *app, Uint16 mod, const SDL_Keycode *keys)
{
    for (; *keys != SDLK_UNKNOWN; keys++) {
        push_key(*keys, mod, SDL_PRESSED);
        push_key(*keys, mod, SDL_RELEASED);
    }
    show(app);
}

static void type(App *app, const char *text)
{
    SDL_Event event = {.text.type = SDL_TEXTINPUT};
    snprintf(event.text.text, sizeof event.text.text, "%s", text);
    driver_push(event);
    TAP(app, SDLK_RETURN);
}

static void drag(App *app, Uint8 button, Cell from, Cell to)
{
    const View *view = &app->editor->viewport.view;
    driver_push_button(app, view_to_pixels(view, cell_centre(from)), button, SDL_PRESSED);
    driver_push_button(app, view_to_pixels(view, cell_centre(to)), button, SDL_RELEASED);
    show(app);
}

static void click_palette(App *app, int item)
{
    const View page = ui_view(window_size(&app->display.window));
    const int columns = palette_columns();
    const Box row = layout_row(layout_of(page.size).palette, item / columns);
    const Vec2 point = {real_lerp(row.min.x, row.max.x, (item % columns + 0.5) / columns),
                        box_centre(row).y};
    driver_push_button(app, view_to_pixels(&page, point), SDL_BUTTON_LEFT, SDL_PRESSED);
    driver_push_button(app, view_to_pixels(&page, point), SDL_BUTTON_LEFT, SDL_RELEASED);
}

static void close_window(App *app)
{
    driver_push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_CLOSE}});
    driver_push((SDL_Event){.type = SDL_QUIT});
    show(app);
}

static App *edit_room(void)
{
    App *app = driver_open();
    Report report = {0};
    scratch_write(PATH, ROOM);
    editor_open(app, document_open(PATH, NULL, &report));
    show(app);
    return app;
}

static void expect_in_file(const char *path, const char *part)
{
    char *text = scratch_read(path);
    assert_contains(text, part);
    free(text);
}

/// The picture, which follows the edits tile by tile, must equal one built afresh.
static void expect_row(const App *app, int y, const char *glyphs)
{
    const Level *level = &app->editor->document->level;
    const Terrain *shown = &app->editor->preview->terrain;
    assert_int_equal(level->width, strlen(glyphs));
    for (int x = 0; x < level->width; x++) {
        assert_int_equal(TILES[*level_tile(level, (Cell){x, y})].glyph, glyphs[x]);
        assert_int_equal(TILES[terrain_tile(shown, (Cell){x, y})].glyph, glyphs[x]);
    }
    Terrain fresh = tile_terrain(level->tiles, level->width, level->height);
    assert_int_equal(shown->solid_edges.edge_count, fresh.solid_edges.edge_count);
    assert_int_equal(terrain_area_count(shown), terrain_area_count(&fresh));
    terrain_destroy(&fresh);
}

TEST(the_mouse_works_each_tool_and_each_stroke_is_one_step_to_undo)
{
    App *app = edit_room();
    drag(app, SDL_BUTTON_LEFT, (Cell){2, 0}, (Cell){8, 0});
    drag(app, SDL_BUTTON_RIGHT, (Cell){4, 0}, (Cell){5, 0});
    expect_row(app, 0, "..##..###...");
    TAP(app, SDLK_r);
    drag(app, SDL_BUTTON_LEFT, (Cell){6, 3}, (Cell){5, 3});
    TAP(app, SDLK_s);
    drag(app, SDL_BUTTON_LEFT, (Cell){4, 3}, (Cell){4, 3});
    expect_row(app, 3, ".@..J##...G.");
    click_palette(app, TILE_BRITTLE);
    TAP(app, SDLK_f);
    drag(app, SDL_BUTTON_LEFT, (Cell){7, 0}, (Cell){7, 0});
    TAP(app, SDLK_i);
    drag(app, SDL_BUTTON_LEFT, (Cell){4, 3}, (Cell){4, 3});
    drag(app, SDL_BUTTON_LEFT, (Cell){0, 0}, (Cell){0, 0});
    expect_row(app, 0, "J.##..%%%...");
    TAP_WITH(app, KMOD_LCTRL, SDLK_z, SDLK_z, SDLK_z, SDLK_z, SDLK_z, SDLK_z);
    assert_false(history_is_unsaved(app->editor->document));
    TAP_WITH(app, KMOD_LCTRL, SDLK_y, SDLK_s);
    expect_in_file(PATH, "\"..#######...\"");
    driver_close(app);
}

TEST(the_keyboard_alone_paints_resizes_and_sets_up_entities)
{
    App *app = edit_room();
    TAP(app, SDLK_UP, SDLK_UP, SDLK_r);
    push_key(SDLK_SPACE, KMOD_NONE, SDL_PRESSED);
    TAP(app, SDLK_RIGHT, SDLK_RIGHT);
    push_key(SDLK_SPACE, KMOD_NONE, SDL_RELEASED);
    TAP(app, SDLK_TAB, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_DOWN, SDLK_RIGHT, SDLK_TAB);
    expect_row(app, 1, "..###........");
    TAP(app, SDLK_DOWN, SDLK_q, SDLK_q, SDLK_SPACE, SDLK_TAB);
    type(app, "Caf\xc3\xa9 %s");
    TAP(app, SDLK_DOWN);
    type(app, "1000");
    assert_contains(app->notice.text, "from 1 to 64");
    type(app, "2,5");
    assert_contains(app->notice.text, "not a number");
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    expect_in_file(PATH, "\"x\": 4, \"y\": 2");
    expect_in_file(PATH, "Caf\xc3\xa9 %s\"");
    expect_in_file(PATH, "\"radius\": 64");
    assert_int_equal(SDL_SetClipboardText("Pasted\nand not this line"), 0);
    TAP(app, SDLK_TAB, SDLK_UP, SDLK_DELETE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_v, SDLK_s);
    expect_in_file(PATH, "\"Pasted\"");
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
    App *app = edit_room();
    click_palette(app, TILE_KIND_COUNT);
    drag(app, SDL_BUTTON_LEFT, (Cell){5, 1}, (Cell){6, 4});
    assert_contains(app->editor->problems[0].message, "inside rock");
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    assert_int_equal(app_top(app), SCREEN_QUESTION);
    TAP(app, SDLK_RETURN);
    drag(app, SDL_BUTTON_LEFT, (Cell){6, 4}, (Cell){6, 1});
    assert_int_equal(app->editor->problem_count, 0);
    TAP(app, SDLK_TAB, SDLK_LEFT, SDLK_TAB);
    assert_near(app->editor->preview->entities.items[0].sentry.aim, 175, 1e-9);
    TAP_WITH(app, KMOD_LCTRL, SDLK_z, SDLK_z, SDLK_z);
    assert_int_equal(app->editor->hand.selected, EDIT_NO_ENTITY);
    driver_close(app);
}

TEST(a_play_test_starts_at_the_cursor_and_the_solver_draws_a_route)
{
    App *app = edit_room();
    drag(app, SDL_BUTTON_LEFT, (Cell){5, 3}, (Cell){5, 3});
    const SDL_Keycode ways_back[] = {SDLK_F5, SDLK_ESCAPE};
    for (int i = 0; i < COUNT_OF(ways_back); i++) {
        TAP(app, SDLK_RIGHT, SDLK_F5);
        assert_int_equal(app_top(app), SCREEN_PLAYTEST);
        assert_near(app->stage.run.game->player.body.position.x, 6.5 + i, 1e-9);
        TAP(app, ways_back[i]);
        assert_int_equal(app_top(app), SCREEN_EDITOR);
    }
    expect_row(app, 3, ".@...#....G.");
    TAP(app, SDLK_F6);
    while (app->editor->search.is_running) {
        SDL_Delay(1);
        loop_update(app, 0);
    }
    show(app);
    const Trail *route = &app->editor->search.route;
    assert_true(search_has_won(&app->editor->search));
    assert_near(route->points.items[0].x, 1.5, 1e-9);
    assert_near(route->points.items[route->points.count - 1].x, 10.5, 1);

    drag(app, SDL_BUTTON_LEFT, (Cell){8, 0}, (Cell){8, 3});
    assert_true(app->editor->search.is_stale);
    TAP(app, SDLK_F6, SDLK_UP); // There is no way now, so only an edit or the exit ends this one.
    assert_true(app->editor->search.is_running);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    driver_close(app);
}

TEST(closing_the_window_asks_first_even_in_a_play_test)
{
    App *app = edit_room();
    TAP(app, SDLK_UP, SDLK_SPACE, SDLK_F5);
    close_window(app);
    assert_int_equal(app_top(app), SCREEN_QUESTION);
    TAP(app, SDLK_ESCAPE);
    assert_false(app->quits);
    close_window(app);
    TAP(app, SDLK_DOWN, SDLK_RETURN);
    assert_true(app->quits);
    driver_close(app);
    expect_in_file(PATH, ROOM);
    assert_false(system_file_exists("room.json.unsaved"));
}

TEST(a_signal_leaves_the_work_in_a_file_of_its_own)
{
    scratch_write("room.json.unsaved", "earlier");
    App *app = edit_room();
    assert_contains(app->notice.text, "room.json.unsaved");
    TAP(app, SDLK_UP, SDLK_SPACE, SDLK_F5);
    driver_push((SDL_Event){.type = SDL_QUIT});
    show(app);
    assert_true(app->quits);
    driver_close(app);
    expect_in_file(PATH, ROOM);
    expect_in_file("room.json.unsaved", "earlier");
    expect_in_file("room.json.unsaved-2", "\".#..........\"");
}

TEST(saving_over_a_change_from_elsewhere_asks_first)
{
    static const char THEIRS[] = "{\"tiles\": [\"@G\"]}";
    App *app = edit_room();
    TAP(app, SDLK_UP, SDLK_SPACE);
    scratch_write(PATH, THEIRS);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_RETURN);
    expect_in_file(PATH, THEIRS);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_DOWN, SDLK_RETURN);
    expect_in_file(PATH, "\".#..........\"");
    scratch_write(PATH, THEIRS);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_DOWN, SDLK_DOWN, SDLK_RETURN);
    expect_row(app, 0, "@G");
    driver_close(app);
}

TEST(the_game_waits_under_the_editor_and_then_takes_the_save)
{
    App *app = driver_open();
    Report report = {0};
    Level level;
    LiveMap map;
    scratch_write(PATH, ROOM);
    assert_true(live_map_open(&map, &level, PATH, (MapOptions){0}, &report));
    app_play(app, (Programme){.level = &level, .source = &map});
    TAP(app, SDLK_F2, SDLK_UP, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    TAP(app, SDLK_F5);
    TAP(app, SDLK_F5);
    assert_int_equal(*level_tile(&level, (Cell){1, 1}), TILE_OPEN);
    TAP(app, SDLK_F2);
    assert_int_equal(app_top(app), SCREEN_PLAY);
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
    assert_true(app_start_campaign(app, &report));
    Room *room = app->campaign.rooms.items;
    live_map_close(room->source);
    level_destroy(&room->level);
    assert_false(mkdir("shipped", 0755) || mkdir("fanlight/maps", 0755));
    scratch_write("fanlight/maps/room.json", "earlier");
    scratch_write("shipped/room.json", ROOM);
    assert_true(
        live_map_open(room->source, &room->level, "shipped/room.json", (MapOptions){0}, &report));
    app_play_room(app, room);
    TAP(app, SDLK_F2, SDLK_UP, SDLK_UP, SDLK_SPACE);
    assert_int_equal(rename("shipped", "away"), 0); // Unlike permissions, this also stops root.
    TAP_WITH(app, KMOD_LCTRL, SDLK_s);
    assert_contains(app->notice.text, "fanlight/maps/room-2.json");
    TAP(app, SDLK_RIGHT, SDLK_SPACE, SDLK_F2, SDLK_RETURN);
    expect_in_file("fanlight/maps/room.json", "earlier");
    expect_in_file("fanlight/maps/room-2.json", "\".##.........\"");
    assert_int_equal(terrain_tile(&app->stage.run.game->terrain, (Cell){2, 1}), TILE_ROCK);

    app_restart(app);
    push_key(SDLK_RIGHT, KMOD_NONE, SDL_PRESSED);
    driver_pass_frames(app, 90);
    assert_true(app->stage.run.game->won);
    assert_int_equal(campaign_room_record(room, &app->storage.progress).best.ticks, 0);
    driver_close(app);
}

TEST(over_a_menu_the_editor_has_the_stage_to_itself_and_then_goes_back)
{
    App *app = driver_open();
    assert_true(app_start_campaign(app, &(Report){0}));
    assert_int_equal(mkdir("pack", 0755), 0);
    scratch_write("pack/01-room.json", "damaged");
    editor_open_file(app, "pack/01-room.json");
    assert_contains(app->notice.text, "cannot open");
    editor_open_new(app, "pack");
    TAP(app, SDLK_F5);
    driver_pass_frames(app, 10);
    assert_int_equal(app->stage.run.game->tick, 10);
    assert_false(lantern_is_aiming(&app->stage.run.game->lantern));
    TAP(app, SDLK_F5, SDLK_UP, SDLK_SPACE, SDLK_F2, SDLK_RETURN);
    assert_int_equal(app_top(app), SCREEN_TITLE);
    expect_in_file("pack/02-room.json", "tiles");
    driver_close(app);
}

static App *edit_in_a_vanished_folder(void)
{
    App *app = driver_open();
    Report report = {0};
    assert_int_equal(mkdir("here", 0755), 0);
    editor_open(app, document_open("here/new.json", NULL, &report));
    assert_int_equal(remove("here"), 0);
    return app;
}

TEST(a_copy_that_is_saved_on_quitting_is_named_on_standard_error)
{
    App *app = edit_in_a_vanished_folder();
    TAP(app, SDLK_UP, SDLK_SPACE);
    TAP_WITH(app, KMOD_LCTRL, SDLK_q);

    const int messages = dup(STDERR_FILENO);
    FILE *log = fopen("messages.txt", "w");
    dup2(fileno(log), STDERR_FILENO);
    TAP(app, SDLK_RETURN);
    dup2(messages, STDERR_FILENO);
    close(messages);
    fclose(log);

    assert_true(app->quits && system_file_exists("fanlight/maps/new.json"));
    expect_in_file("messages.txt", "here/new.json: error: cannot write the file");
    expect_in_file("messages.txt", "fanlight/maps/new.json");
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
                     IN_SCRATCH(closing_the_window_asks_first_even_in_a_play_test),
                     IN_SCRATCH(a_signal_leaves_the_work_in_a_file_of_its_own),
                     IN_SCRATCH(saving_over_a_change_from_elsewhere_asks_first),
                     IN_SCRATCH(the_game_waits_under_the_editor_and_then_takes_the_save),
                     IN_SCRATCH(a_room_that_cannot_be_written_goes_on_as_a_copy_and_sets_no_time),
                     IN_SCRATCH(over_a_menu_the_editor_has_the_stage_to_itself_and_then_goes_back),
                     IN_SCRATCH(a_copy_that_is_saved_on_quitting_is_named_on_standard_error),
                     IN_SCRATCH(with_nowhere_to_save_the_work_stays_and_the_user_is_told));
}
