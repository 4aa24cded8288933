#include "support/scratch.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/test.h"

int scratch_enter(void **fixture)
{
    char *folder = strdup(BUILD_DIR "/scratch-XXXXXX");
    *fixture = folder;
    return folder != NULL && mkdtemp(folder) != NULL ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **fixture)
{
    const int result = nftw(*fixture, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*fixture);
    return result;
}

void scratch_write(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_true(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

char *scratch_read(const char *path)
{
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    TextBuffer text = {0};
    text_append(&text, "%s", "");
    for (char piece[4096]; fgets(piece, sizeof piece, file) != NULL;) {
        text_append(&text, "%s", piece);
    }
    fclose(file);
    return text.items;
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
    char *printed = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&printed, &size);
    report_print(report, stream);
    fclose(stream);
    check_contains(printed, part, file, line);
    free(printed);
}
