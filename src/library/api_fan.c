#include <string.h>

#include "base/trig.h"
#include "fan/hit.h"
#include "fan/mesh.h"
#include "library/api.h"

/// A point on the outline may miss it by rounding, which is far less than this.
#define ON_THE_OUTLINE 1e-9

/// The spread of the fan that a line of sight is found with. Any would give the same answer.
#define SIGHT_DEGREES 0.01

struct fl_Fan {
    Allocator allocator; ///< As in fl_Terrain.
    Clipper clipper;
    CellRange map; ///< Of the terrain that it was last clipped against.
    FanMesh mesh;
    ARRAY(bool) is_lit; ///< Scratch space, for each cell under the fan.
    ARRAY(fl_Cell) cells;
    ARRAY(fl_Slice) slices;
    ARRAY(fl_Vertex) vertices;
};

fl_Result fl_fan_create(fl_Fan **fan, const fl_Allocator *allocator)
{
    if (fan == NULL) {
        return FL_BAD_ARGUMENT;
    }
    void *object = NULL;
    const Allocator *own = NULL;
    const fl_Result result = object_create(&object, sizeof **fan, allocator, &own);
    *fan = object;
    if (result == FL_OK) {
        (*fan)->clipper.fan.allocator = (*fan)->mesh.allocator = own;
    }
    return result;
}

void fl_fan_destroy(fl_Fan *fan)
{
    if (fan != NULL) {
        const Allocator *allocator = fan->mesh.allocator;
        clipper_destroy(&fan->clipper);
        fan_mesh_destroy(&fan->mesh);
        allocator_release(allocator, fan->is_lit.items);
        allocator_release(allocator, fan->cells.items);
        allocator_release(allocator, fan->slices.items);
        allocator_release(allocator, fan->vertices.items);
        allocator_release(allocator, fan);
    }
}

static bool is_valid_fan(const fl_FanDef *def)
{
    bool is_valid = is_point(def->origin) && isfinite(def->aim) && def->spread >= 0 &&
                    def->spread <= 360 && def->range >= 0 && def->max_bounces >= 0 &&
                    def->wall_count >= 0 && def->wall_count <= FL_MAX_WALLS &&
                    (def->walls != NULL || def->wall_count == 0);
    for (int i = 0; is_valid && i < def->wall_count; i++) {
        is_valid = is_point(def->walls[i].segment.from) && is_point(def->walls[i].segment.to);
    }
    return is_valid;
}

static fl_Result clipper_clip(Clipper *clipper, const fl_Terrain *terrain, const fl_FanDef *def)
{
    if (!is_valid_fan(def)) {
        return FL_BAD_ARGUMENT;
    }
    const FanQuery query = {to_core(def->origin), trig_wrap(def->aim), def->spread, def->range,
                            def->max_bounces};
    if (!ARRAY_TRY_RESERVE(clipper->fan.allocator, clipper->walls, 2 * def->wall_count)) {
        fan_clear(&clipper->fan, query);
        return FL_OUT_OF_MEMORY;
    }
    clipper->walls.count = 0;
    for (int i = 0; i < def->wall_count; i++) {
        const Vec2 from = to_core(def->walls[i].segment.from);
        const Vec2 to = to_core(def->walls[i].segment.to);
        const Material material = def->walls[i].is_mirror ? MATERIAL_MIRROR : MATERIAL_MATTE;
        ARRAY_APPEND(clipper->walls, (Wall){{from, to}, material});
        ARRAY_APPEND(clipper->walls, (Wall){{to, from}, material});
    }
    const Occluders occluders = {&terrain->core, clipper->walls.items, clipper->walls.count};
    if (!fan_clip(&clipper->fan, &occluders, query)) {
        return FL_OUT_OF_MEMORY;
    }
    return clipper->fan.is_truncated ? FL_TOO_MANY_BEAMS : FL_OK;
}

fl_Result fl_fan_clip(fl_Fan *fan, const fl_Terrain *terrain, const fl_FanDef *def)
{
    const fl_Result result = fan != NULL && terrain != NULL && def != NULL
                                 ? clipper_clip(&fan->clipper, terrain, def)
                                 : FL_BAD_ARGUMENT;
    if (result != FL_BAD_ARGUMENT) {
        fan->map.max = (Cell){terrain->core.width - 1, terrain->core.height - 1};
    }
    return result;
}

bool fl_fan_touches(const fl_Fan *fan, fl_Vec2 centre, double radius)
{
    return fan != NULL && is_point(centre) && is_length(radius) && radius >= 0 &&
           fan_touches_circle(&fan->clipper.fan, to_core(centre), radius + ON_THE_OUTLINE);
}

double fl_fan_area(const fl_Fan *fan)
{
    return fan != NULL ? fan_area(&fan->clipper.fan) : 0;
}

fl_Result fl_line_of_sight(fl_Terrain *terrain, fl_Segment line, const fl_Wall *walls,
                           int wall_count, bool *is_clear)
{
    if (terrain == NULL || is_clear == NULL || !is_point(line.from) || !is_point(line.to)) {
        return FL_BAD_ARGUMENT;
    }
    const Vec2 offset = vec2_sub(to_core(line.to), fan_rounded_origin(to_core(line.from)));
    const double distance = vec2_length(offset);
    const fl_FanDef def = {
        .origin = line.from,
        .aim = trig_angle(offset),
        // A point on a border sees itself, whichever way is open.
        .spread = distance > ON_THE_OUTLINE ? SIGHT_DEGREES : 360,
        .range = distance + 1,
        .walls = walls,
        .wall_count = wall_count,
    };
    const fl_Result result = clipper_clip(&terrain->sight, terrain, &def);
    if (result == FL_OK) {
        *is_clear = fan_touches_circle(&terrain->sight.fan, to_core(line.to), ON_THE_OUTLINE);
    }
    return result;
}

static fl_Slice describe_slice(const Beam *beam, const Slice *slice)
{
    static const fl_SliceEnd ENDS[] = {
        [SLICE_ARC] = FL_END_ARC, [SLICE_EDGE] = FL_END_EDGE, [SLICE_WALL] = FL_END_WALL};
    const Vec2 origin = beam->origin;
    return (fl_Slice){
        .bounces = beam->bounces,
        .origin = from_core(origin),
        .start = {from_core(vec2_add(origin, beam_start_toward(beam, slice->from))),
                  from_core(vec2_add(origin, beam_start_toward(beam, slice->to)))},
        .end = {from_core(vec2_add(origin, slice->from)), from_core(vec2_add(origin, slice->to))},
        .ends_on = ENDS[slice->end],
        .area = slice->end == SLICE_EDGE ? slice->area : 0,
        .wall = slice->end == SLICE_WALL ? slice->wall / 2 : -1,
    };
}

int fl_fan_slices(fl_Fan *fan, const fl_Slice **slices)
{
    if (fan == NULL || slices == NULL) {
        return FL_BAD_ARGUMENT;
    }
    const Fan *core = &fan->clipper.fan;
    if (!ARRAY_TRY_RESERVE(core->allocator, fan->slices, core->slices.count)) {
        return FL_OUT_OF_MEMORY;
    }
    fan->slices.count = 0;
    for (int b = 0; b < core->beams.count; b++) {
        const Beam *beam = &core->beams.items[b];
        for (int i = 0; i < beam->slice_count; i++) {
            ARRAY_APPEND(fan->slices, describe_slice(beam, &beam_slices(core, beam)[i]));
        }
    }
    *slices = fan->slices.items;
    return fan->slices.count;
}

/// Many slices light the same cell, so cells are first ticked off on a grid.
typedef struct CellTicks {
    CellRange cells;
    int width;
    bool *is_lit;
    int count; ///< Of those that are ticked.
} CellTicks;

static bool *tick_of(const CellTicks *ticks, Cell cell)
{
    return &ticks->is_lit[(cell.y - ticks->cells.min.y) * ticks->width + cell.x -
                          ticks->cells.min.x];
}

static void tick_cell(void *context, Cell cell)
{
    CellTicks *ticks = context;
    if (cell_range_holds(ticks->cells, cell)) {
        ticks->count += !*tick_of(ticks, cell);
        *tick_of(ticks, cell) = true;
    }
}

/// The cells of the map that the fan's bounds touch. Any arc makes those its whole range.
static CellRange cells_under(const fl_Fan *fan)
{
    const Fan *core = &fan->clipper.fan;
    Box bounds = {core->query.origin, core->query.origin};
    // No light gets farther from the origin than its range, however it is folded.
    const Box in_range = box_grown(bounds, core->query.range);
    for (const Beam *beam = core->beams.items; beam < core->beams.items + core->beams.count;
         beam++) {
        for (int i = 0; i < beam->slice_count; i++) {
            const Slice *slice = &beam_slices(core, beam)[i];
            const Box end = segment_box((Segment){slice->from, slice->to});
            bounds = box_union(bounds,
                               slice->end == SLICE_ARC ? in_range : box_moved(end, beam->origin));
        }
    }
    const Cell min = cell_at(box_grown(bounds, 1).min);
    const Cell max = cell_at(box_grown(bounds, 1).max);
    return (CellRange){{int_max(min.x, 0), int_max(min.y, 0)},
                       {int_min(max.x, fan->map.max.x), int_min(max.y, fan->map.max.y)}};
}

int fl_fan_lit_cells(fl_Fan *fan, unsigned ways, const fl_Cell **cells)
{
    if (fan == NULL || cells == NULL || ways == 0 || ways > (FL_LIT_FLOOR | FL_LIT_FACE)) {
        return FL_BAD_ARGUMENT;
    }
    const Fan *core = &fan->clipper.fan;
    if (core->slices.count == 0) {
        *cells = NULL;
        return 0;
    }
    const CellRange range = cells_under(fan);
    const int width = range.max.x - range.min.x + 1;
    const int size = width * (range.max.y - range.min.y + 1);
    if (!ARRAY_TRY_RESERVE(core->allocator, fan->is_lit, size)) {
        return FL_OUT_OF_MEMORY;
    }
    CellTicks ticks = {range, width, memset(fan->is_lit.items, 0, (size_t)size * sizeof(bool)), 0};
    if (ways & FL_LIT_FLOOR) {
        fan_visit_covered_cells(core, tick_cell, &ticks);
    }
    if (ways & FL_LIT_FACE) {
        fan_visit_lit_cells(core, tick_cell, &ticks);
    }

    if (!ARRAY_TRY_RESERVE(core->allocator, fan->cells, ticks.count)) {
        return FL_OUT_OF_MEMORY;
    }
    fan->cells.count = 0;
    for (int y = range.min.y; y <= range.max.y; y++) {
        for (int x = range.min.x; x <= range.max.x; x++) {
            if (*tick_of(&ticks, (Cell){x, y})) {
                ARRAY_APPEND(fan->cells, (fl_Cell){x, y});
            }
        }
    }
    *cells = fan->cells.items;
    return fan->cells.count;
}

/// The game's shader places each pixel in the atlas, and so keeps the border's width at any range.
/// A plain renderer can only interpolate between vertices, so here the whole atlas is scaled.
static fl_Vertex place_in_atlas(const FanQuery *query, FanVertex vertex)
{
    const Vec2 place = vec2_scale(vec2(vertex.u, vertex.v), ATLAS_RADIUS / query->range);
    Vec2 texel = {ATLAS_MIDDLE + place.x, ATLAS_ARCH_BASE + place.y};
    if (vertex.part != FAN_PART_ARCH) {
        // A full circle has no sides, so it keeps to the plain strip where the two Ls meet.
        const double from_middle = query->spread < 360 ? ATLAS_L_WIDTH - place.x : 0;
        texel = vec2(ATLAS_MIDDLE + (vertex.part == FAN_PART_LEFT_L ? -from_middle : from_middle),
                     ATLAS_L_BASE - place.y);
    }
    return (fl_Vertex){(float)(query->origin.x + vertex.x), (float)(query->origin.y + vertex.y),
                       (float)(texel.x / ATLAS_SIDE), (float)(texel.y / ATLAS_SIDE)};
}

int fl_fan_mesh(fl_Fan *fan, const fl_Vertex **vertices)
{
    if (fan == NULL || vertices == NULL) {
        return FL_BAD_ARGUMENT;
    }
    const Fan *core = &fan->clipper.fan;
    if (!fan_mesh_build(&fan->mesh, core) ||
        !ARRAY_TRY_RESERVE(core->allocator, fan->vertices, fan->mesh.vertices.count)) {
        return FL_OUT_OF_MEMORY;
    }
    fan->vertices.count = 0;
    for (int i = 0; i < fan->mesh.vertices.count; i++) {
        ARRAY_APPEND(fan->vertices, place_in_atlas(&core->query, fan->mesh.vertices.items[i]));
    }
    *vertices = fan->vertices.items;
    return fan->vertices.count;
}

/// From 0 at `start` to 1 at `end`.
static double ramp(double start, double end, double value)
{
    return real_clamp((value - start) / (end - start), 0, 1);
}

/// The one profile of the arch and the Ls, at `radius` from the tip and `depth` in from a side.
static double atlas_opacity(double radius, double depth)
{
    const double inside = real_min(ATLAS_RADIUS - radius, depth);
    const double border = ramp(0.8, 0.5, inside);
    const double fill = 0.2 + 0.25 * ramp(0, ATLAS_RADIUS, radius);
    // Near the tip a side's border would reach the arch and show as a seam, so there it fades out.
    return real_lerp(fill, real_max(border, fill) * ramp(0, 0.2, inside), ramp(1.6, 4, radius));
}

fl_Result fl_atlas_paint(uint8_t *rgba, int side)
{
    if (rgba == NULL || side < ATLAS_SIDE || side > FL_MAX_SIDE) {
        return FL_BAD_ARGUMENT;
    }
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++, rgba += 4) {
            const double x = fabs((column + 0.5) * ATLAS_SIDE / side - ATLAS_MIDDLE);
            const double y = (row + 0.5) * ATLAS_SIDE / side;
            const double opacity =
                y < ATLAS_MIDDLE
                    ? atlas_opacity(vec2_length(vec2(x, ATLAS_ARCH_BASE - y)), INFINITY)
                    : atlas_opacity(ATLAS_L_BASE - y, ATLAS_L_WIDTH - x);
            rgba[0] = rgba[1] = rgba[2] = UINT8_MAX;
            rgba[3] = (uint8_t)lround(UINT8_MAX * opacity);
        }
    }
    return FL_OK;
}
