#include "formats/map_origin.h"

#include <stdlib.h>
#include <string.h>

void map_origin_destroy(MapOrigin *origin)
{
    system_free_names(&origin->files);
    *origin = (MapOrigin){0};
}

/// To Windows, //host/share and its kin name another machine, which it would sign in to with the
/// player's account. A map from a stranger must not have that done, so they count as relative.
static char *path_of_reference(const char *from, const char *reference)
{
    const bool may_be_remote = strspn(reference, "/\\") > 0 && strspn(reference + 1, "/\\?") > 0;
    char *local = text_format("%s%s", may_be_remote ? "./" : "", reference);
    char *path = system_path_beside(from, local);
    free(local);
    return path;
}

const char *map_origin_add(MapOrigin *origin, const char *from, const char *reference)
{
    char *path = from != NULL ? path_of_reference(from, reference) : memory_copy_text(reference);
    for (int i = 0; i < origin->files.count; i++) {
        if (strcmp(origin->files.items[i], path) == 0) {
            free(path);
            return origin->files.items[i];
        }
    }
    ARRAY_PUSH(origin->files, path);
    return path;
}
