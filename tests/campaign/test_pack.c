// What the campaign promises as a whole. prove.sh shows that the rooms need what they list.
#include <stdlib.h>

#include "formats/map.h"
#include "formats/pack.h"
#include "game/entity.h"
#include "support/test.h"

enum {
    CHAPTER_ROOMS = 6,
    MAIN_ROOMS = LEVEL_CHAPTERS * CHAPTER_ROOMS + 1, ///< The last is the Eye's.
    ROOMS = MAIN_ROOMS + 3,
    MAX_SIGNS = 24,
};

static int load_rooms(void **fixture)
{
    Report report = {0};
    Pack pack;
    Level *rooms = memory_alloc(ROOMS, sizeof *rooms);
    assert_true(pack_open(&pack, SOURCE_DIR "/maps/campaign", &report));
    pack_advise(&pack, &report);
    assert_int_equal(pack.rooms.count, ROOMS);
    for (int i = 0; i < ROOMS; i++) {
        assert_true(map_load(&rooms[i], pack.rooms.items[i].path, &report));
    }
    assert_int_equal(report.problems.count, 0);
    pack_destroy(&pack);
    *fixture = rooms;
    return 0;
}

static int destroy_rooms(void **fixture)
{
    Level *rooms = *fixture;
    for (int i = 0; i < ROOMS; i++) {
        level_destroy(&rooms[i]);
    }
    free(rooms);
    return 0;
}

TEST(three_chapters_lead_to_the_eye_and_embers_open_the_rest)
{
    const Level *rooms = *fixture;
    for (int i = 0; i < ROOMS; i++) {
        if (i < MAIN_ROOMS) {
            assert_int_equal(rooms[i].chapter, int_min(1 + i / CHAPTER_ROOMS, LEVEL_CHAPTERS));
        }
        assert_int_equal(level_count_entities(&rooms[i], &ENTITY_EYE), i == MAIN_ROOMS - 1);
        assert_int_equal(rooms[i].presentation.embers_to_open > 0, i >= MAIN_ROOMS);
        assert_true(rooms[i].presentation.embers_to_open <= MAIN_ROOMS);
        for (int k = 0; k < i; k++) {
            assert_string_not_equal(rooms[i].name, rooms[k].name);
        }
    }
}

TEST(the_player_moves_and_reaches_alike_in_every_room)
{
    const Level *rooms = *fixture;
    for (int i = 0; i < ROOMS; i++) {
        Tuning tuning = rooms[i].tuning;
        assert_near(tuning.range, 9, 0);
        tuning.range = tuning.min_spread = NAN;
        for (int k = 0; k < TUNING_FIELD_COUNT; k++) {
            assert_true(isnan(field_get(&TUNING_FIELDS[k], &tuning)));
        }
    }
}

#define NEEDS(need) (1U << (need))

TEST(every_idea_and_move_is_needed_often_enough_before_the_end)
{
    const struct {
        Needs any_of;
        int rooms;
    } quotas[] = {
        {NEEDS(NEED_MIRRORS), 8},
        {NEEDS(NEED_PODS), 5},
        {NEEDS(NEED_BEACONS), 5},
        {NEEDS(NEED_FALLS), 5},
        {NEEDS(NEED_SHADOWS) | NEEDS(NEED_COVER), 12},
        {NEEDS(NEED_HOPS), 1},
        {NEEDS(NEED_WALLS), 1},
        {BUTTON_DOWN, 1},
        {BUTTON_DASH, 1},
    };
    const Level *rooms = *fixture;
    for (int i = 0; i < COUNT_OF(quotas); i++) {
        int count = 0;
        for (int k = 0; k < MAIN_ROOMS; k++) {
            count += (rooms[k].needs & quotas[i].any_of) != 0;
        }
        if (count < quotas[i].rooms) {
            fail_msg("only %d rooms meet the quota in row %d", count, i + 1);
        }
    }
}

TEST(a_few_signs_name_every_key)
{
    const Level *rooms = *fixture;
    int signs = 0;
    for (int i = 0; i < ROOMS; i++) {
        signs += level_count_entities(&rooms[i], &ENTITY_HINT);
    }
    assert_in_range(signs, 1, MAX_SIGNS);
    const char *keys[] = {"{right}", "{down}",   "{jump}",  "{dash}",
                          "{skill}", "{narrow}", "{widen}", "{retry}"};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        bool is_named = false;
        for (const Level *room = rooms; room < rooms + MAIN_ROOMS; room++) {
            for (int k = 0; k < room->entities.count; k++) {
                const char *text = room->entities.items[k].text;
                is_named = is_named || (text != NULL && strstr(text, keys[i]) != NULL);
            }
        }
        if (!is_named) {
            fail_msg("no sign names %s", keys[i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_chapters_lead_to_the_eye_and_embers_open_the_rest),
        cmocka_unit_test(the_player_moves_and_reaches_alike_in_every_room),
        cmocka_unit_test(every_idea_and_move_is_needed_often_enough_before_the_end),
        cmocka_unit_test(a_few_signs_name_every_key),
    };
    return cmocka_run_group_tests(tests, load_rooms, destroy_rooms);
}
