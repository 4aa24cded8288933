#include "render/gl/asset.h"

#include <stdlib.h>

#include <SDL_rwops.h>

bool asset_read(Asset *file, const char *data_folder, const char *subfolder, const char *name,
                Report *report)
{
    TextBuffer path = {0};
    text_append(&path, "%s/%s/%s", data_folder, subfolder, name);
    size_t size = 0;
    file->bytes = SDL_LoadFile(path.items, &size);
    file->size = (int)size;
    if (file->bytes == NULL) {
        report_error(report, path.items, "this part of the game is missing or unreadable");
    }
    free(path.items);
    return file->bytes != NULL;
}

void asset_destroy(Asset *file)
{
    SDL_free(file->bytes);
    *file = (Asset){0};
}
