#include "render/world/haze.h"

#define PIXELS_IN_TILE 13.0
#define LEAST_PIXELS_IN_TILE 7.0 // Or half as many as the view has, if that is fewer.
#define OVERLAP_PIXELS 2.0 // Under the rock, for the filter that enlarges the picture to read.

// How fast each plane moves: 0 stays with the screen, and 1 moves with the map.
#define FAR_PARALLAX 0.16
#define MIDDLE_PARALLAX 0.34
#define NEAR_PARALLAX 0.58

static const Vec2 PERIOD = {48, 32}; // In tiles, as in backdrop_pattern.frag.

bool haze_fit(Haze *haze, const Gl *gl, const View *view, int usual_scale, Report *report)
{
    const double share = real_clamp(PIXELS_IN_TILE / usual_scale,
                                    real_min(LEAST_PIXELS_IN_TILE / view->scale, 0.5), 1);
    const Size picture = {real_ceil(view->size.width * share),
                          real_ceil(view->size.height * share)};
    const Size pattern = {1024, 512}; // Powers of two repeat most cheaply.
    return target_resize(gl, &haze->picture, picture, report) &&
           target_resize(gl, &haze->backdrop, picture, report) &&
           target_resize(gl, &haze->pattern, pattern, report);
}

void haze_destroy(Haze *haze, const Gl *gl)
{
    target_destroy(gl, &haze->picture);
    target_destroy(gl, &haze->backdrop);
    target_destroy(gl, &haze->pattern);
}

static void make_pattern(Haze *haze, Canvas *canvas, const Theme *theme)
{
    target_repeat(canvas->gl, &haze->pattern);
    canvas_use(canvas, BRUSH_BACKDROP_PATTERN, 0);
    const Vec4 motif = vec4(vec2(theme->has_works, theme->has_arcades), vec2(0, 0));
    canvas_set(canvas, &motif, 1);
    canvas_cover(canvas, &haze->pattern, TARGET_WHOLE);
    haze->theme = theme;
}

/// A place in the pattern. Its rows run upward, as in any target.
static Vec2 pattern_uv(Vec2 tiles)
{
    return vec2(tiles.x / PERIOD.x, -tiles.y / PERIOD.y);
}

static void draw_air(const Theme *theme, Canvas *canvas, Box box)
{
    const Box seen = view_box(&canvas->view);
    Corner corners[4];
    for (int i = 0; i < 4; i++) {
        const Vec2 point = box_side(box, i).from;
        const double height = (seen.max.y - point.y) / (seen.max.y - seen.min.y);
        corners[i] =
            (Corner){point, pattern_uv(vec2_sub(point, box_centre(seen))),
                     colour_mix(colour_hex(theme->air_low), colour_hex(theme->air_high), height)};
    }
    canvas_polygon(canvas, corners, 4);
}

/// Whether the backdrop may ever show in the cell, or in the one under it.
static bool pair_shows_air(const Terrain *terrain, int x, int y)
{
    return terrain_tile(terrain, (Cell){x, y}) != TILE_ROCK ||
           terrain_tile(terrain, (Cell){x, y + 1}) != TILE_ROCK;
}

/// Rooms are mostly rock, so the backdrop is drawn only in runs of cells that rock will not hide,
/// two rows at a time.
static void draw_backdrop(const Haze *haze, Canvas *canvas, const Scene *scene)
{
    const Vec2 shift = pattern_uv(box_centre(view_box(&scene->view)));
    canvas_use(canvas, BRUSH_BACKDROP, haze->pattern.texture.id);
    const Vec4 settings[] = {
        vec4(vec2_scale(shift, FAR_PARALLAX), vec2(0, 0)),
        vec4(vec2_scale(shift, MIDDLE_PARALLAX), vec2_scale(shift, NEAR_PARALLAX)),
        vec4_of_colour(colour_hex(haze->theme->mist)),
        vec4_of_colour(colour_hex(haze->theme->shade)),
    };
    canvas_set(canvas, settings, COUNT_OF(settings));

    const double overlap = OVERLAP_PIXELS * scene->view.size.width / scene->view.scale /
                           haze->picture.texture.size.width;
    const CellRange cells = scene_cells(scene, overlap);
    for (int y = cells.min.y; y <= cells.max.y; y += 2) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            const int start = x;
            while (x <= cells.max.x && pair_shows_air(&scene->game->terrain, x, y)) {
                x++;
            }
            if (x > start) {
                const Box run = {vec2(start, y), vec2(x, y + 2)};
                draw_air(haze->theme, canvas, box_grown(run, overlap));
            }
        }
    }
}

/// Repaints the cached backdrop if the view, the sky or a baked entity has changed.
static void update_backdrop(Haze *haze, Canvas *canvas, const Scene *scene, const Sky *sky,
                            const Bakes *bakes)
{
    const Theme *theme = theme_of(scene->game->level);
    if (theme != haze->theme) {
        make_pattern(haze, canvas, theme);
    }
    const View *view = &scene->view;
    const Size size = haze->backdrop.texture.size;
    Hash key =
        HASH_INTS(sky_key(sky, scene), (int)lround(view->corner.x * view->scale),
                  (int)lround(view->corner.y * view->scale), (int)view->scale, view->size.width,
                  view->size.height, size.width, size.height, scene->game->level->chapter);
    for (int i = 0; i < bakes->count; i++) {
        key = hash_bits(key, bakes->items[i].soft_key);
    }
    if (key == haze->backdrop_key) {
        return;
    }
    haze->backdrop_key = key;
    target_bind(canvas->gl, &haze->backdrop);
    canvas->gl->Clear(GL_COLOR_BUFFER_BIT);
    draw_backdrop(haze, canvas, scene);
    sky_draw(sky, canvas, scene);
    for (int i = 0; i < bakes->count; i++) {
        drawables_draw_one(bakes->context, scene, bakes->items[i].entity, PASS_BAKE_SOFT);
    }
}

void haze_draw(Haze *haze, Canvas *canvas, const Scene *scene, const Sky *sky, const Bakes *bakes)
{
    // The backdrop is cached for the view without its shake, so that a shake only moves the copy.
    Scene steady = *scene;
    steady.view.corner = vec2_sub(scene->view.corner, scene->shake);
    canvas->view = steady.view;
    update_backdrop(haze, canvas, &steady, sky, bakes);
    canvas->view = scene->view;
    canvas_use(canvas, BRUSH_COPY, haze->backdrop.texture.id);
    canvas_cover(canvas, &haze->picture, view_box_to_target(&steady.view, view_box(&scene->view)));
    canvas_submit(canvas);
}
