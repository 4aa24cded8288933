#include "support/shipped.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "support/test.h"

static const char MAPS[] = SOURCE_DIR "/maps";

static void add_files(FileNames *paths, const char *folder, bool is_numbered)
{
    FileNames names = {0};
    assert_true(system_list_folder(folder, &names, &(Report){0}));
    for (int i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const char *ending = strrchr(name, '.');
        if (ending != NULL && strcmp(ending, ".json") == 0 &&
            (!is_numbered || isdigit((unsigned char)name[0]))) {
            ARRAY_PUSH(*paths, system_join_path(folder, name));
        }
    }
    system_free_names(&names);
}

FileNames shipped_rooms_in(const char *folder)
{
    FileNames paths = {0};
    add_files(&paths, folder, true);
    assert_true(paths.count > 0);
    return paths;
}

FileNames shipped_rooms(void)
{
    FileNames paths = {0};
    FileNames names = {0};
    assert_true(system_list_folder(MAPS, &names, &(Report){0}));
    for (int i = 0; i < names.count; i++) {
        char *folder = system_join_path(MAPS, names.items[i]);
        if (system_is_folder(folder)) {
            add_files(&paths, folder, true);
        }
        free(folder);
    }
    system_free_names(&names);
    assert_true(paths.count > 0);
    return paths;
}

FileNames shipped_maps(void)
{
    FileNames paths = shipped_rooms();
    const int rooms = paths.count;
    add_files(&paths, MAPS, false);
    assert_true(paths.count > rooms);
    return paths;
}
