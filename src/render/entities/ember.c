#include "render/entities/drawable.h"
#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    FLAME_DISCS = 12,
    SPARK_COUNT = 4,
    SPARK_TICKS = 80,
};

static Vec2 centre_of(Drawable ember)
{
    const double bob = 0.07 * sin(ember.scene->ticks * 0.06 + ember.spec->cell.x);
    return vec2_add(drawable_centre(ember), vec2(0, 0.1 + bob));
}

static Light ember_light(Drawable ember)
{
    const double flicker = 1 + 0.07 * sin(ember.scene->ticks * 0.27);
    return (Light){centre_of(ember), ember.entity->ember.is_taken ? 0 : 5,
                   colour_glow(colour_hex(PALETTE_EMBER), 0.5 * flicker)};
}

/// A drop that tapers upward, and sways more toward its tip.
static void draw_flame(Canvas *canvas, Vec2 base, double radius, double ticks, Colour colour)
{
    for (int i = 0; i < FLAME_DISCS; i++) {
        const double up = (double)i / FLAME_DISCS;
        const Vec2 offset = vec2(0.4 * up * sin(ticks * 0.14 - 3 * up), -2.3 * up);
        draw_disc(canvas, vec2_add(base, vec2_scale(offset, radius)), radius * (1 - up), colour);
    }
}

static void draw_ember(Drawable ember, const DrawContext *context)
{
    if (ember.entity->ember.is_taken) {
        return;
    }
    Canvas *canvas = context->canvas;
    const Vec2 centre = centre_of(ember);
    const double ticks = ember.scene->ticks;
    draw_glow(canvas, centre, 1.4, colour_glow(colour_hex(PALETTE_EMBER), 0.6));
    draw_flame(canvas, centre, 0.27, ticks, colour_hex(PALETTE_EMBER));
    draw_flame(canvas, vec2(centre.x, centre.y + 0.04), 0.18, ticks, colour_hex(PALETTE_FAN));
    draw_disc(canvas, vec2(centre.x, centre.y + 0.07), 0.1, colour_hex(PALETTE_FLASH));
    for (int i = 0; i < SPARK_COUNT; i++) {
        const double age = fmod(1 + ticks / SPARK_TICKS + (double)i / SPARK_COUNT, 1);
        const Vec2 offset = vec2(0.35 * sin(2.4 * i + 3 * age), -0.2 - age);
        draw_disc(canvas, vec2_add(centre, offset), 0.04,
                  colour_glow(colour_hex(PALETTE_FAN), 4 * age * (1 - age)));
    }
}

const DrawableType DRAWABLE_EMBER = {
    .entity_type = &ENTITY_EMBER,
    .light = ember_light,
    .draw[PASS_BODY] = draw_ember,
};
