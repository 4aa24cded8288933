#include "render/entities/mount.h"

#include "render/gl/draw.h"
#include "render/world/supports.h"

#define OWN_LENGTH 0.6 // Of a stalk or bracket on the end of a support.

Anchor mount_reach(Figure figure, const Kit *kit, Anchor anchor, Vec2 centre)
{
    if (anchor_is_found(anchor)) {
        return anchor;
    }
    const Box held = box_around(centre, vec2(0, OWN_LENGTH));
    const Side side = supports_draw_hold(kit->canvas, kit->props, figure.scene, held);
    const Vec2 normal = vec2(0, side == SIDE_DOWN ? -1 : 1);
    return (Anchor){vec2_sub(centre, vec2_scale(normal, OWN_LENGTH)), normal, OWN_LENGTH,
                    anchor.is_first};
}

void mount_draw(Canvas *canvas, Anchor anchor, Vec2 centre, Colour shade, Colour light)
{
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
    const Limb plate = {anchor_point(anchor, -0.38, 0),
                        anchor.point,
                        anchor_point(anchor, 0.38, 0),
                        {0.14, 0.14, 0.14}};
    draw_limb(canvas, plate, shade, light);
}

Box mount_bounds(Box box)
{
    return box_union(box, supports_bounds(box_around(box_centre(box), vec2(1, 1))));
}
