// Edits a map under a running game, in an offscreen window and with no clock.
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "game/game.h"
#include "support/allocations.h"
#include "support/driver.h"
#include "support/scratch.h"
#include "support/test.h"

#define PATH "map.json"

/// A room whose floor row, the third, is given, and more keys after the tiles.
#define ROOM(row, rest)                                                                            \
    "{\"tiles\": [\"........\", \"........\", \"" row "\", \"########\"]" rest "}"
#define PLAIN ROOM(".@......", "")
#define WITH_ROCK ROOM(".@.....#", "")

typedef struct Bench {
    App *app;
    Level level;
    LiveMap map;
} Bench;

static Bench *play(StageSetup setup)
{
    Bench *bench = memory_alloc(1, sizeof *bench);
    Report report = {0};
    scratch_write(PATH, PLAIN);
    assert_true(live_map_open(&bench->map, &bench->level, PATH, (MapOptions){0}, &report));
    bench->app = driver_open();
    setup.level = &bench->level;
    setup.source = &bench->map;
    play_begin(bench->app, setup);
    return bench;
}

static void finish(Bench *bench)
{
    driver_close(bench->app);
    live_map_close(&bench->map);
    level_destroy(&bench->level);
    free(bench);
}

static void hold(App *app, Buttons buttons, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        if (stage_step(&app->stage, (Input){.held = buttons})) {
            renderer_tick(app->display.renderer, app->stage.run.game);
        }
    }
}

/// Saves, and gives the game one frame in which no time passes.
static const Game *save(App *app, const char *text)
{
    scratch_write(PATH, text);
    loop_update(app, 0);
    assert_true(loop_draw(app, &(Report){0}));
    return app->stage.run.game;
}

static Tile last_tile(const App *app)
{
    return terrain_tile(&app->stage.run.game->terrain, (Cell){7, 2});
}

TEST(a_save_leaves_the_camera_where_it_is)
{
#define HALL(end)                                                                                  \
    "{\"tiles\": [\".@..........................................................." end "\"]}"
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    save(app, HALL("."));
    hold(app, BUTTON_RIGHT, 150);
    save(app, HALL("."));
    const View before = renderer_view(app->display.renderer);
    assert_int_equal(terrain_tile(&save(app, HALL("%"))->terrain, (Cell){61, 0}), TILE_BRITTLE);
    const View after = renderer_view(app->display.renderer);
    assert_true(view_box(&before).min.x > 0);
    assert_near(view_box(&after).min.x, view_box(&before).min.x, 0);
    finish(bench);
}

TEST(a_warning_shows_in_the_window)
{
    Bench *bench = play((StageSetup){0});
    save(bench->app, ROOM(".@......", ", \"tuning\": {\"gravty\": 9}"));
    assert_contains(bench->app->notice.text, "Warning: the unknown key \"gravty\"");
    save(bench->app, PLAIN);
    assert_string_equal(bench->app->notice.text, "Map reloaded.");
    finish(bench);
}

TEST(a_save_keeps_the_player_and_tuning_acts_at_once)
{
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    hold(app, BUTTON_RIGHT | BUTTON_JUMP | BUTTON_NARROW, 8);
    const Game before = *save(app, PLAIN);
    assert_false(app->stage.reloaded);

    const Game *game = save(app, WITH_ROCK);
    assert_int_equal(last_tile(app), TILE_ROCK);
    assert_true(player_hash(0, &game->player) == player_hash(0, &before.player));
    assert_true(game->lantern.spread == before.lantern.spread && game->lantern.spread < 60);

    game = save(app, ROOM(".@......", ", \"tuning\": {\"max_fall_speed\": 1, \"spread\": 90}"));
    hold(app, 0, 30);
    assert_near(game->player.body.velocity.y, 1, 0);
    assert_near(game->lantern.spread, 90, 0);
    finish(bench);
}

TEST(a_player_with_no_room_moves_to_the_nearest_free_place_or_the_start)
{
    static const char *const COVERS[] = {
        ROOM("@#......", ""),
        ROOM("@J......", ""),
        ROOM("@^......", ""),
        ROOM("@.......", ", \"entities\": [{\"type\": \"lamp\", \"x\": 5, \"y\": 0},"
                         "{\"type\": \"door\", \"x\": 1, \"y\": 0}]"),
    };
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    for (int i = 0; i < COUNT_OF(COVERS); i++) {
        save(app, PLAIN);
        play_restart(app);
        const Vec2 start = app->stage.run.game->player.body.position;
        const Game *game = save(app, COVERS[i]);
        const double shift = vec2_length(vec2_sub(game->player.body.position, start));
        assert_true(shift > 0.25 && shift < 1.01);
        assert_false(trigger_find(game, body_box(&game->player.body), TILE_SPIKES, &(Cell){0}));
    }
    save(app, ROOM(".......@", ""));
    play_restart(app);
    assert_near(save(app, "{\"tiles\": [\"@\"]}")->player.body.position.x, 0.5, 0);
    finish(bench);
}

TEST(a_player_resting_on_a_slope_is_not_moved)
{
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    const Game *game = save(app, ROOM(".@ab#...", ""));
    hold(app, BUTTON_RIGHT, 11);
    const Body before = game->player.body;
    assert_true(before.grounded && before.ground_normal.x < 0);
    game = save(app, ROOM(".@ab#..#", ""));
    assert_true(body_hash(0, &game->player.body) == body_hash(0, &before));
    finish(bench);
}

TEST(every_way_of_saving_works_and_shows_no_error)
{
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    // This renames a new file over the old.
    assert_true(system_write_file(PATH, WITH_ROCK, strlen(WITH_ROCK), &(Report){0}));
    driver_pass_frames(app, 1);
    assert_int_equal(last_tile(app), TILE_ROCK);

    assert_int_equal(remove(PATH), 0);
    static const char *const STAGES[] = {"", "{\"tiles\": [\"....", PLAIN};
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        driver_pass_frames(app, 20);
        assert_false(live_map_is_broken(&bench->map));
        assert_int_equal(last_tile(app), TILE_ROCK);
        save(app, STAGES[i]);
    }
    assert_int_equal(last_tile(app), TILE_OPEN);
    finish(bench);
}

TEST(a_file_that_the_map_refers_to_is_followed_too)
{
    static const char TILESET[] = "<tileset name='t'><tile id='0' type='%s'/></tileset>";
    Bench *bench = play((StageSetup){0});
    save(bench->app,
         "{\"type\": \"map\", \"orientation\": \"orthogonal\", \"width\": 2, \"height\": 2, "
         "\"tilewidth\": 8, \"tileheight\": 8, \"tilesets\": [{\"firstgid\": 1, \"source\": "
         "\"t.tsx\"}], \"layers\": [{\"type\": \"tilelayer\", \"name\": \"solid\", \"width\": 2, "
         "\"height\": 2, \"data\": [0, 0, 1, 1]}]}");
    for (int tile = TILE_BRITTLE; tile <= TILE_HARD; tile++) {
        char text[2 * sizeof TILESET];
        snprintf(text, sizeof text, TILESET, TILES[tile].name);
        scratch_write("t.tsx", text);
        driver_pass_frames(bench->app, 1);
        assert_int_equal(terrain_tile(&bench->app->stage.run.game->terrain, (Cell){0, 1}), tile);
        assert_int_equal(remove("t.tsx"), 0);
        driver_pass_frames(bench->app, 10);
        scratch_write("t.tsx", "<tileset");
        driver_pass_frames(bench->app, 10);
        assert_int_equal(terrain_tile(&bench->app->stage.run.game->terrain, (Cell){0, 1}), tile);
    }
    finish(bench);
}

TEST(a_map_in_xml_reloads_and_half_of_one_changes_nothing)
{
#define XML(id)                                                                                    \
    "<map width='8' height='3' tilewidth='32' tileheight='32'>"                                    \
    "<tileset firstgid='1' source='fanlight.tsx'/><layer><data encoding='csv'>"                    \
    "0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 0,18,0,0,0,0,0," id "</data></layer>"
    Bench *bench = play((StageSetup){0});
    save(bench->app, XML("2") "</map>");
    assert_int_equal(last_tile(bench->app), TILE_BRITTLE);
    save(bench->app, XML("3"));
    assert_int_equal(last_tile(bench->app), TILE_BRITTLE);
    save(bench->app, XML("3") "</map>");
    assert_int_equal(last_tile(bench->app), TILE_HARD);
    finish(bench);
}

TEST(a_save_that_leaves_the_times_of_a_fresh_file_is_noticed)
{
    scratch_write(PATH, PLAIN);
    FileStamp stamp = system_file_stamp(PATH);
    scratch_write(PATH, WITH_ROCK);
    stamp.status = system_file_stamp(PATH).status;
    stamp.is_fresh = true;
    assert_true(system_file_changed(PATH, &stamp));
    assert_false(system_file_changed(PATH, &stamp));
}

TEST(a_broken_save_shows_until_it_is_mended_even_in_a_pause_and_costs_no_allocation)
{
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    app_push(app, &PAUSE_SCREEN);
    const Game *game = app->stage.run.game;
    assert_ptr_equal(save(app, ROOM(".@...../", "")), game);
    driver_pass_frames(app, 40);
    assert_true(live_map_is_broken(&bench->map));
    assert_reports(&bench->map.problems, "map.json:1:44: error: row 3, column 8");

    const int allocations = allocations_so_far();
    driver_pass_frames(app, 10);
    assert_true(loop_draw(app, &(Report){0}));
    assert_int_equal(allocations_so_far(), allocations);

    save(app, WITH_ROCK);
    driver_pass_frames(app, 5);
    assert_false(live_map_is_broken(&bench->map));
    assert_int_equal(last_tile(app), TILE_ROCK);
    assert_ptr_equal(app_top(app), &STILL_SCREEN);
    assert_int_equal(app->stage.ticks, 0);
    finish(bench);
}

TEST(a_recording_keeps_its_map_until_the_room_restarts)
{
    Replay replay = {0};
    Bench *bench = play((StageSetup){.recording = &replay});
    App *app = bench->app;
    hold(app, BUTTON_RIGHT, 10);
    save(app, WITH_ROCK);
    assert_int_equal(last_tile(app), TILE_OPEN);
    assert_true(replay.tick_count == 10 &&
                replay.level_hash == level_hash(&bench->level, edition_numbered(EDITION_NEWEST)));
    assert_contains(app->notice.text, "has changed");
    play_restart(app);
    assert_int_equal(last_tile(app), TILE_ROCK);
    assert_true(replay.tick_count == 0 &&
                replay.level_hash == level_hash(&bench->level, edition_numbered(EDITION_NEWEST)));
    finish(bench);
    replay_destroy(&replay);
}

TEST(a_watched_replay_starts_again)
{
    Replay replay = {0};
    replay_append(&replay, (Input){.held = BUTTON_RIGHT}, 60);
    Bench *bench = play((StageSetup){.watched = &replay});
    driver_pass_frames(bench->app, 10);
    assert_int_equal(save(bench->app, WITH_ROCK)->tick, 0);
    assert_int_equal(last_tile(bench->app), TILE_ROCK);
    assert_ptr_equal(bench->app->stage.run.playback.replay, &replay);
    finish(bench);
    replay_destroy(&replay);
}

static RoomRecord win_room(App *app, const Room *room)
{
    driver_push_key(SDL_SCANCODE_D, KMOD_NONE, SDL_PRESSED);
    driver_pass_frames(app, 60);
    driver_push_key(SDL_SCANCODE_D, KMOD_NONE, SDL_RELEASED);
    driver_pass_frames(app, 1);
    assert_true(app->stage.run.game->won);
    return campaign_room_record(&app->campaign, room);
}

TEST(a_reloaded_run_of_the_campaign_sets_no_time)
{
    Bench *bench = play((StageSetup){0});
    App *app = bench->app;
    Report report = {0};
    assert_true(title_open(app, &report));
    Room *room = app->campaign.rooms.items;
    live_map_close(room->source);
    level_destroy(&room->level);
    assert_true(live_map_open(room->source, &room->level, PATH, (MapOptions){0}, &report));
    play_room(app, room);
    save(app, ROOM(".@..G...", ""));
    assert_int_equal(win_room(app, room).best.ticks, 0);

    save(app, ROOM(".@...G.#", ""));
    play_room(app, room);
    assert_int_equal(last_tile(app), TILE_ROCK);
    assert_true(win_room(app, room).best.ticks > 0);
    finish(bench);
}

int main(void)
{
    return RUN_TESTS(
        IN_SCRATCH(a_save_leaves_the_camera_where_it_is), IN_SCRATCH(a_warning_shows_in_the_window),
        IN_SCRATCH(a_save_keeps_the_player_and_tuning_acts_at_once),
        IN_SCRATCH(a_player_with_no_room_moves_to_the_nearest_free_place_or_the_start),
        IN_SCRATCH(a_player_resting_on_a_slope_is_not_moved),
        IN_SCRATCH(every_way_of_saving_works_and_shows_no_error),
        IN_SCRATCH(a_file_that_the_map_refers_to_is_followed_too),
        IN_SCRATCH(a_map_in_xml_reloads_and_half_of_one_changes_nothing),
        IN_SCRATCH(a_save_that_leaves_the_times_of_a_fresh_file_is_noticed),
        IN_SCRATCH(a_broken_save_shows_until_it_is_mended_even_in_a_pause_and_costs_no_allocation),
        IN_SCRATCH(a_recording_keeps_its_map_until_the_room_restarts),
        IN_SCRATCH(a_watched_replay_starts_again),
        IN_SCRATCH(a_reloaded_run_of_the_campaign_sets_no_time));
}
