#include "game/entities/hint.h"

#include "render/entities/figures.h"
#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/ui/hint_panel.h"

#define WRAP_TILES 11.0

static Box hint_bounds(Figure hint)
{
    return box_grown(cell_box(hint.spec->cell), hint.spec->settings[HINT_RADIUS]);
}

static void draw_hint(Figure hint, const Kit *kit)
{
    const Vec2 centre = cell_centre(hint.spec->cell);
    const ptrdiff_t index = hint.spec - hint.scene->game->level->entities.items;
    const double opacity = kit->hint_fades->opacities[index];
    if (opacity <= 0 || hint.spec->text == NULL) {
        return;
    }
    const View world = kit->canvas->view;
    const HintPanel panel = {
        .text = hint.spec->text,
        .keys = kit->keys,
        .centre = view_to_pixels(&world, centre),
        .width = WRAP_TILES * world.scale,
        .opacity = opacity,
    };
    kit->canvas->view = view_of_screen(world.size);
    hint_panel_draw(kit->lettering, kit->canvas, &panel);
    kit->canvas->view = world;
}

/// In play it has no body, so the editor gives it a speech bubble.
static void draw_bubble(Figure hint, const Kit *kit)
{
    const Vec2 centre = vec2_add(cell_centre(hint.spec->cell), vec2(0, -0.05));
    const Colour colour = colour_hex(PALETTE_TEXT);
    draw_rounded_box(kit->canvas, box_around(centre, vec2(0.4, 0.26)), 0.16, colour);
    draw_polygon(kit->canvas, (Polygon){vec2_add(centre, vec2(-0.12, 0.26)), 0.17, 3, 90}, colour);
    for (int i = -1; i <= 1; i++) {
        draw_disc(kit->canvas, vec2(centre.x + 0.2 * i, centre.y), 0.06, colour_hex(PALETTE_PANEL));
    }
}

static void draw_reach(Figure hint, const Kit *kit)
{
    draw_ring(kit->canvas, cell_centre(hint.spec->cell), hint.spec->settings[HINT_RADIUS], 0.03,
              colour_faded(colour_hex(PALETTE_TEXT), 0.2));
}

const FigureStyle FIGURE_HINT = {
    .type = &ENTITY_HINT,
    .bounds = hint_bounds,
    .draw = {[PASS_TEXT] = draw_hint, [PASS_DRAFT] = draw_reach, [PASS_TOKEN] = draw_bubble},
};
