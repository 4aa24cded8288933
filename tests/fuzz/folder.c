#include <errno.h>
#include <ftw.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "formats/source.h"
#include "fuzz/fuzz.h"

/// The number has a fixed width, since the length of a path steers a seeded run.
Path folder_path(const char *name)
{
    const char *parent = getenv("FUZZ_SCRATCH");
    Path path;
    snprintf(path.chars, sizeof path.chars, "%s/scratch-%010ld/%s",
             parent != NULL ? parent : BUILD_DIR, (long)getpid(), name);
    return path;
}

static bool is_inside(const char *path)
{
    const Path folder = folder_path("");
    const size_t length = strlen(folder.chars);
    return strncmp(path, folder.chars, length) == 0 && strstr(path + length, "..") == NULL;
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    REQUIRE(is_inside(path));
    FILE *file = fopen(path, "wb");
    REQUIRE(file != NULL && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

void folder_fill(const char *const *names, int count, const uint8_t *data, size_t size)
{
    REQUIRE(mkdir(folder_path("").chars, 0700) == 0 || errno == EEXIST);
    size_t start = 0;
    for (int i = 0; i < count && start <= size; i++) {
        const char *slash = strchr(names[i], '/');
        if (slash != NULL) {
            Path parent = folder_path(names[i]);
            parent.chars[strlen(parent.chars) - strlen(slash)] = '\0';
            REQUIRE(mkdir(parent.chars, 0700) == 0 || errno == EEXIST);
        }
        const uint8_t *feed = i + 1 < count ? memchr(data + start, '\f', size - start) : NULL;
        const size_t end = feed != NULL ? (size_t)(feed - data) : size;
        write_file(folder_path(names[i]).chars, data + start, end - start);
        start = end + 1;
    }
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove(void)
{
    REQUIRE(nftw(folder_path("").chars, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

// The linker's --wrap fixes these names.
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
const char *__real_map_origin_add(MapOrigin *origin, const char *from, const char *reference);
bool __real_source_load(Source *source, const char *path, Report *report);

/// Every path that a map names passes through here. One that leads out becomes a missing file.
const char *__wrap_map_origin_add(MapOrigin *origin, const char *from, const char *reference)
{
    const char *path = __real_map_origin_add(origin, from, reference);
    return is_inside(path) ? path : __real_map_origin_add(origin, NULL, folder_path("none").chars);
}

/// A reader that finds some other way out is itself a finding.
bool __wrap_source_load(Source *source, const char *path, Report *report)
{
    REQUIRE(is_inside(path));
    return __real_source_load(source, path, report);
}

/// The real one waits for the disk.
bool __wrap_system_write_file(const char *path, const void *bytes, size_t size, Report *report)
{
    (void)report;
    write_file(path, bytes, size);
    return true;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
