// Images on the graphics card, and render targets, which are textures that can be drawn into. All
// have linear filtering, clamped edges and no mipmaps.
#pragma once

#include <SDL_surface.h>

#include "render/gl/gl.h"
#include "render/view.h"

// ---- Textures ----
//
// Row 0 (v = 0) is the top of the image.

/// All zeroes is no texture.
typedef struct Texture {
    GLuint id;
    Size size;
} Texture;

/// `rgba` is four bytes a pixel, or NULL for a texture that will be drawn into.
Texture texture_create(const Gl *gl, Size size, const void *rgba);
void texture_destroy(const Gl *gl, Texture *texture);

/// Replaces `texture` with `surface`, multiplying its alpha into its colours. It frees `surface`.
bool texture_from_surface(const Gl *gl, Texture *texture, SDL_Surface *surface, Report *report);

/// Replaces `texture` with the image assets/`name` under `data_folder`, alpha multiplied in.
bool texture_load(const Gl *gl, Texture *texture, const char *data_folder, const char *name,
                  Report *report);

// ---- Render targets ----

#define TARGET_WHOLE ((Box){{0, 0}, {1, 1}})

/// All zeroes is a target with no size yet.
typedef struct Target {
    bool has_stencil; ///< Fans need a stencil. Set this before the first resize.
    GLuint framebuffer;
    GLuint stencil, stencilled; ///< A second framebuffer for the same texture, with the stencil.
    Texture texture;            ///< Unlike an image's, its row 0 is the bottom.
} Target;

/// Does nothing if it has that size already.
bool target_resize(const Gl *gl, Target *target, Size size, Report *report);
void target_destroy(const Gl *gl, Target *target);

/// Sends later drawing to all of the target.
void target_bind(const Gl *gl, const Target *target);

/// The same, with its stencil. A software renderer copies rectangles several times as fast without
/// one, so do that first.
void target_bind_stencilled(const Gl *gl, const Target *target);

/// Makes the target's texture repeat.
void target_repeat(const Gl *gl, const Target *target);
