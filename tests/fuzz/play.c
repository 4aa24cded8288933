#include <math.h>

#include "formats/map_writer.h"
#include "fuzz/fuzz.h"

enum {
    MAX_PLAYED_TILES = 128 * 128, ///< A larger map is only read: it is lawful, but slow to set up.
};

void play_check_report(Report *report, bool is_loaded)
{
    REQUIRE(is_loaded == (report_error_count(report) == 0));
    char *printed = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&printed, &size);
    report_print(report, stream);
    fclose(stream);
    free(printed);
    report_destroy(report);
}

Level play_room(void)
{
    static const char TEXT[] =
        "{\"tiles\": [\"...%%.....\", \"...%......\", \"@.!%..*..G\", \"#L.J-^^###\"], "
        "\"entities\": ["
        "{\"type\": \"lamp\", \"x\": 1, \"y\": 0}, {\"type\": \"door\", \"x\": 8, \"y\": 0},"
        "{\"type\": \"sentry\", \"x\": 6, \"y\": 0},"
        "{\"type\": \"pod\", \"x\": 5, \"y\": 1}, {\"type\": \"beacon\", \"x\": 0, \"y\": 0},"
        "{\"type\": \"platform\", \"x\": 4, \"y\": 2, \"dx\": 1}]}";
    Level level = {0};
    Report report = {0};
    REQUIRE(map_parse(&level, "room", TEXT, sizeof TEXT - 1, &report));
    report_destroy(&report);
    return level;
}

Input play_input(int tick)
{
    static const Buttons SCRIPT[PLAY_TICKS / 2] = {
        BUTTON_RIGHT,
        BUTTON_SKILL | BUTTON_WIDEN,
        BUTTON_RIGHT,
        BUTTON_RIGHT | BUTTON_JUMP,
        BUTTON_DOWN | BUTTON_SKILL,
        BUTTON_DOWN,
        BUTTON_RIGHT | BUTTON_DASH,
        BUTTON_RIGHT,
        BUTTON_LEFT | BUTTON_SKILL | BUTTON_NARROW,
        BUTTON_LEFT | BUTTON_JUMP,
        BUTTON_RETRY,
        0,
    };
    return (Input){.held = SCRIPT[tick / 2]};
}

static void require_same_when_rewritten(const Level *level)
{
    const TextBuffer text = map_writer_text(level);
    Level again = {0};
    Report report = {0};
    if (!map_parse(&again, "rewritten", text.items, (size_t)text.count, &report)) {
        report_print(&report, stderr);
    }
    REQUIRE(report_error_count(&report) == 0 &&
            level_hash(&again, edition_numbered(EDITION_NEWEST)) ==
                level_hash(level, edition_numbered(EDITION_NEWEST)));
    report_destroy(&report);
    level_destroy(&again);
    free(text.items);
}

void play_level(Level *level)
{
    if (level->width * level->height <= MAX_PLAYED_TILES) {
        require_same_when_rewritten(level);
        Game *game = game_create(level, level_edition(level));
        for (int tick = 0; tick < PLAY_TICKS; tick++) {
            game_step(game, play_input(tick));
            const Vec2 position = game->player.body.position;
            REQUIRE(isfinite(position.x) && isfinite(position.y));
        }
        game_destroy(game);
    }
    level_destroy(level);
}

void play_file(const char *name, MapOptions options)
{
    Level level = {0};
    Report report = {0};
    const bool is_loaded = map_open(&level, folder_path(name).chars, options, NULL, &report);
    play_check_report(&report, is_loaded);
    if (is_loaded) {
        play_level(&level);
    }
}
