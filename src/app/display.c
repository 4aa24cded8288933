#include "app/display.h"

#include <stdlib.h>

#include "app/data.h"

bool display_open(Display *display, WindowKind kind, Report *report)
{
    if (!window_open(&display->window, kind, report)) {
        return false;
    }
    char *folder = data_path("", report);
    display->renderer = folder ? renderer_create(folder, report) : NULL;
    free(folder);
    if (!display->renderer) {
        window_close(&display->window);
        return false;
    }
    return true;
}

void display_close(Display *display)
{
    renderer_destroy(display->renderer);
    window_close(&display->window);
}
