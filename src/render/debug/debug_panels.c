#include "render/debug/debug.h"

#include <string.h>

#include "render/gl/draw.h"
#include "render/palette.h"

#define FADED_OPACITY 0.25

/// A panel fades while the player is behind it.
static double panel_opacity(const Scene *scene, Box box)
{
    const Vec2 player = view_to_pixels(&scene->view, scene->pose.position);
    const bool hides = box_overlaps(box_grown(box, 1.5 * scene->view.scale), (Box){player, player});
    return hides ? FADED_OPACITY : 1;
}

static void draw_state_name(Canvas *canvas, const Lettering *lettering, const Scene *scene)
{
    const Game *game = scene->game;
    const char *name = game->dead_ticks > 0 ? "dead" : player_state_name(game->player.state);
    const Vec2 extent = lettering_measure(lettering, TEXT_SMALL, name);
    const Vec2 above = view_to_pixels(&scene->view, vec2_add(scene->pose.position, vec2(0, -1.2)));
    const Box box = box_around(above, vec2_scale(extent, 0.5));
    draw_rounded_box(canvas, box_grown(box, 0.15 * extent.y), 0.3 * extent.y,
                     colour_faded(colour_hex(PALETTE_PANEL), 0.8));
    lettering_draw(lettering, canvas, TEXT_SMALL, box.min, colour_hex(PALETTE_TEXT), name);
}

static void draw_figures(Canvas *canvas, const Lettering *lettering, const Scene *scene,
                         const char *names, const char *values)
{
    const double line = lettering->fonts[TEXT_SMALL].line_height;
    const Vec2 corner = vec2(1.2 * line, 0.9 * line);
    const Vec2 column =
        vec2(corner.x + lettering_measure(lettering, TEXT_SMALL, names).x + line, corner.y);
    // Wide enough for most figures, so that the panel holds still as they change.
    const Vec2 extent = lettering_measure(lettering, TEXT_SMALL, values);
    const Box box = {corner, vec2_add(column, vec2(real_max(extent.x, 16 * line), extent.y))};
    const double opacity = panel_opacity(scene, box);
    const Colour colour = colour_faded(colour_hex(PALETTE_TEXT), opacity);
    lettering_draw_panel(lettering, canvas, box, opacity);
    lettering_draw(lettering, canvas, TEXT_SMALL, corner, colour_faded(colour, 0.6), names);
    lettering_draw(lettering, canvas, TEXT_SMALL, column, colour, values);
}

static void draw_swatch(Canvas *canvas, const MarkInfo *mark, Vec2 centre, double line,
                        double opacity)
{
    static const Vec2 half_sizes[] = {
        [MARK_FORM_FILL] = {0.4, 0.28},
        [MARK_FORM_LINE] = {0.4, 0.07},
        [MARK_FORM_DOT] = {0.13, 0.13},
    };
    const Vec2 half = vec2_scale(half_sizes[mark->form], line);
    draw_rounded_box(canvas, box_around(centre, half), real_min(half.y, 0.13 * line),
                     colour_faded(colour_hex(mark->colour), opacity));
}

static void draw_legend(Canvas *canvas, const Lettering *lettering, const Scene *scene)
{
    const double line = lettering->fonts[TEXT_SMALL].line_height;
    const double indent = 1.3 * line;
    double width = 0;
    for (int i = 0; i < MARK_COUNT; i++) {
        width =
            real_max(width, indent + lettering_measure(lettering, TEXT_SMALL, MARKS[i].meaning).x);
    }
    const Vec2 corner = vec2(canvas->view.size.width - width - 1.2 * line, 0.9 * line);
    const Box box = {corner, vec2_add(corner, vec2(width, MARK_COUNT * line))};
    const double opacity = panel_opacity(scene, box);
    lettering_draw_panel(lettering, canvas, box, opacity);
    for (int i = 0; i < MARK_COUNT; i++) {
        draw_swatch(canvas, &MARKS[i], vec2_add(corner, vec2(0.4 * line, (i + 0.5) * line)), line,
                    opacity);
    }
    for (int i = 0; i < MARK_COUNT; i++) {
        lettering_draw(lettering, canvas, TEXT_SMALL, vec2_add(corner, vec2(indent, i * line)),
                       colour_faded(colour_hex(PALETTE_TEXT), opacity), MARKS[i].meaning);
    }
}

void debug_draw_panels(Canvas *canvas, const Lettering *lettering, const Scene *scene,
                       const Fan *fan, const FanMesh *mesh, Timings timings)
{
    const Terrain *terrain = &scene->game->terrain;
    const Vec2 velocity = scene->game->player.body.velocity;
    const int triangles = fan->slices.count > 0 ? mesh->vertices.count / 3 : 0;
    char values[512];
    snprintf(values, sizeof values,
             "%d in %d × %d tiles\n"
             "%d before merging, %d after\n"
             "aim %.0f°, spread %.0f°, range %.1f\n"
             "beams %d, slices %d, triangles %d, area %.1f\n"
             "%.1f, %.1f tiles a second\n"
             "tick %.3f ms, draw %.1f ms, frame %.1f ms",
             terrain_area_count(terrain), terrain->width, terrain->height,
             terrain->solid_edges.border_count, terrain->solid_edges.edge_count, fan->query.aim,
             fan->query.spread, fan->query.range, fan->beams.count, fan->slices.count, triangles,
             fan_area(fan), velocity.x, velocity.y, timings.tick_ms, timings.draw_ms,
             timings.frame_ms);
    char names[] = "Areas\nEdges\nFan\nClipped\nVelocity\nTime";
    if (timings.frame_ms == 0) { // A screenshot has no main loop to time.
        *strrchr(names, '\n') = *strrchr(values, '\n') = '\0';
    }
    draw_figures(canvas, lettering, scene, names, values);
    draw_legend(canvas, lettering, scene);
    draw_state_name(canvas, lettering, scene);
}
