// The warnings that need more than the file's text, and the rooms that must not get them.
#include "formats/map_lint.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

/// Takes over the level. `warning` is part of the only problem, or NULL if there is to be none.
static void expect(Level level, const char *warning)
{
    Report report = {0};
    map_lint(&level, "m", &report);
    assert_int_equal(report.problems.count, warning != NULL);
    if (warning != NULL) {
        assert_reports(&report, warning);
    }
    report_destroy(&report);
    level_destroy(&level);
}

TEST(what_stays_for_good_seals_a_goal)
{
    expect(scene_level(ROWS("@..#..G")), "row 1, column 7: the goal is sealed off");
    expect(scene_level(ROWS("@G.#G.G")), "row 1, column 5: the goal is sealed off");
    expect(scene_level(ROWS("@.#.", "##.G")), "sealed");
    expect(scene_level(ROWS("..J.", "@J.G")), "sealed");
    expect(scene_level(ROWS("%.=.", "..m.", "..=.", "@.=G")), "sealed");
    expect(scene_level(ROWS("......", "..===.", "..=G=.", "..===.", "@.....")), "sealed");
}

TEST(what_breaks_falls_or_opens_is_a_way_through)
{
    expect(scene_level(ROWS("@.%&..G")), NULL);
    expect(scene_level(ROWS(".G.", "#-#", ".@.")), NULL);
    expect(scene_level(ROWS("#F.G", "@J##")), NULL);
    expect(scene_level(ROWS("##G##", "#%%%#", "#%=%#", "#%m%#", "@....")), NULL);
    expect(scene_level(ROWS("...%..", "..===.", "..=G=.", "..===.", "@.....")), NULL);
    Level level = scene_level(ROWS("@...G"));
    scene_add(&level, &ENTITY_LAMP, 1, 0);
    scene_add(&level, &ENTITY_DOOR, 3, 0)[DOOR_HEIGHT] = 1;
    expect(level, NULL);
}

static Level corridor_with(const EntityType *type, int x)
{
    Level level = scene_level(ROWS("@....................!...................G"));
    scene_add(&level, type, x, 0);
    return level;
}

/// A beacon sets off the pod as the room begins.
static Level corridor_with_burst(int x, double radius)
{
    Level level = corridor_with(&ENTITY_BEACON, x + 1);
    level.entities.items[0].settings[BEACON_AIM] = 180;
    scene_add(&level, &ENTITY_POD, x, 0)[POD_RADIUS] = radius;
    return level;
}

TEST(a_death_with_no_escape_is_found)
{
    expect(corridor_with(&ENTITY_SENTRY, 0), "row 1, column 1: at this start the player dies");
    expect(corridor_with(&ENTITY_SENTRY, 21), "row 1, column 22: at this checkpoint");
    expect(corridor_with_burst(2, 16), "at this start");
    expect(scene_level(ROWS("@!G", "#^#")), "at this checkpoint");
}

TEST(a_danger_that_leaves_time_to_move_is_fine)
{
    expect(corridor_with(&ENTITY_SENTRY, 25), NULL);
    expect(corridor_with(&ENTITY_POD, 21), NULL);
    expect(corridor_with_burst(0, 2), NULL);
    expect(corridor_with_burst(22, 16), NULL);
    expect(scene_level(ROWS(".@.", "...", "...", "...", "...", "G^.")), NULL);
}

TEST(a_checkpoint_far_into_a_large_map_is_played_among_its_own_entities)
{
    Level level = level_create(600, 300);
    *level_tile(&level, (Cell){0, 299}) = TILE_START;
    *level_tile(&level, (Cell){300, 299}) = *level_tile(&level, (Cell){500, 299}) = TILE_CHECKPOINT;
    scene_add(&level, &ENTITY_SENTRY, 500, 299);
    scene_add(&level, &ENTITY_LAMP, 590, 3);
    scene_add(&level, &ENTITY_PLATFORM, 100, 3)[PLATFORM_DX] = 200;
    expect(level, "row 300, column 501: at this checkpoint");
}

TEST(the_checkpoints_that_are_tried_have_a_limit)
{
    Level level = level_create(TERRAIN_MAX_SIDE, 1);
    memset(level.tiles, TILE_CHECKPOINT, TERRAIN_MAX_SIDE);
    level.tiles[0] = TILE_START;
    expect(level, "too many checkpoints");
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(what_stays_for_good_seals_a_goal),
        cmocka_unit_test(what_breaks_falls_or_opens_is_a_way_through),
        cmocka_unit_test(a_death_with_no_escape_is_found),
        cmocka_unit_test(a_danger_that_leaves_time_to_move_is_fine),
        cmocka_unit_test(a_checkpoint_far_into_a_large_map_is_played_among_its_own_entities),
        cmocka_unit_test(the_checkpoints_that_are_tried_have_a_limit));
}
