#include "render/gl/texture.h"

#include <assert.h>

#include <SDL_image.h>

// ---- Textures ----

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
    SDL_FreeSurface(surface);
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
    return texture_from_surface(gl, texture, image, report);
}

// ---- Render targets ----

/// Returns it bound.
static GLuint framebuffer_of(const Gl *gl, Texture texture)
{
    GLuint framebuffer = 0;
    gl->GenFramebuffers(1, &framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id, 0);
    return framebuffer;
}

bool target_resize(const Gl *gl, Target *target, Size size, Report *report)
{
    const Size old = target->texture.size;
    if (size.width == old.width && size.height == old.height) {
        return true;
    }
    target_destroy(gl, target);
    target->texture = texture_create(gl, size, NULL);
    target->framebuffer = framebuffer_of(gl, target->texture);
    if (target->has_stencil) {
        target->stencilled = framebuffer_of(gl, target->texture);
        gl->GenRenderbuffers(1, &target->stencil);
        gl->BindRenderbuffer(GL_RENDERBUFFER, target->stencil);
        gl->RenderbufferStorage(GL_RENDERBUFFER, GL_DEPTH24_STENCIL8, size.width, size.height);
        gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_RENDERBUFFER,
                                    target->stencil);
    }
    if (gl->CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        target_destroy(gl, target);
        report_error(report, NULL, "the graphics driver cannot draw a picture of %dx%d pixels",
                     size.width, size.height);
        return false;
    }
    return true;
}

void target_destroy(const Gl *gl, Target *target)
{
    gl->DeleteFramebuffers(1, &target->framebuffer);
    gl->DeleteFramebuffers(1, &target->stencilled);
    gl->DeleteRenderbuffers(1, &target->stencil);
    texture_destroy(gl, &target->texture);
    *target = (Target){.has_stencil = target->has_stencil};
}

void target_bind(const Gl *gl, const Target *target)
{
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    gl->Viewport(0, 0, target->texture.size.width, target->texture.size.height);
}

void target_bind_stencilled(const Gl *gl, const Target *target)
{
    assert(target->has_stencil);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->stencilled);
    gl->Viewport(0, 0, target->texture.size.width, target->texture.size.height);
}

void target_repeat(const Gl *gl, const Target *target)
{
    gl->BindTexture(GL_TEXTURE_2D, target->texture.id);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}
