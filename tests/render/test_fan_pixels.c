// Draws clipped fans through OpenGL with no display, white on black, and measures the pixels.
#include "game/tile.h"
#include "support/test.h"

#include <stdlib.h>

#include "app/window.h"
#include "base/random.h"
#include "base/trig.h"
#include "fan/hit.h"
#include "render/gl/fan_painter.h"
#include "render/gl/texture.h"

enum {
    PIXELS = 384,
    MAP_SIDE = 72,
    BRIGHT = 160, // Between the border and its glow.
    SHADE_ERROR = 3,
    RIM_SHADE_ERROR = 30, // The rim rises through all shades in about a pixel.
};

static const Vec2 ORIGIN = {36.3125, 36.5625};
static const double SPREADS[] = {12, 45, 60, 61, 90, 180, 200, 300, 350};
static const double RANGES[] = {1, 2.5, 8, 32};

typedef struct Picture {
    uint8_t shades[PIXELS][PIXELS]; ///< Bottom row first.
} Picture;

typedef struct Studio {
    Window window;
    Gl gl;
    Target target;
    FanPainter painter;
    Terrain open, cluttered;
    Fan fan;
    FanPattern pattern;
    View view;
    Picture picture, reference;
} Studio;

static Terrain scattered_terrain(int percent_blocked)
{
    Random random = {.seed = 5};
    Tile tiles[MAP_SIDE * MAP_SIDE];
    for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
        const Tile block = (Tile)(TILE_ROCK + random_below(&random, TILE_STEEP_FALL_LOW));
        tiles[i] = random_below(&random, 100) < percent_blocked ? block : TILE_OPEN;
    }
    tiles[(int)ORIGIN.y * MAP_SIDE + (int)ORIGIN.x] = TILE_OPEN;
    return tile_terrain(tiles, MAP_SIDE, MAP_SIDE);
}

static int open_studio(void **fixture)
{
    Studio *studio = memory_alloc(1, sizeof *studio);
    *fixture = studio;
    studio->target.has_stencil = true;
    Report report = {0};
    const bool ready =
        window_open(&studio->window, WINDOW_OFFSCREEN, &report) && gl_load(&studio->gl, &report) &&
        target_resize(&studio->gl, &studio->target, (Size){PIXELS, PIXELS}, &report) &&
        fan_painter_create(&studio->painter, &studio->gl, SOURCE_DIR, &report);
    assert_true(report_flush(&report) && ready);
    target_bind_stencilled(&studio->gl, &studio->target);
    studio->open = scattered_terrain(0);
    studio->cluttered = scattered_terrain(16);
    return 0;
}

static int close_studio(void **fixture)
{
    Studio *studio = *fixture;
    fan_destroy(&studio->fan);
    terrain_destroy(&studio->open);
    terrain_destroy(&studio->cluttered);
    fan_painter_destroy(&studio->painter, &studio->gl);
    target_destroy(&studio->gl, &studio->target);
    window_close(&studio->window);
    free(studio);
    return 0;
}

static void look_at(Studio *studio, Vec2 centre, double scale)
{
    const double half = PIXELS / scale / 2;
    studio->view = (View){vec2_sub(centre, vec2(half, half)), scale, {PIXELS, PIXELS}};
}

static void draw(Studio *studio, Picture *picture, const Terrain *terrain, FanQuery query)
{
    const Gl *gl = &studio->gl;
    fan_clip(&studio->fan, &(Occluders){.terrain = terrain}, query);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    Canvas canvas = {.gl = gl, .view = studio->view};
    fan_painter_draw(&studio->painter, &canvas, &studio->fan,
                     (FanInk){colour_hex(0xffffff), .brightness = 1, .pattern = studio->pattern});
    gl->ReadPixels(0, 0, PIXELS, PIXELS, GL_RED, GL_UNSIGNED_BYTE, picture->shades);
    assert_int_equal(gl->GetError(), GL_NO_ERROR);
}

static int shade(const Picture *picture, int x, int y)
{
    return picture->shades[PIXELS - 1 - y][x];
}

static Vec2 pixel_centre(const Studio *studio, int x, int y)
{
    return view_from_pixels(&studio->view, vec2(x + 0.5, y + 0.5));
}

/// The picture at a point of the world, interpolated between pixels.
static double shade_at(const Studio *studio, Vec2 point)
{
    const Vec2 pixel = vec2_sub(view_to_pixels(&studio->view, point), vec2(0.5, 0.5));
    const int x = real_floor(pixel.x);
    const int y = real_floor(pixel.y);
    const Picture *picture = &studio->picture;
    const double top = real_lerp(shade(picture, x, y), shade(picture, x + 1, y), pixel.x - x);
    const double bottom =
        real_lerp(shade(picture, x, y + 1), shade(picture, x + 1, y + 1), pixel.x - x);
    return real_lerp(top, bottom, pixel.y - y);
}

static Vec2 polar(double angle, double radius)
{
    return vec2_add(ORIGIN, vec2_scale(trig_direction(angle), radius));
}

/// Draws the fan, and returns the width in pixels of the bright band inward of a point of its
/// outline.
static double border_width(Studio *studio, FanQuery query, double scale, Vec2 point, double inward)
{
    look_at(studio, point, scale);
    draw(studio, &studio->picture, &studio->open, query);
    const double step = 0.05;
    const double depth = 2 * real_max(FAN_BORDER_TILES * scale, FAN_BORDER_MIN_PIXELS);
    double width = 0;
    for (int i = -20; i * step < depth; i++) {
        const Vec2 offset = vec2_scale(trig_direction(inward), i * step / scale);
        width += shade_at(studio, vec2_add(point, offset)) > BRIGHT ? step : 0;
    }
    return width;
}

static void check_border_widths(Studio *studio, FanQuery query, double scale)
{
    const double wanted = real_max(FAN_BORDER_TILES * scale, FAN_BORDER_MIN_PIXELS);
    const double tolerance = 0.25 + 0.1 * wanted;
    const double half = query.spread / 2;
    const double rim =
        border_width(studio, query, scale, polar(query.aim, query.range), query.aim + 180);
    // Where the two sides are closer than this, their glows merge with what is being measured.
    const double room = 3 * wanted / scale / trig_direction(real_min(half, 90)).y;
    if (query.range - 3 * wanted / scale > room) {
        assert_near(rim, wanted, tolerance);
    }
    for (int tenths = 3; tenths <= 7; tenths += 4) {
        const double radius = query.range * tenths / 10;
        for (int side = -1; side <= 1 && radius > real_max(room, 1); side += 2) {
            const double angle = query.aim + side * half;
            assert_near(border_width(studio, query, scale, polar(angle, radius), angle - side * 90),
                        wanted, tolerance);
        }
    }
}

static void the_border_keeps_its_width_at_every_spread_and_range(void **fixture)
{
    for (int s = 0; s < COUNT_OF(SPREADS); s++) {
        for (int r = 0; r < COUNT_OF(RANGES); r++) {
            const FanQuery query = {ORIGIN, 17 + 41 * s + 7 * r, SPREADS[s], RANGES[r], 0};
            check_border_widths(*fixture, query, 40);
            check_border_widths(*fixture, query, 120);
        }
    }
}

static void the_border_stays_visible_from_afar(void **fixture)
{
    check_border_widths(*fixture, (FanQuery){ORIGIN, 20, 90, 32, 0}, 8);
}

static void the_tip_is_transparent(void **fixture)
{
    Studio *studio = *fixture;
    look_at(studio, ORIGIN, 120);
    for (int s = 0; s < COUNT_OF(SPREADS); s++) {
        draw(studio, &studio->picture, &studio->open,
             (FanQuery){ORIGIN, 30, SPREADS[s], 1 + 3 * s, 0});
        for (int i = 0; i < 360; i++) {
            assert_near(shade_at(studio, polar(i, 0.05 * (i % 8))), 0, 0);
        }
        assert_true(shade_at(studio, polar(30, 0.75)) > 40);
    }
}

/// Away from its sides, any fan must look like a whole circle whose joins lie elsewhere.
static void the_joins_leave_no_seam(void **fixture)
{
    Studio *studio = *fixture;
    for (int s = 0; s < COUNT_OF(SPREADS); s++) {
        const FanQuery query = {ORIGIN, 37 * s, SPREADS[s], s % 2 ? 1.5 : 4, 0};
        look_at(studio, ORIGIN, 45);
        draw(studio, &studio->reference, &studio->open,
             (FanQuery){ORIGIN, query.aim + 11, 360, query.range, 0});
        draw(studio, &studio->picture, &studio->open, query);
        for (int i = 0; i < PIXELS * PIXELS; i++) {
            const int x = i % PIXELS;
            const int y = i / PIXELS;
            const Vec2 offset = vec2_sub(pixel_centre(studio, x, y), ORIGIN);
            const double radius = vec2_length(offset);
            const double from_side =
                query.spread / 2 - fabs(trig_turn(query.aim, trig_angle(offset)));
            const bool on_rim = radius > query.range - 2 * FAN_BORDER_TILES;
            if (from_side > 25 || (from_side > 0 && radius * trig_direction(from_side).y > 0.25)) {
                assert_near(shade(&studio->picture, x, y), shade(&studio->reference, x, y),
                            on_rim ? RIM_SHADE_ERROR : SHADE_ERROR);
            }
        }
    }
}

/// How many corners of a tiny square around `point` are in the fan.
static int corners_lit(const Fan *fan, Vec2 point)
{
    int count = 0;
    for (int angle = 45; angle < 360; angle += 90) {
        count += fan_contains(fan, vec2_add(point, vec2_scale(trig_direction(angle), 0.005)));
    }
    return count;
}

/// Walls must only take pixels away. That rules out cracks, overlaps, and a border that they bend.
static void walls_cast_shadows_and_change_nothing_else(void **fixture)
{
    Studio *studio = *fixture;
    int shadowed = 0;
    int lit = 0;
    look_at(studio, ORIGIN, 34);
    for (int s = 0; s <= COUNT_OF(SPREADS); s++) {
        const FanQuery query = {ORIGIN, 53 * s, s < COUNT_OF(SPREADS) ? SPREADS[s] : 360, 5.5, 0};
        draw(studio, &studio->reference, &studio->open, query);
        draw(studio, &studio->picture, &studio->cluttered, query);
        for (int i = 0; i < PIXELS * PIXELS; i++) {
            const int found = shade(&studio->picture, i % PIXELS, i / PIXELS);
            const int unclipped = shade(&studio->reference, i % PIXELS, i / PIXELS);
            const Vec2 point = pixel_centre(studio, i % PIXELS, i / PIXELS);
            const bool on_rim =
                vec2_length(vec2_sub(point, ORIGIN)) > query.range - 2 * FAN_BORDER_TILES;
            if (!fan_touches_circle(&studio->fan, point, 1 / studio->view.scale)) {
                assert_int_equal(found, 0);
                shadowed += unclipped > 0;
            } else if (corners_lit(&studio->fan, point) == 4) {
                assert_near(found, unclipped, on_rim ? RIM_SHADE_ERROR : SHADE_ERROR);
                lit += unclipped > 0;
            }
        }
    }
    assert_true(shadowed > 10000 && lit > 10000);
}

/// A narrow fan is turned through a right angle by a long mirror. The picture must be that of the
/// same fan with no mirror, folded over like a sheet of paper.
static void the_texture_runs_on_through_a_bounce(void **fixture)
{
    Studio *studio = *fixture;
    const FanQuery query = {ORIGIN, 0, 40, 7, 8};
    look_at(studio, vec2(40, 36), 48);
    draw(studio, &studio->reference, &studio->open, query);
    for (int i = -3; i < 3; i++) {
        terrain_set(&studio->open, (Cell){40 + i, 35 - i}, TILE_MIRROR_RISE);
    }
    draw(studio, &studio->picture, &studio->open, query);
    for (int i = -3; i < 3; i++) {
        terrain_set(&studio->open, (Cell){40 + i, 35 - i}, TILE_OPEN);
    }

    // The mirror is the picture's own diagonal, so a pixel's image is a pixel too.
    int bright = 0;
    for (int y = 0; y < PIXELS; y++) {
        for (int x = 0; x + y < PIXELS - 2; x++) {
            const int direct = shade(&studio->reference, x, y);
            const int folded = shade(&studio->reference, PIXELS - 1 - y, PIXELS - 1 - x);
            const bool on_rim =
                vec2_length(
                    vec2_sub(pixel_centre(studio, PIXELS - 1 - y, PIXELS - 1 - x), ORIGIN)) > 6.7;
            assert_near(shade(&studio->picture, x, y), direct + folded - direct * folded / 255.0,
                        on_rim ? RIM_SHADE_ERROR : 2 * SHADE_ERROR);
            bright += folded > BRIGHT;
        }
    }
    assert_true(bright > 500);
}

static void the_sides_fade_as_the_circle_closes(void **fixture)
{
    Studio *studio = *fixture;
    look_at(studio, polar(180, 3), 120);
    double shades[3];
    for (int i = 0; i < COUNT_OF(shades); i++) {
        const double spread = 350 + 5 * i;
        draw(studio, &studio->picture, &studio->open, (FanQuery){ORIGIN, 0, spread, 6, 0});
        const Vec2 inward = vec2_scale(trig_direction(spread / 2 - 90), 0.7 * FAN_BORDER_TILES);
        shades[i] = shade_at(studio, vec2_add(polar(spread / 2, 3), inward));
    }
    assert_near(shades[0], 255, SHADE_ERROR);
    assert_near(shades[1], (shades[0] + shades[2]) / 2, SHADE_ERROR);
    for (int angle = 160; angle <= 200; angle++) {
        assert_near(shade_at(studio, polar(angle, 3)), shades[2], SHADE_ERROR);
    }
}

/// An edge without steps has the same shade all along it, wherever it falls among the pixels.
static void the_outline_is_smooth(void **fixture)
{
    Studio *studio = *fixture;
    look_at(studio, ORIGIN, 40);
    draw(studio, &studio->picture, &studio->open, (FanQuery){ORIGIN, 48, 90, 4.5, 0});
    for (int i = 0; i < 200; i++) {
        assert_near(shade_at(studio, polar(10 + 0.35 * i, 4.5)), 30, 30);
        assert_near(shade_at(studio, polar(3, 1 + 0.015 * i)), 30, 30);
    }
}

static void the_side_of_a_shadow_is_smooth(void **fixture)
{
    Studio *studio = *fixture;
    terrain_set(&studio->open, (Cell){37, 37}, TILE_ROCK);
    look_at(studio, polar(45, 4), 40);
    draw(studio, &studio->picture, &studio->open, (FanQuery){ORIGIN, 45, 180, INFINITY, 0});
    terrain_set(&studio->open, (Cell){37, 37}, TILE_OPEN);

    const double fill = shade_at(studio, polar(0, 4));
    const Vec2 corners[] = {{38, 37}, {37, 38}};
    for (int i = 0; i < 200; i++) {
        const double angle = trig_angle(vec2_sub(corners[i % 2], ORIGIN));
        assert_near(shade_at(studio, polar(angle, 3 + 0.01 * i)) / fill, 0.85, 0.2);
    }
}

/// How deep the border runs, found as the steepest fall in shade. The fill may be bright itself.
static double border_depth(const Studio *studio, Vec2 point, double inward)
{
    const Vec2 pixel = vec2_scale(trig_direction(inward), 1 / studio->view.scale);
    double steepest = 0;
    int depth = 0;
    for (int i = 0; i < 16; i++) {
        const double fall = shade_at(studio, vec2_add(point, vec2_scale(pixel, i - 1))) -
                            shade_at(studio, vec2_add(point, vec2_scale(pixel, i + 1)));
        depth = fall > steepest ? i : depth;
        steepest = real_max(steepest, fall);
    }
    return depth / studio->view.scale;
}

static void every_pattern_keeps_the_border_the_tip_and_the_shadows(void **fixture)
{
    Studio *studio = *fixture;
    for (studio->pattern = FAN_PATTERN_COUNT - 1; studio->pattern > FAN_PLAIN; studio->pattern--) {
        the_tip_is_transparent(fixture);
        for (int s = 1; s < COUNT_OF(SPREADS); s++) {
            const FanQuery query = {ORIGIN, 41 * s, SPREADS[s], 3 + s, 0};
            const double side = query.aim + query.spread / 2;
            const Vec2 points[] = {polar(query.aim, query.range), polar(side, 0.62 * query.range)};
            const double inwards[] = {query.aim + 180, side - 90};
            for (int i = 0; i < COUNT_OF(points); i++) {
                look_at(studio, points[i], 120);
                draw(studio, &studio->picture, &studio->open, query);
                assert_near(border_depth(studio, points[i], inwards[i]), 1.2 * FAN_BORDER_TILES,
                            0.02);
            }
        }
        look_at(studio, ORIGIN, 34);
        draw(studio, &studio->picture, &studio->cluttered, (FanQuery){ORIGIN, 0, 300, 5.5, 0});
        for (int i = 0; i < PIXELS * PIXELS; i++) {
            const Vec2 point = pixel_centre(studio, i % PIXELS, i / PIXELS);
            assert_true(shade(&studio->picture, i % PIXELS, i / PIXELS) == 0 ||
                        fan_touches_circle(&studio->fan, point, 1 / studio->view.scale));
        }
    }
}

enum {
    PROBES = 60,
};

/// The pattern's fine detail over the middle of a fan: each shade less those round about it.
static void probe_detail(Studio *studio, FanPattern pattern, double *details)
{
    studio->pattern = pattern;
    look_at(studio, polar(0, 4.5), 40);
    draw(studio, &studio->picture, &studio->open, (FanQuery){ORIGIN, 0, 60, 8, 0});
    studio->pattern = FAN_PLAIN;
    for (int i = 0; i < PROBES * PROBES; i++) {
        const div_t step = div(i, PROBES);
        const Vec2 point = polar(-20 + 40.0 * step.rem / PROBES, 3 + 4.0 * step.quot / PROBES);
        details[i] = shade_at(studio, point);
        for (int angle = 0; angle < 360; angle += 45) {
            details[i] -=
                shade_at(studio, vec2_add(point, vec2_scale(trig_direction(angle), 0.2))) / 8;
        }
    }
}

static double mean_product(const double *a, const double *b)
{
    double sum = 0;
    for (int i = 0; i < PROBES * PROBES; i++) {
        sum += a[i] * b[i];
    }
    return sum / (PROBES * PROBES);
}

static void every_pattern_differs_from_the_others_in_grey(void **fixture)
{
    double(*details)[PROBES * PROBES] = memory_alloc(FAN_PATTERN_COUNT, sizeof *details);
    for (FanPattern a = FAN_WINDOW; a < FAN_PATTERN_COUNT; a++) {
        probe_detail(*fixture, a, details[a]);
        const double contrast = sqrt(mean_product(details[a], details[a]));
        assert_true(contrast > 5);
        for (FanPattern b = FAN_WINDOW; b < a; b++) {
            const double other = sqrt(mean_product(details[b], details[b]));
            assert_near(mean_product(details[a], details[b]) / (contrast * other), 0, 0.3);
        }
    }
    free(details);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_border_keeps_its_width_at_every_spread_and_range),
        cmocka_unit_test(the_border_stays_visible_from_afar),
        cmocka_unit_test(the_tip_is_transparent),
        cmocka_unit_test(the_joins_leave_no_seam),
        cmocka_unit_test(walls_cast_shadows_and_change_nothing_else),
        cmocka_unit_test(the_texture_runs_on_through_a_bounce),
        cmocka_unit_test(the_sides_fade_as_the_circle_closes),
        cmocka_unit_test(the_outline_is_smooth),
        cmocka_unit_test(the_side_of_a_shadow_is_smooth),
        cmocka_unit_test(every_pattern_keeps_the_border_the_tip_and_the_shadows),
        cmocka_unit_test(every_pattern_differs_from_the_others_in_grey),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
