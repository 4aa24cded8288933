#include "render/gl/texture.h"

#include <SDL_image.h>

#include "render/gl/asset.h"

Texture texture_create(const Gl *gl, Size size, const void *rgba)
{
    Texture texture = {.size = size};
    gl->GenTextures(1, &texture.id);
    gl->BindTexture(GL_TEXTURE_2D, texture.id);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    // Mesa's software renderer has a faster way to copy between targets in this byte order, which
    // ES lacks.
    const GLenum order = rgba == NULL && !gl->is_es ? GL_BGRA : GL_RGBA;
    gl->TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, size.width, size.height, 0, order, GL_UNSIGNED_BYTE,
                   rgba);
    return texture;
}

void texture_destroy(const Gl *gl, Texture *texture)
{
    gl->DeleteTextures(1, &texture->id);
    *texture = (Texture){0};
}

static void multiply_alpha(uint8_t *rgba, size_t pixel_count)
{
    for (uint8_t *pixel = rgba; pixel < rgba + 4 * pixel_count; pixel += 4) {
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
}

bool texture_from_surface(const Gl *gl, Texture *texture, SDL_Surface *surface, Report *report)
{
    SDL_Surface *copy = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    if (copy == NULL) {
        report_error(report, NULL, "cannot convert an image: %s", SDL_GetError());
        return false;
    }
    multiply_alpha(copy->pixels, (size_t)copy->w * (size_t)copy->h);
    texture_destroy(gl, texture);
    *texture = texture_create(gl, (Size){copy->w, copy->h}, copy->pixels);
    SDL_FreeSurface(copy);
    return true;
}

bool texture_load(const Gl *gl, Texture *texture, const char *data_folder, const char *name,
                  Report *report)
{
    Asset file;
    if (!asset_read(&file, data_folder, "assets", name, report)) {
        return false;
    }
    SDL_Surface *image = IMG_Load_RW(SDL_RWFromConstMem(file.bytes, file.size), 1);
    asset_destroy(&file);
    if (image == NULL) {
        report_error(report, NULL, "%s/assets/%s is damaged: %s", data_folder, name,
                     SDL_GetError());
        return false;
    }
    const bool made = texture_from_surface(gl, texture, image, report);
    SDL_FreeSurface(image);
    return made;
}
