#include "render/world/spotlights.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define SCENERY_RANGES 2.4 // The scenery's light would fade to nothing at this many of its ranges.
#define SKY_SHADE 1.4      // Light cannot outshine the dawn, so there its border is darker instead.
#define BEAMS_AT_FULL 3.0
#define SHADOW_LINE_WIDTH 0.025
#define THREAD_WIDTH 0.05
#define THREAD_PIECE 0.4
#define LANDING_WIDTH 0.075
#define LANDING_GLOW_REACH 0.55

enum {
    MAX_LINES = 96,       ///< The most shadows or landings drawn for one fan.
    MAX_LINED_BEAMS = 12, ///< With more, the lines of the shadows would be a scribble.
    FRINGE_STRIDE = 6,    ///< Vertices to a shadow. The first two are its inner and outer end.
};

void spotlights_add(Spotlights *spotlights, Spotlight spotlight)
{
    if (spotlight.ink.brightness > 0) {
        spotlights->count = int_min(spotlights->count + 1, SPOTLIGHTS_MAX);
        spotlights->items[spotlights->count - 1] = spotlight;
    }
}

/// How strongly it marks what it meets, from 0 to 1.
static double sharpness(FanInk ink)
{
    return real_min(ink.brightness, 1) * (1 - 0.5 * ink.softness);
}

Light spotlights_clip(Spotlights *spotlights, const Game *game, int index)
{
    const Spotlight *spotlight = &spotlights->items[index];
    light_clip(game, &spotlights->fan, spotlight->query);
    // Many beams cross each other, and would add up to a glare.
    const double share = real_min(1, BEAMS_AT_FULL / int_max(spotlights->fan.beams.count, 1));
    return (Light){
        spotlight->query.origin, SCENERY_RANGES * spotlight->query.range,
        colour_glow(colour_rich(spotlight->ink.tint), share * sharpness(spotlight->ink))};
}

static void draw_shadow_lines(Canvas *canvas, const FanMesh *mesh, Vec2 origin, FanInk ink)
{
    const Colour colour = colour_faded(colour_mix(ink.tint, colour_hex(PALETTE_FLASH), 0.4),
                                       0.7 * sqrt(sharpness(ink)) * (1 - 0.4 * ink.softness));
    for (int i = 0; i < int_min(mesh->fringe.count, MAX_LINES * FRINGE_STRIDE);
         i += FRINGE_STRIDE) {
        const FanVertex *ends = &mesh->fringe.items[i];
        const Segment line = {vec2_add(origin, vec2(ends[0].x, ends[0].y)),
                              vec2_add(origin, vec2(ends[1].x, ends[1].y))};
        draw_gradient_line(canvas, line, SHADOW_LINE_WIDTH, colour, colour_faded(colour, 0.6));
    }
}

/// Near its tip, a fan is thinner than its border, and the soft edges of its two sides cancel. A
/// very narrow fan would thus be unseen for several tiles, so a thin line stands in for it.
static void draw_thread(Canvas *canvas, const Fan *fan, FanInk ink)
{
    const FanQuery *query = &fan->query;
    const double unseen = 2 * FAN_BORDER_TILES / (query->spread * TRIG_RADIANS_PER_DEGREE);
    const Vec2 way = trig_direction(query->aim);
    for (int i = 1; i * THREAD_PIECE < real_min(unseen, query->range) && unseen > 1; i++) {
        const Vec2 offset = vec2_scale(way, (i + 1) * THREAD_PIECE);
        if (fan_follow_ray(fan, offset) != fan->beams.items) {
            return;
        }
        const Vec2 end = vec2_add(query->origin, offset);
        const Colour colour =
            colour_faded(ink.tint, sharpness(ink) * (1 - i * THREAD_PIECE / unseen));
        draw_gradient_line(canvas, (Segment){vec2_sub(end, vec2_scale(way, THREAD_PIECE)), end},
                           THREAD_WIDTH, colour, colour);
    }
}

void spotlight_paint(FanPainter *painter, Canvas *canvas, const Fan *fan, FanInk ink)
{
    fan_painter_draw(painter, canvas, fan, ink);
    draw_thread(canvas, fan, ink);
    if (fan->beams.count <= MAX_LINED_BEAMS) {
        draw_shadow_lines(canvas, &painter->mesh, fan->query.origin, ink);
    }
}

void spotlights_draw(Spotlights *spotlights, FanPainter *painter, Canvas *canvas,
                     const Scene *scene, const Sky *sky)
{
    for (int i = 0; i < spotlights->count; i++) {
        FanInk ink = spotlights->items[i].ink;
        ink.shade += SKY_SHADE * sky_share(sky, cell_at(spotlights->items[i].query.origin));
        spotlights_clip(spotlights, scene->game, i);
        spotlight_paint(painter, canvas, &spotlights->fan, ink);
    }
}

/// Light that dies away from a line.
static void draw_line_glow(Canvas *canvas, Segment line, Colour colour)
{
    const Vec2 middle = vec2_lerp(line.from, line.to, 0.5);
    const Vec2 across = vec2_scale(segment_normal(line), LANDING_GLOW_REACH);
    const Vec2 along = vec2(-across.y, across.x);
    const double half = vec2_distance(line.to, middle) / LANDING_GLOW_REACH;
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 uv = box_side(box_around(vec2(0, 0), vec2(half + 1, 1)), i).from;
        const Vec2 offset = vec2_add(vec2_scale(along, uv.x), vec2_scale(across, uv.y));
        corners[i] = (Corner){vec2_add(middle, offset), uv, colour};
    }
    canvas_use(canvas, BRUSH_GLOW, 0);
    canvas->form = (Form){vec2(half, 0), 1};
    canvas_polygon(canvas, corners, 4);
}

/// Fills `lines` with the stretches in view that the fan falls on, and returns how many there are.
static int find_landings(const Fan *fan, const Scene *scene, const Sky *sky, Segment *lines)
{
    int count = 0;
    for (int b = 0; b < fan->beams.count && count < MAX_LINES; b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int s = 0; s < beam->slice_count && count < MAX_LINES; s++) {
            const Slice *slice = &beam_slices(fan, beam)[s];
            const Segment line = {vec2_add(beam->origin, slice->from),
                                  vec2_add(beam->origin, slice->to)};
            if (slice->end != SLICE_ARC && vec2_distance(line.to, line.from) > 0.01 &&
                !sky_hides(sky, line) && scene_shows(scene, box_grown(segment_box(line), 1))) {
                lines[count++] = line;
            }
        }
    }
    return count;
}

void spotlights_draw_landing_glows(const Spotlights *spotlights, const Light *light, Canvas *canvas,
                                   const Scene *scene, const Sky *sky)
{
    Segment lines[MAX_LINES];
    const int count = find_landings(&spotlights->fan, scene, sky, lines);
    for (int i = 0; i < count; i++) {
        draw_line_glow(canvas, lines[i], colour_faded(light->colour, 0.7));
    }
}

void spotlights_draw_landings(Spotlights *spotlights, Canvas *canvas, const Scene *scene,
                              const Sky *sky)
{
    for (int i = 0; i < spotlights->count; i++) {
        const FanInk ink = spotlights->items[i].ink;
        const Colour hot = colour_faded(
            colour_mix(ink.tint, colour_hex(PALETTE_FLASH), 0.6 * sharpness(ink)), sharpness(ink));
        spotlights_clip(spotlights, scene->game, i);
        Segment lines[MAX_LINES];
        const int count = find_landings(&spotlights->fan, scene, sky, lines);
        for (int k = 0; k < count; k++) {
            draw_gradient_line(canvas, lines[k], LANDING_WIDTH, hot, hot);
        }
    }
}
