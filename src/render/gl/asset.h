// Reading the files that come with the game.
#pragma once

#include "base/report.h"

/// A whole file, followed by a zero byte. All zeroes is no file.
typedef struct Asset {
    char *bytes;
    int size;
} Asset;

/// Reads `data_folder`/`subfolder`/`name`.
bool asset_read(Asset *file, const char *data_folder, const char *subfolder, const char *name,
                Report *report);
void asset_destroy(Asset *file);
