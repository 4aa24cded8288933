// Draws a clipped fan from the atlas, with a border of the same width at every spread and range.
#pragma once

#include "fan/mesh.h"
#include "render/gl/canvas.h"

/// The border is FAN_BORDER_TILES wide, but on screen never less than this.
#define FAN_BORDER_MIN_PIXELS 2.5

/// What fills a fan. Each kind of light has its own, so that hue is never the only sign of it.
typedef enum FanPattern {
    FAN_PLAIN,    ///< A flash, or a guide in the editor.
    FAN_WINDOW,   ///< The lantern: the ribs and bands of the logo.
    FAN_RIPPLES,  ///< A sentry's sight: fine arcs that run outward.
    FAN_STREAKS,  ///< A beacon: rays, as of the sun through cloud.
    FAN_SPORES,   ///< A pod's threat: dots.
    FAN_CHEVRONS, ///< The Eye: barbs that draw inward.
    FAN_PATTERN_COUNT,
} FanPattern;

typedef struct FanInk {
    Colour tint;
    double brightness; ///< At 1 the border is as opaque as `tint`.
    double shade;      ///< How far it dims what is behind it, so that it shows on a bright sky.
    FanPattern pattern;
    double softness; ///< At 1 the window is gone and the border is faint: the lantern at rest.
} FanInk;

/// A zeroed painter is safe to destroy.
typedef struct FanPainter {
    FanMesh mesh;   ///< The triangles of the last fan drawn.
    double seconds; ///< The clock by which patterns move. Set it for each frame.
    Texture atlas;
    GLuint programs[FAN_PATTERN_COUNT];
    GLuint vertex_array, vertex_buffer;
} FanPainter;

/// `data_folder` holds assets/ and shaders/. Destroy the painter even if this fails.
bool fan_painter_create(FanPainter *painter, const Gl *gl, const char *data_folder, Report *report);
void fan_painter_destroy(FanPainter *painter, const Gl *gl);

/// Draws over what `canvas` has gathered, in its view.
void fan_painter_draw(FanPainter *painter, Canvas *canvas, const Fan *fan, FanInk ink);
