// How tiles become block areas, and how their borders become merged edges.
#include <stdlib.h>

#include "render/debug/debug.h"
#include "render/tour/script.h"

enum {
    MAX_LABEL_SHOWN = 999, ///< A longer number does not fit on a tile.
};

/// How many tiles are shown of the room as a whole, of the player's surroundings, and of a detail.
static const Cell WIDE_VIEW = {64, 28};
static const Cell NEAR_VIEW = {36, 17};
static const Cell CLOSE_VIEW = {22, 13};

/// Dims the map around `cells`, where the step shows nothing.
static void add_veil(Tour *tour, CellRange cells)
{
    const Box inner = cell_range_box(cells);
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
    return box_overlaps(cell_range_box(a), cell_range_box(b));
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

void tour_trace_areas(Tour *tour)
{
    tour->trace.cells = cells_around(tour, WIDE_VIEW);
    ARRAY_PUSH(tour->trace.parents, (struct TimedParent){0}); // For AREA_NONE.
    areas_trace(&tour->game->terrain, trace_event, &tour->trace);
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
        const Vec2 middle = box_centre(cell_range_box(event->cells));
        const Box box = box_intersection(cell_range_box(event->cells), map);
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
    const Box box = cell_range_box(cells);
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
            tour, event->cells, colour_plus(colour, colour_glow(colour, 0.1 + 0.2 * (root % 3))));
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
    add_box(tour, box_grown(cell_range_box(event->cells), 0.12), GOLD, 0, THICK);
    if (event->child != AREA_NONE) {
        say(tour,
            "This piece links labels %d and %d, so union-find puts %d under %d: no tile is "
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

/// A piece gets a new label, takes a neighbour's, or links two. The first few of each kind that are
/// near the player get a step.
static void explain_labels(Tour *tour)
{
    const CellRange near = cells_around(tour, NEAR_VIEW);
    int steps_left[] = {
        [AREA_NEW_LABEL] = 3, [AREA_OLD_LABEL] = 1, [AREA_UNION] = 3, [AREA_SPLIT] = 0};
    for (int i = 0; i < tour->trace.events.count; i++) {
        const struct TimedEvent *piece = &tour->trace.events.items[i];
        int *left = &steps_left[piece->event.child != AREA_NONE ? AREA_UNION : piece->event.kind];
        if (*left == 0 || !ranges_overlap(piece->event.cells, near)) {
            continue;
        }
        --*left;
        if (next_step(tour)) {
            const Box seen = box_intersection(cell_range_box(piece->event.cells), tour->frame);
            tour->frame = box_union(cell_range_box(near), seen);
            show_piece(tour, piece);
        }
    }
}

static void show_anchors(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    const CellRange cells = tour->trace.cells;
    bool has_loose = false;
    add_pieces(tour, tour->trace.piece_count, false);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            const AreaId area = terrain_area(terrain, cell);
            if (area != AREA_NONE && areas_is_anchor(terrain, cell, terrain_tile(terrain, cell))) {
                add_dot(tour, cell_centre(cell), 2.2, colour_hex(WHITE));
            } else if (area != AREA_NONE && terrain->areas.items[area].anchor_count == 0) {
                add_box(tour, cell_box(cell), ORANGE, 0, MEDIUM);
                has_loose = true;
            }
        }
    }
    say(tour,
        "Each area counts its anchors (dots: fixed rock, and the map's rim), so one look-up tells "
        "whether a shot has cut it loose%s.",
        has_loose ? "; one with none (orange) hangs until a tile of it breaks" : "");
}

void tour_explain_areas(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    const AreaTrace *trace = &tour->trace;
    tour->frame = cell_range_box(trace->cells);
    if (next_step(tour)) {
        say(tour,
            "This is a plan of the room: fixed rock is slate blue, rock that breaks is brown, "
            "glass is teal, mirrors are pale, and the small grey box is you.");
    }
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

/// Release it with `free(edges.items)`.
static EdgeList list_group(const Tour *tour, CellRange cells, int group)
{
    const SideMask sides = group == SLOPES ? SIDES_ALL & ~((1U << SLOPES) - 1) : 1U << group;
    return list_edges(&tour->game->terrain.solid_edges, cells, sides);
}

static bool has_group(const Tour *tour, CellRange cells, int group)
{
    const EdgeList edges = list_group(tour, cells, group);
    free(edges.items);
    return edges.count > 0;
}

/// Adds a group's borders in `cells`, and returns how many there are. They are found by cutting the
/// merged edges apart again, wherever one passes from a tile to the next.
static int add_borders(Tour *tour, CellRange cells, int group, double opacity)
{
    const EdgeList edges = list_group(tour, cells, group);
    const Box shown = box_grown(cell_range_box(cells), TINY);
    int count = 0;
    for (int i = 0; i < edges.count; i++) {
        const Edge edge = edges.items[i];
        for (Edge border = {edge.from, .to = edge.from}; !half_point_equals(border.to, edge.to);) {
            border.to = half_point_moved(border.to, SIDES[edge.side].step, 1);
            if (half_point_equals(border.to, edge.to) ||
                !cell_equals(edge_cell_behind(border.from, edge.side),
                             edge_cell_behind(border.to, edge.side))) {
                const Segment line = edge_segment(border);
                const Vec2 middle = vec2_lerp(line.from, line.to, 0.5);
                if (box_holds(shown, middle)) {
                    add_border(tour, line, edge.side, faded(GROUPS[group].colour, opacity));
                    count++;
                }
                border.from = border.to;
            }
        }
    }
    free(edges.items);
    return count;
}

/// The same for its merged edges.
static int add_edges(Tour *tour, CellRange cells, int group, double opacity)
{
    const EdgeList edges = list_group(tour, cells, group);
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
        [SIDE_DOWN] = "running leftward, since every edge keeps the rock on its right",
        [SIDE_LEFT] = "whose ends are found by two bit scans each",
        [SIDE_RIGHT] = "and a broken tile splits one just by clearing its two bits",
        [SLOPES] = "as chains in which each step starts where the last one ends",
    };
    say(tour, "The %s borders merge from %d into %d edge%s, %s.", GROUPS[group].name, borders,
        COUNTED(edges), remarks[group]);
}

void tour_explain_edges(Tour *tour)
{
    const EdgeSet *set = &tour->game->terrain.solid_edges;
    const CellRange cells = cells_around(tour, NEAR_VIEW);
    tour->frame = box_grown(cell_range_box(cells), 0.3);
    if (next_step(tour)) {
        say(tour, "Light and bodies meet the outline of the rock rather than its tiles, "
                  "so the next job is to find that outline in as few edges as possible.");
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (has_group(tour, cells, group) && next_step(tour)) {
            show_tagging(tour, cells, group);
        }
    }
    if (next_step(tour)) {
        add_borders(tour, cells, SIDE_UP, 1);
        show_bits(tour, cells_around(tour, CLOSE_VIEW));
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        if (has_group(tour, cells, group) && next_step(tour)) {
            show_merging(tour, cells, group);
        }
    }
    if (next_step(tour)) {
        for (int group = 0; group < GROUP_COUNT; group++) {
            add_edges(tour, cells, group, 1);
        }
        say(tour,
            "In the whole room, %d borders have become %d merged edges for bodies to meet; "
            "light has a second set, which leaves out glass.",
            set->border_count, set->edge_count);
    }
    add_veil(tour, cells);
}
