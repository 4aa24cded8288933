#include "app/display.h"

#include <stdlib.h>

#include "app/data.h"
#include "formats/pack.h"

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

void display_use_font_beside(const Display *display, const char *map_path)
{
    Pack pack;
    pack_open_beside(&pack, map_path);
    renderer_use_font(display->renderer, pack.font);
    pack_destroy(&pack);
}
