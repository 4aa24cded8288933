// A small room for each idea. The solver must win it, and must fail without the idea.
#include "solver/solver.h"
#include "support/scene.h"
#include "support/test.h"

/// A list that ends with NULL.
#define WORDS ROWS

enum {
    ENOUGH_WORK = 2000000,
    PATIENCE = 300000, ///< Work that a search which should fail is given.
};

static bool is_won_within(Level level, SolverRules rules, int work)
{
    Game *game = scene_begin_level(level);
    Solver *solver = solver_create(game, rules);
    const bool is_won = solver_advance(solver, work) != SOLVER_SEARCHING;
    solver_destroy(solver);
    scene_end(game);
    return is_won;
}

/// Takes over the level. It must need each of `words`, and no other idea.
static void expect_needs(Level level, const char *const *words)
{
    assert_true(is_won_within(level_copy(&level), (SolverRules){0}, ENOUGH_WORK));
    bool is_needed[NEED_COUNT] = {false};
    for (; *words != NULL; words++) {
        is_needed[need_find(*words)] = true;
    }
    for (Need i = 0; i < NEED_COUNT; i++) {
        if (is_needed[i] || i >= NEED_AIMING) {
            SolverRules rules = {0};
            Level changed = level_copy(&level);
            without_apply(i, &rules, &changed);
            assert_int_equal(is_won_within(changed, rules, is_needed[i] ? PATIENCE : ENOUGH_WORK),
                             !is_needed[i]);
        }
    }
    level_destroy(&level);
}

static void add_lamp_and_door(Level *level, Cell lamp, Cell door)
{
    scene_add(level, &ENTITY_LAMP, lamp.x, lamp.y);
    scene_add(level, &ENTITY_DOOR, door.x, door.y)[DOOR_HEIGHT] = 1;
}

TEST(bounces_a_shot_onto_a_lamp)
{
    Level level = scene_level(ROWS("#####4....####", //
                                   "#####=########", //
                                   "..........####", //
                                   ".@...........G"));
    add_lamp_and_door(&level, (Cell){9, 0}, (Cell){11, 3});
    expect_needs(level, WORDS("mirrors", "skill"));
}

TEST(bursts_a_pod_from_cover)
{
    Level level = scene_level(ROWS("...............#######", //
                                   "...............#######", //
                                   "...............#######", //
                                   ".@...##..............G"));
    scene_add(&level, &ENTITY_POD, 13, 3)[POD_RADIUS] = 16;
    scene_add(&level, &ENTITY_SENTRY, 18, 3)[SENTRY_RANGE] = 1;
    expect_needs(level, WORDS("pods", "shadows", "cover"));
}

TEST(climbs_a_chimney_and_hops_under_spikes)
{
    Level chimney = level_create(3, 16);
    *level_tile(&chimney, (Cell){1, 0}) = TILE_GOAL;
    *level_tile(&chimney, (Cell){1, 15}) = TILE_START;
    expect_needs(chimney, WORDS("walls"));
    expect_needs(scene_level(ROWS("^^^^^^^^^^^^^^^^^^^^^^^^^", //
                                  ".........................", //
                                  ".........................", //
                                  "@....^^^^^^^^^^^^^^^^^..G")),
                 WORDS("hops"));
}

TEST(cuts_a_stem_so_that_a_slab_falls_as_a_bridge)
{
    // The sentry bars the way over the slab while it hangs, and is left behind when it falls.
    Level level = scene_level(ROWS("#####%##########################################", //
                                   "####.%........................................##", //
                                   "####.========================================.##", //
                                   "####..........................................##", //
                                   ".@.............................................G", //
                                   "####^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^##"));
    scene_add(&level, &ENTITY_SENTRY, 12, 1)[SENTRY_RANGE] = 1;
    expect_needs(level, WORDS("falls"));
}

static void add_beacon(Level *level, Cell cell, double aim)
{
    double *settings = scene_add(level, &ENTITY_BEACON, cell.x, cell.y);
    settings[BEACON_AIM] = aim;
    settings[BEACON_SPREAD] = 1;
    settings[BEACON_RANGE] = 64;
}

TEST(drops_a_mirror_into_a_beam)
{
    // The beam comes along the glass from the right, and the lamp is too deep for any shot.
    Level level = level_create(16, 24);
    Level top = scene_level(ROWS(".....%....######", //
                                 ".....4....######", //
                                 "..........######", //
                                 ".@.............G", //
                                 "####...#########", //
                                 "####...========."));
    memset(level.tiles, TILE_ROCK, (size_t)level.width * (size_t)level.height);
    memcpy(level.tiles, top.tiles, (size_t)top.width * (size_t)top.height);
    for (int y = top.height; y < level.height; y++) {
        *level_tile(&level, (Cell){5, y}) = y + 1 < level.height ? TILE_GLASS : TILE_OPEN;
    }
    level_destroy(&top);
    add_beacon(&level, (Cell){15, 5}, 180);
    add_lamp_and_door(&level, (Cell){5, 23}, (Cell){12, 3});
    expect_needs(level, WORDS("mirrors", "falls", "beacons"));
}

TEST(breaks_a_roof_so_that_a_beacon_burns_a_sentry)
{
    Level level = scene_level(ROWS("..........######", //
                                   "......###%######", //
                                   "......###=######", //
                                   ".@.............G"));
    add_beacon(&level, (Cell){9, 0}, 90);
    scene_add(&level, &ENTITY_SENTRY, 9, 3)[SENTRY_RANGE] = 1;
    expect_needs(level, WORDS("beacons"));
}

TEST(swings_the_aim_through_a_slit)
{
    Level level = scene_level(ROWS("#######====.###", //
                                   "#####=====#####", //
                                   "###=====#######", //
                                   "#=====#########", //
                                   "=====##########", //
                                   ".@............G"));
    add_lamp_and_door(&level, (Cell){11, 0}, (Cell){12, 5});
    expect_needs(level, WORDS("aiming"));
}

TEST(slides_down_a_ramp_and_jumps)
{
    expect_needs(scene_level(ROWS("....................................................", //
                                  ".@..................................................", //
                                  "###L................................................", //
                                  "####L...............................................", //
                                  "#####L..............................................", //
                                  "######L.............................................", //
                                  "#######L............................................", //
                                  "########L...........................................", //
                                  "#########L..........................................", //
                                  "##########L.........................................", //
                                  "###########L........................................", //
                                  "############L.......................................", //
                                  "#############L..ab..................................", //
                                  "##################................................G.", //
                                  "##################^^^^^^^^^^^^^^^^^^^^^^^^^^^#######")),
                 WORDS("down"));
}

TEST(mirrors_become_rock_of_their_own_shape)
{
    Level level = scene_level(ROWS("@m1234=%"));
    without_apply(NEED_MIRRORS, &(SolverRules){0}, &level);
    Game *game = scene_begin_level(level);
    scene_assert_tiles(game, ROWS("@#JL7F=%"));
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(bounces_a_shot_onto_a_lamp),
                     cmocka_unit_test(bursts_a_pod_from_cover),
                     cmocka_unit_test(climbs_a_chimney_and_hops_under_spikes),
                     cmocka_unit_test(cuts_a_stem_so_that_a_slab_falls_as_a_bridge),
                     cmocka_unit_test(drops_a_mirror_into_a_beam),
                     cmocka_unit_test(breaks_a_roof_so_that_a_beacon_burns_a_sentry),
                     cmocka_unit_test(swings_the_aim_through_a_slit),
                     cmocka_unit_test(slides_down_a_ramp_and_jumps),
                     cmocka_unit_test(mirrors_become_rock_of_their_own_shape));
}
