// Settings, progress and a ghost. A run is played with what loads, and the game must then be able
// to read what it saves.
#include "base/scalar.h"
#include "formats/ghost.h"
#include "formats/progress.h"
#include "formats/settings.h"
#include "fuzz/fuzz.h"

#define FIRST_COURSE ((Course){.rules = 1})

static const char *const NAMES[] = {"settings.json", "progress.json", "ghost.json"};

typedef struct Saves {
    Settings settings;
    Progress progress;
    Ghost ghost;
} Saves;

static int count_loaded(SaveStatus status, Report *report)
{
    play_check_report(report, status == SAVE_LOADED || status == SAVE_MISSING);
    return status == SAVE_LOADED;
}

/// Returns how many of the files loaded.
static int load(Saves *saves)
{
    Report report = {0};
    int count = count_loaded(settings_load(&saves->settings, folder_path(NAMES[0]).chars, &report),
                             &report);
    count += count_loaded(progress_load(&saves->progress, folder_path(NAMES[1]).chars, &report),
                          &report);
    count += count_loaded(ghost_load(&saves->ghost, folder_path(NAMES[2]).chars, &report), &report);
    return count;
}

static void save(const Saves *saves)
{
    Report report = {0};
    REQUIRE(settings_save(&saves->settings, folder_path(NAMES[0]).chars, &report));
    REQUIRE(progress_save(&saves->progress, folder_path(NAMES[1]).chars, &report));
    REQUIRE(ghost_save(&saves->ghost, folder_path(NAMES[2]).chars, &report));
    report_destroy(&report);
}

/// Presses each button's first control, which must be that button's alone.
static Buttons press(const Bindings *bindings, DeviceKind device, Buttons wanted)
{
    Buttons held = 0;
    for (int button = 0; button < BUTTON_COUNT; button++) {
        const Buttons own =
            bindings_buttons(bindings, device, bindings->controls[device][button][0]);
        REQUIRE(own == 1U << button);
        held |= own & wanted;
    }
    return held;
}

static void play(Saves *saves)
{
    Level level = play_room();
    Game *game = game_create(&level, level_edition(&level));
    for (int tick = 0; tick < PLAY_TICKS; tick++) {
        const DeviceKind device = (DeviceKind)(tick % DEVICE_KIND_COUNT);
        const Buttons held = press(&saves->settings.bindings, device, play_input(tick).held);
        game_step(game, (Input){.held = held, .invincible = saves->settings.invincible});
        const GhostSample pose = ghost_pose(&saves->ghost, tick);
        REQUIRE(pose.state < PLAYER_STATE_COUNT && abs(pose.facing) == 1);
    }
    progress_add_deaths(&saves->progress, "room.json", game->deaths + 1);
    progress_finish(
        &saves->progress, "room.json",
        (Finish){{game->tick, saves->settings.invincible, .course = FIRST_COURSE}, false});
    game_destroy(game);
    level_destroy(&level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    folder_fill(NAMES, COUNT_OF(NAMES), data, size);
    Saves saves = {.settings = settings_default()};
    if (load(&saves) > 0) {
        play(&saves);
        save(&saves);
        REQUIRE(load(&saves) == COUNT_OF(NAMES));
    }
    progress_destroy(&saves.progress);
    ghost_destroy(&saves.ghost);
    folder_remove();
    return 0;
}
