#include "render/world/supports.h"

#include <assert.h>

#include "render/gl/draw.h"
#include "render/palette.h"
#include "render/world/props.h"

// ---- Ropes and posts ----

#define OPACITY 0.85
#define MAX_ARM 1.6      // A longer level bar would look like a ledge.
#define POST_PENALTY 2.5 // A post stands where the player walks, so a longer chain is preferred.
#define PLANK_THICKNESS 0.2
#define PLANK_INSET 0.3 // From the middle of a plank's last tile to its support.

enum {
    BRACED_LENGTH = 3, ///< The longest plank that a brace at one end carries.
    SPAN = 7,          ///< Tiles between the supports in the middle of a long plank.
};

/// The columns of a chapter's row in the props sheet, after its hazards.
enum {
    COLUMN_BRACE = PROPS_HAZARD_LOOKS,
    COLUMN_STRAND,
    COLUMN_POST,
};

static const Sprite SHOE = {5, 2, {{-0.2, -0.22}, {0.2, 0.05}}};

/// Cuts `ray` down to its part within the outline of the tile in `cell`, if there is any.
static bool keep_inside(Segment *ray, const TileDef *def, Cell cell)
{
    const Vec2 corner = cell_box(cell).min;
    bool meets = true;
    for (int i = 0; i < def->corner_count && meets; i++) {
        meets = segment_keep_behind(ray, tile_def_side(def, i, corner), 0);
    }
    return meets;
}

double supports_gap(const Terrain *terrain, Vec2 from, Side side)
{
    const Vec2 way = SIDES[side].normal;
    assert(way.x == 0 || way.y == 0);
    for (int step = 0; step <= SUPPORTS_REACH; step++) {
        const Cell cell = cell_at(vec2_add(from, vec2_scale(way, step)));
        const Tile tile = terrain_tile(terrain, cell);
        if (cell.y < 0 || !tile_is_bedrock(tile)) {
            continue;
        }
        if (terrain->shapes[tile].is_square) {
            return real_max(0, vec2_dot(vec2_sub(cell_centre(cell), from), way) - 0.5);
        }
        Segment ray = {from, vec2_add(from, vec2_scale(way, step + 1))};
        if (keep_inside(&ray, &TILES[tile].def, cell)) {
            return vec2_distance(ray.from, from);
        }
    }
    return INFINITY;
}

static Colour tint(double strength)
{
    return colour_faded(colour_hex(PALETTE_WHITE), OPACITY * strength);
}

/// Draws a rope or post, one piece to a cell. If it finds no rock, it fades out.
static void draw_support(Canvas *canvas, const Sheet *sheet, const Scene *scene, Vec2 from,
                         Side side, double gap)
{
    const Vec2 way = SIDES[side].normal;
    const Vec2 across = vec2(fabs(way.y), fabs(way.x));
    const double length = real_min(gap, SUPPORTS_REACH);
    const double first_middle = vec2_dot(vec2_sub(cell_centre(cell_at(from)), from), way);
    for (int i = 0; first_middle + i - 0.5 < length; i++) {
        const double middle = first_middle + i;
        const Vec2 origin = vec2_add(from, vec2_scale(way, middle));
        const Tile tile = terrain_tile(&scene->game->terrain, cell_at(origin));
        // Boulders may be drawn already, and it must not cross them.
        if (!tile_yields_to(tile, STRENGTH_HARD) &&
            scene_shows(scene, box_around(origin, vec2(0.5, 0.5)))) {
            const Sprite sprite = {
                side == SIDE_UP ? COLUMN_STRAND : COLUMN_POST,
                props_chapter_row(scene->game->level),
                {{-0.1, real_max(-0.5, -middle)}, {0.1, real_min(0.5, length - middle)}},
            };
            sheet_draw(sheet, canvas, sprite, (Placement){origin, across, way},
                       tint(isinf(gap) ? real_max(0, 1 - middle / SUPPORTS_REACH) : 1));
        }
    }
    const Vec2 end = vec2_add(from, vec2_scale(way, length));
    if (gap > 0 && !isinf(gap) && scene_shows(scene, box_around(end, vec2(0.5, 0.5)))) {
        sheet_draw(sheet, canvas, SHOE, (Placement){end, across, way}, tint(1));
    }
}

Side supports_draw_hold(Canvas *canvas, const Sheet *sheet, const Scene *scene, Box box)
{
    static const Side CHOICES[] = {SIDE_UP, SIDE_DOWN, SIDE_LEFT, SIDE_RIGHT};
    const Vec2 top = vec2(box_centre(box).x, box.min.y);
    Side best = SIDE_UP;
    Vec2 best_start = top;
    double best_gap = INFINITY;
    double least_cost = INFINITY;
    for (int i = 0; i < COUNT_OF(CHOICES); i++) {
        const Vec2 way = SIDES[CHOICES[i]].normal;
        const Vec2 start = CHOICES[i] == SIDE_DOWN ? vec2(top.x, box.max.y) : top;
        const double gap = supports_gap(&scene->game->terrain, start, CHOICES[i]);
        const double cost = CHOICES[i] == SIDE_UP ? gap : POST_PENALTY * gap;
        if (cost < least_cost && (way.x == 0 || gap <= MAX_ARM)) {
            best = CHOICES[i];
            best_start = start;
            best_gap = gap;
            least_cost = cost;
        }
    }
    draw_support(canvas, sheet, scene, best_start, best, best_gap);
    return best;
}

static Tile tile_beside(const Terrain *terrain, Cell cell, int dx)
{
    return terrain_tile(terrain, (Cell){cell.x + dx, cell.y});
}

/// Whether the plank that goes on from `cell` meets bedrock within `most` tiles, toward `way`.
static bool meets_wall(const Terrain *terrain, Cell cell, int way, int most)
{
    int step = 1;
    while (step < most && tile_beside(terrain, cell, way * step) == TILE_ONE_WAY) {
        step++;
    }
    return tile_is_bedrock(tile_beside(terrain, cell, way * step));
}

static void draw_for_plank(Canvas *canvas, const Sheet *sheet, const Scene *scene, Cell cell)
{
    const Terrain *terrain = &scene->game->terrain;
    const Vec2 middle = vec2(cell.x + 0.5, cell.y + PLANK_THICKNESS / 2);
    const Vec2 half = vec2(0, PLANK_THICKNESS / 2);
    bool is_inner = true;
    for (int way = -1; way <= 1; way += 2) {
        const Tile next = tile_beside(terrain, cell, way);
        if (terrain->shapes[next].covers[way < 0 ? SIDE_RIGHT : SIDE_LEFT] != 0 &&
            tile_is_bedrock(next)) {
            const Sprite brace = {
                COLUMN_BRACE, props_chapter_row(scene->game->level), {{-0.5, -0.4}, {0.4, 0.5}}};
            sheet_draw(sheet, canvas, brace, (Placement){cell_centre(cell), {-way, 0}, {0, 1}},
                       tint(1));
        } else if (next != TILE_ONE_WAY && !meets_wall(terrain, cell, -way, BRACED_LENGTH)) {
            const Vec2 end = vec2(middle.x + way * PLANK_INSET, middle.y);
            supports_draw_hold(canvas, sheet, scene, box_around(end, half));
        }
        is_inner &= next == TILE_ONE_WAY && tile_beside(terrain, cell, 2 * way) == TILE_ONE_WAY &&
                    tile_beside(terrain, cell, 3 * way) == TILE_ONE_WAY;
    }
    if (is_inner && cell.x % SPAN == 0) {
        supports_draw_hold(canvas, sheet, scene, box_around(middle, half));
    }
}

void supports_draw_for_planks(Canvas *canvas, const Sheet *sheet, const Scene *scene)
{
    const Terrain *terrain = &scene->game->terrain;
    const CellRange cells = terrain_cells_under(terrain, supports_bounds(view_box(&scene->view)));
    for (int y = cells.min.y; y <= cells.max.y; y++) {
        for (int x = cells.min.x; x <= cells.max.x; x++) {
            if (terrain_tile(terrain, (Cell){x, y}) == TILE_ONE_WAY) {
                draw_for_plank(canvas, sheet, scene, (Cell){x, y});
            }
        }
    }
}

// ---- Mounts ----
//
// The search for an anchor reads the map as it was made, so that rock which lands beside a thing
// does not move its mount.

typedef struct AnchorSearch {
    Vec2 point;
    bool wants_bedrock;
    Anchor best;
    Cell cell; ///< The cell that the best anchor is on.
} AnchorSearch;

static Tile tile_as_made(const Game *game, Cell cell)
{
    return terrain_contains(&game->terrain, cell) ? *level_tile(game->level, cell) : TILE_ROCK;
}

static bool holds(const AnchorSearch *search, Tile tile)
{
    return search->wants_bedrock ? tile_is_bedrock(tile) : tile_blocks(tile);
}

static void try_cell(AnchorSearch *search, const Game *game, Cell cell)
{
    const Tile tile = tile_as_made(game, cell);
    for (int i = 0; i < TILES[tile].def.corner_count && holds(search, tile); i++) {
        const Segment side = tile_def_side(&TILES[tile].def, i, cell_box(cell).min);
        const Vec2 run = vec2_sub(side.to, side.from);
        const Vec2 offset = vec2_sub(search->point, side.from);
        // It keeps clear of the corners, where half of a bracket would stand on air.
        const double share = real_clamp(vec2_dot(offset, run) / vec2_dot(run, run), 0.3, 0.7);
        const Vec2 point = vec2_lerp(side.from, side.to, share);
        const Vec2 normal = segment_normal(side);
        const double distance = vec2_distance(point, search->point);
        const bool is_open =
            !holds(search, tile_as_made(game, cell_at(vec2_add(point, vec2_scale(normal, 0.75)))));
        if (vec2_dot(offset, normal) > 0 && is_open && distance < search->best.distance) {
            search->best = (Anchor){point, normal, distance, !search->wants_bedrock};
            search->cell = cell;
        }
    }
}

static AnchorSearch search_from(const Game *game, Vec2 point, bool wants_bedrock)
{
    AnchorSearch search = {point, wants_bedrock,
                           .best = {point, .distance = ANCHOR_REACH, .is_first = !wants_bedrock}};
    const Cell home = cell_at(point);
    // It works upward, so that the ground wins a tie.
    for (int dy = ANCHOR_REACH; dy >= -ANCHOR_REACH; dy--) {
        for (int dx = -ANCHOR_REACH; dx <= ANCHOR_REACH; dx++) {
            const Cell cell = {home.x + dx, home.y + dy};
            // A stalk or a bracket would spoil the true face of glass or a mirror.
            if (!tile_is_glazing(tile_as_made(game, cell))) {
                try_cell(&search, game, cell);
            }
        }
    }
    return search;
}

Anchor anchor_find(const Game *game, Vec2 point)
{
    const AnchorSearch first = search_from(game, point, false);
    const bool still_holds =
        !anchor_is_found(first.best) || tile_blocks(terrain_tile(&game->terrain, first.cell));
    return still_holds ? first.best : search_from(game, point, true).best;
}

#define OWN_LENGTH 0.6 // The length of a stalk or bracket on the end of a support.

Anchor mount_reach(Canvas *canvas, const Sheet *sheet, const Scene *scene, Anchor anchor,
                   Vec2 centre)
{
    if (anchor_is_found(anchor)) {
        return anchor;
    }
    const Box held = box_around(centre, vec2(0, OWN_LENGTH));
    const Side side = supports_draw_hold(canvas, sheet, scene, held);
    const Vec2 normal = vec2(0, side == SIDE_DOWN ? -1 : 1);
    return (Anchor){vec2_sub(centre, vec2_scale(normal, OWN_LENGTH)), normal, OWN_LENGTH,
                    anchor.is_first};
}

void mount_draw(Canvas *canvas, Anchor anchor, Vec2 centre, Colour shade, Colour light)
{
    // Two braces sweep in from the ends of the plate to a post.
    const Vec2 neck = vec2_lerp(anchor.point, centre, 0.7);
    for (int side = -1; side <= 1; side += 2) {
        const Limb brace = {anchor_point(anchor, 0.3 * side, 0),
                            vec2_lerp(anchor.point, centre, 0.2),
                            neck,
                            {0.08, 0.06, 0.05}};
        draw_limb(canvas, brace, shade, light);
    }
    draw_limb(canvas, limb_straight(anchor.point, centre, 0.13, 0.13, 0.13), shade, light);
    const Limb plate = {anchor_point(anchor, -0.38, 0),
                        anchor.point,
                        anchor_point(anchor, 0.38, 0),
                        {0.14, 0.14, 0.14}};
    draw_limb(canvas, plate, shade, light);
}

Box mount_bounds(Box box)
{
    return box_union(box, supports_bounds(box_around(box_centre(box), vec2(1, 1))));
}
