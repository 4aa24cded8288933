#include "render/entities/mount.h"

#include "render/gl/draw.h"

#define LINK_LENGTH 0.3
#define LONGEST_BRACKET 2.0

/// It is dimmer than a bracket, and must not be taken for something to climb.
static void draw_chain(Canvas *canvas, Vec2 top, Vec2 bottom, Colour shade, Colour light)
{
    const Colour metal = colour_mix(shade, light, 0.4);
    const Box seen = box_grown(view_box(&canvas->view), LINK_LENGTH);
    const int links = real_ceil((bottom.y - top.y) / LINK_LENGTH);
    draw_line(canvas, (Segment){top, bottom}, 0.035, metal);
    for (int i = 0; i < links; i++) {
        const Box link = box_around(vec2_lerp(top, bottom, (i + 0.5) / links), vec2(0.06, 0.105));
        if (box_overlaps(link, seen)) {
            draw_rounded_box(canvas, link, 0.06, metal);
            draw_rounded_box(canvas, box_grown(link, -0.035), 0.025, shade);
        }
    }
}

void mount_draw(Canvas *canvas, Anchor anchor, Vec2 centre, Colour shade, Colour light)
{
    if (anchor.distance > LONGEST_BRACKET && anchor.point.y < centre.y) {
        draw_chain(canvas, anchor.point, centre, shade, light);
    } else {
        // Two braces sweep in from the ends of the plate to a post.
        const Vec2 neck = vec2_lerp(anchor.point, centre, 0.7);
        for (int side = -1; side <= 1; side += 2) {
            const Limb brace = {anchor_point(anchor, 0.3 * side, 0),
                                vec2_lerp(anchor.point, centre, 0.2),
                                neck,
                                {0.08, 0.06, 0.05}};
            draw_limb(canvas, brace, shade, light);
        }
        const Limb post = {
            anchor.point, vec2_lerp(anchor.point, centre, 0.5), centre, {0.13, 0.13, 0.13}};
        draw_limb(canvas, post, shade, light);
    }
    const Limb plate = {anchor_point(anchor, -0.38, 0),
                        anchor.point,
                        anchor_point(anchor, 0.38, 0),
                        {0.14, 0.14, 0.14}};
    draw_limb(canvas, plate, shade, light);
}
