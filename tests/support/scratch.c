#include "support/scratch.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform.h"
#include "base/system.h"
#include "support/os.h"
#include "support/test.h"

int scratch_enter(void **fixture)
{
    TextBuffer folder = {0};
    int error = EEXIST;
    for (int number = 0; error == EEXIST; number++) {
        folder.count = 0;
        text_append(&folder, "%s/scratch-%d", BUILD_DIR, number);
        error = platform_make_folder(folder.items);
    }
    *fixture = folder.items;
    os_set_variable("FANLIGHT_SAVES", "./fanlight");
    return error || chdir(folder.items);
}

/// A link goes at the first try, so it is never followed.
static int remove_all(const char *path)
{
    if (remove(path) == 0) {
        return 0;
    }
    chmod(path, 0700); // Windows removes no file that is read-only.
    DIR *folder = opendir(path);
    if (folder == NULL) {
        return remove(path);
    }
    for (const struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            char *inside = system_join_path(path, entry->d_name);
            remove_all(inside);
            free(inside);
        }
    }
    closedir(folder);
    return rmdir(path);
}

int scratch_leave(void **fixture)
{
    const int result = chdir(BUILD_DIR) || remove_all(*fixture);
    free(*fixture);
    return result;
}

void scratch_make_folder(const char *path)
{
    if (!system_is_folder(path)) {
        char *parent = system_folder_of(path);
        parent[strlen(parent) - 1] = '\0';
        scratch_make_folder(parent);
        free(parent);
        assert_int_equal(platform_make_folder(path), 0);
    }
}

void scratch_remove(const char *path)
{
    assert_int_equal(remove_all(path), 0);
}

void scratch_copy(const char *path, const char *new_path)
{
    if (system_is_folder(path)) {
        FileNames names = {0};
        assert_true(system_list_folder(path, &names, &(Report){0}));
        scratch_make_folder(new_path);
        for (int i = 0; i < names.count; i++) {
            char *from = system_join_path(path, names.items[i]);
            char *to = system_join_path(new_path, names.items[i]);
            scratch_copy(from, to);
            free(from);
            free(to);
        }
        system_free_names(&names);
    } else {
        size_t size = 0;
        void *bytes = SDL_LoadFile(path, &size);
        FILE *file = fopen(new_path, "wb");
        assert_true(bytes != NULL && file != NULL);
        assert_true(fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
        SDL_free(bytes);
    }
}

Diversion scratch_divert(FILE *stream, const char *path, const char *mode)
{
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    fflush(stream);
    const Diversion diversion = {stream, dup(fileno(stream))};
    dup2(fileno(file), fileno(stream));
    fclose(file);
    return diversion;
}

void scratch_restore(Diversion diversion)
{
    fflush(diversion.stream);
    clearerr(diversion.stream);
    dup2(diversion.original, fileno(diversion.stream));
    close(diversion.original);
}

void scratch_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_true(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

/// Closes the file.
static char *read_rest(FILE *file)
{
    assert_non_null(file);
    TextBuffer text = {0};
    text_append(&text, "%s", "");
    for (char piece[4096]; fgets(piece, sizeof piece, file) != NULL;) {
        text_append(&text, "%s", piece);
    }
    fclose(file);
    return text.items;
}

char *scratch_read(const char *path)
{
    return read_rest(fopen(path, "rb"));
}

void check_contains(const char *text, const char *part, const char *file, int line)
{
    if (strstr(text, part) == NULL) {
        print_error("wanted: %s\nwithin: %.800s\n", part, text);
        _fail(file, line);
    }
}

void check_reports(const Report *report, const char *part, const char *file, int line)
{
    FILE *stream = os_temporary_file();
    assert_non_null(stream);
    report_print(report, stream);
    assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
    char *printed = read_rest(stream);
    check_contains(printed, part, file, line);
    free(printed);
}
