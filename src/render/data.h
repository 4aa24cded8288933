// Reading the files that come with the game.
#pragma once

#include <stddef.h>

#include "base/report.h"

/// A whole file, followed by a zero byte. All zeroes is no file.
typedef struct DataFile {
    char *bytes;
    int size;
} DataFile;

/// Reads `data_folder`/`subfolder`/`name`.
bool data_read(DataFile *file, const char *data_folder, const char *subfolder, const char *name,
               Report *report);
void data_destroy(DataFile *file);
