#include "render/world/air_dust.h"

#include "base/random.h"
#include "fan/hit.h"
#include "render/gl/draw.h"

#define SPACING 1.5
#define WANDER 0.6
#define GAIN 2.2

static const Vec2 DRIFT = {0.0022, -0.0014}; // Tiles a tick.

static Colour light_at(const Lights *lights, Vec2 point)
{
    Colour sum = {0};
    for (int i = 0; i < lights->count; i++) {
        const Light *light = &lights->items[i];
        const double left = 1 - vec2_length(vec2_sub(point, light->position)) / light->range;
        if (left > 0 && fan_contains(&lights->fans[i], point)) {
            sum = colour_plus(sum, colour_faded(light->colour, GAIN * left * left));
        }
    }
    return sum;
}

/// The air holds one mote for each `cell` of an endless grid, which drifts as a whole.
static void draw_mote(Canvas *canvas, const Scene *scene, const Lights *lights, Cell cell)
{
    Random random = {.seed = hash_int(hash_int(0, cell.x), cell.y)};
    const double turn = (scene->ticks + 1000) * random_between(&random, 0.004, 0.014);
    const double x = SPACING * (cell.x + random_between(&random, 0, 1)) + WANDER * sin(turn);
    const double y = SPACING * (cell.y + random_between(&random, 0, 1)) + WANDER * cos(0.7 * turn);
    const Vec2 point = vec2_add(vec2(x, y), vec2_scale(DRIFT, scene->ticks));
    const Colour light = light_at(lights, point);
    if (light.r + light.g + light.b > 0.05F) {
        draw_disc(canvas, point, random_between(&random, 0.014, 0.038),
                  colour_faded(light, 0.6 + 0.4 * sin(3 * turn)));
    }
}

void air_dust_draw(Canvas *canvas, const Scene *scene, const Lights *lights)
{
    const Box seen =
        box_moved(box_grown(view_box(&scene->view), WANDER), vec2_scale(DRIFT, -scene->ticks));
    for (int y = real_floor(seen.min.y / SPACING); y * SPACING < seen.max.y; y++) {
        for (int x = real_floor(seen.min.x / SPACING); x * SPACING < seen.max.x; x++) {
            draw_mote(canvas, scene, lights, (Cell){x, y});
        }
    }
}
