#include "render/world/light_sources.h"

#include "render/entities/figures.h"
#include "render/palette.h"
#include "render/world/props.h"

#define LANTERN_RANGE 14.0
#define LANTERN_STRENGTH 0.66
#define PATH_STRENGTH 0.26
#define PATH_LIGHT_GAP 10.0 // Any nearer, they would add up to a glare.

static Light lantern_light(const Scene *scene)
{
    const Pose pose = scene->pose;
    const double flicker = 1 + 0.02 * sin(scene->ticks * 0.13) + 0.012 * sin(scene->ticks * 0.31);
    const double strength = LANTERN_STRENGTH * flicker * pose.light;
    const FanQuery skill =
        lantern_query(&scene->game->tuning, pose.position, pose.aim, pose.spread);
    return (Light){skill.origin, LANTERN_RANGE, colour_glow(colour_hex(PALETTE_LANTERN), strength)};
}

/// As in a long exposure, the lantern lights the places that it has been through. This spreads
/// the lights that are left over evenly along the way.
static void add_path_lights(Lights *lights, const Scene *scene)
{
    const RunLog *run_log = scene->run_log;
    const int spare = LIGHTS_MAX - lights->count;
    const Colour colour = colour_glow(colour_hex(PALETTE_LANTERN), PATH_STRENGTH);
    for (int i = 0; i < spare && run_log->point_count > 0; i++) {
        const Vec2 position = run_log->points[i * run_log->point_count / spare].position;
        bool is_apart = true;
        for (int other = 0; other < lights->count; other++) {
            const Light *light = &lights->items[other];
            is_apart &= light->range < LANTERN_RANGE || light->colour.r == 0 ||
                        vec2_length(vec2_sub(light->position, position)) > PATH_LIGHT_GAP;
        }
        if (is_apart) {
            lights_add(lights, scene, (Light){position, LANTERN_RANGE, colour});
        }
    }
}

void light_sources_gather(Lights *lights, const Scene *scene)
{
    lights->count = 0;
    lights_add(lights, scene, lantern_light(scene));
    const CellRange cells = scene_cells(scene, PROPS_MAX_LIGHT_RANGE);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            lights_add(lights, scene, props_light(scene, (Cell){x, y}));
        }
    }
    for (int i = 0; i < scene->game->entities.count; i++) {
        lights_add(lights, scene, figures_light(scene, i));
    }
    if (scene->is_whole && scene->run_log != NULL) {
        add_path_lights(lights, scene);
    }
    lights_clip(lights, scene->game);
}
