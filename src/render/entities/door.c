#include "game/entities/door.h"

#include "game/entities/lamp.h"
#include "render/entities/badge.h"
#include "render/entities/eye.h"
#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define BADGE_SPACING 0.74
#define END_MARGIN 0.15

/// A door in its own terms: lengths run from the end that it slides into.
typedef struct Leaf {
    Box frame, box;
    Vec2 along;
    double length, shown_length;
} Leaf;

static Box door_bounds(Figure door)
{
    return door_frame(door.spec);
}

static Leaf leaf_of(Figure door)
{
    const Box frame = door_frame(door.spec);
    const Vec2 size = vec2_sub(frame.max, frame.min);
    const Vec2 along = size.x > size.y ? vec2(1, 0) : vec2(0, 1);
    return (Leaf){frame, figure_box(door), along, vec2_dot(size, along),
                  2 * vec2_dot(box_half_size(figure_box(door)), along)};
}

/// The part of the doorway between two lengths.
static Box band(const Leaf *leaf, double from, double to)
{
    return (Box){vec2_add(leaf->frame.min, vec2_scale(leaf->along, from)),
                 vec2_sub(leaf->frame.max, vec2_scale(leaf->along, leaf->length - to))};
}

/// The lintel and the sill, which stay when it is open.
static void draw_doorway(Figure door, const Kit *kit)
{
    const Leaf leaf = leaf_of(door);
    const Colour colour = badge_colour((int)door.spec->settings[DOOR_GROUP]);
    draw_rounded_box(kit->canvas, box_grown(leaf.frame, -0.04), 0, colour_glow(colour, 0.04));
    draw_rounded_box(kit->canvas, band(&leaf, -0.08, 0.04), 0.04, colour_faded(colour, 0.7));
    draw_rounded_box(kit->canvas, band(&leaf, leaf.length - 0.04, leaf.length + 0.08), 0.04,
                     colour_faded(colour, 0.7));
}

/// One badge for each lamp. They fill from the far end, like a gauge. An Eye's door bears an eye.
static void draw_badges(Figure door, const Kit *kit, const Leaf *leaf)
{
    const Game *game = door.scene->game;
    const double group = door.spec->settings[DOOR_GROUP];
    int count = 0;
    int burning = 0;
    bool is_an_eyes = false;
    for (int i = 0; i < game->entities.count; i++) {
        if (lamp_is_in_group(&game->level->entities.items[i], group)) {
            count++;
            burning += lamp_burns(&game->entities.items[i].lamp);
        }
        is_an_eyes |= eye_opens_group(&game->level->entities.items[i], group);
    }
    const double middle = leaf->shown_length - leaf->length / 2;
    if (is_an_eyes && count == 0 && middle > 0.5) {
        eye_draw_body(kit->canvas, &(EyeLook){box_centre(band(leaf, middle, middle)), 0.42,
                                              .aim = 90, .opening = 1, .opacity = 1});
    }
    const double spacing =
        real_min(BADGE_SPACING, (leaf->length - 2 * END_MARGIN) / int_max(count, 1));
    for (int i = 0; i < count; i++) {
        const double at = middle + ((count - 1) / 2.0 - i) * spacing;
        if (at > spacing / 2) {
            badge_draw(kit, (int)group, box_centre(band(leaf, at, at)), 0.43 * spacing,
                       i < burning);
        }
    }
}

static void draw_door(Figure door, const Kit *kit)
{
    const Leaf leaf = leaf_of(door);
    if (leaf.shown_length < 0.2) {
        return;
    }
    Canvas *canvas = kit->canvas;
    const Colour colour = badge_colour((int)door.spec->settings[DOOR_GROUP]);
    const Colour metal = colour_mix(colour_hex(PALETTE_METAL), colour, 0.22);
    draw_rounded_box(canvas, leaf.box, 0.04, colour_mix(metal, colour, 0.65));
    draw_rounded_box(canvas, box_grown(leaf.box, -0.05), 0.03, metal);
    for (int slat = 1; 0.5 * slat < leaf.shown_length - 0.1; slat++) {
        const double at = leaf.shown_length - 0.5 * slat;
        draw_rounded_box(canvas, box_grown(band(&leaf, at - 0.075, at + 0.075), -0.05), 0,
                         colour_faded(colour_hex(PALETTE_PANEL), 0.6));
    }
    draw_badges(door, kit, &leaf);
}

/// Its frame, which shows even inside rock, and a thread to each lamp or Eye that opens it.
static void draw_wiring(Figure door, const Kit *kit)
{
    const Level *level = door.scene->game->level;
    const double group = door.spec->settings[DOOR_GROUP];
    const Box frame = door_frame(door.spec);
    draw_box_outline(kit->canvas, frame, 0.06, badge_colour((int)group));
    for (int i = 0; i < level->entities.count; i++) {
        const EntitySpec *opener = &level->entities.items[i];
        if (door_is_opened_by(door.spec, opener)) {
            const Segment thread = {box_centre(frame), cell_centre(opener->cell)};
            draw_line(kit->canvas, thread, 0.04, colour_faded(badge_colour((int)group), 0.4));
        }
    }
}

const FigureStyle FIGURE_DOOR = {
    .type = &ENTITY_DOOR,
    .bounds = door_bounds,
    .draw = {[PASS_BACK] = draw_doorway, [PASS_BODY] = draw_door, [PASS_DRAFT] = draw_wiring},
};
