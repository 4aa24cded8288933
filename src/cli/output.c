// Keeping a command from overwriting what it reads, or from writing under a misleading name.
#include <string.h>

#include "base/scalar.h"
#include "base/system.h"
#include "cli/cli.h"
#include "formats/map.h"

/// Endings that promise a format. Any other, or none, is the user's own business.
static const char *const ENDINGS[] = {
    ".png", ".json", ".txt",   ".jpg", ".jpeg", ".gif", ".bmp",  ".webp", ".avif", ".heic", ".jxl",
    ".tif", ".tiff", ".tga",   ".ico", ".ppm",  ".pgm", ".pnm",  ".qoi",  ".psd",  ".svg",  ".pdf",
    ".eps", ".mp4",  ".webm",  ".mkv", ".mov",  ".avi", ".tmx",  ".tmj",  ".tsx",  ".tsj",  ".tx",
    ".tj",  ".ldtk", ".ldtkl", ".xml", ".html", ".csv", ".yaml", ".yml",  ".toml", ".zip",  ".gz",
};

/// Returns the ending of `output` if it promises a format other than that of `own`, or else NULL.
static const char *find_false_ending(const char *output, const char *own)
{
    const char *ending = strrchr(system_file_name(output), '.');
    if (ending == NULL || text_compare_words(ending, own) == 0 ||
        (text_compare_words(ending, ".txt") == 0 && strcmp(own, ".json") == 0)) {
        return NULL;
    }
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        if (text_compare_words(ending, ENDINGS[i]) == 0) {
            return ending;
        }
    }
    return NULL;
}

/// Returns what writing `output` would destroy, or NULL.
static const char *find_loss(const char *output, const MapOrigin *map, const char *replay)
{
    for (int i = 0; i < map->files.count; i++) {
        if (system_is_same_file(output, map->files.items[i])) {
            return "the map being read";
        }
    }
    if (replay != NULL && system_is_same_file(output, replay)) {
        return "the replay being read";
    }
    return map_file_is_foreign(output) ? "a Tiled or LDtk file" : NULL;
}

bool output_is_safe(const char *output, const char *own_ending, const MapOrigin *map,
                    const char *replay, Report *report)
{
    const char *loss = find_loss(output, map, replay);
    if (loss != NULL) {
        report_error(report, output, "this would overwrite %s; choose another name", loss);
        return false;
    }
    const char *ending = find_false_ending(output, own_ending);
    if (ending != NULL) {
        report_error(report, output,
                     "the ending %s names a format that this command does not write; use %s",
                     ending, own_ending);
        return false;
    }
    return system_can_write_file(output, report);
}
