#include "game/entities/hint.h"

#include "render/figures.h"
#include "render/notice.h"

/// It comes up to full strength over this many tiles inside its radius.
#define FADE_TILES 1.5
#define WRAP_TILES 11.0

static Box hint_bounds(Figure hint)
{
    return box_grown(cell_box(hint.spec->cell), hint.spec->settings[HINT_RADIUS]);
}

static void draw_hint(Figure hint, const Kit *kit)
{
    const Vec2 centre = cell_centre(hint.spec->cell);
    const double radius = hint.spec->settings[HINT_RADIUS];
    const double depth = radius - vec2_length(vec2_sub(hint.scene->pose.position, centre));
    if (depth <= 0 || hint.spec->text == NULL) {
        return;
    }
    const View world = kit->canvas->view;
    const Notice notice = {
        .text = hint.spec->text,
        .keys = kit->keys,
        .centre = view_to_pixels(&world, centre),
        .width = WRAP_TILES * world.scale,
        .opacity = real_min(1, depth / real_min(FADE_TILES, radius / 3)),
    };
    kit->canvas->view = view_of_screen(world.size);
    notice_draw(kit->lettering, kit->canvas, &notice);
    kit->canvas->view = world;
}

const FigureStyle FIGURE_HINT = {
    .type = &ENTITY_HINT,
    .bounds = hint_bounds,
    .draw[PASS_TEXT] = draw_hint,
};
