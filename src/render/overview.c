#include "render/overview.h"

#include "render/effects/skill.h"
#include "render/gl/draw.h"
#include "render/hero.h"
#include "render/palette.h"

#define MARGIN 1.0 ///< Tiles of the rock outside that frame the room.
#define USUAL_PIXELS (2560.0 * 1440.0)

#define FLASH_BRIGHTNESS 0.6
#define UNDONE_BRIGHTNESS 0.12 ///< The shots that won must stand out from the failed ones.
#define FLASHES_AT_FULL 10.0 ///< More than this many are each fainter, or they would hide the room.

enum {
    MAX_SCALE = 64,
    READABLE_SCALE = 12,     ///< A large room gets this much, if the longest side allows.
    LONGEST_SIDE = 4096 + 2, ///< In pixels. The largest map then has one for each tile.
};

static Vec2 framed_tiles(const Level *level)
{
    return vec2(level->width + 2 * MARGIN, level->height + 2 * MARGIN);
}

Size overview_size(const Level *level)
{
    const Vec2 tiles = framed_tiles(level);
    const double wanted =
        real_clamp(sqrt(USUAL_PIXELS / (tiles.x * tiles.y)), READABLE_SCALE, MAX_SCALE);
    const double scale = floor(real_min(wanted, LONGEST_SIDE / real_max(tiles.x, tiles.y)));
    return (Size){(int)(scale * tiles.x), (int)(scale * tiles.y)};
}

View overview_view(const Level *level, Size size, Box area)
{
    if (area.max.x <= area.min.x || area.max.y <= area.min.y) {
        area = (Box){{0, 0}, {size.width, size.height}};
    }
    const Vec2 pixels = vec2_sub(area.max, area.min);
    const Vec2 tiles = framed_tiles(level);
    const double fit = real_min(pixels.x / tiles.x, pixels.y / tiles.y);
    // The rock is copied texel for pixel, so tiles must start on whole pixels.
    const double scale = fit >= OVERVIEW_MIN_SCALE ? floor(real_min(fit, 4 * MAX_SCALE)) : fit;
    const Vec2 origin =
        vec2_sub(box_centre(area), vec2_scale(vec2(level->width, level->height), scale / 2));
    return (View){vec2(-round(origin.x) / scale, -round(origin.y) / scale), scale, size};
}

/// A length in tiles that is at least `pixels` long on screen.
static double at_least(const Canvas *canvas, double tiles, double pixels)
{
    return real_max(tiles, pixels / canvas->view.scale);
}

/// How many quarters of the block of `side` tiles at `first` are solid. It rounds up, so that a
/// thin wall still shows.
static int solid_quarters(const Terrain *terrain, Cell first, int side)
{
    int solid = 0;
    for (int y = first.y; y < int_min(first.y + side, terrain->height); y++) {
        for (int x = first.x; x < int_min(first.x + side, terrain->width); x++) {
            solid += tile_bears_weight(terrain_tile(terrain, (Cell){x, y}));
        }
    }
    return (4 * solid + side * side - 1) / (side * side);
}

static void draw_pin(Canvas *canvas, Cell cell, uint32_t rgb)
{
    draw_glow(canvas, cell_centre(cell), at_least(canvas, 4, 24), colour_glow(colour_hex(rgb), 1));
    draw_disc(canvas, cell_centre(cell), at_least(canvas, 0.5, 4), colour_hex(rgb));
}

void overview_draw_plan(Canvas *canvas, const Scene *scene)
{
    const Game *game = scene->game;
    const Terrain *terrain = &game->terrain;
    const Colour rock = colour_hex(theme_of(game->level)->depths);
    const Colour air = colour_hex(theme_of(game->level)->mist);
    draw_flat_box(canvas, view_box(&scene->view), rock);
    // Each block is at least a pixel wide, and a run of like blocks is one box.
    const int side = real_ceil(1 / scene->view.scale);
    for (int y = 0; y < terrain->height; y += side) {
        for (int x = 0; x < terrain->width;) {
            const int start = x;
            const int quarters = solid_quarters(terrain, (Cell){x, y}, side);
            do {
                x += side;
            } while (x < terrain->width && solid_quarters(terrain, (Cell){x, y}, side) == quarters);
            if (quarters < 4) {
                draw_flat_box(canvas, (Box){vec2(start, y), vec2(x, y + side)},
                              colour_mix(air, rock, quarters / 4.0));
            }
        }
    }
    Cell goal = {-1, 0};
    if (level_find_next(game->level, TILE_GOAL, &goal)) {
        draw_pin(canvas, goal, PALETTE_GOAL);
    }
    draw_pin(canvas, game->start, PALETTE_LANTERN);
}

static bool is_lost(const Game *game, Cell cell)
{
    return terrain_contains(&game->terrain, cell) && tile_blocks(*level_tile(game->level, cell)) &&
           !tile_blocks(terrain_tile(&game->terrain, cell));
}

/// A fan ends on the rock that it broke, so the shape of that must still show.
static void draw_lost_tiles(Canvas *canvas, const Scene *scene)
{
    const Colour colour = colour_hex(PALETTE_DUST);
    const CellRange cells = scene_cells(scene, 0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (!is_lost(scene->game, cell)) {
                continue;
            }
            draw_tile_shape(canvas, cell, TILE_ROCK, colour_faded(colour, 0.14));
            for (int i = 0; i < 4; i++) {
                const Segment side = box_side(cell_box(cell), i);
                if (!is_lost(scene->game,
                             cell_at(vec2_add(cell_centre(cell), segment_normal(side))))) {
                    draw_line(canvas, side, at_least(canvas, 0.03, 1), colour_faded(colour, 0.4));
                }
            }
        }
    }
}

static void draw_flashes(Canvas *canvas, const Scene *scene, FanPainter *painter, Fan *fan)
{
    const RunLog *run_log = scene->run_log;
    int undone = 0;
    for (int i = 0; i < run_log->flash_count; i++) {
        undone += run_log->flashes[i].is_undone;
    }
    for (int i = 0; i < run_log->flash_count; i++) {
        const LoggedFlash *flash = &run_log->flashes[i];
        const Colour tint = flash->is_burst ? colour_hex(PALETTE_POD)
                                            : skill_tint(&scene->game->tuning, flash->query.spread);
        const int peers = flash->is_undone ? undone : run_log->flash_count - undone;
        const double brightness = (flash->is_undone ? UNDONE_BRIGHTNESS : FLASH_BRIGHTNESS) *
                                  sqrt(FLASHES_AT_FULL / real_max(peers, FLASHES_AT_FULL));
        run_log_fan(run_log, i, fan);
        fan_painter_draw(
            painter, canvas, fan,
            (FanInk){tint, brightness, .pattern = flash->is_burst ? FAN_SPORES : FAN_WINDOW});
    }
}

/// One stroke of the path: a pass along all of its points that are undone, or all that are not.
typedef struct Stroke {
    bool is_undone;
    double width;
    Colour early, late; ///< The colour runs from one to the other, which shows the way it went.
} Stroke;

static void draw_stroke(Canvas *canvas, const RunLog *run_log, Stroke stroke)
{
    for (int i = 1; i < run_log->point_count; i++) {
        const LoggedPoint *from = &run_log->points[i - 1];
        const LoggedPoint *to = &run_log->points[i];
        if (from->life != to->life || to->is_undone != stroke.is_undone) {
            continue;
        }
        const Segment line = {from->position, to->position};
        const Colour colour =
            colour_mix(stroke.early, stroke.late, (double)i / run_log->point_count);
        // Round ends close the joints, but would show as beads wherever the line is translucent.
        if (colour.a > 0.99F) {
            draw_line(canvas, line, stroke.width, colour);
        } else {
            draw_gradient_line(canvas, line, stroke.width, colour, colour);
        }
    }
}

static void draw_path(Canvas *canvas, const RunLog *run_log)
{
    const double width = at_least(canvas, 0.085, 1.75);
    const Colour undone = colour_faded(colour_hex(PALETTE_SPENT), 0.5);
    const Colour dark = colour_faded(colour_hex(PALETTE_ROCK), 0.45); // To show on the sky.
    const Colour early = colour_hex(PALETTE_CHECKPOINT);
    const Colour late = colour_hex(PALETTE_FLASH);
    draw_stroke(canvas, run_log, (Stroke){true, 0.6 * width, undone, undone});
    draw_stroke(canvas, run_log, (Stroke){false, 2 * width, dark, dark});
    draw_stroke(canvas, run_log, (Stroke){false, width, early, late});
    draw_disc(canvas, run_log->points[0].position, 2.2 * width, early);
    draw_ring(canvas, run_log->points[0].position, 4.5 * width, 0.7 * width, early);
}

static void draw_shooters(Canvas *canvas, const Scene *scene, const Sheet *hero_sheet)
{
    for (int i = 0; i < scene->run_log->flash_count; i++) {
        const LoggedFlash *flash = &scene->run_log->flashes[i];
        const Player *player = &flash->player;
        const GhostPose pose = {!flash->is_burst && !flash->is_undone, player->body.position,
                                player->state, player->state_ticks, player->facing};
        hero_draw_ghost(&pose, canvas, hero_sheet, scene);
    }
}

static void draw_deaths(Canvas *canvas, const RunLog *run_log)
{
    const double size = at_least(canvas, 0.26, 4);
    const Colour red = colour_hex(PALETTE_DANGER);
    for (int i = 0; i < run_log->death_count; i++) {
        const Vec2 at = run_log->deaths[i];
        draw_cross(canvas, at, vec2(size, size), 0.9 * size, colour_hex(PALETTE_ROCK));
        draw_cross(canvas, at, vec2(size, size), 0.45 * size, red);
    }
}

void overview_draw_run(Canvas *canvas, const Scene *scene, FanPainter *painter, Fan *fan,
                       const Sheet *hero_sheet)
{
    if (scene->view.scale >= OVERVIEW_MIN_SCALE) {
        draw_lost_tiles(canvas, scene);
        draw_shooters(canvas, scene, hero_sheet);
    }
    draw_flashes(canvas, scene, painter, fan);
    draw_path(canvas, scene->run_log);
    draw_deaths(canvas, scene->run_log);
}
