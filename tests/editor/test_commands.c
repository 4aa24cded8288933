#include <string.h>

#include "editor/model/route.h"
#include "game/entities/scenery.h"
#include "game/entity.h"
#include "support/drafting.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/test.h"

// clang-format off

TEST(brushes_spare_the_start_and_fill_stops_at_corners)
{
    Document *document = drafting_from_rows(ROWS(".....", ".....", "@....", "....."));
    edit_paint(document, (Cell){-1, 5}, (Cell){5, -1}, TILE_ROCK);
    edit_fill(document, (Cell){0, 0}, TILE_BRITTLE);
    drafting_assert_rows(document, ROWS("%%%%#",
                                        "%%%#.",
                                        "@%#..",
                                        ".#..."));
    edit_rectangle(document, (Cell){1, 2}, (Cell){-9, 1}, TILE_HARD);
    edit_paint(document, (Cell){0, 0}, (Cell){4, 3}, TILE_START);
    drafting_assert_rows(document, ROWS("%%%%#",
                                        "&&%#.",
                                        ".&#..",
                                        ".#..@"));
    document_destroy(document);
}

static void check_slope(SlopeKind kind, Cell from, Cell to, const char *const *before,
                        const char *const *after)
{
    Document *document = drafting_from_rows(before);
    edit_slope(document, from, to, kind);
    drafting_assert_rows(document, after);
    document_destroy(document);
}

/// Clicks on four cells.
static void check_clicks(SlopeKind kind, const Cell *cells, const char *const *before,
                         const char *const *after)
{
    Document *document = drafting_from_rows(before);
    for (int i = 0; i < 4; i++) {
        edit_slope(document, cells[i], cells[i], kind);
    }
    drafting_assert_rows(document, after);
    document_destroy(document);
}

TEST(diagonals_fill_inner_corners_and_cut_outer_ones)
{
    check_clicks(SLOPE_DIAGONAL, (Cell[]){{0, 0}, {3, 0}, {0, 2}, {3, 2}},
                 ROWS("....", ".@..", "...."),
                 ROWS("F..7", ".@..", "L..J"));
    check_clicks(SLOPE_DIAGONAL, (Cell[]){{1, 1}, {3, 1}, {1, 3}, {3, 3}},
                 ROWS("@....", ".###.", ".###.", ".###.", "....."),
                 ROWS("@....", ".J#L.", ".###.", ".7#F.", "....."));
}

TEST(a_click_on_either_half_lays_the_same_pair)
{
    for (int half = 0; half < 2; half++) {
        check_clicks(SLOPE_GENTLE, (Cell[]){{half, 2}, {4 + half, 2}, {7 + half, 2}, {12 + half, 2}},
                     ROWS("@.............", "..............", "......###....."),
                     ROWS("@.............", "..............", "cd..ab#cd...ab"));
    }
}

TEST(steep_pairs_stand_against_walls)
{
    for (int y = 2; y < 4; y++) {
        check_slope(SLOPE_STEEP, (Cell){0, y}, (Cell){4, y},
                    ROWS("..@..", ".....", ".....", "....."),
                    ROWS("..@..", ".....", "y...x", "z...w"));
    }
}

TEST(a_drag_smooths_a_staircase_and_leaves_the_flat_alone)
{
    check_slope(SLOPE_DIAGONAL, (Cell){1, 4}, (Cell){4, 1},
                ROWS("@.....", ".....#", "....##", "...###", "..####"),
                ROWS("@.....", "....J#", "...J##", "..J###", ".J####"));
    check_slope(SLOPE_GENTLE, (Cell){1, 3}, (Cell){6, 1},
                ROWS("@.......", ".......#", ".....###", "...#####"),
                ROWS("@.......", ".....ab#", "...ab###", ".ab#####"));
    check_slope(SLOPE_DIAGONAL, (Cell){0, 1}, (Cell){5, 1},
                ROWS("..@...", "......"),
                ROWS("..@...", "L....J"));
}

TEST(mirrors_fit_steps_as_rock_does_and_silver_its_slopes)
{
    check_slope(SLOPE_MIRROR, (Cell){1, 4}, (Cell){4, 1},
                ROWS("@.....", ".....#", "...J##", "..J###", "..####"),
                ROWS("@.....", "....1#", "...1##", "..1###", ".1####"));
    check_slope(SLOPE_MIRROR, (Cell){0, 1}, (Cell){4, 1},
                ROWS("@....", "7.abF", "....."),
                ROWS("@....", "3.ab4", "....."));
}

TEST(the_slope_brush_spares_glass_and_mirrors_that_it_was_not_put_on)
{
    check_slope(SLOPE_DIAGONAL, (Cell){0, 1}, (Cell){6, 1},
                ROWS("@......", "..=#m..", "#######"),
                ROWS("@......", "LJ=#mLJ", "#######"));
    check_slope(SLOPE_GENTLE, (Cell){1, 1}, (Cell){1, 1},
                ROWS("@..", "=Jm"),
                ROWS("@..", "=Jm"));
}

TEST(a_run_of_mirrors_keeps_to_its_own_diagonal)
{
    Document *document = drafting_from_rows(ROWS("@.......", "........", "........"));
    assert_true(edit_mirror_run(document, (Cell){0, 2}, (Cell){3, 1}, TILE_MIRROR_RISE));
    assert_true(edit_mirror_run(document, (Cell){7, 2}, (Cell){6, 0}, TILE_MIRROR_CEILING_RIGHT));
    assert_false(edit_mirror_run(document, (Cell){4, 2}, (Cell){5, 1}, TILE_RISE));
    drafting_assert_rows(document, ROWS("@.1.....",
                                        ".1....3.",
                                        "1......3"));
    document_destroy(document);
}

TEST(resizing_carries_the_border_on_and_moves_everything_along)
{
    Document *document = drafting_from_rows(ROWS("#..#", "@.^.", "####"));
    edit_place_entity(document, &ENTITY_LAMP, (Cell){1, 0});
    edit_place_entity(document, &ENTITY_HINT, (Cell){3, 1});
    assert_true(edit_resize(document, (Margins){.left = 1, .top = 1}));
    drafting_assert_rows(document, ROWS("##..#", "##..#", ".@.^.", "#####"));
    assert_int_equal(edit_entity_at(document, (Cell){2, 1}), 0);
    assert_true(edit_resize(document, (Margins){.left = -3}));
    drafting_assert_rows(document, ROWS(".#", ".#", "@.", "##"));
    assert_int_equal(document->level.entities.count, 1);
    assert_int_equal(edit_entity_at(document, (Cell){1, 2}), 0);
    assert_false(edit_resize(document, (Margins){.left = -2, .right = 5}));
    document_destroy(document);
}

// clang-format on

TEST(settings_stay_within_what_the_loader_takes)
{
    Document *document = drafting_from_rows(ROWS("@...."));
    const int door = edit_place_entity(document, &ENTITY_DOOR, (Cell){2, 0});
    const double *settings = document->level.entities.items[door].settings;
    edit_set_entity_field(document, door, DOOR_GROUP, 2.6);
    assert_near(settings[DOOR_GROUP], 3, 0);
    edit_set_entity_field(document, door, DOOR_GROUP, 1e30);
    assert_near(settings[DOOR_GROUP], ENTITY_DOOR.fields[DOOR_GROUP].max, 0);
    assert_false(edit_set_entity_text(document, door, "Knock"));

    const int hint = edit_place_entity(document, &ENTITY_HINT, (Cell){3, 0});
    char text[ENTITY_MAX_TEXT + 2] = {0};
    memset(text, 'a', ENTITY_MAX_TEXT + 1);
    assert_false(edit_set_entity_text(document, hint, text));
    assert_true(edit_set_entity_text(document, hint, text + 1));
    assert_false(edit_set_entity_text(document, hint, "caf\xc3"));
    document_destroy(document);
}

static int playtest_start(const Document *document, int x)
{
    Level level = playtest_level(document, (Cell){x, 0});
    Game *game = game_create(&level, level_edition(&level));
    const int start = game->start.x;
    game_destroy(game);
    level_destroy(&level);
    return start;
}

TEST(a_playtest_starts_at_the_nearest_cell_with_room)
{
    Document *document = drafting_from_rows(ROWS("@..##...G##################"));
    edit_place_entity(document, &ENTITY_LAMP, (Cell){1, 0});
    edit_place_entity(document, &ENTITY_DOOR, (Cell){7, 0});
    assert_int_equal(playtest_start(document, 2), 2);
    assert_int_equal(playtest_start(document, 4), 5);
    assert_int_equal(playtest_start(document, 8), 6);
    assert_int_equal(playtest_start(document, 26), 0);
    document_destroy(document);
}

TEST(a_new_room_has_a_route_which_later_edits_do_not_disturb)
{
    Document *document = drafting_open("new.json");
    RouteSearch *search = route_search_create(playtest_level(document, document->start));
    edit_rectangle(document, (Cell){0, 0}, (Cell){99, 99}, TILE_ROCK);
    for (int i = 0; i < 1000 && route_search_advance(search, 10000); i++) {
    }
    assert_int_equal(search->route.progress.status, SOLVER_DONE);
    assert_near(search->route.points.items[0].x, document->start.x + 0.5, 0.01);
    const Vec2 end = search->route.points.items[search->route.points.count - 1];
    const Level *level = &search->level;
    const Tile *goal =
        memchr(level->tiles, TILE_GOAL, (size_t)level->width * (size_t)level->height);
    const int index = (int)(goal - level->tiles);
    assert_true(box_overlaps(box_around(end, vec2(PLAYER_WIDTH / 2, PLAYER_HEIGHT / 2)),
                             cell_box((Cell){index % level->width, index / level->width})));
    route_search_destroy(search);
    document_destroy(document);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(brushes_spare_the_start_and_fill_stops_at_corners),
        cmocka_unit_test(diagonals_fill_inner_corners_and_cut_outer_ones),
        cmocka_unit_test(a_click_on_either_half_lays_the_same_pair),
        cmocka_unit_test(steep_pairs_stand_against_walls),
        cmocka_unit_test(a_drag_smooths_a_staircase_and_leaves_the_flat_alone),
        cmocka_unit_test(resizing_carries_the_border_on_and_moves_everything_along),
        cmocka_unit_test(settings_stay_within_what_the_loader_takes),
        cmocka_unit_test(a_playtest_starts_at_the_nearest_cell_with_room),
        cmocka_unit_test(mirrors_fit_steps_as_rock_does_and_silver_its_slopes),
        cmocka_unit_test(the_slope_brush_spares_glass_and_mirrors_that_it_was_not_put_on),
        cmocka_unit_test(a_run_of_mirrors_keeps_to_its_own_diagonal),
        cmocka_unit_test(a_new_room_has_a_route_which_later_edits_do_not_disturb),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
