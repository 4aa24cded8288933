#include "render/effects/forecast_marks.h"

#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/spotlights.h"

static bool is_shown(const Scene *scene, Cell cell)
{
    return scene_shows(scene, cell_box(cell));
}

/// Tints a mass of tiles, and draws a line round it that is `filled` from 0 to 1 in each tile.
static void draw_mass(Canvas *canvas, const Scene *scene, const ForecastTiles *tiles, Colour tint,
                      Colour rim, double filled)
{
    for (int i = 0; i < tiles->count; i++) {
        const ForecastTile tile = tiles->items[i];
        if (!is_shown(scene, tile.cell)) {
            continue;
        }
        draw_tile_shape(canvas, tile.cell, tile.tile, tint);
        const TileDef *def = &TILES[tile.tile].def;
        for (int k = 0; k < def->corner_count; k++) {
            const Segment side = tile_def_side(def, k, cell_box(tile.cell).min);
            const Vec2 middle = vec2_lerp(side.from, side.to, 0.5);
            const Cell beyond = cell_at(vec2_add(middle, vec2_scale(segment_normal(side), 0.25)));
            // Beyond a slope lies the rest of its own cell.
            if (cell_equals(beyond, tile.cell) || !forecast_has_cell(tiles, beyond)) {
                draw_line(canvas,
                          (Segment){vec2_lerp(middle, side.from, filled),
                                    vec2_lerp(middle, side.to, filled)},
                          0.07, rim);
            }
        }
    }
}

static void draw_bursts(const Forecast *forecast, FanPainter *painter, Canvas *canvas,
                        const Scene *scene)
{
    const double strength = scene->pose.aiming;
    const Colour colour = colour_hex(PALETTE_POD);
    const PodBursts *bursts = &forecast->future->bursts;
    const int count = int_min(bursts->count, POD_BURSTS_KEPT);
    // Fans add up where they overlap, and many would drown the room.
    const double brightness = 0.55 * strength / sqrt(real_max(count / 3.0, 1));
    for (int i = 0; i < count; i++) {
        spotlight_paint(painter, canvas, &bursts->fans[i],
                        (FanInk){colour, .brightness = brightness, .pattern = FAN_SPORES});
    }
    for (int i = 0; i < forecast->pods.count; i++) {
        if (is_shown(scene, forecast->pods.items[i])) {
            draw_ring(canvas, cell_centre(forecast->pods.items[i]), 0.62, 0.07,
                      colour_faded(colour_hex(PALETTE_FLASH), strength));
        }
    }
}

/// A warning sign, over the player's meter.
static void draw_peril(Canvas *canvas, Vec2 player, double strength)
{
    const Vec2 centre = vec2_add(player, vec2(0, -1.55));
    const Colour ink = colour_faded(colour_hex(PALETTE_PANEL), strength);
    const Colour danger = colour_faded(colour_hex(PALETTE_DANGER), strength);
    draw_ring(canvas, player, 0.75, 0.09, danger);
    draw_polygon(canvas, (Polygon){centre, 0.62, 3, -90}, ink);
    draw_polygon(canvas, (Polygon){centre, 0.52, 3, -90}, danger);
    draw_line(canvas, (Segment){{centre.x, centre.y - 0.22}, {centre.x, centre.y}}, 0.09, ink);
    draw_disc(canvas, vec2(centre.x, centre.y + 0.15), 0.055, ink);
}

void forecast_marks_draw(const Forecast *forecast, Boulders *boulders, FanPainter *painter,
                         Canvas *canvas, const Scene *scene)
{
    const double strength = scene->pose.aiming;
    const Colour pale = colour_hex(PALETTE_FLASH);
    const Colour gold = colour_hex(PALETTE_FAN);
    draw_bursts(forecast, painter, canvas, scene);
    draw_mass(canvas, scene, &forecast->tiles[CHANGE_LANDED], colour_faded(gold, 0.13 * strength),
              colour_faded(gold, 0.85 * strength), 0.5);
    draw_mass(canvas, scene, &forecast->tiles[CHANGE_LOOSENED], colour_glow(gold, 0.12 * strength),
              colour_faded(gold, strength), 1);
    const ForecastTiles *broken = &forecast->tiles[CHANGE_BROKEN];
    for (int i = 0; i < broken->count; i++) {
        // Rock that falls first breaks where there is none yet.
        if (tile_blocks(terrain_tile(&scene->game->terrain, broken->items[i].cell))) {
            boulders_doom(boulders, scene, broken->items[i].cell);
        } else if (is_shown(scene, broken->items[i].cell)) {
            draw_cross(canvas, cell_centre(broken->items[i].cell), vec2(0.2, 0.2), 0.07,
                       colour_faded(pale, strength));
        }
    }
    if (forecast->is_fatal) {
        draw_peril(canvas, scene->pose.position, strength);
    }
}
