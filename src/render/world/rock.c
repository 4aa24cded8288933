#include "render/world/rock.h"

#include "base/random.h"
#include "base/trig.h"
#include "render/gl/draw.h"
#include "render/palette.h"

// ---- The body and its outline ----

#define RIM_WIDTH 0.05
#define MIN_DETAIL_SCALE 6.0 // With fewer pixels to a tile, roots and veins would only be noise.

enum {
    WEATHERED_DEPTH = 2,
    PATTERN_TEXELS = 768,
};

bool rock_make_pattern(Target *pattern, Canvas *canvas, Report *report)
{
    if (!target_resize(canvas->gl, pattern, (Size){PATTERN_TEXELS, PATTERN_TEXELS}, report)) {
        return false;
    }
    target_repeat(canvas->gl, pattern);
    canvas_use(canvas, BRUSH_VORONOI, 0);
    canvas_cover(canvas, pattern, TARGET_WHOLE);
    return true;
}

/// Whether `point` is in bedrock.
static bool rock_contains(const Rock *rock, Vec2 point)
{
    const Cell cell = cell_at(point);
    const Tile tile = rock_tile(rock, cell);
    const Shape *shape = &rock->scene->game->terrain.shapes[tile];
    const Vec2 on_slope = vec2_add(cell_box(cell).min, half_point_position(shape->slope_from));
    return tile_is_bedrock(tile) && (shape->is_square || vec2_dot(vec2_sub(point, on_slope),
                                                                  SIDES[shape->slope].normal) < 0);
}

/// From 1 on the rock's edge to 0 deep inside, at a point where tiles meet. A slope counts as a
/// small gap in the middle of its tile.
static double nearness(const Rock *rock, Vec2 point)
{
    const Cell corner = cell_at(point);
    double depth = WEATHERED_DEPTH;
    for (int y = corner.y - WEATHERED_DEPTH; y < corner.y + WEATHERED_DEPTH; y++) {
        for (int x = corner.x - WEATHERED_DEPTH; x < corner.x + WEATHERED_DEPTH; x++) {
            const Tile tile = rock_tile(rock, (Cell){x, y});
            if (tile != TILE_ROCK) {
                const double half = tile_is_bedrock(tile) ? 0.25 : 0.5;
                const Vec2 gap = {real_max(fabs(x + 0.5 - point.x) - half, 0),
                                  real_max(fabs(y + 0.5 - point.y) - half, 0)};
                depth = real_min(depth, vec2_length(gap));
            }
        }
    }
    return 1 - depth / WEATHERED_DEPTH;
}

/// A slope's corner may lie half way along a side of its tile, and then takes the mean of that
/// side's ends, as the neighbour's pixels there do.
static Corner corner_at(const Rock *rock, Vec2 point)
{
    const Vec2 low = {floor(point.x), floor(point.y)};
    const Vec2 high = {ceil(point.x), ceil(point.y)};
    const double near = nearness(rock, low);
    const bool is_between = low.x != high.x || low.y != high.y;
    return (Corner){
        point, point, {.a = (float)(is_between ? (near + nearness(rock, high)) / 2 : near)}};
}

static void draw_body(const Rock *rock, Canvas *canvas, Cell cell)
{
    const Convex shape = convex_of_tile(rock_tile(rock, cell), cell_box(cell).min);
    Corner corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < shape.count; i++) {
        corners[i] = corner_at(rock, shape.corners[i]);
    }
    canvas_polygon(canvas, corners, shape.count);
}

/// Lines each half of each side that has no bedrock beyond it. That also smooths the slopes.
static void draw_rim(const Rock *rock, Canvas *canvas, Cell cell)
{
    const TileDef *def = &TILES[rock_tile(rock, cell)].def;
    const Colour colour = colour_hex(theme_of(rock->scene->game->level)->rim);
    for (int i = 0; i < 2 * def->corner_count; i++) {
        const Segment side = tile_def_side(def, i / 2, cell_box(cell).min);
        const Segment half = {vec2_lerp(side.from, side.to, 0.5), i % 2 ? side.to : side.from};
        const Vec2 beyond =
            vec2_add(vec2_lerp(half.from, half.to, 0.5), vec2_scale(segment_normal(side), 0.01));
        if (!rock_contains(rock, beyond)) {
            draw_line(canvas, half, RIM_WIDTH, colour);
        }
    }
}

// ---- Roots and veins ----
//
// Roots run down from floors, and veins of ore lie deep inside.

/// No root or vein strays farther than this from its own tile. But a gap that stops one branch
/// changes the random walk of the others, so a tile can affect the picture twice as far away.
#define VEINS_REACH (ROCK_REACH / 2.0)

#define ROOT_SHARE 0.42 // The share of floor tiles with a root, in the lushest chapter.
#define VEIN_SHARE 0.04
#define VEIN_MARGIN 0.15 // They keep this far inside the rock.

enum {
    MAX_BRANCHES = 8,
    VEIN_COVER = 2, ///< A vein starts only with this many tiles of rock on every side.
};

typedef struct BranchStyle {
    double step, wander; ///< The length of a piece, and how many degrees it may turn from the last.
    double fork_share;
    double nugget_share; ///< The share of the pieces that have a crystal on them.
} BranchStyle;

static const BranchStyle ROOT = {0.16, 24, 0.24, 0};
static const BranchStyle VEIN = {0.2, 14, 0.07, 0.42};

typedef struct Branch {
    Vec2 tip;
    double heading, length, width;
} Branch;

static void draw_nugget(Canvas *canvas, Vec2 place, Random *random, Colour colour)
{
    const double size = random_between(random, 0.06, 0.14);
    const double turn = random_between(random, 0, 90);
    const Vec2 centre = draw_point_toward(place, 4 * turn, 0.5 * size);
    draw_polygon(canvas, (Polygon){centre, size, 5, turn}, colour);
    draw_polygon(canvas,
                 (Polygon){draw_point_toward(centre, 240, 0.35 * size), 0.55 * size, 3, turn},
                 colour_glow(colour, 1));
}

/// A random walk that tapers, and now and then forks. The same seed gives the same walk in every
/// page that it crosses.
static void grow(const Rock *rock, Canvas *canvas, const BranchStyle *style, Random random,
                 Branch trunk, Colour colour)
{
    Branch branches[MAX_BRANCHES] = {trunk};
    int count = 1;
    for (int b = 0; b < count; b++) {
        Branch branch = branches[b];
        const int steps = real_floor(branch.length / style->step);
        for (int i = 0; i < steps; i++) {
            const double left = 1 - (double)i / steps;
            const double turn = random_between(&random, -style->wander, style->wander);
            // It is always drawn back toward the way that the trunk set out.
            branch.heading = real_lerp(branch.heading + turn, trunk.heading, 0.14);
            const Vec2 next = draw_point_toward(branch.tip, branch.heading, style->step);
            if (!rock_contains(rock, draw_point_toward(next, branch.heading, VEIN_MARGIN))) {
                break;
            }
            draw_line(canvas, (Segment){branch.tip, next}, branch.width * (0.15 + 0.85 * left),
                      colour);
            if (random_between(&random, 0, 1) < style->nugget_share * left) {
                draw_nugget(canvas, branch.tip, &random, colour);
            }
            if (random_between(&random, 0, 1) < style->fork_share && count < MAX_BRANCHES) {
                branches[count++] =
                    (Branch){branch.tip, branch.heading - copysign(55, turn),
                             0.65 * left * branch.length, 0.65 * left * branch.width};
            }
            branch.tip = next;
        }
    }
}

static void draw_root(const Rock *rock, Canvas *canvas, Cell cell, Random random)
{
    const Theme *theme = theme_of(rock->scene->game->level);
    const double size = random_between(&random, 0.4, 1);
    const Vec2 crown = {cell.x + random_between(&random, 0.2, 0.8), cell.y + 0.1};
    Branch trunk = {crown, random_between(&random, 65, 115), (VEINS_REACH - 0.5) * size,
                    0.15 * size + 0.06};
    grow(rock, canvas, &ROOT, random, trunk, colour_faded(colour_hex(theme->depths), 0.8));
    trunk.width -= 0.06;
    grow(rock, canvas, &ROOT, random, trunk, colour_hex(theme->root));
}

/// Two walks set out from one place in opposite ways, roughly along the strata.
static void draw_vein(const Rock *rock, Canvas *canvas, Cell cell, Random random)
{
    const Theme *theme = theme_of(rock->scene->game->level);
    const Colour ore = colour_mix(colour_hex(theme->band), colour_hex(theme->ore), 0.36);
    const double heading = random_between(&random, -35, 25);
    for (int way = 0; way < 2; way++) {
        random.seed = random_bits(&random);
        const Branch trunk = {cell_centre(cell), heading + 180 * way, VEINS_REACH - 0.7, 0.075};
        grow(rock, canvas, &VEIN, random, trunk, ore);
    }
}

static bool is_buried(const Rock *rock, Cell cell)
{
    bool is_all_rock = true;
    for (int y = cell.y - VEIN_COVER; y <= cell.y + VEIN_COVER; y++) {
        for (int x = cell.x - VEIN_COVER; x <= cell.x + VEIN_COVER; x++) {
            is_all_rock &= rock_tile(rock, (Cell){x, y}) == TILE_ROCK;
        }
    }
    return is_all_rock;
}

/// Draws the root or vein that starts in `cell`, which is bedrock, if there is one.
static void draw_veins(const Rock *rock, Canvas *canvas, Cell cell)
{
    if (rock_tile(rock, cell) != TILE_ROCK) {
        return;
    }
    const Random random = {.seed = HASH_INTS(1, cell.x, cell.y)};
    const double chance = hash_fraction(random.seed);
    const double lushness = theme_of(rock->scene->game->level)->lushness;
    if (!tile_is_bedrock(rock_tile(rock, (Cell){cell.x, cell.y - 1}))) {
        if (chance < ROOT_SHARE * lushness) {
            draw_root(rock, canvas, cell, random);
        }
    } else if (chance < VEIN_SHARE && is_buried(rock, cell)) {
        draw_vein(rock, canvas, cell, random);
    }
}

// ---- Drawing the rock in view ----

/// Calls `draw` for each tile of bedrock in view. Unlike scene_cells, this includes the rock
/// outside the map.
static void each_tile(const Rock *rock, Canvas *canvas, double margin,
                      void (*draw)(const Rock *rock, Canvas *canvas, Cell cell))
{
    const Box seen = box_grown(view_box(&rock->scene->view), margin);
    for (int y = real_floor(seen.min.y); y < seen.max.y; y++) {
        for (int x = real_floor(seen.min.x); x < seen.max.x; x++) {
            if (tile_is_bedrock(rock_tile(rock, (Cell){x, y}))) {
                draw(rock, canvas, (Cell){x, y});
            }
        }
    }
}

void rock_draw(const Rock *rock, Canvas *canvas)
{
    const Theme *theme = theme_of(rock->scene->game->level);
    canvas_use(canvas, BRUSH_BEDROCK, rock->pattern);
    const Vec4 settings[] = {vec4_of_colour(colour_hex(theme->stone)),
                             vec4_of_colour(colour_hex(theme->depths)),
                             vec4_of_colour(colour_hex(theme->band))};
    canvas_set(canvas, settings, COUNT_OF(settings));
    each_tile(rock, canvas, 0, draw_body);
    if (canvas->view.scale >= MIN_DETAIL_SCALE) {
        each_tile(rock, canvas, VEINS_REACH, draw_veins);
    }
    each_tile(rock, canvas, 1, draw_rim);
}
