// The steps of the tour. Each topic is a script that runs from top to bottom whenever a step is
// wanted. It calls next_step before each of its steps, which counts them and picks out the one to
// show, so a sentence stands beside the code that draws its diagram.
#include "render/debug/tour.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/report.h"
#include "base/trig.h"
#include "physics/slide.h"
#include "render/debug/debug.h"

// Sizes of figures.
#define THIN 1.2
#define MEDIUM 2.5
#define THICK 4.5

#define TINY 1e-6          // Tiles or square tiles. Anything less is put down to rounding.
#define ARC_DEGREES 3.0    // An arc is drawn in chords no wider than this.
#define GLIDE_SECONDS 0.11 // The view closes all but 1/e of the way in this time.
#define CLEAR_LEG 0.8      // A shorter leg of a slide is hard to see.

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

// These keep a topic short in any room. What they leave out is done in one step.
enum {
    MAX_PIECES_SHOWN = 18,
    MAX_CUTS_SHOWN = 20,
    MAX_TRIANGLES_SHOWN = 9,
    MAX_CASTS_SHOWN = 8,
    MAX_LABEL_SHOWN = 999, ///< A longer number does not fit on a tile.
};

/// How many tiles are shown of the room as a whole, of the player's surroundings, and of a detail.
static const Cell WIDE_VIEW = {64, 28};
static const Cell NEAR_VIEW = {36, 17};
static const Cell CLOSE_VIEW = {22, 13};

// ---- Writing a step ----

static bool next_step(Tour *tour)
{
    return tour->step_count++ == tour->step;
}

PRINTF_LIKE(2, 3) static void say(Tour *tour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(tour->sentence, sizeof tour->sentence, format, arguments);
    va_end(arguments);
}

/// The arguments for "%d edge%s".
#define COUNTED(count) (count), (count) == 1 ? "" : "s"

static Colour faded(uint32_t rgb, double opacity)
{
    return colour_faded(colour_hex(rgb), opacity);
}

static TourFigure stroke(TourForm form, Segment line, double width, Colour colour)
{
    return (TourFigure){form, colour, width, .point_count = 2, .points = {line.from, line.to}};
}

static TourFigure triangle(Vec2 a, Vec2 b, Vec2 c, Colour colour)
{
    return (TourFigure){TOUR_FILL, colour, .point_count = 3, .points = {a, b, c}};
}

static void add_line(Tour *tour, Segment line, double width, Colour colour)
{
    ARRAY_PUSH(tour->figures, stroke(TOUR_LINE, line, width, colour));
}

static void add_arrow(Tour *tour, Vec2 from, Vec2 along, double width, Colour colour)
{
    const Segment line = {from, vec2_add(from, along)};
    ARRAY_PUSH(tour->figures, stroke(TOUR_ARROW, line, width, colour));
}

static void add_dot(Tour *tour, Vec2 centre, double radius, Colour colour)
{
    ARRAY_PUSH(tour->figures,
               (TourFigure){TOUR_DOT, colour, radius, .point_count = 1, .points = {centre}});
}

static void add_number(Tour *tour, Vec2 centre, int number, Colour colour)
{
    ARRAY_PUSH(tour->figures, (TourFigure){TOUR_NUMBER, colour, .number = number, .point_count = 1,
                                           .points = {centre}});
}

/// Adds the hexagon that `box` covers on its way along `move`. A width of 0 leaves out its outline.
static void add_sweep(Tour *tour, Box box, Vec2 move, Colour fill, double width, Colour outline)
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

static void add_box(Tour *tour, Box box, uint32_t rgb, double fill, double width)
{
    add_sweep(tour, box, vec2(0, 0), faded(rgb, fill), width, colour_hex(rgb));
}

static Box box_of_cells(CellRange cells)
{
    return box_union(cell_box(cells.min), cell_box(cells.max));
}

/// Dims the map around `cells`, where the step shows nothing.
static void add_veil(Tour *tour, CellRange cells)
{
    const Box inner = box_of_cells(cells);
    const Box outer = box_grown(inner, 2 * WIDE_VIEW.x);
    for (int i = 0; i < 4; i++) {
        const Segment near = box_side(inner, i);
        const Segment far = box_side(outer, i);
        ARRAY_PUSH(tour->figures, (TourFigure){TOUR_FILL, faded(BLACK, 0.5), .point_count = 4,
                                               .points = {near.from, far.from, far.to, near.to}});
    }
}

static bool ranges_overlap(CellRange a, CellRange b)
{
    return box_overlaps(box_of_cells(a), box_of_cells(b));
}

/// At most `size` cells of the map, with the player as near their middle as may be.
static CellRange cells_around(const Tour *tour, Cell size)
{
    const Terrain *terrain = &tour->game->terrain;
    const Cell player = cell_at(box_centre(tour->box));
    size = (Cell){int_min(size.x, terrain->width), int_min(size.y, terrain->height)};
    const Cell min = {int_clamp(player.x - size.x / 2, 0, terrain->width - size.x),
                      int_clamp(player.y - size.y / 2, 0, terrain->height - size.y)};
    return (CellRange){min, {min.x + size.x - 1, min.y + size.y - 1}};
}

typedef ARRAY(Edge) EdgeList;

static void collect_edge(void *context, Edge edge)
{
    EdgeList *edges = context;
    ARRAY_PUSH(*edges, edge);
}

/// Release it with `free(edges.items)`.
static EdgeList list_edges(const EdgeSet *set, CellRange cells, SideMask sides)
{
    EdgeList edges = {0};
    edges_visit(set, cells, sides, collect_edge, &edges);
    return edges;
}

// ---- Block areas ----

static int split_level(CellRange quadrant)
{
    return ilogb(quadrant.max.x - quadrant.min.x + 1);
}

static void trace_event(void *context, AreaEvent event)
{
    AreaTrace *trace = context;
    const int time = trace->piece_count;
    if (event.kind == AREA_UNION) {
        trace->parents.items[event.child] = (struct TimedParent){event.label, time};
        trace->last_child = event.child;
        trace->union_count++;
        return;
    }
    if (event.kind == AREA_SPLIT) {
        trace->split_counts[split_level(event.cells)]++;
    } else {
        event.child = trace->last_child;
        trace->last_child = AREA_NONE;
        trace->piece_count++;
    }
    if (event.kind == AREA_NEW_LABEL) {
        assert(event.label == trace->parents.count);
        ARRAY_PUSH(trace->parents, (struct TimedParent){0});
    }
    if (ranges_overlap(event.cells, trace->cells)) {
        ARRAY_PUSH(trace->events, (struct TimedEvent){event, time});
    }
}

static AreaId root_at(const AreaTrace *trace, AreaId label, int time)
{
    const struct TimedParent *parents = trace->parents.items;
    while (parents[label].label != AREA_NONE && parents[label].time <= time) {
        label = parents[label].label;
    }
    return label;
}

/// Adds the cross that splits each quadrant, down to those of `level`, whose crosses stand out.
static void add_splits(Tour *tour, int level)
{
    const Terrain *terrain = &tour->game->terrain;
    const Box map = {{0, 0}, {terrain->width, terrain->height}};
    for (int i = 0; i < tour->trace.events.count; i++) {
        const AreaEvent *event = &tour->trace.events.items[i].event;
        if (event->kind != AREA_SPLIT || split_level(event->cells) < level) {
            continue;
        }
        const bool is_new = split_level(event->cells) == level;
        const double width = is_new && level > 1 ? MEDIUM : THIN;
        const Colour colour = is_new ? colour_hex(GOLD) : faded(GREY, level > 0 ? 0.8 : 0.35);
        const Vec2 middle = box_centre(box_of_cells(event->cells));
        const Box box = box_intersection(box_of_cells(event->cells), map);
        if (middle.x < box.max.x) {
            add_line(tour, (Segment){{middle.x, box.min.y}, {middle.x, box.max.y}}, width, colour);
        }
        if (middle.y < box.max.y) {
            add_line(tour, (Segment){{box.min.x, middle.y}, {box.max.x, middle.y}}, width, colour);
        }
    }
}

/// A piece is one tile of any shape, or a block of whole ones. Returns the mean of its corners.
static Vec2 add_piece(Tour *tour, CellRange cells, Colour colour)
{
    const Terrain *terrain = &tour->game->terrain;
    const TileDef *def = &terrain->defs[terrain_tile(terrain, cells.min)];
    const Box box = box_of_cells(cells);
    const Vec2 half = box_half_size(box);
    TourFigure piece = {TOUR_FILL, colour, .point_count = def->corner_count};
    Vec2 sum = {0, 0};
    for (int i = 0; i < def->corner_count; i++) {
        const HalfPoint corner = def->corners[i];
        piece.points[i] = vec2_add(box.min, vec2(corner.x * half.x, corner.y * half.y));
        sum = vec2_add(sum, piece.points[i]);
    }
    ARRAY_PUSH(tour->figures, piece);
    return vec2_scale(sum, 1.0 / def->corner_count);
}

/// Adds the pieces that have been labelled by `time`, each in the colour of its tree of labels.
static void add_pieces(Tour *tour, int time, bool shows_labels)
{
    const AreaTrace *trace = &tour->trace;
    for (int i = 0; i < trace->events.count && trace->events.items[i].time <= time; i++) {
        const AreaEvent *event = &trace->events.items[i].event;
        if (event->kind == AREA_SPLIT) {
            continue;
        }
        // Three degrees of brightness keep apart the labels whose hues are alike.
        const AreaId root = root_at(trace, event->label, time);
        const Colour colour = debug_area_colour(root);
        const Vec2 middle = add_piece(
            tour, event->cells, colour_plus(colour, colour_glow(colour, 0.15 + 0.3 * (root % 3))));
        if (shows_labels && event->label <= MAX_LABEL_SHOWN) {
            add_number(tour, middle, event->label, colour_hex(WHITE));
        }
    }
    if (shows_labels) {
        add_splits(tour, 0);
    }
}

static void show_piece(Tour *tour, const struct TimedEvent *piece)
{
    const AreaEvent *event = &piece->event;
    add_pieces(tour, piece->time, true);
    add_box(tour, box_grown(box_of_cells(event->cells), 0.12), GOLD, 0, THICK);
    if (event->child != AREA_NONE) {
        say(tour,
            "This piece touches both %d and %d, so union-find puts label %d under %d: no tile is "
            "rewritten, but they now share a root, and so a colour.",
            event->label, event->child, event->child, event->label);
    } else if (event->kind == AREA_OLD_LABEL) {
        say(tour, "This piece touches one that has label %d, so it takes that label, as most do.",
            event->label);
    } else if (piece->time == 0) {
        say(tour, "The recursion labels each solid piece as it comes to it, depth first from the "
                  "top left, and this first one gets label 1.");
    } else {
        say(tour, "Piece %d of %d touches nothing that has a label yet, so it gets a new one: %d.",
            piece->time + 1, tour->trace.piece_count, event->label);
    }
}

/// Each new label and each union near the player gets a step. Taking a neighbour's label is so
/// common that it is shown only once.
static void explain_labels(Tour *tour)
{
    const CellRange near = cells_around(tour, NEAR_VIEW);
    bool has_shown_old_label = false;
    for (int i = 0, shown = 0; i < tour->trace.events.count && shown < MAX_PIECES_SHOWN; i++) {
        const struct TimedEvent *piece = &tour->trace.events.items[i];
        const bool is_common =
            piece->event.kind == AREA_OLD_LABEL && piece->event.child == AREA_NONE;
        if (piece->event.kind == AREA_SPLIT || !ranges_overlap(piece->event.cells, near) ||
            (is_common && has_shown_old_label)) {
            continue;
        }
        has_shown_old_label |= is_common;
        shown++;
        if (next_step(tour)) {
            tour->frame = box_of_cells(near);
            show_piece(tour, piece);
        }
    }
}

static void show_anchors(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    const CellRange cells = tour->trace.cells;
    add_pieces(tour, tour->trace.piece_count, false);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            const AreaId area = terrain_area(terrain, cell);
            if (area != AREA_NONE && areas_is_anchor(terrain, cell, terrain_tile(terrain, cell))) {
                add_dot(tour, cell_centre(cell), 2.2, colour_hex(WHITE));
            } else if (area != AREA_NONE && terrain->areas.items[area].anchor_count == 0) {
                add_box(tour, cell_box(cell), ORANGE, 0, MEDIUM);
            }
        }
    }
    int adrift = 0;
    for (int i = 0; i < terrain->areas.count; i++) {
        const Area *area = &terrain->areas.items[i];
        adrift += area->tile_count > 0 && area->anchor_count == 0;
    }
    say(tour,
        "Each area counts its anchors (dots: fixed rock, and the map's rim), so one look-up tells "
        "whether a shot has cut it loose; this room has %d area%s with none (orange).",
        COUNTED(adrift));
}

static void explain_areas(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    const AreaTrace *trace = &tour->trace;
    tour->frame = box_of_cells(trace->cells);
    if (next_step(tour)) {
        say(tour,
            "To know what falls when rock breaks, the game must know which of these %d × %d tiles "
            "hang together: their connected components, or block areas.",
            terrain->width, terrain->height);
    }
    for (int level = TOUR_SPLIT_LEVELS - 1; level > 0; level--) {
        const int count = trace->split_counts[level];
        if (count == 0 || !next_step(tour)) {
            continue;
        }
        add_splits(tour, level);
        if (level == TOUR_SPLIT_LEVELS - 1 || trace->split_counts[level + 1] == 0) {
            say(tour,
                "As in a quadtree, the map starts as one square of %d × %d, which is neither all "
                "rock nor all open, and so is split into quadrants.",
                1 << level, 1 << level);
        } else if (level > 1) {
            say(tour,
                "Of the %d × %d quadrants, the uniform ones stay whole, and the %d mixed "
                "one%s must split again.",
                1 << level, 1 << level, COUNTED(count));
        } else {
            say(tour,
                "After %d last split%s into single tiles, all that is solid lies in %d "
                "uniform piece%s.",
                COUNTED(count), COUNTED(trace->piece_count));
        }
    }
    explain_labels(tour);
    if (next_step(tour)) {
        add_pieces(tour, trace->piece_count, false);
        say(tour,
            "With every piece done, %d label%s less %d union%s leave the room's %d block area%s, "
            "each shown in a colour of its own.",
            COUNTED(trace->parents.count - 1), COUNTED(trace->union_count),
            COUNTED(terrain_area_count(terrain)));
    }
    if (next_step(tour)) {
        show_anchors(tour);
    }
    add_veil(tour, trace->cells);
}

// ---- Merged edges ----
//
// They are shown in groups: each flat Side by itself, and then all the slopes.

enum {
    SLOPES = SIDE_FIRST_SLOPE,
    GROUP_COUNT,
};

static const struct {
    const char *name;
    uint32_t colour;
} GROUPS[GROUP_COUNT] = {
    [SIDE_UP] = {"floor", GREEN},        [SIDE_DOWN] = {"ceiling", PINK},
    [SIDE_LEFT] = {"left-facing", BLUE}, [SIDE_RIGHT] = {"right-facing", ORANGE},
    [SLOPES] = {"sloped", GOLD},
};

/// A border stops short of its ends, so that neighbours can be told apart. Its tag is a tick toward
/// the open side.
static void add_border(Tour *tour, Segment border, Side side, Colour colour)
{
    const Vec2 middle = vec2_lerp(border.from, border.to, 0.5);
    const Segment line = {vec2_lerp(border.from, middle, 0.3), vec2_lerp(border.to, middle, 0.3)};
    add_line(tour, line, MEDIUM + 1, colour);
    add_line(tour, (Segment){middle, vec2_add(middle, vec2_scale(SIDES[side].normal, 0.22))},
             MEDIUM - 0.5, colour);
}

/// Each of these three adds those of one group in `cells`, and returns how many there are.
static int add_flat_borders(Tour *tour, CellRange cells, Side side, Colour colour)
{
    const bool is_level = side_is_level(side);
    // Here x runs along the grid lines, and y counts them.
    const Cell min = is_level ? cells.min : (Cell){cells.min.y, cells.min.x};
    const Cell max = is_level ? cells.max : (Cell){cells.max.y, cells.max.x};
    int count = 0;
    for (int line = min.y; line <= max.y + 1; line++) {
        for (int x = min.x; x <= max.x; x++) {
            const unsigned halves = edges_halves(&tour->game->terrain.solid_edges, MATERIAL_MATTE,
                                                 side, (BorderPlace){line, 2 * x});
            const double from = x + (halves & 1 ? 0 : 0.5);
            const double to = x + (halves & 2 ? 1 : 0.5);
            if (halves != 0) {
                add_border(tour,
                           is_level ? (Segment){{from, line}, {to, line}}
                                    : (Segment){{line, from}, {line, to}},
                           side, colour);
                count++;
            }
        }
    }
    return count;
}

static int add_borders(Tour *tour, CellRange cells, int group, double opacity)
{
    const Colour colour = faded(GROUPS[group].colour, opacity);
    if (group != SLOPES) {
        return add_flat_borders(tour, cells, (Side)group, colour);
    }
    int count = 0;
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const SlopeStep slope = *edges_slope_in(&tour->game->terrain.solid_edges, (Cell){x, y});
            if (slope.side != 0) {
                const HalfPoint from = slope_step_start(slope, (Cell){x, y});
                const Edge step = {from, .to = half_point_moved(from, SIDES[slope.side].step, 1)};
                add_border(tour, edge_segment(step), slope.side, colour);
                count++;
            }
        }
    }
    return count;
}

static int add_edges(Tour *tour, CellRange cells, int group, double opacity)
{
    const SideMask sides = group == SLOPES ? SIDES_ALL & ~((1U << SLOPES) - 1) : 1U << group;
    const EdgeList edges = list_edges(&tour->game->terrain.solid_edges, cells, sides);
    for (int i = 0; i < edges.count; i++) {
        const Segment line = edge_segment(edges.items[i]);
        add_arrow(tour, line.from, vec2_sub(line.to, line.from), MEDIUM + 0.5,
                  faded(GROUPS[group].colour, opacity));
        add_dot(tour, line.from, 3.5, faded(WHITE, opacity));
    }
    free(edges.items);
    return edges.count;
}

/// Spells out the floors' bits on the grid line that has the most of them set.
static void show_bits(Tour *tour, CellRange cells)
{
    const BitGrid *floors = &tour->game->terrain.solid_edges.runs[MATERIAL_MATTE][SIDE_UP];
    int best_line = cells.min.y;
    int most = 0;
    for (int line = cells.min.y; line <= cells.max.y + 1; line++) {
        int count = 0;
        for (int bit = 2 * cells.min.x; bit <= 2 * cells.max.x + 1; bit++) {
            count += bits_get(floors, line, bit);
        }
        best_line = count > most ? line : best_line;
        most = int_max(count, most);
    }
    const Box strip = {{cells.min.x, best_line - 1}, {cells.max.x + 1, best_line - 0.3}};
    tour->frame = box_grown(strip, 0.5);
    add_sweep(tour, strip, vec2(0, 0), faded(BLACK, 0.85), THIN, colour_hex(GREY));
    for (int bit = 2 * cells.min.x; bit <= 2 * cells.max.x + 1; bit++) {
        const bool is_set = bits_get(floors, best_line, bit);
        add_number(tour, vec2((bit + 0.5) / 2, box_centre(strip).y), is_set,
                   colour_hex(is_set ? GREEN : GREY));
    }
    say(tour, "Each grid line keeps its tags as a row of bits, two to a tile, so merging takes no "
              "work: a merged edge is simply a run of ones.");
}

static void show_tagging(Tour *tour, CellRange cells, int group)
{
    static const char *const rules[GROUP_COUNT] = {
        [SIDE_UP] = "The top of a tile is a border if open space lies above it, and is tagged up",
        [SIDE_DOWN] = "Undersides with open space below are tagged down",
        [SIDE_LEFT] = "Sides with open space on their left are tagged left",
        [SIDE_RIGHT] = "Sides with open space on their right are tagged right",
        [SLOPES] = "A slope runs through its tile, where no neighbour can hide it",
    };
    for (int earlier = 0; earlier < group; earlier++) {
        add_borders(tour, cells, earlier, 0.45);
    }
    const int count = add_borders(tour, cells, group, 1);
    say(tour, "%s: that makes %d %s border%s here.", rules[group], count, GROUPS[group].name,
        count == 1 ? "" : "s");
}

static void show_merging(Tour *tour, CellRange cells, int group)
{
    // The group's own borders are only counted, since its edges take their place.
    const int borders = add_borders(tour, cells, group, 1);
    tour->figures.count = 0;
    for (int other = 0; other < GROUP_COUNT; other++) {
        if (other != group) {
            (other < group ? add_edges : add_borders)(tour, cells, other, 0.4);
        }
    }
    const int edges = add_edges(tour, cells, group, 1);
    static const char *const remarks[GROUP_COUNT] = {
        [SIDE_UP] = "with no seam left for a sliding box to catch on",
        [SIDE_DOWN] = "which run leftward, since every edge keeps the rock on its right",
        [SIDE_LEFT] = "whose ends are found by two bit scans each",
        [SIDE_RIGHT] = "and a broken tile splits one just by clearing its two bits",
        [SLOPES] = "as chains in which each step starts where the last one ends",
    };
    say(tour, "The %s borders merge from %d into %d edge%s, %s.", GROUPS[group].name, borders,
        COUNTED(edges), remarks[group]);
}

static void explain_edges(Tour *tour)
{
    const EdgeSet *set = &tour->game->terrain.solid_edges;
    const CellRange cells = cells_around(tour, NEAR_VIEW);
    tour->frame = box_grown(box_of_cells(cells), 0.3);
    if (next_step(tour)) {
        say(tour, "Light and bodies never meet the tiles themselves, only the outline of the rock, "
                  "so the next job is to find that outline in as few edges as possible.");
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (next_step(tour)) {
            show_tagging(tour, cells, group);
        }
    }
    if (next_step(tour)) {
        add_borders(tour, cells, SIDE_UP, 1);
        show_bits(tour, cells_around(tour, CLOSE_VIEW));
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (next_step(tour)) {
            show_merging(tour, cells, group);
        }
    }
    if (next_step(tour)) {
        for (int group = 0; group < GROUP_COUNT; group++) {
            add_edges(tour, cells, group, 1);
        }
        say(tour,
            "In the whole room, %d borders have become %d merged edges, and those are the "
            "only walls that the fan and the physics know.",
            set->border_count, set->edge_count);
    }
    add_veil(tour, cells);
}

// ---- The fan, by the plain method ----

/// Clips the tour's fan by the terrain, which may be NULL, and by some walls. Returns its area.
static double clip(Tour *tour, const Terrain *terrain, const Wall *walls, int wall_count)
{
    fan_clip(&tour->fan, &(Occluders){terrain, walls, wall_count}, tour->query);
    return fan_area(&tour->fan);
}

/// How many chords the far side of a slice is drawn in.
static int chord_count(const Slice *slice)
{
    const double degrees = trig_turn(trig_angle(slice->from), trig_angle(slice->to));
    return slice->end == SLICE_ARC ? int_max(real_ceil(degrees / ARC_DEGREES), 1) : 1;
}

/// One of those, relative to the beam's origin.
static Segment chord_of(const Fan *fan, const Slice *slice, int index)
{
    if (slice->end != SLICE_ARC) {
        return (Segment){slice->from, slice->to};
    }
    const double start = trig_angle(slice->from);
    const double width = trig_turn(start, trig_angle(slice->to)) / chord_count(slice);
    return (Segment){vec2_scale(trig_direction(start + index * width), fan->query.range),
                     vec2_scale(trig_direction(start + (index + 1) * width), fan->query.range)};
}

static Segment segment_moved(Segment segment, Vec2 move)
{
    return (Segment){vec2_add(segment.from, move), vec2_add(segment.to, move)};
}

/// The bounds of all that the tour's fan lights, with a margin.
static Box fan_frame(const Tour *tour)
{
    const Fan *fan = &tour->fan;
    Box box = {fan->query.origin, fan->query.origin};
    for (int b = 0; b < fan->beams.count; b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int i = 0; i < beam->slice_count; i++) {
            const Slice *slice = &beam_slices(fan, beam)[i];
            for (int c = 0; c < chord_count(slice); c++) {
                const Segment chord = segment_moved(chord_of(fan, slice, c), beam->origin);
                box = box_union(box, segment_box(chord));
            }
        }
    }
    return box_grown(box, 0.8);
}

static void add_slice(Tour *tour, const Beam *beam, const Slice *slice, double opacity)
{
    const bool is_arc = slice->end == SLICE_ARC;
    const uint32_t rgb = beam->bounces > 0 ? TEAL : GOLD;
    for (int c = 0; c < chord_count(slice); c++) {
        const Segment chord = chord_of(&tour->fan, slice, c);
        const Segment far = segment_moved(chord, beam->origin);
        const Segment near = segment_moved(
            (Segment){beam_start_toward(beam, chord.from), beam_start_toward(beam, chord.to)},
            beam->origin);
        ARRAY_PUSH(tour->figures,
                   (TourFigure){TOUR_FILL, faded(rgb, (is_arc ? 0.24 : 0.36) * opacity),
                                .point_count = 4,
                                .points = {near.from, far.from, far.to, near.to}});
        if (c == 0) {
            add_line(tour, (Segment){near.from, far.from}, THIN, faded(rgb, opacity));
        }
        if (c == chord_count(slice) - 1) {
            add_line(tour, (Segment){near.to, far.to}, THIN, faded(rgb, opacity));
        }
        add_line(tour, far, is_arc ? THIN : THICK, faded(is_arc ? rgb : ORANGE, opacity));
    }
}

/// Adds the slices of the tour's fan as it is now.
static void add_fan(Tour *tour, double opacity)
{
    const Fan *fan = &tour->fan;
    for (int b = 0; b < fan->beams.count; b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int i = 0; i < beam->slice_count; i++) {
            add_slice(tour, beam, &beam_slices(fan, beam)[i], opacity);
        }
    }
    add_dot(tour, fan->query.origin, 6, colour_hex(WHITE));
}

/// The merged edges that would cut the fan if there were no others. Release it with `free`.
static WallList list_cutters(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    const double whole = clip(tour, NULL, NULL, 0);
    const CellRange cells = terrain_cells_under(terrain, fan_frame(tour));
    const EdgeList edges = list_edges(&terrain->light_edges, cells, SIDES_ALL);
    WallList walls = {0};
    for (int i = 0; i < edges.count; i++) {
        const Wall wall = {edge_segment(edges.items[i]), MATERIAL_MATTE};
        if (clip(tour, NULL, &wall, 1) < whole - TINY) {
            ARRAY_PUSH(walls, wall);
        }
    }
    free(edges.items);
    return walls;
}

/// Shows the fan as the first `count` walls leave it, and the walls that are still to come.
static double add_plain_fan(Tour *tour, WallList walls, int count)
{
    for (int i = 0; i < walls.count; i++) {
        add_line(tour, walls.items[i].segment, MEDIUM, faded(i < count ? GREY : BLUE, 0.9));
    }
    const double area = clip(tour, NULL, walls.items, count);
    add_fan(tour, 1);
    return area;
}

static void show_cut(Tour *tour, WallList walls, int index)
{
    // The fan as it was lies faintly under the new one, so that what the cut took can be seen.
    const double before = clip(tour, NULL, walls.items, index);
    add_fan(tour, 0.3);
    const double after = add_plain_fan(tour, walls, index + 1);
    const Segment wall = walls.items[index].segment;
    const Vec2 origin = tour->query.origin;
    const Vec2 ends[] = {vec2_sub(wall.from, origin), vec2_sub(wall.to, origin)};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const double length = real_max(vec2_length(ends[i]), tour->query.range);
        add_line(tour, (Segment){origin, vec2_add(origin, vec2_with_length(ends[i], length))}, THIN,
                 colour_hex(WHITE));
        add_dot(tour, vec2_add(origin, ends[i]), 5, colour_hex(WHITE));
    }
    add_line(tour, wall, THICK, colour_hex(WHITE));
    const int slices = tour->fan.slices.count;
    if (after > before - TINY) {
        say(tour,
            "Edge %d of %d is wholly in shadow already, so testing it against %d slice%s was "
            "wasted.",
            index + 1, walls.count, COUNTED(slices));
    } else if (index == 0) {
        say(tour,
            "Two rays run from the origin through the ends of an edge, and all the light "
            "between them now stops on it, which leaves %d slice%s.",
            COUNTED(slices));
    } else {
        say(tour,
            "Edge %d of %d cuts off %.2f square tiles of light that reached past it, and "
            "leaves %d slice%s.",
            index + 1, walls.count, before - after, COUNTED(slices));
    }
}

static void explain_plain(Tour *tour)
{
    const WallList walls = list_cutters(tour);
    if (next_step(tour)) {
        add_plain_fan(tour, walls, 0);
        say(tour,
            "To find what the lantern lights%s, start with its whole fan of %.0f°, and cut it by "
            "the "
            "%d edge%s (blue) facing it within its reach, in any order.",
            tour->is_turned ? " if turned to the walls" : "", tour->query.spread,
            COUNTED(walls.count));
    }
    for (int i = 0; i < int_min(walls.count, MAX_CUTS_SHOWN); i++) {
        if (next_step(tour)) {
            show_cut(tour, walls, i);
        }
    }
    if (next_step(tour)) {
        const double area = add_plain_fan(tour, walls, walls.count);
        say(tour,
            "After all its cuts the fan is the exact visibility polygon, %.2f square tiles "
            "in %d slice%s, but the cost was edges times slices, hidden or not.",
            area, COUNTED(tour->fan.slices.count));
    }
    free(walls.items);
}

// ---- The fan, by the cone walk ----
//
// Each cut of the walk is final, so what it knows after any row is the
// finished fan as far down as that row. The steps show just that, in each quadrant's own frame.

/// A band of one quadrant's frame. Depths are from the origin.
typedef struct Band {
    int quadrant;
    double top, bottom;
} Band;

/// What happens to the light in a band.
typedef struct Tally {
    int edges_met;
    int bundles;  ///< That go on below it.
    double reach; ///< The depth of the deepest light, in the band or not.
} Tally;

static Vec2 band_to_map(const Tour *tour, Band band, Vec2 point)
{
    return vec2_add(tour->query.origin, quadrant_to_map(band.quadrant, point));
}

/// Turns `chord` into the quadrant's frame, and returns whether any of it lies in the quadrant.
static bool keep_in_quadrant(Segment *chord, int quadrant)
{
    *chord =
        (Segment){quadrant_from_map(quadrant, chord->from), quadrant_from_map(quadrant, chord->to)};
    return segment_keep_behind(chord, (Segment){{0, 1}, {0, 0}}, TINY) &&
           segment_keep_behind(chord, (Segment){{0, 0}, {1, 0}}, TINY);
}

/// Adds the light from the origin to `end`, a stretch of the quadrant's frame.
static void add_wedge(Tour *tour, Band band, Segment end, double width, uint32_t rgb)
{
    end = (Segment){band_to_map(tour, band, end.from), band_to_map(tour, band, end.to)};
    ARRAY_PUSH(tour->figures, triangle(tour->query.origin, end.from, end.to, faded(GOLD, 0.32)));
    add_line(tour, end, width, colour_hex(rgb));
}

/// Follows the light of one quadrant down to the bottom of a band, and adds it if `is_shown`.
static Tally walk_down(Tour *tour, Band band, bool is_shown)
{
    // A front on the band's bottom belongs to the next row.
    const double depth = band.bottom - 2 * TINY;
    const Segment bottom = {{0, depth}, {1, depth}};
    Tally tally = {0};
    double bundle_end = HUGE_VAL;
    for (int i = 0; i < tour->fan.slices.count; i++) {
        const Slice *slice = &tour->fan.slices.items[i];
        const bool is_arc = slice->end == SLICE_ARC;
        for (int c = 0; c < chord_count(slice); c++) {
            Segment chord = chord_of(&tour->fan, slice, c);
            if (!keep_in_quadrant(&chord, band.quadrant)) {
                continue;
            }
            tally.reach = real_max(tally.reach, segment_box(chord).max.y);
            Segment ended = chord;
            if (segment_keep_behind(&ended, (Segment){bottom.to, bottom.from}, 0)) {
                // An edge that only comes down to the band's top belongs to the row above.
                const Box bounds = segment_box(ended);
                tally.edges_met +=
                    !is_arc && (bounds.max.y > band.top + TINY || bounds.min.y > band.top - TINY);
                if (is_shown) {
                    add_wedge(tour, band, ended, is_arc ? THIN : THICK, is_arc ? GOLD : ORANGE);
                }
            }
            if (segment_keep_behind(&chord, bottom, 0)) {
                const Segment going = {segment_hit_toward(bottom, chord.from),
                                       segment_hit_toward(bottom, chord.to)};
                tally.bundles += fabs(going.from.x - bundle_end) > TINY;
                bundle_end = going.to.x;
                if (is_shown) {
                    add_wedge(tour, band, going, THICK, WHITE);
                }
            }
        }
    }
    return tally;
}

/// Marks the cells in range whose bit is set in a quadrant's index. Those of `row` stand out.
static void add_index(Tour *tour, int quadrant, int row)
{
    const QuadrantIndex *index = &tour->game->terrain.light_index.quadrants[quadrant];
    const Vec2 origin = quadrant_point_from_map(index, quadrant, tour->query.origin);
    const Cell first = {int_max(real_floor(origin.x), 0), int_max(real_floor(origin.y), 0)};
    const Cell last = {int_min(real_floor(origin.x + tour->query.range), index->columns - 1),
                       int_min(real_floor(origin.y + tour->query.range), index->rows - 1)};
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const Cell cell = quadrant_cell_to_map(index, quadrant, x, y);
            const bool is_set = edge_index_read(index, x, y).facing & 1;
            if (y == row) {
                add_sweep(tour, box_grown(cell_box(cell), -0.03), vec2(0, 0),
                          faded(BLUE, is_set ? 0.55 : 0.1), THIN, faded(BLUE, 0.7));
            }
            if (y == row || is_set) {
                add_number(tour, cell_centre(cell), is_set,
                           colour_hex(y == row && is_set ? WHITE : BLUE));
            }
        }
    }
}

/// Adds the fan's quadrants from `first` up to `quadrant` whole, the outline that it would have
/// with nothing in its way, and the axes that part the quadrants.
static void add_walked(Tour *tour, int first, int quadrant)
{
    for (int done = first; done != quadrant; done = (done + 1) % QUADRANT_COUNT) {
        walk_down(tour, (Band){done, 0, 2 * tour->query.range}, true);
    }
    const FanQuery *query = &tour->query;
    const int chords = real_ceil(query->spread / ARC_DEGREES);
    Vec2 from = query->origin;
    for (int i = 0; i <= chords + 1; i++) {
        const double angle = query->aim + query->spread * ((double)i / chords - 0.5);
        const Vec2 to = vec2_add(query->origin,
                                 vec2_scale(trig_direction(angle), i <= chords ? query->range : 0));
        add_line(tour, (Segment){from, to}, THIN, faded(GOLD, 0.4));
        from = to;
    }
    for (int axis = 0; axis < QUADRANT_COUNT; axis++) {
        const Vec2 along = quadrant_to_map(axis, vec2(tour->query.range, 0));
        add_line(tour, (Segment){tour->query.origin, vec2_add(tour->query.origin, along)}, THIN,
                 colour_hex(GREY));
    }
    add_dot(tour, tour->query.origin, 6, colour_hex(WHITE));
}

static void say_row(Tour *tour, int number, Tally tally)
{
    if (tally.edges_met == 0 && tally.bundles == 0) {
        say(tour, "In row %d the last rays run out of range, and end on the arc.", number);
    } else if (tally.edges_met == 0) {
        say(tour,
            "In row %d no edge is in the way, which takes one bit scan a bundle to learn, "
            "and the rays go on in %d bundle%s (white).",
            number, COUNTED(tally.bundles));
    } else if (tally.bundles == 0) {
        say(tour, "In row %d the last rays end on %d edge%s, and nothing behind is ever looked at.",
            number, COUNTED(tally.edges_met));
    } else {
        say(tour,
            "In row %d set bits lead to %d edge%s, where rays end for good (orange), and the "
            "rest pass the corners in %d bundle%s.",
            number, COUNTED(tally.edges_met), COUNTED(tally.bundles));
    }
}

static void explain_quadrant(Tour *tour, int first, int quadrant)
{
    static const char *const names[QUADRANT_COUNT] = {"lower right", "lower left", "upper left",
                                                      "upper right"};
    static const char *const ways[QUADRANT_COUNT] = {
        "downward, a row at a time", "leftward, with the map's columns for rows",
        "upward, a row at a time", "rightward, with the map's columns for rows"};
    const double reach = walk_down(tour, (Band){quadrant, 0, 1}, false).reach;
    if (reach > 0 && next_step(tour)) {
        add_walked(tour, first, quadrant);
        add_index(tour, quadrant, -1);
        say(tour,
            "The %s quadrant has its own index, with a 1 for each cell that holds an edge "
            "facing its rays, and is read %s.",
            names[quadrant], ways[quadrant]);
    }
    const QuadrantIndex *index = &tour->game->terrain.light_index.quadrants[quadrant];
    const double origin_y = quadrant_point_from_map(index, quadrant, tour->query.origin).y;
    const int first_row = real_floor(origin_y);
    for (int row = first_row; reach > 0 && row - origin_y < reach + TINY; row++) {
        if (next_step(tour)) {
            add_index(tour, quadrant, row);
            const Band band = {quadrant, row - origin_y, row + 1 - origin_y};
            say_row(tour, row - first_row + 1, walk_down(tour, band, true));
            add_walked(tour, first, quadrant);
        }
    }
}

/// Shows the fan that the game would fire now, wherever the tour's own may be.
static void show_lantern(Tour *tour)
{
    const Fan *fan = &tour->fan;
    light_clip(tour->game, &tour->fan, lantern_query_now(tour->game));
    tour->frame = fan_frame(tour);
    add_fan(tour, 1);
    if (fan->beams.count <= 1) {
        say(tour, "The player's own fan is found so in every frame, and then the plain method cuts "
                  "in the shadows of what moves, such as doors and falling rock.");
        return;
    }
    const Beam *beam = &fan->beams.items[1];
    const Segment mirror = segment_moved(beam->start, beam->origin);
    add_line(tour, (Segment){beam->origin, mirror.from}, THIN, faded(TEAL, 0.6));
    add_line(tour, (Segment){beam->origin, mirror.to}, THIN, faded(TEAL, 0.6));
    add_dot(tour, beam->origin, 6, colour_hex(TEAL));
    tour->frame = box_union(tour->frame, box_around(beam->origin, vec2(0.5, 0.5)));
    say(tour,
        "The player's own fan gains %d reflected beam%s (teal): each lit stretch of mirror is "
        "walked in just the same way, from the mirror image of the origin.",
        COUNTED(fan->beams.count - 1));
}

static void explain_walk(Tour *tour)
{
    const int first =
        real_floor(trig_wrap(tour->query.aim - tour->query.spread / 2) / 90) % QUADRANT_COUNT;
    if (next_step(tour)) {
        add_fan(tour, 0.5);
        add_walked(tour, first, first);
        say(tour, "The cone walk finds the same fan faster: like shadowcasting, it parts the rays "
                  "into quadrants and meets the edges from front to back, so each cut is final.");
    }
    const double area = clip(tour, &tour->game->terrain, NULL, 0);
    for (int i = 0; i < QUADRANT_COUNT; i++) {
        explain_quadrant(tour, first, (first + i) % QUADRANT_COUNT);
    }
    if (next_step(tour)) {
        add_fan(tour, 1);
        say(tour,
            "The walk ends with the plain method's %.2f square tiles, in %d slice%s, having "
            "sorted nothing and looked at no hidden edge.",
            area, COUNTED(tour->fan.slices.count));
    }
    if (next_step(tour)) {
        show_lantern(tour);
    }
}

// ---- The atlas ----

static const struct {
    const char *name;
    uint32_t colour;
} PARTS[FAN_PART_COUNT] = {
    [FAN_PART_LEFT_L] = {"left L", PINK},
    [FAN_PART_ARCH] = {"arch", GOLD},
    [FAN_PART_RIGHT_L] = {"right L", TEAL},
};

/// Where a point of the mesh lies in the atlas. The graphics card works this out for each pixel,
/// and cannot be asked, so this follows `main` in fan.frag and has its names.
static Vec2 atlas_place(const Tour *tour, FanPart part, Vec2 uv)
{
    const double border = 0.075; // FAN_BORDER_TILES, whose header needs SDL.
    const Vec2 arch_centre = {32, 31};
    const Vec2 l_base = {32, 63};
    enum {
        L_OUTER_SIDE = 13,
        L_PLAIN_DEPTH = 8,
        RADIUS = 30,
        TIP = 10,
        RIM = 3
    };

    // The tip and the rim keep their size at any range, and the stretch between them shrinks.
    const Vec2 place = vec2_scale(uv, 1 / border);
    const double radius = real_max(part == FAN_PART_ARCH ? vec2_length(place) : place.y, TINY);
    const double stretch = real_max(tour->query.range / border - TIP - RIM, TINY);
    const double shrinkage = 1 - (RADIUS - TIP - RIM) / stretch;
    const double height = radius - shrinkage * real_clamp(radius - TIP, 0, stretch);
    if (part == FAN_PART_ARCH) {
        return vec2_add(arch_centre, vec2_scale(place, height / radius));
    }
    const double side = part == FAN_PART_LEFT_L ? -1 : 1;
    return vec2_add(l_base,
                    vec2(side * (L_OUTER_SIDE - real_min(place.x, L_PLAIN_DEPTH)), -height));
}

/// Adds a triangle of the mesh to the map and to the atlas, where its sides may be bent.
static void add_triangle(Tour *tour, int index, double opacity, double width)
{
    enum {
        PIECES_PER_SIDE = 12
    };
    const FanVertex *vertices = &tour->mesh.vertices.items[3 * (ptrdiff_t)index];
    const FanPart part = (FanPart)vertices->part;
    const Colour fill = faded(PARTS[part].colour, 0.35 * opacity);
    const Colour line = faded(width > THIN ? WHITE : PARTS[part].colour, real_min(opacity, 1));
    Vec2 corners[3];
    Vec2 uvs[3];
    for (int i = 0; i < 3; i++) {
        corners[i] = vec2_add(tour->query.origin, vec2(vertices[i].x, vertices[i].y));
        uvs[i] = vec2(vertices[i].u, vertices[i].v);
    }
    ARRAY_PUSH(tour->figures, triangle(corners[0], corners[1], corners[2], fill));
    const Vec2 hub =
        atlas_place(tour, part, vec2_lerp(uvs[0], vec2_lerp(uvs[1], uvs[2], 0.5), 0.67));
    for (int i = 0; i < 3; i++) {
        add_line(tour, (Segment){corners[i], corners[(i + 1) % 3]}, width, line);
        Vec2 from = atlas_place(tour, part, uvs[i]);
        for (int piece = 1; piece <= PIECES_PER_SIDE; piece++) {
            const double share = (double)piece / PIECES_PER_SIDE;
            const Vec2 to = atlas_place(tour, part, vec2_lerp(uvs[i], uvs[(i + 1) % 3], share));
            ARRAY_PUSH(tour->atlas_figures, triangle(hub, from, to, fill));
            ARRAY_PUSH(tour->atlas_figures, stroke(TOUR_LINE, (Segment){from, to}, width, line));
            from = to;
        }
    }
}

/// Adds the triangles of one part, or of all for FAN_PART_COUNT, and returns how many there are.
static int add_part(Tour *tour, FanPart part, double opacity)
{
    int count = 0;
    for (int i = 0; i < tour->mesh.vertices.count; i += 3) {
        if (part == FAN_PART_COUNT || (FanPart)tour->mesh.vertices.items[i].part == part) {
            add_triangle(tour, i / 3, opacity, THIN);
            count++;
        }
    }
    return count;
}

static void show_triangle(Tour *tour, int index)
{
    const FanVertex *vertices = &tour->mesh.vertices.items[3 * (ptrdiff_t)index];
    double reach = 0;
    for (int i = 0; i < 3; i++) {
        reach = real_max(reach, vec2_length(vec2(vertices[i].x, vertices[i].y)));
    }
    add_part(tour, FAN_PART_COUNT, 0.3);
    add_triangle(tour, index, 2.5, MEDIUM);
    const bool is_whole = reach > tour->query.range - FAN_MESH_CHORD_ERROR;
    say(tour, "Triangle %d of %d reaches %.1f of the range's %.1f tiles, so in the %s it %s.",
        index + 1, tour->mesh.vertices.count / 3, reach, tour->query.range,
        PARTS[vertices->part].name,
        is_whole ? "runs right out to the bright rim"
                 : "stops short of the rim: a wall cuts the picture off, and does not squeeze it");
}

static void explain_atlas(Tour *tour)
{
    static const char *const ways[FAN_PART_COUNT] = {
        [FAN_PART_LEFT_L] = "by distance from the fan's side and not by angle, so the border keeps "
                            "its width right down to the tip",
        [FAN_PART_ARCH] = "by radius and by half the angle from the aim, so that a half circle "
                          "serves a fan of up to 360°",
        [FAN_PART_RIGHT_L] = "as a rectangle too, and all that lies well in from the side reads "
                             "one plain column of it",
    };
    clip(tour, &tour->game->terrain, NULL, 0);
    fan_mesh_build(&tour->mesh, &tour->fan);
    const int count = tour->mesh.vertices.count / 3;
    if (next_step(tour)) {
        tour->paints_fan = true;
        say(tour, "One small texture atlas, an arch and two Ls, paints a fan of any spread and "
                  "range; its colour channels are masks for the border and the panes.");
    }
    if (next_step(tour)) {
        add_part(tour, FAN_PART_COUNT, 1);
        say(tour,
            "The slices are cut into a mesh of %d thin triangle%s, and UV coordinates give "
            "each its place in the atlas, shown in the same colour.",
            COUNTED(count));
    }
    for (FanPart part = 0; part < FAN_PART_COUNT; part++) {
        if (next_step(tour)) {
            add_part(tour, FAN_PART_COUNT, 0.15);
            const int own = add_part(tour, part, 1);
            say(tour, "The %s, which has %d triangle%s here, is sampled %s.", PARTS[part].name,
                COUNTED(own), ways[part]);
        }
    }
    const int shown = int_min(count, MAX_TRIANGLES_SHOWN);
    for (int i = 0; i < shown; i++) {
        if (next_step(tour)) {
            show_triangle(tour, i * (count - 1) / int_max(shown - 1, 1));
        }
    }
    if (next_step(tour)) {
        tour->paints_fan = true;
        add_part(tour, FAN_PART_COUNT, 0.35);
        say(tour, "Arch and Ls put the rim at the same radius, so no seam shows, and mipmaps are "
                  "off, so the jump from one part of the atlas to another blurs nothing.");
    }
}

// ---- Cast and slide ----

/// One cast of a slide.
typedef struct Leg {
    Vec2 start; ///< How far the box has come before it.
    Vec2 rest;  ///< What is left of the move that was asked for,
    Vec2 step;  ///< and what is cast of that.
    Hit hit;
} Leg;

typedef struct Legs {
    Leg items[MAX_CASTS_SHOWN];
    int count;
} Legs;

/// Takes a slide apart. The way on from each contact is learnt from physics_slide itself, by asking
/// for just enough of the move to get there.
static Legs list_legs(const Tour *tour, Vec2 move)
{
    const Space space = game_space(tour->game);
    Legs legs = {0};
    Leg leg = {.rest = move, .step = move};
    while (legs.count < MAX_CASTS_SHOWN && vec2_length(leg.step) > TINY) {
        leg.hit = physics_cast(&space, box_moved(tour->box, leg.start), leg.step, LAYER_SOLID);
        legs.items[legs.count++] = leg;
        leg.start = vec2_add(leg.start, vec2_scale(leg.step, leg.hit.fraction));
        leg.rest = vec2_scale(leg.rest, 1 - leg.hit.fraction);
        const Vec2 asked = vec2_add(vec2_sub(move, leg.rest), vec2_with_length(move, PHYSICS_SKIN));
        const Slide slide = physics_slide(&space, tour->box, asked);
        leg.step = slide_clip(&slide, leg.rest);
    }
    return legs;
}

/// How much a slide has to show. Long legs count, above all a first one and those that run along a
/// face. One that only turns at a corner, and then crosses the air, would puzzle.
static double rate_slide(const Tour *tour, const Legs *legs)
{
    const Space space = game_space(tour->game);
    double score = 0;
    for (int i = 0; i < legs->count; i++) {
        const Leg *leg = &legs->items[i];
        const Vec2 gone = vec2_scale(leg->step, leg->hit.fraction);
        bool is_clear = vec2_length(gone) > CLEAR_LEG;
        for (int third = 1; i > 0 && third <= 2; third++) {
            const Box box =
                box_moved(tour->box, vec2_add(leg->start, vec2_scale(gone, third / 3.0)));
            const Vec2 probe = vec2_scale(leg[-1].hit.normal, -2 * PHYSICS_SKIN);
            is_clear = is_clear && physics_cast(&space, box, probe, LAYER_SOLID).layer != 0;
        }
        score += is_clear ? (i == 0 ? 2 : 1) + 0.2 * real_min(vec2_length(gone), 2) : -0.5;
    }
    return score;
}

/// Tries moves of a few lengths in all directions. Of equals, the shortest wins.
static Vec2 choose_move(const Tour *tour)
{
    enum {
        SHORTEST = 5,
        LONGEST = 11,
        TILES_APART = 3,
        DEGREES_APART = 3
    };
    Vec2 best = {SHORTEST, 0};
    double best_score = 0;
    for (int length = SHORTEST; length <= LONGEST; length += TILES_APART) {
        for (int degrees = 0; degrees < 360; degrees += DEGREES_APART) {
            const Vec2 move = vec2_scale(trig_direction(degrees), length);
            const Legs legs = list_legs(tour, move);
            const double score = rate_slide(tour, &legs);
            best = score > best_score ? move : best;
            best_score = real_max(score, best_score);
        }
    }
    return best;
}

/// Adds the way that the box has come by the first `count` legs, and the box where they leave it.
static void add_path(Tour *tour, const Legs *legs, int count)
{
    tour->moved = vec2(0, 0);
    for (int i = 0; i < count; i++) {
        const Box box = box_moved(tour->box, tour->moved);
        const Vec2 gone = vec2_scale(legs->items[i].step, legs->items[i].hit.fraction);
        add_sweep(tour, box, gone, faded(GREEN, 0.13), 0, (Colour){0});
        add_box(tour, box, GREY, 0, THIN);
        add_arrow(tour, box_centre(box), gone, MEDIUM, colour_hex(GREEN));
        tour->moved = vec2_add(tour->moved, gone);
    }
    add_box(tour, box_moved(tour->box, tour->moved), WHITE, 0.25, MEDIUM);
}

static void show_minkowski_sums(Tour *tour, Vec2 move)
{
    const Terrain *terrain = &tour->game->terrain;
    const Box bounds = box_union(tour->box, box_moved(tour->box, move));
    const EdgeList edges =
        list_edges(&terrain->solid_edges, terrain_cells_under(terrain, bounds), SIDES_ALL);
    int count = 0;
    for (int i = 0; i < edges.count; i++) {
        const Segment line = edge_segment(edges.items[i]);
        if (vec2_dot(SIDES[edges.items[i].side].normal, move) < 0) {
            add_sweep(tour, box_around(line.from, box_half_size(tour->box)),
                      vec2_sub(line.to, line.from), faded(BLUE, 0.2), THIN, colour_hex(BLUE));
            add_line(tour, line, MEDIUM, colour_hex(BLUE));
            count++;
        }
    }
    free(edges.items);
    add_arrow(tour, box_centre(tour->box), move, MEDIUM, colour_hex(GOLD));
    add_dot(tour, box_centre(tour->box), 5, colour_hex(WHITE));
    say(tour,
        "With the %d edge%s in question widened by the box's shape, as Minkowski sums (blue), the "
        "box can shrink to a point, and its sweep to a single ray.",
        COUNTED(count));
}

static void explain_leg(Tour *tour, const Legs *legs, int index)
{
    const Leg *leg = &legs->items[index];
    const Vec2 start = vec2_add(box_centre(tour->box), leg->start);
    if (index > 0 && next_step(tour)) {
        add_path(tour, legs, index);
        add_line(tour, (Segment){vec2_add(start, leg->rest), vec2_add(start, leg->step)}, THIN,
                 colour_hex(GREY));
        add_arrow(tour, start, leg->rest, MEDIUM, colour_hex(PINK));
        add_arrow(tour, start, leg->step, THICK, colour_hex(GOLD));
        say(tour,
            "The %.1f tiles that are left of the move (pink) are projected onto the open way "
            "along the surface, which keeps %.1f of them (gold).",
            vec2_length(leg->rest), vec2_length(leg->step));
    }
    if (!next_step(tour)) {
        return;
    }
    add_arrow(tour, start, leg->step, THIN, faded(GOLD, 0.7));
    add_path(tour, legs, index + 1);
    if (leg->hit.layer == 0) {
        say(tour, "Cast %d meets nothing, so the box goes all of its %.1f tiles.", index + 1,
            vec2_length(leg->step));
        return;
    }
    add_arrow(tour, vec2_add(box_centre(tour->box), tour->moved), vec2_scale(leg->hit.normal, 1.1),
              MEDIUM, colour_hex(ORANGE));
    say(tour,
        "Cast %d gives a time of impact of %.2f and the surface's normal (orange), so the "
        "box goes that share of the way, and stops a thin skin short.",
        index + 1, leg->hit.fraction);
}

static void explain_cast(Tour *tour)
{
    tour->move = choose_move(tour);
    const Vec2 move = tour->move;
    const Legs legs = list_legs(tour, move);
    const Space space = game_space(tour->game);
    const Vec2 slid = physics_slide(&space, tour->box, move).move;
    const Box ends = box_union(box_moved(tour->box, move), box_moved(tour->box, slid));
    tour->frame = box_grown(box_union(tour->box, ends), 1.3);
    if (next_step(tour)) {
        add_sweep(tour, tour->box, move, faded(GOLD, 0.16), THIN, faded(GOLD, 0.7));
        add_path(tour, &legs, 0);
        add_arrow(tour, box_centre(tour->box), move, MEDIUM, colour_hex(GOLD));
        say(tour,
            "Suppose that the player's box is to move %.0f tiles in one tick: a shape cast "
            "sweeps it along the whole way, so no speed can tunnel through a wall.",
            vec2_length(move));
    }
    if (next_step(tour)) {
        show_minkowski_sums(tour, move);
    }
    for (int i = 0; i < legs.count; i++) {
        explain_leg(tour, &legs, i);
    }
    if (next_step(tour)) {
        add_path(tour, &legs, legs.count);
        say(tour,
            "That is collide and slide, here in %d cast%s; the player's controller does it "
            "every tick, and adds gravity and a snap to the ground.",
            COUNTED(legs.count));
    }
}

// ---- The tour as a whole ----

static const struct {
    const char *name, *source;
    void (*explain)(Tour *tour);
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_AREAS] = {"Block areas", "src/terrain/areas_build.c", explain_areas},
    [TOPIC_EDGES] = {"Merged edges", "src/terrain/borders.c", explain_edges},
    [TOPIC_PLAIN] = {"Cutting the fan", "src/fan/plain.c", explain_plain},
    [TOPIC_WALK] = {"The cone walk", "src/fan/walk.c", explain_walk},
    [TOPIC_ATLAS] = {"The atlas", "src/fan/mesh.c", explain_atlas},
    [TOPIC_CAST] = {"Cast and slide", "src/physics/cast.c", explain_cast},
};

Viewpoint tour_viewpoint(const Game *game)
{
    return (Viewpoint){game->player.body.position, game->lantern.aim, game->lantern.spread};
}

/// Holds the lantern as `viewpoint` says, and returns how many slices of its fan end on an edge.
static int hold_lantern(Tour *tour, Viewpoint viewpoint)
{
    const Game *game = tour->game;
    tour->query = lantern_query(&game->tuning, viewpoint.position, viewpoint.aim, viewpoint.spread);
    tour->query.origin = fan_rounded_origin(tour->query.origin);
    tour->query.max_bounces = 0;
    clip(tour, &game->terrain, NULL, 0);
    int count = 0;
    for (int i = 0; i < tour->fan.slices.count; i++) {
        count += tour->fan.slices.items[i].end == SLICE_EDGE;
    }
    return count;
}

/// A fan that meets next to nothing teaches nothing, so it gives way to the one that meets most.
static void aim_lantern(Tour *tour, Viewpoint viewpoint)
{
    enum {
        ENOUGH_EDGES = 3,
        DEGREES_APART = 15,
        SPREAD = 90
    };
    int most = hold_lantern(tour, viewpoint);
    const bool is_dull = most < ENOUGH_EDGES;
    for (int aim = 0; is_dull && aim < 360; aim += DEGREES_APART) {
        const Viewpoint other = {viewpoint.position, aim, SPREAD};
        const int count = hold_lantern(tour, other);
        if (count > most) {
            most = count;
            viewpoint = other;
            tour->is_turned = true;
        }
    }
    hold_lantern(tour, viewpoint);
}

Tour tour_create(const Game *game, Viewpoint viewpoint)
{
    Tour tour = {game, .box = box_around(viewpoint.position, game->player.body.half_size)};
    aim_lantern(&tour, viewpoint);
    tour.trace.cells = cells_around(&tour, WIDE_VIEW);
    ARRAY_PUSH(tour.trace.parents, (struct TimedParent){0}); // For AREA_NONE.
    areas_trace(&game->terrain, trace_event, &tour.trace);
    tour_go(&tour, TOPIC_AREAS, 0);
    tour.shown = tour.frame;
    return tour;
}

void tour_destroy(Tour *tour)
{
    free(tour->trace.events.items);
    free(tour->trace.parents.items);
    free(tour->figures.items);
    free(tour->atlas_figures.items);
    fan_destroy(&tour->fan);
    fan_mesh_destroy(&tour->mesh);
    *tour = (Tour){0};
}

const char *tour_topic_name(Topic topic)
{
    return TOPICS[topic].name;
}

const char *tour_topic_source(Topic topic)
{
    return TOPICS[topic].source;
}

static void run_script(Tour *tour, int step)
{
    tour->step = step;
    tour->step_count = tour->figures.count = tour->atlas_figures.count = 0;
    tour->paints_fan = false;
    // Unless the script says otherwise, a step is about the fan, and starts with it unclipped.
    clip(tour, NULL, NULL, 0);
    tour->frame = fan_frame(tour);
    TOPICS[tour->topic].explain(tour);
}

void tour_go(Tour *tour, Topic topic, int step)
{
    tour->topic = topic;
    run_script(tour, int_max(step, 0));
    if (tour->step >= tour->step_count) {
        run_script(tour, tour->step_count - 1);
    }
}

bool tour_turn(Tour *tour, int way)
{
    const int step = tour->step + way;
    const int topic = (int)tour->topic + way;
    if (step >= 0 && step < tour->step_count) {
        tour_go(tour, tour->topic, step);
    } else if (topic >= 0 && topic < TOPIC_COUNT) {
        tour_go(tour, (Topic)topic, way > 0 ? 0 : TOUR_LAST_STEP);
    } else {
        return false;
    }
    return true;
}

void tour_glide(Tour *tour, double seconds)
{
    const double share = 1 - exp(-seconds / GLIDE_SECONDS);
    tour->shown = (Box){vec2_lerp(tour->shown.min, tour->frame.min, share),
                        vec2_lerp(tour->shown.max, tour->frame.max, share)};
}
