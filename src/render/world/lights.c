#include "render/world/lights.h"

#include "render/gl/draw.h"

#define PENUMBRA_WIDTH 0.12
#define PENUMBRA_GROWTH 0.06
#define LIT_EDGE_WIDTH 0.06
#define LIT_EDGE_COVER 1.2
#define LIT_EDGE_GAIN 1.9

void lights_reserve(Lights *lights)
{
    fan_mesh_reserve(&lights->mesh);
    for (int i = 0; i < LIGHTS_MAX; i++) {
        fan_reserve(&lights->fans[i]);
    }
}

void lights_destroy(Lights *lights)
{
    fan_mesh_destroy(&lights->mesh);
    for (int i = 0; i < LIGHTS_MAX; i++) {
        fan_destroy(&lights->fans[i]);
    }
}

void lights_add(Lights *lights, const Scene *scene, Light light)
{
    const Box reach = box_around(light.position, vec2(light.range, light.range));
    if (light.range == 0 || !scene_shows(scene, reach)) {
        return;
    }
    const Vec2 player = scene->pose.position;
    const double distance = vec2_length(vec2_sub(light.position, player));
    int slot = lights->count;
    while (slot > 0 && vec2_length(vec2_sub(lights->items[slot - 1].position, player)) > distance) {
        slot--;
    }
    const int limit = scene->is_whole ? LIGHTS_MAX : LIGHTS_IN_PLAY;
    if (slot < limit) {
        lights->count = int_min(lights->count + 1, limit);
        memmove(&lights->items[slot + 1], &lights->items[slot],
                (size_t)(lights->count - 1 - slot) * sizeof light);
        lights->items[slot] = light;
    }
}

void lights_clip(Lights *lights, const Game *game)
{
    for (int i = 0; i < lights->count; i++) {
        const Light light = lights->items[i];
        const FanQuery query = {.origin = light.position, .spread = 360, .range = light.range};
        light_clip(game, &lights->fans[i], query);
        lights->items[i].position = lights->fans[i].query.origin; // As rounded.
    }
}

/// `offset` is from the light.
static Corner lit_corner(const Light *light, Vec2 offset, double strength)
{
    return (Corner){vec2_add(light->position, offset), vec2_scale(offset, 1 / light->range),
                    colour_faded(light->colour, strength)};
}

static void draw_mesh(Canvas *canvas, const Light *light, const FanMesh *mesh)
{
    Corner corners[3];
    for (int i = 0; i < mesh->vertices.count; i++) {
        const FanVertex vertex = mesh->vertices.items[i];
        corners[i % 3] = lit_corner(light, vec2(vertex.x, vertex.y), 1);
        if (i % 3 == 2) {
            canvas_triangle(canvas, corners[0], corners[1], corners[2]);
        }
    }
}

/// Softens the shadow that starts where one slice `ends` and the next `starts`, which would
/// otherwise show the coarse pixels of the haze.
static void draw_penumbra(Canvas *canvas, const Light *light, Vec2 ends, Vec2 starts)
{
    const double length = vec2_length(vec2_sub(starts, ends));
    if (length < PENUMBRA_WIDTH) {
        return;
    }
    const Vec2 into_shadow = segment_normal((Segment){ends, starts});
    const bool ends_nearer = vec2_dot(ends, ends) < vec2_dot(starts, starts);
    const Vec2 inner = ends_nearer ? ends : starts;
    const Vec2 outer = ends_nearer ? starts : ends;
    const Vec2 narrow = vec2_scale(into_shadow, PENUMBRA_WIDTH);
    const Vec2 wide = vec2_scale(into_shadow, PENUMBRA_WIDTH + PENUMBRA_GROWTH * length);
    canvas_quad(canvas, lit_corner(light, inner, 1), lit_corner(light, outer, 1),
                lit_corner(light, vec2_add(outer, wide), 0),
                lit_corner(light, vec2_add(inner, narrow), 0));
}

void lights_draw_fans(Lights *lights, Canvas *canvas)
{
    canvas_use(canvas, BRUSH_LIGHT, 0);
    canvas->form = (Form){.reach = 1};
    for (int i = 0; i < lights->count; i++) {
        const Slice *slices = lights->fans[i].slices.items;
        const int count = lights->fans[i].slices.count;
        fan_mesh_build(&lights->mesh, &lights->fans[i]);
        draw_mesh(canvas, &lights->items[i], &lights->mesh);
        for (int s = 0; s < count; s++) {
            draw_penumbra(canvas, &lights->items[i], slices[s].to, slices[(s + 1) % count].from);
        }
    }
}

static Colour edge_colour(const Light *light, Vec2 offset)
{
    const double left = real_max(0, 1 - vec2_length(offset) / light->range);
    const double strength = left * sqrt(left);
    Colour colour = colour_faded(light->colour, LIT_EDGE_GAIN * strength);
    // It partly covers the unlit edge, whose blue would bleach the light to white.
    colour.a = (float)(LIT_EDGE_COVER * strength * real_max(light->colour.r, light->colour.g));
    return colour;
}

static void draw_lit_edge(Canvas *canvas, const Sky *sky, const Light *light, Slice slice)
{
    const int pieces = real_ceil(vec2_length(vec2_sub(slice.to, slice.from)) / 2);
    for (int i = 0; i < pieces; i++) {
        const Vec2 from = vec2_lerp(slice.from, slice.to, (double)i / pieces);
        const Vec2 to = vec2_lerp(slice.from, slice.to, (i + 1.0) / pieces);
        const Segment line = {vec2_add(light->position, from), vec2_add(light->position, to)};
        if (!sky_hides(sky, line)) {
            draw_gradient_line(canvas, line, LIT_EDGE_WIDTH, edge_colour(light, from),
                               edge_colour(light, to));
        }
    }
}

void lights_draw_edges(const Lights *lights, Canvas *canvas, const Sky *sky)
{
    for (int i = 0; i < lights->count; i++) {
        const Fan *fan = &lights->fans[i];
        for (int s = 0; s < fan->slices.count; s++) {
            if (fan->slices.items[s].end != SLICE_ARC) {
                draw_lit_edge(canvas, sky, &lights->items[i], fan->slices.items[s]);
            }
        }
    }
}
