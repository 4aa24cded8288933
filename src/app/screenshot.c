#include "app/screenshot.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/system.h"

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
