// An LDtk project, and a level in a file of its own.
#include <string.h>

#include "base/scalar.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"p.ldtk", "p/Room.ldtkl"};
    static const MapOptions OPTIONS[] = {{0}, {0}, {.solid = "Art"}, {.level = "Up/Room"}};
    folder_fill(NAMES, COUNT_OF(NAMES), data, size);
    play_file(NAMES[0], OPTIONS[size % COUNT_OF(OPTIONS)]);
    if (memchr(data, '\f', size) != NULL) {
        play_file(NAMES[1], (MapOptions){0});
    }
    folder_remove();
    return 0;
}
