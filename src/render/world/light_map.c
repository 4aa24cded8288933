#include "render/world/light_map.h"

#include <stdlib.h>

#include "render/palette.h"

#define SOAK_DEPTH 2.6
#define SOAK_GAIN 0.85
#define SOAK_STEP 0.7
#define GRAZING_SHARE 0.3 // Light that meets an edge more squarely than this counts in full.
#define BOULDER_SHARE 0.3 // They are pale to begin with, and would glow like embers.
#define DAYLIGHT 0.4
#define MAP_GAIN 4.5F
#define MAP_FLOOR 0.03F // Less light than this would not show, and is not worth its pixels.

void light_map_fit(LightMap *light_map, const Gl *gl, const View *view)
{
    const int columns = real_ceil(view->size.width / view->scale) + 2 * LIGHT_MAP_MARGIN + 2;
    const int rows = real_ceil(view->size.height / view->scale) + 2 * LIGHT_MAP_MARGIN + 2;
    if (columns != light_map->columns || rows != light_map->rows) {
        light_map_destroy(light_map, gl);
        const size_t count = (size_t)columns * (size_t)rows;
        *light_map = (LightMap){memory_alloc(count, sizeof *light_map->corners),
                                memory_alloc(count, sizeof *light_map->texels),
                                texture_create(gl, (Size){columns, rows}, NULL), .columns = columns,
                                .rows = rows};
    }
}

void light_map_destroy(LightMap *light_map, const Gl *gl)
{
    free(light_map->corners);
    free(light_map->texels);
    texture_destroy(gl, &light_map->texture);
    *light_map = (LightMap){0};
}

void light_map_begin(LightMap *light_map, const Scene *scene, const Sky *sky)
{
    const Cell corner = cell_at(scene->view.corner);
    const Cell first = light_map->first =
        (Cell){corner.x - LIGHT_MAP_MARGIN, corner.y - LIGHT_MAP_MARGIN};
    const Colour dawn = colour_glow(colour_hex(PALETTE_DAWN), DAYLIGHT);
    for (int y = first.y; y < first.y + light_map->rows; y++) {
        for (int x = first.x; x < first.x + light_map->columns; x++) {
            *light_map_at(light_map, (Cell){x, y}) =
                colour_faded(dawn, sky_share(sky, (Cell){x, y}));
        }
    }
}

static CellRange corners_in(const LightMap *light_map, Box box)
{
    const Cell first = light_map->first;
    return (CellRange){
        {int_max(first.x, real_ceil(box.min.x)), int_max(first.y, real_ceil(box.min.y))},
        {int_min(first.x + light_map->columns - 1, real_floor(box.max.x)),
         int_min(first.y + light_map->rows - 1, real_floor(box.max.y))}};
}

/// Spreads the light that falls on `length` tiles of an edge, at `offset` from the beam's origin.
static void splat(LightMap *light_map, const Light *light, const Beam *beam, Vec2 offset,
                  Vec2 normal, double length)
{
    const Vec2 point = vec2_add(beam->origin, offset);
    const double distance = real_max(vec2_length(offset), 0.01);
    const double left = real_max(0, 1 - distance / light->range);
    const double squareness =
        real_clamp(-vec2_dot(offset, normal) / distance / GRAZING_SHARE, 0, 1);
    const double strength = SOAK_GAIN * length * left * left * sqrt(squareness);
    const CellRange near = corners_in(light_map, box_around(point, vec2(SOAK_DEPTH, SOAK_DEPTH)));
    for (int y = near.min.y; y <= near.max.y; y++) {
        for (int x = near.min.x; x <= near.max.x; x++) {
            const Vec2 gap = vec2_sub(vec2(x, y), point);
            const double share = real_max(0, 1 - vec2_dot(gap, gap) / (SOAK_DEPTH * SOAK_DEPTH));
            Colour *sum = light_map_at(light_map, (Cell){x, y});
            *sum = colour_plus(*sum, colour_faded(light->colour, strength * share * share * share));
        }
    }
}

void light_map_add(LightMap *light_map, const Terrain *terrain, const Light *light, const Fan *fan)
{
    for (int b = 0; b < int_min(fan->beams.count, LIGHT_MAX_BEAMS); b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int s = 0; s < beam->slice_count; s++) {
            const Slice *slice = &beam_slices(fan, beam)[s];
            const double length = vec2_distance(slice->to, slice->from);
            const int pieces = slice->end == SLICE_EDGE ? real_ceil(length / SOAK_STEP) : 0;
            for (int i = 0; i < pieces; i++) {
                const Vec2 offset = vec2_lerp(slice->from, slice->to, (i + 0.5) / pieces);
                const Vec2 normal = SIDES[slice->edge.side].normal;
                const Vec2 inside =
                    vec2_sub(vec2_add(beam->origin, offset), vec2_scale(normal, 0.01));
                const bool is_bedrock = tile_is_bedrock(terrain_tile(terrain, cell_at(inside)));
                splat(light_map, light, beam, offset, normal,
                      (is_bedrock ? 1 : BOULDER_SHARE) * length / pieces);
            }
        }
    }
}

/// Tone mapping. All three channels get the same gain, so strong light levels off and keeps its
/// hue. Some of the grey is taken out first, or blue rock would stay blue under a warm lamp.
static void write_texel(uint8_t *texel, Colour light)
{
    const float channels[] = {light.r, light.g, light.b};
    const float grey = 0.55F * fminf(light.r, fminf(light.g, light.b));
    const float peak = fmaxf(light.r, fmaxf(light.g, light.b)) - grey;
    const float gain = MAP_GAIN / sqrtf(1 + MAP_GAIN * MAP_GAIN * peak * peak);
    for (int i = 0; i < COUNT_OF(channels); i++) {
        texel[i] = (uint8_t)(255 * fmaxf(gain * (channels[i] - grey) - MAP_FLOOR, 0));
    }
}

void light_map_end(LightMap *light_map, const Gl *gl)
{
    for (int i = 0; i < light_map->columns * light_map->rows; i++) {
        write_texel(light_map->texels[i], light_map->corners[i]);
    }
    gl->BindTexture(GL_TEXTURE_2D, light_map->texture.id);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, light_map->columns, light_map->rows, GL_RGBA,
                      GL_UNSIGNED_BYTE, light_map->texels);
}

bool light_map_is_lit(const LightMap *light_map, Cell corner)
{
    const ptrdiff_t middle = light_map_at(light_map, corner) - light_map->corners;
    int sum = 0;
    for (ptrdiff_t dy = -1; dy <= 1; dy++) {
        for (ptrdiff_t dx = -1; dx <= 1; dx++) {
            const uint8_t *texel = light_map->texels[middle + dy * light_map->columns + dx];
            sum += texel[0] + texel[1] + texel[2];
        }
    }
    return sum > 0;
}

static Vec2 map_uv(const LightMap *light_map, Vec2 point)
{
    return vec2((point.x - light_map->first.x + 0.5) / light_map->columns,
                (point.y - light_map->first.y + 0.5) / light_map->rows);
}

void light_map_draw(const LightMap *light_map, Canvas *canvas, Box box)
{
    canvas_use(canvas, BRUSH_BRIGHTEN, light_map->texture.id);
    canvas_box(canvas, box, (Box){map_uv(light_map, box.min), map_uv(light_map, box.max)},
               (Colour){0});
}
