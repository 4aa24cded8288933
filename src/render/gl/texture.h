// Images on the graphics card. All have linear filtering, clamped edges and no mipmaps, and row 0
// (v = 0) is the top of the image.
#pragma once

#include <SDL_surface.h>

#include "render/gl/gl.h"
#include "render/view.h"

/// All zeroes is no texture.
typedef struct Texture {
    GLuint id;
    Size size;
} Texture;

/// `rgba` is four bytes a pixel, or NULL for a texture that will be drawn into.
Texture texture_create(const Gl *gl, Size size, const void *rgba);
void texture_destroy(const Gl *gl, Texture *texture);

/// Replaces `texture` with `surface`, multiplying its alpha into its colours.
bool texture_from_surface(const Gl *gl, Texture *texture, SDL_Surface *surface, Report *report);

/// Replaces `texture` with the image assets/`name` under `data_folder`, alpha multiplied in.
bool texture_load(const Gl *gl, Texture *texture, const char *data_folder, const char *name,
                  Report *report);
