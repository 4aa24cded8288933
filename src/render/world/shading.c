#include "render/world/shading.h"

#include <stdlib.h>

#include "render/palette.h"
#include "terrain/edges.h"

// Lit stone is the dearest part of a frame, and each tile more adds a ring of it.
#define FADE_DEPTH 2.0
#define SOAK_DEPTH 2.6
#define SOAK_GAIN 0.85
#define SOAK_STEP 0.7
#define GRAZING_SHARE 0.3 // Light that meets an edge more squarely than this counts in full.
#define DAYLIGHT 0.4

void shading_fit(Shading *shading, const View *view)
{
    const int columns = real_ceil(view->size.width / view->scale) + 2 * SHADING_MARGIN + 2;
    const int rows = real_ceil(view->size.height / view->scale) + 2 * SHADING_MARGIN + 2;
    if (columns != shading->columns || rows != shading->rows) {
        shading_destroy(shading);
        Shade *corners = memory_alloc((size_t)columns * (size_t)rows, sizeof *corners);
        *shading = (Shading){.corners = corners, .columns = columns, .rows = rows};
    }
}

void shading_destroy(Shading *shading)
{
    free(shading->corners);
    *shading = (Shading){0};
}

static CellRange corners_in(const Shading *shading, Box box)
{
    const Cell first = shading->first;
    return (CellRange){
        {int_max(first.x, real_ceil(box.min.x)), int_max(first.y, real_ceil(box.min.y))},
        {int_min(first.x + shading->columns - 1, real_floor(box.max.x)),
         int_min(first.y + shading->rows - 1, real_floor(box.max.y))}};
}

static void note_edge(void *context, Edge edge)
{
    const Shading *shading = context;
    const Segment line = edge_segment(edge);
    const CellRange near = corners_in(shading, box_grown(segment_box(line), FADE_DEPTH));
    for (int y = near.min.y; y <= near.max.y; y++) {
        for (int x = near.min.x; x <= near.max.x; x++) {
            Shade *shade = shading_at(shading, (Cell){x, y});
            const double left = real_max(0, 1 - segment_distance(line, vec2(x, y)) / FADE_DEPTH);
            shade->nearness = real_max(shade->nearness, left);
        }
    }
}

static void add_light(Shade *shade, Colour colour, Vec2 way, double strength)
{
    const Colour light = colour_faded(colour, strength);
    shade->light = colour_plus(shade->light, light);
    shade->toward_light = vec2_add(shade->toward_light, vec2_scale(way, light.r + light.b));
}

/// Spreads the light that falls on `length` tiles of an edge, at `offset` from its source.
static void soak(Shading *shading, const Light *light, Vec2 offset, Vec2 normal, double length)
{
    const Vec2 point = vec2_add(light->position, offset);
    const double distance = real_max(vec2_length(offset), 0.01);
    const Vec2 way = vec2_scale(offset, -1 / distance);
    const double left = real_max(0, 1 - distance / light->range);
    const double squareness = real_clamp(vec2_dot(way, normal) / GRAZING_SHARE, 0, 1);
    const double strength = SOAK_GAIN * length * left * left * sqrt(squareness);
    const CellRange near = corners_in(shading, box_around(point, vec2(SOAK_DEPTH, SOAK_DEPTH)));
    for (int y = near.min.y; y <= near.max.y; y++) {
        for (int x = near.min.x; x <= near.max.x; x++) {
            const Vec2 gap = vec2_sub(vec2(x, y), point);
            const double share = real_max(0, 1 - vec2_dot(gap, gap) / (SOAK_DEPTH * SOAK_DEPTH));
            add_light(shading_at(shading, (Cell){x, y}), light->colour, way,
                      strength * share * share * share);
        }
    }
}

static void soak_fan(Shading *shading, const Light *light, const Fan *fan)
{
    for (int s = 0; s < fan->slices.count; s++) {
        const Slice slice = fan->slices.items[s];
        const double length = vec2_length(vec2_sub(slice.to, slice.from));
        const int pieces = slice.end == SLICE_EDGE ? real_ceil(length / SOAK_STEP) : 0;
        for (int i = 0; i < pieces; i++) {
            soak(shading, light, vec2_lerp(slice.from, slice.to, (i + 0.5) / pieces),
                 SIDES[slice.edge.side].normal, length / pieces);
        }
    }
}

void shading_update(Shading *shading, const Scene *scene, const Lights *lights, const Sky *sky)
{
    const Vec2 corner = scene->view.corner;
    const Cell first = {real_floor(corner.x) - SHADING_MARGIN,
                        real_floor(corner.y) - SHADING_MARGIN};
    shading->first = first;
    for (int y = first.y; y < first.y + shading->rows; y++) {
        for (int x = first.x; x < first.x + shading->columns; x++) {
            Shade *shade = shading_at(shading, (Cell){x, y});
            *shade = (Shade){0};
            add_light(shade, colour_hex(PALETTE_DAWN), vec2(0.6, -0.8),
                      DAYLIGHT * sky_share(sky, (Cell){x, y}));
        }
    }
    edges_visit(&scene->game->terrain.light_edges, scene_cells(scene, FADE_DEPTH + 1), SIDES_ALL,
                note_edge, shading);
    for (int i = 0; i < lights->count; i++) {
        soak_fan(shading, &lights->items[i], &lights->fans[i]);
    }
}
