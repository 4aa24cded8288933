#include "render/world/dust.h"

#include "fan/hit.h"
#include "render/gl/draw.h"

#define SPACING 1.05
#define WANDER 0.6
#define GAIN 1.5
#define FAINTEST 0.3F

static const Vec2 DRIFT = {0.0022, -0.0014}; // Tiles a tick.

/// A hash is cut into five fields of 12 bits. Returns one of them as a number from 0 to 1.
static double hash_field(Hash hash, int index)
{
    return (double)(hash >> (12 * index) & 4095) / 4096;
}

/// Two parabolas that swing between -1 and 1 much as a sine does, once for each whole `phase`.
static double cheap_sine(double phase)
{
    const double x = 2 * (phase - real_floor(phase)) - 1;
    return 4 * x * (1 - fabs(x));
}

/// The air holds one mote for each `cell` of an endless grid, which drifts as a whole.
static Mote mote_of(Cell cell, double ticks)
{
    const Hash hash = HASH_INTS(0, cell.x, cell.y);
    const double phase = (ticks + 5000) * real_lerp(0.0006, 0.002, hash_field(hash, 0));
    const Vec2 place = {SPACING * (cell.x + hash_field(hash, 1)) + WANDER * cheap_sine(phase),
                        SPACING * (cell.y + hash_field(hash, 2)) +
                            WANDER * cheap_sine(0.7 * phase)};
    const double size = hash_field(hash, 3);
    return (Mote){vec2_add(place, vec2_scale(DRIFT, ticks)), real_lerp(0.014, 0.04, size * size),
                  .twinkle = 0.65 + 0.35 * cheap_sine(3 * phase)};
}

void dust_scatter(AirDust *dust, const Scene *scene)
{
    const Box seen =
        box_moved(box_grown(view_box(&scene->view), WANDER), vec2_scale(DRIFT, -scene->ticks));
    const Cell first = cell_at(vec2_scale(seen.min, 1 / SPACING));
    const Cell last = cell_at(vec2_scale(seen.max, 1 / SPACING));
    dust->count = 0;
    if ((last.x - first.x + 1.0) * (last.y - first.y + 1.0) > AIR_DUST_MAX_MOTES) {
        return;
    }
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            const Mote mote = mote_of((Cell){x, y}, scene->ticks);
            if (terrain_tile(&scene->game->terrain, cell_at(mote.position)) != TILE_ROCK) {
                dust->motes[dust->count++] = mote;
            }
        }
    }
}

void dust_light(AirDust *dust, const Light *light, const Fan *fan)
{
    const double reach = fan->query.range;
    for (int i = 0; i < dust->count; i++) {
        Mote *mote = &dust->motes[i];
        const Vec2 offset = vec2_sub(mote->position, light->position);
        if (vec2_dot(offset, offset) > reach * reach) {
            continue;
        }
        for (int b = 0; b < int_min(fan->beams.count, LIGHT_MAX_BEAMS); b++) {
            const Beam *beam = &fan->beams.items[b];
            if (beam_touches_circle(fan, beam, mote->position, 0)) {
                const double path = vec2_distance(mote->position, beam->origin);
                const double left = 1 - path / light->range;
                mote->light =
                    colour_plus(mote->light, colour_faded(light->colour, GAIN * left * left));
            }
        }
    }
}

void dust_draw(const AirDust *dust, Canvas *canvas)
{
    for (int i = 0; i < dust->count; i++) {
        const Mote *mote = &dust->motes[i];
        const Colour light = mote->light;
        if (light.r + light.g + light.b > FAINTEST) {
            draw_disc(canvas, mote->position, mote->radius, colour_faded(light, mote->twinkle));
        }
    }
}
