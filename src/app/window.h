// The window and its OpenGL context. A program has one open at a time.
#pragma once

#include <SDL_video.h>

#include "base/report.h"
#include "render/view.h"

enum {
    WINDOW_WIDTH = 1280,
    WINDOW_HEIGHT = 720,
};

typedef enum WindowKind {
    WINDOW_VISIBLE,   ///< On the display. SIGINT and SIGTERM then arrive as SDL_QUIT events.
    WINDOW_OFFSCREEN, ///< For screenshots and tests. It needs no display.
} WindowKind;

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
} Window;

/// Opens the window and makes its context current. On failure there is nothing to close.
bool window_open(Window *window, WindowKind kind, Report *report);
void window_close(Window *window);

/// In true pixels, of which a dense display has more than the desktop says.
Size window_size(const Window *window);

/// In hertz, or 0 if the display does not tell.
int window_refresh_rate(const Window *window);

void window_set_fullscreen(const Window *window, bool is_fullscreen);

/// A picture that cannot be read leaves the desktop's own icon.
void window_set_icon(const Window *window, const char *path);

/// A steady clock, from some moment in the past.
double window_seconds(void);
