#include "render/asset.h"

#include <SDL_rwops.h>

bool asset_read(Asset *file, const char *data_folder, const char *subfolder, const char *name,
                Report *report)
{
    char path[4096];
    SDL_snprintf(path, sizeof path, "%s/%s/%s", data_folder, subfolder, name);
    size_t size = 0;
    file->bytes = SDL_LoadFile(path, &size);
    file->size = (int)size;
    if (file->bytes == NULL) {
        report_error(report, path, "this part of the game is missing or unreadable");
        return false;
    }
    return true;
}

void asset_destroy(Asset *file)
{
    SDL_free(file->bytes);
    *file = (Asset){0};
}
