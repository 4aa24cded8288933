#include "app/data.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "formats/map.h"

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
