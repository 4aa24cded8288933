// Loading caves of several sizes, each in a process of its own so that its peak memory shows.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/generate.h"
#include "bench/measure.h"
#include "formats/map.h"
#include "game/game.h"

#define CAVE_PATH BUILD_DIR "/bench-cave.json"

static bool write_cave(int side)
{
    const Level level = generate_cave(side);
    level.tiles[side * side / 2] = TILE_START;
    FILE *file = fopen(CAVE_PATH, "w");
    for (int y = 0; y < side && file != NULL; y++) {
        fputs(y == 0 ? "{\"tiles\": [\n\"" : "\",\n\"", file);
        for (int x = 0; x < side; x++) {
            fputc(TILES[level.tiles[y * side + x]].glyph, file);
        }
    }
    return file != NULL && fputs("\"]}\n", file) >= 0 && fclose(file) == 0;
}

static double peak_mib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static bool load_cave(int side)
{
    const double idle_mib = peak_mib();
    double best_us = INFINITY;
    double mib = 0;
    for (int round = 0; round < 3; round++) {
        Report report = {0};
        Level level;
        const double start = measure_now();
        if (!map_load(&level, CAVE_PATH, &report)) {
            return report_flush(&report);
        }
        Game *game = game_create(&level, level_edition(&level));
        best_us = real_min(best_us, measure_now() - start);
        mib = round == 0 ? peak_mib() : mib;
        game_destroy(game);
        level_destroy(&level);
    }
    const double tiles = (double)side * side;
    printf("%6d² %9.1f %10.1f %10.1f %12.1f\n", side, best_us / 1000, 1000 * best_us / tiles, mib,
           (mib - idle_mib) * 1024 * 1024 / tiles);
    return fflush(stdout) == 0;
}

static bool in_own_process(bool (*job)(int side), int side)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        _exit(job(side) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool measure_loading(void)
{
    const int sides[] = {400, 1024, 2048, TERRAIN_MAX_SIDE};
    printf("Loading a cave\n%7s %9s %10s %10s %12s\n", "map", "ms", "ns a tile", "peak MiB",
           "bytes a tile");
    bool worked = true;
    for (int i = 0; i < COUNT_OF(sides) && worked; i++) {
        worked = in_own_process(write_cave, sides[i]) && in_own_process(load_cave, sides[i]);
    }
    remove(CAVE_PATH);
    return worked;
}
