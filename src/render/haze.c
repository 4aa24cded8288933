#include "render/haze.h"

#include "base/random.h"
#include "base/scalar.h"
#include "render/camera.h"
#include "render/draw.h"
#include "render/palette.h"

#define PIXELS_IN_TILE 13.0

/// A plane behind the map, with at most one thing in each cell of an endless grid.
typedef struct Layer {
    double parallax; ///< 0 stays with the screen, and 1 moves with the map.
    Vec2 spacing;
    Vec2 reach; ///< How far a thing extends from its place.
    double share_filled;
    double opacity;
    void (*draw)(Canvas *canvas, const struct Layer *layer, Vec2 place, Random *random);
} Layer;

static void draw_mist(Canvas *canvas, const Layer *layer, Vec2 place, Random *random)
{
    const Colour colour = colour_glow(colour_hex(PALETTE_MIST), layer->opacity);
    draw_glow(canvas, place, layer->reach.x * random_between(random, 0.7, 1), colour);
}

/// One slice across a spire: clear, solid, solid, clear, which blurs its sides.
static void spire_section(Corner section[4], Vec2 centre, double half_width, Colour colour)
{
    const double blur = 2 / PIXELS_IN_TILE;
    const double offsets[] = {-half_width - blur, -half_width, half_width, half_width + blur};
    for (int i = 0; i < 4; i++) {
        section[i] = (Corner){.position = vec2(centre.x + offsets[i], centre.y),
                              .colour = colour_faded(colour, i == 1 || i == 2)};
    }
}

/// A stalactite or stalagmite whose root is lost in the mist.
static void draw_spire(Canvas *canvas, const Layer *layer, Vec2 place, Random *random)
{
    static const struct {
        double along, width, opacity;
    } profile[] = {{-1, 1, 0},     {-0.45, 0.62, 0.55}, {0, 0.44, 0.9},
                   {0.4, 0.22, 1}, {0.75, 0.12, 1},     {1, 0, 0.8}};
    const double size = random_between(random, 0.5, 1);
    const double length = layer->reach.y * size * (random_below(random, 2) ? 1 : -1);
    Corner last[4];
    Corner next[4];
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int i = 0; i < COUNT_OF(profile); i++) {
        const double half_width = layer->reach.x * size * profile[i].width;
        const Vec2 centre = vec2(place.x + half_width * random_between(random, -0.2, 0.2),
                                 place.y + length * profile[i].along);
        spire_section(next, centre, half_width,
                      colour_faded(colour_hex(PALETTE_SPIRE), layer->opacity * profile[i].opacity));
        for (int strip = 0; i > 0 && strip < 3; strip++) {
            canvas_quad(canvas, last[strip], last[strip + 1], next[strip + 1], next[strip]);
        }
        memcpy(last, next, sizeof last);
    }
}

static const Layer MIST = {0.15, {15, 12}, {10, 10}, 0.75, 0.15, draw_mist};
static const Layer FAR_SPIRES = {0.3, {3.2, 10}, {1.1, 5}, 0.7, 0.2, draw_spire};
static const Layer NEAR_SPIRES = {0.55, {6, 13}, {1.7, 6}, 0.65, 0.3, draw_spire};

static void draw_layer(Canvas *canvas, const View *view, const Layer *layer)
{
    const Vec2 shift = vec2_scale(view->corner, 1 - layer->parallax);
    const Box seen = box_moved(view_box(view), vec2_scale(shift, -1));
    const Vec2 first = vec2_sub(seen.min, vec2_scale(layer->reach, 1.3));
    const Vec2 last = vec2_add(seen.max, vec2_scale(layer->reach, 1.3));
    const Vec2 spacing = layer->spacing;
    for (int y = real_floor(first.y / spacing.y); y * spacing.y <= last.y; y++) {
        for (int x = real_floor(first.x / spacing.x); x * spacing.x <= last.x; x++) {
            Random random = {.seed = hash_int(hash_int(hash_real(0, layer->parallax), x), y)};
            const double across = random_between(&random, x, x + 1);
            const double down = random_between(&random, y, y + 1);
            if (random_between(&random, 0, 1) < layer->share_filled) {
                const Vec2 place = vec2_add(shift, vec2(across * spacing.x, down * spacing.y));
                layer->draw(canvas, layer, place, &random);
            }
        }
    }
}

static void draw_gradient(Canvas *canvas, Box box)
{
    const Colour high = colour_hex(PALETTE_HAZE_HIGH);
    const Colour low = colour_hex(PALETTE_HAZE_LOW);
    canvas_use(canvas, BRUSH_FLAT, 0);
    canvas_quad(canvas, (Corner){.position = box.min, .colour = high},
                (Corner){.position = vec2(box.max.x, box.min.y), .colour = high},
                (Corner){.position = box.max, .colour = low},
                (Corner){.position = vec2(box.min.x, box.max.y), .colour = low});
}

Size haze_size(Size size)
{
    const double share = real_min(1, PIXELS_IN_TILE / camera_scale(size));
    return (Size){real_ceil(size.width * share), real_ceil(size.height * share)};
}

void haze_draw(Canvas *canvas, const Scene *scene, Lights *lights)
{
    draw_gradient(canvas, view_box(&scene->view));
    draw_layer(canvas, &scene->view, &MIST);
    lights_draw_fans(lights, canvas);
    draw_layer(canvas, &scene->view, &FAR_SPIRES);
    draw_layer(canvas, &scene->view, &NEAR_SPIRES);
}
