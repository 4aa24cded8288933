// What each room of the campaign is held to, as far as that is quick: prove.sh does the rest. An
// argument, the path of one room, tries only that.
#include <stdio.h>

#include "base/random.h"
#include "formats/map.h"
#include "formats/map_lint.h"
#include "formats/replay_file.h"
#include "game/entities/scenery.h"
#include "game/entity.h"
#include "render/camera.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "support/test.h"

enum {
    MAX_IDLE_PERCENT = 30,
    RHYTHMS = 150,
    RHYTHM_TICKS = 25 * TICKS_PER_SECOND,
    MAX_SIGN_LENGTH = 36, ///< With each key counted by its name, this fits in SIGN_HALF_SIZE.
};

static const Vec2 SIGN_HALF_SIZE = {4, 0.8};

/// As far as the camera runs ahead of a player who is not sliding.
static const Vec2 CAMERA_LEAD = {4.5, 3};

static Level load_room(void **fixture)
{
    Report report = {0};
    Level level;
    assert_true(map_load(&level, *fixture, &report));
    map_lint(&level, *fixture, &report);
    assert_int_equal(report.problems.count, 0);
    return level;
}

static bool is_lit_from(Game *game, Vec2 origin, double range, int bounces, Vec2 point)
{
    return light_look(game, (FanQuery){origin, 0, 360, range, bounces}, point, 0.3) != NULL;
}

static Box sign_box(const EntitySpec *sign)
{
    return box_around(cell_centre(sign->cell), SIGN_HALF_SIZE);
}

typedef struct Run {
    int ticks, idle_ticks, shots, embers;
    int sign_ticks[LEVEL_MAX_ENTITIES]; ///< For which each sign showed.
} Run;

static void note_signs(Run *run, const Game *game)
{
    for (int i = 0; i < game->entities.count; i++) {
        const EntitySpec *spec = &game->level->entities.items[i];
        if (hint_reaches(spec, game->player.body.position)) {
            run->sign_ticks[i]++;
            if (box_overlaps(sign_box(spec), body_box(&game->player.body))) {
                fail_msg("\"%s\" covers the player at tick %d", spec->text, game->tick);
            }
        }
    }
}

/// Plays the room's route from `folder`, which must win with keys alone and no death.
static Run play_route(void **fixture, const char *folder)
{
    char path[1000];
    snprintf(path, sizeof path, "%s/tests/replays/%s%s", SOURCE_DIR, folder,
             strrchr(*fixture, '/'));
    Report report = {0};
    Replay replay;
    assert_true(replay_file_load(&replay, path, &report));
    Game *game = scene_begin_level(load_room(fixture));
    assert_ptr_equal(replay_edition(&replay), game->edition);
    Run run = {0};
    for (int i = 0; i < replay.runs.count; i++) {
        const Input input = replay.runs.items[i].input;
        assert_false(input.has_aim);
        for (int tick = 0; tick < replay.runs.items[i].ticks && !game->won; tick++) {
            game_step(game, input);
            run.idle_ticks += input.held == 0;
            run.shots += game_count_events(game, EVENT_SHOT);
            note_signs(&run, game);
        }
    }
    run.ticks = game->tick;
    run.embers = ember_count_taken(game);
    print_message("%s: %.1f s, %d shots, %d%% idle\n", folder, run.ticks * TICK_SECONDS, run.shots,
                  100 * run.idle_ticks / run.ticks);
    assert_true(game->won);
    assert_int_equal(game->deaths, 0);
    assert_true(100 * run.idle_ticks <= MAX_IDLE_PERCENT * run.ticks);
    replay_destroy(&replay);
    scene_end(game);
    return run;
}

TEST(its_route_earns_both_medals_and_passes_every_sign)
{
    const Run run = play_route(fixture, "campaign");
    Level level = load_room(fixture);
    assert_int_equal(run.embers, 0);
    assert_true(run.ticks <= level.presentation.par_time * TICKS_PER_SECOND);
    assert_in_range(run.shots, 1, (int)level.presentation.par_shots);
    for (int i = 0; i < level.entities.count; i++) {
        const EntitySpec *spec = &level.entities.items[i];
        if (spec->type == &ENTITY_HINT && run.sign_ticks[i] < TICKS_PER_SECOND / 3) {
            fail_msg("the route misses \"%s\"", spec->text);
        }
    }
    level_destroy(&level);
}

TEST(its_other_route_takes_the_one_ember)
{
    Level level = load_room(fixture);
    assert_int_equal(level_count_entities(&level, &ENTITY_EMBER), 1);
    assert_int_equal(play_route(fixture, "campaign/ember").embers, 1);
    level_destroy(&level);
}

/// A button is held for the first `held` ticks of every `period`.
typedef struct Beat {
    int period, held;
} Beat;

/// One side is held throughout. The first rhythms press nothing else but up or down.
static void choose_rhythm(Beat beats[BUTTON_COUNT], int number, Random *random)
{
    const Buttons steady = (number % 2 ? BUTTON_LEFT : BUTTON_RIGHT) |
                           (const Buttons[]){0, BUTTON_UP, BUTTON_DOWN}[number / 2 % 3];
    const Buttons often = BUTTON_JUMP | BUTTON_DASH | BUTTON_SKILL;
    const Buttons seldom = BUTTON_UP | BUTTON_DOWN | BUTTON_NARROW | BUTTON_WIDEN;
    for (int i = 0; i < BUTTON_COUNT; i++) {
        const Buttons button = 1U << i;
        const int chance = number < 6 ? 0 : button & often ? 80 : button & seldom ? 20 : 0;
        const int period = 8 + random_below(random, 50);
        const int held = 1 + random_below(random, button == BUTTON_SKILL ? 7 : period - 1);
        beats[i] = (Beat){period, button & steady                      ? period
                                  : random_below(random, 100) < chance ? held
                                                                       : 0};
    }
}

TEST(no_held_direction_or_blind_rhythm_wins_it)
{
    Level level = load_room(fixture);
    Random random = {.seed = 1};
    const bool is_first = strstr(*fixture, "/01-") != NULL;
    for (int number = 0; number < RHYTHMS && !is_first; number++) {
        Beat beats[BUTTON_COUNT];
        choose_rhythm(beats, number, &random);
        Game *game = scene_begin_level(level_copy(&level));
        for (int tick = 0; tick < RHYTHM_TICKS && !game->won; tick++) {
            Buttons held = 0;
            for (int i = 0; i < BUTTON_COUNT; i++) {
                held |= (Buttons)(tick % beats[i].period < beats[i].held) << i;
            }
            scene_hold(game, held, 1);
        }
        if (game->won) {
            for (int i = 0; i < BUTTON_COUNT; i++) {
                print_message("%s: %d of every %d ticks\n", BUTTON_NAMES[i], beats[i].held,
                              beats[i].period);
            }
            fail_msg("that rhythm wins at tick %d", game->tick);
        }
        scene_end(game);
    }
    level_destroy(&level);
}

/// How far a thing's light can hurt, or 0.
static double reach_of(const EntitySpec *spec)
{
    return spec->type == &ENTITY_SENTRY ? spec->settings[SENTRY_RANGE]
           : spec->type == &ENTITY_EYE  ? spec->settings[EYE_RANGE]
           : spec->type == &ENTITY_POD  ? spec->settings[POD_RADIUS]
                                        : 0;
}

/// What the camera shows of a player at `place`, if it is `lead` ahead of where it would rest.
static Box shown_from(Game *game, Vec2 place, Vec2 lead)
{
    game->player.body.position = place;
    Camera camera = camera_create(game);
    camera.focus.position = vec2_add(camera.focus.position, lead);
    const View view = camera_view(&camera, game->level, (Size){1280, 720}, 1);
    return view_box(&view);
}

TEST(whatever_can_hurt_the_player_is_on_the_screen)
{
    // The worst case is the room with all its cover broken and its doors gone.
    Level level = load_room(fixture);
    for (int i = 0; i < level.width * level.height; i++) {
        level.tiles[i] = tile_yields_to(level.tiles[i], STRENGTH_HARD) ? TILE_OPEN : level.tiles[i];
    }
    int kept = 0;
    for (int i = 0; i < level.entities.count; i++) {
        if (level.entities.items[i].type != &ENTITY_DOOR) {
            level.entities.items[kept++] = level.entities.items[i];
        }
    }
    level.entities.count = kept;
    const Vec2 lead = level_count_entities(&level, &ENTITY_EYE) > 0 ? vec2(0, 0) : CAMERA_LEAD;
    Game *game = scene_begin_level(level);
    for (int i = 0; i < level.entities.count; i++) {
        const EntitySpec *spec = &level.entities.items[i];
        const Vec2 threat = cell_centre(spec->cell);
        for (int k = 0; k < level.width * level.height && reach_of(spec) > 0; k++) {
            const Vec2 place = cell_centre((Cell){k % level.width, k / level.width});
            const bool is_shown =
                box_overlaps(shown_from(game, place, lead), box_around(threat, vec2(0, 0))) &&
                box_overlaps(shown_from(game, place, vec2_scale(lead, -1)),
                             box_around(threat, vec2(0, 0)));
            if (!is_shown && !tile_blocks(level.tiles[k]) &&
                is_lit_from(game, threat, reach_of(spec), LIGHT_MAX_BOUNCES, place)) {
                fail_msg("the %s at (%d, %d) reaches (%g, %g) from off the screen",
                         spec->type->name, spec->cell.x, spec->cell.y, place.x, place.y);
            }
        }
    }
    scene_end(game);
}

static void assert_sign_is_clear(Game *game, const EntitySpec *sign)
{
    const Level *level = game->level;
    assert_non_null(strchr(sign->text, '{'));
    assert_true(strlen(sign->text) <= MAX_SIGN_LENGTH);
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *other = &level->entities.items[i];
        if (other != sign && box_overlaps(sign_box(sign), cell_box(other->cell))) {
            fail_msg("\"%s\" covers a %s", sign->text, other->type->name);
        }
    }
    for (int k = 0; k < level->width * level->height; k++) {
        const Cell cell = {k % level->width, k / level->width};
        const Tile tile = level->tiles[k];
        if (tile != TILE_OPEN && !tile_is_bedrock(tile) &&
            box_overlaps(sign_box(sign), cell_box(cell))) {
            fail_msg("\"%s\" covers the tile at (%d, %d)", sign->text, cell.x, cell.y);
        }
        if (!tile_blocks(tile) && hint_reaches(sign, cell_centre(cell)) &&
            !is_lit_from(game, cell_centre(sign->cell), 64, 0, cell_centre(cell))) {
            fail_msg("\"%s\" shows through rock at (%d, %d)", sign->text, cell.x, cell.y);
        }
    }
}

TEST(its_signs_name_keys_and_hang_clear_in_plain_sight)
{
    Game *game = scene_begin_level(load_room(fixture));
    for (int i = 0; i < game->entities.count; i++) {
        if (game->level->entities.items[i].type == &ENTITY_HINT) {
            assert_sign_is_clear(game, &game->level->entities.items[i]);
        }
    }
    scene_end(game);
}

/// A checkpoint would keep a spoiled puzzle, so with none a retry makes the room whole. The Eye's
/// own are tried in test_finale.c.
TEST(only_the_eye_has_checkpoints_or_a_dawn)
{
    Level level = load_room(fixture);
    if (level_count_entities(&level, &ENTITY_EYE) == 0) {
        assert_false(level_find_next(&level, TILE_CHECKPOINT, &(Cell){-1, 0}));
        for (int x = 0; x < level.width; x++) {
            assert_true(tile_is_bedrock(*level_tile(&level, (Cell){x, 0})));
        }
    }
    level_destroy(&level);
}

static int try_room(char *path)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(its_route_earns_both_medals_and_passes_every_sign, path),
        cmocka_unit_test_prestate(its_other_route_takes_the_one_ember, path),
        cmocka_unit_test_prestate(no_held_direction_or_blind_rhythm_wins_it, path),
        cmocka_unit_test_prestate(whatever_can_hurt_the_player_is_on_the_screen, path),
        cmocka_unit_test_prestate(its_signs_name_keys_and_hang_clear_in_plain_sight, path),
        cmocka_unit_test_prestate(only_the_eye_has_checkpoints_or_a_dawn, path),
    };
    print_message("%s\n", path);
    return cmocka_run_group_tests_name(path, tests, NULL, NULL);
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        return try_room(argv[1]) > 0;
    }
    FileNames rooms = shipped_rooms_in(SOURCE_DIR "/maps/campaign");
    int failures = 0;
    for (int i = 0; i < rooms.count; i++) {
        failures += try_room(rooms.items[i]);
    }
    system_free_names(&rooms);
    return failures > 0;
}
