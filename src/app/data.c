#include "app/data.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/scalar.h"
#include "formats/map.h"

// The build lists the rooms in maps/classic, in order of name.
static const char *const MAP_NAMES[] = {
#include "map_names.inc"
    NULL,
};

char *data_path(const char *name, Report *report)
{
    char *base = SDL_GetBasePath();
    if (!base) {
        report_error(report, NULL, "cannot find the game's files: %s", SDL_GetError());
        return NULL;
    }
    const size_t size = strlen(base) + sizeof "data/" + strlen(name);
    char *path = memory_alloc(size, 1);
    snprintf(path, size, "%sdata%s%s", base, *name ? "/" : "", name);
    SDL_free(base);
    return path;
}

bool data_load_map(Level *level, const char *name, Report *report)
{
    char *path = data_path(name, report);
    const bool loaded = path && map_load(level, path, report);
    free(path);
    return loaded;
}

const char *data_map_name(int index)
{
    return index < COUNT_OF(MAP_NAMES) ? MAP_NAMES[index] : NULL;
}
