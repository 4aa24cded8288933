#include "game/entity.h"
#include "solver/solver.h"
#include "support/scene.h"
#include "support/test.h"

enum {
    ENOUGH_WORK = 4000000,
    SLICE = 5000,
};

static const SolverRules NO_RULES = {0};
static const SolverRules ON_FOOT = {.banned = BUTTON_DASH | BUTTON_SKILL};

static double *add(Level *level, const EntityType *type, int x, int y)
{
    ARRAY_PUSH(level->entities, entity_spec(type, (Cell){x, y}));
    return level->entities.items[level->entities.count - 1].settings;
}

static Replay solve_in_slices(const Game *game, SolverRules rules, int slice)
{
    Solver *solver = solver_create(game, rules);
    while (solver_advance(solver, slice) != SOLVER_DONE) {
        const SolverProgress progress = solver_progress(solver);
        assert_true(progress.status == SOLVER_TIDYING || progress.work < ENOUGH_WORK);
    }
    Replay replay = {0};
    assert_true(solver_append_route(solver, &replay));
    solver_destroy(solver);
    return replay;
}

/// Returns every button that the replay uses.
static Buttons play(Game *game, const Replay *replay)
{
    Buttons used = 0;
    for (int i = 0; i < replay->runs.count; i++) {
        assert_false(replay->runs.items[i].input.has_aim);
        used |= replay->runs.items[i].input.held;
        scene_hold(game, replay->runs.items[i].input.held, replay->runs.items[i].ticks);
    }
    return used;
}

/// Solves the game, and leaves it won by that route. Returns the buttons used.
static Buttons win(Game *game, SolverRules rules)
{
    const int deaths = game->deaths;
    Replay replay = solve_in_slices(game, rules, SLICE);
    const Buttons used = play(game, &replay);
    assert_true(game->won);
    assert_int_equal(game->deaths, deaths);
    assert_int_equal(used & rules.banned, 0);
    replay_destroy(&replay);
    return used;
}

static Buttons win_level(Level level, SolverRules rules)
{
    Game *game = scene_begin_level(level);
    const Buttons used = win(game, rules);
    scene_end(game);
    return used;
}

static Level digging_room(void)
{
    return scene_level(ROWS("......%%%%%%####...", //
                            "......%%%%%%&&&&...", //
                            ".@....%%%%%%####.G."));
}

TEST(a_plain_run_needs_one_button)
{
    assert_int_equal(win_level(scene_level(ROWS("......", ".@..G.")), NO_RULES), BUTTON_RIGHT);
}

TEST(digs_and_narrows_for_hard_rock)
{
    assert_true(win_level(digging_room(), NO_RULES) & BUTTON_NARROW);
}

TEST(widens_for_lamps_that_one_shot_must_light)
{
    Level level = scene_level(ROWS("########.#######", //
                                   "########.#######", //
                                   ".@............G.", //
                                   "########-#######", //
                                   "########.#######"));
    add(&level, &ENTITY_LAMP, 8, 0)[LAMP_BURN] = 0;
    add(&level, &ENTITY_LAMP, 8, 4)[LAMP_BURN] = 0;
    add(&level, &ENTITY_DOOR, 12, 2)[DOOR_HEIGHT] = 1;
    assert_true(win_level(level, (SolverRules){.banned = BUTTON_JUMP | BUTTON_DASH}) &
                BUTTON_WIDEN);
}

TEST(rides_a_platform_past_a_sentry)
{
    Level level = scene_level(ROWS("..............................", //
                                   "..............................", //
                                   ".@..........................G.", //
                                   "###........................###", //
                                   "###^^^^^^^^^^^^^^^^^^^^^^^^###"));
    add(&level, &ENTITY_PLATFORM, 3, 3)[PLATFORM_DX] = 21;
    add(&level, &ENTITY_SENTRY, 20, 0)[SENTRY_AIM] = 150;
    win_level(level, ON_FOOT);
}

TEST(drops_rock_to_bridge_spikes)
{
    Game *game = scene_begin(ROWS("####%#######################", //
                                  "###.%....................###", //
                                  "###.&&&&&&&&&&&&&&&&&&&&.###", //
                                  "............................", //
                                  ".@........................G.", //
                                  "####^^^^^^^^^^^^^^^^^^^^####"));
    win(game, (SolverRules){.banned = BUTTON_DASH | BUTTON_NARROW});
    assert_int_equal(terrain_tile(&game->terrain, (Cell){15, 5}), TILE_HARD);
    scene_end(game);
}

TEST(takes_the_ember_only_when_asked)
{
    for (int wanted = 0; wanted <= 1; wanted++) {
        Level level = scene_level(ROWS("..............", "..........@.G."));
        add(&level, &ENTITY_EMBER, 0, 0);
        Game *game = scene_begin_level(level);
        win(game, (SolverRules){.needs_embers = wanted});
        assert_int_equal(ember_count_taken(game), wanted);
        scene_end(game);
    }
}

TEST(carries_on_from_a_game_in_play)
{
    Game *game = scene_begin(ROWS("..........", "..........", ".@..^^..G."));
    while (game->deaths == 0) {
        scene_hold(game, BUTTON_RIGHT, 1);
    }
    win(game, NO_RULES);
    scene_end(game);
}

TEST(says_how_near_it_came)
{
    Game *game = scene_begin(ROWS(".@......%..G"));
    Solver *solver = solver_create(game, ON_FOOT);
    assert_int_equal(solver_advance(solver, 50000), SOLVER_SEARCHING);
    const SolverProgress progress = solver_progress(solver);
    assert_near(progress.nearest.x, 7.5, 0.5);
    assert_near(progress.distance, 11.5 - progress.nearest.x, 0.01);

    Replay replay = {0};
    assert_true(solver_append_route(solver, &replay));
    play(game, &replay);
    assert_near(game->player.body.position.x, progress.nearest.x, 0);
    replay_destroy(&replay);
    solver_destroy(solver);
    scene_end(game);
}

TEST(the_size_of_the_slices_does_not_matter)
{
    Hash hashes[2];
    for (int i = 0; i < 2; i++) {
        Game *game = scene_begin_level(digging_room());
        Replay replay = solve_in_slices(game, NO_RULES, i == 0 ? 1 : 77777);
        play(game, &replay);
        hashes[i] = game_hash(game);
        replay_destroy(&replay);
        scene_end(game);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

/// Runs for `run_up` ticks, jumps over spikes, and counts the slips of three ticks that fail.
static int count_failed_slips(int run_up)
{
    Game *game = scene_begin(ROWS("..............", "..............", "..............",
                                  "..............", ".@.....^^....G"));
    Replay replay = {0};
    replay_append(&replay, (Input){.held = BUTTON_RIGHT}, run_up);
    replay_append(&replay, (Input){.held = BUTTON_RIGHT | BUTTON_JUMP}, 20);
    replay_append(&replay, (Input){.held = BUTTON_RIGHT}, 60);
    play(game, &replay);
    assert_true(game->won && game->deaths == 0);

    Slack *slack = slack_create(game->level, &replay, NO_RULES, 3);
    while (slack_advance(slack, SLICE)) {
    }
    const SlackProgress progress = slack_progress(slack);
    assert_int_equal(progress.tried, 6);
    for (int i = 0; i < progress.failure_count; i++) {
        assert_int_equal(progress.failures[i].tick, run_up);
        assert_int_equal(progress.failures[i].shift, 3);
        assert_int_equal(1 << progress.failures[i].button, BUTTON_JUMP);
    }
    slack_destroy(slack);
    replay_destroy(&replay);
    scene_end(game);
    return progress.failure_count;
}

TEST(slack_finds_only_a_jump_at_the_last_moment)
{
    assert_int_equal(count_failed_slips(24), 0);
    assert_int_equal(count_failed_slips(32), 1);
}

static bool counts_down(const void *clock)
{
    int *const *ticks_left = clock;
    return --**ticks_left <= 0;
}

TEST(a_search_plays_not_one_tick_once_its_time_is_up)
{
    Game *game = scene_begin(ROWS("....#.", "@...#G"));
    int ticks = 100;
    int *ticks_left = &ticks;
    Solver *solver =
        solver_create(game, (SolverRules){.is_out_of_time = counts_down, .clock = &ticks_left});
    assert_int_equal(solver_advance(solver, 1000000), SOLVER_SEARCHING);
    assert_int_equal(ticks, 0);
    solver_destroy(solver);
    scene_end(game);
}

int main(void)
{
    return RUN_TESTS(cmocka_unit_test(a_plain_run_needs_one_button),
                     cmocka_unit_test(digs_and_narrows_for_hard_rock),
                     cmocka_unit_test(widens_for_lamps_that_one_shot_must_light),
                     cmocka_unit_test(rides_a_platform_past_a_sentry),
                     cmocka_unit_test(drops_rock_to_bridge_spikes),
                     cmocka_unit_test(takes_the_ember_only_when_asked),
                     cmocka_unit_test(carries_on_from_a_game_in_play),
                     cmocka_unit_test(says_how_near_it_came),
                     cmocka_unit_test(the_size_of_the_slices_does_not_matter),
                     cmocka_unit_test(slack_finds_only_a_jump_at_the_last_moment),
                     cmocka_unit_test(a_search_plays_not_one_tick_once_its_time_is_up));
}
