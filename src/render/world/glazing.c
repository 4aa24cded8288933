// Each tile is painted in coats: first its body, then ever narrower bands along its faces. One coat
// goes on all tiles before the next begins, so bands that meet run together with no seam.
#include "render/world/glazing.h"

#include <assert.h>
#include <stdlib.h>

#include "render/gl/draw.h"
#include "render/world/boulders.h"

#define SHEEN_PERIOD 7.0 // In tiles, as in sheen.frag.
#define SHEEN_SLANT 0.55 // Far from 1, so that no streak passes for a mirror at 45°.
#define SHEEN_DRIFT 0.3  // The share of the camera's motion that the streaks follow.
#define GLINT_PHASE 0.3  // The two widest streaks lie about here,
#define GLINT_PERIOD 3.5 // and this far apart.

enum {
    GLASS_DEPTHS = 0x12707c,
};

typedef enum Coat {
    COAT_BODY,
    COAT_BEVEL, ///< The slanted rim of a block of glass.
    COAT_BEAD,  ///< Where a mirror is set in rock it has a brass bead,
    COAT_CASE,  ///< an iron case,
    COAT_RIVET, ///< and rivets.
    COAT_SEAT,  ///< The widest band along a face: the brass that holds a mirror's plate.
    COAT_GROOVE,
    COAT_PLATE,
    COAT_POLISH,
    COAT_EDGE,  ///< A fine line astride the face, which also smooths it.
    COAT_GLINT, ///< A star where a wide streak meets a face.
    COAT_COUNT,
} Coat;

/// How one material looks. It is the same in every chapter, as is all that matters to play.
typedef struct Finish {
    struct {
        uint32_t colour;
        double width; ///< The band's width in tiles, or 0 for no such coat.
    } coats[COAT_COUNT];
    double opacity; ///< The body's opacity.
    double sheen;   ///< How much light the streaks add.
    double lustre;  ///< How far the body swings between dark and bright, as metal does.
} Finish;

static const Finish GLASS = {
    .coats = {[COAT_BODY] = {0x5fd0e0, 0},
              [COAT_BEVEL] = {0xa8f0f8, 0.17},
              [COAT_EDGE] = {0x9adcea, 0.04},
              [COAT_GLINT] = {0xd8fbff, 0.48}},
    .opacity = 0.15,
    .sheen = 0.17,
};

static const Finish MIRROR = {
    .coats = {[COAT_BODY] = {0x7482a0, 0},
              [COAT_BEAD] = {0x8a6c3c, 0.205},
              [COAT_CASE] = {0x22202e, 0.17},
              [COAT_RIVET] = {0xa8854c, 0.085},
              [COAT_SEAT] = {0xb8914e, 0.245},
              [COAT_GROOVE] = {0x141826, 0.185},
              [COAT_PLATE] = {0xa3b4d2, 0.155},
              [COAT_POLISH] = {0xdce6f5, 0.095},
              [COAT_EDGE] = {0xfbfdff, 0.06},
              [COAT_GLINT] = {0xffffff, 0.7}},
    .opacity = 1,
    .sheen = 0.22,
    .lustre = 1,
};

/// A tile of glass or mirror, with the tiles around it that move as it does.
typedef struct Pane {
    Vec2 place;       ///< Its top left corner.
    Tile tiles[3][3]; ///< By row and column, with its own in the middle.
} Pane;

static Tile pane_tile(const Pane *pane, int dx, int dy)
{
    assert(abs(dx) <= 1 && abs(dy) <= 1);
    return pane->tiles[dy + 1][dx + 1];
}

/// The step to the neighbour that lies this way, which is level, plumb or at 45°.
static Cell nearest_step(Vec2 way)
{
    return cell_at(vec2_add(way, vec2(0.5, 0.5)));
}

static bool is_diagonal(Cell step)
{
    return step.x != 0 && step.y != 0;
}

static Pane pane_at_rest(const Terrain *terrain, Cell cell)
{
    Pane pane = {.place = cell_box(cell).min};
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            pane.tiles[dy + 1][dx + 1] = terrain_tile(terrain, (Cell){cell.x + dx, cell.y + dy});
        }
    }
    return pane;
}

static Pane pane_falling(const Scene *scene, const Slab *slab)
{
    Pane pane = {.place = boulders_slab_box(scene, slab).min};
    for (int i = 0; i < scene->game->slabs.count; i++) {
        const Slab *other = &scene->game->slabs.items[i];
        const int dx = other->cell.x - slab->cell.x;
        const int dy = other->cell.y - slab->cell.y;
        if (abs(dx) <= 1 && abs(dy) <= 1 && other->age == slab->age && other->drop == slab->drop) {
            pane.tiles[dy + 1][dx + 1] = other->tile;
        }
    }
    return pane;
}

/// Whether the tile has a whole flat side that faces this way.
static bool has_side(Tile tile, Cell way)
{
    const TileDef *def = &TILES[tile].def;
    for (int i = 0; i < def->corner_count; i++) {
        // The outline runs clockwise, so the side that faces up runs two half tiles to the right.
        const HalfPoint from = def->corners[i];
        const HalfPoint to = def->corners[(i + 1) % def->corner_count];
        if (to.x - from.x == -2 * way.y && to.y - from.y == 2 * way.x) {
            return true;
        }
    }
    return false;
}

/// Whether the side that faces `out` is trimmed. A window is framed wherever its glass ends, and a
/// mirror is silvered wherever light can reach it.
static bool is_face(const Pane *pane, Cell out)
{
    const Tile own = pane_tile(pane, 0, 0);
    const Tile next = pane_tile(pane, out.x, out.y);
    if (!TILES[own].def.reflects) {
        return next != own;
    }
    return is_diagonal(out) || !TILES[next].def.is_opaque ||
           !has_side(next, (Cell){-out.x, -out.y});
}

/// How far across the streaks a point of the pane lies. They belong to the view and not to the
/// tile, as a reflection does. So they run on from pane to pane, and stay as they are when a pane
/// comes loose or lands.
static double phase_at(const Canvas *canvas, const Pane *pane, Vec2 point)
{
    const Vec2 across = {1, SHEEN_SLANT};
    const Vec2 drift = vec2_scale(box_centre(view_box(&canvas->view)), SHEEN_DRIFT);
    // Whole periods are dropped here, because a float is too coarse for them on a large map.
    const double start = fmod(vec2_dot(vec2_sub(pane->place, drift), across), SHEEN_PERIOD);
    return start + vec2_dot(vec2_sub(point, pane->place), across);
}

static void draw_body(Canvas *canvas, const Pane *pane, const Finish *finish)
{
    const Colour colour =
        colour_faded(colour_hex(finish->coats[COAT_BODY].colour), finish->opacity);
    const Convex outline = convex_of_tile(pane_tile(pane, 0, 0), pane->place);
    Corner corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < outline.count; i++) {
        const double phase = phase_at(canvas, pane, outline.corners[i]);
        corners[i] = (Corner){outline.corners[i], vec2(phase, 0), colour};
    }
    canvas_use(canvas, BRUSH_SHEEN, 0);
    canvas->form = (Form){vec2(finish->sheen, 1 / canvas->view.scale), finish->lustre};
    canvas_polygon(canvas, corners, outline.count);
}

/// Paints the band within `width` of a face, as far as it lies on `outline`.
static void draw_band(Canvas *canvas, Segment face, double width, Colour colour, Convex outline)
{
    const double scale = canvas->view.scale;
    const double reach = width + 0.5 / scale;
    const Vec2 run = vec2_sub(face.to, face.from);
    const double length = vec2_length(run);
    const Vec2 normal = segment_normal(face);
    const Vec2 middle = vec2_lerp(face.from, face.to, 0.5);
    // The brush gives the band its shape. The cut only spares it pixels that would stay clear.
    const Convex part = convex_cut(outline, vec2_sub(middle, vec2_scale(normal, reach)), normal);
    Corner corners[CONVEX_MAX_CORNERS];
    for (int i = 0; i < part.count; i++) {
        const Vec2 offset = vec2_scale(vec2_sub(part.corners[i], middle), scale);
        const Vec2 uv = {vec2_dot(offset, run) / length, vec2_dot(offset, normal)};
        corners[i] = (Corner){part.corners[i], uv, colour};
    }
    canvas_use(canvas, BRUSH_SHAPE, 0);
    canvas->form = (Form){vec2(scale * length / 2, 0), scale * reach};
    canvas_polygon(canvas, corners, part.count);
}

/// Whether a band may run on over the tile at `dx`, `dy`. Over its own material, that closes inner
/// corners. The tiles of a diagonal run meet only at points, so there it also crosses the corner of
/// whatever lies behind them, or the plate would be pinched off at every tile.
static bool carries_band(const Pane *pane, Cell out, int dx, int dy)
{
    const Tile own = pane_tile(pane, 0, 0);
    const Tile next = pane_tile(pane, dx, dy);
    if (tile_is_glazing(next)) {
        const bool is_in_front = dx * out.x + dy * out.y > 0;
        return TILES[next].def.reflects == TILES[own].def.reflects && !is_in_front;
    }
    // For a floor that rises to the right, `out` is (-1, -1):     . . 1
    // A backs the joint with the tile up to the right, and B      . 1 A
    // the joint with the one down to the left.                    1 B #
    const bool is_beside = dx == -out.x && dy == 0 && pane_tile(pane, -out.x, out.y) == own;
    const bool is_under = dx == 0 && dy == -out.y && pane_tile(pane, out.x, -out.y) == own;
    return is_diagonal(out) && (is_beside || is_under);
}

/// Only the ends of a run are rounded. Round ends at every tile would overlap, and show as beads.
static void draw_edge(Canvas *canvas, const Pane *pane, Segment face, double width, Colour colour)
{
    const Tile own = pane_tile(pane, 0, 0);
    const Cell onward = nearest_step(vec2_sub(face.to, face.from));
    draw_gradient_line(canvas, face, width, colour, colour);
    if (pane_tile(pane, -onward.x, -onward.y) != own) {
        draw_disc(canvas, face.from, width / 2, colour);
    }
    if (pane_tile(pane, onward.x, onward.y) != own) {
        draw_disc(canvas, face.to, width / 2, colour);
    }
}

/// How far the inner edge of a bevel falls short of its face, in widths, at the end that lies
/// `onward`. The mitre takes 1 at an outer corner, and adds as much at an inner one.
static int mitre(const Pane *pane, Cell out, Cell onward)
{
    const Tile own = pane_tile(pane, 0, 0);
    if (pane_tile(pane, onward.x, onward.y) != own) {
        return 1;
    }
    return pane_tile(pane, onward.x + out.x, onward.y + out.y) == own ? -1 : 0;
}

/// Facets that face up or left catch the light, and the others are seen through deep green glass.
static void draw_bevel(Canvas *canvas, const Pane *pane, Segment face, double width, Colour colour)
{
    const Vec2 normal = segment_normal(face);
    const Vec2 run = vec2_sub(face.to, face.from);
    const Cell out = nearest_step(normal);
    assert(!is_diagonal(out));
    const Vec2 back = vec2_scale(run, mitre(pane, out, nearest_step(vec2_scale(run, -1))));
    const Vec2 on = vec2_scale(run, mitre(pane, out, nearest_step(run)));
    const Segment inner = {vec2_add(face.from, vec2_scale(vec2_sub(back, normal), width)),
                           vec2_sub(face.to, vec2_scale(vec2_add(on, normal), width))};
    const double lit = 0.5 - 0.5 * normal.y - 0.28 * normal.x;
    const Colour facet = colour_mix(colour_hex(GLASS_DEPTHS), colour, lit);
    const Colour rim = colour_faded(facet, 0.6);
    const Colour foot = colour_faded(facet, 0.3);
    canvas_use(canvas, BRUSH_FLAT, 0);
    canvas_quad(canvas, (Corner){face.from, .colour = rim}, (Corner){face.to, .colour = rim},
                (Corner){inner.to, .colour = foot}, (Corner){inner.from, .colour = foot});
}

/// It slides along the face as the camera moves, and twinkles as it goes.
static void draw_glint(Canvas *canvas, const Pane *pane, Segment face, double width, Colour colour)
{
    const double from = phase_at(canvas, pane, face.from) - GLINT_PHASE;
    const double to = phase_at(canvas, pane, face.to) - GLINT_PHASE;
    const double crest = GLINT_PERIOD * floor(real_max(from, to) / GLINT_PERIOD);
    // Only the faces that look up or left catch it.
    const Vec2 normal = segment_normal(face);
    if (crest <= real_min(from, to) || normal.x + 2 * normal.y > 0) {
        return;
    }
    const double share = (crest - from) / (to - from);
    const Vec2 centre = vec2_lerp(face.from, face.to, share);
    const double reach = width * sqrt(share * (1 - share));
    for (int i = 0; i < 2 && reach > 0; i++) {
        const Limb ray = {draw_point_toward(centre, 20 + 90 * i, -reach),
                          centre,
                          draw_point_toward(centre, 20 + 90 * i, reach),
                          {0, 0.17 * reach, 0}};
        draw_limb(canvas, ray, colour_glow(colour, 0.4), colour_glow(colour, 1));
    }
}

/// A side of a mirror that light cannot reach is cased, unless more mirror lies beyond it.
static void draw_back(Canvas *canvas, const Pane *pane, Coat coat, Segment side, double width,
                      Colour colour)
{
    const Vec2 normal = segment_normal(side);
    const Cell out = nearest_step(normal);
    if (TILES[pane_tile(pane, out.x, out.y)].def.reflects) {
        return;
    }
    if (coat == COAT_RIVET) {
        const Vec2 middle = vec2_lerp(side.from, side.to, 0.5);
        draw_disc(canvas, vec2_sub(middle, vec2_scale(normal, width)), width / 2, colour);
    } else {
        draw_band(canvas, side, width, colour, convex_of_tile(pane_tile(pane, 0, 0), pane->place));
    }
}

/// A band along a face, on its own tile and on those that carry it on.
static void draw_trim(Canvas *canvas, const Pane *pane, Segment face, double width, Colour colour)
{
    const Cell out = nearest_step(segment_normal(face));
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (carries_band(pane, out, dx, dy)) {
                const Vec2 place = vec2_add(pane->place, vec2(dx, dy));
                draw_band(canvas, face, width, colour,
                          convex_of_tile(pane_tile(pane, dx, dy), place));
            }
        }
    }
}

static void draw_pane(Canvas *canvas, Pane pane, Coat coat)
{
    const TileDef *def = &TILES[pane_tile(&pane, 0, 0)].def;
    const Finish *finish = def->reflects ? &MIRROR : &GLASS;
    const Colour colour = colour_hex(finish->coats[coat].colour);
    const double width = finish->coats[coat].width;
    const bool is_for_back = coat >= COAT_BEAD && coat <= COAT_RIVET;
    if (coat == COAT_BODY) {
        draw_body(canvas, &pane, finish);
    }
    for (int i = 0; i < def->corner_count && width > 0; i++) {
        const Segment side = tile_def_side(def, i, pane.place);
        const bool is_back = !is_face(&pane, nearest_step(segment_normal(side)));
        if (is_back != is_for_back) {
            continue;
        }
        if (is_back) {
            draw_back(canvas, &pane, coat, side, width, colour);
        } else if (coat == COAT_EDGE) {
            draw_edge(canvas, &pane, side, width, colour);
        } else if (coat == COAT_BEVEL) {
            draw_bevel(canvas, &pane, side, width, colour);
        } else if (coat == COAT_GLINT) {
            draw_glint(canvas, &pane, side, width, colour);
        } else {
            draw_trim(canvas, &pane, side, width, colour);
        }
    }
}

/// Returns whether there was anything to paint.
static bool draw_coat(Canvas *canvas, const Scene *scene, Coat coat)
{
    const Game *game = scene->game;
    bool has_panes = false;
    const CellRange cells = scene_cells(scene, 1);
    for (Cell cell = cells.min; cell.y <= cells.max.y; cell.y++) {
        for (cell.x = cells.min.x; cell.x <= cells.max.x; cell.x++) {
            if (tile_is_glazing(terrain_tile(&game->terrain, cell))) {
                draw_pane(canvas, pane_at_rest(&game->terrain, cell), coat);
                has_panes = true;
            }
        }
    }
    for (int i = 0; i < game->slabs.count; i++) {
        const Slab *slab = &game->slabs.items[i];
        if (tile_is_glazing(slab->tile) && scene_shows(scene, box_grown(slab_box(slab), 1))) {
            draw_pane(canvas, pane_falling(scene, slab), coat);
            has_panes = true;
        }
    }
    return has_panes;
}

void glazing_draw(Canvas *canvas, const Scene *scene)
{
    for (Coat coat = COAT_BODY; coat < COAT_COUNT; coat++) {
        if (!draw_coat(canvas, scene, coat)) {
            return;
        }
    }
}

void glazing_draw_sample(Canvas *canvas, Cell cell, Tile tile)
{
    assert(tile_is_glazing(tile));
    for (Coat coat = COAT_BODY; coat < COAT_COUNT; coat++) {
        draw_pane(canvas, (Pane){cell_box(cell).min, .tiles[1][1] = tile}, coat);
    }
}
