#include "support/random_map.h"
#include "support/test.h"

#include "base/random.h"
#include "base/scalar.h"
#include "base/trig.h"
#include "fan/mesh.h"

enum {
    SIDE = 72,
    RANDOM_FANS = 400,
};

typedef void MeshCheck(const Fan *fan, const FanMesh *mesh);

static Terrain scattered_terrain(Random *random, int percent_blocked)
{
    Tile tiles[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Tile block = random_tile(random, GLYPHS_ALL_SHAPES "m1234=");
        tiles[i] = random_below(random, 100) < percent_blocked ? block : TILE_OPEN;
    }
    return tile_terrain(tiles, SIDE, SIDE);
}

/// Half are round numbers, which put origins on borders and corners on the joins.
static FanQuery random_query(Random *random)
{
    FanQuery query = {.range = random_between(random, 1, 32), .max_bounces = 8};
    const bool is_round = random_below(random, 2);
    const int steps = is_round ? 2 : 256;
    query.origin.x = (double)random_below(random, SIDE * steps) / steps;
    query.origin.y = (double)random_below(random, SIDE * steps) / steps;
    query.aim = is_round ? 15 * random_below(random, 24) : random_between(random, 0, 360);
    query.spread = is_round ? 30 * random_below(random, 13) : random_between(random, 0, 360);
    return query;
}

static void check_random_fans(MeshCheck *check)
{
    Random random = {.seed = 1};
    Fan fan = {0};
    FanMesh mesh = {0};
    fan_mesh_reserve(&mesh);
    const int reserved_vertices = mesh.vertices.capacity;
    const int reserved_wedges = mesh.wedges.capacity;
    const int reserved_fringe = mesh.fringe.capacity;
    int drawn[2] = {0}; // Direct and reflected.
    for (int percent_blocked = 0; percent_blocked <= 12; percent_blocked += 4) {
        Terrain terrain = scattered_terrain(&random, percent_blocked);
        for (int i = 0; i < RANDOM_FANS / 4; i++) {
            fan_clip(&fan, &(Occluders){.terrain = &terrain}, random_query(&random));
            // Beams overlap, so each is checked as a fan of its own.
            for (int b = 0; b < fan.beams.count; b++) {
                Fan part = fan;
                part.beams.items = &fan.beams.items[b];
                part.beams.count = 1;
                fan_mesh_build(&mesh, &part);
                check(&part, &mesh);
                drawn[b > 0] += mesh.vertices.count > 0;
            }
        }
        terrain_destroy(&terrain);
    }
    assert_true(drawn[0] > RANDOM_FANS / 2 && drawn[1] > RANDOM_FANS / 2);
    assert_int_equal(mesh.vertices.capacity, reserved_vertices);
    assert_int_equal(mesh.wedges.capacity, reserved_wedges);
    assert_int_equal(mesh.fringe.capacity, reserved_fringe);
    fan_mesh_destroy(&mesh);
    fan_destroy(&fan);
}

static Vec2 position(const FanMesh *mesh, int index)
{
    return vec2(mesh->vertices.items[index].x, mesh->vertices.items[index].y);
}

static double distance(Vec2 a, Vec2 b)
{
    return vec2_length(vec2_sub(a, b));
}

static double end_length(const Fan *fan, const Slice *slice)
{
    const double turn = atan2(vec2_cross(slice->from, slice->to), vec2_dot(slice->from, slice->to));
    return slice->end == SLICE_ARC ? fan->query.range * turn : distance(slice->from, slice->to);
}

static void check_area(const Fan *fan, const FanMesh *mesh)
{
    double area = 0;
    for (int i = 0; i < mesh->vertices.count; i += 3) {
        const Vec2 first = position(mesh, i);
        const double doubled = vec2_cross(vec2_sub(position(mesh, i + 1), first),
                                          vec2_sub(position(mesh, i + 2), first));
        assert_true(doubled > -1e-4);
        area += doubled / 2;
    }
    double arc_length = 0;
    for (int i = 0; i < fan->beams.items->slice_count; i++) {
        const Slice *slice = &beam_slices(fan, fan->beams.items)[i];
        arc_length += slice->end == SLICE_ARC ? end_length(fan, slice) : 0;
    }
    assert_near(area, fan_area(fan), arc_length * FAN_MESH_CHORD_ERROR + 1e-4);
}

TEST(clockwise_triangles_cover_the_area_of_the_slices)
{
    check_random_fans(check_area);
}

static double outline_length(const Fan *fan)
{
    const Beam *beam = fan->beams.items;
    const Segment start = beam->start;
    double length =
        distance(start.from, start.to) - vec2_length(start.from) - vec2_length(start.to);
    for (int i = 0; i < beam->slice_count; i++) {
        const Slice *slice = &beam_slices(fan, beam)[i];
        const Vec2 next = beam_slices(fan, beam)[(i + 1) % beam->slice_count].from;
        const bool adjoins =
            fabs(atan2(vec2_cross(slice->to, next), vec2_dot(slice->to, next))) < 1e-9;
        length += end_length(fan, slice);
        length += adjoins ? distance(slice->to, next) : vec2_length(slice->to) + vec2_length(next);
    }
    return length;
}

static int next_in_triangle(int index)
{
    return index % 3 == 2 ? index - 2 : index + 1;
}

static int count_sides(const FanMesh *mesh, Vec2 from, Vec2 to)
{
    int count = 0;
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Vec2 start = position(mesh, i);
        const Vec2 end = position(mesh, next_in_triangle(i));
        count += start.x == from.x && start.y == from.y && end.x == to.x && end.y == to.y;
    }
    return count;
}

/// A crack or a T-junction leaves sides without a twin inside the fan, which adds to their length.
static void check_shared_sides(const Fan *fan, const FanMesh *mesh)
{
    double unshared = 0;
    for (int i = 0; i < mesh->vertices.count; i++) {
        const Vec2 start = position(mesh, i);
        const Vec2 end = position(mesh, next_in_triangle(i));
        // Where a beam ends on its own mirror, a triangle has no area and brings its own twin.
        const int copies = count_sides(mesh, start, end);
        unshared +=
            distance(start, end) * int_max(copies - count_sides(mesh, end, start), 0) / copies;
    }
    assert_near(unshared, outline_length(fan), 0.01);
}

TEST(only_the_outline_has_unshared_sides)
{
    check_random_fans(check_shared_sides);
}

/// Where a vertex would be if the mirrors were windows. The texture must depend on that alone.
static Vec2 unfolded(const Fan *fan, const FanMesh *mesh, int index)
{
    const Beam *beam = fan->beams.items;
    return beam_unfold(beam,
                       vec2_add(vec2_sub(fan->query.origin, beam->origin), position(mesh, index)));
}

static void check_vertex(const FanQuery *query, FanVertex vertex, Vec2 point)
{
    const double radius = vec2_length(point);
    const double angle = trig_turn(query->aim, trig_angle(point));
    const double half = query->spread / 2;
    if (vertex.part == FAN_PART_ARCH) {
        assert_true(fabs(angle) <= half - 30 + 1e-3);
        assert_near(vertex.u, radius * trig_direction(angle / 2).y, 1e-4);
        assert_near(vertex.v, -radius * trig_direction(angle / 2).x, 1e-4);
    } else {
        const double outward = vertex.part == FAN_PART_LEFT_L ? -angle : angle;
        const double from_side = trig_turn(outward, half);
        assert_true(from_side >= -1e-3 && from_side <= real_min(half, 30) + 1e-3);
        assert_near(vertex.u, radius * trig_direction(from_side).y, 1e-4);
        assert_near(vertex.v, radius, 1e-4);
    }
}

static void check_sampling(const Fan *fan, const FanMesh *mesh)
{
    for (int i = 0; i < mesh->vertices.count; i++) {
        const FanVertex vertex = mesh->vertices.items[i];
        assert_int_equal(vertex.part, mesh->vertices.items[next_in_triangle(i)].part);
        if (fan->beams.items->bounces == 0 && vertex.x == 0 && vertex.y == 0) {
            assert_true(vertex.u == 0 && vertex.v == 0);
            continue;
        }
        const Vec2 a = unfolded(fan, mesh, i);
        const Vec2 b = unfolded(fan, mesh, next_in_triangle(i));
        check_vertex(&fan->query, vertex, a);
        assert_true(vec2_dot(a, b) >= trig_direction(7.501).x * vec2_length(a) * vec2_length(b));
    }
}

TEST(the_ends_sample_the_ls_and_the_middle_samples_the_arch)
{
    check_random_fans(check_sampling);
}

TEST(a_hair_thin_slice_keeps_its_triangle)
{
    Slice slices[] = {
        {.from = {2, -0.1}, .to = {2, 0}, .end = SLICE_EDGE},
        {.from = {30, 0}, .to = {30, 1e-4}, .end = SLICE_EDGE},
        {.from = {3, 1e-5}, .to = {3, 0.1}, .end = SLICE_EDGE},
    };
    Beam beam = {.axis = {1, 0}, .slice_count = COUNT_OF(slices)};
    const Fan fan = {.query = {.spread = 90, .range = INFINITY},
                     .beams = {.items = &beam, .count = 1},
                     .slices = {.items = slices, .count = COUNT_OF(slices)}};
    FanMesh mesh = {0};
    fan_mesh_build(&mesh, &fan);
    check_area(&fan, &mesh);
    check_shared_sides(&fan, &mesh);
    fan_mesh_destroy(&mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clockwise_triangles_cover_the_area_of_the_slices),
        cmocka_unit_test(only_the_outline_has_unshared_sides),
        cmocka_unit_test(the_ends_sample_the_ls_and_the_middle_samples_the_arch),
        cmocka_unit_test(a_hair_thin_slice_keeps_its_triangle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
