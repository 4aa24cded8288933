// The fan cases.
#include "base/trig.h"
#include "bench/generate.h"
#include "bench/measure.h"
#include "fan/hit.h"

enum {
    CHECKED_FANS = 200,
};

typedef struct Clipping {
    const Terrain *terrain;
    const PeerFan *fans;
    Fan fan;
} Clipping;

typedef struct Casting {
    const RayPeer *method;
    void *peer;
    const PeerFan *fans;
    float lengths[361];
} Casting;

static void clip(Clipping *clipping, int index)
{
    const PeerFan *fan = &clipping->fans[index];
    fan_clip(
        &clipping->fan, &(Occluders){.terrain = clipping->terrain},
        (FanQuery){
            {fan->origin.x, fan->origin.y}, fan->aim, fan->spread, fan->range, PEER_MAX_BOUNCES});
}

static double run_clipping(void *context)
{
    const double start = measure_now();
    for (int i = 0; i < WORKLOAD_FANS; i++) {
        clip(context, i);
    }
    return (measure_now() - start) / WORKLOAD_FANS;
}

static double run_casting(void *context)
{
    Casting *casting = context;
    const double start = measure_now();
    for (int i = 0; i < WORKLOAD_FANS; i++) {
        casting->method->cast(casting->peer, &casting->fans[i], casting->lengths);
    }
    return (measure_now() - start) / WORKLOAD_FANS;
}

static double run_cgal(void *peer)
{
    const double start = measure_now();
    for (int i = 0; i < WORKLOAD_FANS; i++) {
        CGAL_VISIBILITY.query(peer, i);
    }
    return (measure_now() - start) / WORKLOAD_FANS;
}

/// Each ray must end where the exact fan does, but for a few that graze a corner in single
/// precision. Returns the mean share of the area that joining the rays' ends gets wrong.
static double check_rays(Clipping *clipping, Casting *casting, Figures *figures)
{
    int rays = 0;
    int wrong = 0;
    double area_error = 0;
    for (int i = 0; i < CHECKED_FANS; i++) {
        const PeerFan *query = &casting->fans[i];
        const Fan *fan = &clipping->fan;
        clip(clipping, i);
        casting->method->cast(casting->peer, query, casting->lengths);
        double area = 0;
        for (int k = 1; k <= query->spread; k++) {
            // The last ray is the fan's own side, so look just inside it.
            const Vec2 ray = trig_direction(query->aim - query->spread / 2.0 + k - 1e-7);
            const double length = casting->lengths[k];
            rays++;
            wrong += fan_follow_ray(fan, vec2_scale(ray, real_max(length - 0.01, 0))) == NULL ||
                     fan_follow_ray(fan, vec2_scale(ray, length + 0.02)) != NULL;
            area += casting->lengths[k - 1] * casting->lengths[k] * trig_direction(1).y / 2;
        }
        area_error += fabs(area / fan_area(fan) - 1) / CHECKED_FANS;
    }
    measure_expect(figures, wrong <= rays / 200, "rays do not end on the exact fan");
    return area_error;
}

static void check_cgal(Clipping *clipping, void *cgal, Figures *figures)
{
    int wrong = 0;
    for (int i = 0; i < CHECKED_FANS; i++) {
        clip(clipping, i);
        CGAL_VISIBILITY.query(cgal, i);
        wrong += fabs(CGAL_VISIBILITY.area(cgal) / fan_area(&clipping->fan) - 1) > 1e-4;
    }
    measure_expect(figures, wrong == 0, "CGAL finds another area");
}

static void ask(Workload *workload, Case kind)
{
    static const PeerFan SHAPES[FAN_CASE_COUNT] = {
        [CASE_FAN_SMALL] = {.spread = 90, .range = 12},
        [CASE_FAN_LARGE] = {.spread = 360, .range = 32},
        [CASE_FAN_ALL] = {.spread = 360, .range = INFINITY},
        [CASE_MIRRORS_SMALL] = {.spread = 90, .range = 12},
        [CASE_MIRRORS_LARGE] = {.spread = 360, .range = 32},
    };
    for (int i = 0; i < WORKLOAD_FANS; i++) {
        workload->fans[i].spread = SHAPES[kind].spread;
        workload->fans[i].range = SHAPES[kind].range;
    }
}

static void measure_mirrors(const Level *level, Figures *figures)
{
    Level mirrored_level = generate_mirrored(level);
    Workload *mirrored = workload_create(&mirrored_level);
    Clipping exact = {.terrain = &mirrored->terrain, .fans = mirrored->fans};
    Casting grid = {&BOUNCING_GRID_RAYS, BOUNCING_GRID_RAYS.create(&mirrored->map),
                    .fans = mirrored->fans};
    for (Case kind = CASE_MIRRORS_SMALL; kind <= CASE_MIRRORS_LARGE; kind++) {
        ask(mirrored, kind);
        double *us = figures->us[kind];
        const Contender contenders[] = {{run_clipping, &exact, &us[METHOD_FANLIGHT]},
                                        {run_casting, &grid, &us[METHOD_RAY_FAN]}};
        figures->ray_area_error[kind] = check_rays(&exact, &grid, figures);
        measure_in_turn(contenders, COUNT_OF(contenders));
    }
    BOUNCING_GRID_RAYS.destroy(grid.peer);
    fan_destroy(&exact.fan);
    workload_destroy(mirrored);
    level_destroy(&mirrored_level);
}

void measure_fans(Workload *workload, Figures *figures)
{
    const bool is_square = workload->slope_count == 0;
    Level sloped_level = generate_sloped(workload->level);
    Workload *sloped = workload_create(&sloped_level);
    figures->sloped_share = (double)sloped->slope_count / sloped->terrain.solid_edges.border_count;

    const PeerFan *fans = workload->fans;
    Clipping exact = {.terrain = &workload->terrain, .fans = fans};
    Clipping exact_sloped = {.terrain = &sloped->terrain, .fans = fans};
    Casting grid = {&GRID_RAYS, GRID_RAYS.create(&workload->map), .fans = fans};
    Casting box2d = {&BOX2D_RAYS, BOX2D_RAYS.create(&workload->map), .fans = fans};
    void *cgal = CGAL_VISIBILITY.create(&workload->map, fans, WORKLOAD_FANS);

    for (Case kind = 0; kind <= CASE_FAN_ALL; kind++) {
        ask(workload, kind);
        double *us = figures->us[kind];
        Contender contenders[METHOD_COUNT] = {{run_clipping, &exact, &us[METHOD_FANLIGHT]}};
        int count = 1;
        if (is_square) {
            contenders[count++] = (Contender){run_clipping, &exact_sloped, &us[METHOD_SLOPED]};
            contenders[count++] = (Contender){run_casting, &grid, &us[METHOD_RAY_FAN]};
            figures->ray_area_error[kind] = check_rays(&exact, &grid, figures);
        }
        if (kind == CASE_FAN_ALL) {
            contenders[count++] = (Contender){run_cgal, cgal, &us[METHOD_CGAL]};
            check_cgal(&exact, cgal, figures);
        } else {
            contenders[count++] = (Contender){run_casting, &box2d, &us[METHOD_BOX2D]};
            check_rays(&exact, &box2d, figures);
        }
        measure_in_turn(contenders, count);
    }

    if (is_square) {
        measure_mirrors(workload->level, figures);
    }

    CGAL_VISIBILITY.destroy(cgal);
    BOX2D_RAYS.destroy(box2d.peer);
    GRID_RAYS.destroy(grid.peer);
    fan_destroy(&exact.fan);
    fan_destroy(&exact_sloped.fan);
    workload_destroy(sloped);
    level_destroy(&sloped_level);
}
