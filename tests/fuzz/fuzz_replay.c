// A replay, written out again and played in a small room.
#include <string.h>

#include "base/scalar.h"
#include "formats/replay_file.h"
#include "fuzz/fuzz.h"

enum {
    MAX_PLAYED_TICKS = 120,
};

static bool load(Replay *replay, const void *bytes, size_t size, Report *report)
{
    static const char *const NAMES[] = {"replay.json"};
    folder_fill(NAMES, COUNT_OF(NAMES), bytes, size);
    const bool is_loaded = replay_file_load(replay, folder_path(NAMES[0]).chars, report);
    folder_remove();
    return is_loaded;
}

static void require_same_when_rewritten(const Replay *replay)
{
    const TextBuffer text = replay_file_text(replay);
    Replay again = {0};
    Report report = {0};
    REQUIRE(load(&again, text.items, (size_t)text.count, &report));
    const TextBuffer second = replay_file_text(&again);
    REQUIRE(again.tick_count == replay->tick_count && strcmp(text.items, second.items) == 0);
    free(second.items);
    free(text.items);
    replay_destroy(&again);
    report_destroy(&report);
}

static void play(const Replay *replay)
{
    Level level = play_room();
    Game *game = game_create(&level, replay_edition(replay));
    Playback playback = {.replay = replay};
    PlaybackResult result = PLAYBACK_STEPPED;
    while (result == PLAYBACK_STEPPED && playback.tick < MAX_PLAYED_TICKS) {
        result = replay_step(&playback, game);
    }
    if (result == PLAYBACK_DIVERGED) {
        Report report = {0};
        replay_file_report_divergence(&playback, &level, "replay", &report);
        play_check_report(&report, false);
    }
    game_destroy(game);
    level_destroy(&level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Replay replay = {0};
    Report report = {0};
    const bool is_loaded = load(&replay, data, size, &report);
    play_check_report(&report, is_loaded);
    if (is_loaded) {
        require_same_when_rewritten(&replay);
        play(&replay);
        replay_destroy(&replay);
    }
    return 0;
}
