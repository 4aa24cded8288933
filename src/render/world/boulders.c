#include "render/world/boulders.h"

#define TREMBLE_WIDTH 0.07

static void draw_block(Canvas *canvas, const Sheet *sheet, Box box, Tile tile)
{
    if (tile == TILE_BRITTLE || tile == TILE_HARD) {
        const Sprite sprite = {tile == TILE_HARD ? 3 : 0, 0, {{-0.5, -0.5}, {0.5, 0.5}}};
        sheet_draw(sheet, canvas, sprite, placement_upright(box_centre(box)),
                   (Colour){1.22F, 1.2F, 1.2F, 1});
    }
}

Box boulders_slab_box(const Scene *scene, const Slab *slab)
{
    const double age = slab->age - scene->lag;
    const double tremble = age < ROCKFALL_TREMBLE_TICKS ? sin(1.7 * age) : 0;
    return box_moved(slab_box(slab), vec2(TREMBLE_WIDTH * tremble, 0));
}

void boulders_draw(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    const CellRange cells = scene_cells(scene, 0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            draw_block(canvas, sheet, cell_box(cell), terrain_tile(&scene->game->terrain, cell));
        }
    }
}

void boulders_draw_loose(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    for (int i = 0; i < scene->game->slabs.count; i++) {
        const Slab *slab = &scene->game->slabs.items[i];
        draw_block(canvas, sheet, boulders_slab_box(scene, slab), slab->tile);
    }
}

void boulders_draw_sample(Canvas *canvas, const Sheet *sheet, Cell cell, Tile tile)
{
    draw_block(canvas, sheet, cell_box(cell), tile);
}
