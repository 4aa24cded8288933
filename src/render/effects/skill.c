#include "render/effects/skill.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "render/effects/shot_wave.h"
#include "render/gl/draw.h"
#include "render/palette.h"

#define RESTING_BRIGHTNESS 0.62
#define SHOT_TICKS 14
#define DIAMOND_SPACING 1.2
#define DASH_DEGREES 10.0

enum {
    MAX_DIAMONDS = 32,
};

typedef struct Search {
    Boulders *boulders;
    const Scene *scene;
} Search;

bool skill_create(Skill *skill, const Gl *gl, const char *data_folder, Report *report)
{
    fan_reserve(&skill->fan);
    return fan_painter_create(&skill->painter, gl, data_folder, report);
}

void skill_destroy(Skill *skill, const Gl *gl)
{
    fan_painter_destroy(&skill->painter, gl);
    fan_destroy(&skill->fan);
}

static void note_target(void *context, Cell cell)
{
    const Search *search = context;
    const Game *game = search->scene->game;
    const Tile tile = terrain_tile(&game->terrain, cell);
    if (lantern_breaks(&game->tuning, search->scene->pose.spread, tile)) {
        boulders_doom(search->boulders, search->scene, cell);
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

/// Hard rock's diamonds run down the middle of a fan that breaks it.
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

static void draw_powers(const Skill *skill, Canvas *canvas, const Scene *scene, FanInk ink)
{
    const Tuning *tuning = &scene->game->tuning;
    const double spread = scene->pose.spread;
    const Colour colour = colour_faded(ink.tint, ink.brightness);
    if (lantern_breaks(tuning, spread, TILE_HARD)) {
        draw_diamonds(canvas, &skill->fan, scene->ticks, colour);
    }
    if (spread >= tuning->wipe_spread) {
        draw_shield(canvas, &skill->fan, colour);
    }
}

static void draw_shot(Skill *skill, Canvas *canvas, const Scene *scene)
{
    const Fan *shot = &scene->game->shot;
    const double left = real_min(1, 1 - (scene->ticks - skill->shot_tick) / SHOT_TICKS);
    if (left > 0) {
        const FanInk ink = {skill_tint(&scene->game->tuning, shot->query.spread),
                            .pattern = FAN_WINDOW};
        shot_wave_flash(&skill->painter, canvas, shot, 1 - left, ink, scene->no_flashes);
    }
}

void skill_draw(Skill *skill, Boulders *boulders, Canvas *canvas, const Scene *scene)
{
    const Game *game = scene->game;
    draw_shot(skill, canvas, scene);
    if (!game_is_in_play(game)) {
        fan_clear(&skill->fan, skill->fan.query);
        return;
    }
    const Spotlight lantern = skill_spotlight(scene);
    light_clip(game, &skill->fan, lantern.query);
    draw_powers(skill, canvas, scene, lantern.ink);
    mark_crystals(skill, canvas, scene);
    mark_entities(skill, canvas, scene);
    fan_visit_lit_cells(&skill->fan, note_target, &(Search){boulders, scene});
}
