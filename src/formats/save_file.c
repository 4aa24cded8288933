#include "formats/save_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

int save_file_set_aside(const char *path, Report *report)
{
    // A rename replaces whatever has the new name, so first claim one with an empty file.
    TextBuffer aside = {0};
    FILE *claim = NULL;
    int number = 0;
    do {
        aside.count = 0;
        text_append(&aside, "%s.damaged-%d", path, ++number);
        claim = fopen(aside.items, "wbx");
    } while (claim == NULL && errno == EEXIST);

    if (claim == NULL || fclose(claim) != 0 || rename(path, aside.items) != 0) {
        report_error(report, path, "cannot set the damaged file aside: %s", strerror(errno));
        if (claim != NULL) {
            remove(aside.items);
        }
        number = 0;
    } else {
        report_warning(report, path, "the damaged file is kept as %s", aside.items);
    }
    free(aside.items);
    return number;
}
