#include "render/world/lights.h"

#include "base/trig.h"
#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/props.h"

// ---- The list ----

#define CHORD_DEGREES 24.0 // An arc can be coarse, as the light there is faint.
#define PENUMBRA_WIDTH 0.12
#define PENUMBRA_GROWTH 0.06
#define LIT_EDGE_WIDTH 0.06
#define LIT_EDGE_COVER 1.2
#define LIT_EDGE_GAIN 1.9

void lights_reserve(Lights *lights)
{
    for (int i = 0; i < LIGHTS_MAX; i++) {
        fan_reserve(&lights->fans[i]);
    }
}

void lights_destroy(Lights *lights)
{
    for (int i = 0; i < LIGHTS_MAX; i++) {
        fan_destroy(&lights->fans[i]);
    }
}

/// Adds `light` if it reaches the view. When the list is full, the farthest is left out.
static void lights_add(Lights *lights, const Scene *scene, Light light)
{
    const Box reach = box_around(light.position, vec2(light.range, light.range));
    if (light.range == 0 || !scene_shows(scene, reach)) {
        return;
    }
    const Vec2 player = scene->pose.position;
    const double distance = vec2_distance(light.position, player);
    int slot = lights->count;
    while (slot > 0 && vec2_distance(lights->items[slot - 1].position, player) > distance) {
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

// ---- What shines: the lantern, and some tiles and entities ----

#define LANTERN_RANGE 14.0
#define LANTERN_STRENGTH 0.66
#define PATH_STRENGTH 0.26
#define PATH_LIGHT_GAP 10.0 // Any nearer, they would add up to a glare.

static Light lantern_light(const Scene *scene)
{
    const Pose pose = scene->pose;
    const double flicker = 1 + 0.02 * sin(scene->ticks * 0.13) + 0.012 * sin(scene->ticks * 0.31);
    const double strength = LANTERN_STRENGTH * flicker * pose.light;
    const FanQuery skill =
        lantern_query(&scene->game->tuning, pose.position, pose.aim, pose.spread);
    return (Light){skill.origin, LANTERN_RANGE, colour_glow(colour_hex(PALETTE_LANTERN), strength)};
}

/// As in a long exposure, the lantern lights the places that it has been through. This spreads
/// the lights that are left over evenly along the way.
static void add_path_lights(Lights *lights, const Scene *scene)
{
    const RunLog *run_log = scene->run_log;
    const int spare = LIGHTS_MAX - lights->count;
    const Colour colour = colour_glow(colour_hex(PALETTE_LANTERN), PATH_STRENGTH);
    for (int i = 0; i < spare && run_log->point_count > 0; i++) {
        const Vec2 position = run_log->points[i * run_log->point_count / spare].position;
        bool is_apart = true;
        for (int other = 0; other < lights->count; other++) {
            const Light *light = &lights->items[other];
            is_apart &= light->range < LANTERN_RANGE || light->colour.r == 0 ||
                        vec2_distance(light->position, position) > PATH_LIGHT_GAP;
        }
        if (is_apart) {
            lights_add(lights, scene, (Light){position, LANTERN_RANGE, colour});
        }
    }
}

void lights_gather(Lights *lights, const Scene *scene)
{
    lights->count = 0;
    lights_add(lights, scene, lantern_light(scene));
    const CellRange cells = scene_cells(scene, PROPS_MAX_LIGHT_RANGE);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            lights_add(lights, scene, props_light(scene, (Cell){x, y}));
        }
    }
    for (int i = 0; i < scene->game->entities.count; i++) {
        lights_add(lights, scene, drawables_light(scene, i));
    }
    if (scene->is_whole && scene->run_log != NULL) {
        add_path_lights(lights, scene);
    }
    for (int i = 0; i < lights->count; i++) {
        Light *light = &lights->items[i];
        const FanQuery query = {.origin = light->position, .spread = 360, .range = light->range};
        light_clip(scene->game, &lights->fans[i], query);
        light->position = lights->fans[i].query.origin; // As rounded.
    }
}

// ---- Drawing a light ----

typedef struct LitBeam {
    const Light *light;
    const Beam *beam;
    Canvas *canvas;
} LitBeam;

/// `offset` is from the beam's origin.
static Corner lit_corner(const LitBeam *lit, Vec2 offset, double strength)
{
    return (Corner){vec2_add(lit->beam->origin, offset), vec2_scale(offset, 1 / lit->light->range),
                    colour_faded(lit->light->colour, strength)};
}

static void draw_triangle(const LitBeam *lit, Vec2 a, Vec2 b, Vec2 c)
{
    if (vec2_cross(vec2_sub(b, a), vec2_sub(c, a)) != 0) {
        canvas_triangle(lit->canvas, lit_corner(lit, a, 1), lit_corner(lit, b, 1),
                        lit_corner(lit, c, 1));
    }
}

/// The nearer of two points on one ray.
static Vec2 nearer(Vec2 a, Vec2 b)
{
    return vec2_dot(b, b) < vec2_dot(a, a) ? b : a;
}

/// Where a neighbouring slice is shorter, it ends part of the way along this one's side. Such a
/// T-junction would let pixels fall between the two. So the slice gets vertices there too, at
/// `inner_from` and `inner_to`.
static void draw_slice(const LitBeam *lit, Slice slice, Vec2 inner_from, Vec2 inner_to)
{
    const Vec2 start = beam_start_toward(lit->beam, slice.from);
    draw_triangle(lit, start, inner_from, inner_to);
    draw_triangle(lit, start, inner_to, beam_start_toward(lit->beam, slice.to));
    draw_triangle(lit, inner_from, slice.to, inner_to);
    Vec2 from = slice.from;
    if (slice.end == SLICE_ARC) {
        const double first = trig_angle(slice.from);
        const double turn = trig_turn(first, trig_angle(slice.to));
        const int chords = real_ceil(turn / CHORD_DEGREES);
        for (int i = 1; i < chords; i++) {
            const Vec2 to =
                vec2_scale(trig_direction(first + turn * i / chords), vec2_length(slice.to));
            draw_triangle(lit, inner_from, from, to);
            from = to;
        }
    }
    draw_triangle(lit, inner_from, from, slice.to);
}

/// Softens the shadow that starts where one slice `ends` and the next `starts`, which would
/// otherwise show the coarse pixels of the haze.
static void draw_penumbra(const LitBeam *lit, Vec2 ends, Vec2 starts)
{
    const double length = vec2_distance(starts, ends);
    if (length < PENUMBRA_WIDTH) {
        return;
    }
    const Vec2 into_shadow = segment_normal((Segment){ends, starts});
    const bool ends_nearer = vec2_dot(ends, ends) < vec2_dot(starts, starts);
    const Vec2 inner = ends_nearer ? ends : starts;
    const Vec2 outer = ends_nearer ? starts : ends;
    const Vec2 narrow = vec2_scale(into_shadow, PENUMBRA_WIDTH);
    const Vec2 wide = vec2_scale(into_shadow, PENUMBRA_WIDTH + PENUMBRA_GROWTH * length);
    canvas_quad(lit->canvas, lit_corner(lit, inner, 1), lit_corner(lit, outer, 1),
                lit_corner(lit, vec2_add(outer, wide), 0),
                lit_corner(lit, vec2_add(inner, narrow), 0));
}

/// Where the light beside `end` stops: at `other`, the end of the next slice round, if that lies on
/// the same ray, and else at the beam's start, because the beam ends here.
static Vec2 end_beside(const Beam *beam, Vec2 end, Vec2 other)
{
    const double along = vec2_dot(end, other);
    return fabs(vec2_cross(end, other)) < 1e-9 * along ? other : beam_start_toward(beam, end);
}

void light_draw(const Light *light, const Fan *fan, Canvas *canvas, Brush brush)
{
    canvas_use(canvas, brush, 0);
    canvas->form = (Form){.reach = 1};
    for (int b = 0; b < int_min(fan->beams.count, LIGHT_MAX_BEAMS); b++) {
        const Beam *beam = &fan->beams.items[b];
        const LitBeam lit = {light, beam, canvas};
        const Slice *slices = beam_slices(fan, beam);
        const int count = beam->slice_count;
        for (int s = 0; s < count; s++) {
            const Slice slice = slices[s];
            const Vec2 before = end_beside(beam, slice.from, slices[(s + count - 1) % count].to);
            const Vec2 after = end_beside(beam, slice.to, slices[(s + 1) % count].from);
            const Vec2 inner_from = nearer(slice.from, before);
            const Vec2 inner_to = nearer(slice.to, after);
            draw_slice(&lit, slice, inner_from, inner_to);
            draw_penumbra(&lit, inner_from, slice.from);
            draw_penumbra(&lit, slice.to, inner_to);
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
    const int pieces = real_ceil(vec2_distance(slice.to, slice.from) / 2);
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
