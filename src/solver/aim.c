#include "solver/aim.h"

#include "base/trig.h"
#include "fan/hit.h"
#include "solver/pilot.h"

enum {
    MAX_SPREAD_MOVES = 16,
    MAX_SWING_TICKS = 16,
};

typedef struct Target {
    Vec2 position;
    double max_spread;
} Target;

/// A draw of one breakable tile from among those that a fan lights.
typedef struct Draw {
    Trial *trial;
    double spread;
    int count;
    Cell cell;
} Draw;

static void draw_cell(void *context, Cell cell)
{
    Draw *draw = context;
    const Game *game = draw->trial->game;
    if (lantern_breaks(&game->tuning, draw->spread, terrain_tile(&game->terrain, cell)) &&
        trial_roll(draw->trial, ++draw->count) == 0) {
        draw->cell = cell;
    }
}

/// The fan lasts until the next look.
static const Fan *look(Trial *trial, FanQuery query)
{
    light_clip(trial->game, &trial->view, query);
    return &trial->view;
}

static FanQuery query_now(const Game *game, double aim, double spread)
{
    return lantern_query(&game->tuning, game->player.body.position, aim, spread);
}

static bool lights_crystal(const Game *game, const Fan *fan)
{
    const Vec2 reach = {fan->query.range, fan->query.range};
    const CellRange cells =
        terrain_cells_under(&game->terrain, box_around(fan->query.origin, reach));
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const Cell cell = {x, y};
            if (terrain_tile(&game->terrain, cell) == TILE_CRYSTAL &&
                fan_touches_circle(fan, cell_centre(cell), 1)) {
                return true;
            }
        }
    }
    return false;
}

bool aim_is_worth_a_shot(Trial *trial, double aim)
{
    const Game *game = trial->game;
    const double spread = game->lantern.spread;
    const Fan *fan = look(trial, query_now(game, aim, spread));
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, fan, LIGHT_SHOT)) {
            return true;
        }
    }
    for (int i = 0; i < game->bullets.count && spread >= game->tuning.wipe_spread; i++) {
        if (fan_touches_circle(fan, game->bullets.items[i].position, 1)) {
            return true;
        }
    }
    Draw draw = {.trial = trial, .spread = spread};
    fan_visit_lit_cells(fan, draw_cell, &draw);
    return draw.count > 0 || (!game->player.body.grounded && lights_crystal(game, fan));
}

/// The widest spread whose range is enough for `point`.
static double spread_reaching(const Game *game, Vec2 point)
{
    const double distance = vec2_length(vec2_sub(point, game->player.body.position));
    const double ratio = game->tuning.range / real_max(distance, 0.1);
    return real_min(90 * ratio * ratio, LANTERN_MAX_SPREAD);
}

/// Where to aim for something about a tile wide at `point`: at its image, if it shows in a mirror.
static Vec2 as_seen(const Fan *view, Vec2 point)
{
    const Beam *beam = fan_beam_touching(view, point, 0.71);
    return beam != NULL ? fan_image(view, beam, point) : point;
}

/// Aims at one entity that a shot acts on, or between two.
static bool find_entities(Trial *trial, const Fan *view, Target *target)
{
    const Game *game = trial->game;
    Vec2 picks[2] = {{0}};
    int count = 0;
    for (int i = 0; i < game->entities.count; i++) {
        if (entity_is_struck(game, i, view, LIGHT_SHOT)) {
            count++;
            for (int k = 0; k < COUNT_OF(picks); k++) {
                picks[k] = trial_roll(trial, count) == 0 ? as_seen(view, entity_centre(game, i))
                                                         : picks[k];
            }
        }
    }
    *target = (Target){vec2_lerp(picks[0], picks[1], 0.5),
                       real_min(spread_reaching(game, picks[0]), spread_reaching(game, picks[1]))};
    return count > 0;
}

static bool find_tile(Trial *trial, const Fan *view, Target *target)
{
    const Game *game = trial->game;
    Draw draw = {.trial = trial, .spread = game->tuning.min_spread};
    fan_visit_lit_cells(view, draw_cell, &draw);
    const Vec2 position = as_seen(view, cell_centre(draw.cell));
    *target = (Target){position, spread_reaching(game, position)};
    if (TILES[terrain_tile(&game->terrain, draw.cell)].strength == STRENGTH_HARD) {
        target->max_spread = real_min(target->max_spread, game->tuning.hard_spread);
    }
    return draw.count > 0;
}

static void set_spread(Trial *trial, double max_spread)
{
    const Game *game = trial->game;
    const double widest = real_max(max_spread / 1.14, LANTERN_MIN_SPREAD);
    double wanted = game->lantern.spread <= max_spread ? game->lantern.spread : widest;
    if (trial_chance(trial, 40)) {
        wanted = trial_chance(trial, 60)
                     ? widest
                     : random_between(&trial->random, LANTERN_MIN_SPREAD, widest);
    }
    for (int i = 0; i < MAX_SPREAD_MOVES; i++) {
        const Buttons button = pilot_spread_button(game, wanted);
        if (button == 0 && (game->lantern.dial == 0 || game->tuning.spread_tap_time == 0)) {
            break;
        }
        trial_hold(trial, button, MOVE_TICKS);
    }
}

static double turn_toward(const Game *game, Vec2 point)
{
    const Vec2 origin = query_now(game, 0, LANTERN_MIN_SPREAD).origin;
    return trig_turn(game->lantern.aim, trig_angle(vec2_sub(point, origin)));
}

static void swing_and_fire(Trial *trial, Vec2 point)
{
    const Game *game = trial->game;
    const Buttons direction = pilot_buttons_toward(vec2_sub(point, game->player.body.position));
    trial_hold(trial, direction, trial_chance(trial, 70) ? MOVE_TICKS / 2 : 0);
    trial_hold(trial, direction | BUTTON_SKILL, MOVE_TICKS / 2);
    const double turn = turn_toward(game, point);
    if (fabs(turn) > game->lantern.spread / 3 && !trial->rules.taps_only) {
        // Once the press is longer than a tap, the direction buttons no longer move the player.
        trial_hold(trial, BUTTON_SKILL, MOVE_TICKS);
        const int side = real_sign(turn_toward(game, point));
        const Buttons swing = pilot_buttons_toward(trig_direction(game->lantern.aim + 90 * side));
        for (int i = 0; i < MAX_SWING_TICKS && side * turn_toward(game, point) > 3; i++) {
            trial_hold(trial, swing | BUTTON_SKILL, 1);
        }
        trial_hold(trial, BUTTON_SKILL, MOVE_TICKS / 2);
    }
    trial_hold(trial, 0, MOVE_TICKS / 2);
}

bool aim_at_something(Trial *trial, Vec2 heading)
{
    const Game *game = trial->game;
    FanQuery query = query_now(game, 0, game->tuning.min_spread);
    query.spread = LANTERN_MAX_SPREAD;
    Target target;
    if (!find_entities(trial, look(trial, query), &target) || trial_chance(trial, 25)) {
        if (vec2_length(heading) > 0 && trial_chance(trial, 50)) {
            query.aim = trig_angle(heading);
            query.spread = 60;
        }
        if (!find_tile(trial, look(trial, query), &target)) {
            return false;
        }
    }
    set_spread(trial, target.max_spread);
    swing_and_fire(trial, target.position);
    return true;
}
