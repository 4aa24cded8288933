#include "formats/tiled/figure.h"

#include "base/trig.h"

enum {
    ELLIPSE_CORNERS = 24,
    POINT_STEPS = 16,
    MAX_DEGREES = 1000000,
};

static const struct {
    const char *key;
    FigureKind kind;
} KINDS[] = {
    {"ellipse", FIGURE_ELLIPSE}, {"polygon", FIGURE_POLYGON}, {"polyline", FIGURE_POLYLINE},
    {"point", FIGURE_MARK},      {"text", FIGURE_MARK},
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

static void add_corners(const Figure *figure, Outline *outline)
{
    const bool is_round = figure->kind == FIGURE_ELLIPSE;
    const Box unit = {{0, 0}, {1, 1}};
    for (int i = 0; i < (is_round ? ELLIPSE_CORNERS : 4); i++) {
        const Vec2 round = vec2_scale(trig_direction(360.0 * i / ELLIPSE_CORNERS), 0.5);
        const Vec2 corner = is_round ? vec2_add(box_centre(unit), round) : box_side(unit, i).from;
        const Vec2 share = vec2_sub(corner, figure->anchor);
        ARRAY_PUSH(outline->points, vec2(share.x * figure->size.x, share.y * figure->size.y));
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
