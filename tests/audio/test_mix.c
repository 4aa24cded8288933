// What the mixer sends to SDL's disk driver. The game is stepped from the mixer's thread, by the
// count of frames, so a recording takes no real time and is the same on every run.
#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>

#include "audio/audio.h"
#include "audio/ear.h"
#include "audio/loop.h"
#include "formats/map.h"
#include "formats/replay_file.h"
#include "support/allocations.h"
#include "support/meter.h"
#include "support/os.h"
#include "support/scene.h"
#include "support/shipped.h"
#include "support/test.h"

enum {
    MAX_SECONDS = 150,
};

typedef struct Studio Studio;

/// Acts for one tick, and returns whether to go on.
typedef bool Script(Studio *studio, int tick);

struct Studio {
    Audio *audio;
    Game *game;
    Playback playback;
    int wait_seconds;      ///< Before the playback starts.
    Script *script;        ///< NULL once it has ended.
    double music, effects; ///< The volumes, which are set as the script starts.
    int tick;
    double seconds; ///< When the next tick is due.
    int16_t *samples;
    int frames, buffer_frames;
    int allocations; ///< By audio_tick.
    SDL_sem *ended;
};

static void on_mixed(void *context, Uint8 *stream, int size)
{
    Studio *studio = context;
    if (studio->script == NULL) {
        return;
    }
    if (studio->frames == 0) {
        audio_set_volumes(studio->audio, studio->music, studio->effects);
    }
    memcpy(studio->samples + (size_t)2 * studio->frames, stream, (size_t)size);
    studio->buffer_frames = size / 4;
    studio->frames += studio->buffer_frames;
    while (studio->seconds * SOUND_RATE <= studio->frames) {
        if (studio->seconds > MAX_SECONDS - 1 || !studio->script(studio, studio->tick++)) {
            studio->script = NULL;
            SDL_SemPost(studio->ended);
            return;
        }
        studio->seconds += game_tick_duration(studio->game);
    }
}

static void record(Studio *studio, Script *script)
{
    studio->script = script;
    studio->tick = studio->frames = 0;
    studio->seconds = 0;
    Mix_SetPostMix(on_mixed, studio);
    SDL_SemWait(studio->ended);
    Mix_SetPostMix(NULL, NULL);
    assert_int_equal(studio->allocations, 0);
    assert_true(studio->seconds < MAX_SECONDS - 1);
}

static Meter listen(const Studio *studio, int side, double from, double to)
{
    const int first = (int)(from * SOUND_RATE);
    const int count = int_min((int)(to * SOUND_RATE), studio->frames) - first;
    assert_true(count > 0);
    return meter_read(studio->samples + (size_t)2 * first + side, count);
}

static double loudness(const Studio *studio, double from, double to)
{
    return listen(studio, 0, from, to).loudness;
}

static double peak(const Studio *studio)
{
    return real_max(listen(studio, 0, 0, MAX_SECONDS).peak, listen(studio, 1, 0, MAX_SECONDS).peak);
}

static bool fall_silent(Studio *studio, int tick)
{
    audio_set_paused(studio->audio, true);
    audio_set_volumes(studio->audio, 0, 0);
    return tick < 3 * TICKS_PER_SECOND;
}

/// Records `script` from silence, at these volumes.
static void perform(Studio *studio, Script *script, double music, double effects)
{
    record(studio, fall_silent);
    assert_true(isinf(loudness(studio, 2.8, 3)));
    studio->music = music;
    studio->effects = effects;
    audio_set_paused(studio->audio, false);
    record(studio, script);
}

static void begin_on_first_tick(Studio *studio, int tick)
{
    if (tick == 0) {
        audio_begin(studio->audio, studio->game);
    }
}

static void sound_tick(Studio *studio)
{
    const int before = allocations_so_far();
    audio_tick(studio->audio, studio->game);
    studio->allocations += allocations_so_far() - before;
}

static bool stand(Studio *studio, int tick)
{
    begin_on_first_tick(studio, tick);
    return tick < 4 * TICKS_PER_SECOND;
}

static bool confirm(Studio *studio, int tick)
{
    if (tick == 0) {
        audio_play_menu(studio->audio, MENU_SOUND_CONFIRM);
    }
    return tick < TICKS_PER_SECOND;
}

static void each_volume_scales_only_its_own_sounds(void **fixture)
{
    Studio *studio = *fixture;
    // Effects go first, because there is no music until a game begins.
    perform(studio, confirm, 0, 1);
    const double effect = peak(studio);
    assert_near(effect, -18, 1);
    perform(studio, confirm, 1, 0.5);
    assert_near(peak(studio), effect - 12, 0.2);
    perform(studio, confirm, 1, 0);
    assert_true(isinf(peak(studio)));

    perform(studio, stand, 1, 0);
    const double music = loudness(studio, 2, 4);
    assert_near(music, -32, 4);
    assert_true(loudness(studio, 0, 0.2) < music - 15); // It fades in.
    perform(studio, stand, 0.5, 1);
    assert_near(loudness(studio, 2, 4), music - 12, 0.2);
    perform(studio, stand, 0, 1);
    assert_true(isinf(peak(studio)));
}

static bool aim_then_pause(Studio *studio, int tick)
{
    begin_on_first_tick(studio, tick);
    audio_set_paused(studio->audio, studio->seconds > 2);
    game_step(studio->game, (Input){.held = studio->seconds <= 2 ? BUTTON_SKILL : 0});
    sound_tick(studio);
    return studio->seconds < 4;
}

static void a_pause_stops_the_hum_and_lowers_the_music(void **fixture)
{
    Studio *studio = *fixture;
    perform(studio, aim_then_pause, 0, 1);
    assert_near(loudness(studio, 1, 2), -34, 4);
    assert_true(isinf(loudness(studio, 2.5, 4)));
    perform(studio, stand, 1, 0);
    const double playing = loudness(studio, 3, 4);
    perform(studio, aim_then_pause, 1, 0);
    assert_near(loudness(studio, 3, 4), playing - 8, 0.2);
}

static void the_title_and_the_ending_have_their_own_music(void **fixture)
{
    Studio *studio = *fixture;
    const AudioScene scenes[] = {AUDIO_SCENE_TITLE, AUDIO_SCENE_ENDING, AUDIO_SCENE_ROOM};
    const LoopKind pieces[] = {LOOP_TITLE, LOOP_DAWN, LOOP_CHAPTER};
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        Report report = {0};
        Loop loop = loop_open(SOURCE_DIR, &LOOPS[pieces[i]], &report);
        int16_t *wanted = memory_alloc((size_t)3 * SOUND_RATE, 2 * sizeof *wanted);
        assert_int_equal(report.problems.count, 0);
        loop_steer(&loop, 1, false);
        loop_mix(&loop, wanted, 3 * SOUND_RATE);
        audio_set_scene(studio->audio, scenes[i]);
        perform(studio, stand, 1, 0);
        // The first buffer was mixed before the script began.
        const int16_t *found = studio->samples + (size_t)2 * studio->buffer_frames;
        assert_memory_equal(found, wanted, (size_t)6 * SOUND_RATE * sizeof *wanted);
        loop_close(&loop);
        free(wanted);
    }
}

static bool break_on_the_right(Studio *studio, int tick)
{
    begin_on_first_tick(studio, tick);
    game_step(studio->game, (Input){0});
    if (tick == 0) {
        game_report(studio->game, EVENT_BREAK, vec2(15, 1));
    }
    sound_tick(studio);
    return tick < TICKS_PER_SECOND;
}

static void a_sound_on_the_right_is_louder_on_the_right(void **fixture)
{
    Studio *studio = *fixture;
    perform(studio, break_on_the_right, 0, 1);
    assert_near(listen(studio, 1, 0, 1).loudness - listen(studio, 0, 0, 1).loudness, 10, 2);
}

/// Sounds the tick with a bullet by the player's ear, which the game itself never sees.
static void sound_tick_in_danger(Studio *studio)
{
    Game *game = studio->game;
    const int count = game->bullets.count;
    bullets_fire(game, game->player.body.position, vec2(1, 0));
    sound_tick(studio);
    game->bullets.count = count;
}

static bool stand_in_danger(Studio *studio, int tick)
{
    const bool goes_on = stand(studio, tick);
    sound_tick_in_danger(studio);
    return goes_on;
}

static void danger_adds_to_the_music(void **fixture)
{
    Studio *studio = *fixture;
    perform(studio, stand, 1, 0);
    const double calm = loudness(studio, 2, 4);
    perform(studio, stand_in_danger, 1, 0);
    assert_near(loudness(studio, 2, 4) - calm, 3, 2);
}

/// Each second, all that one shot from a dash could set off at the player's feet, for a whole
/// turn of the music with its layer in.
static bool wreak_havoc(Studio *studio, int tick)
{
    static const EventKind KINDS[] = {
        EVENT_DASH, EVENT_SHOT,  EVENT_RECOIL, EVENT_BREAK,        EVENT_CRYSTAL,    EVENT_LAMP,
        EVENT_DOOR, EVENT_ALERT, EVENT_FIRE,   EVENT_BULLET_WIPED, EVENT_ROCK_LOOSE, EVENT_DEATH};
    begin_on_first_tick(studio, tick);
    game_step(studio->game, (Input){0});
    for (int i = 0; i < COUNT_OF(KINDS) && tick % TICKS_PER_SECOND == 0; i++) {
        events_add(&studio->game->events,
                   (Event){KINDS[i], studio->game->player.body.position, .mass = 120});
    }
    sound_tick_in_danger(studio);
    return tick < 115 * TICKS_PER_SECOND;
}

static void twelve_sounds_at_once_do_not_clip(void **fixture)
{
    Studio *studio = *fixture;
    perform(studio, wreak_havoc, 1, 1);
    print_message("peak %.1f dB\n", peak(studio));
    assert_near(peak(studio), -4.5, 4);
}

/// When the game's music reaches its loudest section, in seconds.
static int height_of_music(const Game *game)
{
    if (ear_choose_music(game) == LOOP_EYE) {
        return 40;
    }
    return (const int[LEVEL_CHAPTERS]){58, 53, 48}[game->level->chapter - 1];
}

/// A route is over before its music is loud, so it waits for that, and has the layer in throughout.
static bool play_room(Studio *studio, int tick)
{
    begin_on_first_tick(studio, tick);
    const int wait = studio->wait_seconds * TICKS_PER_SECOND;
    if (tick < wait) {
        return true;
    }
    if (replay_step(&studio->playback, studio->game) != PLAYBACK_STEPPED) {
        game_step(studio->game, (Input){0}); // The last chord rings out.
    }
    sound_tick_in_danger(studio);
    return tick < wait + studio->playback.replay->tick_count + TICKS_PER_SECOND;
}

static void check_room(Studio *studio, const char *map_path)
{
    const char *name = strrchr(map_path, '/') + 1;
    TextBuffer path = {0};
    text_append(&path, "%s/tests/replays%s", SOURCE_DIR, map_path + strlen(SOURCE_DIR "/maps"));
    Report report = {0};
    Level level;
    Replay replay;
    assert_true(map_load(&level, map_path, &report));
    assert_true(replay_file_load(&replay, path.items, &report));
    scene_end(studio->game);
    studio->game = scene_begin_level(level);
    studio->playback = (Playback){.replay = &replay};
    studio->wait_seconds = height_of_music(studio->game);
    perform(studio, play_room, 1, 1);
    print_message("%s: peak %.1f, loudness %.1f dB\n", name, peak(studio),
                  loudness(studio, studio->wait_seconds, MAX_SECONDS));
    assert_true(studio->game->won);
    assert_near(peak(studio), -8, 6);
    replay_destroy(&replay);
    free(path.items);
}

static void every_room_leaves_headroom_at_full_volume(void **fixture)
{
    FileNames rooms = shipped_rooms();
    for (int i = 0; i < rooms.count; i++) {
        check_room(*fixture, rooms.items[i]);
    }
    system_free_names(&rooms);
}

static int open_studio(void **fixture)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", OS_NULL_DEVICE, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    Report report = {0};
    Studio *studio = memory_alloc(1, sizeof *studio);
    studio->audio = audio_create(SOURCE_DIR, &report);
    studio->game = scene_begin(ROWS("...", ".@.", "###"));
    studio->samples = memory_alloc((size_t)MAX_SECONDS * SOUND_RATE, 2 * sizeof *studio->samples);
    studio->ended = SDL_CreateSemaphore(0);
    *fixture = studio;
    report_flush(&report);
    return studio->audio == NULL;
}

static int close_studio(void **fixture)
{
    Studio *studio = *fixture;
    audio_destroy(studio->audio);
    scene_end(studio->game);
    SDL_DestroySemaphore(studio->ended);
    free(studio->samples);
    free(studio);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_volume_scales_only_its_own_sounds),
        cmocka_unit_test(a_pause_stops_the_hum_and_lowers_the_music),
        cmocka_unit_test(the_title_and_the_ending_have_their_own_music),
        cmocka_unit_test(danger_adds_to_the_music),
        cmocka_unit_test(a_sound_on_the_right_is_louder_on_the_right),
        cmocka_unit_test(twelve_sounds_at_once_do_not_clip),
        cmocka_unit_test(every_room_leaves_headroom_at_full_volume),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
