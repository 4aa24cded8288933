// What the fuzz targets share. docs/fuzzing.md says how to run them.
#pragma once

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>

#include "formats/map.h"
#include "game/game.h"

/// libFuzzer calls this with each input.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/// Unlike assert, it is in every kind of build.
#define REQUIRE(condition)                                                                         \
    ((condition)                                                                                   \
         ? (void)0                                                                                 \
         : (fprintf(stderr, "%s:%d: untrue: %s\n", __FILE__, __LINE__, #condition), abort()))

typedef struct Path {
    char chars[PATH_MAX];
} Path;

/// The path of a file in this process's scratch folder, beyond which no reader can reach.
Path folder_path(const char *name);

/// Makes the folder, and deals the input out to the named files. A form feed starts the next one.
void folder_fill(const char *const *names, int count, const uint8_t *data, size_t size);
void folder_remove(void);

/// Requires an error if and only if the file was refused, then prints and empties the report.
void play_check_report(Report *report, bool is_loaded);

/// Returns a small room with a slope, brittle rock, spikes and one of each machine.
Level play_room(void);

/// What is held in each tick of a short run that walks, jumps, shoots, dashes and retries.
Input play_input(int tick);

enum {
    PLAY_TICKS = 24,
};

/// Requires the level to survive being written and read again, plays it, and releases it.
void play_level(Level *level);

/// Opens a map in the scratch folder, and plays it if it loads.
void play_file(const char *name, MapOptions options);
