// A texture that can be drawn into.
#pragma once

#include "render/gl/canvas.h"
#include "render/gl/texture.h"

#define TARGET_WHOLE ((Box){{0, 0}, {1, 1}})

/// All zeroes is a target with no size yet.
typedef struct Target {
    bool has_stencil; ///< Which fans need. Set it before the first resize.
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

/// Covers the target with the canvas's brush, with `uv` running from its top left.
void target_paint(const Target *target, Canvas *canvas, Box uv, Colour colour);
