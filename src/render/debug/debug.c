// The marks in the world come first, and then the panels that lie over them.
#include "render/debug/debug.h"

#include <stdlib.h>
#include <string.h>

#include "base/trig.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/scene.h"
#include "render/ui/lettering.h"

#define THIN 0.025
#define THICK 0.055
#define NORMAL_LENGTH 0.42
#define LIGHT_EDGE_INSET 0.13
#define MOVE_SHOWN_TICKS 10
#define PROBE_SHOWN 0.14 // The true reach is too short to see.
#define FADED_OPACITY 0.25

const MarkInfo MARKS[MARK_COUNT] = {
    [MARK_AREA] = {0x9a6cc0, MARK_FORM_FILL, "block area, one colour each"},
    [MARK_EDGE] = {0xffffff, MARK_FORM_LINE, "merged edge and its end points"},
    [MARK_LIGHT_EDGE] = {0x8fa0ff, MARK_FORM_LINE, "edge that light meets"},
    [MARK_MIRROR] = {0x4dffff, MARK_FORM_LINE, "edge that reflects it"},
    [MARK_JOINT] = {0x9aa3c0, MARK_FORM_DOT, "joint that merging removed"},
    [MARK_NORMAL] = {0x62d6ff, MARK_FORM_LINE, "normal, toward the open side"},
    [MARK_ARCH] = {0xffc93d, MARK_FORM_FILL, "fan triangle from the arch"},
    [MARK_LEFT_L] = {0xff5fb8, MARK_FORM_FILL, "fan triangle from the left L"},
    [MARK_RIGHT_L] = {0x3de0c8, MARK_FORM_FILL, "fan triangle from the right L"},
    [MARK_CUT] = {0xff7a2e, MARK_FORM_LINE, "where an edge or a mover cuts a fan"},
    [MARK_IMAGE] = {0xfff3b0, MARK_FORM_DOT, "image of the origin in a mirror"},
    [MARK_SIGHT] = {0xffb3c0, MARK_FORM_LINE, "slice of a sentry's view"},
    [MARK_MOVER] = {0xe8f55a, MARK_FORM_LINE, "mover and its motion"},
    [MARK_BOX] = {0xc9b8ff, MARK_FORM_LINE, "the player's box"},
    [MARK_PROBE_HIT] = {0x5dff7a, MARK_FORM_FILL, "ground or wall probe, touching"},
    [MARK_PROBE_FREE] = {0xe0485a, MARK_FORM_FILL, "ground or wall probe, free"},
};

static Colour mark_colour(DebugMark mark)
{
    return colour_hex(MARKS[mark].colour);
}

// Each id is a golden angle farther round the hues than the last.
Colour debug_area_colour(AreaId area)
{
    Colour colour = {.a = 1};
    float *channels[] = {&colour.r, &colour.g, &colour.b};
    for (int i = 0; i < 3; i++) {
        *channels[i] = (float)(0.34 + 0.2 * trig_direction(120 + 137.508 * area - 120 * i).x);
    }
    return colour;
}

void debug_draw_areas(Canvas *canvas, const Scene *scene, AreaOpacity *opacity)
{
    const Terrain *terrain = &scene->game->terrain;
    const CellRange cells = scene_cells(scene, 0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            const AreaId area = terrain_area(terrain, cell);
            if (area != AREA_NONE) {
                const Tile tile = terrain_tile(terrain, cell);
                draw_tile_shape(canvas, cell, tile,
                                colour_faded(debug_area_colour(area), opacity(cell, tile)));
            }
        }
    }
}

/// A faint chequer shows the tiles that an area is made of.
static double chequered(Cell cell, Tile tile)
{
    const double opacity = tile_is_bedrock(tile) ? 1 : 0.5;
    return opacity - 0.08 * ((cell.x + cell.y) % 2);
}

static void draw_arrow(Canvas *canvas, Vec2 from, Vec2 along, Colour colour)
{
    const Vec2 tip = vec2_add(from, along);
    const Vec2 back = vec2_add(from, vec2_scale(along, 0.68));
    const Vec2 side = vec2(-0.2 * along.y, 0.2 * along.x);
    draw_line(canvas, (Segment){from, tip}, 1.4 * THIN, colour);
    draw_line(canvas, (Segment){vec2_add(back, side), tip}, 1.4 * THIN, colour);
    draw_line(canvas, (Segment){vec2_sub(back, side), tip}, 1.4 * THIN, colour);
}

/// The shares of `line` between which it lies in `box`, along its longer axis.
static void share_in_box(Segment line, Box box, double *first, double *last)
{
    const Vec2 run = vec2_sub(line.to, line.from);
    const bool is_wide = fabs(run.x) >= fabs(run.y);
    const double a =
        is_wide ? (box.min.x - line.from.x) / run.x : (box.min.y - line.from.y) / run.y;
    const double b =
        is_wide ? (box.max.x - line.from.x) / run.x : (box.max.y - line.from.y) / run.y;
    *first = real_clamp(real_min(a, b), 0, 1);
    *last = real_clamp(real_max(a, b), 0, 1);
}

static void draw_edge(void *context, Edge edge)
{
    Canvas *canvas = context;
    const Segment line = edge_segment(edge);
    double first = 0;
    double last = 0;
    share_in_box(line, view_box(&canvas->view), &first, &last);

    draw_line(canvas, line, 0.8 * THICK, mark_colour(MARK_EDGE));
    const int steps =
        int_max(abs(edge.to.x - edge.from.x), abs(edge.to.y - edge.from.y)); // In half tiles.
    for (int i = int_max(1, real_floor(first * steps)); i < steps && i <= last * steps; i++) {
        const Vec2 point = vec2_lerp(line.from, line.to, (double)i / steps);
        const bool on_column = edge.to.x != edge.from.x && fabs(point.x - round(point.x)) < 0.01;
        const bool on_row = edge.to.y != edge.from.y && fabs(point.y - round(point.y)) < 0.01;
        if (on_column || on_row) {
            draw_disc(canvas, point, 0.065, mark_colour(MARK_JOINT));
        }
    }
    draw_arrow(canvas, vec2_lerp(line.from, line.to, (first + last) / 2),
               vec2_scale(SIDES[edge.side].normal, NORMAL_LENGTH), mark_colour(MARK_NORMAL));
    draw_disc(canvas, line.from, 0.11, mark_colour(MARK_EDGE));
    draw_disc(canvas, line.to, 0.11, mark_colour(MARK_EDGE));
}

/// Light has edges of its own, which differ at glass and mirrors. They are drawn a little inside.
static void draw_light_edge(void *context, Edge edge)
{
    const Segment line = edge_segment(edge);
    const Vec2 inward = vec2_scale(SIDES[edge.side].normal, -LIGHT_EDGE_INSET);
    const Vec2 trim = vec2_with_length(vec2_sub(line.to, line.from), LIGHT_EDGE_INSET);
    const bool is_mirror = edge.material == MATERIAL_MIRROR;
    draw_line(context,
              (Segment){vec2_add(line.from, vec2_add(inward, trim)),
                        vec2_add(line.to, vec2_sub(inward, trim))},
              is_mirror ? 1.6 * THICK : THIN,
              mark_colour(is_mirror ? MARK_MIRROR : MARK_LIGHT_EDGE));
}

static Corner mesh_corner(const Fan *fan, FanVertex vertex, double opacity)
{
    static const DebugMark marks[FAN_PART_COUNT] = {
        [FAN_PART_LEFT_L] = MARK_LEFT_L,
        [FAN_PART_ARCH] = MARK_ARCH,
        [FAN_PART_RIGHT_L] = MARK_RIGHT_L,
    };
    return (Corner){.position = vec2_add(fan->query.origin, vec2(vertex.x, vertex.y)),
                    .colour = colour_faded(mark_colour(marks[vertex.part]), opacity)};
}

/// `from` and `to` are relative to the beam's origin.
static void draw_in_beam(Canvas *canvas, const Beam *beam, Vec2 from, Vec2 to, double width,
                         Colour colour)
{
    draw_line(canvas, (Segment){vec2_add(beam->origin, from), vec2_add(beam->origin, to)}, width,
              colour);
}

static void draw_cuts(Canvas *canvas, const Fan *fan, const Beam *beam)
{
    for (int i = 0; i < beam->slice_count; i++) {
        const Slice *slice = &beam_slices(fan, beam)[i];
        if (slice->end != SLICE_ARC) {
            draw_in_beam(canvas, beam, slice->from, slice->to, 2 * THICK, mark_colour(MARK_CUT));
        }
    }
}

/// Where a reflected beam seems to come from, and its sides from there to the mirror.
static void draw_image(Canvas *canvas, const Beam *beam)
{
    const Colour faint = colour_faded(mark_colour(MARK_IMAGE), 0.45);
    draw_in_beam(canvas, beam, vec2(0, 0), beam->start.from, THIN, faint);
    draw_in_beam(canvas, beam, vec2(0, 0), beam->start.to, THIN, faint);
    draw_disc(canvas, beam->origin, 0.13, mark_colour(MARK_IMAGE));
}

static void draw_fan(Canvas *canvas, const Fan *fan, const FanMesh *mesh)
{
    const FanVertex *vertices = mesh->vertices.items;
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < mesh->vertices.count; i += 3) {
        canvas_triangle(canvas, mesh_corner(fan, vertices[i], 0.3),
                        mesh_corner(fan, vertices[i + 1], 0.3),
                        mesh_corner(fan, vertices[i + 2], 0.3));
    }
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Corner from = mesh_corner(fan, vertices[i], 0.45);
        const Corner to = mesh_corner(fan, vertices[i % 3 == 2 ? i - 2 : i + 1], 0.45);
        draw_line(canvas, (Segment){from.position, to.position}, THIN, from.colour);
    }
    for (int i = 0; i < fan->beams.count; i++) {
        draw_cuts(canvas, fan, &fan->beams.items[i]);
        if (fan->beams.items[i].bounces > 0) {
            draw_image(canvas, &fan->beams.items[i]);
        }
    }
}

void debug_draw_slices(Canvas *canvas, const Fan *fan)
{
    const Colour colour = mark_colour(MARK_SIGHT);
    for (int b = 0; b < fan->beams.count; b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int i = 0; i < beam->slice_count; i++) {
            const Slice *slice = &beam_slices(fan, beam)[i];
            draw_in_beam(canvas, beam, beam_start_toward(beam, slice->from), slice->from, THIN,
                         colour);
            draw_in_beam(canvas, beam, beam_start_toward(beam, slice->to), slice->to, THIN, colour);
        }
        draw_cuts(canvas, fan, beam);
    }
}

static void draw_movers(Canvas *canvas, const Scene *scene)
{
    for (int i = 0; i < scene->game->movers.count; i++) {
        const Mover *mover = &scene->game->movers.items[i];
        if (scene_shows(scene, mover->box)) {
            for (int side = 0; side < mover_side_count(mover); side++) {
                draw_line(canvas, mover_side(mover, side), THICK, mark_colour(MARK_MOVER));
            }
            draw_arrow(canvas, box_centre(mover->box), vec2_scale(mover->move, MOVE_SHOWN_TICKS),
                       mark_colour(MARK_MOVER));
        }
    }
}

static void draw_probe(Canvas *canvas, Box box, bool touches)
{
    draw_rounded_box(canvas, box, 0.03, mark_colour(touches ? MARK_PROBE_HIT : MARK_PROBE_FREE));
}

static void draw_probes(Canvas *canvas, const Scene *scene)
{
    const Body *body = &scene->game->player.body;
    const Space space = game_space(scene->game);
    const Box box = box_around(scene->pose.position, body->half_size);
    const Box outer = box_grown(box, PROBE_SHOWN);
    draw_probe(canvas, (Box){{box.min.x, box.max.y}, {box.max.x, outer.max.y}}, body->grounded);
    draw_probe(canvas, (Box){{outer.min.x, box.min.y}, {box.min.x, box.max.y}},
               body_touches_wall(body, &space, -1, NULL));
    draw_probe(canvas, (Box){{box.max.x, box.min.y}, {outer.max.x, box.max.y}},
               body_touches_wall(body, &space, 1, NULL));
    draw_box_outline(canvas, box, 1.4 * THIN, mark_colour(MARK_BOX));
}

void debug_draw_world(Canvas *canvas, const Scene *scene, const Fan *fan, const FanMesh *mesh)
{
    debug_draw_areas(canvas, scene, chequered);
    edges_visit(&scene->game->terrain.solid_edges, scene_cells(scene, 1), SIDES_ALL, draw_edge,
                canvas);
    edges_visit(&scene->game->terrain.light_edges, scene_cells(scene, 1), SIDES_ALL,
                draw_light_edge, canvas);
    draw_movers(canvas, scene);
    if (fan->slices.count > 0) {
        draw_fan(canvas, fan, mesh);
    }
    draw_probes(canvas, scene);
}

/// A panel fades while the player is behind it.
static double panel_opacity(const Scene *scene, Box box)
{
    const Vec2 player = view_to_pixels(&scene->view, scene->pose.position);
    const bool hides = box_holds(box_grown(box, 1.5 * scene->view.scale), player);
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
    const Box box = {corner, vec2_add(corner, vec2(width, (MARK_COUNT + 1.4) * line))};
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
    lettering_draw(lettering, canvas, TEXT_SMALL, vec2(corner.x, box.max.y - line),
                   colour_faded(colour_hex(PALETTE_FAN), opacity),
                   "F3 freezes the game and explains it");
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
