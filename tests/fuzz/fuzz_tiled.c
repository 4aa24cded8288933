// A Tiled map with its tilesets and templates, each in XML or JSON, whatever its name.
#include "base/scalar.h"
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const NAMES[] = {"map.tmj", "a.tsx", "b.tx", "c.tsj", "d.tj"};
    folder_fill(NAMES, COUNT_OF(NAMES), data, size);
    play_file(NAMES[0], (MapOptions){.solid = size % 4 == 0 ? "Walls" : NULL});
    folder_remove();
    return 0;
}
