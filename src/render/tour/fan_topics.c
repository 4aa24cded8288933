// How the fan is clipped, first by the plain method and then by the cone walk.
#include <stdlib.h>

#include "base/trig.h"
#include "render/tour/script.h"

#define ARC_DEGREES 3.0 // An arc is drawn in chords no wider than this.

enum {
    MAX_CUTS_SHOWN = 20, ///< One by one. The rest are made in a single step.
};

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

double tour_frame_whole_fan(Tour *tour, FanQuery query)
{
    fan_clip(&tour->fan, &(Occluders){0}, query);
    tour->frame = fan_frame(tour);
    return fan_area(&tour->fan);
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
void tour_aim_lantern(Tour *tour, Viewpoint viewpoint)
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

// ---- The plain method ----

/// The merged edges that would cut the fan if there were no others. The one that would cut most
/// comes first, since it shows the method best. Release the list with `free`.
static WallList list_cutters(Tour *tour)
{
    const Terrain *terrain = &tour->game->terrain;
    const double whole = tour_frame_whole_fan(tour, tour->query);
    const CellRange cells = terrain_cells_under(terrain, tour->frame);
    const EdgeList edges = list_edges(&terrain->light_edges, cells, SIDES_ALL);
    WallList walls = {0};
    double least = whole;
    for (int i = 0; i < edges.count; i++) {
        const Wall wall = {edge_segment(edges.items[i]), MATERIAL_MATTE};
        const double area = clip(tour, NULL, &wall, 1);
        if (area < whole - TINY) {
            ARRAY_PUSH(walls, wall);
            if (area < least) {
                least = area;
                walls.items[walls.count - 1] = walls.items[0];
                walls.items[0] = wall;
            }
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

/// Has a step only if something that moves casts a shadow in the fan.
static void explain_movers(Tour *tour)
{
    const Game *game = tour->game;
    const Occluders occluders[] = {{.terrain = &game->terrain},
                                   {&game->terrain, game->walls.items, game->walls.count}};
    // The tour's own fan is left alone, since it holds the step that is shown.
    Fan trial = {0};
    double areas[COUNT_OF(occluders)];
    for (int i = 0; i < COUNT_OF(occluders); i++) {
        fan_clip(&trial, &occluders[i], tour->query);
        areas[i] = fan_area(&trial);
    }
    fan_destroy(&trial);
    if (areas[1] < areas[0] - TINY && next_step(tour)) {
        clip(tour, &game->terrain, game->walls.items, game->walls.count);
        add_fan(tour, 1);
        say(tour,
            "Doors, platforms and falling rock (outlined) are not part of the terrain, so their "
            "sides cut the fan last, in the same way, and leave %.2f square tiles.",
            areas[1]);
    }
}

void tour_explain_plain(Tour *tour)
{
    const WallList walls = list_cutters(tour);
    if (next_step(tour)) {
        add_plain_fan(tour, walls, 0);
        say(tour,
            "To find what the lantern lights%s, start with its whole fan of %.0f°, and cut it by "
            "the %d edge%s (blue) facing it within its reach, in any order.",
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
            "That leaves exactly what the terrain lets the lantern see, %.2f square tiles in %d "
            "slice%s, but it cost edges times slices, hidden or not.",
            area, COUNTED(tour->fan.slices.count));
    }
    explain_movers(tour);
    free(walls.items);
}

// ---- The cone walk ----
//
// Each cut of the walk is final, so what it knows after any row is the finished fan as far down as
// that row. The steps show just that, in each quadrant's own frame. They are not a trace of the
// walk's recursion, which follows one bundle to its end before it takes up the next.

/// A band of one quadrant's frame. Depths are from the origin.
typedef struct Band {
    int quadrant;
    double top, bottom;
} Band;

/// What happens to the light in a band.
typedef struct Tally {
    int edges_met;
    int bundles;       ///< That go on below it,
    double bundle_end; ///< and where the last of them ends along its bottom.
    double reach;      ///< The depth of the deepest light, in the band or not.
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
static void add_wedge(Tour *tour, Band band, Segment end, uint32_t rgb)
{
    end = (Segment){band_to_map(tour, band, end.from), band_to_map(tour, band, end.to)};
    ARRAY_PUSH(tour->figures, triangle(tour->query.origin, end.from, end.to, faded(GOLD, 0.32)));
    add_line(tour, end, rgb == GOLD ? THIN : THICK, colour_hex(rgb));
}

/// Adds the light toward one chord, as far as the band's bottom. Some of its rays end above that,
/// and the rest go on.
static void follow_chord(Tour *tour, Band band, Segment chord, bool is_arc, Tally *tally)
{
    // A front on the band's bottom belongs to the next row.
    const double depth = band.bottom - 2 * TINY;
    const Segment bottom = {{0, depth}, {1, depth}};
    tally->reach = real_max(tally->reach, segment_box(chord).max.y);
    Segment ended = chord;
    if (segment_keep_behind(&ended, (Segment){bottom.to, bottom.from}, 0)) {
        // An edge that only comes down to the band's top belongs to the row above.
        const Box bounds = segment_box(ended);
        const bool is_in_band = bounds.max.y > band.top + TINY || bounds.min.y > band.top - TINY;
        tally->edges_met += !is_arc && is_in_band;
        add_wedge(tour, band, ended, is_arc ? GOLD : ORANGE);
    }
    if (segment_keep_behind(&chord, bottom, 0)) {
        const Segment going = {segment_hit_toward(bottom, chord.from),
                               segment_hit_toward(bottom, chord.to)};
        tally->bundles += tally->bundles == 0 || fabs(going.from.x - tally->bundle_end) > TINY;
        tally->bundle_end = going.to.x;
        add_wedge(tour, band, going, WHITE);
    }
}

/// Adds the light of one quadrant, down to the bottom of a band.
static Tally walk_down(Tour *tour, Band band)
{
    Tally tally = {0};
    for (int i = 0; i < tour->fan.slices.count; i++) {
        const Slice *slice = &tour->fan.slices.items[i];
        for (int c = 0; c < chord_count(slice); c++) {
            Segment chord = chord_of(&tour->fan, slice, c);
            if (keep_in_quadrant(&chord, band.quadrant)) {
                follow_chord(tour, band, chord, slice->end == SLICE_ARC, &tally);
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
        walk_down(tour, (Band){done, 0, 2 * tour->query.range});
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

/// `line` is what the quadrant's rows are on the map: "row" or "column".
static void say_row(Tour *tour, const char *line, int number, Tally tally)
{
    if (tally.edges_met == 0 && tally.bundles == 0) {
        say(tour, "In %s %d, the last rays run out of range, and end on the arc.", line, number);
    } else if (tally.edges_met == 0) {
        say(tour,
            "In %s %d, a scan of the bits finds no edge in the way, so the rays go on as %d "
            "unbroken bundle%s (white).",
            line, number, COUNTED(tally.bundles));
    } else if (tally.bundles == 0) {
        say(tour, "In %s %d, the last rays end on %d edge%s, and nothing behind is ever looked at.",
            line, number, COUNTED(tally.edges_met));
    } else {
        say(tour,
            "In %s %d, the scan finds %d edge%s, where rays end for good (orange), and the "
            "rest go on as %d unbroken bundle%s (white).",
            line, number, COUNTED(tally.edges_met), COUNTED(tally.bundles));
    }
}

/// What walk_down would find, without its figures.
static Tally tally_of(Tour *tour, Band band)
{
    const int figure_count = tour->figures.count;
    const Tally tally = walk_down(tour, band);
    tour->figures.count = figure_count;
    return tally;
}

static void explain_quadrant(Tour *tour, int first, int quadrant)
{
    static const char *const names[QUADRANT_COUNT] = {"lower right", "lower left", "upper left",
                                                      "upper right"};
    static const char *const ways[QUADRANT_COUNT] = {
        "downward, a row at a time", "leftward, a column at a time", "upward, a row at a time",
        "rightward, a column at a time"};
    const double reach = tally_of(tour, (Band){quadrant, 0, 1}).reach;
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
    bool was_clear = false;
    for (int row = first_row; reach > 0 && row - origin_y < reach + TINY; row++) {
        // Of several rows in which nothing happens, only the first gets a step.
        const Band band = {quadrant, row - origin_y, row + 1 - origin_y};
        const Tally tally = tally_of(tour, band);
        const bool is_clear = tally.edges_met == 0 && tally.bundles > 0;
        const bool is_skipped = is_clear && was_clear;
        was_clear = is_clear;
        if (!is_skipped && next_step(tour)) {
            add_index(tour, quadrant, row);
            walk_down(tour, band);
            say_row(tour, quadrant % 2 == 0 ? "row" : "column", row - first_row + 1, tally);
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
        say(tour,
            "The walk finds the player's own fan in every frame, and then the plain method adds "
            "the shadows of what moves, such as doors and falling rock.");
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

void tour_explain_walk(Tour *tour)
{
    tour_frame_whole_fan(tour, tour->query);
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
