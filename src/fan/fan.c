#include "fan/fan.h"

#include "fan/walk.h"

enum {
    RESERVED_SLICES = 1024,
    RESERVED_BEAMS = 256,
};

/// Longer than any straight line on the largest map, and the most for which the walk is exact.
#define LONGEST_RANGE (2.0 * TERRAIN_MAX_SIDE)

bool fan_reserve(Fan *fan)
{
    return ARRAY_TRY_RESERVE(fan->allocator, fan->beams, RESERVED_BEAMS) &&
           ARRAY_TRY_RESERVE(fan->allocator, fan->slices, RESERVED_SLICES) &&
           ARRAY_TRY_RESERVE(fan->allocator, fan->uncut, RESERVED_SLICES);
}

void fan_destroy(Fan *fan)
{
    allocator_release(fan->allocator, fan->beams.items);
    allocator_release(fan->allocator, fan->slices.items);
    allocator_release(fan->allocator, fan->uncut.items);
    *fan = (Fan){0};
}

void fan_clear(Fan *fan, FanQuery query)
{
    fan->query = query;
    fan->beams.count = 0;
    fan->slices.count = 0;
    fan->is_truncated = false;
}

static void clip_beam(Slicer *slicer, const Occluders *occluders, Beam *beam)
{
    slicer_begin_beam(slicer);
    cone_clip(slicer, occluders->terrain, beam);
    for (int i = 0; i < occluders->wall_count && !slicer->is_out_of_memory; i++) {
        const Wall *wall = &occluders->walls[i];
        plain_cut(slicer, beam, wall->segment,
                  &(Slice){.end = SLICE_WALL, .wall = i, .edge.material = wall->material});
    }
    slicer_count(slicer);
    beam->first_slice = slicer->first;
    beam->slice_count = slicer->fan->slices.count - slicer->first;
    assert(beam->slice_count >= 0 && beam->bounces <= int_max(slicer->fan->query.max_bounces, 0));
}

/// The beam that `mirror` sends on from one slice of `beam`. If the mirror is level, upright or at
/// 45°, nothing here is rounded, so the image of an origin on the lattice is on the lattice too.
static Beam reflect(const Beam *beam, const Slice *slice, Segment mirror)
{
    const Vec2 along = vec2_sub(mirror.to, mirror.from);
    assert(slice->end != SLICE_ARC && (along.x != 0 || along.y != 0));
    const Vec2 image = vec2_reflected(vec2_sub(beam->origin, mirror.from), along);
    return (Beam){
        .bounces = beam->bounces + 1,
        .origin = vec2_add(mirror.from, image),
        // A mirror reverses the order of angles.
        .start = {vec2_reflected(slice->to, along), vec2_reflected(slice->from, along)},
        .axis = vec2_reflected(beam->axis, along),
    };
}

static bool are_equal(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/// Returns false if memory runs out.
static bool add_reflections(Fan *fan, const Occluders *occluders, Beam beam)
{
    if (!ARRAY_TRY_RESERVE(fan->allocator, fan->beams, fan->beams.count + beam.slice_count)) {
        return false;
    }
    const Slice *slices = beam_slices(fan, &beam);
    for (int i = 0; i < beam.slice_count; i++) {
        const Slice *slice = &slices[i];
        if (slice->edge.material != MATERIAL_MIRROR) {
            continue;
        }
        const Beam next = reflect(&beam, slice,
                                  slice->end == SLICE_WALL ? occluders->walls[slice->wall].segment
                                                           : edge_segment(slice->edge));
        // Nobody has merged the walls. Two in one line give one image, and so can share a beam.
        Beam *last = &fan->beams.items[fan->beams.count - 1];
        if (i > 0 && slices[i - 1].edge.material == MATERIAL_MIRROR &&
            are_equal(last->origin, next.origin) &&
            rays_coincide(last->start.from, next.start.to)) {
            last->start.from = next.start.from;
        } else if (fan->beams.count < FAN_MAX_BEAMS) {
            ARRAY_APPEND(fan->beams, next);
        } else {
            fan->is_truncated = true;
            break;
        }
    }
    return true;
}

Vec2 fan_rounded_origin(Vec2 origin)
{
    return vec2(real_floor(origin.x / FAN_ORIGIN_STEP + 0.5) * FAN_ORIGIN_STEP,
                real_floor(origin.y / FAN_ORIGIN_STEP + 0.5) * FAN_ORIGIN_STEP);
}

/// With no terrain, there is room for the largest.
static bool is_on_map(const Terrain *terrain, Vec2 point)
{
    return terrain != NULL ? point.x >= 0 && point.x <= terrain->width && point.y >= 0 &&
                                 point.y <= terrain->height
                           : fabs(point.x) <= TERRAIN_MAX_SIDE && fabs(point.y) <= TERRAIN_MAX_SIDE;
}

/// The list of beams is also the queue of those still to be clipped: a breadth-first search.
/// Returns false if memory runs out.
static bool clip_beams(Fan *fan, const Occluders *occluders)
{
    if (!ARRAY_TRY_RESERVE(fan->allocator, fan->beams, 1) ||
        !ARRAY_TRY_RESERVE(fan->allocator, fan->slices, 1)) {
        return false;
    }
    ARRAY_APPEND(fan->beams, (Beam){.origin = fan->query.origin, .axis = {1, 0}});
    Slicer slicer = slicer_create(fan);
    for (int i = 0; i < fan->beams.count; i++) {
        Beam *beam = &fan->beams.items[i];
        clip_beam(&slicer, occluders, beam);
        const bool reflects = slicer.has_met_mirror && beam->bounces < fan->query.max_bounces;
        if (slicer.is_out_of_memory || (reflects && !add_reflections(fan, occluders, *beam))) {
            return false;
        }
    }
    return true;
}

bool fan_clip(Fan *fan, const Occluders *occluders, FanQuery query)
{
    fan_clear(fan, query);
    if (!(is_on_map(occluders->terrain, query.origin) && query.spread > 0 && query.range > 0)) {
        return true;
    }
    fan->query.origin = fan_rounded_origin(query.origin);
    fan->query.spread = real_min(query.spread, 360);
    fan->query.range = real_min(query.range, LONGEST_RANGE);

    if (occluders->terrain != NULL) {
        walk_prefetch(occluders->terrain, fan->query.origin, fan->query.range);
    }
    if (!clip_beams(fan, occluders)) {
        fan_clear(fan, query);
        return false;
    }
    if (occluders->terrain != NULL) {
        walk_finish(fan, occluders->terrain);
    }
    return true;
}

double beam_area(const Fan *fan, const Beam *beam)
{
    // Sum the wedges from the origin, less the triangle that lies behind the mirror.
    double doubled = -vec2_cross(beam->start.from, beam->start.to);
    for (int i = 0; i < beam->slice_count; i++) {
        const Slice *slice = &beam_slices(fan, beam)[i];
        const double cross = vec2_cross(slice->from, slice->to);
        doubled += slice->end == SLICE_ARC ? fan->query.range * fan->query.range *
                                                 atan2(cross, vec2_dot(slice->from, slice->to))
                                           : cross;
    }
    return real_max(doubled / 2, 0);
}

double fan_area(const Fan *fan)
{
    double area = 0;
    for (int i = 0; i < fan->beams.count; i++) {
        area += beam_area(fan, &fan->beams.items[i]);
    }
    return area;
}

Vec2 beam_start_toward(const Beam *beam, Vec2 direction)
{
    return beam->bounces > 0 ? segment_hit_toward(beam->start, direction) : vec2(0, 0);
}

Vec2 slice_end_toward(const Slice *slice, Vec2 direction, double range)
{
    return slice->end == SLICE_ARC
               ? vec2_with_length(direction, range)
               : segment_hit_toward((Segment){slice->from, slice->to}, direction);
}
