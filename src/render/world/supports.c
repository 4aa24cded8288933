#include "render/world/supports.h"

#include <assert.h>

#include "render/world/props.h"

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
            return vec2_length(vec2_sub(ray.from, from));
        }
    }
    return INFINITY;
}

static Colour tint(double strength)
{
    return colour_faded(colour_hex(0xffffff), OPACITY * strength);
}

/// Draws it in lengths of a tile, each of which lies in one cell. One that finds no rock fades out.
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
