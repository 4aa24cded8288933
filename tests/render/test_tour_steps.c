// The tour's steps must end on what the game itself computes, in any room.
#include <string.h>

#include "base/trig.h"
#include "formats/map.h"
#include "physics/slide.h"
#include "render/tour/tour.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/test.h"

enum {
    MOST_STEPS = 80, ///< In one topic.
    RANDOM_ROOMS = 40,
};

static Game *begin_map(const char *path)
{
    Level level;
    assert_true(map_load(&level, path, &(Report){0}));
    return scene_begin_level(level);
}

static int count_figures(const Tour *tour, TourForm form)
{
    int count = 0;
    for (int i = 0; i < tour->figures.count; i++) {
        count += tour->figures.items[i].form == form;
    }
    return count;
}

/// What the figure covers, which is nothing unless it is a fill.
static double figure_area(const TourFigure *figure)
{
    double doubled = 0;
    for (int i = 0; i < figure->point_count && figure->form == TOUR_FILL; i++) {
        doubled += vec2_cross(figure->points[i], figure->points[(i + 1) % figure->point_count]);
    }
    return fabs(doubled) / 2;
}

/// The colour of the fill that the middle of a whole tile lies in.
static Colour colour_at(const Tour *tour, Cell cell)
{
    const Box middle = {cell_centre(cell), cell_centre(cell)};
    for (int i = 0; i < tour->figures.count; i++) {
        const TourFigure *figure = &tour->figures.items[i];
        const Box box = {figure->points[0], figure->points[2]};
        if (figure->form == TOUR_FILL && figure->point_count == 4 && box_overlaps(box, middle)) {
            return figure->colour;
        }
    }
    fail_msg("nothing covers %d, %d", cell.x, cell.y);
    return (Colour){0};
}

static double difference(Colour a, Colour b)
{
    return fabsf(a.r - b.r) + fabsf(a.g - b.g) + fabsf(a.b - b.b);
}

/// Runs a check on rooms of scattered tiles, with fans of all kinds.
static void in_random_rooms(const char *glyphs, void (*check)(Tour *tour))
{
    Random random = {.seed = 7};
    for (int i = 0; i < RANDOM_ROOMS; i++) {
        Game *game = scene_begin_level(random_level(&random, 23, 14, glyphs, 0.1 + 0.01 * i));
        const Viewpoint viewpoint = {game->player.body.position, 45 * (i % 2) + 38.5 * (i % 5) * i,
                                     LANTERN_SPREAD_STEPS[i % 4]};
        Tour tour = tour_create(game, viewpoint);
        check(&tour);
        tour_destroy(&tour);
        scene_end(game);
    }
}

static void check_areas(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    assert_int_equal(tour->trace.parents.count - 1 - tour->trace.union_count,
                     terrain_area_count(terrain));
    tour_go(tour, TOPIC_AREAS, TOUR_LAST_STEP);
    int anchors = 0;
    for (int i = 0; i < terrain->areas.count; i++) {
        anchors += terrain->areas.items[i].anchor_count;
    }
    assert_int_equal(count_figures(tour, TOUR_DOT), anchors);

    Cell last = {-1, -1};
    for (Cell cell = {0, 0}; cell.y < terrain->height; cell.y++) {
        for (cell.x = 0; cell.x < terrain->width; cell.x++) {
            if (terrain_shape(terrain, cell)->is_square) {
                assert_true(last.x < 0 ||
                            (difference(colour_at(tour, cell), colour_at(tour, last)) == 0) ==
                                (terrain_area(terrain, cell) == terrain_area(terrain, last)));
                last = cell;
            }
        }
    }
}

TEST(the_labels_end_as_the_areas_and_anchors_of_the_game)
{
    in_random_rooms("##%%%JL7F", check_areas);
}

TEST(the_letters_of_the_playground_are_four_areas_in_four_colours)
{
    const Cell letters[] = {{5, 4}, {9, 4}, {15, 4}, {21, 4}};
    const int sizes[] = {3, 7, 5, 7};
    Game *game = begin_map(SOURCE_DIR "/maps/playground.json");
    Tour tour = tour_create(game, tour_viewpoint(game));
    tour_go(&tour, TOPIC_AREAS, TOUR_LAST_STEP);
    for (int i = 0; i < COUNT_OF(letters); i++) {
        const AreaId area = terrain_area(&game->terrain, letters[i]);
        assert_int_equal(game->terrain.areas.items[area].tile_count, sizes[i]);
        const Colour colour = colour_at(&tour, letters[i]);
        assert_true(difference(colour, colour_at(&tour, (Cell){0, 0})) > 0.2);
        for (int j = 0; j < i; j++) {
            assert_int_not_equal(area, terrain_area(&game->terrain, letters[j]));
            assert_true(difference(colour, colour_at(&tour, letters[j])) > 0.2);
        }
    }
    tour_destroy(&tour);
    scene_end(game);
}

TEST(two_labels_get_one_colour_in_the_very_step_that_links_them)
{
    Game *game = scene_begin(ROWS("#..#", "#..#", "####", "@..."));
    Tour tour = tour_create(game, tour_viewpoint(game));
    while (strstr(tour.sentence, "links labels 1 and 2") == NULL) {
        assert_true(tour_turn(&tour, 1));
    }
    assert_true(difference(colour_at(&tour, (Cell){0, 0}), colour_at(&tour, (Cell){3, 0})) == 0);
    tour_turn(&tour, -1);
    assert_true(difference(colour_at(&tour, (Cell){0, 0}), colour_at(&tour, (Cell){3, 0})) > 0);
    tour_destroy(&tour);
    scene_end(game);
}

static void check_edges(Tour *tour)
{
    enum {
        ALL_TAGGED = 5,
        LINES_PER_BORDER = 2
    };
    const EdgeSet *set = &tour->game->terrain.solid_edges;
    tour_go(tour, TOPIC_EDGES, ALL_TAGGED);
    assert_int_equal(count_figures(tour, TOUR_LINE), LINES_PER_BORDER * set->border_count);
    tour_go(tour, TOPIC_EDGES, TOUR_LAST_STEP);
    assert_int_equal(count_figures(tour, TOUR_ARROW), set->edge_count);
}

TEST(every_border_is_tagged_and_every_edge_is_merged)
{
    in_random_rooms(GLYPHS_ALL_SHAPES, check_edges);
}

static void check_fans(Tour *tour)
{
    Fan real = {0};
    fan_clip(&real, &(Occluders){.terrain = &tour->game->terrain}, tour->query);
    const double direct = fan_area(&real);

    double area = HUGE_VAL;
    tour_go(tour, TOPIC_PLAIN, 0);
    for (; tour->topic == TOPIC_PLAIN; tour_turn(tour, 1)) {
        assert_true(fan_area(&tour->fan) <= area + 1e-9);
        area = fan_area(&tour->fan);
    }
    assert_near(area, direct, 1e-4);

    // The light of the last row, less its chords' loss, is all of the fan.
    tour_go(tour, TOPIC_WALK, tour->step_count - 3);
    double drawn = 0;
    for (int i = 0; i < tour->figures.count; i++) {
        const TourFigure *figure = &tour->figures.items[i];
        drawn += figure->point_count == 3 ? figure_area(figure) : 0;
    }
    assert_near(drawn, direct, 0.001 * direct + 1e-4);

    light_clip(tour->game, &real, lantern_query_now(tour->game));
    tour_go(tour, TOPIC_WALK, TOUR_LAST_STEP);
    assert_int_equal(tour->fan.beams.count, real.beams.count);
    assert_near(fan_area(&tour->fan), fan_area(&real), 0);
    fan_destroy(&real);
}

TEST(the_cuts_and_the_rows_end_as_the_fan_of_the_game)
{
    in_random_rooms(GLYPHS_OPTICS, check_fans);
}

TEST(the_lantern_is_turned_only_if_it_meets_too_little)
{
    Game *game = scene_begin(ROWS("...............", "...#...........", ".....#.........",
                                  "..#....@.......", "###############"));
    for (int aim = 0; aim <= 180; aim += 180) {
        Tour tour = tour_create(game, (Viewpoint){game->player.body.position, aim, 90});
        assert_int_equal(tour.is_turned, aim == 0);
        assert_true(trig_direction(tour.query.aim).x < 0);
        assert_true(tour.is_turned || tour.query.aim == aim);
        tour_destroy(&tour);
    }
    scene_end(game);
}

TEST(a_row_of_the_walk_tells_of_the_edges_that_it_holds)
{
    // Row 2 is as clear as row 1, and so gets no step.
    static const char *const wanted[] = {"row 1, a scan of the bits finds no edge",
                                         "row 3, the scan finds 2 edges",
                                         "row 4, a scan of the bits finds no edge"};
    // Light comes down the block's left side as far as the top of row 4.
    Game *game = scene_begin(ROWS("@..........", "...........", "...#.......", "...........",
                                  "...........", "..........."));
    Tour tour = tour_create(game, tour_viewpoint(game));
    tour.query = (FanQuery){.origin = {0.5, 0.5}, .aim = 45, .spread = 60, .range = 9.5};
    for (int row = 0; row < COUNT_OF(wanted); row++) {
        tour_go(&tour, TOPIC_WALK, 2 + row);
        assert_contains(tour.sentence, wanted[row]);
    }
    assert_contains(tour.sentence, "2 unbroken bundles");
    tour_destroy(&tour);
    scene_end(game);
}

TEST(the_cuts_end_with_what_moves)
{
    Game *game = scene_begin(ROWS(".........", "@........", "#########"));
    ARRAY_PUSH(game->movers, (Mover){.box = {{2, 0}, {3, 2}}});
    light_list_walls(game);
    Tour tour = tour_create(game, tour_viewpoint(game));
    tour.query = (FanQuery){.origin = {0.5, 1}, .spread = 60, .range = 6};
    tour_go(&tour, TOPIC_PLAIN, TOUR_LAST_STEP);
    assert_near(fan_area(&tour.fan), 1.5 * 1.5 / sqrt(3), 1e-9);
    tour_destroy(&tour);
    scene_end(game);
}

static void check_atlas(Tour *tour)
{
    tour_go(tour, TOPIC_ATLAS, 1);
    assert_int_equal(3 * count_figures(tour, TOUR_FILL), tour->mesh.vertices.count);
    assert_true(tour->atlas_figures.count > 0);
    // The arch and the Ls of assets/fan_atlas.py, with a little to spare.
    for (int i = 0; i < tour->atlas_figures.count; i++) {
        const Vec2 point = tour->atlas_figures.items[i].points[1];
        const bool is_on_arch = point.y < 31.01 && hypot(point.x - 32, point.y - 31) < 30.01;
        const bool is_on_l = point.y > 32.99 && point.y < 63.01 && fabs(point.x - 32) < 13.01;
        assert_true(is_on_arch || is_on_l);
    }
}

TEST(each_triangle_has_its_place_in_the_atlas)
{
    in_random_rooms(GLYPHS_OPTICS, check_atlas);
}

TEST(a_narrow_fan_shows_all_three_parts_and_each_side_lies_on_its_own_l)
{
    Game *game = scene_begin_level(random_level(&(Random){0}, 40, 40, "#", 0));
    Tour tour = tour_create(game, (Viewpoint){game->player.body.position, 270, 20});
    // A step each picks out the left L, the arch and the right L, in lines that are not faded.
    const Vec2 rim_corners[] = {
        {19, 33}, {32 - 30 * sin(TRIG_PI / 12), 31 - 30 * cos(TRIG_PI / 12)}, {45, 33}};
    for (int part = 0; part < FAN_PART_COUNT; part++) {
        tour_go(&tour, TOPIC_ATLAS, 2 + part);
        double nearest = HUGE_VAL;
        for (int i = 0; i < tour.atlas_figures.count; i++) {
            const TourFigure *figure = &tour.atlas_figures.items[i];
            if (figure->form == TOUR_LINE && figure->colour.a == 1) {
                nearest =
                    fmin(nearest, vec2_length(vec2_sub(figure->points[1], rim_corners[part])));
            }
        }
        assert_near(nearest, 0, 0.01);
    }
    tour_destroy(&tour);
    scene_end(game);
}

TEST(a_buried_player_gets_the_tour_from_the_start)
{
    Game *game = scene_begin(ROWS("@..#"));
    Tour tour = tour_create(game, (Viewpoint){{3.5, 0.5}, 0, 60});
    assert_near(tour.query.origin.x, 0.5, 0.3);
    tour_destroy(&tour);
    scene_end(game);
}

static void check_cast(Tour *tour)
{
    tour_go(tour, TOPIC_CAST, TOUR_LAST_STEP);
    const Space space = game_space(tour->game);
    const Slide slide = physics_slide(&space, tour->box, tour->move);
    assert_true(slide.has_hit);
    assert_near(tour->moved.x, slide.move.x, 1e-5);
    assert_near(tour->moved.y, slide.move.y, 1e-5);
}

TEST(the_casts_end_where_the_slide_does)
{
    in_random_rooms(GLYPHS_ALL_SHAPES, check_cast);
}

/// Goes through the whole tour, and back.
static void take_tour(const Game *game)
{
    const Hash before = game_hash(game);
    Tour tour = tour_create(game, tour_viewpoint(game));
    int steps = 0;
    do {
        const size_t length = strlen(tour.sentence);
        assert_in_range(length, 20, 200);
        assert_int_equal(tour.sentence[length - 1], '.');
        assert_null(strstr(tour.sentence, ". "));
        assert_in_range(tour.step_count, 2, MOST_STEPS);
        assert_true(tour.frame.min.x < tour.frame.max.x && tour.frame.min.y < tour.frame.max.y);
        steps++;
    } while (tour_turn(&tour, 1));
    assert_int_equal(tour.topic, TOPIC_COUNT - 1);
    while (tour_turn(&tour, -1)) {
        steps--;
    }
    assert_int_equal(steps, 1);
    assert_true(game_hash(game) == before);
    tour_destroy(&tour);
}

TEST(every_shipped_room_has_a_short_tour_of_one_sentence_a_step)
{
    FileNames paths = shipped_maps();
    for (int i = 0; i < paths.count; i++) {
        Game *game = begin_map(paths.items[i]);
        take_tour(game);
        scene_end(game);
    }
    system_free_names(&paths);
}

TEST(so_have_a_vast_room_and_a_room_of_one_tile)
{
    Game *games[] = {
        scene_begin_level(random_level(&(Random){.seed = 3}, 1100, 700, GLYPHS_OPTICS, 0.3)),
        scene_begin(ROWS("@"))};
    for (int i = 0; i < COUNT_OF(games); i++) {
        take_tour(games[i]);
        scene_end(games[i]);
    }
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(the_labels_end_as_the_areas_and_anchors_of_the_game),
        cmocka_unit_test(the_letters_of_the_playground_are_four_areas_in_four_colours),
        cmocka_unit_test(two_labels_get_one_colour_in_the_very_step_that_links_them),
        cmocka_unit_test(every_border_is_tagged_and_every_edge_is_merged),
        cmocka_unit_test(the_cuts_and_the_rows_end_as_the_fan_of_the_game),
        cmocka_unit_test(the_lantern_is_turned_only_if_it_meets_too_little),
        cmocka_unit_test(a_row_of_the_walk_tells_of_the_edges_that_it_holds),
        cmocka_unit_test(each_triangle_has_its_place_in_the_atlas),
        cmocka_unit_test(a_narrow_fan_shows_all_three_parts_and_each_side_lies_on_its_own_l),
        cmocka_unit_test(a_buried_player_gets_the_tour_from_the_start),
        cmocka_unit_test(the_cuts_end_with_what_moves),
        cmocka_unit_test(the_casts_end_where_the_slide_does),
        cmocka_unit_test(every_shipped_room_has_a_short_tour_of_one_sentence_a_step),
        cmocka_unit_test(so_have_a_vast_room_and_a_room_of_one_tile));
}
