// A window with the renderer that draws in it: all that it takes to show a game.
#pragma once

#include "app/window.h"
#include "render/renderer.h"

typedef struct Display {
    Window window;
    Renderer *renderer;
} Display;

/// Opens the window and loads the assets and shaders. On failure there is nothing to close.
bool display_open(Display *display, WindowKind kind, Report *report);
void display_close(Display *display);

/// Gives the renderer the font of the pack that a map is in, or none.
void display_use_font_beside(const Display *display, const char *map_path);
