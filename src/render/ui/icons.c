#include "render/ui/icons.h"

#include "render/gl/draw.h"
#include "render/palette.h"

enum {
    FLAME_DISCS = 14,
};

static void draw_drop(Canvas *canvas, Vec2 base, double radius, Colour colour)
{
    for (int i = 0; i < FLAME_DISCS; i++) {
        const double up = (double)i / FLAME_DISCS;
        const Vec2 offset = vec2(0.35 * up * up, -2.2 * up);
        draw_disc(canvas, vec2_add(base, vec2_scale(offset, radius)), radius * (1 - up), colour);
    }
}

void icon_draw_ember(Canvas *canvas, Vec2 centre, double size, bool lit, double opacity)
{
    const Vec2 base = vec2(centre.x, centre.y + 0.17 * size);
    if (lit) {
        draw_glow(canvas, base, 1.3 * size, colour_glow(colour_hex(PALETTE_EMBER), 0.6 * opacity));
    }
    draw_drop(canvas, base, 0.33 * size,
              colour_faded(colour_hex(lit ? PALETTE_EMBER : PALETTE_METAL_LIGHT), opacity));
    draw_drop(canvas, vec2(base.x, base.y + (lit ? 0.06 * size : 0)), (lit ? 0.19 : 0.24) * size,
              colour_faded(colour_hex(lit ? PALETTE_FAN : PALETTE_PANEL), opacity));
}

void icon_draw_assist(Canvas *canvas, Vec2 centre, double size, double opacity)
{
    draw_polygon(canvas, (Polygon){centre, size / 2, 4, 0},
                 colour_faded(colour_hex(PALETTE_CRYSTAL), opacity));
    draw_polygon(canvas, (Polygon){centre, size / 4, 4, 0},
                 colour_faded(colour_hex(PALETTE_PANEL), opacity));
}
