#include "app/window.h"

#include <SDL.h>
#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "app/storage.h"
#include "base/scalar.h"
#include "base/system.h"
#include "formats/pack.h"
#include "render/gl/gl.h"

// ---- Opening and closing ----

/// A drag of the window's corner, or a change to or from fullscreen, counts as over after this
/// long with no change of size.
static const double SETTLING_SECONDS = 0.3;

/// With no display, SDL quietly picks one of these, and the game would run unseen.
static bool driver_shows_nothing(const char *driver)
{
    return strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
           strcmp(driver, "evdev") == 0;
}

static bool start_visible_video(Report *report)
{
    // Windows then scales the window as other desktops do, rather than blurring it. The hint's
    // macro is newer than the oldest SDL that is supported.
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // SDL tries each kind of display in turn, and the libraries of absent ones complain.
    const int messages = system_mute_messages();
    const bool has_started = SDL_VideoInit(NULL) == 0;
    system_restore_messages(messages);
    if (!has_started || driver_shows_nothing(SDL_GetCurrentVideoDriver())) {
        report_error(report, NULL,
                     "there is no display to play on; start the game from a desktop, or check "
                     "DISPLAY, WAYLAND_DISPLAY and SDL_VIDEODRIVER (only playing and "
                     "`edit` need a display)");
        return false;
    }
    return true;
}

static Size size_that_fits_the_desktop(void)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return (Size){WINDOW_WIDTH, WINDOW_HEIGHT};
    }
    return (Size){int_min(WINDOW_WIDTH, desktop.w), int_min(WINDOW_HEIGHT, desktop.h)};
}

static bool create_with_context(Window *window, Size size, Uint32 flags, Report *report)
{
    gl_request_context(WINDOW_IS_IN_BROWSER);
    window->handle = SDL_CreateWindow("Fanlight", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height, SDL_WINDOW_OPENGL | flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    if (!window->context) {
        report_error(report, NULL, "cannot start OpenGL 3.3; is a graphics driver installed? (%s)",
                     SDL_GetError());
        return false;
    }
    return true;
}

static bool open_visible(Window *window, Report *report)
{
    if (!start_visible_video(report) ||
        !create_with_context(window, size_that_fits_the_desktop(),
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI, report)) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH / 4, WINDOW_HEIGHT / 4);
    SDL_GL_SetSwapInterval(1); // Where this fails, the frame limiter stands in.
    SDL_StopTextInput();       // An input method would swallow the letter keys.
    return true;
}

/// `driver` is NULL for the usual one.
static bool open_hidden(Window *window, const char *driver, Report *report)
{
    // Nothing reads events here, so Ctrl+C must keep its usual effect.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_VideoInit(driver) != 0) {
        report_error(report, NULL, "cannot draw offscreen: %s", SDL_GetError());
        return false;
    }
    return create_with_context(window, (Size){WINDOW_WIDTH, WINDOW_HEIGHT}, SDL_WINDOW_HIDDEN,
                               report);
}

/// SDL's driver that needs no display is missing from its older releases, and draws with EGL, which
/// Windows and macOS lack. There, a window that is never shown serves.
static bool open_offscreen(Window *window, Report *report)
{
    Report ignored = {0};
    const bool is_open = open_hidden(window, "offscreen", &ignored);
    report_destroy(&ignored);
    if (!is_open) {
        window_close(window);
    }
    return is_open || open_hidden(window, NULL, report);
}

static bool is_flagged_fullscreen(const Window *window)
{
    return SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
}

static bool fills_display(const Window *window)
{
    SDL_Rect display;
    Size size = {0};
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    return SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &display) == 0 &&
           size.width == display.w && size.height == display.h;
}

bool window_open(Window *window, WindowKind kind, Report *report)
{
    *window = (Window){0};
    const bool opened =
        kind == WINDOW_VISIBLE ? open_visible(window, report) : open_offscreen(window, report);
    if (!opened) {
        window_close(window);
        return false;
    }
    window->filled_display = fills_display(window);
    return true;
}

void window_close(Window *window)
{
    if (window->context) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_VideoQuit();
    SDL_Quit();
    *window = (Window){0};
}

// ---- Size, visibility and fullscreen ----

Size window_size(const Window *window)
{
    Size size = {0};
    SDL_GL_GetDrawableSize(window->handle, &size.width, &size.height);
    return (Size){int_max(size.width, 1), int_max(size.height, 1)};
}

int window_refresh_rate(const Window *window)
{
    SDL_DisplayMode mode;
    const int display = SDL_GetWindowDisplayIndex(window->handle);
    return SDL_GetCurrentDisplayMode(display, &mode) == 0 ? mode.refresh_rate : 0;
}

void window_handle(Window *window, const SDL_Event *event)
{
    switch (event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window->settling_seconds = SETTLING_SECONDS;
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
        window->is_minimised = event->window.event == SDL_WINDOWEVENT_MINIMIZED;
        break;
    case SDL_WINDOWEVENT_HIDDEN:
    case SDL_WINDOWEVENT_SHOWN:
        window->is_hidden = event->window.event == SDL_WINDOWEVENT_HIDDEN;
        break;
    default:
        break;
    }
}

static void flag_fullscreen(Window *window, bool is_fullscreen)
{
    SDL_SetWindowFullscreen(window->handle, is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->was_flagged = is_flagged_fullscreen(window);
}

/// On some systems SDL's flag follows the desktop. On X11 it does not, and the only sign is that
/// the window starts or ceases to fill its display. Only a change counts, since a plain window
/// may fill a small display.
static void notice_fullscreen(Window *window)
{
    const bool is_flagged = is_flagged_fullscreen(window);
    const bool fills = fills_display(window);
    if (is_flagged != window->was_flagged) {
        window->is_fullscreen = is_flagged;
    } else if (fills != window->filled_display) {
        window->is_fullscreen = fills;
    }
    window->was_flagged = is_flagged;
    window->filled_display = fills;
    if (is_flagged && !window->is_fullscreen) {
        flag_fullscreen(window, false); // Or SDL would bring it back after a minimise.
    }
}

bool window_update(Window *window, double seconds)
{
    const bool was_fullscreen = window->is_fullscreen;
    if (window_is_resizing(window)) {
        window->settling_seconds = real_max(window->settling_seconds - seconds, 0);
        if (!window_is_resizing(window) && !WINDOW_IS_IN_BROWSER) {
            notice_fullscreen(window);
        }
    }
    return window->is_fullscreen != was_fullscreen;
}

void window_set_fullscreen(Window *window, bool is_fullscreen)
{
    if (is_fullscreen == window->is_fullscreen) {
        return;
    }
    // A browser may refuse, and SDL would draw at the screen's size all the same. So there the page
    // does the asking.
    if (!WINDOW_IS_IN_BROWSER) {
        // SDL ignores a request for what its flag already says, so the flag is first made true.
        flag_fullscreen(window, window->is_fullscreen);
        flag_fullscreen(window, is_fullscreen);
    }
    window->is_fullscreen = is_fullscreen;
}

void window_keep_screen_awake(bool keeps_awake)
{
    if (keeps_awake) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void window_set_icon(const Window *window, const char *path)
{
    SDL_Surface *icon = IMG_Load(path);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

double window_seconds(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// ---- The display ----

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

// ---- Screenshots ----

static bool save_surface(SDL_Surface *surface, const char *path, Report *report)
{
    // More than the file could take even if nothing compressed.
    const int capacity = 6 * surface->w * surface->h + 4096;
    void *png = memory_alloc((size_t)capacity, 1);
    SDL_RWops *stream = SDL_RWFromMem(png, capacity);
    bool saved = false;
    if (stream && IMG_SavePNG_RW(surface, stream, 0) == 0) {
        saved = system_write_file(path, png, (size_t)SDL_RWtell(stream), report);
    } else {
        report_error(report, path, "cannot encode the picture: %s", SDL_GetError());
    }
    if (stream) {
        SDL_RWclose(stream);
    }
    free(png);
    return saved;
}

bool screenshot_save(const Renderer *renderer, const char *path, Report *report)
{
    const Size size = renderer_view(renderer).size;
    const int pitch = 3 * size.width;
    uint8_t *rgb = memory_alloc((size_t)size.height, (size_t)pitch);
    renderer_read_pixels(renderer, rgb);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(rgb, size.width, size.height, 24,
                                                              pitch, SDL_PIXELFORMAT_RGB24);
    if (!surface) {
        report_error(report, path, "cannot hold the picture: %s", SDL_GetError());
    }
    const bool saved = surface && save_surface(surface, path, report);
    SDL_FreeSurface(surface);
    free(rgb);
    return saved;
}
