// A triangle batcher. It gathers triangles, and makes a draw call only when the shader, the blend
// mode or the texture changes, or when its buffer is full.
#pragma once

#include "render/colour.h"
#include "render/gl/texture.h"

/// A fragment shader together with a blend mode.
typedef enum Brush {
    BRUSH_FLAT,
    BRUSH_FILL,  ///< A flat colour that replaces what is under it.
    BRUSH_SHAPE, ///< A rounded box, with a smooth outline.
    BRUSH_GLOW,  ///< Light that fades away from a box.
    BRUSH_LIGHT, ///< The same, dimmed by the alpha of what is under it.
    BRUSH_LIFT,  ///< The same, as a share of what is under it, which brings out its shapes.
    BRUSH_IMAGE,
    BRUSH_COPY,     ///< An image that replaces what is under it.
    BRUSH_UNDERLAY, ///< An image that goes behind what is there, as far as that is clear.
    BRUSH_BRIGHTEN, ///< Multiplies what is under it by 1 more than an image.
    // Each of the rest is explained in the shader of its name.
    BRUSH_VORONOI,
    BRUSH_BEDROCK,
    BRUSH_BOULDER,
    BRUSH_BACKDROP,
    BRUSH_BACKDROP_PATTERN,
    BRUSH_SKY,
    BRUSH_SHEEN,
    BRUSH_EYE,
    BRUSH_COUNT,
} Brush;

/// A vertex.
typedef struct Corner {
    Vec2 position;
    Vec2 uv; ///< In the image, or from the centre of the form.
    Colour colour;
} Corner;

/// The rounded box whose signed distance the shaders of shapes and glows work out. Its unit is the
/// width over which the rim fades. The shaders of the boulders, the sky and the sheen give the
/// members meanings of their own.
typedef struct Form {
    Vec2 half_size; ///< Half the size of its square-cornered core.
    double reach;   ///< From the core to where nothing is left.
} Form;

typedef struct CanvasVertex CanvasVertex;

typedef struct Canvas {
    const Gl *gl;
    GLuint programs[BRUSH_COUNT];
    GLuint vertex_array, buffer;
    CanvasVertex *vertices;
    int vertex_count;

    // These apply to the triangles that follow. Set the last two only through canvas_use.
    View view;
    Form form;
    Brush brush;
    GLuint texture;
} Canvas;

/// Call canvas_destroy even if this fails.
bool canvas_create(Canvas *canvas, const Gl *gl, const char *data_folder, Report *report);
void canvas_destroy(Canvas *canvas);

/// `texture` is 0 for a brush that needs none.
void canvas_use(Canvas *canvas, Brush brush, GLuint texture);

/// A vec4 of a shader.
typedef struct Vec4 {
    float numbers[4];
} Vec4;

static inline Vec4 vec4(Vec2 xy, Vec2 zw)
{
    return (Vec4){{(float)xy.x, (float)xy.y, (float)zw.x, (float)zw.y}};
}

static inline Vec4 vec4_of_colour(Colour colour)
{
    return (Vec4){{colour.r, colour.g, colour.b, colour.a}};
}

/// Gives the current brush's shader its `settings`, up to four, for the triangles that follow.
void canvas_set(Canvas *canvas, const Vec4 *settings, int count);

void canvas_triangle(Canvas *canvas, Corner a, Corner b, Corner c);

/// The corners go round the quad.
void canvas_quad(Canvas *canvas, Corner a, Corner b, Corner c, Corner d);

/// The corners go round a convex polygon. Fewer than three draw nothing.
void canvas_polygon(Canvas *canvas, const Corner *corners, int count);

void canvas_box(Canvas *canvas, Box box, Box uv, Colour colour);

/// Covers the target with the canvas's brush, with `uv` running from its top left.
void canvas_cover(Canvas *canvas, const Target *target, Box uv);

/// The triangles from here to canvas_end_mask go into the stencil, which the target must have.
/// Nothing is then drawn where they lie, until canvas_drop_mask.
void canvas_begin_mask(Canvas *canvas);
void canvas_end_mask(Canvas *canvas);
void canvas_drop_mask(Canvas *canvas);

/// Draws what has been gathered. Call it before drawing in any other way.
void canvas_flush(Canvas *canvas);

/// Flushes, and has the driver start on all that it has been given. A software renderer then fills
/// pixels on other cores while this one prepares more. It also copies rectangles several times as
/// fast if no triangle comes in the same batch.
void canvas_submit(Canvas *canvas);
