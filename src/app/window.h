// The window with its OpenGL context, and the Display, which adds the renderer that draws in it. A
// program has one open at a time.
#pragma once

#include <SDL_events.h>

#include "base/report.h"
#include "render/renderer.h"
#include "render/view.h"

/// A page in a browser draws with OpenGL ES 3.0, asks for fullscreen by itself, and has no folder
/// that a player could open.
#ifdef __EMSCRIPTEN__
static const bool WINDOW_IS_IN_BROWSER = true;
#else
static const bool WINDOW_IS_IN_BROWSER = false;
#endif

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
    double settling_seconds; ///< Time left until the last resize counts as over.
    bool is_fullscreen;      ///< Whether the game or the desktop made it so.
    bool was_flagged;        ///< SDL's own fullscreen flag, when last read.
    bool filled_display;     ///< It covered its display when its size last settled.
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

// ---- The display ----

/// All that it takes to show a game.
typedef struct Display {
    Window window;
    Renderer *renderer;
} Display;

/// Opens the window and loads the assets and shaders. On failure there is nothing to close.
bool display_open(Display *display, WindowKind kind, Report *report);
void display_close(Display *display);

/// Gives the renderer the font of the pack that a map is in, or none.
void display_use_font_beside(const Display *display, const char *map_path);

/// Saves the renderer's last frame whole, or leaves the file as it was and reports why.
bool screenshot_save(const Renderer *renderer, const char *path, Report *report);
