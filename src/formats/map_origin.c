#include "formats/map_origin.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"

void map_origin_destroy(MapOrigin *origin)
{
    for (int i = 0; i < origin->files.count; i++) {
        free(origin->files.items[i]);
    }
    free((void *)origin->files.items);
    *origin = (MapOrigin){0};
}

const char *map_origin_add(MapOrigin *origin, const char *from, const char *reference)
{
    char *path = system_path_beside(from != NULL ? from : "", reference);
    for (int i = 0; i < origin->files.count; i++) {
        if (strcmp(origin->files.items[i], path) == 0) {
            free(path);
            return origin->files.items[i];
        }
    }
    ARRAY_PUSH(origin->files, path);
    return path;
}
