#include "formats/tiled/figure.h"

#include "base/trig.h"

enum {
    QUARTER_STEPS = 6, ///< Edges in a quarter of an ellipse.
    POINT_STEPS = 16,
    MAX_DEGREES = 1000000,
};

static const struct {
    const char *key;
    FigureKind kind;
} KINDS[] = {
    {"ellipse", FIGURE_ELLIPSE},   {"capsule", FIGURE_CAPSULE}, {"polygon", FIGURE_POLYGON},
    {"polyline", FIGURE_POLYLINE}, {"point", FIGURE_MARK},      {"text", FIGURE_MARK},
};

void tiled_figure_read(Json *json, const JsonValue *object, Figure *figure)
{
    figure->position = tiled_pair(json, object, "x", "y", figure->position);
    figure->size = tiled_pair(json, object, "width", "height", figure->size);
    json_number(json, json_get(object, "rotation"), "the rotation", -MAX_DEGREES, MAX_DEGREES,
                &figure->rotation);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const JsonValue *value = json_get(object, KINDS[i].key);
        if (value == NULL || cJSON_IsFalse(value) || cJSON_IsNull(value)) {
            continue;
        }
        figure->kind = KINDS[i].kind;
        const bool has_points = figure->kind == FIGURE_POLYGON || figure->kind == FIGURE_POLYLINE;
        figure->points = has_points ? json_list(json, value, "the points") : NULL;
        figure->points_file = json;
    }
}

static void add_points(Reader *reader, const Figure *figure, Outline *outline)
{
    const JsonValue *point = NULL;
    cJSON_ArrayForEach (point, figure->points) {
        if (!draft_spend(reader->draft, POINT_STEPS) ||
            json_object(figure->points_file, point, "a point") == NULL) {
            break;
        }
        ARRAY_PUSH(outline->points, tiled_pair(figure->points_file, point, "x", "y", vec2(0, 0)));
    }
    if (outline->points.count == 0) {
        ARRAY_PUSH(outline->points, vec2(0, 0));
    }
    // A polyline that ends where it began is meant as a polygon.
    const Vec2 gap =
        vec2_sub(outline->points.items[0], outline->points.items[outline->points.count - 1]);
    outline->is_closed = figure->kind == FIGURE_POLYGON || vec2_length(gap) < 1;
}

/// A rectangle, an ellipse and a capsule differ only in the radii of their corners.
static void add_corners(const Figure *figure, Outline *outline)
{
    const Vec2 half = vec2_scale(figure->size, 0.5);
    const Vec2 centre = {(0.5 - figure->anchor.x) * figure->size.x,
                         (0.5 - figure->anchor.y) * figure->size.y};
    const double least = figure->kind == FIGURE_CAPSULE ? real_min(half.x, half.y) : 0;
    const Vec2 radii = figure->kind == FIGURE_ELLIPSE ? half : vec2(least, least);
    const int steps = radii.x != 0 || radii.y != 0 ? QUARTER_STEPS : 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        // Clockwise from the top left, each round its own centre.
        const Vec2 corner = box_side(box_around(centre, vec2_sub(half, radii)), quarter).from;
        for (int step = 0; step <= steps; step++) {
            const Vec2 out = trig_direction(180 + 90.0 * quarter + 90.0 * step / QUARTER_STEPS);
            ARRAY_PUSH(outline->points, vec2_add(corner, vec2(out.x * radii.x, out.y * radii.y)));
        }
    }
}

Outline tiled_figure_outline(Reader *reader, const Figure *figure)
{
    Outline outline = {.is_closed = true};
    if (figure->points != NULL) {
        add_points(reader, figure, &outline);
    } else {
        add_corners(figure, &outline);
    }
    const Vec2 turn = trig_direction(figure->rotation);
    for (int i = 0; i < outline.points.count; i++) {
        const Vec2 point = outline.points.items[i];
        const Vec2 turned = {point.x * turn.x - point.y * turn.y,
                             point.x * turn.y + point.y * turn.x};
        outline.points.items[i] = vec2_add(figure->position, turned);
    }
    return outline;
}
