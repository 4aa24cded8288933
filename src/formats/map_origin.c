#include "formats/map_origin.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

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
    const char *slash = from != NULL && reference[0] != '/' ? strrchr(from, '/') : NULL;
    TextBuffer path = {0};
    if (slash != NULL) {
        text_append(&path, "%.*s/", (int)(slash - from), from);
    }
    text_append(&path, "%s", reference);
    for (int i = 0; i < origin->files.count; i++) {
        if (strcmp(origin->files.items[i], path.items) == 0) {
            free(path.items);
            return origin->files.items[i];
        }
    }
    ARRAY_PUSH(origin->files, path.items);
    return path.items;
}
