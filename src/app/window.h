// The window and its OpenGL context. A program has one open at a time.
#pragma once

#include <SDL_events.h>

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
    bool is_minimised, is_hidden;
    double settling_seconds; ///< Left until the last change of its size counts as over.
    bool is_fullscreen;      ///< Whether the game or the desktop made it so.
    bool was_flagged;        ///< SDL called it fullscreen, when last asked.
    bool filled_display;     ///< When its size last settled.
} Window;

/// Opens the window and makes its context current. On failure there is nothing to close.
bool window_open(Window *window, WindowKind kind, Report *report);
void window_close(Window *window);

/// In true pixels, of which a dense display has more than the desktop says.
Size window_size(const Window *window);

/// In hertz, or 0 if the display does not tell.
int window_refresh_rate(const Window *window);

/// Give it every event.
void window_handle(Window *window, const SDL_Event *event);

/// Lets a frame's time pass. Returns true if the desktop has changed `is_fullscreen`.
bool window_update(Window *window, double seconds);

static inline bool window_is_seen(const Window *window)
{
    return !window->is_minimised && !window->is_hidden;
}

static inline bool window_is_resizing(const Window *window)
{
    return window->settling_seconds > 0;
}

/// Does nothing if the window is known to be so already.
void window_set_fullscreen(Window *window, bool is_fullscreen);

/// Holds the screen saver off, or lets it start.
void window_keep_screen_awake(bool keeps_awake);

/// A picture that cannot be read leaves the desktop's own icon.
void window_set_icon(const Window *window, const char *path);

/// A steady clock, from some moment in the past.
double window_seconds(void);
