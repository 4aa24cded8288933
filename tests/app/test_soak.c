// A million ticks of random play through the campaign, with reloads and changes of room.
#include <stdlib.h>

#include "app/stage.h"
#include "base/random.h"
#include "support/heap.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/test.h"

#define PATH "room.json"

enum {
    TICKS = 1000000,
    TICKS_PER_LIFE = 1000, ///< Between one reload or change of room and the next.
};

#ifdef __SANITIZE_ADDRESS__
#define SLACK_BYTES 0
#else
#define SLACK_BYTES 4096
#endif

typedef struct Soak {
    Random random;
    Level level;
    LiveMap map;
    Stage stage;
    int ticks, deaths, shots;
} Soak;

static void play(Soak *soak)
{
    Input input = {0};
    for (int i = 0; i < TICKS_PER_LIFE; i++) {
        if (random_below(&soak->random, 10) == 0) {
            // It leans to the right, so as to get somewhere.
            input.held = (Buttons)random_below(&soak->random, BUTTON_RETRY);
            input.held &= random_below(&soak->random, 3) > 0 ? ~(Buttons)BUTTON_LEFT : ~0U;
            input.has_aim = random_below(&soak->random, 2) == 0;
            input.aim = random_between(&soak->random, 0, 360);
            soak->stage.retries = random_below(&soak->random, 100) == 0;
        }
        soak->ticks += stage_step(&soak->stage, input);
        const Events *events = &soak->stage.run.game->events;
        for (int event = 0; event < events->count; event++) {
            soak->deaths += events->items[event].kind == EVENT_DEATH;
            soak->shots += events->items[event].kind == EVENT_SHOT;
        }
    }
}

static void reload(Soak *soak, const char *text)
{
    Level old = soak->level;
    Level fresh;
    scratch_write(PATH, "{\"tiles\": [");
    assert_false(live_map_read(&soak->map, &fresh));
    scratch_write(PATH, text);
    assert_true(live_map_read(&soak->map, &fresh));
    soak->level = fresh;
    stage_follow_level(&soak->stage);
    level_destroy(&old);
}

static void visit(Soak *soak, const char *path)
{
    char *text = scratch_read(path);
    scratch_write(PATH, text);
    assert_true(live_map_open(&soak->map, &soak->level, PATH, (MapOptions){0}, &(Report){0}));
    soak->stage = stage_begin((StageSetup){.level = &soak->level, .source = &soak->map});
    play(soak);
    reload(soak, text);
    play(soak);
    stage_destroy(&soak->stage);
    live_map_close(&soak->map);
    level_destroy(&soak->level);
    free(text);
}

TEST(memory_does_not_grow_from_one_lap_of_the_campaign_to_the_next)
{
    FileNames rooms = shipped_rooms_in(SOURCE_DIR "/maps/classic");
    Soak soak = {.random.seed = 7};
    size_t first = 0;
    size_t most = 0;
    for (int lap = 0; soak.ticks < TICKS; lap++) {
        for (int i = 0; i < rooms.count; i++) {
            visit(&soak, rooms.items[i]);
        }
        const size_t bytes = heap_bytes_in_use();
        first = lap == 0 ? bytes : first;
        most = bytes > most ? bytes : most;
    }
    printf("%d ticks, %d deaths, %d shots; %zu bytes after one lap, and at most %zu\n", soak.ticks,
           soak.deaths, soak.shots, first, most);
    assert_true(first > 0 && soak.deaths > 100 && soak.shots > 1000);
    assert_in_range(most - first, 0, SLACK_BYTES);
    system_free_names(&rooms);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(memory_does_not_grow_from_one_lap_of_the_campaign_to_the_next),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
