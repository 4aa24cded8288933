#include "render/entities/drawable.h"
#include "render/entities/lamp.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/supports.h"

#define BADGE_SPACING 0.74
#define END_MARGIN 0.15
#define JAMB_DEPTH 0.05

static const Sprite PANEL = {2, 2, {{-0.5, -0.5}, {0.5, 0.5}}};
static const Sprite JAMB = {4, 2, {{-0.68, -0.22}, {0.68, 0.12}}};

/// A door in its own coordinates, in which lengths run from the end that it slides into.
typedef struct Leaf {
    Box frame, box;
    Vec2 along;
    double length, shown_length;
} Leaf;

static Box door_bounds(Drawable door)
{
    return supports_bounds(door_frame(door.spec));
}

static Leaf leaf_of(Drawable door)
{
    const Box frame = door_frame(door.spec);
    const Vec2 size = vec2_sub(frame.max, frame.min);
    const Vec2 along = size.x > size.y ? vec2(1, 0) : vec2(0, 1);
    return (Leaf){frame, drawable_box(door), along, vec2_dot(size, along),
                  2 * vec2_dot(box_half_size(drawable_box(door)), along)};
}

/// The part of the doorway between two lengths.
static Box band(const Leaf *leaf, double from, double to)
{
    return (Box){vec2_add(leaf->frame.min, vec2_scale(leaf->along, from)),
                 vec2_sub(leaf->frame.max, vec2_scale(leaf->along, leaf->length - to))};
}

/// From one side of the doorway to the other.
static Vec2 breadth_of(const Leaf *leaf)
{
    return vec2_scale(box_half_size(band(leaf, 0, 0)), 2);
}

static Colour colour_of(Drawable door)
{
    return badge_colour((int)door.spec->settings[DOOR_GROUP]);
}

/// The guides that the leaf runs in, and what holds an end that is not on bedrock.
static void draw_doorway(Drawable door, const DrawContext *context)
{
    const Leaf leaf = leaf_of(door);
    const Segment guide = {leaf.frame.min, vec2_sub(leaf.frame.max, breadth_of(&leaf))};
    const Vec2 inset = vec2_with_length(breadth_of(&leaf), 0.05);
    const Vec2 shifts[] = {inset, vec2_sub(breadth_of(&leaf), inset)};
    // Whole guides would make an open hatch look like a floor, so they are stubs that fade.
    const Colour colour = colour_faded(colour_of(door), 0.3);
    const double stub = real_min(0.5, 1.2 / leaf.length);
    for (int i = 0; i < COUNT_OF(shifts); i++) {
        const Vec2 from = vec2_add(guide.from, shifts[i]);
        const Vec2 to = vec2_add(guide.to, shifts[i]);
        draw_gradient_line(context->canvas, (Segment){from, vec2_lerp(from, to, stub)}, 0.07,
                           colour, (Colour){0});
        draw_gradient_line(context->canvas, (Segment){to, vec2_lerp(to, from, stub)}, 0.07, colour,
                           (Colour){0});
    }
    supports_draw_hold(context->canvas, context->props, door.scene, band(&leaf, 0, 0));
    supports_draw_hold(context->canvas, context->props, door.scene,
                       band(&leaf, leaf.length, leaf.length));
}

/// Draws the lintel or the sill at the length `at`, facing `inward`. It stays when the door is
/// open. One that hangs in the air then dims, or it would pass for a ledge.
static void draw_jamb(Drawable door, const DrawContext *context, const Leaf *leaf, double at,
                      Vec2 inward)
{
    const Vec2 middle = box_centre(band(leaf, at, at));
    const bool is_set = tile_blocks(terrain_tile(&door.scene->game->terrain, cell_at(middle)));
    const double opacity = is_set ? 1 : real_lerp(0.25, 1, leaf->shown_length / leaf->length);
    sheet_draw(context->props, context->canvas, JAMB, (Placement){middle, breadth_of(leaf), inward},
               colour_faded(colour_of(door), opacity));
}

/// Flat and engraved, so that nobody takes it for a sentry.
static void draw_eye_emblem(Canvas *canvas, Vec2 centre)
{
    const Colour ink = colour_hex(PALETTE_DANGER);
    draw_disc(canvas, centre, 0.4, colour_hex(PALETTE_PANEL));
    draw_arc(canvas, (Arc){{centre.x, centre.y + 0.2}, 0.38, 212, 116}, 0.05, ink);
    draw_arc(canvas, (Arc){{centre.x, centre.y - 0.2}, 0.38, 32, 116}, 0.05, ink);
    draw_rounded_box(canvas, box_around(centre, vec2(0.06, 0.13)), 0.06, ink);
}

/// One badge for each lamp. They fill from the far end, like a gauge. An Eye's door bears an eye.
static void draw_badges(Drawable door, const DrawContext *context, const Leaf *leaf)
{
    const Game *game = door.scene->game;
    const double group = door.spec->settings[DOOR_GROUP];
    int count = 0;
    int burning = 0;
    bool is_opened_by_eye = false;
    for (int i = 0; i < game->entities.count; i++) {
        if (lamp_is_in_group(&game->level->entities.items[i], group)) {
            count++;
            burning += lamp_burns(&game->entities.items[i].lamp);
        }
        is_opened_by_eye |= eye_opens_group(&game->level->entities.items[i], group);
    }
    const double middle = leaf->shown_length - leaf->length / 2;
    if (is_opened_by_eye && count == 0 && middle > 0.5) {
        draw_eye_emblem(context->canvas, box_centre(band(leaf, middle, middle)));
    }
    const double spacing =
        real_min(BADGE_SPACING, (leaf->length - 2 * END_MARGIN) / int_max(count, 1));
    for (int i = 0; i < count; i++) {
        const double at = middle + ((count - 1) / 2.0 - i) * spacing;
        if (at > spacing / 2) {
            badge_draw(context, (int)group, box_centre(band(leaf, at, at)), 0.43 * spacing,
                       i < burning);
        }
    }
}

static void draw_door(Drawable door, const DrawContext *context)
{
    const Leaf leaf = leaf_of(door);
    // Panels are laid from the moving end, and the last is cut off where it enters the wall.
    for (int i = 0; i < leaf.shown_length; i++) {
        const double middle = leaf.shown_length - i - 0.5;
        Sprite panel = PANEL;
        panel.part.min.y = real_max(-0.5, -middle);
        const Placement placement = {box_centre(band(&leaf, middle, middle)), breadth_of(&leaf),
                                     leaf.along};
        sheet_draw(context->props, context->canvas, panel, placement, colour_of(door));
    }
    draw_jamb(door, context, &leaf, -JAMB_DEPTH, leaf.along);
    draw_jamb(door, context, &leaf, leaf.length + JAMB_DEPTH, vec2_scale(leaf.along, -1));
    draw_badges(door, context, &leaf);
}

/// Its frame, which shows even inside rock, and a thread to each lamp or Eye that opens it.
static void draw_wiring(Drawable door, const DrawContext *context)
{
    const Level *level = door.scene->game->level;
    const double group = door.spec->settings[DOOR_GROUP];
    const Box frame = door_frame(door.spec);
    draw_box_outline(context->canvas, frame, 0.06, badge_colour((int)group));
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *opener = &level->entities.items[i];
        if (door_is_opened_by(door.spec, opener)) {
            const Segment thread = {box_centre(frame), cell_centre(opener->cell)};
            draw_line(context->canvas, thread, 0.04, colour_faded(badge_colour((int)group), 0.4));
        }
    }
}

const DrawableType DRAWABLE_DOOR = {
    .entity_type = &ENTITY_DOOR,
    .bounds = door_bounds,
    .draw = {[PASS_BACK] = draw_doorway, [PASS_BODY] = draw_door, [PASS_GIZMO] = draw_wiring},
};
