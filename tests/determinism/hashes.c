// Prints the hashes of many games, for .ci/run to compare between compilers and systems.
// It plays seeded input on random maps and on each MAP, under each edition, and
// tests/replays/PACK/NAME on maps/PACK/NAME.
//
// Usage, from the top of the checkout: fanlight-hashes [MAP...]
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "support/random_map.h"
#include "support/random_replay.h"

enum {
    RANDOM_MAPS = 100,
    GAMES_PER_MAP = 4,
    TICKS = 60 * TICKS_PER_SECOND,
};

/// Shots are hashed too, since a slice that is one bit off seldom changes what it breaks.
static Hash hash_tick(Hash hash, const Game *game)
{
    for (int i = 0; i < game->shot.slices.count; i++) {
        const Slice *slice = &game->shot.slices.items[i];
        hash = hash_vec2(hash_vec2(hash, slice->from), slice->to);
    }
    return hash_bits(hash, game_hash(game));
}

/// The hash covers every tick, because a retry or a wall wipes out a small difference.
static void play(const char *name, const Level *level, const Replay *replay)
{
    Game *game = game_create(level, replay_edition(replay));
    Playback playback = {.replay = replay};
    Hash hash = 0;
    while (replay_step(&playback, game) != PLAYBACK_ENDED) {
        hash = hash_tick(hash, game);
    }
    printf("%016" PRIx64 " %s: %d ticks, %d deaths, %d broken\n", hash, name, game->tick,
           game->deaths, game->broken);
    game_destroy(game);
}

static void play_randomly(const char *name, const Level *level, Random *random)
{
    Replay replay = random_replay(random, TICKS);
    for (replay.rules = 1; replay.rules <= EDITION_NEWEST; replay.rules++) {
        play(name, level, &replay);
    }
    replay_destroy(&replay);
}

static void play_stored_replay(const char *map_path, const Level *level, Report *report)
{
    const char *slash = strchr(map_path, '/');
    char path[4096];
    snprintf(path, sizeof path, "tests/replays/%s", slash ? slash + 1 : map_path);
    Replay replay = {0};
    if (system_file_exists(path) && replay_file_load(&replay, path, report)) {
        play(path, level, &replay);
        replay_destroy(&replay);
    }
}

static void play_map(const char *path, Random *random, Report *report)
{
    Level level;
    if (map_load(&level, path, report)) {
        for (int i = 0; i < GAMES_PER_MAP; i++) {
            play_randomly(path, &level, random);
        }
        play_stored_replay(path, &level, report);
        level_destroy(&level);
    }
}

int main(int count, char **words)
{
    system_start();
    Random random = {.seed = 1};
    for (int i = 0; i < RANDOM_MAPS; i++) {
        Level level = random_level(
            &random, 48, 27, i % 2 == 0 ? GLYPHS_ALL_SHAPES "--^*!" : GLYPHS_OPTICS "%%%%-^*!",
            0.05 * (1 + i % 6));
        play_randomly("random map", &level, &random);
        level_destroy(&level);
    }
    Report report = {0};
    for (int i = 1; i < count; i++) {
        play_map(words[i], &random, &report);
    }
    return report_flush(&report) ? EXIT_SUCCESS : EXIT_FAILURE;
}
