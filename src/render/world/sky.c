#include "render/world/sky.h"

#define FADE_DEPTH 7.0
#define DEEPEST_FLOOR 4.0 // Under the horizon, so that a deep shaft ends in the dark.
#define SIDEWAYS_FADE 2.0 // How far the floor rises for each tile under cover.
#define HORIZON_LIFT 6.0  // The far hills stand this far above the near ground.
#define VERTICAL_PARALLAX 0.35
#define CLOUD_SPEED 0.002
#define CLOUD_STEP 0.02

/// The sky is behind all that can be shot away, fall or be seen through. A mirror in the top row
/// cannot fall, as the rock outside holds it.
static bool is_ground(const Level *level, Cell cell)
{
    const Tile tile = *level_tile(level, cell);
    return tile_is_bedrock(tile) || (cell.y == 0 && TILES[tile].def.reflects);
}

static int open_depth(const Level *level, int x)
{
    int y = 0;
    while (y < level->height && !is_ground(level, (Cell){x, y})) {
        y++;
    }
    return y;
}

void sky_survey(Sky *sky, const Level *level)
{
    // First find how far down each column is open, and the mean of that, which is the horizon.
    double *floors = sky->floors;
    int open_count = 0;
    double depth_sum = 0;
    for (int x = 0; x <= level->width; x++) {
        const int depth = open_depth(level, int_min(x, level->width - 1));
        const bool is_open = depth >= SKY_MIN_HEIGHT;
        floors[x] = is_open ? depth : -FADE_DEPTH;
        open_count += is_open;
        depth_sum += is_open ? depth : 0;
    }
    sky->width = open_count > 0 ? level->width : 0;
    sky->horizon = depth_sum / int_max(1, open_count);
    // Then let daylight spill sideways under cover, in one sweep to the right and one to the left.
    for (int x = 0; x <= level->width; x++) {
        const double spilled = floors[int_max(0, x - 1)] - SIDEWAYS_FADE;
        floors[x] = real_min(real_max(floors[x], spilled), sky->horizon + DEEPEST_FLOOR);
    }
    for (int x = level->width - 1; x >= 0; x--) {
        floors[x] = real_max(floors[x], floors[x + 1] - SIDEWAYS_FADE);
    }
}

static double floor_at(const Sky *sky, int x)
{
    return sky->floors[int_clamp(x, 0, sky->width)];
}

double sky_share(const Sky *sky, Cell corner)
{
    const double under = int_max(0, corner.y) - floor_at(sky, corner.x);
    return sky->width > 0 ? sky->daylight * real_clamp(1 - under / FADE_DEPTH, 0, 1) : 0;
}

bool sky_replaces(const Sky *sky, Cell cell)
{
    return cell.y < 0 && cell.x >= 0 && cell.x < sky->width && sky->daylight > 0 &&
           sky_share(sky, cell) == sky->daylight;
}

bool sky_hides(const Sky *sky, Segment line)
{
    const Vec2 middle = vec2_lerp(line.from, line.to, 0.5);
    return fabs(middle.y) < 1e-6 && sky_replaces(sky, (Cell){real_floor(middle.x), -1});
}

static Corner sky_corner(Vec2 origin, int x, double y, double share)
{
    return (Corner){vec2(x, y), vec2_sub(vec2(x, y), origin), {.a = (float)share}};
}

static bool is_in_view(const Sky *sky, const Scene *scene)
{
    return sky->width > 0 && sky->daylight > 0 &&
           scene->view.corner.y <= sky->horizon + DEEPEST_FLOOR + FADE_DEPTH;
}

/// The clouds move in steps much smaller than a pixel of the haze, so that one cached backdrop
/// serves several frames.
static double cloud_drift(const Scene *scene)
{
    return CLOUD_STEP * floor(CLOUD_SPEED * scene->ticks / CLOUD_STEP);
}

Hash sky_key(const Sky *sky, const Scene *scene)
{
    const Hash look = hash_real(hash_real(hash_real(scene->is_whole, sky->horizon), sky->daylight),
                                cloud_drift(scene));
    return is_in_view(sky, scene) ? look : 0;
}

void sky_draw(const Sky *sky, Canvas *canvas, const Scene *scene)
{
    if (!is_in_view(sky, scene)) {
        return;
    }
    const Box seen = view_box(&scene->view);
    const Vec2 centre = box_centre(seen);
    // The middle of a whole room may be far underground, and would drag the dawn down with it.
    const double parallax = scene->is_whole ? 1 : VERTICAL_PARALLAX;
    const Vec2 origin = {centre.x, real_lerp(centre.y, sky->horizon - HORIZON_LIFT, parallax)};
    const double top = real_min(seen.min.y, -FADE_DEPTH);
    canvas_use(canvas, BRUSH_SKY, 0);
    canvas->form = (Form){.half_size = {centre.x, cloud_drift(scene)}};
    for (int x = real_floor(seen.min.x); x < seen.max.x; x++) {
        const Corner left = sky_corner(origin, x, floor_at(sky, x), sky->daylight);
        const Corner right = sky_corner(origin, x + 1, floor_at(sky, x + 1), sky->daylight);
        canvas_quad(canvas, sky_corner(origin, x, top, sky->daylight),
                    sky_corner(origin, x + 1, top, sky->daylight), right, left);
        canvas_quad(canvas, left, right,
                    sky_corner(origin, x + 1, right.position.y + FADE_DEPTH, 0),
                    sky_corner(origin, x, left.position.y + FADE_DEPTH, 0));
    }
}
