// What the tour's topics are written with. Private to this folder.
//
// Each topic is a script that runs from top to bottom whenever a step is wanted. It calls next_step
// before each of its steps, which counts them and picks out the one to show. So a sentence stands
// beside the code that makes its diagram:
//
//     if (next_step(tour)) {
//         add_dot(tour, origin, 6, colour_hex(WHITE));
//         say(tour, "The fan starts here.");
//     }
#pragma once

#include <stdarg.h>
#include <stdio.h>

#include "base/text.h"
#include "render/tour/tour.h"

// The first two prepare a new tour, and the rest are the scripts.
void tour_trace_areas(Tour *tour);
void tour_aim_lantern(Tour *tour, Viewpoint viewpoint);
void tour_explain_areas(Tour *tour);
void tour_explain_edges(Tour *tour);
void tour_explain_plain(Tour *tour);
void tour_explain_walk(Tour *tour);
void tour_explain_atlas(Tour *tour);
void tour_explain_cast(Tour *tour);

/// Starts a topic on the fan as it would be with nothing in its way. Returns its area.
double tour_frame_whole_fan(Tour *tour, FanQuery query);

// Sizes of figures.
#define THIN 1.2
#define MEDIUM 2.5
#define THICK 4.5

#define TINY 1e-6 // Tiles or square tiles. Anything less is put down to rounding.

enum {
    BLACK = 0x04060f,
    WHITE = 0xffffff,
    GREY = 0x8f9ac0,
    GOLD = 0xffd05a,
    ORANGE = 0xff7a2e,
    PINK = 0xff6fc0,
    TEAL = 0x3de0c8,
    BLUE = 0x6fb4ff,
    GREEN = 0x7dff8f,
};

static inline bool next_step(Tour *tour)
{
    return tour->step_count++ == tour->step;
}

PRINTF_LIKE(2, 3) static inline void say(Tour *tour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tour->sentence, sizeof tour->sentence, format, arguments);
    va_end(arguments);
}

/// The arguments for "%d edge%s".
#define COUNTED(count) (count), (count) == 1 ? "" : "s"

static inline Colour faded(uint32_t rgb, double opacity)
{
    return colour_faded(colour_hex(rgb), opacity);
}

static inline TourFigure stroke(TourForm form, Segment line, double width, Colour colour)
{
    return (TourFigure){form, colour, width, .point_count = 2, .points = {line.from, line.to}};
}

static inline TourFigure triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour)
{
    return (TourFigure){TOUR_FILL, colour, .point_count = 3, .points = {a, b, c}};
}

static inline void add_line(Tour *tour, Segment line, double width, Colour colour)
{
    ARRAY_PUSH(tour->figures, stroke(TOUR_LINE, line, width, colour));
}

static inline void add_arrow(Tour *tour, Vec2 from, Vec2 along, double width, Colour colour)
{
    const Segment line = {from, vec2_add(from, along)};
    ARRAY_PUSH(tour->figures, stroke(TOUR_ARROW, line, width, colour));
}

static inline void add_dot(Tour *tour, Vec2 centre, double radius, Colour colour)
{
    ARRAY_PUSH(tour->figures,
               (TourFigure){TOUR_DOT, colour, radius, .point_count = 1, .points = {centre}});
}

static inline void add_number(Tour *tour, Vec2 centre, int number, Colour colour)
{
    ARRAY_PUSH(tour->figures, (TourFigure){TOUR_NUMBER, colour, .number = number, .point_count = 1,
                                           .points = {centre}});
}

/// Adds the hexagon that `box` covers on its way along `move`. A width of 0 leaves out its outline.
static inline void add_sweep(Tour *tour, Box box, Vec2 move, Colour fill, double width,
                             Colour outline)
{
    const Vec2 centre = box_centre(box);
    const Vec2 half = box_half_size(box);
    const Vec2 ahead = {copysign(half.x, move.x), copysign(half.y, move.y)};
    const Vec2 aside = {ahead.x, -ahead.y};
    const Vec2 end = vec2_add(centre, move);
    const TourFigure hexagon = {TOUR_FILL, fill, .point_count = TOUR_MAX_POINTS,
                                .points = {vec2_sub(centre, aside), vec2_sub(centre, ahead),
                                           vec2_add(centre, aside), vec2_add(end, aside),
                                           vec2_add(end, ahead), vec2_sub(end, aside)}};
    ARRAY_PUSH(tour->figures, hexagon);
    for (int i = 0; i < TOUR_MAX_POINTS && width > 0; i++) {
        const Segment side = {hexagon.points[i], hexagon.points[(i + 1) % TOUR_MAX_POINTS]};
        add_line(tour, side, width, outline);
    }
}

static inline void add_box(Tour *tour, Box box, uint32_t rgb, double fill, double width)
{
    add_sweep(tour, box, vec2(0, 0), faded(rgb, fill), width, colour_hex(rgb));
}

typedef ARRAY(Edge) EdgeList;

static inline void collect_edge(void *context, Edge edge)
{
    EdgeList *edges = context;
    ARRAY_PUSH(*edges, edge);
}

/// Release it with `free(edges.items)`.
static inline EdgeList list_edges(const EdgeSet *set, CellRange cells, SideMask sides)
{
    EdgeList edges = {0};
    edges_visit(set, cells, sides, collect_edge, &edges);
    return edges;
}
