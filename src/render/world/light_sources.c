#include "render/world/light_sources.h"

#include "render/entities/figures.h"
#include "render/palette.h"
#include "render/world/props.h"

#define LANTERN_RANGE 14.0
#define LANTERN_STRENGTH 0.66

static Light lantern_light(const Scene *scene)
{
    const Pose pose = scene->pose;
    const double flicker = 1 + 0.02 * sin(scene->ticks * 0.13) + 0.012 * sin(scene->ticks * 0.31);
    const double strength = LANTERN_STRENGTH * flicker * pose.light;
    const FanQuery skill =
        lantern_query(&scene->game->tuning, pose.position, pose.aim, pose.spread);
    return (Light){skill.origin, LANTERN_RANGE, colour_glow(colour_hex(PALETTE_LANTERN), strength)};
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
    lights_clip(lights, scene->game);
}
