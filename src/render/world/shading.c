#include "render/world/shading.h"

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

void shading_fit(Shading *shading, const Gl *gl, const View *view)
{
    const int columns = real_ceil(view->size.width / view->scale) + 2 * SHADING_MARGIN + 2;
    const int rows = real_ceil(view->size.height / view->scale) + 2 * SHADING_MARGIN + 2;
    if (columns != shading->columns || rows != shading->rows) {
        shading_destroy(shading, gl);
        const size_t count = (size_t)columns * (size_t)rows;
        *shading = (Shading){memory_alloc(count, sizeof *shading->corners),
                             memory_alloc(count, sizeof *shading->texels),
                             texture_create(gl, (Size){columns, rows}, NULL), .columns = columns,
                             .rows = rows};
    }
}

void shading_destroy(Shading *shading, const Gl *gl)
{
    free(shading->corners);
    free(shading->texels);
    texture_destroy(gl, &shading->map);
    *shading = (Shading){0};
}

void shading_begin(Shading *shading, const Scene *scene, const Sky *sky)
{
    const Cell corner = cell_at(scene->view.corner);
    const Cell first = shading->first =
        (Cell){corner.x - SHADING_MARGIN, corner.y - SHADING_MARGIN};
    const Colour dawn = colour_glow(colour_hex(PALETTE_DAWN), DAYLIGHT);
    for (int y = first.y; y < first.y + shading->rows; y++) {
        for (int x = first.x; x < first.x + shading->columns; x++) {
            *shading_at(shading, (Cell){x, y}) = colour_faded(dawn, sky_share(sky, (Cell){x, y}));
        }
    }
}

static CellRange corners_in(const Shading *shading, Box box)
{
    const Cell first = shading->first;
    return (CellRange){
        {int_max(first.x, real_ceil(box.min.x)), int_max(first.y, real_ceil(box.min.y))},
        {int_min(first.x + shading->columns - 1, real_floor(box.max.x)),
         int_min(first.y + shading->rows - 1, real_floor(box.max.y))}};
}

/// Spreads the light that falls on `length` tiles of an edge, at `offset` from the beam's origin.
static void soak(Shading *shading, const Light *light, const Beam *beam, Vec2 offset, Vec2 normal,
                 double length)
{
    const Vec2 point = vec2_add(beam->origin, offset);
    const double distance = real_max(vec2_length(offset), 0.01);
    const double left = real_max(0, 1 - distance / light->range);
    const double squareness =
        real_clamp(-vec2_dot(offset, normal) / distance / GRAZING_SHARE, 0, 1);
    const double strength = SOAK_GAIN * length * left * left * sqrt(squareness);
    const CellRange near = corners_in(shading, box_around(point, vec2(SOAK_DEPTH, SOAK_DEPTH)));
    for (int y = near.min.y; y <= near.max.y; y++) {
        for (int x = near.min.x; x <= near.max.x; x++) {
            const Vec2 gap = vec2_sub(vec2(x, y), point);
            const double share = real_max(0, 1 - vec2_dot(gap, gap) / (SOAK_DEPTH * SOAK_DEPTH));
            Colour *sum = shading_at(shading, (Cell){x, y});
            *sum = colour_plus(*sum, colour_faded(light->colour, strength * share * share * share));
        }
    }
}

void shading_soak(Shading *shading, const Terrain *terrain, const Light *light, const Fan *fan)
{
    for (int b = 0; b < int_min(fan->beams.count, LIGHT_MAX_BEAMS); b++) {
        const Beam *beam = &fan->beams.items[b];
        for (int s = 0; s < beam->slice_count; s++) {
            const Slice *slice = &beam_slices(fan, beam)[s];
            const double length = vec2_length(vec2_sub(slice->to, slice->from));
            const int pieces = slice->end == SLICE_EDGE ? real_ceil(length / SOAK_STEP) : 0;
            for (int i = 0; i < pieces; i++) {
                const Vec2 offset = vec2_lerp(slice->from, slice->to, (i + 0.5) / pieces);
                const Vec2 normal = SIDES[slice->edge.side].normal;
                const Vec2 inside =
                    vec2_sub(vec2_add(beam->origin, offset), vec2_scale(normal, 0.01));
                const bool is_bedrock = tile_is_bedrock(terrain_tile(terrain, cell_at(inside)));
                soak(shading, light, beam, offset, normal,
                     (is_bedrock ? 1 : BOULDER_SHARE) * length / pieces);
            }
        }
    }
}

/// Strong light levels off as a whole, so that it keeps its hue. The grey in it counts for less,
/// or blue rock would stay blue under a warm lamp.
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

void shading_end(Shading *shading, const Gl *gl)
{
    for (int i = 0; i < shading->columns * shading->rows; i++) {
        write_texel(shading->texels[i], shading->corners[i]);
    }
    gl->BindTexture(GL_TEXTURE_2D, shading->map.id);
    gl->TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, shading->columns, shading->rows, GL_RGBA,
                      GL_UNSIGNED_BYTE, shading->texels);
}

bool shading_is_lit(const Shading *shading, Cell corner)
{
    const ptrdiff_t middle = shading_at(shading, corner) - shading->corners;
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        const uint8_t *texel = shading->texels[middle + (i / 3 - 1) * shading->columns + i % 3 - 1];
        sum += texel[0] + texel[1] + texel[2];
    }
    return sum > 0;
}

static Vec2 map_uv(const Shading *shading, Vec2 point)
{
    return vec2((point.x - shading->first.x + 0.5) / shading->columns,
                (point.y - shading->first.y + 0.5) / shading->rows);
}

void shading_draw(const Shading *shading, Canvas *canvas, Box box)
{
    canvas_use(canvas, BRUSH_BRIGHTEN, shading->map.id);
    canvas_box(canvas, box, (Box){map_uv(shading, box.min), map_uv(shading, box.max)}, (Colour){0});
}
