// Holds the slices, the reflections, the hit test and the mesh against the brute-force oracle.
// Between two of the oracle's turning points nothing changes, so one ray into each gap checks the
// whole fan. Where a gap ends on a mirror, the same is done again from the image of the origin.
#include <stdlib.h>

#include "fan/hit.h"
#include "fan/mesh.h"
#include "support/oracle.h"
#include "support/random_map.h"
#include "support/scene.h"
#include "support/test.h"

#define RADIANS (3.141592653589793238463L / 180)
#define THINNEST_GAP 1e-7 // The fan's two sides are rounded to a billionth of a radian.

enum {
    WIDTH = 70, // Wider than a word of bits.
    HEIGHT = 16,
    MAX_BOUNCES = 8,
};

typedef bool CellFlags[HEIGHT + 2][WIDTH + 2];

typedef struct Trial {
    const Level *level;
    Terrain terrain;
    Fan fan;
    FanMesh mesh;
    Oracle oracle;
    // What the oracle has found of the fan.
    long double areas[MAX_BOUNCES + 1];
    CellFlags lit;
    int reflected_rays;
} Trial;

/// Light as the oracle follows it. Angles are radians.
typedef struct Sweep {
    Vec2 origin;
    long double start, span;
    OracleHit mirror; ///< Where it starts, after a bounce.
    int bounces;
    long double turn; ///< A ray set out at this plus its angle, or less it after an odd bounce.
} Sweep;

static void mark_lit(void *context, Cell cell)
{
    (*(CellFlags *)context)[cell.y + 1][cell.x + 1] = true;
}

static Vec2 direction_of(long double radians)
{
    return vec2((double)cosl(radians), (double)sinl(radians));
}

/// Finds the one slice that holds, after so many bounces, the ray that set out along `ray`.
static const Slice *slice_along(const Fan *fan, Vec2 ray, int bounces, const Beam **found_beam)
{
    const Slice *found = NULL;
    for (const Beam *beam = fan->beams.items; beam < fan->beams.items + fan->beams.count; beam++) {
        const Vec2 folded = beam_fold(beam, ray);
        for (int i = 0; i < beam->slice_count && beam->bounces == bounces; i++) {
            const Slice *slice = &beam_slices(fan, beam)[i];
            if (vec2_cross(slice->from, folded) > 0 && vec2_cross(folded, slice->to) > 0) {
                assert_null(found);
                found = slice;
                *found_beam = beam;
            }
        }
    }
    return found;
}

static bool mesh_covers(const FanMesh *mesh, Vec2 offset)
{
    for (int i = 0; i < mesh->vertices.count; i += 3) {
        int sides_inside = 0;
        for (int k = 0; k < 3; k++) {
            const FanVertex *from = &mesh->vertices.items[i + k];
            const FanVertex *to = &mesh->vertices.items[i + (k + 1) % 3];
            const Vec2 start = {from->x, from->y};
            sides_inside +=
                vec2_cross(vec2_sub(vec2(to->x, to->y), start), vec2_sub(offset, start)) >= 0;
        }
        if (sides_inside == 3) {
            return true;
        }
    }
    return false;
}

static void check_edge(const Trial *trial, const Beam *beam, const Slice *slice, OracleHit hit,
                       Vec2 end)
{
    const Segment edge = edge_segment(slice->edge);
    assert_near(segment_distance(edge, end), 0, 1e-7);
    assert_near(segment_distance(edge, vec2_add(beam->origin, slice->from)), 0, 1e-9);
    assert_near(segment_distance(edge, vec2_add(beam->origin, slice->to)), 0, 1e-9);
    assert_int_equal(slice->edge.material == MATERIAL_MIRROR, oracle_reflects(hit.polygon));
    assert_int_equal(slice->area,
                     terrain_area(&trial->terrain, (Cell){hit.polygon->x, hit.polygon->y}));
}

/// Checks the ray of `sweep` at `angle`, which is lit from `near` to where it has `hit` something.
static void check_ray(const Trial *trial, const Sweep *sweep, long double angle, double near,
                      OracleHit hit, bool with_mesh)
{
    const Fan *fan = &trial->fan;
    const double far = fmin((double)hit.distance, fan->query.range);
    const Vec2 ray = direction_of(angle);
    const Vec2 first_ray = direction_of(sweep->turn + (sweep->bounces % 2 == 0 ? angle : -angle));
    const Beam *beam = NULL;
    const Slice *slice = slice_along(fan, first_ray, sweep->bounces, &beam);
    assert_int_equal(slice != NULL, far > 0);
    if (slice == NULL || far - near < 1e-4) {
        return;
    }
    assert_near(vec2_length(vec2_sub(beam->origin, sweep->origin)), 0, 0);
    assert_ptr_equal(fan_follow_ray(fan, vec2_scale(first_ray, near + 1e-5)), beam);
    assert_ptr_equal(fan_follow_ray(fan, vec2_scale(first_ray, far - 1e-5)), beam);
    assert_ptr_not_equal(fan_follow_ray(fan, vec2_scale(first_ray, far + 1e-5)), beam);
    assert_true(fan_contains(fan, vec2_add(sweep->origin, vec2_scale(ray, far - 1e-5))));

    // Another beam may light what lies past the end of this one.
    const bool is_alone = fan->beams.count == 1;
    assert_false(is_alone &&
                 fan_contains(fan, vec2_add(sweep->origin, vec2_scale(ray, far + 1e-5))));
    assert_int_equal(slice->end, far < fan->query.range ? SLICE_EDGE : SLICE_ARC);
    if (slice->end == SLICE_EDGE) {
        check_edge(trial, beam, slice, hit, vec2_add(sweep->origin, vec2_scale(ray, far)));
    }
    if (with_mesh && (near == 0 || far - near > 0.1)) {
        const Vec2 shift = vec2_sub(sweep->origin, fan->query.origin);
        const double inside = real_lerp(near, far, 0.99) - fmin(far / 2, FAN_MESH_CHORD_ERROR);
        assert_true(mesh_covers(&trial->mesh, vec2_add(shift, vec2_scale(ray, inside))));
        assert_false(is_alone && mesh_covers(&trial->mesh, vec2_scale(ray, far * 1.01)));
    }
}

static double angle_between(Vec2 from, Vec2 to)
{
    return atan2(vec2_cross(from, to), vec2_dot(from, to));
}

static void check_order(const Fan *fan, const Beam *beam)
{
    const bool is_direct = beam->bounces == 0;
    const long double start = is_direct ? (fan->query.aim - fan->query.spread / 2) * RADIANS
                                        : atan2(beam->start.from.y, beam->start.from.x);
    const long double span =
        is_direct ? fan->query.spread * RADIANS : angle_between(beam->start.from, beam->start.to);
    long double reached = 0;
    for (int i = 0; i < beam->slice_count; i++) {
        const Slice *slice = &beam_slices(fan, beam)[i];
        const double width = angle_between(slice->from, slice->to);
        const long double gap = atan2(slice->from.y, slice->from.x) - start - reached + 1e-8;
        assert_true(width > 0 && width < 180 * RADIANS);
        reached += gap - 360 * RADIANS * floorl(gap / (360 * RADIANS)) - 1e-8 + width;
    }
    assert_true(reached < span + 1e-8);
}

/// Neighbours that touch must end on different edges, or be arcs that make half a turn together.
static void check_widest(const Fan *fan, const Beam *beam)
{
    for (int i = 1; i < beam->slice_count; i++) {
        const Slice *before = &beam_slices(fan, beam)[i - 1];
        const Slice *slice = before + 1;
        if (before->end != slice->end || fabs(angle_between(before->to, slice->from)) > 1e-8) {
            continue;
        }
        if (slice->end == SLICE_ARC) {
            assert_true(angle_between(before->from, before->to) +
                            angle_between(slice->from, slice->to) >
                        179.8 * RADIANS);
        } else {
            assert_memory_not_equal(&before->edge, &slice->edge, sizeof(Edge));
        }
    }
}

/// The light that the side in `hit` sends on from the rays of `sweep` between two angles.
static Sweep reflected(const Sweep *sweep, OracleHit hit, long double from, long double to)
{
    const long double *a = hit.polygon->corners[hit.side];
    const long double *b = hit.polygon->corners[(hit.side + 1) % hit.polygon->count];
    const long double dx = b[0] - a[0];
    const long double dy = b[1] - a[1];
    const long double foot =
        ((sweep->origin.x - a[0]) * dx + (sweep->origin.y - a[1]) * dy) / (dx * dx + dy * dy);
    const long double twice = 2 * atan2l(dy, dx);
    return (Sweep){
        .origin = {(double)(2 * (a[0] + foot * dx) - sweep->origin.x),
                   (double)(2 * (a[1] + foot * dy) - sweep->origin.y)},
        .start = twice - to,
        .span = to - from,
        .mirror = hit,
        .bounces = sweep->bounces + 1,
        .turn = sweep->turn + (sweep->bounces % 2 == 0 ? twice : -twice),
    };
}

static long double area_under(const Sweep *sweep, OracleHit hit, long double from, long double to)
{
    return oracle_distance_to_side(hit, sweep->origin.x, sweep->origin.y, from) *
           oracle_distance_to_side(hit, sweep->origin.x, sweep->origin.y, to) * sinl(to - from) / 2;
}

static void follow(Trial *trial, const Sweep *sweep);

static void follow_gap(Trial *trial, const Sweep *sweep, long double from, long double to)
{
    const double range = trial->fan.query.range;
    // Off the middle, where the mesh may have a side.
    const long double angle = from + 0.4321L * (to - from);
    double near = 0;
    if (sweep->bounces > 0) {
        // Just clear of the mirror.
        near = (double)oracle_distance_to_side(sweep->mirror, sweep->origin.x, sweep->origin.y,
                                               angle) +
               1e-9;
        trial->areas[sweep->bounces] -= area_under(sweep, sweep->mirror, from, to);
        trial->reflected_rays++;
    }
    const Vec2 start = vec2_add(sweep->origin, vec2_scale(direction_of(angle), near));
    OracleHit hit = oracle_cast(&trial->oracle, start.x, start.y, angle);
    hit.distance += near;
    check_ray(trial, sweep, angle, near, hit, to - from > 0.02);
    if (hit.distance >= range) {
        trial->areas[sweep->bounces] += range * range * (to - from) / 2;
    } else if (hit.distance > 0) {
        trial->areas[sweep->bounces] += area_under(sweep, hit, from, to);
        mark_lit(&trial->lit, (Cell){hit.polygon->x, hit.polygon->y});
        if (oracle_reflects(hit.polygon) && sweep->bounces < MAX_BOUNCES) {
            const Sweep next = reflected(sweep, hit, from, to);
            follow(trial, &next);
        }
    }
}

static void follow(Trial *trial, const Sweep *sweep)
{
    int count = 0;
    long double *turns =
        oracle_turning_points(&trial->oracle, sweep->origin.x, sweep->origin.y,
                              trial->fan.query.range, sweep->start, sweep->span, &count);
    for (int i = 1; i < count; i++) {
        if (turns[i] - turns[i - 1] >= THINNEST_GAP) {
            follow_gap(trial, sweep, sweep->start + turns[i - 1], sweep->start + turns[i]);
        }
    }
    free(turns);
}

static void check_fan(Trial *trial, FanQuery query)
{
    const Fan *fan = &trial->fan;
    query.max_bounces = MAX_BOUNCES;
    fan_clip(&trial->fan, &(Occluders){.terrain = &trial->terrain}, query);
    fan_mesh_build(&trial->mesh, fan);
    double areas[MAX_BOUNCES + 1] = {0};
    for (const Beam *beam = fan->beams.items; beam < fan->beams.items + fan->beams.count; beam++) {
        check_order(fan, beam);
        check_widest(fan, beam);
        areas[beam->bounces] += beam_area(fan, beam);
    }

    trial->oracle = oracle_of_light(trial->level, query.origin.x, query.origin.y, query.range);
    memset(trial->areas, 0, sizeof trial->areas);
    memset(trial->lit, 0, sizeof trial->lit);
    follow(trial, &(Sweep){.origin = query.origin,
                           .start = (query.aim - query.spread / 2) * RADIANS,
                           .span = query.spread * RADIANS});
    free(trial->oracle.polygons);
    for (int i = 0; i <= MAX_BOUNCES; i++) {
        assert_near(areas[i], (double)trial->areas[i], 1e-6 * (1 + fan_area(fan)));
    }

    CellFlags visited = {0};
    fan_visit_lit_cells(fan, mark_lit, &visited);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Cell cell = {i % WIDTH, i / WIDTH};
        assert_int_equal(visited[cell.y + 1][cell.x + 1], trial->lit[cell.y + 1][cell.x + 1]);
    }
}

typedef FanQuery QueryMaker(Random *random);

/// Returns how many reflected rays were checked.
static int check_maps(Random *random, const char *glyphs, QueryMaker *make_query, int fans_per_map)
{
    const double fills[] = {0.02, 0.1, 0.3, 0.6};
    int reflected_rays = 0;
    for (int map = 0; map < COUNT_OF(fills); map++) {
        Level level = random_level(random, WIDTH, HEIGHT, glyphs, fills[map]);
        Trial trial = {.level = &level, .terrain = tile_terrain(level.tiles, WIDTH, HEIGHT)};
        for (int i = 0; i < fans_per_map; i++) {
            check_fan(&trial, make_query(random));
        }
        reflected_rays += trial.reflected_rays;
        fan_mesh_destroy(&trial.mesh);
        fan_destroy(&trial.fan);
        terrain_destroy(&trial.terrain);
        level_destroy(&level);
    }
    return reflected_rays;
}

static void check_random_fans(uint64_t seed, QueryMaker *make_query, int fans_per_map)
{
    const char *const glyphs[] = {"%", GLYPHS_ALL_SHAPES, "#%=JLab", "JL7F", "abcd%", "wxyz%"};
    Random random = {.seed = seed};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        check_maps(&random, glyphs[i], make_query, fans_per_map);
    }
}

static void check_reflections(uint64_t seed, QueryMaker *make_query, int fans_per_map)
{
    const ShortText all = random_blocking_glyphs();
    const char *const glyphs[] = {"mm%", "1234%", "m1234=", GLYPHS_OPTICS, all.chars};
    Random random = {.seed = seed};
    for (int i = 0; i < COUNT_OF(glyphs); i++) {
        assert_true(check_maps(&random, glyphs[i], make_query, fans_per_map) > fans_per_map);
    }
}

/// Anywhere on a lattice of `grain` points a tile, the map's frame included.
static Vec2 lattice_point(Random *random, int grain)
{
    const Cell point = random_cell(random, WIDTH * grain + 1, HEIGHT * grain + 1);
    return vec2((double)point.x / grain, (double)point.y / grain);
}

static FanQuery any_fan(Random *random)
{
    FanQuery query = {.origin = lattice_point(random, 256)};
    query.aim = random_between(random, -360, 720);
    query.spread = fmin(random_between(random, 0, 400), 360);
    query.range = random_between(random, 0.1, 12);
    return query;
}

/// Origins on borders, corners and pinches, in line with walls; sides along the axes and
/// diagonals, and so on the wrap at 0°; arcs that only touch a wall or pass through a corner.
static FanQuery degenerate_fan(Random *random)
{
    FanQuery query = {.origin = lattice_point(random, 1 << random_below(random, 3))};
    query.aim = 45 * random_below(random, 8);
    query.spread = 90 * random_below(random, 5);
    query.range = 0.5 * random_below(random, 14);
    return query;
}

static FanQuery unlimited_fan(Random *random)
{
    FanQuery query = random_below(random, 2) == 0 ? any_fan(random) : degenerate_fan(random);
    query.range = INFINITY;
    return query;
}

TEST(any_fan_is_exact)
{
    check_random_fans(1, any_fan, 150);
}

TEST(degenerate_fans_are_exact)
{
    check_random_fans(2, degenerate_fan, 500);
}

TEST(unlimited_fans_are_exact)
{
    check_random_fans(3, unlimited_fan, 15);
}

TEST(any_reflection_is_exact)
{
    check_reflections(4, any_fan, 25);
}

TEST(degenerate_reflections_are_exact)
{
    check_reflections(5, degenerate_fan, 200);
}

/// Narrow, or the oracle would take long over the many gaps.
static FanQuery unlimited_ray(Random *random)
{
    FanQuery query = unlimited_fan(random);
    query.spread = 4;
    query.aim += 2 * random_below(random, 2); // Then one side may run along an axis or a diagonal.
    return query;
}

TEST(unlimited_reflections_are_exact)
{
    check_reflections(6, unlimited_ray, 12);
}

int main(void)
{
    return RUN_TESTS(
        cmocka_unit_test(any_fan_is_exact), cmocka_unit_test(degenerate_fans_are_exact),
        cmocka_unit_test(unlimited_fans_are_exact), cmocka_unit_test(any_reflection_is_exact),
        cmocka_unit_test(degenerate_reflections_are_exact),
        cmocka_unit_test(unlimited_reflections_are_exact));
}
