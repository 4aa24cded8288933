// What every room of the classic pack promises.
#include <stdio.h>

#include "formats/map.h"
#include "formats/replay_file.h"
#include "game/entities/scenery.h"
#include "game/entity.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "support/test.h"

static Game *begin_room(const char *path)
{
    Report report = {0};
    Level level;
    assert_true(map_load(&level, path, &report));
    assert_int_equal(report.problems.count, 0);
    return scene_begin_level(level);
}

/// The route must show every hint for half a second.
static void assert_replay_wins(const char *map_path)
{
    char path[1000];
    snprintf(path, sizeof path, "%s/tests/replays/classic%s", SOURCE_DIR, strrchr(map_path, '/'));
    Report report = {0};
    Replay replay;
    assert_true(replay_file_load(&replay, path, &report));
    for (int i = 0; i < replay.runs.count; i++) {
        assert_false(replay.runs.items[i].input.has_aim);
    }
    Game *game = begin_room(map_path);
    Playback playback = {.replay = &replay};
    const EntitySpec *specs = game->level->entities.items;
    int shown_ticks[LEVEL_MAX_ENTITIES] = {0};
    while (replay_step(&playback, game) == PLAYBACK_STEPPED) {
        for (int i = 0; i < game->entities.count; i++) {
            shown_ticks[i] += hint_reaches(&specs[i], game->player.body.position);
        }
    }
    for (int i = 0; i < game->entities.count; i++) {
        if (specs[i].type == &ENTITY_HINT && shown_ticks[i] < TICKS_PER_SECOND / 2) {
            fail_msg("%s: the route misses \"%s\"", map_path, specs[i].text);
        }
    }
    assert_true(game->won);
    assert_int_equal(game->deaths, 0);
    replay_destroy(&replay);
    scene_end(game);
}

static FileNames find_rooms(void)
{
    const FileNames rooms = shipped_rooms_in(SOURCE_DIR "/maps/classic");
    assert_true(rooms.count >= 15);
    return rooms;
}

TEST(each_room_is_won_by_its_keyboard_replay)
{
    FileNames rooms = find_rooms();
    for (int i = 0; i < rooms.count; i++) {
        assert_replay_wins(rooms.items[i]);
    }
    system_free_names(&rooms);
}

TEST(rooms_go_by_chapter_hold_an_ember_and_are_not_won_by_holding_right)
{
    FileNames rooms = find_rooms();
    int chapter = 1;
    for (int i = 0; i < rooms.count; i++) {
        Game *game = begin_room(rooms.items[i]);
        assert_in_range(game->level->chapter, chapter, chapter + 1);
        chapter = game->level->chapter;
        int embers = 0;
        for (int k = 0; k < game->level->entities.count; k++) {
            embers += game->level->entities.items[k].type == &ENTITY_EMBER;
        }
        assert_int_equal(embers, 1);
        scene_hold(game, BUTTON_RIGHT, 60 * TICKS_PER_SECOND);
        assert_false(game->won);
        scene_end(game);
    }
    assert_int_equal(chapter, LEVEL_CHAPTERS);
    system_free_names(&rooms);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(each_room_is_won_by_its_keyboard_replay),
        cmocka_unit_test(rooms_go_by_chapter_hold_an_ember_and_are_not_won_by_holding_right));
}
