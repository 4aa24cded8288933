// The debug view: what the terrain, the physics and the fan have worked out, drawn in place.
#pragma once

#include "fan/mesh.h"
#include "render/colour.h"

typedef struct Canvas Canvas;
typedef struct Lettering Lettering;
typedef struct Scene Scene;

/// The marks that the legend explains.
typedef enum DebugMark {
    MARK_AREA,
    MARK_EDGE,
    MARK_LIGHT_EDGE,
    MARK_MIRROR,
    MARK_JOINT,
    MARK_NORMAL,
    MARK_ARCH,
    MARK_LEFT_L,
    MARK_RIGHT_L,
    MARK_CUT,
    MARK_IMAGE,
    MARK_SIGHT,
    MARK_MOVER,
    MARK_BOX,
    MARK_PROBE_HIT,
    MARK_PROBE_FREE,
    MARK_COUNT,
} DebugMark;

typedef enum MarkForm {
    MARK_FORM_FILL,
    MARK_FORM_LINE,
    MARK_FORM_DOT,
} MarkForm;

typedef struct MarkInfo {
    uint32_t colour;
    MarkForm form;
    const char *meaning;
} MarkInfo;

extern const MarkInfo MARKS[MARK_COUNT];

/// What the debug view shows of the main loop, in milliseconds.
typedef struct Timings {
    double tick_ms;  ///< One game_step.
    double draw_ms;  ///< Drawing a frame and presenting it.
    double frame_ms; ///< From one frame to the next.
} Timings;

/// Keeps a running average, because a figure that changes with every frame cannot be read.
static inline void timings_note(double *average_ms, double seconds)
{
    *average_ms += 0.05 * (1000 * seconds - *average_ms);
}

/// Nearby ids get hues that are far apart.
Colour debug_area_colour(AreaId area);

typedef double AreaOpacity(Cell cell, Tile tile);

/// Paints each block area in view in a colour of its own.
void debug_draw_areas(Canvas *canvas, const Scene *scene, AreaOpacity *opacity);

/// Draws the marks in the world. `mesh` is that of `fan`, unless the fan is empty.
void debug_draw_world(Canvas *canvas, const Scene *scene, const Fan *fan, const FanMesh *mesh);

/// Draws the slices of a sentry's view.
void debug_draw_slices(Canvas *canvas, const Fan *fan);

/// Draws the state's name, the figures and the legend, on a canvas that has a view_of_screen.
void debug_draw_panels(Canvas *canvas, const Lettering *lettering, const Scene *scene,
                       const Fan *fan, const FanMesh *mesh, Timings timings);
