#include "render/effects/skill.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- The shock wave ----
//
// A shot or a burst flashes its clipped fan, and sends a ring of light out through it.

#define MAX_STEP_DEGREES 5.0
#define FLASH_GAIN 1.8
#define CALM_WAVE 0.2
#define OVERRUN 1.2 // The front ends this many ranges out, so that the tail reaches the rim too.

/// The wave from its tail to its front: each stop's share of the front's radius, and its strength.
static const struct {
    double share, strength;
} STOPS[] = {{0.62, 0}, {0.88, 0.25}, {0.97, 0.9}, {1, 0}};

typedef struct Wave {
    const Beam *beam;
    double range;
    double front;
    Colour colour;
} Wave;

/// The inner (0) or outer (1) corner of the band that starts at `stop`, kept between the ray's two
/// ends.
static Corner corner_on(const Wave *wave, Vec2 ray, int stop, int side)
{
    const double inner = wave->front * STOPS[stop].share;
    const double outer = wave->front * STOPS[stop + 1].share;
    const double start = vec2_length(beam_start_toward(wave->beam, ray));
    const double length = vec2_length(ray);
    const double radius = real_clamp(side == 0 ? inner : outer, start, length);
    const double strength = real_lerp(STOPS[stop].strength, STOPS[stop + 1].strength,
                                      real_clamp((radius - inner) / (outer - inner), 0, 1));
    return (Corner){
        .position = vec2_add(wave->beam->origin, vec2_scale(ray, length > 0 ? radius / length : 0)),
        .colour = colour_faded(wave->colour, strength)};
}

static void draw_slice(Canvas *canvas, const Wave *wave, const Slice *slice)
{
    const double start = trig_angle(slice->from);
    const double turn = trig_turn(start, trig_angle(slice->to));
    const int steps = real_ceil(turn / MAX_STEP_DEGREES);
    Vec2 from = slice->from;
    for (int i = 1; i <= steps; i++) {
        const Vec2 to =
            i == steps
                ? slice->to
                : slice_end_toward(slice, trig_direction(start + turn * i / steps), wave->range);
        for (int stop = 0; stop + 1 < COUNT_OF(STOPS); stop++) {
            canvas_quad(canvas, corner_on(wave, from, stop, 0), corner_on(wave, from, stop, 1),
                        corner_on(wave, to, stop, 1), corner_on(wave, to, stop, 0));
        }
        from = to;
    }
}

static void draw_wave(Canvas *canvas, const Fan *fan, double progress, Colour colour)
{
    const double left = 1 - progress;
    Wave wave = {.range = fan->query.range,
                 .front = OVERRUN * fan->query.range * (1 - left * left * left),
                 .colour = colour_faded(colour, real_min(1, 1.5 * left))};
    canvas_use(canvas, BRUSH_FLAT, 0);
    for (int b = 0; b < fan->beams.count && wave.front > 0; b++) {
        wave.beam = &fan->beams.items[b];
        for (int i = 0; i < wave.beam->slice_count; i++) {
            draw_slice(canvas, &wave, &beam_slices(fan, wave.beam)[i]);
        }
    }
}

/// `progress` runs from 0, at the origin, to 1, when the wave has passed the rim and faded. If it
/// `is_calm`, there is only a faint wave.
static void draw_flash(FanPainter *painter, Canvas *canvas, const Fan *fan, double progress,
                       FanInk ink, bool is_calm)
{
    const double left = 1 - progress;
    ink.brightness = real_min(FLASH_GAIN * left * left, 1);
    if (!is_calm) {
        fan_painter_draw(painter, canvas, fan, ink);
    }
    const Colour colour = colour_mix(colour_rich(ink.tint), ink.tint, 0.6);
    draw_wave(canvas, fan, progress, colour_glow(colour, is_calm ? CALM_WAVE : 1));
}

// ---- The indicator and the shot ----

#define RESTING_BRIGHTNESS 0.62
#define SHOT_TICKS 14
#define BURST_TICKS 22.0
#define DIAMOND_SPACING 1.2
#define DASH_DEGREES 10.0

enum {
    MAX_DIAMONDS = 32,
};

typedef struct TargetSearch {
    Boulders *boulders;
    const Scene *scene;
} TargetSearch;

void skill_follow(Skill *skill, const Game *game)
{
    skill->first_burst = skill->end_burst = game->bursts.count;
}

void skill_tick(Skill *skill, const Game *game, double tick)
{
    if (game_count_events(game, EVENT_SHOT) > 0) {
        skill->shot_tick = tick;
    }
    for (; skill->end_burst < game->bursts.count; skill->end_burst++) {
        skill->burst_ticks[skill->end_burst % POD_BURSTS_KEPT] = tick;
    }
    skill->first_burst = int_max(skill->first_burst, skill->end_burst - POD_BURSTS_KEPT);
}

static void note_target(void *context, Cell cell)
{
    const TargetSearch *search = context;
    const Game *game = search->scene->game;
    const Tile tile = terrain_tile(&game->terrain, cell);
    if (lantern_breaks(&game->tuning, search->scene->pose.spread, tile)) {
        boulders_add_target(search->boulders, search->scene, cell);
    }
}

double skill_target_strength(const Scene *scene)
{
    const double pulse = scene->no_flashes ? 0 : 0.1 * sin(scene->ticks * 0.35);
    return real_lerp(0.55, 0.9 + pulse, scene->pose.aiming);
}

void skill_mark_if_hit(const Skill *skill, Canvas *canvas, const Scene *scene, Vec2 centre,
                       double radius)
{
    if (!fan_touches_circle(&skill->fan, centre, radius)) {
        return;
    }
    const double strength = skill_target_strength(scene);
    const double reach = radius + 0.3;
    draw_disc(canvas, centre, reach, colour_glow(colour_hex(PALETTE_FAN), 0.22 * strength));
    const Box box = box_around(centre, vec2(reach, reach));
    const Colour rim = colour_faded(colour_hex(PALETTE_FLASH), strength);
    for (int i = 0; i < 4; i++) {
        const Segment side = box_side(box, i);
        draw_line(canvas, (Segment){side.from, vec2_lerp(side.from, side.to, 0.22)}, 0.05, rim);
        draw_line(canvas, (Segment){side.to, vec2_lerp(side.to, side.from, 0.22)}, 0.05, rim);
    }
}

static void mark_crystals(const Skill *skill, Canvas *canvas, const Scene *scene)
{
    const CellRange cells = scene_cells(scene, 0);
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (terrain_tile(&scene->game->terrain, cell) == TILE_CRYSTAL &&
                crystal_is_ready(scene->game, cell)) {
                skill_mark_if_hit(skill, canvas, scene, cell_centre(cell), CRYSTAL_RADIUS);
            }
        }
    }
}

static void mark_entities(const Skill *skill, Canvas *canvas, const Scene *scene)
{
    const Game *game = scene->game;
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, &skill->fan, LIGHT_SHOT)) {
            skill_mark_if_hit(skill, canvas, scene, entity_centre(game, i),
                              game->level->entities.items[i].type->radius);
        }
    }
}

Colour skill_tint(const Tuning *tuning, double spread)
{
    if (lantern_breaks(tuning, spread, TILE_HARD)) {
        return colour_hex(PALETTE_FAN_NARROW);
    }
    return colour_hex(spread >= tuning->wipe_spread ? PALETTE_FAN_WIDE : PALETTE_FAN);
}

/// Diamonds, which are the sign of hard rock, run down the middle of a fan that can break it.
static void draw_diamonds(Canvas *canvas, const Fan *fan, double ticks, Colour colour)
{
    const FanQuery *query = &fan->query;
    for (int i = 1; i < MAX_DIAMONDS; i++) {
        const double distance = DIAMOND_SPACING * (i + fmod(1 + ticks / 40, 1));
        const Vec2 offset = vec2_scale(trig_direction(query->aim), distance);
        const Beam *beam = fan_follow_ray(fan, offset);
        // One that would poke into a wall or a mirror is left out.
        if (beam != NULL &&
            beam == fan_follow_ray(fan, vec2_with_length(offset, distance + 0.15))) {
            const Vec2 folded = beam_fold(beam, offset);
            const double size = 0.13 * real_min(1, distance - DIAMOND_SPACING);
            draw_polygon(canvas,
                         (Polygon){vec2_add(beam->origin, folded), size, 4, trig_angle(folded)},
                         colour);
        }
    }
}

/// A dashed second rim, like a shield, lines a fan that wipes out bullets.
static void draw_shield(Canvas *canvas, const Fan *fan, Colour colour)
{
    const FanQuery *query = &fan->query;
    const double radius = 0.88 * query->range;
    const int count = real_ceil(query->spread / DASH_DEGREES);
    const double step = query->spread / count;
    for (int i = 0; i < count; i++) {
        const double middle = query->aim - query->spread / 2 + (i + 0.5) * step;
        const Vec2 offset = vec2_scale(trig_direction(middle), radius);
        const Beam *beam = fan_follow_ray(fan, offset);
        if (beam != NULL) {
            const double start = trig_angle(beam_fold(beam, offset)) - step / 4;
            draw_arc(canvas, (Arc){beam->origin, radius, start, step / 2}, 0.07, colour);
        }
    }
}

Spotlight skill_spotlight(const Scene *scene)
{
    const Tuning *tuning = &scene->game->tuning;
    const Pose pose = scene->pose;
    const double brightness =
        game_is_in_play(scene->game) ? real_lerp(RESTING_BRIGHTNESS, 1, pose.aiming) : 0;
    return (Spotlight){lantern_query(tuning, pose.position, pose.aim, pose.spread),
                       {skill_tint(tuning, pose.spread), brightness, .pattern = FAN_WINDOW,
                        .softness = 1 - pose.aiming}};
}

/// Each flashes through the very fan that did the damage.
static void draw_bursts(Skill *skill, Canvas *canvas, const Scene *scene)
{
    const FanInk ink = {colour_hex(PALETTE_POD), .pattern = FAN_SPORES};
    for (int number = skill->first_burst; number < skill->end_burst; number++) {
        const int slot = number % POD_BURSTS_KEPT;
        const double age = real_max(scene->ticks - skill->burst_ticks[slot], 0) / BURST_TICKS;
        if (age < 1) {
            draw_flash(&skill->painter, canvas, &scene->game->bursts.fans[slot], age, ink,
                       scene->no_flashes);
        }
    }
}

static void draw_shot(Skill *skill, Canvas *canvas, const Scene *scene)
{
    const Fan *shot = &scene->game->shot;
    const double left = real_min(1, 1 - (scene->ticks - skill->shot_tick) / SHOT_TICKS);
    if (left > 0) {
        const FanInk ink = {skill_tint(&scene->game->tuning, shot->query.spread),
                            .pattern = FAN_WINDOW};
        draw_flash(&skill->painter, canvas, shot, 1 - left, ink, scene->no_flashes);
    }
}

void skill_draw(Skill *skill, Boulders *boulders, Canvas *canvas, const Scene *scene)
{
    const Game *game = scene->game;
    draw_bursts(skill, canvas, scene);
    draw_shot(skill, canvas, scene);
    if (!game_is_in_play(game)) {
        fan_clear(&skill->fan, skill->fan.query);
        return;
    }
    const Spotlight lantern = skill_spotlight(scene);
    light_clip(game, &skill->fan, lantern.query);
    const Colour colour = colour_faded(lantern.ink.tint, lantern.ink.brightness);
    if (lantern_breaks(&game->tuning, scene->pose.spread, TILE_HARD)) {
        draw_diamonds(canvas, &skill->fan, scene->ticks, colour);
    }
    if (scene->pose.spread >= game->tuning.wipe_spread) {
        draw_shield(canvas, &skill->fan, colour);
    }
    mark_crystals(skill, canvas, scene);
    mark_entities(skill, canvas, scene);
    fan_visit_lit_cells(&skill->fan, note_target, &(TargetSearch){boulders, scene});
}

// ---- The forecast ----

/// Tints a set of tiles and outlines it. The line covers the share `filled` of each tile's side, so
/// that under 1 it is dashed.
static void draw_outlined_tiles(Canvas *canvas, const Scene *scene, const ForecastTiles *tiles,
                                Colour tint, Colour rim, double filled)
{
    for (int i = 0; i < tiles->count; i++) {
        const ForecastTile tile = tiles->items[i];
        if (!scene_shows(scene, cell_box(tile.cell))) {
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

static void draw_coming_bursts(const Forecast *forecast, FanPainter *painter, Canvas *canvas,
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
        if (scene_shows(scene, cell_box(forecast->pods.items[i]))) {
            draw_ring(canvas, cell_centre(forecast->pods.items[i]), 0.62, 0.07,
                      colour_faded(colour_hex(PALETTE_FLASH), strength));
        }
    }
}

/// A warning sign, over the player's meter.
static void draw_danger_sign(Canvas *canvas, Vec2 player, double strength)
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

void skill_draw_forecast(Skill *skill, const Forecast *forecast, Boulders *boulders, Canvas *canvas,
                         const Scene *scene)
{
    const double strength = scene->pose.aiming;
    const Colour pale = colour_hex(PALETTE_FLASH);
    const Colour gold = colour_hex(PALETTE_FAN);
    draw_coming_bursts(forecast, &skill->painter, canvas, scene);
    draw_outlined_tiles(canvas, scene, &forecast->tiles[CHANGE_LANDED],
                        colour_faded(gold, 0.13 * strength), colour_faded(gold, 0.85 * strength),
                        0.5);
    draw_outlined_tiles(canvas, scene, &forecast->tiles[CHANGE_LOOSENED],
                        colour_glow(gold, 0.12 * strength), colour_faded(gold, strength), 1);
    const ForecastTiles *broken = &forecast->tiles[CHANGE_BROKEN];
    for (int i = 0; i < broken->count; i++) {
        const Cell cell = broken->items[i].cell;
        // Rock that falls first breaks where there is none yet.
        if (tile_blocks(terrain_tile(&scene->game->terrain, cell))) {
            boulders_add_target(boulders, scene, cell);
        } else if (scene_shows(scene, cell_box(cell))) {
            draw_cross(canvas, cell_centre(cell), vec2(0.2, 0.2), 0.07,
                       colour_faded(pale, strength));
        }
    }
    if (forecast->is_fatal) {
        draw_danger_sign(canvas, scene->pose.position, strength);
    }
}
