// The shape of one of Tiled's objects, whether in a layer or in a tile's collision.
#pragma once

#include "formats/tiled/reader.h"

typedef enum FigureKind {
    FIGURE_RECTANGLE,
    FIGURE_ELLIPSE,
    FIGURE_CAPSULE,
    FIGURE_POLYGON,
    FIGURE_POLYLINE,
    FIGURE_MARK, ///< A point or a text, which has a place but blocks nothing.
} FigureKind;

/// All zeroes is the start of any figure.
typedef struct Figure {
    FigureKind kind;
    Vec2 position, size;
    Vec2 anchor;     ///< Where in a rectangle `position` lies, as a share of its size.
    double rotation; ///< Degrees clockwise about `position`.
    const JsonValue *points;
    Json *points_file;
} Figure;

/// Takes what `object` says and keeps the rest, so an instance can follow its template.
void tiled_figure_read(Json *json, const JsonValue *object, Figure *figure);

/// Returns at least one point, in pixels. Release it with `free(outline.points.items)`.
Outline tiled_figure_outline(Reader *reader, const Figure *figure);
